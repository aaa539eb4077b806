"""Which format a document is in. Its first bytes outrank its label, because labels are often generic or wrong."""

import re
from enum import Enum

from cds_service.text import charsets
from cds_service.text.errors import UnreadableError


class Format(Enum):
    PLAIN = "plain text"
    MARKDOWN = "Markdown"
    HTML = "HTML"
    CDA = "C-CDA"
    RTF = "RTF"
    PDF = "a PDF"


_OTHER_FORMATS = {
    "an image, and scans are not read": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"),
    "an office file or an archive, and those are not read": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"),
    "PostScript, which is not read": (b"%!PS",),
    "encrypted": (b"-----BEGIN PGP MESSAGE",),
}
_ROOT = re.compile(
    r"""(?> \s+ | <\?.*?\?> | <!--.*?--> | <!doctype [^>\[]* (?:\[.*?\]\s*)? > )*+
        < (?:[\w.-]+:)? (?P<name>[\w.-]+) [\s/>]""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_HTML_ROOT = re.compile(r"html|head|body|meta|title|style|div|p|span|font|table|[ou]l|h[1-6]|pre|section|article|br")
_HTML_INSIDE = re.compile(r"</(?:p|div|span|font|li|td|h[1-6]|b|strong|s|del|body)>|<br\s*/?>", re.IGNORECASE)


def root_element(head: str) -> str:
    """The name of the first element of markup, in lower case and without its prefix."""
    return found["name"].lower() if (found := _ROOT.match(head)) else ""


def sniff(data: bytes, media_type: str) -> Format:
    if not data.strip() and media_type != "text/plain":
        raise UnreadableError("it is empty")  # as a failed export leaves it
    if re.search(rb"%PDF-\d\.\d\s", data[:1024]):
        return Format.PDF
    for what, signatures in _OTHER_FORMATS.items():
        if data.startswith(signatures):
            raise UnreadableError(f"it is {what}")
    head = charsets.opening(data).lstrip()
    if head.startswith("{\\rtf"):
        return Format.RTF
    root = root_element(head)
    if root == "clinicaldocument":
        return Format.CDA
    if media_type in ("text/markdown", "text/x-markdown") and root != "html":
        return Format.MARKDOWN
    if _HTML_ROOT.fullmatch(root) or (root and _HTML_INSIDE.match(head, head.find("</"))):
        return Format.HTML
    if head.startswith("<?xml") or (root and media_type.endswith("xml")):
        raise UnreadableError("it is XML, but neither C-CDA nor XHTML")
    if "html" in media_type and re.search(r"</?[a-zA-Z]+[\s/>]|&#?\w+;", head):
        return Format.HTML
    if not media_type.startswith("text/") and re.match(r'[{\[]\s*[{"]|MSH\|', head):
        raise UnreadableError("it is a data message and not a note")
    if re.fullmatch(r"(?:[A-Za-z0-9+/]{60,}\r?\n?)++[A-Za-z0-9+/]*+={0,2}\s*", head):
        raise UnreadableError("it is encoded twice in base64")
    return Format.HTML if len(_HTML_INSIDE.findall(head)) > 1 else Format.PLAIN
