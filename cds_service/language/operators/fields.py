"""What follows a dot: the time of a result or record, the patient's age then, and the patient's own fields."""

from datetime import date, datetime, time

from msgspec.structs import replace

from cds_service.core.analytes import AGE, DAYS
from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.time import When, parse_when
from cds_service.core.values import Label, Number, Records, Subject, Time, Timeline, Truth, about_records, sort_time
from cds_service.language.registry import operator


def undated(value: Truth | Number) -> tuple[MissingData, ...]:
    return value.missing or (MissingData(Cause.UNUSABLE, f"{value.evidence[0].label} has no date", value.evidence),)


def as_time(value: Truth | Number) -> Time:
    """A result happened, even if its value cannot be used."""
    holds = value.holds if isinstance(value, Truth) else True
    if value.at is None:
        return Time(False, value.evidence) if holds is False else Time(None, value.evidence, undated(value))
    return Time(holds, value.evidence, value.missing if holds is None else (), value.at)


@operator(".")
def part(value: Truth | Number, name: str) -> Time:
    """Its "start" or "end" as a moment, or the whole of each "day" that it touches."""
    whole = as_time(value)
    if (at := whole.at) is None:
        return whole
    if name == "day":
        first, last = (
            datetime.combine(at.start, time.min, at.start.tzinfo),
            datetime.combine(at.end, time.max, at.end.tzinfo),
        )
    else:
        first = last = at.start if name == "start" else at.end
    text = at.end.date().isoformat() if name == "end" and at.throughout else at.text
    return Time(whole.holds, whole.evidence, whole.missing, When(first, last, text, name == "day"))


@operator(".")
def length(value: Truth | Number) -> Number:
    """For how many whole days it surely lasted."""
    whole = as_time(value)
    if not (whole.holds and whole.at):
        return Number(
            DAYS,
            None,
            missing=whole.missing or (MissingData(Cause.UNMEASURED, "a current run of results", whole.evidence),),
        )
    days = max(0, (whole.at.last_day - whole.at.first_day).days)
    return Number(DAYS, Interval(days, days), whole.evidence, at=whole.at)


@operator(".")
def age_at(subject: Subject, value: Truth | Number) -> Number:
    """In whole years. A number with no date, such as a count, is as of today."""
    if isinstance(value, Truth) and value.at is None:
        never = (
            (MissingData(Cause.UNMEASURED, value.evidence[0].label, value.evidence),) if value.holds is False else ()
        )
        return Number(AGE, None, value.evidence, never or undated(value))
    years = age(subject, value.at.last_day if value.at else None)
    return Number(AGE, years.interval, (*about_records(value.evidence), *years.evidence), years.missing, value.at)


def age(subject: Subject, day: date | None = None) -> Number:
    born, day = birth(subject), day or subject.as_of.date()
    if born.at is None:
        return Number(AGE, None, missing=born.missing)
    ages = [
        day.year - each.year - ((day.month, day.day) < (each.month, each.day)) for each in (born.at.end, born.at.start)
    ]
    return Number(AGE, Interval(ages[0], ages[1]), born.evidence)


@operator(".")
def resource_type(value: Truth | Number) -> Label:
    return Label(
        value.evidence[0].reference.partition("/")[0] if value.evidence else None, value.evidence, value.missing
    )


@operator(".")
def statements(subject: Subject, finding: Records) -> Timeline:
    """Its entries, and the undated ones too: what a note tells as past takes the note's date, and a record today's."""
    now, known = subject.as_of, {evidence for each in finding.items for evidence in each.evidence}
    assert now.tzinfo
    rest = [each for each in finding.verdict.evidence if finding.verdict.holds and each not in known]
    dated = [Truth(True, (e,), at=parse_when(e.date, now.tzinfo) if e.date else When(now, now, "")) for e in rest]
    return Timeline(tuple(sorted([*finding.items, *dated], key=sort_time)), finding.if_empty, finding.missing)


@operator(".")
def birth(subject: Subject) -> Time:
    if subject.born is None:
        unusable = MissingData(Cause.UNUSABLE, "no usable date of birth", (Evidence(subject.reference, "Patient"),))
        return Time(None, missing=subject.missing or (unusable,))
    return Time(True, (Evidence(subject.reference, "Date of birth", value=subject.born.text),), at=subject.born)


@operator(".")
def death(subject: Subject) -> Time:
    at = subject.died if isinstance(subject.died, When) else None
    evidence = (
        Evidence(subject.reference, "Death", value=at.text if at else "recorded" if subject.died else "not recorded"),
    )
    return Time(None, missing=subject.missing) if subject.missing else Time(bool(subject.died), evidence, at=at)


@operator(".")
def female(subject: Subject) -> Truth:
    evidence = (Evidence(subject.reference, "Sex", value=subject.sex),)
    if subject.sex is None:
        return Truth(
            None, missing=subject.missing or (MissingData(Cause.UNUSABLE, "no usable record of sex", evidence),)
        )
    return Truth(subject.sex == "female", evidence)


def in_doubt(item: Truth | Number, missing: tuple[MissingData, ...]) -> Truth | Number:
    """An entry that may not belong in its list. One that is not met stays so."""
    if isinstance(item, Number):
        return replace(item, interval=None, missing=gather([item.missing, missing]), conflicting_values=())
    return item if item.holds is False else replace(item, holds=None, missing=gather([item.missing, missing]))
