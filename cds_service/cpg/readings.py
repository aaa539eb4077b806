"""Note readings as the Observations that a plan's CQL reads: see docs/reference/cql.md."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence

from cds_service.cpg.cql.leaves import finding_code
from cds_service.cpg.names import FINDING_SYSTEM, READING_SYSTEM
from cds_service.engine.evaluate import _DISTINCTIVE_WORDS, _plain
from cds_service.engine.scope import SearchScope
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import Json
from cds_service.fhir.resources.notes import Note, comments, notes
from cds_service.plan.graph import Graph
from cds_service.plan.node_model import Evaluate
from cds_service.reader.dating import period
from cds_service.reader.types import Job, Question, Reading, Statement, Status, Unread

Read = Callable[[Sequence[Job]], Mapping[Job, Reading | Unread]]

_RESTRICTED = {"system": "http://terminology.hl7.org/CodeSystem/v3-Confidentiality", "code": "R"}


def readings(view: ChartView, graphs: Sequence[Graph], read: Read) -> list[Json]:
    """For each finding of the plans, an Observation for each statement of each note that is in its window."""
    asked = {}
    for graph in graphs:
        for step in graph.steps.values():
            if isinstance(node := step.node, Evaluate):
                every = comments(view, graph.plan.value_sets[node.comments_of]) if node.comments_of else notes(view)
                scope, code = SearchScope(view, step.query), finding_code(node)
                for part, note in _parts(every):
                    if scope.holds(note.when):
                        asked[code, note.reference, part] = Question(node.evaluate, node.also), note
    jobs = {key: (question, note.text) for key, (question, note) in asked.items() if isinstance(note.text, str)}
    answers = read(list(dict.fromkeys(jobs.values())))
    found = []
    for key, (_, note) in asked.items():
        code, _, part = key
        for number, said in enumerate(_said(view, note, part, answers[jobs[key]] if key in jobs else None)):
            name = hashlib.sha256(repr((key, number)).encode()).hexdigest()[:32]
            head = {"resourceType": "Observation", "id": f"reading-{name}", "status": "final"}
            about: Json = {"subject": {"reference": view.chart.patient}, "derivedFrom": [{"reference": note.reference}]}
            if view.is_restricted(note.reference):  # it holds the note's words
                about["meta"] = {"security": [_RESTRICTED]}
            found.append(head | {"code": _coded(FINDING_SYSTEM, code)} | about | said)
    return found


def as_bundle(view: ChartView, found: Sequence[Json]) -> Json:
    """A transaction, whose timestamp is the moment to give the CQL as its "As of"."""
    entries = [{"resource": each, "request": {"method": "PUT", "url": f"Observation/{each['id']}"}} for each in found]
    head = {"resourceType": "Bundle", "type": "transaction", "timestamp": view.as_of.isoformat(timespec="milliseconds")}
    return head | ({"entry": entries} if entries else {})


def _parts(every: Sequence[Note]) -> Iterator[tuple[int, Note]]:
    """One record can hold several texts. The comment on a panel comes once for each component, and counts once."""
    counted: dict[str, int] = {}
    for note in every:
        counted[note.reference] = counted.get(note.reference, -1) + 1
        if not (counted[note.reference] and note.source == "Observation.note"):
            yield counted[note.reference], note


def _coded(system: str, code: str) -> Json:
    """With no words, so that no value set takes a reading for a result that it does not know."""
    return {"coding": [{"system": system, "code": code}]}


def _said(view: ChartView, note: Note, part: int, reading: Reading | Unread | None) -> list[Json]:
    if reading is None or isinstance(reading, Unread):
        return [{"valueCodeableConcept": _coded(READING_SYSTEM, "unread")}]
    statements = [_statement(view, note, part, each) for each in reading if each.status is not Status.NOT_MENTIONED]
    return statements or [{"valueCodeableConcept": _coded(READING_SYSTEM, Status.NOT_MENTIONED.value)}]


def _statement(view: ChartView, note: Note, part: int, said: Statement) -> Json:
    texts = {"quote": said.quote, "when": said.when, "copied-from": _first_in(view, note, said.quote)}
    if said.amount:
        texts |= {"amount": said.amount.value, "unit": said.amount.unit}
    marks = {"historical": said.historical, "resolved": said.resolved, "hedged": said.hedged}
    details: list[tuple[str, Json]] = [(name, {"valueString": text}) for name, text in texts.items() if text]
    details += [(name, {"valueInteger": n}) for name, n in {"start": said.start, "end": said.end, "part": part}.items()]
    details += [(name, {"valueBoolean": True}) for name, is_so in marks.items() if is_so]
    found: Json = {"valueCodeableConcept": _coded(READING_SYSTEM, said.status.value)}
    if note.when and said.when and (stated := period(said.when, note.when.last_day)):
        found["effectivePeriod"] = {"start": stated[0].isoformat(), "end": stated[1].isoformat()}
    return found | {"component": [{"code": _coded(READING_SYSTEM, name)} | value for name, value in details]}


def _first_in(view: ChartView, note: Note, quote: str) -> str | None:
    """The oldest earlier note in which the same sentence appears."""
    words = _plain(quote)
    if note.when is None or note.source == "Observation.note" or len(words.split()) < _DISTINCTIVE_WORDS:
        return None
    earlier = [(each.when.end, each) for each in notes(view) if each.when and each.when.end < note.when.end]
    same = [(at, each.reference) for at, each in earlier if isinstance(each.text, str) and words in _plain(each.text)]
    return min(same)[1] if same else None
