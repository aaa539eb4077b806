file: second-nice-a.txt
origin: {repository: clearleft/nice-guidelines, commit: 48fdfbf0c4bfa4eeacd5c264891804a43a477c2a, path: guideline/12-CG85.txt,
  credit: 'Dr D P Sheppard, summarising NICE guideline CG85'}
question: Whether the patient, an adult with ocular hypertension that has not been treated, should be given a drug to
  lower the pressure in the eye.
near: estimated risk of conversion
thresholds: [590 um, 555 um, 21 mmHg, 25 mmHg, 32 mmHg, '60', '65', '80']
value-sets:
  ocular-hypertension:
    title: Ocular hypertension
    codes:
      icd-10-cm: [H40.051, H40.052, H40.053, H40.059]
  suspected-glaucoma:
    title: Suspected chronic open angle glaucoma
    codes:
      icd-10-cm: [H40.011, H40.012, H40.013, H40.021, H40.022, H40.023]
  intraocular-pressure:
    title: Intraocular pressure
    unit: mmHg
    possible: [0, 90]
    codes:
      loinc: [79892-6, 79893-4]
  central-corneal-thickness:
    title: Central corneal thickness
    unit: um
    possible: [200, 1000]
    codes:
      loinc: [79887-6, 79888-4]
  cataract:
    title: Age-related cataract
    codes:
      icd-10-cm: [H25.*]
  laser-trabeculoplasty:
    title: Laser trabeculoplasty
    codes:
      cpt: ['65855']
patients:
- name: thick cornea, pressure at the top limit
  given:
    age: 50
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 610 um}
      intraocular-pressure: {2 days ago: 32 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: not-met
- name: thick cornea, pressure just over it, very old
  given:
    age: 85
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 610 um}
      intraocular-pressure: {2 days ago: 33 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: met
- name: cornea just thick
  given:
    age: 50
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 591 um}
      intraocular-pressure: {2 days ago: 28 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: not-met
- name: cornea at the top of the middle band
  given:
    age: 50
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 590 um}
      intraocular-pressure: {2 days ago: 28 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: met
- name: middle cornea, pressure at the middle limit
  given:
    age: 50
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 570 um}
      intraocular-pressure: {2 days ago: 25 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: not-met
- name: middle cornea, pressure just over it, just young enough
  given:
    age: 59
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 570 um}
      intraocular-pressure: {2 days ago: 26 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: met
- name: middle cornea, just too old
  given:
    age: 61
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 570 um}
      intraocular-pressure: {2 days ago: 28 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: not-met
- name: cornea at the foot of the middle band
  given:
    age: 50
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 555 um}
      intraocular-pressure: {2 days ago: 23 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: not-met
- name: cornea just thin
  given:
    age: 50
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 554 um}
      intraocular-pressure: {2 days ago: 23 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: met
- name: thin cornea, pressure at the lowest limit
  given:
    age: 50
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 530 um}
      intraocular-pressure: {2 days ago: 21 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: not-met
- name: thin cornea, pressure just over it, just young enough
  given:
    age: 64
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 530 um}
      intraocular-pressure: {2 days ago: 22 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: met
- name: thin cornea, lower band, just too old
  given:
    age: 66
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 530 um}
      intraocular-pressure: {2 days ago: 25 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: not-met
- name: thin cornea, upper band, just young enough
  given:
    age: 79
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 530 um}
      intraocular-pressure: {2 days ago: 26 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: met
- name: thin cornea, upper band, just too old
  given:
    age: 81
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 530 um}
      intraocular-pressure: {2 days ago: 30 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: not-met
- name: middle cornea, very high pressure, old
  given:
    age: 72
    sex: male
    observations:
      central-corneal-thickness: {2 days ago: 570 um}
      intraocular-pressure: {2 days ago: 36 mmHg}
    conditions: {ocular-hypertension: 1 month ago}
  expect: met
