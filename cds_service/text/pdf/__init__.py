"""The PDF reader: the characters and pictures on a page. `lines` lays them out as a note, `blocks` as a guideline."""

import ctypes
import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

import pypdfium2 as pdfium  # type: ignore[import-untyped]
import pypdfium2.raw as raw  # type: ignore[import-untyped]

from cds_service.errors import UnreadableError

_LOCK = threading.Lock()  # PDFium is not thread-safe, even between documents
_LOCKED_OUT = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)


class Font(NamedTuple):
    name: str
    size: float
    turn: int  # in degrees
    hidden: bool


class Character(NamedTuple):
    text: str
    bounds: tuple[float, float, float, float]  # left, bottom, right, top
    origin: tuple[float, float]
    font: Font
    spaced: bool  # white space comes before it


@contextmanager
def opened(data: bytes, max_pages: int) -> Iterator[pdfium.PdfDocument]:
    with _LOCK, closing(_open(data)) as document:
        if len(document) > max_pages:
            raise UnreadableError(f"it is too large: over {max_pages} pages")
        yield document


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        what = "an encrypted PDF" if error.err_code in _LOCKED_OUT else "a broken PDF"
        raise UnreadableError(f"it is {what}") from None


def characters(page: pdfium.PdfPage) -> list[Character]:
    """The visible ones, in the order drawn, which is nearly always the order of reading."""
    found, fonts = [], dict[int | None, Font]()
    spaced, box, x, y = False, raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    with closing(page.get_textpage()) as text:
        for index in range(text.count_chars()):
            character = chr(raw.FPDFText_GetUnicode(text.raw, index)).replace("\x02", "-")  # a hyphen at a line's end
            if character.isspace() or "\ud800" <= character <= "\udfff":  # or half of an emoji
                spaced = True
                continue
            drawn = raw.FPDFText_GetTextObject(text.raw, index)
            if (key := ctypes.cast(drawn, ctypes.c_void_p).value) not in fonts:
                fonts[key] = _font(text.raw, index, drawn)
            if not fonts[key].hidden:  # as a scanner's unchecked guess at what its image says is
                raw.FPDFText_GetLooseCharBox(text.raw, index, box)
                raw.FPDFText_GetCharOrigin(text.raw, index, x, y)
                bounds = box.left, box.bottom, box.right, box.top
                found.append(Character(character, bounds, (x.value, y.value), fonts[key], spaced))
                spaced = False
    return found


def _font(text: object, index: int, drawn: object) -> Font:
    name, matrix = ctypes.create_string_buffer(128), raw.FS_MATRIX()
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    raw.FPDFText_GetMatrix(text, index, matrix)
    size = abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
    hidden = raw.FPDFTextObj_GetTextRenderMode(drawn) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    return Font(name.value.decode("latin-1"), size, round(math.degrees(math.atan2(matrix.b, matrix.a))), hidden)


def bounds_of(drawn: pdfium.PdfObject) -> tuple[float, float, float, float]:
    """On the page, however deep in forms the object is."""
    bounds: tuple[float, float, float, float] = drawn.get_bounds()
    while drawn := drawn.container:
        bounds = drawn.get_matrix().on_rect(*bounds)
    return bounds


def image_share(page: pdfium.PdfPage) -> float:
    """How much of the page its images cover."""
    images = map(bounds_of, page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))
    whole, *areas = ((right - left) * (top - bottom) for left, bottom, right, top in (page.get_bbox(), *images))
    return float(sum(areas) / whole)
