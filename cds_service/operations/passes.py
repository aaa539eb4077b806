"""One pass of the engine for each role and model, so that a fault in a silent plan cannot touch a live one."""

import logging
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from cds_service.app.decision_service import ReadNotes, settle
from cds_service.cards.card import summary
from cds_service.core.evidence import Cause
from cds_service.engine.result import PlanResult
from cds_service.engine.values import Readings
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import Json
from cds_service.operations import snapshots
from cds_service.operations.versions import PlanVersion
from cds_service.reader.types import Answers, Job

log = logging.getLogger(__name__)

Role = Literal["live", "silent", "candidate"]
ROLES: tuple[Role, ...] = ("live", "silent", "candidate")  # in the order in which they get the time for reading


class Run(NamedTuple):
    role: Role
    version: PlanVersion
    result: PlanResult | None  # None after a fault of our own

    def to_row(self) -> Json:
        """All of a row of `decisions` that does not depend on the call."""
        row = {"plan": self.version.plan, "role": self.role, "version": self.version.id}
        if (result := self.result) is None:
            nothing: Json = {"state": None, "fired": False, "unmapped": False, "says": []}
            return row | nothing | {"outcome": "fault", "incomplete": "fault"}
        decision = result.decision
        says = [
            {"rule": each.name, "indicator": each.indicator, "summary": summary(each), "detail": " ".join(each.detail)}
            | {"suggestions": [suggestion.action.label for suggestion in each.suggestions]}
            for each in result.fired_rules
        ]
        return row | {
            "outcome": decision.outcome.value,
            "state": decision.state and decision.state.value,
            "fired": bool(says),
            "unmapped": any(gap.cause is Cause.UNMAPPED for gap in decision.missing),
            "incomplete": min((gap.cause.value for gap in result.failures), default=None),
            "says": says,
        }


def run_all(
    view: ChartView,
    wanted: Iterable[tuple[Role, PlanVersion]],
    reader: Callable[[Role, PlanVersion], ReadNotes],
    deadline: float | None = None,
) -> tuple[list[Run], dict[str, Json]]:
    """Also returns the readings that each role used, and who read them, as they are stored.

    `reader` is asked once for each model.
    """
    runs: list[Run] = []
    used: dict[str, Json] = {role: {} for role in ROLES}
    for role, versions in _groups(wanted):
        reading = next((each for each in versions if each.model), versions[0])
        try:
            read = _noting(reader(role, reading), reading, used)
            done = settle(view, [each.graph for each in versions], read, deadline)
            used[role] |= snapshots.dump_readings(reading.model or "", done.values.readings)
            runs += [Run(role, *each) for each in zip(versions, done.results, strict=True)]
        except Exception as error:
            log_fault(error)
            runs += [Run(role, each, None) for each in versions]
    return sorted(runs, key=lambda each: each.version.plan), used


def _noting(read: ReadNotes, version: PlanVersion, used: dict[str, Json]) -> ReadNotes:
    """After an upgrade, the reader that answers for a pinned version is not the one that the version names."""

    def noted(jobs: Sequence[Job], seconds: float | None) -> Readings:
        answers = read(jobs, seconds)
        if isinstance(answers, Answers):
            used.setdefault(snapshots.READERS, {})[version.model or ""] = answers.revision
        return answers

    return noted


def _groups(wanted: Iterable[tuple[Role, PlanVersion]]) -> list[tuple[Role, list[PlanVersion]]]:
    """Plans that read no notes go with any model, since plans in one pass share their nodes."""
    groups: defaultdict[tuple[Role, str | None], list[PlanVersion]] = defaultdict(list)
    first: dict[Role, str | None] = {}
    for role, version in sorted(wanted, key=lambda each: (ROLES.index(each[0]), each[1].model is None, each[1].plan)):
        usual = first.setdefault(role, version.model)
        groups[role, version.model or usual].append(version)
    return [(role, versions) for (role, _), versions in groups.items()]


def log_fault(error: Exception) -> None:
    """Without the error's message, which could quote the chart."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    log.error("A check failed: %s at %s:%s", type(error).__name__, frame.filename, frame.lineno)
