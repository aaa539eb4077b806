import pytest

from tests.support.ehr import Ehr
from tests.support.hooks import LiteralReader, declining, serving


@pytest.fixture(scope="session")
def listed():
    """The one FHIR server on the service's list."""
    with Ehr(declining()) as ehr:
        yield ehr


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="session")
def service(folder, listed):
    settings = f"deadline-ms: 120000\nfetch-ms: 120000\nfhir-servers: ['{listed.url}']"
    with serving(folder, settings, LiteralReader()) as hooks:
        yield hooks
