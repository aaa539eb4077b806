"""Evaluate nodes: from what the reader found in each note to dated findings and one answer.

The reader says what a passage states. Dates, windows, what supersedes what, and units are settled here, in code.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from cds_service.core.analytes import Analyte
from cds_service.core.codes import ValueSet
from cds_service.core.evidence import Cause, Evidence, MissingData, RestrictedText, gather, lower_first
from cds_service.core.measurement import UnusableError, from_text
from cds_service.core.time import When, days
from cds_service.core.values import Number, Records, Truth, Value, sort_time
from cds_service.engine.scope import SearchScope
from cds_service.fhir.chart import ChartView
from cds_service.fhir.resources.notes import Note, comments, notes, oldest_first
from cds_service.fhir.resources.observations import with_amount
from cds_service.plan.graph import Graph, Step
from cds_service.plan.node_model import Evaluate
from cds_service.reader.types import Job, Question, Reading, Statement, Status, Unread
from cds_service.text.ocr import Scanned

_DISTINCTIVE_WORDS = 6  # a sentence this long that is in an earlier note was copied from it


class _Said(Struct, frozen=True):
    statement: Statement
    note: Note
    evidence: Evidence
    at: When | None
    repeats: bool = False  # these words were said before, and were contradicted since

    @property
    def written(self) -> date:
        return _written(self.note)

    @property
    def holds(self) -> bool | None:
        """Whether the patient has it now."""
        status = self.statement.status
        return None if status is Status.UNCERTAIN else status is Status.PRESENT and not self.statement.resolved


def evaluate(
    view: ChartView, graph: Graph, step: Step, readings: Mapping[Job, Reading | Unread], supposed: When | None = None
) -> tuple[Value, list[Job]]:
    """The node's value, and the readings that it still lacks. Undated notes are taken to have the `supposed` date."""
    node = step.node
    assert isinstance(node, Evaluate)
    scope, analyte = SearchScope(view, step.query), step.term.analyte
    results = graph.plan.value_sets[node.comments_of] if node.comments_of else None
    older, inside = view.once((_split, results, scope.start), lambda: _split(scope, results))
    if not inside:
        return scope.series(analyte, ()) if analyte else scope.empty(str(node.asks)), []
    question, title = Question(node.evaluate, node.also), node.evaluate[0].upper() + node.evaluate[1:]
    if supposed:
        inside = oldest_first([each.dated(supposed) for each in inside if scope.holds(each.when or supposed)])
    said: list[_Said] = []
    unread: list[tuple[Note, MissingData]] = []
    lacking: list[Job] = []
    not_asked = MissingData(Cause.UNREAD, "notes were not read, as nothing depends on them", (), step.term.key)
    for note in inside:
        if not isinstance(text := note.text, str):
            cited = Evidence(note.reference, "Note", note.when.text if note.when else None)
            unread.append((note, MissingData(Cause.UNREAD, f"{note.reference} was not read: {text}", (cited,))))
        elif (reading := readings.get((question, text))) is None:
            lacking.append((question, text))
            unread.append((note, not_asked))
        elif isinstance(reading, Unread):
            unread.append((note, MissingData(Cause.UNREAD, f"notes were not read: {reading.reason}")))
        elif reading:
            said += (_said(each, note, title) for each in reading if each.status is not Status.NOT_MENTIONED)
    said = [each for each in (said if node.comments_of else _once(said, older)) if scope.admits(each.at)]
    missing = gather([[gap for _, gap in unread]])
    if analyte:
        return scope.series(analyte, list(_amounts(said, analyte)), missing), lacking
    entries = sorted((_entry(each) for each in said if _dates_the_finding(each)), key=sort_time)
    verdict = _verdict(scope, node, said, unread)
    past = [each for each in said if scope.window and not each.repeats and _is_undated_event(each, said, node)]
    undated = [
        MissingData(Cause.UNUSABLE, f"{e.note.reference} does not say when: {lower_first(title)}", (e.evidence,))
        for e in past
    ]
    return Records(
        tuple(entries), (*undated[-1:], scope.unmeasured), scope.failures + missing, verdict=verdict
    ), lacking


def _split(scope: SearchScope, results: ValueSet | None) -> tuple[list[Note], list[Note]]:
    """The notes, or the comments on these results: those from before the window, and those in it."""
    every = comments(scope.view, results) if results else notes(scope.view)
    return [note for note in every if not scope.holds(note.when)], [note for note in every if scope.holds(note.when)]


def _written(note: Note) -> date:
    return note.when.last_day if note.when else date.min


def _said(statement: Statement, note: Note, title: str) -> _Said:
    at = note.when
    if at and statement.when and (stated := _period(statement.when, at.last_day)):
        at = days(*stated, note.view.zone)
    evidence = Evidence(
        note.reference,
        title,
        date=note.when.text if note.when else None,
        value=statement.status.value if not statement.resolved else "resolved",
        source=note.source,
        quote=statement.quote,
        start=statement.start,
        end=statement.end,
        confidence=round(statement.confidence, 3),
        ocr=isinstance(note.text, Scanned) or None,
    )
    if note.view.is_restricted(note.reference):
        evidence = replace(evidence, quote=None, withheld=RestrictedText.of(statement.quote))
    return _Said(statement, note, evidence, at)


