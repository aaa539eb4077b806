"""A journal article or a book's chapter in JATS. Its elements are given HTML's names, and read as a web page's are."""

import re
from html.entities import html5

from lxml import etree

from cds_service.errors import UnreadableError
from cds_service.text.blocks import Block, Parsed, squeezed
from cds_service.text.html.blocks import CITED, blocks

_AS_HTML = {"list-item": "li", "def-item": "p", "def": "span", "break": "br", "underline": "u", "bold": "span"}
_BLOCKS = ("sec", "app", "abstract", "boxed-text", "table-wrap", "table-wrap-foot", "fig", "def-list", "disp-quote")
_NOT_CONTENT = ("ref-list", "ack", "object-id", "tex-math", "strike", "supplementary-material", "sub-article")


def parse(source: str) -> Parsed:
    root = _tree(source)
    title = next(iter(root.xpath("(.//book-part-meta|.//article-meta)/title-group/*[1]")), None)
    doi = root.findtext(".//article-id[@pub-id-type='doi']")
    parsed = Parsed([], "" if title is None else _text(title), f"https://doi.org/{doi.strip()}" if doi else None)
    etree.strip_elements(root, *_NOT_CONTENT, with_tail=False)
    for wrap in root.xpath(".//table-wrap[not(.//table)]"):
        parsed.warnings.append(f"{wrap.findtext('label') or 'A table'} is a picture, and was not read.")
    parts = root.xpath(
        "(.//abstract|.//body|.//app|.//floats-group|.//back/fn-group)[not(ancestor::body or ancestor::app)]"
    )
    _rename(root)
    for part in parts:
        parsed.blocks += [Block("heading"), *blocks(part)]
    return parsed


def _tree(source: str) -> etree._Element:
    """No DTD is loaded and no entity that the file declares is expanded. HTML's named characters are known."""
    source = re.sub(r"&(\w+;)", _numbered, re.sub(r"\A\s*<\?xml[^>]*>", "", source))
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(source.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableError(f"it is broken XML, at line {error.lineno}") from None
    if next(root.iter(etree.Entity), None) is not None:
        raise UnreadableError("it is XML with entities of its own, and those are not expanded")
    for element in root.iter():
        element.tag = etree.QName(element).localname
    return root


def _numbered(entity: re.Match[str]) -> str:
    return "".join(f"&#{ord(each)};" for each in html5.get(entity[1], "")) or entity[0]


def _text(element: etree._Element) -> str:
    return squeezed("".join(element.itertext()))


def _rename(root: etree._Element) -> None:
    for element in root.xpath(".//xref[@ref-type='bibr']"):
        element.clear(keep_tail=True)
        element.text = CITED
    for element in root.xpath(".//xref[@ref-type='table-fn' or @ref-type='fn'][not(sup or parent::sup)]|.//fn/label"):
        element.tag = "sup"
    for element in root.xpath(".//sup/sup"):
        element.tag = "span"
    for element in root.xpath(".//table-wrap|.//fig|.//boxed-text"):
        _caption(element)
    for element in root.xpath(".//title"):
        depth = len(element.xpath("ancestor::sec|ancestor::app|ancestor::abstract"))
        element.tag = "p" if element.getparent().tag == "list" else f"h{depth}"
        element.set("block", "yes")
    etree.strip_elements(root, "label", with_tail=False)
    for element in root.iter():
        if element.tag == "list":
            element.tag = "ul" if element.get("list-type", "bullet") in ("bullet", "simple") else "ol"
        elif element.tag == "fn":
            element.tag = "div"
            element.set("class", "footnote")
        elif element.tag == "term":
            element.tail = ": "
        element.tag = "div" if element.tag in _BLOCKS else _AS_HTML.get(str(element.tag), element.tag)


def _caption(element: etree._Element) -> None:
    """Makes the label and the caption one line: a table's own, or a paragraph before anything else."""
    parts = element.xpath("./label|./caption")
    table = element.find(".//table") if element.tag == "table-wrap" else None
    line = etree.Element("p" if table is None else "caption")
    for part in parts:
        for each in (part, *part.iterchildren("title", "p")):
            each.tag, each.tail = "span", " "
        line.append(part)
    (element if table is None else table).insert(0, line)
