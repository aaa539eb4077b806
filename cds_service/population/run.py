"""A whole run: scan the files, partition the records by patient, check each, and write the outputs."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from distributed import Client

from cds_service.app.decision_service import DecisionService
from cds_service.app.searches import searches_for
from cds_service.app.site import Site
from cds_service.core.evidence import Cause
from cds_service.errors import InputError
from cds_service.fhir.searches import Search
from cds_service.population import cluster, export, outputs, patient_index, shuffle, tasks
from cds_service.population.inputs import find_files, pieces
from cds_service.population.job import Job, digest_of, plans_of
from cds_service.population.row import ERROR, Row
from cds_service.population.work_directory import WorkDirectory, values

Say = Callable[[str], None]

_BAD_LINES_SHOWN = 10
_FAILURES = {cause.value for cause in Cause if cause.is_failure}


class Request(NamedTuple):
    out: Path
    site: Path | None = None
    plans: Sequence[str] = ()
    dates: Sequence[str] = ()
    labels: Path | None = None
    scheduler: str | None = None
    workers: int | None = None
    period: str | None = None


class Run:
    """Making one checks all that was asked, so that a mistake shows before any long work."""

    def __init__(self, request: Request, say: Say) -> None:
        self.request, self._say = request, say
        self.site = Site(request.site)
        service = DecisionService(self.site)
        self.graphs = plans_of(service, request.plans, request.period)
        dates = request.dates or [service.usual_date(self.graphs, service.period(request.period))]
        self._dates = tuple({service.as_of(text): text for text in dates}.values())
        if request.labels:
            outputs.read_labels(request.labels, self.graphs)
        self._parts = WorkDirectory(request.out.resolve() / ".parts")

    def over(self, paths: Sequence[Path]) -> dict[str, Any]:
        """Writes the outputs, and returns their summary."""
        out = self.request.out
        if any(out.resolve().is_relative_to(each.resolve()) for each in paths):
            raise InputError(f"--out {out} lies in the input. Give a folder outside it")
        try:
            files = find_files(paths)
            job, lots = self._begin(files), pieces(files)
            with cluster.connect(self.request.scheduler, self.request.workers) as client:
                buckets = self._work(client, job, lots)
            summary = self._write(len(lots), buckets)
            self._parts.remove()
        except (OSError, sqlite3.OperationalError) as error:
            raise InputError(f"cannot work in {out}: {error}") from None
        return summary

    def over_export(self, source: export.Source) -> dict[str, Any]:
        folder = self.request.out / "export"
        searches = searches_for(self.site, self.graphs, "latest", [Search("Condition")])  # for the lead times
        summary = self.over([export.download(source, folder, {each.type for each in searches}, self._say)])
        export.retire(folder)
        return summary

    def _begin(self, files: Sequence[Path]) -> Job:
        inputs = [(str(each), (stat := each.stat()).st_size, stat.st_mtime_ns) for each in files]
        digest = digest_of(self.site, self.graphs)
        asked = {
            "input files": hashlib.sha256(ascii(inputs).encode()).hexdigest(),
            "plans or settings": digest,
            "dates": " ".join(filter(None, [*self._dates, self.request.period])),
        }
        began = self._parts.begin(asked, datetime.now(self.site.zone))
        ids = {graph.plan.id for graph in self.graphs}
        plans = tuple(each if each in ids else str(Path(each).resolve()) for each in self.request.plans)
        folder = self.site.folder and self.site.folder.resolve()
        return Job(self._parts, folder, plans, self._dates, began, digest, self.request.period)

    def _work(self, client: Client, job: Job, lots: Sequence[Sequence[Path]]) -> int:
        def stage(title: str, name: str, task: Callable[..., None], calls: Mapping[int, tuple[Any, ...]]) -> None:
            left = {number: each for number, each in calls.items() if not job.parts.path(name, number).exists()}
            total, done = len(calls), len(calls) - len(left)
            self._say(f"{title}: {done} of {total} parts" + " were done before" * bool(done))
            for count in cluster.run_all(client, task, job, left):
                if (done + count) * 100 // total > (done + count - 1) * 100 // total:
                    self._say(f"{title}: {done + count} of {total} parts")

        if not client.nthreads():
            self._say("The scheduler has no workers yet. Waiting for one")
        stage("Reading", "sifted", tasks.scan, {number: (files,) for number, files in enumerate(lots)})
        for bad in islice(self._stream("bad", len(lots)), _BAD_LINES_SHOWN):
            self._say(f"{bad.file}{f', line {bad.line}' * bool(bad.line)}: {bad.why}")
        if not job.parts.path("directory").exists():
            patient_index.build(job.parts, len(lots))
        stage("Sorting by patient", "dealt", tasks.partition, dict.fromkeys(range(len(lots)), ()))
        buckets = patient_index.count_buckets(job.parts)
        stage("Checking", "checked", tasks.check, dict.fromkeys(range(buckets), (len(lots),)))
        return buckets

    def _write(self, lots: int, buckets: int) -> dict[str, Any]:
        if orphans := shuffle.count_orphans(self._parts, lots):
            self._say(f"{orphans} records belong to no Patient in the input, and were left out")
        broken, incomplete = set[str](), set[str]()

        def rows() -> Iterator[Row]:
            for row in self._stream("checked", buckets):
                if row.outcome == ERROR:
                    broken.add(row.patient)
                elif any(each.cause in _FAILURES for each in row.missing):
                    incomplete.add(row.patient)
                yield row

        self._say("Writing the results")
        summary = outputs.write_all(
            rows,
            lambda: self._stream("troubles", buckets),
            self._stream("bad", lots),
            self.graphs,
            self.request.out,
            self.request.labels,
        )
        if incomplete:
            self._say(f"For {len(incomplete)} of the patients, notes were not read or part of the record is lacking")
        faults = {"patients_with_errors": len(broken), "patients_incomplete": len(incomplete)}
        return summary | faults | {"records_of_nobody": orphans}

    def _stream(self, stage: str, count: int) -> Iterator[Any]:
        for number in range(count):
            for batch in values(self._parts.path(stage, number)):
                yield from batch
