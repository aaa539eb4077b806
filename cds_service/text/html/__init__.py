"""The HTML reader. `lines` lays its tree out as a note, and `blocks` as a guideline."""

import re

from lxml import etree

from cds_service.errors import UnreadableError

UNSEEN = {"head", "title", "script", "style", "template", "noscript", "s", "strike", "del", "svg", "iframe", "object"}
BLOCKS = {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt",
    "fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "li", "main", "nav", "ol", "p", "pre",
    "section", "summary", "table", "tbody", "td", "textarea", "tfoot", "th", "thead", "tr", "ul",
    "h1", "h2", "h3", "h4", "h5", "h6",
}  # fmt: skip
_SELF_CLOSED = re.compile(r"<(script|style|title|textarea|iframe)\b[^<>]*/>", re.IGNORECASE)


def parse(source: str) -> etree._Element | None:
    # XHTML goes through the forgiving parser too, which knows HTML's entities and expands no others.
    source = _SELF_CLOSED.sub("", re.sub(r"<!\[CDATA\[|\]\]>", "", source))
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(source.encode(errors="replace"), parser)
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        raise UnreadableError("it is HTML that is too deeply nested or too large to read to its end")
    return root
