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
  fell_short(mentions):
    says: "{mentions}, denied or cut short"
    compute: if(doubts_it(mentions.entries) is met, doubts_it(mentions.entries), not mentions.entries)
  doubts_it(mentions): >-
    says(mentions,
         "n't|<|\b(?:no|not|never|without|low|poor|less|only|under|skipped|missed|omitted|inadequate|insufficient)\b|\b(?:keto|restrict)")
  hours_fasted(mentions):
    says: hours of {mentions}
    compute: length_of_fast(mentions.entries) where it is not unknown
  length_of_fast(mentions):
    name: length of fast
    unit: h
    compute: >-
      if(says(mentions, "\b(?:non[ -]?|not (?:been )?|n't )fast(?:ed|ing)?\b(?! for)|\bfasting: no\b") is met
         and stated_fast(mentions) is unknown, 0 h, stated_fast(mentions))
  stated_fast(mentions): >-
    or_else(hours_in(mentions, "\bfast(?:ed|ing)?(?:[ :=~(,]|\b(?:time|duration|period|of|for|was|lasted|only|just|about|around|approximately)\b)*",
                     "(?![ -](?:glucose|post|ogtt|gtt|value|plasma))"),
    or_else(hours_in(mentions, "", "(?: of| overnight)? fast"),
    or_else(hours_in(mentions, "\b(?:ate|eaten|last meal)\b[a-z :]{0,25}?", " (?:ago|before|earlier|prior)"),
            hours_in(mentions, "", " (?:after|since) (?:eating|(?:the |her |his )?last meal)"))))
  or_else(one, other): if(one is unknown, other, one)
  hours_in(mentions, lead, tail): >-
    hours_or_fewer(mentions, "(?:\bnot|n't|\bunable to|\bwithout)(?: an?| been)? {lead}|{lead}(?:<|under|less than|fewer than) ?",
                   says(mentions, "{lead}(?:(?:<|under|less than|fewer than) ?)?(?<![\w.])(\d+(?:\.\d+)?)(?:(?: ?- ?| to )(\d+(?:\.\d+)?))?[ -]?(?:hours?|hrs?|h)\b{tail}") * 1 h,
                   tail)
  hours_or_fewer(mentions, lead, hours, tail): >-
    if(says(mentions, "(?:{lead})[\d. to-]+(?:hours?|hrs?|h)\b{tail}") is met, 0 h to hours - 0.1 h, hours)
