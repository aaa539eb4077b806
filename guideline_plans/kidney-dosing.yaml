format: 2
id: kidney-dosing
version: 1
title: Drug orders and kidney function
description: >-
  Whether a drug that is being ordered should be avoided, or its dose lowered, at the patient's kidney function. It
  covers metformin, systemic NSAIDs, nitrofurantoin, gabapentin and the direct oral anticoagulants. It does not check
  interactions, or doses that are too low.
source: {label: US prescribing information, url: "https://dailymed.nlm.nih.gov/dailymed/"}
include: kidney

hooks: [order-select, order-sign]
ages: {from: 18}

parameters:
  # From the labels. Doses are for a day.
  severe_egfr: 30 mL/min/1.73m2 # metformin; KDIGO's figure for the NSAID labels' "advanced renal disease"
  metformin_start_egfr: 45 mL/min/1.73m2
  high_clearance: 95 mL/min # edoxaban
  reduced_clearance: 60 mL/min # nitrofurantoin, gabapentin
  moderate_clearance: 50 mL/min # rivaroxaban, edoxaban
  severe_clearance: 30 mL/min # gabapentin, dabigatran
  failure_clearance: 15 mL/min # gabapentin, rivaroxaban, dabigatran, edoxaban
  apixaban_age: 80 years
  apixaban_creatinine: [1.5 mg/dL, 133 umol/L] # the second figure is the European label's
  low_weight: 60 kg # apixaban, edoxaban
  gabapentin_reduced: 1400 mg
  gabapentin_severe: 700 mg
  gabapentin_failure: 300 mg
  apixaban_reduced: 5 mg
  rivaroxaban_reduced: 15 mg
  rivaroxaban_arterial: 5 mg # for coronary or peripheral artery disease, at any clearance
  dabigatran_reduced: 150 mg
  edoxaban_reduced: 30 mg
  # The labels are silent on these; they are this project's choices.
  metformin_reduced: 1000 mg # ADA and KDIGO's half dose; the label says only to reassess
  result_life: 1 year # of a creatinine or a weight
  clot_treatment: 6 months # for this long after DVT or PE, an anticoagulant is taken to be for that
  screening_age: 65 years # from this age, an NSAID or nitrofurantoin needs a creatinine

