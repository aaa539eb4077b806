"""What the verdicts add up to: predictive values, and reference labels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Row, func, select

from cds_service.fhir.payload import Json
from cds_service.operations.monitoring.statistics import Share
from cds_service.operations.review.queue import IS_REVIEWED, VERDICTS, DecisionKey
from cds_service.store.tables import decisions, reviews, versions
from cds_service.terminology.spreadsheet import write_table

_OPPOSITE = {"met": "not-met", "not-met": "met"}
_ABOUT_THE_PATIENT = ["patient", "plan", "as_of", "outcome", "label", "fired"]
_COLUMNS = [*_ABOUT_THE_PATIENT, "verdict", "cause", "comment", "who", "version", "model", "server", "id"]


@dataclass
class Summary:
    plan: str
    version: str
    label: str | None
    counts: Counter[tuple[bool, str | None]] = field(default_factory=Counter)  # by `fired` and verdict
    causes: Counter[str] = field(default_factory=Counter)

    @property
    def ppv(self) -> Share:
        return self._share(fired=True, card_is_right=True)

    @property
    def missed(self) -> Share:
        return self._share(fired=False, card_is_right=False)

    @property
    def waiting(self) -> int:
        return self.number(None)

    @property
    def judged(self) -> int:
        return self.counts.total() - self.waiting

    def number(self, verdict: str | None) -> int:
        return self.counts[True, verdict] + self.counts[False, verdict]

    def to_json(self) -> Json:
        shares = {
            name: {"value": share.value, "interval": share.interval, "count": share.part, "of": share.whole}
            for name, share in (("ppv", self.ppv), ("missed", self.missed))
        }
        counts = {"unsure": self.number("unsure"), "waiting": self.waiting, "causes": dict(self.causes)}
        return {"plan": self.plan, "version": self.version, "version_label": self.label, **shares, **counts}

    def _share(self, fired: bool, card_is_right: bool) -> Share:
        by_card: Counter[bool | None] = Counter()
        for name, verdict in VERDICTS.items():
            by_card[verdict.card_is_right] += self.counts[fired, name]
        return Share(by_card[card_is_right], by_card[True] + by_card[False])


def summaries(connection: Connection, plan: str | None = None) -> list[Summary]:
    """For each plan, its newest version first."""
    version = decisions.c.plan, decisions.c.version, versions.c.label
    groups = *version, decisions.c.fired, reviews.c.verdict, reviews.c.cause
    query = select(*groups, func.count()).join_from(reviews, decisions, IS_REVIEWED)
    query = query.outerjoin(versions, versions.c.id == decisions.c.version)
    query = query.group_by(*groups, versions.c.at).order_by(decisions.c.plan, versions.c.at.desc())
    found: dict[tuple[str, str], Summary] = {}
    for name, digest, label, fired, verdict, cause, count in connection.execute(
        query.where(decisions.c.plan == plan) if plan else query
    ):
        summary = found.setdefault((name, digest), Summary(name, digest, label))
        summary.counts[fired, verdict] += count
        summary.causes.update({cause: count} if cause else {})
    return list(found.values())


def described(row: Row[Any]) -> dict[str, Any]:
    """`label` is the true outcome, where the verdict implies one."""
    is_right = VERDICTS[row.verdict].answer_is_right if row.verdict else None
    label = None
    if is_right is not None and row.outcome in _OPPOSITE:
        label = row.outcome if is_right else _OPPOSITE[row.outcome]
    worked_out = {"id": str(DecisionKey.of(row)), "as_of": row.as_of.isoformat(), "label": label}
    return {name: worked_out[name] if name in worked_out else getattr(row, name) for name in _COLUMNS}


def labels(rows: Sequence[Row[Any]]) -> str:
    """As CSV."""
    lines = (described(row) | {"fired": "yes" if row.fired else "no"} for row in rows)
    return write_table([_COLUMNS, *([cell or "" for cell in line.values()] for line in lines)])
