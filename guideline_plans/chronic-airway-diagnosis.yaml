format: 2
id: chronic-airway-diagnosis
version: 1
title: Diagnosis of COPD by spirometry
description: Whether spirometry after a bronchodilator confirms COPD in a patient with symptoms or exposure, and which test is next.
source: {label: GOLD 2025 report, section: Diagnosis and assessment, url: "https://goldcopd.org/2025-gold-report/"}
include: [airways, exclusions]

ages: {from: 18}
setting: outpatient # spirometry is for a patient who is stable
excludes: {in hospice care: hospice}

parameters:
  obstruction: 70 %
  # GOLD repeats a ratio from 60 to 80 %, since it may fall on the other side next time.
  clearly_low: 60 %
  clearly_normal: 80 %
  # This project's choices.
  oldest_spirometry: 5 years
  prompt_from: 40 years

nodes:
  symptoms_coded: {conditions: chronic-airway-symptom, within: past_year}
  symptoms_noted:
    evaluate: chronic cough
    also: [chronic dyspnea, progressive dyspnea, dyspnea on exertion, chronic sputum production, recurrent wheeze]
    status: any # or "no chronic cough" would cancel "dyspnea on exertion"
    within: past_year
    asks: documented
  symptoms:
    label: Airway symptoms
    aggregate: symptoms_coded or symptoms_noted
  smoker: {observations: smoking-status, value: ever-smoker, status: any, asks: documented}
  exposure_coded: {conditions: airway-exposure, status: any}
  exposure_noted: {evaluate: smoking, also: [biomass smoke exposure, occupational dust exposure], status: any, asks: documented}
  exposure:
    label: Smoking or another exposure
    aggregate: smoker or exposure_coded or exposure_noted
  asthma: {conditions: asthma}
  heart_failure: {conditions: heart-failure}

  # FEV1/FVC after a bronchodilator, and not known to be
  post_results: {observations: fev1-fvc-after-bronchodilator, within: oldest_spirometry}
  post_noted:
    evaluate: post-bronchodilator FEV1/FVC
    also: [post-bronchodilator FEV1/FVC ratio, post-BD FEV1/FVC, FEV1/FVC after bronchodilator]
    unit: "%"
    equals: {"1": 0.01}
    possible: [10, 100]
    within: oldest_spirometry
  plain_results: {observations: fev1-fvc, within: oldest_spirometry}
  plain_noted:
    evaluate: FEV1/FVC
    also: [FEV1/FVC ratio]
    unit: "%"
    equals: {"1": 0.01}
    possible: [10, 100]
    within: oldest_spirometry
  posts:
    label: Post-bronchodilator FEV1/FVC results
    compute: coalesce(post_results, post_noted)
  plains:
    label: FEV1/FVC results with no bronchodilator stated
    compute: coalesce(plain_results, plain_noted)
  post:
    label: Latest post-bronchodilator FEV1/FVC
    compute: latest(posts)
  plain:
    label: Latest FEV1/FVC with no bronchodilator stated
    compute: latest(plains)
  low_posts:
    label: Obstruction after a bronchodilator
    aggregate: posts < obstruction
  # A note may only quote an earlier test, so a repeat must be a result.
  low_results:
    label: Coded results that show obstruction
    aggregate: post_results < obstruction
  normal_results:
    label: Coded results that show no obstruction
    aggregate: post_results >= obstruction

  spirometry_orders: {orders: spirometry-order, within: past_year}

pathway:
  complaints:
    - short of breath on exertion for months, and a smoker
    - chronic cough with sputum
    - wheeze and chest tightness
    - repeated chest infections and winter bronchitis
  steps:
    after-bronchodilator: {ask: last(low_posts), met: low-enough, not-met: low-since, unknown: without-bronchodilator, conflict: disagree}
    without-bronchodilator: {ask: plain < obstruction, met: need-bronchodilator, not-met: unobstructed, unknown: untested, conflict: disagree}

    low-enough:
      ask: post < clearly_low or count(later(low_results, normal_results)) >= 2
      met: context
      otherwise: borderline
    context: {ask: symptoms or exposure or copd, met: copd, otherwise: unexplained}

    low-since: {ask: "documented(last(later(plains < obstruction, posts)))", met: need-bronchodilator, otherwise: normal-enough}
    normal-enough:
      ask: post > clearly_normal or count(later(normal_results, low_results)) >= 2
      met: normal
      otherwise: low-before
    low-before: {ask: ever(low_posts), met: disagree, otherwise: borderline}

    untested:
      state: start
      summary: "No spirometry within {oldest_spirometry}: it is the first test for COPD"
      detail: GOLD advises it for anyone with lasting breathlessness, cough or sputum, or with exposure to smoke or dust.
      next: order-spirometry
      card: age() >= prompt_from and not asthma and not heart_failure and not copd_coded and symptoms and exposure and not copd
      topic: airways
      cite: [symptoms, exposure]
    need-bronchodilator:
      state: partial
      summary: "FEV1/FVC {plain} % on {plain.date} is low: repeat it after a bronchodilator"
      detail: Only obstruction that remains after a bronchodilator confirms COPD.
      next: order-spirometry
      card: not asthma and not copd
      topic: airways
    borderline:
      state: partial
      summary: "FEV1/FVC {post} % after a bronchodilator is close to the limit of {obstruction}: repeat it on another day"
      next: order-spirometry
      card: last(low_posts) and not copd
      topic: airways
    disagree:
      state: conflict
      summary: "FEV1/FVC has been on both sides of {obstruction}: repeat it after a bronchodilator"
      next: order-spirometry
      card: always
      topic: airways
    copd:
      state: confirmed
      summary: "Spirometry confirms COPD: FEV1/FVC {post} % after a bronchodilator on {post.date}"
      detail: Asthma and bronchiectasis can also leave fixed obstruction. Grade it by FEV1, and assess symptoms and exacerbations.
      card: not copd_coded
      topic: airways
      suggest: add-copd
    unexplained:
      state: unresolved
      summary: "FEV1/FVC {post} % shows obstruction, but no symptoms or exposure are recorded: ask about both"
      card: not asthma
      topic: airways
    unobstructed:
      state: excluded
      summary: "FEV1/FVC {plain} % on {plain.date} shows no obstruction"
      detail: If suspicion is high or FEV1 is low, GOLD advises testing after a bronchodilator all the same.
    normal:
      state: excluded
      summary: "FEV1/FVC {post} % after a bronchodilator on {post.date} rules out COPD"

