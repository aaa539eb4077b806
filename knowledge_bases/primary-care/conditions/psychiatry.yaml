# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  depression:
    label: Depression
    codes: {icd-10: F32.9}
    specialties: psychiatry
    frequency: common
    usual-ages: [14, 85]
    always: [low-mood]
    usually: [anhedonia, insomnia, fatigue, duration/weeks, duration/months]
    often: [concentration, poor-appetite, stress, suicidal]
    sometimes: [weight-loss, worry, irritable, postpartum]
    rarely: [weight-gain]
  anxiety:
    label: Generalised anxiety
    codes: {icd-10: F41.1}
    specialties: psychiatry
    frequency: common
    usual-ages: [16, 65]
    female: 0.75
    always: [worry]
    usually: [insomnia, stress, duration/weeks, duration/months]
    often: [concentration, fatigue, palpitations, irritable]
    sometimes: [headache, chest-tightness, sweating, tremor, nausea, low-mood, panic, breathless]
  panic-attack:
    label: Panic attack
    codes: {icd-10: F41.0}
    specialties: psychiatry
    frequency: occasional
    usual-ages: [16, 48]
    female: 0.75
    usually: [panic, palpitations, sudden, breathless, episodic, worry, duration/hours]
    often: [numb-lips, chest-tightness, sweating, tremor, lightheaded, stress, resolved, fast-breathing]
    sometimes: [chest-pain, nausea, high-pulse, duration/weeks, duration/months]
  ptsd:
    label: Post-traumatic stress disorder
    codes: {icd-10: F43.1}
    specialties: psychiatry
    frequency: uncommon
    usual-ages: [18, 60]
    always: [flashbacks]
    usually: [insomnia, worry, duration/months]
    often: [injury, irritable, low-mood, concentration, anhedonia]
    sometimes: [panic, duration/weeks]
  ocd:
    label: Obsessive-compulsive disorder
    codes: {icd-10: F42.9}
    specialties: psychiatry
    frequency: rare
    usual-ages: [12, 42]
    always: [rituals]
    usually: [worry, duration/months]
    sometimes: [low-mood, dry-skin]
  psychosis:
    label: Psychosis
    codes: {icd-10: F29}
    specialties: psychiatry
    dangerous: true
    frequency: rare
    usual-ages: [17, 40]
    usually: [paranoia, hallucinations, duration/weeks, duration/months]
    often: [anhedonia, insomnia, agitation, confusion]
    sometimes: [cannabis, stimulants, duration/days]
  mania:
    label: Mania
    codes: {icd-10: F30.9}
    specialties: psychiatry
    dangerous: true
    frequency: rare
    usual-ages: [18, 48]
    always: [elated]
    usually: [insomnia, duration/days, duration/weeks]
    often: [irritable, agitation]
    sometimes: [paranoia, low-mood]
  eating-disorder:
    label: Eating disorder
    codes: {icd-10: F50.9}
    specialties: psychiatry
    frequency: uncommon
    usual-ages: [13, 28]
    female: 0.75
    always: [restricts-food]
    usually: [weight-loss, duration/months]
    often: [missed-period, feels-cold, lightheaded, irregular-periods]
    sometimes: [vomiting, slow-pulse, fatigue, hair-loss, low-mood, syncope, on-exertion]
  insomnia:
    label: Insomnia
    codes: {icd-10: G47.0}
    specialties: psychiatry
    frequency: occasional
    usual-ages: [22, 82]
    always: [insomnia]
    usually: [fatigue, duration/weeks, duration/months]
    often: [stress, concentration, caffeine]
    sometimes: [irritable, worry]
