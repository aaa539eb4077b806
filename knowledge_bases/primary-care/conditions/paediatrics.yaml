# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  croup:
    label: Croup
    codes: {icd-10: J05.0}
    specialties: paediatrics
    frequency: common
    usual-ages: [0.5, 5]
    age-limits: [0, 12]
    always: [barking-cough]
    usually: [stridor, hoarse, at-night, duration/hours, duration/days]
    often: [fever, runny-nose, recent-cold]
    sometimes: [work-of-breathing, breathless, irritable, sudden, contacts]
    rarely: [poor-appetite]
  bronchiolitis:
    label: Bronchiolitis
    codes: {icd-10: J21.9}
    specialties: paediatrics
    frequency: common
    usual-ages: [0, 1.5]
    age-limits: [0, 3]
    always: [cough]
    usually: [wheeze, runny-nose, poor-appetite, fast-breathing, work-of-breathing, duration/days]
    often: [fever, crackles, breathless, recent-cold, contacts, blocked-nose]
    sometimes: [low-oxygen, dehydration, irritable]
  inhaled-object:
    label: An inhaled or swallowed object
    codes: {icd-10: T17.9}
    specialties: paediatrics
    dangerous: true
    frequency: rare
    usual-ages: [0.5, 4]
    usually: [choking, sudden, cough, duration/hours]
    often: [wheeze, quiet-lung, stridor, breathless, one-sided]
    sometimes: [drooling, dysphagia, work-of-breathing, duration/days]
  chickenpox:
    label: Chickenpox
    codes: {icd-10: B01.9}
    specialties: paediatrics
    frequency: occasional
    usual-ages: [1, 10]
    always: [rash]
    usually: [blisters, itch, crops, fever, duration/days]
    often: [contacts, malaise]
    sometimes: [poor-appetite, irritable, mouth-sores, unvaccinated, face-down, headache]
  hand-foot-and-mouth:
    label: Hand, foot and mouth disease
    codes: {icd-10: B08.4}
    specialties: paediatrics
    frequency: occasional
    usual-ages: [0.5, 6]
    usually: [mouth-sores, hands-and-feet, fever, blisters, duration/days]
    often: [poor-appetite, contacts, irritable, sore-throat, drooling]
    sometimes: [on-buttocks, nappy-rash]
  measles:
    label: Measles
    codes: {icd-10: B05.9}
    specialties: paediatrics
    dangerous: true
    frequency: rare
    usual-ages: [1, 25]
    always: [fever, rash]
    usually: [cough, red-eye, runny-nose, face-down, unvaccinated, high-fever, duration/days]
    often: [white-mouth, malaise, irritable]
    sometimes: [photophobia, contacts, tropics]
  scarlet-fever:
    label: Scarlet fever
    codes: {icd-10: A38}
    specialties: paediatrics
    frequency: uncommon
    usual-ages: [3, 12]
    always: [rash, fever]
    usually: [sore-throat, sandpaper, red-tongue, duration/days]
    often: [tonsil-exudate, swollen-glands, red-cheeks, high-fever]
    sometimes: [headache, vomiting, contacts, abdominal-pain]
  fifth-disease:
    label: Slapped cheek (fifth disease)
    codes: {icd-10: B08.3}
    specialties: paediatrics
    frequency: uncommon
    usual-ages: [3, 12]
    always: [red-cheeks]
    usually: [rash, duration/days]
    often: [fever, recent-cold, runny-nose, contacts]
    sometimes: [joint-pain, headache]
  roseola:
    label: Roseola or another viral rash
    codes: {icd-10: B08.2}
    specialties: paediatrics
    frequency: occasional
    usual-ages: [0.5, 3]
    always: [rash, fever]
    usually: [after-fever, high-fever, duration/days]
    often: [irritable]
    sometimes: [runny-nose, swollen-glands, diarrhoea, cough, poor-appetite]
  mumps:
    label: Mumps
    codes: {icd-10: B26.9}
    specialties: paediatrics
    frequency: rare
    usual-ages: [4, 25]
    always: [salivary-swelling]
    usually: [fever, face-swelling, duration/days]
    often: [unvaccinated, headache, malaise, jaw-claudication, earache]
    sometimes: [testicle-pain, contacts, body-aches]
  kawasaki:
    label: Kawasaki disease
    codes: {icd-10: M30.3}
    specialties: paediatrics
    dangerous: true
    frequency: rare
    usual-ages: [0.5, 5]
    age-limits: [0, 14]
    always: [fever, high-fever]
    usually: [red-eye, red-tongue, rash, irritable, duration/days]
    often: [swollen-glands, hands-and-feet, skin-peeling]
    sometimes: [leg-swelling, neck-lump, antibiotics]
  iga-vasculitis:
    label: IgA vasculitis (Henoch–Schönlein purpura)
    codes: {icd-10: D69.0}
    specialties: paediatrics
    dangerous: true
    frequency: rare
    usual-ages: [3, 11]
    always: [non-blanching]
    usually: [on-buttocks, joint-pain, duration/days]
    often: [abdominal-pain, recent-cold, ankle-pain, knee-pain]
    sometimes: [haematuria, colicky, limp, proteinuria, bruising]
  febrile-seizure:
    label: Febrile seizure
    codes: {icd-10: R56.0}
    specialties: paediatrics
    dangerous: true
    frequency: uncommon
    usual-ages: [0.5, 5]
    age-limits: [0, 7]
    always: [seizure, fever]
    usually: [high-fever, resolved, duration/hours]
    often: [runny-nose, drowsy, recent-cold]
    sometimes: [cough, earache, syncope, low-oxygen, duration/days]
  infant-colic:
    label: Infant colic
    codes: {icd-10: R10.4}
    specialties: paediatrics
    frequency: occasional
    usual-ages: [0, 0.4]
    age-limits: [0, 1]
    always: [irritable]
    usually: [duration/weeks]
    often: [draws-up-legs, fatigable, episodic, colicky]
    sometimes: [bloating, duration/days]
  infant-reflux:
    label: Reflux in an infant
    codes: {icd-10: P78.8}
    specialties: paediatrics
    frequency: occasional
    usual-ages: [0, 0.9]
    age-limits: [0, 2]
    always: [posseting]
    usually: [after-meals, duration/weeks]
    often: [irritable, vomiting, lying-down]
    sometimes: [heartburn, duration/months]
  pyloric-stenosis:
    label: Pyloric stenosis
    codes: {icd-10: Q40.0}
    specialties: paediatrics
    dangerous: true
    frequency: rare
    usual-ages: [0, 0.25]
    age-limits: [0, 1]
    female: 0.25
    always: [projectile]
    usually: [after-meals, big-appetite, duration/days]
    often: [weight-loss, dehydration, progressive]
    sometimes: [abdominal-mass, constipation, duration/weeks]
  intussusception:
    label: Intussusception
    codes: {icd-10: K56.1}
    specialties: paediatrics
    dangerous: true
    frequency: rare
    usual-ages: [0.25, 2.5]
    age-limits: [0, 12]
    female: 0.25
    usually: [draws-up-legs, irritable, vomiting, episodic, duration/hours]
    often: [rectal-bleeding, pallor, abdominal-mass, colicky, abdominal-pain, drowsy, sudden, fatigue]
    sometimes: [bilious, recent-cold, poor-appetite, duration/days]
  nappy-rash:
    label: Nappy rash
    codes: {icd-10: L22}
    specialties: paediatrics
    frequency: occasional
    usual-ages: [0, 2]
    age-limits: [0, 4]
    always: [nappy-rash]
    usually: [duration/days]
    sometimes: [irritable, diarrhoea, antibiotics, duration/weeks]
  newborn-jaundice:
    label: Jaundice of the newborn
    codes: {icd-10: P59.9}
    specialties: paediatrics
    frequency: uncommon
    usual-ages: [0, 0.1]
    age-limits: [0, 0.5]
    always: [jaundice]
    usually: [duration/days]
    often: [postpartum]
    sometimes: [poor-appetite, drowsy, duration/weeks]
  transient-synovitis:
    label: Transient synovitis of the hip
    codes: {icd-10: M67.3}
    specialties: paediatrics
    frequency: uncommon
    usual-ages: [3, 9]
    age-limits: [1, 14]
    female: 0.25
    always: [limp]
    usually: [hip-pain, recent-cold, duration/days]
    sometimes: [cannot-bear-weight, knee-pain, fever, duration/hours]
  slipped-epiphysis:
    label: Slipped upper femoral epiphysis
    codes: {icd-10: M93.0}
    specialties: paediatrics
    dangerous: true
    frequency: rare
    usual-ages: [10, 15]
    age-limits: [7, 19]
    female: 0.25
    always: [limp]
    usually: [hip-pain, obesity, duration/weeks]
    often: [knee-pain, short-leg]
    sometimes: [cannot-bear-weight, duration/days, duration/months]
