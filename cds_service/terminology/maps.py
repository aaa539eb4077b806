"""Loads a site's `maps/` folder: worksheets, and the unconditional mappings of ConceptMaps."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from cds_service.core.code_systems import MEMBER_OF, Code, code_key, invalid_code_reason
from cds_service.core.codes import Concept
from cds_service.core.files import read_bytes
from cds_service.core.units import is_unit
from cds_service.errors import InputError, did_you_mean
from cds_service.fhir.chart import SiteConventions
from cds_service.fhir.payload import MALFORMED, Json, is_resource, parse_json
from cds_service.fhir.searches import Search
from cds_service.plan.library import files
from cds_service.terminology.entry import LocalCode, MapEntry, drug_name, folded, real_codes
from cds_service.terminology.worksheet import read_worksheet

_SEARCHABLE = re.compile(r"[\w:/.-]*\|[\w:/.-]+", re.ASCII)  # as it stands, in a prefetch template
_UCUM = "http://unitsofmeasure.org"
_SAME = {"equal", "equivalent"}
_IMPLIED = _SAME | {"wider", "subsumes"}
_EQUIVALENCES = _IMPLIED | {"narrower", "specializes", "inexact", "relatedto", "unmatched", "disjoint"}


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


def read_concept_map(path: Path) -> list[MapEntry]:
    resource = parse_json(read_bytes(path), str(path))
    if not is_resource(resource) or resource["resourceType"] != "ConceptMap":
        raise InputError(f"{path} is not a FHIR ConceptMap")
    entries: list[MapEntry] = []
    place = str(path)
    try:
        for number, group in enumerate(resource.get("group", ()), 1):
            place = f"{path}, group {number}"
            for element in group["element"]:
                entries += _entries(group, element, f"{place}, code '{element['code']}'")
    except MALFORMED:
        raise InputError(f"{place}: a group needs `source`, `target`, and elements and targets with a `code`") from None
    if not entries:
        raise InputError(f"{path} maps nothing: no target is {', '.join(sorted(_IMPLIED))}")
    return entries


def _entries(group: Json, element: Json, place: str) -> Iterator[MapEntry]:
    for target in element.get("target", ()):
        if (equivalence := target.get("equivalence")) not in _EQUIVALENCES:
            raise InputError(
                f"{place}: a target needs R4's `equivalence`. {did_you_mean(str(equivalence), _EQUIVALENCES)}"
            )
        if equivalence not in _IMPLIED or target.get("dependsOn"):
            continue
        local, code, system = element["code"].strip(), target["code"].strip(), group["target"].partition("|")[0]
        if system != _UCUM:
            if problem := invalid_code_reason(system, code):
                raise InputError(f"{place}: {problem}")
            yield MapEntry(
                LocalCode("code", local, group["source"].partition("|")[0]), place, (code_key(system, code),)
            )
        elif equivalence in _SAME and is_unit(code):  # a whole hospital's map has many units that no plan reads
            yield MapEntry(LocalCode("unit", local), place, unit=code)
