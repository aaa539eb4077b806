"""Stage 2: partitions the records into buckets of patients on disk, and reads a bucket back."""

import pickle
from collections import defaultdict
from collections.abc import Iterator

import orjson

from cds_service.fhir.payload import Entry, Payload
from cds_service.population.patient_index import PatientIndex
from cds_service.population.scan import PackedResource
from cds_service.population.work_directory import WorkDirectory, finished_database, new_database, values

_SCHEMA = """
CREATE TABLE dealt (bucket INTEGER, records BLOB);
CREATE INDEX dealt_bucket ON dealt (bucket);
CREATE TABLE orphans (count INTEGER);
"""


def partition(parts: WorkDirectory, lot: int) -> None:
    with finished_database(parts.path("directory")) as known, new_database(parts.path("dealt", lot), _SCHEMA) as out:
        directory, orphans = PatientIndex(known), 0
        for batch in values(parts.path("sifted", lot)):
            buckets = defaultdict(list)
            for spelling, records in batch.items():
                if (group := directory.group(spelling)) is None:
                    orphans += len(records)
                else:
                    buckets[group // directory.in_bucket].append((group, records))
            out.executemany("INSERT INTO dealt VALUES (?, ?)", ((n, pickle.dumps(each)) for n, each in buckets.items()))
        out.execute("INSERT INTO orphans VALUES (?)", (orphans,))


def count_orphans(parts: WorkDirectory, lots: int) -> int:
    """The records whose subject is no Patient of the input."""
    total = 0
    for lot in range(lots):
        with finished_database(parts.path("dealt", lot)) as database:
            total += database.execute("SELECT count FROM orphans").fetchone()[0]
    return total


def gather(parts: WorkDirectory, bucket: int, lots: int, latest: bool) -> Iterator[Payload]:
    """All that each group's charts are made of. Only one group at a time is parsed."""
    groups: defaultdict[int, list[PackedResource]] = defaultdict(list)
    for lot in range(lots):
        with finished_database(parts.path("dealt", lot)) as database:
            for (packed,) in database.execute("SELECT records FROM dealt WHERE bucket = ? ORDER BY rowid", (bucket,)):
                for group, records in pickle.loads(packed):
                    groups[group] += records
    with finished_database(parts.path("directory")) as database:
        directory = PatientIndex(database)
        for group in sorted(groups):
            needed, spare = list[PackedResource](), list[PackedResource]()
            for record in groups.pop(group):
                _, _, _, whole = record
                (needed if whole or latest else spare).append(record)
            entries = [Entry(orjson.loads(body), url) for _, url, body, _ in directory.with_mentioned(needed, spare)]
            yield Payload(entries, failures=directory.failures(group))
