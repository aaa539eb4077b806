format: 2
id: thyroid-diagnosis
version: 1
title: Diagnosing hypothyroidism and hyperthyroidism
description: >-
  TSH first, then free T4 and, when TSH is low, T3, each against the laboratory's own range. Hyperthyroidism follows the
  ATA's guideline of 2016 (doi:10.1089/thy.2016.0229).
source: {label: AACE and ATA 2012 hypothyroidism guideline, url: "https://doi.org/10.1089/thy.2012.0205"}
include: exclusions

ages: {from: 18}
setting: outpatient
excludes:
  in hospice care: hospice
  pregnant, when other ranges apply: pregnant

parameters:
  # This project's choices. The limits serve only for a result that comes with no range and no flag.
  low_tsh: 0.4 mIU/L
  high_tsh: 4.5 mIU/L
  low_t4: 0.8 ng/dL
  high_t4: 1.8 ng/dL
  high_total_t3: 200 ng/dL
  high_free_t3: 4.4 pg/mL
  lasting: 3 months # for a subclinical result
  same_work_up: 4 weeks # how near a free T4 or T3 must be to the latest TSH
  oldest_result: 1 year
  order_life: 6 months

nodes:
  coded: {conditions: thyroid-dysfunction}
  noted:
    evaluate: hypothyroidism
    also: [hyperthyroidism, thyrotoxicosis, Graves disease]
    status: any
    asks: documented
  treatment: {medications: thyroid-drug}

  # Acute illness disturbs TSH, so results from a hospital or emergency stay are left out.
  stays: {encounters: hospital}
  all_tshs: {observations: tsh, within: oldest_result}
  all_t4s: {observations: free-t4, within: oldest_result}
  total_t3s: {observations: total-t3, within: oldest_result}
  free_t3s: {observations: free-t3, within: oldest_result}
  tshs:
    label: TSH results outside hospital
    compute: outside(all_tshs, stays)
  tsh:
    label: Latest TSH outside hospital
    compute: latest(tshs)
  t4s:
    label: Free T4 results of the same work-up
    compute: near(outside(all_t4s, stays), tsh_high.day, same_work_up)
  t4:
    label: Latest free T4
    compute: latest(t4s)

  high_tshs:
    label: High TSH results
    compute: above_range(tshs, high_tsh)
  low_tshs:
    label: Low TSH results
    compute: below_range(tshs, low_tsh)
  tsh_high:
    label: High latest TSH
    aggregate: last(high_tshs)
  tsh_low:
    label: Low latest TSH
    aggregate: last(low_tshs)
  t4_high:
    label: High free T4
    aggregate: last(above_range(t4s, high_t4))
  t4_low:
    label: Low free T4
    aggregate: last(below_range(t4s, low_t4))
  t3_high:
    label: High T3
    aggregate: >-
      ever(union(above_range(near(total_t3s, tsh_high.day, same_work_up), high_total_t3),
      above_range(near(free_t3s, tsh_high.day, same_work_up), high_free_t3)))
  last_tsh:
    label: Latest TSH, wherever it was taken
    compute: latest(all_tshs)
  last_abnormal:
    label: Abnormal latest TSH
    aggregate: last(above_range(all_tshs, high_tsh)) or last(below_range(all_tshs, low_tsh))

  tsh_orders: {orders: tsh-order, within: order_life}
  t4_orders: {orders: free-t4-order, within: order_life}
  t3_orders: {orders: t3-order, within: order_life}

