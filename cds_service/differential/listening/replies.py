"""A reply that needs no reading: yes, no, "I don't know", or a point on a scale."""

import re
from typing import NamedTuple

from cds_service.differential.answers import Value
from cds_service.differential.knowledge import Finding
from cds_service.reader.cues import RELATIVES
from cds_service.reader.words import keys
from cds_service.text.numbers import number_words

HEDGED, DOUBTFUL = 0.8, 0.65


class Reply(NamedTuple):
    value: Value | None
    confidence: float = 1.0


_WHO = r"(?:i|it|s?he|they)"
_REPLIES = {  # each is a whole clause
    r"(?:i (?:do not|cannot) (?:really )?(?:know|say|tell|remember|recall))(?: .*)?|do not know|dunno|no idea|unknown"
    r"|(?:i am )?(?:not (?:really |quite )?(?:sure|certain)|unsure)(?: .*)?|hard to say|skip"
    r"|i would rather not say": Reply(None),
    rf"y|yes+|yeah?|yep|yup|uh huh|correct|definitely|absolutely|(?:i am )?afraid so|that is right"
    rf"|{_WHO} (?:do|does|have|has|am|is)"
    r"|a (?:little|bit|lot)|sometimes|often|always|all the time|(?:only|mostly|mainly) (?:when|on|at|in|after|if) .*"
    r"|(?:since|for) .*(?:days?|weeks?|months?|years?|hours?|yesterday|morning|night)": Reply(True),
    rf"n|no+|nope|nah|never|none|nil|negative|not (?:at all|really|that i know of)|nothing (?:like that|of the sort)"
    rf"|(?:definitely|absolutely|certainly) not|{_WHO} (?:do|does|have|has|am|is) not": Reply(False),
    r"i (?:think|guess|suppose|believe) so|probably|kind of|sort of": Reply(True, HEDGED),
    r"i do not (?:think|believe) so|probably not|i doubt it": Reply(False, 0.9),
    r"maybe|perhaps|possibly|could be": Reply(True, DOUBTFUL),
}  # fmt: skip
_FILLERS = r"(?:(?:um+|erm?|oh|ah|well|so|and|but|actually|honestly|sorry|wait|i mean|doctor) )*"
_GOES_ON = re.compile(rf"{_FILLERS}(yes|yeah|no) (?=(?:i|it|s?he|they|my|his|her|but|and)\b)")
ALL_WELL = re.compile(
    r"(?<!not )\b(?:fine|normal(?:ly)?|ok|okay|good|clear|steady|as usual|no more than usual)\W*(?:$|when\b)",
    re.IGNORECASE,
)
_DENIAL = re.compile(r"\b(?:no|not|never|nothing|nobody|none)\b")
_SLIGHT = keys("a an the of in on at to or and with my i is no not feel feeling have when")
_KIN_HAS = re.compile(r"my (\w+) (?:has|had|does|did|gets)\b(?! (?:not|never|no)\b)")
_DISMAY = re.compile(r"\boh no[,!] (?=\w)", re.IGNORECASE)
_CORRECTS = re.compile(r"\b(?:wait|actually|sorry|i mean|more like|make that)\b")
_NUMERALS = number_words(*range(11))
_NUMBER = rf"\d{{1,3}}(?:\.\d)?|{'|'.join(_NUMERALS)}"
_POINT = re.compile(
    rf"(?<![\w./])({_NUMBER})(?: ?(?:/|out of) ?({_NUMBER}))?(?![\w/]|\.\d)(?! (?:hour|day|week|month|year|time))", re.I
)
_DEGREES = {
    r"none|no|not at all": 0.0,
    r"mild(?:ly)?|slight(?:ly)?|a (?:little|bit)|not (?:too|very|that) \w+": 0.2,
    r"moderate(?:ly)?|medium|bearable": 0.5,
    r"unbearabl[ey]|excruciating|agony|worst": 0.9,
    r"severe(?:ly)?|very|terribl[ey]|awful(?:ly)?|a lot": 0.8,
}
_FEW_WORDS = 4
_FROM_NONE = re.compile(r"(?:no|none|not|mild)\b", re.IGNORECASE)


def yes_or_no(text: str) -> Reply | None:
    """The first answer, or the last if the speaker corrects themselves. A guess is better than not knowing."""
    found = [reply for clause in _clauses(_DISMAY.sub("", text)) if (reply := _of_clause(clause))]
    found = [each for each in found if each.value is not None] or found
    return found[-1 if _CORRECTS.search(text.lower()) else 0] if found else None


def implied(finding: Finding, text: str) -> Reply | None:
    """ "My breathing is fine" is a no, and to a question on the family, "my sister has it" is a yes."""
    subjects = keys(f"{finding.label} {' '.join(finding.names)}") - _SLIGHT
    for clause in _clauses(text):
        if (kin := _KIN_HAS.match(clause)) and kin[1] in RELATIVES and subjects & keys("family relative"):
            return Reply(True, HEDGED)
        is_own = RELATIVES.isdisjoint(clause.split()) and "cannot" not in clause
        if is_own and subjects & keys(clause) and waves_off(clause):
            return Reply(False, HEDGED)
    return None


def waves_off(text: str) -> bool:
    """Whether it denies something, or says that all is well. What follows a "but" is another matter."""
    return any(_DENIAL.search(each) or ALL_WELL.search(each) for each in _clauses(text) if not each.startswith("but "))


def turns(text: str) -> bool:
    """Whether the speaker takes back, or qualifies, what they first said."""
    return bool(_CORRECTS.search(text.lower()) or re.search(r"\b(?:but|only|just|except)\b", text.lower()))


def is_only_an_answer(clause: str) -> bool:
    return all(_of_clause(each) or re.fullmatch(_FILLERS, f"{each} ") for each in _clauses(clause))


def point(finding: Finding, text: str) -> Reply | None:
    """A number, or in a short reply a word for a degree or one of the scale's ends."""
    low, high = finding.scale or (0, 0)
    if numbers := list(_POINT.finditer(text)):
        count, of = numbers[-1].groups()
        value = _number(count) * (high / _number(of) if of and _number(of) else 1)
        return Reply(round(value)) if low <= value <= high else None
    ends = zip(map(re.escape, finding.ends or ()), (0.0, 1.0), strict=False)
    degrees = (
        _DEGREES if not finding.ends or _FROM_NONE.match(finding.ends[0]) else {}
    )  # "very" points to neither opposite
    for words, share in (*ends, *degrees.items()):
        if any(re.search(rf"\b(?:{words})\b", each) for each in _clauses(text)) and len(text.split()) <= _FEW_WORDS:
            return Reply(low + round(share * (high - low)), HEDGED)
    return None


def scored(text: str, high: int) -> re.Match[str] | None:
    """The "8 out of 10" of a story."""
    return next((each for each in _POINT.finditer(text) if each[2] and _number(each[2]) == high), None)


def _number(word: str) -> float:
    return float(_NUMERALS.get(word.lower(), word))


def _clauses(text: str) -> list[str]:
    text = text.lower().replace("\u2019", "'").replace("can't", "cannot").replace("n't", " not").replace("i'm", "i am")
    return [
        words
        for clause in re.split(r"[.,;:!?\u2026\u2014]| - ", text)
        if (words := " ".join(re.findall(r"[\w/']+", clause)))
    ]


def _of_clause(clause: str) -> Reply | None:
    if goes_on := _GOES_ON.match(clause):
        return Reply(goes_on[1] != "no")
    return next((reply for words, reply in _REPLIES.items() if re.fullmatch(rf"{_FILLERS}(?:{words})", clause)), None)
