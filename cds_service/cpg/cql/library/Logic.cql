// Kleene's three-valued logic, thresholds, and tests of a value's state. An unknown keeps the gaps that matter.
library Logic version '2'

include Spans version '2'
include Values version '2'

define function AtLeast(needed Integer, criteria List<Datum>):
  ({ met: Values.Met(criteria), unmet: criteria C where C.holds is false return all C }) Found
    return all case
      when Count(Found.met) >= needed then Values.Decided(true, Values.EvidenceOf(Found.met), null)
      when Count(criteria) - Count(Found.unmet) < needed
        then Values.Decided(false, Values.EvidenceOf(Found.unmet), null)
      else Values.Answer(null, Values.EvidenceOf(criteria), Values.GapsOf(criteria), null)
    end

define function AllOf(criteria List<Datum>):
  ({ unmet: First(criteria C where C.holds is false return all C) }) Found
    return all
      if Found.unmet is null then AtLeast(Count(criteria), criteria) else Values.Decided(false, Found.unmet.evidence, null)

define function AnyOf(criteria List<Datum>): AtLeast(1, criteria)

define function Negate(answer Datum):
  if answer.holds is null then answer else Values.Answer(not answer.holds, answer.evidence, answer.gaps, answer.at)

// A threshold has a figure for each scale, in the working unit: 30 mg/g and 3 mg/mmol are rounded apart.
define private function Passes(span Span, scale Integer, comparator String, threshold List<Decimal>):
  Spans.Compare(span, comparator, Coalesce(threshold[scale], threshold[0]))

define function Compare(number Datum, comparator String, threshold List<Decimal>):
  if number.span is null then Values.Answer(null, number.evidence, number.gaps, number.at)
  else ({ holds: Passes(number.span, number.scale, comparator, threshold) }) Own
    return all case
      when Own.holds is null
        then Values.Answer(null, number.evidence, Values.OrElse(number.gaps, { 'inexact' }), number.at)
      when exists (number.rivals R where Passes(R.span, R.scale, comparator, threshold) != Own.holds return all R)
        then Values.Answer(null, number.evidence, { 'conflict' }, number.at)
      else Values.Decided(Own.holds, number.evidence, number.at)
    end

define function CompareEach(series History, comparator String, threshold List<Decimal>):
  Values.Listing(
    'answer', series.items N return all Compare(N, comparator, threshold), series.silence, series.gaps,
    series.aside N return all Compare(N, comparator, threshold), series.basis, null
  )

// States

define function IsLabel(label Datum, text String): Values.Answer(label.text = text, label.evidence, label.gaps, null)

define private function IsIn(own Datum, state String):
  case state
    when 'met' then own.holds is true
    when 'not-met' then own.holds is false
    when 'unknown' then not Values.IsKnown(own)
    when 'unmeasured' then not Values.IsKnown(own) and own.gaps included in { 'unmeasured' }
    when 'exact' then own.span is not null and Spans.IsExact(own.span) and not exists own.rivals
    when 'range' then own.span is not null and not Spans.IsExact(own.span) and not exists own.gaps
    else not Values.IsKnown(own) and state in own.gaps
  end

// It stays unknown while a failed fetch or an unread note could change the value.
define function IsState(own Datum, state String):
  case
    when state = 'unmapped' and 'unmapped' in own.gaps then Values.Decided(true, own.evidence, own.at)
    when exists Values.Failures(own.gaps) then Values.Answer(null, own.evidence, own.gaps, own.at)
    else Values.Decided(IsIn(own, state), own.evidence, own.at)
  end

define function IsEmpty(history History):
  if exists history.gaps then Values.Undecided(history.gaps)
  else Values.Decided(not exists history.items, Last(history.items).evidence, null)

// Whether it is high or low, by the laboratory's own range or else by its flag.
define function IsAbnormal(number Datum, side String):
  ({ limit: if side = 'high' then number.normal.high else number.normal.low }) Own
    return all case
      when Spans.IsBounded(Own.limit) then Compare(number, if side = 'high' then '>' else '<', { Own.limit })
      when number.flag is not null and number.span is not null then Values.Decided(number.flag = side, number.evidence, number.at)
      else Values.Answer(null, number.evidence, if number.span is null then number.gaps else { 'unusable' }, number.at)
    end

// Choices

// The text of the first row that is met. An undecided row above it leaves the answer unknown.
define function LookUp(texts List<String>, rows List<Datum>):
  ({ place: IndexOf(rows Row return all Row.holds is false, false) }) Found
    let Deciding: rows[Found.place]
    return all
      if Found.place < 0 then Values.Plain('label', null, null, Values.EvidenceOf(rows), { 'unmeasured' }, null)
      else Values.Plain(
        'label', null, if Deciding.holds is true then texts[Found.place] else null, Deciding.evidence, Deciding.gaps, null
      )

define private function UnknownLike(cause Datum, kind String):
  Values.Plain(kind, null, null, cause.evidence, cause.gaps, cause.at)

define private function Chosen(condition Datum, branch Datum, kind String, cites Boolean):
  case
    when branch.kind = 'answer' and kind != 'answer' then UnknownLike(branch, kind)
    when not cites and (exists branch.evidence or not Values.IsKnown(branch)) then branch
    when exists branch.evidence then Values.Citing(branch, Values.AboutRecords(condition.evidence))
    else Values.Citing(branch, condition.evidence)
  end

// While the condition is undecided, a number is anywhere between the two. A branch that is ruled out may be null.
define function Choose(condition Datum, one Datum, other Datum, kind String, cites Boolean):
  case
    when condition.holds is not null then Chosen(condition, if condition.holds then one else other, kind, cites)
    when one.span is null or other.span is null then UnknownLike(condition, kind)
    when exists Values.Failures(condition.gaps)
      and not exists flatten { one.evidence, other.evidence, if cites then condition.evidence else Values.NoEvidence() }
      then UnknownLike(condition, kind)
    else Values.Amount(
      Spans.Around({ one.span.low, one.span.high, other.span.low, other.span.high }),
      flatten { one.evidence, other.evidence, if cites then condition.evidence else Values.NoEvidence() },
      Values.Gather({ if cites then condition.gaps else Values.NoGaps(), one.gaps, other.gaps }),
      one.at
    )
  end

// A list that is only unmeasured is an empty one. With any other cause, items may be lacking.
define function UnknownList(cause Datum, kind String):
  Values.Listing(
    kind, Values.NoEntries(), cause.gaps, if cause.gaps included in { 'unmeasured' } then Values.NoGaps() else cause.gaps,
    Values.NoEntries(), Values.NoEvidence(), cause
  )

define function ChooseList(condition Datum, one History, other History, kind String, cites Boolean):
  if condition.holds is null then UnknownList(condition, kind)
  else (if condition.holds then one else other) Branch
    return all Values.Listing(
      kind, Branch.items, Branch.silence, Branch.gaps, Branch.aside,
      if cites then flatten { Branch.basis, Values.AboutRecords(condition.evidence) } else Branch.basis, Branch.verdict
    )

// With no text, it has the causes of the values.
define function Unknown(cause String, text String, given List<Datum>):
  Values.Answer(
    null, Values.EvidenceOf(given), if text = '' then Values.OrElse(Values.GapsOf(given), { cause }) else { cause },
    First(given G return all G.at)
  )
