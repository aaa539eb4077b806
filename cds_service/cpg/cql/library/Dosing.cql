// For checking an order: whether what it rests on is at hand, and up to date.
library Dosing version '1'

include Series version '1'
include Spans version '1'
include Values version '1'

// The latest creatinine. It is unknown if an eGFR from a later day shows that there has been a newer one.
define function CurrentCreatinine(creatinine Series, egfrs Series):
  (Series.Latest(creatinine)) Newest
    let Later: Last((Values.Usable(egfrs.items)) N where N.at.firstDay > Newest.at.lastDay return all N)
    return all case
      when Newest.span is null then Newest
      when exists egfrs.gaps then Values.Amount(null, Newest.evidence, egfrs.gaps, null)
      when Later is null then Newest
      else Values.Amount(null, flatten { Newest.evidence, Later.evidence }, { 'unmeasured' }, null)
    end

// Whether the number has one exact value: not missing, unusable, a range or disputed.
define function Known(number Number):
  if exists Values.Failures(number.gaps) then Values.Answer(null, number.evidence, number.gaps, null)
  else Values.Decided(Spans.IsExact(number.span) is true and not exists number.rivals, number.evidence, null)

// Whether the number lies between two figures with nothing lacking, as a draft's dose beside an active order.
define function IsRange(number Number):
  if exists Values.Failures(number.gaps) or not exists number.evidence
  then Values.Answer(null, number.evidence, number.gaps, null)
  else Values.Decided(number.span is not null and not Spans.IsExact(number.span) and not exists number.gaps, number.evidence, null)

// Whether a record leaves one of the questions open because it looks relevant but has no code that is known.
define function Unrecognised(questions List<Truth>):
  ({ evidence: Values.EvidenceOf(questions), gaps: Values.GapsOf(questions) }) Given
    return all case
      when 'unmapped' in Given.gaps then Values.Decided(true, Values.Searched(), null)
      when exists Values.Failures(Given.gaps)
        then Values.Answer(null, Given.evidence, Values.Failures(Given.gaps), null)
      when exists Given.evidence then Values.Decided(false, Given.evidence, null)
      else Values.Undecided(Given.gaps)
    end
