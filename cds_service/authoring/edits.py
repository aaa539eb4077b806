"""Edits that make a test patient incomplete, borderline, out of order or contradictory."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from cds_service.authoring.inputs import Input, Inputs
from cds_service.authoring.patient_spec import TODAY, PatientSpec, RecordSpec
from cds_service.authoring.runner import PlanRunner
from cds_service.authoring.thresholds import Edge, ages, around, terms
from cds_service.core.time import Duration
from cds_service.plan.graph import Graph

Draft = tuple[str, PatientSpec]  # what is special about a patient, and the patient

_RANGED = re.compile(r"[<>=\d.]+(?P<rest>.*\(ref (?P<range>[^)]*)\).*)", re.DOTALL)


def incomplete(about: str, seed: PatientSpec) -> Iterator[Draft]:
    for subject in dict.fromkeys(line.subject for line in seed.lines):
        lines = sorted((line for line in seed.lines if line.subject == subject), key=lambda line: line.at)
        yield f"{about}, without {subject}", seed.minus(lines)
        if len(lines) > 1:
            yield f"{about}, without the first of {subject}", seed.minus(lines[:1])
        if (last := lines[-1]).source == "observations" and last.text[:1].isdigit() and " " in last.text:
            yield f"{about}, {subject} with no unit", seed.minus([last]).plus(last._replace(text=last.text.split()[0]))
        if last.name:
            yield f"{about}, {subject} with an unknown code", seed.minus([last]).plus(last._replace(mapped=False))
        if last.source == "notes":
            yield f"{about}, a note unreadable", seed.minus([last]).plus(RecordSpec("unreadable_notes", at=last.at))


def at_ages(graph: Graph, seed: Draft) -> Iterator[Draft]:
    return ((f"{seed[0]}, aged {age}", seed[1]._replace(age=age)) for age in ages(graph))


def at_limits(crossings: Sequence[Edge]) -> Iterator[Draft]:
    return ((edge.input.shown(level, edge.unit), edge.patient(level)) for edge in crossings for level in edge.levels)


def at_ranges(seeds: Sequence[Draft]) -> Iterator[Draft]:
    """The laboratory's own limits, from the first seed that gives them for each test."""
    ranged = {
        line.name: (seed, line, found)
        for _, seed in reversed(seeds)
        for line in seed.lines
        if line.source == "observations" and (found := _RANGED.fullmatch(line.text))
    }
    for seed, line, found in ranged.values():
        limits = filter(None, map(float, re.findall(r"\d*\.?\d+", found["range"])))
        for text in (f"{value:.10g}{found['rest']}" for limit in limits for value in around(limit)):
            yield f"{line.name} {text}", seed.minus([line]).plus(line._replace(text=text))


def at_times(runner: PlanRunner, inputs: Inputs, seeds: Sequence[Draft]) -> Iterator[Draft]:
    """For each window and duration, a record that is just that old, a little newer, and a little older."""
    lengths: dict[Duration, list[Input]] = {}
    for each in inputs:
        if isinstance(each.step.window, Duration):
            lengths.setdefault(each.step.window, []).append(each)
    for term in terms(runner.graph):
        for length in (each for each in term.arguments if isinstance(each, Duration)):
            lengths.setdefault(length, []).extend(inputs.feeding(term))
    for length, candidates in lengths.items():
        having = ((each, seed) for _, seed in seeds for each in candidates if each.lines_in(seed))
        made = ((each, seeds[0][1].plus(each.line(each.middling))) for each in candidates)
        if pair := next(having, None) or next(made, None):
            varied, seed = pair
            oldest, step = varied.lines_in(seed)[0], timedelta(hours=1 if length.unit == "hour" else 24)
            for words, offset in (("just under", step), ("exactly", timedelta()), ("just over", -step)):
                moved = seed.moved([oldest], TODAY - length.delta + offset - oldest.at)
                yield f"{varied.name} {words} {length} old", moved


def out_of_order(inputs: Inputs, about: str, seed: PatientSpec) -> Iterator[Draft]:
    present = {lines: each.name for each in inputs if (lines := tuple(each.lines_in(seed)))}
    for first, second in pairwise(present):
        early, late = (first, second) if first[0].at <= second[0].at else (second, first)
        moved = seed.moved(late, early[0].at - late[-1].at - timedelta(hours=1 if early[0].at == TODAY else 24))
        yield f"{about}, {present[late]} before {present[early]}", moved
    for lines, name in present.items():
        backwards = (line._replace(at=other.at) for line, other in zip(lines, reversed(lines), strict=True))
        if len({line.text for line in lines}) > 1:
            yield f"{about}, {name} in reverse", seed.minus(lines).plus(*backwards)


def conflicting_values(crossings: Sequence[Edge]) -> Iterator[Draft]:
    for edge in (each for each in crossings if each.input.analyte):
        low, high = edge.levels[0], edge.levels[-1]
        both = edge.patient(low).plus(*edge.patient(high).lines)
        yield f"{edge.input.shown(low, edge.unit)} and {high:g} at one time", both


def discordant(crossings: Sequence[Edge]) -> Iterator[Draft]:
    """One test over its threshold, and another under its own."""
    for one, other in pairwise({edge.input: edge for edge in crossings}.values()):
        for over, under in ((one, other), (other, one)):
            high, low = over.levels[-1], under.levels[0]
            about = f"{over.input.shown(high, over.unit)}, but {under.input.shown(low, under.unit)}"
            yield about, under.input.at_level(over.patient(high), low, under.unit)


def denied(inputs: Inputs, about: str, seed: PatientSpec) -> Iterator[Draft]:
    for each in inputs:
        if denial := each.denial():
            yield f"{about}, {each.name} stated and denied", seed.plus(each.line(), denial)
            yield f"{about}, {each.name} denied", seed.plus(denial)
