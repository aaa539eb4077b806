# What the COPD and asthma plans have in common.
format: 2

parameters:
  past_year: 12 months
  episode_gap: 14 days # this project's choice: events this close together are one episode

nodes:
  copd_coded: {conditions: copd}
  copd_noted: {evaluate: COPD, asks: documented}
  copd: {label: COPD, aggregate: copd_coded or copd_noted}

  # How an exacerbation was treated
  steroids: {medications: systemic-steroid, status: any, within: past_year}
  steroid_noted:
    evaluate: systemic steroids
    also: [prednisone, prednisolone, methylprednisolone, Solu-Medrol, oral steroids, oral corticosteroids, steroid burst,
      steroid taper, course of steroids, treated with steroids]
    status: any
    within: past_year
    asks: documented
  admission_noted: {evaluate: hospitalization, also: [admitted, admission], status: any, within: past_year, asks: documented}
