"""Assembles a plan's conclusions, categories, exclusions, steps and cards."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cds_service.core.codes import ValueSet
from cds_service.core.evidence import lower_first
from cds_service.drafting.builder import PlanBuilder, capital, slug, unique
from cds_service.drafting.criterion import Extracted, Group, Measurement, Rule, Scale, Step, Words
from cds_service.drafting.measures import Measured
from cds_service.drafting.nodes import Nodes
from cds_service.drafting.vocabulary import gist
from cds_service.fhir.payload import Json
from cds_service.text.document import Document

_ROLES = ("diagnosis", "screening", "other", "normal")  # the first that the document has makes the outcome
_FORERUNNER = re.compile(
    r"(?i)\b(?:pre-?(?:diabet|hypertens|obes|frail|clinical)|borderline|impaired (?:fasting|glucose))"
)


class Written(NamedTuple):
    head: Json  # the keys that open the file
    logic: Json  # those that follow its nodes
    builder: PlanBuilder
    measured: dict[Measurement, Measured]
    counted: dict[Group, str]  # the node of each n-of-m

    def data(self, examples: Sequence[Json] = ()) -> Json:
        builder = self.builder
        cited = {each["stated"]["passage"] for each in (*builder.nodes.values(), *builder.points) if "stated" in each}
        whole = {
            **self.head,
            "open-points": builder.points,
            "parameters": builder.parameters,
            "value-sets": builder.value_sets,
            "nodes": builder.nodes,
            **self.logic,
            "examples": list(examples),
            "passages": {
                name: builder.place(name) | {"text": builder.texts[name]} for name in builder.texts if name in cited
            },
        }
        return {key: value for key, value in whole.items() if value}


class _Conclusion(NamedTuple):
    name: str
    node: str
    words: Words


def write(extracted: Extracted, document: Document, library: Mapping[str, ValueSet]) -> Written:
    if len(extracted.steps) == 1:  # which is no order of steps, and confirms nothing
        [step] = extracted.steps
        extracted = replace(extracted, rules=(*extracted.rules, Rule(step.name, step.criterion, "other")), steps=())
    builder = PlanBuilder(document, library)
    nodes, subject = Nodes(builder), _said(extracted.subject or document.title)
    for warning in document.warnings:
        builder.leave_open(warning)
    for each in extracted.unexpressed:
        builder.leave_open(f"Not expressed: {each.why.rstrip('.')}.", each.words)
    conclusions = _conclusions(nodes, extracted)
    for scale in extracted.scales:
        _scale(nodes, scale)
    excludes: dict[str, list[str]] = defaultdict(list)
    for exclusion in extracted.exclusions:
        excludes[_said(exclusion.reason)].append(nodes.write(exclusion.criterion, "exclusion", documented=True))
    logic: Json = {"excludes": {reason: " or ".join(dict.fromkeys(names)) for reason, names in excludes.items()}}
    role = next((each for each in _ROLES if conclusions[each]), _ROLES[0])
    deciding = conclusions[_ROLES[0] if extracted.steps else role]
    graver = [each for each in deciding if not _FORERUNNER.search(each.name)] or deciding
    outcome = " or ".join(dict.fromkeys(each.node for each in graver))
    if extracted.steps:
        logic["pathway"] = {"steps": _pathway(nodes, extracted.steps, outcome, subject)}
    else:
        logic["outcome"] = outcome
        if role != "diagnosis":
            builder.leave_open("No rule for a diagnosis was found, so the outcome is made of the others. Check it.")
        elif not any(gist(each.name) & gist(subject) for each in graver):
            builder.leave_open(f"The outcome is that of {graver[0].name}, which may not be the subject. Check it.")
    logic["cards"] = _cards(nodes, deciding if role in _ROLES[:2] else [], graver, role)
    _note_windows(builder, {each.value_set for each in nodes.measures.written.values() if each.value_set})
    return Written(_head(subject, document), logic, builder, nodes.measures.written, nodes.counted)


def _note_windows(builder: PlanBuilder, measured: set[str]) -> None:
    results = {name: node for name, node in builder.nodes.items() if node.get("observations") in measured}
    if ageless := ", ".join(name for name, node in results.items() if "within" not in node):
        builder.leave_open(f"No time window is given, so a result of any age counts. Consider `within` for: {ageless}.")


def _head(subject: str, document: Document) -> Json:
    source = {"label": document.title or subject}
    source |= {"url": document.url} if document.url and re.fullmatch(r"https?://[^\s<>]+", document.url) else {}
    return {
        "format": 2,
        "id": f"{slug(subject, '-', 40)}-criteria",
        "status": "draft",
        "title": capital(subject),
        "source": source,
    }


def _said(text: str) -> str:
    """For a card, in whose words braces would name a node."""
    return " ".join(re.sub(r"[{}]", "", text).split()) or "the condition"


def _conclusions(nodes: Nodes, extracted: Extracted) -> dict[str, list[_Conclusion]]:
    """By role, a node for each thing that can be concluded: met if any of its rules is."""
    alike: dict[tuple[str, str], list[Rule]] = defaultdict(list)
    for rule in (*extracted.rules, *(band for scale in extracted.scales for band in scale.bands)):
        alike[rule.role, rule.conclusion.lower()].append(rule)
    found = defaultdict(list)
    for (role, _), rules in alike.items():
        name, words = lower_first(_said(rules[0].conclusion)), rules[0].criterion.words
        either = " or ".join(dict.fromkeys(nodes.write(each.criterion, name) for each in rules))
        found[role].append(_Conclusion(name, nodes.join(name, name, words, either), words))
    return found


def _scale(nodes: Nodes, scale: Scale) -> None:
    """A table answers with its first met row, so the gravest band goes first. Most documents list it last."""
    if bands := scale.bands:
        gravest_first = bands[-1].role == "normal" or (bands[0].role == "diagnosis" != bands[-1].role)
        rows: dict[str, list[str]] = defaultdict(list)
        for band in bands if gravest_first else reversed(bands):
            rows[_said(band.conclusion)].append(nodes.write(band.criterion, _said(band.conclusion)))
        table = {name: " or ".join(dict.fromkeys(each)) for name, each in rows.items()}
        nodes.join(f"{scale.name} category", f"Category: {scale.name}", scale.words, table)


def _pathway(nodes: Nodes, steps: Sequence[Step], otherwise: str, subject: str) -> Json:
    """`otherwise` is what else makes the diagnosis: a step that is not met rules nothing out while that is open."""
    names = [f"step-{number}-{slug(step.name, '-', 30)}" for number, step in enumerate(steps, 1)]
    asks: Json = {"criteria": {"ask": otherwise, "met": "confirmed", "otherwise": names[0]}} if otherwise else {}
    ends: Json = {}
    for index, (name, step) in enumerate(zip(names, steps, strict=True)):
        asks[name] = {
            "ask": nodes.write(step.criterion, _said(step.name)),
            "met": [*names, "confirmed"][index + 1],
            "not-met": "other-criteria" if otherwise else "excluded",
            "unknown": f"need-{name}",
            "conflict": "in-conflict",
        }
        ends[f"need-{name}"] = {"state": "partial" if index else "start", "summary": f"Next: {_said(step.name)}"}
    if otherwise:
        asks["other-criteria"] = {"ask": otherwise, "not-met": "excluded"}
    ends["confirmed"] = {"state": "confirmed", "summary": f"The criteria for {subject} are met"}
    ends["confirmed"] |= {} if otherwise else {"card": "always"}
    ends["excluded"] = {"state": "excluded", "summary": f"The criteria for {subject} are not met"}
    return asks | ends | {"in-conflict": {"state": "conflict", "summary": "The results disagree"}}


def _cards(nodes: Nodes, conclusions: Sequence[_Conclusion], graver: Sequence[_Conclusion], role: str) -> Json:
    """None is raised for a diagnosis that is already on record, or for a forerunner of one that is met or on record."""
    cards: Json = {}
    for each in conclusions:
        card = {
            "when": each.node,
            "summary": f"The {'screening ' * (role == 'screening')}criteria for {each.name} are met",
        }
        outranking = [] if each in graver else graver
        recorded = [_on_record(nodes, one) for one in (each, *outranking)]
        if unless := dict.fromkeys(filter(None, [*recorded, *(one.node for one in outranking)])):
            card["unless"] = " or ".join(unless)
        cards[unique(slug(each.name, "-"), cards, "-")] = card
    return cards


def _on_record(nodes: Nodes, conclusion: _Conclusion) -> str | None:
    name, _, words = conclusion
    if not (members := nodes.vocabulary.condition([name])):
        return None
    return nodes.builder.node(f"coded {name}", f"{name}, as a diagnosis", words, {"conditions": members.id})
