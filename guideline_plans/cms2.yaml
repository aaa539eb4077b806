format: 2
id: cms2
version: 1
title: Screening for depression, and follow-up (CMS2)
description: >-
  Of the patients aged 12 or more who had a visit in the period, the share whose latest screening for depression was
  negative, or was positive and followed up.
source: {label: "CMS2, Screening for Depression and Follow-Up Plan", url: "https://ecqi.healthit.gov/ecqm/ec/2026/cms0002v15"}

value-sets:
  screening-visit:
    title: Visit at which to screen for depression
    vsac: [2.16.840.1.113883.3.600.1916, 2.16.840.1.113883.3.526.3.1022, 2.16.840.1.113883.3.464.1003.101.12.1080]
  bipolar-disorder: {title: Bipolar disorder, vsac: 2.16.840.1.113883.3.67.1.101.1.128}
  adolescent-screening: {title: Depression screening for adolescents, codes: {loinc: [73831-0]}}
  adult-screening: {title: Depression screening for adults, codes: {loinc: [73832-8]}}
  any-screening: {title: Depression screening, also: [adolescent-screening, adult-screening]}
  negative: {title: Negative, codes: {snomed: [428171000124102]}}
  positive: {title: Positive, codes: {snomed: [428181000124104]}}
  adolescent-drug: {title: Antidepressant for adolescents, vsac: 2.16.840.1.113883.3.526.3.1567}
  adolescent-referral: {title: Referral for adolescent depression, vsac: 2.16.840.1.113883.3.526.3.1570}
  adolescent-therapy: {title: Follow-up for adolescent depression, vsac: 2.16.840.1.113883.3.526.3.1569}
  adult-drug: {title: Antidepressant for adults, vsac: 2.16.840.1.113883.3.526.3.1566}
  adult-referral: {title: Referral for adult depression, vsac: 2.16.840.1.113883.3.526.3.1571}
  adult-therapy: {title: Follow-up for adult depression, vsac: 2.16.840.1.113883.3.526.3.1568}
  good-reason: {title: A medical reason or a refusal, vsac: 2.16.840.1.113883.3.526.3.1007, codes: {snomed: [720834000]}}

functions:
  lead_up(visit):
    says: the 14 days up to {visit}
    compute: visit.start.day - 14 days to visit.start.day
  screened(results, visits):
    says: "{results} in the 14 days up to {visits}"
    compute: results.entries during lead_up(visits)
  follows(visit, orders, therapy, drugs):
    says: "{orders} within 2 days of {visit}, {therapy} during it, or {drugs} on its day"
    compute: >-
      exists(orders.start during (visit.end.day to visit.end.day + 2 days) during period)
      or exists(therapy.start during (visit.start to visit.end)) or exists(drugs during visit.day)
  passes(negative, positive, visits, orders, therapy, drugs):
    says: the latest screening is {negative}, or is {positive} and was followed up
    compute: >-
      documented(last(screened(negative, visits)))
      or (documented(last(screened(positive, visits)))
          and exists(visits where last(screened(positive, visits)) during lead_up(it)
                              and follows(it, orders, therapy, drugs)))

nodes:
  all_visits: {encounters: any, type: screening-visit, status: finished}
  visits: {label: Visits in the period, compute: "wholly_in(all_visits, period)"}
  age: {label: Age at the start of the period, compute: period.start.age}
  bipolar: {conditions: bipolar-disorder, verification: any, before: last(visits).start.day, dated: once}

  adolescent_negative: {observations: adolescent-screening, value: negative, has: value, status: &final [final, amended, corrected]}
  adolescent_positive: {observations: adolescent-screening, value: positive, has: value, status: *final}
  adolescent_referral: {orders: adolescent-referral, status: &placed [active, completed]}
  adolescent_therapy: {procedures: adolescent-therapy, status: completed}
  adolescent_drug: {medications: adolescent-drug, status: *placed, intent: not plan, dated: supplied}
  adolescent:
    label: Screening as an adolescent, with follow-up if positive
    aggregate: >-
      passes(adolescent_negative, adolescent_positive, visits, union(adolescent_referral, adolescent_drug),
             adolescent_therapy, adolescent_drug)

  adult_negative: {observations: adult-screening, value: negative, has: value, status: *final}
  adult_positive: {observations: adult-screening, value: positive, has: value, status: *final}
  adult_referral: {orders: adult-referral, status: *placed}
  adult_therapy: {procedures: adult-therapy, status: completed}
  adult_drug: {medications: adult-drug, status: *placed, intent: not plan, dated: supplied}
  adult:
    label: Screening as an adult, with follow-up if positive
    aggregate: passes(adult_negative, adult_positive, visits, union(adult_referral, adult_drug), adult_therapy, adult_drug)

  not_screened: {observations: any-screening, status: not-done, for: good-reason, in: visits.day}
  screenings: {observations: any-screening, has: value, status: *final}

measure:
  groups:
    - initial-population: age >= 12 years and visits
      exclusion: bipolar
      numerator: (age <= 17 years and adolescent) or (age >= 17 years and adult)
      exception: not_screened and not exists(screened(screenings, visits))

cards:
  due: {when: care-gap, priority: -5, summary: "Depression screening, or the follow-up of a positive one, is due (CMS2)"}

examples:
  - name: negative two weeks before the visit
    given: {visits: today as all_visits, observations: {adult-screening: {14 days ago: negative}}}
    expect: met
    cards: []
  - name: screened too long before the visit
    given: {visits: today as all_visits, observations: {adult-screening: {15 days ago: negative}}}
    expect: not-met
    cards: [due]
  - name: positive, and referred two days later
    given:
      visits: 5 days ago as all_visits
      observations: {adult-screening: {5 days ago: positive}}
      orders: {adult-referral: 3 days ago}
    expect: met
  - name: positive, and referred three days later
    given:
      visits: 5 days ago as all_visits
      observations: {adult-screening: {5 days ago: positive}}
      orders: {adult-referral: 2 days ago}
    expect: not-met
  - name: a child, screened with the tool for adults
    given: {age: 16, visits: today as all_visits, observations: {adult-screening: {today: negative}}}
    expect: not-met
  - name: declined
    given: {visits: today as all_visits, observations: {adult-screening: {today as not_screened: declined}}}
    expect: not-applicable
  - name: bipolar disorder
    given: {visits: today as all_visits, conditions: {bipolar-disorder: 3 years ago}}
    expect: not-applicable
