"""Works out the codes of a value set that is made of others, or of a hierarchy. A compiled plan holds the result."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

from cds_service.core.code_systems import code_key
from cds_service.core.codes import ValueSet
from cds_service.core.set_names import as_written

Codes = dict[str, dict[str, str]]  # system -> code -> label


class Terminology(Protocol):
    """What a site has imported."""

    def __contains__(self, name: str, /) -> bool: ...

    def ids(self) -> Iterable[str]: ...

    def value_set(self, name: str, /) -> ValueSet: ...

    def below(self, system: str, code: str, /) -> Codes:
        """The code and all that is a kind of it. Raises ValueError."""


class NotImportedError(ValueError):
    def __init__(self, names: Iterable[str]) -> None:
        listed = ", ".join(map(as_written, names))
        fix = "Download them from VSAC or their publisher, and run `cds valuesets import PATH --site DIR`."
        super().__init__(f"these value sets are not imported: {listed}. {fix}")


def composed(own: ValueSet, find: Callable[[str], ValueSet], terminology: Terminology) -> ValueSet:
    """Raises ValueError. Its words and its unit are its own, or else those of its parts."""
    if not (own.parts or own.without or own.is_a):
        return own
    parts, without = [own, *map(find, own.parts)], [find(name) for name in own.without]
    for each in (each for each in (*parts, *without) if each.open):
        raise ValueError(f"the value set '{each.id}' has no codes yet, so it cannot be a part of '{own.id}'.")
    listed = [*(each.codes for each in parts), *(terminology.below(s, code) for s in own.is_a for code in own.is_a[s])]
    codes = _joined(listed, lambda system, code: not any(each.lists(code_key(system, code)) for each in without))
    if not codes:
        raise ValueError(f"`except` leaves nothing of the value set '{own.id}'.")
    words = {key: _each_once(getattr(each, key) for each in parts) for key in ("names", "looks_like", "unlike", "urls")}
    words["unlike"] += [name for each in without for name in each.names]
    measured = next((each for each in parts if each.analyte or each.unit is not None), own)
    made: dict[str, Any] = own.model_dump(include={"id", "title", "description"}) | words
    made |= measured.model_dump(include={"analyte", "unit", "equals", "possible"})
    made |= {"codes": codes, "panels": _joined([each.panels for each in parts]), "patterns": _patterns(parts, without)}
    return ValueSet.model_validate(made | ({"urls": ()} if without else {}))


def _each_once(groups: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(each for group in groups for each in group))


def _joined(groups: Sequence[Codes], keep: Callable[[str, str], bool] = lambda *_: True) -> Codes:
    whole: Codes = {}
    for codes in groups:
        for system, members in codes.items():
            kept = {code: label for code, label in members.items() if keep(system, code)}
            whole[system] = whole.get(system, {}) | kept
    return {system: members for system, members in whole.items() if members}


def _patterns(parts: Sequence[ValueSet], without: Sequence[ValueSet]) -> dict[str, dict[str, bool]]:
    """Each prefix that any of the sets has, and each code that is taken out, with whether it is in the result."""
    found: dict[str, dict[str, bool]] = {}
    for system in dict.fromkeys(system for each in parts for system in each.patterns):
        keys = [key for each in (*parts, *without) for key in each.patterns.get(system, ())]
        keys += [code_key(system, code)[1] for each in without for code in each.codes.get(system, ())]
        has = [[any(each.lists((system, key)) for each in sets) for sets in (parts, without)] for key in keys]
        found[system] = {key: added and not taken for key, (added, taken) in zip(keys, has, strict=True) if added}
    return found
