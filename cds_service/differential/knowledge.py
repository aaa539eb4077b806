"""The schema of a knowledge base. docs/reference/knowledge-base.md describes it."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PrivateAttr, model_validator

from cds_service.core.model import Id, Model, Text, as_list
from cds_service.differential.answers import Value
from cds_service.errors import InputError, did_you_mean

Texts = Annotated[tuple[Text, ...], BeforeValidator(as_list)]
Share = Annotated[float, Field(ge=0, le=1)]
Chances = Share | tuple[Share, ...] | dict[str, Share]  # binary, ordinal, categorical or multiple
Years = tuple[Annotated[float, Field(ge=0)], Annotated[float, Field(le=130)]]
Grade = Literal["always", "usually", "often", "sometimes", "rarely"]
Frequency = Literal["very common", "common", "occasional", "uncommon", "rare", "very rare"]
PresetName = Annotated[str, Field(pattern="^(triage|balanced|safety-critical)$")]

GRADES: dict[Grade, float] = {"always": 0.95, "usually": 0.75, "often": 0.5, "sometimes": 0.25, "rarely": 0.05}


class Origin(Model):
    method: Literal["estimated", "elicited", "written"] = "written"
    credit: Text | None = None
    synthetic: bool = False  # whether the priors are those of made-up patients
    cases: int | None = None
    model: Text | None = None

    @property
    def caveat(self) -> str:
        """What every output says of the numbers."""
        if self.method == "written" and self.model:
            return (
                "A language model wrote every number. None was counted in patients, and no clinician has reviewed it."
            )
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
    under_days: float | None = None  # of the length of the illness: this value is for what is shorter


class Measured(Model):
    """Limits in the first of the measure's units. A number between them says nothing."""

    of: Text
    present: Text
    absent: Text | None = None
    from_age: float = 0  # the limits are not for younger patients


_ASKING = {"sign": "On examination, any", "test": "On tests, any"}


class Finding(Model):
    id: str = Field(default="", exclude=True)  # its key in the file
    kind: Literal["binary", "categorical", "ordinal", "multiple"] = "binary"
    label: Text
    question: Text
    names: Texts = ()
    said: Texts = ()  # these four are phrases as the reader's lexicon writes them
    details: Texts = ()  # they count only where the parent is affirmed
    opposite: Texts = ()
    never: Texts = ()
    measured: Measured | None = None
    role: Literal["symptom", "feature", "sign", "test"] = "symptom"  # a feature says what a symptom is like
    history: bool = False
    of_others: bool = False  # it counts when it is said of other people, as contacts and family history are
    group: Id | None = None  # of findings that go together, and must not count as so many separate ones
    background: Grade | None = None  # how often patients have it whatever their condition
    parent: Id | None = None
    values: dict[str, Choice] = {}
    value_list: str | None = Field(default=None, exclude=True)  # the name that `values` has in the file, if shared
    scale: tuple[int, int] | None = None
    ends: tuple[Text, Text] | None = None
    column: Text | None = None
    blank: Texts = ()  # how a table of cases spells "none of the values"
    chart: dict[str, Any] | None = None

    @model_validator(mode="before")
    @classmethod
    def _has_a_question(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "question" in data or not isinstance(data.get("label"), str):
            return data
        return data | {"question": f"{_ASKING.get(str(data.get('role')), 'Any')} {data['label']}?"}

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
    # The same in words:
    frequency: Frequency | None = None  # among patients of its usual ages
    usual_ages: Years | None = None
    age_limits: Years | None = None
    always: Texts = ()
    usually: Texts = ()
    often: Texts = ()
    sometimes: Texts = ()
    rarely: Texts = ()

    @property
    def graded(self) -> list[tuple[str, Grade]]:
        """Each is a finding, or `finding/value`."""
        return [(name, grade) for grade in GRADES for name in getattr(self, grade)]


class NoiseModel(Model):
    """What the engine assumes of every patient. With the first two at zero it is plain naive Bayes."""

    wrong: Share = 0.08  # the chance that an answer is wrong
    unknown: Annotated[float, Field(ge=0, lt=1)] = 0.1  # the prior chance of a condition that the base lacks
    likeness: Share = 0.4  # the share of findings in which that condition behaves like the known one it resembles
    stray: Share = 0  # the chance that it causes any one other finding
    told: Annotated[float, Field(ge=0, lt=1)] = 0  # the chance that a story tells a symptom which is always there


class Preset(Model):
    threshold: Share  # a diagnosis needs this probability
    most_questions: int
    excluded: Share  # a dangerous condition is named until it falls below this
    no_fit: Share = 0.99  # at this probability of an unknown condition, asking stops
    least_gain: float = 0.0003  # in bits
    suspect: Share = 0.08  # an answer that is wrong with this probability may be asked for once more


class Knowledge(Model):
    id: Id
    version: Text
    title: Text
    origin: Origin = Origin()
    age_bands: tuple[int, ...] = ()  # where each starts
    leak: Annotated[float, Field(gt=0, lt=0.5)] = 0.001  # the chance of what a condition does not list
    doubts: NoiseModel = NoiseModel()
    presets: dict[PresetName, Preset] = {}
    measures: dict[Text, dict[Text, tuple[float, float]]] = {}  # each unit, and the numbers that can be meant in it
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
