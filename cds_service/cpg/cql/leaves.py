"""Select and evaluate nodes, and the value sets and analytes that they name, as CQL."""

import hashlib
import re
from collections.abc import Iterable

from cds_service.core.analytes import Analyte, Quantity
from cds_service.core.code_systems import URI, code_key
from cds_service.core.codes import ValueSet
from cds_service.core.drug_names import local_route
from cds_service.core.time import Duration
from cds_service.core.words import normalize_words
from cds_service.cpg.cql.literals import boolean, decimal, fraction, listed, quoted, string, strings
from cds_service.cpg.cql.sources import facts, tests
from cds_service.fhir.resource_types import SOURCES
from cds_service.plan.graph import Step
from cds_service.plan.node_model import Evaluate, Select


def finding_code(node: Evaluate) -> str:
    """The code of the Observations that hold the node's readings. Other names for a finding make another question."""
    words = "-".join(re.findall(r"[a-z0-9]+", node.evaluate.lower()))[:40].strip("-")
    digest = hashlib.sha256("\0".join([node.evaluate, *node.also]).encode()).hexdigest()[:6]
    return f"{words}-{digest}".lstrip("-")


def members_name(value_set: str) -> str:
    return quoted(f"Members of {value_set}")


def members(value_set: ValueSet) -> str:
    systems = listed(string(code_key(system, "")[0]) for system in value_set.codes)
    of_routes = [each for each in value_set.unlike if local_route(normalize_words(each))]
    unlike = [each for each in value_set.unlike if each not in of_routes]
    phrases = map(_pattern, (value_set.names, value_set.look_alikes, unlike, of_routes))
    left_out = [string("|".join(each)) for each in sorted(value_set.routes_left_out)]
    parts = [
        quoted(f"Codes of {value_set.id}"),
        systems,
        *phrases,
        listed(left_out) if left_out else "null",
        _keys(value_set),
    ]
    return "ChartFields.MembersOf(\n    " + ",\n    ".join(parts) + "\n  )"


def _keys(value_set: ValueSet) -> str:
    """A pattern for the `system|code` of the members that its expansion may lack."""

    def fits(key: str) -> str:
        return key.replace("*", "[^.]*") + "$"

    options = [re.escape(f"{URI}|{each}") + "$" for each in value_set.urls]
    for system, patterns in value_set.patterns.items():
        for key in (key for key, holds in patterns.items() if holds):
            within = (each for each, holds in patterns.items() if not holds and each.startswith(key.removesuffix("*")))
            options.append(re.escape(f"{system}|") + "".join(f"(?!{fits(each)})" for each in within) + fits(key))
    return string(f"(?:{'|'.join(options)})") if options else "null"


def _pattern(phrases: Iterable[str]) -> str:
    words = list(map(normalize_words, phrases))
    return string("|".join(words)) if words else "null"


def analyte(measured: Analyte) -> str:
    scales = [_scale(Quantity(1, measured.unit), 0), *(_scale(each, measured.offset) for each in measured.equivalents)]
    grades = [
        f"{{ word: {string(word)}, span: Spans.Bounded({decimal(interval.low)}, {decimal(interval.high)}, "
        f"{str(interval.low_open).lower()}, {str(interval.high_open).lower()}) }}"
        for word, interval in measured.grades.items()
    ]
    least, most = map(decimal, measured.possible)
    akin = string(measured.akin) if measured.akin else "null"
    graded = "{\n      " + ",\n      ".join(grades) + "\n    }" if grades else "null"
    return f"ChartUnits.AnalyteOf(\n    {listed(scales)},\n    {least}, {most}, {akin}, {graded}\n  )"


def _scale(one: Quantity, offset: float) -> str:
    """Of multiplying and dividing, the one whose figure loses least in a Decimal's eight places."""
    times, over = fraction(1 / one.value)
    return f"ChartUnits.ScaleOf({string(one.unit)}, {times}, {over}, {decimal(offset)})"


