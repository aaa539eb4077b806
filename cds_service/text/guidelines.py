"""A guideline document as passages, whatever its format."""

import re
from pathlib import Path

from cds_service.core.files import decode
from cds_service.errors import InputError, UnreadableError
from cds_service.text import blocks, jats, text_blocks
from cds_service.text.document import Document
from cds_service.text.formats import Format, identify
from cds_service.text.html.blocks import parse_html
from cds_service.text.pdf.blocks import parse_pdf

MAX_BYTES = 100_000_000
_FORMATS = "Give a PDF, a web page, a JATS article, Markdown or text"


def read_document(path: Path | str) -> Document:
    """The format is told from the content, not from the name. Raises InputError."""
    path = Path(path)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UnreadableError(f"it is too large: over {MAX_BYTES // 1_000_000} MB")
        parsed = _parse(path.read_bytes())
        if not (passages := blocks.passages(parsed.blocks)):
            raise UnreadableError("it has no text in it")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except RecursionError:
        raise InputError(f"{path} cannot be read: it is too deeply nested.") from None
    except UnreadableError as error:
        raise InputError(f"{path} cannot be read: {error}.") from None
    return Document(parsed.title or path.stem, parsed.url, passages, tuple(parsed.warnings))


def _parse(data: bytes) -> blocks.Parsed:
    has_headings = re.search(r"(?m)^#{1,6} \w", decode(data[:16_384]))
    found, source = identify(data, "text/markdown" if has_headings else "application/octet-stream")
    match found:
        case Format.JATS:
            return jats.parse(source)
        case Format.PDF:
            return parse_pdf(data)
        case Format.HTML:
            return parse_html(source)
        case Format.MARKDOWN | Format.PLAIN:
            return text_blocks.parse(source)
        case Format.IMAGE:
            raise UnreadableError("it is an image, and scans are not read")
    raise UnreadableError(f"it is {found.value}{', but not JATS' * (found is Format.XML)}. {_FORMATS}")
