format: 2
id: ckd-confirmed
version: 1
title: Documented chronic kidney disease
description: >-
  Whether CKD is explicitly diagnosed: on the problem list, for an encounter, or in a note. A possible diagnosis, a risk
  of it and a relative's do not count.
source: {label: KDIGO 2024 CKD guideline, section: "1.1", url: "https://doi.org/10.1016/j.kint.2023.10.018"}
include: kidney

outcome: ckd_diagnosed

cards:
  noted-only:
    topic: kidney
    when: ckd_noted and not ckd_coded
    priority: 2
    summary: A note states chronic kidney disease, but it is not on the problem list
    detail: The note was read by a model, so check its quote. Dose checks and registries see only coded diagnoses.
    suggest: add-ckd

examples:
  - name: on the problem list
    given: {conditions: [chronic-kidney-disease]}
    expect: met
    cards: []
  - name: only in a note
    given: {notes: {2 months ago: "Assessment: CKD stage 3b, stable. Continue ramipril."}}
    expect: met
    cards: [noted-only]
  - name: a relative's
    given: {notes: {2 months ago: Her mother has chronic kidney disease.}}
    expect: not-met
    cards: []
  - name: only possible
    given: {notes: {2 months ago: "Possible CKD, will recheck in three months."}}
    expect: not-met
    cards: []
  - name: two notes of one day disagree
    given:
      notes:
        3 hours ago: Known chronic kidney disease.
        1 hour ago: No history of chronic kidney disease.
    expect: conflict
    cards: []
  - name: nothing in the record
    expect: not-met
    cards: []
  - name: a scanned note
    given: {unreadable-notes: 2 months ago}
    expect: unknown
