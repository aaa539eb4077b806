// Procedures, allergies and orders, each reduced to what, when, and whether it still holds; and what all facts share.
library ChartFacts version '2'

using FHIR version '4.0.1'

include Strings version '2'
include Calendar version '2'
include ChartFields version '2' called Fields
include ChartTables version '2'

context Patient

define "Condition records": [Condition]

define "Encounter records": [Encounter]

define "Observation records": [Observation]

define "Procedure records": [Procedure]

define "Report records": [DiagnosticReport]

define private "Condition ids": "Condition records" R return all R.id.value

define "Encounter ids": "Encounter records" R return all R.id.value

define function IsRecentDraft(at When): (Fields.Moment - at.latest > Calendar.Days(7)) is not true

define function EncounterAt(pointer FHIR.Reference):
  if pointer is null then null else "Encounter records"[IndexOf("Encounter ids", Fields.Target(pointer))]

define function VisitOf(pointer FHIR.Reference): 'Encounter/' + EncounterAt(pointer).id.value

define function FactOf(
  id String, coded Coded, at When, isCurrent Boolean, tags List<String>, encounter String, reasons List<Coded>,
  isDoubted Boolean, unsure List<String>, diagnosed When
):
  {
    id: id, coded: coded, at: at, isCurrent: isCurrent, tags: tags, encounter: encounter,
    doubts: if isDoubted then { 'unusable' } else List<String> {}, reasons: reasons,
    unsure: unsure, diagnosed: diagnosed, prescribed: null as Prescription, course: null as Course
  }

define function Lasted(fact Fact, began When, ended When, aged Span):
  {
    id: fact.id, coded: fact.coded, at: fact.at, isCurrent: fact.isCurrent, tags: fact.tags, encounter: fact.encounter,
    doubts: fact.doubts, reasons: fact.reasons, unsure: fact.unsure, diagnosed: fact.diagnosed, prescribed: fact.prescribed,
    course: { began: began, ended: ended, aged: aged }
  }

// A fact with nothing but a code, a date and a status.
define function Simple(id String, coded Coded, at When, isCurrent Boolean, isUnsure Boolean, isModified Boolean):
  FactOf(id, coded, at, isCurrent, List<String> {}, null, List<Coded> {}, isModified, { if isUnsure then 'current' else '' }, null)

define function SoFar(facts List<Fact>): facts F where not Fields.IsLater(F.at) return all F

// Reasons

define function IsRefuted(verification FHIR.CodeableConcept):
  AnyTrue((Fields.CodesOf(verification)) Status return all Fields.IsVoid(Status))

define private function Diagnosis(pointer FHIR.Reference):
  (Coalesce(Fields.Target(pointer), '')) Id
    let diagnosis: "Condition records"[IndexOf("Condition ids", Id)],
      others: if diagnosis is not null then null else flatten {
        "Observation records" R where R.id.value = Id return all { status: R.status.value, what: R.code },
        "Procedure records" R where R.id.value = Id return all { status: R.status.value, what: R.code }
      }
    return all
      case
        when diagnosis is not null then Fields.CodedAs(if IsRefuted(diagnosis.verificationStatus) then null else diagnosis.code)
        when exists others then Fields.CodedAs(if Fields.IsVoid(First(others).status) then null else First(others).what)
        else Fields.Named({ pointer.display.value })
      end

define function Reasons(stated List<FHIR.CodeableConcept>, pointers List<FHIR.Reference>):
  (
    flatten {
      if stated is null then List<Coded> {} else stated S return all Fields.CodedAs(S),
      if pointers is null then List<Coded> {} else pointers P return all Diagnosis(P)
    }
  ) Reason where Fields.SaysSomething(Reason) return all Reason

// Statuses and rough dates

define function IsOver(clinical FHIR.CodeableConcept): Fields.Meet(Fields.CodesOf(clinical), ChartTables.Over)

// A word of the EHR's own could mean "resolved", or "ruled out".
define function MayBeOver(clinical FHIR.CodeableConcept):
  clinical is not null
    and not Fields.Meet(Fields.CodesOf(clinical), flatten { ChartTables.Over, ChartTables.GoingOn, ChartTables.NotStated })

define function MayBeRefuted(verification FHIR.CodeableConcept):
  verification is not null and not Fields.Meet(
    Fields.CodesOf(verification), flatten { ChartTables.Verified, ChartTables.Unconfirmed, ChartTables.NotStated }
  )

define private function AtAge(birth Decimal, age FHIR.Quantity, more Integer):
  (ChartTables.UnitOfAge(Strings.Replaced(Lower(Coalesce(age.code.value, age.unit.value)), 's$', ''))) Unit
    where Unit is not null and age.comparator is null and age.value.value >= 0.0
    return all Calendar.After(birth, Calendar.Period(Truncate(age.value.value) + more, Unit))

