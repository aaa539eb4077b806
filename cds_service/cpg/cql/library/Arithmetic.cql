// Arithmetic on intervals. The result holds every value that the inputs allow. It is null where there is none.
library Arithmetic version '2'

include Spans version '2'
include Values version '2'

define function Add(one Span, other Span):
  if one is null or other is null then null
  else Spans.Closed(Spans.Minus(one.low, -other.low), Spans.Minus(one.high, -other.high))

define function Subtract(one Span, other Span):
  if one is null or other is null then null
  else Spans.Closed(Spans.Minus(one.low, other.high), Spans.Minus(one.high, other.low))

define function Multiply(one Span, other Span):
  if one is null or other is null then null
  else if one.low = one.high and other.low = other.high then Spans.Exactly(Spans.Times(one.low, other.low))
  else Spans.Around({
    Spans.Times(one.low, other.low), Spans.Times(one.low, other.high),
    Spans.Times(one.high, other.low), Spans.Times(one.high, other.high)
  })

// `side` is the sign of the divisor as it nears zero.
define private function Over(bound Decimal, divisor Decimal, side Decimal):
  if divisor = 0.0 then Spans.Times(bound, side * Spans.Unbounded()) else Spans.Quotient(bound, divisor)

define function Divide(one Span, other Span):
  if one is null or other is null or (other.low < 0.0 and other.high > 0.0) or (other.low = 0.0 and other.high = 0.0) then null
  else if one.low = one.high and other.low = other.high then Spans.Exactly(Spans.Quotient(one.low, other.low))
  else Spans.Around({
    Over(one.low, other.low, 1.0), Over(one.low, other.high, -1.0), Over(one.high, other.low, 1.0), Over(one.high, other.high, -1.0)
  })

define private function Raised(base Decimal, exponent Decimal):
  case
    when exponent = 0.0 or base = 1.0 then 1.0
    when base = 0.0 then (if exponent > 0.0 then 0.0 else Spans.Unbounded())
    when Spans.IsBounded(base) and Spans.IsBounded(exponent) and exponent * Ln(Abs(base)) between -30.0 and 21.0
      then base ^ exponent
    when (Abs(base) > 1.0) != (exponent > 0.0) then 0.0
    else if base < 0.0 and exponent mod 2.0 != 0.0 then -Spans.Unbounded() else Spans.Unbounded()
  end

define function Power(base Span, exponent Span):
  case
    when base is null or exponent is null then null
    when base.low < 0.0 and not (Spans.IsExact(exponent) and exponent.low = Round(exponent.low)) then null
    when exponent.low < 0.0 and base.low <= 0.0 and base.high >= 0.0 and (base.low < 0.0 or base.high = 0.0) then null
    when base.low = base.high and exponent.low = exponent.high then Spans.Exactly(Raised(base.low, exponent.low))
    else Spans.Around(flatten (
      ({ base.low, base.high, if base.low < 0.0 and base.high > 0.0 then 0.0 else base.low }) B
        return all { Raised(B, exponent.low), Raised(B, exponent.high) }
    ))
  end

define private function Logged(bound Decimal):
  if bound = 0.0 then -Spans.Unbounded() else if Spans.IsBounded(bound) then Ln(bound) else bound

define function Logarithm(number Span):
  if number is null or number.low < 0.0 or number.high <= 0.0 then null else Spans.Closed(Logged(number.low), Logged(number.high))

define function Lesser(one Span, other Span):
  if one is null or other is null then null else Spans.Closed(Min({ one.low, other.low }), Min({ one.high, other.high }))

define function Greater(one Span, other Span):
  if one is null or other is null then null else Spans.Closed(Max({ one.low, other.low }), Max({ one.high, other.high }))

define function Between(one Span, other Span):
  if one is null or other is null then null else Spans.Closed(Min({ one.low, other.low }), Max({ one.high, other.high }))

// What a formula is worked out on: the inputs' own values, and then those with each rival in its place.
define function Cases(inputs List<Datum>):
  ({ spans: inputs N return all N.span }) Own
    return all
      if not AnyTrue(inputs N return all exists N.rivals) then { Own }
      else flatten {
        { Own },
        flatten (
          (Values.Places(Length(inputs))) I
            return all (inputs[I].rivals) R
              return all { spans: (Values.Places(Length(inputs))) J return all if I = J then R.span else Own.spans[J] }
        )
      }

// `results` are the formula's, for each of the Cases. It has the date of the first input that has one.
define function Compute(inputs List<Datum>, results List<Span>, keepsScale Boolean):
  ({ at: First(inputs N where N.at is not null return all N.at), span: results[0] }) Own
    let cited: Values.EvidenceOf(inputs),
      evidence: if exists Values.AboutRecords(cited) then Values.AboutRecords(cited) else cited,
      scale: if keepsScale then Coalesce(inputs[0].scale, 0) else 0
    return all case
      when AnyTrue(inputs N return all N.span is null) then Values.Amount(null, evidence, Values.GapsOf(inputs), Own.at)
      when Own.span is null or Own.span.low >= Spans.Unbounded() or Own.span.high <= -Spans.Unbounded()
        then Values.Amount(null, evidence, { 'unusable' }, Own.at)
      else Values.Result(
        Own.span, evidence, Values.GapsOf(inputs), Own.at, scale,
        (Skip(results, 1)) S where S is not null return all { span: S, scale: scale }, null, null, null
      )
    end

define private function Converted(span Span, times Decimal, over Decimal, plus Decimal):
  if span is null or (times = over and plus = 0.0) then span
  else Spans.Bounded(
    Spans.Minus(Spans.Quotient(Spans.Times(span.low, times), over), -plus),
    Spans.Minus(Spans.Quotient(Spans.Times(span.high, times), over), -plus), span.lowOpen, span.highOpen
  )

// The number as a value of another analyte.
define function Named(number Datum, times Decimal, over Decimal, plus Decimal, keepsScale Boolean):
  Values.Result(
    Converted(number.span, times, over, plus), number.evidence, number.gaps, number.at, if keepsScale then number.scale else 0,
    (number.rivals) R return all { span: Converted(R.span, times, over, plus), scale: if keepsScale then R.scale else 0 },
    null, null, null
  )

// It only changes the words of the evidence, of which CQL has none.
define function Marked(answer Datum, text String): answer
