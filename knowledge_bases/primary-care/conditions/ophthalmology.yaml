# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  infective-conjunctivitis:
    label: Infective conjunctivitis
    codes: {icd-10: H10.9}
    specialties: ophthalmology
    frequency: common
    usual-ages: [0, 80]
    always: [red-eye]
    usually: [sticky-eye, duration/days]
    often: [gritty-eye, itchy-eyes, contacts]
    sometimes: [recent-cold, runny-nose, one-sided, lid-swelling, itch, sore-throat, burning]
  allergic-conjunctivitis:
    label: Allergic conjunctivitis
    codes: {icd-10: H10.1}
    specialties: ophthalmology
    frequency: occasional
    usual-ages: [5, 50]
    always: [itchy-eyes, red-eye]
    usually: [pollen, itch, duration/days, duration/weeks]
    often: [sneezing, atopy, lid-swelling, runny-nose]
    sometimes: [episodic, gritty-eye, duration/hours]
  dry-eye:
    label: Dry eye or blepharitis
    codes: {icd-10: H04.1}
    specialties: ophthalmology
    frequency: occasional
    usual-ages: [40, 88]
    female: 0.75
    always: [gritty-eye]
    usually: [duration/months]
    often: [burning, red-eye, itchy-eyes, fatigable]
    sometimes: [blurred-vision, sticky-eye, contact-lenses, lid-swelling, duration/weeks]
  stye:
    label: Stye or chalazion
    codes: {icd-10: H00.0}
    specialties: ophthalmology
    frequency: occasional
    usual-ages: [5, 65]
    always: [lid-lump]
    usually: [duration/days]
    often: [lid-swelling, pus-lump, eye-pain, one-sided]
    sometimes: [itchy-eyes, duration/weeks]
  corneal-abrasion:
    label: Corneal abrasion or foreign body
    codes: {icd-10: S05.0}
    specialties: ophthalmology
    frequency: occasional
    usual-ages: [5, 65]
    always: [eye-pain]
    usually: [eye-injury, gritty-eye, red-eye, itchy-eyes, duration/hours]
    often: [photophobia, one-sided, sudden]
    sometimes: [blurred-vision, contact-lenses, injury, duration/days]
  keratitis:
    label: Keratitis or corneal ulcer
    codes: {icd-10: H16.9}
    specialties: ophthalmology
    dangerous: true
    frequency: rare
    usual-ages: [16, 65]
    always: [eye-pain, red-eye]
    usually: [contact-lenses, photophobia, blurred-vision, duration/days]
    often: [itchy-eyes, gritty-eye, sticky-eye, one-sided]
    sometimes: [duration/hours]
  uveitis:
    label: Anterior uveitis
    codes: {icd-10: H20.0}
    specialties: ophthalmology
    dangerous: true
    frequency: rare
    usual-ages: [20, 60]
    always: [red-eye, eye-pain]
    usually: [photophobia, blurred-vision, one-sided, duration/days]
    sometimes: [itchy-eyes, back-pain, pinpoint-pupils, episodic, floaters, headache, morning-stiffness]
  angle-closure-glaucoma:
    label: Acute angle-closure glaucoma
    codes: {icd-10: H40.2}
    specialties: ophthalmology
    dangerous: true
    frequency: rare
    usual-ages: [55, 88]
    age-limits: [30, 120]
    female: 0.75
    always: [eye-pain]
    usually: [red-eye, blurred-vision, haloes, fixed-pupil, severe, sudden, headache, nausea, duration/hours]
    often: [vomiting, one-sided, vision-loss, behind-eye]
  subconjunctival-haemorrhage:
    label: Subconjunctival haemorrhage
    codes: {icd-10: H11.3}
    specialties: ophthalmology
    frequency: uncommon
    usual-ages: [30, 90]
    always: [red-eye]
    usually: [duration/hours, duration/days]
    often: [sudden, one-sided]
    sometimes: [anticoagulant, hypertension, cough, strain, sneezing]
  orbital-cellulitis:
    label: Orbital or preseptal cellulitis
    codes: {icd-10: H05.0}
    specialties: ophthalmology
    dangerous: true
    frequency: rare
    usual-ages: [1, 30]
    always: [lid-swelling]
    usually: [fever, eye-pain, red-eye, duration/days]
    often: [eye-movement-pain, bulging-eye, recent-cold, one-sided, red-hot-skin]
    sometimes: [double-vision, blurred-vision, headache, face-pain, thick-catarrh, high-fever, face-swelling,
      duration/hours]
  retinal-detachment:
    label: Retinal tear or detachment
    codes: {icd-10: H33.0}
    specialties: ophthalmology
    dangerous: true
    frequency: uncommon
    usual-ages: [45, 80]
    always: [floaters]
    usually: [curtain, one-sided, duration/hours, duration/days]
    often: [vision-loss, sudden, short-sighted, blurred-vision]
    sometimes: [aura]
  retinal-vessel-occlusion:
    label: Retinal artery or vein occlusion
    codes: {icd-10: H34.9}
    specialties: ophthalmology
    dangerous: true
    frequency: rare
    usual-ages: [58, 90]
    age-limits: [25, 120]
    always: [vision-loss, sudden]
    usually: [one-sided, hypertension, duration/hours]
    often: [blurred-vision]
    sometimes: [known-af, diabetes, smoker, high-cholesterol, curtain, duration/days]
  optic-neuritis:
    label: Optic neuritis
    codes: {icd-10: H46}
    specialties: ophthalmology
    dangerous: true
    frequency: rare
    usual-ages: [18, 45]
    female: 0.75
    usually: [eye-movement-pain, blurred-vision, vision-loss, eye-pain, one-sided, duration/days]
    sometimes: [progressive, numbness, behind-eye, duration/weeks]
  cataract:
    label: Cataract
    codes: {icd-10: H26.9}
    specialties: ophthalmology
    frequency: occasional
    usual-ages: [62, 95]
    always: [blurred-vision]
    usually: [haloes, progressive, duration/months]
    sometimes: [at-night, diabetes, vision-loss]
  macular-degeneration:
    label: Macular degeneration
    codes: {icd-10: H35.3}
    specialties: ophthalmology
    dangerous: true
    frequency: rare
    usual-ages: [66, 95]
    age-limits: [45, 120]
    usually: [blurred-vision, duration/weeks, duration/months]
    often: [aura, vision-loss, progressive, one-sided]
    sometimes: [smoker, floaters, duration/days]
