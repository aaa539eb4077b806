// When an Observation was taken, and what it says of itself that makes it no result, or one that cannot be used.
library ChartScreening version '2'

using FHIR version '4.0.1'

include Strings version '2'
include Calendar version '2'
include ChartFacts version '2' called Facts
include ChartFields version '2' called Fields
include ChartTables version '2'

context Patient

// When it was taken

define private "Specimen records": [Specimen]

define private function InPeriod(period FHIR.Period): { Fields.DateOf(period.start), Fields.DateOf(period.end) }

// Those in a dateTime, a Period or a Timing.
define private function DatesIn(field Any):
  (
    case
      when field is FHIR.Period then InPeriod(field as FHIR.Period)
      when (field as FHIR.Timing).event is not null then ((field as FHIR.Timing).event) E return all Fields.DateOf(E)
      when field is FHIR.Timing then InPeriod((field as FHIR.Timing).repeat.bounds as FHIR.Period)
      else { Fields.WhenOf(field) }
    end
  ) At where At is not null return all At

define private function Clinical(effective Any, specimens List<FHIR.Reference>):
  if exists DatesIn(effective) then DatesIn(effective)
  else flatten (
    "Specimen records" S
      where S.id.value in (specimens P return all Fields.Target(P)) and not Fields.IsVoid(S.status.value)
      return all DatesIn(S.collection.collected)
  )

define private function Holder(members List<FHIR.Reference>, clinical List<When>, issued FHIR.instant):
  { members: members P return all Fields.Target(P), clinical: clinical, issued: DatesIn(issued) }

// The reports and panels.
define private Holders:
  flatten {
    (Facts."Report records") R
      where R.result is not null and not Fields.IsVoid(R.status.value)
      return all Holder(R.result, Clinical(R.effective, R.specimen), R.issued),
    (Facts."Observation records") R
      where R.hasMember is not null and not Fields.IsVoid(R.status.value)
      return all Holder(R.hasMember, Clinical(R.effective, { R.specimen }), R.issued)
  }

// By its own date, its specimen's, or that of the panel or report that holds it. `issued` serves only where nothing
// else does. Dates more than three days apart are not those of one result.
define function Taken(result FHIR.Observation):
  ({ at: Fields.WhenOf(result.effective) }) Own
    return all
      if Own.at is not null then Own.at
      else ({ holders: Holders H where result.id.value in H.members return all H }) Given
        let choices: {
            Clinical(result.effective, { result.specimen }), flatten ((Given.holders) H return all H.clinical),
            DatesIn(result.issued), flatten ((Given.holders) H return all H.issued)
          },
          found: (First(choices C where exists C return all C)) At return all At sort by earliest
        where Last(found).earliest - First(found).earliest <= Calendar.Days(3)
        return all First(found)

// Whose it is

// Null where that cannot be told.
define private function IsThePatient(focus FHIR.Reference):
  (Strings.Replaced(Coalesce(focus.reference.value, focus.type.value + '/', ''), '^(?:.*/)?([A-Z][A-Za-z]+)/.*', '$1')) Kind
    return all
      case
        when Fields.Target(focus) = Patient.id.value and (Kind = 'Patient' or StartsWith(Kind, 'urn:')) then true
        when Strings.Has(Lower(focus.display.value), ChartTables.NamesSomethingElse) then false
        when Kind in ChartTables.OfThePatient then true
        when Kind in ChartTables.SomethingElse and (Kind != 'Patient' or focus.reference is not null) then false
        else null
      end

// Whether its focus is a fetus, a donor, a device or the like.
define function IsAnothers(result FHIR.Observation):
  if result.focus is null then false else AllTrue((result.focus) F return all IsThePatient(F) is false)

// Whether it has a value

define function CommentOn(result FHIR.Observation):
  Fields.Trimmed(Strings.Replaced(Strings.Joined((result.note) N return all N.text.value, ' '), '\\s+', ' '))

define function ValueOf(result FHIR.Observation, component FHIR.Observation.Component):
  if component is null then result.value as Any else component.value as Any

// Some servers send a quantity with only its unit where there is no value.
define private function HasValue(field Any): if field is FHIR.Quantity then (field as FHIR.Quantity).value is not null else field is not null

// A panel has no value of its own, and may say so. That touches a component's value only if it is an error.
define private function Absence(result FHIR.Observation, component FHIR.Observation.Component):
  case
    when component.dataAbsentReason is not null then component.dataAbsentReason
    when component is null or result.dataAbsentReason is null then result.dataAbsentReason
    when 'error' in Fields.CodesOf(result.dataAbsentReason) or not HasValue(component.value) then result.dataAbsentReason
    else null
  end

define private function IsModified(result FHIR.Observation, component FHIR.Observation.Component):
  result.modifierExtension is not null or component.modifierExtension is not null

define private function WordsOf(field FHIR.CodeableConcept): Lower(Strings.Joined(Fields.CodedAs(field).words, '. '))

define private function SaysNotDone(result FHIR.Observation, field Any, reason FHIR.CodeableConcept):
  (Lower(Coalesce((field as FHIR.string).value, WordsOf(field as FHIR.CodeableConcept)))) Written
    let isBareCode: field is FHIR.CodeableConcept and Written = '',
      texts: { if Matches(Written, ChartTables.PointsAtComment) and not isBareCode then Lower(CommentOn(result)) else Written, WordsOf(reason) }
    return all
      if Fields.Meet(Fields.CodesOfAll({ reason, field as FHIR.CodeableConcept }), ChartTables.NotDone)
      then not Strings.Has(Written, ChartTables.HoldsAValue)
      else AnyTrue(texts T return all Strings.Has(T, ChartTables.SaysNotDone))
        and not AnyTrue(texts T return all Strings.Has(T, ChartTables.HoldsAValue))

// Whether it says that there is no result, as against a result that went wrong.
define function WasNotDone(result FHIR.Observation, component FHIR.Observation.Component):
  ({ field: ValueOf(result, component) }) Given
    return all
      case
        when result.status.value ~ 'registered' then true
        when HasValue(Given.field) and not (Given.field is FHIR.string or Given.field is FHIR.CodeableConcept) then false
        when IsModified(result, component) or 'error' in Fields.CodesOf(Absence(result, component)) then false
        else SaysNotDone(result, Given.field, Absence(result, component))
      end

// Whether its value can be taken at its word.
define function IsSound(result FHIR.Observation, component FHIR.Observation.Component):
  case
    when IsModified(result, component) then false
    when result.focus is not null and not AllTrue((result.focus) F return all IsThePatient(F) is true) then false
    when Absence(result, component) is null then true
    else Fields.Meet(Fields.CodesOf(Absence(result, component)), ChartTables.InTheText)
  end
