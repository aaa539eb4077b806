"""Records what the product answers, so that a change that should not alter behaviour can be shown not to.

    python -m benchmarks.record BEFORE [PART...]     # on the old commit
    python -m benchmarks.record AFTER [PART...]      # on the new one
    diff -r BEFORE AFTER

It uses only the `cds` command and the HTTP routes, so it runs on any commit. It needs ../shared/data.
"""

import gzip
import json
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from tests.support.ehr import hook_call, prefetch, stored
from tests.support.live import Live, live_service, run_cds

DATA = Path(__file__).parents[2] / "shared" / "data"
FIXTURES = sorted(Path("fhir_fixtures").rglob("*.json"))
REPORTED = Path("tests/reported/cases")
AS_OF = "2026-03-16"
EXAMPLES_AS_OF = "2026-01-15T12:00:00Z"  # the day on which a plan's examples take place
PER_CALL = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|127\.0\.0\.1:\d+|expires=\d+&(amp;)?signature=[\w-]+")

Recordings = Iterator[tuple[str, Any]]


def cds(*arguments: object) -> list[Any]:
    done = run_cds(*arguments, env={"COLUMNS": "120"})
    if not done.stdout:
        return [done.returncode, done.stderr.splitlines()]
    return [json.loads(line) for line in done.stdout.splitlines()]


def examples(scratch: Path) -> Recordings:
    """Each plan's examples, and the patients that are generated from its graph."""
    yield "test", cds("test", "--json", "--save", scratch)
    for folder in sorted(scratch.iterdir()):
        patients = sorted(folder.glob("*.json"))
        yield folder.name, cds("check", *patients, "--plan", folder.name, "--as-of", EXAMPLES_AS_OF, "--json")


def records(_: Path) -> Recordings:
    yield "fixtures", cds("check", *FIXTURES, "--as-of", AS_OF, "--json")
    yield "fixtures-terminal", cds("check", *FIXTURES, "--as-of", AS_OF)
    for name in ("synthea", "synthea-notes", "mimic"):
        yield name, cds("check", DATA / name, "--as-of", "latest", "--json")
    yield "unmapped", run_cds("unmapped", DATA / "mimic").stdout.splitlines()


def hooks(scratch: Path) -> Recordings:
    (scratch / "site.yaml").write_text("deadline-ms: 120000\ndifferential: true")
    with live_service("--site", scratch, "--as-of", AS_OF) as live:
        services = live.client.get("/cds-services").json()["services"]
        yield "discovery", services
        yield "openapi", live.client.get("/openapi.json").json()
        bundles = [json.loads(path.read_text()) for path in FIXTURES]
        bundles += [json.loads(gzip.decompress(path.read_bytes())) for path in sorted(DATA.glob("synthea/*.gz"))[:20]]
        yield "patient-view", [list(_viewed(live, services, bundle)) for bundle in bundles]
        cases = [json.loads(line) for line in (REPORTED / "cases.jsonl").read_text().splitlines()]
        calls = [(e["plan"], json.loads((REPORTED / e["file"]).read_text())) for e in cases if "hook-" in e["file"]]
        yield "reported", [_called(live, plan, call) for plan, call in calls]
        yield "nothing-sent", [_called(live, each["id"], hook_call(hook=each["hook"])) for each in services]


def _viewed(live: Live, services: list[Any], bundle: Any) -> Iterator[Any]:
    resources = stored(bundle)
    patient = next(each["id"] for each in resources if each["resourceType"] == "Patient")
    for service in services:
        if service["id"] in ("guidelines", "guidelines-warm-up", "differential_diagnosis"):
            filled = prefetch(service["prefetch"], resources, patient)
            yield _called(live, service["id"], hook_call(filled, patient, hook=service["hook"], explain=True))
    given = [{"name": "subject", "valueString": f"Patient/{patient}"}, {"name": "data", "resource": bundle}]
    applied = live.client.post(
        "/fhir/PlanDefinition/ckd-by-labs/$apply", json={"resourceType": "Parameters", "parameter": given}
    )
    yield applied.status_code, json.loads(PER_CALL.sub("", applied.text))


def _called(live: Live, service: str, call: Any) -> Any:
    """The answer, and the evidence page of each card."""
    answer = live.client.post(f"/cds-services/{service}", json=call)
    links = [link for card in answer.json().get("cards", ()) for link in card.get("links", ())]
    pages = [live.client.get(link["url"]).text for link in links if link["label"] == "Evidence"]
    return (
        answer.status_code,
        json.loads(PER_CALL.sub("", answer.text)),
        [PER_CALL.sub("", e).split("\n") for e in pages],
    )


def plans(scratch: Path) -> Recordings:
    yield "schema", json.loads(run_cds("schema").stdout)
    run_cds("compile", "--out", scratch)
    yield from ((path.stem, json.loads(path.read_text())) for path in sorted(scratch.iterdir()))


def drafts(scratch: Path) -> Recordings:
    sources = [*DATA.glob("guidelines/*"), *DATA.glob("more/guidelines/*")]
    for source in sorted([*sources, *DATA.glob("measures/*/spec.txt")]):
        out = scratch / f"{source.parent.name}-{source.stem}.yaml"
        run_cds("draft", source, "--out", out, "--no-model")
        yield out.stem, out.read_text().splitlines() if out.exists() else None


def differential(scratch: Path) -> Recordings:
    rows = (DATA / "ddxplus" / "test.csv").read_text().splitlines()[:41]
    (scratch / "cases.csv").write_text("\n".join(rows))
    yield "cases", cds("diagnose", "--cases", scratch / "cases.csv", "--panel", "--json")
    yield "chart", cds("diagnose", "fhir_fixtures/complaints", "--as-of", AS_OF, "--json")
    story = "I have had a fever for three days, and I cough. The pain is seven out of ten. No rash."
    yield "story", cds("diagnose", "--story", story, "--age", 40, "--sex", "male", "--json")
    yield "work-up", cds("check", FIXTURES[0], "--complaint", "chest pain", "--as-of", AS_OF, "--json")


def reader(scratch: Path) -> Recordings:
    lines = gzip.decompress((DATA / "notes" / "aci-findings.jsonl.gz").read_bytes()).splitlines()[:150]
    lines += (DATA / "medcalc" / "findings.jsonl").read_bytes().splitlines()[:150]
    (scratch / "rows.jsonl").write_bytes(b"\n".join(lines))
    yield "findings", cds("read", scratch / "rows.jsonl", "--json")


PARTS: list[Callable[[Path], Recordings]] = [examples, records, hooks, plans, drafts, differential, reader]


def main(out: str, *names: str) -> None:
    for part in (each for each in PARTS if not names or each.__name__ in names):
        (folder := Path(out) / part.__name__).mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            for name, recording in part(Path(scratch)):
                (folder / f"{name}.json").write_text(json.dumps(recording, indent=1, ensure_ascii=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
