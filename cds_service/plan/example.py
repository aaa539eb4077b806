"""A worked example: a patient in a few lines, and what the plan must make of them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, create_model

from cds_service.core.model import Id, Model, Text, Words, as_list
from cds_service.core.set_names import SetName, set_id
from cds_service.core.time import Duration
from cds_service.core.values import Outcome
from cds_service.fhir.resource_types import CODED_SOURCES

_TIMED = re.compile(r"(.*?)(?: at (.+?))?(?: for (\S+))?(?: as (\S+))?", re.DOTALL)


def ago(text: str) -> Duration:
    """How long before an example's "today" something happened."""
    if text != "today" and not text.endswith(" ago"):
        raise ValueError(f"'{text}' is not a time. Write `today`, or the like of `3 months ago`")
    return Duration(0, "day") if text == "today" else Duration.parse(text.removesuffix(" ago"))


class Timed(NamedTuple):
    """`2 months ago at 5 mg x2 for gout as declined`: a time, a dose, the value set of a reason, and a select node
    whose filters the record passes."""

    when: str
    dose: str = ""
    reason: str | None = None
    like: str | None = None


def timed(text: str) -> Timed:
    found = _TIMED.fullmatch(text)
    assert found  # every part of the pattern is optional
    return Timed(found[1].strip(), found[2] or "", found[3] and str(set_id(found[3])), found[4])


def _read_by(read: Callable[[str], object]) -> AfterValidator:
    def check(text: str) -> str:
        read(timed(text).when)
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
_Dated = Annotated[dict[SetName, _Times], _keys_with("today")]


class _Measured(Model):
    age: Annotated[int, Field(ge=0, le=130)] = 60
    sex: Literal["female", "male", "unknown"] = "female"
    observations: dict[SetName, dict[_Ago, Text]] = {}  # value set -> when -> value


_CODED: dict[str, Any] = {
    source.replace("-", "_"): (_Dated, {}) for source in CODED_SOURCES
}  # `conditions` and the like: value set -> when


class Given(create_model("_Coded", __base__=_Measured, **_CODED), _Measured):  # type: ignore[misc]
    drafts: Annotated[dict[SetName, str], _keys_with("")] = {}  # value set -> dose
    stays: dict[_Ago, Annotated[Text, _read_by(Duration.parse)]] = {}  # when it began -> how long it lasted
    visits: _Times = ()
    emergencies: _Times = ()
    notes: dict[_Ago, Text] = {}
    unreadable_notes: _Times = ()  # scans with no text
    unmapped: Words = ()  # the value sets whose records only look like members, and have a local code

    def coded(self, source: str) -> _Dated:
        return getattr(self, source.replace("-", "_"))  # type: ignore[no-any-return]

    def times(self) -> Iterator[Timed]:
        dated: list[Mapping[str, Iterable[str]]] = [*map(self.coded, CODED_SOURCES), self.observations]
        times = [when for group in dated for several in group.values() for when in several]
        return map(timed, (*times, *self.stays.values(), *self.visits, *self.emergencies))

    def value_sets(self) -> Iterator[str]:
        """Those that it names, but for coded answers."""
        yield from chain(self.observations, self.drafts, self.unmapped, *map(self.coded, CODED_SOURCES))
        yield from (each.reason for each in self.times() if each.reason)


class Example(Model):
    name: Text
    given: Given = Given()
    expect: Outcome
    cards: tuple[Id, ...] | None = None
    indicators: dict[Id, Literal["info", "warning", "critical"]] = {}  # by card
    step: Id | None = None
    says: Words = ()
    nodes: dict[str, Text] = {}
