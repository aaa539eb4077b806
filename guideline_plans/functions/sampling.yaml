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
