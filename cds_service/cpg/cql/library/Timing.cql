// Moments and periods, and the choice of entries by when they were.
library Timing version '2'

include Calendar version '2'
include Fields version '2'
include Values version '2'

define private function Given(at When): Values.Occasion(true, Values.OfThePatient(), Values.NoGaps(), at)

define function Now(subject Subject): Given(subject.now)

define function Period(subject Subject): Given(subject.period)

// Days are yyyymmdd. With a year of 0, it is the latest such season to have begun.
define function Season(subject Subject, name String, opens Integer, closes Integer):
  (Calendar.Digits(subject.now.lastDay)) Today
    let begun: if opens >= 10000 then 0 else Today div 10000 - (if Today mod 10000 < opens then 1 else 0)
    return all Given(Calendar.WholeDays(
      Calendar.DayWith(begun * 10000 + opens), Calendar.DayWith((begun + (if closes < opens then 1 else 0)) * 10000 + closes)
    ))

define function Moved(own Datum, extent Duration):
  (Fields.AsTime(own)) Whole
    return all
      if Whole.at is null then Whole
      else Values.Occasion(
        Whole.holds, Whole.evidence, Whole.gaps,
        Calendar.Moments(Calendar.After(Whole.at.earliest, extent), Calendar.After(Whole.at.latest, extent), Whole.at.throughout)
      )

define function Spanning(opening Datum, closing Datum):
  ({ one: Fields.AsTime(opening), other: Fields.AsTime(closing) }) Ends
    let holds: Ends.one.holds and Ends.other.holds
    return all Values.Occasion(
      holds, flatten { Ends.one.evidence, Ends.other.evidence },
      if holds is null then Values.Both(Ends.one.gaps, Ends.other.gaps) else Values.NoGaps(),
      if Ends.one.at is null or Ends.other.at is null then null else Calendar.Lasting(Ends.one.at, Ends.other.at)
    )

// To be before is to begin before it began, and to be after is to end after it ended. Two dates may not tell which.
define private function Related(at When, relation String, anchor When):
  case relation
    when 'from' then at.latest >= anchor.earliest
    when 'until' then at.earliest <= anchor.latest
    when 'during' then Calendar.Overlap(at, anchor)
    when 'before' then
      if (if at.throughout then at.earliest else at.latest) < anchor.earliest then true
      else if at.earliest >= (if anchor.throughout then anchor.earliest else anchor.latest) then false else null
    else
      if (if at.throughout then at.latest else at.earliest) > anchor.latest then true
      else if at.latest <= (if anchor.throughout then anchor.latest else anchor.earliest) then false else null
  end

// What is filed under an encounter was during it, whatever its date.
define private function Stays(anchor Datum):
  if anchor.kind != 'answer' then List<String> {} else (anchor.evidence) E where StartsWith(E.id, 'Encounter/') return all E.id

define private function IsFiled(own Datum, stays List<String>):
  if not exists stays then false else exists ((own.evidence) E where E.encounter in stays return all true)

define function Relates(own Datum, relation String, anchor Datum):
  ({ one: Fields.AsTime(own), other: Fields.AsTime(anchor) }) Both
    let evidence: flatten { Both.one.evidence, Values.AboutRecords(Both.other.evidence) },
      isDated: Both.one.at is not null and Both.other.at is not null,
      holds: if not isDated then false
        else Related(Both.one.at, relation, Both.other.at) or (relation = 'during' and IsFiled(own, Stays(anchor))),
      gaps: if not isDated then Values.Both(Both.one.gaps, Both.other.gaps)
        else Values.Gather({ Both.one.gaps, Values.Doubts(Both.other.gaps), if holds is null then { 'inexact' } else Values.NoGaps() })
    return all case
      when Both.one.holds is false then Values.Decided(false, Both.one.evidence, Both.one.at)
      when not exists gaps or (isDated and holds is false) then Values.Decided(holds, evidence, Both.one.at)
      else Values.Answer(null, evidence, gaps, if isDated then Both.one.at else null)
    end

