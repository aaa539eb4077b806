file: second-vumc-b.md
origin: {repository: vanderbilt-internal-medicine/vanderbilt-internal-medicine.github.io, commit: d0f0108757c7cef37db2203c373495316b8652ee,
  path: docs/hematology-oncology/hematologyoncology-neutropenia-and-neutropenic-fever.md, credit: 'Jennifer Marvin-Peek,
    in the Vanderbilt internal medicine residency handbook'}
question: Whether the patient now meets the definition of neutropenic fever.
near: wait for a temp re-check
thresholds: ['1500', '500', '100.4 [degF]', 38.0 Cel, 24 hours, 72 hours, 14 days, 7 days]
value-sets:
  neutrophil-count:
    title: Absolute neutrophil count
    unit: /uL
    possible: [0, 200000]
    codes:
      loinc: [751-8, 753-4, 26499-4]
  body-temperature:
    title: Body temperature
    analyte: temperature
    codes:
      loinc: [8310-5, 8331-1]
  mucositis:
    title: Oral mucositis
    codes:
      icd-10-cm: [K12.30, K12.31]
  filgrastim:
    title: Filgrastim
    codes:
      rxnorm: [68442]
patients:
- name: very low count and high fever
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 100 /uL}
      body-temperature: {today: '102.5 [degF]'}
    conditions: {cancer: 5 months ago}
  expect: met
- name: count just under its limit
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 490 /uL}
      body-temperature: {today: '101.5 [degF]'}
    conditions: {cancer: 5 months ago}
  expect: met
- name: count at its limit
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 500 /uL}
      body-temperature: {today: '101.5 [degF]'}
    conditions: {cancer: 5 months ago}
  expect: not-met
- name: temperature at its limit
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 200 /uL}
      body-temperature: {today: '100.4 [degF]'}
    conditions: {cancer: 5 months ago}
  expect: not-met
- name: temperature just over its limit
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 200 /uL}
      body-temperature: {today: '100.6 [degF]'}
    conditions: {cancer: 5 months ago}
  expect: met
- name: just over in Celsius
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 300 /uL}
      body-temperature: {today: 38.1 Cel}
    conditions: {cancer: 5 months ago}
  expect: met
- name: just under in Celsius
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 300 /uL}
      body-temperature: {today: 37.9 Cel}
    conditions: {cancer: 5 months ago}
  expect: not-met
- name: low count alone, with a sore mouth
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 50 /uL}
      body-temperature: {today: '98.6 [degF]'}
    conditions: {cancer: 5 months ago, mucositis: 2 days ago}
  expect: not-met
- name: fever alone
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 6500 /uL}
      body-temperature: {today: '103 [degF]'}
    conditions: {cancer: 5 months ago}
  expect: not-met
- name: mild neutropenia with fever
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 1200 /uL}
      body-temperature: {today: 39.0 Cel}
    conditions: {cancer: 5 months ago}
  expect: not-met
- name: the count has just fallen
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {10 days ago: 3200 /uL, today: 250 /uL}
      body-temperature: {today: 38.6 Cel}
    conditions: {cancer: 5 months ago}
  expect: met
- name: the count has recovered
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {12 days ago: 200 /uL, today: 2800 /uL}
      body-temperature: {today: 38.6 Cel}
    conditions: {cancer: 5 months ago}
  expect: not-met
- name: both just past their limits
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 499 /uL}
      body-temperature: {today: '100.5 [degF]'}
    conditions: {cancer: 5 months ago}
  expect: met
- name: no neutrophils, with fever and a sore mouth
  given:
    age: 58
    sex: female
    observations:
      neutrophil-count: {today: 0 /uL}
      body-temperature: {today: 39.4 Cel}
    conditions: {cancer: 5 months ago, mucositis: 2 days ago}
  expect: met
