file: vumc-handbook.md
origin: {repository: vanderbilt-internal-medicine/vanderbilt-internal-medicine.github.io, commit: d0f0108757c7cef37db2203c373495316b8652ee,
  path: docs/hepatology/hepatology-sbp.md, credit: 'Bailey DeCoursey, in the Vanderbilt internal medicine residency
    handbook'}
question: Whether the patient, an outpatient with cirrhosis and ascites, has an indication for lifelong antibiotic
  prophylaxis against spontaneous bacterial peritonitis.
near: Outpatient lifelong ppx, indications
thresholds: [250 cells, '100000', 90 days, 48 hours, 65 mmHg, 25 %, '1.5', '9', '3', '1.2', '130', '25', 1.1 g/dL,
  '5000', '10000', '2', 1 g/dL, 50 mg/dL, 225 U]
value-sets:
  cirrhosis:
    title: Cirrhosis
    codes:
      icd-10-cm: [K74.60, K74.69, K70.30, K70.31]
  ascites:
    title: Ascites
    codes:
      icd-10-cm: [R18.8]
  spontaneous-bacterial-peritonitis:
    title: Spontaneous bacterial peritonitis
    codes:
      icd-10-cm: [K65.2]
  ascitic-protein:
    title: Protein in ascitic fluid
    unit: g/dL
    possible: [0, 10]
    codes:
      loinc: [2883-7]
  child-pugh-score:
    title: Child-Pugh score
    unit: '1'
    possible: [5, 15]
    codes:
      loinc: [98152-2]
  total-bilirubin:
    title: Serum total bilirubin
    unit: mg/dL
    possible: [0, 80]
    codes:
      loinc: [1975-2]
  serum-sodium:
    title: Serum sodium
    unit: mmol/L
    equals: {mEq/L: 1}
    possible: [90, 200]
    codes:
      loinc: [2951-2, 2947-0]
  ascitic-glucose:
    title: Glucose in ascitic fluid
    unit: mg/dL
    possible: [0, 2000]
    codes:
      loinc: [2347-3]
  ascitic-albumin:
    title: Albumin in ascitic fluid
    unit: g/dL
    possible: [0, 8]
    codes:
      loinc: [1749-1]
  proton-pump-inhibitor:
    title: Proton pump inhibitor
    codes:
      rxnorm: [7646, 40790, 283742]
patients:
- name: an earlier episode, with good results
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 2.4 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 0.9 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago, spontaneous-bacterial-peritonitis: 6 months ago}
  expect: met
- name: low protein alone
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.0 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 0.9 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: not-met
- name: protein just under its limit, with raised creatinine
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.4 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 1.8 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: met
- name: protein at its limit, with raised creatinine
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.5 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 1.8 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: not-met
- name: score and bilirubin just over their limits
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.2 g/dL}
      child-pugh-score: {3 days ago: '10'}
      total-bilirubin: {3 days ago: 3.1 mg/dL}
      serum-creatinine: {3 days ago: 0.9 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: met
- name: score at its limit, with high bilirubin
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.2 g/dL}
      child-pugh-score: {3 days ago: '9'}
      total-bilirubin: {3 days ago: 4.5 mg/dL}
      serum-creatinine: {3 days ago: 0.9 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: not-met
- name: bilirubin at its limit, with a high score
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.2 g/dL}
      child-pugh-score: {3 days ago: '11'}
      total-bilirubin: {3 days ago: 3.0 mg/dL}
      serum-creatinine: {3 days ago: 0.9 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: not-met
- name: creatinine just over its limit
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.2 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 1.3 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: met
- name: creatinine at its limit
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.2 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 1.2 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: not-met
- name: sodium just under its limit
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.2 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 0.9 mg/dL}
      serum-sodium: {3 days ago: 129 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: met
- name: sodium at its limit
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.2 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 0.9 mg/dL}
      serum-sodium: {3 days ago: 130 mmol/L}
      blood-urea: {3 days ago: 15 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: not-met
- name: urea nitrogen just over its limit
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.2 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 0.9 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 26 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: met
- name: urea nitrogen at its limit
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 1.2 g/dL}
      child-pugh-score: {3 days ago: '8'}
      total-bilirubin: {3 days ago: 1.8 mg/dL}
      serum-creatinine: {3 days ago: 0.9 mg/dL}
      serum-sodium: {3 days ago: 137 mmol/L}
      blood-urea: {3 days ago: 25 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: not-met
- name: everything but low protein
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 2.2 g/dL}
      child-pugh-score: {3 days ago: '12'}
      total-bilirubin: {3 days ago: 5.0 mg/dL}
      serum-creatinine: {3 days ago: 1.9 mg/dL}
      serum-sodium: {3 days ago: 126 mmol/L}
      blood-urea: {3 days ago: 40 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: not-met
- name: low protein with liver and kidney failure
  given:
    age: 58
    sex: male
    observations:
      ascitic-protein: {3 days ago: 0.8 g/dL}
      child-pugh-score: {3 days ago: '12'}
      total-bilirubin: {3 days ago: 5.0 mg/dL}
      serum-creatinine: {3 days ago: 1.9 mg/dL}
      serum-sodium: {3 days ago: 126 mmol/L}
      blood-urea: {3 days ago: 40 mg/dL}
    conditions: {cirrhosis: 3 years ago, ascites: 1 year ago}
  expect: met
