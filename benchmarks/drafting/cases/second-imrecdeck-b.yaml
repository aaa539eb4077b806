file: second-imrecdeck-b.md
origin: {repository: cfu288/im-rec-deck, commit: 6d0b950f4af76debe531ee20c2404d3489ba2f7d, path: docs/cardiology/valvular-heart-disease/2020-acc-aha.md,
  credit: 'IMRecDeck (cfu288), a machine-written summary of the 2020 ACC/AHA guideline'}
question: Whether the patient, an adult, has an indication for aortic valve replacement on account of chronic aortic regurgitation.
near: AVR for chronic severe AR
thresholds: [3 months, 50 %, 5 m/s, 65 years, 20 years, 80 years, 10 years, 55 %, 50 mm, 25 mm/m2, 5.5 cm, 5.0 cm, 0.5
    cm/a, 1.5 cm2, 60 %, 40 mm, 20 %, 70 mm, 70 mmHg, 50 years, 10 mm, 4 m/s, 40 mmHg, 1.0 cm2, 0.6 cm2/m2, 60 mmHg, 35
    mL/m2, '1300', '2000', 65 %, 0.6 cm, 60 mL, 0.3 cm2, 150 ms, 5 mmHg, 10 mmHg, 50 mmHg, 15 mmHg, 0.7 cm, 0.40 cm2,
  45 mL, 21 mm/m2, '2.0', '3.0', '2.5', '3.5', '1.5', 40 years, 3 %, 8 %, 15 %, 1 %, 4.5 cm, 5 mg/d, 0.8 U/mL, 1.2 U/mL]
value-sets:
  chronic-severe-aortic-regurgitation:
    title: Chronic severe aortic regurgitation
    codes:
      https://hospital.example/codes: [AR-SEVERE-CHRONIC]
  valve-disease-symptoms:
    title: Symptoms of valve disease (exertional dyspnea, orthopnea, angina)
    codes:
      icd-10-cm: [R06.09, R06.01, I20.89]
  lv-end-systolic-diameter:
    title: Left ventricular end-systolic diameter (LVESD)
    unit: mm
    possible: [10, 100]
    codes:
      loinc: [29438-9]
  lv-end-systolic-diameter-index:
    title: LVESD indexed to body surface area
    unit: mm/m2
    possible: [5, 70]
    codes:
      https://hospital.example/codes: [LVESD-INDEX]
  bicuspid-aortic-valve:
    title: Bicuspid aortic valve
    codes:
      icd-10-cm: [Q23.81]
  infective-endocarditis:
    title: Infective endocarditis
    codes:
      icd-10-cm: [I33.0]
patients:
- name: no symptoms and a good ventricle
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 64 %}
      lv-end-systolic-diameter: {5 days ago: 38 mm}
      lv-end-systolic-diameter-index: {5 days ago: 20 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago}
  expect: not-met
- name: symptoms alone
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 64 %}
      lv-end-systolic-diameter: {5 days ago: 38 mm}
      lv-end-systolic-diameter-index: {5 days ago: 20 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago, valve-disease-symptoms: 1 month ago}
  expect: met
- name: ejection fraction at its limit
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 55 %}
      lv-end-systolic-diameter: {5 days ago: 40 mm}
      lv-end-systolic-diameter-index: {5 days ago: 21 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago}
  expect: met
- name: ejection fraction just over it
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 56 %}
      lv-end-systolic-diameter: {5 days ago: 40 mm}
      lv-end-systolic-diameter-index: {5 days ago: 21 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago}
  expect: not-met
- name: diameter at its limit
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 62 %}
      lv-end-systolic-diameter: {5 days ago: 50 mm}
      lv-end-systolic-diameter-index: {5 days ago: 23 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago}
  expect: not-met
- name: diameter just over it
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 62 %}
      lv-end-systolic-diameter: {5 days ago: 51 mm}
      lv-end-systolic-diameter-index: {5 days ago: 23 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago}
  expect: met
- name: index at its limit
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 62 %}
      lv-end-systolic-diameter: {5 days ago: 42 mm}
      lv-end-systolic-diameter-index: {5 days ago: 25 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago}
  expect: not-met
- name: index just over it
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 62 %}
      lv-end-systolic-diameter: {5 days ago: 42 mm}
      lv-end-systolic-diameter-index: {5 days ago: 26 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago}
  expect: met
- name: every trigger
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 42 %}
      lv-end-systolic-diameter: {5 days ago: 56 mm}
      lv-end-systolic-diameter-index: {5 days ago: 29 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago, valve-disease-symptoms: 1 month ago}
  expect: met
- name: a poor ventricle without the valve disease
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 40 %}
      lv-end-systolic-diameter: {5 days ago: 55 mm}
      lv-end-systolic-diameter-index: {5 days ago: 28 mm/m2}
  expect: not-met
- name: symptoms without the valve disease
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 63 %}
      lv-end-systolic-diameter: {5 days ago: 34 mm}
      lv-end-systolic-diameter-index: {5 days ago: 18 mm/m2}
    conditions: {valve-disease-symptoms: 1 month ago}
  expect: not-met
- name: past only the limits for another valve
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 59 %}
      lv-end-systolic-diameter: {5 days ago: 44 mm}
      lv-end-systolic-diameter-index: {5 days ago: 22 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago}
  expect: not-met
- name: low ejection fraction alone
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 48 %}
      lv-end-systolic-diameter: {5 days ago: 46 mm}
      lv-end-systolic-diameter-index: {5 days ago: 23 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago}
  expect: met
- name: a bicuspid valve with no trigger
  given:
    age: 58
    sex: male
    observations:
      ejection-fraction: {5 days ago: 65 %}
      lv-end-systolic-diameter: {5 days ago: 37 mm}
      lv-end-systolic-diameter-index: {5 days ago: 19 mm/m2}
    conditions: {chronic-severe-aortic-regurgitation: 1 year ago, bicuspid-aortic-valve: 1 month ago}
  expect: not-met
