file: nice-summary-a.txt
origin: {repository: clearleft/nice-guidelines, commit: 48fdfbf0c4bfa4eeacd5c264891804a43a477c2a, path: guideline/10-CG169.txt,
  credit: 'Dr D P Sheppard, summarising NICE guideline CG169'}
question: Whether the patient, an adult, now meets the criteria by which acute kidney injury is detected (not merely
  those for being at risk of it).
near: Detection criteria for AKI
thresholds: [60 mL/min/1.73m2, 65 years, 26 umol/L, 48 hours, 50 %, 7 days, 0.5 mL/kg/h, 6 hours, 8 hours, 25 %,
  '40', '75', '30']
value-sets:
  urine-output-rate:
    title: Urine output for body weight
    unit: mL/kg/h
    possible: [0, 30]
    codes:
      snomed: [364202003]
  sepsis:
    title: Sepsis
    codes:
      icd-10-cm: [A41.9, R65.20]
  hypovolaemia:
    title: Hypovolaemia
    codes:
      icd-10-cm: [E86.1]
  aminoglycoside:
    title: Aminoglycoside
    codes:
      rxnorm: [1596450, 10627, 641]
patients:
- name: a rise in a day just over the limit
  given:
    age: 50
    sex: male
    observations:
      serum-creatinine: {6 days ago: 100 umol/L, 1 day ago: 100 umol/L, today: 127 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: met
- name: a rise in a day at the limit
  given:
    age: 50
    sex: male
    observations:
      serum-creatinine: {6 days ago: 100 umol/L, 1 day ago: 100 umol/L, today: 126 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: not-met
- name: a rise in a day just under it
  given:
    age: 50
    sex: female
    observations:
      serum-creatinine: {6 days ago: 100 umol/L, 1 day ago: 100 umol/L, today: 124 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: not-met
- name: a small share of a high baseline, in a day
  given:
    age: 70
    sex: male
    observations:
      serum-creatinine: {6 days ago: 250 umol/L, 1 day ago: 250 umol/L, today: 285 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: met
- name: the same rise over five days
  given:
    age: 70
    sex: male
    observations:
      serum-creatinine: {5 days ago: 250 umol/L, 3 days ago: 266 umol/L, 1 day ago: 280 umol/L, today: 285 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: not-met
- name: a rise by exactly half in six days
  given:
    age: 50
    sex: male
    observations:
      serum-creatinine: {6 days ago: 80 umol/L, 3 days ago: 100 umol/L, 1 day ago: 112 umol/L, today: 120 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: met
- name: a rise by just under half in six days
  given:
    age: 50
    sex: male
    observations:
      serum-creatinine: {6 days ago: 80 umol/L, 3 days ago: 100 umol/L, 1 day ago: 112 umol/L, today: 118 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: not-met
- name: a rise by just over half from a low baseline
  given:
    age: 50
    sex: female
    observations:
      serum-creatinine: {5 days ago: 44 umol/L, 3 days ago: 52 umol/L, 1 day ago: 62 umol/L, today: 68 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: met
- name: a rise by more than half that took a month
  given:
    age: 50
    sex: male
    observations:
      serum-creatinine: {30 days ago: 80 umol/L, 9 days ago: 116 umol/L, 6 days ago: 120 umol/L, 1 day ago: 128
          umol/L, today: 130 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: not-met
- name: a rise by more than half that took nine days
  given:
    age: 50
    sex: male
    observations:
      serum-creatinine: {9 days ago: 80 umol/L, 6 days ago: 104 umol/L, 3 days ago: 114 umol/L, 1 day ago: 120 umol/L,
        today: 124 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: not-met
- name: high but steady
  given:
    age: 78
    sex: male
    observations:
      serum-creatinine: {6 days ago: 300 umol/L, 1 day ago: 304 umol/L, today: 302 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: not-met
- name: a large fall
  given:
    age: 50
    sex: male
    observations:
      serum-creatinine: {30 days ago: 160 umol/L, 6 days ago: 160 umol/L, 1 day ago: 130 umol/L, today: 95 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: not-met
- name: a doubling in a day
  given:
    age: 35
    sex: female
    observations:
      serum-creatinine: {6 days ago: 90 umol/L, 1 day ago: 90 umol/L, today: 185 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: met
- name: a dip and then a sharp rise
  given:
    age: 50
    sex: male
    observations:
      serum-creatinine: {6 days ago: 130 umol/L, 1 day ago: 100 umol/L, today: 135 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: met
- name: a slow doubling in six days
  given:
    age: 50
    sex: female
    observations:
      serum-creatinine: {6 days ago: 60 umol/L, 4 days ago: 80 umol/L, 2 days ago: 100 umol/L, 1 day ago: 110 umol/L,
        today: 120 umol/L}
      urine-output-rate: {1 day ago: 1.1 mL/kg/h, today: 1.0 mL/kg/h}
  expect: met
