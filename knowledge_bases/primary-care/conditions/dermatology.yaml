# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  cellulitis:
    label: Cellulitis
    codes: {icd-10: L03.9}
    specialties: dermatology
    frequency: common
    usual-ages: [20, 92]
    always: [red-hot-skin]
    usually: [duration/days]
    often: [fever, progressive, wound, calf-swelling, one-sided, malaise]
    sometimes: [chills, diabetes, calf-pain, insect-bite, rash, swollen-glands, between-toes, obesity, ankle-pain,
      high-pulse, duration/hours]
  necrotising-fasciitis:
    label: Necrotising fasciitis
    codes: {icd-10: M72.6}
    specialties: dermatology
    dangerous: true
    frequency: very rare
    usual-ages: [30, 85]
    always: [severe, red-hot-skin]
    usually: [out-of-proportion, fever, skin-necrosis, high-pulse, progressive, very-ill, duration/hours, duration/days]
    often: [wound, diabetes, blisters, low-bp, high-fever]
    sometimes: [confusion, injects-drugs]
  skin-abscess:
    label: Boil or skin abscess
    codes: {icd-10: L02.9}
    specialties: dermatology
    frequency: occasional
    usual-ages: [12, 70]
    always: [pus-lump]
    usually: [duration/days]
    often: [red-hot-skin, progressive]
    sometimes: [fever, diabetes, episodic, skin-lump, duration/weeks]
  paronychia:
    label: Paronychia or an ingrowing nail
    codes: {icd-10: L03.0}
    specialties: dermatology
    frequency: occasional
    usual-ages: [10, 70]
    always: [nail-fold]
    usually: [duration/days]
    often: [pus-lump, big-toe, red-hot-skin]
    sometimes: [duration/weeks]
  impetigo:
    label: Impetigo
    codes: {icd-10: L01.0}
    specialties: dermatology
    frequency: occasional
    usual-ages: [1, 12]
    always: [honey-crust]
    usually: [duration/days]
    often: [blisters, itch, contacts]
    sometimes: [atopy]
    rarely: [fever]
  eczema:
    label: Atopic eczema
    codes: {icd-10: L20.9}
    specialties: dermatology
    frequency: common
    usual-ages: [0, 45]
    always: [itch, rash]
    usually: [dry-skin, flexures, duration/weeks, duration/months]
    often: [atopy, episodic, asthma, pollen, at-night]
    sometimes: [insomnia, stress, red-cheeks, duration/days]
  contact-dermatitis:
    label: Contact dermatitis
    codes: {icd-10: L25.9}
    specialties: dermatology
    frequency: common
    usual-ages: [12, 75]
    always: [rash, itch]
    usually: [new-product, duration/days, duration/weeks]
    often: [dry-skin, blisters]
    sometimes: [burning, tick, atopy]
  psoriasis:
    label: Psoriasis
    codes: {icd-10: L40.9}
    specialties: dermatology
    frequency: occasional
    usual-ages: [15, 70]
    always: [scaly-plaques]
    usually: [duration/months]
    often: [itch, dandruff, dry-skin]
    sometimes: [joint-pain, stress, thick-nails, episodic, duration/weeks]
  seborrhoeic-dermatitis:
    label: Seborrhoeic dermatitis
    codes: {icd-10: L21.9}
    specialties: dermatology
    frequency: occasional
    usual-ages: [0, 70]
    always: [dandruff]
    usually: [duration/weeks, duration/months]
    often: [rash, itch, lice]
    sometimes: [dry-skin]
  urticaria:
    label: Hives
    codes: {icd-10: L50.9}
    specialties: dermatology
    frequency: common
    usual-ages: [1, 70]
    always: [weals, itch]
    usually: [duration/hours, duration/days]
    often: [sudden, episodic]
    sometimes: [allergen, new-drug, recent-cold, new-product, atopy, duration/weeks]
    rarely: [throat-swelling, face-swelling]
  anaphylaxis:
    label: Anaphylaxis
    codes: {icd-10: T78.2}
    specialties: dermatology
    dangerous: true
    frequency: uncommon
    usual-ages: [1, 75]
    usually: [allergen, sudden, throat-swelling, breathless, weals, duration/hours]
    often: [wheeze, itch, lightheaded, low-bp, high-pulse, face-swelling, chest-tightness]
    sometimes: [vomiting, stridor, hoarse, insect-bite, new-drug, nausea, abdominal-pain, syncope, dysphagia, atopy,
      flushing, asthma, low-oxygen]
  angioedema:
    label: Angioedema
    codes: {icd-10: T78.3}
    specialties: dermatology
    dangerous: true
    frequency: rare
    usual-ages: [25, 85]
    always: [throat-swelling]
    usually: [face-swelling, duration/hours]
    often: [ace-inhibitor, sudden, hypertension]
    sometimes: [muffled-voice, dysphagia, episodic, drooling]
  insect-bite:
    label: Reaction to an insect bite or sting
    codes: {icd-10: T63.4}
    specialties: dermatology
    frequency: occasional
    usual-ages: [1, 80]
    always: [insect-bite]
    usually: [itch, duration/hours, duration/days]
    often: [red-hot-skin, rash]
    sometimes: [weals, blisters]
  drug-rash:
    label: Drug rash
    codes: {icd-10: L27.0}
    specialties: dermatology
    frequency: uncommon
    usual-ages: [1, 88]
    always: [rash, new-drug]
    usually: [itch, duration/days]
    often: [antibiotics]
    sometimes: [fever, weals, duration/hours]
  stevens-johnson:
    label: Stevens–Johnson syndrome
    codes: {icd-10: L51.1}
    specialties: dermatology
    dangerous: true
    frequency: very rare
    usual-ages: [10, 80]
    always: [rash, skin-peeling]
    usually: [new-drug, fever, mouth-sores, blisters, duration/days]
    often: [red-eye, malaise, sore-throat, target]
  shingles:
    label: Shingles
    codes: {icd-10: B02.9}
    specialties: dermatology
    frequency: occasional
    usual-ages: [45, 92]
    always: [rash]
    usually: [band-rash, blisters, burning, one-sided, duration/days]
    often: [numbness, itch]
    sometimes: [malaise, chest-pain, back-pain, flank-pain, fatigue, headache, fever, severe, immunosuppressed,
      duration/weeks]
  cold-sore:
    label: Cold sore
    codes: {icd-10: B00.1}
    specialties: dermatology
    frequency: occasional
    usual-ages: [8, 65]
    always: [lip-blisters]
    usually: [blisters, duration/days]
    often: [episodic, numb-lips, burning]
    sometimes: [stress, recent-cold, honey-crust]
  scabies:
    label: Scabies
    codes: {icd-10: B86}
    specialties: dermatology
    frequency: occasional
    usual-ages: [2, 90]
    always: [itch]
    usually: [at-night, burrows, contacts, rash, duration/weeks]
    sometimes: [duration/days]
  head-lice:
    label: Head lice
    codes: {icd-10: B85.0}
    specialties: dermatology
    frequency: uncommon
    usual-ages: [3, 13]
    always: [lice]
    usually: [itch, duration/days, duration/weeks]
    often: [contacts]
  ringworm:
    label: Ringworm
    codes: {icd-10: B35.4}
    specialties: dermatology
    frequency: occasional
    usual-ages: [3, 55]
    always: [ring]
    usually: [itch, duration/weeks]
    often: [dry-skin, progressive, target]
    sometimes: [contacts, duration/days, duration/months]
  athletes-foot:
    label: Athlete's foot or a fungal nail
    codes: {icd-10: B35.3}
    specialties: dermatology
    frequency: occasional
    usual-ages: [14, 80]
    usually: [between-toes, itch, duration/weeks, duration/months]
    often: [thick-nails, skin-peeling, dry-skin]
    sometimes: [swimming, rash, strain]
  pityriasis-rosea:
    label: Pityriasis rosea
    codes: {icd-10: L42}
    specialties: dermatology
    frequency: uncommon
    usual-ages: [12, 35]
    always: [herald-patch]
    usually: [duration/days, duration/weeks]
    often: [itch]
    sometimes: [recent-cold, ring]
  acne:
    label: Acne
    codes: {icd-10: L70.0}
    specialties: dermatology
    frequency: common
    usual-ages: [12, 28]
    always: [acne]
    usually: [duration/months]
    often: [rash]
    sometimes: [pus-lump, low-mood, duration/weeks]
  rosacea:
    label: Rosacea
    codes: {icd-10: L71.9}
    specialties: dermatology
    frequency: uncommon
    usual-ages: [30, 62]
    female: 0.75
    always: [flushing]
    usually: [red-cheeks, duration/months]
    often: [acne, rash, butterfly]
    sometimes: [burning, gritty-eye]
  warts:
    label: Warts or molluscum
    codes: {icd-10: B07}
    specialties: dermatology
    frequency: occasional
    usual-ages: [2, 35]
    always: [warts]
    usually: [duration/weeks, duration/months]
    sometimes: [rash, swimming, itch]
  skin-cyst:
    label: Skin cyst or lipoma
    codes: {icd-10: L72.0}
    specialties: dermatology
    frequency: occasional
    usual-ages: [20, 75]
    always: [skin-lump]
    usually: [mobile-lump, duration/months]
    sometimes: [progressive, neck-lump]
  melanoma:
    label: Melanoma
    codes: {icd-10: C43.9}
    specialties: dermatology
    dangerous: true
    frequency: uncommon
    usual-ages: [30, 88]
    always: [mole]
    usually: [progressive, duration/months]
    often: [itch]
    sometimes: [non-healing, burn, duration/weeks]
  skin-cancer:
    label: Basal or squamous cell carcinoma
    codes: {icd-10: C44.9}
    specialties: dermatology
    frequency: uncommon
    usual-ages: [55, 95]
    always: [non-healing]
    usually: [duration/months]
    often: [progressive]
    sometimes: [skin-lump]
  alopecia:
    label: Alopecia
    codes: {icd-10: L65.9}
    specialties: dermatology
    frequency: uncommon
    usual-ages: [12, 60]
    always: [hair-loss]
    usually: [duration/weeks, duration/months]
    often: [stress]
    sometimes: [postpartum]
  diabetic-foot:
    label: Diabetic foot ulcer
    codes: {icd-10: E11.6}
    specialties: dermatology
    dangerous: true
    frequency: uncommon
    usual-ages: [50, 88]
    female: 0.25
    always: [leg-ulcer, diabetes]
    usually: [duration/weeks]
    often: [numb-feet, red-hot-skin, non-healing]
    sometimes: [fever, pus-lump, ankle-pain, big-toe, cold-limb, duration/days]
  burn:
    label: Burn, scald or sunburn
    codes: {icd-10: T30.0}
    specialties: dermatology
    frequency: occasional
    usual-ages: [1, 75]
    always: [burn]
    usually: [duration/hours]
    often: [blisters, red-hot-skin, burning]
    sometimes: [skin-peeling, heat, duration/days]
