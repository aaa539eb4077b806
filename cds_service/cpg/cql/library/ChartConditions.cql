// Diagnoses: Conditions, and those that stand only in Encounter.reasonCode.
library ChartConditions version '2'

using FHIR version '4.0.1'

include Calendar version '2'
include ChartEncounters version '2' called Visits
include ChartFacts version '2' called Facts
include ChartFields version '2' called Fields
include ChartTables version '2'

context Patient

// Some EHRs fill the end of a diagnosis with its start, with or without the time of day.
define private function RepeatsOnset(diagnosis FHIR.Condition, abated When, onset When):
  case
    when (diagnosis.abatement as FHIR.Period).start.value != (diagnosis.abatement as FHIR.Period).end.value then false
    when (diagnosis.abatement as FHIR.string).value = (diagnosis.onset as FHIR.string).value then true
    when abated.earliest = onset.earliest and not (diagnosis.onset is FHIR.string) then true
    else (abated.firstDay = onset.lastDay and abated.lastDay = onset.firstDay and Calendar.Overlap(abated, onset)) is true
  end

// Whether the diagnosis is current, and whether that is in doubt.
define private function Progress(diagnosis FHIR.Condition, onset When):
  ({ holds: not Facts.IsOver(diagnosis.clinicalStatus), unsure: Facts.MayBeOver(diagnosis.clinicalStatus) }) ByStatus
    let field: diagnosis.abatement,
      abated: if field is null then null else Coalesce(Fields.WhenOf(field), Facts.WhenAged(field))
    return all
      case
        when field is null then ByStatus
        when RepeatsOnset(diagnosis, abated, onset) then ByStatus
        when Lower(Fields.Trimmed((field as FHIR.string).value)) in ChartTables.NotAbated then ByStatus
        when abated is null and Fields.Meet(Fields.CodesOf(diagnosis.clinicalStatus), ChartTables.GoingOn)
        then { holds: true, unsure: true }
        else { holds: Fields.IsLater(abated), unsure: false }
      end

define private "All diagnoses":
  Facts.SoFar(
    (Facts."Condition records") R
      let recorded: Fields.DateOf(R.recordedDate),
        visit: Facts.EncounterAt(R.encounter),
        visited: Fields.DateOf(Coalesce(visit.period.end, visit.period.start)),
        categories: Fields.CodesOfAll(R.category),
        ofAVisit: Fields.Meet(categories, ChartTables.OfAnEncounter),
        noted: Coalesce(recorded, visited),
        made: Coalesce(visited, recorded),
        rough: Facts.Estimate(R.onset, noted),
        onset: Coalesce(Fields.WhenOf(R.onset), rough.at),
        course: Progress(R, onset),
        ended: case
          when not course.holds then Coalesce(
            Facts.WhenAged(R.abatement), Fields.DateOf((R.abatement as FHIR.Period).end), Fields.WhenOf(R.abatement)
          )
          when ofAVisit and not ('problem-list-item' in categories) and R.clinicalStatus is null then Coalesce(made, onset)
          else null
        end
      where R.code is not null
        and not Facts.IsRefuted(R.verificationStatus)
        and not Fields.IsLater(recorded)
      return all Facts.Lasted(Facts.FactOf(
        'Condition/' + R.id.value,
        Fields.CodedAs(R.code),
        Coalesce(onset, noted),
        course.holds,
        Fields.Texts({
          if ofAVisit then 'encounter' else '',
          if 'problem-list-item' in categories or not ofAVisit then 'problem-list' else ''
        }),
        'Encounter/' + visit.id.value,
        List<Coded> {},
        R.modifierExtension is not null or Facts.MayBeRefuted(R.verificationStatus),
        {
          rough.unsure, if course.unsure then 'current' else '', if course.holds or ended is not null then '' else 'end',
          if Fields.Meet(Fields.CodesOf(R.verificationStatus), ChartTables.Unconfirmed) then 'unconfirmed' else ''
        },
        if Fields.IsLater(made) then Calendar.Instant(Fields.Moment) else made
      ), null, ended, null)
  )

define private Diagnoses: "All diagnoses" F where not ('unconfirmed' in F.unsure) return all F

define private "Of one visit": Diagnoses F where F.isCurrent and F.tags = { 'encounter' } return all F

define private "Ids of one visit": "Of one visit" F return all F.id

// Even a refuted Condition speaks for its code, in the place of an encounter's reason. A standing diagnosis of one
// encounter speaks only for that encounter.
define private Spoken:
  flatten (
    (Facts."Condition records") R
      let own: "Of one visit"[IndexOf("Ids of one visit", 'Condition/' + R.id.value)],
        scope: if own is null then '' else Coalesce(own.encounter, 'none')
      where not ('entered-in-error' in Fields.CodesOf(R.verificationStatus))
        and not Fields.IsLater(Fields.DateOf(R.recordedDate))
      return all (Fields.CodedAs(R.code).keys) Key return all scope + Key
  )

define Conditions:
  flatten {
    Diagnoses,
    flatten (
      (Visits.Encounters) Visit
        where exists Visit.reasons
        return all (Facts.Reasons(Visits.RecordOf(Visit).reasonCode, null)) Reason
          where not exists ((Reason.keys) Key where Key in Spoken or (Visit.id + Key) in Spoken return all Key)
          return all Facts.Lasted(Facts.FactOf(
            Visit.id, Reason, Visit.at, true, { 'encounter' }, Visit.id, List<Coded> {},
            Visits.RecordOf(Visit).modifierExtension is not null, List<String> {}, null
          ), null, Visit.at, null)
    )
  }

define "Confirmed or not": flatten { Conditions, "All diagnoses" F where 'unconfirmed' in F.unsure return all F }

define private "Visit ids": (Visits.Encounters) Visit return all Visit.id

define private "Diagnoses by visit":
  (Visits.Encounters) Visit
    return all flatten {
      Conditions F where F.encounter = Visit.id return all F.coded,
      Visit.reasons,
      Facts.Reasons(null, (Visits.RecordOf(Visit).diagnosis) D return all D.condition)
    }

// An encounter's reasons, and the diagnoses that were made at it.
define function DiagnosesAt(encounter String):
  if encounter in "Visit ids" then "Diagnoses by visit"[IndexOf("Visit ids", encounter)]
  else Conditions F where F.encounter = encounter return all F.coded
