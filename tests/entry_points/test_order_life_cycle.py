"""Orders that are stopped, revised, signed again or sent in odd shapes. The limits are those of the drugs' labels."""

import pytest

from cds_service.fhir.assemble import name_of
from cds_service.fhir.drugs.draft_orders import draft_orders, references, with_drafts
from cds_service.fhir.payload import Entry
from tests.entry_points.test_hooks_orders import FAILING, call, cards, draft
from tests.support.fhir import LOINC, RXNORM, bundle, coded, creatinine, egfr, observation, patient, without
from tests.support.hooks import EXTENSION, notices

SIGN, SELECT = "kidney-dosing", "kidney-dosing-order-select"
MARGINAL = [patient(), egfr("2026-03-10", 38)]  # metformin is not to be started, and may go on at 1000 mg a day
FRAIL = [patient(birthDate="1940-01-01"), creatinine("2026-03-10", 1.0), observation("29463-7", "2026-03-10", 55, "kg")]


def order(name, rxnorm, text, milligrams, status="draft", **fields):
    timing = {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}
    dosage = [{"timing": timing, "doseAndRate": [{"doseQuantity": {"value": milligrams, "unit": "mg"}}]}]
    drug = coded(RXNORM, rxnorm, f"{text} {milligrams} mg tablet")
    return draft(name, rxnorm, medicationCodeableConcept=drug, dosageInstruction=dosage, status=status) | fields


def metformin(name="m", milligrams=500, status="draft", **fields):
    return order(name, {500: "861007", 1000: "861004"}[milligrams], "metformin", milligrams, status, **fields)


def apixaban(name, milligrams, status="draft", **fields):
    return order(name, {5: "1364445", 2.5: "1364435"}[milligrams], "apixaban", milligrams, status, **fields)


def after(name):
    return {"priorPrescription": {"reference": f"MedicationRequest/{name}"}}


def summaries(hooks, chart, *orders):
    return [each["summary"] for each in cards(hooks, SIGN, chart, draftOrders=bundle(*orders))]


def deleted(card):
    actions = [action for each in card.get("suggestions", ()) for action in each["actions"]]
    return [each["resourceId"] for each in actions if each["type"] == "delete"]


def statuses(chart, *orders):
    left = with_drafts([Entry(each) for each in chart], draft_orders(bundle(*orders), None, "p"))
    return sorted((name_of(each).partition("/")[2], each.resource["status"]) for each in left)


@pytest.mark.parametrize("status", ["stopped", "cancelled", "completed", "entered-in-error", "Discontinued"])
def test_an_order_that_is_being_ended_gets_no_card_and_ends_the_charts(hooks, status):
    taken = metformin(status="active")
    assert summaries(hooks, [*FAILING, taken], metformin(status=status)) == []
    [(_, left)] = statuses([taken], {"resourceType": "MedicationRequest", "id": "m", "status": status})
    assert left in ("stopped", "cancelled")


@pytest.mark.parametrize("status", ["active", "on-hold", "unknown", "pending", None, {"text": "new"}])
def test_any_other_status_is_checked(hooks, status):
    assert "contraindicated" in summaries(hooks, FAILING, metformin(status=status))[0]


def revisions(drug, old, new):
    return {
        "stopped beside it": [drug("old", old, "stopped"), drug("new", new)],
        "a bare stop beside it": [
            drug("new", new),
            {"resourceType": "MedicationRequest", "id": "old", "status": "stopped"},
        ],
        "named as prior": [drug("new", new, **after("old"))],
        "named, and sent too": [drug("old", old, "active"), drug("new", new, **after("old"))],
        "named, and sent as a draft": [drug("old", old), drug("new", new, **after("old"))],
        "named and stopped": [drug("old", old, "stopped"), drug("new", new, **after("old"))],
        "one id": [drug("old", new)],
        "one id, signed": [drug("old", new, "active")],
        "one id, both versions": [drug("old", old, "active"), drug("old", new)],
        "one id, stopped and redrafted": [drug("old", new), drug("old", old, "stopped")],
        "one id, in DSTU2": [drug("old", new, resourceType="MedicationOrder")],
    }


