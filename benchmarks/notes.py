"""A whole check of a chart with 50 notes: first with all of them unread, then from the cache.

uv run python -m benchmarks.notes
"""

import resource
import statistics
from datetime import date, timedelta
from functools import partial

from benchmarks.hook import timed
from benchmarks.reader_speed import clinic_notes
from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.fhir.files import read_charts
from tests.support import fhir

CHARTS = 3


def main() -> None:
    service = DecisionService(Site())
    service.notes.prepare(600)
    as_of, today = service.as_of(fhir.AS_OF), date.fromisoformat(fhir.AS_OF)
    for first, (name, plans) in enumerate({"the kidney plans": fhir.KIDNEY_PLANS, "all plans": []}.items()):
        graphs, unread, cached = service.site.graphs(plans), [], []
        for seed in range(first * CHARTS, (first + 1) * CHARTS):
            notes = [fhir.note(str(today - timedelta(weeks=2 * n)), text) for n, text in enumerate(clinic_notes(seed))]
            [chart] = read_charts([fhir.bundle(fhir.patient(), *notes)])
            unread += timed(partial(service.check, chart, graphs, as_of), 1)
            cached += timed(partial(service.check, chart, graphs, as_of), 20)
        seconds = ", ".join(f"{each / 1000:.1f}" for each in unread)
        print(f"{name}: unread {seconds} s; from the cache, median {statistics.median(cached):.0f} ms")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
