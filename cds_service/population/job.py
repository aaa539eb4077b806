"""What a run is asked to do, and the engine that each worker sets up from it."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import orjson

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.core.collector import collect_seldom
from cds_service.cpg.write import to_bundle
from cds_service.errors import InputError
from cds_service.plan.graph import Graph
from cds_service.population.evaluate import PatientChecker
from cds_service.population.resource_filter import ResourceFilter
from cds_service.population.work_directory import WorkDirectory

_DECIDING = {"time_zone", "units", "draft_notes", "restricted_labels", "model", "endpoint"}


class Job(NamedTuple):
    """All that Dask carries to a worker. It holds nothing of any patient."""

    parts: WorkDirectory
    site: Path | None
    plans: tuple[str, ...]
    dates: tuple[str, ...]  # as typed
    now: datetime  # when the run first began
    digest: str
    period: str | None = None


class Engine(NamedTuple):
    needs: ResourceFilter
    checker: PatientChecker


@lru_cache(maxsize=1)
def engine_for(job: Job) -> Engine:
    service, graphs = _loaded(job.site, job.plans, job.period, job.digest)
    moments = {text: job.now if text == "now" else service.as_of(text) for text in job.dates}
    checker = PatientChecker(service, graphs, moments, service.period(job.period))
    return Engine(ResourceFilter(graphs, service.site.conventions), checker)


@lru_cache(maxsize=1)
def _loaded(
    folder: Path | None, plans: tuple[str, ...], period: str | None, digest: str
) -> tuple[DecisionService, list[Graph]]:
    """A cluster that stays up keeps the plans and the model from one run to the next."""
    service = DecisionService(site := Site(folder))
    graphs = plans_of(service, plans, period)
    if digest_of(site, graphs) != digest:
        raise InputError("a worker has other plans, settings or another release of cds-service than this command")
    collect_seldom()
    return service, graphs


def plans_of(service: DecisionService, names: Sequence[str], period: str | None) -> list[Graph]:
    graphs = service.plans_for(names, service.period(period))
    for name, count in Counter(graph.plan.id for graph in graphs).items():
        if count > 1:
            raise InputError(f"two of the plans have the id '{name}'. To compare two versions, use `cds diff`")
    return graphs


def digest_of(site: Site, graphs: Sequence[Graph]) -> str:
    """Of all that decides an answer, besides the record and the date."""
    maps = sorted(site.folder.glob("maps/**/*")) if site.folder else []
    deciding = [
        version("cds-service"),
        [to_bundle(graph) for graph in graphs],
        site.settings.model_dump(mode="json", include=_DECIDING),
        [hashlib.sha256(path.read_bytes()).hexdigest() for path in maps if path.is_file()],
    ]
    return hashlib.sha256(orjson.dumps(deciding, option=orjson.OPT_SORT_KEYS)).hexdigest()
