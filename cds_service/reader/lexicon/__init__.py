"""Synonyms of common findings. A finding that is not here is looked for by its own words.

An entry is a line of names, then indented lines for the other fields of `Concept`:

    fever, (febrile|pyrexia), high (temperature|temp)
      said: burning up, (temp|Tmax) .. spiked
      never: (hay|rheumatic) fever

`(a|b|)` is a choice, and `#` any number. `a .. b` allows up to six words between, and `a ~ b` either order too.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import islice, permutations, product

_MOST_PHRASES = 5000  # that one line stands for


@dataclass(slots=True)
class Concept:
    names: list[str]
    kinds: list[str] = field(default_factory=list)  # narrower: having one is having this, lacking one says nothing
    said: list[str] = field(default_factory=list)  # descriptions that do not name it
    opposite: list[str] = field(default_factory=list)  # "afebrile"
    never: list[str] = field(default_factory=list)  # near misses
    unit: list[str] = field(default_factory=list)  # for a measure, the kinds of unit that it can have
    first: list[str] = field(default_factory=list)  # a pair of which it is the first: "BP" for the systolic pressure
    second: list[str] = field(default_factory=list)


@cache
def concepts() -> list[Concept]:
    texts = [
        file for file in sorted(files(__name__).iterdir(), key=lambda file: file.name) if file.name.endswith(".txt")
    ]
    return [Concept(**entry) for file in texts for entry in entries(file.read_text(encoding="utf-8"))]


def entries(text: str) -> list[dict[str, list[str]]]:
    """The phrases of each entry, by field."""
    found: list[dict[str, list[str]]] = []
    for line in text.splitlines():
        if line.startswith(" "):
            relation, _, phrases = line.strip().partition(": ")
            found[-1].setdefault(relation, []).extend(expand(phrases))
        elif line and not line.startswith("#"):
            found.append({"names": list(expand(line))})
    return found


def is_well_formed(phrases: str) -> bool:
    if not re.fullmatch(r"[^()]*(?:\([^()]*\)[^()]*)*", phrases):
        return False
    each = list(islice(expand(phrases), _MOST_PHRASES + 1))
    return len(each) <= _MOST_PHRASES and not any(re.search(r"(?:^|\.\.|~) *(?:\.\.|~|$)", it) for it in each)


def expand(phrases: str) -> Iterator[str]:
    """Each phrase that a line stands for: `a (b|c), d ~ e` gives `a b`, `a c`, `d .. e` and `e .. d`."""
    for phrase in re.split(r"(?<=\S), (?![^(]*\))", phrases):
        for parts in product(*(part.split("|") for part in re.split(r"[()]", phrase))):
            halves = " ".join("".join(parts).split()).split(" ~ ")
            yield from map(" .. ".join, permutations(halves))
