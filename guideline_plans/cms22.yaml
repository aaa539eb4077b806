format: 2
id: cms22
version: 1
title: Screening for high blood pressure, and follow-up (CMS22)
description: >-
  Of the visits of adults without hypertension, the share at which the pressure was normal, or was raised and followed
  up as its level calls for.
source: {label: "CMS22, Screening for High Blood Pressure and Follow-Up", url: "https://ecqi.healthit.gov/ecqm/ec/2026/cms0022v14"}

value-sets:
  screening-visit: {title: Visit at which to measure blood pressure, vsac: 2.16.840.1.113883.3.600.1920}
  hypertension-diagnosis: {title: Hypertension, vsac: 2.16.840.1.113883.3.600.263}
  raised-pressure: {title: Raised blood pressure, vsac: 2.16.840.1.113762.1.4.1047.514}
  any-pressure: {title: Blood pressure, codes: {loinc: [85354-9, 8480-6, 8462-4]}}
  referral: {title: Referral to another clinician, vsac: 2.16.840.1.113883.3.526.3.1580}
  within-4-weeks: {title: Follow-up within 4 weeks, vsac: 2.16.840.1.113883.3.526.3.1578}
  within-6-months: {title: Follow-up within 6 months, vsac: 2.16.840.1.113762.1.4.1108.125}
  lifestyle-advice:
    title: Advice on lifestyle
    vsac:
      - 2.16.840.1.113883.3.526.3.1581 # lifestyle
      - 2.16.840.1.113883.3.600.1510 # weight
      - 2.16.840.1.113883.3.600.1515 # diet
      - 2.16.840.1.113883.3.600.1518 # activity
      - 2.16.840.1.113883.3.526.3.1583 # alcohol
  work-up: {title: Laboratory test or ECG, vsac: 2.16.840.1.113883.3.600.1482, codes: {loinc: [34534-8, 11524-6]}}
  pressure-drug: {title: Drug for hypertension, vsac: 2.16.840.1.113883.3.526.1577}
  declined: {title: The patient's refusal, vsac: 2.16.840.1.113883.3.526.3.1582}
  medical-reason: {title: A medical reason, vsac: 2.16.840.1.113883.3.526.3.1007}

nodes:
  all_visits: {encounters: any, type: screening-visit, status: finished, class: not VR}
  visits: {label: Visits that ended in the period, compute: all_visits where it.end during period}
  systolic: {observations: systolic-pressure, status: &final [final, amended, corrected]}
  diastolic: {observations: diastolic-pressure, status: *final}
  normal:
    label: Under 120/80
    aggregate: systolic < 120 mmHg and diastolic < 80 mmHg
  high:
    label: 130/80 or more
    aggregate: systolic >= 130 mmHg or diastolic >= 80 mmHg
  very_high:
    label: 140/90 or more
    aggregate: systolic >= 140 mmHg or diastolic >= 90 mmHg

measure:
  each: visit in visits
  nodes:
    hypertension: {conditions: hypertension-diagnosis, verification: any, to: visit.end.day, dated: once}
    is_normal: {label: Normal last reading, aggregate: documented(last(normal during visit.day))}
    is_high: {label: High last reading, aggregate: documented(last(high during visit.day))}
    is_very_high: {label: Very high last reading, aggregate: documented(last(very_high during visit.day))}
    was_high:
      label: High last reading in the year before
      aggregate: documented(last(high from visit.start - 1 year before visit.start.day))
    taken: {label: Blood pressure, aggregate: exists(systolic during visit.day) and exists(diastolic during visit.day)}
    elevated: {label: Elevated, aggregate: taken and not is_normal and not is_high}
    first_high: {label: High for the first time, aggregate: is_high and not was_high}
    still_high: {label: High again, aggregate: is_high and was_high and not is_very_high}
    still_very_high: {label: "High again, and 140/90 or more", aggregate: is_very_high and was_high}

    referred: {orders: referral, for: raised-pressure, intent: order, in: visit.day}
    soon: {orders: within-4-weeks, intent: order, in: visit.day}
    later: {orders: within-6-months, intent: order, in: visit.day}
    advised_today: {orders: lifestyle-advice, intent: order, in: visit.day}
    advised: {orders: lifestyle-advice, intent: order, in: period}
    tested: {orders: work-up, intent: order, in: period}
    treated: {medications: pressure-drug, status: [active, completed], in: period, dated: once}
    followed_up:
      label: Followed up as the reading calls for
      aggregate: >-
        (elevated and (referred or (later and advised_today)))
        or (first_high and (referred or (soon and advised)))
        or (still_high and (referred or (later and advised and tested)))
        or (still_very_high and (referred or (soon and advised and tested and treated)))

    not_measured: {observations: any-pressure, status: not-done, for: [declined, medical-reason], in: visit.day}
    no_referral: {orders: referral, status: not-done, for: declined, intent: order, in: visit.day}
    not_soon: {orders: within-4-weeks, status: not-done, for: declined, intent: order, in: visit.day}
    not_later: {orders: within-6-months, status: not-done, for: declined, intent: order, in: visit.day}
    no_advice: {orders: lifestyle-advice, status: not-done, for: declined, intent: order, in: visit.day}
    no_tests: {orders: work-up, status: not-done, for: declined, intent: order, in: visit.day}
    no_drug: {medications: pressure-drug, status: not-done, in: visit.day}
    follow_up_declined:
      label: The follow-up was declined
      aggregate: >-
        (elevated and (no_referral or no_advice or not_later))
        or (first_high and (no_referral or no_advice or not_soon))
        or (still_high and (no_referral or no_advice or not_later or no_tests))
        or (still_very_high and (no_referral or no_advice or not_soon or no_tests or no_drug))
  groups:
    - initial-population: period.start.age >= 18 years
      exclusion: hypertension
      numerator: is_normal or followed_up
      exception: not_measured or follow_up_declined

cards:
  due:
    when: exists(care-gap within 14 days)
    priority: -5
    summary: A recent visit lacks a blood pressure, or the follow-up of a raised one (CMS22)

examples:
  - name: normal
    given:
      visits: today as all_visits
      observations: {systolic-pressure: {today: 119 mmHg}, diastolic-pressure: {today: 79 mmHg}}
    expect: met
    cards: []
  - name: elevated, with no follow-up
    given:
      visits: today as all_visits
      observations: {systolic-pressure: {today: 120 mmHg}, diastolic-pressure: {today: 79 mmHg}}
    expect: not-met
    cards: [due]
  - name: high for the first time, with advice and an early visit
    given:
      visits: today as all_visits
      observations: {systolic-pressure: {today: 142 mmHg}, diastolic-pressure: {today: 70 mmHg}}
      orders: [within-4-weeks, lifestyle-advice]
    expect: met
  - name: the same is not enough the second time
    given:
      visits: today as all_visits
      observations:
        systolic-pressure: {6 months ago: 130 mmHg, today: 142 mmHg}
        diastolic-pressure: {6 months ago: 70 mmHg, today: 70 mmHg}
      orders: [within-4-weeks, lifestyle-advice]
    expect: not-met
  - name: known hypertension
    given: {visits: today as all_visits, conditions: {hypertension-diagnosis: 2 years ago}}
    expect: not-applicable
