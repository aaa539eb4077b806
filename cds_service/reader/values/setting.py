"""A mention, with the quantities and the expressions of time in its passage."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from cds_service.reader import dating
from cds_service.reader.passages import Note
from cds_service.reader.types import Amount
from cds_service.reader.values import quantities
from cds_service.reader.values.quantities import Quantity
from cds_service.reader.words import keys

LINKING = keys(
    """of is was are were has had have been at to by about approximately approx around roughly nearly now today only
    measured measuring measures with a an the total estimated up down high low level value : = ( ) ~ , - unintentional
    unintentionally involuntary post pre bronchodilator ACR UACR UPCR"""
)
MOST_BETWEEN = 7  # words between a mention and its value
NORMAL_RANGE = re.compile(
    r"(?i:[(\[]\s*(?:normal|ref|range|N[RV]?\b|nl\b|\d[\d.]*\s?[-\u2013]\s?\d)[^()\[\]]{0,50}[)\]])"
)
_AND = re.compile(r"\s*(?:,\s*and|,|\band)\s+")


class Value(NamedTuple):
    amount: Amount
    when: str | None = None
    quote: range | None = None  # the words of its row, in a table
    is_undatable: bool = False  # it is under one of a table's dates, and a missing cell hides which


class Setting:
    """`mention` and `quote` count words. All other positions count characters."""

    def __init__(self, note: Note, mention: range, quote: range) -> None:
        self.note, self.mention, self.quote = note, mention, quote
        self.start, self.end = note.words[mention[0]].start, note.words[mention[-1]].end
        self.opening, self.close = note.words[quote[0]].start, note.words[quote[-1]].end
        self.qualifiers = [word.key for word in note.words[max(mention.start - 2, quote.start) : mention.start]]
        self.times = [range(*span) for span in dating.expressions(note.text, self.opening, self.close)]
        skipped = self.times + self.matches(NORMAL_RANGE)
        self.quantities = [
            each
            for each in quantities.within(note.text, self.opening, self.close)
            if each.kind == "hours" or not any(each.start in span for span in skipped)
        ]

    def matches(self, pattern: re.Pattern[str]) -> list[range]:
        return [range(*found.span()) for found in pattern.finditer(self.note.text, self.opening, self.close)]

    def keys(self, start: int, end: int, but: Sequence[range] = ()) -> list[str]:
        """Of the words between two positions, but for those in some spans."""
        words = (self.note.words[i] for i in self.note.words_in(range(start, end)))
        return [word.key for word in words if not any(word.start in span for span in but)]

    def between(self, quantity: Quantity) -> list[str]:
        return self.keys(quantity.end, self.start) + self.keys(self.end, quantity.start)

    def led_by(self, quantity: Quantity, words: str) -> bool:
        """Whether one of these words comes just before the quantity."""
        before = [key for key in self.keys(self.opening, quantity.start)[-2:] if key != "about"]
        return bool(before) and before[-1] in keys(words)

    def respective(self) -> Quantity | None:
        """Its place in a list of names is its value's place: "urea and creatinine were 18.9 and 366"."""
        text, after = self.note.text, [each for each in self.quantities if each.start >= self.end]
        pairs = list(takewhile(lambda pair: _AND.fullmatch(text, pair[0].end, pair[1].start), pairwise(after)))
        if not pairs or "and" not in text[pairs[-1][0].end : pairs[-1][1].start]:
            return None
        opening = max([self.opening, *(each.end for each in self.quantities if each.end <= self.start)])
        joints = list(_AND.finditer(text, opening, after[0].start))
        while joints and "and" not in joints[-1][0]:
            joints.pop()
        place = len(pairs) - sum(joint.start() >= self.end for joint in joints)
        return after[place] if place >= 0 and len(joints) >= len(pairs) else None