nodes:
  # Kidney function: the latest, wherever it was taken, with actual body weight
  last_egfr:
    label: Latest eGFR
    compute: latest(fresh(all_egfrs, result_life))
  last_creatinine:
    label: Latest creatinine
    compute: current_creatinine(fresh(creatinine, result_life), all_egfrs)
  weight: {observations: body-weight, within: result_life, pick: latest}
  clearance:
    label: Creatinine clearance
    compute: cockcroft_gault(last_creatinine, weight)
  acute_rise:
    label: Recent acute rise in creatinine
    aggregate: recent(aki_rises, unsteady_margin)
  no_dialysis:
    label: Patient not on dialysis
    aggregate: not is_met(dialysis)
  very_low:
    label: Very low eGFR
    aggregate: last_egfr < severe_egfr
  last_was_low:
    label: Low eGFR when last measured
    aggregate: latest(all_egfrs) < low_egfr
  disputed:
    label: Conflicting kidney results
    aggregate: very_low is conflict or last_was_low is conflict
  advanced:
    label: Advanced kidney disease
    aggregate: dialysis or very_low
  reduced:
    label: Reduced clearance
    aggregate: dialysis or clearance < reduced_clearance
  moderate:
    label: Moderately reduced clearance
    aggregate: dialysis or clearance <= moderate_clearance
  severe:
    label: Severely reduced clearance
    aggregate: dialysis or clearance <= severe_clearance
  failure:
    label: Kidney failure
    aggregate: dialysis or clearance < failure_clearance

  # What an anticoagulant is for
  fibrillation: {conditions: atrial-fibrillation}
  clots: {conditions: venous-thromboembolism, within: clot_treatment}
  clot:
    label: Venous thromboembolism on record
    aggregate: is_met(clots)

  # A dose is a range when its drug has an active order that the draft may replace, or add to: it is then "on top".

  # Metformin
  metformin: {medications: metformin, status: draft}
  metformin_dose: {medications: metformin, status: draft, dose: daily}
  metformin_on_top:
    label: Metformin added to an active order
    aggregate: metformin_dose is range
  on_metformin: {medications: metformin}
  metformin_unfit:
    label: Contraindication to metformin
    aggregate: metformin and advanced
  metformin_marginal:
    label: Marginal eGFR for metformin
    aggregate: metformin and not is_met(advanced) and last_egfr < metformin_start_egfr
  metformin_fits:
    label: Established metformin at a reduced dose
    aggregate: on_metformin and metformin_dose <= metformin_reduced
  metformin_flag:
    label: Problem with the metformin order
    aggregate: metformin_unfit or (metformin_marginal and not metformin_fits)

  # NSAIDs and nitrofurantoin
  nsaid: {medications: systemic-nsaid, status: draft}
  nsaid_flag:
    label: Problem with the NSAID order
    aggregate: nsaid and (advanced or acute_rise)
  nitrofurantoin: {medications: nitrofurantoin, status: draft}
  nitrofurantoin_flag:
    label: Problem with the nitrofurantoin order
    aggregate: nitrofurantoin and reduced

  # Gabapentin
  gabapentin: {medications: gabapentin, status: draft}
  gabapentin_dose: {medications: gabapentin, status: draft, dose: daily}
  gabapentin_on_top:
    label: Gabapentin added to an active order
    aggregate: gabapentin_dose is range
  gabapentin_lowest:
    label: Clearance in gabapentin's lowest dosing band
    aggregate: dialysis or clearance <= failure_clearance
  gabapentin_over:
    label: Gabapentin dose above the limit
    aggregate: >-
      (reduced and gabapentin_dose > gabapentin_reduced) or (severe and gabapentin_dose > gabapentin_severe)
      or (gabapentin_lowest and gabapentin_dose > gabapentin_failure)
  long_gabapentin: {medications: long-acting-gabapentin, status: draft}
  long_gabapentin_unfit:
    label: Clearance too low for long-acting gabapentin
    aggregate: long_gabapentin and (dialysis or clearance < severe_clearance)
  gabapentin_flag:
    label: Problem with the gabapentin order
    aggregate: (gabapentin and gabapentin_over) or long_gabapentin_unfit

  # Apixaban
  apixaban: {medications: apixaban, status: draft}
  apixaban_dose: {medications: apixaban, status: draft, dose: daily}
  apixaban_on_top:
    label: Apixaban added to an active order
    aggregate: apixaban_dose is range
  apixaban_limited:
    label: Need for a reduced dose of apixaban
    aggregate: >-
      apixaban and not clot and
      at_least(2, age() >= apixaban_age, weight <= low_weight, dialysis or last_creatinine >= apixaban_creatinine)
  apixaban_over:
    label: Apixaban dose above the reduced one
    aggregate: apixaban_dose > apixaban_reduced
  apixaban_flag:
    label: Problem with the apixaban order
    aggregate: apixaban_limited and apixaban_over

  # Rivaroxaban
  rivaroxaban: {medications: rivaroxaban, status: draft}
  rivaroxaban_dose: {medications: rivaroxaban, status: draft, dose: daily}
  rivaroxaban_on_top:
    label: Rivaroxaban added to an active order
    aggregate: rivaroxaban_dose is range
  rivaroxaban_barred:
    label: Clearance too low for full-dose rivaroxaban
    aggregate: rivaroxaban and failure and (clot or not is_met(fibrillation))
  rivaroxaban_full:
    label: Rivaroxaban dose above the one for arterial disease
    aggregate: rivaroxaban_dose > rivaroxaban_arterial
  rivaroxaban_limited:
    label: Need for a reduced dose of rivaroxaban
    aggregate: rivaroxaban and moderate and not clot and not is_met(rivaroxaban_barred)
  rivaroxaban_over:
    label: Rivaroxaban dose above the reduced one
    aggregate: rivaroxaban_dose > rivaroxaban_reduced
  rivaroxaban_flag:
    label: Problem with the rivaroxaban order
    aggregate: (rivaroxaban_barred and rivaroxaban_full) or (rivaroxaban_limited and rivaroxaban_over)

  # Dabigatran
  dabigatran: {medications: dabigatran, status: draft}
  dabigatran_dose: {medications: dabigatran, status: draft, dose: daily}
  dabigatran_on_top:
    label: Dabigatran added to an active order
    aggregate: dabigatran_dose is range
  dabigatran_unfit:
    label: Clearance too low for dabigatran
    aggregate: dabigatran and (failure or (severe and clot))
  dabigatran_limited:
    label: Need for a reduced dose of dabigatran
    aggregate: dabigatran and severe and not is_met(dabigatran_unfit)
  dabigatran_over:
    label: Dabigatran dose above the reduced one
    aggregate: dabigatran_dose > dabigatran_reduced
  dabigatran_flag:
    label: Problem with the dabigatran order
    aggregate: dabigatran_unfit or (dabigatran_limited and dabigatran_over)

  # Edoxaban
  edoxaban: {medications: edoxaban, status: draft}
  edoxaban_dose: {medications: edoxaban, status: draft, dose: daily}
  edoxaban_on_top:
    label: Edoxaban added to an active order
    aggregate: edoxaban_dose is range
  edoxaban_unfit:
    label: Clearance too low for edoxaban
    aggregate: edoxaban and failure
  edoxaban_weak:
    label: Clearance too high for edoxaban
    aggregate: edoxaban and not clot and no_dialysis and clearance > high_clearance
  edoxaban_limited:
    label: Need for a reduced dose of edoxaban
    aggregate: edoxaban and not is_met(failure) and (moderate or (clot and weight <= low_weight))
  edoxaban_over:
    label: Edoxaban dose above the reduced one
    aggregate: edoxaban_dose > edoxaban_reduced
  edoxaban_flag:
    label: Problem with the edoxaban order
    aggregate: edoxaban_unfit or edoxaban_weak or (edoxaban_limited and edoxaban_over)

  needs_attention:
    label: Order that needs attention
    aggregate: >-
      metformin_flag or nsaid_flag or nitrofurantoin_flag or gabapentin_flag
      or apixaban_flag or rivaroxaban_flag or dabigatran_flag or edoxaban_flag

  # What is missing, where it could change the answer
  diabetes: {conditions: diabetes}
  at_risk:
    label: Risk of kidney disease
    aggregate: age() >= screening_age or ckd_coded or diabetes or last_was_low
  lacks_egfr:
    label: Order that cannot be checked without an eGFR
    aggregate: >-
      (metformin and metformin_marginal is unknown) or ((metformin or (nsaid and at_risk)) and very_low is unknown)
  apixaban_open:
    label: Apixaban order that cannot be checked yet
    aggregate: apixaban and apixaban_flag is unknown
  needs_clearance:
    label: Order that cannot be checked without a clearance
    aggregate: >-
      (nitrofurantoin and at_risk and nitrofurantoin_flag is unknown)
      or ((gabapentin or long_gabapentin) and gabapentin_flag is unknown) or (rivaroxaban and rivaroxaban_flag is unknown)
      or (dabigatran and dabigatran_flag is unknown) or (edoxaban and edoxaban_flag is unknown)
  lacks_creatinine:
    label: Need for a creatinine
    aggregate: no_dialysis and (lacks_egfr or ((needs_clearance or apixaban_open) and last_creatinine is not exact))
  lacks_weight:
    label: Need for a weight
    aggregate: ((needs_clearance and no_dialysis) or apixaban_open) and weight is not exact

