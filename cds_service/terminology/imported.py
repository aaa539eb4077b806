"""A site's folder terminology/, which `cds valuesets import` writes: a file for each value set, and the hierarchies."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import orjson
from pydantic import ValidationError

from cds_service.core.codes import ValueSet
from cds_service.core.files import atomic, read_bytes
from cds_service.core.set_names import is_imported, set_id
from cds_service.errors import InputError
from cds_service.fhir.payload import MALFORMED, parse_json
from cds_service.plan.composition import Codes
from cds_service.plan.library import files
from cds_service.terminology import hierarchy

FORMAT = 1


class Expansion(NamedTuple):
    url: str
    title: str
    version: str
    codes: Codes

    @property
    def id(self) -> str:
        return str(set_id(self.url))

    @property
    def members(self) -> dict[tuple[str, str], str]:
        return {(system, code): label for system, codes in self.codes.items() for code, label in codes.items()}


class Imported:
    def __init__(self, site: Path | None) -> None:
        self.folder = site / "terminology" if site else None

    @cached_property
    def _paths(self) -> dict[str, Path]:
        found = files(self.folder, ".json") if self.folder else ()
        return {path.stem: path for path in found if is_imported(path.stem)}

    def __contains__(self, name: str) -> bool:
        return name in self._paths

    def ids(self) -> Iterator[str]:
        return iter(self._paths)

    def expansion(self, name: str) -> Expansion:
        path = self._paths[name]
        try:
            if (data := parse_json(read_bytes(path), str(path)))["format"] != FORMAT:
                raise InputError(f"{path}: this release reads format {FORMAT}. Upgrade cds-service")
            return Expansion(*(data[key] for key in Expansion._fields))
        except MALFORMED:
            raise InputError(f"{path} is not a file that `cds valuesets import` wrote. Import it") from None

    def value_set(self, name: str) -> ValueSet:
        url, title, version, codes = self.expansion(name)
        try:
            return ValueSet(id=name, title=title, description=f"{url}, version {version}", codes=codes, urls=(url,))
        except ValidationError:
            raise InputError(f"{self._paths[name]} was edited, and is no value set now. Import it again") from None

    def below(self, system: str, code: str) -> Codes:
        return hierarchy.below(self.folder / hierarchy.FILE if self.folder else None, system, code)

    def save(self, expansion: Expansion) -> None:
        assert self.folder
        with atomic(path := self.folder / f"{expansion.id}.json") as draft:
            draft.write_bytes(orjson.dumps({"format": FORMAT, **expansion._asdict()}, option=orjson.OPT_INDENT_2))
        self._paths[expansion.id] = path
