# Where a record answers each finding. A language model chose the codes, and no clinician has reviewed them.
format: 2
findings:
  # Vital signs and tests, with the limits of `measured`. One abnormal result shows a finding. To deny it, all must
  # be normal.
  fever:
    chart:
      conditions: {snomed: [386661006], icd-10-cm: [R50.9, R50.81]}
      observations: {title: Body temperature, analyte: temperature, loinc: [8310-5, 8331-1, 8332-9, 8328-7, 8333-7]}
      present: max(result) >= 37.8 Cel
      notes: fever
      within: 2 days
  high-fever:
    chart:
      observations: {title: Body temperature, analyte: temperature, loinc: [8310-5, 8331-1, 8332-9, 8328-7, 8333-7]}
      present: max(result) >= 39 Cel
      within: 2 days
  low-temperature:
    chart:
      observations: {title: Body temperature, analyte: temperature, loinc: [8310-5, 8331-1, 8332-9, 8328-7, 8333-7]}
      present: min(result) < 35.5 Cel
      within: 2 days
  high-pulse:
    chart:
      observations: heart-rate
      present: patient.age >= 10 years and max(result) > 100 /min
      absent: patient.age >= 10 years and max(result) <= 90 /min
      within: 2 days
  very-high-pulse:
    chart:
      observations: heart-rate
      present: patient.age >= 10 years and max(result) > 140 /min
      within: 2 days
  slow-pulse:
    chart:
      observations: heart-rate
      present: min(result) < 50 /min
      within: 2 days
  low-bp:
    chart:
      observations: systolic-pressure
      present: patient.age >= 10 years and min(result) < 95 mm[Hg]
      absent: patient.age >= 10 years and min(result) >= 105 mm[Hg]
      within: 2 days
  very-high-bp:
    chart:
      observations: systolic-pressure
      present: max(result) >= 170 mm[Hg]
      absent: max(result) < 140 mm[Hg]
      within: 2 days
  fast-breathing:
    chart:
      observations: respiratory-rate
      present: patient.age >= 10 years and max(result) > 22 /min
      absent: patient.age >= 10 years and max(result) <= 18 /min
      within: 2 days
  slow-breathing:
    chart:
      observations: respiratory-rate
      present: min(result) < 10 /min
      within: 2 days
  low-oxygen:
    chart:
      observations: {title: Oxygen saturation, unit: "%", possible: [30, 100], loinc: [59408-5, 2708-6]}
      present: min(result) < 94 %
      absent: min(result) >= 96 %
      within: 2 days
  high-glucose:
    chart:
      observations:  # `random-glucose` leaves out meters
        title: Glucose
        analyte: glucose
        loinc: [2345-7, 14749-6, 2339-0, 15074-8, 1558-6, 14771-0, 41653-7, 14743-9, 32016-8, 2340-8]
      present: max(result) >= 200 mg/dL
      absent: max(result) < 140 mg/dL
      within: 2 days
  low-glucose:
    chart:
      observations:
        title: Glucose
        analyte: glucose
        loinc: [2345-7, 14749-6, 2339-0, 15074-8, 1558-6, 14771-0, 41653-7, 14743-9, 32016-8, 2340-8]
      present: min(result) < 65 mg/dL
      within: 2 days
  low-haemoglobin:
    chart:
      observations: haemoglobin
      present: min(result) < 11 g/dL
      absent: min(result) >= 12.5 g/dL
      within: 7 days
  obesity:
    chart:
      conditions: obesity
      observations: bmi
      present: last(result) >= 30 kg/m2
      absent: patient.age >= 18 years and last(result) < 25 kg/m2  # a child can be obese below that
      within: 2 years

  # Illnesses and operations
  diabetes:
    chart: {conditions: diabetes, notes: diabetes}
  hypertension:
    chart: {conditions: hypertension, notes: hypertension}
  high-cholesterol:
    chart:
      conditions: {snomed: [55822004, 13644009], icd-10-cm: [E78.0*, E78.2, E78.4*, E78.5]}
  heart-disease:
    chart:
      conditions:
        - heart-failure
        - acute-myocardial-infarction
        - snomed: [53741008, 414545008, 399211009, 194828000, 85898001]
          icd-10-cm: [I20.*, I25.*, I42.*, Z95.1, Z95.5]
      notes: [coronary artery disease, heart failure]
      deniable: false
      status: any
  known-af:
    chart: {conditions: atrial-fibrillation, notes: atrial fibrillation, status: any}
  heart-valve:
    chart:
      conditions:
        - warfarin-only-valve
        - snomed: [368009, 48724000, 60573004, 60234000]
          icd-10-cm: [I05.*, I06.*, I07.*, I08.*, I34.*, I35.*, I36.*, I37.*, Z95.3, Z95.4]
  asthma:
    chart: {conditions: asthma, notes: asthma, status: any}
  atopy:
    chart:
      conditions:
        - food-allergy
        - snomed: [61582004, 367498001, 446096008, 232353008, 24079001]
          icd-10-cm: [J30.1, J30.2, J30.5, J30.81, J30.89, J30.9, L20.*]
      allergies: [food-allergy, {snomed: [232350006, 232347008, 418689008, 419263009, 419474003]}]
  copd:
    chart: {conditions: copd, notes: chronic obstructive pulmonary disease}
  cancer:
    chart:
      conditions: [cancer, metastatic-cancer]
  liver-disease:
    chart:
      conditions:
        - liver-failure
        - {snomed: [235856003, 61977001, 128302006], icd-10-cm: [B18.*, K70.*, K73.*, K74.*, K75.4, K75.81]}
      notes: cirrhosis
      deniable: false
  kidney-disease:
    chart:
      conditions: [chronic-kidney-disease, dialysis-dependence]
      notes: chronic kidney disease
  gallstones:
    chart:
      conditions: {snomed: [235919008, 266474003], icd-10-cm: [K80.*]}
  known-stones:
    chart:
      conditions: {snomed: [95570007, 31054009], icd-10-cm: [N20.*, Z87.442]}
      status: past
  known-migraine:
    chart:
      conditions: {snomed: [37796009, 4473006, 56097005, 124171000119105], icd-10-cm: [G43.*]}
      status: any
  known-epilepsy:
    chart:
      conditions: {snomed: [84757009, 128613002], icd-10-cm: [G40.*]}
  sickle:
    chart: {conditions: sickle-cell-disease}
  osteoporosis:
    chart:
      conditions: {snomed: [64859006, 102447009], icd-10-cm: [M80.*, M81.*]}
  known-diverticula:
    chart:
      conditions: {snomed: [397881000, 307496006], icd-10-cm: [K57.*]}
      status: any
  immunosuppressed:
    chart:
      conditions:
        - hiv
        - kidney-transplant
        - {snomed: [370388006, 234532001], icd-10-cm: [D70.*, D81.*, D83.*, D84.8*, D84.9, Z94.1, Z94.2, Z94.3, Z94.4]}
      medications:
        - methotrexate
        - rxnorm: [1256, 3002]
          names: [azathioprine, cyclophosphamide, mycophenolate, mycophenolic, adalimumab, infliximab, etanercept,
            rituximab]
      notes: immunosuppression
      deniable: false
  pregnant:
    chart:  # nothing denies it, since "not pregnant" may predate the pregnancy
      conditions: pregnancy
      observations: pregnancy-status
      present: pregnancy
      notes: pregnancy
      deniable: false
      within: 3 months
  abdominal-surgery:
    chart:
      procedures:
        snomed: [80146002, 6025007, 38102005, 45595009, 23968004, 43075005, 86481000, 74770008, 116143008, 11466000]
        cpt: [44950, 44960, 44970, 47562, 47563, 47600, 44120, 44140, 49000, 58150, 59510, 59514]
        names: [appendectomy, appendicectomy, cholecystectomy, colectomy, hemicolectomy, gastrectomy, laparotomy]
      conditions: {snomed: [428251008, 428882003], icd-10-cm: [Z90.3, Z90.49, Z93.2, Z93.3, Z98.84, Z98.891]}
      status: any
  immobility:
    chart: {conditions: immobility, procedures: major-surgery, within: 30 days}

  # Habits and medicines
  smoker:
    chart:
      conditions: [current-smoker, {icd-10-cm: [F17.21*]}]
      observations: smoking-status
      present: current-smoker
      absent: {title: Never a smoker, snomed: [266919005]}
      within: 1 year
  heavy-drinking:
    chart:
      conditions:
        snomed: [7200002, 15167005, 66590003, 10939881000119105]
        icd-10-cm: [F10.10, F10.12*, F10.13*, F10.20, F10.22*, F10.23*]
      notes: alcohol use disorder
      deniable: false
      within: 2 years
  anticoagulant:
    chart:
      medications: [oral-anticoagulant, enoxaparin]
      conditions: anticoagulant-use
  ace-inhibitor:
    chart: {medications: ace-inhibitor}
  diuretic:
    chart:
      medications: [diuretic, antihypertensive]
  insulin:
    chart:
      medications: insulin-or-secretagogue
      conditions: {icd-10-cm: [Z79.4]}
  oestrogen:
    chart: {medications: sex-hormone}
  steroids:
    chart:
      conditions: {icd-10-cm: [Z79.52]}
  serotonergic:
    chart:
      medications:
        rxnorm: [36437, 4493, 2556, 321988, 32937, 39786, 72625, 704, 5093, 35636, 61381, 51272, 89013]
        names: [sertraline, fluoxetine, citalopram, escitalopram, paroxetine, fluvoxamine, venlafaxine, desvenlafaxine,
          duloxetine, vortioxetine, mirtazapine, trazodone, amitriptyline, nortriptyline, clomipramine, imipramine,
          phenelzine, tranylcypromine, haloperidol, risperidone, olanzapine, quetiapine, aripiprazole, ziprasidone,
          paliperidone, lurasidone, clozapine, chlorpromazine, fluphenazine, perphenazine]
  anti-inflammatories:
    chart:
      conditions: {icd-10-cm: [Z79.1]}

  # Symptoms
  chills:
    chart:
      conditions: {snomed: [43724002], icd-10-cm: [R68.83]}
      notes: chills
  night-sweats:
    chart:
      conditions: {snomed: [42984000]}
      notes: night sweats
  fatigue:
    chart:
      conditions: fatigue
      notes: fatigue
  malaise:
    chart:
      conditions: {snomed: [367391008], icd-10-cm: [R53.81]}
  body-aches:
    chart:
      conditions: {snomed: [68962001], icd-10-cm: [M79.10]}
      notes: myalgia
  weight-loss:
    chart:
      conditions: {snomed: [267024001], icd-10-cm: [R63.4]}
      notes: unintentional weight loss
  poor-appetite:
    chart:
      conditions: loss-of-appetite
  swollen-glands:
    chart:
      conditions: {snomed: [30746006], icd-10-cm: [R59.*]}
  cough:
    chart:
      conditions: {snomed: [49727002, 11833005, 28743005], icd-10-cm: [R05.*]}
      notes: cough
  sputum:
    chart:
      conditions: {snomed: [28743005]}
  haemoptysis:
    chart:
      conditions: {snomed: [66857006], icd-10-cm: [R04.2]}
      notes: hemoptysis
  breathless:
    chart:
      conditions: {snomed: [267036007, 60845006], icd-10-cm: [R06.0*]}
      notes: dyspnea
  orthopnoea:
    chart:
      conditions: {snomed: [62744007, 55442000], icd-10-cm: [R06.01]}
  wheeze:
    chart:
      conditions: {snomed: [56018004], icd-10-cm: [R06.2]}
      notes: wheezing
  stridor:
    chart:
      conditions: {snomed: [70407001], icd-10-cm: [R06.1]}
  runny-nose:
    chart:
      conditions: {snomed: [64531003]}
      notes: rhinorrhea
  blocked-nose:
    chart:
      conditions: {snomed: [68235000], icd-10-cm: [R09.81]}
      notes: nasal congestion
  sore-throat:
    chart:
      conditions: {snomed: [162397003, 267102003], icd-10-cm: [R07.0]}
      notes: sore throat
  hoarse:
    chart:
      conditions: {snomed: [50219008], icd-10-cm: [R49.0]}
  dysphagia:
    chart:
      conditions: {snomed: [40739000], icd-10-cm: [R13.1*]}
  earache:
    chart:
      conditions: {snomed: [16001004, 301354004], icd-10-cm: [H92.0*]}
      notes: otalgia
  chest-pain:
    chart:
      conditions: {snomed: [29857009, 2237002], icd-10-cm: [R07.1, R07.2, R07.8*, R07.9]}
      notes: chest pain
  pleuritic:
    chart:
      conditions: {snomed: [2237002], icd-10-cm: [R07.1, R07.81]}
  heartburn:
    chart:
      conditions: {snomed: [16331000], icd-10-cm: [R12]}
  palpitations:
    chart:
      conditions: {snomed: [80313002], icd-10-cm: [R00.2]}
      notes: palpitations
  syncope:
    chart:
      conditions: {snomed: [271594007]}
      notes: syncope
  lightheaded:
    chart:
      conditions: {snomed: [404640003, 427461000], icd-10-cm: [R42]}
      notes: dizziness
  abdominal-pain:
    chart:
      conditions: {snomed: [21522001, 79922009], icd-10-cm: [R10.0, R10.1*, R10.3*, R10.84, R10.9]}
      notes: abdominal pain
  epigastric:
    chart:
      conditions: {snomed: [79922009], icd-10-cm: [R10.13]}
  right-upper:
    chart:
      conditions: {icd-10-cm: [R10.11]}
  right-lower:
    chart:
      conditions: {icd-10-cm: [R10.31]}
  left-lower:
    chart:
      conditions: {icd-10-cm: [R10.32]}
  flank-pain:
    chart:
      conditions: {snomed: [247355005]}
      notes: flank pain
  nausea:
    chart:
      conditions: {snomed: [422587007, 16932000], icd-10-cm: [R11.0, R11.2]}
      notes: nausea
  vomiting:
    chart:
      conditions: {snomed: [422400008, 249497008, 16932000], icd-10-cm: [R11.1*, R11.2]}
      notes: vomiting
  haematemesis:
    chart:
      conditions: {snomed: [8765009], icd-10-cm: [K92.0]}
  diarrhoea:
    chart:
      conditions: {snomed: [62315008, 236077008], icd-10-cm: [R19.7]}
      notes: diarrhea
  constipation:
    chart:
      conditions: {snomed: [14760008], icd-10-cm: [K59.0*]}
      notes: constipation
  rectal-bleeding:
    chart:
      conditions: {snomed: [12063002], icd-10-cm: [K62.5]}
      notes: rectal bleeding
  melaena:
    chart:
      conditions: {snomed: [2901004]}
      notes: melena
  jaundice:
    chart:
      conditions: {snomed: [18165001]}
  dysuria:
    chart:
      conditions: {snomed: [49650001], icd-10-cm: [R30.0, R30.9]}
      notes: dysuria
  frequency:
    chart:
      conditions: {snomed: [162116003], icd-10-cm: [R35.0]}
      notes: urinary frequency
  haematuria:
    chart:
      conditions: haematuria
      notes: hematuria
  vaginal-discharge:
    chart:
      conditions: {snomed: [271939006]}
  headache:
    chart:
      conditions: {snomed: [25064002], icd-10-cm: [R51.*]}
      notes: headache
  confusion:
    chart:
      conditions: acute-confusion
      notes: confusion
  seizure:
    chart:
      conditions: {snomed: [91175000], icd-10-cm: [R56.0*, R56.9]}
      notes: seizure
  numbness:
    chart:
      conditions: {snomed: [44077006, 91019004], icd-10-cm: [R20.0, R20.1, R20.2]}
  back-pain:
    chart:
      conditions: {snomed: [161891005, 279039007], icd-10-cm: [M54.5*, M54.6, M54.9]}
      notes: back pain
  neck-pain:
    chart:
      conditions: {snomed: [81680005], icd-10-cm: [M54.2]}
  rash:
    chart:
      conditions: {snomed: [271807003, 126485001], icd-10-cm: [R21, L50.0, L50.9]}
      notes: rash
  itch:
    chart:
      conditions: {snomed: [418290006], icd-10-cm: [L29.8*, L29.9]}
