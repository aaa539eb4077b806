"""How guidelines write numbers and units, as regular expressions, and the cutting of text into sentences."""

import re
from functools import cache

from cds_service.text.numbers import ONE_TO_TWELVE, number_words
from cds_service.text.sentences import sentences as split

DASH = "[-\u2010-\u2015\u2212]"
_DIGITS = r"(?:(?<![^\s<>=≤≥(])[-\u2212](?<!\d\s.))?(?:\d{1,3}(?:[,\u2009\u202f]\d{3})+(?!\d)|\d+(?:[.·,]\d+)?|\.\d+)"
NUMBER = rf"(?:{_DIGITS}|(?:{'|'.join(number_words(*range(1, 13), 15, *range(20, 70, 10)))})\b)"

RUN_TOGETHER = r"\b(?:\d+\.\d{2,3}\.\d|\d{4}\.\d)\b"  # 18.5 to 24.9, or 25 to 29.9, less its dash

TIME = r"(?:(?:second|minute|hour|day|week|month|year|min|hr|wk|mo|yr)s?|sec|h|d|y)"
_METRIC = (
    r"(?:(?:kilo|deci|centi|milli|micro|nano|pico)?(?:gram|lit(?:er|re)|met(?:er|re)|mole|equivalent|osmole)s?"
    r"|(?:mc|[kdcmµμunpf])?(?:g|l|mol|eq|osm|iu|u)|[cm]?m(?:\^?[23]|[²³])?|(?:international )?units?)"
)
_PER = (
    rf"(?:\s?/\s?|\s(?:of \w+ )?(?:per|for each|for every)\s)(?:1[.,·]73\s?m(?:\^?2|²|\s2)?|24\s?-?{TIME}|(?:100\s?)?"
    rf"(?:cubic |square )?{_METRIC}|{TIME}|hpf|high[- ]power(?:ed)? field|night)(?:\s(?:of )?creatinine)?"
)
_UNIT = (
    rf"(?:mm\s?Hg|millimet(?:er|re)s of mercury|cm\s?H2O|kPa|%|per\s?cent|bpm|ms|SD|standard deviations?|points?"
    r"|(?:[°º]\s?|degrees? )(?:C(?:elsius)?|F(?:ahrenheit)?)|degrees?|inch(?:es)?|pounds?|lbs?|dB|(?:th|st|nd|rd) "
    r"(?:per)?centile"
    r"|(?:times|[x\u00d7]|-?fold)\s?(?:the )?(?:upper limit of (?:the )?normal|ULN|baseline)"
    rf"|(?:[x\u00d7]\s?10\^?[\d³⁶⁹]+|beats|breaths|cells|copies|events|times|RBCs?|WBCs?)?(?:{_PER})+"
    rf"|{TIME}|{_METRIC})(?:{_PER})*"
)
UNIT = rf"(?:{_UNIT})(?:(?<=%)|(?![a-z]))"

_NUMBERING = re.compile(
    r"\.?\s*\[(?:19|20)\d\d\b[^\]]{0,40}\]"  # the year of a recommendation
    r"|(?m:^)(?:\d+(?:\.\d+){2,}|\d+\.\d+(?=\s[A-Z][a-z]))\s"  # and its number
)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A pattern that ignores case, in which a space outside brackets is any one white space."""
    return re.compile(re.sub(r"\[(?:\\.|[^\]])*\]|\\.| ", lambda m: m[0] if m[0] != " " else r"\s", source), re.I)


def sentences(text: str) -> list[str]:
    """Each is a stretch of the text, letter for letter, without its full stop."""
    return [each.strip() for _, each in split(_NUMBERING.sub("\n", text), published=True) if each.strip()]


def whole_number(written: str) -> int | None:
    word = written.lower()
    return int(word) if word.isdecimal() else ONE_TO_TWELVE.get(word)


def blank(text: str, start: int, end: int, fill: str = " ") -> str:
    """The text with a stretch covered over, so that positions stay as they were."""
    return text[:start] + fill * (end - start) + text[end:]
