file: second-nice-b.txt
origin: {repository: clearleft/nice-guidelines, commit: 48fdfbf0c4bfa4eeacd5c264891804a43a477c2a, path: guideline/11-CG105.txt,
  credit: 'Dr D P Sheppard, summarising NICE guideline CG105'}
question: Whether the patient, an adult with motor neurone disease, should have an arterial blood gas taken.
near: with no lung disease
thresholds: [50 %, '40 cm[H2O]', 94 %, 92 %, 6 kPa]
value-sets:
  motor-neurone-disease:
    title: Motor neurone disease
    codes:
      icd-10-cm: [G12.2*]
  chronic-lung-disease:
    title: Lung disease
    also: [copd]
    codes:
      icd-10-cm: [J47.9, J84.10, J84.112]
  oxygen-saturation:
    title: Oxygen saturation by pulse oximetry
    unit: '%'
    possible: [30, 100]
    codes:
      loinc: [59408-5]
  fvc-percent-predicted:
    title: Forced vital capacity, % of predicted
    unit: '%'
    possible: [5, 200]
    codes:
      loinc: [19872-1]
  orthopnoea:
    title: Orthopnoea
    codes:
      icd-10-cm: [R06.01]
patients:
- name: normal saturation
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 98 %}
    conditions: {motor-neurone-disease: 1 year ago}
  expect: not-met
- name: healthy lungs, at the limit
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 94 %}
    conditions: {motor-neurone-disease: 1 year ago}
  expect: not-met
- name: healthy lungs, just under it
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 93 %}
    conditions: {motor-neurone-disease: 1 year ago}
  expect: met
- name: healthy lungs, at the other limit
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 92 %}
    conditions: {motor-neurone-disease: 1 year ago}
  expect: met
- name: healthy lungs, very low
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 86 %}
    conditions: {motor-neurone-disease: 1 year ago}
  expect: met
- name: lung disease, between the limits
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 93 %}
    conditions: {motor-neurone-disease: 1 year ago, chronic-lung-disease: 3 years ago}
  expect: not-met
- name: lung disease, at its limit
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 92 %}
    conditions: {motor-neurone-disease: 1 year ago, chronic-lung-disease: 3 years ago}
  expect: not-met
- name: lung disease, just under it
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 91 %}
    conditions: {motor-neurone-disease: 1 year ago, chronic-lung-disease: 3 years ago}
  expect: met
- name: lung disease, very low
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 85 %}
    conditions: {motor-neurone-disease: 1 year ago, chronic-lung-disease: 3 years ago}
  expect: met
- name: lung disease, normal saturation
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 96 %}
    conditions: {motor-neurone-disease: 1 year ago, chronic-lung-disease: 3 years ago}
  expect: not-met
- name: between the limits, with a disease of another organ
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 93 %}
    conditions: {motor-neurone-disease: 1 year ago, hypertension: 3 years ago}
  expect: met
- name: a recent fall
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {4 months ago: 97 %, today: 90 %}
    conditions: {motor-neurone-disease: 1 year ago}
  expect: met
- name: low long ago, and normal now
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {8 months ago: 90 %, today: 97 %}
    conditions: {motor-neurone-disease: 1 year ago}
  expect: not-met
- name: orthopnoea with a good saturation
  given:
    age: 64
    sex: male
    observations:
      oxygen-saturation: {today: 95 %}
    conditions: {motor-neurone-disease: 1 year ago, orthopnoea: 3 years ago}
  expect: not-met
