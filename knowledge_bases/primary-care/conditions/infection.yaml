# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  sepsis:
    label: Sepsis
    codes: {icd-10: A41.9}
    specialties: infectious diseases
    dangerous: true
    frequency: uncommon
    usual-ages: [0, 100]
    usually: [fever, high-pulse, very-ill, low-bp, fast-breathing, duration/hours, duration/days]
    often: [confusion, chills, drowsy, high-fever, low-urine, malaise, poor-appetite, weakness, high-white-count]
    sometimes: [immunosuppressed, cancer, vomiting, dysuria, cough, low-oxygen, breathless, low-temperature, diabetes,
      immobility, cloudy-urine, pallor, sweating, irritable, dehydration]
  mononucleosis:
    label: Glandular fever (infectious mononucleosis)
    codes: {icd-10: B27.9}
    specialties: infectious diseases
    frequency: occasional
    usual-ages: [14, 26]
    always: [fatigue]
    usually: [sore-throat, swollen-glands, fever, tonsil-exudate, malaise, duration/days, duration/weeks]
    often: [big-spleen, headache, painful-swallowing, poor-appetite, body-aches]
    sometimes: [rash, antibiotics, night-sweats, new-partner, abdominal-pain]
    rarely: [jaundice]
  malaria:
    label: Malaria
    codes: {icd-10: B54}
    specialties: infectious diseases
    dangerous: true
    frequency: rare
    usual-ages: [5, 70]
    always: [fever, tropics]
    usually: [chills, headache, sweating, high-fever, duration/days]
    often: [body-aches, episodic, fatigue, nausea, malaise]
    sometimes: [vomiting, jaundice, big-spleen, insect-bite, diarrhoea, dark-urine, night-sweats, duration/weeks]
    rarely: [confusion]
  dengue:
    label: Dengue
    codes: {icd-10: A90}
    specialties: infectious diseases
    dangerous: true
    frequency: rare
    usual-ages: [10, 65]
    always: [fever, tropics]
    usually: [headache, body-aches, high-fever, duration/days]
    often: [rash, behind-eye, joint-pain, eye-movement-pain, insect-bite, sudden, nausea, bone-pain]
    sometimes: [bruising, non-blanching, vomiting]
  typhoid:
    label: Typhoid fever
    codes: {icd-10: A01.0}
    specialties: infectious diseases
    dangerous: true
    frequency: very rare
    usual-ages: [5, 55]
    always: [fever, tropics]
    usually: [headache, abdominal-pain, high-fever, malaise, duration/days, duration/weeks]
    often: [constipation, diarrhoea, poor-appetite, progressive, suspect-food]
    sometimes: [rash, cough, big-spleen, slow-pulse]
  lyme:
    label: Lyme disease
    codes: {icd-10: A69.2}
    specialties: infectious diseases
    frequency: uncommon
    usual-ages: [5, 75]
    usually: [target, tick, duration/days, duration/weeks]
    often: [ring, fatigue, headache, body-aches, fever]
    sometimes: [joint-pain, insect-bite, malaise]
    rarely: [face-droop]
  acute-hiv:
    label: Acute HIV infection
    codes: {icd-10: B23.0}
    specialties: infectious diseases
    frequency: very rare
    usual-ages: [18, 50]
    age-limits: [13, 120]
    female: 0.25
    always: [fever]
    usually: [new-partner, rash, sore-throat, swollen-glands, fatigue, duration/days, duration/weeks]
    often: [body-aches, night-sweats, headache, mouth-sores]
    sometimes: [diarrhoea, weight-loss, injects-drugs]
