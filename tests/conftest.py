import os

import pytest
from hypothesis import HealthCheck, settings

from cds_service import Checker
from cds_service.app import site

pytest_plugins = ["tests.support.commands", "tests.support.databases", "tests.support.plans"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_state(tmp_path_factory):
    """A service without a site folder would keep its store in the developer's home."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session")
def checker():
    """All the shipped plans, and the real model."""
    return Checker()


@pytest.fixture
def few_shipped_plans(monkeypatch, tmp_path_factory):
    """Loading them all, for each service and command, would be most of a test's time."""
    shipped = tmp_path_factory.mktemp("shipped") / "guideline_plans"
    shipped.mkdir()
    for name in ("fragments", "value_sets", "ckd-by-labs.yaml"):
        (shipped / name).symlink_to(site.SHIPPED / "guideline_plans" / name)
    monkeypatch.setattr(site, "SHIPPED", shipped.parent)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Under `-n`, a folder's tests stay in one process, since they share servers and models."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.relative_to(config.rootpath / "tests").parts[0]))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


def _fail_if_skipped_in_ci(report):
    """CI has everything that a test can need, so a skip there hides a fault."""
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report
