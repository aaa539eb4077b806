"""Turns a story or a reply into answers, each with its words."""

from dataclasses import replace
from functools import partial

from cds_service.differential.answers import Answer
from cds_service.differential.dialogue import Turn
from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.differential.listening import patient, replies
from cds_service.differential.listening.items import checklist_of, is_yes_or_no
from cds_service.differential.listening.story import Story, quoted
from cds_service.errors import InputError
from cds_service.reader.local import LocalReader
from cds_service.reader.passages import Note, parse
from cds_service.reader.spelling import respelled

_LONGEST = 5000  # characters


class Listener:
    """For one knowledge base. It raises ReaderError if the reader's models are needed and cannot be loaded."""

    def __init__(self, knowledge: Knowledge, reader: LocalReader) -> None:
        self._knowledge, self._reader, self._checklist = knowledge, reader, checklist_of(knowledge)

    def story(self, text: str, age: float | None = None) -> Turn:
        """What the text affirms or denies. Of the rest it says nothing."""
        check_length(text)
        note = self._parsed(text)
        if kin := patient.spoken_for(note, self._symptoms(note)):
            note = self._parsed(patient.as_the_patient(note.text, kin))
        stated, sex, used = patient.age_and_sex(text, kin)
        story = self._read(text, note, stated if age is None else age, None)
        return story.turn(used)._replace(story=text, age=stated, sex=sex)

    def reply(self, asked: Finding, text: str, age: float | None = None) -> Turn:
        """The answer to the question first, if there is one, and then whatever else was said."""
        check_length(text)
        plain = _plain_answer(asked, text)
        if plain and replies.is_only_an_answer(text):
            return Turn((plain,), words=text)
        note = self._parsed(text)
        if plain and asked.scale and len(note.words) <= 4:
            return Turn((plain,), words=text)
        turn = self._read(text, note, age, asked).turn()
        read = next((replace(each, source="asked") for each in turn.answers if each.finding == asked.id), None)
        said = tuple(each for each in turn.unused if not replies.is_only_an_answer(each))
        if plain and plain.value is True and any(map(replies.waves_off, said)):
            plain = None  # "Yes, I never have"
        if plain and plain.value is False and read and read.value and not replies.turns(text):
            plain = read = None  # "No, I'm behind on my jabs" names them, and "No. Oh wait, I had them" means it
        answer = (plain if asked.scale else read) or read or plain
        others = (each for each in turn.answers if each.finding != asked.id)
        return turn._replace(answers=(*filter(None, [answer]), *others), unused=said if answer else turn.unused)

    def _parsed(self, text: str) -> Note:
        respell = partial(respelled, is_expected=self._checklist.knows)
        return parse(patient.without_informants(text), is_typed=True, respell=respell)

    def _read(self, text: str, note: Note, age: float | None, asked: Finding | None) -> Story:
        return Story(self._knowledge, self._checklist, text, note, age, asked).read(self._reader)

    def _symptoms(self, note: Note) -> list[int]:
        findings = self._knowledge.findings
        found = (each for each in self._checklist.find(note) if each.key.kind == "finding")
        return [each.mention.start for each in found if not findings[each.key.name].history]


def check_length(text: str) -> None:
    if len(text) > _LONGEST:
        raise InputError(f"the text has {len(text)} characters, and at most {_LONGEST} can be read at once")


def _plain_answer(asked: Finding, text: str) -> Answer | None:
    said = replies.yes_or_no(text) or replies.implied(asked, text)
    if said and said.value is not None:
        if is_yes_or_no(asked):
            said = said._replace(value=("yes" if said.value else "no") if asked.values else said.value)
        else:
            said = said._replace(value=frozenset()) if asked.kind == "multiple" and not said.value else None
    said = (replies.point(asked, text) if asked.scale else None) or said
    return said and Answer(asked.id, said.value, said.confidence, "asked", quoted(text, range(len(text))))
