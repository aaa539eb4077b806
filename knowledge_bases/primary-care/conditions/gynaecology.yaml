# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  ectopic-pregnancy:
    label: Ectopic pregnancy
    codes: {icd-10: O00.9}
    specialties: gynaecology
    dangerous: true
    frequency: uncommon
    usual-ages: [18, 42]
    age-limits: [12, 55]
    female: 1
    always: [abdominal-pain]
    usually: [missed-period, vaginal-bleeding, pregnant, pelvic-pain, duration/hours, duration/days]
    often: [right-lower, left-lower, lightheaded, sudden, one-sided, severe]
    sometimes: [to-shoulder, syncope, high-pulse, low-bp, cervical-tenderness, pallor, guarding, nausea, new-partner]
  miscarriage:
    label: Miscarriage
    codes: {icd-10: O03.9}
    specialties: gynaecology
    dangerous: true
    frequency: uncommon
    usual-ages: [18, 44]
    age-limits: [12, 55]
    female: 1
    always: [vaginal-bleeding, pregnant]
    usually: [pelvic-pain, colicky, duration/hours, duration/days]
    often: [missed-period]
    sometimes: [back-pain, lightheaded]
  early-pregnancy:
    label: Early pregnancy
    codes: {icd-10: Z32.1}
    specialties: gynaecology
    frequency: occasional
    usual-ages: [16, 42]
    age-limits: [12, 55]
    female: 1
    always: [missed-period]
    usually: [nausea, fatigue, breast-pain, duration/weeks]
    often: [vomiting, frequency]
    sometimes: [new-partner, pregnant, bloating, duration/days]
  hyperemesis:
    label: Hyperemesis gravidarum
    codes: {icd-10: O21.1}
    specialties: gynaecology
    frequency: uncommon
    usual-ages: [18, 42]
    age-limits: [12, 55]
    female: 1
    always: [vomiting, pregnant, nausea]
    usually: [dehydration, duration/days, duration/weeks]
    often: [weight-loss, ketones, lightheaded]
    sometimes: [dark-urine, high-pulse, low-urine, fatigue]
  pre-eclampsia:
    label: Pre-eclampsia
    codes: {icd-10: O14.9}
    specialties: gynaecology
    dangerous: true
    frequency: uncommon
    usual-ages: [17, 44]
    age-limits: [12, 55]
    female: 1
    always: [late-pregnancy]
    usually: [headache, proteinuria, very-high-bp, duration/hours, duration/days]
    often: [blurred-vision, leg-swelling, face-swelling, right-upper, epigastric, aura, hypertension]
    sometimes: [nausea, vomiting, rigid, floaters, weight-gain]
    rarely: [seizure]
  placental-abruption:
    label: Placental abruption or praevia
    codes: {icd-10: O45.9}
    specialties: gynaecology
    dangerous: true
    frequency: rare
    usual-ages: [18, 44]
    age-limits: [12, 55]
    female: 1
    always: [late-pregnancy, vaginal-bleeding]
    usually: [abdominal-pain, hard-uterus, sudden, duration/hours]
    often: [severe, high-pulse]
    sometimes: [back-pain, hypertension, injury, smoker, low-bp]
  pelvic-inflammatory-disease:
    label: Pelvic inflammatory disease
    codes: {icd-10: N73.9}
    specialties: gynaecology
    dangerous: true
    frequency: uncommon
    usual-ages: [16, 35]
    age-limits: [12, 65]
    female: 1
    always: [pelvic-pain]
    usually: [vaginal-discharge, new-partner, cervical-tenderness, duration/days, duration/weeks]
    often: [fever, painful-sex, vaginal-bleeding]
    sometimes: [nausea, dysuria, chills, malaise, right-lower, left-lower]
  ovarian-torsion:
    label: Ovarian torsion
    codes: {icd-10: N83.5}
    specialties: gynaecology
    dangerous: true
    frequency: rare
    usual-ages: [14, 45]
    female: 1
    always: [abdominal-pain, severe]
    usually: [sudden, nausea, vomiting, pelvic-pain, duration/hours]
    often: [right-lower, left-lower, one-sided, abdominal-mass]
    sometimes: [colicky, guarding, high-pulse, cervical-tenderness, on-exertion]
  ovarian-cyst:
    label: Ovarian cyst or its rupture
    codes: {icd-10: N83.2}
    specialties: gynaecology
    frequency: uncommon
    usual-ages: [16, 45]
    female: 1
    always: [pelvic-pain]
    usually: [duration/hours]
    often: [sudden, right-lower, left-lower, one-sided]
    sometimes: [nausea, painful-sex, bloating, vaginal-bleeding, severe, duration/days, duration/weeks]
  endometriosis:
    label: Endometriosis
    codes: {icd-10: N80.9}
    specialties: gynaecology
    frequency: uncommon
    usual-ages: [18, 42]
    age-limits: [11, 55]
    female: 1
    always: [painful-periods]
    usually: [pelvic-pain, painful-sex, duration/months]
    often: [heavy-periods, progressive, severe]
    sometimes: [anal-pain, fatigue, back-pain, episodic, bloating]
  dysmenorrhoea:
    label: Period pain
    codes: {icd-10: N94.4}
    specialties: gynaecology
    frequency: occasional
    usual-ages: [13, 26]
    age-limits: [9, 55]
    female: 1
    always: [painful-periods]
    usually: [pelvic-pain, colicky, duration/hours, duration/months]
    often: [episodic, nausea, back-pain]
    sometimes: [headache, diarrhoea, vomiting, duration/days]
  fibroids:
    label: Fibroids or heavy periods
    codes: {icd-10: D25.9}
    specialties: gynaecology
    frequency: occasional
    usual-ages: [32, 52]
    age-limits: [11, 60]
    female: 1
    always: [heavy-periods]
    usually: [duration/months]
    often: [fatigue, pelvic-pain, frequency, painful-periods, abdominal-mass, bloating]
    sometimes: [low-haemoglobin, pallor, constipation]
  pcos:
    label: Polycystic ovary syndrome
    codes: {icd-10: E28.2}
    specialties: gynaecology
    frequency: occasional
    usual-ages: [16, 36]
    age-limits: [11, 50]
    female: 1
    always: [irregular-periods]
    usually: [hirsutism, acne, duration/months]
    often: [weight-gain, obesity]
    sometimes: [missed-period, hair-loss]
  menopause:
    label: Menopause
    codes: {icd-10: N95.1}
    specialties: gynaecology
    frequency: occasional
    usual-ages: [45, 56]
    age-limits: [35, 70]
    female: 1
    always: [hot-flushes]
    usually: [night-sweats, irregular-periods, duration/months]
    often: [insomnia, vaginal-dryness, irritable, low-mood, fatigue]
    sometimes: [concentration, painful-sex, worry, weight-gain, palpitations, missed-period, sweating, flushing,
      duration/weeks]
  vaginal-atrophy:
    label: Vaginal atrophy
    codes: {icd-10: N95.2}
    specialties: gynaecology
    frequency: uncommon
    usual-ages: [52, 85]
    age-limits: [40, 120]
    female: 1
    always: [vaginal-dryness]
    usually: [painful-sex, vulval-itch, duration/months]
    sometimes: [dysuria, vaginal-bleeding, frequency, burning, itch]
  vaginal-thrush:
    label: Vaginal thrush
    codes: {icd-10: B37.3}
    specialties: gynaecology
    frequency: common
    usual-ages: [16, 55]
    female: 1
    always: [vulval-itch]
    usually: [curd-discharge, itch, duration/days]
    often: [antibiotics]
    sometimes: [dysuria, painful-sex, burning, diabetes, pregnant, episodic, duration/weeks]
  bacterial-vaginosis:
    label: Bacterial vaginosis
    codes: {icd-10: N76.0}
    specialties: gynaecology
    frequency: occasional
    usual-ages: [16, 50]
    female: 1
    always: [fishy-discharge]
    usually: [duration/days, duration/weeks]
    sometimes: [new-partner]
    rarely: [vulval-itch]
  bartholin-abscess:
    label: Bartholin's cyst or abscess
    codes: {icd-10: N75.1}
    specialties: gynaecology
    frequency: rare
    usual-ages: [18, 40]
    female: 1
    always: [labial-lump]
    usually: [pus-lump, duration/days]
    often: [painful-sex, anal-pain, one-sided]
    sometimes: [fever]
  pelvic-prolapse:
    label: Pelvic organ prolapse
    codes: {icd-10: N81.9}
    specialties: gynaecology
    frequency: uncommon
    usual-ages: [52, 88]
    age-limits: [20, 120]
    female: 1
    always: [prolapse]
    usually: [duration/months]
    often: [stress-leak, frequency, fatigable]
    sometimes: [back-pain, constipation, weak-stream]
  endometrial-cancer:
    label: Cancer of the womb or cervix
    codes: {icd-10: C54.1}
    specialties: gynaecology
    dangerous: true
    frequency: uncommon
    usual-ages: [45, 85]
    age-limits: [20, 120]
    female: 1
    always: [vaginal-bleeding]
    usually: [duration/weeks, duration/months]
    often: [obesity, episodic]
    sometimes: [vaginal-discharge, diabetes, pelvic-pain, weight-loss, painful-sex, duration/days]
  ovarian-cancer:
    label: Ovarian cancer
    codes: {icd-10: C56}
    specialties: gynaecology
    dangerous: true
    frequency: rare
    usual-ages: [50, 82]
    age-limits: [16, 120]
    female: 1
    always: [bloating]
    usually: [early-fullness, duration/months]
    often: [pelvic-pain, frequency, weight-loss, fatigue, poor-appetite, abdominal-mass]
    sometimes: [ascites, bowel-change, constipation, progressive, duration/weeks]
  mastitis:
    label: Mastitis
    codes: {icd-10: N61}
    specialties: gynaecology
    frequency: uncommon
    usual-ages: [20, 42]
    age-limits: [14, 70]
    female: 1
    always: [breast-pain]
    usually: [postpartum, fever, red-hot-skin, duration/days]
    often: [chills, body-aches, malaise, breast-lump, one-sided]
    sometimes: [pus-lump, high-fever, duration/hours]
  breast-cancer:
    label: Breast cancer
    codes: {icd-10: C50.9}
    specialties: gynaecology
    dangerous: true
    frequency: uncommon
    usual-ages: [42, 88]
    age-limits: [18, 120]
    female: 1
    always: [breast-lump]
    usually: [breast-skin, duration/weeks, duration/months]
    often: [swollen-glands, skin-lump]
    sometimes: [progressive, duration/days]
    rarely: [weight-loss, breast-pain]
  fibroadenoma:
    label: Fibroadenoma or breast cyst
    codes: {icd-10: D24}
    specialties: gynaecology
    frequency: occasional
    usual-ages: [16, 48]
    female: 1
    always: [breast-lump]
    usually: [mobile-lump, duration/weeks, duration/months]
    sometimes: [breast-pain, skin-lump, duration/days]
