"""Functions that are written in the language: a plan's own, a site's, and the standard library."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from cds_service.core.codes import Measurable
from cds_service.core.model import Model, Text, Words
from cds_service.core.time import Duration
from cds_service.language.operators import OPERATORS

RESERVED = {*filter(str.isalpha, OPERATORS), "at_least", "unknown", "unusable"} - {"compare", "each"}
_SIGNATURE = re.compile(r"([A-Za-z]\w{0,59})\(\s*((?:[A-Za-z]\w*\s*,\s*)*[A-Za-z]\w*(?:\.\.\.)?)?\s*\)")


Window = Annotated[str, AfterValidator(lambda text: str(Duration.parse(text)))]


class Function(Measurable):
    """Its `analyte` or `unit` is that of its result."""

    compute: Text | Annotated[dict[Text, Text], Field(min_length=1)]  # or a table of categories
    label: Text | None = None
    name: Text | None = None  # of its result, in the evidence
    says: Text | None = None  # a call in words, with {argument}
    window: Window | None = None  # how far apart the results that it combines may be
    takes: dict[str, Words] = {}  # for an argument: its analyte or unit, or the values that it may have


def _signature(text: str) -> str:
    if not (found := _SIGNATURE.fullmatch(text.strip())):
        raise ValueError(f"'{text}' is not a function's heading. Write it like anion_gap(na, cl, hco3)")
    names = re.findall(r"\w+", found[2] or "")
    if found[1] in RESERVED:
        raise ValueError(f"'{found[1]}' is an operator. Give the function another name")
    if len(set(names)) < len(names):
        raise ValueError(f"two arguments of {found[1]} have one name. Rename one")
    return text


Definitions = dict[
    Annotated[str, AfterValidator(_signature)],
    Annotated[Function, BeforeValidator(lambda body: {"compute": body} if isinstance(body, str) else body)],
]


class FunctionFile(Model):
    functions: Definitions

    @model_validator(mode="after")
    def _has_some(self) -> Self:
        if not self.functions:
            raise ValueError("`functions` is empty")
        return self


class Definition(NamedTuple):
    heading: str
    function: Function
    library: "Library"  # in which its own calls are looked up

    @property
    def name(self) -> str:
        return self.heading.partition("(")[0].strip()

    @property
    def parameters(self) -> list[str]:
        return re.findall(r"\w+", self.heading)[1:]

    @property
    def takes_rest(self) -> bool:
        return "..." in self.heading

    def accepts(self, count: int) -> bool:
        return count == len(self.parameters) or (self.takes_rest and count > len(self.parameters))


class Library:
    """Of the `outer` library's functions, only those with a label can be called. The others are its helpers.

    The `former` library's cannot be called either, but say what to write in their place."""

    def __init__(
        self, definitions: Mapping[str, Function], outer: "Library | None" = None, former: "Library | None" = None
    ) -> None:
        self.outer, self.former = outer, former
        self.used: set[str] = set()
        self._by_name: dict[str, list[Definition]] = {}
        for heading, function in definitions.items():
            definition = Definition(heading, function, self)
            self._by_name.setdefault(definition.name, []).insert(0, definition)  # a later one replaces an earlier one

    def named(self, name: str) -> list[Definition]:
        """One for each number of arguments."""
        shared = [each for each in (self.outer.named(name) if self.outer else ()) if each.function.label]
        return [*self._by_name.get(name, ()), *shared]

    def __iter__(self) -> Iterator[Any]:
        yield from self._by_name
        yield from (name for name in self.outer or () if self.named(name))
