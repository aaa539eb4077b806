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
        self, *sources: str | PathLike[str] | dict[str, Any], as_of: str | date | None = None, period: str | None = None
    ) -> list[dict[str, Any]]:
        """For each patient in the files, folders or parsed bundles, what `cds check --json` prints."""
        span = self._service.period(period)
        asked = as_of.isoformat() if isinstance(as_of, date) else as_of
        moment = self._service.as_of(self._service.usual_date(self._graphs, span) if asked is None else asked)
        charts = read_charts(Path(each) if isinstance(each, str | PathLike) else each for each in sources)
        return [self._service.check(chart, self._graphs, moment, span).to_json() for chart in charts]
