"""What the model is shown of one mention: the words around it, with the mention itself blanked out.

Blanking it is why one model serves every finding: it learns how notes assert things, and nothing about diseases.
"""

import re
from collections.abc import Iterable
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from cds_service.reader import cues, dating
from cds_service.reader.layout import entries, forms, rows
from cds_service.reader.layout.answers import NO, UNANSWERED, UNCLEAR, YES, Answer
from cds_service.reader.passages import Note
from cds_service.reader.words import TICKED, UNTICKED, plain, vocabulary

_OPENING, _BEFORE, _AFTER, _HEADING = 10, 30, 22, 16  # words kept
_OPENS_A_SEQUEL = vocabulary("this it that these both all neither none now resolved ruled")
_JOINS = vocabulary("or and / & , ( in of")  # what follows one is of the same label
_PRONOUNS = vocabulary("he she they both")
_OF_A_LIFE = vocabulary("died deceased alive living cause diagnosed")  # "Father died at 60. Cause was an aneurysm."
_SHORT_UNITS = {"d": "days", "w": "weeks"}
_RANGE = re.compile(r"[\d.]+ [-\u2013] [\d.]+")
_OF_ANOTHER_WORD = re.compile(r"\bnon (?=\w+(?: |$)(?!(?:for|of|or|nor|and|/) ?(?!non| )))")
_DENIES_A_CLASS = re.compile(  # "no red flags (weight loss, night sweats)"
    r"\b(?:no|nil|denies|without) (?:\w+ ){0,3}"
    r"(?:flags? [-:]|(?:flags?|symptoms|signs|features) (?:\(|(?:[,(] )?(?:e \. g \.|eg)))"
    r"(?P<earlier_items>(?: [\w ,/]+ (?:,|/|or))?)$"
)
_NOT_DONE = re.compile(
    r"(?:was|were|is|has) (?:not|never) (?:been )?(?:done|performed|given|administered|undertaken)\b|ruled out\b"
)


class Assertion(IntEnum):
    """What the model chooses between."""

    PRESENT = 0
    PAST = 1
    RESOLVED = 2
    ABSENT = 3
    HEDGED = 4
    UNRELATED = 5  # someone else's, hypothetical, or only named


class Context(NamedTuple):
    heading: tuple[str, ...]
    before: tuple[str, ...]
    after: tuple[str, ...]


def around(note: Note, mention: range) -> Context:
    number = note.passage_of[mention[0]]
    passage = note.passages[number]
    heading = () if _is_answered(note, passage.heading) else _spell(note, passage.heading[-_HEADING:])
    if item := note.item_of(mention[0]):
        return _of_item(note, mention, item, heading)
    earlier = range(passage.words.start, mention.start)
    if len(earlier) > _OPENING + _BEFORE:  # the cue of a long list is at its head
        before = _spell(note, [*earlier[:_OPENING], *earlier[-_BEFORE:]])
    else:
        before = _spell(note, earlier)
    before = tuple(_OF_ANOTHER_WORD.sub("", " ".join(before)).split())  # "non-bilious vomiting" is vomiting
    if entered := entries.answer(note.text, note.words[mention[0]].start, note.words[mention[-1]].end):
        one_line = "\n" not in note.text[note.words[earlier.start].start : note.words[mention[0]].start]
        return Context(heading, before if one_line and cues.RELATIVES.intersection(before) else (), (":", *entered))
    rest = range(mention.stop, note.passages[note.passage_of[mention[-1]]].words.stop)[:_AFTER]
    after = _spell(note, rest)
    if _RANGE.fullmatch(" ".join(after[:3])):  # the dash of "30-35%" would be read as a minus
        after = (after[0], *after[3:])
    if not any(word in (TICKED, UNTICKED) for word in before) and (chosen := forms.answer(note.words, rest)):
        after = ("?", *chosen, ".") if "?" in after and chosen is not UNANSWERED else (":", *chosen)
    if not after or after[0] in (",", "/", ")", ".", "or"):  # the mention is a whole item
        before = tuple(_DENIES_A_CLASS.sub(r"no\g<earlier_items>", " ".join(before)).split())
    denying = any(cues.is_cue(word, "negation") for word in heading)
    if before == (TICKED,) and not after and not denying:  # a ticked box beside the bare finding is a plain yes
        before, after = (), (":", "yes", ".")
    if "," in after and any(note.words[i].text == "+" for i in mention):
        after = after[: after.index(",")]  # "protein 2+, blood negative": a graded result is complete in itself
    if _NOT_DONE.match(" ".join(after)):
        after = ("was", "absent", ".")  # the model has been taught denials of diseases, not of treatments
    if number > 0 and before and before[0] in _PRONOUNS | _OF_A_LIFE:
        previous = _spell(note, note.passages[number - 1].words[:_HEADING])
        if cues.RELATIVES.intersection(previous[:4]) and (before[0] in _PRONOUNS or _OF_A_LIFE.intersection(previous)):
            before = previous + before
    if number + 1 < len(note.passages):
        following = _spell(note, note.passages[number + 1].words[:_AFTER])
        if _revises(before + after, following):
            after += following
    return Context(heading, before, after[:_AFTER])


