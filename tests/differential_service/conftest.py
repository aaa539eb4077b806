import json

import pytest

from cds_service.differential.listening import Listener
from cds_service.reader.local import LocalReader
from tests.support.fhir import bundle


@pytest.fixture(scope="session")
def models():
    reader = LocalReader()
    listeners = {}

    def listener(knowledge, _):
        return listeners.setdefault(id(knowledge), listeners.get(id(knowledge)) or Listener(knowledge, reader))

    return reader, listener


@pytest.fixture(scope="module", autouse=True)
def models_loaded_once(models):
    """The real reader and listener, which every command and service here would otherwise load for itself."""
    reader, listener = models
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cds_service.app.decision_service.reader_for", lambda _: reader)
        patch.setattr("cds_service.differential.diagnostician.Listener", listener)
        yield


@pytest.fixture
def saved(tmp_path):
    def save(resources):
        (tmp_path / "chart.json").write_text(json.dumps(bundle(*resources)))
        return tmp_path / "chart.json"

    return save
