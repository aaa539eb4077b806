format: 2
id: copd-exacerbation-history
version: 1
title: COPD with a history of exacerbations
description: Whether a patient with COPD had one exacerbation in hospital, or two treated ones, in the last year.
source: {label: GOLD 2025 report, section: Combined initial COPD assessment (group E), url: "https://goldcopd.org/2025-gold-report/"}
include: [airways, exclusions]

ages: {from: 18}
excludes: {in hospice care: hospice}

parameters:
  frequent: 2 # the 2026 report lowers this to 1

nodes:
  # The exacerbations
  admissions: {encounters: inpatient, for: copd-exacerbation, within: past_year}
  emergencies: {encounters: emergency, for: copd-exacerbation, within: past_year}
  coded: {conditions: copd-exacerbation, status: any, within: past_year}
  noted: {evaluate: COPD exacerbation, status: any, within: past_year, asks: documented}

  # One in hospital
  stays: {encounters: inpatient, within: past_year}
  in_hospital:
    label: Exacerbation that led to a hospital stay
    aggregate: >-
      admissions or says(documented(ever(noted)), admission_noted)
      or documented(ever(near(union(coded, noted), stays, 1 day)))

  # Or enough that were treated. A drug counts by itself only if it was given for COPD.
  steroid_courses: {medications: systemic-steroid, for: copd, during: copd-exacerbation, status: any, within: past_year}
  antibiotic_courses: {medications: airway-antibiotic, for: copd, during: copd-exacerbation, status: any, within: past_year}
  antibiotics: {medications: airway-antibiotic, status: any, within: past_year}
  antibiotic_noted:
    evaluate: antibiotics
    also: [azithromycin, doxycycline, amoxicillin, Augmentin, levofloxacin, ceftriaxone]
    status: any
    within: past_year
    asks: documented
  on_record:
    label: Exacerbations in the coded record
    compute: >-
      collapse(union(emergencies, steroid_courses, antibiotic_courses,
      treated(coded, episode_gap, steroids, antibiotics)), episode_gap)
  repeated_on_record:
    label: Repeated exacerbations in the coded record
    aggregate: count(on_record) >= frequent
  with_notes:
    label: Exacerbations in the record and the notes
    compute: >-
      collapse(union(on_record,
      treated(union(coded, noted), episode_gap, steroids, antibiotics, steroid_noted, antibiotic_noted)), episode_gap)
  recurrent_noted:
    evaluate: recurrent COPD exacerbations
    also:
      - frequent COPD exacerbations
      - frequent exacerbations of COPD
      - multiple COPD exacerbations
      - two COPD exacerbations
      - three COPD exacerbations
    within: past_year
    asks: documented
  repeated:
    label: Repeated exacerbations
    aggregate: repeated_on_record or count(with_notes) >= frequent or recurrent_noted

  high_risk:
    label: COPD with a high risk of exacerbation
    aggregate: (copd or admissions or coded or noted) and (in_hospital or repeated)

  rehabilitation_ordered: {orders: pulmonary-rehabilitation, within: past_year}
  rehabilitation_done: {procedures: pulmonary-rehabilitation, status: any, within: past_year}

outcome: high_risk

cards:
  prevent:
    topic: airways
    when: high_risk
    unless: rehabilitation_ordered or rehabilitation_done
    summary:
      - COPD with a high risk of exacerbation
      - {if: in_hospital, say: "one in hospital within {past_year}"}
      - {if: repeated, say: "repeated episodes within {past_year}"}
    detail: >-
      GOLD advises pulmonary rehabilitation and two long-acting bronchodilators (LAMA and LABA), with an inhaled steroid
      if blood eosinophils are high. Check inhaler technique, smoking and vaccinations.
    suggest: refer-rehabilitation

actions:
  refer-rehabilitation:
    label: Refer for pulmonary rehabilitation
    order: {system: snomed, code: 15081005, display: Pulmonary rehabilitation}

