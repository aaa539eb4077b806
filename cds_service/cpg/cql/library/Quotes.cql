// What else the sentence behind a finding says: another finding, or words that fit a pattern.
library Quotes version '2'

include Logic version '2'
include Spans version '2'
include Strings version '2'
include Values version '2'

// Whether one sentence, or one note, states both.
define function Together(one Datum, other History, scope String):
  (Logic.AtLeast(2, { one, other.verdict })) Both
    return all
      if Both.holds is not true then Both
      else ({
        passages: flatten (
          from (one.evidence) A, (other.verdict.evidence) B
            where A.id ~ B.id and (scope = 'note' or (A.quoteStart < B.quoteEnd and B.quoteStart < A.quoteEnd))
            return all { A, B }
        )
      }) Shared
        return all
          if exists Shared.passages then Values.Decided(true, Shared.passages, null)
          else Values.Answer(if exists other.gaps then null else false, Both.evidence, other.gaps, null)

define private function NumberWords():
  { 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve' }

// In lower case, with single spaces, and with "one" to "twelve" as digits.
define private function Plain(quote String):
  (NumberWords()) Word
    aggregate all Words starting (Strings.Replaced(Strings.Replaced(Lower(quote), '\\s+', ' '), '^ | $', '')):
      Strings.Replaced(Words, '\\b' + Word + '\\b', ToString(IndexOf(NumberWords(), Word) + 1))

define private function Fitting(mention Datum, pattern String):
  First(
    (mention.evidence) E
      let words: if E.quote != '' then Plain(E.quote) else null
      where Strings.Has(words, pattern)
      return all words
  )

define function HasWords(mention Datum, pattern String):
  if not exists mention.evidence then mention
  else Values.Decided(Fitting(mention, pattern) is not null, mention.evidence, mention.at)

// The number in the pattern's first group, or the range from that to its second.
define function NumberIn(mention Datum, pattern String, groups List<String>):
  ({ words: Fitting(mention, pattern) }) Found
    let figures: if Found.words is null then List<Decimal> {} else groups G
      let figure: Strings.Replaced(Found.words, '^.*?(?:' + pattern + ').*$', G)
      where Matches(figure, '\\d{1,9}(\\.\\d+)?')
      return all ToDecimal(figure)
    return all
      if exists figures then Values.Amount(Spans.Around(figures), mention.evidence, Values.NoGaps(), mention.at)
      else Values.Amount(null, mention.evidence, if exists mention.evidence then { 'unmeasured' } else mention.gaps, mention.at)
