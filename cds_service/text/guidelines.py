"""A guideline document as passages, whatever its format. A format's library is imported when it is first met."""

import re
from pathlib import Path

from cds_service.errors import InputError
from cds_service.text import blocks, charsets, text_blocks
from cds_service.text.document import Document
from cds_service.text.errors import UnreadableError
from cds_service.text.sniffing import Format, root_element, sniff

MAX_BYTES = 100_000_000
_FORMATS = "Give a PDF, a web page, a JATS article, Markdown or text"
_JATS_ROOTS = ("pmc-articleset", "book-part-wrapper", "book-part", "book")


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
    if _is_jats(charsets.opening(data)):
        from cds_service.text import jats

        return jats.parse(charsets.decode(data, charsets.in_markup(data)))
    match found := _format(data):
        case Format.PDF:
            from cds_service.text.pdf import blocks as pdf

            return pdf.parse(data)
        case Format.HTML:
            from cds_service.text import html_blocks

            return html_blocks.parse(charsets.decode(data, charsets.in_markup(data)))
        case Format.MARKDOWN | Format.PLAIN:
            return text_blocks.parse(charsets.decode(data))
    raise UnreadableError(f"it is {found.value}. {_FORMATS}")


def _is_jats(head: str) -> bool:
    root = root_element(head)
    return root in _JATS_ROOTS or (root == "article" and bool(re.search(r"<(?:\w+:)?(?:front|body|sec)[\s>]", head)))


def _format(data: bytes) -> Format:
    head = charsets.opening(data).lstrip()
    if head.startswith("<?xml") and root_element(head) != "html":
        raise UnreadableError(f"it is XML, but not JATS. {_FORMATS}")
    if re.match(r'[{\[]\s*[{"]', head):
        raise UnreadableError(f"it is JSON. {_FORMATS}")
    has_markdown = re.search(r"^#{1,6} \w", head, re.MULTILINE) and root_element(head) not in ("html", "head", "body")
    return sniff(data, "text/markdown" if has_markdown else "")
