// Select nodes of Observations and their components: picked by value set, and read as numbers or as coded answers.
library ChartResults version '2'

using FHIR version '4.0.1'

include Strings version '2'
include Chart version '2'
include ChartFacts version '2' called Facts
include ChartFields version '2' called Fields
include ChartScreening version '2' called Screening
include ChartTables version '2'
include ChartUnits version '2' called Units
include Spans version '2'
include Values version '2'

context Patient

// The one pass over all Observations looks at nothing but their codes, so that each code is matched once.

define private function KeyOf(field FHIR.CodeableConcept):
  field.text.value & Combine((field.coding) C return all ' |' & C.system.value & '|' & C.code.value & '|' & C.display.value)

define private function PartOf(record FHIR.Observation, component FHIR.Observation.Component):
  { record: record, component: component, key: KeyOf(if component is null then record.code else component.code) }

define private Parts:
  flatten (
    (Facts."Observation records") R
      let components: R.component
      where components is not null or (if R.hasMember is null then true else R.value is not null)
      return all
        case
          when components is null then { PartOf(R, null) }
          when R.value is null then components C return all PartOf(R, C)
          else flatten { { PartOf(R, null) }, components C return all PartOf(R, C) }
        end
  )

define "By concept":
  (Parts P return P.key) Key
    let alike: Parts P where P.key = Key return all P
    return all { coded: Fields.CodedAs(Coalesce(First(alike).component.code, First(alike).record.code)), parts: alike }

// Picking

define private function Standing(result Observed):
  if result.mapped then Coalesce(ChartTables.Standing(result.record.status.value), 0) else -1

define private function Identifiers(result Observed):
  Coalesce(
    (result.record.identifier) I where I.value is not null return all Coalesce(I.system.value, '') + '|' + I.value.value,
    List<String> {}
  )

// A correction replaces, and a final result confirms, one with the same time or the same identifier.
define private function WithoutReplaced(results List<Observed>):
  if Count(results R return Standing(R)) < 2 then results
  else ({ ranked: results R return all { result: R, rank: Standing(R), names: Identifiers(R) } }) Every
    return all (Every.ranked) One
      without (Every.ranked) Other
        such that Other.rank > One.rank
          and (Other.result.at.earliest = One.result.at.earliest or Fields.Meet(One.names, Other.names))
      return all One.result

// The results that are in the set or look it, up to now.
define function Among(members Members):
  WithoutReplaced(
    (
      flatten (
        "By concept" Group
          let match: Fields.Match(Group.coded, members)
          where match != 'no'
          return all (Group.parts) P
            let at: Screening.Taken(P.record)
            where not Fields.IsVoid(P.record.status.value) and not Fields.IsLater(at)
              and not Screening.IsAnothers(P.record) and not Screening.WasNotDone(P.record, P.component)
            return all {
              record: P.record, component: P.component, id: 'Observation/' + P.record.id.value,
              mapped: match = 'yes', at: at, sound: Screening.IsSound(P.record, P.component)
            }
      )
    ) R return all R sort by id
  )

define private "Some are contained":
  exists (
    (Facts."Report records") R
      where not Fields.IsVoid(R.status.value) and R.contained is not null
        and AnyTrue((R.result) P return all StartsWith(P.reference.value, '#'))
      return all R.id
  )

define private "Some lack a date":
  AnyTrue((Facts."Observation records") R return all not (R.effective is FHIR.dateTime))

// Whether the chart has a result that could be one of the sets', and that cannot be put in its place: one with no
// date, or one that is contained in a report, where not every engine can see it.
define function AnyUnplaced(sets List<Members>):
  if "Some are contained" then true
  else if not "Some lack a date" then false
  else AnyTrue(sets S return all AnyTrue((Among(S)) R return all R.at is null))

define fluent function observedIn(results List<Observed>, window Window):
  results R where Chart.Holds(window, R.at) return all R

define fluent function passing(results List<Observed>, tests List<Test>):
  ({ ids: tests T where T.holds return all T.id }) Passed return all results R where R.id in Passed.ids return all R

define private function ValueOf(result Observed): Screening.ValueOf(result.record, result.component)

define private function RangesOf(result Observed):
  if result.component is null then result.record.referenceRange else result.component.referenceRange

define private function Cite(result Observed):
  { Values.Record(result.id, Facts.VisitOf(result.record.encounter), result.at) }

define private function Cause(result Observed): { if result.mapped then 'unusable' else 'unmapped' }

define function CommentOn(result Observed): Screening.CommentOn(result.record)

// Numbers

define private function UnitsOf(amount FHIR.Quantity):
  Fields.Texts({ Fields.Trimmed(amount.unit.value), Fields.Trimmed(amount.code.value) })

define private function FromRange(analyte Analyte, bounds FHIR.Range):
  case
    when bounds.high is null then Units.FromNumber(analyte, bounds.low.value.value, '>=', UnitsOf(bounds.low))
    when bounds.low is null then Units.FromNumber(analyte, bounds.high.value.value, '<=', UnitsOf(bounds.high))
    else Units.FromRange(analyte, bounds.low.value.value, bounds.high.value.value, null, UnitsOf(bounds.low))
  end

define private function FromRatio(analyte Analyte, top FHIR.Quantity, bottom FHIR.Quantity):
  if bottom.comparator is not null then Units.Unusable()
  else Units.FromRatio(analyte, top.value.value, top.comparator.value, Last(UnitsOf(top)), bottom.value.value, Last(UnitsOf(bottom)))

