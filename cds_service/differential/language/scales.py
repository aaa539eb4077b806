"""A point on a scale, from a number or from words."""

import re

from cds_service.differential.knowledge import Finding
from cds_service.differential.language import stance
from cds_service.differential.language.clauses import Clause, ParsedAnswer
from cds_service.differential.language.meaning import Meaning
from cds_service.text.numbers import number_words

_NUMERALS = number_words(*range(11))
_NUMBER = rf"(?:\d{{1,3}}(?:\.\d+)?|{'|'.join(_NUMERALS)})"
_POINT = re.compile(
    rf"""(?<![\w.:/-])(?<!not\sa\s)(?<!not\s)({_NUMBER})(?:\s*(?:-|to|or|,?\s?maybe)\s*(?:an?\s)?({_NUMBER}))?
        (?:\s*(?:/|out\sof|of|on)\s*({_NUMBER}))?(?:ish)?(?!\w|[.:/]\d)
        (?=\s*(?:$|[,)]|(?:maybe|probably|perhaps|or|on|at|now|today|if|when|right|but|and|so|for|then|i|is|doc\w*)\b))""",
    re.VERBOSE,
)
_THE_SCALE = re.compile(rf"(?:scale (?:of|from)|from) {_NUMBER} to {_NUMBER}|^out of {_NUMBER}|if {_NUMBER} is")
_NOT_A_NUMBER = re.compile(r"\b(?:no|this|that|the|which|\w+ (?:bad|good|big)|not) one\b")
# How far along a scale the words go. The first that fits counts.
_DEGREES = tuple(
    (re.compile(rf"\b(?:{words})\b"), share)
    for words, share in (
        (r"(?:not|nothing) (?:\w+ )?(?:too|that|very|so|much|terribly|bad|major)|barely|hardly", 0.2),
        (r"worst|unbearabl[ey]|excruciating|agony|agoni[sz]ing|intolerable|killing me|off the (?:scale|charts?)", 0.9),
        (r"(?:cannot|not) (?:bear|stand|stop|take)|extreme(?:ly)?|incredibly|insanely|crazy|mad|nuts", 0.9),
        (r"moderate(?:ly)?|medium|middling|middle|halfway|in between|so-so|average|somewhat|fairly|roughly", 0.5),
        (r"more or less|manageable|bearable|tolerable|a fair (?:bit|amount)|noticeabl[ey]|reasonably", 0.5),
        (r"pretty|quite|rather", 0.6),
        (r"mild(?:ly)?|slight(?:ly)?|a (?:little|bit|touch|tad)|minor|faint(?:ly)?|niggle|low", 0.2),
        (r"very|really|severe(?:ly)?|terribl[ey]|awful(?:ly)?|horribl[ey]|dreadful(?:ly)?|intense(?:ly)?", 0.8),
        (r"a lot|bad(?:ly)?|strong|high", 0.7),
    )
)
# Scales that run between opposites, and not from none to much.
_OPPOSITES = tuple(
    (re.compile(rf"\b(?:{one})"), re.compile(rf"\b(?:{other})"))
    for one, other in (
        (
            r"slow|gradual|cre(?:ep|pt)|buil[dt]|bit by bit|little by little|over (?:\w+ ){0,3}(?:days|weeks|months)",
            r"sudden|instant|fast|quick|rapid|abrupt|at once|out of (?:nowhere|the blue)|seconds?\b|in a flash|bang",
        ),
        (
            r"vague|diffuse|spread|all over|everywhere|general|hard to|wide|broad|fuzzy",
            r"exact|precise|(?:pin)?point|(?:one|single) (?:\w+ )?(?:spot|place)|finger|locali[sz]ed|place|where it",
        ),
    )
)
_SUBJECT = re.compile(r"(?:the|my|your) (\w+) (?:here )?(?:is|are|was|were)\b")  # "the parking is awful"
_IN_WORDS = 0.7
_RELATED, _SAME_SUBJECT = 0.2, 0.35  # cosines


def point(finding: Finding, heard: list[Clause], meaning: Meaning) -> ParsedAnswer | None:
    told = [each for each in heard if not each.supposed and not each.others]
    if any(numbers(each.said) for each in told):
        return by_number(finding, told)
    for clause in reversed(told) if any(stance.corrects(each.said) for each in told) else told:
        share = None if stance.does_not_know(clause.said) else _share(finding, clause, meaning)
        if share is not None and finding.scale:
            low, high = finding.scale
            sure = share == 0 and not _opposites(finding)
            return ParsedAnswer(finding.id, low + round(share * (high - low)), 0.9 if sure else _IN_WORDS, (clause,))
    return None


def numbers(said: str) -> list[re.Match[str]]:
    return list(_POINT.finditer(_NOT_A_NUMBER.sub("", _THE_SCALE.sub("", said))))


def by_number(finding: Finding, told: list[Clause]) -> ParsedAnswer | None:
    """The last number, which may correct an earlier one. One that is off the scale is not understood."""
    low, high = finding.scale or (0, 0)
    found = [(clause, each) for clause in told for each in numbers(clause.said)]
    if not any(stance.corrects(clause.said) for clause in told):
        found = [pair for pair in found if pair[1][3]] or found
    clause, said = found[-1]
    value = (_number(said[1]) + _number(said[2] or said[1])) / 2
    if said[3] and _number(said[3]) not in (0, high):
        value = low + value / _number(said[3]) * (high - low)
    if not low <= value <= high:
        return None
    confidence = min(stance.certainty(clause.said), stance.HEDGED if said[2] else stance.SURE)
    return ParsedAnswer(finding.id, int(value + 0.5), confidence, (clause,))


def _number(word: str) -> float:
    return _NUMERALS[word] if word in _NUMERALS else float(word)


def _opposites(finding: Finding) -> tuple[re.Pattern[str], re.Pattern[str]] | None:
    """The words of the low end and of the high end, if the scale runs between opposites that are known here."""
    low, high = (end.lower() for end in finding.ends or ("", ""))
    pairs = [pair for one, other in _OPPOSITES for pair in ((one, other), (other, one))]
    return next((pair for pair in pairs if pair[0].search(low) and pair[1].search(high)), None)


def _share(finding: Finding, clause: Clause, meaning: Meaning) -> float | None:
    said = clause.gist
    degree = next((share for words, share in _DEGREES if words.search(said)), None)
    denied = stance.denies(said) or "cannot" in said
    if ends := _opposites(finding):
        if not any(end.search(said) for end in ends):
            return degree if degree == 0.5 else None
        if degree == 0.5:
            return degree
        share = max(degree or 0.8, 0.6) if not denied else 0.2
        return 1 - share if ends[0].search(said) else share
    low, high = finding.ends or ("", "")
    if said.removeprefix("it is ") in (low.lower(), high.lower()):
        return float(high.lower() in said and low.lower() not in said)
    subject = _SUBJECT.match(said)
    if subject and meaning.nearness(subject[1])[finding.id] < _SAME_SUBJECT:
        return None
    if stance.is_plain(clause) or len(said.split()) <= 4:
        taken = stance.stances([clause])
        if degree is not None or (taken and not taken[0].value):
            return degree or 0.0
    if stance.is_plain(clause):
        return None
    near = meaning.embed([said])[0] @ meaning.known([low, high, finding.label, *finding.names]).T
    if near.max() < _RELATED:
        return None
    if degree is not None:
        return 0.0 if denied and degree == 0.8 and "not really" in said else degree
    if denied or (near[0] > 0.5 and near[0] - near[1] > 0.2):
        return 0.0
    return 0.9 if near[1] > 0.5 and near[1] - near[0] > 0.2 else None
