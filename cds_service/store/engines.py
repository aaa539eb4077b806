"""How SQLite and PostgreSQL are connected to, and the files that hold patients' records."""

import os
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from cds_service.errors import InputError

_WAIT_SECONDS = 10
_POSTGRESQL = {
    "connect_timeout": 2,
    "tcp_user_timeout": 3000,
    "options": f"-c statement_timeout=60000 -c lock_timeout={_WAIT_SECONDS * 1000}",
}


def checked_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise InputError("`database` must be like postgresql://user:password@host/name, or sqlite:////path/to/file")


def sqlite_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def engine_for(url: URL) -> Engine:
    common: dict[str, Any] = {"hide_parameters": True, "max_overflow": 40, "pool_timeout": _WAIT_SECONDS}
    if url.drivername != "sqlite":
        try:
            arguments = {name: value for name, value in _POSTGRESQL.items() if name not in url.query}
            return create_engine(url, pool_pre_ping=True, connect_args=arguments, **common | {"max_overflow": 10})
        except ImportError:
            raise InputError('PostgreSQL needs its driver. In a clone: pip install ".[postgres]"') from None
    engine = create_engine(url, connect_args={"timeout": _WAIT_SECONDS, "isolation_level": None}, **common)

    @event.listens_for(engine, "connect")
    def _prepare(connection: Any, _: Any) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def create_private(file: Path) -> None:
    make_private(file.parent)
    left_over = [path for suffix in ("-wal", "-shm") if (path := file.with_name(file.name + suffix)).exists()]
    if not file.exists():  # closing a file that SQLite has open would drop its locks
        for path in left_over:  # by an earlier file of this name, whose pages would be taken for the new one's
            path.unlink(missing_ok=True)
        os.close(os.open(file, os.O_CREAT, 0o600))


def make_private(folder: Path) -> Path:
    """A site folder is often kept in git, and this one holds patients' records."""
    if not folder.is_dir():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
    return folder
