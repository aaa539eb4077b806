"""Matches a guideline's term to one of our value sets, or to none if in doubt."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from cds_service.core.code_systems import SYSTEMS
from cds_service.core.codes import ValueSet

_FILLER = re.compile(
    r"\b(?:an?|the|your|of|to|in|by|s|blood|serum|plasma|venous|level|test|result|measurement|value|concentration"
    r"|reading|number|score|known|diagnosed|having)s?\b"
)
_SYNONYMS = {
    r"\b(?:glyc(?:osyl)?ated hemoglobin|glycohemoglobin|(?:hemoglobin |hb ?)?a1c)\b": "hba1c",
    r"\bsugar\b": "glucose",
    r"\bfpg\b": "fasting glucose",
    r"\b(?:rpg|(?:random|casual) (?:\w+ )?glucose)\b": "random glucose",
    r"\b(?:two|2) ?h(?:our|r)?\b": "two hour",
    r"\bsbp\b|\bsystolic(?: (?:blood )?pressure| bp)?": "systolic pressure",
    r"\bdbp\b|\bdiastolic(?: (?:blood )?pressure| bp)?": "diastolic pressure",
    r"\b(?:u?acr|(?:urine |urinary )?albumin (?:to )?creatinine ratio)\b": "urine acr",
    r"\b(?:(?:estimated )?(?:gfr|glomerular filtration rate))\b": "egfr",
    r"\bhigh blood pressure\b": "hypertension",
    r"\bpregnant(?: women)?\b": "pregnancy",
    r"\bthyroid stimulating hormone\b": "tsh",
    r"\bcrp\b": "c reactive protein",
    r"\bbun\b": "urea",
    r"^(weight|height)$": r"body \1",
}
# Words that make a test another test: fasting glucose is not any glucose, and urine albumin is not serum albumin.
_SETTINGS = re.compile(
    r"\b(?:fast(?=ing)|urin|tolerance|ogtt|home|ambulatory|[ah]bpm|fluid|csf|postprandial|bronchodilator)"
)
_CHANGE = re.compile(r"\b(?:increase|decrease|rise|fall|drop|decline|change|loss|gain|reduction|duration|size)")


class Vocabulary:
    def __init__(self, sets: Mapping[str, ValueSet]) -> None:
        self.sets = sets

    def measured(self, names: Sequence[str], quote: str) -> ValueSet | None:
        """The set of results by one of these names, unless the quote has the plain test taken in a special way."""
        if _CHANGE.search(names[0].lower()):
            return None
        for members in self._named(names):
            special = _SETTINGS.search(quote.lower()) and not _SETTINGS.search(members.id)
            if members.measures(members.title) and not (special and _has_variants(members)):
                return members
        return None

    def condition(self, names: Iterable[str]) -> ValueSet | None:
        return next((each for each in self._named(names) if SYSTEMS["icd-10-cm"] in each.codes), None)

    def _named(self, names: Iterable[str]) -> list[ValueSet]:
        found = [self._index.get(gist(name), []) for name in names]
        return [sets[0] for sets in found if len(sets) == 1]

    @cached_property
    def _index(self) -> dict[frozenset[str], list[ValueSet]]:
        index: dict[frozenset[str], list[ValueSet]] = {}
        for members in self.sets.values():
            for key in {gist(members.id), gist(members.title)} - {frozenset()}:
                index.setdefault(key, []).append(members)
        return index


def _has_variants(members: ValueSet) -> bool:
    """Whether its name can also stand for a test of another specimen or setting."""
    return members.id.startswith(("serum-", "random-", "systolic-", "diastolic-")) or members.id == "fev1-fvc"


def gist(name: str) -> frozenset[str]:
    """The words that tell one thing from another, in one spelling."""
    text = " ".join(re.findall(r"[^\W_]+", name.lower())).replace("haem", "hem").replace("aemi", "emi")
    for pattern, usual in _SYNONYMS.items():
        text = re.sub(pattern, usual, text)
    return frozenset(_FILLER.sub(" ", text).split())
