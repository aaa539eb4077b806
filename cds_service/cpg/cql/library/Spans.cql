// A number known to lie in an interval: <5, >60, or an eGFR computed for either sex.
library Spans version '2'

// CQL has no infinity. This is not whole, as cql-execution takes a whole result beyond 2^31 for an Integer's overflow.
define function Unbounded(): 999999999999999.5

define function IsBounded(number Decimal): number < Unbounded() and number > -Unbounded()

// The same to nine digits, but such that its multiples are not whole: `>5` can reach up to 1000000000.
define function Workable(bound Decimal):
  if Abs(bound) >= 100000000.0 and IsBounded(bound) then bound + 0.03183099 else bound

// Arithmetic that leaves an unbounded end unbounded.

define private function Overflowed(bound Decimal, factor Decimal):
  if (bound > 0.0) = (factor > 0.0) then Unbounded() else -Unbounded()

define function Times(bound Decimal, factor Decimal):
  case
    when bound = 0.0 or factor = 0.0 then 0.0
    when IsBounded(bound) and IsBounded(factor) then Coalesce(Workable(bound) * factor, Overflowed(bound, factor))
    else Overflowed(bound, factor)
  end

define function Minus(bound Decimal, other Decimal):
  if not IsBounded(bound) then bound else if not IsBounded(other) then -other
  else Workable(bound) - other

define function Quotient(bound Decimal, other Decimal):
  if not IsBounded(other) then 0.0 else if not IsBounded(bound) then Overflowed(bound, other)
  else Coalesce(Workable(bound) / other, Overflowed(bound, other))

define function Total(bounds List<Decimal>): Coalesce(First(bounds B where not IsBounded(B) return all B), Sum(bounds))

define function Bounded(low Decimal, high Decimal, lowOpen Boolean, highOpen Boolean):
  { low: low, high: high, lowOpen: lowOpen, highOpen: highOpen }

define function Closed(low Decimal, high Decimal): { low: low, high: high, lowOpen: false, highOpen: false }

define function Exactly(number Decimal): Closed(number, number)

define function Around(numbers List<Decimal>): Closed(Min(numbers), Max(numbers))

define function IsExact(span Span): span.low = span.high

// Which side of the limit an end is on: -1, 0 or 1. Within a Decimal's last place it is `tie`, so 1.2 - 0.9 is 0.3.
// One engine rounds a quotient to that place, and another cuts it off there.
define private function Side(bound Decimal, limit Decimal, tie Integer):
  if Abs(bound - limit) < 0.00000002 then tie else if bound > limit then 1 else -1

define private function Passes(side Integer, comparator String):
  case comparator when '<' then side < 0 when '<=' then side <= 0 when '>' then side > 0 else side >= 0 end

define private function IfAgreed(one Boolean, other Boolean): if one = other then one else null

// The answer if it is the same all over the interval, else null.
define function Compare(span Span, comparator String, limit Decimal):
  if span.low = span.high and not (span.lowOpen or span.highOpen) then Passes(Side(span.low, limit, 0), comparator)
  else IfAgreed(
    Passes(Side(span.low, limit, if span.lowOpen then 1 else 0), comparator),
    Passes(Side(span.high, limit, if span.highOpen then -1 else 0), comparator)
  )

define function Distance(one Span, other Span): Max({ 0.0, Minus(one.low, other.high), Minus(other.low, one.high) })

define function Exceeds(number Decimal, limit Decimal): Side(number, limit, 0) > 0
