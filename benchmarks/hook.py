"""How long `patient-view` takes over HTTP on a 2,000-resource chart whose notes are read.

uv run python -m benchmarks.hook
"""

import random
import statistics
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import orjson

from benchmarks.reader_speed import clinic_notes
from tests.support import fhir

CDS = str(Path(sys.executable).with_name("cds"))
PORT, CALLS, SIZE = 8765, 200, 2000

# LOINC code, unit, typical value. About half are results that some plan reads, so they must all be converted.
PANEL = [
    ("2345-7", "mg/dL", 105),
    ("4548-4", "%", 5.9),
    ("718-7", "g/dL", 12.5),
    ("29463-7", "kg", 78),
    ("2823-3", "mmol/L", 4.4),
    ("2951-2", "mmol/L", 139),
    ("3094-0", "mg/dL", 28),
    ("17861-6", "mg/dL", 9.2),
    ("777-3", "10*3/uL", 240),
    ("6690-2", "10*3/uL", 7),
    ("8867-4", "/min", 74),
]
SENTENCES = [
    "Feels well, with no chest pain or breathlessness.",
    "Her mother had chronic kidney disease.",
    "Urinalysis shows 2+ protein.",
    "Mild ankle swelling in the evenings.",
    "Denies haematuria, fever and weight loss.",
    "Continue the present treatment, and return if the swelling gets worse.",
]


def chart() -> list[dict[str, Any]]:
    """Eight years of visits with failing kidneys and no diagnosis: every kidney plan has work, and a card fires."""
    rng, today = random.Random(1), date.fromisoformat(fhir.AS_OF)
    resources = [
        fhir.patient(),
        fhir.condition("59621000"),
        fhir.condition("444814009", abatementDateTime="2020-02-01"),
    ]
    for visit in range(SIZE):
        day = today - timedelta(days=7 + 21 * visit)
        when = f"{day}T09:00:00Z"
        resources.append(fhir.encounter(when, f"{day}T10:00:00Z"))
        resources.append(fhir.creatinine(when, round(0.8 + 1.7 * 0.97**visit, 2)))
        resources += [fhir.observation(c, when, round(v * rng.uniform(0.97, 1.03), 1), u) for c, u, v in PANEL]
        if visit % 4 == 0:
            resources.append(fhir.acr(when, rng.randint(200, 500)))
            drug = fhir.coded(fhir.RXNORM, "314076")
            fields = {"status": "completed", "intent": "order", "authoredOn": when, "medicationCodeableConcept": drug}
            resources.append(fhir.resource("MedicationRequest", **fields))
        if visit % 3 == 0:
            resources.append(fhir.note(when, f"Visit of {day}. " + " ".join(rng.sample(SENTENCES, 4))))
        if len(resources) >= SIZE:
            break
    return resources[:SIZE]


def request(templates: dict[str, str], resources: list[dict[str, Any]]) -> bytes:
    """The whole chart goes in the prefetch, as from an EHR that ignores the templates' code filter."""
    prefetch = {}
    for key, template in templates.items():
        found = [
            each for each in resources if template.startswith((each["resourceType"] + "?", each["resourceType"] + "/"))
        ]
        prefetch[key] = found[0] if template.startswith("Patient/") else fhir.bundle(*found, type="searchset")
    context = {"patientId": "p", "userId": "Practitioner/@call"}
    return orjson.dumps({"hook": "patient-view", "hookInstance": "@call", "context": context, "prefetch": prefetch})


def timed(work: Callable[[], object], times: int) -> list[float]:
    taken = []
    for _ in range(times):
        started = time.perf_counter()
        work()
        taken.append((time.perf_counter() - started) * 1000)
    return sorted(taken)


def p95(taken: Sequence[float]) -> float:
    return sorted(taken)[round(0.95 * (len(taken) - 1))]


def report(name: str, taken: Sequence[float]) -> None:
    print(f"{name}: median {statistics.median(taken):.0f} ms, p95 {p95(taken):.0f} ms ({len(taken)} runs)")


def until(attempt: Callable[[], Any]) -> Any:
    for _ in range(240):
        try:
            if answer := attempt():
                return answer
        except httpx.TransportError:
            pass
        time.sleep(0.5)
    raise TimeoutError("the service did not get ready")


def calls(client: httpx.Client, service: dict[str, Any]) -> list[float]:
    """The milliseconds of each, once the notes are read. Each is stored, and is answered with all its cards."""
    body = request(service["prefetch"], chart())

    def call() -> list[dict[str, Any]]:
        fresh = body.replace(b"@call", str(uuid.uuid4()).encode(), 2)  # or it is a retry, or a repeat for that user
        return list(client.post(f"/cds-services/{service['id']}", content=fresh).raise_for_status().json()["cards"])

    until(lambda: not any("notes were not read" in card["detail"] for card in call()))
    return timed(call, CALLS)


def measure_unread(client: httpx.Client, service: dict[str, Any]) -> None:
    """Each call brings 50 new notes, far more than can be read within its deadline."""
    charts = [[fhir.patient(), *(fhir.note(fhir.AS_OF, text) for text in clinic_notes(seed))] for seed in range(20)]
    bodies = iter([request(service["prefetch"], each) for each in charts])
    call = partial(client.post, f"/cds-services/{service['id']}")
    report(
        f"{service['id']}, 50 unread notes", timed(lambda: call(content=next(bodies)).raise_for_status(), len(charts))
    )


@contextmanager
def serving() -> Iterator[tuple[httpx.Client, dict[str, Any]]]:
    """A client of a service with all plans and a store of its own, and its services by id."""
    with TemporaryDirectory() as site:
        command = [CDS, "serve", "--site", site, "--port", str(PORT), "--as-of", fhir.AS_OF]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
            try:
                with httpx.Client(base_url=f"http://127.0.0.1:{PORT}", timeout=60) as client:
                    services = until(lambda: client.get("/cds-services").json()["services"])
                    yield client, {each["id"]: each for each in services}
            finally:
                server.terminate()


def main() -> None:
    with serving() as (client, services):
        for name in ("guidelines", "ckd-rapid-decline"):
            report(f"{name}, {SIZE} resources", calls(client, services[name]))
        measure_unread(client, services["guidelines"])


if __name__ == "__main__":
    main()
