"""The "Try a patient" form of `cds inspect`, and the example that it makes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import yaml
from pydantic import ValidationError

from cds_service.app.decision_service import DecisionService
from cds_service.authoring.bundles import bundle_of
from cds_service.authoring.examples import view_of
from cds_service.authoring.inputs import Input, Inputs
from cds_service.authoring.patient_spec import spec_of
from cds_service.authoring.sentences import Sentence
from cds_service.engine.result import PlanResult
from cds_service.engine.run import run
from cds_service.engine.values import NodeValues
from cds_service.errors import InputError
from cds_service.fhir.chart import ChartView
from cds_service.plan.example import Given, ago
from cds_service.plan.graph import Graph
from cds_service.plan.node_model import Evaluate
from cds_service.reader.types import Amount, Job, Reading

_NUMBER = re.compile(r"([<>]=?)?\d{1,9}(\.\d{1,9})?")
_MOST_ROWS = 12
_OLDEST = 130  # years
_DOSES = ("mg", "mg x2", "mg x3", "mg x4")  # so many times a day


class Entry(NamedTuple):
    """One row of a field, as it was typed."""

    value: str = ""
    unit: str = ""
    when: str = "today"


@dataclass(frozen=True)
class Field:
    name: str  # of the first node that reads it
    input: Input
    choices: Mapping[str, str]  # value -> label; none for a number
    units: tuple[str, ...]

    def entries(self, sent: Mapping[str, str]) -> list[Entry]:
        """The rows that have a value. A row's keys are like `NODE.0.unit`."""
        rows = (
            Entry(*(" ".join(sent.get(f"{self.name}.{row}.{key}", "").split()) for key in Entry._fields))
            for row in range(_MOST_ROWS)
        )
        return [each._replace(when=each.when or "today") for each in rows if each.value]

    def rows(self, sent: Mapping[str, str]) -> list[Entry]:
        """Those, and an empty one for another date."""
        entries = self.entries(sent)
        return [*entries, Entry(when="" if entries else "today")][:_MOST_ROWS]


class TrialResult(NamedTuple):
    view: ChartView
    result: PlanResult
    example: str  # YAML, to go under `examples`


def fields_of(graph: Graph) -> list[Field]:
    """One for each kind of record, however many nodes read it."""
    fields: dict[Any, Field] = {}
    for each in Inputs(graph):
        line, analyte = each.line(), each.analyte
        choices = _choices(graph, each)
        units = (analyte.unit, *(other.unit for other in analyte.equivalents)) if analyte else ()
        if line.source == "drafts" or getattr(each.step.node, "dose", None):
            choices, units = {}, _DOSES
        key = (
            line.source,
            line.name,
            line.reason,
            line.like,
            line.text if isinstance(each.step.node, Evaluate) else "",
        )
        first = fields.setdefault(key, Field(each.name, each, choices, units))
        fields[key] = replace(first, choices={**first.choices, **choices} if first.choices else {})
    return list(fields.values())


def _choices(graph: Graph, each: Input) -> dict[str, str]:
    node = each.step.node
    if each.analyte:
        return {}
    if isinstance(node, Evaluate):
        return {"present": "Stated", "absent": "Denied"}
    if answer := getattr(node, "value", None):
        return {answer: graph.plan.value_sets[answer].title}
    return {"recorded": "Recorded"}


def try_patient(service: DecisionService, graph: Graph, sent: Mapping[str, str]) -> TrialResult:
    """The findings are taken as chosen, so no model runs."""
    given: dict[str, Any] = {"age": sent.get("age", "").strip() or 60, "sex": sent.get("sex") or "female"}
    sentences: list[Sentence] = []
    for field in sorted(fields_of(graph), key=lambda each: isinstance(each.input.step.node, Evaluate)):
        for entry in _checked(field, field.entries(sent)):
            sentences += _add(given, field, entry)
    try:
        patient = Given.model_validate(given)
    except ValidationError as error:
        raise InputError("\n".join(f"{each['loc'][0]}: {each['msg']}." for each in error.errors())) from None
    view = view_of(service, graph, bundle_of(graph.plan, spec_of(patient)))
    [result] = run([graph], view, _read(sentences, _jobs(graph, view))).results
    return TrialResult(view, result, _example(given | {"age": patient.age}, result))


