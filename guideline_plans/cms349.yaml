format: 2
id: cms349
version: 1
title: HIV screening (CMS349)
description: Of the patients aged 15 to 65 who had a visit in the period, the share who were tested for HIV at those ages.
source: {label: "CMS349, HIV Screening", url: "https://ecqi.healthit.gov/ecqm/ec/2026/cms0349v8"}

value-sets:
  office-visit:
    title: Office or preventive visit
    vsac:
      - 2.16.840.1.113883.3.464.1003.101.12.1001 # office
      - 2.16.840.1.113883.3.464.1003.101.12.1022 # preventive, under 18: first
      - 2.16.840.1.113883.3.464.1003.101.12.1024 # and later
      - 2.16.840.1.113883.3.464.1003.101.12.1023 # preventive, adult: first
      - 2.16.840.1.113883.3.464.1003.101.12.1025 # and later
  hiv-diagnosis: {title: HIV infection, vsac: 2.16.840.1.113883.3.464.1003.120.12.1003}
  hiv-test: {title: HIV test, vsac: 2.16.840.1.113762.1.4.1056.50, codes: {loinc: [75622-1]}}

nodes:
  visits: {encounters: any, type: office-visit, status: finished}
  eligible:
    label: Aged 15 to 65, with a visit in the period
    aggregate: aged(period.start, 15 years, 65 years) and wholly_in(visits, period)
  known_hiv: {conditions: hiv-diagnosis, verification: any, before: period.start, dated: once}
  tests: {observations: hiv-test, status: [final, amended, corrected], has: [value, effective], to: period.end}
  tested:
    label: HIV test between the ages of 15 and 65
    aggregate: exists(tests where aged(it, 15 years, 65 years))
  any_test: {observations: hiv-test}
  any_diagnosis: {conditions: hiv-diagnosis, status: any}
  died:
    label: Death by the end of the period
    aggregate: patient.death until period.end

measure:
  groups:
    - {initial-population: eligible, exclusion: known_hiv, numerator: tested, exception: died}

cards:
  due:
    when: care-gap
    unless: exists(any_test where it.age >= 15 years) or any_diagnosis
    priority: -5
    summary: HIV screening is due (CMS349)

examples:
  - name: tested years ago
    given: {age: 40, visits: 5 days ago as visits, observations: {hiv-test: {10 years ago: negative}}}
    expect: met
    cards: []
  - name: tested only as a child
    given: {age: 15, visits: 5 days ago as visits, observations: {hiv-test: {1 year ago: negative}}}
    expect: not-met
    cards: [due]
  - name: known HIV
    given: {age: 40, visits: 5 days ago as visits, conditions: {hiv-diagnosis: 2 years ago}}
    expect: not-applicable
  - {name: aged 66, given: {age: 66, visits: 5 days ago as visits}, expect: not-applicable}
  - {name: no visit this year, given: {age: 40, visits: 2 months ago as visits}, expect: not-applicable}