actions:
  order-spirometry:
    label: Order spirometry before and after a bronchodilator
    order: {system: snomed, code: 127783003, display: Spirometry}
    unless: pending(spirometry_orders, coalesce(post_results, plain_results))
  add-copd:
    label: Add COPD to the problem list
    problem: {system: snomed, code: 13645005, display: Chronic obstructive pulmonary disease}

examples:
  - {name: healthy, given: {age: 18}, expect: unknown, step: untested, cards: []}
  - name: a smoker of 40 with a chronic cough
    given:
      age: 40
      conditions: {chronic-airway-symptom: 12 months ago}
      observations: {smoking-status: {today: ever-smoker}}
    expect: unknown
    step: untested
    cards: [untested]
  - name: the same at 39
    given: {age: 39, conditions: [chronic-airway-symptom, airway-exposure]}
    expect: unknown
    cards: []
  - name: the symptom is more than a year old, and the spirometry more than five
    given:
      conditions: {chronic-airway-symptom: 370 days ago, airway-exposure: today}
      observations: {fev1-fvc: {61 months ago: 85 %}}
    expect: unknown
    step: untested
    cards: []
  - name: spirometry is ordered
    given: {conditions: [chronic-airway-symptom, airway-exposure], orders: [spirometry-order]}
    expect: unknown
    cards: []
  - name: no obstruction without a bronchodilator
    given: {observations: {fev1-fvc: {5 years ago: 70 %}}}
    expect: not-met
    step: unobstructed
    cards: []
  - name: obstruction without a bronchodilator
    given: {conditions: [airway-exposure], observations: {fev1-fvc: {today: 69 %}}}
    expect: unknown
    step: need-bronchodilator
    cards: [need-bronchodilator]
  - name: clear obstruction in a smoker
    given: {conditions: [airway-exposure], observations: {fev1-fvc-after-bronchodilator: {today: 59 %}}}
    expect: met
    step: copd
    cards: [copd]
  - name: already on the problem list
    given: {conditions: [copd], observations: {fev1-fvc-after-bronchodilator: {today: 50 %}}}
    expect: met
    cards: []
  - name: everything is in a note
    given: {notes: {today: She reports a chronic cough. Post-bronchodilator FEV1/FVC was 0.55.}}
    expect: met
    cards: [copd]
  - name: one ratio of 60
    given: {conditions: [airway-exposure], observations: {fev1-fvc-after-bronchodilator: {today: 60 %}}}
    expect: unknown
    step: borderline
    cards: [borderline]
  - name: just under 70, twice
    given: {conditions: [airway-exposure], observations: {fev1-fvc-after-bronchodilator: {3 months ago: 69 %, today: 69 %}}}
    expect: met
  - name: 70, twice
    given: {conditions: [airway-exposure], observations: {fev1-fvc-after-bronchodilator: {3 months ago: 70 %, today: 70 %}}}
    expect: not-met
    step: normal
  - name: one ratio of 80
    given: {observations: {fev1-fvc-after-bronchodilator: {today: 80 %}}}
    expect: unknown
    step: borderline
    cards: []
  - name: the bronchodilator undoes the obstruction
    given: {observations: {fev1-fvc: {1 month ago: 66 %}, fev1-fvc-after-bronchodilator: {1 month ago: 81 %}}}
    expect: not-met
    step: normal
    cards: []
  - name: normal years ago, and low now
    given: {observations: {fev1-fvc-after-bronchodilator: {4 years ago: 82 %}, fev1-fvc: {today: 62 %}}}
    expect: unknown
    step: need-bronchodilator
  - name: normal years ago, and 70 now
    given: {observations: {fev1-fvc-after-bronchodilator: {4 years ago: 82 %}, fev1-fvc: {today: 70 %}}}
    expect: not-met
  - name: low, and then not
    given: {observations: {fev1-fvc-after-bronchodilator: {3 months ago: 66 %, today: 73 %}}}
    expect: conflict
    step: disagree
    cards: [disagree]
  - name: obstruction, with nothing to explain it
    given: {observations: {fev1-fvc-after-bronchodilator: {today: 55 %}}}
    expect: unknown
    step: unexplained
    cards: [unexplained]
  - {name: in hospice care, given: {conditions: [hospice]}, expect: not-applicable}
  - {name: a child, given: {age: 17}, expect: not-applicable}
