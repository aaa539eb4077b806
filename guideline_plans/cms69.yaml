format: 2
id: cms69
version: 1
title: Screening by body mass index, and follow-up (CMS69)
description: >-
  Of the adults who had a visit in the period, the share whose BMI was normal, or was high or low and followed up.
source: {label: "CMS69, BMI Screening and Follow-Up Plan", url: "https://ecqi.healthit.gov/ecqm/ec/2026/cms0069v14"}
include: end-of-life-care

value-sets:
  screening-visit: {title: Visit at which to measure BMI, vsac: 2.16.840.1.113883.3.600.1.1751}
  pregnancy-related: {title: Pregnancy, vsac: 2.16.840.1.113883.3.600.1.1623}
  overweight: {title: Overweight or obesity, vsac: 2.16.840.1.113762.1.4.1047.502}
  underweight: {title: Underweight, vsac: 2.16.840.1.113883.3.526.3.1563}
  weight-referral: {title: Referral at which weight may be assessed, vsac: 2.16.840.1.113883.3.600.1.1527}
  high-care: {title: Follow-up for a high BMI, vsac: 2.16.840.1.113883.3.600.1.1525}
  low-care: {title: Follow-up for a low BMI, vsac: 2.16.840.1.113883.3.600.1.1528}
  high-order: {title: Follow-up or referral for a high BMI, also: [high-care, weight-referral]}
  low-order: {title: Follow-up or referral for a low BMI, also: [low-care, weight-referral]}
  any-order: {title: Follow-up or referral for BMI, also: [high-order, low-order]}
  high-drug: {title: Drug for a high BMI, vsac: 2.16.840.1.113883.3.526.3.1561}
  low-drug: {title: Drug for a low BMI, vsac: 2.16.840.1.113883.3.526.3.1562}
  any-drug: {title: Drug for a high or a low BMI, also: [high-drug, low-drug]}
  declined: {title: The patient's refusal, vsac: 2.16.840.1.113883.3.526.3.1582}
  medical-reason: {title: A medical reason, vsac: 2.16.840.1.113883.3.526.3.1007}

functions:
  while_diagnosed(diagnosis, care...):
    says: "{care}, on a day with {diagnosis}"
    compute: exists(union(care...).start during diagnosis.day)

nodes:
  all_visits: {encounters: any, type: screening-visit, status: finished, class: not VR}
  visits: {label: Visits in the period, compute: "wholly_in(all_visits, period)"}
  pregnancy_diagnosis: {conditions: pregnancy-related, verification: any, in: period}
  pregnancy_status: {observations: pregnancy-status, value: pregnancy-related, status: &final [final, amended, corrected]}
  pregnant: {label: Pregnancy in the period, aggregate: pregnancy_diagnosis or exists(pregnancy_status during period)}

  bmi: {observations: bmi, status: *final, in: period}
  high: {label: A BMI of 25 or more, aggregate: exists(bmi >= 25 kg/m2)}
  low: {label: A BMI under 18.5, aggregate: exists(bmi < 18.5 kg/m2)}
  normal: {label: Only normal BMIs, aggregate: exists(bmi) and not high and not low}

  overweight: {conditions: overweight, verification: any, dated: throughout}
  high_orders: {orders: high-order, in: period}
  high_drugs: {medications: high-drug, in: period, dated: once}
  high_care: {procedures: high-care, in: period}
  high_orders_for_it: {orders: high-order, for: overweight, in: period}
  high_drugs_for_it: {medications: high-drug, for: overweight, in: period, dated: once}
  high_care_for_it: {procedures: high-care, for: overweight, in: period}
  high_followed_up:
    label: Follow-up for overweight
    aggregate: >-
      high_orders_for_it or high_drugs_for_it or high_care_for_it
      or while_diagnosed(overweight, high_orders, high_drugs, high_care)

  underweight: {conditions: underweight, verification: any, dated: throughout}
  low_orders: {orders: low-order, in: period}
  low_drugs: {medications: low-drug, in: period, dated: once}
  low_care: {procedures: low-care, in: period}
  low_orders_for_it: {orders: low-order, for: underweight, in: period}
  low_drugs_for_it: {medications: low-drug, for: underweight, in: period, dated: once}
  low_care_for_it: {procedures: low-care, for: underweight, in: period}
  low_followed_up:
    label: Follow-up for underweight
    aggregate: >-
      low_orders_for_it or low_drugs_for_it or low_care_for_it
      or while_diagnosed(underweight, low_orders, low_drugs, low_care)

  not_measured: {observations: bmi, status: not-done, for: [declined, medical-reason], in: visits.start.day}
  not_ordered: {orders: any-order, status: not-done, for: medical-reason, in: visits.start.day}
  not_prescribed: {medications: any-drug, status: not-done, for: medical-reason, in: visits.start.day}

measure:
  groups:
    - initial-population: exists(visits where it.start.age >= 18 years)
      exclusion: hospice or palliative or pregnant
      numerator: normal or (high and high_followed_up) or (low and low_followed_up)
      exception: not_measured or not_ordered or not_prescribed

cards:
  due: {when: care-gap, priority: -5, summary: "A BMI, or the follow-up of a high or low one, is due (CMS69)"}

examples:
  - {name: normal, given: {visits: today as all_visits, observations: {bmi: {today: 24.9 kg/m2}}}, expect: met, cards: []}
  - {name: high, given: {visits: today as all_visits, observations: {bmi: {today: 25 kg/m2}}}, expect: not-met, cards: [due]}
  - name: high, and referred for it
    given:
      visits: today as all_visits
      observations: {bmi: {today: 31 kg/m2}}
      orders: {weight-referral: today for overweight}
    expect: met
  - name: low, with a diagnosis and a diet
    given:
      visits: today as all_visits
      observations: {bmi: {today: 18.4 kg/m2}}
      conditions: {underweight: 1 year ago}
      procedures: [low-care]
    expect: met
  - name: declined
    given: {visits: today as all_visits, observations: {bmi: {today as not_measured: declined}}}
    expect: not-applicable
  - {name: in a hospice, given: {visits: today as all_visits, orders: [cms-hospice-care]}, expect: not-applicable}
