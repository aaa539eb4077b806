"""Evidence as lines that a person reads."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

from cds_service.core.evidence import Evidence, gather, lower_first
from cds_service.core.time import day_of, format_date

T = TypeVar("T")

_LINES_OF_A_KIND = 8


def abridged(items: Sequence[T], rest: str, line: Callable[[T], str] = str) -> tuple[str, ...]:
    """The first few and the last, which for results are the latest few and the one that shows since when."""
    if len(items) <= _LINES_OF_A_KIND + 1:
        return tuple(map(line, items))
    return (*map(line, items[: _LINES_OF_A_KIND - 1]), f"… {len(items) - _LINES_OF_A_KIND} {rest}", line(items[-1]))


def evidence_lines(evidence: Sequence[Evidence]) -> tuple[str, ...]:
    """Results and quotes each get a line. Of a diagnosis or a visit that recurs, the latest stands for all."""
    kinds: dict[str, dict[object, Evidence]] = {each.label: {} for each in evidence if not each.search}
    for each in sorted((each for each in evidence if not each.search), key=lambda e: e.date or "", reverse=True):
        known = kinds[each.label].get(key := (each.reference, each.quote))
        kinds[each.label][key] = known if known and known.derived else each
    lines: list[str] = []
    for latest, *earlier in (kind.values() for kind in kinds.values()):
        if latest.words or latest.measured or not earlier:
            lines += _each_on_a_line([latest, *earlier])
        else:
            lines.append(f"{describe(latest)}, and {len(earlier)} more for {lower_first(latest.label)}")
    return gather([lines])


def _each_on_a_line(evidence: Sequence[Evidence]) -> tuple[str, ...]:
    timed = on_shared_days(evidence)
    return abridged(evidence, "more between", lambda each: describe(each, each in timed))


def on_shared_days(evidence: Sequence[Evidence]) -> set[Evidence]:
    """The results that only their time tells from another of their kind."""
    days = defaultdict[tuple[str, str], list[Evidence]](list)
    for each in evidence:
        if each.measured and each.date:
            days[each.label, day_of(each.date)].append(each)
    return {each for same in days.values() if len({e.date for e in same}) > 1 for each in same}


def describe(evidence: Evidence, with_time: bool = False) -> str:
    """One line: when, what, and where it is."""
    if evidence.search:
        return f"{evidence.label}: none found in {evidence.search}"
    where = ", ".join(filter(None, [evidence.reference, evidence.source, evidence.withheld]))
    when = f"{format_date(evidence.date, with_time)}: " if evidence.date else ""
    if evidence.quote:
        note = "scanned note, read by OCR," if evidence.ocr else "note"
        return f'{when}{note} says "{" ".join(evidence.quote.split())}" ({where})'
    if evidence.words:
        return f"{when}{evidence.label}: {evidence.value or 'stated'}, in a note that is not quoted ({where})"
    value = " = ".join(filter(None, [evidence.value, evidence.converted]))
    named = evidence.measured or not (value and evidence.date)
    what = _labelled(evidence, value) if named else value
    return f"{when}{what}{f', {evidence.derived}' if evidence.derived else ''} ({where})"


def _labelled(evidence: Evidence, value: str) -> str:
    """A drug or a diagnosis often names its own kind."""
    if re.search(rf"(?<!\w){re.escape(evidence.label)}(?!\w)", value, re.IGNORECASE):
        return value
    is_name = value and not evidence.measured and not evidence.reference.startswith("Patient/")
    return f"{evidence.label}{':' if is_name else ''} {value}".strip()