pathway:
  complaints:
    - tired and feeling cold, with weight gain and constipation
    - dry skin, hair loss and slowness
    - palpitations, tremor, sweating and heat intolerance
    - losing weight despite a good appetite
    - a swelling in the front of the neck
  steps:
    on-problem-list: {ask: coded, met: known, not-met: treated, otherwise: uncoded}
    treated: {ask: is_met(treatment), met: on-treatment, not-met: tsh}
    tsh: {ask: tsh_high or tsh_low, met: free-t4, not-met: central, otherwise: in-hospital}
    in-hospital: {ask: documented(last_abnormal), met: after-illness, not-met: untested, otherwise: unusable}
    central: {ask: is_met(t4_low), met: discordant, not-met: normal}
    free-t4: {ask: t4_high or t4_low, met: direction, not-met: low-tsh, otherwise: need-t4}
    direction: {ask: tsh_high and t4_low, met: hypothyroid, otherwise: other-direction}
    other-direction: {ask: tsh_low and t4_high, met: hyperthyroid, otherwise: discordant}
    low-tsh: {ask: tsh_low and t3_high, met: hyperthyroid, not-met: lasted, otherwise: need-t3}
    lasted:
      ask: "persistent(high_tshs, lasting) or persistent(low_tshs, lasting)"
      met: subclinical
      otherwise: repeat

    known: {state: confirmed, summary: Hypothyroidism or hyperthyroidism is already diagnosed}
    uncoded: {state: unresolved, summary: "An unclear record may be a diagnosis of thyroid dysfunction: check it"}
    on-treatment:
      state: unresolved
      summary: >-
        The patient takes thyroid hormone or an antithyroid drug, so results show the treatment and not the diagnosis
    untested: {state: start, summary: Start with TSH, next: order-tsh}
    unusable: {state: unresolved, summary: "The latest TSH cannot be used: repeat it", next: order-tsh}
    normal: {state: excluded, summary: "TSH {tsh} mIU/L is normal, which rules out primary thyroid dysfunction"}
    after-illness:
      state: partial
      summary: "TSH {last_tsh} mIU/L on {last_tsh.date} was abnormal in hospital: repeat it after recovery"
      detail: >-
        Acute illness disturbs TSH. Do not wait for recovery if it is far out of range or there are signs of thyroid
        disease.
      cite: [last_abnormal]
      next: order-tsh
      card: always
      unless: noted
    need-t4:
      state: partial
      summary:
        - {if: tsh_high, say: "TSH {tsh} mIU/L on {tsh.date} is high: check free T4"}
        - {if: tsh_low, say: "TSH {tsh} mIU/L on {tsh.date} is low: check free T4 and T3"}
      detail: Free T4 tells overt from subclinical disease. If the TSH is over {same_work_up} old, repeat it too.
      next: order-t4
      suggest: [{if: tsh_low, do: order-t3}, {if: "not recent(tshs, same_work_up)", do: order-tsh}]
      card: always
      unless: noted
    need-t3:
      state: partial
      summary: "TSH {tsh} mIU/L is low and free T4 is normal: check T3"
      detail: In early or mild hyperthyroidism, T3 alone may be high.
      next: order-t3
      card: always
      unless: noted
    repeat:
      state: partial
      summary:
        - if: tsh_high
          say: "TSH {tsh} mIU/L on {tsh.date} is high with a normal free T4: repeat both after {lasting}"
        - {if: tsh_low, say: "TSH {tsh} mIU/L on {tsh.date} is low with normal free T4 and T3: repeat after {lasting}"}
      detail: Such a result often returns to normal. It is subclinical disease only if it lasts.
      next: order-tsh
      suggest: order-t4
      card: always
      unless: noted
    discordant:
      state: conflict
      summary: "TSH {tsh} mIU/L and free T4 {t4} ng/dL do not fit primary thyroid disease: repeat both"
      detail: >-
        Think of pituitary disease, recent illness, drugs such as amiodarone, and interference with the assay, as by
        biotin.
      next: [order-tsh, order-t4]
      card: always
      unless: noted
    subclinical:
      state: confirmed
      summary:
        - {if: tsh_high, say: "Subclinical hypothyroidism: TSH {tsh} mIU/L, high for {lasting} or more"}
        - {if: tsh_low, say: "Subclinical hyperthyroidism: TSH {tsh} mIU/L, low for {lasting} or more"}
        - normal free T4
        - not on the problem list
      detail: Whether to treat depends on how abnormal TSH is, and on age, symptoms, and risk to the heart and bones.
      suggest: [{if: tsh_high, do: add-subclinical-hypothyroidism}, {if: tsh_low, do: add-subclinical-hyperthyroidism}]
      card: always
    hypothyroid:
      state: confirmed
      summary: "Overt hypothyroidism: TSH {tsh} mIU/L, free T4 {t4} ng/dL, not on the problem list"
      detail: A high TSH with a low free T4 is primary hypothyroidism, which is usually treated with levothyroxine.
      suggest: add-hypothyroidism
      card: always
      indicator: warning
    hyperthyroid:
      state: confirmed
      summary:
        - "Overt thyrotoxicosis: TSH {tsh} mIU/L"
        - {if: t4_high, say: "free T4 {t4} ng/dL"}
        - {if: t3_high, say: high T3}
        - not on the problem list
      detail: Find the cause, by TSH receptor antibodies or an uptake scan. Biotin can mimic these results.
      suggest: add-thyrotoxicosis
      card: always
      indicator: warning

