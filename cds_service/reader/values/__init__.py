"""The values that a note gives for a mention, each with its date. They are read by code, never by a model."""

from collections.abc import Iterator
from dataclasses import replace

from cds_service.reader import dating, names
from cds_service.reader.layout import tables
from cds_service.reader.lexicon import Concept
from cds_service.reader.passages import Note
from cds_service.reader.types import Amount, Question
from cds_service.reader.values import findings, measures, quantities
from cds_service.reader.values.setting import Setting, Value
from cds_service.reader.words import keys

_ANOTHER_SAMPLE = keys("urine CSF fluid pleural ascitic synovial sweat stool dialysate")


def values(note: Note, mention: range, quote: range, question: Question) -> list[Value]:
    """There are several only in a table, or where a measure's earlier values have dates of their own."""
    setting, measure = Setting(note, mention, quote), names.measure(question)
    if measure and not _ANOTHER_SAMPLE.isdisjoint(setting.qualifiers):
        return []
    if cells := list(_in_table(setting, measure)):
        return cells
    return list(measures.values(setting, measure) if measure else findings.values(setting, question.finding))


def when_denied(question: Question) -> Amount | None:
    """The value that a denial stands for: "not fasting" is a fast of no hours."""
    measure = names.measure(question)
    return Amount("0", "h") if measure and "hours" in measure.unit else None


def runs_against(note: Note, mention: range, quote: range, question: Question) -> bool:
    """Whether the numbers go the other way than the finding. The model that matched "from 71 to 80 kg" saw none."""
    change = findings.course(Setting(note, mention, quote), question.finding)
    return bool(change and change.value.startswith("-"))


def _in_table(setting: Setting, measure: Concept | None) -> Iterator[Value]:
    note = setting.note
    for result in tables.results(note.text, setting.start, setting.end):
        written = next(quantities.within(note.text, result.cell.start, result.cell.stop), None)
        if not written or written.start != result.cell.start or written.kind == "time":
            continue
        if not written.kind and (labelled := next(filter(None, map(quantities.unit_in, result.labels)), None)):
            written = written._replace(amount=replace(written.amount, unit=labelled[0]), kind=labelled[1])
        if amount := measures.amount_of(setting, written, measure) if measure else written.amount:
            dates = (each[slice(*span)] for each in result.labels for span in dating.expressions(each, 0, len(each)))
            yield Value(amount, next(filter(dating.is_point, dates), None), note.words_in(result.row), result.is_adrift)
