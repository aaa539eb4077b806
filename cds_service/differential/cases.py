"""A table of cases, in DDXPlus's columns: AGE, SEX, PATHOLOGY, EVIDENCES and INITIAL_EVIDENCE."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from cds_service.differential.answers import Value
from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.errors import InputError, did_you_mean
from cds_service.terminology.spreadsheet import read_table

T = TypeVar("T")

_ITEM = re.compile(r"[^\s\[\],;|'\"\u2018\u2019\u201c\u201d]+")
_NUMBER = re.compile(r"-?\d{1,6}([.,]\d+)?", re.ASCII)
_SEXES = {"f": "female", "female": "female", "m": "male", "male": "male"}
_NO_SEX = {"", "u", "unknown", "o", "other"}


@dataclass(frozen=True)
class Case:
    age: float | None
    sex: str | None
    condition: str | None  # None if the table does not say, or names one that the base lacks
    values: Mapping[str, Value]  # what the row lists
    complaint: str | None  # the finding that the patient came with

    def value(self, finding: Finding) -> Value | None:
        """What a row does not list is absent: no, none of the values, or the low end. Of a category it is not known."""
        if finding.id in self.values:
            return self.values[finding.id]
        return (
            frozenset() if finding.kind == "multiple" else None if finding.kind == "categorical" else finding.options[0]
        )


def read_cases(path: Path, knowledge: Knowledge, labelled: bool = False) -> list[Case]:
    """With `labelled`, each row must name one of the base's conditions."""
    spelling, cases = _Spelling(knowledge), []
    for place, row in read_table(path, ["age", "sex", "evidences", *["pathology"] * labelled]):
        try:
            if any(row.values()):
                cases.append(spelling.case(row, labelled))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
    if not cases:
        raise InputError(f"{path} has no cases")
    return cases


class _Spelling:
    """A table may name a finding, a value or a condition by its `column` or by its id, in either case."""

    def __init__(self, knowledge: Knowledge) -> None:
        findings, conditions = knowledge.findings.values(), knowledge.conditions.values()
        self.findings = _by_name(((each.id, each.column), each) for each in findings)
        self.conditions = _by_name(((each.id, each.label, each.column), each.id) for each in conditions)
        self.values = {
            finding.id: _by_name(((name, each.column), name) for name, each in finding.values.items())
            for finding in findings
        }

    def case(self, row: Mapping[str, str], labelled: bool) -> Case:
        name = row.get("pathology", "")
        if not (condition := self.conditions.get(_folded(name))) and labelled:
            raise InputError(f"no condition is '{name[:80]}'. {did_you_mean(name[:80], self.conditions)}")
        if not row["evidences"] or row["evidences"].count("[") != row["evidences"].count("]"):
            raise InputError("EVIDENCES is empty or cut short. For a patient with no findings, write []")
        first = _ITEM.findall(row.get("initial evidence", ""))[:1]
        complaint = self._finding(first[0].partition("_@_")[0]).id if first else None
        values = self._values([*first, *_ITEM.findall(row["evidences"])])
        return Case(age_of(row["age"]), sex_of(row["sex"]), condition, values, complaint)

    def _finding(self, name: str) -> Finding:
        if not (finding := self.findings.get(_folded(name))):
            raise InputError(f"the knowledge base has no finding '{name[:80]}'")
        return finding

    def _values(self, items: list[str]) -> dict[str, Value]:
        values: dict[str, Value] = {}
        for item in items:
            name, _, text = item.partition("_@_")
            finding = self._finding(name)
            if (value := self._value(finding, text)) is None:
                continue
            if isinstance(value, frozenset) and isinstance(earlier := values.get(finding.id), frozenset):
                values[finding.id] = earlier | value
            elif values.setdefault(finding.id, value) != value:
                raise InputError(f"'{name}' takes one value, and has two")
        return values

    def _value(self, finding: Finding, text: str) -> Value | None:
        if _folded(text) in map(_folded, finding.blank):
            return frozenset() if finding.kind == "multiple" else False if finding.kind == "binary" else None
        if finding.kind == "binary" and not text:
            return True
        if finding.scale and _NUMBER.fullmatch(text) and float(text) in finding.options:
            return int(float(text))
        if name := self.values[finding.id].get(_folded(text)):
            return frozenset([name]) if finding.kind == "multiple" else name
        raise InputError(f"'{finding.column or finding.id}' has no value '{text[:80]}'")


def _by_name(entries: Iterable[tuple[Iterable[str | None], T]]) -> dict[str, T]:
    return {_folded(name): entry for names, entry in entries for name in names if name}


def _folded(text: str) -> str:
    return " ".join(normalize("NFKC", text).casefold().split())


def sex_of(text: str) -> str | None:
    if (sex := _folded(text)) not in _SEXES.keys() | _NO_SEX:
        raise InputError(f"SEX must be F, M or empty, not '{sex[:80]}'")
    return _SEXES.get(sex)


def age_of(text: str) -> float | None:
    if not text:
        return None
    if not _NUMBER.fullmatch(text) or not 0 <= (age := float(text.replace(",", "."))) <= 130:
        raise InputError(f"AGE must be between 0 and 130 years, not '{text[:80]}'")
    return age
