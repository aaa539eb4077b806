# What a note or a laboratory's comment says of how a sample was taken.
format: 2
functions:
  spoken_of(results, remarks, lag):
    label: >-
      Keeps results that have a matching remark. With a lag in hours, a remark matches the results that close to it.
      Otherwise it matches those of the last day with any, up to the lag before it.
    says: "{results} with {remarks}"
    compute: results during reach(remarks, results, lag)
  not_spoken_of(results, remarks, lag):
    label: Drops results that have a matching remark, such as a glucose with "not fasting".
    says: "{results}, leaving out those with {remarks}"
    compute: results not during reach(remarks, results, lag)
  reach(remarks, results, lag): >-
    if(lag is hours, around(remarks, lag),
       last(sampled(results, remark, lag)).start.day for each remark in remarks where sampled(results, it, lag) is not empty)
  sampled(results, remark, lag): results during (remark.end.day - lag to remark.end.day)

  fell_short(mentions):
    label: For each mention of a preparation, whether it is denied or has a word such as "not", "low" or "inadequate".
    says: "{mentions}, denied or cut short"
    compute: if(doubts_it(mentions.entries) is met, doubts_it(mentions.entries), not mentions.entries)
  doubts_it(mentions): >-
    says(mentions,
         "n't|<|\b(?:no|not|never|without|low|poor|less|only|under|skipped|missed|omitted|inadequate|insufficient)\b|\b(?:keto|restrict)")

  hours_fasted(mentions):
    label: The length of the fast that each mention gives, if it gives one. "Not fasting" is no hours.
    says: hours of {mentions}
    compute: usable(length_of_fast(mentions.entries))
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
