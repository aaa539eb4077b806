"""Scores a draft by what it does to patients, and by its numbers. Nothing of the drafter's own reading is used."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from benchmarks import measures
from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.bundles import bundle_of
from cds_service.authoring.patient_spec import spec_of
from cds_service.authoring.runner import PlanRunner
from cds_service.core.units import factor
from cds_service.drafting.writing import loaded
from cds_service.plan.graph import Graph
from cds_service.text.numbers import number_words

_WORDS = number_words(*range(21), 30, 40, 50, 60, 90) | {"once": 1, "twice": 2, "both": 2}
_NUMBER = re.compile(r"(?<![A-Za-z_\d.])\d+(?:\.\d+)?")


def patients_right(graph: Graph, site: Site, patients: Sequence[dict]) -> list[bool]:
    """Not-applicable counts as not-met, and unknown as wrong."""
    sources = {
        (source, name)
        for each in patients
        for source, named in each["given"].items()
        if source not in ("age", "sex", "visits", "stays", "emergencies", "drafts")
        for name in ([named] if isinstance(named, str) else named)
    }
    nodes = {f"n{number}": {source: name} for number, (source, name) in enumerate(sorted(sources))}
    head = {"format": 2, "id": "patients", "title": "Patients", "source": {"label": "The text"}}
    body = {"nodes": nodes, "outcome": "patient.female", "examples": patients}
    holder, runner = loaded(yaml.safe_dump(head | body), site).plan, PlanRunner(DecisionService(site), graph)
    outcomes = (runner.result_of(bundle_of(holder, spec_of(each.given))).decision.outcome for each in holder.examples)
    return [
        outcome.value.replace("not-applicable", "not-met") == each.expect.value
        for outcome, each in zip(outcomes, holder.examples, strict=True)
    ]


def measure_right(plan: Path, measure: Path, site: Path) -> list[bool]:
    """Whether every count of every group is the authors'."""
    return [each.found == each.expected for each in measures.cases(measure, site, str(plan))]


def thresholds_found(parameters: dict, thresholds: Sequence[str]) -> list[bool]:
    """A parameter must have the number, and the unit too if it is one that plans know."""
    held = [value.partition(" ") for values in parameters.values() for value in values]

    def is_held(number: str, _: str, unit: str) -> bool:
        is_known = bool(unit) and factor(unit, unit) is not None
        return any(
            float(ours) == float(number.replace(",", "")) and (not is_known or factor(unit, our_unit) == 1)
            for ours, _, our_unit in held
        )

    return [is_held(*re.match(r"(-?[\d.,]+)(\s*)(.*)", str(each)).groups()) for each in thresholds]


def invented(draft: str, text: str) -> set[float]:
    """The numbers in a draft's logic, other than 0 and 1, that are nowhere in the text."""
    known = {float(each) for each in re.findall(r"\d*\.?\d+", f"{text} {re.sub(r'(?<=[0-9]),(?=[0-9])', '', text)}")}
    known |= {value for word, value in _WORDS.items() if re.search(rf"\b{word}\b", text, re.IGNORECASE)}
    plan = yaml.safe_load(draft)
    logic = " ".join(_strings([plan.get(key) for key in ("parameters", "nodes", "outcome", "excludes", "measure")]))
    without_names = re.sub(r"\d+(?:\.\d+){3,}|[A-Za-z_/][\w/.-]*", " ", logic)
    return {float(each) for each in _NUMBER.findall(without_names)} - known - {0, 1}


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        yield from _strings([each for key, each in data.items() if key != "stated"])
    elif isinstance(data, list):
        yield from (text for each in data for text in _strings(each))
    elif data is not None:
        yield str(data)
