"""The narrative of a C-CDA document: what its author attested. The header and the coded entries are left out."""

import base64
import re
from collections.abc import Iterator

from lxml import etree

from cds_service.errors import UnreadableError
from cds_service.text.html.lines import render

_AS_HTML = {
    "title": "h2",
    "text": "div",
    "paragraph": "p",
    "list": "ul",
    "item": "li",
    "content": "span",
    "linkHtml": "span",
    "footnote": "p",
}


def to_text(document: etree._Element) -> str:
    blocks = list(_narrative(document))
    if not any("".join(block.itertext()).strip() for block in blocks if etree.QName(block).localname == "text"):
        return ""  # titles alone would pass for a note that mentions nothing
    page = etree.Element("body")
    page.extend(map(_as_html, blocks))
    return render(page)


def wrapped(document: etree._Element) -> tuple[bytes, str] | None:
    """The content and the content type of the file that an unstructured document holds in place of sections."""
    if (body := document.find("{*}component/{*}nonXMLBody/{*}text")) is None:
        return None
    if not (content := "".join(body.itertext()).strip()):
        raise UnreadableError("it is C-CDA that only links to its content")
    if body.get("representation") == "B64":
        return base64.b64decode(content), body.get("mediaType", "")
    return content.encode(), f"{body.get('mediaType', 'text/plain')}; charset=utf-8"


def parse(source: str) -> etree._Element:
    if re.search(r"<!ENTITY\s", source):
        raise UnreadableError("it is XML that declares entities, which are not expanded")
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(source.lstrip().encode(), parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableError(f"it is C-CDA that is broken at line {error.lineno}") from None


def _narrative(parent: etree._Element) -> Iterator[etree._Element]:
    """Titles and texts, in order. Entries have texts too, and are not entered."""
    for child in parent.iterchildren("{*}component", "{*}structuredBody", "{*}section"):
        if etree.QName(child).localname == "section":
            yield from child.iterchildren("{*}title", "{*}text")
        yield from _narrative(child)


def _as_html(block: etree._Element) -> etree._Element:
    """The narrative block is HTML under other names."""
    for element in block.iter(etree.Element):
        name = etree.QName(element).localname
        struck = element.get("revised") == "delete" or "strike" in element.get("styleCode", "").lower()
        element.tag = "del" if struck else _AS_HTML.get(name, name)
    if len(block) == 0 and block.tag == "div":
        block.tag = "pre"  # a plain note, pasted in: its lines are all the structure that it has
    return block
