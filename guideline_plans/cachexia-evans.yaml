format: 2
id: cachexia-evans
version: 1
title: Cachexia in chronic illness (Evans)
description: Whether a patient with a chronic illness has lost weight without meaning to, and has three of five signs of wasting.
source: {label: Evans 2008, url: "https://doi.org/10.1016/j.clnu.2008.06.013"}
include: [cachexia, exclusions]

ages: {from: 18}
excludes: {in hospice care: hospice, pregnant: pregnant}

parameters:
  loss_window: 12 months
  least_loss: 5 %
  high_crp: 5 mg/L
  high_il6: 4 pg/mL
  low_haemoglobin: 12 g/dL
  low_albumin: 3.2 g/dL
  fluid_margin: 7 days # this project's choice: a weight this close to fluid retention is not a dry one

nodes:
  copd: {conditions: copd}
  heart_failure: {conditions: heart-failure}
  ckd: {conditions: chronic-kidney-disease}
  hiv: {conditions: hiv}
  other_illness: {conditions: wasting-illness}
  illness_noted:
    evaluate: chronic wasting illness
    also: [COPD, heart failure, chronic kidney disease, cirrhosis, rheumatoid arthritis, AIDS, Crohn's disease,
      ulcerative colitis, chronic pancreatitis, pulmonary fibrosis, bronchiectasis]
    asks: documented
  chronic_illness:
    aggregate: cancer or copd or heart_failure or ckd or hiv or other_illness or illness_noted

  # Weight loss, without the part that was fluid
  fluid_coded: {conditions: fluid-retention, status: any, within: loss_window}
  fluid_noted: {evaluate: fluid retention, also: [edema, ascites, fluid overload], within: loss_window}
  diuresis: {evaluate: diuresis, also: [diuresed, paracentesis], within: loss_window}
  weighed:
    label: Weight loss by the scales
    compute: percent_loss(dry_baseline(weighings, union(fluid_coded, fluid_noted, diuresis), fluid_margin))
  stated:
    label: Weight loss by the notes
    compute: highest(outside(losses_noted, diuresis, fluid_margin))
  loss:
    label: Weight loss
    compute: largest(weighed, stated)
  lost_weight:
    label: Marked weight loss
    aggregate: loss >= least_loss
  thin_without_history:
    label: Low BMI where the weight history is unknown
    aggregate: lost_weight is unknown and bmi < low_bmi

  # The five signs. Low fat-free mass is `sarcopenia`.
  weakness_coded: {conditions: muscle-weakness, within: loss_window}
  weakness_noted:
    evaluate: decreased muscle strength
    also: [muscle weakness, generalized weakness, reduced grip strength, weak grip]
    within: loss_window
  weakness: {aggregate: weakness_coded or weakness_noted}
  fatigue_coded: {conditions: fatigue, within: loss_window}
  fatigue_noted: {evaluate: fatigue, also: [functional decline, decreased functional status], within: loss_window}
  fatigue: {aggregate: fatigue_coded or fatigue_noted}
  anorexia_coded: {conditions: loss-of-appetite, within: loss_window}
  anorexia_noted: {evaluate: anorexia, also: [not interested in food], within: loss_window}
  anorexia: {aggregate: anorexia_coded or anorexia_noted}
  crp: {observations: c-reactive-protein, within: loss_window, pick: latest}
  il6: {observations: interleukin-6, within: loss_window, pick: latest}
  haemoglobin: {observations: haemoglobin, within: loss_window, pick: latest}
  albumin: {observations: serum-albumin, within: loss_window, pick: latest}
  biochemistry:
    label: Abnormal biochemistry. IL-6 is seldom measured, and its absence leaves nothing open
    aggregate: crp > high_crp or haemoglobin < low_haemoglobin or albumin < low_albumin or documented(il6 > high_il6)

  cachexia:
    aggregate: >-
      chronic_illness and (lost_weight or thin_without_history) and not intended
      and at_least(3, weakness, fatigue, anorexia, sarcopenia, biochemistry)

outcome: cachexia

cards:
  cachexia:
    topic: cachexia
    when: cachexia
    unless: referred
    summary:
      - Meets Evans's criteria for cachexia
      - {if: lost_weight, say: "weight down {loss} % within {loss_window}"}
      - {if: thin_without_history, say: "BMI {bmi}"}
    detail: Rule out starvation, malabsorption, depression and hyperthyroidism, which the definition excludes.
    suggest: refer-dietitian

