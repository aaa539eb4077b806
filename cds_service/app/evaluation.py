"""The one interface behind which the plans and the differential both run: `Evaluator.evaluate(view, scope)`."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from cds_service.cards.card import Card
from cds_service.engine.result import PlanResult
from cds_service.engine.values import Readings
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import Json
from cds_service.reader.queue import Archive
from cds_service.reader.types import Answers, Job

Role = Literal["live", "silent", "candidate"]  # only the cards of the live role are sent
Rule = tuple[str, str]  # a plan's id, and the name of one of its cards


class NoteReader(Protocol):
    def read(self, jobs: Sequence[Job], seconds: float | None, archive: Archive | None, /) -> Answers: ...


class RepeatFilter(Protocol):
    """Holds back the cards that this user has seen often enough for this patient."""

    def without_repeats(self, results: Sequence[PlanResult]) -> list[PlanResult]: ...

    def allows(self, rule: Rule, state: str, indicator: str) -> bool: ...


@dataclass(frozen=True)
class CallScope:
    """What a call gives an evaluator besides the chart. The defaults are those of the command line."""

    deadline: float | None = None  # the `time.monotonic()` at which waiting for notes stops
    archive: Archive | None = None  # this patient's stored readings
    waiting: Callable[[], AbstractContextManager[None]] = nullcontext  # lets other calls compute meanwhile
    repeats: RepeatFilter | None = None
    shows_cards: bool = True
    shows_notices: bool = True  # the cards that say that something could not be checked

    def read(self, notes: NoteReader, jobs: Sequence[Job]) -> Answers:
        """A note that is not read by the deadline comes back as unread, and goes on being read."""
        seconds = None if self.deadline is None else max(0, self.deadline - time.monotonic())
        with nullcontext() if seconds == 0 else self.waiting():
            return notes.read(jobs, seconds, self.archive)


class DecisionSummary(NamedTuple):
    """What one plan decided, by the columns of the table `decisions`."""

    plan: str
    version: str
    outcome: str
    state: str | None = None
    unmapped: bool = False
    incomplete: str | None = None  # the cause, if something that was not seen could have changed the answer
    says: Sequence[Json] = []  # the words of each card that fired, whether or not it was sent


@dataclass(frozen=True)
class Evaluation:
    decisions: Sequence[DecisionSummary] = ()
    cards: Sequence[Card] = ()
    results: Sequence[PlanResult] = ()
    readings: Mapping[str, Readings] = field(default_factory=dict)  # by the model that the plan's version names
    revisions: Mapping[str, str] = field(default_factory=dict)  # for each such model, the one that really read
    stored: Json = field(default_factory=dict)  # anything else that is to be stored with the call
    faulted: bool = False


class Evaluator(Protocol):
    @property
    def versions(self) -> Mapping[str, str]:
        """The id of each plan that it runs, and of that plan's version."""

    def evaluate(self, view: ChartView, scope: CallScope) -> Evaluation: ...
