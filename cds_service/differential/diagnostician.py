"""The differential's main class: from a chart, a story or a reply to a ranked list."""

import hashlib
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Literal

from cds_service.app.decision_service import DecisionService
from cds_service.app.evaluation import CallScope
from cds_service.app.models import chat_for
from cds_service.core.evidence import Cause, MissingData, RestrictedText
from cds_service.differential import from_chart
from cds_service.differential.answers import Answer
from cds_service.differential.cards import Differential, answer_text, choices
from cds_service.differential.complaint import Complaint, current_complaint
from cds_service.differential.dialogue import Dialogue, Turn
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Finding
from cds_service.differential.knowledge_file import BASE, load
from cds_service.differential.listening import Listener
from cds_service.differential.panel import convene
from cds_service.errors import InputError, UnreachableError
from cds_service.fhir.chart import ChartView
from cds_service.fhir.searches import Search
from cds_service.reader.local import LocalReader
from cds_service.reader.types import ReaderError

Panel = Literal["knowledge", "model"]  # what backs its specialists

_PATIENCE = 2  # seconds


class NotUnderstoodError(InputError):
    """The words answer nothing that the knowledge base asks. They are never taken for a "no"."""


class Diagnostician:
    def __init__(
        self, service: DecisionService, knowledge: Path | None = None, preset: str | None = None, default: Path = BASE
    ) -> None:
        site, self._service = service.site, service
        path = knowledge or (site.path(name) if (name := site.settings.knowledge_base) else default)
        self.knowledge, self.preset = load(path), preset or site.settings.differential_preset
        self._listening = threading.Lock()
        self.interview(Dialogue())  # refuses an unknown preset

    @cached_property
    def version(self) -> str:
        """Changes with any change to the knowledge base."""
        return hashlib.sha256(self.knowledge.model_dump_json().encode()).hexdigest()[:12]

    @property
    def needs(self) -> Sequence[Search]:
        return from_chart.searches(self.knowledge, self._service.site.value_sets)

    def from_chart(self, view: ChartView, scope: CallScope | None = None) -> Dialogue:
        """The complaint is read first, so that it need not queue behind the notes."""
        service, scope, complaint = self._service, scope or CallScope(), current_complaint(view)
        with scope.waiting():
            answers, missing = self._of_complaint(complaint, from_chart.age_in_years(view)) if complaint else ((), ())
        read = partial(scope.read, service.notes)
        found = from_chart.chart_answers(self.knowledge, view, read, service.site.value_sets)
        words = complaint.text if complaint else None
        return Dialogue(
            found.age, found.sex, view.chart.patient, words, found.answers + answers, found.missing + missing
        )

    def heard(self, words: str, finding: str | None = None, age: float | None = None) -> Turn:
        """A story, or the reply to the question on a finding. A pulse is read by the patient's age."""
        if not (words := words.strip()):
            raise NotUnderstoodError("There are no words to read.")
        asked = self.knowledge.finding(finding) if finding else None
        turn = self._understood(words, asked, age)
        if asked and not turn.answers:
            raise NotUnderstoodError("That was not understood as an answer. Put it in other words, or choose one.")
        return turn

    def with_story(self, dialogue: Dialogue, story: str) -> Dialogue:
        """Where nobody can be asked to put it in other words, a story that says nothing known is listed as unseen."""
        told = dialogue.then(turn := self.heard(story, age=dialogue.known_age))
        gap = MissingData(Cause.UNMAPPED, "the story: nothing in it is a finding of the knowledge base")
        return told if turn.answers else replace(told, unseen=(*told.unseen, gap))

    def chosen(self, finding: str, picked: Sequence[str] | None) -> Turn:
        """An answer from among the question's choices. None is "I don't know"."""
        asked = self.knowledge.finding(finding)
        if picked is None:
            return Turn((Answer(finding, None),))
        values = dict(zip(choices(asked), asked.options, strict=True))
        if not values.keys() >= set(picked) or (asked.kind != "multiple" and len(picked) != 1):
            raise InputError("Choose one of the answers that are offered.")
        return Turn((Answer(finding, frozenset(picked) if asked.kind == "multiple" else values[picked[0]]),))

    def interview(self, dialogue: Dialogue) -> Interview:
        return Interview(self.knowledge, dialogue.known_age, dialogue.known_sex, self.preset, dialogue.answers)

    def differential(self, dialogue: Dialogue, panel: Panel | None = None) -> Differential:
        interview = self.interview(dialogue)
        try:
            hearing = panel and convene(interview, chat_for(self._service.site.settings) if panel == "model" else None)
        except ReaderError as error:
            raise UnreachableError(str(error)) from None
        return Differential(interview, dialogue.unseen, hearing)

    def words_for(self, turn: Turn) -> list[str]:
        return [answer_text(self.knowledge, each) for each in turn.answers]

    def why_again(self, found: Differential) -> str | None:
        """What to say before a question that was answered already, perhaps only a moment ago."""
        if not (found.question and found.question.again):
            return None
        noted = answer_text(self.knowledge, found.interview.current[found.question.finding])
        return f'"{noted}" is noted. It could change the result, so please confirm or correct it.'

    def prepare(self) -> None:
        """Loads the models, so that the first patient does not wait for them."""
        with suppress(UnreachableError):
            self._understood("I have a fever, and feel quite awful.", None)

    def _of_complaint(
        self, complaint: Complaint, age: float | None
    ) -> tuple[tuple[Answer, ...], tuple[MissingData, ...]]:
        text, cited = complaint
        try:
            heard = self._understood(text.words if isinstance(text, RestrictedText) else text, None, age, _PATIENCE)
        except UnreachableError as error:
            return (), (MissingData(Cause.UNREAD, f"the complaint: {error}"),)
        return tuple(replace(each, source="chart", evidence=(cited,)) for each in heard.answers), ()

    def _understood(self, words: str, asked: Finding | None, age: float | None = None, seconds: float = -1) -> Turn:
        """One text at a time. By default it waits as long as that takes."""
        if not self._listening.acquire(timeout=seconds):
            raise UnreachableError("the model is busy or still loading. Open the chart again in a moment")
        try:
            return self._listener.reply(asked, words, age) if asked else self._listener.story(words, age)
        except ReaderError as error:
            raise UnreachableError(f"free text cannot be read: {error}") from None
        finally:
            self._listening.release()

    @cached_property
    def _listener(self) -> Listener:
        """Stories are read on this machine, even where an endpoint reads the notes."""
        reader, settings = self._service.reader, self._service.site.settings
        local = reader if isinstance(reader, LocalReader) else LocalReader(settings.model, settings.embedding_model)
        return Listener(self.knowledge, local)
