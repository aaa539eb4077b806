"""A call and its answer, as rows for the store."""

import time
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cds_service.app.site import Site
from cds_service.cards.card import Card
from cds_service.cards.cds_hooks import card_id
from cds_service.fhir.chart import Chart, ChartView, RequestContext
from cds_service.fhir.payload import Json
from cds_service.operations import snapshots
from cds_service.operations.repeats import ShownCards
from cds_service.store.calls import CallRecord
from cds_service.store.database import now
from cds_service.store.serialization import content_hash, pack, sanitize_key


@dataclass(frozen=True)
class HookContext:
    hook: str
    server: str | None = None
    user: str | None = None
    instance: str | None = None
    request: RequestContext = field(default_factory=RequestContext)
    started: float = field(default_factory=time.monotonic)
    deadline: float | None = None  # for reading notes


class CallRecorder:
    def __init__(self, site: Site) -> None:
        self._habits = _fact(None, snapshots.dump_conventions(site))

    def record(
        self,
        call: Json,
        view: ChartView,
        readings: Json,
        visit: HookContext,
        decisions: Sequence[Json],
        sent: Sequence[Card],
        history: ShownCards | None,
    ) -> CallRecord:
        facts = {"chart": _fact(call["patient"], snapshots.dump_chart(view.chart)), "habits": self._habits}
        facts["readings"] = _fact(call["patient"], readings)
        call = call | {name: row["id"] for name, row in facts.items()} | _circumstances(view, visit)
        call |= _identity(call, visit.instance, decisions, sent)
        rows = [each | {"call": call["id"]} for each in decisions]
        return CallRecord(call, [*facts.values()], rows, list(_card_rows(call["id"], sent, history)))


def begin_call(chart: Chart, visit: HookContext) -> Json:
    call: Json = {"at": now(), "patient": chart.patient, "hook": visit.hook, "superseded": False}
    return call | {
        "server": sanitize_key((visit.server or "").rstrip("/")),
        "user": visit.user and sanitize_key(visit.user),
    }


def _identity(call: Json, hook_instance: str | None, decisions: Sequence[Json], sent: Sequence[Card]) -> Json:
    """A retry that gets the same answer gets the same id, and so the same cards and links. The day is part of it,
    for a client that always sends the same `hookInstance`."""
    if not hook_instance:
        return {"id": str(uuid.uuid4()), "instance": None}
    asked = [call[name] for name in ("patient", "server", "user", "hook", "occasion")]
    instance = content_hash([hook_instance, *asked, sorted({each["plan"] for each in decisions}), call["at"].date()])
    answer = [*(call[name] for name in ("chart", "readings", "habits")), decisions, [card.code for card in sent]]
    return {"id": str(uuid.UUID(content_hash([instance, answer]), version=5)), "instance": instance}


def _fact(patient: str | None, content: Json) -> Json:
    packed = pack(content)
    return {"id": content_hash([patient, content_hash(packed)]), "at": now(), "patient": patient, "content": packed}


def _circumstances(view: ChartView, visit: HookContext) -> Json:
    request = snapshots.dump_request(view.request)
    return {"as_of": view.as_of, "occasion": request, "milliseconds": (time.monotonic() - visit.started) * 1000}


def _card_rows(call: str, sent: Sequence[Card], history: ShownCards | None) -> Iterator[Json]:
    for card in sent:
        for plan in card.plans or [""]:
            stages = {rule: history.stages[of, rule] for of, rule in card.rules if of == plan and history}
            yield {"id": str(card_id(card, call)), "plan": plan, "call": call, "code": card.code, "stages": stages}