@lru_cache(maxsize=4096)
def _period(words: str, written: date) -> tuple[date, date] | None:
    from cds_service.reader.dating import period  # slow to import, and a chart without notes has no use for it

    return period(words, written)


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    return " ".join(re.findall(r"[\w+<>]+", text.lower()))


def _once(said: Sequence[_Said], older: Sequence[Note]) -> Iterator[_Said]:
    """Text copied forward counts once, where it first appeared, even if that is before the window."""
    first: dict[tuple[str, bool | None], _Said] = {}
    last_answer = None
    passages = {_plain(each.statement.quote) for each in said}
    copied = {words for words in passages if _stood_in(older, words)}
    for each in said:
        words = _plain(each.statement.quote)
        if words in copied:
            continue
        original = first.setdefault((words, each.holds), each)
        if original is each or (original.note is each.note and original.statement.start != each.statement.start):
            yield each
        elif each.holds is not None and each.holds != last_answer:
            yield replace(each, repeats=True)
        last_answer = last_answer if each.holds is None else each.holds


def _stood_in(older: Sequence[Note], words: str) -> bool:
    distinctive = words.count(" ") + 1 >= _DISTINCTIVE_WORDS
    return distinctive and any(isinstance(note.text, str) and words in _plain(note.text) for note in older)


def _dates_the_finding(said: _Said) -> bool:
    """ "History of" and "possible" say nothing of any day."""
    statement = said.statement
    undated_past = statement.historical and not statement.when and not statement.resolved
    return said.at is not None and not (undated_past or statement.hedged or said.repeats)


def _is_undated_event(said: _Said, every: Sequence[_Said], node: Evaluate) -> bool:
    """That it is over tells of an event too, unless it only closes one that was noted before."""
    if said.statement.resolved:
        return node.status == "any" and not any(each.holds and each.written <= said.written for each in every)
    return bool(said.holds) and not _dates_the_finding(said)


def _entry(said: _Said) -> Truth:
    at = said.note.when if said.statement.resolved else said.at
    return Truth(said.holds, (said.evidence,), (_unsure(said),) if said.holds is None else (), at)


def _unsure(said: _Said) -> MissingData:
    what = f"the reader is unsure what {said.note.reference} says of {lower_first(said.evidence.label)}"
    return MissingData(Cause.UNUSABLE, what, (said.evidence,))


def _verdict(scope: SearchScope, node: Evaluate, said: list[_Said], unread: list[tuple[Note, MissingData]]) -> Truth:
    sure = [each for each in said if each.holds is not None]
    unsure = [each for each in said if each.holds is None and not each.statement.hedged]
    if scope.window:  # a note with no date may be outside it
        sure, unsure = [each for each in sure if each.at], unsure + [each for each in sure if not each.at]
    if (
        node.status == "any"
        and not scope.unsure
        and (ever := [each for each in sure if each.statement.status is Status.PRESENT])
    ):
        return Truth(True, tuple(each.evidence for each in ever), at=ever[-1].at)
    since = sure[-1].written if sure and node.status != "any" else date.min
    unknown = [gap for note, gap in unread if since == date.min or not note.when or _written(note) >= since]
    answer = _latest_word(sure) if sure else None
    doubts = [] if answer and answer.holds else [_unsure(each) for each in unsure if each.written >= since]
    if missing := gather([scope.failures, unknown, doubts]):
        return Truth(None, gather([answer.evidence if answer else (), *(gap.evidence for gap in doubts)]), missing)
    if answer:
        return answer
    silent = scope.nothing(node.asks, ())
    return replace(silent, evidence=silent.evidence + tuple(each.evidence for each in said))


def _latest_word(sure: list[_Said]) -> Truth:
    """A later day's statement supersedes. Within a day, only "it has resolved" does; any other reversal conflicts."""
    last = sure[-1]
    today = [each for each in sure if each.written == last.written or each.note.when is None]
    against = [each for each in (sure if last.repeats else today) if each.holds != last.holds]
    if against and not (last.statement.resolved and not last.repeats):
        both = (against[-1].evidence, last.evidence)
        what = f"the notes disagree on {lower_first(last.evidence.label)}"
        return Truth(None, both, (MissingData(Cause.CONFLICT, what, both),))
    agreeing = []
    for each in reversed(sure):
        if each.holds != last.holds:
            break
        agreeing.append(each.evidence)
    return Truth(last.holds, tuple(reversed(agreeing)), at=last.at)


def _amounts(said: Sequence[_Said], analyte: Analyte) -> Iterator[Number]:
    for each in said:
        amount = each.statement.amount
        if amount is None or each.statement.hedged or each.repeats:
            continue
        written = f"{amount.value} {amount.unit}".strip()
        evidence = replace(each.evidence, value=None if each.evidence.withheld else written)
        try:
            if each.holds is None or each.at is None:
                raise UnusableError("the reader is unsure of it" if each.at else "the note has no date")
            measured = from_text(analyte, written)
        except UnusableError as error:
            reason = each.note.view.redacted(evidence.reference, str(error))
            gap = MissingData(Cause.UNUSABLE, f"{evidence.label} ({evidence.reference}): {reason}", (evidence,))
            yield Number(analyte, None, (evidence,), (gap,), each.at)
        else:
            cited = with_amount(evidence, measured, analyte)
            yield Number(analyte, measured.interval, (cited,), at=each.at, scale=measured.scale)
