"""The Python API. Only `Checker` and `InputError` are public: see docs/reference/cli.md."""

from collections.abc import Sequence
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.fhir.files import read_charts


class Checker:
    """Loads the plans once, and keeps what it has read of notes."""

    def __init__(self, *, site: str | PathLike[str] | None = None, plans: Sequence[str] = ()) -> None:
        self._service = DecisionService(Site(None if site is None else Path(site)))
        self._graphs = self._service.site.graphs([plans] if isinstance(plans, str) else plans)

    def check(
        self, *sources: str | PathLike[str] | dict[str, Any], as_of: str | date | None = None
    ) -> list[dict[str, Any]]:
        """For each patient in the files, folders or parsed bundles, what `cds check --json` prints."""
        moment = self._service.as_of(as_of.isoformat() if isinstance(as_of, date) else as_of)
        charts = read_charts(Path(each) if isinstance(each, str | PathLike) else each for each in sources)
        return [self._service.check(chart, self._graphs, moment).to_json() for chart in charts]
