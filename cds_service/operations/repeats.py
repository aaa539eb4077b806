"""How often one user sees the same card for the same patient."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import cached_property

import orjson
from msgspec.structs import replace
from sqlalchemy import Connection, delete, select, update

from cds_service.app.evaluation import Rule
from cds_service.app.settings import Repeats
from cds_service.cards.card import topic
from cds_service.core.values import Label
from cds_service.engine.result import INDICATORS, FiredRule, PlanResult
from cds_service.operations.worsening import measures
from cds_service.store.database import Database, DatabaseDownError, Row, put
from cds_service.store.serialization import content_hash
from cds_service.store.tables import repeats

_ONE_OPENING = timedelta(minutes=1)  # an EHR may make several calls as it opens a chart


class CardState:
    """The patient's state for one card. It is stored as text, to tell later whether there is news."""

    def __init__(self, result: PlanResult, fired: FiredRule) -> None:
        values = {name: result.node(name) for name, step in result.graph.steps.items() if step.term.type is Label}
        self._categories = {name: each for name, each in values.items() if isinstance(each, Label)}
        self._state = [result.decision.outcome, result.decision.state]
        self._indicator, self._measures = fired.indicator, measures(result, fired)
        self._digest = content_hash([*self._state, self._indicator, [each.text for each in self._categories.values()]])

    def __str__(self) -> str:
        categories = {name: each.text for name, each in self._categories.items()}
        numbers = {key: each.value for key, each in self._measures.items()}
        stored = {"state": self._state, "indicator": self._indicator, "categories": categories, "numbers": numbers}
        return orjson.dumps(stored).decode()

    def is_news(self, row: Row) -> bool:
        """A row may hold only a digest, and no numbers. Then any result that is later than the row may be news."""
        if _is_digest(row):
            dates = (each.number.at for each in self._measures.values() if each.watched)
            return row["stage"] != self._digest or any(at and at.start > row["at"] for at in dates)
        stored = orjson.loads(row["stage"])
        if stored["state"] != self._state or INDICATORS.index(self._indicator) > INDICATORS.index(stored["indicator"]):
            return True
        before = stored["numbers"]
        if any(m.watched and (key not in before or m.worsened_since(before[key])) for key, m in self._measures.items()):
            return True
        changed = (each for name, each in self._categories.items() if each.text != stored["categories"].get(name))
        return not all(self._has_improved(each, before) for each in changed)

    def _has_improved(self, category: Label, before: Mapping[str, float]) -> bool:
        """Whether the number that it is a category of has moved away from the danger."""
        changes = [
            measure.change_since(before[key])
            for key, measure in self._measures.items()
            if key in before and measure.number.evidence == category.evidence
        ]
        return max(changes, default=0) < 0


def _is_digest(row: Row) -> bool:
    return not row["stage"].startswith("{")


class ShownCards:
    """What this call's user has been shown. When that cannot be looked up, everything is shown."""

    def __init__(self, database: Database, limits: Repeats, call: Row, instance: str | None) -> None:
        self._database, self._limits, self._instance, self._at = database, limits, instance, call["at"]
        self._key = {name: call[name] for name in ("patient", "server", "user")}
        self._ours = [repeats.c[name] == value for name, value in self._key.items()]
        self._unchanged: dict[Rule, Row] = {}  # of the rules that fired, the showings since which there is no news
        self._stopped: list[Rule] = []
        self.states: dict[Rule, str] = {}
        self.withheld: list[Rule] = []

    @cached_property
    def _seen(self) -> dict[Rule, Row]:
        def look_up() -> dict[Rule, Row]:
            with self._database.reading() as connection:
                rows = connection.execute(select(repeats).where(*self._ours)).mappings()
                return {(row["plan"], row["rule"]): row for row in rows}

        with suppress(DatabaseDownError):
            return self._database.with_timeout(look_up)
        return {}

    def without_repeats(self, results: Sequence[PlanResult]) -> list[PlanResult]:
        """The results without the cards that have been seen enough. A card with any news in it returns whole."""
        fired = {(r.graph.plan.id, each.name): (r, each) for r in results for each in r.fired_rules}
        states = {rule: CardState(*each) for rule, each in fired.items()}
        self.states = {rule: str(each) for rule, each in states.items()}
        self._unchanged = {r: row for r, state in states.items() if (row := self._recent(r)) and not state.is_news(row)}
        fresh = {topic(*each) for rule, each in fired.items() if not self._is_stale(rule, each[1].indicator)}
        self.withheld = [rule for rule, each in fired.items() if topic(*each) not in fresh]
        whole = {each.graph.plan.id for each in results if not each.failures}
        self._stopped = [rule for rule in self._seen if rule[0] in whole and rule not in fired]
        return [
            replace(r, fired_rules=tuple(each for each in r.fired_rules if topic(r, each) in fresh)) for r in results
        ]

    def allows(self, rule: Rule, state: str, indicator: str) -> bool:
        """For a card that no plan makes."""
        self.states, row = {rule: state}, self._recent(rule)
        self._unchanged = {rule: row} if row and row["stage"] == state else {}
        self.withheld = [rule] * self._is_stale(rule, indicator)
        return not self.withheld

    def write(self, connection: Connection) -> None:
        """Counts what was shown. A rule that has stopped firing starts afresh when it fires again."""
        shown = []
        for (plan, rule), state in self.states.items():
            before = self._unchanged.get((plan, rule))
            if (plan, rule) not in self.withheld and not (before and (before["dismissed"] or self._is_counted(before))):
                counted = {"showings": before["showings"] + 1 if before else 1, "instance": self._instance}
                shown.append({"plan": plan, "rule": rule, "stage": state, "dismissed": False, **counted})
            elif before and before["stage"] != state and _is_digest(before):  # it gains its numbers
                same = (repeats.c.plan == plan, repeats.c.rule == rule, repeats.c.stage == before["stage"])
                connection.execute(update(repeats).where(*self._ours, *same).values(stage=state))
        put(connection, repeats, [self._key | each | {"at": self._at} for each in shown])
        for plan, rule in self._stopped:
            connection.execute(delete(repeats).where(*self._ours, repeats.c.plan == plan, repeats.c.rule == rule))

    def _recent(self, rule: Rule) -> Row | None:
        row = self._seen.get(rule)
        return row if row and self._at - row["at"] < timedelta(days=self._limits.quiet_days) else None

    def _is_counted(self, row: Row) -> bool:
        """Whether this call is a retry of the last showing, or part of the same opening of the chart."""
        is_retry = self._instance is not None and row["instance"] == self._instance
        return bool(is_retry or abs(self._at - row["at"]) < _ONE_OPENING)

    def _is_stale(self, rule: Rule, indicator: str) -> bool:
        if (row := self._unchanged.get(rule)) is None:
            return False
        worn = 0 < self._limits.showings <= row["showings"] and not self._is_counted(row)
        return bool(row["dismissed"] or (worn and indicator != "critical"))