def leaf(step: Step, measure: str) -> str:
    """`measure` is the name of the define that holds the step's analyte."""
    node = step.node
    answers = (
        ("Observation", "DiagnosticReport") if isinstance(node, Select) and node.orders and node.only_current else ()
    )
    types = strings([*(step.types or ["MedicationRequest"]), *answers])
    if isinstance(node, Evaluate):
        return "\n    .".join([*_evaluated(step, node, measure), f"fetchedFrom({types}, false)"])
    assert isinstance(node, Select)
    links = list(_results(step, node, measure) if node.reads_results else _facts(step, node))
    if node.dose and not node.pick:
        return "\n    .".join([*links, f"drawnFrom({types})"])
    # What is lacking could be the result of an order, the reason for a record, or the start of the encounter.
    is_sure = not (node.reads_results or node.orders or node.reason or node.during or step.window == "this encounter")
    chain = "\n    .".join([*links, f"fetchedFrom({types}, {boolean(is_sure)})"])
    return f"Choosing.LastOf({chain})" if node.pick == "latest" else chain


def _filters(node: Select) -> Iterable[str]:
    source = SOURCES[node.source]
    for key, wanted in node.filters.items():
        passed = tests(source, source.filters[key], wanted, members_name)
        yield f"passing({passed})" if node.reads_results else f"having({passed})"
    if node.onset_before:
        yield f"begunBefore({decimal(float(node.onset_before.split()[0]))})"


def _window(step: Step) -> str:
    if isinstance(step.window, Duration):
        return f"Chart.Past({step.window.amount}, '{step.window.unit}')"
    return 'Chart."This encounter"' if step.window else 'Chart."Any time"'


def _evaluated(step: Step, node: Evaluate, measure: str) -> Iterable[str]:
    yield f"ChartNotes.CommentsOn({members_name(node.comments_of)})" if node.comments_of else "ChartNotes.Notes"
    yield f"readFor('{finding_code(node)}', {_window(step)})"
    yield f"amounts({measure})" if step.term.analyte else f"findings('{node.status or 'current'}', '{node.asks}')"


def _results(step: Step, node: Select, measure: str) -> Iterable[str]:
    yield f"ChartResults.Among({members_name(str(node.observations))})"
    if step.window:
        yield f"observedIn({_window(step)})"
    yield from _filters(node)
    if step.term.analyte:
        yield f"measuring({measure})"
    else:
        yield f"answered({members_name(node.value) if node.value else 'null'})"
        yield f"deciding('{'any' if node.status == 'any' else 'current'}', '{node.asks or 'so'}')"


def _facts(step: Step, node: Select) -> Iterable[str]:
    yield facts(node.reader)
    if node.only_current:
        yield "stillCurrent()"
    if tag := node.origin or (node.encounters if node.encounters != "any" else None):
        yield f"tagged('{tag}')"
    if node.dated in ("throughout", "supplied"):
        yield f"lasting({boolean(node.dated == 'throughout')})"
    if step.window:
        by_order = node.reason or node.during or step.window == "this encounter"
        yield f"{'takenIn' if node.medications and not by_order else 'datedIn'}({_window(step)})"
    if node.value_set:
        yield f"{'amongDrugs' if node.medications else 'among'}({members_name(node.value_set)})"
    yield from _filters(node)
    if node.reason or node.during:
        stated, visited = (
            listed(map(members_name, a or b)) for a, b in [(node.reason, node.during), (node.during, node.reason)]
        )
        yield f"because({stated}, {visited})"
    if node.dose and node.pick:
        yield f"doses({members_name(str(node.value_set))}, '{node.dose}')"
    elif node.dose:
        yield f"dose({members_name(str(node.value_set))}, '{node.dose}', {str(node.status == 'draft').lower()})"
    else:
        yield f"asking('{node.asks or 'documented'}')"
