"""What else the sentence behind a finding says: another finding, or words that fit a pattern."""

import re

from cds_service.core.analytes import Analyte
from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.values import Number, Records, Truth
from cds_service.language.operators.logic import all_of
from cds_service.language.registry import operator
from cds_service.text.numbers import ONE_TO_TWELVE

STATED = Analyte("stated number", "")
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(ONE_TO_TWELVE)})\b")


@operator("says")
def together(first: Truth, second: Records, scope: str) -> Truth:
    """Whether one "sentence", or one "note", states both."""
    if not (both := all_of(first, second.verdict)).holds:
        return both
    pairs = [(one, other) for one in first.evidence for other in second.verdict.evidence if _share(one, other, scope)]
    return (
        Truth(True, gather(pairs)) if pairs else Truth(None if second.missing else False, both.evidence, second.missing)
    )


def _share(one: Evidence, other: Evidence, scope: str) -> bool:
    start, end = max(one.start or 0, other.start or 0), min(one.end or 0, other.end or 0)
    return one.reference == other.reference and (scope == "note" or start < end)


def _found(mention: Truth, pattern: str) -> re.Match[str] | None:
    """Quotes are matched in lower case, with single spaces, and with "one" to "twelve" as digits."""
    quotes = (" ".join(each.words.lower().split()) for each in mention.evidence if each.words)
    plain = (_NUMBER_WORD.sub(lambda word: str(ONE_TO_TWELVE[word[0]]), each) for each in quotes)
    return next(filter(None, (re.search(pattern, each) for each in plain)), None)


@operator("says")
def has_words(mention: Truth, pattern: str) -> Truth:
    return Truth(bool(_found(mention, pattern)), mention.evidence, at=mention.at) if mention.evidence else mention


@operator("says")
def number_in(mention: Truth, pattern: str) -> Number:
    """The number in the pattern's first group, or the range from that to its second."""
    groups = found.groups()[:2] if (found := _found(mention, pattern)) else ()
    if ends := [float(each) for each in groups if each and re.fullmatch(r"\d{1,9}(\.\d+)?", each)]:
        return Number(STATED, Interval.around(ends), mention.evidence, at=mention.at)
    unstated = (MissingData(Cause.UNMEASURED, "a number in the note", mention.evidence),)
    return Number(STATED, None, mention.evidence, unstated if mention.evidence else mention.missing, mention.at)
