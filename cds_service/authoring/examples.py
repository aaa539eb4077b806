"""Runs a plan's worked examples, each like any other chart."""

from collections.abc import Iterator
from typing import NamedTuple

from cds_service.app.decision_service import DecisionService
from cds_service.authoring.bundles import bundle_of
from cds_service.authoring.patient_spec import TODAY, spec_of
from cds_service.cards.card import summary
from cds_service.core.values import Label, Number, Records, Truth, Value
from cds_service.engine.result import PlanResult
from cds_service.fhir.chart import ChartView, RequestContext
from cds_service.fhir.files import read_charts
from cds_service.fhir.payload import Json
from cds_service.plan.example import Example
from cds_service.plan.graph import Graph


class ExampleResult(NamedTuple):
    example: Example
    view: ChartView
    result: PlanResult
    problems: list[str]


def view_of(service: DecisionService, graph: Graph, bundle: Json) -> ChartView:
    [chart] = read_charts([bundle])
    return service.view(chart, TODAY.astimezone(service.site.zone), RequestContext(frozenset(graph.plan.audience)))


def run_examples(service: DecisionService, graph: Graph) -> Iterator[ExampleResult]:
    for example in graph.plan.examples:
        view = view_of(service, graph, bundle_of(graph.plan, spec_of(example.given)))
        [result] = service.results(view, [graph])
        if problems := list(mismatches(example, result)):
            problems += [f"{gap.cause}: {gap.what}" for gap in result.decision.missing]
            problems += [f"unusable: {each.reason}" for each in sorted(view.unusable)]
        yield ExampleResult(example, view, result, problems)


def mismatches(example: Example, result: PlanResult) -> Iterator[str]:
    decision = result.decision
    if decision.outcome is not example.expect:
        yield f"expected {example.expect}, got {decision.outcome}"
    if example.step and example.step != decision.end:
        route = " > ".join([*dict(decision.path), decision.end or "nowhere"])
        yield f"expected to end at {example.step}, but went {route}"
    fired = sorted(each.name for each in result.fired_rules)
    if example.cards is not None and fired != sorted(example.cards):
        yield f"expected the cards [{', '.join(example.cards)}], got [{', '.join(fired)}]"
    indicators = {each.name: each.indicator for each in result.fired_rules}
    for name, indicator in example.indicators.items():
        if indicators.get(name) != indicator:
            yield f"expected the card {name} to be {indicator}, got {indicators.get(name, 'no such card')}"
    said = " ".join(" ".join([summary(each), *each.detail]) for each in (result.advice, *result.fired_rules) if each)
    for words in example.says:
        if words.lower() not in said.lower():
            yield f"expected it to say '{words}', but it says '{said}'"
    for name, expected in example.nodes.items():
        if (got := format_value(result.node(name))) != expected:
            yield f"expected {name} to be {expected}, got {got}"


def format_value(value: Value) -> str:
    match value:
        case Records(verdict=truth) | (Truth() as truth):
            return truth.outcome.value
        case Label(text=text):
            return text or "unknown"
        case Number(interval=interval):
            return str(interval or "unknown")
    return "unknown" if value.missing else f"{len(value.items)} results"