// Of an Age or a Range of ages. A patient is 50 until the day before the 51st birthday.
define function WhenAged(field Any):
  ({
    opens: AtAge(Fields.Born.earliest, Coalesce(field as FHIR.Quantity, (field as FHIR.Range).low), 0),
    closes: AtAge(Fields.Born.latest, Coalesce(field as FHIR.Quantity, (field as FHIR.Range).high), 1) - Calendar.Days(1)
  }) Given
    where Given.opens <= Given.closes
    return all Calendar.Moments(Given.opens, Given.closes, false)

// Null unless the field is an age or text. It is no later than its record, which is all that is known of text.
define function Estimate(field Any, recorded When):
  if field is null or field is FHIR.dateTime or field is FHIR.Period then null
  else ({ at: WhenAged(field) }) Aged
    return all
      if Aged.at is null or Fields.IsLater(Aged.at) or (Aged.at.earliest > recorded.latest) is true
      then { at: recorded, unsure: 'earlier' }
      else {
        at: Calendar.Moments(Aged.at.earliest, Min({ Aged.at.latest, Coalesce(recorded.latest, Fields.Moment) }), false),
        unsure: 'rough'
      }

// Procedures, allergies and orders

define Procedures:
  SoFar(
    "Procedure records" R
      let rough: Estimate(R.performed, null)
      where not Fields.IsVoid(R.status.value) and R.status.value !~ 'preparation'
      return all FactOf(
        'Procedure/' + R.id.value,
        Fields.CodedAs(R.code),
        if rough is not null then rough.at
        else Fields.Lasting(
          Fields.WhenOf(R.performed), Fields.DateOf((R.performed as FHIR.Period).end), R.status.value ~ 'in-progress'
        ),
        true,
        List<String> {},
        VisitOf(R.encounter),
        Reasons(R.reasonCode, R.reasonReference),
        R.modifierExtension is not null or R.status.value ~ 'unknown',
        { rough.unsure },
        null
      )
  )

define Allergies:
  SoFar(flatten (
    [AllergyIntolerance] R
      let dated: Coalesce(Fields.DateOf(R.recordedDate), Fields.WhenOf(R.onset)),
        rough: if dated is null then Estimate(R.onset, null) else null
      where not IsRefuted(R.verificationStatus)
      return all (Reasons(flatten { { R.code }, if R.reaction is null then {} else (R.reaction) E return all E.substance }, null)) Substance
        return all Lasted(FactOf(
          'AllergyIntolerance/' + R.id.value,
          Substance,
          Coalesce(dated, rough.at),
          not IsOver(R.clinicalStatus),
          List<String> {},
          VisitOf(R.encounter),
          List<Coded> {},
          R.modifierExtension is not null or MayBeRefuted(R.verificationStatus),
          { rough.unsure, if MayBeOver(R.clinicalStatus) then 'current' else '', if IsOver(R.clinicalStatus) then 'end' else '' },
          null
        ), Fields.WhenOf(R.onset), null, null)
  ))

define private function Answering(orders List<FHIR.Reference>, status String, at When):
  if Fields.IsVoid(status) or status ~ 'registered' or Fields.IsLater(at) then List<String> {}
  else orders Pointer return all Fields.Target(Pointer)

define private "Answered orders":
  flatten flatten {
    "Observation records" R where R.basedOn is not null
      return all Answering(R.basedOn, R.status.value, Coalesce(Fields.WhenOf(R.effective), Fields.WhenOf(R.issued))),
    "Report records" R where R.basedOn is not null
      return all Answering(R.basedOn, R.status.value, Coalesce(Fields.WhenOf(R.effective), Fields.WhenOf(R.issued)))
  }

// An order is pending, and so current, if it is active, on hold or a recent draft, and no result is based on it.
define Orders:
  SoFar(
    [ServiceRequest] R
      let status: Coalesce(R.status.value, ''),
        booked: Fields.WhenOf(R.occurrence),
        // One that is booked for later was placed we know not when.
        placed: Coalesce(Fields.DateOf(R.authoredOn), if Fields.IsLater(booked) then null else booked),
        pending: status in { 'draft', 'active', 'on-hold' }
      where not Fields.IsVoid(status) and R.doNotPerform.value is not true
        and (if status = 'draft' then IsRecentDraft(placed) else (R.intent.value in { 'proposal', 'option' }) is not true)
      return all FactOf(
        'ServiceRequest/' + R.id.value,
        Fields.CodedAs(R.code),
        Coalesce(placed, if pending then Calendar.Instant(Fields.Moment) else null),
        status != 'completed' and not (R.id.value in "Answered orders"),
        List<String> {},
        VisitOf(R.encounter),
        Reasons(R.reasonCode, R.reasonReference),
        R.modifierExtension is not null,
        { if pending or status = 'completed' then '' else 'current' },
        null
      )
  )

// The family and the patient

define private function Years(age FHIR.Quantity):
  if age.comparator is null and Lower(Coalesce(age.code.value, age.unit.value)) in ChartTables.Years then age.value.value else null

