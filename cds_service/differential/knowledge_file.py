"""Reads and writes a knowledge base's file, and checks what its schema cannot."""

from collections.abc import Iterator
from functools import cache, reduce
from pathlib import Path

import yaml

from cds_service.core.files import SHIPPED
from cds_service.core.model import as_list
from cds_service.core.yaml_document import Key, YamlDocument
from cds_service.differential.knowledge import Chances, Condition, Finding, Knowledge
from cds_service.differential.measures import is_limit
from cds_service.errors import InputError, did_you_mean
from cds_service.reader.lexicon import is_well_formed

FORMAT = 2
BASE = SHIPPED / "knowledge_bases" / "primary-care.yaml"
DDXPLUS = BASE.with_name("ddxplus.yaml")
VOCABULARY = BASE.with_name("ddxplus.vocabulary.yaml")

Problem = tuple[Key, str]

_MOST_STEPS = 200
_ROUNDING = 0.02


def load(path: Path = BASE) -> Knowledge:
    """A shipped base may be given by its name alone: `primary-care` or `ddxplus`."""
    named = (each for each in (BASE, DDXPLUS) if path == each or (path.name == each.stem and not path.is_file()))
    return _shipped(shipped) if (shipped := next(named, None)) else _read(path, numbers=True)


def load_vocabulary(path: Path | None = None) -> Knowledge:
    """The same, but it need have no numbers."""
    return _read(path or VOCABULARY, numbers=False)


@cache
def _shipped(path: Path) -> Knowledge:
    return _read(path, numbers=True)


def _read(path: Path, numbers: bool) -> Knowledge:
    document = _with_parts(path)
    knowledge = document.parse(Knowledge)
    if found := [str(document.error(key, message)) for key, message in problems(knowledge, numbers)]:
        raise InputError("\n".join(found[:5]))
    return knowledge


def _with_parts(path: Path) -> YamlDocument:
    """The file, laid over those that it includes."""
    document = YamlDocument.read(path, FORMAT)
    names = as_list(document.data.pop("include", []))
    if not isinstance(names, list) or not all(isinstance(each, str) for each in names):
        raise document.error(("include",), "`include` must be a list of files.")
    parts = [YamlDocument.read(path.parent / name, FORMAT) for name in names]
    return reduce(lambda earlier, later: later.over(earlier), [*parts, document])


def dump(knowledge: Knowledge) -> str:
    """The text of the file."""
    data = knowledge.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    for name, finding in knowledge.findings.items():
        if finding.value_list:
            data["findings"][name]["values"] = finding.value_list
    return yaml.safe_dump(
        {"format": FORMAT} | data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=118
    )


def problems(knowledge: Knowledge, numbers: bool) -> Iterator[Problem]:
    """Each with its place in the file. With `numbers`, a vocabulary will not do."""
    if numbers and all(each.prior is None and not each.frequency for each in knowledge.conditions.values()):
        yield (), "this is a vocabulary: it has no numbers. `cds knowledge estimate` adds them."
        return
    if (bands := list(knowledge.age_bands)) and (bands != sorted(set(bands)) or bands[0] != 0):
        yield ("age-bands",), "`age-bands` must start at 0 and rise."
    broken = [
        (("findings", name, key), message)
        for name, finding in knowledge.findings.items()
        for key, message in _of_finding(finding, knowledge)
    ]
    yield from broken
    for part, members in (("findings", knowledge.findings), ("conditions", knowledge.conditions)):
        seen: dict[str, str] = {}
        for name, member in members.items():
            if (first := seen.setdefault((member.column or name).casefold(), name)) != name:
                yield (part, name, "column"), f"'{first}' has the same column."
    for name, condition in knowledge.conditions.items() if not broken else ():
        for place, message in _of_condition(condition, knowledge, numbers):
            yield ("conditions", name, *place), message


