"""Drawing decisions for review: patients first, so that one who is opened often counts no more than another."""

from random import Random

from sqlalchemy import ColumnElement, Connection, select

from cds_service.errors import InputError, did_you_mean
from cds_service.operations.monitoring.rates import IN_SERVICE, window
from cds_service.operations.review.queue import IS_REVIEWED
from cds_service.store.calls import COUNTED
from cds_service.store.database import Database, insert, now
from cds_service.store.tables import calls, decisions, reviews


def sample(
    database: Database,
    plan: str,
    fired: int,
    unfired: int,
    days: int | None = None,
    seed: int | None = None,
    candidate: bool = False,
) -> tuple[int, int]:
    """Queues decisions of the plan's version that ran last, and says how many there were of each kind."""
    random, moment = Random(seed), now()
    with database.reading() as connection:
        version = _last_version(connection, plan, candidate)
        of_version = (decisions.c.plan == plan) & (decisions.c.version == version) & COUNTED
        drawn = [
            _draw(connection, of_version & (decisions.c.fired == kind), days, count, random)
            for kind, count in ((True, fired), (False, unfired))
        ]
    rows = [{"call": call, "plan": plan, "role": role, "sampled": moment} for each in drawn for call, role in each]
    if rows:
        with database.writing() as connection:
            connection.execute(insert(connection, reviews).on_conflict_do_nothing(), rows)
    return len(drawn[0]), len(drawn[1])


def _last_version(connection: Connection, plan: str, candidate: bool) -> str:
    ran = select(decisions.c.version).join(calls).where(decisions.c.plan == plan)
    ran = ran.where(~IN_SERVICE if candidate else IN_SERVICE)
    if plan.isprintable() and (version := connection.scalar(ran.order_by(calls.c.at.desc()).limit(1))):
        return str(version)
    plans = connection.scalars(select(decisions.c.plan).distinct()).all()
    if plan in plans:
        raise InputError(f"no {'candidate' if candidate else 'live or silent'} version of {plan} has decided anything")
    advice = did_you_mean(plan, plans) if plans else "The store is empty: is this the site that the service runs with?"
    raise InputError(f"no decision of '{plan}' is stored. {advice}")


def _draw(
    connection: Connection, kind: ColumnElement[bool], days: int | None, count: int, random: Random
) -> list[tuple[str, str]]:
    if not count:
        return []
    patients = select(calls.c.server, calls.c.patient).join_from(decisions, calls).where(kind)
    queued = patients.join(reviews, IS_REVIEWED)
    if days:
        kind &= window(now(), days)
    # Sorted here, since databases differ on the order of text, and a seed should mean the same on each.
    left = sorted(map(tuple, connection.execute(patients.where(kind).except_(queued))))
    drawn = []
    for server, patient in random.sample(left, min(count, len(left))):
        own = select(decisions.c.call, decisions.c.role).join(calls).where(kind)
        rows = connection.execute(own.where(calls.c.server == server, calls.c.patient == patient))
        if choices := sorted((row.call, row.role) for row in rows):  # or it was purged a moment ago
            drawn.append(random.choice(choices))
    return drawn
