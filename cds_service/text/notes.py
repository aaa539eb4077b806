"""The text of an attachment, whatever its format. A format's library is imported when that format is first met."""

from collections.abc import Sequence
from functools import partial

from cds_service.errors import UnreadableError
from cds_service.text import layout, ocr
from cds_service.text.formats import Format, identify

MAX_BYTES = 20_000_000
MAX_CHARACTERS = 1_000_000


def extract_text(data: bytes, content_type: str, *, scans: bool = True) -> str:
    """What a person would see in the document, as lines. Raises UnreadableError, and nothing else.

    The text of a scan is `Scanned`. It takes seconds a page, so without `scans` one raises ScanError at once.
    """
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"it is too large: over {MAX_BYTES // 1_000_000} MB")
    try:
        text = _extract(data, content_type, scans)
    except UnreadableError:
        raise
    except ImportError as error:
        raise UnreadableError(f"its format needs the package {error.name}, which is not installed") from None
    except Exception:  # each parser has errors of its own, and their messages quote the document
        raise UnreadableError("it is broken") from None
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(f"it is too large: over {MAX_CHARACTERS:,} characters")
    return text


def _extract(data: bytes, content_type: str, scans: bool) -> str:
    found, source = identify(data, content_type)
    match found:
        case Format.PLAIN:
            return source  # untouched, so that offsets are those of the original
        case Format.MARKDOWN:
            from cds_service.text import markdown

            return markdown.to_text(source)
        case Format.PDF:
            from cds_service.text.pdf.lines import pdf_pages

            text = _recognised(pdf_pages(data, partial(_may_scan, scans)))
        case Format.IMAGE:
            _may_scan(scans, "it is an image")
            text = ocr.Scanned(ocr.recognise(data, "it is an image"))
        case Format.RTF:
            from cds_service.text import rtf

            text = rtf.to_text(data, source, content_type)
        case Format.HTML | Format.JATS:
            from cds_service.text.html.lines import html_to_text

            text = html_to_text(source)
        case Format.CDA:
            from cds_service.text import cda

            document = cda.parse(source)
            text = _extract(*file, scans) if (file := cda.wrapped(document)) else cda.to_text(document)
        case Format.XML:
            raise UnreadableError("it is XML, but neither C-CDA nor XHTML")
        case Format.DATA:
            raise UnreadableError("it is a data message and not a note")
    if not (tidy := layout.tidy(text)):
        raise UnreadableError(f"it is {found.value} with no text in it")
    return type(text)(tidy)


def _may_scan(scans: bool, what: str) -> None:
    if not ocr.is_installed():
        raise UnreadableError(f"{what}, and scans are read only where Tesseract is installed")
    if not scans:
        raise ocr.ScanError(what)


def _recognised(pages: Sequence[str | bytes]) -> str:
    text = "\n".join(
        page if isinstance(page, str) else ocr.recognise(page, f"page {number} of the PDF is a scan")
        for number, page in enumerate(pages, start=1)
    )
    return text if all(isinstance(page, str) for page in pages) else ocr.Scanned(text)