def _of_finding(finding: Finding, knowledge: Knowledge) -> Iterator[tuple[str, str]]:
    chosen = finding.kind in ("categorical", "multiple")
    if finding.value_list and finding.value_list not in knowledge.value_lists:
        yield (
            "values",
            f"no value list is '{finding.value_list}'. {did_you_mean(finding.value_list, knowledge.value_lists)}",
        )
    elif chosen and len(finding.values) < 2:
        yield "values", f"a {finding.kind} finding needs at least two `values`."
    elif finding.values and not chosen:
        yield "values", "`values` are for a finding whose `kind` is categorical or multiple."
    if (finding.kind == "ordinal") != bool(finding.scale):
        yield "scale", "an ordinal finding, and no other, has a `scale`, such as [0, 10]."
    elif finding.scale and not 0 < finding.scale[1] - finding.scale[0] <= _MOST_STEPS:
        yield "scale", f"a `scale` must rise, by at most {_MOST_STEPS} steps."
    if measured := finding.measured:
        if measured.of not in knowledge.measures:
            yield "measured", f"`measures` has no '{measured.of}'. {did_you_mean(measured.of, knowledge.measures)}"
        elif finding.kind != "binary" or not all(map(is_limit, filter(None, [measured.present, measured.absent]))):
            yield "measured", "`measured` is for a binary finding, and takes limits such as '>= 38'."
    for key in ("said", "details", "opposite", "never"):
        if wrong := next((each for each in getattr(finding, key) if not is_well_formed(each)), None):
            yield key, f"'{wrong}' needs its brackets closed, a word on both sides of `..` and `~`, and fewer choices."
    if finding.details and not finding.parent:
        yield "details", "`details` are for a finding that has a `parent`."
    if finding.parent:
        if not (parent := knowledge.findings.get(finding.parent)):
            yield "parent", f"no finding is '{finding.parent}'. {did_you_mean(finding.parent, knowledge.findings)}"
        elif parent.kind != "binary" or parent.parent:
            yield "parent", "a `parent` must be a binary finding that has no parent itself."


def _of_condition(condition: Condition, knowledge: Knowledge, numbers: bool) -> Iterator[Problem]:
    for key, names in (("findings", condition.findings), ("chances", condition.chances)):
        for name in names:
            if name not in knowledge.findings:
                yield (key, name), f"no finding is '{name}'. {did_you_mean(name, knowledge.findings)}"
    graded = condition.graded
    for name, grade in graded:
        if message := _of_graded(name, knowledge):
            yield (grade,), message
        elif sum(name == other for other, _ in graded) > 1:
            yield (grade,), f"'{name}' is graded twice."
    for key, years in (("usual-ages", condition.usual_ages), ("age-limits", condition.age_limits)):
        if years and years[0] > years[1]:
            yield (key,), f"`{key}` must rise."
    if not numbers:
        return
    if condition.prior is None and not condition.frequency:
        yield (), "`prior` is required, or else `frequency`."
    if condition.ages and (len(condition.ages) != len(knowledge.age_bands) or abs(sum(condition.ages) - 1) > _ROUNDING):
        yield ("ages",), f"`ages` needs a share for each of the {len(knowledge.age_bands)} `age-bands`, adding up to 1."
    for name in condition.findings:
        if name in knowledge.findings and name not in condition.chances:
            yield ("chances",), f"'{name}' is among the condition's `findings`, but has no chance."
    for name, chances in condition.chances.items():
        if name in knowledge.findings and (message := _of_chances(chances, knowledge.findings[name])):
            yield ("chances", name), message


def _of_graded(entry: str, knowledge: Knowledge) -> str | None:
    name, _, value = entry.partition("/")
    if not (finding := knowledge.findings.get(name)):
        return f"no finding is '{name}'. {did_you_mean(name, knowledge.findings)}"
    if value in finding.values or (finding.kind == "binary" and not value):
        return None
    return f"'{entry}' cannot be graded. Name a binary finding, or one value as `finding/value`."


def _of_chances(chances: Chances, finding: Finding) -> str | None:
    if finding.kind == "binary":
        return None if isinstance(chances, float) else f"'{finding.id}' is binary, and takes one number."
    if finding.kind == "ordinal":
        if not isinstance(chances, tuple) or len(chances) != len(finding.options):
            return f"'{finding.id}' is ordinal, and takes a list of {len(finding.options)} numbers."
        total = sum(chances)
    elif not isinstance(chances, dict):
        return f"'{finding.id}' is {finding.kind}, and takes a mapping from value to number."
    elif strange := sorted(chances.keys() - finding.values.keys()):
        return f"'{finding.id}' has no value '{strange[0]}'. {did_you_mean(strange[0], finding.values)}"
    else:
        total = sum(chances.values())
    if finding.kind != "multiple" and abs(total - 1) > _ROUNDING:
        return f"the chances of '{finding.id}' add up to {total:.3g}, not 1."
    return None
