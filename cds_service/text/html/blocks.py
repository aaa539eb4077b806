"""A web page's own content. What a style hides is read too: guidelines fold their sections away in accordions."""

import re
from collections.abc import Iterator

from lxml import etree

from cds_service.errors import UnreadableError
from cds_service.text.blocks import Block, Parsed, squeezed
from cds_service.text.html import BLOCKS, UNSEEN, parse
from cds_service.text.superscripts import raised

_NOT_CONTENT = UNSEEN | {"nav", "select", "textarea", "dialog"}
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog", "doc-bibliography", "doc-toc"}
_FURNITURE = re.compile(
    r"(?:(?:site|page|global|main|top|side|sub|usa)[-_]*)?(?:nav|navbar|navigation|menu|breadcrumbs?|footer|toc"
    r"|cookie[\w-]*|share|social[\w-]*|skip[\w-]*|sr-only|visually-?hidden|references|ref-?list|mw-editsection)",
    re.IGNORECASE,
)
_UNNUMBERED = 7  # the level of a heading that is only bold, or an accordion's
_WIDEST = 50  # cells
CITED = "\ue000"  # stands where a citation was, until the brackets and commas around it are gone too
_CITATIONS = re.compile(rf"\s*[(\[]{CITED}[{CITED}\s,;\u2013-]*[)\]]|{CITED}(?:[\s,;\u2013-]*{CITED})*")


def parse_html(source: str) -> Parsed:
    if (root := parse(source)) is None:
        return Parsed([])
    title, url = squeezed(root.findtext(".//title") or ""), _address(root, source)
    mains = root.findall(".//main") or root.findall(".//*[@role='main']") or [root]
    content = max(mains, key=_length)
    whole = _length(content)
    for element in [each for each in content.iterdescendants() if _is_furniture(each, whole)]:
        element.clear(keep_tail=True)
        element.tag = "span"
    found = [each for each in blocks(content) if each.text or each.rows]
    if not found and root.find(".//img") is not None:
        raise UnreadableError("it is an image in a web page, and scans are not read")
    tops = [each for each in found if each.kind == "heading" and each.level == 1]
    if len(tops) == 1:
        title = tops[0].text
        found.remove(tops[0])
    return Parsed(found, title, url)


def blocks(element: etree._Element, depth: int = 0) -> Iterator[Block]:
    """Also of other markup, once its elements have HTML's names."""
    tag = str(element.tag)
    if heading := re.fullmatch(r"h(\d+)|summary", tag):
        yield Block("heading", _text(element), int(heading[1] or _UNNUMBERED))
    elif tag == "table" and _is_data(element):
        yield from _table(element)
    elif tag == "li":
        yield from _item(element, depth)
    elif tag == "p" and _is_bold_line(element):
        yield Block("heading", _text(element), _UNNUMBERED)
    elif re.search(r"(?:^|\s)(?:table-?)?(?:footnote|fn)(?:\s|$)", element.get("class", "")):
        yield Block("footnote", _text(element))
    else:
        yield from _contents(element, depth + (tag in ("ul", "ol")))


def _contents(element: etree._Element, depth: int) -> Iterator[Block]:
    line = element.text or ""
    for child in element:
        if child.tag == "br" or any(each.tag in BLOCKS or each.get("block") for each in child.iter()):
            yield from _line(line)
            yield from blocks(child, depth)
            line = ""
        else:
            line = _followed(line, child)
        line += child.tail or ""
    yield from _line(line)


def _line(line: str) -> Iterator[Block]:
    if bullet := re.match(r"[•·▪◦●]\s*|-\s+", line := squeezed(_CITATIONS.sub("", line))):
        yield Block("item", line[bullet.end() :])
    elif line:
        yield Block("paragraph", line)


def _followed(line: str, element: etree._Element) -> str:
    """The line with the element's text after it."""
    if element.tag == "sup":
        return line + raised(line, _CITATIONS.sub("", _inner(element)))
    if element.tag == "a" and re.fullmatch(r"\[?\d{1,3}\]?", _inner(element)) and "#" in element.get("href", ""):
        is_named = re.search(r"(?:table|figure|box|section|recommendation|stage|step|type)s?\s*$", line[-20:].lower())
        return line + _inner(element) if is_named else line + CITED
    if element.tag in ("u", "ins") and (sign := {">": "≥", "<": "≤"}.get(_inner(element))):
        return line + sign  # typed as an underlined > or <
    gap = " " if element.tag in BLOCKS or element.tag == "br" else ""
    if element.tag == "li":
        gap = " • " if line.strip() else ""
    line += gap + (element.text or "")
    for child in element:
        line = _followed(line, child) + (child.tail or "")
    return line + " " * bool(gap)


