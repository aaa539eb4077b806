"""Each operator has a twin in CQL that gives the same value, on an engine that is not ours."""

from datetime import date, datetime, timedelta

import pytest

from cds_service.core.evidence import Evidence
from cds_service.core.interval import Interval
from cds_service.core.time import Duration, When, parse_when
from cds_service.core.values import Number, Series, Subject, Timeline, Truth
from cds_service.cpg.cql import literals
from cds_service.language import operators
from cds_service.language.operators.arithmetic import Formula
from cds_service.language.terms import terms_in
from cds_service.plan.library import standard_library
from tests.cql import twins
from tests.cql.expressions import FUNCTIONS, OPERATORS, variants
from tests.cql.samples import QUOTES, UNMEASURED, ZONE, Sampler, analyte_of
from tests.support import cql

ROWS = 30
NOW = datetime(2024, 5, 31, 12, tzinfo=ZONE)

# An expression on one series, its results by date, and the answer by arithmetic or by the guideline.
EDGES = [
    ("spread(creatinines) >= 0.3 mg/dL", {"2024-01-01": 0.9, "2024-01-02": 1.2}, True),
    ("spread(creatinines) > 0.3 mg/dL", {"2024-01-01": 0.8, "2024-01-02": 1.1}, False),
    ("percent_loss(weights) > 5 %", {"2024-01-01": 82, "2024-05-01": 77.9}, False),
    ("percent_loss(weights) >= 5 %", {"2024-01-01": 82, "2024-05-01": 77.9}, True),
    ("latest(acrs) < 5 mg/g", {"2024-01-01": Interval(0, 5, high_open=True)}, True),
    ("latest(acrs) < 5 mg/g", {"2024-01-01": Interval(0, 5)}, None),
    ("latest(acrs) < 4 mg/g", {"2024-01-01": Interval(0, 5, high_open=True)}, None),
    ("latest(egfrs) <= 60 mL/min/1.73m2", {"2024-01-01": Interval(60, 300, low_open=True)}, False),
    ("latest(balances) > 3 mmol/L", {"2024-01-01": Interval(3, float("inf"), low_open=True)}, True),
    ("latest(balances) > 4 mmol/L", {"2024-01-01": Interval(3, float("inf"), low_open=True)}, None),
    ("latest(balances) > 4 mmol/L", {"2024-01-01": 3e9}, True),
    ("latest(ideal_weight(metress)) < 90 kg", {"2024-01-01": Interval(1.7, float("inf"))}, None),
    ("ever(aki(creatinines))", {"2024-01-01T08:00:07": 0.9, "2024-01-03T08:00:07": 1.2}, True),
    ("ever(aki(creatinines))", {"2024-01-01T08:00:07": 0.9, "2024-01-03T08:00:08": 1.2}, False),
    ("ever(aki(creatinines))", {"2024-01-01T08:00:07": 0.8, "2024-01-08T08:00:07": 1.2}, True),
    ("ever(aki(creatinines))", {"2024-01-01T08:00:07": 0.8, "2024-01-08T08:00:08": 1.2}, None),
    ("persistent(acrs >= 30 mg/g, 90 days)", {"2024-01-01": 30, "2024-03-31": 30}, True),
    ("persistent(acrs >= 30 mg/g, 90 days)", {"2024-01-01": 30, "2024-03-30": 30}, None),
    ("persistent(acrs >= 30 mg/g, 3 months)", {"2023-11-30": 30, "2024-02-29": 30}, True),
    ("persistent(acrs >= 30 mg/g, 3 months)", {"2023-11-30": 30, "2024-02-28": 30}, None),
    ("persistent(acrs >= 30 mg/g, 3 months)", {"2023-11": 30, "2024-02": 30}, None),
    ("recent(egfrs, 3 months)", {"2024-02-29T00:00:00": 50}, True),
    ("recent(egfrs, 3 months)", {"2024-02-28T23:59:59": 50}, False),
    ("recent(egfrs, 6 hours)", {"2024-05-31T06:00:00": 50}, True),
    ("recent(egfrs, 6 hours)", {"2024-05-31T05:59:59": 50}, False),
    ("annual_fall(egfrs, 9 years, 1 year) > 5 mL/min/1.73m2/year", {"2020-01-01": 60, "2024-01-01": 40}, False),
    ("annual_fall(egfrs, 9 years, 1 year) >= 5 mL/min/1.73m2/year", {"2020-01-01": 60, "2024-01-01": 40}, True),
]


