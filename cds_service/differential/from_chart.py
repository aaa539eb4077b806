"""Answers findings from the chart, with the plans' engine. Silence is not a denial."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache
from typing import NamedTuple, cast

from msgspec import structs

from cds_service.core.codes import Match, ValueSet
from cds_service.core.evidence import Cause, Evidence, MissingData, RestrictedText, gather
from cds_service.core.values import Records, Truth, date_of
from cds_service.differential import complaint
from cds_service.differential.answers import Answer
from cds_service.differential.chart_sources import Lookup, lookups
from cds_service.differential.knowledge import Knowledge
from cds_service.differential.knowledge_file import BASE
from cds_service.engine.evaluate import evaluate
from cds_service.engine.values import NodeValues, Readings
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.resource_types import NOTE_TYPES
from cds_service.fhir.resources.fact import Fact, RecordReader
from cds_service.fhir.resources.notes import notes
from cds_service.fhir.searches import Search, merge
from cds_service.language.operators.fields import age as age_of
from cds_service.language.operators.fields import birth
from cds_service.plan.graph import Graph
from cds_service.plan.repository import ValueSets
from cds_service.reader.types import Job, Status
from cds_service.terminology.imported import Imported

Read = Callable[[Sequence[Job]], Readings]

_FAMILY = "FamilyMemberHistory"
_HISTORY_NOTES = 5  # the latest notes, which are all that is read for the history
_SYMPTOM_DENIAL, _HISTORY_DENIAL = timedelta(days=2), timedelta(days=365)  # an older one may predate the illness
_PAST = timedelta(days=30)  # anything later may be the present illness
_NEVER = re.compile(r"\b(?:never|history|hx|h/o|prior|previous|past)\b", re.IGNORECASE)
_HISTORY_LIST = re.compile(
    r"\W*(?:(?:\w+ )+has (?:a )?)?(?:past |medical )*history of (?!.*\b(?:presents|now|today)\b)", re.I
)
_MOST_CITED = 3


@dataclass(frozen=True)
class ChartAnswers:
    answers: tuple[Answer, ...]
    age: float | None
    sex: str | None
    complaint: complaint.Complaint | None
    missing: tuple[MissingData, ...]  # what could not be fetched or read, and where the chart contradicts itself


class _Found(NamedTuple):
    """What one kind of source says of one finding."""

    present: tuple[Evidence, ...] = ()
    absent: tuple[Evidence, ...] = ()
    missing: tuple[MissingData, ...] = ()


def searches(knowledge: Knowledge, value_sets: Mapping[str, ValueSet] | None = None) -> list[Search]:
    """What `chart_answers` needs to have been fetched."""
    made = lookups(knowledge, value_sets or _shipped())
    family = [Search(_FAMILY)] * any(each.relatives for each in made.each)
    return merge([*made.graph.searches, *complaint.SEARCHES, *family])


def chart_answers(
    knowledge: Knowledge, view: ChartView, read: Read, value_sets: Mapping[str, ValueSet] | None = None
) -> ChartAnswers:
    """Notes are read in one call, and only for the findings that no coded record settles."""
    made = lookups(knowledge, value_sets or _shipped())
    values = NodeValues(view, {})
    found = [_coded(values, made.graph, each) for each in made.each]
    unsettled = {index: each for index, each in enumerate(made.each) if not found[index].present}
    for index, noted in zip(unsettled, _from_notes(view, made.graph, list(unsettled.values()), read), strict=True):
        coded = found[index]
        found[index] = _Found(noted.present, coded.absent + noted.absent, coded.missing + noted.missing)
    answers, missing = [], [*complaint.unseen(view)]
    for lookup, each in zip(made.each, found, strict=True):
        missing += [gap for gap in each.missing if gap.cause.is_failure or gap.cause is Cause.CONFLICT]
        if each.present and each.absent:
            both = (each.present[-1], each.absent[-1])
            missing.append(
                MissingData(Cause.CONFLICT, f"the chart disagrees with itself on {lookup.finding.label}", both)
            )
        elif each.present or (each.absent and all(gap.cause is Cause.UNMEASURED for gap in each.missing)):
            answers.append(_answer(lookup, each))
    once = tuple({gap.what: structs.replace(gap, awaits=None) for gap in missing}.values())
    return ChartAnswers(tuple(answers), age_in_years(view), view.subject.sex, complaint.current_complaint(view), once)


def age_in_years(view: ChartView) -> float | None:
    """Whole years, but for an infant, whose weeks matter."""
    years, born = age_of(view.subject).interval, birth(view.subject).at
    if years and born and years.high < 2:
        return round(max((view.as_of - born.end).days, 0) / 365.25, 3)
    return int(years.low) if years else None


@cache
def _shipped() -> ValueSets:
    return ValueSets([BASE.parent.parent / "guideline_plans" / "value_sets"], {}, Imported(None))


def _answer(lookup: Lookup, found: _Found) -> Answer:
    """As sure as its surest source."""
    cited = sorted(gather([found.present or found.absent]), key=lambda each: (each.confidence or 1.0, each.date or ""))
    evidence = tuple(reversed(cited[-_MOST_CITED:]))
    return Answer(lookup.finding.id, bool(found.present), evidence[0].confidence or 1.0, "chart", evidence)


def _coded(values: NodeValues, graph: Graph, lookup: Lookup) -> _Found:
    view = values.view
    shown, denied = ([values.node(graph, name) for name in names] for names in (lookup.coded, lookup.absent))
    present, absent = (
        gather(_verdict(each).evidence for each in group if _verdict(each).holds) for group in (shown, denied)
    )
    if lookup.sources.status == "past":
        earlier = {cited for each in shown if isinstance(each, Records) for cited in _dated(view, each, past=True)}
        present = tuple(each for each in present if each in earlier)
    missing = gather(_verdict(each).missing for each in shown + denied)
    if lookup.relatives:
        present, missing = present + tuple(_in_relatives(view, lookup)), missing + view.failed(_FAMILY)
    # A result that was not fetched might have said otherwise.
    hidden = any(gap.cause.is_failure for each in denied for gap in _verdict(each).missing)
    return _Found(() if hidden else present, absent, missing)


def _verdict(value: object) -> Truth:
    truth = value.verdict if isinstance(value, Records) else value
    assert isinstance(truth, Truth)
    return truth


def _dated(view: ChartView, records: Records, past: bool) -> set[Evidence]:
    """What is dated well before the present illness, or else what is dated later."""
    items = (each for each in records.items if (view.as_of - date_of(each).end >= _PAST) is past)
    return {cited for each in items for cited in each.evidence}


def _in_relatives(view: ChartView, lookup: Lookup) -> Iterator[Evidence]:
    for fact in view.each(_FAMILY, _family_conditions):
        if any(each.match(view.standard(fact.concept)) is Match.YES for each in lookup.relatives):
            cited = Evidence(fact.reference, "Family history", fact.when.text if fact.when else None)
            restricted = view.is_restricted(fact.reference)
            yield (
                structs.replace(cited, withheld=RestrictedText.of())
                if restricted
                else structs.replace(cited, value=fact.concept.name[:120])
            )


def _family_conditions(view: ChartView, record: Record) -> Iterator[Fact]:
    date = RecordReader(view, record)
    for each in record.resource.get("condition", ()):
        yield from date.fact(fields.concept(each["code"]), date(record.resource, "date"))


def _from_notes(view: ChartView, graph: Graph, wanted: Sequence[Lookup], read: Read) -> list[_Found]:
    """For a symptom, the notes in its window are read; for the history, the latest few."""
    latest = _latest_notes(view)
    views = {name: latest if each.finding.history else view for each in wanted for name in each.notes}
    jobs = gather(evaluate(within, graph, graph.steps[name], {})[1] for name, within in views.items())
    readings = read(jobs) if jobs else {}
    said = {name: evaluate(within, graph, graph.steps[name], readings)[0] for name, within in views.items()}
    return [_noted(view, each, [cast(Records, said[name]) for name in each.notes]) for each in wanted]


def _latest_notes(view: ChartView) -> ChartView:
    kept = list(dict.fromkeys(note.reference for note in notes(view)))[-_HISTORY_NOTES:]
    records = {kind: [r for r in view.chart.records.get(kind, ()) if r.reference in kept] for kind in NOTE_TYPES}
    return ChartView(replace(view.chart, records=records), view.as_of, view.conventions, view.request)


def _noted(view: ChartView, lookup: Lookup, said: Sequence[Records]) -> _Found:
    """Any of a finding's names shows it. To deny it, the notes must deny them all."""
    present = gather(_asserted(view, lookup, each) for each in said)
    denials = [_denied(view, lookup, each.verdict) for each in said]
    absent = gather(denials) if lookup.sources.deniable and all(denials) else ()
    if not lookup.finding.history:
        present = tuple(each for each in present if not _is_listed_as_history(view, each))
        absent = () if any(_is_listed_as_history(view, each) for each in absent) else absent
    return _Found(present, absent, gather(each.verdict.missing for each in said))


