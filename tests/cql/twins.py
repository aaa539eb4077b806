"""Works out an expression of a plan twice: in Python, and as generated CQL on cql-execution."""

import math
from datetime import date, datetime, timedelta
from typing import NamedTuple

import orjson

from cds_service.core.evidence import Cause, Evidence, MissingData
from cds_service.core.interval import Interval
from cds_service.core.time import When, days, parse_when
from cds_service.core.values import Label, Number, Series, Subject, Time, Timeline, Truth
from cds_service.cpg.cql import literals, tuple_types
from cds_service.cpg.cql.expressions import Expressions
from cds_service.language.interpreter import Frame
from cds_service.language.terms import Term
from cds_service.language.time_overloads import season
from tests.cql.samples import LABELS, TYPES, ZONE, analyte_of, kind_of
from tests.support import cql
from tests.support.language import bind

_EPOCH = datetime(1970, 1, 1, tzinfo=ZONE)
SEASONS = {"winter": (901, 229), "spring": (301, 531), "trial": (20240101, 20251231)}
_TYPE_NAMES = {bool: "Boolean", int: "Integer", float: "Decimal", str: "String"}


class Trial(NamedTuple):
    about: str
    cql: str  # the rest of a query over the rows R
    fields: dict[str, str]  # the CQL type of each field of a row
    rows: list[dict]
    expected: list  # what Python gives for each row


class _Names:
    """A node's name tells its type."""

    def find(self, name):
        if name in SEASONS:
            return season(name, *SEASONS[name])
        if kind := TYPES.get(kind_of(name)):
            return Term(kind, analyte_of(name), name, name, labels=LABELS, is_result=kind is Number)
        return None

    def names(self):
        return []


def term_of(expression):
    return bind(expression, _Names())


def trial_of(term, rows, about=""):
    """Each row has "subject", and a value for each node that the term names."""
    fields = {
        name: "History" if issubclass(TYPES[kind_of(name)], Series | Timeline) else "Datum" for name in term.inputs()
    }
    writer = Expressions([term], lambda name: f'R."{name}"', "R.subject")
    text = writer.of(term)
    lets = "let " + ",\n".join(f"{name}: {part}" for name, part in writer.parts.items()) if writer.parts else ""
    values = [Frame(row["subject"], lambda node, row=row: row[node.node], {}).value(term) for row in rows]
    return Trial(about, f"{lets} return all {text}", fields | {"subject": "Subject"}, rows, values)


def disagreements(trials, libraries=None):
    """Each place at which CQL gives another value than the trial expects."""
    libraries = libraries or operator_libraries()
    head = ["library Trials", *(f"include {name} version '2'" for name in libraries)]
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


def operator_libraries():
    """All but those that read FHIR."""
    return {name: text for name, text in tuple_types.libraries().items() if not name.startswith("Chart")}


def _defines(index, trial):
    fields = ", ".join(f'"{name}" {kind}' for name, kind in trial.fields.items())
    return (
        f'define "Rows {index}": null as List<Tuple {{ {fields} }}>\n'
        f'define "Trial {index}": "Rows {index}" R {trial.cql}'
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
            low, high = (float(max(-literals.UNBOUNDED, min(each, literals.UNBOUNDED))) for each in (low, high))
            return {"low": low, "high": high, "lowOpen": low_open, "highOpen": high_open}
        case Evidence():
            record = None if value.search else "Patient" if value.reference.startswith("Patient") else value.reference
            written = as_cql(value.date and parse_when(value.date, ZONE))
            passage = {"quote": value.quote, "quoteStart": value.start, "quoteEnd": value.end}
            return {"id": record, "encounter": value.encounter, "written": written} | passage
        case MissingData():
            uncoded = value.cause is Cause.UNMAPPED and all(each.search for each in value.evidence)
            return "inexact" if value.inexact else "uncoded" if uncoded else value.cause.value
        case Subject(_, now, born, sex, missing, died, period):
            own = {"born": born, "female": sex and sex == "female", "isDead": bool(died), "gaps": missing}
            period = period or days(date(now.year, 1, 1), date(now.year, 12, 31), ZONE)
            return as_cql(
                own | {"now": When(now, now, ""), "died": died if isinstance(died, When) else None, "period": period}
            )
        case Number() | Truth() | Label():
            kind = {Number: "number", Truth: "answer", Time: "time", Label: "label"}[type(value)]
            rivals = [_fields(each, "span scale") for each in getattr(value, "conflicting_values", ())]
            own = {"kind": kind, "scale": getattr(value, "scale", 0), "rivals": rivals}
            return _fields(value, "holds text span evidence gaps at hint normal flag") | own
        case Series() | Timeline():
            kind = "number" if isinstance(value, Series) else "answer"
            return _fields(value, "items silence gaps aside basis verdict") | {"kind": kind}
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
    other operators to read, which is that of met and usable items; elsewhere it may cite less, but nothing else."""
    field = path.rpartition(".")[2]
    if field in ("gaps", "silence") and theirs is not None:
        ours, theirs = set(ours), set(theirs)
    elif field in ("evidence", "basis") and theirs is not None:
        ours, theirs = ({(each["id"], each["quoteStart"]) for each in cited if each["id"]} for cited in (ours, theirs))
        ours, theirs = ours - {("Patient", None)}, theirs - {("Patient", None)}
        ours = ours if is_read else ours & theirs
    if field == "verdict" and ours is None:
        return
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
