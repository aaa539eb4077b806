"""Select and evaluate nodes, and the value sets and analytes that they name, as CQL."""

import hashlib
import re
from collections.abc import Iterable

from cds_service.core.analytes import Analyte, Quantity
from cds_service.core.codes import ValueSet, code_key
from cds_service.core.drug_names import local_route
from cds_service.core.time import Duration
from cds_service.core.words import normalize_words
from cds_service.cpg.cql.calls import decimal, listed, string
from cds_service.plan.graph import Step
from cds_service.plan.model import Evaluate, Select

_FACTS = {
    "medications": "ChartDrugs.Medications",
    "drafts": "ChartDrugs.Drafts",
    "conditions": "ChartConditions.Conditions",
    "encounters": "ChartEncounters.Encounters",
}


def quoted(name: str) -> str:
    return '"' + string(name)[1:-1].replace("\\'", "'").replace('"', '\\"') + '"'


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
    parts = [quoted(f"Codes of {value_set.id}"), systems, *phrases, listed(left_out) if left_out else "null"]
    return "ChartFields.MembersOf(\n    " + ",\n    ".join(parts) + "\n  )"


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
    times, over = min([(1.0, one.value), (1 / one.value, 1.0)], key=lambda both: sum(map(_loss, both)))
    return f"ChartUnits.ScaleOf({string(one.unit)}, {decimal(times)}, {decimal(over)}, {decimal(offset)})"


def _loss(figure: float) -> float:
    return round(abs(round(figure, 8) / figure - 1), 14)


def leaf(step: Step, measure: str) -> str:
    """`measure` is the name of the define that holds the step's analyte."""
    node = step.node
    if isinstance(node, Evaluate):
        return "\n    .".join(_evaluated(step, node, measure))
    assert isinstance(node, Select)
    chain = "\n    .".join(_results(step, node, measure) if node.observations else _facts(step, node))
    return f"Series.Latest({chain})" if node.pick else chain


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
    if step.term.analyte:
        yield f"measuring({measure})"
    else:
        yield f"answered({members_name(node.value) if node.value else 'null'})"
        yield f"deciding('{node.status or 'current'}', '{node.asks or 'so'}')"


def _facts(step: Step, node: Select) -> Iterable[str]:
    yield _FACTS.get("drafts" if node.status == "draft" else node.source, f"ChartFacts.{node.source.title()}")
    if (node.status or ("any" if node.encounters else "current")) == "current":
        yield "stillCurrent()"
    if tag := node.origin or (node.encounters if node.encounters != "any" else None):
        yield f"tagged('{tag}')"
    if step.window:
        by_order = node.reason or node.during or step.window == "this encounter"
        yield f"{'takenIn' if node.medications and not by_order else 'datedIn'}({_window(step)})"
    if node.value_set:
        yield f"{'amongDrugs' if node.medications else 'among'}({members_name(node.value_set)})"
    if node.reason or node.during:
        stated, visited = (
            listed(map(members_name, a or b)) for a, b in [(node.reason, node.during), (node.during, node.reason)]
        )
        yield f"because({stated}, {visited})"
    if node.dose:
        yield f"dose({members_name(str(node.value_set))}, '{node.dose}', {str(node.status == 'draft').lower()})"
    else:
        yield f"asking('{node.asks or 'documented'}')"
