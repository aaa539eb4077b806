"""What can be seen on one page of a PDF, and its lines. A PDF has no structure but where things are drawn."""

import ctypes
import math
import statistics
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby, pairwise
from typing import NamedTuple

import pypdfium2 as pdfium  # type: ignore[import-untyped]
import pypdfium2.raw as raw  # type: ignore[import-untyped]

from cds_service.text import layout

_THIN = 2.5  # points: the most that a line through text is thick
_BOX_SIDES = (6, 16)  # points: from larger than a bullet to smaller than a cell
_CELL_GAP = 1.2  # in heights of a line
_EMPTY_BOXES = str.maketrans(dict.fromkeys("❏❐❑❒", layout.UNTICKED))


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.bottom + self.top) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def holds(self, other: "Box") -> bool:
        """Whether the centre of the other is in this one."""
        return self.left <= other.centre <= self.right and self.bottom <= other.middle <= self.top


class Glyph(NamedTuple):
    text: str
    box: Box
    spaced: bool = True  # white space comes before it


class Page(NamedTuple):
    box: Box
    glyphs: list[Glyph]  # in the order drawn, which is nearly always the order of reading
    fields: list[Glyph]  # check boxes and the values of form fields, which are not in that order
    image_share: float
    shapes: int


def survey(page: pdfium.PdfPage) -> Page:
    with closing(page.get_textpage()) as text:
        turn = _upright(text)
        glyphs = list(_glyphs(text, turn))
    objects = list(page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]))
    images = [_bounds(each, turn) for each in objects if each.type == raw.FPDF_PAGEOBJ_IMAGE]
    paths = [(each, _bounds(each, turn)) for each in objects if each.type == raw.FPDF_PAGEOBJ_PATH]
    rules = [box for _, box in paths if box.height <= _THIN < box.width]
    struck, fields = _annotations(page, turn)
    glyphs = [glyph for glyph in glyphs if not _is_struck(glyph.box, rules, struck)]
    for square in dict.fromkeys(box for each, box in paths if _is_check_box(each, box)):
        written = [glyph for glyph in glyphs if square.holds(glyph.box)]
        drawn = any(square.holds(box) and box.width < square.width - 0.5 for _, box in paths)
        glyphs = [glyph for glyph in glyphs if glyph not in written]
        fields.append(Glyph(layout.TICKED if written or drawn else layout.UNTICKED, square))
    box = _turned(page.get_bbox(), turn)
    share = sum(image.width * image.height for image in images) / (box.width * box.height)
    return Page(box, glyphs, fields, share, len(paths))


def lines(page: Page) -> Iterator[str]:
    rows: list[list[Glyph]] = []
    for glyph in page.glyphs:
        if rows and _is_level(rows[-1][-1].box, glyph.box):
            rows[-1].append(glyph)
        else:
            rows.append([glyph])
    for field in page.fields:
        level = [row for row in rows if _is_level(row[0].box, field.box)]
        if row := min(level, key=lambda row: min(abs(each.box.left - field.box.left) for each in row), default=None):
            row.insert(sum(each.box.centre < field.box.centre for each in row), field)
        else:
            rows.insert(sum(row[0].box.middle > field.box.middle for row in rows), [field])
    for _, block in groupby(map(_cells, rows), key=lambda cells: len(cells) > 1):
        yield from layout.table(_in_columns(list(block)))


def _is_level(one: Box, other: Box) -> bool:
    return abs(one.middle - other.middle) < max(one.height, other.height) / 2


def _cells(row: list[Glyph]) -> list[Glyph]:
    cells = [row[0]]
    for before, glyph in pairwise(row):
        gap, last = glyph.box.left - before.box.right, cells[-1]
        is_marker = len(cells) == 1 and len(last.text) < 4 and not last.text[-1].isalnum()
        if gap > _CELL_GAP * glyph.box.height and not is_marker:
            cells.append(glyph)
        else:
            space = " " if glyph.spaced or gap > glyph.box.height / 4 else ""
            cells[-1] = Glyph(last.text + space + glyph.text, last.box._replace(right=glyph.box.right))
    return cells


def _in_columns(rows: list[list[Glyph]]) -> Iterator[list[str]]:
    """An empty cell leaves no trace, so a short row's cells go under the nearest of the fullest row's."""
    columns = [cell.box for cell in max(rows, key=len)]
    for row in rows:
        places = [
            min(range(len(columns)), key=lambda i: max(columns[i].left - box.right, box.left - columns[i].right))
            for _, box, _ in row
        ]
        placed = {place: cell.text for place, cell in zip(places, row, strict=True)}
        fits = places == sorted(placed)
        yield [placed.get(i, "") for i in range(len(columns))] if fits else [cell.text for cell in row]


