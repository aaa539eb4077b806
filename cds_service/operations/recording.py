"""Stores a call: its chart, its readings, each plan's decision and the cards that were sent."""

import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import get_args

from cds_service.app.evaluation import DecisionSummary, Evaluation, Role
from cds_service.app.hook_call import HookContext, StoredCall
from cds_service.app.site import Site
from cds_service.cards.card import Card
from cds_service.cards.cds_hooks import card_id
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import Json
from cds_service.operations import snapshots
from cds_service.operations.repeats import ShownCards
from cds_service.store.calls import CallRecord
from cds_service.store.database import now
from cds_service.store.readings import PatientReadings
from cds_service.store.serialization import content_hash, pack, sanitize_key
from cds_service.store.standby import Store


class CallRecorder:
    def __init__(self, site: Site, store: Store, on_stored: Callable[[StoredCall], None]) -> None:
        self.store, self.limits, self.on_stored = store, site.settings.repeats, on_stored
        self.conventions = _snapshot(None, snapshots.dump_conventions(site))

    def __call__(self, patient: str, context: HookContext) -> "CallRecording":
        return CallRecording(self, patient, context)


class CallRecording:
    def __init__(self, recorder: CallRecorder, patient: str, context: HookContext) -> None:
        self._recorder, self._context, database = recorder, context, recorder.store.database
        user, instance = (each and sanitize_key(each) for each in (context.user, context.instance))
        self._call: Json = {"at": now(), "patient": patient, "hook": context.hook.name, "superseded": False}
        self._call |= {"server": sanitize_key((context.server or "").rstrip("/")), "user": user}
        self.archive = PatientReadings(database, patient)
        self.repeats = (
            ShownCards(database, recorder.limits, self._call, instance) if context.hook.routine and user else None
        )

    def save(self, view: ChartView, evaluations: Mapping[Role, Evaluation]) -> StoredCall:
        """The call is on disk when this returns, unless the result says that it is lost."""
        live, patient = evaluations.get("live", Evaluation()), view.chart.patient
        repeats = None if live.faulted else self.repeats
        facts = {
            "chart": _snapshot(patient, snapshots.dump_chart(view.chart)),
            "habits": self._recorder.conventions,
            "readings": _snapshot(patient, _readings(evaluations)),
        }
        call = self._call | {name: row["id"] for name, row in facts.items()}
        call |= {"as_of": view.as_of, "occasion": snapshots.dump_request(view.request)}
        call["milliseconds"] = (time.monotonic() - self._context.started) * 1000
        decisions = _decision_rows(evaluations, live.cards)
        call |= _identity(call, self._context.instance, decisions, live.cards)
        decisions = [row | {"call": call["id"]} for row in decisions]
        record = CallRecord(call, [*facts.values()], decisions, list(_card_rows(call["id"], live.cards, repeats)))
        where, is_retry = self._recorder.store.save(record, repeats.write if repeats else lambda _: None)
        stored = StoredCall(call["id"], where, is_retry, decisions, repeats.withheld if repeats else ())
        self._recorder.on_stored(stored)
        return stored


def decision_row(role: Role, decision: DecisionSummary) -> Json:
    return decision._asdict() | {"role": role, "fired": bool(decision.says)}


def _decision_rows(evaluations: Mapping[Role, Evaluation], sent: Sequence[Card]) -> list[Json]:
    shown = {plan for card in sent for plan, _ in card.rules}
    rows = [decision_row(role, decision) for role, each in evaluations.items() for decision in each.decisions]
    rows.sort(key=lambda row: row["plan"])
    return [row | {"shown": row["role"] == "live" and row["plan"] in shown} for row in rows]


def _readings(evaluations: Mapping[Role, Evaluation]) -> Json:
    stored: Json = {role: {} for role in get_args(Role)}
    for role, evaluation in evaluations.items():
        for model, readings in evaluation.readings.items():
            stored[role] |= snapshots.dump_readings(model, readings)
        if evaluation.revisions:
            stored.setdefault(snapshots.READERS, {}).update(evaluation.revisions)
        stored |= evaluation.stored
    return stored


def _identity(call: Json, hook_instance: str | None, decisions: Sequence[Json], sent: Sequence[Card]) -> Json:
    """A retry that gets the same answer gets the same id, and so the same cards and links. The day is part of it,
    for a client that always sends the same `hookInstance`."""
    if not hook_instance:
        return {"id": str(uuid.uuid4()), "instance": None}
    asked = [call[name] for name in ("patient", "server", "user", "hook", "occasion")]
    instance = content_hash([hook_instance, *asked, sorted({each["plan"] for each in decisions}), call["at"].date()])
    answer = [*(call[name] for name in ("chart", "readings", "habits")), decisions, [card.code for card in sent]]
    return {"id": str(uuid.UUID(content_hash([instance, answer]), version=5)), "instance": instance}


def _snapshot(patient: str | None, content: Json) -> Json:
    """A row of the table `facts`. Calls that saw the same content share it."""
    packed = pack(content)
    return {"id": content_hash([patient, content_hash(packed)]), "at": now(), "patient": patient, "content": packed}


def _card_rows(call: str, sent: Sequence[Card], repeats: ShownCards | None) -> Iterator[Json]:
    for card in sent:
        for plan in card.plans or [""]:
            stages = {rule: repeats.states[of, rule] for of, rule in card.rules if of == plan and repeats}
            yield {"id": str(card_id(card, call)), "plan": plan, "call": call, "code": card.code, "stages": stages}
