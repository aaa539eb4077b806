// Operators that make one number of a list. A count or a sum with undecided entries is an interval.
library Summaries version '2'

include Calendar version '2'
include Choosing version '2'
include Spans version '2'
include Values version '2'

define private function Grounds(some List<Datum>, history History):
  flatten { if exists some then Values.EvidenceOf(some) else Values.Searched(), history.basis }

// How many results are usable, or entries met.
define function CountOf(history History):
  ({ found: Values.Entries(history), undated: Values.Doubts(history.silence) }) Each
    let met: Values.Met(Each.found), doubtful: Values.Open(Each.found),
      gaps: Values.Gather({ history.gaps, Each.undated, Values.GapsOf(doubtful) })
    return all
      if exists history.gaps then Values.Amount(null, Grounds(met, history), gaps, null)
      else Values.Amount(
        Spans.Closed(Count(met), if exists Each.undated then Spans.Unbounded() else Count(met) + Count(doubtful)),
        Grounds(met, history), gaps, Last(met).at
      )

define function Score(criteria List<Datum>):
  ({ met: Count(Values.Met(criteria)), evidence: Values.EvidenceOf(criteria), gaps: Values.GapsOf(criteria) }) Found
    return all Values.Amount(
      if not exists Found.evidence and Length(Values.Failures(Found.gaps)) = Length(Found.gaps) then null
      else Spans.Closed(Found.met, Found.met + Count(Values.Open(criteria))),
      Found.evidence, Found.gaps, null
    )

define private function WithRivals(number Datum): flatten { { number.span }, (number.rivals) R return all R.span }

// Of no results it is 0. One that cannot be used may be anything, but negative only if the analyte can be.
define function Total(results History, canBeNegative Boolean):
  ({ usable: Values.Usable(results.items), undated: Values.Doubts(results.silence) }) Found
    let isOpen: exists Found.undated or Length(Found.usable) < Length(results.items),
      gaps: Values.Gather({ results.gaps, Found.undated, Values.GapsOf(results.items) }),
      lows: (Found.usable) N return all Min((WithRivals(N)) S return all S.low),
      highs: (Found.usable) N return all Max((WithRivals(N)) S return all S.high)
    return all
      if exists results.gaps or (isOpen and canBeNegative) then Values.Amount(null, Grounds(results.items, results), gaps, null)
      else Values.Amount(
        Spans.Closed(Coalesce(Spans.Total(lows), 0.0), if isOpen then Spans.Unbounded() else Coalesce(Spans.Total(highs), 0.0)),
        Grounds(results.items, results), gaps, if exists Found.usable then Last(results.items).at else null
      )

define private function Average(spans List<Span>):
  if Count(spans) = 1 then Spans.Closed(spans[0].low, spans[0].high)
  else Spans.Closed(
    Spans.Quotient(Spans.Total(spans S return all S.low), Count(spans)),
    Spans.Quotient(Spans.Total(spans S return all S.high), Count(spans))
  )

// The mean of each day's mean, so that a day of many readings counts once.
define function Mean(results History):
  ({ each: Choosing.Counted(results) }) Known
    return all
      if not exists Known.each then Choosing.LastOf(results)
      else Values.Amount(
        Average((Values.ByDay(Known.each)) Today return all Average(flatten (Today N return all WithRivals(N)))),
        Grounds(Known.each, results), Values.NoGaps(), Last(Known.each).at
      )

// The slope is a weighted sum of the values, so the ends of their intervals give the ends of its own. Time is in
// tens of days, which keeps products under 2^31 and squares within a Decimal's places.
define private function LeastSquares(points List<Datum>, spans List<Span>):
  ({ each: points P return all (P.at.earliest - First(points).at.earliest) / Calendar.Days(10.0) }) Elapsed
    let
      Middle: Avg(Elapsed.each),
      Scatter: Sum(Elapsed.each E return all (E - Middle) * (E - Middle)),
      Terms: (Values.Places(Count(points))) I
        let Pull: Elapsed.each[I] - Middle
        return all Spans.Around({ Spans.Times(spans[I].low, Pull), Spans.Times(spans[I].high, Pull) })
    return all Spans.Closed(
      Spans.Quotient(Spans.Total(Terms T return all T.low), Scatter / 36.525),
      Spans.Quotient(Spans.Total(Terms T return all T.high), Scatter / 36.525)
    )

// The least-squares change a year.
define function Slope(results History):
  ({ points: Choosing.Counted(results) }) Known
    return all case
      when not exists Known.points
        then (Choosing.LastOf(results)) Newest return all Values.Amount(null, Newest.evidence, Newest.gaps, Newest.at)
      when Count((Known.points) N return N.at.earliest) < 2 then Values.Amount(null, Grounds(Known.points, results), { 'unmeasured' }, null)
      else Values.Result(
        LeastSquares(Known.points, (Known.points) P return all P.span), Grounds(Known.points, results), Values.NoGaps(),
        Last(Known.points).at, 0,
        if not exists ((Known.points) P where exists P.rivals return all true) then Values.NoRivals()
        else {
          { span: LeastSquares(Known.points, (Known.points) P return all Coalesce(Last(P.rivals).span, P.span)), scale: 0 }
        },
        null, null, null
      )
    end
