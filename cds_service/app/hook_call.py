"""The parts of a hook call: the service that is called, what the caller sent, and the result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple, Protocol

from cds_service.app.evaluation import Evaluation, Evaluator, RepeatFilter, Role, Rule
from cds_service.app.report import Report
from cds_service.cards.cds_hooks import EXTENSION, card_id, card_to_json
from cds_service.fhir.chart import ChartView, RequestContext
from cds_service.fhir.fetch import FhirSource
from cds_service.fhir.payload import Json, Payload, without_empties
from cds_service.fhir.searches import Search
from cds_service.plan.hooks import Hook
from cds_service.reader.queue import Archive

AsOf = datetime | Literal["now", "latest"]
Where = Literal["database", "standby", "lost"]


@dataclass(frozen=True)
class ServiceDefinition:
    """One entry of CDS Hooks discovery, and what runs when it is called."""

    id: str
    hook: Hook
    title: str
    description: str
    searches: Sequence[Search]
    evaluators: Mapping[Role, Evaluator]  # in the order in which they get the time for reading notes
    enabled: bool = True  # if not, a call gets no card, and nothing is fetched or stored
    listed: bool = True
    page: tuple[str, str] = ("Evidence", "/evidence/{call}/{card}")  # the label and path of a card's link

    def to_json(self) -> Json:
        named = {"id": self.id, "hook": self.hook.name, "title": self.title, "description": self.description}
        return named | {"prefetch": {search.key: search.template for search in self.searches}}


@dataclass(frozen=True, kw_only=True)
class HookContext:
    """A hook call or a `$apply`, parsed and checked."""

    hook: Hook
    patient: str
    as_of: AsOf
    request: RequestContext  # the part that the engine sees
    started: float
    deadline: float  # for reading notes, like `started` a `time.monotonic()`
    user: str | None = None
    instance: str | None = None  # the `hookInstance`
    explain: bool = False
    prefetch: Json = field(default_factory=dict)
    drafts: Payload | None = None
    given: Payload | None = None  # records that replace the fetched ones
    server: str | None = None
    client: FhirSource | None = None  # for that server, if the site allows it
    why_no_client: str | None = None


class StoredCall(NamedTuple):
    id: str
    where: Where
    is_retry: bool
    decisions: Sequence[Json]
    withheld: Sequence[Rule]  # as repeats


class Recording(Protocol):
    """One call's way to the store. See operations/recording.py."""

    @property
    def archive(self) -> Archive: ...

    @property
    def repeats(self) -> RepeatFilter | None: ...

    def save(self, view: ChartView, evaluations: Mapping[Role, Evaluation]) -> StoredCall: ...


Recorder = Callable[[str, HookContext], Recording]  # given the reference to the patient


class HookResult(NamedTuple):
    report: Report  # of the live role, with the cards to send
    stored: StoredCall

    def to_json(self, service: ServiceDefinition, explain: bool, link: Callable[[str], str]) -> Json:
        """The CDS Hooks response. `link` makes a signed URL of a path."""
        (report, stored), (label, path), cards = self, service.page, []
        for card in report.cards:
            has_page = card.plans and stored.where != "lost"
            url = link(path.format(call=stored.id, card=card_id(card, stored.id))) if has_page else None
            cards.append(card_to_json(card, report.patient, report.as_of, stored.id, url, label))
        extra: Json = {"unusable": [each._asdict() for each in report.unusable]}
        if explain:
            extra = {name: value for name, value in report.to_json().items() if name != "cards"} | {"call": stored.id}
        extra["withheld"] = [{"plan": plan, "rule": rule} for plan, rule in stored.withheld]
        return {"cards": cards, **without_empties({"extension": {EXTENSION: extra}})}
