"""Works out an expression of a plan twice: in Python, and as generated CQL on cql-execution."""

import math
from datetime import datetime, timedelta
from typing import NamedTuple

import orjson

from cds_service.core.evidence import Cause, Evidence, MissingData
from cds_service.core.interval import Interval
from cds_service.core.time import When, parse_when
from cds_service.core.values import Label, Number, Series, Subject, Timeline, Truth
from cds_service.cpg.cql import calls, tuple_types
from cds_service.language.calculators.logic import look_up
from cds_service.language.syntax import parse
from cds_service.language.terms import Term, apply, bind, expect
from tests.cql.samples import LABELS, TYPES, ZONE, analyte_of, kind_of
from tests.support import cql

_EPOCH = datetime(1970, 1, 1, tzinfo=ZONE)
_SHAPES = {Truth: "Truth", Number: "Number", Label: "Label", Series: "Series"}
_TYPE_NAMES = {bool: "Boolean", int: "Integer", float: "Decimal", str: "String"}


class Trial(NamedTuple):
    about: str
    cql: str  # an expression on the row R
    fields: dict[str, str]  # the CQL type of each field of a row
    rows: list[dict]
    expected: list  # what Python gives for each row


class _Names:
    """A node's name tells its type. A threshold that has two figures is written "30 mg/g | 3 mg/mmol"."""

    def node(self, name):
        return Term(TYPES[kind_of(name)], analyte_of(name), name, name, labels=LABELS)

    def constant(self, syntax, read):
        return read(syntax.text.split(" | "))


def term_of(expression):
    """A dict is a lookup table."""
    if isinstance(expression, str):
        return bind(parse(expression), _Names())
    rows = [expect(parse(each), _Names(), Truth) for each in expression.values()]
    return apply(look_up, [tuple(expression), *rows], Label)


def trial_of(term, rows):
    """Each row has "subject", and a value for each node that the term names."""
    fields = {name: _SHAPES.get(TYPES[kind_of(name)], "Timeline") for name in term.inputs()}
    return Trial(term.key, _render(term), fields | {"subject": "Subject"}, rows, [_value(term, row) for row in rows])


def _render(term):
    return f'R."{term.node}"' if term.node else calls.call(term, _render, "R.subject")


def _value(term, row):
    if term.node:
        return row[term.node]
    arguments = [_value(each, row) if isinstance(each, Term) else each for each in term.arguments]
    return term.function(*[row["subject"]] * term.takes_subject, *arguments)


def disagreements(trials, libraries=None):
    """Each place at which CQL gives another value than the trial expects."""
    libraries = libraries or calculator_libraries()
    head = ["library Trials", *(f"include {name} version '1'" for name in libraries)]
    text = "\n".join(head + [_defines(index, each) for index, each in enumerate(trials)])
    elm = cql.translate(libraries | {"Trials": tuple_types.spelled_out(text)})
    defines = {each["name"]: each for each in elm["Trials"]["library"]["statements"]["def"]}
    for index, trial in enumerate(trials):  # as ELM, since the translator is slow to read long literals
        defines[f"Rows {index}"]["expression"] = orjson.Fragment(orjson.dumps(_literal(as_cql(trial.rows))))
    asks = {"Trials": [f"Trial {index}" for index in range(len(trials))]}
    [answers] = cql.run(elm, [cql.Case(asks, as_of=datetime(2026, 6, 1, tzinfo=ZONE).isoformat())])
    return [
        f"{trial.about}, row {row}: {difference}"
        for trial, values in zip(trials, answers["Trials"].values(), strict=True)
        for row, pair in enumerate(zip(as_cql(trial.expected), values, strict=True))
        for difference in _differences(*pair)
    ]


def calculator_libraries():
    """All but those that read FHIR."""
    return {name: text for name, text in tuple_types.libraries().items() if not name.startswith("Chart")}


def _defines(index, trial):
    fields = ", ".join(f'"{name}" {kind}' for name, kind in trial.fields.items())
    return (
        f'define "Rows {index}": null as List<Tuple {{ {fields} }}>\n'
        f'define "Trial {index}": "Rows {index}" R return all {trial.cql}'
    )


