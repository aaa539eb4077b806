"""Kleene's three-valued logic, thresholds, and tests of a value's state. An unknown keeps the causes that matter."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from cds_service.core.analytes import Analyte, Quantity, Threshold
from cds_service.core.evidence import Cause, Evidence, MissingData, gather, has_failure, joined
from cds_service.core.interval import Interval
from cds_service.core.time import format_date
from cds_service.core.values import Label, Number, Records, Series, Timeline, Truth, Value, about_records, provenance
from cds_service.language.registry import operator


@operator("at_least")
def at_least(count: int, *criteria: Truth) -> Truth:
    met, unmet = [], []
    for each in criteria:
        if each.holds:
            met.append(each.evidence)
        elif each.holds is False:
            unmet.append(each.evidence)
    if len(met) >= count:
        return Truth(True, joined(met))
    if len(criteria) - len(unmet) < count:
        return Truth(False, joined(unmet))
    return Truth(None, joined([each.evidence for each in criteria]), joined([each.missing for each in criteria]))


@operator("at_least")
def all_of(*criteria: Truth) -> Truth:
    return at_least(len(criteria), *criteria)


@operator("at_least")
def any_of(*criteria: Truth) -> Truth:
    return at_least(1, *criteria)


@operator("not")
def negate(truth: Truth) -> Truth:
    return truth if truth.holds is None else Truth(not truth.holds, truth.evidence, truth.missing, truth.at)


@operator("compare")
def compare(number: Number, comparator: str, threshold: Threshold, limit: float | None = None) -> Truth:
    if number.interval is None:
        return Truth(None, number.evidence, number.missing, number.at)
    name = number.analyte.name
    limit = number.analyte.limit(threshold, number.scale) if limit is None else limit
    if (holds := number.interval.compare(comparator, limit)) is None:
        what = f"{name} {number.interval} could be on either side of {threshold[0]}"
        inexact = MissingData(Cause.UNMEASURED, what, number.evidence, inexact=True)
        return Truth(None, number.evidence, number.missing or (inexact,), number.at)
    for other in number.conflicting_values:
        if compare(other, comparator, threshold).holds is (not holds):
            both = gather([number.evidence, other.evidence])
            day = f" on {format_date(number.at.text)}" if number.at else ""
            what = f"{name}{day} is both {number.interval} and {other.interval}"
            return Truth(None, both, (MissingData(Cause.CONFLICT, what, both),), number.at)
    return Truth(holds, number.evidence, at=number.at)


@operator("compare")
def compare_each(series: Series, comparator: str, threshold: Threshold) -> Timeline:
    parts = (series.items, series.set_aside)
    usable = {each.scale: each.analyte for part in parts for each in part if each.interval}
    limits = {scale: analyte.limit(threshold, scale) for scale, analyte in usable.items()}
    items, set_aside = (tuple([compare(n, comparator, threshold, limits.get(n.scale)) for n in part]) for part in parts)
    return Timeline(items, series.if_empty, series.missing, set_aside, series.basis)


@operator("is")
def is_label(label: Label, text: str) -> Truth:
    return Truth(None if label.text is None else label.text == text, label.evidence, label.missing)


def is_known(value: Truth | Number | Label) -> bool:
    if isinstance(value, Truth):
        return value.holds is not None
    return (value.interval if isinstance(value, Number) else value.text) is not None


def _has(cause: Cause) -> Callable[[Truth | Number | Label], bool]:
    return lambda value: not is_known(value) and any(gap.cause is cause for gap in value.missing)


def _is_unmeasured(value: Truth | Number | Label) -> bool:
    return not is_known(value) and all(gap.cause is Cause.UNMEASURED and not gap.inexact for gap in value.missing)


def _spread(value: Truth | Number | Label) -> Interval | None:
    return value.interval if isinstance(value, Number) else None


STATES: dict[str, Callable[[Truth | Number | Label], bool]] = {
    "met": lambda value: isinstance(value, Truth) and value.holds is True,
    "not-met": lambda value: isinstance(value, Truth) and value.holds is False,
    "unknown": lambda value: not is_known(value),
    "unmeasured": _is_unmeasured,
    "unusable": _has(Cause.UNUSABLE),
    "unmapped": lambda value: bool(_unmapped_records(value)),
    "conflict": _has(Cause.CONFLICT),
    "exact": lambda value: (
        bool(isinstance(value, Number) and (span := value.interval) and span.exact)
        and not getattr(value, "conflicting_values", ())
    ),
    "range": lambda value: bool((span := _spread(value)) and not span.exact and not value.missing),
}


def _unmapped_records(value: Truth | Number | Label) -> tuple[Evidence, ...]:
    return tuple(e for gap in value.missing if gap.cause is Cause.UNMAPPED for e in gap.evidence if not e.search)


@operator("is")
def is_state(value: Truth | Number | Label, state: str) -> Truth:
    """It stays unknown while a failed fetch or an unread note could change the value."""
    at = None if isinstance(value, Label) else value.at
    if not value.missing:
        return Truth(STATES[state](value), value.evidence, at=at)
    if state == "unmapped" and (records := _unmapped_records(value)):
        return Truth(True, records, at=at)
    evidence = joined([value.evidence, *[gap.evidence for gap in value.missing]])
    if not evidence or has_failure(value.missing):
        return Truth(None, value.evidence, value.missing, at)
    return Truth(STATES[state](value), evidence, at=at)


@operator("is")
def is_empty(history: Series | Timeline) -> Truth:
    evidence = history.items[-1].evidence if history.items else joined([gap.evidence for gap in history.if_empty])
    if history.missing or not evidence:
        return Truth(None, missing=history.missing or provenance(history)[1])
    return Truth(not history.items, evidence)


@operator("is")
def is_abnormal(number: Number, side: str) -> Truth:
    """Whether it is "high" or "low", by the laboratory's own range or else by its flag."""
    if number.normal and abs(limit := number.normal.high if side == "high" else number.normal.low) < float("inf"):
        return compare(number, ">" if side == "high" else "<", (Quantity(limit, number.analyte.unit),))
    if number.flag and number.interval:
        return Truth(number.flag == side, number.evidence, at=number.at)
    gap = MissingData(Cause.UNUSABLE, f"{number.analyte.name} has no reference range", number.evidence)
    return Truth(None, number.evidence, (gap,) if number.interval else number.missing, number.at)


