"""HTML and XHTML, as a browser would show them."""

import re
from collections.abc import Iterator

from cssselect import SelectorError
from lxml import etree
from lxml.cssselect import CSSSelector

from cds_service.errors import UnreadableError
from cds_service.text import layout
from cds_service.text.html import BLOCKS, UNSEEN, parse

_HEADINGS = frozenset(["h1", "h2", "h3", "h4", "h5", "h6", "caption", "legend", "summary", "dt"])
_HIDING_STYLE = re.compile(
    r"""(?<![\w-]) (?: display\s*:\s*none | visibility\s*:\s*(?:hidden|collapse) | mso-hide\s*:\s*all
                     | text-decoration(?:-line)?\s*:[^;]*line-through
                     | opacity\s*:\s*0(?:\.0*)?(?![\d.]) )""",
    re.VERBOSE | re.IGNORECASE,
)
_LINE_KEEPING_STYLE = re.compile(r"white-space\s*:\s*pre", re.IGNORECASE)
_COMMENTS_AND_MEDIA_RULES = re.compile(
    r"/\*.*?(?:\*/|\Z)|<!--|-->|@media[^{}@]*\{(?:[^{}]*\{[^{}]*\})*+\s*\}", re.DOTALL
)
_LEAST_BESIDE_IMAGE = 8  # characters


def html_to_text(source: str) -> str:
    if (root := parse(source)) is None:
        return ""
    _inline_styles(root)
    text = render(root)
    if root.find(".//img") is not None and len(text.strip()) < _LEAST_BESIDE_IMAGE:
        raise UnreadableError("it is an image in a web page, and such scans are not read")
    return text


def render(root: etree._Element) -> str:
    return _shown(root, keep_lines=False)


def _inline_styles(root: etree._Element) -> None:
    """Copies to each element the style sheets' rules that bear on its text."""
    sheets = _COMMENTS_AND_MEDIA_RULES.sub("", "".join(style.text or "" for style in root.iter("style")))
    for rule in sheets.split("}"):
        selector, _, style = rule.partition("{")
        if _HIDING_STYLE.search(style) or _LINE_KEEPING_STYLE.search(style) or "wingdings" in style.lower():
            try:
                selected = CSSSelector(selector.rpartition(";")[2], translator="html")(root)
            except SelectorError:
                continue  # a browser skips what it does not understand, too
            for element in selected:
                element.set("style", f"{style};{element.get('style', '')}")


def _is_seen(element: etree._Element) -> bool:
    hidden = element.get("hidden") is not None or _HIDING_STYLE.search(element.get("style", ""))
    return isinstance(element.tag, str) and element.tag not in UNSEEN and element.tag != "button" and not hidden


def _shown(element: etree._Element, keep_lines: bool) -> str:
    if not _is_seen(element):
        return ""
    if element.tag == "input":
        return _input(element)
    if element.tag == "select":
        chosen = element.findall(".//option[@selected]") or element.findall(".//option")[:1]
        return f" {', '.join(option.text or '' for option in chosen)} "
    text = "".join(_inside(element, keep_lines))
    if element.tag in _HEADINGS:
        return f"\n{layout.heading(text)}\n"
    if element.tag == "li":
        return f"\n{layout.item(text)}\n"
    if element.tag == "sup" and text.isdigit():
        return f"^{text}" if text != "2" else text  # 10^9/L, but 1.73 m2
    return f"\n{text}\n" if element.tag in BLOCKS or element.tag == "br" else text


def _inside(element: etree._Element, keep_lines: bool) -> Iterator[str]:
    style = element.get("style", "")
    keep_lines = keep_lines or element.tag in ("pre", "textarea") or bool(_LINE_KEEPING_STYLE.search(style))

    def written(text: str | None) -> str:
        text = layout.symbols(text or "", element.get("face", style))
        return text if keep_lines else re.sub(r"\s+", " ", text)

    yield written(element.text)
    rows = []
    for child in _children(element):
        if child.tag == "tr":
            rows.append(list(_cells(child, keep_lines)))
        else:
            yield _shown(child, keep_lines)
        yield written(child.tail)
    yield from (f"\n{line}\n" for line in layout.table(rows))


def _children(element: etree._Element) -> Iterator[etree._Element]:
    """With a table's row groups opened, so that its head and its body are laid out together."""
    for child in element:
        if child.tag in ("thead", "tbody", "tfoot") and _is_seen(child):
            yield from child
        else:
            yield child


def _cells(row: etree._Element, keep_lines: bool) -> Iterator[str]:
    for cell in row if _is_seen(row) else ():
        yield _shown(cell, keep_lines)
        if (span := cell.get("colspan", "")).isdecimal() and len(span) < 3:
            yield from [""] * (int(span) - 1)


def _input(element: etree._Element) -> str:
    match element.get("type", "text").lower():
        case "checkbox" | "radio":
            return f" {layout.UNTICKED if element.get('checked') is None else layout.TICKED} "
        case "text" | "number" | "date":
            return f" {element.get('value', '')} "
        case _:
            return ""
