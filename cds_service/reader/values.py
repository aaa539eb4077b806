"""The values that a passage gives for a mention, each with its date. They are read by code, never by a model."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from cds_service.reader import dating, quantities
from cds_service.reader.layout import tables
from cds_service.reader.lexicon import Concept
from cds_service.reader.passages import Note
from cds_service.reader.quantities import Quantity
from cds_service.reader.types import Amount
from cds_service.reader.words import keys

_LINKING = keys(
    """of is was are were has had have been at to by about approximately approx around roughly nearly now today only
    measured measuring measures with a an the total estimated up down high low level value : = ( ) ~ , - unintentional
    unintentionally involuntary post pre bronchodilator ACR UACR UPCR"""
)
_OF_A_MEASURE = (_LINKING - keys("by with")) | keys(
    """+ [ ] \u2013 \u2212 \u207a \u207b reading concentration count result found be recorded noted showed shows being as
    normal stable steady slightly mildly markedly significantly severely still remained remains currently just for
    reached peaked within limits range i e . on admission arrival presentation examination initially again also then
    rose risen fell fallen dropped improved worsened from time duration lasted his her serum plasma blood"""
)
_BEFORE_ITS_NAME = keys("in of tall overnight fast fasting after since")
_ANOTHER_SAMPLE = keys("urine CSF fluid pleural ascitic synovial sweat stool dialysate")
_NOT_NOW = keys("baseline usual previous prior target goal")
_CHANGES = keys("down up loss gain dropped fell falling decline decreased increased")
_VOLUMES = keys("L mL liters litres")
_RANGE = re.compile(
    r"[(\[]\s*(?:normal|ref|range|N[RV]?\b|nl\b|\d[\d.]*\s?[-\u2013]\s?\d)[^()\[\]]{0,50}[)\]]", re.IGNORECASE
)
_ASIDE = re.compile(rf"{_RANGE.pattern}|[(\[][A-Za-z][\w₂+ -]{{0,7}}(?<!\s\d)[)\]]", re.IGNORECASE)
_CONVERTED = re.compile(r"\(\d[^()]{1,20}\)\s*$")  # "175 cm (5 ft 9 in) tall"
_AND = re.compile(r"\s*(?:,\s*and|,|and)\s+")
_LEVEL = re.compile(r"\b(?:to|from|at)\s+(?:about\s+)?$", re.IGNORECASE)
_FROM = re.compile(r"\bfrom\s+(?:about\s+)?$", re.IGNORECASE)
_CHANGE = re.compile(
    r"\b(?:by|lost|gained|(?:loss|gain|rise|fall|drop|increase|decrease) of|down|up|rose|fell|dropped|fallen|increased|decreased)\s+(?:about\s+)?$",
    re.IGNORECASE,
)
_NOW = re.compile(r"\b(?:now|today|current\w*)\b", re.IGNORECASE)
_MOST_BETWEEN = 7


class Value(NamedTuple):
    amount: Amount
    when: str | None = None
    quote: range | None = None  # of words, where it is not in the mention's own passage
    is_undatable: bool = False  # it is under one of a table's dates, and a missing cell hides which


def values(note: Note, mention: range, quote: range, measure: Concept | None) -> list[Value]:
    """A measure can have several, from a table or with dates of their own."""
    if measure and any(
        word.key in _ANOTHER_SAMPLE for word in note.words[max(mention.start - 2, quote.start) : mention.start]
    ):
        return []
    if cells := list(_in_table(note, mention, measure)):
        return cells
    start, end = note.words[quote[0]].start, note.words[quote[-1]].end
    skipped = [range(*found.span()) for found in _RANGE.finditer(note.text, start, end)]
    skipped += (
        range(*span) for span in dating.expressions(note.text, start, end) if not (measure and "hours" in measure.unit)
    )
    written = [
        each for each in quantities.within(note.text, start, end) if not any(each.start in span for span in skipped)
    ]
    own = _respective(note, mention, quote, written)
    if not measure:
        own = own or _of_a_finding(note, mention, quote, written)
        return [Value(own.amount)] if own else []
    own = own or _of_a_measure(note, mention, quote, written, measure)
    return (
        list(_series(note, mention, quote, written[written.index(own) :], measure))
        if own and _fits(own, measure)
        else []
    )


def _of_a_finding(note: Note, mention: range, quote: range, written: list[Quantity]) -> Quantity | None:
    """A value inside the mention ("lost 8 kg"), or tied to it by small words alone ("FEV1 was 48 %")."""
    start, end = note.words[mention[0]].start, note.words[mention[-1]].end
    is_change = any(note.words[i].key in _CHANGES for i in mention)
    candidates = []
    for each in written:
        between, follows = note.keys_between(mention, quote, each.start, each.end), each.start >= end
        if each.kind in ("time", "hours") or len(between) > _MOST_BETWEEN:
            continue
        if each.kind == "percent" and follows and note.text[each.end :][:8].lstrip().lower().startswith("pred"):
            if all(key in _LINKING | _VOLUMES or key[0].isdigit() for key in between):
                return each  # of "FEV1 1.2 L (48 % predicted)", the one that guidelines use
            continue
        if is_change and _LEVEL.search(note.text, max(each.start - 20, 0), each.start):
            continue  # "weight down to 60 kg" gives a level, not the size of the change
        is_listed = between == [","] and note.text[each.end :][:1] in ";." and ";" in _keys(note, quote)
        if not set(between) <= _LINKING or (
            "," in between and not (follows and (is_listed or set(between) & keys("ACR UACR UPCR")))
        ):
            continue
        value = each.amount.value
        is_label = re.fullmatch(r"(19|20)\d\d", value) or (
            value in ("1", "2", "3", "4", "5") and not between
        )  # "CKD 3"
        if each.kind or value.endswith("+") or (follows and not is_label):
            candidates.append((len(between), abs(each.start - start), each))
    return min(candidates, key=lambda candidate: candidate[:2])[2] if candidates else None


def _of_a_measure(
    note: Note, mention: range, quote: range, written: list[Quantity], measure: Concept
) -> Quantity | None:
    """The value in the mention or next after it, or else the one before it, as in "182 cm in height"."""
    start, end = note.words[mention[0]].start, note.words[mention[-1]].end
    if inside := [each for each in written if start <= each.start < end and each.kind in measure.unit]:
        return inside[0]
    asides = [range(*found.span()) for found in _ASIDE.finditer(note.text, end, note.words[quote[-1]].end)]
    asides += (range(*span) for span in dating.expressions(note.text, end, note.words[quote[-1]].end))
    if after := next(
        (
            each
            for each in written
            if each.start >= end and (each.kind or not any(each.start in span for span in asides))
        ),
        None,
    ):
        words = [word for word in note.words[mention.stop : quote.stop] if word.end <= after.start]
        between = [word.key for word in words if not any(word.start in span for span in asides)]
        is_tied = len(between) <= _MOST_BETWEEN and set(between) <= _OF_A_MEASURE and "," not in between[1:-1]
        if (
            is_tied
            and _fits(after, measure)
            and (after.kind or "," not in between or note.text[after.end :][:1] in ";,.")
        ):
            return after
    if converted := _CONVERTED.search(note.text, note.words[quote[0]].start, start):
        start = converted.start()
    if before := next((each for each in reversed(written) if each.end <= start), None):
        between = note.keys_between(mention, quote, before.start, converted.end() if converted else before.end)
        is_tied = len(between) <= 1 and (between or [note.words[mention[0]].key])[0] in _BEFORE_ITS_NAME
        if before.kind in measure.unit and (is_tied or (between == ["("] and note.text[end:][:1] == ")")):
            return before
    return None


def _fits(quantity: Quantity, measure: Concept) -> bool:
    value = quantity.amount.value
    if ("/" in value and "pressure" not in measure.unit) or value.endswith("+"):
        return False
    return quantity.kind in measure.unit or (not quantity.kind and "hours" not in measure.unit)


def _series(note: Note, mention: range, quote: range, written: list[Quantity], measure: Concept) -> Iterator[Value]:
    """The first value, and those that go on from it: "62 kg, down from 70 kg in March", "rose from 1.1 to 2.3 mg/dL".

    An earlier value counts only if it is dated, as it would otherwise pass for today's.
    """
    text, end = note.text, note.words[quote[-1]].end
    times = dating.expressions(text, note.words[quote[0]].start, end)
    chain = written[:1]
    for each in written[1:]:
        gap = [
            word
            for word in note.words[quote.start : quote.stop]
            if chain[-1].end <= word.start and word.end <= each.start
        ]
        between = {word.key for word in gap if not any(start <= word.start < stop for start, stop in times)}
        if not (between <= _OF_A_MEASURE | keys("and compared with") and _fits(each, measure)):
            break
        chain.append(each)
    earlier = any(word.key in _NOT_NOW for word in note.words[max(mention.start - 2, quote.start) : mention.start])
    is_course = bool(_FROM.search(text, max(chain[0].start - 20, 0), chain[0].start))
    for number, each in enumerate(chain):
        limit = chain[number + 1].start if chain[number + 1 :] else end
        following = [
            text[start:stop]
            for start, stop in times
            if each.end <= start < limit and set(_keys(note, note.words_in(range(each.end, start)))) <= keys("( ,")
        ]
        when = following[0] if following and dating.is_point(following[0]) else None
        lead = text[max(each.start - 24, 0) : each.start]
        is_latest = not earlier and (number == 1 and bool(_LEVEL.search(lead)) if is_course else number == 0)
        unit = each.amount.unit or next((other.amount.unit for other in chain if other.kind and is_course), "")
        amount = _part(note, mention, replace(each.amount, unit=unit), measure)
        if amount and (when or is_latest) and not _CHANGE.search(lead):
            yield Value(amount, when or _leading_date(note, mention, quote, each))


def _leading_date(note: Note, mention: range, quote: range, value: Quantity) -> str | None:
    """A date that stands between the name and the value, opens the passage, or introduces a list."""
    heading = note.passages[note.passage_of[mention[0]]].heading
    opening, named = note.words[quote[0]].start, note.words[mention[0]].start
    for start, stop in reversed(dating.expressions(note.text, opening, value.start)):
        governs = (
            start == opening or start > named or re.match(r"\)?\s*(?::|showed|revealed|were|was)", note.text[stop:])
        )
        when = note.text[start:stop]
        return when if governs and dating.is_point(when) and not _NOW.search(note.text, stop, value.start) else None
    dates = dating.expressions(note.text, note.words[heading[0]].start, note.words[heading[-1]].end) if heading else []
    return next((note.text[slice(*span)] for span in dates if dating.is_point(note.text[slice(*span)])), None)


def _part(note: Note, mention: range, amount: Amount, measure: Concept | None) -> Amount | None:
    """Of "BP 130/85", the half that is asked for. Of "BP 130", only the first."""
    if not measure or not (measure.first or measure.second):
        return amount
    first, _, second = amount.value.partition("/")
    is_named = not keys("systolic diastolic SBP DBP").isdisjoint(_keys(note, mention))
    if second:
        return replace(amount, value=first if measure.first else second)
    return amount if is_named or measure.first else None


def _respective(note: Note, mention: range, quote: range, written: list[Quantity]) -> Quantity | None:
    """Its place in a list of names is its value's place: "urea and creatinine were 18.9 mmol/L and 366 µmol/L"."""
    listed = [each for each in written if each.start >= note.words[mention[-1]].end]
    joined = list(
        takewhile(lambda i: _AND.fullmatch(note.text, listed[i].end, listed[i + 1].start), range(len(listed) - 1))
    )
    if not joined or "and" not in note.text[listed[joined[-1]].end : listed[joined[-1] + 1].start]:
        return None
    listed = listed[: len(joined) + 1]
    opening = max(
        [note.words[quote[0]].start, *(each.end for each in written if each.end <= note.words[mention[0]].start)]
    )
    names = list(
        takewhile(lambda i: note.words[i].end <= listed[0].start, note.words_in(range(opening, listed[0].start)))
    )
    last = max((i for i in names if note.words[i].key == "and"), default=None)
    if last is None:
        return None
    joints = [i for i in names if i <= last and note.words[i].key in ("and", ",") and note.words[i + 1].key != "and"]
    place = len(listed) - 1 - sum(i > mention[-1] for i in joints)
    return listed[place] if place >= 0 and len(joints) >= len(listed) - 1 else None


def _in_table(note: Note, mention: range, measure: Concept | None) -> Iterator[Value]:
    found = tables.results(note.text, note.words[mention[0]].start, note.words[mention[-1]].end)
    for result in found:
        written = list(quantities.within(note.text, result.cell.start, result.cell.stop))
        if not written or written[0].start != result.cell.start:
            continue
        units = [quantities.unit_in(label) for label in result.labels]
        unit, kind = next((each for each in units if each[0]), ("", ""))
        value = (
            written[0]
            if written[0].kind
            else written[0]._replace(amount=replace(written[0].amount, unit=unit), kind=kind)
        )
        if (
            value.kind != "time"
            and (not measure or _fits(value, measure))
            and (amount := _part(note, mention, value.amount, measure))
        ):
            dates = (
                label[slice(*span)] for label in result.labels for span in dating.expressions(label, 0, len(label))
            )
            yield Value(amount, next(filter(dating.is_point, dates), None), note.words_in(result.row), result.is_adrift)


def _keys(note: Note, words: range) -> list[str]:
    return [word.key for word in note.words[words.start : words.stop]]