outcome: needs_attention

cards:
  metformin-contraindicated:
    when: metformin_unfit
    indicator: critical
    summary:
      - Metformin is contraindicated
      - {if: dialysis, say: patient on dialysis}
      - {if: no_dialysis, say: "eGFR {last_egfr} on {last_egfr.date}"}
    detail:
      - Under {severe_egfr} it accumulates, and can cause lactic acidosis.
      - &disputed {if: disputed, say: "Kidney results of {last_egfr.date} disagree with each other, so check them first."}
    suggest: withdraw-metformin

  metformin-review:
    when: metformin_marginal
    unless: on_metformin
    indicator: warning
    summary:
      - "Metformin: starting it is not recommended; if continuing, reassess and give at most {metformin_reduced} a day"
      - eGFR {last_egfr} on {last_egfr.date}
    detail: >-
      Under {metformin_start_egfr} the label advises against starting it, and to weigh benefit and risk in a patient who
      already takes it. ADA and KDIGO then halve the dose, to {metformin_reduced} a day.

  metformin-dose:
    when: metformin_marginal and is_met(on_metformin)
    unless: metformin_fits
    warning-if: not metformin_on_top or not metformin_fits
    summary:
      - "Metformin: reassess, and give at most {metformin_reduced} a day"
      - eGFR {last_egfr} on {last_egfr.date}
    detail:
      - {if: not metformin_on_top, say: "The order is for {metformin_dose} mg a day."}
      - {if: metformin_on_top, say: "With the active order, the daily total is {metformin_dose} mg."}
      - if: metformin_on_top
        say: &replacement This order may be a replacement, and then the lower figure holds. If so, stop the other.
      - Under {metformin_start_egfr} the label says to weigh benefit and risk. ADA and KDIGO halve the dose.

  nsaid-avoid:
    when: nsaid_flag
    indicator: warning
    summary:
      - Avoid this NSAID
      - {if: dialysis, say: patient on dialysis}
      - {if: no_dialysis and acute_rise, say: creatinine has risen acutely}
      - {if: no_dialysis and very_low, say: "eGFR {last_egfr} on {last_egfr.date}"}
    detail: >-
      NSAIDs can worsen kidney function and raise potassium. Their labels advise against them in advanced kidney disease
      unless the benefit outweighs that risk; ketorolac is contraindicated.
    suggest: withdraw-nsaid

  nitrofurantoin-contraindicated:
    when: nitrofurantoin_flag
    indicator: warning
    summary:
      - Nitrofurantoin is contraindicated by its label
      - &on-dialysis {if: dialysis, say: patient on dialysis}
      - &clearance {if: no_dialysis, say: "creatinine clearance {clearance} mL/min"}
    detail:
      - Under {reduced_clearance}, less reaches the urine and toxicity is likelier.
      - {if: not is_met(severe), say: "The Beers criteria are less strict, and avoid it only under {severe_clearance}."}
      - &basis
        if: no_dialysis
        say: Cockcroft-Gault, from creatinine {last_creatinine} mg/dL ({last_creatinine.date}) and a weight of {weight} kg.
      - *disputed
      - &unsteady {if: acute_rise and no_dialysis, say: "Creatinine has risen acutely, so the true clearance may be lower."}
    suggest: withdraw-nitrofurantoin

  gabapentin-dose:
    when: gabapentin and reduced
    unless: not gabapentin_over
    warning-if: gabapentin_over
    summary:
      - {if: not is_met(severe), say: "Gabapentin: at most {gabapentin_reduced} a day, in two doses"}
      - {if: severe and not is_met(gabapentin_lowest), say: "Gabapentin: at most {gabapentin_severe}, once a day"}
      - {if: gabapentin_lowest, say: "Gabapentin: at most {gabapentin_failure}, once a day"}
      - *on-dialysis
      - *clearance
    detail:
      - {if: not gabapentin_on_top, say: "The order is for {gabapentin_dose} mg a day."}
      - {if: gabapentin_on_top, say: "With the active order, the daily total is {gabapentin_dose} mg."}
      - {if: gabapentin_on_top, say: *replacement}
      - {if: gabapentin_lowest, say: "Under {failure_clearance}, lower the dose further in proportion to the clearance."}
      - {if: dialysis, say: The label adds a dose after each haemodialysis session.}
      - *basis
      - *disputed
      - *unsteady

  long-gabapentin-review:
    when: long_gabapentin_unfit
    indicator: warning
    summary: ["Long-acting gabapentin: check the product's label", *on-dialysis, *clearance]
    detail:
      - Gralise is not to be used under {severe_clearance} or on haemodialysis. Horizant is reduced or avoided, by indication.
      - *basis
      - *disputed

  apixaban-dose:
    when: apixaban_limited
    unless: not apixaban_over
    warning-if: apixaban_over and fibrillation
    summary: "Apixaban for atrial fibrillation: the dose for this patient is 2.5 mg twice a day"
    detail:
      - {if: not apixaban_on_top, say: "The order is for {apixaban_dose} mg a day."}
      - {if: apixaban_on_top, say: "With the active order, the daily total is {apixaban_dose} mg."}
      - {if: apixaban_on_top, say: *replacement}
      - >-
        Two of these hold: age {apixaban_age} or more; weight {low_weight} or less; creatinine {apixaban_creatinine} or
        more, or dialysis.
      - Treatment of DVT or PE is not reduced.

  rivaroxaban-avoid:
    when: rivaroxaban_barred
    unless: not rivaroxaban_full
    warning-if: rivaroxaban_full or not rivaroxaban_on_top
    summary: [Avoid rivaroxaban to treat or prevent DVT or PE, *on-dialysis, *clearance]
    detail:
      - The label says so under {failure_clearance}. For atrial fibrillation it gives {rivaroxaban_reduced} once a day.
      - {if: rivaroxaban_on_top, say: "With the active order, the daily total is {rivaroxaban_dose} mg."}
      - {if: rivaroxaban_on_top, say: *replacement}
      - *basis
      - *disputed

  rivaroxaban-dose:
    when: rivaroxaban_limited
    unless: not rivaroxaban_over
    warning-if: rivaroxaban_over and fibrillation
    summary: ["Rivaroxaban for atrial fibrillation: {rivaroxaban_reduced} once a day", *on-dialysis, *clearance]
    detail:
      - {if: not rivaroxaban_on_top, say: "The order is for {rivaroxaban_dose} mg a day."}
      - {if: rivaroxaban_on_top, say: "With the active order, the daily total is {rivaroxaban_dose} mg."}
      - {if: rivaroxaban_on_top, say: *replacement}
      - The label lowers the dose at {moderate_clearance} or less. Treatment of DVT or PE is not reduced.
      - *basis
      - *disputed
      - *unsteady

  dabigatran-avoid:
    when: dabigatran_unfit
    indicator: warning
    summary: ["Dabigatran has no labelled dose here: consider another anticoagulant", *on-dialysis, *clearance]
    detail:
      - The label gives none on dialysis or under {failure_clearance}, nor for DVT or PE at {severe_clearance} or less.
      - *basis
      - *disputed

  dabigatran-dose:
    when: dabigatran_limited
    unless: not dabigatran_over
    warning-if: dabigatran_over
    summary: ["Dabigatran for atrial fibrillation: 75 mg twice a day", *clearance]
    detail:
      - {if: not dabigatran_on_top, say: "The order is for {dabigatran_dose} mg a day."}
      - {if: dabigatran_on_top, say: "With the active order, the daily total is {dabigatran_dose} mg."}
      - {if: dabigatran_on_top, say: *replacement}
      - The label lowers the dose at {severe_clearance} or less, and gives no dose there for DVT or PE.
      - *basis
      - *disputed
      - *unsteady

  edoxaban-avoid:
    when: edoxaban_unfit
    indicator: warning
    summary: ["Edoxaban is not recommended: consider another anticoagulant", *on-dialysis, *clearance]
    detail: ["The label advises against it under {failure_clearance}.", *basis, *disputed]

  edoxaban-ineffective:
    when: edoxaban_weak
    warning-if: fibrillation
    summary: ["Do not use edoxaban for atrial fibrillation: choose another anticoagulant", *clearance]
    detail: ["Boxed warning: over {high_clearance} it prevented fewer ischaemic strokes than warfarin.", *basis, *disputed]
    suggest: [{if: fibrillation, do: withdraw-edoxaban}]

  edoxaban-dose:
    when: edoxaban_limited
    unless: not edoxaban_over
    warning-if: edoxaban_over
    summary:
      - "Edoxaban: {edoxaban_reduced} once a day"
      - {if: moderate, say: "creatinine clearance {clearance} mL/min"}
      - {if: not is_met(moderate), say: "weight {weight} kg"}
    detail:
      - {if: not edoxaban_on_top, say: "The order is for {edoxaban_dose} mg a day."}
      - {if: edoxaban_on_top, say: "With the active order, the daily total is {edoxaban_dose} mg."}
      - {if: edoxaban_on_top, say: *replacement}
      - The label lowers the dose at {moderate_clearance} or less, and for DVT or PE at {low_weight} or less too.
      - *basis
      - *disputed
      - *unsteady

  unchecked:
    when: lacks_creatinine or lacks_weight
    warning-if: ckd_coded or last_was_low or disputed
    summary:
      - Order not checked against kidney function
      - {if: lacks_creatinine, say: "no clear creatinine within {result_life}"}
      - {if: lacks_weight, say: "no usable weight within {result_life}"}
      - {if: last_was_low, say: "eGFR {last_egfr}"}
    detail:
      - Whether the drug and its dose are safe depends on it.
      - *disputed
      - {if: lacks_creatinine and egfr_ordered, say: A creatinine is already ordered.}
    cite: [last_creatinine is exact, weight is exact]
    suggest:
      - {if: lacks_creatinine and not egfr_ordered, do: order-egfr}
      - {if: lacks_weight, do: order-weight}

  unrecognised:
    when: >-
      (reduced or last_was_low)
      and (metformin is unmapped or nsaid is unmapped or nitrofurantoin is unmapped or gabapentin is unmapped
           or long_gabapentin is unmapped or apixaban is unmapped or rivaroxaban is unmapped or dabigatran is unmapped
           or edoxaban is unmapped)
    indicator: warning
    summary: Kidney function is reduced, and this drug's code is not known here, so check the order by hand
    detail: Its name suggests a drug whose use or dose depends on kidney function. Mapping its name or code ends this card.