actions:
  order-tsh:
    label: Order TSH
    order: {system: loinc, code: 3016-3, display: TSH}
    unless: pending(tsh_orders, all_tshs)
  order-t4:
    label: Order free T4
    order: {system: loinc, code: 3024-7, display: Free T4}
    unless: pending(t4_orders, all_t4s)
  order-t3:
    label: Order total T3
    order: {system: loinc, code: 3053-6, display: Total T3}
    unless: pending(t3_orders, total_t3s) and pending(t3_orders, free_t3s)
  add-hypothyroidism:
    label: Add hypothyroidism to the problem list
    problem: {system: snomed, code: 40930008, display: Hypothyroidism}
  add-thyrotoxicosis:
    label: Add thyrotoxicosis to the problem list
    problem: {system: snomed, code: 90739004, display: Thyrotoxicosis}
  add-subclinical-hypothyroidism:
    label: Add subclinical hypothyroidism to the problem list
    problem: {system: snomed, code: 54823002, display: Subclinical hypothyroidism}
  add-subclinical-hyperthyroidism:
    label: Add subclinical hyperthyroidism to the problem list
    problem: {system: snomed, code: 427970008, display: Subclinical hyperthyroidism}

examples:
  - name: never tested
    expect: unknown
    step: untested
    cards: []
  - name: TSH at the top of the laboratory's range
    given:
      observations: {tsh: {today: 5.0 mIU/L (ref 0.5-5.0)}}
    expect: not-met
    step: normal
    cards: []
  - name: with no range, TSH 4.5 is normal
    given:
      observations: {tsh: {today: 4.5 mIU/L}}
    expect: not-met
    step: normal
    cards: []
  - name: with no range, TSH 0.4 is normal
    given:
      observations: {tsh: {1 year ago: 0.4 mIU/L}}
    expect: not-met
    step: normal
    cards: []
  - name: a result over a year old
    given:
      observations: {tsh: {13 months ago: 9 mIU/L}}
    expect: unknown
    step: untested
    cards: []
  - name: high for this laboratory
    given:
      observations: {tsh: {today: 4.3 mIU/L (ref 0.27-4.2)}}
    expect: unknown
    step: need-t4
    cards: [need-t4]
    says: [free T4]
  - name: TSH 0.3, with free T4 on order
    given:
      observations: {tsh: {7 months ago: 0.3 mIU/L}}
      orders: {free-t4-order: 6 months ago}
    expect: unknown
    step: need-t4
    cards: []
  - name: the order has lapsed
    given:
      observations: {tsh: {8 months ago: 4.6 mIU/L}}
      orders: {free-t4-order: 7 months ago}
    expect: unknown
    step: need-t4
    cards: [need-t4]
  - name: the free T4 is from another time
    given:
      observations: {tsh: {today: 8 mIU/L}, free-t4: {5 weeks ago: 1.2 ng/dL}}
    expect: unknown
    step: need-t4
    cards: [need-t4]
  - name: overt hypothyroidism
    given:
      observations: {tsh: {today: 18 mIU/L}, free-t4: {4 weeks ago: 0.7 ng/dL}}
    expect: met
    step: hypothyroid
    cards: [hypothyroid]
  - name: overt hypothyroidism by the laboratory's range, in SI units
    given:
      observations: {tsh: {today: 12 mIU/L (ref 0.27-4.2)}, free-t4: {today: 11 pmol/L (ref 12-22)}}
    expect: met
    step: hypothyroid
    cards: [hypothyroid]
  - name: overt hyperthyroidism
    given:
      observations: {tsh: {today: "<0.01 mIU/L"}, free-t4: {today: 1.9 ng/dL}}
    expect: met
    step: hyperthyroid
    cards: [hyperthyroid]
  - name: only total T3 is high
    given:
      observations: {tsh: {today: 0.02 mIU/L}, free-t4: {today: 1.8 ng/dL}, total-t3: {today: 201 ng/dL}}
    expect: met
    step: hyperthyroid
    cards: [hyperthyroid]
  - name: only free T3 is high
    given:
      observations: {tsh: {today: 0.02 mIU/L}, free-t4: {today: 1.4 ng/dL}, free-t3: {today: 4.5 pg/mL}}
    expect: met
    step: hyperthyroid
    cards: [hyperthyroid]
  - name: low TSH with a normal free T4
    given:
      observations: {tsh: {today: 0.05 mIU/L}, free-t4: {today: 1.8 ng/dL}}
    expect: unknown
    step: need-t3
    cards: [need-t3]
  - name: low TSH with normal free T4 and T3
    given:
      observations:
        tsh: {today: 0.05 mIU/L}
        free-t4: {today: 1.3 ng/dL}
        total-t3: {today: 200 ng/dL}
        free-t3: {today: 4.4 pg/mL}
    expect: unknown
    step: repeat
    cards: [repeat]
  - name: high TSH for two months
    given:
      observations: {tsh: {2 months ago: 7 mIU/L, today: 6.5 mIU/L}, free-t4: {today: 0.8 ng/dL}}
    expect: unknown
    step: repeat
    cards: [repeat]
  - name: the repeat is on order
    given:
      observations: {tsh: {1 week ago: 6.5 mIU/L}, free-t4: {1 week ago: 1.1 ng/dL}}
      orders: [tsh-order]
    expect: unknown
    step: repeat
    cards: []
  - name: high TSH for three months
    given:
      observations: {tsh: {3 months ago: 7 mIU/L, today: 6.5 mIU/L}, free-t4: {today: 1.1 ng/dL}}
    expect: met
    step: subclinical
    cards: [subclinical]
    says: [Subclinical hypothyroidism]
  - name: low TSH for three months
    given:
      observations:
        tsh: {3 months ago: 0.1 mIU/L, today: 0.08 mIU/L}
        free-t4: {today: 1.3 ng/dL}
        total-t3: {today: 120 ng/dL}
    expect: met
    step: subclinical
    cards: [subclinical]
    says: [Subclinical hyperthyroidism]
  - name: TSH and free T4 are both high
    given:
      observations: {tsh: {today: 8 mIU/L}, free-t4: {today: 2.4 ng/dL}}
    expect: conflict
    step: discordant
    cards: [discordant]
  - name: a low free T4 that TSH does not answer
    given:
      observations: {tsh: {today: 1.1 mIU/L}, free-t4: {today: 0.5 ng/dL}}
    expect: conflict
    step: discordant
    cards: [discordant]
  - name: TSH and free T4 are both low
    given:
      observations: {tsh: {today: 0.1 mIU/L}, free-t4: {today: 0.5 ng/dL}}
    expect: conflict
    step: discordant
    cards: [discordant]
  - name: abnormal only during a stay in hospital
    given:
      observations: {tsh: {59 days ago: 0.1 mIU/L}}
      stays: {60 days ago: 5 days}
    expect: unknown
    step: after-illness
    cards: [after-illness]
  - name: normal since the stay
    given:
      observations: {tsh: {59 days ago: 0.1 mIU/L, today: 1.8 mIU/L}}
      stays: {60 days ago: 5 days}
    expect: not-met
    step: normal
    cards: []
  - name: a result in the wrong unit
    given:
      observations: {tsh: {today: 8 mg/dL}}
    expect: unknown
    step: unusable
    cards: []
  - name: already diagnosed
    given:
      observations: {tsh: {today: 9 mIU/L}}
      conditions: [thyroid-dysfunction]
    expect: met
    step: known
    cards: []
  - name: diagnosed only in a note
    given:
      observations: {tsh: {today: 9 mIU/L}}
      notes: {1 month ago: History of hypothyroidism.}
    expect: unknown
    step: need-t4
    cards: []
  - name: on levothyroxine
    given:
      observations: {tsh: {today: 2 mIU/L}}
      medications: [thyroid-drug]
    expect: unknown
    step: on-treatment
    cards: []
  - name: pregnant
    given:
      observations: {tsh: {today: 0.1 mIU/L}}
      age: 30
      conditions: [pregnancy]
    expect: not-applicable
  - name: eighteen
    given:
      observations: {tsh: {today: 2 mIU/L}}
      age: 18
    expect: not-met
    step: normal
    cards: []
  - name: a child
    given:
      observations: {tsh: {today: 6 mIU/L}}
      age: 17
    expect: not-applicable
