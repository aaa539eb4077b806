# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  type-2-diabetes:
    label: Type 2 diabetes
    codes: {icd-10: E11.9}
    specialties: general medicine
    frequency: occasional
    usual-ages: [38, 80]
    usually: [thirst, frequency, fatigue, obesity, high-glucose, duration/weeks, duration/months]
    often: [nocturia, polyuria, blurred-vision]
    sometimes: [weight-loss, numb-feet, vulval-itch, non-healing, hypertension, big-appetite]
  type-1-diabetes:
    label: Type 1 diabetes
    codes: {icd-10: E10.9}
    specialties: general medicine
    dangerous: true
    frequency: uncommon
    usual-ages: [3, 28]
    always: [thirst]
    usually: [weight-loss, frequency, polyuria, fatigue, high-glucose, duration/weeks]
    often: [nocturia, big-appetite]
    sometimes: [blurred-vision, ketones, duration/days]
  ketoacidosis:
    label: Diabetic ketoacidosis or a hyperosmolar state
    codes: {icd-10: E10.1}
    specialties: general medicine
    dangerous: true
    frequency: uncommon
    usual-ages: [5, 60]
    usually: [vomiting, thirst, ketones, high-glucose, abdominal-pain, dehydration, duration/hours, duration/days]
    often: [diabetes, insulin, fast-breathing, drowsy, frequency, polyuria, nausea, high-pulse, weight-loss, fatigue]
    sometimes: [confusion, breathless, weakness, recent-cold]
  hypoglycaemia:
    label: Hypoglycaemia
    codes: {icd-10: E16.2}
    specialties: general medicine
    dangerous: true
    frequency: uncommon
    usual-ages: [15, 90]
    always: [low-glucose]
    usually: [diabetes, insulin, sweating, tremor, confusion, duration/hours]
    often: [missed-meal, sudden, lightheaded, pallor, palpitations]
    sometimes: [drowsy, speech, big-appetite, agitation, eases-with-food, blurred-vision, resolved]
    rarely: [seizure, syncope]
  hypothyroidism:
    label: Hypothyroidism
    codes: {icd-10: E03.9}
    specialties: general medicine
    frequency: occasional
    usual-ages: [30, 80]
    female: 0.75
    always: [fatigue]
    usually: [weight-gain, feels-cold, duration/months]
    often: [constipation, dry-skin, hair-loss, low-mood]
    sometimes: [heavy-periods, concentration, slow-pulse, goitre, hoarse, face-swelling, body-aches, sleepy,
      irregular-periods, memory, duration/weeks]
  hyperthyroidism:
    label: Hyperthyroidism
    codes: {icd-10: E05.9}
    specialties: general medicine
    frequency: uncommon
    usual-ages: [20, 65]
    female: 0.75
    usually: [weight-loss, palpitations, feels-hot, tremor, duration/weeks, duration/months]
    often: [sweating, worry, high-pulse, big-appetite, goitre, insomnia, diarrhoea, fatigue]
    sometimes: [bulging-eye, irregular-periods, irritable, irregular-pulse, neck-lump, hair-loss]
  adrenal-insufficiency:
    label: Adrenal insufficiency
    codes: {icd-10: E27.1}
    specialties: general medicine
    dangerous: true
    frequency: very rare
    usual-ages: [20, 65]
    always: [fatigue]
    usually: [weight-loss, dark-skin, low-bp, weakness, duration/weeks, duration/months]
    often: [nausea, lightheaded, on-standing, vomiting, abdominal-pain, poor-appetite]
    sometimes: [steroids, low-glucose, confusion, duration/days]
  cushings:
    label: Cushing's syndrome
    codes: {icd-10: E24.9}
    specialties: general medicine
    frequency: very rare
    usual-ages: [25, 60]
    female: 0.75
    always: [weight-gain]
    usually: [bruising, face-swelling, hypertension, duration/months]
    often: [weakness, hirsutism, steroids, acne, irregular-periods, obesity]
    sometimes: [low-mood, diabetes]
  hypercalcaemia:
    label: Hypercalcaemia
    codes: {icd-10: E83.5}
    specialties: general medicine
    dangerous: true
    frequency: rare
    usual-ages: [50, 88]
    usually: [thirst, constipation, fatigue, duration/weeks]
    often: [confusion, polyuria, frequency, nausea, cancer, bone-pain, abdominal-pain]
    sometimes: [known-stones, low-mood, drowsy, vomiting, duration/days, duration/months]
  iron-deficiency:
    label: Iron-deficiency anaemia
    codes: {icd-10: D50.9}
    specialties: general medicine
    frequency: common
    usual-ages: [14, 85]
    female: 0.75
    always: [fatigue]
    usually: [pallor, low-haemoglobin, duration/weeks, duration/months]
    often: [breathless, on-exertion, heavy-periods, lightheaded, pica]
    sometimes: [palpitations, vegan, hair-loss, headache, feels-cold, weakness, restless-legs, concentration,
      on-standing]
  b12-deficiency:
    label: Vitamin B12 deficiency
    codes: {icd-10: E53.8}
    specialties: general medicine
    frequency: uncommon
    usual-ages: [35, 88]
    always: [fatigue]
    usually: [numbness, duration/months]
    often: [numb-feet, pica, unsteady, vegan, pallor, low-haemoglobin]
    sometimes: [memory, concentration, breathless, low-mood, mouth-sores, duration/weeks]
  leukaemia:
    label: Leukaemia
    codes: {icd-10: C95.0}
    specialties: general medicine
    dangerous: true
    frequency: rare
    usual-ages: [2, 85]
    usually: [fatigue, pallor, bruising, duration/weeks]
    often: [fever, non-blanching, bone-pain, swollen-glands, big-spleen, low-haemoglobin]
    sometimes: [nosebleed, weight-loss, night-sweats, breathless, limp, poor-appetite, high-white-count, duration/days]
  lymphoma:
    label: Lymphoma
    codes: {icd-10: C85.9}
    specialties: general medicine
    dangerous: true
    frequency: rare
    usual-ages: [16, 82]
    usually: [swollen-glands, night-sweats, weight-loss, neck-lump, duration/weeks, duration/months]
    often: [fatigue, fever, itch, skin-lump, progressive]
    sometimes: [big-spleen, cough, poor-appetite]
  myeloma:
    label: Myeloma
    codes: {icd-10: C90.0}
    specialties: general medicine
    dangerous: true
    frequency: very rare
    usual-ages: [58, 88]
    age-limits: [30, 120]
    usually: [back-pain, bone-pain, fatigue, duration/months]
    often: [weight-loss, low-haemoglobin, at-night]
    sometimes: [thirst, constipation, pallor, kidney-disease, duration/weeks]
  itp:
    label: Immune thrombocytopenia
    codes: {icd-10: D69.3}
    specialties: general medicine
    dangerous: true
    frequency: rare
    usual-ages: [2, 50]
    always: [bruising]
    usually: [non-blanching, duration/days]
    often: [nosebleed, recent-cold]
    sometimes: [heavy-periods, duration/weeks]
  sickle-crisis:
    label: Sickle cell crisis
    codes: {icd-10: D57.0}
    specialties: general medicine
    dangerous: true
    frequency: rare
    usual-ages: [2, 45]
    always: [sickle, severe]
    usually: [duration/hours, duration/days]
    often: [bone-pain, back-pain, episodic, joint-pain]
    sometimes: [chest-pain, fever, jaundice, abdominal-pain, cold-exposure, high-pulse]
  chronic-fatigue:
    label: Chronic or post-viral fatigue
    codes: {icd-10: G93.3}
    specialties: general medicine
    frequency: uncommon
    usual-ages: [16, 55]
    female: 0.75
    always: [fatigue]
    usually: [concentration, sleepy, duration/months]
    often: [recent-cold, on-exertion, body-aches, insomnia]
    sometimes: [headache, sore-throat, lightheaded]
  dehydration:
    label: Dehydration
    codes: {icd-10: E86}
    specialties: general medicine
    frequency: uncommon
    usual-ages: [0, 98]
    always: [dehydration]
    usually: [lightheaded, duration/hours, duration/days]
    often: [thirst, dark-urine, low-urine, on-standing, weakness, fatigue, high-pulse]
    sometimes: [headache, heat, diuretic, vomiting, diarrhoea, confusion, low-bp, poor-appetite]
  heat-illness:
    label: Heat exhaustion or heatstroke
    codes: {icd-10: T67.9}
    specialties: general medicine
    dangerous: true
    frequency: rare
    usual-ages: [12, 92]
    always: [heat]
    usually: [fever, lightheaded, high-pulse, duration/hours]
    often: [headache, nausea, sweating, confusion, high-fever, on-exertion, weakness, syncope]
    sometimes: [vomiting, colicky, thirst, dehydration]
  hypothermia:
    label: Hypothermia
    codes: {icd-10: T68}
    specialties: general medicine
    dangerous: true
    frequency: very rare
    usual-ages: [60, 100]
    always: [low-temperature]
    usually: [cold-exposure, confusion, drowsy, duration/hours]
    often: [chills, slow-pulse, speech, falls]
  carbon-monoxide:
    label: Carbon monoxide poisoning
    codes: {icd-10: T58}
    specialties: general medicine
    dangerous: true
    frequency: rare
    usual-ages: [5, 85]
    always: [headache]
    usually: [fumes, nausea, lightheaded, contacts, duration/hours, duration/days]
    often: [fatigue, confusion]
    sometimes: [vomiting, drowsy, breathless, duration/weeks]
  opioid-overdose:
    label: Opioid overdose
    codes: {icd-10: T40.2}
    specialties: general medicine
    dangerous: true
    frequency: rare
    usual-ages: [18, 60]
    age-limits: [10, 120]
    always: [drowsy]
    usually: [pinpoint-pupils, slow-breathing, injects-drugs, duration/hours]
    often: [low-oxygen, overdose]
    sometimes: [falls, syncope]
  drug-overdose:
    label: Overdose of a medicine
    codes: {icd-10: T50.9}
    specialties: general medicine
    dangerous: true
    frequency: rare
    usual-ages: [13, 55]
    always: [overdose]
    usually: [duration/hours]
    often: [nausea, vomiting, suicidal, low-mood]
    sometimes: [abdominal-pain, drowsy, right-upper, stress, tinnitus, jaundice, duration/days]
  serotonin-syndrome:
    label: Serotonin syndrome
    codes: {icd-10: T43.2}
    specialties: general medicine
    dangerous: true
    frequency: very rare
    usual-ages: [18, 75]
    always: [serotonergic]
    usually: [agitation, rigid, sweating, tremor, high-pulse, new-drug, duration/hours]
    often: [fever, confusion]
    sometimes: [diarrhoea, fixed-pupil, duration/days]
  alcohol-withdrawal:
    label: Alcohol withdrawal
    codes: {icd-10: F10.3}
    specialties: general medicine
    dangerous: true
    frequency: uncommon
    usual-ages: [30, 68]
    age-limits: [16, 120]
    female: 0.25
    always: [heavy-drinking]
    usually: [stopped-drinking, tremor, sweating, duration/hours, duration/days]
    often: [worry, agitation, high-pulse, nausea, hallucinations, insomnia]
    sometimes: [confusion, vomiting, seizure, headache]
