"""The names of drugs in a label such as "24 HR metformin hydrochloride 500 MG Oral Tablet [Glumetza]"."""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from cds_service.core.routes import routes_in

_PARTS = re.compile(r"[/,;+()\[\]{}]|\b(?:and|or|with)\b")
_NO_NAME = re.compile(
    r"\w{1,2}|\w*\d\w*|mcg|meq|unt|units?|actuat|day|the|for|any|all|that|only|once|daily|drugs?|products?|pack|pill"
    r"|medications?|medicines?|containing|therapy|systemic|extended|delayed|release|chewable|injection|injectable"
    r"|solution|suspension|powder|spray|inhaled|inhaler|inhalation|prefilled|syringe|pen|dose"
)
_SALT = re.compile(r"hydrochloride|hcl|sodium|potassium|calcium|(?:sulf|male|mesyl|besyl|succin|tartr|fumar|acet)ate")


def names_in(label: str) -> Iterator[str]:
    """Each ingredient without its salt, and the brand."""
    for part in _PARTS.split(label.lower()):
        words = dropwhile(lambda word: not _is_name(word), re.findall(r"\w+", part))
        if name := list(takewhile(_is_name, words)):
            yield " ".join([name[0], *takewhile(lambda word: not _SALT.fullmatch(word), name[1:])])


def _is_name(word: str) -> bool:
    return not _NO_NAME.fullmatch(word) and not routes_in([word])