def _inner(element: etree._Element) -> str:
    return "".join(element.itertext()).strip()


def _text(element: etree._Element) -> str:
    return squeezed(_CITATIONS.sub("", _followed("", element)))


def _item(element: etree._Element, depth: int) -> Iterator[Block]:
    parent = element.getparent()
    item = Block("item", level=depth, ordered=parent is not None and parent.tag == "ol")
    inside = list(_contents(element, depth))
    if any(each.kind in ("heading", "table") for each in inside):  # a list that only lays out sections
        yield from inside
        return
    item.text = " ".join(each.text for each in inside if each.kind != "item")
    yield from [item] * bool(item.text)
    yield from (each for each in inside if each.kind == "item")


def _is_data(table: etree._Element) -> bool:
    """As opposed to a table that lays out the page."""
    return table.get("role") != "presentation" and not table.xpath(".//table|.//h1|.//h2")


def _table(table: etree._Element) -> Iterator[Block]:
    rows = sorted(table.xpath("./tr|./*/tr"), key=lambda row: row.getparent().tag != "thead")
    notes = [row for row in rows if row.getparent().tag == "tfoot" and len(row) == 1]
    grid = _grid([row for row in rows if row not in notes])
    heads = sum(row.getparent().tag == "thead" for row in rows)
    if heads > 1:
        columns = zip(*grid[:heads], strict=True)
        grid[:heads] = [[" ".join(filter(None, dict.fromkeys(column))) for column in columns]]
    caption = table.find("caption")
    if any(map(any, grid)):
        yield Block("table", "" if caption is None else _text(caption), rows=grid)
    yield from (Block("footnote", each.text) for row in notes for each in _contents(row, 0))


def _grid(rows: list[etree._Element]) -> list[list[str]]:
    cells: list[dict[int, str]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        left = 0
        for cell in row.iterchildren("td", "th"):
            while left in cells[top]:
                left += 1
            for below in cells[top : top + _span(cell, "rowspan")]:
                below.update(dict.fromkeys(range(left, left + _span(cell, "colspan")), _text(cell)))
    width = max((max(row, default=0) for row in cells), default=0) + 1
    return [[row.get(column, "") for column in range(width)] for row in cells]


def _span(cell: etree._Element, name: str) -> int:
    span = cell.get(name, "").strip()
    return min(max(int(span), 1), _WIDEST) if span.isdecimal() and len(span) < 5 else 1


def _is_bold_line(paragraph: etree._Element) -> bool:
    text = _inner(paragraph)
    is_bold = len(paragraph) == 1 and paragraph[0].tag in ("b", "strong") and _inner(paragraph[0]) == text
    return is_bold and 3 < len(text) < 80 and not re.search(r"[.:]$|[<>≤≥]|^(?:table|box) ", text, re.IGNORECASE)


def _length(element: etree._Element) -> int:
    return sum(map(len, element.xpath(".//text()[not(parent::script or parent::style)]")))


def _is_furniture(element: etree._Element, whole: int) -> bool:
    if element.tag in _NOT_CONTENT or element.get("role") in _FURNITURE_ROLES:
        return True
    if element.tag in ("header", "footer"):
        return not element.xpath("ancestor::article|ancestor::section|ancestor::main|ancestor::figure|.//h1")
    if element.tag == "button":
        return not element.xpath("ancestor::*[self::h2 or self::h3 or self::h4 or self::h5 or self::dt]")
    names = f"{element.get('class', '')} {element.get('id', '')}".split()
    is_wrapper = not re.fullmatch(r"h\d", str(element.tag))
    return is_wrapper and any(map(_FURNITURE.fullmatch, names)) and _length(element) < 0.9 * whole


def _address(root: etree._Element, source: str) -> str | None:
    named = root.xpath("//link[@rel='canonical']/@href | //meta[@property='og:url']/@content")
    saved = re.findall(r"<!-- saved from url=\(\d+\)(\S+)", source[:1000])
    return next((str(each) for each in (*named, *saved) if re.fullmatch(r"https?://[^\s<>]+", each)), None)