// Of an Age or a Range of ages.
define private function AgedAt(field Any):
  ({
    least: Years(Coalesce(field as FHIR.Quantity, (field as FHIR.Range).low)),
    most: Years(Coalesce(field as FHIR.Quantity, (field as FHIR.Range).high))
  }) Given
    where Given.least is not null and Given.most is not null
    return all { low: Given.least, high: Given.most, lowOpen: false, highOpen: false }

define FamilyHistory:
  SoFar(flatten (
    [FamilyMemberHistory] R
      where not Fields.IsVoid(R.status.value) and R.condition is not null
      return all (R.condition) C
        return all Lasted(
          Simple('FamilyMemberHistory/' + R.id.value, Fields.CodedAs(C.code), Fields.DateOf(R.date), true, false, R.modifierExtension is not null),
          null, null, AgedAt(C.onset)
        )
  ))

define private Traits:
  ({ own: Coalesce(Patient.extension, List<FHIR.Extension> {}) }) Given
    return all flatten { Given.own, flatten ((Given.own) E where E.extension is not null return all E.extension) }

// Gender, marital status, languages, and the codes in extensions, such as race and ethnicity.
define PatientTraits:
  (
    flatten {
      Reasons({ Patient.maritalStatus }, null),
      Reasons((Patient.communication) C return all C.language, null),
      Reasons(Traits E return all E.value as FHIR.CodeableConcept, null),
      Traits E
        let coding: E.value as FHIR.Coding
        where coding.code is not null
        return all Fields.WithCode(Fields.Named({ coding.display.value }), coding.system.value, coding.code.value),
      ({ Patient.gender.value }) G
        where G is not null
        return all Fields.WithCode(Fields.Named({ G }), 'http://hl7.org/fhir/administrative-gender', G)
    }
  ) Trait
    return all Simple('Patient', Trait, Calendar.Instant(Fields.Moment), true, false, false)

// What was not done

define function Extended(extensions List<FHIR.Extension>, names String):
  Coalesce(extensions E where Matches(E.url.value, '.*(?:' + names + ')') return all E, List<FHIR.Extension> {})

// QI-Core lets a record name a whole value set, where no member of it was done.
define function WholeSets(field FHIR.CodeableConcept):
  (Extended(field.extension, 'notDoneValueSet')) E
    let url: Split((E.value as FHIR.canonical).value, '|')[0]
    return all Fields.WithCode(Fields.Named({ url }), 'urn:ietf:rfc:3986', url)

define function NotDone(
  id String, what List<Coded>, at When, extensions List<FHIR.Extension>, stated List<FHIR.CodeableConcept>,
  encounter FHIR.Reference, isModified Boolean
):
  what Undone
    let given: (Extended(extensions, 'notDoneReason|doNotPerformReason|reasonRefused')) E return all E.value as FHIR.CodeableConcept
    return all FactOf(
      id, Undone, Coalesce(at, Fields.WhenOf(First(Extended(extensions, 'recorded')).value)), true, List<String> {},
      VisitOf(encounter), Reasons(flatten { given, stated }, null), isModified, List<String> {}, null
    )

define function IsRefused(status String, doNotPerform Boolean):
  (status in ChartTables.NotDoneStatuses) is true or (doNotPerform is true and not Fields.IsVoid(status) and status !~ 'draft')

define private function What(field FHIR.CodeableConcept): flatten { WholeSets(field), Reasons({ field }, null) }

define function Concepts(fields List<FHIR.CodeableConcept>): Coalesce(fields, List<FHIR.CodeableConcept> {})

define "Observations not done":
  SoFar(flatten (
    "Observation records" R
      where R.status.value = 'cancelled'
      return all NotDone(
        'Observation/' + R.id.value, flatten { What(R.code), Reasons((R.component) C return all C.code, null) },
        Coalesce(Fields.WhenOf(R.effective), Fields.WhenOf(R.issued)), R.extension, { R.dataAbsentReason }, R.encounter,
        R.modifierExtension is not null
      )
  ))

define "Procedures not done":
  SoFar(flatten (
    "Procedure records" R
      where IsRefused(R.status.value, null)
      return all NotDone(
        'Procedure/' + R.id.value, What(R.code), Fields.WhenOf(R.performed), R.extension, { R.statusReason }, R.encounter,
        R.modifierExtension is not null
      )
  ))

define "Orders not done":
  SoFar(flatten (
    [ServiceRequest] R
      where IsRefused(R.status.value, R.doNotPerform.value)
      return all NotDone(
        'ServiceRequest/' + R.id.value, What(R.code), Fields.DateOf(R.authoredOn), R.extension, Concepts(R.reasonCode),
        R.encounter, R.modifierExtension is not null
      )
  ))

define "Immunizations not done":
  SoFar(flatten (
    [Immunization] R
      where IsRefused(R.status.value, null)
      return all NotDone(
        'Immunization/' + R.id.value, What(R.vaccineCode), Coalesce(Fields.WhenOf(R.occurrence), Fields.DateOf(R.recorded)),
        R.extension, { R.statusReason }, R.encounter, R.modifierExtension is not null
      )
  ))
