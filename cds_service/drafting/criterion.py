"""Criteria as a guideline states them: what reading a document gives, and what a plan is written from.

Numbers and units are kept as they are written. Nothing here knows of codes, value sets or nodes.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Comparator = Literal["<", "<=", ">", ">=", "=", "between"]


@dataclass(frozen=True)
class Words:
    """Where something is stated: the passage's id, and the exact words of its text."""

    passage: str
    text: str


@dataclass(frozen=True)
class Amount:
    """A number and its unit as written: "1,000" and "milligrams", or "six" and "". A range has `upper` too."""

    number: str
    unit: str = ""
    upper: str | None = None


@dataclass(frozen=True)
class Measurement:
    """Something measured or counted, held against a limit. `between` takes in both ends of its amount."""

    name: str
    comparator: Comparator
    amount: Amount
    words: Words
    alternatives: tuple[Amount, ...] = ()
    """The same limit in other units."""
    also: tuple[str, ...] = ()
    """Other names, such as the abbreviation."""
    sex: Literal["female", "male"] | None = None
    """Whom the limit is for. Limits for each sex are the children of an `any` group."""
    age_from: str | None = None
    age_to: str | None = None
    """In years, as written, both inclusive."""
    within: Amount | None = None
    """How old the result may be."""
    lasting: Amount | None = None
    """For how long it must have held."""
    times: str | None = None
    """On how many occasions it must be found, as written: "two"."""
    sure: bool = True
    """False if the name or the comparator is a guess, which refinement may then overrule."""


@dataclass(frozen=True)
class Finding:
    """A symptom, sign, diagnosis, treatment or piece of history."""

    name: str
    words: Words
    also: tuple[str, ...] = ()
    within: Amount | None = None


@dataclass(frozen=True)
class Group:
    """All of the children, any one, or at least `count` (as written: "three")."""

    kind: Literal["all", "any", "at_least"]
    children: tuple[Criterion, ...]
    words: Words
    count: str | None = None
    name: str | None = None


@dataclass(frozen=True)
class Not:
    child: Criterion
    words: Words


@dataclass(frozen=True)
class Unexpressed:
    """A criterion that none of these types can hold. As a group's child it keeps its place, and is never decided."""

    words: Words
    why: str


Criterion = Measurement | Finding | Group | Not | Unexpressed


@dataclass(frozen=True)
class Rule:
    """A criterion and what meeting it means, such as "diabetes"."""

    conclusion: str
    criterion: Criterion
    role: Literal["diagnosis", "screening", "normal", "other"] = "diagnosis"
    """`diagnosis` makes the outcome. `screening` says whom to test; `other` is a risk level, a goal and the like."""


@dataclass(frozen=True)
class Scale:
    """Named categories of one thing, in the document's order. A band's `role` says whether it is the diagnosis."""

    name: str
    bands: tuple[Rule, ...]
    words: Words


@dataclass(frozen=True)
class Exclusion:
    """Those to whom the document's criteria do not apply."""

    reason: str
    criterion: Criterion


@dataclass(frozen=True)
class Step:
    """One test of a work-up. The next step is taken only if this one's criterion is met."""

    name: str
    criterion: Criterion


@dataclass(frozen=True)
class Extracted:
    """All that was read in a document."""

    subject: str
    """The condition that the document is about."""
    rules: tuple[Rule, ...] = ()
    scales: tuple[Scale, ...] = ()
    exclusions: tuple[Exclusion, ...] = ()
    steps: tuple[Step, ...] = ()
    unexpressed: tuple[Unexpressed, ...] = ()

    def roots(self) -> list[Criterion]:
        bands = [band for scale in self.scales for band in scale.bands]
        holders: list[Rule | Exclusion | Step] = [*self.rules, *bands, *self.exclusions, *self.steps]
        return [holder.criterion for holder in holders]

    def measurements(self) -> list[Measurement]:
        """Each measurement once, in order."""
        return list(
            dict.fromkeys(part for root in self.roots() for part in parts(root) if isinstance(part, Measurement))
        )


def parts(criterion: Criterion) -> Iterator[Criterion]:
    """The criterion and all that is inside it."""
    yield criterion
    if isinstance(criterion, Group):
        for child in criterion.children:
            yield from parts(child)
    elif isinstance(criterion, Not):
        yield from parts(criterion.child)
