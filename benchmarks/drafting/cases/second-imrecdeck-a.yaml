file: second-imrecdeck-a.md
origin: {repository: cfu288/im-rec-deck, commit: 6d0b950f4af76debe531ee20c2404d3489ba2f7d, path: docs/endocrinology/dka-hhs/2024-ada-easd.md,
  credit: 'IMRecDeck (cfu288), a machine-written summary of the 2024 ADA/EASD consensus report'}
question: Whether the patient, an adult, now meets the diagnostic criteria for the hyperosmolar hyperglycemic state (HHS).
near: Diagnose HHS by glucose
thresholds: [200 mg/dL, 11.1 mmol/L, 3.0 mmol/L, '2', '7.3', 18 mmol/L, 600 mg/dL, 33.3 mmol/L, 300 mosm/kg, 320 mosm/kg,
  15 mmol/L, 250 mg/dL, 13.9 mmol/L, 3.5 mmol/L, 5.0 mmol/L, '7.0', '7.25', '6.0', '10', 150 mg/dL, 0.6 mmol/L, 0.5 mL/kg/h,
  8.0 mosm/kg/h, 3.0 mosm/kg/h, 70 mg/dL, 3.9 mmol/L, 40 mg/dL, 2.2 mmol/L]
value-sets:
  effective-osmolality:
    title: Effective serum osmolality, calculated
    unit: mosm/kg
    possible: [200, 500]
    codes:
      https://hospital.example/codes: [EFF-OSM]
  serum-osmolality:
    title: Total serum osmolality
    unit: mosm/kg
    possible: [200, 500]
    codes:
      loinc: [2692-2, 18182-6]
  serum-sodium:
    title: Serum sodium
    unit: mmol/L
    equals: {mEq/L: 1}
    possible: [90, 200]
    codes:
      loinc: [2951-2, 2947-0]
  beta-hydroxybutyrate:
    title: Beta-hydroxybutyrate in blood
    unit: mmol/L
    possible: [0, 30]
    codes:
      loinc: [6873-4]
  blood-ph:
    title: Blood pH
    unit: '1'
    possible: [6, 8]
    codes:
      loinc: [2744-1, 2746-6, 11558-4]
  bicarbonate:
    title: Serum bicarbonate
    unit: mmol/L
    equals: {mEq/L: 1}
    possible: [1, 70]
    codes:
      loinc: [1963-8, 2028-9]
  serum-phosphate:
    title: Serum phosphate
    unit: mg/dL
    possible: [0, 30]
    codes:
      loinc: [2777-1]
  cerebral-edema:
    title: Cerebral edema
    codes:
      icd-10-cm: [G93.6]
patients:
- name: a typical case
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 900 mg/dL}
      effective-osmolality: {today: 340 mosm/kg}
      serum-osmolality: {today: 355 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.38'}
      bicarbonate: {today: 23 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: met
- name: glucose at its limit
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 600 mg/dL}
      effective-osmolality: {today: 323 mosm/kg}
      serum-osmolality: {today: 338 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.38'}
      bicarbonate: {today: 23 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: met
- name: glucose just under it
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 599 mg/dL}
      effective-osmolality: {today: 323 mosm/kg}
      serum-osmolality: {today: 338 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.38'}
      bicarbonate: {today: 23 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: not-met
- name: both osmolalities at their limits
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 720 mg/dL}
      effective-osmolality: {today: 300 mosm/kg}
      serum-osmolality: {today: 320 mosm/kg}
      serum-sodium: {today: 130 mmol/L}
      blood-urea: {today: 56 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.38'}
      bicarbonate: {today: 23 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: not-met
- name: only effective osmolality just over its limit
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 738 mg/dL}
      effective-osmolality: {today: 301 mosm/kg}
      serum-osmolality: {today: 311 mosm/kg}
      serum-sodium: {today: 130 mmol/L}
      blood-urea: {today: 28 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.38'}
      bicarbonate: {today: 23 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: met
- name: only total osmolality just over its limit
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 720 mg/dL}
      effective-osmolality: {today: 298 mosm/kg}
      serum-osmolality: {today: 321 mosm/kg}
      serum-sodium: {today: 129 mmol/L}
      blood-urea: {today: 64 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.38'}
      bicarbonate: {today: 23 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: met
- name: ketones just under their limit
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 720 mg/dL}
      effective-osmolality: {today: 330 mosm/kg}
      serum-osmolality: {today: 345 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 2.9 mmol/L}
      blood-ph: {today: '7.38'}
      bicarbonate: {today: 23 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: met
- name: ketones at their limit
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 720 mg/dL}
      effective-osmolality: {today: 330 mosm/kg}
      serum-osmolality: {today: 345 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 3.0 mmol/L}
      blood-ph: {today: '7.38'}
      bicarbonate: {today: 23 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: not-met
- name: pH at its limit
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 720 mg/dL}
      effective-osmolality: {today: 330 mosm/kg}
      serum-osmolality: {today: 345 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.3'}
      bicarbonate: {today: 19 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: met
- name: pH just under it
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 720 mg/dL}
      effective-osmolality: {today: 330 mosm/kg}
      serum-osmolality: {today: 345 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.29'}
      bicarbonate: {today: 19 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: not-met
- name: bicarbonate at its limit
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 720 mg/dL}
      effective-osmolality: {today: 330 mosm/kg}
      serum-osmolality: {today: 345 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.33'}
      bicarbonate: {today: 15 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: met
- name: bicarbonate just under it
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 720 mg/dL}
      effective-osmolality: {today: 330 mosm/kg}
      serum-osmolality: {today: 345 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.33'}
      bicarbonate: {today: 14 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: not-met
- name: ketoacidosis
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 650 mg/dL}
      effective-osmolality: {today: 326 mosm/kg}
      serum-osmolality: {today: 341 mosm/kg}
      serum-sodium: {today: 145 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 7.2 mmol/L}
      blood-ph: {today: '7.05'}
      bicarbonate: {today: 8 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: not-met
- name: very high osmolality with modest glucose
  given:
    age: 71
    sex: male
    observations:
      random-glucose: {today: 270 mg/dL}
      effective-osmolality: {today: 335 mosm/kg}
      serum-osmolality: {today: 350 mosm/kg}
      serum-sodium: {today: 160 mmol/L}
      blood-urea: {today: 42 mg/dL}
      beta-hydroxybutyrate: {today: 0.8 mmol/L}
      blood-ph: {today: '7.38'}
      bicarbonate: {today: 23 mmol/L}
    conditions: {diabetes: 9 years ago}
  expect: not-met
