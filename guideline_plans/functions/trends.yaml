format: 2
functions:
  annual_slope(results, window, apart):
    label: The least-squares change a year over the window, from results whose first and last are this far apart.
    says: yearly change in {results} over the last {window}
    compute: >-
      if(last(results) is unknown, unknown(last(results)),
         if((first(points(results, window)).end.day + apart until last(results).start.day) is met,
            slope(points(results, window)),
            unknown("two {results} results at least {apart} apart in the last {window}", points(results, window))))
  annual_fall(results, window, apart):
    label: The annual slope with its sign turned, so that a decline is positive.
    says: yearly fall in {results} over the last {window}
    name: yearly fall in {results}
    compute: -annual_slope(results, window, apart)
  points(results, window): usable(results) within window

  spread(results):
    label: How far the highest result is above the lowest, in their unit.
    says: the range of {results}
    name: "{results}"
    compute: max(-min(results) + max(results), 0)
  swing(results):
    label: How far the highest result is above the lowest, as a share of the lowest. A rise from 0 counts as 1,000,000 %.
    says: rise from lowest to highest {results}
    name: rise or fall
    unit: "%"
    compute: >-
      if(min(results) is unknown, unknown(min(results)),
         if((count(usable(results)) >= 2) is met,
            if((min(results) <= 0) is met, if(max(results) > 0, 1000000 %, 0 %),
               max(100 % * max(results) / min(results) - 100 %, 0)),
            unknown("a second {results}", usable(results))))

  corroborated(tests...):
    label: >-
      Whether two met results held at the same time: of two tests, or of one test on two days. A result holds until the
      same test gives one that is not met.
    says: two results that bear each other out, among {tests}
    compute: >-
      if(any_pair(decided(tests)...) is met and (count(union(tests...)) >= 2) is not not-met,
         any_pair(decided(tests)...),
         any_pair(tests...) and count(union(tests...)) >= 2)
  decided(test): test where it is not unknown
  any_pair(tests...): >-
    if(union(pairs(tests, tests...)...) is empty,
       exists(union(tests...) where it is not-met) and exists(union(tests...)),
       if(exists(union(pairs(tests, tests...)...)), first(union(pairs(tests, tests...)...) where it is met),
          exists(union(pairs(tests, tests...)...))))
  pairs(test, tests...): >-
    still_held(test before result.day) or at_least(2, still_held(tests until result.day)..., still_held(test before result.day))
    for each result in test
  still_held(entries): if(entries is empty, exists(entries), last(entries))