define private function Graded(answer Coded):
  Coalesce(Coalesce((answer.codings) C return all ChartTables.GradeOf(C.code)), First(answer.words))

// Text has no unit field of its own.
define private function UnitsOfRange(result Observed):
  UnitsOf(Coalesce((RangesOf(result)) Limits return all Coalesce(Limits.low, Limits.high)))

define private function Measure(result Observed, field Any, analyte Analyte):
  case
    when result.at is null or not result.mapped or not result.sound then Units.Unusable()
    when (field as FHIR.Quantity).value is not null
    then (field as FHIR.Quantity) Q return all Units.FromNumber(analyte, Q.value.value, Q.comparator.value, UnitsOf(Q))
    when field is FHIR.Range then FromRange(analyte, field as FHIR.Range)
    when field is FHIR.Ratio then FromRatio(analyte, (field as FHIR.Ratio).numerator, (field as FHIR.Ratio).denominator)
    when field is FHIR.integer then Units.FromText(analyte, ToString((field as FHIR.integer).value), null)
    when field is FHIR.CodeableConcept
    then Units.FromText(analyte, Graded(Fields.CodedAs(field as FHIR.CodeableConcept)), UnitsOfRange(result))
    when field is FHIR.string then Units.FromText(analyte, (field as FHIR.string).value, UnitsOfRange(result))
    when result.component is not null then Units.Unusable()
    // A value that did not fit its field is put in the comment's first sentence.
    else Units.FromText(analyte, Strings.Replaced(CommentOn(result), '\\. .*|\\.$', ''), UnitsOfRange(result))
  end

define private function Limit(analyte Analyte, limit FHIR.Quantity, units List<String>, otherwise Decimal):
  if limit is null then otherwise
  else Units.FromNumber(analyte, limit.value.value, null, Values.OrElse(UnitsOf(limit), units)).span.low

// The laboratory's range, if it gives just one. Limits with no unit of their own are in the result's.
define private function Normal(result Observed, analyte Analyte, units List<String>):
  ({ ranges: (RangesOf(result)) R where Fields.CodesOf(R.type) included in { 'normal' } return all R }) Given
    let limits: First(Given.ranges),
      span: if limits.low is null and limits.high is null then Units.FromText(analyte, limits.text.value, units).span
        else Spans.Closed(
          Limit(analyte, limits.low, units, -Spans.Unbounded()), Limit(analyte, limits.high, units, Spans.Unbounded())
        )
    where Length(Given.ranges) = 1 and span.low is not null and span.high is not null
      and (limits.low is not null or limits.high is not null or not Spans.IsExact(span))
    return all Spans.Closed(span.low, span.high)

define private function FlagOf(result Observed):
  Coalesce(
    (Fields.CodesOfAll(if result.component is null then result.record.interpretation else result.component.interpretation)) Word
      return all ChartTables.FlagOf(Word)
  )

define fluent function measuring(results List<Observed>, analyte Analyte):
  Chart.SeriesOf(
    results R
      let field: ValueOf(R), measured: Measure(R, field, analyte)
      return all
        if measured.span is null
        then Values.Result(null, Cite(R), Cause(R), R.at, 0, Values.NoRivals(), measured.hint, null, null)
        else Values.Result(
          measured.span, Cite(R), Values.NoGaps(), R.at, measured.scale, Values.NoRivals(), null,
          if RangesOf(R) is null then null else Normal(R, Units.Unlimited(analyte), UnitsOf(field as FHIR.Quantity)),
          FlagOf(R)
        ),
    Values.NoGaps()
  )

// Coded answers

// Whether each result's coded or written value is one of the answers; with none given, that it exists.
define fluent function answered(results List<Observed>, answers Members):
  results R
    let field: ValueOf(R),
      given: if field is FHIR.string then Fields.Named({ (field as FHIR.string).value })
        else Fields.CodedAs(field as FHIR.CodeableConcept),
      match: if answers is null then 'yes' else Fields.Match(given, answers)
    return all
      if R.mapped and R.sound and R.at is not null and (match = 'yes' or (match = 'no' and Fields.Speaks(given, answers)))
      then Values.Decided(match = 'yes', Cite(R), R.at)
      else Values.Answer(null, Cite(R), Cause(R), R.at)

// With the status `any` every result counts, and else the latest.
define fluent function deciding(entries List<Datum>, status String, asks String):
  ({ items: Values.InOrder(entries E where E.at is not null return all E) }) Dated
    let undated: entries E where E.at is null return all E,
      counted: (Dated.items) E where status = 'any' or E.at.order = Last(Dated.items).at.order return all E,
      met: counted E where E.holds return all E
    return all Values.Records(
      Dated.items,
      Values.Both(Values.GapsOf(undated), { 'unmeasured' }),
      Values.NoGaps(),
      case
        when not exists counted then Chart.Nothing(asks, Values.GapsOf(undated), Values.EvidenceOf(undated))
        when status != 'any' and exists met and AnyTrue(counted E return all E.holds is false)
        then Values.Answer(null, Values.EvidenceOf(counted), { 'conflict' }, null)
        when exists met then Values.Decided(true, Values.EvidenceOf(met), Last(met).at)
        else Values.Answer(
          if exists Values.GapsOf(counted) then null else false, Values.EvidenceOf(counted), Values.GapsOf(counted), null
        )
      end
    )
