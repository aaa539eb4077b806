format: 2
id: ckd-rapid-decline
version: 1
title: Advanced kidney disease with rapid decline
description: Whether eGFR is under 30 and falling by more than 5 a year, with albuminuria for at least 90 days.
source: {label: KDIGO 2024 CKD guideline, section: "5.1", url: "https://doi.org/10.1016/j.kint.2023.10.018"}
include: [kidney, exclusions]

ages: {from: 18}
excludes:
  on dialysis: dialysis
  in hospice care: hospice
  pregnant: pregnant # the eGFR equations do not hold

parameters:
  advanced_egfr: 30 mL/min/1.73m2
  rapid_fall: 5 mL/min/1.73m2/year
  # This project's choices.
  slope_window: 2 years
  referral_life: 1 year
  region: north-america # or `other`: the baseline of the kidney failure risk equation

nodes:
  advanced:
    label: Advanced loss of kidney function
    aggregate: egfr < advanced_egfr
  fall:
    label: Yearly fall in eGFR
    compute: annual_fall(steady_egfrs, slope_window, chronic)
  rapid:
    label: Rapid fall in eGFR
    aggregate: fall > rapid_fall
  albuminuria_signs:
    label: Signs of albuminuria. By ACR, dipstick or notes
    aggregate: coalesce(high_acrs, dipsticks >= dipstick_positive, albuminuria_noted)
  albuminuria_by_acr:
    label: Lasting albuminuria by ACR. A negative dipstick does not undo this, as it is the less sensitive test
    aggregate: persistent(high_acrs, chronic)
  albuminuria:
    label: Lasting albuminuria
    aggregate: albuminuria_by_acr or persistent(albuminuria_signs, chronic)
  declining:
    label: Advanced CKD in rapid decline
    aggregate: advanced and rapid and albuminuria

  albuminuria_for:
    label: Time with albuminuria
    compute: duration(albuminuria_signs)
  high_acr_for:
    label: Time for which ACR has been high
    compute: duration(high_acrs)
  risk:
    label: Risk of kidney failure
    compute: kidney_failure_risk(egfr, acr, 2, region)
  referred: {orders: nephrology-referral, status: any, within: referral_life}

outcome: declining

cards:
  refer:
    topic: kidney
    when: declining
    unless: referred
    indicator: warning
    priority: 3
    summary:
      - eGFR {egfr}, falling {fall} a year
      - {if: albuminuria_by_acr, say: "albuminuria for {high_acr_for}"}
      - {if: not albuminuria_by_acr or albuminuria_by_acr is unknown, say: "albuminuria for {albuminuria_for}"}
      - {if: not ckd_diagnosed, say: no CKD diagnosis recorded}
      - {if: ckd_noted and not ckd_coded, say: CKD not on the problem list}
    detail:
      - eGFR was {egfr} ({g_category}) on {egfr.date}, and is falling by more than {rapid_fall}.
      - Results from hospital stays and acute rises are left out.
      - The risk of kidney failure within 2 years is {risk} % (four-variable equation).
      - With lasting albuminuria, KDIGO advises specialist kidney care.
    cite: [declining, ckd_diagnosed]
    suggest:
      - refer-nephrology
      - {if: not ckd_coded, do: add-ckd}

examples:
  - name: falling 7 a year, with a high ACR
    given:
      observations:
        egfr: {2 years ago: 38 mL/min/1.73m2, 1 year ago: 31 mL/min/1.73m2, today: 24 mL/min/1.73m2}
        urine-acr: {5 months ago: 310 mg/g, today: 420 mg/g}
    expect: met
    cards: [refer]
  - name: albuminuria from a dipstick and a note
    given:
      observations:
        egfr: {1 year ago: 35 mL/min/1.73m2, today: 29.9 mL/min/1.73m2}
        urine-protein-dipstick: {5 months ago: 1+}
      notes: {today: Urinalysis shows 2+ protein.}
    expect: met
    cards: [refer]
  - name: a note says how long it has lasted
    given:
      observations: {egfr: {1 year ago: 34 mL/min/1.73m2, today: 24 mL/min/1.73m2}}
      notes: {today: Persistent albuminuria for the past 4 months.}
    expect: met
  - name: already referred
    given:
      observations:
        egfr: {1 year ago: 31 mL/min/1.73m2, today: 24 mL/min/1.73m2}
        urine-acr: {5 months ago: 310 mg/g, today: 420 mg/g}
      orders: {nephrology-referral: 1 year ago}
    expect: met
    cards: []
  - name: eGFR of exactly 30
    given:
      observations:
        egfr: {1 year ago: 40 mL/min/1.73m2, today: 30 mL/min/1.73m2}
        urine-acr: {5 months ago: 310 mg/g, today: 420 mg/g}
    expect: not-met
  - name: falling slowly
    given:
      observations:
        egfr: {1 year ago: 28.9 mL/min/1.73m2, today: 24 mL/min/1.73m2}
        urine-acr: {5 months ago: 310 mg/g, today: 420 mg/g}
    expect: not-met
  - name: only trace protein
    given:
      observations:
        egfr: {1 year ago: 34 mL/min/1.73m2, today: 24 mL/min/1.73m2}
        urine-protein-dipstick: {5 months ago: trace, today: trace}
        urine-acr: {6 months ago: 12 mg/g}
    expect: not-met
  - name: urine never tested
    given:
      observations: {egfr: {1 year ago: 34 mL/min/1.73m2, today: 24 mL/min/1.73m2}}
    expect: unknown
    cards: []
  - name: too short a time for a slope
    given:
      observations:
        egfr: {2 months ago: 29 mL/min/1.73m2, today: 24 mL/min/1.73m2}
        urine-acr: {5 months ago: 310 mg/g, today: 420 mg/g}
    expect: unknown
  - name: the fall shows only over two years, and the referral has lapsed
    given:
      observations:
        egfr: {30 months ago: 15 mL/min/1.73m2, 2 years ago: 38 mL/min/1.73m2, today: 24 mL/min/1.73m2}
        urine-acr: {5 months ago: 310 mg/g, today: 420 mg/g}
      orders: {nephrology-referral: 366 days ago}
    expect: met
    cards: [refer]
  - name: falling exactly 5 in a year of 365.25 days, at 18
    given: {age: 18, observations: {egfr: {8766 hours ago: 29 mL/min/1.73m2, today: 24 mL/min/1.73m2}}}
    expect: not-met
  - name: in hospice care
    given: {procedures: [hospice]}
    expect: not-applicable
  - name: pregnant
    given: {age: 30, conditions: [pregnancy]}
    expect: not-applicable
  - name: a child
    given: {age: 17}
    expect: not-applicable
