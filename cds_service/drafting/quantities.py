"""Numbers and units as a guideline writes them, in the spelling of a plan."""

import re
import unicodedata
from decimal import Decimal

from cds_service.core.units import is_unit
from cds_service.text.numbers import number_words

_WORDS = {word: str(value) for word, value in number_words(*range(21), 30, 40, 50, 60, 90).items()}
_WORDS |= {"once": "1", "single": "1", "twice": "2", "both": "2"}
_DIGITS = r"\d{1,3}(?:[,\u2009\u202f]\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.\u00b7]\d+|,\d{1,2}(?![\d,]))?|\.\d+"
NUMBER = rf"(?:(?<![\w%)])[-\u2212](?=\d))?(?<![\d.])(?:{_DIGITS})|\b(?:{'|'.join(_WORDS)})\b"

TIME = r"(?:(?:second|minute|hour|day|week|month|year|min|hr|wk|mo|yr)s?|sec|h|d|y)"
_METRIC = (
    r"(?:(?:kilo|deci|centi|milli|micro|nano|pico)?(?:gram|lit(?:er|re)|met(?:er|re)|mole?|equivalent|osmole)s?"
    r"|(?:mc|[kdcmµμunpf])?(?:g|l|mol|eq|osm|iu|u)|[cm]?m(?:\^?[23]|[²³])?|(?:international )?units?)"
)
_PER = (
    rf"(?:\s?/\s?|\s(?:of \w+ )?(?:per|for each|for every)\s)(?:1[.,·]73\s?m(?:\^?2|²|\s2)?|24\s?-?{TIME}|(?:100\s?)?"
    rf"(?:cubic |square )?{_METRIC}|{TIME}|hpf|high[- ]power(?:ed)? field|night)(?:\s(?:of )?creatinine)?"
)
_UNIT = (
    rf"(?:mm\s?Hg|millimet(?:er|re)s of mercury|cm\s?H2O|kPa|%|per\s?cent|bpm|ms|SD|standard deviations?|points?"
    r"|(?:[°º]\s?|degrees? )(?:C(?:elsius)?|F(?:ahrenheit)?)|degrees?|inch(?:es)?|pounds?|lbs?|dB|(?:th|st|nd|rd) "
    r"(?:(?:per)?centile|birthday)"
    r"|(?:times|[x\u00d7]|-?fold)\s?(?:the )?(?:upper limit of (?:the )?normal|ULN|baseline)"
    rf"|(?:[x\u00d7]\s?10\^?[\d³⁶⁹]+|beats|breaths|cells|copies|events|times|RBCs?|WBCs?)?(?:{_PER})+"
    rf"|{TIME}|{_METRIC})(?:{_PER})*"
)
UNIT = rf"(?:{_UNIT})(?:/[a-z]+)*(?:(?<=%)|(?![a-z]))"

_PREFIXES = {"kilo": "k", "deci": "d", "centi": "c", "milli": "m", "micro": "u", "nano": "n", "pico": "p", "": ""}
_BASES = {"gram": "g", "lit(?:er|re)": "L", "met(?:er|re)": "m", "mole?": "mol", "equivalent": "Eq"}
_SPELLINGS = [
    (r"millimet(?:er|re)s? of mercury|mm ?(?:of )?hg", "mmHg"),
    (r"per ?cent(?:age)?", "%"),
    (r"(?:degrees? |° ?)(c)(?:elsius|entigrade)?\b|(?:degrees? |° ?)(f)(?:ahrenheit)?\b", r"°\1\2"),
    (r"square met(?:er|re)|met(?:er|re)s? squared", "m2"),
    (r"\bbpm\b", "/min"),
    (r"(/ ?|\bper )minute\b", r"\1min"),
    (r" of [a-z-]+", ""),
    (r" ?\b(?:per|for each|for every|a|an)\b ", "/"),
    *((rf"\b{long}{base}s?\b", short + sign) for long, short in _PREFIXES.items() for base, sign in _BASES.items()),
    (r" ?/ ?", "/"),
    (r"(/[dm]?)l\b", r"\1L"),
    (r"°c", "°C"),
    (r"°f", "°F"),
    (r"^(?:(?:yr|y)s?|(?:th|st|nd|rd) birthday)$", "years"),
    (r"mosm(?:ol)?\b", "mosm"),
    (r"\bhrs?\b", "hours"),
    (r"\bwks?\b", "weeks"),
    (r"\bmos?\b", "months"),
]


def digits(written: str) -> str:
    """1,000 is 1000 and six is 6, but 7.0 stays 7.0. Raises ValueError."""
    text = written.strip().lower()
    if not re.fullmatch(NUMBER, text):
        raise ValueError(f"'{written}' is not a plain number")
    text = re.sub(r"[,\u2009\u202f](?=\d{3})", "", _WORDS.get(text, text))
    return f"{Decimal(re.sub('[,·]', '.', text).replace(chr(0x2212), '-')):f}"


def numbers_in(text: str) -> set[Decimal]:
    """A dash before a number may be a sign or a bullet, so such a number counts both ways."""
    found = {Decimal(digits(each)) for each in re.findall(NUMBER, text.lower())}
    return found | {abs(each) for each in found}


def unit_of(written: str) -> str | None:
    """The usual symbols; "" for no unit, and None for one that plans do not know."""
    text = " ".join(unicodedata.normalize("NFKC", written).split())
    for pattern, symbol in _SPELLINGS:
        text = re.sub(pattern, symbol, text, flags=re.IGNORECASE)
    return text if is_unit(text) else None
