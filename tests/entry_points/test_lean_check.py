"""A check loads only what its chart calls for, and leaves the interpreter as it found it."""

import gc
import subprocess
import sys

import pytest

from cds_service import InputError
from tests.support import fhir
from tests.support.shared import ROOT

CHECK = """
import sys
from cds_service.cli import app
app(["check", "fhir_fixtures/first-low-egfr.json", "--as-of", "2026-03-16"], standalone_mode=False)
print(*sys.modules)
"""


def test_a_chart_without_notes_needs_no_model_server_or_database():
    done = subprocess.run([sys.executable, "-c", CHECK], cwd=ROOT, capture_output=True, text=True, check=True)
    assert "eGFR 52" in done.stderr
    slow = {"torch", "httpx", "fhirpy", "fastapi", "sqlalchemy", "cds_service.differential", "cds_service.reader.local"}
    assert slow.isdisjoint(done.stdout.split())


def test_the_collector_runs_again_after_a_check_even_if_it_fails(checker):
    checker.check(fhir.bundle(fhir.patient()))
    assert gc.isenabled()
    with pytest.raises(InputError):
        checker.check(fhir.bundle(fhir.creatinine("2026", 1)))
    assert gc.isenabled()
