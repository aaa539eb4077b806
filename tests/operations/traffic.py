"""Rows put straight into the store, for weeks of traffic that no test could wait for."""

import uuid
from collections import defaultdict
from datetime import timedelta
from random import Random

from cds_service.store import tables
from cds_service.store.database import now

_DECISION = {"role": "live", "version": "v1", "outcome": "not-met", "fired": False, "shown": False, "unmapped": False}
_DECISION |= {"incomplete": None, "says": []}


class Traffic:
    def __init__(self, end=None):
        self.end, self._rows, self._random = end or now(), defaultdict(list), Random(0)

    def call(self, patient, days_ago=0.5, milliseconds=100, server="", plans=("plan-a",), **decision):
        """Returns the call's id."""
        name, at = self._name(), self.end - timedelta(days=days_ago)
        facts = {"chart": "", "readings": "", "habits": "", "occasion": {}, "hook": "patient-view", "as_of": at}
        call = {"id": name, "at": at, "patient": f"Patient/{patient}", "server": server, "milliseconds": milliseconds}
        self._rows["calls"].append(call | facts)
        for plan in plans:
            self.decide(name, plan, **decision)
        return name

    def decide(self, call, plan="plan-a", **decision):
        implied = {"outcome": "met", "shown": True} if decision.get("fired") else {}
        self._rows["decisions"].append(_DECISION | {"call": call, "plan": plan} | implied | decision)

    def card(self, call, *answers, plans=("plan-a",), code="rule"):
        """Each answer is `accepted`, or else an override's coded reason or None."""
        card = self._name()
        self._rows["cards"] += [{"id": card, "plan": plan, "call": call, "code": code, "stages": {}} for plan in plans]
        for order, answer in enumerate(answers):
            outcome, reason = (answer, None) if answer == "accepted" else ("overridden", answer)
            said = {"id": self._name(), "at": self.end + timedelta(seconds=order), "call": call, "card": card}
            said |= {"outcome": outcome, "reason": reason, "suggestions": [], "comment": "Mrs Lee declined"}
            self._rows["feedback"].append(said)

    def save(self, database):
        with database.writing() as connection:
            for name in ("calls", "decisions", "cards", "feedback"):
                if rows := self._rows.pop(name, None):
                    connection.execute(tables.schema.tables[name].insert(), rows)

    def _name(self):
        return str(uuid.UUID(int=self._random.getrandbits(128)))