examples:
  - name: one admission, a year ago
    given: {conditions: [copd], stays: {12 months ago: 4 days for copd-exacerbation}}
    expect: met
    cards: [prevent]
  - name: the admission is more than a year old
    given: {conditions: [copd], stays: {380 days ago: 4 days for copd-exacerbation}}
    expect: not-met
    cards: []
  - name: admitted for something else
    given: {conditions: [copd], stays: {2 months ago: 4 days for cancer}}
    expect: not-met
  - name: an exacerbation recorded the day after a stay
    given: {conditions: {copd-exacerbation: 55 days ago}, stays: {60 days ago: 4 days}}
    expect: met
  - name: and two days after it
    given: {conditions: {copd-exacerbation: 54 days ago}, stays: {60 days ago: 4 days}}
    expect: not-met
  - name: two courses, 15 days apart
    given:
      conditions: [copd]
      medications:
        systemic-steroid: 60 days ago for copd-exacerbation
        airway-antibiotic: 45 days ago for copd-exacerbation
    expect: met
    cards: [prevent]
    nodes: {repeated_on_record: met}
  - name: two courses, 14 days apart, are one episode
    given:
      conditions: [copd]
      medications:
        systemic-steroid: 60 days ago for copd-exacerbation
        airway-antibiotic: 46 days ago for copd-exacerbation
    expect: not-met
  - name: a visit, a prescription and a note are one episode
    given:
      conditions: [copd]
      emergencies: 60 days ago for copd-exacerbation
      medications: {systemic-steroid: 60 days ago for copd-exacerbation}
      notes: {58 days ago: COPD exacerbation. Started prednisone.}
    expect: not-met
    cards: []
  - name: prednisone for another illness is no exacerbation
    given:
      conditions: [copd]
      medications: {systemic-steroid: [6 months ago for copd-exacerbation, 2 months ago for wasting-illness]}
      notes: {4 months ago: Gout flare. Started prednisone.}
    expect: not-met
  - name: the second episode is only in a note
    given:
      conditions: [copd]
      medications: {systemic-steroid: 6 months ago for copd-exacerbation}
      notes: {2 months ago: COPD exacerbation. Started prednisone.}
    expect: met
  - name: one that a note says is over may be a second episode
    given:
      conditions: [copd]
      medications: {systemic-steroid: 2 months ago for copd-exacerbation}
      notes: {6 months ago: The COPD exacerbation has resolved.}
    expect: unknown
  - name: but not if it closes the only one
    given:
      conditions: [copd]
      notes: {60 days ago: COPD exacerbation. Started prednisone., 50 days ago: The COPD exacerbation has resolved.}
    expect: not-met
  - name: an admission, only in a note
    given: {notes: {2 months ago: Admitted with an acute exacerbation of COPD.}}
    expect: met
  - name: a note that sums up the year
    given: {conditions: [copd], notes: {today: Frequent COPD exacerbations.}}
    expect: met
  - name: two courses of prednisone with no reason
    given: {conditions: [copd], medications: {systemic-steroid: [6 months ago, 2 months ago]}}
    expect: unknown
    cards: []
  - name: two exacerbations, with no sign of treatment
    given: {conditions: [copd], visits: [6 months ago for copd-exacerbation, 2 months ago for copd-exacerbation]}
    expect: unknown
  - name: rehabilitation is ordered
    given:
      conditions: [copd]
      stays: {1 month ago: 4 days for copd-exacerbation}
      orders: [pulmonary-rehabilitation]
    expect: met
    cards: []
  - name: no COPD
    given: {medications: {systemic-steroid: [6 months ago, 2 months ago]}}
    expect: not-met
    cards: []
  - name: in hospice care
    given: {conditions: [copd, hospice], stays: {1 month ago: 4 days for copd-exacerbation}}
    expect: not-applicable
  - {name: an adult of 18, given: {age: 18}, expect: not-met}
  - {name: a child, given: {age: 17}, expect: not-applicable}
