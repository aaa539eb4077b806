"""How many of a set of criteria are asked for: "any one of the following", "at least three of the five"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cds_service.drafting.criteria.amounts import pattern, whole_number
from cds_service.drafting.criterion import Criterion, Group, Words
from cds_service.text.numbers import ONE_TO_TWELVE

COUNT = rf"(?:[1-9]\d?|{'|'.join(ONE_TO_TWELVE)})"
THINGS = r"(?:criteri(?:a|on)|features?|signs?|symptoms?|findings?|(?:risk )?factors?|components?|manifestations?)"
_SOME = pattern(
    rf"(?:(?:at least|any|a minimum of|≥|>=)\s?|(?<![\w.-]))(?P<count>{COUNT})(?: \(?or more\)?)?(?: {THINGS})? "
    rf"(?:out )?(?:of|from) "
    rf"(?:(?:the|these) (?:following )?(?P<total>{COUNT})\b|(?P<bare>{COUNT})\b|the (?:following|above|below)|these"
    rf"|(?:the )?(?:\w+ ){{0,2}}{THINGS})"
    rf"|(?:(?:at least |≥\s?)(?P<least>{COUNT})|\b(?P<more>{COUNT}) or more) (?:[\w-]+ ){{0,2}}{THINGS}"
)
_ALL = pattern(
    r"\b(?:all|both|each)(?: \w+)?(?: of)? (?:the following|these)|\b(?:all|both)(?: of)?:|\bmust (?:all|both)\b"
)
_ANY = pattern(r"\b(?:any|either)(?: of)? (?:the following|these)|\b(?:either|any of):")


@dataclass(frozen=True)
class Quantifier:
    kind: Literal["all", "any", "at_least"]
    start: int = 0
    end: int = 0
    count: str | None = None
    total: int | None = None

    def of(self, children: Sequence[Criterion], words: Words, name: str | None = None) -> Group:
        return Group(self.kind, tuple(children), words, self.count, name)

    def fits(self, members: int) -> bool:
        return members == self.total if self.total else members >= max(whole_number(self.count or "") or 0, 2)


def quantifier(text: str) -> Quantifier | None:
    """The last one in the text, which is the nearest to the list that follows."""
    found = [Quantifier("all", *each.span()) for each in _ALL.finditer(text)]
    found += [Quantifier("any", *each.span()) for each in _ANY.finditer(text)]
    for each in _SOME.finditer(text):
        if re.search(
            r"(?i)(?:\b(?:more than|fewer than|less than|type|stage|table|about)|[<>])\s?$", text[: each.start()]
        ):
            continue
        count, total = each["count"] or each["least"] or each["more"], whole_number(each["total"] or each["bare"] or "")
        one = whole_number(count) == 1
        found.append(Quantifier("any" if one else "at_least", *each.span(), None if one else count, total))
    return max(found, key=lambda each: each.end, default=None)
