// Work on text, written so that engines agree on it.
library Strings version '2'

define function Has(text String, pattern String): Matches(text, '[\\s\\S]*?(?:' + pattern + ')[\\s\\S]*') is true

// ReplaceMatches. The Java engine 5.3 to 5.5 puts quotation marks around a text in which nothing matches.
define function Replaced(text String, pattern String, substitute String):
  if Has(text, pattern) then ReplaceMatches(text, pattern, substitute) else text

// The parts of a text that fit a pattern.
define function Found(text String, pattern String):
  (Split(Replaced(Coalesce(text, ''), '(' + pattern + ')', '~@$1~'), '~')) Part
    where StartsWith(Part, '@')
    return all Substring(Part, 1)

// Split, at a single character. The Java engine drops the empty parts.
define function Pieces(text String, separator String):
  if text is null then null
  else if PositionOf(separator, text) < 0 then { text }
  else (Split('@' + ReplaceMatches(text, '[' + separator + ']', separator + '@'), separator)) Part
    return all Coalesce(Substring(Part, 1), '')

// Combine. The Java engine gives null if any part is null.
define function Joined(parts List<String>, separator String):
  Coalesce(Combine(parts Part where Part is not null return all Part, separator), '')