def _upright(text: pdfium.PdfTextPage) -> pdfium.PdfMatrix:
    """The quarter turns after which most of the page's text runs from left to right."""
    angles = [raw.FPDFText_GetCharAngle(text, index) for index in range(0, text.count_chars(), 7)]
    quarters = statistics.mode([round(math.degrees(angle) / 90) % 4 for angle in angles] or [0])
    return pdfium.PdfMatrix().rotate(90 * quarters, ccw=True)


def _turned(bounds: tuple[float, float, float, float], turn: pdfium.PdfMatrix) -> Box:
    return Box(*turn.on_rect(*bounds))


def _glyphs(text: pdfium.PdfTextPage, turn: pdfium.PdfMatrix) -> Iterator[Glyph]:
    spaced, font = False, ctypes.create_string_buffer(128)
    for index in range(text.count_chars()):
        character = chr(raw.FPDFText_GetUnicode(text, index)).replace("\x02", "-")  # a hyphen at the end of a line
        if character.isspace() or "\ud800" <= character <= "\udfff":  # or half of an emoji
            spaced = True
            continue
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
        if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            continue  # this includes a scanner's unchecked guess at what its image says
        if character not in (layout.TICKED, layout.UNTICKED) and ord(character) & 0xFF00 in (0, 0xF000):
            raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
            character = layout.symbols(character, font.value.decode("latin-1"))
        yield Glyph(character.translate(_EMPTY_BOXES), _turned(text.get_charbox(index, loose=True), turn), spaced)
        spaced = False


def _is_struck(glyph: Box, rules: list[Box], struck: list[Box]) -> bool:
    """An underline or a table's border passes below the middle of the letters."""
    return any(box.holds(glyph) for box in struck) or any(
        abs(rule.middle - glyph.middle) < glyph.height / 5 and rule.left <= glyph.centre <= rule.right for rule in rules
    )


def _is_check_box(path: pdfium.PdfObject, box: Box) -> bool:
    if not _BOX_SIDES[0] <= box.width <= _BOX_SIDES[1] or abs(box.width - box.height) > 0.5:
        return False
    fill, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroked)
    return bool(stroked.value) and raw.FPDFPath_CountSegments(path) == 5


def _bounds(drawn: pdfium.PdfObject, turn: pdfium.PdfMatrix) -> Box:
    """On the page, however deep in forms the object lies."""
    bounds = drawn.get_bounds()
    while drawn := drawn.container:
        bounds = drawn.get_matrix().on_rect(*bounds)
    return _turned(bounds, turn)


def _annotations(page: pdfium.PdfPage, turn: pdfium.PdfMatrix) -> tuple[list[Box], list[Glyph]]:
    """Where text is struck out, and what the form fields show."""
    struck, fields = [], []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, rect, quad = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF(), raw.FS_QUADPOINTSF()
        raw.FPDFAnnot_GetRect(annotation, rect)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        if kind == raw.FPDF_ANNOT_STRIKEOUT:
            for line in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
                raw.FPDFAnnot_GetAttachmentPoints(annotation, line, quad)
                xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
                struck.append(_turned((min(xs), min(ys), max(xs), max(ys)), turn))
        elif kind == raw.FPDF_ANNOT_WIDGET and page.formenv and (value := _value(page.formenv, annotation)):
            fields.append(Glyph(value, _turned((rect.left, rect.bottom, rect.right, rect.top), turn)))
        raw.FPDFPage_CloseAnnot(annotation)
    return struck, fields


def _value(form: pdfium.PdfFormEnv, widget: object) -> str:
    if raw.FPDFAnnot_GetFlags(widget) & raw.FPDF_ANNOT_FLAG_HIDDEN:
        return ""
    if raw.FPDFAnnot_GetFormFieldType(form, widget) in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
        return layout.TICKED if raw.FPDFAnnot_IsChecked(form, widget) else layout.UNTICKED
    size = raw.FPDFAnnot_GetFormFieldValue(form, widget, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    raw.FPDFAnnot_GetFormFieldValue(form, widget, buffer, size)
    return bytes(buffer).decode("utf-16-le", errors="replace").rstrip("\0")
