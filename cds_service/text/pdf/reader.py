"""PDF with text. One scanned page makes the whole unreadable: what it says could reverse what the others do."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium  # type: ignore[import-untyped]
import pypdfium2.raw as raw  # type: ignore[import-untyped]

from cds_service.text.errors import UnreadableError
from cds_service.text.pdf.lines import Page, lines, survey

MAX_PAGES = 200

_LOCK = threading.Lock()  # PDFium is not thread-safe, even between documents
_LOCKED_OUT = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_FAX_BANNER = re.compile(
    r"(?=.*\b(?:fax\w*|from|to|received|rcvd)\b)(?=.*\b(?:p\.?|pg\.?|page)[ :]*\d)(?=.*\d[:/-]\d).{,160}$"
    r"|(?:page )?\d+(?: ?(?:/|of) ?\d+)?$",
    re.IGNORECASE,
)
_SCAN_SHARE = 0.2  # of the page: an image this large is more than a logo or a signature
_MARGIN = 0.1  # of the page's height, where banners and stamps are put
_LEAST_BESIDE_IMAGE = 150  # characters
_MOST_SHAPES_ON_A_BLANK_PAGE = 20  # more than rules and borders: letters drawn as outlines
_MOST_UNMAPPED = 0.1


def to_text(data: bytes) -> str:
    with opened(data, MAX_PAGES) as document:
        document.init_forms()
        return "\n".join(_page_text(document, number) for number in range(len(document)))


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


def _page_text(document: pdfium.PdfDocument, number: int) -> str:
    with closing(document[number]) as source:
        page = survey(source)
    text = "\n".join(line for line in lines(page) if not _FAX_BANNER.match(line))
    if _is_scan(page, text):
        raise UnreadableError(f"page {number + 1} of the PDF is a scan, and scans are not read")
    if len(re.findall(r"[\x00-\x08\ue000-\uefff\ufffd]", text)) > _MOST_UNMAPPED * len(text):
        raise UnreadableError(f"page {number + 1} of the PDF has a font whose letters cannot be told")
    return text


def _is_scan(page: Page, text: str) -> bool:
    if not text.strip():
        return page.image_share > 0 or page.shapes > _MOST_SHAPES_ON_A_BLANK_PAGE
    margin = _MARGIN * (page.box.top - page.box.bottom)
    in_body = sum(page.box.bottom + margin < glyph.box.middle < page.box.top - margin for glyph in page.glyphs)
    return page.image_share >= _SCAN_SHARE and in_body < _LEAST_BESIDE_IMAGE
