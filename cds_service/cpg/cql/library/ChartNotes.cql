/*
The notes of a chart, and what a reader found in each.

A reading is an Observation that is derivedFrom its note, one for each statement. A note with no reading was not read.
Which notes count, and which of their statements, is settled here.
*/
library ChartNotes version '2'

using FHIR version '4.0.1'

include Strings version '2'
include Calendar version '2'
include Chart version '2'
include ChartFacts version '2' called Facts
include ChartFields version '2' called Fields
include ChartResults version '2' called Results
include ChartTables version '2'
include Values version '2'

context Patient

// The notes, oldest first and undated ones before all. Superseded notes and drafts are left out.

define private function Stands(status String):
  not Fields.IsVoid(status) and (status in { 'superseded', 'preliminary', 'partial', 'registered' }) is not true

define private Documents:
  [DocumentReference] R
    let filed: Fields.WhenOf(R.date),
      forms: (R.content) C return all C.attachment,
      form: Coalesce(First(forms F where StartsWith(F.contentType.value, 'text/plain') return all F), First(forms)),
      stated: Coalesce(Fields.DateOf(Coalesce(R.context.period.end, R.context.period.start, form.creation)), filed),
      // It may have been written during a visit that ended later.
      at: if filed.earliest < stated.earliest then filed else stated
    where Stands(R.status.value) and Stands(R.docStatus.value) and not Fields.IsLater(Coalesce(filed, at))
    return all {
      id: 'DocumentReference/' + R.id.value,
      at: at,
      replaces: (R.relatesTo) Link where Link.code.value = 'replaces' return all 'DocumentReference/' + Fields.Target(Link.target)
    }

define private Replaced: flatten (Documents D where D.replaces is not null return all D.replaces)

define private Reports:
  (Facts."Report records") R
    where Fields.Trimmed(R.conclusion.value) != '' or exists R.presentedForm
    return all {
      id: 'DiagnosticReport/' + R.id.value,
      at: Coalesce(Fields.WhenOf(R.effective), Fields.WhenOf(R.issued)),
      stands: Stands(R.status.value)
    }

define private function OldestFirst(notes List<Note>):
  (
    notes N return all { moment: N.at.earliest, kind: if StartsWith(N.id, 'Diag') then 1 else 0, id: N.id, note: N }
      sort by moment, kind, id
  ) Sorted return all Sorted.note

define Notes:
  OldestFirst(flatten {
    Documents D where not (D.id in Replaced) return all { id: D.id, at: D.at },
    Reports R where R.stands and not Fields.IsLater(R.at) return all { id: R.id, at: R.at }
  })

// The comments on some results, each as a note of its own.
define function CommentsOn(members Members):
  OldestFirst((Results.Among(members)) R where Results.CommentOn(R) != '' return { id: R.id, at: R.at })

// Their readings

define private Readings:
  flatten (
    (Results."By concept") Group
      where ChartTables.FindingSystem in Group.coded.systems
      return all (Group.parts) P
        where P.component is null and not Fields.IsVoid(P.record.status.value)
        return all { finding: First(Group.coded.codings).code, record: P.record, pointer: First(P.record.derivedFrom).reference.value }
  )

define private function Detail(reading FHIR.Observation, name String):
  First((reading.component) C where First(C.code.coding).code.value = name return all C.value as Any)

define private function Words(reading FHIR.Observation, name String): (Detail(reading, name) as FHIR.string).value

define private function Place(reading FHIR.Observation, name String): (Detail(reading, name) as FHIR.integer).value

define private function Marked(reading FHIR.Observation, name String): (Detail(reading, name) as FHIR.boolean).value is true

define private function StatusOf(reading FHIR.Observation): First(Fields.CodesOf(reading.value as FHIR.CodeableConcept))

// The day of a note that has no date.
define Never: -1000000

define private function Statement(reading FHIR.Observation, note Note):
  (StatusOf(reading)) Status
    let stated: reading.effective as FHIR.Period
    return all {
      note: note,
      written: Coalesce(note.at.lastDay, Never),
      at: if stated is null then note.at
        else Calendar.WholeDays(Fields.DateOf(stated.start).lastDay, Fields.DateOf(stated.end).lastDay),
      status: Status,
      holds: if Status = 'uncertain' then null else Status = 'present' and not Marked(reading, 'resolved'),
      source: Values.Passage(note.id, note.at, Words(reading, 'quote'), Place(reading, 'start'), Place(reading, 'end')),
      part: Coalesce(Place(reading, 'part'), 0),
      historical: Marked(reading, 'historical'),
      resolved: Marked(reading, 'resolved'),
      hedged: Marked(reading, 'hedged'),
      saysWhen: Words(reading, 'when') is not null,
      amount: Words(reading, 'amount'),
      amountUnit: Words(reading, 'unit'),
      copiedFrom: Words(reading, 'copied-from'),
      repeats: false
    }

// These words were said before, and were contradicted since.
define private function Repeated(said Said):
  {
    note: said.note, written: said.written, at: said.at, status: said.status, holds: said.holds, source: said.source,
    part: said.part, historical: said.historical, resolved: said.resolved, hedged: said.hedged, saysWhen: said.saysWhen,
    amount: said.amount, amountUnit: said.amountUnit, copiedFrom: said.copiedFrom, repeats: true
  }

define private function Wording(said Said):
  Coalesce(ToString(said.holds), '?') + Fields.Trimmed(Strings.Replaced(Lower(said.source.quote), '[^\\w\\u00c0-\\u1fff+<>]+', ' '))

// Text copied forward counts once, where it first stood.
define private function Once(said List<Said>):
  ({ wordings: said S return all Wording(S) }) Every
    return all (Values.Places(Count(said))) I
      let this: said[I],
        place: IndexOf(Every.wordings, Every.wordings[I]),
        original: said[place],
        isNew: place = I
          or (original.note.id = this.note.id and original.part = this.part and original.source.quoteStart != this.source.quoteStart)
      where if isNew then true else this.holds != Last((Take(said, I)) S where S.holds is not null return all S.holds)
      return all if isNew then this else Repeated(this)

// What the notes in a window say of a finding, and which of them were not read.
define fluent function readFor(notes List<Note>, finding String, window Window):
  ({ readings: Readings R where R.finding = finding return all R }) Asked
    let older: notes N where not Chart.Holds(window, N.at) return all N.id,
      read: notes N
        where Chart.Holds(window, N.at)
        return all { note: N, readings: (Asked.readings) R where R.pointer = N.id return all R.record },
      stated: flatten (
        read Each
          return all (
            (Each.readings) R
              where StatusOf(R) in { 'present', 'absent', 'uncertain' }
              return all Statement(R, Each.note)
          ) S where (S.copiedFrom in older) is not true return all S sort by part, source.quoteStart
      )
    return all {
      // What brought the patient in began before the encounter did.
      said: (if StartsWith(First(notes).id, 'Observation/') then stated else Once(stated)) S
        where (S.at.latest + Calendar.Days(if window.isEncounter then 7 else 0) < window.opens) is not true
        return all S,
      unread: read Each
        where not exists Each.readings or AnyTrue((Each.readings) R return all StatusOf(R) = 'unread')
        return all Each.note,
      windowed: window.opens is not null
    }
