// Operators that choose one value among several, or one source for each day.
library Choosing version '2'

include Lists version '2'
include Spans version '2'
include Values version '2'

define private function Picked(history History, entry Datum):
  if entry is not null and not exists history.gaps then Values.Citing(entry, history.basis)
  else Values.Plain(history.kind, null, null, Values.NoEvidence(), Values.OrElse(history.gaps, history.silence), null)

define function FirstOf(history History): Picked(history, First(history.items))

// If that one is unusable the answer is unknown, and no older one takes its place.
define function LastOf(history History): Picked(history, Last(history.items))

define function Counted(results History): if exists results.gaps then Values.NoEntries() else Values.Usable(results.items)

define private function Extreme(results History, highest Boolean):
  ({ each: Counted(results) }) Known
    let
      Lows: Known.each N return all N.span.low,
      Highs: Known.each N return all N.span.high,
      Found: if highest then Spans.Closed(Max(Lows), Max(Highs)) else Spans.Closed(Min(Lows), Min(Highs)),
      Alike: Last(Known.each N where N.span.low = Found.low and N.span.high = Found.high return all N)
    return all case
      when not exists Known.each then LastOf(results)
      when Alike is not null then Values.Citing(Alike, results.basis)
      else Values.Revised(
        Last(Known.each), Found, flatten { Values.EvidenceOf(Known.each), results.basis }, Last(Known.each).gaps, Values.NoRivals()
      )
    end

define function Highest(results History): Extreme(results, true)

define function Lowest(results History): Extreme(results, false)

define private function Signed(span Span, sign Decimal): Spans.Around({ sign * span.low, sign * span.high })

// If one is unknown, it is at least as far as the rest. Any of a number's rivals may be the true one.
define private function Furthest(numbers List<Datum>, sign Decimal):
  ({
    each: (Values.Usable(numbers)) N
      let own: Signed(N.span, sign), spans: flatten { { own }, (N.rivals) R return all Signed(R.span, sign) }
      return all { number: N, own: own, least: Min(spans S return all S.low), most: Max(spans S return all S.high) }
  }) Known
    let floor: Max((Known.each) K return all K.own.low),
      ceiling: Max((Known.each) K where K.own.low = floor return all K.own.high),
      top: First((Known.each) K where K.own.low = floor and K.own.high = ceiling return all K.number),
      most: if Length(Known.each) = Length(numbers) then Max((Known.each) K return all K.most) else Spans.Unbounded()
    return all
      if top is null then Values.Amount(null, Values.EvidenceOf(numbers), Values.GapsOf(numbers), null)
      else Values.Amount(
        Signed(Spans.Closed(Max((Known.each) K return all K.least), most), sign),
        flatten { top.evidence, Values.EvidenceOf((Known.each) K where K.own.high > ceiling return all K.number) },
        Values.GapsOf(numbers), top.at
      )

define function Largest(numbers List<Datum>): Furthest(numbers, 1.0)

define function Smallest(numbers List<Datum>): Furthest(numbers, -1.0)

// The first that was measured, even if it cannot be used.
define function Either(numbers List<Datum>):
  Coalesce(First(numbers N where N.span is not null or exists Values.Doubts(N.gaps) return all N), numbers[0])

define private function FarFrom(ours List<Datum>, theirs List<Datum>, share Decimal):
  (flatten (
    theirs N return all flatten { { { span: Coalesce(N.span, N.hint), scale: N.scale } }, N.rivals }
  )) Other
    where Other.span is not null
      and AllTrue(
        (Values.Usable(ours)) Own
          return all Spans.Exceeds(Spans.Distance(Own.span, Other.span), Spans.Times(Own.span.high, share))
      )
    return all Other

define private function Preferred(ours List<Datum>, theirs List<Datum>, tolerance Decimal):
  case
    when theirs is null then ours
    when ours is null then theirs
    when not exists Values.Usable(ours) then if exists Values.Usable(theirs) then theirs else ours
    when tolerance is null then ours
    else ({ rivals: FarFrom(ours, theirs, tolerance) }) Far
      return all ours N return all Values.Revised(N, N.span, N.evidence, N.gaps, flatten { N.rivals, Far.rivals })
  end

// Both series as one, the first winning on a day that has both. Where the second is further from it than this
// share, the two are in conflict about any threshold that lies between them.
define function Prefer(main History, backup History, tolerance Decimal):
  Values.Listing(
    'number',
    if not exists backup.items then main.items
    else if not exists main.items then backup.items
    else ({ ours: Values.ByDay(main.items), theirs: Values.ByDay(backup.items) }) Daily
      let OurDays: distinct Values.DaysOf(main.items), TheirDays: distinct Values.DaysOf(backup.items)
      return all flatten (
        ((OurDays union TheirDays) D return all D sort asc) Today
          return all Preferred(Daily.ours[IndexOf(OurDays, Today)], Daily.theirs[IndexOf(TheirDays, Today)], tolerance)
      ),
    Values.Both({ 'unmeasured' }, Values.Doubts(Values.Both(main.silence, backup.silence))),
    Values.Both(main.gaps, backup.gaps), Values.NoEntries(), flatten { main.basis, backup.basis }, null
  )

// The entries, and those of the others that the last entry of their day does not contradict.
define private function WithAgreeing(entries List<Datum>, others List<Datum>):
  ({ entries: (Values.Places(Count(entries))) I return all entries[Count(entries) - 1 - I] }) Reversed
    let Dates: Values.DaysOf(Reversed.entries)
    return all flatten {
      entries,
      others E
        let Believed: Reversed.entries[IndexOf(Dates, E.at.lastDay)].holds
        where Believed is null or Believed = E.holds
        return all E
    }

// The timelines as one. On a day when they disagree, the one that is named first wins.
define function Combined(timelines List<History>):
  ({ entries: timelines T aggregate all SoFar starting (Values.NoEntries()): WithAgreeing(SoFar, T.items) }) Believed
    let Settled: Believed.entries E where E.holds is not null return all E.at.lastDay
    return all Values.WithItems(
      Lists.Union(timelines),
      Values.InOrder(Believed.entries E where E.holds is not null or not (E.at.lastDay in Settled) return all E)
    )
