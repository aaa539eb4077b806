# What the cachexia plans have in common. Each sets its own `loss_window`.
format: 2

parameters:
  low_bmi: 20 kg/m2

nodes:
  cancer_coded: {conditions: cancer}
  cancer_noted: {evaluate: cancer, asks: documented}
  cancer: {aggregate: cancer_coded or cancer_noted}

  # Size
  weights: {observations: body-weight, within: loss_window}
  weights_noted: {evaluate: body weight, unit: kg, possible: [25, 400], within: loss_window}
  weighings:
    label: Weights by the scales or by the notes
    compute: coalesce(weights, weights_noted)
  weight:
    label: Latest weight
    compute: coalesce(latest(weights), latest(weights_noted))
  height: {observations: body-height, pick: latest}
  bmis: {observations: bmi, within: loss_window}
  bmis_noted:
    evaluate: BMI
    unit: kg/m2
    equals: {"1": 1}
    possible: [7, 150]
    within: loss_window
  bmi: {compute: "coalesce(latest(coalesce(bmi(weights, height), bmis)), latest(bmis_noted))"}

  # "Lost 8 kg", or "lost 10 %"
  kilograms_lost: {evaluate: weight loss, analyte: weight, within: loss_window}
  shares_lost: {evaluate: weight loss, unit: "%", possible: [0, 60], within: loss_window}
  losses_noted:
    label: Weight loss that the notes state
    compute: stated_losses(kilograms_lost, shares_lost, weight, loss_window)

  # A loss that was meant is no cachexia
  slimming: {procedures: weight-reduction, status: any, within: loss_window}
  slimming_noted:
    evaluate: intentional weight loss
    also: [intended weight loss, voluntary weight loss, deliberate weight loss, trying to lose weight, dieting]
    within: loss_window
    asks: documented
  intended:
    label: Intended weight loss
    aggregate: slimming or slimming_noted

  sarcopenia_coded: {conditions: sarcopenia}
  sarcopenia_noted: {evaluate: sarcopenia, also: [muscle wasting, low fat-free mass, low lean mass], within: loss_window}
  sarcopenia: {aggregate: sarcopenia_coded or sarcopenia_noted}

  dietitian_ordered: {orders: dietitian-referral, within: loss_window}
  dietitian_seen: {procedures: dietitian-referral, status: any, within: loss_window}
  referred:
    label: Referral to a dietitian
    aggregate: dietitian_ordered or dietitian_seen

actions:
  refer-dietitian:
    label: Refer to a dietitian
    order: {system: snomed, code: 103699006, display: Referral to dietitian}
