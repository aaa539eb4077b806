// Operators on entries that follow each other: episodes, and findings that have lasted.
library Runs version '2'

include Calendar version '2'
include Values version '2'

define private function Linked(chain Datum, entry Datum):
  Values.Answer(
    chain.holds,
    flatten { chain.evidence, entry.evidence },
    Values.Both(chain.gaps, entry.gaps),
    Calendar.Moments(chain.at.earliest, Max({ chain.at.latest, entry.at.latest }), true)
  )

define private function Follows(entry Datum, chain Datum, gap Duration):
  if chain is null then false
  else Calendar.DayOf(entry.at.earliest) <= Calendar.DayAfter(Calendar.DayOf(chain.at.latest), gap)

define private function Chains(entries List<Datum>, gap Duration):
  (Values.Ranked(entries E return all E.at.earliest)) I
    aggregate all SoFar starting (Values.NoEntries()):
      if Follows(entries[I], Last(SoFar), gap)
      then flatten { Take(SoFar, Count(SoFar) - 1), { Linked(Last(SoFar), entries[I]) } }
      else flatten { SoFar, { Values.Answer(entries[I].holds, entries[I].evidence, entries[I].gaps, entries[I].at) } }

// Merges met entries that follow each other within the gap. An undecided one beside them adds nothing.
define function Episodes(history History, gap Duration):
  ({ found: Values.Entries(history) }) Each
    let sure: Chains(Values.Met(Each.found), gap),
      apart: (Values.Open(Each.found)) E
        let begun: Calendar.DayOf(E.at.earliest)
        where not AnyTrue(sure S return all Follows(E, S, gap) and begun >= Calendar.DayBefore(Calendar.DayOf(S.at.earliest), gap))
        return all E
    return all Values.Listing(
      'answer', Values.InOrder(flatten { sure, Chains(apart, gap) }), history.silence, history.gaps, Values.NoEntries(),
      history.basis, null
    )

define private function Breaks(entry Datum):
  entry.holds is not true
    and not (exists entry.gaps and entry.gaps included in { 'unusable', 'unmapped', 'uncoded' })

// The met entries at the end, and the entry that they follow. An unusable one matters only if it is the latest.
define private function CurrentRun(entries List<Datum>):
  if Last(entries).holds is not true then { run: Values.NoEntries(), prior: Last(entries) }
  else (Coalesce(Last((Values.Places(Count(entries))) I where Breaks(entries[I]) return all I), -1)) Place
    return all { run: Values.Met(Skip(entries, Place + 1)), prior: entries[Place] }

// A note's "for six months" is not believed across a normal result, nor is any day that one could follow.
define private function FirstDayOf(run List<Datum>, prior Datum):
  ({ dayNumber: Calendar.DayOf(prior.at.latest) }) Broken
    return all Coalesce(
      Min(
        (flatten (run E return all { E.at.firstDay, if E.at.throughout then E.at.lastDay else E.at.firstDay })) D
          where prior is null or D >= Broken.dayNumber
          return all D
      ),
      Last(run).at.lastDay
    )

// With no current run. An entry that was set aside starts no run; but neither is it a normal result.
define private function NotRunning(newest Datum, setAside Datum, silence List<String>):
  case
    when setAside is null then Coalesce(newest, Values.Undecided(silence))
    when newest is not null
      and (newest.holds is null or newest.at.order >= setAside.at.order or setAside.holds is false) then newest
    when setAside.holds is true then Values.Answer(null, setAside.evidence, { 'unmeasured' }, null)
    else setAside
  end

// Met when two entries this far apart are met, with no unmet one between or since. Not-met when the latest is not
// met. Unknown when it has not lasted long enough yet. Entries set aside neither prove nor break a run.
define function Persistent(timeline History, extent Duration):
  if exists timeline.gaps then Values.Undecided(timeline.gaps)
  else (CurrentRun(timeline.items)) C
    let opening: if exists C.run then FirstDayOf(C.run, C.prior) else null, closing: Last(C.run).at.lastDay,
      evidence: flatten { Values.EvidenceOf(C.run), timeline.basis }
    return all case
      when not exists C.run then NotRunning(C.prior, Last(timeline.aside), timeline.silence)
      when extent.amount = 0 or Calendar.DayAfter(opening, extent) <= closing
        then Values.Decided(true, evidence, Calendar.WholeDays(Min({ opening, closing }), closing))
      else Values.Answer(null, evidence, Values.Both({ 'unmeasured' }, C.prior.gaps), null)
    end
