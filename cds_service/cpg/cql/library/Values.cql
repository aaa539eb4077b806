/*
The values that flow through a plan, and how they are made.

An unknown value lists its causes in `gaps`:
  unmeasured    the record does not say
  inexact       it was measured, but not exactly enough to decide
  unusable      a record says something that cannot be used
  unmapped      a record looks relevant, but has no code that is known
  uncoded       some drugs have only a name or a local code, and could be any drug
  unread        a note was not read
  fetch-failed  part of the record could not be fetched
  conflict      usable sources disagree

A list is oldest first. Its `silence` says why nothing is known, should it have no items. Its `gaps`
say why items may be lacking; nothing is concluded from such a one.
*/
library Values version '2'

// Causes

define function NoGaps(): List<String> {}

define function Gather(groups List<List<String>>): distinct flatten groups

define function Both(some List<String>, others List<String>):
  if not exists some then others else if not exists others then some else some union others

define function OrElse(some List<String>, others List<String>): if exists some then some else others

// We did not see all of the record, as against the record not saying.
define function Failures(gaps List<String>): gaps G where G = 'unread' or G = 'fetch-failed' return all G

// Every cause but that the record does not say.
define function Doubts(gaps List<String>): gaps G where G != 'unmeasured' and G != 'inexact' return all G

// Evidence

define function NoEvidence(): List<Source> {}

define function Passage(id String, written When, quote String, quoteStart Integer, quoteEnd Integer):
  { id: id, encounter: null as String, written: written, quote: quote, quoteStart: quoteStart, quoteEnd: quoteEnd }

define function Record(id String, encounter String, written When):
  {
    id: id, encounter: encounter, written: written,
    quote: null as String, quoteStart: null as Integer, quoteEnd: null as Integer
  }

// The evidence of an answer that rests on no one record, such as a search that came back empty.
define function Searched(): { Record(null, null, null) }

// The patient's own fields and the date of the check, which are cited only for want of anything else.
define function OfThePatient(): { Record('Patient', null, null) }

define function AboutRecords(evidence List<Source>): evidence E where E.id is null or E.id != 'Patient' return all E

// Single values

/*
kind    answer, time, number or label. An answer `holds`; a time does if its event happened; a label has a `text`
span    of a number, in its analyte's working unit
scale   the kind of unit that it was recorded in, which picks the figure of a threshold
rivals  other values for the same time; a conflict if they answer differently
hint    the rough size of an unusable value
normal  the laboratory's own range
flag    the laboratory's own verdict: high, low or normal
*/
define function Plain(kind String, holds Boolean, text String, evidence List<Source>, gaps List<String>, at When):
  {
    kind: kind, holds: holds, text: text, span: null as Span, evidence: evidence, gaps: gaps, at: at,
    scale: 0, rivals: List<Rival> {}, hint: null as Span, normal: null as Span, flag: null as String
  }

define function Changed(own Datum, holds Boolean, span Span, evidence List<Source>, gaps List<String>, at When, rivals List<Rival>):
  {
    kind: own.kind, holds: holds, text: own.text, span: span, evidence: evidence, gaps: gaps, at: at,
    scale: own.scale, rivals: rivals, hint: own.hint, normal: own.normal, flag: own.flag
  }

define function Citing(own Datum, more List<Source>):
  if not exists more then own
  else Changed(own, own.holds, own.span, flatten { own.evidence, more }, own.gaps, own.at, own.rivals)

// An entry that may not belong in its list. One that is not met stays so.
define function InDoubt(own Datum, gaps List<String>):
  if own.holds is false then own else Changed(own, null, null, own.evidence, Both(own.gaps, gaps), own.at, NoRivals())

define function IsKnown(own Datum): own.holds is not null or own.span is not null or own.text is not null

define function Answer(holds Boolean, evidence List<Source>, gaps List<String>, at When):
  Plain('answer', holds, null, evidence, gaps, at)

define function Decided(holds Boolean, evidence List<Source>, at When):
  Plain('answer', holds, null, if exists evidence then evidence else Searched(), List<String> {}, at)

define function Undecided(gaps List<String>): Answer(null, NoEvidence(), gaps, null)

define function Occasion(holds Boolean, evidence List<Source>, gaps List<String>, at When):
  Plain('time', holds, null, evidence, gaps, at)

