"""The schema. Every change to it needs a migration in `migrations/versions/`."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)
from sqlalchemy.types import TypeDecorator


class Moment(TypeDecorator[datetime]):
    """Stored as UTC without a zone, since SQLite would drop one."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


schema = MetaData()

versions = Table(
    "versions",
    schema,
    Column("id", Text, primary_key=True),  # a digest of the plan, its value sets and its model
    Column("plan", Text, nullable=False),
    Column("label", Text, nullable=False),  # the plan's own `version`
    Column("model", Text),  # the reader's revision, if the plan reads notes
    Column("at", Moment, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

changes = Table(  # a plan's last change is its current state
    "changes",
    schema,
    Column("id", Integer, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("plan", Text, nullable=False, index=True),
    Column("who", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("mode", Text),
    Column("pins", JSON, nullable=False),  # the pinned version last, after those that a rollback returns to
)

facts = Table(  # calls that saw the same chart share a row
    "facts",
    schema,
    Column("id", Text, primary_key=True),  # a digest of the content
    Column("at", Moment, nullable=False, index=True),  # when it was last used
    Column("patient", Text, index=True),  # None for a site's maps
    Column("content", LargeBinary, nullable=False),
)

calls = Table(
    "calls",
    schema,
    Column("id", Text, primary_key=True),
    Column("at", Moment, nullable=False, index=True),
    Column("patient", Text, nullable=False, index=True),  # Patient/1
    Column("server", Text, nullable=False),  # whose patient that is; empty if the call did not say
    Column("user", Text),
    Column("hook", Text, nullable=False),
    Column("as_of", Moment, nullable=False),
    Column("milliseconds", Float, nullable=False),
    Column("chart", Text, nullable=False),  # these three are rows of `facts`
    Column("readings", Text, nullable=False),
    Column("habits", Text, nullable=False),
    Column("occasion", JSON, nullable=False),
    Column("instance", Text, index=True),  # a digest that a call shares with its retries
    Column("superseded", Boolean, nullable=False, server_default=false()),  # by a retry, which counts in its place
)

decisions = Table(
    "decisions",
    schema,
    Column("call", Text, ForeignKey("calls.id", ondelete="CASCADE"), primary_key=True),
    Column("plan", Text, primary_key=True),
    Column("role", Text, primary_key=True),  # live, silent, or candidate: a changed version beside a pinned one
    Column("version", Text, nullable=False),
    Column("outcome", Text, nullable=False),  # or `fault`, where the engine broke
    Column("state", Text),
    Column("fired", Boolean, nullable=False),  # it had a card to show
    Column("shown", Boolean, nullable=False),  # and that card was sent
    Column("unmapped", Boolean, nullable=False),  # a record without a known code left it undecided
    Column("incomplete", Text),  # fetch-failed, unread or fault: what could have changed the answer
    Column("says", JSON, nullable=False),  # rule, indicator, summary, detail and suggestions of each of its cards
)

cards = Table(  # those that were sent, once for each plan that has a part in them
    "cards",
    schema,
    Column("id", Text, primary_key=True),
    Column("plan", Text, primary_key=True),
    Column("call", Text, ForeignKey("calls.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("code", Text, nullable=False),
    Column("stages", JSON, nullable=False),  # of its rules whose repeats are limited
)

feedback = Table(
    "feedback",
    schema,
    Column("id", Text, primary_key=True),  # a digest of the content, so that sending it twice is harmless
    Column("at", Moment, nullable=False),
    Column("call", Text, ForeignKey("calls.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("card", Text, nullable=False, index=True),
    Column("outcome", Text, nullable=False),  # accepted or overridden
    Column("suggestions", JSON, nullable=False),
    Column("reason_system", Text),
    Column("reason", Text),
    Column("comment", Text),
)

repeats = Table(
    "repeats",
    schema,
    Column("patient", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("user", Text, primary_key=True),
    Column("plan", Text, primary_key=True),
    Column("rule", Text, primary_key=True),
    Column("stage", Text, nullable=False),
    Column("showings", Integer, nullable=False),
    Column("instance", Text),  # the last hookInstance, whose retries are not counted
    Column("dismissed", Boolean, nullable=False),
    Column("at", Moment, nullable=False),  # of the last showing, or the override
)

readings = Table(
    "readings",
    schema,
    Column("patient", Text, primary_key=True),
    Column("id", Text, primary_key=True),  # a digest of the model's revision, the question and the text
    Column("at", Moment, nullable=False, index=True),
    Column("statements", JSON, nullable=False),
)

reviews = Table(
    "reviews",
    schema,
    Column("call", Text, ForeignKey("calls.id", ondelete="CASCADE"), primary_key=True),
    Column("plan", Text, primary_key=True),
    Column("role", Text, primary_key=True),
    Column("sampled", Moment, nullable=False),
    Column("verdict", Text),  # None while it waits in the queue
    Column("cause", Text),
    Column("comment", Text),
    Column("who", Text),
    Column("at", Moment),
)

views = Table(  # every look at a patient's page
    "views",
    schema,
    Column("id", Integer, primary_key=True),
    Column("at", Moment, nullable=False, index=True),
    Column("patient", Text, nullable=False, index=True),
    Column("call", Text, nullable=False),
    Column("page", Text, nullable=False),
    Column("who", Text, nullable=False),
    Column("address", Text),
)

purges = Table(  # so that every worker empties its memory too
    "purges",
    schema,
    Column("id", Integer, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("patient", Text, nullable=False),  # a digest of the reference
    Column("who", Text, nullable=False),
)

tokens = Table(  # that no worker may take again: clients' JWTs that were used, and sessions that were ended
    "tokens",
    schema,
    Column("id", Text, primary_key=True),
    Column("expires", Moment, nullable=False, index=True),
)