actions:
  withdraw-metformin: {label: Remove the metformin order, withdraw: metformin}
  withdraw-nsaid: {label: Remove the NSAID order, withdraw: nsaid}
  withdraw-nitrofurantoin: {label: Remove the nitrofurantoin order, withdraw: nitrofurantoin}
  withdraw-edoxaban: {label: Remove the edoxaban order, withdraw: edoxaban}
  order-weight:
    label: Weigh the patient
    order: {system: loinc, code: 29463-7, display: Body weight}

examples:
  - name: eGFR just under 30
    given:
      observations: {egfr: {today: 29.9 mL/min/1.73m2}}
      drafts: [metformin, systemic-nsaid]
    expect: met
    cards: [metformin-contraindicated, nsaid-avoid]
  - name: starting metformin at eGFR 30
    given:
      observations: {egfr: {today: 30 mL/min/1.73m2}}
      drafts: {metformin: 500 mg x1, systemic-nsaid: 400 mg x3}
    expect: met
    cards: [metformin-review]
    says: [not recommended]
  - name: metformin renewed at half dose
    given:
      observations: {egfr: {today: 40 mL/min/1.73m2}}
      medications: {metformin: 1 year ago}
      drafts: {metformin: 500 mg x2}
    expect: not-met
    cards: []
  - name: metformin renewed at more
    given:
      observations: {egfr: {today: 44.9 mL/min/1.73m2}}
      medications: {metformin: 1 year ago}
      drafts: {metformin: 1001 mg x1}
    expect: met
    cards: [metformin-dose]
    says: [reassess]
  - name: starting metformin at eGFR 45, measured a year ago
    given:
      observations: {egfr: {1 year ago: 45 mL/min/1.73m2}}
      drafts: {metformin: 1000 mg x2}
    expect: not-met
    cards: []
  - name: the latest creatinine was taken in hospital
    given:
      observations: {serum-creatinine: {3 months ago: 0.8 mg/dL, 2 days ago: 3.1 mg/dL}}
      stays: {3 days ago: 2 days}
      drafts: [metformin]
    expect: met
    cards: [metformin-contraindicated]
  - name: an NSAID after an acute rise
    given:
      observations: {serum-creatinine: {2 days ago: 0.7 mg/dL, today: 1.1 mg/dL}}
      drafts: [systemic-nsaid]
    expect: met
    cards: [nsaid-avoid]
    says: [risen acutely]
  # For a man of 68, the clearance is his weight divided by his creatinine.
  - name: clearance just over 95
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 1 mg/dL}, body-weight: {today: 95.1 kg}}
      conditions: [atrial-fibrillation]
      drafts: {edoxaban: 60 mg x1}
    expect: met
    cards: [edoxaban-ineffective]
  - name: clearance 95
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 1 mg/dL}, body-weight: {today: 95 kg}}
      conditions: [atrial-fibrillation]
      drafts: {edoxaban: 60 mg x1}
    expect: not-met
    cards: []
  - name: clearance 60
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 1 mg/dL}, body-weight: {today: 60 kg}}
      drafts: {nitrofurantoin: 100 mg x2, gabapentin: 1200 mg x3, edoxaban: 60 mg x1}
    expect: not-met
    cards: []
  - name: clearance just under 60
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 1 mg/dL}, body-weight: {today: 59.9 kg}}
      drafts: {nitrofurantoin: 100 mg x2, gabapentin: 1401 mg x1}
    expect: met
    cards: [nitrofurantoin-contraindicated, gabapentin-dose]
    says: [at most 1400 mg]
  - name: clearance just over 50
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 1 mg/dL}, body-weight: {today: 50.1 kg}}
      conditions: [atrial-fibrillation]
      drafts: {rivaroxaban: 20 mg x1, edoxaban: 60 mg x1, gabapentin: 700 mg x2}
    expect: not-met
    cards: []
  - name: clearance 50, doses just too high
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 2 mg/dL}, body-weight: {today: 100 kg}}
      conditions: [atrial-fibrillation]
      drafts: {rivaroxaban: 15.1 mg x1, edoxaban: 30.1 mg x1}
    expect: met
    cards: [rivaroxaban-dose, edoxaban-dose]
  - name: clearance just over 30
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 2 mg/dL}, body-weight: {today: 60.2 kg}}
      conditions: [atrial-fibrillation]
      drafts: {dabigatran: 150 mg x2, gabapentin: 700 mg x2}
    expect: not-met
    cards: []
  - name: clearance 30
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 2 mg/dL}, body-weight: {today: 60 kg}}
      conditions: [atrial-fibrillation]
      drafts: {dabigatran: 151 mg x1, gabapentin: 701 mg x1, long-acting-gabapentin: 600 mg x1}
    expect: met
    cards: [dabigatran-dose, gabapentin-dose]
    says: [at most 700 mg]
  - name: clearance just over 15, every dose already lowered
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 4 mg/dL}, body-weight: {today: 60.4 kg}}
      conditions: [atrial-fibrillation]
      drafts: {gabapentin: 700 mg x1, rivaroxaban: 15 mg x1, dabigatran: 75 mg x2, edoxaban: 30 mg x1}
    expect: not-met
    cards: []
  - name: clearance 15
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 4 mg/dL}, body-weight: {today: 60 kg}}
      drafts: {gabapentin: 301 mg x1, long-acting-gabapentin: 600 mg x1, dabigatran: 75 mg x2}
    expect: met
    cards: [gabapentin-dose, long-gabapentin-review]
    says: [at most 300 mg]
  - name: clearance just under 15
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 4 mg/dL}, body-weight: {today: 59.9 kg}}
      drafts: {rivaroxaban: 5.1 mg x1, dabigatran: 75 mg x2, edoxaban: 30 mg x1}
    expect: met
    cards: [rivaroxaban-avoid, dabigatran-avoid, edoxaban-avoid]
  - name: a dose that is not chosen yet
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 2 mg/dL}, body-weight: {today: 80 kg}}
      drafts: [gabapentin]
    expect: unknown
    cards: [gabapentin-dose]
    says: [at most 1400 mg]
  - name: apixaban at 80 years and 60 kg
    given:
      age: 80
      observations: {serum-creatinine: {today: 1 mg/dL}, body-weight: {today: 60 kg}}
      conditions: [atrial-fibrillation]
      drafts: {apixaban: 5.1 mg x1}
    expect: met
    cards: [apixaban-dose]
  - name: apixaban at 80 years and creatinine 1.5
    given:
      age: 80
      observations: {serum-creatinine: {today: 1.5 mg/dL}, body-weight: {today: 70 kg}}
      conditions: [atrial-fibrillation]
      drafts: {apixaban: 5 mg x2}
    expect: met
    cards: [apixaban-dose]
  - name: apixaban at 80 years and creatinine 133
    given:
      age: 80
      observations: {serum-creatinine: {today: 133 umol/L}, body-weight: {today: 70 kg}}
      conditions: [atrial-fibrillation]
      drafts: {apixaban: 5 mg x2}
    expect: met
    cards: [apixaban-dose]
  - name: apixaban at 80 years alone
    given:
      age: 80
      observations: {serum-creatinine: {today: 1.49 mg/dL}, body-weight: {today: 60.1 kg}}
      conditions: [atrial-fibrillation]
      drafts: {apixaban: 5 mg x2}
    expect: not-met
    cards: []
  - name: apixaban at 79 years and 60 kg
    given:
      age: 79
      observations: {serum-creatinine: {today: 132 umol/L}, body-weight: {today: 60 kg}}
      conditions: [atrial-fibrillation]
      drafts: {apixaban: 5 mg x2}
    expect: not-met
    cards: []
  - name: apixaban already lowered
    given:
      age: 85
      observations: {serum-creatinine: {today: 1.6 mg/dL}, body-weight: {today: 55 kg}}
      conditions: [atrial-fibrillation]
      drafts: {apixaban: 2.5 mg x2}
    expect: not-met
    cards: []
  - name: treatment of a clot is not lowered
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 2 mg/dL}, body-weight: {today: 50 kg}}
      conditions: {venous-thromboembolism: 6 months ago, atrial-fibrillation: 2 years ago}
      drafts: {apixaban: 10 mg x2, rivaroxaban: 15 mg x2}
    expect: not-met
    cards: []
  - name: the clot is older than six months
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 2 mg/dL}, body-weight: {today: 50 kg}}
      conditions: {venous-thromboembolism: 190 days ago, atrial-fibrillation: 2 years ago}
      drafts: {apixaban: 5 mg x2}
    expect: met
    cards: [apixaban-dose]
  - name: edoxaban for a clot at 60 kg
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 0.6 mg/dL}, body-weight: {today: 60 kg}}
      conditions: [venous-thromboembolism]
      drafts: {edoxaban: 60 mg x1}
    expect: met
    cards: [edoxaban-dose]
    says: [weight 60 kg]
  - name: edoxaban for a clot at 61 kg and 18 years
    given:
      age: 18
      observations: {serum-creatinine: {today: 0.6 mg/dL}, body-weight: {today: 61 kg}}
      conditions: [venous-thromboembolism]
      drafts: {edoxaban: 60 mg x1}
    expect: not-met
    cards: []
  - name: dabigatran for a clot at clearance 30
    given:
      age: 68
      sex: male
      observations: {serum-creatinine: {today: 2 mg/dL}, body-weight: {today: 60 kg}}
      conditions: [venous-thromboembolism]
      drafts: {dabigatran: 75 mg x2}
    expect: met
    cards: [dabigatran-avoid]
  - name: on dialysis, whatever the creatinine
    given:
      observations: {serum-creatinine: {today: 1 mg/dL}}
      procedures: {dialysis: 1 day ago}
      drafts: [metformin, systemic-nsaid, nitrofurantoin, dabigatran]
    expect: met
    cards: [metformin-contraindicated, nsaid-avoid, nitrofurantoin-contraindicated, dabigatran-avoid]
    says: [on dialysis]
  - name: on dialysis, doses within the labels
    given:
      conditions: [dialysis-dependence]
      drafts: {gabapentin: 300 mg x1, rivaroxaban: 2.5 mg x2}
    expect: not-met
    cards: []
  - name: the creatinine is just over a year old
    given:
      observations: {serum-creatinine: {366 days ago: 0.8 mg/dL}}
      drafts: [metformin]
    expect: unknown
    cards: [unchecked]
    says: [no clear creatinine]
  - name: no weight
    given:
      observations: {serum-creatinine: {today: 1 mg/dL}}
      drafts: {rivaroxaban: 20 mg x1}
    expect: unknown
    cards: [unchecked]
    says: [no usable weight]
  - name: a later eGFR makes the creatinine out of date
    given:
      observations: {serum-creatinine: {6 months ago: 0.8 mg/dL}, body-weight: {today: 70 kg}, egfr: {today: 20 mL/min/1.73m2}}
      drafts: {dabigatran: 150 mg x2}
    expect: unknown
    cards: [unchecked]
  - name: an NSAID at 65, never tested
    given:
      age: 65
      drafts: [systemic-nsaid]
    expect: unknown
    cards: [unchecked]
  - name: short courses at 64, with a normal eGFR long ago
    given:
      age: 64
      observations: {egfr: {3 years ago: 60 mL/min/1.73m2}}
      drafts: [systemic-nsaid, nitrofurantoin]
    expect: unknown
    cards: []
  - name: nitrofurantoin, with a low eGFR long ago
    given:
      observations: {egfr: {3 years ago: 59.9 mL/min/1.73m2}}
      drafts: [nitrofurantoin]
    expect: unknown
    cards: [unchecked]
  - name: a child
    given: {age: 17, drafts: [metformin]}
    expect: not-applicable
  - name: nothing is being ordered
    given:
      observations: {egfr: {today: 20 mL/min/1.73m2}}
      medications: {metformin: 1 year ago}
    expect: not-met
    cards: []
  - name: a small dose of gabapentin in kidney failure
    given:
      observations: {serum-creatinine: {today: 6 mg/dL}, body-weight: {today: 60 kg}}
      drafts: {gabapentin: 100 mg x1}
    expect: not-met
    cards: []
