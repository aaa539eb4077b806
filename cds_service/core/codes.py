"""Coded concepts and value sets."""

import hashlib
import re
from enum import Enum
from functools import cached_property, lru_cache
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from cds_service.core.analytes import ANALYTES, Analyte, Quantity
from cds_service.core.code_systems import (
    CODE_SHAPES,
    DOTTED,
    ENUMERATED,
    MEMBER_OF,
    SYSTEMS,
    URI,
    Code,
    System,
    code_key,
    code_text,
    invalid_code_reason,
)
from cds_service.core.drug_names import ROUTE, SYSTEMIC, local_route, names_in
from cds_service.core.model import Id, Model, Text, Words
from cds_service.core.set_names import SetNames
from cds_service.core.units import is_unit
from cds_service.core.words import normalize_words
from cds_service.errors import did_you_mean

_PREFIX = re.compile(r"[A-Za-z\d]{2,7}(\.[A-Za-z\d]{0,4})?\*")

STORED = "stored"  # the context in which what was once accepted is read again


class Concept(NamedTuple):
    codes: tuple[Code, ...]
    words: tuple[str, ...]  # its text and displays

    @property
    def name(self) -> str:
        return self.words[0] if self.words else ", ".join(map(code_text, self.codes)) or "unnamed"


@lru_cache(maxsize=8192)
def has_standard_code(concept: Concept) -> bool:
    return any(re.fullmatch(CODE_SHAPES.get(system, "(?!)"), code) for system, code in concept.codes)


@lru_cache(maxsize=8192)
def clues_in(concept: Concept) -> frozenset[str]:
    """Its codes, their first characters, and its words. It matches no set that has none of these among its `clues`."""
    coded = (clue for system, code in concept.codes for clue in (code, system + code[:1]))
    return frozenset([*coded, *_text_of(concept)[1:-1].split(" ")])


class Match(Enum):
    NO = "no"
    YES = "yes"
    UNMAPPED = "unmapped"  # it looks like a member, but has no code that we know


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

    # These make it of other sets, or of a hierarchy. A graph's sets have none: see plan/composition.py.
    also: SetNames = ()
    vsac: SetNames = ()  # another word for `also`
    without: SetNames = Field(default=(), alias="except")
    is_a: dict[System, Words] = {}

    # These are derived. A pattern is an ICD prefix like E11*, or a code; the longest that fits says if it is a member.
    patterns: SkipJsonSchema[dict[str, dict[str, bool]]] = {}
    urls: SkipJsonSchema[Words] = ()  # of the published sets that it holds whole

    @model_validator(mode="before")
    @classmethod
    def _with_prefixes(cls, data: Any, info: ValidationInfo) -> Any:
        """`E11.*` is the code E11, and a pattern."""
        if info.context == STORED or not (isinstance(data, dict) and isinstance(data.get("codes"), dict)):
            return data
        codes, patterns = dict(data["codes"]), dict(data.get("patterns", {}))
        for name, members in data["codes"].items():
            system = code_key(SYSTEMS.get(name, name), "")[0]
            if (
                system in DOTTED
                and isinstance(members, list | dict)
                and (starred := [e for e in members if _PREFIX.fullmatch(str(e))])
            ):
                labels = members if isinstance(members, dict) else dict.fromkeys(map(str, members), "")
                codes[name] = {code.rstrip(".*") if code in starred else code: label for code, label in labels.items()}
                patterns[system] = {code_key(system, each)[1]: True for each in starred}
        return data | {"codes": codes, "patterns": patterns}

    @model_validator(mode="after")
    def _has_codes_or_is_open(self) -> Self:
        if self.open and self.codes:
            raise ValueError("the value set has codes now, so take `open` out")
        if not (self.open or self.codes or self.parts or self.is_a):
            raise ValueError("`codes`, `also` or `is-a` is required, or `open: true` until the codes are chosen")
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

    @property
    def parts(self) -> tuple[str, ...]:
        return *self.also, *self.vsac

    def lists(self, code: Code) -> bool:
        if code in self._members:
            return True
        if not (patterns := self.patterns.get(code[0])):
            return False
        keys = [code[1], *(f"{code[1][:length]}*" for length in range(min(len(code[1]), 8), 0, -1))]
        return next((patterns[key] for key in keys if key in patterns), False)

    def match(self, concept: Concept) -> Match:
        return _remembered_match(self, concept)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ValueSet) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def _match(self, concept: Concept) -> Match:
        if self._leaves_out(concept):  # an ingredient has one code for its tablets and its eye drops
            return Match.NO
        if any(map(self.lists, concept.codes)):
            return Match.YES
        systems = {system for system, _ in concept.codes}
        if not ENUMERATED.isdisjoint(systems):
            return Match.NO
        text = _text_of(concept)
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
        return not self.systems.isdisjoint([system for system, _ in concept.codes]) or self._leaves_out(concept)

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
    def clues(self) -> frozenset[str]:
        """See `clues_in`. A site's map puts a record in a set by the set's id."""
        patterns = (system + key[:1] for system, keys in self.patterns.items() for key in keys)
        words = (max(phrase.split(" "), key=len) for phrases in self._phrases[:2] for phrase in phrases)
        return frozenset([self.id, *(code for _, code in self._members), *patterns, *words])

    @cached_property
    def _members(self) -> frozenset[Code]:
        if self.open:
            return frozenset([(MEMBER_OF, self.id)])
        listed = (code_key(system, code) for system, codes in self.codes.items() for code in codes)
        return frozenset([*listed, *((URI, each) for each in self.urls)])

    @cached_property
    def systems(self) -> frozenset[str]:
        return frozenset(system for system, _ in self._members)

    @cached_property
    def _phrases(self) -> list[list[str]]:
        return [[_spaced(phrase) for phrase in group] for group in (self.names, self.look_alikes, self.unlike)]


_remembered_match = lru_cache(maxsize=65536)(ValueSet._match)


@lru_cache(maxsize=8192)
def _text_of(concept: Concept) -> str:
    return _spaced(" ".join(concept.words))


def _spaced(text: str) -> str:
    return f" {normalize_words(text)} "
