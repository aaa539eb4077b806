"""Alembic migrations. The revision is the database's format version."""

import threading
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from cds_service.errors import InputError

FORMAT = 2
_LOCK = 0xCD5  # any number: workers that start together migrate in turn
_one_at_a_time = threading.Lock()  # Alembic keeps its connection in a global, and the standby migrates too


def is_current(connection: Connection) -> bool:
    """It only reads, so that a database which is locked against writing can still be read."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found not in (None, *map(str, range(1, FORMAT + 1))):
        raise InputError(f"the database has format {found}, and this release reads up to {FORMAT}. Upgrade it")
    return bool(found == str(FORMAT))


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with _one_at_a_time:
        command.upgrade(config, "head")
