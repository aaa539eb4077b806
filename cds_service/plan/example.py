"""A worked example: a patient in a few lines, and what the plan must make of them."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, create_model

from cds_service.core.model import Id, Model, Text, Words, as_list
from cds_service.core.time import Duration
from cds_service.core.values import Outcome
from cds_service.fhir.resource_types import CODED_SOURCES


def ago(text: str) -> Duration:
    """How long before an example's "today" something happened."""
    if text != "today" and not text.endswith(" ago"):
        raise ValueError(f"'{text}' is not a time. Write `today`, or the like of `3 months ago`")
    return Duration(0, "day") if text == "today" else Duration.parse(text.removesuffix(" ago"))


def with_reason(text: str) -> tuple[str, str | None]:
    """`2 months ago for gout` is a time, and the value set of a reason."""
    rest, _, reason = text.partition(" for ")
    return rest.strip(), reason.strip() or None


def _read_by(read: Callable[[str], object]) -> AfterValidator:
    def check(text: str) -> str:
        read(with_reason(text)[0])
        return text

    return AfterValidator(check)


def _keys_with(default: str) -> BeforeValidator:
    def expand(ids: Any) -> Any:
        return (
            ids if isinstance(ids, dict) else dict.fromkeys(map(str, ids if isinstance(ids, list) else [ids]), default)
        )

    return BeforeValidator(expand)


_Ago = Annotated[Text, _read_by(ago)]
_Times = Annotated[tuple[_Ago, ...], BeforeValidator(as_list)]
_Dated = Annotated[dict[Id, _Times], _keys_with("today")]


class _Measured(Model):
    age: Annotated[int, Field(ge=0, le=130)] = 60
    sex: Literal["female", "male", "unknown"] = "female"
    observations: dict[Id, dict[_Ago, Text]] = {}  # value set -> when -> value


_CODED: dict[str, Any] = dict.fromkeys(CODED_SOURCES, (_Dated, {}))  # `conditions` and the like: value set -> when


class Given(create_model("_Coded", __base__=_Measured, **_CODED), _Measured):  # type: ignore[misc]
    drafts: Annotated[dict[Id, str], _keys_with("")] = {}  # value set -> dose
    stays: dict[_Ago, Annotated[Text, _read_by(Duration.parse)]] = {}  # when it began -> how long it lasted
    visits: _Times = ()
    emergencies: _Times = ()
    notes: dict[_Ago, Text] = {}
    unreadable_notes: _Times = ()  # scans with no text
    unmapped: Words = ()  # the value sets whose records only look like members, and have a local code

    def value_sets(self) -> Iterator[str]:
        """Those that it names, but for coded answers."""
        dated: list[_Dated] = [getattr(self, source) for source in CODED_SOURCES]
        yield from chain(self.observations, self.drafts, self.unmapped, *dated)
        times = [when for group in dated for several in group.values() for when in several]
        reasons = (with_reason(each)[1] for each in (*times, *self.stays.values(), *self.visits, *self.emergencies))
        yield from filter(None, reasons)


class Example(Model):
    name: Text
    given: Given = Given()
    expect: Outcome
    cards: tuple[Id, ...] | None = None
    indicators: dict[Id, Literal["info", "warning", "critical"]] = {}  # by card
    step: Id | None = None
    says: Words = ()
    nodes: dict[str, Text] = {}
