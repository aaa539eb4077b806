"""Writes test patients as FHIR bundles, a folder for each plan."""

import csv
from pathlib import Path

import orjson

from cds_service.authoring.generate import Kind
from cds_service.authoring.test_report import PlanTestReport
from cds_service.errors import InputError


def save(review: PlanTestReport, folder: Path) -> None:
    """The plan's patients of an earlier run are replaced. Any other file is left alone."""
    folder /= review.plan
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for earlier in [path for kind in Kind for path in folder.glob(f"*.{kind}-[0-9]*.json")]:
            earlier.unlink()
        with (folder / "patients.csv").open("w", newline="", encoding="utf-8") as file:
            table = csv.writer(file)
            table.writerow(["patient", "kind", "about", "outcome"])
            for run in review.runs:
                (folder / f"{run.id}.json").write_bytes(orjson.dumps(run.bundle, option=orjson.OPT_INDENT_2))
                outcome = run.result.decision.outcome if run.result else "crash"
                table.writerow([f"Patient/{run.id}", run.patient.kind, run.patient.about, outcome])
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from None
