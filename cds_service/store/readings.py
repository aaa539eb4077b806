"""The cache of note readings that workers share."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import islice

from sqlalchemy import select

from cds_service.fhir.payload import Json
from cds_service.reader.queue import Key
from cds_service.reader.types import Amount, Reading, Statement, Status
from cds_service.store.database import Database, DatabaseDownError, add, now
from cds_service.store.retention import purged_since
from cds_service.store.serialization import content_hash
from cds_service.store.tables import readings

_AT_ONCE = 1000


class PatientReadings:
    def __init__(self, database: Database, patient: str) -> None:
        self._database, self.patient, self._asked = database, patient, now()

    def get(self, keys: Sequence[Key]) -> Mapping[Key, Reading]:
        by_name = {name_of(key): key for key in keys}

        def fetch() -> dict[Key, Reading]:
            found: dict[Key, Reading] = {}
            names = iter(by_name)
            ours = select(readings.c.id, readings.c.statements).where(readings.c.patient == self.patient)
            with self._database.reading() as connection:
                while some := list(islice(names, _AT_ONCE)):
                    rows = connection.execute(ours.where(readings.c.id.in_(some)))
                    found |= {by_name[name]: from_json(statements) for name, statements in rows}
            return found

        with suppress(DatabaseDownError):
            return self._database.with_timeout(fetch)
        return {}

    def put(self, read: Mapping[Key, Reading]) -> None:
        rows = [
            {"patient": self.patient, "id": name_of(key), "at": now(), "statements": to_json(reading)}
            for key, reading in read.items()
        ]

        def write() -> None:
            with self._database.writing() as connection:
                if not purged_since(connection, self.patient, self._asked):
                    add(connection, readings, rows)

        with suppress(DatabaseDownError):
            self._database.with_timeout(write)


def name_of(key: Key) -> str:
    revision, question, digest = key
    return content_hash([revision, *question, digest.hex()])


def to_json(reading: Reading) -> list[Json]:
    return [asdict(each) for each in reading]


def from_json(statements: Sequence[Json]) -> Reading:
    def typed(each: Json) -> Json:
        return each | {"status": Status(each["status"]), "amount": each["amount"] and Amount(**each["amount"])}

    return tuple(Statement(**typed(each)) for each in statements)
