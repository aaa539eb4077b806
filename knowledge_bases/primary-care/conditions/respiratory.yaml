# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  influenza:
    label: Influenza
    codes: {icd-10: J11.1}
    specialties: respiratory medicine
    frequency: common
    usual-ages: [1, 90]
    always: [fever]
    usually: [body-aches, cough, fatigue, headache, chills, malaise, duration/days]
    often: [sudden, high-fever, sore-throat, dry-cough, runny-nose, contacts, poor-appetite, weakness]
    sometimes: [blocked-nose, sweating, nausea, joint-pain, high-pulse, sputum, night-sweats, unvaccinated,
      duration/hours]
    rarely: [vomiting, diarrhoea, breathless, eye-movement-pain, photophobia]
  covid-19:
    label: COVID-19
    codes: {icd-10: U07.1}
    specialties: respiratory medicine
    frequency: occasional
    usual-ages: [5, 90]
    usually: [cough, fatigue, fever, duration/days]
    often: [smell-loss, dry-cough, sore-throat, headache, body-aches, contacts, malaise, runny-nose, blocked-nose]
    sometimes: [breathless, chills, diarrhoea, nausea, chest-tightness, poor-appetite, duration/weeks]
    rarely: [low-oxygen]
  acute-bronchitis:
    label: Acute bronchitis
    codes: {icd-10: J20.9}
    specialties: respiratory medicine
    frequency: common
    usual-ages: [10, 85]
    always: [cough]
    usually: [sputum, duration/days, duration/weeks]
    often: [recent-cold, malaise, fatigue]
    sometimes: [wheeze, fever, sore-throat, runny-nose, chest-tightness, breathless, smoker, chest-pain, dry-cough,
      at-night, blocked-nose, headache, body-aches]
    rarely: [cough-fits, haemoptysis]
  pneumonia:
    label: Pneumonia
    codes: {icd-10: J18.9}
    specialties: respiratory medicine
    dangerous: true
    frequency: common
    usual-ages: [0, 100]
    always: [cough]
    usually: [fever, sputum, breathless, crackles, malaise, duration/days]
    often: [chills, high-fever, pleuritic, fatigue, fast-breathing, high-pulse, low-oxygen, poor-appetite,
      high-white-count, progressive]
    sometimes: [confusion, haemoptysis, dull-lung, quiet-lung, smoker, sweating, body-aches, recent-cold,
      work-of-breathing, weakness, night-sweats, on-exertion, headache, copd, duration/weeks]
    rarely: [wheeze, vomiting, low-bp, drowsy]
  asthma:
    label: Asthma or an asthma attack
    codes: {icd-10: J45.9}
    specialties: respiratory medicine
    dangerous: true
    frequency: common
    usual-ages: [2, 65]
    usually: [wheeze, breathless, cough, chest-tightness, asthma, duration/hours, duration/days, duration/weeks,
      duration/months]
    often: [at-night, episodic, on-exertion, dry-cough, atopy, pollen, recent-cold]
    sometimes: [work-of-breathing, fast-breathing, high-pulse, runny-nose, progressive, low-oxygen, sputum]
    rarely: [chest-pain, fever, quiet-lung]
  copd-exacerbation:
    label: Exacerbation of COPD
    codes: {icd-10: J44.1}
    specialties: respiratory medicine
    dangerous: true
    frequency: occasional
    usual-ages: [55, 90]
    age-limits: [35, 120]
    always: [breathless]
    usually: [copd, cough, sputum, wheeze, smoker, progressive, duration/days]
    often: [low-oxygen, chest-tightness, fast-breathing, on-exertion, recent-cold, work-of-breathing]
    sometimes: [fever, fatigue, high-pulse, crackles, quiet-lung, duration/weeks]
    rarely: [leg-swelling, confusion, drowsy]
  copd:
    label: COPD
    codes: {icd-10: J44.9}
    specialties: respiratory medicine
    frequency: occasional
    usual-ages: [50, 85]
    age-limits: [30, 120]
    always: [smoker, breathless]
    usually: [cough, on-exertion, sputum, progressive, duration/months]
    often: [wheeze]
    sometimes: [fatigue, quiet-lung, chest-tightness, weight-loss, episodic, low-oxygen]
  pulmonary-embolism:
    label: Pulmonary embolism
    codes: {icd-10: I26.9}
    specialties: respiratory medicine
    dangerous: true
    frequency: occasional
    usual-ages: [20, 90]
    age-limits: [12, 120]
    always: [breathless]
    usually: [high-pulse, sudden, chest-pain, duration/hours, duration/days]
    often: [pleuritic, immobility, low-oxygen, fast-breathing, calf-swelling, calf-pain]
    sometimes: [haemoptysis, oestrogen, cancer, cough, syncope, lightheaded, palpitations, on-exertion, postpartum,
      pregnant, obesity]
    rarely: [fever, low-bp, sweating, raised-jvp]
  pneumothorax:
    label: Pneumothorax
    codes: {icd-10: J93.9}
    specialties: respiratory medicine
    dangerous: true
    frequency: uncommon
    usual-ages: [15, 45]
    female: 0.25
    always: [chest-pain]
    usually: [sudden, breathless, pleuritic, quiet-lung, one-sided, duration/hours]
    often: [tall-thin, smoker, high-pulse, fast-breathing]
    sometimes: [low-oxygen, cough, injury, copd, to-shoulder, duration/days]
    rarely: [low-bp]
  pleural-effusion:
    label: Pleural effusion
    codes: {icd-10: J90}
    specialties: respiratory medicine
    frequency: rare
    usual-ages: [45, 90]
    always: [breathless]
    usually: [dull-lung, quiet-lung, progressive, duration/weeks]
    often: [pleuritic, cough, dry-cough, on-exertion]
    sometimes: [cancer, weight-loss, fever, duration/days, duration/months]
  pleurisy:
    label: Viral pleurisy
    codes: {icd-10: R09.1}
    specialties: respiratory medicine
    frequency: uncommon
    usual-ages: [15, 60]
    always: [pleuritic]
    usually: [duration/days]
    often: [recent-cold, cough, one-sided]
    sometimes: [fever, breathless, malaise, dry-cough, duration/hours]
  lung-cancer:
    label: Lung cancer
    codes: {icd-10: C34.9}
    specialties: respiratory medicine
    dangerous: true
    frequency: uncommon
    usual-ages: [55, 88]
    age-limits: [25, 120]
    usually: [cough, smoker, weight-loss, duration/weeks, duration/months]
    often: [haemoptysis, breathless, fatigue, poor-appetite, progressive, chest-pain]
    sometimes: [clubbing, hoarse, sputum, night-sweats, copd, dull-lung, bone-pain, on-exertion]
    rarely: [swollen-glands, neck-lump, ptosis]
  tuberculosis:
    label: Tuberculosis
    codes: {icd-10: A15.9}
    specialties: respiratory medicine
    dangerous: true
    frequency: rare
    usual-ages: [15, 75]
    always: [cough]
    usually: [night-sweats, weight-loss, fever, sputum, duration/weeks, duration/months]
    often: [haemoptysis, tb-exposure, tropics, fatigue, poor-appetite]
    sometimes: [swollen-glands, breathless, immunosuppressed, crackles, chest-pain]
  pertussis:
    label: Whooping cough
    codes: {icd-10: A37.9}
    specialties: respiratory medicine
    frequency: uncommon
    usual-ages: [0, 60]
    always: [cough, cough-fits]
    usually: [duration/weeks]
    often: [vomiting, recent-cold, unvaccinated, at-night, contacts, runny-nose, dry-cough]
    sometimes: [low-oxygen, fever, breathless, snoring, duration/days]
  post-viral-cough:
    label: Cough after a viral infection
    codes: {icd-10: R05}
    specialties: respiratory medicine
    frequency: occasional
    usual-ages: [5, 80]
    always: [cough]
    usually: [recent-cold, dry-cough, duration/weeks]
    sometimes: [at-night, cough-fits]
  ace-inhibitor-cough:
    label: Cough from an ACE inhibitor
    codes: {icd-10: R05}
    specialties: respiratory medicine
    frequency: rare
    usual-ages: [45, 85]
    age-limits: [18, 120]
    always: [cough, dry-cough, ace-inhibitor]
    usually: [hypertension, new-drug, duration/weeks, duration/months]
  pulmonary-fibrosis:
    label: Pulmonary fibrosis
    codes: {icd-10: J84.1}
    specialties: respiratory medicine
    frequency: rare
    usual-ages: [58, 88]
    age-limits: [25, 120]
    female: 0.25
    always: [breathless]
    usually: [on-exertion, progressive, dry-cough, crackles, duration/months]
    often: [clubbing, smoker, fatigue, low-oxygen]
    sometimes: [weight-loss]
  bronchiectasis:
    label: Bronchiectasis
    codes: {icd-10: J47}
    specialties: respiratory medicine
    frequency: rare
    usual-ages: [40, 85]
    always: [sputum]
    usually: [duration/months]
    often: [episodic, breathless, crackles, haemoptysis, antibiotics]
    sometimes: [clubbing, fatigue, wheeze]
