"""From the model's probabilities for a mention to a Statement."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cds_service.reader import dating, names, retractions, timing
from cds_service.reader.context import Assertion, row_answer
from cds_service.reader.layout.answers import UNCLEAR
from cds_service.reader.mentions import Mention
from cds_service.reader.names import Link
from cds_service.reader.passages import Note
from cds_service.reader.types import Question, Reading, Statement, Status
from cds_service.reader.values import runs_against, values, when_denied
from cds_service.text.ocr import ILLEGIBLE

LEAST_CONFIDENCE = 0.6  # for a model that has not been calibrated, such as a site's endpoint
_CALIBRATED_CONFIDENCE = 0.7  # under this, more than half of the judgements on the validation sentences are wrong
SURE_MATCH = 0.6  # from this chance that its words mean the finding, a mention is no near miss
_APT = 0.9  # set by hand: the model cannot see whether a description is meant another way ("hard to swallow")
_IN_DOUBT = 0.5
_QUOTED_BEFORE, _QUOTED_AFTER = 40, 20  # words
_STATUS = {
    Assertion.PRESENT: Status.PRESENT,
    Assertion.PAST: Status.PRESENT,
    Assertion.RESOLVED: Status.PRESENT,
    Assertion.ABSENT: Status.ABSENT,
    Assertion.HEDGED: Status.UNCERTAIN,
    Assertion.UNRELATED: Status.NOT_MENTIONED,
}


def reading(
    note: Note,
    mentions: Sequence[Mention],
    probabilities: Sequence[Sequence[float]],
    question: Question,
    until: int | None = None,
) -> Reading:
    """A statement for each mention, or for each of its values.

    An assertion that the note seems to go on to withdraw is uncertain. So is a form's item with no clear answer,
    and a passage with an illegible word. From the word `until`, the note is known to speak of something else.
    """
    statements: list[Statement] = []
    for number, (mention, chances) in enumerate(zip(mentions, probabilities, strict=True), start=1):
        said = _statement(note, mention, chances)
        following = retractions.sequel(note, mention.words, mentions[number].start if mentions[number:] else until)
        name = [note.words[i].text for i in mention.words]
        withdrawn = said.status is Status.PRESENT and retractions.puts_in_doubt(said.quote, name, following)
        unclear = said.status is not Status.NOT_MENTIONED and row_answer(note, mention.words) == UNCLEAR
        if withdrawn or unclear or ILLEGIBLE in said.quote:
            said = Statement(Status.UNCERTAIN, _IN_DOUBT, said.quote, said.start, said.end, when=said.when)
        statements += _with_values(note, mention, said, question)
    return tuple(dict.fromkeys(statements))


def _statement(note: Note, mention: Mention, probabilities: Sequence[float]) -> Statement:
    chances = dict.fromkeys(Status, 0.0)
    for assertion, status in _STATUS.items():
        chances[_about_the_finding(status, mention.link)] += probabilities[assertion]
    status = max(chances, key=chances.__getitem__)
    # Rounded, so that the last digits, which vary with the shape of a batch, decide nothing.
    confidence = round(chances[status], 3)
    if mention.chance < SURE_MATCH and status is not Status.PRESENT:
        status, confidence = Status.NOT_MENTIONED, 1.0  # to deny or suspect a near miss says nothing of the finding
    sure = confidence >= _CALIBRATED_CONFIDENCE and (mention.chance >= SURE_MATCH or status is Status.NOT_MENTIONED)
    if status is not Status.NOT_MENTIONED:
        confidence = round(confidence * min(mention.chance, _APT if mention.link is Link.DESCRIPTION else 1), 3)
    current, past, resolved = (probabilities[assertion] for assertion in list(Assertion)[:3])
    historical = sure and status is Status.PRESENT and round(past + resolved - current, 3) > 0

    words = range(mention.start, mention.words.stop)
    quote = _quoted(note, words)
    start, end = note.words[quote[0]].start, note.words[quote[-1]].end
    return Statement(
        status if sure else Status.UNCERTAIN,
        confidence,
        note.text[start:end],
        start,
        end,
        historical=historical,
        resolved=historical and round(resolved - past, 3) > 0,
        hedged=sure and status is Status.UNCERTAIN,
        when=timing.when(note, words, quote),
    )


def _with_values(note: Note, mention: Mention, said: Statement, question: Question) -> Iterator[Statement]:
    words = range(mention.start, mention.words.stop)
    quote = _quoted(note, words)
    if mention.link is not Link.NAME and runs_against(note, words, quote, question):
        return
    measure = names.measure(question)
    found = values(note, words, quote, question) if said.status is Status.PRESENT else []
    if mention.link is Link.OPPOSITE and said.status is Status.ABSENT and (none := when_denied(question)):
        short_of = values(note, words, quote, question)  # "did not fast for 8 hours", or not at all
        yield replace(said, when=None, amount=replace(none, value=f"<{short_of[0].amount.value}") if short_of else none)
    elif not found:
        yield said
    for value in found:
        when = value.when if measure or value.quote else timing.when(note, words, quote, has_value=True)
        each = replace(said, amount=value.amount, when=when)
        if value.quote:
            start, end = note.words[value.quote[0]].start, note.words[value.quote[-1]].end
            each = replace(each, quote=note.text[start:end], start=start, end=end)
        if value.is_undatable or (when and dating.is_ambiguous(when)):
            each = replace(each, status=Status.UNCERTAIN, confidence=_IN_DOUBT, historical=False, resolved=False)
        yield each


def _about_the_finding(status: Status, link: Link) -> Status:
    """What it means for the finding that the mention has this status."""
    if link is Link.OPPOSITE:
        return Status.ABSENT if status is Status.PRESENT else Status.NOT_MENTIONED
    if link is Link.KIND and status is Status.ABSENT:
        return Status.NOT_MENTIONED  # "no stroke" does not deny cardiovascular disease
    return status


def _quoted(note: Note, mention: range) -> range:
    first, last = (note.passages[note.passage_of[i]].words for i in (mention[0], mention[-1]))
    return range(max(first.start, mention.start - _QUOTED_BEFORE), min(last.stop, mention.stop + _QUOTED_AFTER))