def _literal(value):
    match value:
        case None:
            return {"type": "Null"}
        case list():
            return {"type": "List", "element": [_literal(each) for each in value]}
        case dict():
            return {"type": "Tuple", "element": [{"name": key, "value": _literal(each)} for key, each in value.items()]}
    text = value if isinstance(value, str) else str(value).lower()
    return {"type": "Literal", "valueType": f"{{urn:hl7-org:elm-types:r1}}{_TYPE_NAMES[type(value)]}", "value": text}


def as_cql(value):
    """In the tuple types of tuple_types.py."""
    match value:
        case When(start, end, _, throughout):
            earliest, latest = (_minutes(each) for each in (start, end))
            first, last = ((each - _EPOCH.date()).days for each in (value.first_day, value.last_day))
            moments = {"earliest": earliest, "latest": latest, "order": latest if throughout else earliest}
            return moments | {"throughout": throughout, "firstDay": first, "lastDay": last}
        case Interval(low, high, low_open, high_open):
            low, high = (float(max(-calls.UNBOUNDED, min(each, calls.UNBOUNDED))) for each in (low, high))
            return {"low": low, "high": high, "lowOpen": low_open, "highOpen": high_open}
        case Evidence():
            record = None if value.reference.startswith("Patient") else value.reference
            written = as_cql(value.date and parse_when(value.date, ZONE))
            passage = {"quote": value.quote, "quoteStart": value.start, "quoteEnd": value.end}
            return {"id": record, "encounter": value.encounter, "written": written} | passage
        case MissingData():
            uncoded = value.cause is Cause.UNMAPPED and all(each.search for each in value.evidence)
            return "inexact" if value.inexact else "uncoded" if uncoded else value.cause.value
        case Subject(_, now, born, sex, missing):
            births = list({int(f"{each:%Y%m%d}"): None for each in born[:2]}) if born else []
            return as_cql(
                {"now": When(now, now, ""), "births": births, "female": sex and sex == "female", "gaps": missing}
            )
        case Number():
            conflicting_values = [_fields(each, "span scale at") for each in value.conflicting_values]
            return _fields(value, "span evidence gaps at scale hint normal flag") | {"rivals": conflicting_values}
        case Truth():
            return _fields(value, "holds evidence gaps at")
        case Label():
            return _fields(value, "text evidence gaps")
        case Series() | Timeline():
            return _fields(value, "items silence gaps aside" + " verdict" * isinstance(value, Timeline))
        case dict():
            return {key: as_cql(each) for key, each in value.items()}
        case list() | tuple():
            return [as_cql(each) for each in value]
    return value


_IN_PYTHON = {"span": "interval", "gaps": "missing", "silence": "if_empty", "aside": "set_aside"}


def _fields(value, names):
    return {name: as_cql(getattr(value, _IN_PYTHON.get(name, name), None)) for name in names.split()}


def _minutes(moment):
    """To the millisecond, which is the finest that CQL has."""
    whole = (moment - _EPOCH) // timedelta(minutes=1)
    return whole + (moment.second + moment.microsecond // 1000 / 1000) / 60


def _differences(ours, theirs, path="value", is_read=False):
    """Causes and cited records are compared as sets, and numbers to a Decimal's eight places. CQL keeps evidence for
    other calculators to read, which is that of met and usable items; elsewhere it may cite less, but nothing else."""
    field = path.rpartition(".")[2]
    if field in ("gaps", "silence") and theirs is not None:
        ours, theirs = set(ours), set(theirs)
    elif field == "evidence" and theirs is not None:
        ours, theirs = ({(each["id"], each["quoteStart"]) for each in cited if each["id"]} for cited in (ours, theirs))
        ours = ours if is_read else ours & theirs
    if isinstance(ours, dict) and isinstance(theirs, dict):
        is_read = bool(ours.get("holds") or ours.get("span")) and ".items" in path
        for key, each in ours.items():
            yield from _differences(each, theirs.get(key), f"{path}.{key}", is_read)
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from _differences(*pair, f"{path}[{index}]")
    elif not (_is_close(ours, theirs, path) if isinstance(ours, float) and theirs is not None else ours == theirs):
        yield f"{path} is {str(ours)[:300]} in Python, and {str(theirs)[:300]} in CQL"


def _is_close(one, other, path):
    is_moment = path.endswith(("earliest", "latest", "order"))
    return math.isclose(one, other, rel_tol=0 if is_moment else 1e-9, abs_tol=1e-8)
