"""Whether a drug is put on the skin, in the eye and so on, by the words and codes of its route, dose form and name."""

import re
from collections.abc import Iterable

from cds_service.core.words import normalize_words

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


def routes_in(texts: Iterable[str]) -> list[str]:
    """The routes that the texts speak of, the one that holds first."""
    text = normalize_words(" ".join(texts))
    return [route for route, pattern in _ROUTES.items() if pattern.search(text)]


def local_route(phrase: str) -> str | None:
    """The route that a phrase is a word for, unless that is the systemic one: "cream" gives "topical"."""
    return next((route for route, pattern in _ROUTES.items() if route != SYSTEMIC and pattern.fullmatch(phrase)), None)
