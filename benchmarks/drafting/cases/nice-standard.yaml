file: nice-standard.md
origin: {repository: hibobshin/Suspected-Cancer-Clinical-Pathway-Chatbot, commit: 2cb9671b6e42b77f7b395c122e053dce5aab47f3,
  path: data/quality_standards.md, credit: 'National Institute for Health and Care Excellence, quality standard
    QS124'}
question: Whether the patient should be sent for an urgent direct access upper gastrointestinal endoscopy to look
  for cancer of the oesophagus or stomach.
near: should be referred for an urgent
thresholds: ['55', 2 weeks]
value-sets:
  dysphagia:
    title: Dysphagia
    codes:
      icd-10-cm: [R13.10, R13.14, R13.19]
  abnormal-weight-loss:
    title: Weight loss
    codes:
      icd-10-cm: [R63.4]
  upper-abdominal-pain:
    title: Upper abdominal pain
    codes:
      icd-10-cm: [R10.10, R10.11, R10.12, R10.13]
  dyspepsia:
    title: Dyspepsia
    codes:
      icd-10-cm: [K30]
  rectal-bleeding:
    title: Rectal bleeding
    codes:
      icd-10-cm: [K62.5]
  change-in-bowel-habit:
    title: Change in bowel habit
    codes:
      icd-10-cm: [R19.4]
  iron-deficiency-anaemia:
    title: Iron-deficiency anaemia
    codes:
      icd-10-cm: [D50.9, D50.0]
patients:
- name: dysphagia alone, young
  given:
    age: 35
    sex: female
    conditions: {dysphagia: 10 days ago}
  expect: met
- name: dysphagia alone, old
  given:
    age: 72
    sex: male
    conditions: {dysphagia: 10 days ago}
  expect: met
- name: weight loss and pain, at the age limit
  given:
    age: 55
    sex: male
    conditions: {abnormal-weight-loss: 10 days ago, upper-abdominal-pain: 10 days ago}
  expect: met
- name: weight loss and pain, a year under it
  given:
    age: 54
    sex: male
    conditions: {abnormal-weight-loss: 10 days ago, upper-abdominal-pain: 10 days ago}
  expect: not-met
- name: weight loss and reflux, a year over it
  given:
    age: 56
    sex: female
    conditions: {abnormal-weight-loss: 10 days ago, gastro-oesophageal-reflux: 10 days ago}
  expect: met
- name: weight loss and dyspepsia
  given:
    age: 68
    sex: female
    conditions: {abnormal-weight-loss: 10 days ago, dyspepsia: 10 days ago}
  expect: met
- name: weight loss alone
  given:
    age: 68
    sex: female
    conditions: {abnormal-weight-loss: 10 days ago}
  expect: not-met
- name: pain alone
  given:
    age: 70
    sex: male
    conditions: {upper-abdominal-pain: 10 days ago}
  expect: not-met
- name: pain and reflux with no weight loss
  given:
    age: 63
    sex: male
    conditions: {upper-abdominal-pain: 10 days ago, gastro-oesophageal-reflux: 10 days ago}
  expect: not-met
- name: weight loss, pain and reflux, young
  given:
    age: 40
    sex: female
    conditions: {abnormal-weight-loss: 10 days ago, upper-abdominal-pain: 10 days ago, gastro-oesophageal-reflux: 10
        days ago}
  expect: not-met
- name: weight loss and a bowel symptom
  given:
    age: 66
    sex: male
    conditions: {abnormal-weight-loss: 10 days ago, change-in-bowel-habit: 10 days ago}
  expect: not-met
- name: every symptom but dysphagia, old
  given:
    age: 80
    sex: female
    conditions: {abnormal-weight-loss: 10 days ago, upper-abdominal-pain: 10 days ago, gastro-oesophageal-reflux: 10
        days ago, dyspepsia: 10 days ago}
  expect: met
- name: dysphagia and weight loss, a year under the age limit
  given:
    age: 54
    sex: female
    conditions: {dysphagia: 10 days ago, abnormal-weight-loss: 10 days ago}
  expect: met
- name: no symptoms
  given: {age: 60, sex: female}
  expect: not-met