@pytest.mark.parametrize("how", revisions(apixaban, 5, 2.5))
def test_halving_a_dose_is_neither_added_to_the_old_one_nor_a_start(hooks, how):
    for chart, drug, old, new in ((FRAIL, apixaban, 5, 2.5), (MARGINAL, metformin, 1000, 500)):
        taken = drug("old", old, "active", authoredOn="2025-06-01", meta={"versionId": "3"})
        assert summaries(hooks, [*chart, taken], *revisions(drug, old, new)[how]) == []


@pytest.mark.parametrize("how", revisions(apixaban, 2.5, 5))
def test_doubling_it_is_told_at_the_new_dose(hooks, how):
    chart = [*FRAIL, apixaban("old", 2.5, "active")]
    [card] = cards(hooks, SIGN, chart, draftOrders=bundle(*revisions(apixaban, 2.5, 5)[how]))
    assert "The order is for 10 mg a day" in card["detail"]


@pytest.mark.parametrize("held", [None, "draft", "completed", "stopped", "cancelled", "entered-in-error"])
def test_a_signed_order_is_a_start_unless_the_chart_has_it_running(hooks, held):
    chart = MARGINAL + [metformin(status=held)] * bool(held)
    assert "starting" in summaries(hooks, chart, metformin(status="active"))[0]


def test_an_order_that_is_signed_again_is_checked_but_is_no_start(hooks):
    taken = metformin(status="active", authoredOn="2025-06-01")
    assert summaries(hooks, [*MARGINAL, taken], taken) == []
    [card] = cards(hooks, SIGN, [*FAILING, taken], draftOrders=bundle(taken))
    assert (card["indicator"], deleted(card)) == ("critical", ["MedicationRequest/m"])


def test_the_charts_own_copy_of_a_draft_does_not_count_twice(hooks):
    assert summaries(hooks, [*FRAIL, apixaban("a", 5)], apixaban("a", 2.5)) == []


@pytest.mark.parametrize(
    "sent", [[metformin("new", **after("old"))], [apixaban("old", 5, "stopped"), metformin("new")]]
)
def test_a_switch_to_another_drug_ends_the_old_one(sent):
    assert statuses([apixaban("old", 5, "active")], *sent) == [("new", "draft"), ("old", "stopped")]


def test_the_first_step_of_a_taper_and_orders_that_name_each_other_are_still_checked():
    step = apixaban("a", 5)
    step["dosageInstruction"][0]["timing"]["repeat"]["boundsDuration"] = {"value": 7, "code": "d"}
    for first in (step, apixaban("a", 5, **after("b"))):
        assert len(references(draft_orders(bundle(first, apixaban("b", 2.5, **after("a"))), None, "p"))) == 2


CREATININE = {"resourceType": "ServiceRequest", "id": "s", "status": "draft", "code": coded(LOINC, "2160-0")}
TESTS = [CREATININE, without(CREATININE, "id", "status"), CREATININE | {"resourceType": "ProcedureRequest"}]
TESTS += [CREATININE | {"intent": "proposal", "status": "active", "authoredOn": "2020-01-01"}]


def asks_for_creatinine(hooks, service, chart, *tests):
    context = {"draftOrders": bundle(metformin(), *tests), "selections": ["MedicationRequest/m"]}
    [card] = cards(hooks, service, [patient(), *chart], **context)
    return "ServiceRequest" in str(card.get("suggestions"))


@pytest.mark.parametrize("service", [SIGN, SELECT])
@pytest.mark.parametrize("test", TESTS)
def test_a_test_that_is_ordered_in_the_same_call_is_not_asked_for(hooks, service, test):
    assert not asks_for_creatinine(hooks, service, [], test)


def test_a_test_that_is_cancelled_in_the_same_call_is_asked_for(hooks):
    pending = CREATININE | {"status": "active", "subject": {"reference": "Patient/p"}}
    assert not asks_for_creatinine(hooks, SIGN, [pending])
    assert asks_for_creatinine(hooks, SIGN, [pending], CREATININE | {"status": "revoked"})


