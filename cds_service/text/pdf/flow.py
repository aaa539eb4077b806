"""A PDF's lines as headings, paragraphs, items and footnotes, across its columns and pages."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cds_service.text.blocks import CAPTION, NOTE_MARK, Block, is_title
from cds_service.text.pdf.spans import CLAUSE, MARKER, Span
from cds_service.text.pdf.tables import Table

_ENDED = re.compile(r"[.:?!][\"”)\]*†‡]*$")
_UNFINISHED = re.compile(r"(?:[-,<>≤≥]|\b(?:least|than|of|the|to|a|an|is|are|in|for|with|between|above|below|and|or))$")
_NOTE = re.compile(rf"{NOTE_MARK}|\[\w{{1,2}}\]")
_CONNECTIVE = re.compile(r"OR|AND|PLUS")
_KEEPS_HYPHEN = re.compile(r"non|self|post|long|short|high|low|first|second|well|\w*\d\w*|.*[A-Z]")
_LONGEST_HEADING = 120  # characters


class Flow:
    def __init__(self, parts: Sequence[Span | Table]) -> None:
        self._parts = parts
        spans = [each for each in parts if isinstance(each, Span)]
        sizes: Counter[float] = Counter()
        steps: dict[float, Counter[int]] = {}
        for span, after in pairwise(spans):
            sizes[span.size] += len(span.text)
            if (
                span.size == after.size
                and span.size < after.base - span.base < 2.6 * span.size
                and _runs_on(span, after)
            ):
                steps.setdefault(span.size, Counter())[round(after.base - span.base)] += 1
        self.body_size = max(sizes, key=sizes.__getitem__, default=0)
        self._body_face = statistics.mode([span.face for span in spans if span.size == self.body_size] or [""])
        self._leading = {size: counts.most_common(1)[0][0] for size, counts in steps.items()}
        self._words = {word for span in spans for word in re.findall(r"\w+(?:-\w+)*", span.text.lower())}

    def blocks(self) -> list[Block]:
        found: list[Block] = []
        unfinished: tuple[Block, list[Span]] | None = None  # body text that a column's end or a table broke off
        for group in self._groups():
            if isinstance(group, Table):
                _add_table(found, Block("table", page=group.rows[0][0][0].page, rows=group.cells(self._joined)))
                continue
            block = self._block(group)
            if not re.search(r"[^\W\d]|[<>≤≥]", block.text) and group[0].size < self.body_size - 0.6:
                continue  # the figures on a chart's axes and bars
            may_resume = unfinished and block.kind == "paragraph" and not CAPTION.match(block.text)
            if unfinished and may_resume and _resumes(unfinished[1][-1], group[0]):
                block, group = unfinished[0], unfinished[1] + group
                block.text = self._block(group).text
            else:
                found.append(block)
            if block.kind == "heading" or abs(group[0].size - self.body_size) < 0.6:
                unfinished = None if block.kind == "heading" or _ENDED.search(block.text) else (block, group)
        return found

    def _groups(self) -> Iterator[list[Span] | Table]:
        lines: list[Span] = []
        for part in self._parts:
            if lines and (isinstance(part, Table) or self._breaks(lines, part)):
                yield lines
                lines = []
            if isinstance(part, Table):
                yield part
            else:
                lines.append(part)
        if lines:
            yield lines

    def _breaks(self, lines: list[Span], span: Span) -> bool:
        last, step = lines[-1], span.base - lines[-1].base
        if span.page == last.page and abs(step) < span.size / 2 and span.left > last.left:
            return False
        if span.page != last.page or abs(span.size - last.size) > 0.6 or step < 0 or _is_item(span, last):
            return True
        if step > self._leading.get(span.size, 1.35 * span.size) + 0.25 * span.size:
            return True
        if _CONNECTIVE.fullmatch(span.text) or _CONNECTIVE.fullmatch(last.text):
            return True
        if span.bold != last.bold and (not _runs_on(last, span) or CAPTION.match(lines[0].text)):
            return True
        if _runs_on(last, span):
            return False
        first_word = (span.right - span.left) * (len(span.text.split()[0]) + 1) / len(span.text)
        had_room = last.right + first_word + span.size < max(each.right for each in (*lines, span))
        is_shifted = abs(span.left - last.left) > 0.6 * span.size and (len(lines) > 1 or span.left > last.left)
        is_marked = _NOTE.match(span.text) or CLAUSE.match(span.text)
        hangs = len(lines) == 1 and (_marker(last) or CLAUSE.match(last.text))
        had_room = had_room and (span.text[0] not in "(0123456789" or bool(_ENDED.search(last.text) or is_marked))
        return had_room or bool(_ENDED.search(last.text) and ((is_shifted and not hangs) or is_marked))

    def _block(self, lines: list[Span]) -> Block:
        first, text = lines[0], self._joined(lines)
        stands_out = first.size > 1.12 * self.body_size or (
            first.size > 0.85 * self.body_size and all(each.bold for each in lines)
        )
        is_set_apart = first.size > 0.85 * self.body_size and first.face != self._body_face and is_title(text)
        if (stands_out or is_set_apart) and len(text) <= _LONGEST_HEADING and _may_be_heading(text):
            return Block("heading", text, round(1000 - 10 * first.size - text.isupper()), first.page)
        if marker := _marker(first):
            level = round(first.left / first.size)
            return Block("item", text.removeprefix(marker).strip(), level, first.page, ordered=len(marker) > 1)
        return Block("footnote" if _NOTE.match(text) else "paragraph", text, page=first.page)

    def _joined(self, lines: Sequence[Span]) -> str:
        text = ""
        for line in lines:
            broken, rest = re.search(r"(\w+)-$", text[-40:]), re.match(r"\w+", line.text)
            if broken and rest and self._is_one_word(broken[1], rest[0]):
                text = text[:-1]
            elif text and not re.search(r"\w[-/\u2013]$", text[-2:]):
                text += " "
            text += line.text
        return text

    def _is_one_word(self, start: str, end: str) -> bool:
        """The rest of the document shows how it is spelt. A range of numbers always keeps its hyphen."""
        if not (start + end).isalpha() or f"{start}-{end}".lower() in self._words:
            return False
        return (start + end).lower() in self._words or (end.islower() and not _KEEPS_HYPHEN.fullmatch(start))


def _add_table(found: list[Block], table: Block) -> None:
    """One that goes on over the page, with or without its header again, stays one."""
    last = found[-1] if found else None
    if last and last.kind == "table" and last.page != table.page and len(last.rows[0]) == len(table.rows[0]):
        last.rows += table.rows[table.rows[0] == last.rows[0] :]
    else:
        found.append(table)


def _marker(span: Span) -> str:
    first, _, rest = span.text.partition(" ")
    return "•" if first.startswith("•") else first if rest and MARKER.fullmatch(first) else ""


def _is_item(span: Span, last: Span) -> bool:
    """A number that ends a sentence, or a dash, can fall at the start of a line too."""
    marker = _marker(span)
    starts_anew = _ENDED.search(last.text) or _marker(last) or span.left < last.left - 1 or last.bold
    return bool(marker and (marker in "•°◦▪●○■" or starts_anew or span.left > last.left + 1))


def _runs_on(last: Span, span: Span) -> bool:
    return not _ENDED.search(last.text) and bool(span.text[0].islower() or _UNFINISHED.search(last.text[-12:]))


def _resumes(last: Span, span: Span) -> bool:
    is_elsewhere = span.page != last.page or span.base < last.base
    goes_on = _runs_on(last, span) or (len(last.text) > 30 and (span.face == last.face or not span.text[0].isupper()))
    return is_elsewhere and abs(span.size - last.size) < 0.3 and goes_on and not CLAUSE.match(span.text)


def _may_be_heading(text: str) -> bool:
    is_statement = re.search(r"[.:,;]$|[<>≤≥]|^[a-z•(]", text) or _CONNECTIVE.fullmatch(text)
    is_caption = CAPTION.match(text) or re.match(r"(?:table|fig(?:ure|\.))\s*[\d.]", text, re.IGNORECASE)
    return not is_statement and not is_caption and bool(re.search(r"[^\W\d]{2}|[A-Z]\d[A-Z]", text))
