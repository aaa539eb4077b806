"""What can be seen on one page of a PDF, and its lines. A PDF has no structure but where things are drawn."""

import ctypes
import re
import statistics
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import groupby, pairwise
from typing import NamedTuple

import pypdfium2 as pdfium  # type: ignore[import-untyped]
import pypdfium2.raw as raw  # type: ignore[import-untyped]

from cds_service.errors import UnreadableError
from cds_service.text import layout, ocr
from cds_service.text.pdf import Character, bounds_of, characters, image_share, opened

MAX_PAGES = 200
_FAX_BANNER = re.compile(
    r"(?=.*\b(?:fax\w*|from|to|received|rcvd)\b)(?=.*\b(?:p\.?|pg\.?|page)[ :]*\d)(?=.*\d[:/-]\d).{,160}$"
    r"|(?:page )?\d+(?: ?(?:/|of) ?\d+)?$",
    re.IGNORECASE,
)
_PIXELS = 3300  # along the longer side of a scan, which is 300 to the inch on a letter
_SCAN_SHARE = 0.2  # of the page: an image this large is more than a logo or a signature
_MARGIN = 0.1  # of the page's height, where banners and stamps are put
_LEAST_BESIDE_IMAGE = 150  # characters
_MOST_SHAPES_ON_A_BLANK_PAGE = 20  # more than rules and borders: letters drawn as outlines
_MOST_UNMAPPED = 0.1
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


def pdf_pages(data: bytes, on_scan: Callable[[str], None]) -> list[str | bytes]:
    """The text of each page, or its image if it is a scan. `on_scan` is told of each scan first, and may refuse it."""
    pages: list[str | bytes] = []
    with opened(data, MAX_PAGES) as document:
        document.init_forms()
        for number in range(1, len(document) + 1):
            with closing(document[number - 1]) as page:
                if (text := _page_text(survey(page), number)) is None:
                    on_scan(f"page {number} of the PDF is a scan")
                    if sum(isinstance(each, bytes) for each in pages) == ocr.MAX_PAGES:
                        raise UnreadableError(f"it is too large: over {ocr.MAX_PAGES} scanned pages")
                pages.append(_image(page) if text is None else text)
    return pages


def _page_text(page: Page, number: int) -> str | None:
    text = "\n".join(line for line in lines(page) if not _FAX_BANNER.match(line))
    if _is_scan(page, text):
        return None
    if len(re.findall(r"[\x00-\x08\ue000-\uefff\ufffd]", text)) > _MOST_UNMAPPED * len(text):
        raise UnreadableError(f"page {number} of the PDF has a font whose letters cannot be told")
    return text


def _image(page: pdfium.PdfPage) -> bytes:
    """As a PGM file, which is a header and the grey of each pixel."""
    with closing(page.render(scale=_PIXELS / max(page.get_size()), grayscale=True)) as bitmap:
        return f"P5 {bitmap.width} {bitmap.height} 255\n".encode() + bytes(bitmap.to_numpy().tobytes())


def _is_scan(page: Page, text: str) -> bool:
    if not text.strip():
        return page.image_share > 0 or page.shapes > _MOST_SHAPES_ON_A_BLANK_PAGE
    margin = _MARGIN * (page.box.top - page.box.bottom)
    in_body = sum(page.box.bottom + margin < glyph.box.middle < page.box.top - margin for glyph in page.glyphs)
    return page.image_share >= _SCAN_SHARE and in_body < _LEAST_BESIDE_IMAGE


def survey(page: pdfium.PdfPage) -> Page:
    drawn = characters(page)
    quarters = statistics.mode([round(-each.font.turn / 90) % 4 for each in drawn] or [0])
    turn = pdfium.PdfMatrix().rotate(90 * quarters, ccw=True)  # most of the text then runs from left to right
    glyphs = [Glyph(_meant(each), _turned(each.bounds, turn), each.spaced) for each in drawn]
    paths = [(each, _turned(bounds_of(each), turn)) for each in page.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH])]
    rules = [box for _, box in paths if box.height <= _THIN < box.width]
    struck, fields = _annotations(page, turn)
    glyphs = [glyph for glyph in glyphs if not _is_struck(glyph.box, rules, struck)]
    for square in dict.fromkeys(box for each, box in paths if _is_check_box(each, box)):
        written = [glyph for glyph in glyphs if square.holds(glyph.box)]
        is_marked = any(square.holds(box) and box.width < square.width - 0.5 for _, box in paths)
        glyphs = [glyph for glyph in glyphs if glyph not in written]
        fields.append(Glyph(layout.TICKED if written or is_marked else layout.UNTICKED, square))
    return Page(_turned(page.get_bbox(), turn), glyphs, fields, image_share(page), len(paths))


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


def _turned(bounds: tuple[float, float, float, float], turn: pdfium.PdfMatrix) -> Box:
    return Box(*turn.on_rect(*bounds))


def _meant(character: Character) -> str:
    is_symbol = ord(character.text) & 0xFF00 in (0, 0xF000)
    return (layout.symbols(character.text, character.font.name) if is_symbol else character.text).translate(
        _EMPTY_BOXES
    )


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
