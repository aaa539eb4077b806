"""Speech cut into clauses, and the clauses that say nothing of the speaker's health."""

import re
from typing import NamedTuple

from cds_service.differential.answers import Value
from cds_service.reader.cues import RELATIVES
from cds_service.reader.words import plain
from cds_service.text.sentences import sentences

_CUT = re.compile(
    r"""(?: \.{2,} | \.(?=[,)"']) | [!?;\u2026\u2014] | \s[-\u2013]+\s | -- )+
      | ,?\s+(?=(?:but|although|though|except|however|whereas|plus|because)\s)
      | (?:,\s*(?:and\s|so\s)?|\s(?:and|so)\s)\s*(?=(?:now\s|then\s|also\s)?(?:i|my|it|there|s?he|we|they|no)\b)
      | ,\s*(?=(?:is|could|does|do|should|am|what|why|how)\s(?:it|that|this|i|you|if|do|does)\b)""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGHAND = tuple(
    (re.compile(short), long)
    for short, long in (
        (r"\b(?:can'?t|can not)\b", "cannot"),
        (r"\bwon'?t\b", "will not"),
        (r"\bain'?t\b", "am not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|would|could|should)n'?t\b", r"\1 not"),
        (r"\bi'?m\b", "i am"),
        (r"\bive\b", "i have"),
        (r"'ve\b", " have"),
        (r"'re\b", " are"),
        (r"'d\b", " would"),
        (r"'ll\b", " will"),
        (r"\b(it|that|there|he|she|what)'s\b", r"\1 is"),
        (r"\b(?:dunno|idk)\b", "do not know"),
    )
)
_SUPPOSED = re.compile(
    r"""\b(?: what\sif | in\scase | wonder(?:ing|ed)?\s(?:if|whether) | hope | hoping | pray(?:ing)?
      | (?:worr(?:y|ied|ying)|scared|afraid|terrified|frightened|fear|concerned|nervous|panicking|convinced)
        \s(?:sick\s)?(?:of|about(?!\s(?:this|these|my)\s)
                       |(?:that\s)?(?:it|this|that)\s(?:is|was|might|could|may|means)
                        (?!\s(?:worse|better|in|on|very|quite|about|true|so|\w+ing|(?:an?\s)?\d+)\b)
                       |(?:that\s)?i\s(?:might|could|may|will|am\s(?:having|getting)))
      | (?:could|might|may|must)\s(?:it\s|this\s|that\s)?(?:be|mean|turn\sinto)\s(?!a\s(?:bit|little))
      | (?:read|reading|googled|heard)\s(?:online|about|that|somewhere|on) | (?:internet|google|online)\ssa(?:ys|id)
      | (?:tell\sme|say)\s(?:it|this)\sis\snot | do\snot\swant\s(?:to|it) | if\si\s(?:had|ever|were|did)
      | if\s(?:it|this)\s(?:is|was|were) | suppose\si\shad | people\s(?:with|who|get|die)\b )""",
    re.VERBOSE,
)
_ASKS = re.compile(
    r"^(?:(?:and|but|so|oh|or)\W+)*(?:is|are|am|was|do|does|did|could|can|should|would|will|what|why|how|who)\s"
    r"(?:i|it|you|this|that|do|does|is|are|would|if|my)\b"
)
_KIN = RELATIVES - {"patient"} | {"kid", "baby", "toddler", "boss", "someone", "somebody", "everyone", "dog", "cat"}
_REPORTS = re.compile(r"\b(?:i|me|myself)\b|\b(?:says?|said|tells?|told|thinks?|noticed|reckons)\b.*\bmy\b")
_PRONOUN = re.compile(r"^(?:(?:and|but|so|now|then)\W+)*(?:s?he|his|her|they)\b")
_LEAD = re.compile(
    r"""^(?:(?: oh | ah | um+ | uh+ | erm? | well | so | and | but | because | plus | also | yes | yeah | no(?=,) | now
      | look | actually | honestly | luckily | sorry | wait | anyway | dear | god | doctor | please\shelp | by\sthe\sway
      | you\s(?:see|know) | i\s(?:think|guess|mean|suppose) | maybe | if\syou\s\w+\sknow | ever\ssince\sthen
      | .*?\b(?:say|saying|said|tell|telling|told|mention|add|admit)\b[^,]{0,40}?(?=,?\s(?:that\s)?(?:i|it|there)\s)
      | .*?\b(?:say|told\s(?:her|him|them)|(?:mention|telling\s.*?|add|admit)\sthat)(?=\smy\s)
      | that(?=\s(?:i|it|my|there)\s) )\b[\s,:]*)+""",
    re.VERBOSE,
)
_TRAIL = re.compile(r",\s*(?:i (?:think|guess|suppose)|maybe|you (?:know|see)|doctor|if you .*|which is .*|so \w+ it)$")


class Clause(NamedTuple):
    start: int
    end: int
    text: str  # as written
    said: str  # in lower case, with contractions written out
    supposed: bool  # a question, a fear or a hypothetical
    others: bool  # about somebody else

    @property
    def gist(self) -> str:
        """Without the words that only lead up to it or trail after it."""
        return _TRAIL.sub("", _LEAD.sub("", self.said)).strip(" ,") or self.said


def longhand(text: str) -> str:
    said = plain(text).replace("`", "'")
    for short, long in _LONGHAND:
        said = short.sub(long, said)
    return " ".join(said.split())


def names_others(said: str) -> bool:
    return not _KIN.isdisjoint(re.findall(r"[a-z]+", said))


def clauses(text: str) -> list[Clause]:
    found: list[Clause] = []
    for start, sentence in sentences(text):
        stop = start + len(sentence)
        for end, following in [*(cut.span() for cut in _CUT.finditer(text, start, stop)), (stop, stop)]:
            if any(map(str.isalnum, written := text[start:end].strip().rstrip("."))):
                found += _parted(text.index(written, start), written, bool(found) and found[-1].others)
            start = following
    return found


def _parted(start: int, text: str, after_others: bool) -> list[Clause]:
    """The clause, or its two halves if it turns from fact to fear: "a rash which could be measles"."""
    turn = re.search(r",?\s+(?=(?:which|and|so)\s)|,\s+", text)
    if turn and _SUPPOSED.search(longhand(text[turn.end() :])) and not _is_supposed(longhand(text[: turn.start()])):
        halves = [(start, text[: turn.start()]), (start + turn.end(), text[turn.end() :])]
    else:
        halves = [(start, text)]
    return [
        Clause(at, at + len(half), half, said, _is_supposed(said), _is_others(said, after_others))
        for at, half in halves
        if (said := longhand(half))
    ]


def _is_supposed(said: str) -> bool:
    return bool(_ASKS.match(said) or _SUPPOSED.search(said))


def _is_others(said: str, after_others: bool) -> bool:
    said = _LEAD.sub("", said)
    opening = " ".join(said.split()[:4])
    subject = names_others(opening) or (after_others and bool(_PRONOUN.match(said)))
    return subject and not _REPORTS.search(said)


class ParsedAnswer(NamedTuple):
    finding: str
    value: Value | None
    confidence: float
    clauses: tuple[Clause, ...]
