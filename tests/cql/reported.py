"""The records that EHRs were reported to send, as charts for both engines."""

import json
from datetime import UTC, datetime

from tests.cql.engines import Trial
from tests.support.fhir import bundle
from tests.support.reported import CASES, FOLDER

AS_OF = datetime(2026, 3, 16, 15, tzinfo=UTC)
BEYOND_CQL = {
    "sandbox-dose-shape.json": "FHIR R4 has no such field",
    "hook-version-order.json": "it has two versions of one resource",
    "hook-resigned-active.json": "only the hook call says that the order is being signed",
    "hook-epic-4119.json": "CQL does not see the fetch",
}
CONTAINED = ("contained-results.json", "hook-ingredient-strength.json")  # cql-exec-fhir cannot see into these


def _resources(data):
    if data["resourceType"] != "Bundle":
        return [data]
    return [found for entry in data.get("entry", ()) for found in _resources(entry["resource"])]


def trial(file, graphs):
    [case] = [each for each in CASES if each["file"] == file]
    sent = json.loads((FOLDER / file).read_text())
    parts = [*sent["prefetch"].values(), sent["context"].get("draftOrders")] if "hook" in sent else [sent]
    chart = bundle(*(found for part in parts if part for found in _resources(part)))
    return Trial(file, chart, AS_OF, [graphs[case["plan"]]])


def trials(graphs):
    return [trial(each["file"], graphs) for each in CASES if each["file"] not in (*BEYOND_CQL, *CONTAINED)]