@operator("if")
def look_up(texts: Sequence[str], *rows: Truth) -> Label:
    """The text of the first row that is met. An undecided row above it leaves the answer unknown."""
    for text, truth in zip(texts, rows, strict=True):
        if truth.holds is not False:
            return Label(text if truth.holds else None, truth.evidence, truth.missing)
    evidence = gather(truth.evidence for truth in rows)
    return Label(None, evidence, (MissingData(Cause.UNMEASURED, "no row of the table fits", evidence),))


@operator("if")
def choose(
    condition: Truth,
    then: Callable[[], Value],
    otherwise: Callable[[], Value],
    like: tuple[type, Analyte | None],
    cites: bool,
) -> Value:
    """While the condition is undecided, a number is anywhere between the two. `cites` is false for a condition that
    is only about the patient's age or sex, or about the state of a value."""
    if condition.holds is not None:
        value = (then if condition.holds else otherwise)()
        if not isinstance(value, like[0]):
            assert isinstance(value, Truth)
            value = _unknown_like(value, *like)
            if not isinstance(value, Series | Timeline):
                return value
        if isinstance(value, Series | Timeline):
            return replace(value, basis=gather([value.basis, about_records(condition.evidence)])) if cites else value
        if not cites and (value.evidence or not is_known(value)):
            return value
        return replace(
            value, evidence=joined([value.evidence, about_records(condition.evidence)]) or condition.evidence
        )
    if like[0] is Number:
        both = [each for each in (then(), otherwise()) if isinstance(each, Number)]
        if len(spans := [each.interval for each in both if each.interval]) == 2:
            evidence = gather([*(each.evidence for each in both), condition.evidence * cites])
            evidence = evidence or gather(gap.evidence for gap in condition.missing)
            missing = gather([condition.missing * cites, *(each.missing for each in both)])
            if evidence:
                return Number(
                    both[0].analyte, Interval.around(e for s in spans for e in s[:2]), evidence, missing, both[0].at
                )
    return _unknown_like(condition, *like)


def _unknown_like(unknown: Truth, kind: type, analyte: Analyte | None) -> Value:
    evidence, missing = unknown.evidence, unknown.missing
    if issubclass(kind, Truth):
        return kind(None, evidence, missing, unknown.at)
    if kind is Label:
        return Label(None, evidence, missing)
    # A list that is only unmeasured is an empty one. With any other cause, items may be lacking.
    lacking = missing if any(gap.cause is not Cause.UNMEASURED or gap.inexact for gap in missing) else ()
    if issubclass(kind, Timeline):
        return Timeline((), missing, lacking) if kind is Timeline else Records((), missing, lacking, verdict=unknown)
    assert analyte
    return (
        Number(analyte, None, evidence, missing, unknown.at)
        if kind is Number
        else Series(analyte, (), missing, lacking)
    )


@operator("if")
def unknown(cause: str, text: str, *values: Value) -> Truth:
    """With no text, it has the causes of the values. `{}` in a text stands for the first record that they cite."""
    cited = gather(provenance(each)[0] for each in values)
    at = next((each.at for each in values if isinstance(each, Truth | Number)), None)
    if not text:
        missing = gather(provenance(each)[1] for each in values)
        return Truth(None, cited, missing or (MissingData(Cause(cause), "a value that applies", cited),), at)
    record = f"{cited[0].label} of {cited[0].reference}" if cited else "record"
    return Truth(None, cited, (MissingData(Cause(cause), text.replace("{}", record), cited),), at)
