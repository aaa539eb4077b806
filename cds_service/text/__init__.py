"""The text of an attachment, whatever its format. A format's library is imported when that format is first met."""

from email.message import Message

from cds_service.text import charsets, layout, markdown
from cds_service.text.errors import UnreadableError
from cds_service.text.sniffing import Format, sniff

__all__ = ["MAX_BYTES", "MAX_CHARACTERS", "UnreadableError", "extract_text"]

MAX_BYTES = 20_000_000
MAX_CHARACTERS = 1_000_000


def extract_text(data: bytes, content_type: str) -> str:
    """What a person would see in the document, as lines. Raises UnreadableError, and nothing else."""
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"it is too large: over {MAX_BYTES // 1_000_000} MB")
    try:
        text = _extract(data, content_type)
    except UnreadableError:
        raise
    except ImportError as error:
        raise UnreadableError(f"its format needs the package {error.name}, which is not installed") from None
    except Exception:  # each parser has errors of its own, and their messages quote the document
        raise UnreadableError("it is broken") from None
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(f"it is too large: over {MAX_CHARACTERS:,} characters")
    return text


def _extract(data: bytes, content_type: str) -> str:
    header = Message()
    header["content-type"] = content_type
    charset = header.get_content_charset()
    match found := sniff(data, header.get_content_type()):
        case Format.PLAIN:
            return charsets.decode(data, charset)  # untouched, so that offsets are those of the original
        case Format.MARKDOWN:
            return markdown.to_text(charsets.decode(data, charset))
        case Format.PDF:
            from cds_service.text.pdf import reader

            text = reader.to_text(data)
        case Format.RTF:
            from cds_service.text import rtf

            text = rtf.to_text(data, charset)
        case Format.HTML:
            from cds_service.text import html

            text = html.to_text(charsets.decode(data, charset, charsets.in_markup(data)))
        case Format.CDA:
            from cds_service.text import cda

            document = cda.parse(charsets.decode(data, charset, charsets.in_markup(data)))
            text = _extract(*file) if (file := cda.wrapped(document)) else cda.to_text(document)
    if not (text := layout.tidy(text)):
        raise UnreadableError(f"it is {found.value} with no text in it")
    return text
