"""Each calculator and operator has a twin in CQL that gives the same value, on an engine that is not ours."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import product
from typing import Annotated

import pytest

from cds_service.core.analytes import EGFR, WEIGHT
from cds_service.core.evidence import Evidence
from cds_service.core.interval import Interval
from cds_service.core.time import Duration, When, parse_when
from cds_service.core.values import Number, Series, Subject, Timeline, Truth
from cds_service.cpg.cql import calls
from cds_service.errors import InputError
from cds_service.language.calculators import CALCULATORS
from cds_service.language.calculators.formula import formula
from cds_service.language.registry import calculator
from cds_service.language.terms import Term
from tests.cql import twins
from tests.cql.expressions import EXPRESSIONS, variants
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
            samplers = [Sampler(f"{variant} {seed}") for seed in range(ROWS if len(written) == 1 else ROWS // 3)]
            names = dict.fromkeys(term.inputs())
            rows = [{"subject": each.subject()} | {name: each.value(name) for name in names} for each in samplers]
            yield twins.trial_of(term, rows)


def on_the_edge(expression, results):
    term = twins.term_of(expression)
    [name] = term.inputs()
    spans = {day: each if isinstance(each, Interval) else Interval(each, each) for day, each in results.items()}
    items = [
        Number(analyte_of(name), span, (Evidence(f"Observation/{day}", name),), at=parse_when(day, ZONE))
        for day, span in spans.items()
    ]
    series = Series(analyte_of(name), tuple(items), (UNMEASURED,))
    return twins.trial_of(term, [{"subject": Subject("Patient/1", NOW), name: series}])


def every_quote():
    at = parse_when("2024-01-01", ZONE)
    items = [Truth(True, (Evidence("DocumentReference/1", "Fast", quote=each),), at=at) for each in QUOTES]
    row = {"subject": Subject("Patient/1", NOW), "timeline": Timeline(tuple(items), (UNMEASURED,))}
    return [twins.trial_of(twins.term_of(f"{name}(timeline)"), [row]) for name in ("hours_fasted", "fell_short")]


def calendar():
    """Against datetime and dateutil, at the turn of each month of some awkward years."""
    firsts = [date(year, month, 1) for year in (1900, 1969, 2000, 2023, 2024, 2038, 2100) for month in range(1, 13)]
    days = [first + timedelta(step) for first in firsts for step in (-2, -1, 0)]
    texts = [f"{each}" for each in days] + [f"{each:%Y-%m}" for each in firsts] + ["1900", "2024", "2187"]
    texts += [f"{day}T{time}" for day in days[::10] for time in ("00:00:00Z", "23:59:59.999-05:00", "10:29:30+05:30")]
    dates = [parse_when(each, ZONE) for each in texts]
    rows = [{"text": each} for each in texts]
    yield twins.Trial("dates", "Calendar.Dated(ToDateTime(R.text))", {"text": "String"}, rows, dates)

    noons = [datetime(day.year, day.month, day.day, 12, tzinfo=ZONE) for day in days]
    rows = [{"at": When(each, each, "")} for each in noons]
    for length in map(Duration.parse, ["30 hours", "1 week", "1 month", "6 months", "1 year"]):
        wider = [When(each - length.delta, each + length.delta, "", True) for each in noons]
        yield twins.Trial(str(length), f"Calendar.Widened(R.at, {calls.duration(length)})", {"at": "When"}, rows, wider)

    pairs = list(product(noons[::50], dates[::10]))
    rows = [{"now": When(now, now, ""), "born": born} for now, born in pairs]
    people = [Subject("Patient/1", now, born, "female") for now, born in pairs]
    person = "Calendar.Person(R.now, R.born, 'female', Values.NoGaps())"
    yield twins.Trial("people", person, {"now": "When", "born": "When"}, rows, people)


def functions(term):
    yield term.function
    for each in term.arguments:
        yield from functions(each) if isinstance(each, Term) else ()


def test_every_calculator_is_tried_and_has_a_twin():
    terms = [twins.term_of(variants(each)[0]) for each in EXPRESSIONS]
    tried = {function for term in terms for function in functions(term)}
    assert [name for name, each in CALCULATORS.items() if each.run not in tried] == [], "add it to expressions.py"
    assert all(twins.trial_of(term, []).cql for term in terms)


@pytest.mark.parametrize(("expression", "results", "answer"), EDGES)
def test_python_gives_the_known_answer_on_an_edge(expression, results, answer):
    assert on_the_edge(expression, results).expected[0].holds is answer


@cql.needs_cql
def test_every_twin_agrees():
    edges = [on_the_edge(expression, results) for expression, results, _ in EDGES]
    found = twins.disagreements([*seeded(EXPRESSIONS), *edges, *every_quote(), *calendar()])
    assert not found, "\n".join(found[:40])


@cql.needs_cql
def test_a_twin_that_is_slightly_off_is_caught():
    needed = ("Calendar", "Equations", "Formula", "Logic", "Series", "Spans", "Values")
    libraries = {name: twins.calculator_libraries()[name] for name in needed}
    libraries["Spans"] = libraries["Spans"].replace("if span.highOpen then -1", "if span.highOpen then 0")
    libraries["Equations"] = libraries["Equations"].replace("-0.241", "-0.242")
    edges = [on_the_edge(expression, results) for expression, results, _ in EDGES if "latest(acrs)" in expression]
    found = twins.disagreements([*seeded(["ckd_epi(creatinines)"]), *edges], libraries)
    assert {each.partition("(")[0] for each in found} == {"ckd_epi", "compare"}


@pytest.fixture
def own_calculators():
    shipped = dict(CALCULATORS)

    @calculator()
    def halved(egfr: Annotated[Number, EGFR]) -> Number:
        return replace(egfr, interval=egfr.interval and Interval(egfr.interval.low / 2, egfr.interval.high / 2))

    @formula(WEIGHT)
    def doubled(weight: Annotated[float, WEIGHT]) -> float:
        return 2 * weight

    halved.__module__ = (
        "cds_service.language.calculators.kidney"  # as if it had been added beside those that have twins
    )
    yield
    CALCULATORS.clear()
    CALCULATORS.update(shipped)


@pytest.mark.usefixtures("own_calculators")
@pytest.mark.parametrize(("name", "argument"), [("halved", "egfr"), ("doubled", "weight")])
def test_a_calculator_with_no_twin_is_refused_by_name(name, argument):
    with pytest.raises(InputError, match=f"the calculator '{name}' has no CQL"):
        twins.trial_of(twins.term_of(f"known({name}({argument}))"), [])
