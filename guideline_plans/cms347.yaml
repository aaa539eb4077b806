format: 2
id: cms347
version: 1
title: Statin therapy against cardiovascular disease (CMS347)
description: >-
  Of the patients at high cardiovascular risk who had a visit in the period, the share who were prescribed a statin or
  took one. A patient counts in the first of four groups that fits.
source: {label: "CMS347, Statin Therapy for Cardiovascular Disease", url: "https://ecqi.healthit.gov/ecqm/ec/2026/cms0347v9"}
include: end-of-life-care

value-sets:
  outpatient-visit:
    title: Outpatient visit
    vsac:
      - 2.16.840.1.113883.3.464.1003.101.12.1001 # office
      - 2.16.840.1.113883.3.464.1003.101.12.1008 # consultation
      - 2.16.840.1.113883.3.526.3.1240 # annual wellness
      - 2.16.840.1.113883.3.526.3.1576 # preventive
      - 2.16.840.1.113883.3.464.1003.101.12.1023 # preventive: first
      - 2.16.840.1.113883.3.464.1003.101.12.1025 # preventive: later
      - 2.16.840.1.113883.3.464.1003.101.12.1026 # preventive: counselling
      - 2.16.840.1.113883.3.464.1003.101.11.1150 # preventive: other
      - 2.16.840.1.113762.1.4.1248.276 # telemedicine
  ascvd-diagnosis:
    title: Atherosclerotic cardiovascular disease
    codes: {icd-10-cm: [I22.2]}
    vsac:
      - 2.16.840.1.113762.1.4.1108.101 # myocardial infarction
      - 2.16.840.1.113762.1.4.1047.46 # ischaemic heart disease
      - 2.16.840.1.113762.1.4.1047.47 # angina
      - 2.16.840.1.113762.1.4.1047.44 # stroke or TIA
      - 2.16.840.1.113762.1.4.1047.21 # peripheral arterial disease
  ascvd-procedure:
    title: Coronary or carotid intervention
    vsac:
      - 2.16.840.1.113762.1.4.1045.67 # PCI
      - 2.16.840.1.113883.3.666.5.694 # CABG
      - 2.16.840.1.113762.1.4.1138.566 # either, in CPT and HCPCS
      - 2.16.840.1.113883.3.117.1.7.1.204 # carotid
  ldl: {title: LDL cholesterol, vsac: 2.16.840.1.113883.3.526.3.1573, unit: mg/dL, equals: {mmol/L: 0.02586}}
  familial: {title: Familial hypercholesterolaemia, vsac: 2.16.840.1.113762.1.4.1047.100}
  diabetes-diagnosis: {title: Diabetes, vsac: 2.16.840.1.113883.3.464.1003.103.12.1001}
  ten-year-risk: {title: Ten-year cardiovascular risk, codes: {loinc: [99055-6, 79423-0]}, unit: "%", possible: [0, 100]}
  statin:
    title: Statin
    vsac: [2.16.840.1.113883.3.526.3.1572, 2.16.840.1.113883.3.526.3.1574, 2.16.840.1.113883.3.526.3.1575]
  statin-allergen: {title: Reaction to a statin, vsac: 2.16.840.1.113762.1.4.1110.42}
  exclusion: {title: Breastfeeding or rhabdomyolysis, vsac: [2.16.840.1.113762.1.4.1047.73, 2.16.840.1.113762.1.4.1047.102]}
  contraindication:
    title: Liver disease, end-stage renal disease, or muscle symptoms from a statin
    vsac:
      - 2.16.840.1.113883.3.464.1003.110.12.1024 # hepatitis A
      - 2.16.840.1.113883.3.67.1.101.1.269 # hepatitis B
      - 2.16.840.1.113762.1.4.1047.42 # liver disease
      - 2.16.840.1.113883.3.526.3.353 # end-stage renal disease
      - 2.16.840.1.113762.1.4.1108.85 # muscle symptoms
  medical-reason: {title: A medical reason, vsac: 2.16.840.1.113883.3.526.3.1007}

