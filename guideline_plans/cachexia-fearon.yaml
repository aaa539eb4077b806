format: 2
id: cachexia-fearon
version: 1
title: Cancer cachexia (Fearon)
description: Whether a patient with cancer has lost enough weight, without meaning to, to have cachexia.
source: {label: Fearon 2011, url: "https://doi.org/10.1016/S1470-2045%2810%2970218-7"}
include: [cachexia, exclusions]

ages: {from: 18}
excludes: {in hospice care: hospice, pregnant: pregnant}

parameters:
  loss_window: 6 months
  large_loss: 5 %
  small_loss: 2 %

nodes:
  loss:
    label: Weight loss. By the scales or by the notes
    compute: largest(percent_loss(weighings), highest(losses_noted))
  thin:
    label: Low BMI
    aggregate: bmi < low_bmi
  cachexia:
    aggregate: cancer and (loss > large_loss or (loss > small_loss and (thin or sarcopenia))) and not intended

outcome: cachexia

cards:
  cachexia:
    topic: cachexia
    when: cachexia
    unless: referred
    summary:
      - Meets Fearon's criteria for cancer cachexia
      - "weight down {loss} % within {loss_window}"
      - {if: thin, say: "BMI {bmi}"}
      - {if: sarcopenia, say: sarcopenia}
    detail: Check that the loss is neither fluid nor intended. Assess intake, and treat the symptoms that limit eating.
    suggest: refer-dietitian

examples:
  - name: just over five percent in six months
    given: {conditions: [cancer], observations: {body-weight: {6 months ago: 100 kg, today: 94.9 kg}}}
    expect: met
    cards: [cachexia]
  - name: exactly five percent, with a BMI of 20 and no sarcopenia
    given:
      conditions: [cancer]
      observations: {body-weight: {4 months ago: 60 kg, today: 57 kg}, bmi: {today: 20 kg/m2}}
      notes: {today: No sarcopenia.}
    expect: not-met
    cards: []
  - name: just over two percent, with a low BMI
    given:
      conditions: [cancer]
      observations: {body-weight: {4 months ago: 50 kg, today: 48.9 kg}, bmi: {today: 19.9 kg/m2}}
    expect: met
  - name: exactly two percent, with a low BMI
    given:
      conditions: [cancer]
      observations: {body-weight: {4 months ago: 50 kg, today: 49 kg}, body-height: {2 years ago: 170 cm}}
    expect: not-met
  - name: three percent, with sarcopenia in a note
    given:
      conditions: [cancer]
      observations: {body-weight: {4 months ago: 80 kg, today: 171 lb}}
      notes: {1 week ago: CT shows sarcopenia.}
    expect: met
  - name: three percent, and muscle mass was never assessed
    given:
      conditions: [cancer]
      observations: {body-weight: {4 months ago: 80 kg, today: 77.6 kg}, bmi: {today: 25 kg/m2}}
    expect: unknown
    cards: []
  - name: the loss is older than six months
    given:
      conditions: [cancer]
      observations: {body-weight: {190 days ago: 80 kg, 3 months ago: 70 kg, today: 70 kg}}
    expect: not-met
  - name: everything is in a note
    given: {notes: {today: Diagnosed with lung cancer. Weight loss of 8 kg over 4 months. She weighs 60 kg.}}
    expect: met
    cards: [cachexia]
  - name: a note tells of six percent from before the first weighing
    given:
      conditions: [cancer]
      observations: {body-weight: {1 week ago: 70 kg, today: 70 kg}}
      notes: {1 week ago: Weight loss of 6% over 3 months.}
    expect: met
  - name: a note tells of exactly five percent
    given: {conditions: [cancer], notes: {today: Weight loss of 5%. BMI 24. No sarcopenia.}}
    expect: not-met
  - name: a note tells of exactly two percent
    given: {conditions: [cancer], notes: {today: Weight loss of 2%. BMI 18.5.}}
    expect: not-met
  - name: a note's loss took two years
    given:
      conditions: [cancer]
      observations: {body-weight: {today: 70 kg}}
      notes: {today: Weight loss of 8 kg over 2 years.}
    expect: unknown
  - name: the loss was intended
    given:
      conditions: [cancer]
      observations: {body-weight: {5 months ago: 100 kg, today: 90 kg}}
      notes: {today: Intentional weight loss through diet and exercise.}
    expect: not-met
    cards: []
  - name: kilograms entered as pounds
    given: {conditions: [cancer], observations: {body-weight: {2 weeks ago: 70 kg, today: 70 lb}}}
    expect: unknown
    cards: []
  - name: already referred
    given:
      conditions: [cancer]
      observations: {body-weight: {4 months ago: 70 kg, today: 62 kg}}
      orders: [dietitian-referral]
    expect: met
    cards: []
  - name: no cancer
    given: {age: 18, observations: {body-weight: {4 months ago: 70 kg, today: 62 kg}}}
    expect: not-met
    cards: []
  - name: in hospice care
    given: {conditions: [cancer, hospice], observations: {body-weight: {4 months ago: 70 kg, today: 62 kg}}}
    expect: not-applicable
  - {name: a child, given: {age: 17}, expect: not-applicable}
