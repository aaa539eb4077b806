"""A record with a restricted label counts like any other, and none of its words reaches any output."""

import base64
import json
from dataclasses import replace

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.cli.terminal import show_report
from cds_service.fhir.drugs.draft_orders import draft_orders
from cds_service.fhir.files import read_charts
from cds_service.reader.types import Amount, Statement, Status
from cds_service.server.pages.explanation import explain
from cds_service.server.pages.render import render
from cds_service.terminology.survey import survey
from tests.support.fhir import (
    AS_OF,
    KIDNEY_PLANS,
    RXNORM,
    SNOMED,
    bundle,
    coded,
    condition,
    creatinine,
    egfr,
    encounter,
    note,
    observation,
    patient,
    resource,
    result,
    to,
)

SECRET = "zanzibar"
TEXT = f"Seen at the {SECRET} clinic for chronic kidney disease."
DATA = base64.b64encode(TEXT.encode()).decode()
DAY = "2026-03-09"
PLANS = [*KIDNEY_PLANS, "kidney-dosing", "diabetes-diagnosis", "cachexia-fearon"]


class Reader:
    """Finds a finding where its name stands. After "of" comes its amount."""

    revision = "by-name"

    def read(self, jobs):
        return [self._reading(question, text) for question, text in jobs]

    def _reading(self, question, text):
        amount = Amount(*text.rpartition(" of ")[2].split(" ", 1)) if " of " in text else None
        found = any(name in text for name in (question.finding, *question.also))
        return (Statement(Status.PRESENT, 0.99, text, 0, len(text), amount=amount),) if found else ()


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "site.yaml").write_text("restricted-labels: [staff-only, 'https://example.org/labels|sealed']")
    service = DecisionService(Site(folder), Reader())
    graphs = service.site.graphs(PLANS)

    def run(*resources, who=None, unfetched=()):
        [chart] = read_charts([bundle(who or patient(), *resources)])
        chart = replace(chart, failures=dict.fromkeys(unfetched, "the server failed"))
        return service.check(chart, graphs, service.as_of(AS_OF))

    return run


def labelled(record, code="R"):
    return record | {"meta": {"security": [{"code": code}]}}


def shown(report, capsys):
    """What each entry point gives."""
    show_report(report)
    unmapped = survey([report.view], [each.graph for each in report.results], [])
    return {
        "json": json.dumps(report.to_json()),
        "terminal": capsys.readouterr().err,
        "page": render("evidence_body.html", evidence=explain(report, PLANS)),
        "unmapped": repr([(each.local, each.names) for each in unmapped]),
    }


def answers(report):
    nodes = [{name: node["value"] for name, node in each["nodes"].items()} for each in report.to_json()["results"]]
    return nodes, [each.decision.outcome for each in report.results], [(c.code, c.indicator) for c in report.cards]


def drug(**fields):
    return resource("MedicationRequest", status="draft", intent="order", authoredOn=AS_OF, **fields)


RECORDS = {
    "note": note(DAY, TEXT),
    "conclusion": resource("DiagnosticReport", status="final", effectiveDateTime=DAY, conclusion=TEXT),
    "amount": note(DAY, f"At {SECRET}, a weight loss of 8 kg"),
    "amount in no unit": note(DAY, f"A weight loss of 8 {SECRET}"),
    "length of a fast": note(DAY, f"At {SECRET}, fasting of 5 h"),
    "short fast": observation("1558-6", DAY, 140, "mg/dL", note=[{"text": f"At {SECRET}, fasting of 0 h"}]),
    "comment": creatinine(DAY, None, note=[{"text": f"Lost at {SECRET}"}]),
    "written value": creatinine(DAY, None, valueString=SECRET),
    "coded value": creatinine(DAY, None, valueCodeableConcept={"text": SECRET}),
    "unit": creatinine(DAY, 2.0, SECRET),
    "second spelling of a unit": creatinine(DAY, None, valueQuantity={"value": 2, "unit": SECRET, "code": "mg/dL"}),
    "name of a result": creatinine(DAY, 2.0, code={"text": f"Serum creatinine, {SECRET}"}),
    "name of a diagnosis": condition("x", code=coded(SNOMED, "709044004", SECRET)),
    "uncoded diagnosis": condition("x", code={"text": f"Chronic kidney disease, {SECRET}"}),
    "date": condition("709044004", SECRET),
    "name of a drug": drug(medicationCodeableConcept=coded(RXNORM, "6809", f"metformin {SECRET}")),
}


@pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)
def test_it_counts_the_same_and_is_never_quoted(check, record, capsys):
    others = [egfr("2026-01-05", 24), observation("1558-6", DAY, 130, "mg/dL")]
    plain, restricted = check(*others, record), check(*others, labelled(record))
    assert SECRET in shown(plain, capsys)["json"]
    assert answers(restricted) == answers(plain)
    outputs = shown(restricted, capsys)
    assert [name for name, text in outputs.items() if SECRET in text] == []
    assert "restricted" in outputs["json"]


