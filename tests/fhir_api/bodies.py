"""Requests that the service answers in full, and ways to damage them."""

import copy
import random
from functools import reduce
from operator import getitem

from hypothesis import strategies as st

from tests.support.applying import parameters
from tests.support.ehr import hook_call, prefetch
from tests.support.fhir import RXNORM, bundle, coded, condition, creatinine, encounter, note, observation, resource
from tests.support.hooks import CKD_NOTE, declining

ODD = [
    None,
    True,
    0,
    -1,
    2**63,
    2**64,
    1e308,
    -1e308,
    1e-320,
    "",
    " ",
    "\0",
    "\ud800",
    "x" * 5000,
    "<b>*",
    "../..",
    "%",
]
ODD += ["0001-01-01", "9999-12-31T23:59:59-14:00", "2026-02-30", "NaN", "Patient/other", "#", "http://[", "a|b"]
ODD += [[], {}, [None], [[]], [{}], {"resourceType": "Bundle"}, {"resourceType": "Patient"}, {"reference": 1}]
_SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
_JSON = st.recursive(_SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=4)

_DOSE = {"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}}
_DOSE |= {"doseAndRate": [{"doseQuantity": {"value": 500, "unit": "mg"}}]}
_DRUG = {"intent": "order", "medicationCodeableConcept": coded(RXNORM, "861007"), "dosageInstruction": [_DOSE]}
DRAFT = resource("MedicationRequest", id="m", status="draft", authoredOn="2026-03-16", **_DRUG)


def record():
    parts = [observation(code, None, value, "mm[Hg]") for code, value in (("8480-6", 168), ("8462-4", 102))]
    components = [{name: part[name] for name in ("code", "valueQuantity")} for part in parts]
    chart = [
        *declining(),
        creatinine("2026-03-10T08:00:00Z", 3.0),
        observation("85354-9", "2026-03-09", component=components),
        condition("44054006"),
        encounter("2026-03-09T08:00:00Z", "2026-03-09T09:00:00Z"),
        note("2026-03-01", CKD_NOTE),
        resource("MedicationRequest", status="active", authoredOn="2026-01-05", **_DRUG),
    ]
    return [chart[0], *(each | {"id": f"r{number}"} for number, each in enumerate(chart[1:]))]


def sound_requests(hooks, server):
    """Each as its operation, the parameters of its path, and its body."""

    def call(service, filled=True, **context):
        given = prefetch(hooks.templates(service), record()) if filled else None
        body = hook_call(given, hook=hooks.services[service]["hook"], server=server, token="t0ken", explain=True)
        return "POST /cds-services/{name}", {"name": service}, body | {"context": body["context"] | context}

    card, *_ = hooks.view(record()).json()["cards"]
    said = {"card": card["uuid"], "outcomeTimestamp": "2026-03-16T10:00:00Z"}
    reason = {"reason": card["overrideReasons"][0], "userComment": "Seen by nephrology."}
    accepted = said | {"outcome": "accepted", "acceptedSuggestions": [{"id": card["uuid"]}]}
    feedback = {"feedback": [accepted, said | {"outcome": "overridden", "overrideReason": reason}]}

    definition = hooks.client.get("/fhir/PlanDefinition/ckd-confirmed").json()
    endpoint = {"resourceType": "Endpoint", "address": server, "header": ["Authorization: Bearer t0ken"]}
    sent = {"subject": "Patient/p", "practitioner": "Practitioner/1", "encounter": "Encounter/1"}
    by_id, by_type = "POST /fhir/PlanDefinition/{plan}/$apply", "POST /fhir/PlanDefinition/$apply"
    return [
        call("guidelines"),
        call("ckd-by-labs", filled=False),
        call("guidelines-order-sign", draftOrders=bundle(DRAFT)),
        call("guidelines-order-select", draftOrders=bundle(DRAFT), selections=["MedicationRequest/m"]),
        call("guidelines-warm-up"),
        ("POST /cds-services/{name}/feedback", {"name": "guidelines"}, feedback),
        (by_id, {"plan": "ckd-by-labs"}, parameters(**sent, data=bundle(*record()))),
        (by_id, {"plan": "kidney-dosing"}, parameters(**sent, data=bundle(DRAFT), dataEndpoint=endpoint)),
        (by_type, {}, parameters(**sent, data=bundle(*record()), planDefinition=definition)),
    ]


@st.composite
def damaged(draw, body):
    """One to four parts, at any depth, are taken out, or replaced by junk or by another part."""
    body, chance = copy.deepcopy(body), random.Random(draw(st.integers(0, 2**32)))  # Hypothesis favours the first
    for _ in range(chance.randint(1, 4)):
        if places := list(_places(body)):
            *above, key = chance.choice(places)
            holder, other = reduce(getitem, above, body), reduce(getitem, chance.choice(places), body)
            if chance.random() < 0.2:
                del holder[key]
            else:
                holder[key] = copy.deepcopy(chance.choice([*chance.choices(ODD, k=3), draw(_JSON), other]))
    return body


def _places(data):
    members = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in members:
        yield (key,)
        yield from ((key, *rest) for rest in _places(value))
