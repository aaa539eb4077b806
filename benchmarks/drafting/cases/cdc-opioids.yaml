file: data/more/pdf/cdc-opioids-2022-draft.pdf
origin: {path: data/more/pdf/cdc-opioids-2022-draft.pdf, credit: 'Dowell, Ragan, Jones, Baldwin and Chou, Centers
    for Disease Control and Prevention (2022 draft)'}
question: Whether the patient, an adult outpatient, is one to whom the guideline says that naloxone should be offered.
near: offer naloxone when prescribing opioids
thresholds: [1 week, 4 weeks, 3 months, 5 MME, 10 MME, 20 MME/day, 30 MME/day, 50 MME/day]
value-sets:
  urine-drug-screen:
    title: Urine drug screen
    codes:
      loinc: [12286-1]
  low-back-pain:
    title: Low back pain
    codes:
      icd-10-cm: [M54.50, M54.59]
  constipation:
    title: Constipation
    codes:
      icd-10-cm: [K59.00, K59.03]
patients:
- name: morphine at the limit
  given:
    age: 50
    sex: female
    medications: {morphine: 10 days ago at 25 mg x2}
  expect: met
- name: morphine just under the limit
  given:
    age: 50
    sex: female
    medications: {morphine: 10 days ago at 49 mg x1}
  expect: not-met
- name: morphine just over the limit
  given:
    age: 44
    sex: male
    medications: {morphine: 10 days ago at 17 mg x3}
  expect: met
- name: oxycodone that is over the limit once converted
  given:
    age: 58
    sex: male
    medications: {oxycodone: 10 days ago at 10 mg x4}
  expect: met
- name: oxycodone that is under it once converted
  given:
    age: 58
    sex: male
    medications: {oxycodone: 10 days ago at 10 mg x3}
  expect: not-met
- name: hydromorphone, few milligrams but over the limit
  given:
    age: 47
    sex: female
    medications: {hydromorphone: 10 days ago at 4 mg x3}
  expect: met
- name: tramadol, many milligrams but under the limit
  given:
    age: 47
    sex: female
    medications: {tramadol: 10 days ago at 50 mg x4}
  expect: not-met
- name: two opioids that together reach the limit
  given:
    age: 52
    sex: male
    medications: {morphine: 10 days ago at 15 mg x2, hydrocodone: 10 days ago at 5 mg x4}
  expect: met
- name: two opioids that together stay under it
  given:
    age: 52
    sex: male
    medications: {morphine: 10 days ago at 15 mg x2, hydrocodone: 10 days ago at 5 mg x3}
  expect: not-met
- name: a low dose with a benzodiazepine
  given:
    age: 39
    sex: female
    medications: {hydrocodone: 10 days ago at 5 mg x2, benzodiazepine: 10 days ago}
  expect: met
- name: a benzodiazepine with no opioid
  given:
    age: 39
    sex: female
    medications: {benzodiazepine: 10 days ago}
  expect: not-met
- name: a low dose with a diagnosis that raises the risk of overdose
  given:
    age: 55
    sex: male
    conditions: [overdose-risk]
    medications: {hydrocodone: 10 days ago at 5 mg x2}
  expect: met
- name: a low dose with an unrelated diagnosis
  given:
    age: 55
    sex: male
    conditions: [low-back-pain]
    medications: {hydrocodone: 10 days ago at 5 mg x2}
  expect: not-met
- name: back pain and no drugs
  given:
    age: 35
    sex: female
    conditions: [low-back-pain]
  expect: not-met