@pytest.mark.parametrize("code", ["R", "V", "PSY", "ETH", "HIV", "42CFRPart2", "staff-only", "sealed"])
def test_each_label_and_how_it_is_cited(check, code):
    report = check(labelled(note(DAY, TEXT, id="n"), code)).to_json()
    [cited] = result(report, "ckd-confirmed")["evidence"]
    assert (cited["reference"], cited["withheld"], "quote" in cited) == ("DocumentReference/n", "restricted", False)
    assert "Rests on one restricted note" in report["cards"][0]["detail"]
    assert SECRET not in json.dumps(report)


@pytest.mark.parametrize("code", ["N", "U", "HTEST"])
def test_an_ordinary_label_restricts_nothing(check, code):
    assert TEXT in check(labelled(note(DAY, TEXT), code)).to_json()["cards"][0]["detail"]


BINARY = {"resourceType": "Binary", "id": "b", "contentType": "text/plain", "data": DATA}
LINK = {"contentType": "text/plain", "url": "Binary/b"}
LINKED = note(DAY, "", content=[{"attachment": LINK}])
MEDICATION = labelled({"resourceType": "Medication", "id": "m", "code": coded(RXNORM, "6809", SECRET)})
VISIT = encounter(DAY, DAY, id="visit")
IN_VISIT = note(DAY, TEXT, context={"encounter": [to(VISIT)]})
COMMENTED = observation("1558-6", DAY, 140, "mg/dL", id="g", note=[{"text": f"At {SECRET}, fasting of 0 h"}])
ELSEWHERE = {
    "Encounter": [IN_VISIT, labelled(VISIT)],
    "a report's Encounter": [RECORDS["conclusion"] | {"encounter": to(VISIT)}, labelled(VISIT)],
    "a result's Encounter": [COMMENTED | {"encounter": to(VISIT)}, labelled(VISIT)],
    "the stay that it is part of": [
        IN_VISIT,
        VISIT | {"partOf": {"reference": "Encounter/s"}},
        labelled(VISIT | {"id": "s"}),
    ],
    "a result's report": [COMMENTED, labelled(resource("DiagnosticReport", status="final", result=[to(COMMENTED)]))],
    "Bundle": [labelled(bundle(note(DAY, TEXT)))],
    "securityLabel": [note(DAY, TEXT, securityLabel=[coded("urn:oid:2.16.840.1.113883.5.25", "R")])],
    "a label that is no list": [note(DAY, TEXT, meta={"security": {"code": "r"}})],
    "Binary": [LINKED, labelled(BINARY)],
    "a report's Binary": [resource("DiagnosticReport", issued=DAY, presentedForm=[LINK]), labelled(BINARY)],
    "securityContext": [
        LINKED,
        BINARY | {"securityContext": {"reference": "Condition/c"}},
        labelled(condition("1", id="c")),
    ],
    "one of two copies": [note(DAY, TEXT, id="n"), labelled(note(DAY, TEXT, id="n"))],
    "Medication": [egfr(DAY, 24), drug(medicationReference={"reference": "Medication/m"}), MEDICATION],
    "contained": [egfr(DAY, 24), drug(medicationReference={"reference": "#m"}, contained=[MEDICATION])],
}


@pytest.mark.parametrize("records", ELSEWHERE.values(), ids=ELSEWHERE)
def test_wherever_the_label_stands(check, records):
    report = check(*records).to_json()
    assert "restricted" in json.dumps(report["cards"])
    assert SECRET not in json.dumps(report)


@pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)
def test_a_patients_label_holds_for_every_record(check, record, capsys):
    others = [egfr("2026-01-05", 24), observation("1558-6", DAY, 130, "mg/dL")]
    restricted = check(*others, record, who=labelled(patient(), "VIP"))
    assert answers(restricted) == answers(check(*others, record))
    assert [name for name, text in shown(restricted, capsys).items() if SECRET in text] == []


def test_an_encounters_label_holds_for_its_own_notes_only(check):
    assert TEXT in check(IN_VISIT, VISIT, labelled(encounter(DAY, DAY))).to_json()["cards"][0]["detail"]


@pytest.mark.parametrize("unfetched", ["Patient", "Encounter"])
def test_a_note_is_not_quoted_while_a_label_could_be_unseen(check, unfetched):
    assert SECRET in json.dumps(check(IN_VISIT).to_json())
    assert SECRET not in json.dumps(check(IN_VISIT, unfetched=[unfetched]).to_json())


def test_a_draft_order_keeps_its_label(check):
    sent = bundle(labelled(RECORDS["name of a drug"]))
    cards = json.dumps(
        check(egfr(DAY, 24), *(each.resource for each in draft_orders(sent, None, "p").entries)).to_json()["cards"]
    )
    assert "restricted" in cards
    assert SECRET not in cards


def test_a_restricted_number_is_still_given(check):
    assert (
        "24 mL/min/1.73m2 (Observation/e, restricted)"
        in check(labelled(egfr(DAY, 24, id="e"))).to_json()["cards"][0]["detail"]
    )