// What a failed fetch hides could settle a conflict, so the failure is what is reported.
define function Outcome(answer Datum):
  case
    when answer.holds is true then 'met'
    when answer.holds is false then 'not-met'
    when 'conflict' in answer.gaps and not ('fetch-failed' in answer.gaps) then 'conflict'
    else 'unknown'
  end

define function EvidenceOf(answers List<Datum>): flatten (answers A return all A.evidence)

define function GapsOf(answers List<Datum>): distinct flatten (answers A return all A.gaps)

define function Result(
  span Span, evidence List<Source>, gaps List<String>, at When,
  scale Integer, rivals List<Rival>, hint Span, normal Span, flag String
):
  {
    kind: 'number', holds: null as Boolean, text: null as String, span: span, evidence: evidence, gaps: gaps, at: at,
    scale: scale, rivals: rivals, hint: hint, normal: normal, flag: flag
  }

define function Amount(span Span, evidence List<Source>, gaps List<String>, at When):
  Result(span, evidence, gaps, at, 0, NoRivals(), null, null, null)

define function NoAmount(gaps List<String>): Amount(null, NoEvidence(), gaps, null)

define function NoRivals(): List<Rival> {}

define function AsRival(number Datum): { span: number.span, scale: number.scale }

// The same result with another value.
define function Revised(number Datum, span Span, evidence List<Source>, gaps List<String>, rivals List<Rival>):
  Result(span, evidence, gaps, number.at, number.scale, rivals, number.hint, number.normal, number.flag)

// Lists

/*
kind     of its entries: number or answer
aside    the entries that `not during` took out
basis    what the choice of entries rests on, such as the event that they come after
verdict  its answer to "is there one?", which only records have
*/
define function Listing(
  kind String, items List<Datum>, silence List<String>, gaps List<String>, aside List<Datum>, basis List<Source>, verdict Datum
):
  { kind: kind, items: items, silence: silence, gaps: gaps, aside: aside, basis: basis, verdict: verdict }

define function NoEntries(): List<Datum> {}

define function Results(items List<Datum>, silence List<String>, gaps List<String>):
  Listing('number', items, silence, gaps, NoEntries(), NoEvidence(), null)

define function Records(items List<Datum>, silence List<String>, gaps List<String>, verdict Datum):
  Listing('answer', items, silence, gaps, NoEntries(), NoEvidence(), verdict)

define function WithItems(history History, items List<Datum>):
  Listing(history.kind, items, history.silence, history.gaps, history.aside, history.basis, null)

define function WithVerdict(history History, verdict Datum):
  Listing(history.kind, history.items, history.silence, history.gaps, history.aside, history.basis, verdict)

// A whole list as one unknown value, with what it rests on and what it lacks.
define function Summed(history History):
  Coalesce(
    history.verdict,
    Answer(
      null, EvidenceOf(history.items),
      OrElse(history.gaps, if exists history.items then GapsOf(history.items) else history.silence), null
    )
  )

// As answers: a result is met if it is usable.
define function Entries(history History):
  if history.kind != 'number' then history.items
  else (history.items) N return all Answer(if N.span is null then null else true, N.evidence, N.gaps, N.at)

// The places in a list of this length: 0, 1, 2 and so on.
define function Places(size Integer):
  if size <= 0 then List<Integer> {}
  else if size = 1 then { 0 }
  else (expand { Interval[0, size - 1] } per 1) Place return all start of Place

// The places of the keys, from that of the least. CQL does not promise a stable sort, so the place breaks ties.
define function Ranked(keys List<Decimal>):
  ((Places(Count(keys))) I return all { key: keys[I], place: I } sort by key, place) Sorted return all Sorted.place

define function InOrder(entries List<Datum>):
  if Count(entries) < 2 then entries else (Ranked(entries E return all E.at.order)) I return all entries[I]

define function Met(entries List<Datum>): entries E where E.holds is true return all E

define function Open(entries List<Datum>): entries E where E.holds is null return all E

define function Usable(numbers List<Datum>): numbers N where N.span is not null return all N

define function DaysOf(numbers List<Datum>): numbers N return all N.at.lastDay

// The results of each day that has any, from results that are oldest first.
define function ByDay(numbers List<Datum>):
  ({ each: DaysOf(numbers) }) Dates
    let Firsts: (distinct Dates.each) D return all IndexOf(Dates.each, D)
    return all (Places(Count(Firsts))) I
      return all Skip(Take(numbers, Coalesce(Firsts[I + 1], Count(numbers))), Firsts[I])
