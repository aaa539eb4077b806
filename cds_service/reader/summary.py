"""One answer for a whole text."""

import re
from dataclasses import replace

from cds_service.reader.retractions import is_provisional
from cds_service.reader.types import Reading, Statement, Status

# Nothing was found to judge. So often is that right, at even odds, on the tuning half of the benchmarks' notes.
SILENCE = Statement(Status.NOT_MENTIONED, confidence=0.87, quote="", start=0, end=0)

_NEVER_SO = re.compile(
    r"\b(?:never|correction|error|erroneous\w*|mistake\w*|misdiagnos\w+|clarifie[sd]|spurious|no\s+true)\b",
    re.IGNORECASE,
)
_RETRACTS = re.compile(
    r"\b(?:ruled\s+out|excluded|final|discharge\s+(?:diagnosis|dx)|addendum|actually|questioning)\b", re.IGNORECASE
)
_AGAIN = re.compile(r"\b(?:new|acute|again|another|further|more|since|recurren\w+|residual)\b", re.IGNORECASE)
_DOUBTS = re.compile(r"\b(?:addendum|correction|final|review|doubt\w*|unlikely|less\s+likely)\b", re.IGNORECASE)
_NOW = re.compile(r"\b(?:now|currently|today|at\s+present|arrival|discharge|longer)\b", re.IGNORECASE)
_OVERRULES = re.compile(r"\b(?:not\s+an?|does\s+not\s+have|edit|amend\w+)\b", re.IGNORECASE)
_DEFINITIVE = re.compile(r"\b(?:CT\w*|MRI?|biopsy|histology|pathology|angiogra\w+|laparo\w+)\b", re.IGNORECASE)
_AFTERWARDS = re.compile(r"\b(?:follow\w*|after|post\w*|surveillance|weeks?|months?|years?)\b", re.IGNORECASE)
_FOR_NOW = re.compile(
    r"\b(?:today|now|currently|present|further|more|new|since|recurren\w+|follow|repeat|discharge|after|later|remain\w*"
    r"|morning|overnight|day|weeks?|months?|years?|signs?|exam\w*)\b",
    re.IGNORECASE,
)
_NEARBY = 200  # characters


def summarise(reading: Reading) -> Statement:
    """Whether the text says that the patient has or had the finding, with the statement that says it best.

    An assertion stands unless a later denial takes it back. A denial about now ("no fever today") only makes it
    historical. Without an assertion, the last denial or hedge stands. What the reader is unsure of counts only when
    there is nothing else.
    """
    sure = [each for each in reading if each.status is not Status.NOT_MENTIONED and _is_sure(each)]
    if not sure:
        if unsure := [each for each in reading if each.status is Status.UNCERTAIN]:
            return unsure[-1]
        return replace(SILENCE, confidence=min(each.confidence for each in (SILENCE, *reading)))
    last = sure[-1]
    present = [each for each in sure if each.status is Status.PRESENT and not _takes_back(last, each)]
    if not present or last.resolved:
        return last
    best = max(present, key=_merit)
    return replace(best, historical=True) if last.status is Status.ABSENT else best


def _merit(said: Statement) -> tuple[bool, bool, float]:
    """Of several values, the first stands for the text, and one of today before one with a date."""
    if said.amount:
        return True, not (said.when or said.historical), -said.start
    return False, not said.historical, said.confidence


def _takes_back(later: Statement, assertion: Statement) -> bool:
    if later.status is Status.PRESENT or later.start < assertion.end:
        return False
    nearby = later.start - assertion.end <= _NEARBY
    if later.hedged:
        return nearby and bool(_DOUBTS.search(later.quote)) and not _AGAIN.search(later.quote)
    if nearby and not _AGAIN.search(later.quote):
        overruled = is_provisional(assertion.quote) or _OVERRULES.search(later.quote)
        if not assertion.historical and _DEFINITIVE.search(later.quote) and not _AFTERWARDS.search(later.quote):
            overruled = True
        if _NEVER_SO.search(later.quote) or (overruled and not _NOW.search(later.quote)):
            return True
    if assertion.historical:
        return False
    retracts = _NEVER_SO.search(later.quote) or _RETRACTS.search(later.quote)
    return bool(retracts) or (nearby and not _FOR_NOW.search(later.quote))


def _is_sure(statement: Statement) -> bool:
    return statement.status is not Status.UNCERTAIN or statement.hedged
