"""Drug names and routes in labels such as "24 HR metformin 500 MG Oral Tablet [Glumetza]"."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, takewhile

from cds_service.core.words import normalize_words

_PARTS = re.compile(r"[/,;+()\[\]{}]|\b(?:and|or|with)\b")
_NO_NAME = re.compile(
    r"\w{1,2}|\w*\d\w*|mcg|meq|unt|units?|actuat|day|the|for|any|all|that|only|once|daily|drugs?|products?|pack|pill"
    r"|medications?|medicines?|containing|therapy|systemic|extended|delayed|release|chewable|injection|injectable"
    r"|solution|suspension|powder|spray|inhaled|inhaler|inhalation|prefilled|syringe|pen|dose"
)
_SALT = re.compile(r"hydrochloride|hcl|sodium|potassium|calcium|(?:sulf|male|mesyl|besyl|succin|tartr|fumar|acet)ate")
ROUTE = "urn:cds-service:route"  # our own system, whose codes are the keys below
SYSTEMIC = "systemic"

# The first that fits holds: a gel cap is swallowed, a patch is often charted as topical, and an eye ointment is not for
# the skin. The numbers are SNOMED CT's routes and dose forms, and those after a "c" are the NCI Thesaurus's routes.
PATTERNS = {
    SYSTEMIC: "oral|orally|by mouth|po|tabs?|tablets?|caps?|caplets?|capsules?|(?:liqui|liquid|soft) ?gels?|gelcaps?"
    "|iv|intravenous|im|intramuscular|subcutaneous|26643006|47625008|78421000|34206005|385055001|385049006|c38288",
    "ophthalmic": "ophthalmic|ophth|opth|oph|ocular|intraocular|intravitreal|(?<!for )eyes?|eyedrops?|ou"
    "|54485002|385125006|c38287",
    "otic": "otic|(?<!for )ears?|eardrops?|10547007",
    "nasal": "nasal|intranasal|nostrils?|46713006",
    "rectal": "rectal|rectally|enema|suppository|37161004",
    "transdermal": "transdermal|transderm|patch|patches|td|45890007|385114002|c38305",
    "topical": "topical|topically|top|tp|cutaneous|dermal|(?<!for )skin|gel|emulgel|cream|ointment|oint|lotion|foam"
    "|6064005|359540000|448598008|385099005|385100002|385101003|c38304",
}
_ROUTES = {route: re.compile(rf"\b(?:{pattern})\b") for route, pattern in PATTERNS.items()}


def names_in(label: str) -> Iterator[str]:
    """Each ingredient without its salt, and the brand."""
    for part in _PARTS.split(label.lower()):
        words = dropwhile(lambda word: not _is_name(word), re.findall(r"\w+", part))
        if name := list(takewhile(_is_name, words)):
            yield " ".join([name[0], *takewhile(lambda word: not _SALT.fullmatch(word), name[1:])])


def _is_name(word: str) -> bool:
    return not _NO_NAME.fullmatch(word) and not routes_in([word])


def routes_in(texts: Iterable[str]) -> list[str]:
    """The routes that the texts speak of, the one that holds first."""
    text = normalize_words(" ".join(texts))
    return [route for route, pattern in _ROUTES.items() if pattern.search(text)]


def local_route(phrase: str) -> str | None:
    """The route that a phrase is a word for, unless that is the systemic one: "cream" gives "topical"."""
    return next((route for route, pattern in _ROUTES.items() if route != SYSTEMIC and pattern.fullmatch(phrase)), None)