examples:
  - name: exactly five percent in a year, with three signs
    given:
      conditions: [heart-failure]
      observations: {body-weight: {12 months ago: 80 kg, today: 76 kg}, serum-albumin: {today: 3.1 g/dL}}
      notes: {today: She reports fatigue. Appetite is poor.}
    expect: met
    cards: [cachexia]
  - name: just under five percent, and the rest is older than a year
    given:
      conditions: [copd, fatigue, loss-of-appetite, sarcopenia]
      observations:
        body-weight: {370 days ago: 90 kg, 6 months ago: 80 kg, today: 76.1 kg}
        bmi: {today: 19 kg/m2}
    expect: not-met
    cards: []
  - name: two signs, and every result at its limit
    given:
      conditions: [cancer, fatigue, loss-of-appetite]
      observations:
        body-weight: {6 months ago: 80 kg, today: 70 kg}
        c-reactive-protein: {today: 5 mg/L}
        interleukin-6: {today: 4 pg/mL}
        haemoglobin: {today: 12 g/dL}
        serum-albumin: {today: 3.2 g/dL}
      notes: {today: No muscle weakness. No muscle wasting.}
    expect: not-met
    cards: []
  - name: a raised CRP is the third sign
    given:
      conditions: [cancer, fatigue, muscle-weakness]
      observations: {body-weight: {6 months ago: 80 kg, today: 70 kg}, c-reactive-protein: {today: 0.51 mg/dL}}
    expect: met
  - name: so is anaemia
    given:
      conditions: [chronic-kidney-disease, fatigue, sarcopenia]
      observations: {body-weight: {6 months ago: 80 kg, today: 70 kg}, haemoglobin: {today: 119 g/L}}
    expect: met
  - name: so is IL-6, but she is already referred
    given:
      conditions: [cancer, fatigue, sarcopenia]
      observations: {body-weight: {6 months ago: 80 kg, today: 70 kg}, interleukin-6: {today: 4.1 pg/mL}}
      orders: [dietitian-referral]
    expect: met
    cards: []
  - name: weight loss, and the signs were never assessed
    given: {conditions: [copd], observations: {body-weight: {6 months ago: 80 kg, today: 70 kg}}}
    expect: unknown
    cards: []
  - name: no weight history, and a BMI under 20
    given: {conditions: [copd, fatigue, loss-of-appetite, sarcopenia], observations: {bmi: {today: 19.9 kg/m2}}}
    expect: met
  - name: no weight history, and a BMI of 20
    given: {conditions: [copd, fatigue, loss-of-appetite, sarcopenia], observations: {bmi: {today: 20 kg/m2}}}
    expect: unknown
  - name: the highest weight was fluid
    given:
      conditions: [heart-failure, fatigue, loss-of-appetite, sarcopenia]
      observations: {body-weight: {9 months ago: 71 kg, 60 days ago: 80 kg, today: 70 kg}}
      notes: {53 days ago: Exam shows pitting edema.}
    expect: not-met
    cards: []
  - name: the oedema came eight days after that weight
    given:
      conditions: [heart-failure, fatigue, loss-of-appetite, sarcopenia]
      observations: {body-weight: {60 days ago: 80 kg, today: 70 kg}}
      notes: {52 days ago: Exam shows pitting edema.}
    expect: met
  - name: a note tells of five percent from before the first weighing
    given:
      observations: {body-weight: {1 week ago: 70 kg, today: 70 kg}}
      notes: {today: Severe COPD. Weight loss of 5%. She reports fatigue and anorexia. Exam shows muscle wasting.}
    expect: met
    cards: [cachexia]
  - name: a note's loss came with diuresis
    given:
      conditions: [heart-failure, fatigue, loss-of-appetite, sarcopenia]
      observations: {body-weight: {today: 70 kg}}
      notes: {today: Weight loss of 8 kg. She was diuresed with furosemide.}
    expect: unknown
    cards: []
  - name: the loss was intended
    given:
      conditions: [copd, fatigue, loss-of-appetite, sarcopenia]
      observations: {body-weight: {6 months ago: 120 kg, today: 100 kg}}
      procedures: {weight-reduction: 6 months ago}
    expect: not-met
  - name: no chronic illness
    given: {age: 18, observations: {body-weight: {6 months ago: 80 kg, today: 70 kg}}}
    expect: not-met
    cards: []
  - {name: in hospice care, given: {conditions: [cancer, hospice]}, expect: not-applicable}
  - {name: a child, given: {age: 17}, expect: not-applicable}
