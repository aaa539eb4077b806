"""The schema of a knowledge base. docs/reference/knowledge-base.md describes it."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PrivateAttr, model_validator

from cds_service.core.model import Id, Model, Text, as_list
from cds_service.differential.answers import Value
from cds_service.errors import InputError, did_you_mean

Texts = Annotated[tuple[Text, ...], BeforeValidator(as_list)]
Share = Annotated[float, Field(ge=0, le=1)]
Chances = Share | tuple[Share, ...] | dict[str, Share]  # binary, ordinal, categorical or multiple


class Origin(Model):
    method: Literal["estimated", "elicited", "written"] = "written"
    credit: Text | None = None
    synthetic: bool = False  # whether the priors are those of made-up patients
    cases: int | None = None
    model: Text | None = None

    @property
    def caveat(self) -> str:
        """What every output says of the numbers."""
        if self.method == "elicited":
            return (
                "The priors are synthetic: every number was elicited from a language model, none counted in patients."
            )
        if self.synthetic:
            return "The priors are synthetic: they come from simulated patients, and are not those of any clinic."
        return f"The numbers were estimated from {self.cases} cases." if self.cases else "The numbers were set by hand."


class Choice(Model):
    label: Text
    names: Texts = ()
    column: Text | None = None
    side: Literal["left", "right"] | None = None
    region: Text | None = None  # a word that stands for all the values that share it: "chest"


class Finding(Model):
    id: str = Field(default="", exclude=True)  # its key in the file
    kind: Literal["binary", "categorical", "ordinal", "multiple"] = "binary"
    label: Text
    question: Text
    names: Texts = ()
    history: bool = False
    parent: Id | None = None
    values: dict[str, Choice] = {}
    value_list: str | None = Field(default=None, exclude=True)  # the name that `values` has in the file, if shared
    scale: tuple[int, int] | None = None
    ends: tuple[Text, Text] | None = None
    column: Text | None = None
    blank: Texts = ()  # how a table of cases spells "none of the values"
    chart: dict[str, Any] | None = None

    @property
    def options(self) -> tuple[Value, ...]:
        """What an answer can be; for a multiple choice, what it can hold."""
        if self.kind == "binary":
            return False, True
        return tuple(range(self.scale[0], self.scale[1] + 1)) if self.scale else tuple(self.values)

    def allows(self, value: Value) -> bool:
        if self.kind == "multiple":
            return isinstance(value, frozenset) and value <= self.values.keys()
        return isinstance(value, bool) == (self.kind == "binary") and value in self.options


class Condition(Model):
    id: str = Field(default="", exclude=True)
    label: Text
    names: Texts = ()
    column: Text | None = None
    codes: dict[str, Text] = {}
    dangerous: bool = False
    specialties: Texts = ()
    findings: Annotated[tuple[Id, ...], BeforeValidator(as_list)] = ()
    prior: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None  # a weight: they need not add up to 1
    female: Share | None = None
    ages: tuple[Share, ...] = ()  # a share for each of the base's age bands
    chances: dict[str, Chances] = {}  # of a follow-up, given its parent


class Knowledge(Model):
    id: Id
    version: Text
    title: Text
    origin: Origin = Origin()
    age_bands: tuple[int, ...] = ()  # where each starts
    leak: Annotated[float, Field(gt=0, lt=0.5)] = 0.001  # the chance of what a condition does not list
    value_lists: dict[Id, dict[str, Choice]] = {}
    findings: dict[Id, Finding] = Field(min_length=1)
    conditions: dict[Id, Condition] = Field(min_length=1)
    _derived: dict[Any, Any] = PrivateAttr(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _names_its_parts(cls, data: Any) -> Any:
        """Each finding and condition learns its id, and a finding the values that it shares."""
        parts = {
            part: {key: _named(key, each, data.get("value-lists")) for key, each in data[part].items()}
            for part in ("findings", "conditions")
            if isinstance(data.get(part), dict)
        }
        return data | parts

    def finding(self, name: str) -> Finding:
        if name not in self.findings:
            raise InputError(
                f"the knowledge base has no finding '{name[:80]}'. {did_you_mean(name[:80], self.findings)}"
            )
        return self.findings[name]

    def changed(self, **fields: Any) -> Self:
        """A copy with other fields, and with nothing that was derived from the old ones."""
        copy = self.model_copy(update=fields)
        copy._derived = {}
        return copy

    @property
    def derived(self) -> dict[Any, Any]:
        """Where arrays that are made from this base are cached, for as long as it lives."""
        return self._derived


def _named(key: str, part: Any, lists: Any) -> Any:
    if isinstance(part, Finding | Condition):
        return part.model_copy(update={"id": key})
    if isinstance(part, dict) and isinstance(name := part.get("values"), str):
        part = part | {"value-list": name, "values": lists.get(name, {}) if isinstance(lists, dict) else {}}
    return part | {"id": key} if isinstance(part, dict) else part
