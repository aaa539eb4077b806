"""Which format a document is in. Its content outranks its label, because labels are often generic or wrong."""

import codecs
import re
from email.message import Message
from enum import Enum

import filetype  # type: ignore[import-untyped]

from cds_service.core.files import decode
from cds_service.errors import UnreadableError


class Format(Enum):
    PLAIN = "plain text"
    MARKDOWN = "Markdown"
    HTML = "HTML"
    CDA = "C-CDA"
    JATS = "JATS"
    XML = "XML"
    RTF = "RTF"
    PDF = "a PDF"
    IMAGE = "an image"
    DATA = "JSON or an HL7 message"


_REFUSED = {
    r"image/(?!bmp)": "an image that is no PNG, JPEG or TIFF",  # a note that opens with "BMI" has a bitmap's signature
    r".*(zip|msword|/vnd\.)": "an office file or an archive, and those are not read",
    r".*postscript": "PostScript, which is not read",
}
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1b\x7f-\x9f\ue000-\uefff\ufffd]")
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{60,}\r?\n?)++[A-Za-z0-9+/]*+={0,2}\s*")
_DECLARED = re.compile(rb"""<(?:\?xml\s[^<>]*?encoding|meta\s[^<>]*?charset)\s*=\s*["']?([\w.:-]+)""", re.IGNORECASE)
_ROOT = re.compile(r"(?is)(?>\s+|<\?.*?\?>|<!--.*?-->|<!doctype[^>\[]*(?:\[.*?\]\s*)?>)*+<(?:[\w.-]+:)?([\w.-]+)[\s/>]")
_HTML_ROOT = re.compile(r"html|head|body|meta|title|style|div|p|span|font|table|[ou]l|h[1-6]|pre|section|article|br")
_HTML_TAG = re.compile(r"</(?:p|div|span|font|li|td|h[1-6]|b|strong|s|del|body)>|<br\s*/?>", re.IGNORECASE)
_HEAD = 16_384


def identify(data: bytes, content_type: str) -> tuple[Format, str]:
    """The format, and the decoded source. Raises UnreadableError for what would pass for a text that says nothing."""
    (header := Message())["content-type"] = content_type
    if not data.strip() and header.get_content_type() != "text/plain":
        raise UnreadableError("it is empty")  # as a failed export leaves it
    if re.search(rb"%PDF-\d\.\d\s", data[:1024]):  # readers allow other bytes before it
        return Format.PDF, ""
    media_type = filetype.guess_mime(data) or ""
    if media_type in ("image/png", "image/jpeg", "image/tiff"):
        return Format.IMAGE, ""
    for refused in (what for pattern, what in _REFUSED.items() if re.match(pattern, media_type)):
        raise UnreadableError(f"it is {refused}")
    declared = _DECLARED.search(data, 0, _HEAD)
    source = decode(data, legacy_charset(header.get_content_charset() or (declared[1].decode() if declared else "")))
    if (head := source[:_HEAD].lstrip()).startswith("{\\rtf"):
        return Format.RTF, source
    if len(_NOT_TEXT.findall(source.rstrip("\0") or source)) > max(1, 0.02 * len(source)):
        raise UnreadableError("it is binary data and not text")
    if _BASE64.fullmatch(head) or head.startswith("-----BEGIN PGP MESSAGE"):
        raise UnreadableError("it is encrypted, or encoded twice in base64")
    return _markup(head, header.get_content_type()), source


def legacy_charset(label: str | None) -> str | None:
    """None for the labels of Unicode and Western text, which are often wrong, and which `decode` does not need."""
    try:
        name = codecs.lookup(label or "ascii").name
    except LookupError:
        return None
    return None if name.startswith("utf") or name in ("ascii", "iso8859-1", "cp1252") else name


def _markup(head: str, media_type: str) -> Format:
    root = found[1].lower() if (found := _ROOT.match(head)) else ""
    if root == "clinicaldocument":
        return Format.CDA
    is_article = root == "article" and re.search(r"<(?:\w+:)?(?:front|body|sec)[\s>]", head)
    if is_article or root in ("pmc-articleset", "book-part-wrapper", "book-part", "book"):
        return Format.JATS
    if media_type.endswith("markdown") and root != "html":
        return Format.MARKDOWN
    if _HTML_ROOT.fullmatch(root) or (root and _HTML_TAG.match(head, head.find("</"))):
        return Format.HTML
    if head.startswith("<?xml") or (root and media_type.endswith("xml")):
        return Format.XML
    if "html" in media_type and re.search(r"</?[a-zA-Z]+[\s/>]|&#?\w+;", head):
        return Format.HTML
    if not media_type.startswith("text/") and re.match(r'[{\[]\s*[{"]|MSH\|', head):
        return Format.DATA
    return Format.HTML if len(_HTML_TAG.findall(head)) > 1 else Format.PLAIN
