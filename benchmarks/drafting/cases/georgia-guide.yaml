file: georgia-guide.html
origin: {repository: AppHatchery/GA-TB-Reference-Guide-IOS, commit: 334534d0f6b2a00fa9e80a0973c9071aa91b2faa, path: GA-TB-Reference-Guide/html-content/pages/2_diagnostic_tests_for_latent_tb_infection_(ltbi)__b__criteria_for_a_positive_tuberculin_test_by_risk_group.html,
  credit: Georgia TB Reference Guide (Emory University and the Georgia Department of Public Health)}
question: Whether the patient's latest tuberculin skin test counts as positive.
near: Persons living with Human Immunodeficiency Virus
thresholds: [5 mm, 10 mm, 15 mm, 15 mg/d, 1 month, 5 years, 10 %, 2 years]
value-sets:
  tuberculin-induration:
    title: Tuberculin skin test induration
    unit: mm
    possible: [0, 100]
    codes:
      loinc: [1648-5]
  tuberculosis-contact:
    title: Contact with infectious tuberculosis
    codes:
      icd-10-cm: [Z20.1]
  old-tuberculosis-fibrosis:
    title: Fibrotic lung changes of earlier tuberculosis
    codes:
      icd-10-cm: [B90.9]
  organ-transplant:
    title: Organ transplant recipient
    codes:
      icd-10-cm: [Z94.1, Z94.0, Z94.2, Z94.4, Z94.83]
  tnf-inhibitor:
    title: TNF-alpha inhibitor
    codes:
      rxnorm: [327361, 191831, 214555]
  injection-drug-use:
    title: Injection drug use
    codes:
      snomed: [228388006, 226034001]
  congregate-setting:
    title: Living in a prison, nursing home or shelter
    codes:
      icd-10-cm: [Z59.3, Z59.01, Z65.1]
  silicosis:
    title: Silicosis
    codes:
      icd-10-cm: [J62.8]
  leukaemia-or-lymphoma:
    title: Leukaemia or lymphoma
    codes:
      icd-10-cm: [C91.10, C91.*, C92.*, C81.*, C82.*, C83.*, C85.*]
  head-neck-or-lung-cancer:
    title: Carcinoma of the head, neck or lung
    codes:
      icd-10-cm: [C34.90, C34.*, C32.*, C76.0]
  gastrectomy-or-jejunoileal-bypass:
    title: Past gastrectomy or jejunoileal bypass
    codes:
      icd-10-cm: [Z90.3, Z98.0]
  bcg-vaccine:
    title: BCG vaccine
    codes:
      cvx: [19]
  isoniazid:
    title: Isoniazid
    codes:
      rxnorm: [6038]
  interferon-gamma-release-assay:
    title: Interferon gamma release assay
    codes:
      loinc: [71773-6]
patients:
- name: HIV, at the lowest limit
  given:
    age: 40
    sex: male
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 5 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {hiv: 3 years ago}
  expect: met
- name: HIV, just under it
  given:
    age: 40
    sex: male
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 4 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {hiv: 3 years ago}
  expect: not-met
- name: a recent contact, just over it
  given:
    age: 40
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 6 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {tuberculosis-contact: 2 weeks ago}
  expect: met
- name: a transplant, between the two lower limits
  given:
    age: 55
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 7 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {organ-transplant: 3 years ago}
  expect: met
- name: a transplant, with no reaction
  given:
    age: 55
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 0 mm, 2 days ago: 0 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {organ-transplant: 3 years ago}
  expect: not-met
- name: diabetes, at the middle limit
  given:
    age: 60
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 10 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {diabetes: 3 years ago}
  expect: met
- name: diabetes, just under it
  given:
    age: 60
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 9 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {diabetes: 3 years ago}
  expect: not-met
- name: silicosis, just over it
  given:
    age: 62
    sex: male
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 11 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {silicosis: 3 years ago}
  expect: met
- name: two middle risks, between the two lower limits
  given:
    age: 62
    sex: male
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 7 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {silicosis: 3 years ago, diabetes: 3 years ago}
  expect: not-met
- name: a child of four, at the middle limit
  given:
    age: 4
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 10 mm}
      body-weight: {1 year ago: 15 kg, 2 days ago: 17 kg}
      body-height: {2 days ago: 105 cm}
  expect: met
- name: a child of five, at the middle limit
  given:
    age: 5
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 10 mm}
      body-weight: {1 year ago: 15 kg, 2 days ago: 17 kg}
      body-height: {2 days ago: 105 cm}
  expect: not-met
- name: no risk, at the highest limit
  given:
    age: 40
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 9 mm, 2 days ago: 15 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
  expect: met
- name: no risk, just under it
  given:
    age: 40
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 9 mm, 2 days ago: 14 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
  expect: not-met
- name: an unrelated diagnosis, over the middle limit
  given:
    age: 58
    sex: female
    observations:
      tuberculin-induration: {1 year ago: 4 mm, 2 days ago: 12 mm}
      body-weight: {1 year ago: 65 kg, 2 days ago: 65 kg}
      body-height: {2 days ago: 168 cm}
    conditions: {hypertension: 3 years ago}
  expect: not-met
