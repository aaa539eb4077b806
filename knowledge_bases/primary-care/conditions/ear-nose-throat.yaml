# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  common-cold:
    label: Common cold
    codes: {icd-10: J00}
    specialties: otolaryngology
    frequency: very common
    usual-ages: [0, 90]
    always: [runny-nose]
    usually: [blocked-nose, sneezing, sore-throat, cough, duration/days]
    often: [malaise, fatigue, contacts, dry-cough, headache]
    sometimes: [fever, sputum, hoarse, body-aches, swollen-glands, irritable, thick-catarrh, ear-blocked, poor-appetite,
      duration/hours, duration/weeks]
    rarely: [earache, smell-loss, painful-swallowing, itchy-eyes, chills]
  viral-pharyngitis:
    label: Viral sore throat
    codes: {icd-10: J02.9}
    specialties: otolaryngology
    frequency: very common
    usual-ages: [2, 70]
    always: [sore-throat]
    usually: [painful-swallowing, duration/days]
    often: [cough, runny-nose, fever, malaise, headache, swollen-glands, contacts]
    sometimes: [hoarse, blocked-nose, body-aches, fatigue, dry-cough, poor-appetite, sneezing, duration/hours]
    rarely: [tonsil-exudate, red-eye, earache, mouth-sores]
  strep-throat:
    label: Streptococcal sore throat or tonsillitis
    codes: {icd-10: J03.9}
    specialties: otolaryngology
    frequency: common
    usual-ages: [3, 35]
    always: [sore-throat]
    usually: [fever, painful-swallowing, tonsil-exudate, swollen-glands, duration/days]
    often: [headache, malaise, high-fever, poor-appetite, contacts, sudden, chills]
    sometimes: [abdominal-pain, nausea, body-aches, fatigue, earache, vomiting, dysphagia, duration/hours]
    rarely: [cough, muffled-voice, red-tongue]
  peritonsillar-abscess:
    label: Peritonsillar abscess (quinsy)
    codes: {icd-10: J36}
    specialties: otolaryngology
    dangerous: true
    frequency: uncommon
    usual-ages: [12, 45]
    always: [sore-throat, painful-swallowing]
    usually: [fever, trismus, muffled-voice, one-sided, swollen-glands, severe, duration/days]
    often: [drooling, earache, tonsil-exudate, dysphagia, progressive, high-fever, malaise]
    sometimes: [high-pulse, chills, smoker, face-swelling, antibiotics]
  epiglottitis:
    label: Epiglottitis
    codes: {icd-10: J05.1}
    specialties: otolaryngology
    dangerous: true
    frequency: rare
    usual-ages: [2, 65]
    always: [sore-throat, fever]
    usually: [drooling, painful-swallowing, muffled-voice, stridor, high-fever, very-ill, duration/hours]
    often: [dysphagia, breathless, work-of-breathing, sudden, high-pulse, unvaccinated, sits-forward, severe, irritable,
      progressive]
    sometimes: [hoarse, low-oxygen, fast-breathing, duration/days]
    rarely: [cough]
  laryngitis:
    label: Acute laryngitis
    codes: {icd-10: J04.0}
    specialties: otolaryngology
    frequency: occasional
    usual-ages: [12, 75]
    always: [hoarse]
    usually: [duration/days]
    often: [sore-throat, cough, dry-cough, recent-cold, runny-nose]
    sometimes: [fever, malaise, smoker, painful-swallowing, blocked-nose, duration/weeks]
  laryngeal-cancer:
    label: Cancer of the larynx or throat
    codes: {icd-10: C32.9}
    specialties: otolaryngology
    dangerous: true
    frequency: rare
    usual-ages: [50, 85]
    female: 0.25
    usually: [hoarse, smoker, progressive, duration/months]
    often: [neck-lump, weight-loss, dysphagia, sore-throat, heavy-drinking]
    sometimes: [earache, cough, swollen-glands, haemoptysis, painful-swallowing, stridor, duration/weeks]
  sinusitis:
    label: Acute sinusitis
    codes: {icd-10: J01.9}
    specialties: otolaryngology
    frequency: common
    usual-ages: [10, 75]
    always: [blocked-nose]
    usually: [face-pain, thick-catarrh, recent-cold, headache, duration/days, duration/weeks]
    often: [bending-forward, runny-nose, smell-loss, fever, cough, toothache, malaise, progressive]
    sometimes: [one-sided, fatigue, ear-blocked, sore-throat]
    rarely: [earache]
  chronic-sinusitis:
    label: Chronic rhinosinusitis
    codes: {icd-10: J32.9}
    specialties: otolaryngology
    frequency: uncommon
    usual-ages: [18, 70]
    always: [blocked-nose]
    usually: [smell-loss, thick-catarrh, duration/months]
    often: [face-pain, runny-nose, headache]
    sometimes: [cough, asthma, fatigue, snoring, pollen, duration/weeks]
  allergic-rhinitis:
    label: Allergic rhinitis (hay fever)
    codes: {icd-10: J30.9}
    specialties: otolaryngology
    frequency: common
    usual-ages: [5, 55]
    always: [sneezing]
    usually: [runny-nose, blocked-nose, itchy-eyes, pollen, itch, duration/weeks, duration/months]
    often: [atopy, episodic]
    sometimes: [red-eye, asthma, cough, fatigue, duration/days]
    rarely: [wheeze, sore-throat, headache, smell-loss]
  otitis-media:
    label: Acute otitis media
    codes: {icd-10: H66.9}
    specialties: otolaryngology
    frequency: common
    usual-ages: [0.5, 10]
    always: [earache]
    usually: [fever, red-eardrum, irritable, recent-cold, duration/days]
    often: [runny-nose, poor-appetite, hearing-loss, cough, one-sided, at-night, insomnia]
    sometimes: [ear-discharge, high-fever, vomiting, ear-blocked, blocked-nose, contacts, headache, duration/hours]
    rarely: [sore-throat, lightheaded]
  otitis-externa:
    label: Otitis externa
    codes: {icd-10: H60.9}
    specialties: otolaryngology
    frequency: common
    usual-ages: [5, 75]
    always: [earache]
    usually: [ear-canal, duration/days]
    often: [ear-discharge, itch, swimming, ear-blocked, hearing-loss, one-sided]
    sometimes: [atopy, duration/weeks]
    rarely: [fever, swollen-glands, tinnitus, diabetes]
  mastoiditis:
    label: Mastoiditis
    codes: {icd-10: H70.0}
    specialties: otolaryngology
    dangerous: true
    frequency: rare
    usual-ages: [0.5, 14]
    always: [earache, behind-ear]
    usually: [fever, red-eardrum, irritable, duration/days]
    often: [ear-discharge, high-fever, hearing-loss, headache, antibiotics, recent-cold, progressive, poor-appetite]
    sometimes: [duration/weeks]
  earwax:
    label: Impacted earwax
    codes: {icd-10: H61.2}
    specialties: otolaryngology
    frequency: occasional
    usual-ages: [15, 95]
    usually: [hearing-loss, ear-blocked, duration/days, duration/weeks]
    often: [one-sided]
    sometimes: [tinnitus, earache, swimming, itch, duration/months]
    rarely: [lightheaded]
  eustachian-dysfunction:
    label: Glue ear or Eustachian tube dysfunction
    codes: {icd-10: H65.9}
    specialties: otolaryngology
    frequency: occasional
    usual-ages: [2, 60]
    usually: [hearing-loss, ear-blocked, recent-cold, duration/weeks]
    sometimes: [earache, blocked-nose, tinnitus, pollen, immobility, snoring, duration/days, duration/months]
  sudden-deafness:
    label: Sudden sensorineural hearing loss
    codes: {icd-10: H91.2}
    specialties: otolaryngology
    dangerous: true
    frequency: rare
    usual-ages: [30, 75]
    always: [hearing-loss]
    usually: [sudden, tinnitus, one-sided, duration/hours, duration/days]
    often: [ear-blocked]
    sometimes: [vertigo, lightheaded, recent-cold]
  age-hearing-loss:
    label: Age-related or noise-induced hearing loss
    codes: {icd-10: H91.1}
    specialties: otolaryngology
    frequency: occasional
    usual-ages: [55, 95]
    always: [hearing-loss]
    usually: [duration/months]
    often: [tinnitus, progressive]
  acoustic-neuroma:
    label: Vestibular schwannoma
    codes: {icd-10: D33.3}
    specialties: otolaryngology
    frequency: very rare
    usual-ages: [35, 70]
    always: [hearing-loss]
    usually: [tinnitus, one-sided, progressive, duration/months]
    often: [unsteady]
    sometimes: [numbness, vertigo, ear-blocked, headache, lightheaded, duration/weeks]
  bppv:
    label: Benign paroxysmal positional vertigo
    codes: {icd-10: H81.1}
    specialties: otolaryngology
    frequency: occasional
    usual-ages: [40, 90]
    female: 0.75
    always: [vertigo, positional]
    usually: [lightheaded, episodic, duration/days, duration/weeks]
    often: [nausea, nystagmus, sudden, lying-down, on-movement, resolved]
    sometimes: [unsteady, vomiting, on-standing, duration/hours]
    rarely: [head-injury]
  vestibular-neuritis:
    label: Vestibular neuritis or labyrinthitis
    codes: {icd-10: H81.2}
    specialties: otolaryngology
    frequency: occasional
    usual-ages: [20, 70]
    always: [vertigo]
    usually: [nausea, lightheaded, unsteady, nystagmus, duration/days]
    often: [vomiting, recent-cold, sudden, on-movement]
    sometimes: [hearing-loss, tinnitus, positional, ear-blocked, duration/hours]
    rarely: [headache, earache, fever, blurred-vision]
  menieres:
    label: Ménière's disease
    codes: {icd-10: H81.0}
    specialties: otolaryngology
    frequency: uncommon
    usual-ages: [30, 65]
    always: [vertigo, episodic]
    usually: [tinnitus, hearing-loss, ear-blocked, nausea, lightheaded, duration/months]
    often: [vomiting, one-sided]
    sometimes: [unsteady, sudden, nystagmus, duration/hours, duration/weeks]
  epistaxis:
    label: Nosebleed
    codes: {icd-10: R04.0}
    specialties: otolaryngology
    frequency: occasional
    usual-ages: [3, 90]
    always: [nosebleed]
    usually: [duration/hours]
    often: [episodic, one-sided]
    sometimes: [anticoagulant, hypertension, recent-cold, injury, duration/days]
    rarely: [lightheaded]
  dental-abscess:
    label: Toothache or dental abscess
    codes: {icd-10: K04.7}
    specialties: otolaryngology
    frequency: occasional
    usual-ages: [8, 75]
    always: [toothache]
    usually: [duration/days]
    often: [face-swelling, face-pain, severe, at-night, one-sided]
    sometimes: [fever, swollen-glands, earache, jaw-claudication, pus-lump, trismus, headache, duration/weeks]
  tmj-disorder:
    label: Temporomandibular joint disorder
    codes: {icd-10: M26.6}
    specialties: otolaryngology
    frequency: uncommon
    usual-ages: [16, 55]
    female: 0.75
    always: [jaw-click]
    usually: [jaw-claudication, duration/weeks, duration/months]
    often: [earache, headache, face-pain, stress]
    sometimes: [trismus, one-sided]
  aphthous-ulcers:
    label: Mouth ulcers (aphthous)
    codes: {icd-10: K12.0}
    specialties: otolaryngology
    frequency: uncommon
    usual-ages: [8, 50]
    always: [mouth-sores]
    usually: [duration/days]
    often: [episodic, stress]
    sometimes: [duration/weeks]
  oral-thrush:
    label: Oral thrush
    codes: {icd-10: B37.0}
    specialties: otolaryngology
    frequency: uncommon
    usual-ages: [0, 95]
    always: [white-mouth]
    usually: [duration/days, duration/weeks]
    sometimes: [antibiotics, asthma, mouth-sores, poor-appetite, smell-loss, sore-throat, diabetes, immunosuppressed,
      copd, nappy-rash, steroids]
  sialadenitis:
    label: Salivary gland stone or infection
    codes: {icd-10: K11.2}
    specialties: otolaryngology
    frequency: rare
    usual-ages: [30, 85]
    always: [salivary-swelling]
    usually: [after-meals, one-sided, duration/days]
    often: [face-swelling, episodic, neck-lump]
    sometimes: [fever, dehydration, face-pain, duration/weeks]
  sleep-apnoea:
    label: Obstructive sleep apnoea
    codes: {icd-10: G47.3}
    specialties: otolaryngology
    frequency: occasional
    usual-ages: [35, 70]
    female: 0.25
    always: [snoring]
    usually: [sleepy, fatigue, obesity, duration/months]
    often: [hypertension, concentration, headache, morning-headache]
    sometimes: [nocturia, insomnia, low-mood, at-night, irritable]
