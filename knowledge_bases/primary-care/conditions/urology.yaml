# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  cystitis:
    label: Urinary tract infection (cystitis)
    codes: {icd-10: N30.0}
    specialties: urology
    frequency: very common
    usual-ages: [15, 95]
    female: 0.75
    always: [dysuria]
    usually: [frequency, burning, duration/days]
    often: [pelvic-pain, cloudy-urine, urine-nitrites]
    sometimes: [haematuria, nocturia, episodic, new-partner, incontinence, malaise, duration/hours]
    rarely: [fever, back-pain, nausea, confusion, pregnant]
  pyelonephritis:
    label: Kidney infection (pyelonephritis)
    codes: {icd-10: N10}
    specialties: urology
    dangerous: true
    frequency: occasional
    usual-ages: [0, 90]
    female: 0.75
    always: [fever]
    usually: [flank-pain, dysuria, frequency, chills, urine-nitrites, duration/days]
    often: [nausea, vomiting, high-fever, back-pain, cloudy-urine, malaise, high-pulse, burning]
    sometimes: [haematuria, abdominal-pain, pelvic-pain, poor-appetite, body-aches, irritable, one-sided,
      duration/hours]
    rarely: [confusion, pregnant]
  kidney-stone:
    label: Kidney stone
    codes: {icd-10: N20.0}
    specialties: urology
    frequency: occasional
    usual-ages: [20, 70]
    female: 0.25
    always: [flank-pain, severe]
    usually: [colicky, to-groin, sudden, nausea, restless-pain, haematuria, duration/hours]
    often: [vomiting, one-sided]
    sometimes: [known-stones, back-pain, abdominal-pain, sweating, frequency, dysuria, testicle-pain, episodic,
      right-lower, left-lower, duration/days]
  urinary-retention:
    label: Acute urinary retention
    codes: {icd-10: R33}
    specialties: urology
    dangerous: true
    frequency: uncommon
    usual-ages: [58, 95]
    female: 0.25
    always: [retention]
    usually: [pelvic-pain, duration/hours]
    often: [weak-stream, severe, nocturia, bloating]
    sometimes: [restless-pain, constipation, new-drug, abdominal-mass, agitation, duration/days]
  prostate-enlargement:
    label: Benign prostatic enlargement
    codes: {icd-10: N40}
    specialties: urology
    frequency: occasional
    usual-ages: [55, 90]
    age-limits: [35, 120]
    female: 0
    always: [weak-stream]
    usually: [nocturia, frequency, duration/months]
    often: [progressive]
    sometimes: [incontinence, retention]
  prostate-cancer:
    label: Prostate cancer
    codes: {icd-10: C61}
    specialties: urology
    dangerous: true
    frequency: rare
    usual-ages: [60, 90]
    age-limits: [35, 120]
    female: 0
    usually: [hard-prostate, weak-stream, duration/months]
    often: [nocturia, frequency, back-pain, bone-pain, weight-loss]
    sometimes: [haematuria, fatigue, at-night, duration/weeks]
  prostatitis:
    label: Acute prostatitis
    codes: {icd-10: N41.0}
    specialties: urology
    frequency: uncommon
    usual-ages: [25, 75]
    age-limits: [15, 120]
    female: 0
    usually: [perineal-pain, dysuria, fever, frequency, duration/days]
    often: [chills, weak-stream, pelvic-pain, back-pain, malaise, burning]
    sometimes: [retention, body-aches, urine-nitrites, high-fever, anal-pain]
  bladder-cancer:
    label: Bladder or kidney cancer
    codes: {icd-10: C67.9}
    specialties: urology
    dangerous: true
    frequency: uncommon
    usual-ages: [55, 90]
    age-limits: [25, 120]
    female: 0.25
    always: [haematuria]
    usually: [smoker, duration/weeks]
    often: [episodic]
    sometimes: [weight-loss, frequency, flank-pain, fatigue, duration/days, duration/months]
    rarely: [abdominal-mass]
  stress-incontinence:
    label: Stress incontinence
    codes: {icd-10: N39.3}
    specialties: urology
    frequency: occasional
    usual-ages: [35, 85]
    female: 0.75
    always: [stress-leak]
    usually: [duration/months]
    sometimes: [on-exertion, postpartum, obesity, frequency]
  overactive-bladder:
    label: Overactive bladder
    codes: {icd-10: N32.8}
    specialties: urology
    frequency: uncommon
    usual-ages: [45, 90]
    female: 0.75
    always: [frequency]
    usually: [nocturia, incontinence, duration/months]
    sometimes: [caffeine]
  testicular-torsion:
    label: Testicular torsion
    codes: {icd-10: N44.0}
    specialties: urology
    dangerous: true
    frequency: uncommon
    usual-ages: [11, 25]
    female: 0
    always: [testicle-pain]
    usually: [sudden, severe, nausea, high-testicle, testicle-swelling, duration/hours]
    often: [vomiting, one-sided, pelvic-pain]
    sometimes: [at-night]
  epididymitis:
    label: Epididymo-orchitis
    codes: {icd-10: N45.9}
    specialties: urology
    frequency: uncommon
    usual-ages: [18, 75]
    female: 0
    always: [testicle-pain]
    usually: [testicle-swelling, duration/days]
    often: [dysuria, fever, new-partner, progressive, one-sided]
    sometimes: [penile-discharge, frequency, red-hot-skin, urine-nitrites, burning, duration/weeks]
  testicular-cancer:
    label: Testicular cancer
    codes: {icd-10: C62.9}
    specialties: urology
    dangerous: true
    frequency: rare
    usual-ages: [17, 42]
    female: 0
    always: [testicle-swelling]
    usually: [duration/weeks, duration/months]
    often: [skin-lump, progressive]
    sometimes: [testicle-pain, back-pain]
    rarely: [weight-loss]
  hydrocele:
    label: Hydrocele or varicocele
    codes: {icd-10: N43.3}
    specialties: urology
    frequency: uncommon
    usual-ages: [14, 80]
    female: 0
    always: [testicle-swelling]
    usually: [soft-scrotum, duration/months]
    sometimes: [testicle-pain, skin-lump, duration/weeks]
  balanitis:
    label: Balanitis
    codes: {icd-10: N48.1}
    specialties: urology
    frequency: uncommon
    usual-ages: [2, 75]
    female: 0
    always: [sore-glans]
    usually: [duration/days]
    often: [itch]
    sometimes: [dysuria, penile-discharge, diabetes, rash, duration/weeks]
  chlamydia:
    label: Chlamydia or gonorrhoea
    codes: {icd-10: A56.0}
    specialties: urology
    frequency: occasional
    usual-ages: [16, 35]
    age-limits: [12, 120]
    usually: [new-partner, duration/days, duration/weeks]
    often: [dysuria, penile-discharge, vaginal-discharge, burning]
    sometimes: [vaginal-bleeding, painful-sex, frequency]
    rarely: [testicle-pain, pelvic-pain]
  genital-herpes:
    label: Genital herpes
    codes: {icd-10: A60.0}
    specialties: urology
    frequency: uncommon
    usual-ages: [16, 45]
    age-limits: [12, 120]
    always: [genital-sores]
    usually: [blisters, new-partner, duration/days]
    often: [dysuria, fever, swollen-glands, burning, malaise, vulval-itch]
    sometimes: [body-aches, headache, episodic, numbness]
  nephrotic-syndrome:
    label: Nephrotic syndrome
    codes: {icd-10: N04.9}
    specialties: urology
    frequency: rare
    usual-ages: [2, 70]
    always: [proteinuria]
    usually: [leg-swelling, face-swelling, duration/days, duration/weeks]
    often: [weight-gain, fatigue, bloating, lid-swelling]
    sometimes: [recent-cold, low-urine, testicle-swelling]
  glomerulonephritis:
    label: Glomerulonephritis
    codes: {icd-10: N05.9}
    specialties: urology
    dangerous: true
    frequency: rare
    usual-ages: [4, 45]
    usually: [haematuria, dark-urine, face-swelling, recent-cold, proteinuria, duration/days]
    often: [leg-swelling, low-urine, hypertension, sore-throat]
    sometimes: [headache, fatigue, very-high-bp]
  kidney-failure:
    label: Kidney failure
    codes: {icd-10: N19}
    specialties: urology
    dangerous: true
    frequency: rare
    usual-ages: [55, 95]
    usually: [fatigue, low-urine, duration/days, duration/weeks]
    often: [nausea, leg-swelling, poor-appetite, kidney-disease, diabetes, hypertension, itch]
    sometimes: [confusion, breathless, vomiting, diuretic, ace-inhibitor, anti-inflammatories, dehydration, proteinuria,
      drowsy, duration/months]
