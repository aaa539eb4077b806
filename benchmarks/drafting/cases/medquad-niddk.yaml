file: medquad-niddk.txt
origin: {repository: abachaa/MedQuAD, commit: 577bd37b96c02d1833b2c9eed2de9f96964e96cb, path: 5_NIDDK_QA/0000096.xml,
  credit: 'National Institute of Diabetes and Digestive and Kidney Diseases, as collected in MedQuAD'}
question: Whether the patient, an adult or a child with diarrhea, should see a health care provider about it.
near: Adults with any of the following
thresholds: ['3', 2 days, 4 weeks, 3 hours, 102 degrees, 24 hours, 6 weeks, 24 weeks]
value-sets:
  diarrhea:
    title: Diarrhea
    codes:
      icd-10-cm: [R19.7, A09]
  body-temperature:
    title: Body temperature
    analyte: temperature
    codes:
      loinc: [8310-5, 8331-1]
  dehydration:
    title: Dehydration or its signs
    codes:
      icd-10-cm: [E86.0]
  severe-abdominal-or-rectal-pain:
    title: Severe pain in the abdomen or rectum
    codes:
      icd-10-cm: [R10.0]
  blood-or-pus-in-stool:
    title: Blood or pus in the stool
    codes:
      snomed: [405729008, 95545007]
  black-tarry-stool:
    title: Black, tarry stool
    codes:
      snomed: [2901004]
  nausea:
    title: Nausea
    codes:
      icd-10-cm: [R11.0]
  lactose-intolerance:
    title: Lactose intolerance
    codes:
      icd-10-cm: [E73.9]
  loperamide:
    title: Loperamide
    codes:
      rxnorm: [6468]
patients:
- name: an adult, since today
  given:
    age: 35
    sex: female
    observations:
      body-temperature: {today: '98.6 [degF]'}
    conditions: {diarrhea: today}
  expect: not-met
- name: an adult, since yesterday
  given:
    age: 42
    sex: male
    observations:
      body-temperature: {today: '98.6 [degF]'}
    conditions: {diarrhea: 1 day ago}
  expect: not-met
- name: an adult, for three days
  given:
    age: 42
    sex: male
    observations:
      body-temperature: {today: '98.6 [degF]'}
    conditions: {diarrhea: 3 days ago}
  expect: met
- name: an adult with a fever at the limit
  given:
    age: 30
    sex: female
    observations:
      body-temperature: {today: '102 [degF]'}
    conditions: {diarrhea: today}
  expect: met
- name: an adult with a fever just under it
  given:
    age: 30
    sex: female
    observations:
      body-temperature: {today: '101.8 [degF]'}
    conditions: {diarrhea: today}
  expect: not-met
- name: an adult who is dehydrated
  given:
    age: 50
    sex: male
    observations:
      body-temperature: {today: '98.6 [degF]'}
    conditions: {diarrhea: today, dehydration: today}
  expect: met
- name: an adult with black stools
  given:
    age: 55
    sex: female
    observations:
      body-temperature: {today: '98.6 [degF]'}
    conditions: {diarrhea: 1 day ago, black-tarry-stool: today}
  expect: met
- name: an adult in severe pain
  given:
    age: 38
    sex: male
    observations:
      body-temperature: {today: '99 [degF]'}
    conditions: {diarrhea: today, severe-abdominal-or-rectal-pain: today}
  expect: met
- name: an adult with nausea and a slight fever
  given:
    age: 28
    sex: female
    observations:
      body-temperature: {today: '100.6 [degF]'}
    conditions: {diarrhea: 1 day ago, nausea: today}
  expect: not-met
- name: an adult who cannot digest lactose
  given:
    age: 33
    sex: male
    observations:
      body-temperature: {today: '98.4 [degF]'}
    conditions: {diarrhea: today, lactose-intolerance: today}
  expect: not-met
- name: a child, since today
  given:
    age: 7
    sex: male
    observations:
      body-temperature: {today: '98.6 [degF]'}
    conditions: {diarrhea: today}
  expect: not-met
- name: a child, for two days
  given:
    age: 7
    sex: male
    observations:
      body-temperature: {today: '98.6 [degF]'}
    conditions: {diarrhea: 2 days ago}
  expect: met
- name: a child with a fever just over the limit
  given:
    age: 9
    sex: female
    observations:
      body-temperature: {today: '102.2 [degF]'}
    conditions: {diarrhea: today}
  expect: met
- name: a child with a fever just under it
  given:
    age: 9
    sex: female
    observations:
      body-temperature: {today: '101.8 [degF]'}
    conditions: {diarrhea: today}
  expect: not-met
- name: a child with bloody stools
  given:
    age: 6
    sex: female
    observations:
      body-temperature: {today: '98.6 [degF]'}
    conditions: {diarrhea: today, blood-or-pus-in-stool: today}
  expect: met
