"""A site's `maps/` folder, as one translation."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from cds_service.core.codes import MEMBER_OF, Code, Concept, code_key
from cds_service.errors import InputError
from cds_service.fhir.chart import SiteConventions
from cds_service.fhir.searches import Search
from cds_service.plan.repository import files
from cds_service.terminology.concept_map import read_concept_map
from cds_service.terminology.entry import LocalCode, MapEntry, drug_name, folded, real_codes
from cds_service.terminology.worksheet import read_worksheet

_SEARCHABLE = re.compile(r"[\w:/.-]*\|[\w:/.-]+", re.ASCII)  # as it stands, in a prefetch template


class Maps:
    def __init__(self, entries: Iterable[MapEntry], units: Mapping[str, str]) -> None:
        self.units = dict(units)
        self.entries = list(entries)
        self._codes: defaultdict[LocalCode, tuple[Code, ...]] = defaultdict(tuple)
        for local, place, codes, unit in self.entries:
            if unit is None:
                self._codes[_key(local)] += codes
            elif self.units.setdefault(local.text, unit) != unit:
                raise InputError(f"{place}: the unit '{local.text}' already means {self.units[local.text]}")
        self.translate = lru_cache(maxsize=16384)(self._translate)

    def __bool__(self) -> bool:
        return bool(self._codes)

    def conventions(self, draft_notes: bool, restricted_labels: Iterable[str]) -> SiteConventions:
        return SiteConventions(self.units, draft_notes, self.translate if self else None, tuple(restricted_labels))

    def _translate(self, concept: Concept) -> Concept:
        keys = [LocalCode("code", code, system) for system, code in concept.codes]
        if not real_codes(concept):
            keys.append(LocalCode("name", folded(concept.name)))
        words = concept.words
        if (name := drug_name(concept)) and (key := LocalCode("drug name", folded(name))) in self._codes:
            keys.append(key)
            words = words or (name,)
        added = [code for key in keys for code in self._codes.get(key, ())]
        return Concept(tuple(dict.fromkeys((*concept.codes, *added))), words) if added else concept

    def widen(self, search: Search, sets: Collection[str]) -> Search:
        """Adds the local codes for a search's own, and for these sets. If one cannot be asked for, asks for all."""
        wanted = {code_key(*token.split("|", 1)) for token in search.codes} | {(MEMBER_OF, name) for name in sets}
        found = [each.local for each in self.entries if search.codes and not wanted.isdisjoint(each.codes)]
        tokens = {f"{each.system}|{each.text}" for each in found}
        if all(each.by == "code" for each in found) and all(map(_SEARCHABLE.fullmatch, tokens)):
            return search._replace(codes=tuple(sorted({*search.codes, *tokens})))
        return search._replace(codes=())


def read_maps(folder: Path, set_ids: Iterable[str]) -> Iterator[MapEntry]:
    for path in files(folder, ".json"):
        yield from read_concept_map(path)
    said: dict[LocalCode, MapEntry] = {}
    sheets = files(folder, ".csv", ".tsv", ".txt")
    sets = set(set_ids if sheets else ())
    for path in sheets:
        for entry in read_worksheet(path, sets):
            first = said.setdefault(_key(entry.local), entry)
            if set(first.codes) != set(entry.codes):
                raise InputError(f"{entry.place}: '{entry.local.text}' is mapped otherwise in {first.place}. Keep one")
            yield entry


def _key(local: LocalCode) -> LocalCode:
    if local.by != "code":
        return LocalCode(local.by, folded(local.text))
    system, code = code_key(local.system, local.text)
    return LocalCode("code", code, system)
