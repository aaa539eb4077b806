import json

import pytest

from cds_service.differential.knowledge_file import load
from cds_service.differential.language import AnswerParser
from cds_service.reader.local import LocalReader
from tests.support.fhir import bundle


@pytest.fixture(scope="session")
def models():
    reader = LocalReader()
    return reader, AnswerParser(load(), reader)


@pytest.fixture(scope="module", autouse=True)
def models_loaded_once(models):
    """The real reader and listener, which every command and service here would otherwise load for itself."""
    reader, listener = models
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cds_service.app.decision_service.reader_for", lambda _: reader)
        patch.setattr("cds_service.differential.diagnostician.AnswerParser", lambda *_: listener)
        yield


@pytest.fixture
def saved(tmp_path):
    def save(resources):
        (tmp_path / "chart.json").write_text(json.dumps(bundle(*resources)))
        return tmp_path / "chart.json"

    return save
