"""Charts of any size, cut or grown from one Synthea patient with diabetes, hypertension and kidney disease."""

import gzip
import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, islice
from uuid import NAMESPACE_OID, uuid5

import orjson

from cds_service.fhir.payload import Json
from tests.support.shared import DATA

SOURCE = DATA / "synthea" / "00c6cdc010.json.gz"
PARTIES = ("Patient", "Organization", "Practitioner")
LASTING = ("Condition", "MedicationRequest")
SHIFT = timedelta(days=17)

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_DAY = re.compile(r'(?<=")\d{4}-\d\d-\d\d(?=[T"])')


def chart(size: int) -> bytes:
    """The problems and drugs, then the rest from the newest back, then copies of both, each a little earlier."""
    bundle = orjson.loads(gzip.decompress(SOURCE.read_bytes()))
    parties = [each for each in bundle["entry"] if _kind(each) in PARTIES]
    newest_first = [each for each in reversed(bundle["entry"]) if _kind(each) not in PARTIES]
    history = sorted(newest_first, key=lambda each: _kind(each) not in LASTING)
    entries = list(islice(_repeated(history), size - len(parties)))
    return orjson.dumps(bundle | {"entry": parties + entries[::-1]})


def _kind(entry: Json) -> str:
    return str(entry["resource"]["resourceType"])


def _repeated(history: list[Json]) -> Iterator[Json]:
    yield from history
    for number in count(1):
        yield from orjson.loads(_copy(history, number))


def _copy(history: list[Json], number: int) -> str:
    ids = {each["resource"]["id"] for each in history}
    text = orjson.dumps(history).decode()
    text = _UUID.sub(lambda old: str(uuid5(NAMESPACE_OID, f"{number} {old[0]}")) if old[0] in ids else old[0], text)
    return _DAY.sub(lambda day: str(date.fromisoformat(day[0]) - number * SHIFT), text)
