"""Records whose code is garbled or missing, and so might belong to a value set."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cds_service.core.code_systems import CODE_SHAPES, SYSTEMS
from cds_service.core.codes import Concept, Match, ValueSet, has_standard_code
from cds_service.core.time import When
from cds_service.core.words import normalize_words
from cds_service.fhir import fields
from cds_service.fhir.assemble import lacks_subject
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.payload import MALFORMED, UNTYPED, Json
from cds_service.fhir.resource_types import CLINICAL_TYPES, SOURCES

_DATES = ["effectiveDateTime", "effectivePeriod", "onsetDateTime", "recordedDate", "authoredOn", "period", "issued"]
_DATES += ["performedDateTime", "performedPeriod", "date", *(key for each in SOURCES.values() for key in each.dates)]
_TELLTALE = {
    "Encounter": ("class", "period"),
    "DocumentReference": ("content",),
    "DiagnosticReport": ("conclusion", "presentedForm"),
}
_IN_RUNS = 0.2  # the least share of codes that follow one another, in a list that was drawn from RxNorm's products


class UnidentifiedRecord(NamedTuple):
    """A record that no reader made anything of, with as much of its code as can be made out."""

    record: Record
    concept: Concept
    when: When | None
    reason: str


@lru_cache(maxsize=8192)
def is_illegible(concept: Concept) -> bool:
    """Whether nothing says what it is: it has no standard code, and either no words or a garbled standard code."""
    garbled = any(system in CODE_SHAPES and not _is_misfiled(code) for system, code in concept.codes)
    return not has_standard_code(concept) and (garbled or not any(map(_words, concept.words)))


def _is_misfiled(code: str) -> bool:
    """Whether it is a whole code of another system. Bare digits could be of any, or be cut short."""
    return any(re.fullmatch(CODE_SHAPES[SYSTEMS[name]], code) for name in ("loinc", "icd-10-cm"))


@lru_cache(maxsize=65536)
def might_be_in(members: ValueSet, concept: Concept) -> bool:
    """For a concept that the set does not claim. A code in a system of the site's own that the set lists is legible."""
    own = [system for system, _ in concept.codes if system in members.codes and system not in CODE_SHAPES]
    if own or has_standard_code(concept):
        return False
    codes, labels = _known_as(members)
    if any(code.replace(".", "") in codes for _, code in concept.codes):
        return True
    return is_illegible(concept) or not labels.isdisjoint(map(_words, concept.words))


@lru_cache(maxsize=1024)
def _known_as(members: ValueSet) -> tuple[frozenset[str], frozenset[str]]:
    """The set's codes without their systems, less the short ones that local codes share by chance, and its labels."""
    listed = [each for codes in members.codes.values() for each in codes.items()]
    codes = frozenset(code.replace(".", "") for code, _ in listed if not code.isdigit() or len(code) > 5)
    return codes, frozenset(map(_words, [members.title, *(label for _, label in listed)])) - {""}


def might_be_product_of(members: ValueSet, concept: Concept) -> bool:
    """For a drug that has an RxNorm code which the set does not list, and no name by which to tell.

    RxNorm numbers concepts as it makes them: an ingredient first, and then each of its products in a run of codes. So
    a set rules out what is older than all of its codes; and a list of products, what is older than its newest.
    """
    codes = [int(code) for system, code in concept.codes if system == SYSTEMS["rxnorm"] and code.isdecimal()]
    return any(code > _rules_out_below(members) for code in codes)


@lru_cache(maxsize=1024)
def _rules_out_below(members: ValueSet) -> int:
    codes = sorted(int(code) for code in members.codes.get(SYSTEMS["rxnorm"], ()) if code.isdecimal()) or [0]
    in_runs = sum(later == earlier + 1 for earlier, later in pairwise(codes))
    return codes[-1] if in_runs >= max(4, _IN_RUNS * len(codes)) else codes[0]


def _words(text: str) -> str:
    return normalize_words(text) if any(map(str.isalpha, text)) else ""


def unreadable_records(view: ChartView, kinds: Collection[str]) -> Iterable[UnidentifiedRecord]:
    """Those that are malformed, name nobody or have no type. Ask once the records of these types have been read."""
    return _unreadable(view, kinds) if view.malformed or view.chart.unusable or UNTYPED in view.chart.records else ()


def _unreadable(view: ChartView, kinds: Collection[str]) -> Iterator[UnidentifiedRecord]:
    malformed = [(record, "it is not well-formed") for record in view.malformed.values()]
    for record, reason in malformed + view.once(_strays, lambda: list(_strays(view))):
        resource = record.resource
        if (kind := resource["resourceType"]) in (*kinds, UNTYPED) and not _is_void(resource):
            concept, when = view.standard(_concept(resource)), _when(view, resource)
            if not view.is_later(when) and (kind != UNTYPED or _could_be(resource, concept, kinds)):
                yield UnidentifiedRecord(record, concept, when, reason)


def _could_be(untyped: Json, concept: Concept, kinds: Collection[str]) -> bool:
    """Types that are picked by code could be any record with a legible one. The others have telltale fields."""
    return any(has_fields_of(untyped, kind) if kind in _TELLTALE else not is_illegible(concept) for kind in kinds)


def has_fields_of(resource: Json, kind: str) -> bool:
    """Whether it has a field that marks an encounter, a document, or a report with text."""
    return not resource.keys().isdisjoint(_TELLTALE[kind])


def _strays(view: ChartView) -> Iterator[tuple[Record, str]]:
    yield from ((record, "its resourceType is not one of FHIR's") for record in view.chart.records.get(UNTYPED, ()))
    for reference, _ in view.chart.unusable:
        record = view.chart.targets.get(reference)
        clinical = record and record.resource["resourceType"] in CLINICAL_TYPES
        if record and clinical and lacks_subject(record.resource):
            yield record, "it names no patient"


def _is_void(resource: Json) -> bool:
    with suppress(*MALFORMED):
        return fields.is_void(resource)
    return False


def _concept(resource: Json) -> Concept:
    with suppress(*MALFORMED):
        if "component" not in resource:  # a panel's code does not tell which of its parts is malformed
            paths = [each.code for each in SOURCES.values() if resource["resourceType"] == each.types[0] != "Encounter"]
            own = (each for path in (*paths, "code", "medicationCodeableConcept") for each in fields.at(resource, path))
            return fields.concept(next(own, None))
    return Concept((), ())


def _when(view: ChartView, resource: Json) -> When | None:
    with suppress(*MALFORMED):
        return fields.first_when(resource, view.zone, *_DATES)
    return None


def is_in(members: ValueSet, concept: Concept) -> bool:
    """Whether a lost record is, looks or might be a member."""
    return members.match(concept) is not Match.NO or might_be_in(members, concept)