// Each of the `judged` is an entry that is kept, or one that is dropped.
define private function Chosen(history History, judged List<Judged>, keep Boolean, aside List<Datum>, basis List<Source>, gaps List<String>):
  ({ kept: judged J where J.isKept return all J.entry }) Sorted
    let anyDropped: Length(Sorted.kept) < Length(judged)
    return all Values.Listing(
      history.kind, Sorted.kept,
      case
        when exists Sorted.kept or not anyDropped or history.kind != 'number' then history.silence
        when keep then Values.Both(history.silence, { 'unmeasured' })
        else { 'unmeasured' }
      end,
      Values.Both(history.gaps, gaps),
      if keep or not anyDropped then aside else Values.InOrder(flatten { aside, judged J where not J.isKept return all J.entry }),
      basis, null
    )

// The entries that relate so to one event or period, or with `keep` false the others.
define function Narrowed(history History, relation String, keep Boolean, anchor Datum, words String):
  if not exists history.items and not exists history.aside then Values.WithItems(history, history.items)
  else (Fields.AsTime(anchor)) Whole
    let stays: if relation = 'during' then Stays(anchor) else List<String> {}
    return all
      if Whole.at is null then Values.Listing(
        history.kind, if keep then Values.NoEntries() else history.items,
        if keep then Values.OrElse(Whole.gaps, history.silence) else history.silence,
        Values.Both(history.gaps, Values.Doubts(Whole.gaps)), history.aside, history.basis, null
      )
      else Chosen(
        history,
        (history.items) E
          let holds: if IsFiled(E, stays) then true else Related(E.at, relation, Whole.at)
          return all if holds is null then { entry: Values.InDoubt(E, { 'inexact' }), isKept: true } else { entry: E, isKept: holds = keep },
        keep,
        (history.aside) E where (Related(E.at, relation, Whole.at) = keep) is not false return all E,
        flatten { history.basis, Values.AboutRecords(Whole.evidence) },
        Values.Doubts(Whole.gaps)
      )

define private function Touched(own Datum, anchors List<Datum>, byFiling Boolean):
  flatten {
    if not byFiling or not exists ((own.evidence) E where E.encounter is not null return all true) then Values.NoEntries()
    else anchors A where IsFiled(own, (A.evidence) E return all E.id) return all A,
    anchors A where own.at.earliest <= A.at.latest and A.at.earliest <= own.at.latest return all A
  }

define private function Possible(anchors History): (anchors.items) A where A.holds is not false return all A

define function Coincides(own Datum, anchors History, byFiling Boolean):
  (Fields.AsTime(own)) One
    let close: if One.holds is false or One.at is null then null else Touched(own, Possible(anchors), byFiling),
      sure: Last(Values.Met(close)),
      gaps: if sure is null then Values.Gather({ One.gaps, anchors.gaps, Values.GapsOf(close) }) else One.gaps
    return all case
      when close is null then Values.Answer(One.holds, One.evidence, One.gaps, One.at)
      when not exists close and not exists anchors.gaps then Values.Decided(false, One.evidence, One.at)
      else Values.Answer(
        if exists gaps then null else true, flatten { One.evidence, Coalesce(sure.evidence, Values.NoEvidence()) }, gaps, One.at
      )
    end

// The entries during any of several events, or with `keep` false the others. An undecided event casts doubt.
define function Among(history History, keep Boolean, anchors History, byFiling Boolean, words String):
  if not exists history.items then Values.WithItems(history, history.items)
  else ({ possible: Possible(anchors) }) Events
    return all Chosen(
      Values.Listing(
        history.kind, history.items, if keep then Values.Both(history.silence, anchors.silence) else history.silence,
        history.gaps, history.aside, history.basis, null
      ),
      (history.items) E
        let close: if exists Events.possible then Touched(E, Events.possible, byFiling) else Values.NoEntries(),
          sure: Last(Values.Met(close))
        return all case
          when sure is not null then { entry: if keep then Values.Citing(E, sure.evidence) else E, isKept: keep }
          when exists close and (not keep or E.holds is not false) then { entry: Values.InDoubt(E, Values.GapsOf(close)), isKept: true }
          else { entry: E, isKept: not keep }
        end,
      keep, history.aside, history.basis, anchors.gaps
    )
