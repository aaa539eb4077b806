# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  low-back-pain:
    label: Mechanical low back pain
    codes: {icd-10: M54.5}
    specialties: musculoskeletal medicine
    frequency: very common
    usual-ages: [18, 80]
    always: [back-pain]
    usually: [on-movement, duration/days, duration/weeks]
    often: [strain]
    sometimes: [sudden, eases-with-rest, episodic, colicky, injury, overuse, morning-stiffness, severe, duration/hours,
      duration/months]
    rarely: [down-leg]
  sciatica:
    label: Sciatica
    codes: {icd-10: M54.3}
    specialties: musculoskeletal medicine
    frequency: common
    usual-ages: [28, 68]
    always: [down-leg]
    usually: [back-pain, duration/days, duration/weeks]
    often: [numbness, on-movement, strain, one-sided]
    sometimes: [severe, burning, calf-pain, hip-pain, duration/months]
    rarely: [one-sided-weakness]
  spinal-stenosis:
    label: Lumbar spinal stenosis
    codes: {icd-10: M48.0}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [60, 90]
    age-limits: [35, 120]
    usually: [eases-bending, on-exertion, back-pain, duration/months]
    often: [numbness, both-legs-weak, down-leg, calf-pain, eases-with-rest, progressive, sits-forward]
  vertebral-fracture:
    label: Vertebral compression fracture
    codes: {icd-10: M48.5}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [66, 98]
    female: 0.75
    always: [back-pain]
    usually: [sudden, spine-tender, osteoporosis, on-movement, duration/hours, duration/days]
    often: [falls, severe, strain]
    sometimes: [steroids, injury, duration/weeks]
  axial-spondyloarthritis:
    label: Axial spondyloarthritis
    codes: {icd-10: M45}
    specialties: musculoskeletal medicine
    frequency: rare
    usual-ages: [17, 40]
    female: 0.25
    always: [back-pain]
    usually: [morning-stiffness, better-moving, at-night, duration/months]
    sometimes: [fatigue, heel-pain, red-eye, hip-pain, high-white-count]
  neck-strain:
    label: Neck strain or whiplash
    codes: {icd-10: S16.1}
    specialties: musculoskeletal medicine
    frequency: common
    usual-ages: [15, 70]
    always: [neck-pain]
    usually: [stiff-neck, on-movement, duration/hours, duration/days]
    often: [injury, headache]
    sometimes: [shoulder-pain, strain, one-sided, overuse, duration/weeks]
  cervical-radiculopathy:
    label: Cervical radiculopathy
    codes: {icd-10: M54.1}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [35, 70]
    always: [down-arm]
    usually: [numbness, duration/weeks]
    often: [numb-thumb, on-movement, shoulder-pain, numb-lips]
    sometimes: [one-sided-weakness, stiff-neck, duration/days, duration/months]
  chest-wall-pain:
    label: Chest wall pain or costochondritis
    codes: {icd-10: M94.0}
    specialties: musculoskeletal medicine
    frequency: common
    usual-ages: [14, 55]
    always: [chest-pain]
    usually: [chest-wall, on-movement, duration/days, duration/weeks]
    often: [pleuritic, strain]
    sometimes: [recent-cold, cough, one-sided, injury, duration/hours]
  rib-fracture:
    label: Rib fracture
    codes: {icd-10: S22.3}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [25, 92]
    always: [injury, chest-pain]
    usually: [pleuritic, chest-wall, bone-pain, duration/hours, duration/days]
    often: [falls, bruise, on-movement]
    sometimes: [breathless, severe]
  rotator-cuff:
    label: Rotator cuff or subacromial pain
    codes: {icd-10: M75.1}
    specialties: musculoskeletal medicine
    frequency: common
    usual-ages: [35, 75]
    always: [shoulder-pain]
    usually: [overhead, duration/weeks, duration/months]
    often: [at-night, overuse, on-movement, strain]
    sometimes: [injury, outer-hip, duration/days]
  frozen-shoulder:
    label: Frozen shoulder
    codes: {icd-10: M75.0}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [42, 66]
    female: 0.75
    always: [shoulder-pain, stiff-shoulder]
    usually: [duration/months]
    often: [at-night, diabetes, progressive, overhead]
    sometimes: [duration/weeks]
  shoulder-dislocation:
    label: Dislocated shoulder
    codes: {icd-10: S43.0}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [15, 45]
    female: 0.25
    always: [shoulder-pain, injury]
    usually: [deformity, severe, duration/hours]
    often: [falls, pop, not-using-arm, sudden]
    sometimes: [numbness]
  tennis-elbow:
    label: Tennis or golfer's elbow
    codes: {icd-10: M77.1}
    specialties: musculoskeletal medicine
    frequency: occasional
    usual-ages: [32, 60]
    always: [elbow-pain]
    usually: [on-gripping, overuse, duration/weeks, duration/months]
    sometimes: [strain, on-movement, wrist-pain]
  bursitis:
    label: Bursitis of the elbow or knee
    codes: {icd-10: M70.2}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [25, 75]
    female: 0.25
    always: [elbow-swelling]
    usually: [duration/days, duration/weeks]
    often: [elbow-pain]
    sometimes: [hot-joint, knee-swelling, overuse, injury, knee-pain, red-hot-skin]
  pulled-elbow:
    label: Pulled elbow
    codes: {icd-10: S53.0}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [1, 4]
    age-limits: [0, 8]
    always: [not-using-arm]
    usually: [duration/hours]
    often: [elbow-pain, sudden, irritable]
  wrist-fracture:
    label: Fracture of the wrist or arm
    codes: {icd-10: S62.9}
    specialties: musculoskeletal medicine
    frequency: occasional
    usual-ages: [5, 90]
    always: [injury, wrist-pain]
    usually: [falls, duration/hours]
    often: [deformity, bruise, severe, on-movement]
    sometimes: [osteoporosis, not-using-arm, on-gripping, pop, duration/days]
  wrist-tendinopathy:
    label: Tendinopathy of the wrist or thumb
    codes: {icd-10: M65.4}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [25, 60]
    female: 0.75
    always: [wrist-pain]
    usually: [on-gripping, duration/weeks]
    often: [overuse, postpartum, on-movement]
    sometimes: [duration/months]
  hip-fracture:
    label: Hip fracture
    codes: {icd-10: S72.0}
    specialties: musculoskeletal medicine
    dangerous: true
    frequency: uncommon
    usual-ages: [72, 102]
    female: 0.75
    always: [hip-pain, falls]
    usually: [cannot-bear-weight, short-leg, injury, duration/hours]
    often: [severe, osteoporosis, on-movement]
    sometimes: [duration/days]
  osteoarthritis:
    label: Osteoarthritis
    codes: {icd-10: M19.9}
    specialties: musculoskeletal medicine
    frequency: common
    usual-ages: [52, 92]
    age-limits: [25, 120]
    usually: [on-exertion, knee-pain, duration/months]
    often: [creaking, hip-pain, progressive, morning-stiffness, obesity, eases-with-rest, fatigable, joint-pain,
      on-movement]
    sometimes: [knee-swelling, small-joints, limp]
    rarely: [knee-locks]
  trochanteric-pain:
    label: Greater trochanteric pain
    codes: {icd-10: M70.6}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [42, 75]
    female: 0.75
    always: [outer-hip]
    usually: [duration/weeks, duration/months]
    often: [at-night, on-exertion]
    sometimes: [obesity, overuse]
  knee-injury:
    label: Injury of a knee ligament or meniscus
    codes: {icd-10: S83.9}
    specialties: musculoskeletal medicine
    frequency: occasional
    usual-ages: [14, 55]
    always: [knee-pain]
    usually: [twisted, knee-swelling, knee-locks, duration/hours, duration/days]
    often: [pop, cannot-bear-weight, sudden]
    sometimes: [limp, duration/weeks]
  patellofemoral-pain:
    label: Pain at the front of the knee, from overuse
    codes: {icd-10: M22.2}
    specialties: musculoskeletal medicine
    frequency: occasional
    usual-ages: [11, 38]
    always: [front-of-knee]
    usually: [on-exertion, overuse, duration/weeks, duration/months]
    sometimes: [elbow-swelling, creaking, eases-with-rest]
  ankle-sprain:
    label: Ankle sprain
    codes: {icd-10: S93.4}
    specialties: musculoskeletal medicine
    frequency: common
    usual-ages: [8, 60]
    always: [ankle-pain, twisted]
    usually: [duration/hours, duration/days]
    often: [bruise, limp]
    sometimes: [cannot-bear-weight, pop, falls]
  leg-fracture:
    label: Fracture of the ankle, foot or leg
    codes: {icd-10: S82.9}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [5, 88]
    always: [injury, cannot-bear-weight]
    usually: [ankle-pain, deformity, severe, duration/hours]
    often: [twisted, bruise, pop, falls, bone-pain]
    sometimes: [duration/days]
  achilles-injury:
    label: Achilles tendinopathy or rupture
    codes: {icd-10: S86.0}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [28, 62]
    female: 0.25
    always: [achilles]
    usually: [duration/hours, duration/weeks]
    often: [pop, calf-pain, overuse, heel-pain, sudden, limp, ankle-pain]
    sometimes: [injury, on-exertion, morning-stiffness, cannot-bear-weight, duration/days, duration/months]
  muscle-strain:
    label: Muscle strain of the leg
    codes: {icd-10: S86.1}
    specialties: musculoskeletal medicine
    frequency: occasional
    usual-ages: [15, 60]
    usually: [sudden, on-movement, duration/hours, duration/days]
    often: [calf-pain, hip-pain, strain, injury, overuse, limp, on-exertion]
    sometimes: [pop, bruise]
  plantar-fasciitis:
    label: Plantar fasciitis
    codes: {icd-10: M72.2}
    specialties: musculoskeletal medicine
    frequency: occasional
    usual-ages: [30, 65]
    always: [heel-pain]
    usually: [first-steps, duration/weeks, duration/months]
    often: [overuse, obesity, ankle-pain]
    sometimes: [on-exertion, better-moving]
  compartment-syndrome:
    label: Compartment syndrome
    codes: {icd-10: T79.6}
    specialties: musculoskeletal medicine
    dangerous: true
    frequency: very rare
    usual-ages: [14, 55]
    female: 0.25
    always: [severe, tight-limb]
    usually: [injury, out-of-proportion, numbness, progressive, duration/hours]
    often: [calf-pain, calf-swelling]
    sometimes: [duration/days]
  gout:
    label: Gout or pseudogout
    codes: {icd-10: M10.9}
    specialties: musculoskeletal medicine
    frequency: occasional
    usual-ages: [38, 85]
    age-limits: [16, 120]
    female: 0.25
    always: [hot-joint]
    usually: [big-toe, sudden, severe, duration/hours, duration/days]
    often: [at-night, episodic, heavy-drinking, red-hot-skin]
    sometimes: [diuretic, hypertension, obesity, knee-pain, knee-swelling, ankle-pain, cannot-bear-weight,
      kidney-disease]
    rarely: [fever]
  septic-arthritis:
    label: Septic arthritis
    codes: {icd-10: M00.9}
    specialties: musculoskeletal medicine
    dangerous: true
    frequency: uncommon
    usual-ages: [0, 90]
    usually: [hot-joint, fever, cannot-bear-weight, severe, on-movement, duration/days]
    often: [knee-pain, knee-swelling, high-fever, chills, high-white-count, malaise]
    sometimes: [hip-pain, limp, diabetes, injects-drugs, high-pulse, immunosuppressed, wound, very-ill, duration/hours]
  osteomyelitis:
    label: Osteomyelitis
    codes: {icd-10: M86.9}
    specialties: musculoskeletal medicine
    dangerous: true
    frequency: rare
    usual-ages: [2, 80]
    usually: [fever, bone-pain, duration/days, duration/weeks]
    often: [limp, cannot-bear-weight, high-white-count, red-hot-skin, deformity]
    sometimes: [diabetes, leg-ulcer, at-night, wound]
  rheumatoid-arthritis:
    label: Rheumatoid or other inflammatory arthritis
    codes: {icd-10: M06.9}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [28, 70]
    female: 0.75
    always: [joint-pain]
    usually: [small-joints, morning-stiffness, fatigue, duration/weeks, duration/months]
    often: [better-moving, high-white-count]
    sometimes: [wrist-pain, on-gripping, weight-loss, hot-joint, malaise, ankle-pain, scaly-plaques]
  reactive-arthritis:
    label: Reactive arthritis
    codes: {icd-10: M02.9}
    specialties: musculoskeletal medicine
    frequency: rare
    usual-ages: [17, 42]
    female: 0.25
    usually: [knee-swelling, knee-pain, duration/days, duration/weeks]
    often: [red-eye, dysuria, recent-cold, new-partner, ankle-pain, hot-joint, joint-pain, heel-pain]
    sometimes: [diarrhoea, fever]
  polymyalgia:
    label: Polymyalgia rheumatica
    codes: {icd-10: M35.3}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [62, 88]
    age-limits: [48, 120]
    female: 0.75
    always: [girdle]
    usually: [morning-stiffness, high-white-count, shoulder-pain, duration/weeks]
    often: [fatigue, hip-pain, overhead, malaise, body-aches]
    sometimes: [weight-loss, neck-pain, fever, low-mood, duration/months]
  lupus:
    label: Systemic lupus erythematosus
    codes: {icd-10: M32.9}
    specialties: musculoskeletal medicine
    frequency: rare
    usual-ages: [16, 48]
    female: 0.75
    usually: [joint-pain, fatigue, butterfly, duration/weeks, duration/months]
    often: [mouth-sores, hair-loss, small-joints, fever]
    sometimes: [pleuritic, white-fingers, weight-loss, proteinuria, morning-stiffness]
  fibromyalgia:
    label: Fibromyalgia
    codes: {icd-10: M79.7}
    specialties: musculoskeletal medicine
    frequency: uncommon
    usual-ages: [28, 62]
    female: 0.75
    always: [widespread-pain, fatigue]
    usually: [insomnia, concentration, body-aches, duration/months]
    often: [low-mood, headache, sleepy]
    sometimes: [joint-pain, morning-stiffness, worry]
  rhabdomyolysis:
    label: Rhabdomyolysis
    codes: {icd-10: M62.8}
    specialties: musculoskeletal medicine
    dangerous: true
    frequency: rare
    usual-ages: [16, 85]
    female: 0.25
    always: [body-aches]
    usually: [dark-urine, strain, duration/days]
    often: [weakness, severe]
    sometimes: [low-urine, falls, nausea, high-cholesterol, both-legs-weak, heat, duration/hours]
