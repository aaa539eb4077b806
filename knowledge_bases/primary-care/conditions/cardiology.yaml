# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  heart-attack:
    label: Heart attack or unstable angina
    codes: {icd-10: I24.9}
    specialties: cardiology
    dangerous: true
    frequency: occasional
    usual-ages: [45, 95]
    age-limits: [18, 120]
    female: 0.25
    always: [chest-pain]
    usually: [crushing, to-arm-or-jaw, duration/hours]
    often: [sweating, breathless, nausea, sudden, hypertension, smoker, high-cholesterol, severe, st-elevation,
      chest-tightness, pallor]
    sometimes: [antacids-help, diabetes, heart-disease, vomiting, lightheaded, high-pulse, on-exertion, heartburn,
      epigastric, fatigue, palpitations, to-shoulder, obesity, panic, progressive, episodic, numbness, duration/days]
    rarely: [syncope, low-bp, to-back, stimulants, crackles]
  stable-angina:
    label: Stable angina
    codes: {icd-10: I20.8}
    specialties: cardiology
    frequency: occasional
    usual-ages: [50, 88]
    age-limits: [25, 120]
    female: 0.25
    always: [chest-pain, on-exertion]
    usually: [eases-with-rest, crushing, episodic, duration/weeks, duration/months]
    often: [chest-tightness, to-arm-or-jaw, breathless, hypertension, high-cholesterol, smoker, diabetes]
    sometimes: [heart-disease, obesity]
  aortic-dissection:
    label: Aortic dissection
    codes: {icd-10: I71.0}
    specialties: cardiology
    dangerous: true
    frequency: rare
    usual-ages: [50, 85]
    age-limits: [16, 120]
    female: 0.25
    always: [sudden]
    usually: [chest-pain, severe, tearing, to-back, hypertension, duration/hours]
    often: [pulse-difference, very-high-bp, sweating, back-pain]
    sometimes: [syncope, murmur, breathless, high-pulse, smoker, tall-thin, abdominal-pain, pallor, nausea]
    rarely: [one-sided-weakness, cold-limb, low-bp, stimulants]
  pericarditis:
    label: Pericarditis
    codes: {icd-10: I30.9}
    specialties: cardiology
    frequency: uncommon
    usual-ages: [16, 60]
    female: 0.25
    always: [chest-pain]
    usually: [pleuritic, sits-forward, lying-down, duration/days]
    often: [recent-cold, fever]
    sometimes: [breathless, to-shoulder, st-elevation, high-pulse, malaise, fatigue, palpitations, duration/hours]
  myocarditis:
    label: Myocarditis
    codes: {icd-10: I40.9}
    specialties: cardiology
    dangerous: true
    frequency: rare
    usual-ages: [14, 45]
    female: 0.25
    usually: [chest-pain, recent-cold, breathless, fatigue, duration/days]
    often: [palpitations, high-pulse, fever, st-elevation, on-exertion]
    sometimes: [syncope, leg-swelling, body-aches, orthopnoea, raised-jvp, duration/weeks]
  heart-failure:
    label: Heart failure
    codes: {icd-10: I50.9}
    specialties: cardiology
    dangerous: true
    frequency: occasional
    usual-ages: [60, 100]
    always: [breathless]
    usually: [orthopnoea, leg-swelling, on-exertion, fatigue, progressive, crackles, duration/days, duration/weeks]
    often: [heart-disease, hypertension, weight-gain, raised-jvp, at-night, cough, lying-down]
    sometimes: [diuretic, diabetes, low-oxygen, high-pulse, fast-breathing, wheeze, known-af, nocturia, sputum, murmur,
      duration/hours, duration/months]
    rarely: [palpitations, bloating, sweating]
  atrial-fibrillation:
    label: Atrial fibrillation
    codes: {icd-10: I48.9}
    specialties: cardiology
    dangerous: true
    frequency: occasional
    usual-ages: [55, 95]
    age-limits: [16, 120]
    usually: [palpitations, irregular-pulse, high-pulse, duration/hours, duration/days]
    often: [breathless, fatigue, lightheaded, hypertension, on-exertion, episodic]
    sometimes: [very-high-pulse, sudden, heavy-drinking, chest-tightness, heart-disease, skipped-beats, known-af,
      chest-pain, duration/weeks]
    rarely: [syncope]
  svt:
    label: Supraventricular tachycardia
    codes: {icd-10: I47.1}
    specialties: cardiology
    frequency: uncommon
    usual-ages: [14, 60]
    female: 0.75
    always: [palpitations]
    usually: [sudden, very-high-pulse, episodic, duration/hours]
    often: [lightheaded, breathless, resolved]
    sometimes: [chest-tightness, caffeine, worry, chest-pain, sweating, duration/months]
    rarely: [syncope]
  ectopic-beats:
    label: Ectopic beats
    codes: {icd-10: I49.4}
    specialties: cardiology
    frequency: uncommon
    usual-ages: [20, 70]
    usually: [palpitations, skipped-beats, duration/weeks]
    often: [caffeine, stress, episodic, at-night]
    sometimes: [worry, irregular-pulse, duration/months]
  heart-block:
    label: Heart block or another arrhythmia with collapse
    codes: {icd-10: I45.9}
    specialties: cardiology
    dangerous: true
    frequency: rare
    usual-ages: [60, 95]
    usually: [syncope, lightheaded, duration/hours]
    often: [slow-pulse, sudden, episodic, heart-disease, palpitations, fatigue, resolved]
    sometimes: [breathless, pallor, falls, on-exertion, injury, duration/days, duration/weeks]
  aortic-stenosis:
    label: Aortic stenosis
    codes: {icd-10: I35.0}
    specialties: cardiology
    dangerous: true
    frequency: rare
    usual-ages: [65, 95]
    always: [murmur, on-exertion]
    usually: [breathless, duration/weeks, duration/months]
    often: [syncope, chest-pain, lightheaded, progressive]
    sometimes: [fatigue, chest-tightness, duration/hours]
  hypertrophic-cardiomyopathy:
    label: Hypertrophic cardiomyopathy
    codes: {icd-10: I42.2}
    specialties: cardiology
    dangerous: true
    frequency: very rare
    usual-ages: [12, 40]
    female: 0.25
    usually: [on-exertion, syncope, murmur, duration/hours]
    often: [breathless, palpitations, chest-pain, lightheaded, sudden]
    sometimes: [duration/weeks, duration/months]
  endocarditis:
    label: Infective endocarditis
    codes: {icd-10: I33.0}
    specialties: cardiology
    dangerous: true
    frequency: rare
    usual-ages: [25, 85]
    female: 0.25
    always: [fever]
    usually: [murmur, fatigue, malaise, duration/weeks]
    often: [night-sweats, chills, heart-valve, injects-drugs, splinters, weight-loss, poor-appetite]
    sometimes: [breathless, joint-pain, non-blanching, high-pulse, big-spleen, haematuria, back-pain, duration/days]
  hypertensive-emergency:
    label: Hypertensive emergency
    codes: {icd-10: I16.1}
    specialties: cardiology
    dangerous: true
    frequency: rare
    usual-ages: [40, 80]
    age-limits: [12, 120]
    always: [very-high-bp]
    usually: [headache, hypertension, duration/hours, duration/days]
    often: [blurred-vision]
    sometimes: [confusion, nausea, vomiting, chest-pain, breathless, morning-headache, nosebleed, lightheaded]
  vasovagal-syncope:
    label: Vasovagal faint
    codes: {icd-10: R55}
    specialties: cardiology
    frequency: occasional
    usual-ages: [12, 50]
    always: [syncope]
    usually: [lightheaded, faint-trigger, resolved, duration/hours]
    often: [nausea, sweating, pallor]
    sometimes: [blurred-vision, missed-meal, episodic, tinnitus]
    rarely: [seizure, heat]
  orthostatic-hypotension:
    label: Orthostatic hypotension
    codes: {icd-10: I95.1}
    specialties: cardiology
    frequency: uncommon
    usual-ages: [60, 95]
    always: [lightheaded, on-standing]
    usually: [duration/weeks]
    often: [diuretic, new-drug, hypertension, episodic, falls, low-bp]
    sometimes: [syncope, resolved, blurred-vision, dehydration, unsteady, duration/days, duration/months]
  deep-vein-thrombosis:
    label: Deep vein thrombosis
    codes: {icd-10: I80.2}
    specialties: cardiology
    dangerous: true
    frequency: occasional
    usual-ages: [25, 90]
    age-limits: [12, 120]
    always: [calf-swelling]
    usually: [calf-pain, duration/days]
    often: [immobility, red-hot-skin, one-sided]
    sometimes: [oestrogen, cancer, obesity, pregnant, smoker, progressive, postpartum, duration/hours, duration/weeks]
    rarely: [leg-swelling]
  thrombophlebitis:
    label: Superficial thrombophlebitis
    codes: {icd-10: I80.0}
    specialties: cardiology
    frequency: rare
    usual-ages: [35, 85]
    female: 0.75
    always: [tender-vein]
    usually: [varicose, duration/days]
    often: [red-hot-skin, calf-pain]
  venous-insufficiency:
    label: Varicose veins or venous insufficiency
    codes: {icd-10: I87.2}
    specialties: cardiology
    frequency: occasional
    usual-ages: [40, 90]
    female: 0.75
    usually: [varicose, leg-swelling, duration/months]
    often: [calf-pain, itch, fatigable]
    sometimes: [leg-ulcer, dry-skin, obesity, rash]
  peripheral-artery-disease:
    label: Peripheral artery disease
    codes: {icd-10: I73.9}
    specialties: cardiology
    frequency: uncommon
    usual-ages: [55, 88]
    age-limits: [30, 120]
    female: 0.25
    always: [on-exertion]
    usually: [calf-pain, eases-with-rest, smoker, cold-limb, duration/months]
    often: [diabetes, hypertension, high-cholesterol, colicky]
    sometimes: [heart-disease, leg-ulcer, progressive, hair-loss, duration/weeks]
  limb-ischaemia:
    label: Acute limb ischaemia
    codes: {icd-10: I74.3}
    specialties: cardiology
    dangerous: true
    frequency: rare
    usual-ages: [60, 95]
    always: [cold-limb]
    usually: [sudden, severe, numbness, pallor, duration/hours]
    often: [known-af, calf-pain, smoker, irregular-pulse, ankle-pain]
    sometimes: [one-sided-weakness, heart-disease, very-ill]
  aortic-aneurysm:
    label: Ruptured abdominal aortic aneurysm
    codes: {icd-10: I71.3}
    specialties: cardiology
    dangerous: true
    frequency: rare
    usual-ages: [62, 92]
    age-limits: [40, 120]
    female: 0.25
    usually: [abdominal-pain, sudden, severe, pulsatile-mass, low-bp, back-pain, smoker, duration/hours]
    often: [syncope, to-back, flank-pain, sweating, pallor, high-pulse, hypertension, lightheaded]
    sometimes: [tearing, very-ill, to-groin]
  raynauds:
    label: Raynaud's phenomenon
    codes: {icd-10: I73.0}
    specialties: cardiology
    frequency: uncommon
    usual-ages: [15, 50]
    female: 0.75
    always: [white-fingers]
    usually: [episodic, duration/months]
    often: [numbness, cold-exposure, numb-lips]
    sometimes: [stress]
