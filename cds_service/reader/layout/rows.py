"""Pairs the labels and answers of a form that has several on one line: "HTN: Y  CKD: N", "+ fever - cough".

A line is cut into fields at its separators. Whether a field's answers follow their labels or lead them is told by its
two ends, then by the other fields, then by its colons. Where nothing tells, the answers are UNCLEAR.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from cds_service.reader.layout import answers
from cds_service.reader.layout.answers import NO, UNCLEAR, YES, Answer, Kind, Mark
from cds_service.reader.layout.marks import ANSWERS, BULLETS, CONNECTIVES
from cds_service.reader.words import vocabulary

_NOWHERE = range(0)


class Item(NamedTuple):
    """One label of a row. The ranges are of characters."""

    label: range
    answer: Answer | None  # None where the label has words of its own for an answer: "HTN: controlled"
    title: range = _NOWHERE  # "Mother:" in "Mother: HTN Y  DM N"
    remark: range = _NOWHERE  # "(resolved)" in "AKI: Y (resolved)"


class _Order(Enum):
    LABEL_FIRST = auto()
    ANSWER_FIRST = auto()


class _Field(NamedTuple):
    span: range
    marks: list[Mark]

    @property
    def labels(self) -> list[range]:
        """What is before, between and after the marks."""
        edges = [self.span.start, *(edge for mark in self.marks for edge in mark[:2]), self.span.stop]
        return list(map(range, edges[::2], edges[1::2]))


_LINE = re.compile(r"[^\r\n]+")
_FULL_STOP = re.compile(r"(?<!\b\d)(?<!\b\d\d)\.\s")
_SEPARATORS = tuple(  # the strongest first
    re.compile(each)
    for each in (r"[;|•]", r",(?![^()]{0,40}\))", r"(?<=\S)(?<![:=?])[ \t\xa0]{2,}|(?<=\S)(?<![:=?])\t", r"/(?= ?\w\w)")
)
_LETTER, _WORDS = re.compile(r"[^\W\d_]"), re.compile(r"[^\W\d_]+")
_TITLE = re.compile(
    r"\b(?:history|hx|[pf]mhx?|fhx?|ros|systems|symptoms|conditions|problems|comorbidities|factors|checklist"
    r"|screen(?:ing)?|exam|following)\W*$",
    re.IGNORECASE,
)
_TITLE_END = re.compile(r":| [-\u2013] ")
_REMARK = re.compile(r" ?\([^()]*\)|(?: [a-z\d][^\s:]*)+(?= [A-Z])")
_RUNS_ON = re.compile(r" [^\W\d]")
_VERBS = vocabulary("is was are were be been has had have remains remained tested came")
_LONGEST_LABEL = 4  # words, where no colon and no sure mark says that it is one


def items(text: str) -> list[Item]:
    """In the order written. Sentences that only happen to hold a "no" or a dash give none."""
    found: list[Item] = []
    above = _NOWHERE
    for line in _LINE.finditer(text):
        span = range(*line.span())
        marks = answers.marks(text, span.start, span.stop)
        labels = sum(_worded(text, each) for each in _Field(span, marks).labels)
        if labels > 1:
            found += _of_line(text, _Field(span, marks))
        elif marks and not labels:
            found += _beneath(text, above, span)
        if _worded(text, span):
            above = _NOWHERE if marks else span
    return found


def _beneath(text: str, above: range, line: range) -> list[Item]:
    """A line of answers under a line of labels."""
    written = text[line.start : line.stop].lower().split()
    marks = [mark for cell in _cells(text, line, r"[^\s|,;]+") for mark in answers.marks(text, cell.start, cell.stop)]
    if not marks[1:] or any(mark.kind in (Kind.SIGN, Kind.BOX) for mark in marks):
        return []
    labels = _cells(text, above, r"[^\s|,;]+(?: [^\s|,;]+)*")
    if len(labels) == 1 and len(_words(text, above)) == len(marks) > 2:
        labels = _cells(text, above, _WORDS.pattern)
    offered = written in (["y", "n"], ["yes", "no"]) and "\t" not in text[line.start : line.stop]
    if len(labels) == len(marks) and not offered:
        return [Item(label, mark.answer) for label, mark in zip(labels, marks, strict=True)]
    return [Item(label, UNCLEAR) for label in labels if labels[1:] and _is_short(text, label)]


def _cells(text: str, line: range, pattern: str) -> list[range]:
    return [range(*cell.span()) for cell in re.compile(pattern).finditer(text, line.start, line.stop)]


def _of_line(text: str, line: _Field) -> Iterator[Item]:
    several = sum(mark.kind is Kind.SURE for mark in line.marks) > 1
    for sentence in _cut(line, _FULL_STOP, text):
        if not sentence.marks:
            continue
        first, rest = sentence.marks[0], sentence.labels[-1]
        among_fields = first.kind is Kind.SURE and answers.is_tied(text, first) and ":" in text[rest.start : rest.stop]
        if sentence.marks[1:] or several or among_fields:
            yield from _titled(text, _of_row(text, _without_bullet(text, sentence)))


def _without_bullet(text: str, row: _Field) -> _Field:
    """An opening dash is a bullet, unless the other answers are signs too and lead their labels."""
    first, labels = row.marks[0], row.labels
    if text[first.start : first.end] not in BULLETS - {"●", "○"} or _worded(text, labels[0]) or not row.marks[1:]:
        return row
    if _worded(text, labels[-1]) and all(mark.kind is Kind.SIGN for mark in row.marks):
        return row
    return _Field(range(first.end, row.span.stop), row.marks[1:])


def _of_row(text: str, row: _Field) -> Iterator[Item]:
    fields = [row]
    for separator in _SEPARATORS:
        fields = [part for field in fields for part in _parts(text, field, separator)]
    ends = [_by_ends(text, field) for field in fields]
    usual = set(ends) - {None}
    sure = any(mark.kind is Kind.SURE for mark in row.marks)
    mixed = {YES, NO} <= {mark.answer for mark in row.marks}
    paired = []
    for field, order in zip(fields, ends, strict=True):
        if field.marks and not order:
            order = next(iter(usual)) if len(usual) == 1 and not field.marks[1:] else _by_colons(text, field)
        is_form = field.marks and _is_form(text, field, order, sure=sure, mixed=mixed)
        paired.append(list(_paired(text, field, order)) if is_form else [Item(field.span, None)])
    if sure or sum(item.answer is not None for each in paired for item in each) > 1:
        yield from (item for each in paired for item in each if _worded(text, item.label))


def _cut(field: _Field, separator: re.Pattern[str], text: str) -> list[_Field]:
    starts = [mark.start for mark in field.marks]
    edges = [field.span.start]
    for found in separator.finditer(text, field.span.start, field.span.stop):
        before = bisect_left(starts, found.start())
        if not before or field.marks[before - 1].end <= found.start():
            edges += found.span()
    spans = map(range, edges[::2], [*edges[1::2], field.span.stop])
    return [_Field(s, field.marks[bisect_left(starts, s.start) : bisect_left(starts, s.stop)]) for s in spans]


def _parts(text: str, field: _Field, separator: re.Pattern[str]) -> list[_Field]:
    """The field is left whole if a cut would part an answer from every label, as in "HTN | Y | CKD | N"."""
    parts = _cut(field, separator, text)
    if any(part.marks and not any(_worded(text, each) for each in part.labels) for part in parts):
        return [field]
    return parts


def _by_ends(text: str, field: _Field) -> _Order | None:
    opens, closes = _worded(text, field.labels[0]), _worded(text, field.labels[-1])
    if closes and text[field.labels[-1].start : field.span.stop].strip(" .").endswith(")") and opens:
        closes = not text[field.labels[-1].start : field.span.stop].lstrip().startswith("(")
    if not field.marks or opens == closes:
        return None
    return _Order.LABEL_FIRST if opens else _Order.ANSWER_FIRST


def _by_colons(text: str, field: _Field) -> _Order | None:
    """Also by the side to which signs cling, and by a title."""
    marks, opening = field.marks, field.labels[0]
    tied = [answers.is_tied(text, mark) for mark in marks]
    clings = {(text[mark.start - 1 : mark.start].isalpha(), text[mark.end : mark.end + 1].isalpha()) for mark in marks}
    if all(tied) or clings == {(True, False)}:
        return _Order.LABEL_FIRST
    if clings == {(False, True)} or all(text.startswith((":", "="), mark.end) for mark in marks):
        return _Order.ANSWER_FIRST
    titled = _TITLE.search(text, opening.start, opening.stop) or (tied[0] and marks[0].kind in (Kind.BOX, Kind.SIGN))
    return _Order.ANSWER_FIRST if titled and not any(tied[1:]) else None


def _is_form(text: str, field: _Field, order: _Order | None, *, sure: bool, mixed: bool) -> bool:
    """Whether its marks are answers. `sure` and `mixed` say that the row has a sure mark, and both a yes and a no."""
    marks, kinds = field.marks, {mark.kind for mark in field.marks}
    labels = [label for label in field.labels if _worded(text, label)]
    if kinds == {Kind.BOX}:  # where these lead, `cuts.box_items` has made a passage of each
        options = any(ANSWERS.intersection(_words(text, label)[-1:]) for label in labels)  # "Cough: none [x] dry [ ]"
        return order is not _Order.ANSWER_FIRST and bool(order or marks[1:]) and not options
    if (
        order is _Order.LABEL_FIRST
        and marks[-1].kind is Kind.WORD
        and _RUNS_ON.match(text, marks[-1].end, field.span.stop)
    ):
        return False  # "PMH: No CKD"
    if Kind.SURE in kinds:
        return bool(order or marks[1:] or sure) and (bool(order) or not _VERBS.intersection(_words(text, field.span)))
    if order is _Order.LABEL_FIRST and all(answers.is_tied(text, mark) for mark in marks):
        return True
    clinging = all(mark.kind is Kind.SIGN and text[mark.end : mark.end + 1].isalpha() for mark in marks)
    if not clinging and not all(_is_short(text, label) for label in labels):
        return False
    if order is _Order.LABEL_FIRST:
        said = {text[mark.start : mark.end].lower() for mark in marks}
        return ("no" not in said or len(said) == 1) and (mixed or Kind.SIGN not in kinds or not marks[1:])
    if order is _Order.ANSWER_FIRST:
        return mixed
    named = all(_WORDS.findall(text, label.start, label.stop)[0][0].isupper() for label in labels)
    return mixed and bool(marks[1:]) and (named or all(len(_words(text, label)) == 1 for label in labels))


def _paired(text: str, field: _Field, order: _Order | None) -> Iterator[Item]:
    marks, labels = field.marks, field.labels
    if order is None:
        yield from (Item(label, UNCLEAR) for label in labels)
    elif order is _Order.ANSWER_FIRST:
        yield Item(labels[0], None)
        doubled = [not _worded(text, label) for label in labels[1:]]
        for i, (mark, label) in enumerate(zip(marks, labels[1:], strict=True)):
            bullet = _may_be_bullet(text, field) and i == 0
            yield Item(label, UNCLEAR if bullet or (i and doubled[i - 1]) else mark.answer)
    else:
        start = field.span.start
        for i, (mark, following) in enumerate(zip(marks, labels[1:], strict=True)):
            remark = _remark(text, following, last=i + 1 == len(marks))
            doubled_after = i + 1 < len(marks) and not _worded(text, following)
            yield Item(range(start, mark.start), UNCLEAR if doubled_after else mark.answer, remark=remark)
            start = remark.stop
        yield Item(range(start, field.span.stop), None)


def _may_be_bullet(text: str, field: _Field) -> bool:
    """The line "- HTN + CKD" may be an item of a list that names both."""
    first, *others = field.marks
    loose = text[first.start : first.end + 1] in ("- ", "\u2013 ")
    return loose and bool(others) and all(mark.answer is YES for mark in others)


def _remark(text: str, following: range, *, last: bool) -> range:
    found = _REMARK.match(text, following.start, following.stop)
    if found and found[0].split()[-1] not in CONNECTIVES:
        return range(*found.span())
    rest = text[following.start : following.stop]
    return following if last and rest.islower() and ":" not in rest else range(following.start, following.start)


def _titled(text: str, row: Iterator[Item]) -> Iterator[Item]:
    """Takes "Mother:" off the label that it is before, and gives it to that item and to those that follow."""
    title = _NOWHERE
    for item in row:
        written = text[item.label.start : item.label.stop]
        if item.answer is None and written.rstrip().endswith(":"):
            title = item.label
            yield _unanswered(text, title)
            continue
        if item.answer and (ends := list(_TITLE_END.finditer(written.rstrip(" \t:=?-")))):
            title = range(item.label.start, item.label.start + ends[-1].end())
            yield _unanswered(text, title)
            item = item._replace(label=range(title.stop, item.label.stop))
        yield item._replace(title=title)


def _unanswered(text: str, title: range) -> Item:
    """A title cannot be told from a label whose answer was left out: "CKD:" in "CKD:  COPD: Y"."""
    plain = ":" not in text[title.start : title.stop].rstrip(" \t:") and _is_short(text, title)
    return Item(title, UNCLEAR if plain else None)


def _worded(text: str, span: range) -> bool:
    return bool(_LETTER.search(text, span.start, span.stop))


def _words(text: str, span: range) -> list[str]:
    return [word.lower() for word in _WORDS.findall(text, span.start, span.stop)]


def _is_short(text: str, label: range) -> bool:
    start = max(text.rfind(":", label.start, label.stop - 2) + 1, label.start)
    words = _words(text, range(start, label.stop))
    return len(words) <= _LONGEST_LABEL and not _VERBS.intersection(words) and not CONNECTIVES.intersection(words[-1:])
