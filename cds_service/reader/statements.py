"""From the model's probabilities for a mention to a Statement."""

from collections.abc import Sequence

from cds_service.reader import details, retractions
from cds_service.reader.context import Assertion, row_answer
from cds_service.reader.layout.answers import UNCLEAR
from cds_service.reader.mentions import Link, Mention
from cds_service.reader.passages import Note
from cds_service.reader.types import Reading, Statement, Status

LEAST_CONFIDENCE = 0.6  # for a model that has not been calibrated, such as a site's endpoint
_CALIBRATED_CONFIDENCE = 0.7  # under this, more than half of the judgements on the validation sentences are wrong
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


def reading(note: Note, mentions: Sequence[Mention], probabilities: Sequence[Sequence[float]]) -> Reading:
    """A statement for each mention.

    An assertion that the note seems to go on to withdraw is uncertain, and so is a form's item with no clear answer.
    """
    statements = []
    for number, (mention, chances) in enumerate(zip(mentions, probabilities, strict=True), start=1):
        said = _statement(note, mention, chances)
        following = retractions.sequel(note, mention.words, mentions[number].start if mentions[number:] else None)
        name = [note.words[i].text for i in mention.words]
        withdrawn = said.status is Status.PRESENT and retractions.puts_in_doubt(said.quote, name, following)
        unclear = said.status is not Status.NOT_MENTIONED and row_answer(note, mention.words) == UNCLEAR
        if withdrawn or unclear:
            said = Statement(Status.UNCERTAIN, _IN_DOUBT, said.quote, said.start, said.end, when=said.when)
        statements.append(said)
    return tuple(dict.fromkeys(statements))


def _statement(note: Note, mention: Mention, probabilities: Sequence[float]) -> Statement:
    chances = dict.fromkeys(Status, 0.0)
    for assertion, status in _STATUS.items():
        chances[_about_the_finding(status, mention.link)] += probabilities[assertion]
    status = max(chances, key=chances.__getitem__)
    # Rounded, so that the last digits, which vary with the shape of a batch, decide nothing.
    confidence = round(chances[status], 3)
    sure = confidence >= _CALIBRATED_CONFIDENCE
    current, past, resolved = (probabilities[assertion] for assertion in list(Assertion)[:3])
    historical = sure and status is Status.PRESENT and round(past + resolved - current, 3) > 0

    words = range(mention.start, mention.words.stop)
    quote = _quoted(note, words)
    start, end = note.words[quote[0]].start, note.words[quote[-1]].end
    return Statement(
        status if sure else Status.UNCERTAIN,
        round(confidence * _APT, 3) if mention.link is Link.DESCRIPTION else confidence,
        note.text[start:end],
        start,
        end,
        historical=historical,
        resolved=historical and round(resolved - past, 3) > 0,
        hedged=sure and status is Status.UNCERTAIN,
        when=details.when(note, words, quote),
        amount=details.amount(note, words, quote) if sure and status is Status.PRESENT else None,
    )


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
