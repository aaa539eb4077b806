"""What the engine makes of readings: dates, copies, reversals, amounts, and which notes are read at all."""

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.fhir.files import read_charts
from cds_service.reader.local import LocalReader
from cds_service.reader.types import ReaderError
from tests.plan.sites import CKD, causes, nodes, outcome, reference, values, write_site
from tests.support.fhir import AS_OF, bundle, condition, creatinine, note, patient, resource

FINDING = "nodes: {found: {evaluate: proteinuria, within: 1 year}}\n"
NOW, LASTING = FINDING + "outcome: found", FINDING + "outcome: persistent(found, 90 days)"
EITHER = """
nodes:
  coded: {conditions: chronic-kidney-disease}
  noted: {evaluate: chronic kidney disease, asks: documented}
  creatinine: {observations: serum-creatinine, pick: latest}
outcome: coded or noted
"""
YES, NO = "The patient has proteinuria.", "The patient does not have proteinuria."
COPIED = "The patient has proteinuria on urine testing in clinic."


class Watched:
    """The real reader, with a list of the texts that it was given."""

    def __init__(self, reader):
        self.reader, self.revision, self.texts = reader, reader.revision, set()

    def read(self, jobs):
        self.texts |= {text for _, text in jobs}
        return self.reader.read(jobs)


class Missing:
    revision = "none"

    def read(self, jobs):
        raise ReaderError("the model is not installed")


@pytest.fixture(scope="module")
def model():
    return LocalReader()


@pytest.fixture
def reader(model):
    return Watched(model)


@pytest.fixture
def run(tmp_path, reader):
    def run(plan, *resources, settings=None, reader=reader):
        site = Site(write_site(tmp_path, plan, settings))
        service = DecisionService(site, reader)
        [chart] = read_charts([bundle(patient(), *resources)])
        return service.check(chart, site.graphs(["probe"]), service.as_of(AS_OF)).to_json()

    return run


def test_a_finding_is_cited_by_its_exact_quote(run):
    text = f"Seen in clinic.\n\n{YES}\nReview in spring."
    written = note("2026-03-01", text)
    [found] = run(NOW, written)["results"]
    [evidence] = found["evidence"]
    assert (found["outcome"], evidence["reference"], evidence["date"]) == ("met", reference(written), "2026-03-01")
    assert "proteinuria" in evidence["quote"]
    assert evidence["quote"] == text[evidence["start"] : evidence["end"]]


@pytest.mark.parametrize(
    ("plan", "texts", "expected"),
    [
        pytest.param(NOW, {"2026-03-01": "The knee is better."}, "unknown", id="silence is no denial"),
        pytest.param(NOW, {"2026-03-01": NO}, "not-met", id="denied"),
        pytest.param(NOW, {"2026-01-01": YES, "2026-03-01": NO}, "not-met", id="later denial"),
        pytest.param(NOW, {"2026-01-01": NO, "2026-03-01": YES}, "met", id="later finding"),
        pytest.param(
            NOW, {"2026-03-01": "She had proteinuria in March 2021."}, "unknown", id="dated out of the window"
        ),
        pytest.param(
            LASTING, {"2025-10-01": YES, "2026-03-01": "Urinalysis shows proteinuria."}, "met", id="dated by notes"
        ),
        pytest.param(
            LASTING, {"2026-03-01": "The patient has had proteinuria for the past 4 months."}, "met", id="dated by text"
        ),
        pytest.param(LASTING, {"2026-03-01": "She has had proteinuria for 2 weeks."}, "unknown", id="too short"),
        pytest.param(LASTING, {"2025-10-01": COPIED, "2026-03-01": f"Well.\n{COPIED}"}, "unknown", id="copied forward"),
        pytest.param(
            NOW, {"2024-01-01": COPIED, "2026-03-01": f"Well.\n{COPIED}"}, "unknown", id="copied into the window"
        ),
        pytest.param(
            LASTING,
            {"2026-01-15": NO, "2026-03-01": "The patient has had proteinuria for the past 4 months."},
            "unknown",
            id="not believed across a denial",
        ),
    ],
)
def test_findings_over_time(run, plan, texts, expected):
    assert outcome(run(plan, *(note(when, text) for when, text in texts.items()))) == expected


