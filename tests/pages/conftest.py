import pytest
from sqlalchemy import delete

from cds_service.store import tables
from tests.pages.operating import OPERATORS, sign_in
from tests.pages.served import listening
from tests.support.browser import chromium, tab


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with listening(tmp_path_factory.mktemp("site"), OPERATORS + "notices: operators") as served:
        yield served


@pytest.fixture
def served(running):
    with running.database.writing() as connection:
        connection.execute(delete(tables.calls))
    return running


@pytest.fixture
def opened(browser, running):
    with tab(browser) as each:
        sign_in(each, running)
        yield each
