"""Coded concepts and value sets."""

import hashlib
import re
from collections.abc import Callable
from enum import Enum
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from cds_service.core.analytes import ANALYTES, Analyte, Quantity
from cds_service.core.drug_names import ROUTE, SYSTEMIC, local_route, names_in
from cds_service.core.model import Id, Model, Text, Words
from cds_service.core.units import is_unit
from cds_service.core.words import normalize_words
from cds_service.errors import did_you_mean

SYSTEMS = {
    "loinc": "http://loinc.org",
    "snomed": "http://snomed.info/sct",
    "rxnorm": "http://www.nlm.nih.gov/research/umls/rxnorm",
    "cpt": "http://www.ama-assn.org/go/cpt",
    "icd-10-cm": "http://hl7.org/fhir/sid/icd-10-cm",
    "icd-10-pcs": "http://www.cms.gov/Medicare/Coding/ICD10",
    "icd-9-cm": "http://hl7.org/fhir/sid/icd-9-cm",
    "icd-9-procedures": "http://terminology.hl7.org/CodeSystem/ICD-9CM-procedurecodes",
}
_SYNONYMS = {
    "urn:oid:2.16.840.1.113883.6.104": SYSTEMS["icd-9-procedures"],
    "urn:oid:2.16.840.1.113883.6.1": SYSTEMS["loinc"],
    "urn:oid:2.16.840.1.113883.6.96": SYSTEMS["snomed"],
    "urn:oid:2.16.840.1.113883.6.88": SYSTEMS["rxnorm"],
    "urn:oid:2.16.840.1.113883.6.12": SYSTEMS["cpt"],
    "urn:oid:2.16.840.1.113883.6.90": SYSTEMS["icd-10-cm"],
    "urn:oid:2.16.840.1.113883.6.103": SYSTEMS["icd-9-cm"],
}
_DOTTED = {url for name, url in SYSTEMS.items() if name.startswith("icd")}
# A set lists all its members from these systems, so any other code of theirs is known to be something else.
_ENUMERATED = _DOTTED | {SYSTEMS["loinc"]}

_ANY_SHAPE = r"(?!<<|<\s*\d{6}|\^\s*\d{6}).*[^*]"
_ICD_SHAPE = r"(?!.*\.X+$)[A-Z\d]+(\.[A-Z\d]+)?"  # a final X is a wildcard, as in E11.x
_SHAPES = {
    **dict.fromkeys(_DOTTED, _ICD_SHAPE),
    **dict.fromkeys([SYSTEMS["snomed"], SYSTEMS["rxnorm"]], r"\d+"),
    SYSTEMS["loinc"]: r"[A-Z]*\d+(-\d)?",
    SYSTEMS["cpt"]: r"[A-Z]?\d+[AFMTU]?",
}

MEMBER_OF = "urn:cds-service:member-of"  # our own system, whose codes are the ids of value sets

STORED = "stored"  # the context in which what was once accepted is read again

Code = tuple[str, str]


def code_key(system: str, code: str) -> Code:
    """One spelling for a code: ICD codes come with and without their dot, and systems as OIDs."""
    system = system.strip().rstrip("/").replace("https://", "http://", 1)
    system = _SYNONYMS.get(system, system)
    return system, code.strip().replace(".", "").upper() if system in _DOTTED else code.strip()


def invalid_code_reason(system: str, code: str) -> str | None:
    """Why it is no code. A pattern, a range or an expression would match no record, and so read as "not met"."""
    system = code_key(system, code)[0]
    if re.fullmatch(_SHAPES.get(system, _ANY_SHAPE), code.strip(), re.IGNORECASE):
        return None
    name = next((name for name, url in SYSTEMS.items() if url == system), system)
    return f"'{code}' is not a code of {name}. Patterns, ranges and expressions are not expanded: list each code"


class Concept(NamedTuple):
    codes: tuple[Code, ...]
    words: tuple[str, ...]  # its text and displays

    @property
    def name(self) -> str:
        return self.words[0] if self.words else ", ".join(code for _, code in self.codes) or "unnamed"


class Match(Enum):
    NO = "no"
    YES = "yes"
    UNMAPPED = "unmapped"  # it looks like a member, but has no code that we know


def _system_url(name: str) -> str:
    if name not in SYSTEMS and not re.fullmatch(r"\w+:\S+", name):
        raise ValueError(f"'{name}' is neither a URL nor a known code system. {did_you_mean(name, SYSTEMS)}")
    return SYSTEMS.get(name, name)


def _known_analyte(name: str) -> str:
    if name not in ANALYTES:
        raise ValueError(
            f"'{name}' is no known analyte. {did_you_mean(name, ANALYTES)} For another, give `unit` instead"
        )
    return name


def _known_unit(unit: str) -> str:
    if not is_unit(unit):
        raise ValueError(f"'{unit}' is no known unit. Write it like mg/dL, mmol/L or kg/m2")
    return unit


