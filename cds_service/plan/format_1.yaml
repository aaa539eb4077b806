# The calculators of format 1 that the language no longer has, each in the language. The migration gives a plan those
# that it calls, as functions of its own.
format: 2
functions:
  since(history, window): {says: "{history} in the last {window}", compute: history within window}
  either(numbers...): {says: "{numbers}", compute: coalesce(numbers...)}
  prefer(first, second): {says: "{first}, or else {second}", compute: "coalesce(first, second)"}
  prefer(first, second, tolerance): {says: "{first}, or else {second}", compute: "coalesce(first, second, tolerance)"}
  combine(timelines...): {says: "{timelines}", compute: coalesce(timelines...)}
  score(criteria...): {says: "a point for each of: {criteria}", compute: "count(at_least(1, criteria)...)"}
  episodes(gap, timelines...):
    says: episodes more than {gap} apart, among {timelines}
    compute: collapse(union(timelines...), gap)
  taken(result): {says: "the result for {result}", compute: "if(result is unknown, unknown(result), result is not unknown)"}
  known(number): {says: "value for {number}", compute: number is exact}
  is_range(number): {says: "{number} depends on whether an active order goes on", compute: number is range}
  undecided(question): {says: "{question} is undecided", compute: question is unknown}
  conflicting(question): {says: "sources disagree on {question}", compute: question is conflict}
  unrecognised(questions...): "at_least(1, (questions is unmapped)...)"
  provided(results, condition): {says: "{results}, provided {condition}", compute: results where condition}
  unmet(timelines...): {says: "a result that does not show {timelines}", compute: not union(timelines...).entries}
  stated(findings...): {says: "{findings}", compute: union(findings.statements...)}
  same_sentence(first, second): {says: "{first}, in one sentence with {second}", compute: "says(first, second)"}
  after(timeline, results): {says: "{timeline}, not older than the latest of {results}", compute: "pending(timeline, results)"}
  beside(results, other, margin):
    says: "{results} within {margin} of {other}"
    compute: results during around(other.end.day, margin)
  largest(one): one
  largest(one, other, others...):
    says: the largest of {one}, {other} or {others}
    compute: max(coalesce(one, other, others...), coalesce(other, one, others...), coalesce(others, one, other, others...)...)
