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

_PREFIXES = {"kilo": "k", "deci": "d", "centi": "c", "milli": "m", "micro": "u", "nano": "n", "pico": "p", "": ""}
_BASES = {"gram": "g", "lit(?:er|re)": "L", "met(?:er|re)": "m", "mole": "mol", "equivalent": "Eq"}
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
    (r"°c", "°C"),
    (r"°f", "°F"),
    (r"^years?[ -](?:old|of age)$", "years"),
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


def occasions(written: str) -> str:
    """How many results it takes. "A second test" and "repeating the test" ask for two."""
    return "2" if re.match(r"second|repeat", written.lower()) or is_uncounted(written) else digits(written)


def is_uncounted(written: str) -> bool:
    """Whether it asks for more than one result, as "consistently" does, without saying how many."""
    return written.lower().endswith(("ly", "over time"))


def in_words(number: str) -> str | None:
    return next((word for word, value in _WORDS.items() if value == number), None)


def step(number: str) -> Decimal:
    """One of the last digit."""
    return Decimal(1).scaleb(int(Decimal(number).as_tuple().exponent))
