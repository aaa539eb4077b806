"""Kleene's three-valued logic, and thresholds. An undecided answer keeps only the gaps that could change it."""

from collections.abc import Sequence
from dataclasses import replace

from cds_service.core.analytes import Threshold
from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.time import format_date
from cds_service.core.values import Label, Number, Outcome, Series, Timeline, Truth
from cds_service.language.registry import calculator


@calculator(phrase="at least {0} of {more} criteria")
def at_least(count: int, *criteria: Truth) -> Truth:
    """Whether at least `count` of the criteria are met."""
    met = [each.evidence for each in criteria if each.holds]
    if len(met) >= count:
        return Truth(True, gather(met))
    unmet = [each.evidence for each in criteria if each.holds is False]
    if len(criteria) - len(unmet) < count:
        return Truth(False, gather(unmet))
    return Truth(None, gather(each.evidence for each in criteria), gather(each.missing for each in criteria))


def all_of(*criteria: Truth) -> Truth:
    return at_least(len(criteria), *criteria)


def any_of(*criteria: Truth) -> Truth:
    return at_least(1, *criteria)


def negate(truth: Truth) -> Truth:
    return truth if truth.holds is None else Truth(not truth.holds, truth.evidence, truth.missing, truth.at)


@calculator()
def documented(question: Truth) -> Truth:
    """Like the question, but not-met in place of unknown when nothing was ever measured."""
    if question.holds is None and all(gap.cause is Cause.UNMEASURED and not gap.inexact for gap in question.missing):
        evidence = gather([question.evidence, *(gap.evidence for gap in question.missing)])
        return Truth(False, evidence)
    return question


@calculator(phrase="{} is undecided")
def undecided(question: Truth) -> Truth:
    """Whether the whole record, fetched and read, leaves the question unknown or in conflict."""
    if any(gap.cause.is_failure for gap in question.missing):
        return question
    return Truth(question.holds is None, gather([question.evidence, *(gap.evidence for gap in question.missing)]))


@calculator()
def is_met(question: Truth) -> Truth:
    """Met only if the question is, and otherwise not-met. A failed fetch or an unread note stays unknown."""
    return question if question.holds is not None else negate(undecided(question))


@calculator(phrase="sources disagree on {}")
def conflicting(question: Truth) -> Truth:
    """Whether usable sources disagree on the question."""
    still_open = undecided(question)
    return replace(still_open, holds=question.outcome is Outcome.CONFLICT) if still_open.holds else still_open


def compare(number: Number, comparator: str, threshold: Threshold, limit: float | None = None) -> Truth:
    if number.interval is None:
        return Truth(None, number.evidence, number.missing, number.at)
    name = number.analyte.name
    holds = number.interval.compare(
        comparator, number.analyte.limit(threshold, number.scale) if limit is None else limit
    )
    if holds is None:
        what = f"{name} {number.interval} could be on either side of {threshold[0]}"
        return Truth(
            None,
            number.evidence,
            number.missing or (MissingData(Cause.UNMEASURED, what, number.evidence, inexact=True),),
            number.at,
        )
    for rival in number.conflicting_values:
        if compare(rival, comparator, threshold).holds is (not holds):
            both = gather([number.evidence, rival.evidence])
            day = f" on {format_date(number.at.text)}" if number.at else ""
            what = f"{name}{day} is both {number.interval} and {rival.interval}"
            return Truth(None, both, (MissingData(Cause.CONFLICT, what, both),), number.at)
    return Truth(holds, number.evidence, at=number.at)


def compare_each(series: Series, comparator: str, threshold: Threshold) -> Timeline:
    parts = (series.items, series.set_aside)
    usable = {each.scale: each.analyte for part in parts for each in part if each.interval}
    limits = {scale: analyte.limit(threshold, scale) for scale, analyte in usable.items()}
    items, set_aside = (tuple([compare(n, comparator, threshold, limits.get(n.scale)) for n in part]) for part in parts)
    return Timeline(items, series.if_empty, series.missing, set_aside)


def is_label(label: Label, text: str) -> Truth:
    return Truth(None if label.text is None else label.text == text, label.evidence, label.missing)


def look_up(texts: Sequence[str], *rows: Truth) -> Label:
    """The text of the first row that is met. An undecided row above it leaves the answer unknown."""
    for text, truth in zip(texts, rows, strict=True):
        if truth.holds is not False:
            return Label(text if truth.holds else None, truth.evidence, truth.missing)
    evidence = gather(truth.evidence for truth in rows)
    return Label(None, evidence, (MissingData(Cause.UNMEASURED, "no row of the table fits", evidence),))