def seeded(expressions):
    for written in map(variants, expressions):
        for variant in written:
            term = twins.term_of(variant)
            samplers = [Sampler(f"{variant} {seed}") for seed in range(ROWS if len(written) == 1 else ROWS // 2)]
            names = dict.fromkeys(term.inputs())
            rows = [{"subject": each.subject()} | {name: each.value(name) for name in names} for each in samplers]
            yield twins.trial_of(term, rows, str(variant))


def on_the_edge(expression, results):
    term = twins.term_of(expression)
    [name] = term.inputs()
    spans = {day: each if isinstance(each, Interval) else Interval(each, each) for day, each in results.items()}
    items = [
        Number(analyte_of(name), span, (Evidence(f"Observation/{day}", name),), at=parse_when(day, ZONE))
        for day, span in spans.items()
    ]
    series = Series(analyte_of(name), tuple(items), (UNMEASURED,))
    return twins.trial_of(term, [{"subject": Subject("Patient/1", NOW), name: series}], expression)


def every_quote():
    at = parse_when("2024-01-01", ZONE)
    items = [Truth(True, (Evidence("DocumentReference/1", "Fast", quote=each),), at=at) for each in QUOTES]
    row = {"subject": Subject("Patient/1", NOW), "timeline": Timeline(tuple(items), (UNMEASURED,))}
    return [twins.trial_of(twins.term_of(f"{name}(timeline)"), [row], name) for name in ("hours_fasted", "fell_short")]


def calendar():
    """Against datetime and dateutil, at the turn of each month of some awkward years."""
    firsts = [date(year, month, 1) for year in (1900, 1969, 2000, 2023, 2024, 2038, 2100) for month in range(1, 13)]
    days = [first + timedelta(step) for first in firsts for step in (-2, -1, 0)]
    texts = [f"{each}" for each in days] + [f"{each:%Y-%m}" for each in firsts] + ["1900", "2024", "2187"]
    texts += [f"{day}T{time}" for day in days[::10] for time in ("00:00:00Z", "23:59:59.999-05:00", "10:29:30+05:30")]
    dates = [parse_when(each, ZONE) for each in texts]
    rows = [{"text": each} for each in texts]
    yield twins.Trial("dates", "return all Calendar.Dated(ToDateTime(R.text))", {"text": "String"}, rows, dates)

    noons = [datetime(day.year, day.month, day.day, 12, tzinfo=ZONE) for day in days]
    rows = [{"at": When(each, each, "")} for each in noons]
    for length in map(Duration.parse, ["30 hours", "1 week", "1 month", "6 months", "1 year"]):
        later = [When(each + length.delta, each + length.delta, "") for each in noons]
        moved = f"return all Calendar.Instant(Calendar.After(R.at.earliest, {literals.duration(length)}))"
        yield twins.Trial(str(length), moved, {"at": "When"}, rows, later)


def functions(term):
    yield from [term.function] if term.function else functions(term.body) if term.body else ()
    for each in terms_in(term.passed):
        yield from functions(each)
    trees = [each for each in term.passed if isinstance(each, Formula)]
    for tree in trees:
        trees += [each for each in tree.operands if isinstance(each, Formula)]
        yield tree.function


def test_every_operator_and_function_is_tried():
    tried = {function for each in OPERATORS for function in functions(twins.term_of(variants(each)[0]))}
    assert [each for overloads in operators.OPERATORS.values() for each in overloads if each not in tried] == []
    library = standard_library()
    public = {name for name in library if any(each.function.label for each in library.named(name))}
    assert public == {each.partition("(")[0] for each in FUNCTIONS}


@pytest.mark.parametrize(("expression", "results", "answer"), EDGES)
def test_python_gives_the_known_answer_on_an_edge(expression, results, answer):
    assert on_the_edge(expression, results).expected[0].holds is answer


@cql.needs_cql
def test_every_twin_agrees():
    edges = [on_the_edge(expression, results) for expression, results, _ in EDGES]
    found = twins.disagreements([*seeded([*OPERATORS, *FUNCTIONS]), *edges, *every_quote(), *calendar()])
    assert not found, "\n".join(found[:40])


@cql.needs_cql
def test_a_twin_that_is_slightly_off_is_caught():
    libraries = twins.operator_libraries()
    libraries["Spans"] = libraries["Spans"].replace("if span.highOpen then -1", "if span.highOpen then 0")
    libraries["Arithmetic"] = libraries["Arithmetic"].replace("base ^ exponent", "base ^ (exponent + 0.00001)")
    edges = [on_the_edge(expression, results) for expression, results, _ in EDGES if "latest(acrs)" in expression]
    found = twins.disagreements([*seeded(["ckd_epi(creatinines)"]), *edges], libraries)
    assert {each.partition("(")[0] for each in found} == {"ckd_epi", "latest"}
