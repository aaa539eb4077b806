"""A knowledge base's numbers, counted in cases.

Each count is drawn towards what is usual among the conditions that can have the finding, by a few cases' weight. So a
condition with few cases, or none, still has the findings that the vocabulary gives it, and no others.
"""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np

from cds_service.differential.cases import Case
from cds_service.differential.knowledge import Chances, Finding, Knowledge, Origin
from cds_service.differential.likelihood import Array

AGE_BANDS = (0, 2, 6, 18, 30, 45, 60, 75)
_PULL = 2.0  # in cases
_PULL_OF_PEOPLE = 8.0  # for age and sex, in which most conditions differ little
_SPREAD = 0.2  # of a case on a scale, to each neighbouring step
_LEAST = 0.005  # a rarer value of a multiple choice is left to the base's leak


def estimate(vocabulary: Knowledge, cases: Sequence[Case], credit: str | None, synthetic: bool) -> Knowledge:
    groups = {name: [each for each in cases if each.condition == name] for name in vocabulary.conditions}
    chances: dict[str, dict[str, Chances]] = {name: {} for name in groups}
    for finding in vocabulary.findings.values():
        able = [
            name
            for name, group in groups.items()
            if finding.id in vocabulary.conditions[name].findings or any(each.values.get(finding.id) for each in group)
        ]
        for name, shares in zip(able, _shares(finding, [groups[name] for name in able]), strict=True):
            chances[name][finding.id] = _written(finding, shares)
    bands = vocabulary.age_bands or AGE_BANDS
    ages = _drawn_together(np.array([_ages(group, bands) for group in groups.values()]), _PULL_OF_PEOPLE)
    sexes = [[sum(each.sex == sex for each in group) for sex in ("female", "male")] for group in groups.values()]
    females = _drawn_together(np.array(sexes), _PULL_OF_PEOPLE)[:, 0]
    conditions = {
        name: condition.model_copy(
            update={
                "findings": tuple(chances[name]),
                "prior": _rounded((len(groups[name]) + 1) / (len(cases) + len(groups))),
                "female": _rounded(female),
                "ages": tuple(map(_rounded, shares)),
                "chances": chances[name],
            }
        )
        for (name, condition), female, shares in zip(vocabulary.conditions.items(), females, ages, strict=True)
    }
    origin = Origin(method="estimated", credit=credit, synthetic=synthetic, cases=len(cases))
    return vocabulary.changed(conditions=conditions, age_bands=bands, origin=origin)


def _shares(finding: Finding, groups: list[list[Case]]) -> Array:
    """A row for each group, and a column for each option. A follow-up is counted only where its parent is present."""
    columns = {option: column for column, option in enumerate(finding.options)}
    counts, sizes = np.zeros((len(groups), len(columns))), np.zeros((len(groups), 1))
    for row, group in enumerate(groups):
        for case in group:
            if (value := case.value(finding)) is not None and (not finding.parent or case.values.get(finding.parent)):
                sizes[row] += 1
                for each in value if isinstance(value, frozenset) else [value]:
                    counts[row, columns[each]] += 1
    if finding.kind == "multiple":
        usual = (counts.sum(axis=0) + 1 / len(columns)) / (sizes.sum() + 1)
        rates: Array = (counts + _PULL * usual) / (sizes + _PULL)
        return rates
    if finding.kind == "ordinal":
        padded = np.pad(counts, [(0, 0), (1, 1)], mode="edge")
        counts = (1 - 2 * _SPREAD) * counts + _SPREAD * (padded[:, :-2] + padded[:, 2:])
    return _drawn_together(counts, _PULL)


def _drawn_together(counts: Array, pull: float) -> Array:
    usual = (counts.sum(axis=0) + 1) / (counts.sum() + counts.shape[1])
    shares: Array = (counts + pull * usual) / (counts.sum(axis=1, keepdims=True) + pull)
    return shares


def _ages(group: list[Case], bands: Sequence[int]) -> list[int]:
    found = [bisect_right(bands, each.age) - 1 for each in group if each.age is not None]
    return [found.count(band) for band in range(len(bands))]


def _written(finding: Finding, shares: Array) -> Chances:
    if finding.kind == "binary":
        return _rounded(shares[1])
    if finding.kind == "ordinal":
        return tuple(map(_rounded, shares))
    least = _LEAST if finding.kind == "multiple" else 0
    return {name: _rounded(share) for name, share in zip(finding.values, shares, strict=True) if share >= least}


def _rounded(share: float) -> float:
    return float(f"{share:.3g}")
