"""Whether a note goes on to take back what it has said. The model sees one sentence ahead at most."""

import re

from cds_service.reader.passages import Note

_FIRST_SIGHT = re.compile(
    r"""\b(?: prelim\w* | initial(?:ly)?\s+(?:impression|diagnos\w+|read|thought) | (?:wet|first|overnight)\s+read
      | (?:read|reported|treated|coded|flagged|activated)\s+as | bedside\s+(?:scan|ultrasound)
      | (?:pre[- ]?op\w*|admitting|admission|working|referring|ED|triage)\s+(?:diagnosis|dx|impression) )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_HEARSAY = re.compile(
    r"""\b(?: per\s+(?:the\s+)?(?:chart|referral|triage|EMS|records?) | (?:charted|documented|listed)\s+as | labell?ed
      | lists | carries | (?:referred|transferred|sent\s+in)\s+(?:for|with|as) | triage\s+note | student | intern
      | outside\s+(?:hospital|CT|MRI|read|report|records?) )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_IT = r"(?:this|that|it|which|(?:the|this|that)\s+(?:\w+\s+)?(?:above|diagnosis|dx|label|entry|result|finding|set))"
_WITHDRAWS = re.compile(
    rf"""\b(?: (?:wrong|(?:to|for|from)\s+(?:another|a\s+different))\s+(?:patient|pt)(?:'s\s+\w+)?\s*(?:[.,;]|$)
      | wrong\s+(?:chart|record) | (?:entered|charted|documented|recorded|added|listed|copied)\s+in\s+error
      | (?:strike|scratch|disregard)\s+(?:that|this)\s*[.,;:] | false[\s-]positive | a\s+misdiagnosis
      | (?:diagnosis|dx|label|entry)\s+(?:(?!not\b)\w+\s+){{0,3}}
            (?: withdrawn|retracted|removed|overturned|refuted|rescinded|abandoned|wrong|incorrect|erroneous|revised
              | changed|in\s+question|in\s+doubt|doubtful|questioned|unlikely )
      | {_IT}\s+(?:was|is|proved|represents)\s+(?:(?!not\b)\w+\s+){{0,2}}(?:spurious|art[ie]fact\w*|contaminant)
      | never\s+(?:actually\s+)?had\s+(?:it|this|one)\b(?!\s+\w)
      | (?:revised|amended|corrected)\s+(?:diagnosis|dx|impression) | over-?read | re-?read
      | (?:\w+ologist|\w+ology|attending)\s+disagrees
      | on\s+(?:\w+\s+)?review,?\s+{_IT}\s+(?:is|was|represents)\s+an?\b )""",
    re.VERBOSE | re.IGNORECASE,
)
_OVERTURNS = re.compile(
    r"""\b(?: turned\s+out | instead | in\s+fact | actually | (?:final|discharge|post-?op\w*)\s+(?:diagnosis|dx)
      | (?:final|formal|attending|histology|pathology|addendum)\b[^.]{0,60}\b(?:negative|neg|normal|benign|none) )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_UPHOLDS = re.compile(r"\b(?:confirm(?:s|ed)|agrees?|concurs?|same|unchanged)\b", re.IGNORECASE)
_REACH = 3  # passages


def is_provisional(quote: str) -> bool:
    """Said at first sight or at second hand, and so given up on a later denial."""
    return bool(_FIRST_SIGHT.search(quote) or _HEARSAY.search(quote))


def sequel(note: Note, mention: range, mentioned_again: int | None) -> str:
    """The text after a mention that may be about it: a few passages, up to the one that names the finding again."""
    last = min(note.passage_of[mention[-1]] + _REACH, len(note.passages) - 1)
    if mentioned_again is not None:
        last = min(last, note.passage_of[mentioned_again] - 1)
    return note.text[note.words[mention[-1]].end : note.words[note.passages[last].words[-1]].end] if last >= 0 else ""


def puts_in_doubt(quote: str, name: list[str], following: str) -> bool:
    """Whether something is withdrawn or replaced without being named. It may be the finding, and may not."""
    by_last_word = rf"\bno\s+{re.escape(name[-1])}\s*[.,;]"  # "Aortic dissection. CT shows no dissection."
    if name[1:] and name[-1].lower() != "pain" and re.search(by_last_word, following, re.IGNORECASE):
        return True
    withdrawn = _WITHDRAWS.search(following) or (_FIRST_SIGHT.search(quote) and _OVERTURNS.search(following))
    return bool(withdrawn) and not _UPHOLDS.search(following)