def row_answer(note: Note, mention: range) -> Answer | None:
    """What a line with several answers gives for the mention."""
    item = note.item_of(mention[0])
    if not item or item.answer not in (YES, NO):
        return item.answer if item else None
    label = note.words_in(item.label)
    before = [note.words[i].text for i in range(label.start, mention.start)]
    after = [note.words[i].text for i in range(mention.stop, label.stop)]
    if item.answer == NO and any(cues.is_cue(word, "negation") for word in before):
        return UNCLEAR  # "No fever: N"
    another_label = any(word[0].isupper() for word in takewhile(lambda word: word.lower() not in _JOINS, after))
    follows_a_denial = label.start > 0 and note.words[label.start - 1].text.lower() == "no"
    return UNCLEAR if another_label and (item.answer == NO or follows_a_denial) else item.answer  # "Dx: CKD Smoker: N"


def _is_answered(note: Note, heading: range) -> bool:
    """The "Family history" of "Family history: N  CKD: Y" heads nothing."""
    item = note.item_of(heading[0]) if heading else None
    return bool(item and item.answer in (YES, NO))


def _of_item(note: Note, mention: range, item: rows.Item, heading: tuple[str, ...]) -> Context:
    """One item of a row as if it had the line to itself. An unclear answer is shown as "yes", to learn whose it is."""
    label = note.words_in(item.label)
    title = _spell(note, note.words_in(item.title)[-_HEADING:])
    before = _spell(note, range(label.start, mention.start)[-_BEFORE:])
    after = _spell(note, range(mention.stop, label.stop)[:_AFTER])
    entered = row_answer(note, mention)
    if entered is None:
        return Context(heading, title + before, after)
    answer = YES if entered == UNCLEAR else entered
    shown = ("?", *answer, ".") if "?" in after and answer == YES else (":", *answer)
    before, after = (tuple(word for word in part if word[0].isalnum()) for part in (before, after))
    if entered != YES and not any(cues.is_cue(word, "relative") for word in title + before + after):
        return Context(heading, (), shown)
    return Context(heading, title + before, (*after, *shown, *_spell(note, note.words_in(item.remark)))[:_AFTER])


def _revises(sentence: tuple[str, ...], following: tuple[str, ...]) -> bool:
    """Whether the next sentence may change what this one says: "This has since resolved.", "Entered in error."."""

    def has(words: tuple[str, ...], *kinds: str) -> bool:
        return any(cues.is_cue(word, *kinds) for word in words)

    if has(following, "correction"):
        return True
    if following[:1] and following[0] in _OPENS_A_SEQUEL and has(following[:7], "over", "exclusion", "negation"):
        return True
    if "it" in following and has(following, "exclusion", "negation"):
        return True
    return has(sentence, "hedge", "exclusion", "negation") and has(following, "confirmation") and len(following) <= 16


def _spell(note: Note, span: Iterable[int]) -> tuple[str, ...]:
    words: list[str] = []
    for i in span:
        if note.words[i].text == "|":  # a table's cells are read as a list item would be written
            beside = [word.text.lower() for word in note.words[max(i - 1, 0) : i + 2]]
            if TICKED in beside or UNTICKED in beside:
                continue
            if beside[-1] in cues.RELATIVES:
                words.append("in")
                continue
        if words[-1:] == ["/"] and (unit := _unit_of_time(note, i)):
            words[-1] = unit
            continue
        if note.words[i].text in _SHORT_UNITS and i and note.words[i - 1].text.isdigit():
            words.append(_SHORT_UNITS[note.words[i].text])
            continue
        for word in cues.longhand(plain(note.words[i].text)):
            if word == UNTICKED and TICKED not in note.positions:
                word = "unfilled"  # an empty box denies something only on a form that was filled in
            elif re.fullmatch(r"(19|20)\d\d", word):
                word = "2009"  # the model is never asked to compare years
            if word and (word.isalnum() or words[-1:] != [word]):
                words.append(word)
    return tuple(words)


def _unit_of_time(note: Note, i: int) -> str | None:
    """The "days" that the 7 of "3/7 hx" stands for."""
    word = note.words[i]
    unit = dating.FRACTIONS.get(f"/{word.text}")
    times = dating.expressions(note.text, max(word.start - 30, 0), word.end + 10) if unit else []
    return (
        unit
        if any(start < word.start < end and note.text.count("/", start, word.end + 1) == 1 for start, end in times)
        else None
    )
