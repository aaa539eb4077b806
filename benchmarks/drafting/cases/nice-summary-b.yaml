file: nice-summary-b.txt
origin: {repository: clearleft/nice-guidelines, commit: 48fdfbf0c4bfa4eeacd5c264891804a43a477c2a, path: guideline/05-CG146.txt,
  credit: 'Dr D P Sheppard, summarising NICE guideline CG146'}
question: Whether the patient is one in whom an assessment of fracture risk should routinely be considered.
near: Consider assessment of fracture
thresholds: ['65', '75', 50 years, 18.5 kg/m2, 14 units per week, 21 units per week, '40', 2 years, 7.5 mg]
value-sets:
  fragility-fracture:
    title: Fragility fracture, past or present
    codes:
      icd-10-cm: [Z87.310, M80.*]
  falls:
    title: History of falls
    codes:
      icd-10-cm: [Z91.81, R29.6]
  family-history-of-hip-fracture:
    title: Family history of hip fracture
    codes:
      snomed: [445121000]
  secondary-osteoporosis-cause:
    title: Cause of secondary osteoporosis
    codes:
      icd-10-cm: [E21.0, E24.9, K90.0, M06.9, E29.1]
  alcohol-units:
    title: Units of alcohol a week
    unit: /wk
    possible: [0, 500]
    codes:
      snomed: [1082641000000106]
  never-smoker:
    title: Never smoked
    codes:
      snomed: [266919005]
  bone-density-scan:
    title: Bone density scan
    codes:
      cpt: [77080]
  bisphosphonate:
    title: Bisphosphonate
    codes:
      rxnorm: [46041, 73056, 77655]
  vitamin-d:
    title: 25-hydroxy vitamin D
    unit: ng/mL
    possible: [0, 500]
    codes:
      loinc: [62292-8]
patients:
- name: a woman just over her age limit
  given:
    age: 66
    sex: female
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: met
- name: a woman just under it
  given:
    age: 64
    sex: female
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: not-met
- name: a man just over his age limit
  given:
    age: 76
    sex: male
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: met
- name: a man just under it
  given:
    age: 74
    sex: male
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: not-met
- name: BMI just under the limit
  given:
    age: 58
    sex: female
    observations:
      bmi: {1 week ago: 18.4 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: met
- name: BMI at the limit
  given:
    age: 58
    sex: female
    observations:
      bmi: {1 week ago: 18.5 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: not-met
- name: a woman who drinks just over her limit
  given:
    age: 56
    sex: female
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 15 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: met
- name: a woman who drinks at it
  given:
    age: 56
    sex: female
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 14 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: not-met
- name: a man who drinks just over his limit
  given:
    age: 62
    sex: male
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 22 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: met
- name: a man who drinks at it
  given:
    age: 62
    sex: male
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 21 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: not-met
- name: falls, at the lowest age
  given:
    age: 50
    sex: female
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [falls, never-smoker]
  expect: met
- name: falls, a year under it
  given:
    age: 49
    sex: female
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [falls, never-smoker]
  expect: not-met
- name: an earlier fragility fracture
  given:
    age: 68
    sex: male
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [fragility-fracture, never-smoker]
  expect: met
- name: oral steroids
  given:
    age: 57
    sex: male
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
    medications: {systemic-steroid: 4 months ago at 10 mg x1}
  expect: met
- name: an unrelated diagnosis
  given:
    age: 60
    sex: female
    observations:
      bmi: {1 week ago: 24 kg/m2}
      alcohol-units: {1 week ago: 4 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [hypertension, never-smoker]
  expect: not-met
- name: thin and drinking, but young
  given:
    age: 35
    sex: male
    observations:
      bmi: {1 week ago: 17.8 kg/m2}
      alcohol-units: {1 week ago: 30 /wk}
      smoking-status: {1 week ago: never-smoker}
    conditions: [never-smoker]
  expect: not-met
