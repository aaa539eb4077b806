"""Finds the codes, names and units that the plans would read if they were mapped."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from cds_service.core.code_systems import SYSTEMS, code_key
from cds_service.core.codes import Concept, Match, ValueSet, has_standard_code
from cds_service.core.units import is_unit
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resource_types import CODED_SOURCES, SOURCES
from cds_service.fhir.resources import facts, observations, visits
from cds_service.fhir.resources.encounter_classes import class_of, unplaced_concept
from cds_service.fhir.resources.fact import RecordReader
from cds_service.plan.graph import Graph
from cds_service.plan.node_model import Select
from cds_service.terminology.entry import RXNORM, LocalCode, drug_name, folded, real_codes
from cds_service.terminology.local_mappings import holds_drugs
from cds_service.terminology.unmapped import Unmapped

KINDS = (*(each.kind for each in SOURCES.values()), "answer", "field", "unit")


def sets_by_kind(graphs: Sequence[Graph]) -> defaultdict[str, set[ValueSet]]:
    """The value sets that the plans hold each kind of record against."""
    found: defaultdict[str, set[ValueSet]] = defaultdict(set)
    for graph in graphs:
        sets = graph.plan.value_sets
        for node in (step.node for step in graph.steps.values()):
            if isinstance(node, Select):
                found["condition"].update(sets[name] for name in (*node.reason, *node.during))
                found["field"].update(sets[name] for name in (*node.type, *node.disposition, *node.relation))
                if node.value_set:
                    found[SOURCES[node.source].kind].add(sets[node.value_set])
                if node.value and node.value_set:
                    found["answer"].add(sets[node.value])
                    found["question"].add(sets[node.value_set])
            elif name := getattr(node, "comments_of", None):
                found["observation"].add(sets[name])
    return found


def survey(views: Iterable[ChartView], graphs: Sequence[Graph], library: Iterable[ValueSet]) -> list[Unmapped]:
    """Commonest first. Suggestions for drugs draw on the whole library, so that they hold for a plan added later."""
    tally = _Tally(graphs, [each for each in library if holds_drugs(each)])
    for view in views:
        tally.add(view)
    return tally.commonest()


def surveyor(graphs: Sequence[Graph]) -> Callable[[ChartView], list[Unmapped]]:
    """Surveys one chart at a time, and remembers what it made of each code."""
    tally = _Tally(graphs, ())

    def one(view: ChartView) -> list[Unmapped]:
        tally.rows.clear()
        tally.add(view)
        return tally.commonest()

    return one


def _reads_classes(graph: Graph) -> bool:
    return graph.reads_current_encounter or any(each.node.encounters for each in graph.selections.values())


def _records(
    view: ChartView, sets: defaultdict[str, set[ValueSet]], filters: set[str]
) -> Iterator[tuple[str, Concept, Json]]:
    first = {"medications": facts.READERS["medications"](view) + facts.READERS["drafts"](view)}
    wanted = ["procedures", *(key for key in CODED_SOURCES if sets[SOURCES[key].kind])]
    found = first | {key: facts.read(view, key) for key in wanted if key not in first}
    for key, each in found.items():
        yield from ((SOURCES[key].kind, fact.concept, {}) for fact in each if not view.is_restricted(fact.reference))
    for fact in (each for each in found["medications"] + found["procedures"] if not view.is_restricted(each.reference)):
        yield from (("condition", reason, {}) for reason in visits.reasons(view, fact.resource))
    for source in SOURCES.values() if sets["field"] else ():
        records = [each for name, each in view.chart.records.get(source.types[0], ()) if not view.is_restricted(name)]
        for path in (each.path for key, each in source.filters.items() if each.by_set and key in filters):
            concepts = map(fields.readable_part, fields.at(records, path))
            yield from (("field", each, {}) for each in concepts if not has_standard_code(each))
    for result in _results(view, sets["observation"]):
        yield "observation", result.concept, result.part
    for result in _results(view, sets["question"]):
        with suppress(*MALFORMED):
            answer = result.part.get("valueCodeableConcept") or {"text": result.part.get("valueString")}
            yield "answer", fields.concept(answer), {}


def _results(view: ChartView, sets: Iterable[ValueSet]) -> Iterable[observations.ObservationResult]:
    found = {id(result.part): result for each in sets for result in observations.results(view, each)}
    return [each for each in found.values() if not view.is_restricted(each.record.reference)]


class _Tally:
    def __init__(self, graphs: Sequence[Graph], drug_sets: Sequence[ValueSet]) -> None:
        self.sets, self._drug_sets = sets_by_kind(graphs), drug_sets
        self._reads_classes = any(map(_reads_classes, graphs))
        nodes = [step.node for graph in graphs for step in graph.steps.values()]
        self._filters = {key for node in nodes if isinstance(node, Select) for key in node.filters}
        self.rows: dict[LocalCode, Unmapped] = {}
        self._doubted = lru_cache(maxsize=65536)(self._doubts)

    def add(self, view: ChartView) -> None:
        for kind, concept, part in _records(view, self.sets, self._filters):
            self.code(view, kind, concept, part)
        self.units(view)
        if self._reads_classes:
            self.classes(view)

    def commonest(self) -> list[Unmapped]:
        return sorted(self.rows.values(), key=lambda each: (-each.count, each.kind, each.local))

    def code(self, view: ChartView, kind: str, concept: Concept, part: Json) -> None:
        if not (concept.codes or concept.words) or not (doubts := self._doubted(kind, view.standard(concept))):
            return
        named, alike = doubts
        kind = "drug" if any(map(holds_drugs, named | alike)) else kind
        row = self._count(view, kind, _local(concept, kind == "drug", part), part)
        row.names.update(concept.words[:1])
        row.named |= named
        row.alike |= alike

    def units(self, view: ChartView) -> None:
        measured = [each for each in self.sets["observation"] if each.measures(each.id)]
        for result in _results(view, measured):
            spellings = _spellings(result.part)
            if spellings and not any(is_unit(view.conventions.units.get(each, each)) for each in spellings):
                row = self._count(view, "unit", LocalCode("unit", spellings[0]), result.part)
                row.alike.update(each for each in measured if each.match(view.standard(result.concept)) is not Match.NO)

    def classes(self, view: ChartView) -> None:
        for visit in (each for each in facts.READERS["encounters"](view) if not view.is_restricted(each.reference)):
            date = RecordReader(view, Record(visit.reference, visit.resource or {}))
            if class_of(date) is None and (real_codes(concept := unplaced_concept(date)) or concept.words):
                self._count(view, "encounter", _local(concept, False, {}), {}).names.update(concept.words[:1])

    def _doubts(self, kind: str, concept: Concept) -> tuple[set[ValueSet], set[ValueSet]] | None:
        """The sets that know its name and those that it looks like; None if no set is in doubt about it."""
        matches = {each: each.match(concept) for each in self.sets[kind]}
        uncoded = [each for each, match in matches.items() if match is Match.NO and not each.speaks(concept)]
        if Match.UNMAPPED not in matches.values() and not (uncoded and kind in ("drug", "answer", "field")):
            return None
        name = Concept((), concept.words or (concept.name,))
        sets = {*matches, *(self._drug_sets if kind == "drug" else ())}
        named = {each for each in sets if Match.YES in (matches.get(each), each.match(name))}
        return named, {each for each in sets if each.match(name) is Match.UNMAPPED}

    def _count(self, view: ChartView, kind: str, local: LocalCode, part: Json) -> Unmapped:
        key = local._replace(text=folded(local.text)) if local.by.endswith("name") else local
        row = self.rows.setdefault(key, Unmapped(kind, local))
        row.count += 1
        row.patients.add(view.chart.patient)
        with suppress(*MALFORMED):
            value = float(part["valueQuantity"]["value"])
            row.values[next(iter(_spellings(part)), "")].append(value)
        return row


def _local(concept: Concept, drug: bool, part: Json) -> LocalCode:
    if drug and (name := drug_name(concept)):
        return LocalCode("drug name", name)
    if not (codes := real_codes(concept)):
        return LocalCode("name", concept.name)
    system, code = min(codes, key=lambda each: (each[0] != RXNORM, each[0] in SYSTEMS.values()))
    spelled = [each.get("system") or "" for each in part.get("code", {}).get("coding") or ()]  # a server wants its own
    return LocalCode("code", code, next((each for each in spelled if code_key(each, code)[0] == system), system))


def _spellings(part: Json) -> list[str]:
    with suppress(*MALFORMED):
        quantity = part["valueQuantity"]
        return [spelling for key in ("unit", "code") if (spelling := (quantity.get(key) or "").strip())]
    return []