@pytest.mark.parametrize(
    "text",
    ["She has proteinuria today.", "She has had proteinuria for 4 months.", "- No fever\n- Proteinuria\n- No rash"],
)
def test_a_plain_statement_is_read_as_present(run, text):
    assert outcome(run(NOW, note("2026-03-01", text))) == "met"


def test_a_contradiction_on_one_day_is_a_conflict_with_both_quotes(run):
    [found] = run(NOW, note("2026-03-01T09:00:00Z", YES), note("2026-03-01T15:00:00Z", NO))["results"]
    assert found["outcome"] == "conflict"
    assert {each["quote"].rstrip(".") for each in found["evidence"]} == {YES[:-1], NO[:-1]}


def test_an_amount_feeds_a_calculator(run):
    plan = """
    nodes:
      said: {evaluate: creatinine, analyte: creatinine}
      egfr: {compute: latest(ckd_epi(said))}
    outcome: egfr < 60 mL/min/1.73m2
    """
    found = values(run(plan, note("2026-03-01", "Creatinine is 176.8 umol/L.")))
    assert found["egfr"] == pytest.approx(142 * (2 / 0.7) ** -1.2 * 0.9938**60 * 1.012)


@pytest.mark.parametrize(
    "text",
    [
        "- No fever\n- The patient has proteinuria\n- No rash",
        "No fever\n\nProteinuria is present.",
        "The patient\nhas   proteinuria.\r\n",
    ],
)
def test_a_cue_stays_in_its_item_and_white_space_changes_nothing(run, text):
    assert outcome(run(NOW, note("2026-03-01", text))) == "met"


def test_a_reports_conclusion_is_a_note(run):
    assert (
        outcome(run(NOW, resource("DiagnosticReport", status="final", effectiveDateTime="2026-03-01", conclusion=YES)))
        == "met"
    )


@pytest.mark.parametrize(
    "fields",
    [
        {"date": "2025-03-15"},
        {"date": "2026-03-17"},
        {"status": "superseded"},
        {"status": "entered-in-error"},
        {"docStatus": "preliminary"},
    ],
    ids=str,
)
def test_a_note_out_of_scope_is_not_read(run, reader, fields):
    report = run(NOW, note("2026-03-01", YES, **fields), note("2025-06-01", NO))
    assert (outcome(report), reader.texts) == ("not-met", {NO})


def test_a_site_can_have_drafts_read(run):
    assert outcome(run(NOW, note("2026-03-01", YES, docStatus="preliminary"), settings="draft-notes: true")) == "met"


def test_a_note_that_cannot_change_the_result_is_not_read(run, reader):
    report = run(EITHER, condition(CKD), note("2026-03-01", "She has chronic kidney disease."))
    assert (outcome(report), reader.texts, report["cards"]) == ("met", set(), [])


def test_a_diagnosis_is_not_documented_once_the_notes_are_read_and_silent(run, reader):
    assert (outcome(run(EITHER, note("2026-03-01", "The knee is better."))), len(reader.texts)) == ("not-met", 1)


def test_without_the_model_the_node_is_unread_and_the_rest_runs(run):
    report = run(EITHER, creatinine("2026-03-01", 2), note("2026-03-01", "The knee is better."), reader=Missing())
    assert (outcome(report), causes(nodes(report)["noted"]), values(report)["creatinine"]) == ("unknown", {"unread"}, 2)
    [card] = report["cards"]
    assert "the model is not installed" in card["detail"]


def test_a_note_behind_a_link_that_was_not_fetched_is_unread(run):
    linked = note("2026-03-01", "", content=[{"attachment": {"contentType": "text/plain", "url": "Binary/lost"}}])
    [found] = run(EITHER, linked)["results"]
    assert (found["outcome"], causes(found)) == ("unknown", {"unread"})
