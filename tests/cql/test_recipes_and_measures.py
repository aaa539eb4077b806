"""The CQL of the manual's recipes and of the CMS measures, on cql-execution and on the Java engine that HAPI uses."""

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.patient_spec import TODAY
from cds_service.cpg.cql.plan import OUTCOME, library_name
from tests.cql.engines import Engines, Trial, examples
from tests.support import cql
from tests.support.fhir import bundle
from tests.support.plans import MEASURES, RECIPES, patients_of, refiled

pytestmark = cql.needs_cql


@pytest.fixture(scope="module")
def engines(measure_site):
    site = Site(measure_site)
    return Engines(DecisionService(site), site.graphs([*RECIPES, *MEASURES]))


def examples_of(engines, plans):
    return [each for name in plans for each in examples(engines.graphs[name])]


def published_patients(engines):
    return [
        Trial(f"{measure}/{name}", refiled(chart), "2026-12-31", [engines.graphs[measure]])
        for measure in MEASURES
        for name, chart in patients_of(measure).items()
    ]


def test_every_example_agrees_in_every_node(engines):
    assert engines.compare(examples_of(engines, [*RECIPES, *MEASURES]), nodes=True)[0] == []


def test_the_measures_test_patients_agree_in_every_node(engines):
    differences, outcomes = engines.compare(published_patients(engines), nodes=True)
    assert (differences, outcomes.total()) == ([], 240)


def test_the_java_engine_agrees(engines):
    assert engines.compare_on_java([*examples_of(engines, engines.graphs), *published_patients(engines)]) == []


def test_what_was_not_fetched_never_gives_another_answer(engines):
    """Each example loses each type of its records in turn. Unless CQL is told so, some of the answers are wrong."""
    cases, expected = [], []
    for graph in (engines.graphs[name] for name in (*RECIPES, *MEASURES)):
        for example, trial in zip(graph.plan.examples, examples(graph), strict=True):
            records = [each["resource"] for each in trial.bundle["entry"]]
            for lost in sorted({each["resourceType"] for each in records} - {"Patient"}):
                rest = bundle(*(each for each in records if each["resourceType"] != lost))
                cases.append(
                    cql.Case({library_name(graph.plan): [OUTCOME]}, rest, TODAY.isoformat(), f"Basic, {lost} Flag")
                )
                expected.append((f"{graph.plan.id}, {example.name}, {lost}", example.expect))

    def wrong(cases):
        answers = [each[OUTCOME] for one in cql.run(engines.elm, cases, engines.value_sets) for each in one.values()]
        return [about for (about, right), got in zip(expected, answers, strict=True) if got not in (right, "unknown")]

    assert wrong(cases) == []
    assert "influenza-vaccine, in the autumn, Immunization" in wrong([each._replace(not_fetched="") for each in cases])