NAMELESS = without(metformin(), "id")
R5 = without(metformin(), "medicationCodeableConcept") | {"medication": {"concept": coded(RXNORM, "861007")}}
DSTU2 = without(metformin(), "subject") | {"resourceType": "MedicationOrder", "patient": {"reference": "Patient/p"}}
SHAPES = {
    "bare": (metformin(), ["MedicationRequest/m"]),
    "a list": ([metformin()], ["MedicationRequest/m"]),
    "a list of entries": ([{"resource": metformin()}], ["MedicationRequest/m"]),
    "entries that are resources": ({"resourceType": "Bundle", "entry": [metformin()]}, ["MedicationRequest/m"]),
    "one entry, not listed": ({"entry": {"resource": metformin()}}, ["MedicationRequest/m"]),
    "nested": (bundle(bundle(metformin())), ["MedicationRequest/m"]),
    "R5": (bundle(R5), ["MedicationRequest/m"]),
    "DSTU2": (bundle(DSTU2), ["MedicationOrder/m"]),
    "no id": (bundle(NAMELESS), []),
    "an id that is none": (bundle(metformin({"value": 1})), []),
    "a URN": ([{"fullUrl": "urn:uuid:5b0c3f0e-6a51-4c0b-9d51-0d5f4c1f0a11", "resource": NAMELESS}], []),
    "a URL": ([{"fullUrl": "https://ehr.example/MedicationRequest/7", "resource": NAMELESS}], ["MedicationRequest/7"]),
}


@pytest.mark.parametrize(("sent", "names"), SHAPES.values(), ids=SHAPES)
def test_each_shape_is_checked_and_is_deleted_only_by_a_name_that_the_ehr_gave(hooks, sent, names):
    [card] = cards(hooks, SIGN, FAILING, draftOrders=sent)
    assert (card["indicator"], deleted(card)) == ("critical", names)
    assert "draft-" not in str(card)
    assert hooks.client.get(card["links"][0]["url"]).status_code == 200


def test_an_order_with_no_id_can_be_selected_by_its_full_url(hooks):
    sent = [
        {"fullUrl": "urn:uuid:1", "resource": NAMELESS},
        {"fullUrl": "urn:uuid:2", "resource": order("a", "308191", "amoxicillin", 500)},
    ]
    found = [cards(hooks, SELECT, FAILING, draftOrders=sent, selections=[f"urn:uuid:{n}"]) for n in (1, 2)]
    assert list(map(len, found)) == [1, 0]


SECOND = "context.draftOrders, entry 2"
UNREADABLE = {
    "text": ("metformin", SECOND),
    "no resource": ({"fullUrl": "urn:uuid:1"}, "urn:uuid:1"),
    "no type": ({"resource": without(NAMELESS, "resourceType")}, SECOND),
    "misspelt": ({"resource": metformin("x", resourceType="MedicationReqest")}, "MedicationReqest/x"),
    "another type": ({"resource": metformin("x", resourceType="MedicationPrescription")}, "MedicationPrescription/x"),
    "in a group": (
        {"resource": {"resourceType": "RequestGroup", "id": "x", "contained": [NAMELESS]}},
        "RequestGroup/x",
    ),
    "no entries": ({"resource": {"resourceType": "Bundle", "entries": [NAMELESS]}}, SECOND),
}


@pytest.mark.parametrize(("entry", "name"), UNREADABLE.values(), ids=UNREADABLE)
def test_what_cannot_be_read_is_named_and_stays_an_order_and_the_rest_is_checked(hooks, entry, name):
    sent = {"resourceType": "Bundle", "entry": [{"resource": metformin()}, entry]}
    assert references(draft_orders(sent, None, "p")) == {"MedicationRequest/m", name}
    answer = call(hooks, SIGN, FAILING, draftOrders=sent).json()
    assert answer["cards"][0]["indicator"] == "critical"
    assert notices(cards(hooks, SIGN, FAILING, draftOrders={"resourceType": "Bundle", "entry": [entry]}))
    assert name in [each["reference"] for each in answer["extension"][EXTENSION]["unusable"]]


def test_an_order_that_no_plan_can_be_about_is_out_of_scope(hooks):
    diet = {"resourceType": "NutritionOrder", "id": "n", "status": "draft"}
    context = {"draftOrders": bundle(diet, metformin()), "selections": ["NutritionOrder/n"]}
    assert call(hooks, SELECT, FAILING, **context).json() == {"cards": []}
