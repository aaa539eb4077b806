// Evaluate nodes: from what the notes say of a finding to a timeline with one answer, or to a series of amounts.
library ChartFindings version '2'

using FHIR version '4.0.1'

include Strings version '2'
include Chart version '2'
include ChartNotes version '2' called Notes
include ChartUnits version '2' called Units
include Values version '2'

context Patient

define private function Quotes(said List<Said>): said S return all S.source

define private function GapsIf(some Boolean, cause String): if some then { cause } else Values.NoGaps()

// "History of" and "possible" say nothing of any day.
define private function DatesIt(said Said):
  said.at is not null and not (said.historical and not said.saysWhen and not said.resolved) and not said.hedged
    and not said.repeats

// That it is over tells of an event too, unless it only closes one that was noted before.
define private function IsUndatedEvent(said Said, heard Heard, status String):
  if said.resolved then status = 'any' and not AnyTrue((heard.said) S return all S.holds and S.written <= said.written)
  else said.holds and not DatesIt(said)

// A later day's statement supersedes. Within a day, only "it has resolved" does; any other reversal conflicts.
define private function LatestWord(sure List<Said>):
  (Last(sure)) Latest
    let against: sure S
        where S.holds != Latest.holds and (Latest.repeats or S.written = Latest.written or S.note.at is null)
        return all S,
      turned: Max((Values.Places(Count(sure))) I where sure[I].holds != Latest.holds return all I)
    return all
      if exists against and not (Latest.resolved and not Latest.repeats)
      then Values.Answer(null, Quotes({ Last(against), Latest }), { 'conflict' }, null)
      else Values.Decided(Latest.holds, Quotes(Skip(sure, Coalesce(turned + 1, 0))), Latest.at)

// A note with no date may lie outside a window.
define private function Verdict(heard Heard, status String, asks String):
  ({ sure: (heard.said) S where S.holds is not null and (S.at is not null or not heard.windowed) return all S }) Some
    let present: (Some.sure) S where S.status = 'present' return all S,
      since: if status = 'any' then Notes.Never else Coalesce(Last(Some.sure).written, Notes.Never),
      answer: LatestWord(Some.sure),
      doubted: (heard.said) S
        where answer.holds is not true and S.written >= since
          and (if S.holds is null then not S.hedged else heard.windowed and S.at is null)
        return all S,
      gaps: Values.Both(
        GapsIf(AnyTrue((heard.unread) N return all N.at is null or N.at.lastDay >= since), 'unread'),
        GapsIf(exists doubted, 'unusable')
      ),
      silent: Chart.Nothing(asks, Values.NoGaps(), Values.NoEvidence())
    return all
      case
        when status = 'any' and exists present then Values.Decided(true, Quotes(present), Last(present).at)
        when exists gaps
        then Values.Answer(null, flatten { Coalesce(answer.evidence, Values.NoEvidence()), Quotes(doubted) }, gaps, null)
        when answer is not null then answer
        else Values.Answer(silent.holds, flatten { silent.evidence, Quotes(heard.said) }, silent.gaps, null)
      end

define fluent function findings(heard Heard, status String, asks String):
  Values.Records(
    Values.InOrder(
      (heard.said) S
        where DatesIt(S)
        return all Values.Answer(
          S.holds, { S.source }, GapsIf(S.holds is null, 'unusable'), if S.resolved then S.note.at else S.at
        )
    ),
    Values.Both(
      GapsIf(heard.windowed and AnyTrue((heard.said) S return all not S.repeats and IsUndatedEvent(S, heard, status)), 'unusable'),
      { 'unmeasured' }
    ),
    GapsIf(exists heard.unread, 'unread'),
    Verdict(heard, status, asks)
  )

define fluent function amounts(heard Heard, analyte Analyte):
  Chart.SeriesOf(
    (heard.said) S
      let measured:
        if S.holds is not null and S.at is not null
        then Units.FromText(analyte, S.amount + ' ' + Coalesce(S.amountUnit, ''), null)
        else Units.Unusable()
      where S.amount is not null and not S.hedged and not S.repeats
      return all Values.Result(
        measured.span, { S.source }, GapsIf(measured.span is null, 'unusable'), S.at,
        if measured.span is null then 0 else measured.scale, Values.NoRivals(), null, null, null
      ),
    GapsIf(exists heard.unread, 'unread')
  )
