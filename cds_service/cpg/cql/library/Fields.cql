// What follows a dot: the time of a result or record, the patient's age then, and the patient's own fields.
library Fields version '2'

include Calendar version '2'
include Spans version '2'
include Values version '2'

// A result happened, even if its value cannot be used.
define function AsTime(own Datum):
  case
    when own.at is not null and own.kind = 'number' then Values.Occasion(true, own.evidence, Values.NoGaps(), own.at)
    when own.at is not null
      then Values.Occasion(own.holds, own.evidence, if own.holds is null then own.gaps else Values.NoGaps(), own.at)
    when own.holds is false then Values.Occasion(false, own.evidence, Values.NoGaps(), null)
    else Values.Occasion(null, own.evidence, Values.OrElse(own.gaps, { 'unusable' }), null)
  end

// Its start or end as a moment, or the whole of each day that it touches.
define function Part(own Datum, name String):
  (AsTime(own)) Whole
    return all
      if Whole.at is null then Whole
      else Values.Occasion(
        Whole.holds, Whole.evidence, Whole.gaps,
        if name = 'day' then Calendar.AllDay(Whole.at)
        else Calendar.Instant(if name = 'start' then Whole.at.earliest else Whole.at.latest)
      )

// For how many whole days it surely lasted.
define function Length(own Datum):
  (AsTime(own)) Whole
    return all
      if Whole.holds is not true or Whole.at is null then Values.NoAmount(Values.OrElse(Whole.gaps, { 'unmeasured' }))
      else Values.Amount(Spans.Exactly(Max({ 0, Whole.at.lastDay - Whole.at.firstDay })), Whole.evidence, Values.NoGaps(), Whole.at)

// In whole years. A number with no date, such as a count, is as of today.
define function AgeAt(subject Subject, own Datum):
  if own.kind != 'number' and own.at is null
  then Values.Amount(null, own.evidence, if own.holds is false then { 'unmeasured' } else Values.OrElse(own.gaps, { 'unusable' }), null)
  else if subject.born is null then Values.Amount(null, Values.AboutRecords(own.evidence), Birth(subject).gaps, own.at)
  else ({ ages: Calendar.Ages(subject.born, Coalesce(own.at, subject.now).lastDay) }) Found
    return all Values.Amount(
      Spans.Closed(Found.ages[0], Found.ages[1]), flatten { Values.AboutRecords(own.evidence), Values.OfThePatient() },
      Values.NoGaps(), own.at
    )

define function ResourceType(own Datum):
  Values.Plain(
    'label', null, if exists own.evidence then Split(Coalesce(First(own.evidence).id, 'Patient'), '/')[0] else null,
    own.evidence, own.gaps, null
  )

// Its entries, and the undated ones too: what a note tells as past takes the note's date, and a record today's.
define function Statements(subject Subject, finding History):
  ({ known: (Values.EvidenceOf(finding.items)) E return all E.id & '@' & ToString(E.quoteStart) }) Dated
    return all Values.Records(
      Values.InOrder(flatten {
        finding.items,
        (finding.verdict.evidence) E
          where finding.verdict.holds is true and not ((E.id & '@' & ToString(E.quoteStart)) in Dated.known)
          return all Values.Decided(true, { E }, Coalesce(E.written, subject.now))
      }),
      finding.silence, finding.gaps, null
    )

define function Birth(subject Subject):
  if subject.born is null then Values.Occasion(null, Values.NoEvidence(), Values.OrElse(subject.gaps, { 'unusable' }), null)
  else Values.Occasion(true, Values.OfThePatient(), Values.NoGaps(), subject.born)

define function Death(subject Subject):
  if exists subject.gaps then Values.Occasion(null, Values.NoEvidence(), subject.gaps, null)
  else Values.Occasion(subject.isDead, Values.OfThePatient(), Values.NoGaps(), subject.died)

define function Female(subject Subject):
  if subject.female is null then Values.Undecided(Values.OrElse(subject.gaps, { 'unusable' }))
  else Values.Decided(subject.female, Values.OfThePatient(), null)
