"""The runs of text on a PDF's page, in the order drawn, which is nearly always the order of reading."""

import math
import re
import statistics
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from cds_service.text.blocks import squeezed
from cds_service.text.pdf import Character, Font
from cds_service.text.superscripts import raised

MARKER = re.compile(r"[•°◦▪‣·●○■□➢►\u2013\u2212-]|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]")
CLAUSE = re.compile(r"\d{1,2}(?:\.\d{1,2})+[a-z]?\.?")  # the number of a section or a recommendation
_BOLD = re.compile(r"bold|black|heavy|semi|demi|[-.]B[dI]?(?:\+\w+)?$", re.IGNORECASE)
_SYMBOL_FONT = dict(zip("\xb3\xa3\xb4\xb7\xb1m", "≥≤\u00d7•±µ", strict=True))
# Some publishers' mathematical fonts put their signs where a text font has these.
_PI_FONT = {"$": "≥", "#": "≤", ",": "<", ".": ">"}
_CELL_GAP = 0.9  # in ems
_FEWEST_NUMBERED_LINES = 4


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    base: float
    font: Font
    spaced: bool


@dataclass
class Span:
    """Text on one line with no wide gap in it. Heights are measured down the page."""

    text: str
    left: float
    right: float
    base: float
    size: float
    bold: bool
    face: str
    page: int


def spans(drawn: Iterable[Character], page: int) -> list[Span]:
    glyphs = list(map(_glyph, drawn))
    upright = statistics.mode([each.font.turn for each in glyphs] or [0])  # not a watermark, or a stamp in the margin
    lines = _split(_with_signs([each for each in glyphs if each.font.turn == upright]), _is_level)
    runs = [run for line in lines for run in ([line] if _is_justified(line) else _split(line, _is_near))]
    return _without_line_numbers([span for run in runs if (span := _span(run, page)).text])


def _without_line_numbers(found: list[Span]) -> list[Span]:
    """A manuscript's: many numbers that count up by one, to the left of all else and with no heading above them."""
    margin = min((each.left for each in found if not each.text.isdecimal()), default=math.inf)
    numbers = sorted((each for each in found if each.text.isdecimal() and each.right < margin), key=lambda e: e.base)
    counts_up = sum(int(b.text[:9]) - int(a.text[:9]) == 1 for a, b in pairwise(numbers)) >= _FEWEST_NUMBERED_LINES
    return [each for each in found if each not in numbers] if counts_up else found


def _split(glyphs: Iterable[Glyph], continues: Callable[[list[Glyph], Glyph], bool]) -> list[list[Glyph]]:
    runs: list[list[Glyph]] = []
    for glyph in glyphs:
        if runs and continues(runs[-1], glyph):
            runs[-1].append(glyph)
        else:
            runs.append([glyph])
    return runs


def _glyph(character: Character) -> Glyph:
    """Measured along and across its own line, whichever way that runs."""
    text, (left, bottom, right, top), (x, y), font, spaced = character
    cos, sin = math.cos(math.radians(font.turn)), math.sin(math.radians(font.turn))
    start, end = sorted((left * cos + bottom * sin, right * cos + top * sin))
    return Glyph(_meant(text.replace("\xad", "-"), font.name), start, end, x * sin - y * cos, font, spaced)


def _meant(character: str, font: str) -> str:
    """A sign that cannot be told stays visible as one, so that the number after it does not stand bare."""
    is_private = "\uf000" <= character <= "\uf0ff"
    code = chr(ord(character) & 0xFF) if is_private else character
    if "dings" in font or "Dingbats" in font:
        return "•"
    if is_private or font.rpartition("+")[2].startswith("Symbol"):
        return _SYMBOL_FONT.get(code, "•" if is_private and not code.isascii() else code)
    return character if character.isprintable() or character in "\u200b\ufeff" else "\ufffd"


def _with_signs(glyphs: list[Glyph]) -> Iterator[Glyph]:
    lettered = {each.font.name for each in glyphs if each.text.isdigit() or each.text in "aeo"}
    for glyph, after in zip(glyphs, [*glyphs[1:], None], strict=False):
        if not after or glyph.font.name in lettered:
            yield glyph
        elif glyph.text in _PI_FONT and after.text.isdigit():
            yield glyph._replace(text=_PI_FONT[glyph.text])
        else:
            is_bullet = glyph.text in "[]{}\\\ufffd" and after.spaced and after.text.isalpha()
            yield glyph._replace(text="•") if is_bullet else glyph


def _is_level(line: list[Glyph], glyph: Glyph) -> bool:
    size = max(line[-1].font.size, glyph.font.size)
    return abs(glyph.base - line[-1].base) <= 0.6 * size and glyph.left > line[-1].right - 2 * size


def _is_justified(line: list[Glyph]) -> bool:
    """Words that were spread evenly to fill a narrow column are not cells."""
    gaps = [after.left - before.right for before, after in pairwise(line) if after.spaced]
    is_even = len(gaps) > 1 and max(gaps) - min(gaps) < 0.25 * line[0].font.size
    if not is_even or sum(each.text.isalpha() for each in line) < 0.6 * len(line):
        return False
    return gaps[0] < 3 * line[0].font.size or 2 * sum(each.spaced and each.text.islower() for each in line) > len(gaps)


def _is_near(run: list[Glyph], glyph: Glyph) -> bool:
    size, gap = max(run[-1].font.size, glyph.font.size), glyph.left - run[-1].right
    if gap < _CELL_GAP * size:
        return True
    opening = "".join(each.text for each in run[:12])
    return gap < 5 * size and bool(MARKER.fullmatch(opening) or (CLAUSE.fullmatch(opening) and glyph.text.isupper()))


def _span(run: list[Glyph], page: int) -> Span:
    size = statistics.median_high(each.font.size for each in run)
    base = statistics.median_high(each.base for each in run if each.font.size >= size)
    line = above = ""
    for before, glyph in zip([run[0], *run], run, strict=False):
        space = " " if glyph.spaced or glyph.left - before.right > size / 4 else ""
        if glyph.font.size < 0.9 * size and glyph.base < base - 0.15 * size:
            above += glyph.text
        elif above and line[-1:] in (".", ",") and glyph.text.isalpha():
            line, above = f"{line}{raised(line, above)} {glyph.text}", ""
        else:
            line, above = line + raised(line, above) + space + glyph.text, ""
    bold = all(_BOLD.search(each.font.name) for each in run if each.text.isalpha())
    text = squeezed(line + raised(line, above))
    face = statistics.mode(each.font.name for each in run)
    return Span(
        text, run[0].left, run[-1].right, base, round(size, 1), bold and text.lower() != text.upper(), face, page
    )
