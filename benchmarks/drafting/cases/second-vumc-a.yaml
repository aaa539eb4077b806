file: second-vumc-a.md
origin: {repository: vanderbilt-internal-medicine/vanderbilt-internal-medicine.github.io, commit: d0f0108757c7cef37db2203c373495316b8652ee,
  path: docs/pulmonary/pulmonary-pleural-effusions.md, credit: 'David Krasinski and Eddie Qian, in the Vanderbilt internal
    medicine residency handbook'}
question: Whether the patient's pleural effusion, which has been sampled, counts as an exudate.
near: considered an exudative effusion
thresholds: ['0.5', '0.6', 50 %, 100 mg/dL, '5', '60', '7.20']
value-sets:
  pleural-effusion:
    title: Pleural effusion
    codes:
      icd-10-cm: [J90, J91.8]
  pleural-protein:
    title: Protein in pleural fluid
    unit: g/dL
    possible: [0, 12]
    codes:
      loinc: [2882-9]
  serum-protein:
    title: Serum total protein
    unit: g/dL
    possible: [1, 16]
    codes:
      loinc: [2885-2]
  pleural-ldh:
    title: Lactate dehydrogenase in pleural fluid
    unit: U/L
    possible: [0, 50000]
    codes:
      loinc: [2530-4]
  serum-ldh:
    title: Serum lactate dehydrogenase
    unit: U/L
    possible: [10, 50000]
    codes:
      loinc: [2532-0, 14804-9]
  pleural-glucose:
    title: Glucose in pleural fluid
    unit: mg/dL
    possible: [0, 2000]
    codes:
      loinc: [2346-5]
  pleural-ph:
    title: pH of pleural fluid
    unit: '1'
    possible: [5, 9]
    codes:
      loinc: [2750-8]
patients:
- name: all low
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 1.8 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 70 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: not-met
- name: all high
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 5.0 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 600 U/L}
      serum-ldh: {1 day ago: 220 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: met
- name: protein ratio at its limit
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 3.5 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 80 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: not-met
- name: protein ratio just over its limit, alone
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 3.6 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 80 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: met
- name: LDH ratio at its limit
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 2.0 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 120 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: not-met
- name: LDH ratio just over its limit, alone
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 2.0 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 123 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: met
- name: high serum LDH, with little in the fluid
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 2.0 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 100 U/L}
      serum-ldh: {1 day ago: 700 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: not-met
- name: high fluid LDH alone
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 2.0 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 350 U/L}
      serum-ldh: {1 day ago: 800 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: met
- name: little fluid protein, but low serum protein
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 2.6 g/dL}
      serum-protein: {1 day ago: 4.6 g/dL}
      pleural-ldh: {1 day ago: 80 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: met
- name: much fluid protein, but high serum protein
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 4.0 g/dL}
      serum-protein: {1 day ago: 9.0 g/dL}
      pleural-ldh: {1 day ago: 80 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: not-met
- name: both ratios just under their limits
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 3.4 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 118 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: not-met
- name: protein ratio between the two ratio limits
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 3.9 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 80 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: met
- name: LDH ratio between the two ratio limits
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 2.0 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 110 U/L}
      serum-ldh: {1 day ago: 200 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago}
  expect: not-met
- name: both ratios high, in heart failure
  given:
    age: 58
    sex: male
    observations:
      pleural-protein: {1 day ago: 4.0 g/dL}
      serum-protein: {1 day ago: 7.0 g/dL}
      pleural-ldh: {1 day ago: 130 U/L}
      serum-ldh: {1 day ago: 180 U/L (ref 120-240)}
    conditions: {pleural-effusion: 3 days ago, heart-failure: 2 years ago}
  expect: met
