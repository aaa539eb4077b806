# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  migraine:
    label: Migraine
    codes: {icd-10: G43.9}
    specialties: neurology
    frequency: common
    usual-ages: [12, 55]
    female: 0.75
    always: [headache]
    usually: [throbbing, nausea, photophobia, half-head, episodic, duration/hours, duration/days]
    often: [phonophobia, aura, vomiting, known-migraine, on-movement, severe]
    sometimes: [blurred-vision, stress, behind-eye, numbness, oestrogen, lightheaded, fatigue, duration/months]
    rarely: [vertigo, neck-pain, floaters]
  tension-headache:
    label: Tension-type headache
    codes: {icd-10: G44.2}
    specialties: neurology
    frequency: common
    usual-ages: [14, 70]
    always: [headache]
    usually: [band-headache, stress, duration/days, duration/weeks, duration/months]
    often: [episodic, fatigable, neck-pain]
    sometimes: [insomnia, fatigue, overuse, caffeine, worry, duration/hours]
    rarely: [photophobia, nausea, scalp-tenderness]
  cluster-headache:
    label: Cluster headache
    codes: {icd-10: G44.0}
    specialties: neurology
    frequency: uncommon
    usual-ages: [20, 55]
    female: 0.25
    always: [headache, severe, episodic]
    usually: [behind-eye, eye-and-nose, half-head, at-night, duration/days, duration/weeks]
    often: [restless-pain, red-eye, itchy-eyes, eye-pain, runny-nose, blocked-nose, smoker, one-sided]
    sometimes: [ptosis, agitation]
  medication-overuse-headache:
    label: Medication-overuse headache
    codes: {icd-10: G44.4}
    specialties: neurology
    frequency: uncommon
    usual-ages: [25, 60]
    female: 0.75
    always: [headache, daily-painkillers]
    usually: [duration/months]
    often: [known-migraine, morning-headache, band-headache]
    sometimes: [nausea]
  subarachnoid-haemorrhage:
    label: Subarachnoid haemorrhage
    codes: {icd-10: I60.9}
    specialties: neurology
    dangerous: true
    frequency: uncommon
    usual-ages: [35, 72]
    always: [headache, thunderclap, sudden]
    usually: [severe, vomiting, stiff-neck, duration/hours]
    often: [nausea, photophobia]
    sometimes: [syncope, confusion, drowsy, hypertension, smoker, neck-pain, on-exertion, very-high-bp, strain,
      duration/days]
    rarely: [seizure, double-vision]
  meningitis:
    label: Meningitis or meningococcal disease
    codes: {icd-10: G03.9}
    specialties: neurology
    dangerous: true
    frequency: uncommon
    usual-ages: [0, 40]
    always: [fever]
    usually: [headache, stiff-neck, photophobia, high-fever, duration/hours, duration/days]
    often: [vomiting, drowsy, confusion, non-blanching, very-ill, high-pulse, nausea, severe, irritable]
    sometimes: [fontanelle, poor-appetite, chills, neck-pain, body-aches, malaise, low-bp]
    rarely: [seizure, unvaccinated]
  encephalitis:
    label: Encephalitis
    codes: {icd-10: G04.9}
    specialties: neurology
    dangerous: true
    frequency: very rare
    usual-ages: [5, 80]
    always: [confusion]
    usually: [fever, headache, duration/days]
    often: [seizure, drowsy, speech]
    sometimes: [hallucinations, stiff-neck, vomiting, agitation, memory, one-sided-weakness]
  stroke:
    label: Stroke
    codes: {icd-10: I63.9}
    specialties: neurology
    dangerous: true
    frequency: occasional
    usual-ages: [55, 100]
    always: [sudden]
    usually: [one-sided-weakness, speech, face-droop, duration/hours]
    often: [hypertension, numbness, one-sided]
    sometimes: [known-af, confusion, unsteady, vision-loss, very-high-bp, diabetes, smoker, headache, high-cholesterol,
      irregular-pulse, falls, duration/days]
    rarely: [drowsy, dysphagia, vomiting, anticoagulant]
  cerebellar-stroke:
    label: Stroke of the cerebellum or brainstem
    codes: {icd-10: I63.9}
    specialties: neurology
    dangerous: true
    frequency: rare
    usual-ages: [55, 92]
    usually: [sudden, vertigo, unsteady, duration/hours]
    often: [vomiting, nausea, speech, double-vision, nystagmus, hypertension, lightheaded, headache]
    sometimes: [dysphagia, numbness, known-af, diabetes, smoker, very-high-bp, neck-pain, duration/days]
  tia:
    label: Transient ischaemic attack
    codes: {icd-10: G45.9}
    specialties: neurology
    dangerous: true
    frequency: uncommon
    usual-ages: [55, 95]
    always: [resolved]
    usually: [sudden, duration/hours]
    often: [one-sided-weakness, speech, face-droop, hypertension, numbness]
    sometimes: [vision-loss, curtain, known-af, smoker, diabetes, high-cholesterol, episodic, one-sided, duration/days]
  bells-palsy:
    label: Bell's palsy
    codes: {icd-10: G51.0}
    specialties: neurology
    frequency: uncommon
    usual-ages: [15, 70]
    always: [face-droop]
    usually: [forehead-weak, duration/hours, duration/days]
    often: [one-sided, sudden, drooling, smell-loss, earache]
    sometimes: [recent-cold, itchy-eyes, gritty-eye, numbness]
    rarely: [speech, pregnant]
  seizure:
    label: Epileptic seizure
    codes: {icd-10: G40.9}
    specialties: neurology
    dangerous: true
    frequency: uncommon
    usual-ages: [5, 80]
    always: [seizure]
    usually: [confusion, syncope, duration/hours]
    often: [tongue-bite, incontinence, drowsy, sudden, known-epilepsy]
    sometimes: [headache, episodic, insomnia, falls, body-aches, low-oxygen, tremor]
  absence-epilepsy:
    label: Absence seizures
    codes: {icd-10: G40.3}
    specialties: neurology
    frequency: rare
    usual-ages: [4, 12]
    age-limits: [2, 25]
    always: [staring-spells]
    usually: [episodic, duration/months]
    often: [concentration, resolved]
    sometimes: [duration/weeks]
  concussion:
    label: Concussion
    codes: {icd-10: S06.0}
    specialties: neurology
    frequency: occasional
    usual-ages: [5, 60]
    always: [head-injury]
    usually: [headache, duration/hours, duration/days]
    often: [lightheaded, nausea, concentration, confusion]
    sometimes: [syncope, photophobia, vomiting, memory, fatigue, blurred-vision, falls, phonophobia, drowsy, unsteady]
  intracranial-bleed:
    label: Subdural or extradural haematoma
    codes: {icd-10: S06.5}
    specialties: neurology
    dangerous: true
    frequency: rare
    usual-ages: [15, 100]
    usually: [head-injury, headache, confusion, drowsy, progressive, duration/hours, duration/days, duration/weeks]
    often: [falls, anticoagulant, vomiting, unsteady, one-sided-weakness]
    sometimes: [heavy-drinking, syncope, fixed-pupil, memory, speech, known-af]
    rarely: [seizure]
  brain-tumour:
    label: Brain tumour
    codes: {icd-10: C71.9}
    specialties: neurology
    dangerous: true
    frequency: rare
    usual-ages: [5, 80]
    usually: [headache, progressive, morning-headache, duration/weeks, duration/months]
    often: [vomiting, nausea]
    sometimes: [seizure, one-sided-weakness, blurred-vision, confusion, unsteady, double-vision, speech, memory,
      at-night, lying-down, cancer]
  intracranial-hypertension:
    label: Idiopathic intracranial hypertension
    codes: {icd-10: G93.2}
    specialties: neurology
    dangerous: true
    frequency: rare
    usual-ages: [17, 42]
    female: 0.75
    always: [headache]
    usually: [obesity, morning-headache, blurred-vision, duration/weeks, duration/months]
    often: [tinnitus, lying-down, weight-gain, vision-loss]
    sometimes: [double-vision, nausea, oestrogen]
  giant-cell-arteritis:
    label: Giant cell arteritis
    codes: {icd-10: M31.6}
    specialties: neurology
    dangerous: true
    frequency: uncommon
    usual-ages: [62, 90]
    age-limits: [48, 120]
    female: 0.75
    always: [headache]
    usually: [scalp-tenderness, jaw-claudication, high-white-count, duration/days, duration/weeks]
    often: [half-head, fatigue, girdle, blurred-vision, malaise]
    sometimes: [vision-loss, weight-loss, fever, double-vision, morning-stiffness, throbbing, night-sweats,
      poor-appetite]
  trigeminal-neuralgia:
    label: Trigeminal neuralgia
    codes: {icd-10: G50.0}
    specialties: neurology
    frequency: rare
    usual-ages: [48, 88]
    female: 0.75
    always: [face-shocks]
    usually: [face-pain, episodic, severe, one-sided, duration/weeks, duration/months]
    sometimes: [jaw-claudication, toothache, sudden]
  multiple-sclerosis:
    label: Multiple sclerosis
    codes: {icd-10: G35}
    specialties: neurology
    frequency: rare
    usual-ages: [20, 48]
    female: 0.75
    usually: [numbness, duration/days, duration/weeks, duration/months]
    often: [fatigue, episodic, unsteady, blurred-vision]
    sometimes: [both-legs-weak, one-sided-weakness, double-vision, eye-movement-pain, frequency, incontinence,
      vision-loss, rigid, vertigo, weakness]
  guillain-barre:
    label: Guillain–Barré syndrome
    codes: {icd-10: G61.0}
    specialties: neurology
    dangerous: true
    frequency: rare
    usual-ages: [15, 75]
    always: [both-legs-weak]
    usually: [ascending, numbness, recent-cold, progressive, numb-feet, duration/days]
    often: [unsteady, weakness]
    sometimes: [back-pain, breathless, face-droop, diarrhoea, cannot-bear-weight, numb-lips, duration/weeks]
  myasthenia-gravis:
    label: Myasthenia gravis
    codes: {icd-10: G70.0}
    specialties: neurology
    frequency: rare
    usual-ages: [20, 80]
    always: [fatigable]
    usually: [ptosis, double-vision, duration/weeks, duration/months]
    often: [dysphagia, weakness, speech, fatigue]
    sometimes: [jaw-claudication, eases-with-rest, breathless]
  motor-neurone-disease:
    label: Motor neurone disease
    codes: {icd-10: G12.2}
    specialties: neurology
    frequency: very rare
    usual-ages: [50, 80]
    age-limits: [25, 120]
    always: [progressive]
    usually: [duration/months]
    often: [one-sided-weakness, speech, dysphagia, weight-loss, weakness, both-legs-weak, rigid, falls]
    sometimes: [colicky]
  parkinsons:
    label: Parkinson's disease
    codes: {icd-10: G20}
    specialties: neurology
    frequency: uncommon
    usual-ages: [58, 88]
    age-limits: [30, 120]
    usually: [rest-tremor, slowness, duration/months]
    often: [progressive, one-sided, unsteady]
    sometimes: [falls, constipation, smell-loss, rigid, low-mood]
  essential-tremor:
    label: Essential tremor
    codes: {icd-10: G25.0}
    specialties: neurology
    frequency: uncommon
    usual-ages: [35, 85]
    always: [action-tremor]
    usually: [duration/months]
    sometimes: [progressive, stress, caffeine]
  dementia:
    label: Dementia
    codes: {icd-10: F03}
    specialties: neurology
    frequency: occasional
    usual-ages: [70, 100]
    age-limits: [45, 120]
    always: [memory]
    usually: [progressive, duration/months]
    often: [confusion]
    sometimes: [speech, low-mood, agitation, concentration, weight-loss, paranoia, hallucinations, falls]
  delirium:
    label: Delirium, often from an infection
    codes: {icd-10: F05}
    specialties: neurology
    dangerous: true
    frequency: occasional
    usual-ages: [72, 105]
    age-limits: [40, 120]
    always: [confusion]
    usually: [duration/hours, duration/days]
    often: [drowsy, agitation, hallucinations, sudden, incontinence, cloudy-urine, poor-appetite]
    sometimes: [fever, falls, memory, frequency, new-drug, urine-nitrites, dehydration, at-night, concentration]
  peripheral-neuropathy:
    label: Peripheral neuropathy
    codes: {icd-10: G62.9}
    specialties: neurology
    frequency: uncommon
    usual-ages: [48, 88]
    always: [numb-feet]
    usually: [diabetes, burning, duration/months]
    often: [at-night, progressive]
    sometimes: [unsteady, heavy-drinking, leg-ulcer]
  carpal-tunnel:
    label: Carpal tunnel syndrome
    codes: {icd-10: G56.0}
    specialties: neurology
    frequency: occasional
    usual-ages: [30, 70]
    female: 0.75
    always: [numbness]
    usually: [numb-thumb, at-night, numb-lips, duration/weeks, duration/months]
    often: [wrist-pain, overuse]
    sometimes: [on-gripping, pregnant, diabetes, obesity]
  restless-legs:
    label: Restless legs syndrome
    codes: {icd-10: G25.8}
    specialties: neurology
    frequency: uncommon
    usual-ages: [30, 80]
    female: 0.75
    always: [restless-legs]
    usually: [at-night, insomnia, better-moving, duration/months]
    sometimes: [fatigue, fatigable, low-haemoglobin]
  cauda-equina:
    label: Cauda equina syndrome
    codes: {icd-10: G83.4}
    specialties: neurology
    dangerous: true
    frequency: rare
    usual-ages: [28, 70]
    always: [back-pain]
    usually: [saddle, down-leg, duration/hours, duration/days]
    often: [retention, incontinence, both-legs-weak, severe]
    sometimes: [strain, progressive]
  cord-compression:
    label: Spinal metastasis or cord compression
    codes: {icd-10: G95.2}
    specialties: neurology
    dangerous: true
    frequency: rare
    usual-ages: [52, 88]
    always: [back-pain]
    usually: [cancer, progressive, at-night, duration/weeks]
    often: [both-legs-weak, weight-loss, spine-tender, numbness, unsteady]
    sometimes: [retention, incontinence, lying-down, rigid, bone-pain, duration/days]
  spinal-infection:
    label: Spinal infection
    codes: {icd-10: G06.1}
    specialties: neurology
    dangerous: true
    frequency: very rare
    usual-ages: [30, 80]
    always: [back-pain]
    usually: [fever, spine-tender, progressive, duration/days, duration/weeks]
    often: [injects-drugs, diabetes, at-night, high-white-count, severe]
    sometimes: [both-legs-weak, chills, night-sweats, immunosuppressed]