nodes:
  all_visits: {encounters: any, type: outpatient-visit, status: finished}
  visits: {label: Visits in the period, compute: "wholly_in(all_visits, period)"}

  ascvd_diagnosis: {conditions: ascvd-diagnosis, verification: any, to: period.end, dated: once}
  ascvd_procedure: {procedures: ascvd-procedure, status: completed, to: period.end}
  ascvd: {label: Atherosclerotic disease, aggregate: ascvd_diagnosis or ascvd_procedure}
  ldl: {observations: ldl, status: [final, amended, corrected, appended], to: period.end}
  familial: {conditions: familial, verification: any, to: period.end, dated: once}
  high_ldl: {label: Very high cholesterol, aggregate: exists(ldl >= 190 mg/dL) or familial}
  diabetes: {conditions: diabetes-diagnosis, verification: any, in: period}
  risk: {observations: ten-year-risk, status: [final, amended, corrected], in: period}
  middle_aged:
    label: Aged 40 to 75, and in neither of the first two groups
    aggregate: aged(period.start, 40 years, 75 years) and not ascvd and not high_ldl

  excluded: {conditions: exclusion, verification: any, in: period}
  statin: {medications: statin, status: [active, completed], intent: not plan, in: period, dated: supplied}
  statin_ordered: {medications: statin, status: [active, completed], intent: order, in: period, dated: once}
  treated: {label: A statin in the period, aggregate: statin_ordered or statin}
  taken_now: {medications: statin}

  allergy: {allergies: statin-allergen, status: current, in: period}
  reaction: {adverse-events: statin-allergen, in: period}
  contraindicated: {conditions: contraindication, verification: any, in: period}
  not_prescribed: {medications: statin, status: not-done, for: medical-reason, in: visits.day}
  excused:
    label: A reason for no statin
    aggregate: allergy or reaction or contraindicated or not_prescribed or hospice or palliative

measure:
  groups:
    - title: Atherosclerotic disease
      initial-population: visits and ascvd
      exclusion: excluded
      numerator: treated
      exception: excused
    - title: Very high cholesterol, at 20 to 75
      initial-population: visits and aged(period.start, 20 years, 75 years) and high_ldl and not ascvd
      exclusion: excluded
      numerator: treated
      exception: excused
    - title: Diabetes, at 40 to 75
      initial-population: visits and middle_aged and diabetes
      exclusion: excluded
      numerator: treated
      exception: excused
    - title: A ten-year risk of 20 % or more, at 40 to 75
      initial-population: visits and middle_aged and exists(risk >= 20 %) and not diabetes
      exclusion: excluded
      numerator: treated
      exception: excused

cards:
  due:
    when: care-gap
    unless: taken_now
    priority: -5
    summary: High cardiovascular risk, and no statin is on record this year (CMS347)

examples:
  - name: diabetes, with a statin
    given: {visits: today as all_visits, conditions: {diabetes-diagnosis: 3 years ago}, medications: [statin]}
    expect: met
    cards: []
  - name: an LDL of 190 long ago, and no statin
    given: {age: 20, visits: today as all_visits, observations: {ldl: {4 years ago: 190 mg/dL}}}
    expect: not-met
    cards: [due]
  - name: last year's order states no supply, so the measure does not count it, though it needs no card
    given: {visits: today as all_visits, conditions: [ascvd-diagnosis], medications: {statin: 2 months ago}}
    expect: not-met
    cards: []
  - name: a risk just under the limit
    given: {visits: today as all_visits, observations: {ten-year-risk: {today: 19.9 %}}}
    expect: not-applicable
  - name: a medical reason
    given: {visits: today as all_visits, conditions: [ascvd-diagnosis], medications: {statin: today as not_prescribed}}
    expect: not-applicable