def _checked(field: Field, entries: Sequence[Entry]) -> Iterator[Entry]:
    for index, entry in enumerate(entries):
        try:
            if field.choices and entry.value not in field.choices:
                raise ValueError(f"'{entry.value}' is not one of the choices")
            if not field.choices and not _NUMBER.fullmatch(entry.value):
                raise ValueError(f"'{entry.value}' is not a number. Write it like 5.6 or <30")
            if entry.when in [each.when for each in entries[:index]]:
                raise ValueError(f"two rows are of {entry.when}. Give each its own time")
            if ago(entry.when).delta.years > _OLDEST:
                raise ValueError(f"'{entry.when}' is too long ago")
        except ValueError as error:
            raise InputError(f"{field.name}: {error}.") from None
        yield entry


def _add(given: dict[str, Any], field: Field, entry: Entry) -> list[Sentence]:
    """Writes the row into an example's `given`, and returns what it put in a note."""
    node, line, when = field.input.step.node, field.input.line(), entry.when
    text = "done" if entry.value == "recorded" else f"{entry.value} {entry.unit}".strip()
    reason = f" for {line.reason}" if line.reason else ""
    like = f" as {line.like}" if line.like else ""
    reason += like
    if isinstance(node, Evaluate):
        amount = None if field.choices else Amount(entry.value, entry.unit)
        sentence = Sentence(node.evaluate, entry.value != "absent", amount)
        if node.comments_of:
            results = given.setdefault("observations", {}).setdefault(node.comments_of, {})
            value, _, comment = results.get(when, "").partition("(comment: ")
            results[when] = f"{value.strip()} (comment: {f'{comment[:-1]} {sentence}'.strip()})".strip()
        else:
            notes = given.setdefault("notes", {})
            notes[when] = f"{notes.get(when, '')} {sentence}".strip()
        return [sentence]
    match line.source:
        case "observations":
            given.setdefault("observations", {}).setdefault(line.name, {})[when + like] = text
        case "drafts":
            given.setdefault("drafts", {})[line.name] = text
        case "stays":
            given.setdefault("stays", {})[when] = line.text + reason
        case "visits" | "emergencies":
            given.setdefault(line.source, []).append(when + reason)
        case _:
            when += "" if field.choices else f" at {text}"
            given.setdefault(line.source, {}).setdefault(line.name, []).append(when + reason)
    return []


def _jobs(graph: Graph, view: ChartView) -> list[Job]:
    """Those of every node, and not only the ones that the outcome waits for."""
    values = NodeValues(view, {})
    for name in graph.steps:
        values.node(graph, name)
    return [job for jobs in values.lacking.values() for job in jobs]


def _read(sentences: Sequence[Sentence], jobs: Sequence[Job]) -> dict[Job, Reading]:
    return {
        (question, text): tuple(
            replace(statement, start=start, end=start + statement.end)
            for sentence in dict.fromkeys(sentences)
            if sentence.finding == question.finding and (start := text.find(str(sentence))) >= 0
            for statement in sentence.reading(question)
        )
        for question, text in jobs
    }


def _example(given: Mapping[str, Any], result: PlanResult) -> str:
    decision = result.decision
    example = {"name": "say what this patient shows", "given": given, "expect": decision.outcome.value}
    example |= {"step": decision.end} if decision.end else {}
    text = yaml.safe_dump([example], sort_keys=False, default_flow_style=None, allow_unicode=True, width=100)
    return "".join(f"  {line}" for line in text.splitlines(keepends=True))
