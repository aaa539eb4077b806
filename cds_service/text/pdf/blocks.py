"""A PDF with text, without its running heads and page numbers. A page that is a scan is reported, and not read."""

import re
from collections import Counter
from contextlib import closing

import pypdfium2 as pdfium  # type: ignore[import-untyped]

from cds_service.errors import UnreadableError
from cds_service.text.blocks import Parsed, squeezed
from cds_service.text.pdf import characters, image_share, opened
from cds_service.text.pdf.flow import Flow
from cds_service.text.pdf.spans import Span, spans
from cds_service.text.pdf.tables import with_tables
from cds_service.text.text_blocks import mark_headings

MAX_PAGES = 600
_MARGIN = 0.11  # of the page's height
_SCAN_SHARE = 0.5  # of the page
_LEAST_ON_A_PAGE = 150  # characters: fewer beside a large image are a stamp on a scan
_PAGE_NUMBER = re.compile(r"(?:page )?[a-z]?\d+(?: ?(?:/|of) ?\d+)?|[ivx]+", re.IGNORECASE)
_PRINTED = re.compile(r"(?:https?|file|about):\S+|[\d/.]+, \d+:\d+(?: [AP]M)?")  # what a browser adds
_LOST_SIGN = re.compile(r"\ufffd ?\d")


def parse_pdf(data: bytes) -> Parsed:
    try:
        return _parse(data)
    except pdfium.PdfiumError:
        raise UnreadableError("it is a broken PDF") from None


def _parse(data: bytes) -> Parsed:
    margins: list[Span] = []
    pages, scans = [], []
    with opened(data, MAX_PAGES) as document:
        named = squeezed(document.get_metadata_value("Title"))
        for index in range(len(document)):
            with closing(document[index]) as page:
                found = spans(characters(page), index + 1)
                if _is_scan(page, found):
                    scans.append(index + 1)
                else:
                    pages.append(found)
                    margins += (span for span in found if _is_in_margin(span, page))
    if not any(pages):
        raise UnreadableError("it is a scan, or a PDF with no text in it. Use the publisher's PDF or web page")
    _refuse_unknown_letters(pages)
    running = _running(margins, len(pages))
    flow = Flow([part for page in pages for part in with_tables([each for each in page if id(each) not in running])])
    parsed = Parsed(flow.blocks(), named if " " in named and not re.search(r"\.\w{3,4}$", named) else "")
    _take_title(parsed)
    if not any(each.kind == "heading" for each in parsed.blocks):  # all in one font
        mark_headings(parsed.blocks)
    parsed.warnings += (f"Page {number} is a scan or a picture, and was not read." for number in scans)
    unsure = sorted({span.page for page in pages for span in page if _LOST_SIGN.search(span.text)})
    parsed.warnings += (f"Page {number} has a sign before a number that could not be read." for number in unsure)
    return parsed


def _is_scan(page: pdfium.PdfPage, found: list[Span]) -> bool:
    has_little_text = sum(len(span.text) for span in found) < _LEAST_ON_A_PAGE
    return has_little_text and image_share(page) > (_SCAN_SHARE if found else 0)


def _is_in_margin(span: Span, page: pdfium.PdfPage) -> bool:
    _, bottom, _, top = page.get_bbox()
    return not bottom + _MARGIN * (top - bottom) < -span.base < top - _MARGIN * (top - bottom)


def _refuse_unknown_letters(pages: list[list[Span]]) -> None:
    text = "".join(span.text for page in pages for span in page)
    if text.count("\ufffd") > 0.1 * len(text):
        raise UnreadableError("it is a PDF with a font whose letters cannot be told")


def _running(margins: list[Span], pages: int) -> set[int]:
    """What is at the same height on page after page, but for a number."""

    def place(span: Span) -> tuple[str, int]:
        has_threshold = re.search(r"[<>≤≥%]|mm ?Hg|/d?L\b", span.text)
        return span.text if has_threshold else re.sub(r"\d+", "0", span.text), round(span.base / 4)

    counts = Counter(key for key, _ in {(place(span), span.page) for span in margins})
    least = 2 if pages < 6 else 3
    repeated = [span for span in margins if counts[place(span)] >= least or _PRINTED.fullmatch(span.text)]
    lines = {(span.page, round(span.base)) for span in repeated}
    alone = Counter((span.page, round(span.base)) for span in margins)
    lines |= {line for span in margins if alone[line := (span.page, round(span.base))] == 1 and _is_number(span)}
    return {id(span) for span in margins if (span.page, round(span.base)) in lines}


def _is_number(span: Span) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(span.text))


def _take_title(parsed: Parsed) -> None:
    """The first page's largest heading, if no later one is as large, is no section's."""
    headings = [each for each in parsed.blocks if each.kind == "heading"]
    top = min(headings, key=lambda each: (each.page, each.level), default=None)
    if top and top.page == 1 and sum(each.level == top.level for each in headings) == 1:
        parsed.blocks.remove(top)
        parsed.title = parsed.title or top.text
