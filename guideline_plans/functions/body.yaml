format: 2
functions:
  bmi(weight, height):
    label: Body mass index.
    says: BMI from {weight} and {height}
    takes: {weight: weight, height: height}
    window: 0 days
    name: BMI
    unit: kg/m2
    compute: weight / height ^ 2
  ideal_weight(height):
    label: Ideal body weight, by Devine.
    takes: {height: height}
    analyte: weight
    compute: if(female(), 45.5 kg, 50 kg) + 2.3 kg * (height / 1 in - 60)
  adjusted_weight(weight, height):
    label: Ideal body weight plus 40 % of the excess over it.
    takes: {weight: weight, height: height}
    window: 0 days
    analyte: weight
    compute: 0.4 * weight + 0.6 * ideal_weight(height)
  share_lost(lost, weight):
    label: The loss as a share of the weight before it, from the amount lost and the weight now.
    takes: {lost: weight, weight: weight}
    window: 0 days
    name: weight loss
    unit: "%"
    compute: loss_of(lost, weight)
  loss_of(lost, weight): 100 % * (1 - 1 / (1 + lost / weight))

  percent_loss(weights):
    label: >-
      The loss from the highest plausible earlier weight to the latest. A weight that no other bears out is not
      plausible if it is over 25 % from one within 30 days, or as far from any as pounds are from kilograms.
    says: share lost of {weights}
    takes: {weights: weight}
    name: weight loss
    unit: "%"
    compute: >-
      if(last(weights) is unknown, unknown(last(weights)),
         if(earlier_weights(weights) is empty, unknown("an earlier weight", last(weights)),
            if(is_plausible(last(weights), exact(weights)) is met and usual_weight(weights) is not unknown,
               100 % * (usual_weight(weights) - last(weights)) / usual_weight(weights),
               unusable("a change in weight too great to believe", last(earlier_weights(weights)), last(weights)))))
  exact(weights): weights where it is not unknown and it is not range
  earlier_weights(weights): (exact(weights) before last(weights).start.day.start) where it is not unknown
  usual_weight(weights): >-
    if(is_plausible(max(earlier_weights(weights)), exact(weights)) is met, max(earlier_weights(weights)),
       max(earlier_weights(weights) where is_plausible(it, exact(weights)) is met))
  is_plausible(weight, weights): >-
    count(weights where (it >= 0.9 * weight) is not not-met and (it <= 1.1 * weight) is not not-met) >= 2
    or not exists(weights where (contradicts(it, weight) or contradicts(weight, it)) is met)
  contradicts(one, other): >-
    (one / other >= 2 and one / other <= 2.4)
    or (other during (one to one.start + 30 days) and (other > 1.25 * one or other < 0.75 * one))

  dry_baseline(weights, fluid, margin):
    label: Drops earlier weights that were taken within the margin of fluid retention, which would overstate a loss.
    says: "{weights}, less earlier weights within {margin} of {fluid}"
    compute: union(outside(weights not from last(weights).start, fluid, margin), weights from last(weights).start)

  stated_losses(amounts, shares, weight, window):
    label: >-
      The losses that notes state in kg or in %, all in %. Of one that took longer than the window, any part may lie
      inside it. One of over 40 % is not believed, since "down to 60 kg", taken for a loss, comes to 50.
    says: weight loss that the notes state, within {window}
    takes: {amounts: weight, shares: "%", weight: weight}
    name: weight loss
    compute: in_window(stated_shares(amounts, shares, weight), window)
  stated_shares(amounts, shares, weight): >-
    union(believed(loss_of(usable(amounts), weight)), usable(shares),
          loss_of((amounts where it is unknown) not during usable(shares).start, weight))
  believed(loss):
    name: weight loss
    unit: "%"
    compute: if((loss > 40 %) is met, unusable("a loss of weight too great to believe", loss), loss)
  in_window(losses, window): >-
    if((loss.start.day before loss.end.day - window) is met, 0 % to loss, loss) for each loss in losses
