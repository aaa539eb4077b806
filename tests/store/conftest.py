import json
import time
import uuid
from contextlib import contextmanager

import pytest
from sqlalchemy import func, select, text

from cds_service.store import tables
from cds_service.store.database import Database
from tests.support.ehr import hook_call, prefetch
from tests.support.hooks import LiteralReader, serving


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.1)
    return False


class Hospital:
    """A site folder and its store. The service can be started on it again and again."""

    def __init__(self, folder, url):
        self.folder, self.url, self.database = folder, url, Database(url)
        self.settings = {"database": url, "deadline-ms": 120_000}

    def write_settings(self, **settings):
        written = self.settings | {name.replace("_", "-"): value for name, value in settings.items()}
        (self.folder / "site.yaml").write_text(said := json.dumps(written))
        return said

    @contextmanager
    def serving(self, reader=None, **settings):
        with serving(self.folder, self.write_settings(**settings), reader or LiteralReader()) as self.hooks:
            yield self.hooks

    def problems(self):
        return self.hooks.client.get("/ready").json().get("problems", {})

    @contextmanager
    def locked(self):
        """Against writing, and in PostgreSQL against reading too, as by a migration or an administrator's mistake."""
        with self.database.writing() as connection:
            if not self.database.is_sqlite:
                connection.execute(text(f"LOCK TABLE alembic_version, {', '.join(tables.schema.tables)}"))
            yield

    def lose_store(self):
        if self.database.is_sqlite:
            for file in self.database.file.parent.glob(f"{self.database.file.name}*"):
                file.unlink()
        else:
            with self.database.writing() as connection:
                connection.execute(text("DROP SCHEMA public CASCADE; CREATE SCHEMA public"))
        self.database.close()
        self.database = Database(self.url)

    def call(self, resources, service="ckd-rapid-decline", user="Practitioner/1", patient="p", instance=None, **more):
        offer = self.hooks.services[service]
        body = hook_call(prefetch(offer["prefetch"], resources, patient), patient, hook=offer["hook"], explain=True)
        body["context"] |= {"userId": user}
        body |= {"hookInstance": instance or str(uuid.uuid4())} | more
        return self.hooks.client.post(f"/cds-services/{service}", json=body)

    def cards(self, *arguments, **options):
        return self.call(*arguments, **options).raise_for_status().json()["cards"]

    def feedback(self, card, outcome="overridden", reason=None, **more):
        said = {"card": card["uuid"], "outcome": outcome, "outcomeTimestamp": "2026-03-09T10:00:00Z", **more}
        if reason:
            said["overrideReason"] = {"reason": next(e for e in card["overrideReasons"] if e["code"] == reason)}
        return self.hooks.client.post("/cds-services/guidelines/feedback", json={"feedback": [said]})

    def rows(self, table):
        with self.database.reading() as connection:
            return [dict(row) for row in connection.execute(select(tables.schema.tables[table])).mappings()]

    def counts(self):
        with self.database.reading() as connection:
            every = tables.schema.tables.items()
            return {name: connection.scalar(select(func.count()).select_from(table)) for name, table in every}


@pytest.fixture
def hospital_on(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "cds_service.app.decision_service.reader_for", lambda _: LiteralReader()
    )  # for the commands too
    made = []
    yield lambda url: made.append(Hospital(tmp_path, url)) or made[-1]
    for each in made:
        each.database.close()


@pytest.fixture
def hospital(hospital_on, database_url):
    """On each database in turn."""
    return hospital_on(database_url)


@pytest.fixture
def small(hospital_on, tmp_path):
    """On SQLite alone, where the database is beside the point."""
    return hospital_on(f"sqlite:///{tmp_path / 'store.sqlite3'}")
