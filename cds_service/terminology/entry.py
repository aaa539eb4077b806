"""One line of a site's map: a local code, name or unit, and what it means."""

import re
import unicodedata
from typing import Literal, NamedTuple

from cds_service.core.code_systems import SYSTEMS, Code
from cds_service.core.codes import Concept

RXNORM = SYSTEMS["rxnorm"]
_NO_CODE = ("NullFlavor", "data-absent-reason")  # "other" and "unknown" stand for nothing in particular


class LocalCode(NamedTuple):
    by: Literal["code", "drug name", "name", "unit"]
    text: str
    system: str = ""  # a code's, as the site spells it


class MapEntry(NamedTuple):
    local: LocalCode
    place: str
    codes: tuple[Code, ...] = ()
    unit: str | None = None


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def real_codes(concept: Concept) -> list[Code]:
    return [(system, code) for system, code in concept.codes if not system.endswith(_NO_CODE)]


def drug_name(concept: Concept) -> str | None:
    """What a drug without an RxNorm code goes by. All its words, where it could be a mixture: what is said of
    saline must not hold for whatever is dissolved in it."""
    if any(system == RXNORM for system, _ in concept.codes):
        return None
    words = concept.words or tuple(code for _, code in real_codes(concept))  # some hospitals' codes are names
    named = [word for word in words if re.search(r"[^\W\d]{2}", word)]
    return " / ".join(dict.fromkeys(named[:1] if len(concept.codes) == 1 else named)) or None
