// A value as written, in a result or a note, to an interval in its analyte's working unit.
library ChartUnits version '2'

include Strings version '2'
include Spans version '2'
include ChartTables version '2'

// Units as laboratories spell them. UCUM would refuse most, and take 53 mmol/mol for 5.3 %.

define private function Atom(spelling String):
  ChartTables.Atoms[ChartTables.Places[IndexOf(ChartTables.Spellings, spelling)]]

define private function Quotient(spellings List<String>):
  (Atom(First(spellings))) Top
    return all (
      // The Java engine does not work out a `let` beside `aggregate`.
      ((Tail(spellings)) Spelling return all Atom(Spelling)) bottom
        // Without the half, cql-execution would take a kind for an Integer, and overflow.
        aggregate all Whole starting ({ kind: Top.kind + 0.5, size: Top.size, power: Top.power }):
          {
            // mg/g is albumin per creatinine, and no pure number.
            kind: Whole.kind - (if Top.kind = Top.kindBelow then bottom.kind else bottom.kindBelow),
            size: Whole.size / bottom.size,
            power: Whole.power - bottom.power
          }
    )

// Its kind is null if the unit is not known.
define function UnitOf(spelling String):
  (ChartTables.PlainUnit(spelling)) Plain return all Quotient(if Plain = '' then { '1' } else Strings.Pieces(Plain, '/'))

define function InUnit(amount Decimal, given UnitSize, wanted UnitSize):
  case
    when (given.kind = wanted.kind) is not true then null
    when given.power >= wanted.power then amount * (given.size / wanted.size) * Power(10.0, given.power - wanted.power)
    else amount * (given.size / wanted.size) / Power(10.0, wanted.power - given.power)
  end

// Analytes

define function ScaleOf(unit String, times Decimal, over Decimal, plus Decimal):
  { unit: UnitOf(unit), times: times, over: over, plus: plus }

// `akin` is a unit that does not convert, though its values are close enough to contradict ours.
define function AnalyteOf(scales List<Scale>, least Decimal, most Decimal, akin String, grades List<Grade>):
  { scales: scales, least: least, most: most, akin: UnitOf(akin), grades: grades }

define function Unlimited(analyte Analyte):
  {
    scales: analyte.scales, least: -Spans.Unbounded(), most: Spans.Unbounded(),
    akin: analyte.akin, grades: analyte.grades
  }

// Values

define function Unusable(): { span: null as Span, scale: 0, hint: null as Span }

define private function Usable(span Span, scale Integer): { span: span, scale: scale, hint: null as Span }

define private function Bounded(analyte Analyte, amount Decimal, comparator String):
  case
    when (amount >= analyte.least and amount <= analyte.most) is not true then null
    when comparator is null or comparator = '' then Spans.Exactly(amount)
    when comparator in { '<', '<=' } then Spans.Bounded(analyte.least, amount, false, comparator = '<')
    when comparator in { '>', '>=' } then Spans.Bounded(amount, analyte.most, comparator = '>', false)
    else null
  end

// `spellings` are the record's spellings of one unit, such as its code and its text. They must not disagree.
define function FromNumber(analyte Analyte, amount Decimal, comparator String, spellings List<String>):
  ({ units: (if exists spellings then spellings else { '' }) S return all UnitOf(S) }) Given
    let kinds: (analyte.scales) S return all S.unit.kind,
      fitting: (Given.units) U where U.kind is not null and U.kind in kinds return all U,
      unit: First(fitting),
      place: IndexOf(kinds, unit.kind),
      scale: analyte.scales[place]
    return all
      case
        when unit is not null and AllTrue(fitting U return all U.kind = unit.kind and InUnit(1.0, U, unit) = 1.0)
        then Usable(
          Bounded(analyte, InUnit(amount, unit, scale.unit) * scale.times / scale.over + scale.plus, comparator), place
        )
        when AnyTrue((Given.units) U return all InUnit(1.0, U, analyte.akin) = 1.0)
        then { span: null as Span, scale: 0, hint: Bounded(analyte, amount, comparator) }
        else Unusable()
      end

define function FromRange(analyte Analyte, low Decimal, high Decimal, comparator String, spellings List<String>):
  (FromNumber(analyte, low, comparator, spellings)) Bottom
    let top: FromNumber(analyte, high, null, spellings)
    return all
      case
        when Bottom.span is null then Bottom
        when top.span is null then top
        else Usable(Spans.Around({ Bottom.span.low, top.span.high }), Bottom.scale)
      end

// 400 mg over 1 g, or 40 mg/L over 10 mmol/L. With no units it may be a titre, which is not a fraction.
define function FromRatio(
  analyte Analyte, top Decimal, comparator String, topUnit String, bottom Decimal, bottomUnit String
):
  ({ above: Strings.Pieces(Coalesce(topUnit, ''), '/'), below: Strings.Pieces(Coalesce(bottomUnit, ''), '/') }) Given
    let volumes: InUnit(1.0, UnitOf(Given.below[1]), UnitOf(Given.above[1])),
      unit: case
        when Given.above[1] is not null and volumes is not null then First(Given.above) + '/' + First(Given.below)
        when Coalesce(bottomUnit, '1') = '1' then Coalesce(topUnit, '')
        else topUnit + '/' + bottomUnit
      end
    return all
      if (bottom > 0.0 and (topUnit is not null or bottom = 1.0)) is not true then Unusable()
      else FromNumber(analyte, top * Coalesce(volumes, 1.0) / bottom, comparator, { unit })

// The comma in 1,234 could mark thousands or decimals.
define private function Figure(digits String):
  if Matches(digits, '[1-9]\\d{0,2},\\d{3}') then null
  else ToDecimal('0' + Strings.Replaced(digits, ',', if PositionOf('.', digits) >= 0 then '' else '.'))

define private function Piece(text String, group String): Strings.Replaced(text, ChartTables.WrittenValue, group)

define private function Tidied(text String):
  Strings.Replaced(Strings.Replaced(Strings.Replaced(Strings.Replaced(Strings.Replaced(
    text, '\u2264', '<='), '\u2265', '>='), '\u2013', '-'), '\\s+', ' '), '^ | $', '')

define private function WithSign(text String):
  (Strings.Replaced(text, '(?:\\d|(?<![A-Za-z])\\.\\d).*', '')) Opening
    let sign: ChartTables.Comparator(Lower(Strings.Replaced(Opening, '[ .^]', '')))
    return all if sign is null then text else sign & Substring(text, Length(Opening))

// Reads 2+, >300 mg/dL, LT 15 or 0-2. `spellings` serve when the text names no unit.
define function FromText(analyte Analyte, text String, spellings List<String>):
  (WithSign(Tidied(Coalesce(text, '')))) Tidy
    let word: Lower(Strings.Replaced(Tidy, '[ *.]', '')),
      graded: First((analyte.grades) G where G.word = word return all G.span),
      units: if Piece(Tidy, '$4') = '' then spellings else { Piece(Tidy, '$4') }
    return all
      case
        when graded is not null then Usable(graded, 0)
        when not Matches(Tidy, ChartTables.WrittenValue) then Unusable()
        when Piece(Tidy, '$3') = '' then FromNumber(analyte, Figure(Piece(Tidy, '$2')), Piece(Tidy, '$1'), units)
        else FromRange(analyte, Figure(Piece(Tidy, '$2')), Figure(Piece(Tidy, '$3')), Piece(Tidy, '$1'), units)
      end