System = Annotated[str, AfterValidator(_system_url)]
Unit = Annotated[str, AfterValidator(_known_unit)]
_Members = Annotated[
    dict[Text, str],
    BeforeValidator(lambda codes: dict.fromkeys(map(str, codes), "") if isinstance(codes, list) else codes),
    Field(min_length=1),
]


class Measurable(Model):
    """Says what is measured: a known analyte, or a unit with what else is needed to read values in it."""

    analyte: Annotated[str, AfterValidator(_known_analyte)] | None = None
    unit: Unit | None = None
    equals: dict[Unit, Annotated[float, Field(gt=0)]] = {}  # what one `unit` is in units of another kind
    possible: tuple[float, float] | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.analyte and self.unit is not None) or (self.unit is None and (self.equals or self.possible)):
            raise ValueError("give either `analyte`, or `unit` with its `equals` and `possible`")
        return self

    def measures(self, name: str) -> Analyte | None:
        if self.unit is None:
            return ANALYTES[self.analyte] if self.analyte else None
        equivalents = tuple(Quantity(value, unit) for unit, value in self.equals.items())
        return Analyte(name, self.unit, self.possible or (0, 1e9), equivalents)


class ValueSet(Measurable):
    id: Id
    title: Text
    description: str = ""
    codes: Annotated[dict[System, _Members], Field(min_length=1)] = {}  # system -> code -> label
    open: bool = False  # no codes have been chosen yet, so finding nothing says nothing
    panels: dict[System, _Members] = {}  # Observations that hold members as components
    names: Words = ()  # a record is a member if its text has one of these, as no list of a drug's codes is complete
    looks_like: Words = ()
    unlike: Words = ()

    @model_validator(mode="after")
    def _has_codes_or_is_open(self) -> Self:
        if self.open and self.codes:
            raise ValueError("the value set has codes now, so take `open` out")
        if not self.open and not self.codes:
            raise ValueError("`codes` is required, or `open: true` until they are chosen")
        return self

    @field_validator("codes", "panels")
    @classmethod
    def _are_codes(cls, codes: dict[str, dict[str, str]], info: ValidationInfo) -> dict[str, dict[str, str]]:
        """A version in the store must still open, to replay what it decided."""
        if info.context != STORED:
            for problem in filter(
                None, (invalid_code_reason(system, code) for system in codes for code in codes[system])
            ):
                raise ValueError(problem)
        return codes

    def match(self, concept: Concept) -> Match:
        return self._remembered(concept)

    @cached_property
    def _remembered(self) -> Callable[[Concept], Match]:
        return lru_cache(maxsize=4096)(self._match)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ValueSet) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def _match(self, concept: Concept) -> Match:
        if self._leaves_out(concept):  # an ingredient has one code for its tablets and its eye drops
            return Match.NO
        if not self._members.isdisjoint(concept.codes):
            return Match.YES
        systems = {system for system, _ in concept.codes}
        if not _ENUMERATED.isdisjoint(systems):
            return Match.NO
        text = _spaced(" ".join(concept.words))
        names, looks_like, unlike = self._phrases
        if (ROUTE, SYSTEMIC) in concept.codes:  # a gel cap is no gel
            unlike = [phrase for phrase in unlike if not local_route(phrase.strip())]
        if any(phrase in text for phrase in unlike):
            return Match.NO
        if any(phrase in text for phrase in names):
            return Match.YES
        return Match.UNMAPPED if any(phrase in text for phrase in looks_like) else Match.NO

    def speaks(self, concept: Concept) -> bool:
        """Whether the concept is coded in one of this set's systems, or is given by a route that rules it out."""
        return not self._systems.isdisjoint([system for system, _ in concept.codes]) or self._leaves_out(concept)

    def _leaves_out(self, concept: Concept) -> bool:
        return not self.routes_left_out.isdisjoint(concept.codes)

    @cached_property
    def routes_left_out(self) -> frozenset[Code]:
        """Those that `unlike` has a word for."""
        return frozenset((ROUTE, route) for phrase in self.unlike if (route := local_route(normalize_words(phrase))))

    @cached_property
    def look_alikes(self) -> tuple[str, ...]:
        """No list of a drug's codes is complete, so a set of drugs with no `names` goes by its title and labels too."""
        if self.names or SYSTEMS["rxnorm"] not in self.codes:
            return self.looks_like
        labels = dict.fromkeys([self.title, *self.codes[SYSTEMS["rxnorm"]].values()])
        return tuple(dict.fromkeys([*self.looks_like, *(name for label in labels for name in names_in(label))]))

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]

    @cached_property
    def _members(self) -> frozenset[Code]:
        if self.open:
            return frozenset([(MEMBER_OF, self.id)])
        return frozenset(code_key(system, code) for system, codes in self.codes.items() for code in codes)

    @cached_property
    def _systems(self) -> frozenset[str]:
        return frozenset(system for system, _ in self._members)

    @cached_property
    def _phrases(self) -> list[list[str]]:
        return [[_spaced(phrase) for phrase in group] for group in (self.names, self.look_alikes, self.unlike)]


def _spaced(text: str) -> str:
    return f" {normalize_words(text)} "
