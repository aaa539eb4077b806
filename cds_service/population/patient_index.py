"""An on-disk index of patients, and of the resources that they share.

Merged patients, and those with a common identifier, form one group that is checked together.
"""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence

import orjson

from cds_service.errors import InputError
from cds_service.fhir import fields
from cds_service.fhir.files import unfinished_searches
from cds_service.fhir.payload import Json
from cds_service.population.scan import Listing, PackedResource
from cds_service.population.work_directory import WorkDirectory, finished_database, new_database, values

_BUCKET_BYTES, _BUCKET_PATIENTS, _FEWEST_BUCKETS = 32 << 20, 250, 16
_EVERYONE = -1
_POINTER = re.compile(rb'(?:eference|"url|"encounter|ontext|"target|"condition)":"([^"]+)"')
_SCHEMA = """
CREATE TABLE person (name TEXT PRIMARY KEY, head TEXT) WITHOUT ROWID;
CREATE TABLE alias (spelling TEXT, name TEXT, PRIMARY KEY (spelling, name)) WITHOUT ROWID;
CREATE TABLE used (spelling TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE place (spelling TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;
CREATE TABLE shared (name TEXT, url TEXT, body BLOB);
CREATE INDEX shared_name ON shared (name);
CREATE INDEX shared_url ON shared (url);
CREATE TABLE failure (number INTEGER, kind TEXT, why TEXT, PRIMARY KEY (number, kind)) WITHOUT ROWID;
CREATE TABLE size (groups INTEGER, in_bucket INTEGER);
"""


class PatientIndex:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.groups, self.in_bucket = database.execute("SELECT * FROM size").fetchone()
        self.buckets = -(-self.groups // self.in_bucket)
        self._shares = database.execute("SELECT 1 FROM shared LIMIT 1").fetchone() is not None

    def group(self, spelling: str) -> int | None:
        return _group(self._database, spelling)

    def failures(self, group: int) -> dict[str, str]:
        return dict(self._database.execute("SELECT kind, why FROM failure WHERE number IN (?, ?)", (group, _EVERYONE)))

    def with_mentioned(
        self, records: Sequence[PackedResource], spare: Sequence[PackedResource]
    ) -> list[PackedResource]:
        """The records, and those of the spare and the shared that they refer to or that are versions of them."""
        found, seen = list(records), set[str]()
        while records and (spare or self._shares):
            pointers = set(_POINTER.findall(b"".join(body for _, _, body, _ in records)))
            names = ({fields.canonical(each.decode()) for each in pointers} | {each[0] for each in records}) - seen
            seen |= names
            records = [each for each in spare if each[0] in names or each[1] in names] + self._shared(names)
            found += records
        return found

    def _shared(self, names: set[str]) -> list[PackedResource]:
        if not self._shares:
            return []
        among = "IN (SELECT value FROM json_each(?1))"
        query = f"SELECT DISTINCT name, url, body FROM shared WHERE name {among} OR url {among}"
        rows = self._database.execute(query, [orjson.dumps(list(names)).decode()])
        return [(name, url, body, True) for name, url, body in rows]


def build(parts: WorkDirectory, lots: int) -> None:
    merges: list[tuple[str, str]] = []
    searches: list[tuple[Json, set[str]]] = []
    pages: set[str | None] = set()
    size = 0
    with new_database(parts.path("directory"), _SCHEMA) as database:
        for listing in (each for lot in range(lots) for each in values(parts.path("listed", lot))):
            _enter(database, listing)
            merges += [(person.name, other) for person in listing.people for other in person.merged]
            searches += listing.searches
            pages |= listing.pages
            size += listing.size
        if not (groups := _number(database, merges)):
            raise InputError("there is no Patient in the input")
        for bundle, about in searches:
            concerned = {_group(database, each) for each in about} - {None} or {_EVERYONE}
            failures = [(who, *each) for each in unfinished_searches(bundle, pages).items() for who in concerned]
            database.executemany("REPLACE INTO failure VALUES (?, ?, ?)", failures)
        in_bucket = min(_BUCKET_PATIENTS, _BUCKET_BYTES * groups // size, groups // _FEWEST_BUCKETS)
        database.execute("INSERT INTO size VALUES (?, ?)", (groups, max(in_bucket, 1)))


def count_buckets(parts: WorkDirectory) -> int:
    with finished_database(parts.path("directory")) as database:
        return int(PatientIndex(database).buckets)


def _enter(database: sqlite3.Connection, listing: Listing) -> None:
    people = listing.people
    database.executemany("INSERT OR IGNORE INTO person VALUES (?1, ?1)", [(each.name,) for each in people])
    aliases = [(spelling, each.name) for each in people for spelling in (*each.spellings, *each.merged)]
    database.executemany("INSERT OR IGNORE INTO alias VALUES (?, ?)", aliases)
    used = listing.spellings.union(*(each.merged for each in people))
    database.executemany("INSERT OR IGNORE INTO used VALUES (?)", [(each,) for each in used])
    database.executemany("INSERT INTO shared VALUES (?, ?, ?)", [each[:3] for each in listing.shared])


def _number(database: sqlite3.Connection, merges: Sequence[tuple[str, str]]) -> int:
    """Numbers the groups in the order of their names, and gives each spelling in use its group's number."""
    contested = database.execute(
        "SELECT name, spelling FROM alias WHERE spelling IN"
        " (SELECT spelling FROM alias JOIN used USING (spelling) GROUP BY spelling HAVING count(*) > 1)"
    )
    database.executemany("UPDATE person SET head = ?2 WHERE name = ?1", _heads([*merges, *contested]))
    database.execute("INSERT INTO place SELECT name, dense_rank() OVER (ORDER BY head) - 1 FROM person")
    database.execute(
        "INSERT OR IGNORE INTO place SELECT alias.spelling, number"
        " FROM used JOIN alias USING (spelling) JOIN place ON place.spelling = alias.name"
    )
    return int(database.execute("SELECT coalesce(max(number) + 1, 0) FROM place").fetchone()[0])


def _heads(ties: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Each name that is tied to another, with the first of all those that it is tied to."""
    above: dict[str, str] = {}

    def head(name: str) -> str:
        while (following := above.setdefault(name, name)) != name:
            above[name] = name = above[following]
        return name

    for one, other in ties:
        first, second = sorted((head(one), head(other)))
        above[second] = first
    return ((name, head(name)) for name in above)


def _group(database: sqlite3.Connection, spelling: str) -> int | None:
    found = database.execute("SELECT number FROM place WHERE spelling = ?", (spelling,)).fetchone()
    return int(found[0]) if found else None
