import json

import pytest

from tests.support.fhir import bundle
from tests.support.hooks import serving


@pytest.fixture
def saved(tmp_path):
    def save(resources, name="chart.json"):
        (tmp_path / name).write_text(json.dumps(bundle(*resources)))
        return tmp_path / name

    return save


@pytest.fixture(scope="session")
def hooks(tmp_path_factory):
    """The service with the real model, and so much time that no answer depends on the machine's speed."""
    with serving(tmp_path_factory.mktemp("site"), "deadline-ms: 120000\nfetch-ms: 120000") as service:
        yield service
