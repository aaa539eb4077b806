// Operators that go through a list entry by entry, or join several. CQL cannot pass a function, so the caller works
// out the answers for the entries, and passes those.
library Lists version '2'

include Calendar version '2'
include Values version '2'

// An entry for which the test is undecided stays, as an undecided one.
define function Where(history History, tests List<Datum>):
  Values.WithItems(
    history,
    (Values.Places(Length(tests))) I
      where tests[I].holds is not false
      return all if tests[I].holds is true then history.items[I] else Values.InDoubt(history.items[I], tests[I].gaps)
  )

// A window in days takes in whole days, so that of 0 days is the same day.
define private function Reach(at When, window Duration):
  (Calendar.Moments(Calendar.Before(at.earliest, window), Calendar.After(at.latest, window), true)) Wide
    return all if window.unit = 'hour' then Wide else Calendar.AllDay(Wide)

// Of two that are as near, the later.
define private function Nearest(entries List<Datum>, at When, reach When):
  ({ close: entries E where E.at.earliest <= reach.latest and reach.earliest <= E.at.latest return all E }) Found
    let least: Min((Found.close) E return all Abs(E.at.earliest - at.earliest))
    return all Last((Found.close) E where Abs(E.at.earliest - at.earliest) = least return all E)

// Each entry of the first list, with the nearest entry of each other list within the window.
define function Samples(lists List<History>, window Duration):
  if Length(lists) = 1 then (lists[0].items) E return all { parts: { E } }
  else (lists[0].items) E
    let reach: Reach(E.at, window), others: (Skip(lists, 1)) L return all Nearest(L.items, E.at, reach)
    where Count(others) = Length(lists) - 1
    return all { parts: flatten { { E }, others } }

define private function Dated(own Datum, entry Datum):
  if (own.kind = 'time' and own.at is not null) or own.at = entry.at then own
  else Values.Changed(own, own.holds, own.span, own.evidence, own.gaps, entry.at, own.rivals)

define private function Listed(kind String, items List<Datum>, silence List<String>, sources List<History>):
  Values.Listing(
    kind, if First(items).kind = 'time' then Values.InOrder(items) else items, silence,
    Values.Gather(sources S return all S.gaps), Values.NoEntries(), flatten (sources S return all S.basis), null
  )

// `results` has the entry of the first list, and the value, for each of the Samples.
define function EachSample(lists List<History>, results List<Worked>, kind String):
  ({ empty: First(lists L where not exists L.items return all L) }) Found
    return all Listed(
      kind, results R return all Dated(R.result, R.entry),
      if Found.empty is not null then Found.empty.silence else if exists results then lists[0].silence else { 'unmeasured' },
      lists
    )

// A sum of different tests means nothing if they were taken apart.
define function FromOneSample(number Datum, window Duration, results List<Datum>):
  if number.span is null then number
  else (Reach(results[0].at, window)) Sample
    return all
      if AllTrue(results R return all Calendar.Overlap(R.at, Sample)) then number
      else Values.Amount(null, number.evidence, { 'unmeasured' }, number.at)

// Each result, or each entry that is not ruled out.
define function Standing(history History): (history.items) E where E.holds is not false return all E

define private function OfEntry(own Datum, entry Datum):
  if entry.kind = 'number' then own
  else (Values.Changed(own, own.holds, own.span, flatten { entry.evidence, own.evidence }, own.gaps, own.at, own.rivals)) Cited
    return all if entry.holds is null then Values.InDoubt(Cited, entry.gaps) else Cited

// `results` has a value for each entry that is Standing. Its verdict is whether any is met.
define function EachEntry(history History, results List<Worked>, kind String):
  (Listed(kind, results R return all OfEntry(Dated(R.result, R.entry), R.entry), history.silence, { history })) Whole
    return all case
      when kind = 'number' then Whole
      when history.kind = 'number' and not exists results then Values.WithVerdict(Whole, Values.Summed(Whole))
      else Values.WithVerdict(Whole, Exists(Whole))
    end

define function Union(lists List<History>):
  Values.Listing(
    lists[0].kind, Values.InOrder(flatten (lists L return all L.items)), Values.Gather(lists L return all L.silence),
    Values.Gather(lists L return all L.gaps), Values.NoEntries(), flatten (lists L return all L.basis), null
  )

// Whether there is a usable result, or an entry that is met. Not-met when nothing is there.
define function Exists(history History):
  case
    when exists history.gaps then Values.Undecided(history.gaps)
    when exists history.items then ({ found: Values.Entries(history) }) Each
      let met: Values.Met(Each.found), gaps: Values.GapsOf(Each.found)
      return all
        if exists met then Values.Decided(true, flatten { Values.EvidenceOf(met), history.basis }, Last(met).at)
        else Values.Answer(if exists gaps then null else false, flatten { Values.EvidenceOf(Each.found), history.basis }, gaps, null)
    when exists Values.Doubts(history.silence) then Values.Undecided(Values.Doubts(history.silence))
    else Values.Decided(false, Values.Searched(), null)
  end

// A list that also answers by its latest entry, or by any. If it is empty, only "is it documented?" is not-met.
define function Answered(history History, byLatest Boolean, documented Boolean):
  (Exists(history)) Some
    return all Values.WithVerdict(
      history,
      case
        when Some.holds is false and not exists history.items and not documented then Values.Undecided(history.silence)
        when byLatest and exists history.items and not exists history.gaps then Values.Citing(Last(history.items), history.basis)
        else Some
      end
    )

// These entries, with the answer of the records that they were made from.
define function WithVerdict(history History, records History):
  Values.Records(
    history.items, history.silence, history.gaps,
    if records.verdict.holds is true then Coalesce(Last(Values.Met(history.items)), records.verdict) else records.verdict
  )