def _is_listed_as_history(view: ChartView, cited: Evidence) -> bool:
    """Far down a list that opens with "has a history of", the reader no longer sees those words."""
    texts = (note.text for note in notes(view) if note.reference == cited.reference and isinstance(note.text, str))
    return any(_HISTORY_LIST.match(re.split(r"\. |\n", text[: cited.end].rstrip(". "))[-1]) for text in texts)


def _asserted(view: ChartView, lookup: Lookup, said: Records) -> tuple[Evidence, ...]:
    cited = said.verdict.evidence if said.verdict.holds else ()
    if lookup.sources.status == "past":
        return tuple(each for each in cited if each not in _dated(view, said, past=False))
    if lookup.finding.history and not lookup.sources.within:
        return cited
    timed = gather(each.evidence for each in said.items)  # "history of seizures" says nothing of this week
    return tuple(each for each in cited if each in timed)


def _denied(view: ChartView, lookup: Lookup, verdict: Truth) -> tuple[Evidence, ...]:
    """That a symptom is over does not deny it, nor does "no pneumonia" deny that there ever was one."""
    lasts = _HISTORY_DENIAL if lookup.finding.history else _SYMPTOM_DENIAL
    if verdict.holds is not False or verdict.at is None or view.as_of - verdict.at.end > lasts:
        return ()
    if any(each.value != Status.ABSENT for each in verdict.evidence):
        return ()
    return tuple(each for each in verdict.evidence if lookup.sources.status == "current" or _NEVER.search(each.words))
