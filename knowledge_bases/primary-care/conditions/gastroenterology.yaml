# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
conditions:
  gastroenteritis:
    label: Gastroenteritis or food poisoning
    codes: {icd-10: A09}
    specialties: gastroenterology
    frequency: very common
    usual-ages: [0, 90]
    always: [diarrhoea]
    usually: [vomiting, nausea, abdominal-pain, duration/hours, duration/days]
    often: [colicky, fever, contacts, suspect-food, poor-appetite, malaise, fatigue]
    sometimes: [dehydration, weakness, body-aches, headache, sudden, chills, bloating, lightheaded, tropics, sweating,
      pelvic-pain, irritable, thirst]
    rarely: [high-pulse, left-lower, epigastric, low-urine]
  bacterial-dysentery:
    label: Bacterial dysentery
    codes: {icd-10: A04.9}
    specialties: gastroenterology
    frequency: uncommon
    usual-ages: [2, 80]
    always: [diarrhoea, abdominal-pain]
    usually: [bloody-diarrhoea, fever, colicky, rectal-bleeding, duration/days]
    often: [suspect-food, tropics, nausea, malaise]
    sometimes: [vomiting, dehydration, high-fever, chills, contacts]
  giardiasis:
    label: Giardiasis
    codes: {icd-10: A07.1}
    specialties: gastroenterology
    frequency: rare
    usual-ages: [2, 55]
    always: [diarrhoea]
    usually: [bloating, greasy-stools, duration/weeks]
    often: [abdominal-pain, colicky, nausea, weight-loss, tropics, tick, fatigue]
    sometimes: [swimming, duration/days]
  c-difficile:
    label: Clostridioides difficile colitis
    codes: {icd-10: A04.7}
    specialties: gastroenterology
    dangerous: true
    frequency: uncommon
    usual-ages: [55, 95]
    always: [diarrhoea, antibiotics]
    usually: [abdominal-pain, duration/days]
    often: [fever, colicky, high-white-count, greasy-stools]
    sometimes: [dehydration, nausea, poor-appetite, pelvic-pain, high-pulse, bloating, duration/weeks]
  reflux:
    label: Gastro-oesophageal reflux
    codes: {icd-10: K21.9}
    specialties: gastroenterology
    frequency: common
    usual-ages: [20, 80]
    always: [heartburn]
    usually: [after-meals, burning, lying-down, duration/weeks, duration/months]
    often: [chest-pain, antacids-help, at-night, episodic, obesity, epigastric]
    sometimes: [cough, hoarse, bloating, nausea, caffeine, smoker, sore-throat, bending-forward, fatty-food,
      duration/days]
    rarely: [dysphagia]
  peptic-ulcer:
    label: Peptic ulcer or gastritis
    codes: {icd-10: K27.9}
    specialties: gastroenterology
    frequency: occasional
    usual-ages: [20, 85]
    always: [epigastric]
    usually: [burning, duration/weeks]
    often: [anti-inflammatories, nausea, eases-with-food, after-meals, heartburn, antacids-help, at-night, episodic]
    sometimes: [bloating, smoker, heavy-drinking, stress, vomiting, early-fullness, poor-appetite, melaena,
      duration/days, duration/months]
    rarely: [weight-loss, to-back]
  upper-gi-bleed:
    label: Upper gastrointestinal bleeding
    codes: {icd-10: K92.2}
    specialties: gastroenterology
    dangerous: true
    frequency: uncommon
    usual-ages: [35, 95]
    usually: [melaena, haematemesis, lightheaded, duration/hours, duration/days]
    often: [anti-inflammatories, epigastric, high-pulse, pallor, heavy-drinking, low-bp, fatigue, weakness]
    sometimes: [anticoagulant, liver-disease, syncope, low-haemoglobin, on-standing, nausea, sweating, ascites,
      jaundice, breathless]
  perforated-ulcer:
    label: Perforated ulcer or bowel
    codes: {icd-10: K27.5}
    specialties: gastroenterology
    dangerous: true
    frequency: rare
    usual-ages: [35, 90]
    always: [abdominal-pain, severe, guarding]
    usually: [sudden, epigastric, high-pulse, duration/hours]
    often: [anti-inflammatories, on-movement, vomiting, fever, very-ill, nausea, sweating]
    sometimes: [low-bp, to-shoulder, smoker, pallor, heartburn]
  appendicitis:
    label: Appendicitis
    codes: {icd-10: K35.8}
    specialties: gastroenterology
    dangerous: true
    frequency: occasional
    usual-ages: [6, 45]
    always: [abdominal-pain, right-lower]
    usually: [migrating, nausea, poor-appetite, duration/hours, duration/days]
    often: [vomiting, fever, guarding, on-movement, progressive, high-white-count]
    sometimes: [severe, high-pulse, pelvic-pain, malaise]
    rarely: [diarrhoea, constipation]
  mesenteric-adenitis:
    label: Mesenteric adenitis
    codes: {icd-10: I88.0}
    specialties: gastroenterology
    frequency: rare
    usual-ages: [3, 14]
    age-limits: [0, 25]
    always: [abdominal-pain]
    usually: [recent-cold, fever, duration/days]
    often: [right-lower, swollen-glands, sore-throat, migrating]
    sometimes: [nausea, poor-appetite]
  biliary-colic:
    label: Gallstones (biliary colic)
    codes: {icd-10: K80.2}
    specialties: gastroenterology
    frequency: occasional
    usual-ages: [28, 75]
    age-limits: [10, 120]
    female: 0.75
    always: [abdominal-pain]
    usually: [right-upper, episodic, fatty-food, after-meals, nausea, duration/hours, duration/weeks, duration/months]
    often: [to-shoulder, to-back, epigastric, vomiting, obesity, colicky, resolved, severe]
    sometimes: [gallstones, at-night, bloating]
  cholecystitis:
    label: Acute cholecystitis
    codes: {icd-10: K81.0}
    specialties: gastroenterology
    dangerous: true
    frequency: occasional
    usual-ages: [30, 85]
    age-limits: [10, 120]
    female: 0.75
    always: [right-upper]
    usually: [fever, nausea, murphy, duration/hours, duration/days]
    often: [vomiting, fatty-food, to-shoulder, after-meals, severe, gallstones, obesity, high-white-count,
      poor-appetite, episodic]
    sometimes: [guarding, to-back, epigastric, high-pulse, chills, pleuritic]
    rarely: [jaundice]
  cholangitis:
    label: Acute cholangitis
    codes: {icd-10: K83.0}
    specialties: gastroenterology
    dangerous: true
    frequency: rare
    usual-ages: [50, 95]
    always: [fever]
    usually: [jaundice, right-upper, chills, high-fever, duration/days]
    often: [dark-urine, gallstones, high-pulse, nausea, vomiting]
    sometimes: [confusion, low-bp, itch, very-ill, high-white-count, duration/hours]
  pancreatitis:
    label: Acute pancreatitis
    codes: {icd-10: K85.9}
    specialties: gastroenterology
    dangerous: true
    frequency: uncommon
    usual-ages: [28, 80]
    always: [abdominal-pain]
    usually: [epigastric, to-back, severe, vomiting, nausea, duration/hours, duration/days]
    often: [heavy-drinking, sudden, sits-forward, high-pulse, gallstones]
    sometimes: [fever, guarding, after-meals, bloating, sweating, lying-down, poor-appetite]
    rarely: [jaundice, low-bp]
  diverticulitis:
    label: Diverticulitis
    codes: {icd-10: K57.3}
    specialties: gastroenterology
    dangerous: true
    frequency: occasional
    usual-ages: [48, 90]
    age-limits: [20, 120]
    always: [abdominal-pain]
    usually: [left-lower, fever, duration/days]
    often: [constipation, nausea, bowel-change, known-diverticula, poor-appetite, high-white-count]
    sometimes: [diarrhoea, bloating, guarding, pelvic-pain, chills, progressive]
    rarely: [rectal-bleeding, vomiting, frequency]
  bowel-obstruction:
    label: Bowel obstruction
    codes: {icd-10: K56.6}
    specialties: gastroenterology
    dangerous: true
    frequency: uncommon
    usual-ages: [45, 95]
    always: [abdominal-pain]
    usually: [vomiting, bloating, no-wind, constipation, colicky, abdominal-surgery, duration/days]
    often: [bilious, nausea]
    sometimes: [dehydration, high-pulse, severe, poor-appetite, cancer, duration/hours]
    rarely: [groin-lump, guarding]
  mesenteric-ischaemia:
    label: Mesenteric ischaemia
    codes: {icd-10: K55.0}
    specialties: gastroenterology
    dangerous: true
    frequency: rare
    usual-ages: [62, 95]
    age-limits: [30, 120]
    always: [abdominal-pain, severe]
    usually: [sudden, out-of-proportion, duration/hours]
    often: [known-af, vomiting, nausea, diarrhoea, irregular-pulse, heart-disease]
    sometimes: [rectal-bleeding, high-pulse, after-meals, smoker, migrating, bloody-diarrhoea, duration/days]
  ibs:
    label: Irritable bowel syndrome
    codes: {icd-10: K58.9}
    specialties: gastroenterology
    frequency: common
    usual-ages: [16, 55]
    female: 0.75
    always: [abdominal-pain]
    usually: [bloating, eases-with-stool, colicky, episodic, duration/months]
    often: [bowel-change, diarrhoea, constipation, stress, pelvic-pain]
    sometimes: [after-meals, left-lower, fatigue, worry, nausea, duration/weeks]
  constipation:
    label: Constipation
    codes: {icd-10: K59.0}
    specialties: gastroenterology
    frequency: common
    usual-ages: [1, 95]
    always: [constipation]
    usually: [duration/days, duration/weeks]
    often: [abdominal-pain, bloating, colicky, vegan]
    sometimes: [anal-pain, left-lower, poor-appetite, nausea, pelvic-pain, eases-with-stool, injects-drugs,
      daily-painkillers, duration/months]
    rarely: [rectal-bleeding, abdominal-mass, incontinence]
  crohns:
    label: Crohn's disease
    codes: {icd-10: K50.9}
    specialties: gastroenterology
    frequency: uncommon
    usual-ages: [14, 40]
    always: [abdominal-pain]
    usually: [diarrhoea, weight-loss, fatigue, duration/weeks, duration/months]
    often: [right-lower, colicky, mouth-sores, poor-appetite]
    sometimes: [fever, anal-pain, bloody-diarrhoea, rectal-bleeding, joint-pain, smoker, low-haemoglobin, pallor,
      episodic, high-white-count, at-night]
  ulcerative-colitis:
    label: Ulcerative colitis
    codes: {icd-10: K51.9}
    specialties: gastroenterology
    frequency: uncommon
    usual-ages: [15, 45]
    always: [diarrhoea, bloody-diarrhoea]
    usually: [rectal-bleeding, abdominal-pain, duration/weeks, duration/months]
    often: [colicky, fatigue, weight-loss, bowel-change, at-night]
    sometimes: [left-lower, pelvic-pain, joint-pain, fever, pallor, low-haemoglobin, eases-with-stool]
  coeliac:
    label: Coeliac disease
    codes: {icd-10: K90.0}
    specialties: gastroenterology
    frequency: uncommon
    usual-ages: [1, 60]
    female: 0.75
    usually: [bloating, diarrhoea, fatigue, duration/months]
    often: [gluten, weight-loss, greasy-stools, abdominal-pain, low-haemoglobin]
    sometimes: [mouth-sores, pallor, rash, itch, after-meals, irritable]
  lactose-intolerance:
    label: Lactose intolerance
    codes: {icd-10: E73.9}
    specialties: gastroenterology
    frequency: uncommon
    usual-ages: [5, 50]
    always: [dairy]
    usually: [bloating, diarrhoea, abdominal-pain, duration/months]
    often: [colicky, after-meals, episodic]
    sometimes: [duration/weeks]
  colorectal-cancer:
    label: Colorectal cancer
    codes: {icd-10: C18.9}
    specialties: gastroenterology
    dangerous: true
    frequency: uncommon
    usual-ages: [52, 90]
    age-limits: [20, 120]
    usually: [bowel-change, duration/months]
    often: [rectal-bleeding, weight-loss, fatigue, low-haemoglobin]
    sometimes: [abdominal-pain, diarrhoea, constipation, pallor, poor-appetite, abdominal-mass, breathless, bloating,
      melaena, duration/weeks]
  oesophageal-cancer:
    label: Cancer of the oesophagus
    codes: {icd-10: C15.9}
    specialties: gastroenterology
    dangerous: true
    frequency: rare
    usual-ages: [55, 88]
    age-limits: [25, 120]
    female: 0.25
    always: [dysphagia]
    usually: [weight-loss, progressive, duration/weeks, duration/months]
    often: [smoker, heartburn, heavy-drinking]
    sometimes: [vomiting, chest-pain, fatigue, hoarse, painful-swallowing]
  stomach-cancer:
    label: Stomach cancer
    codes: {icd-10: C16.9}
    specialties: gastroenterology
    dangerous: true
    frequency: very rare
    usual-ages: [55, 88]
    age-limits: [25, 120]
    female: 0.25
    usually: [weight-loss, epigastric, early-fullness, poor-appetite, duration/months]
    often: [fatigue, nausea, heartburn, low-haemoglobin]
    sometimes: [vomiting, melaena, neck-lump, abdominal-mass, duration/weeks]
  pancreatic-cancer:
    label: Pancreatic cancer
    codes: {icd-10: C25.9}
    specialties: gastroenterology
    dangerous: true
    frequency: rare
    usual-ages: [55, 88]
    age-limits: [25, 120]
    usually: [weight-loss, jaundice, poor-appetite, duration/weeks, duration/months]
    often: [dark-urine, itch, epigastric, to-back, fatigue, smoker]
    sometimes: [diabetes, greasy-stools, abdominal-mass, back-pain, nausea]
  viral-hepatitis:
    label: Acute hepatitis
    codes: {icd-10: B17.9}
    specialties: gastroenterology
    dangerous: true
    frequency: uncommon
    usual-ages: [10, 60]
    usually: [jaundice, fatigue, nausea, dark-urine, poor-appetite, malaise, duration/days, duration/weeks]
    often: [right-upper, fever, tropics, big-spleen]
    sometimes: [vomiting, itch, joint-pain, injects-drugs, new-partner, suspect-food, diarrhoea, body-aches]
  cirrhosis:
    label: Cirrhosis or alcoholic liver disease
    codes: {icd-10: K74.6}
    specialties: gastroenterology
    dangerous: true
    frequency: uncommon
    usual-ages: [40, 75]
    age-limits: [16, 120]
    female: 0.25
    usually: [heavy-drinking, jaundice, ascites, bloating, duration/weeks, duration/months]
    often: [fatigue, leg-swelling, liver-disease, bruising, poor-appetite, big-spleen]
    sometimes: [confusion, itch, dark-urine, right-upper, weight-gain, drowsy, tremor, nausea, duration/days]
  haemorrhoids:
    label: Haemorrhoids
    codes: {icd-10: K64.9}
    specialties: gastroenterology
    frequency: common
    usual-ages: [20, 80]
    usually: [rectal-bleeding, anal-lump, duration/weeks]
    often: [anal-itch, constipation, itch, episodic]
    sometimes: [anal-pain, pregnant, postpartum, duration/days, duration/months]
  anal-fissure:
    label: Anal fissure
    codes: {icd-10: K60.2}
    specialties: gastroenterology
    frequency: occasional
    usual-ages: [1, 55]
    always: [anal-pain]
    usually: [rectal-bleeding, constipation, duration/weeks]
    sometimes: [tearing, severe, burning, postpartum, duration/days]
  perianal-abscess:
    label: Perianal abscess
    codes: {icd-10: K61.0}
    specialties: gastroenterology
    frequency: uncommon
    usual-ages: [20, 60]
    female: 0.25
    always: [anal-pain]
    usually: [anal-lump, pus-lump, duration/days]
    often: [fever, progressive, severe]
    sometimes: [diabetes, red-hot-skin]
  pilonidal-abscess:
    label: Pilonidal abscess
    codes: {icd-10: L05.0}
    specialties: gastroenterology
    frequency: uncommon
    usual-ages: [15, 35]
    female: 0.25
    always: [cleft-lump]
    usually: [pus-lump, duration/days]
    often: [anal-pain]
    sometimes: [fever, red-hot-skin, episodic, duration/weeks]
  threadworm:
    label: Threadworm
    codes: {icd-10: B80}
    specialties: gastroenterology
    frequency: uncommon
    usual-ages: [2, 12]
    always: [anal-itch]
    usually: [at-night, itch, duration/days, duration/weeks]
    sometimes: [contacts, irritable, insomnia, vulval-itch]
  inguinal-hernia:
    label: Groin or umbilical hernia
    codes: {icd-10: K40.9}
    specialties: gastroenterology
    frequency: occasional
    usual-ages: [20, 85]
    female: 0.25
    always: [groin-lump]
    usually: [reducible, duration/weeks, duration/months]
    often: [strain, hip-pain]
    sometimes: [testicle-swelling, on-standing, on-movement]
  strangulated-hernia:
    label: Strangulated hernia
    codes: {icd-10: K40.3}
    specialties: gastroenterology
    dangerous: true
    frequency: rare
    usual-ages: [45, 95]
    always: [groin-lump, irreducible]
    usually: [vomiting, severe, duration/hours]
    often: [abdominal-pain, nausea, bloating, no-wind, hip-pain, sudden]
    sometimes: [high-pulse, constipation, fever, strain, duration/days]
  oesophageal-rupture:
    label: Oesophageal rupture
    codes: {icd-10: K22.3}
    specialties: gastroenterology
    dangerous: true
    frequency: very rare
    usual-ages: [40, 75]
    age-limits: [16, 120]
    female: 0.25
    always: [vomiting, chest-pain, severe]
    usually: [sudden, duration/hours]
    often: [heavy-drinking, breathless, skin-necrosis, high-pulse, epigastric, to-back]
    sometimes: [painful-swallowing, fever, haematemesis]
  cannabis-hyperemesis:
    label: Cannabinoid hyperemesis
    codes: {icd-10: R11.1}
    specialties: gastroenterology
    frequency: rare
    usual-ages: [16, 40]
    age-limits: [12, 120]
    always: [vomiting, cannabis]
    usually: [nausea, episodic, abdominal-pain, duration/days]
    sometimes: [dehydration, weight-loss, epigastric, duration/hours, duration/months]
