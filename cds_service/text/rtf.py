"""RTF. striprtf decodes it, after a pass of ours over what it ignores: struck and hidden text, boxes, lists, tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from striprtf.striprtf import rtf_to_text

from cds_service.errors import UnreadableError
from cds_service.text import layout
from cds_service.text.formats import legacy_charset

_TOKEN = re.compile(
    r"""\\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})?[ ]? | \\'(?P<byte>[0-9a-fA-F]{2}) | \\. | [{}] | [^\\{}]+""",
    re.VERBOSE | re.DOTALL,
)
_FONT = re.compile(r"\\f(\d+)(?=[\\ ])[^;]{0,200}?(Wingdings(?: 2)?)", re.IGNORECASE)
_HIDING = frozenset(["strike", "striked", "v", "deleted"])
_PRINTING = frozenset(["u", "tab", "emdash", "endash", "bullet", "lquote", "rquote", "ldblquote", "rdblquote"])
_CELL, _ROW, _CELL_LINE = "\ue000", "\ue001", "\ue002"  # private characters, to find tables again after striprtf
_LEAST_BESIDE_PICTURE = 100  # characters
_LARGE_PICTURE = 5760  # twips: four inches


@dataclass(frozen=True)
class _Style:
    hidden_by: frozenset[str] = frozenset()
    font: str = ""  # only if it is one of symbols
    in_table: bool = False
    is_data: bool = False  # a picture's bytes, or a field's instructions


@dataclass
class _Rewriter:
    """Passes tokens on, drops them, or puts plainer ones in their place."""

    fonts: dict[str, str]
    styles: list[_Style] = field(default_factory=lambda: [_Style()])
    box: dict[str, str] = field(default_factory=dict)  # the settings of the form field in hand
    has_large_picture: bool = False

    def rewrite(self, source: str) -> Iterator[str]:
        for token in _tokens(source):
            if token[0] == "{":
                self.styles.append(self.styles[-1])
                yield "{"
            elif token[0] == "}":
                closed = self.styles.pop()
                yield "}"
                if len(self.styles) == 1:
                    return
                if closed.is_data and not self.styles[-1].is_data:
                    yield self._check_box()
            elif token["word"]:
                yield self._control(token["word"], token["number"])
            else:
                yield self._text(token[0], token["byte"])
        raise UnreadableError("it is RTF that is cut short")

    def _control(self, word: str, number: str | None) -> str:
        style = self.styles[-1] = self._restyled(self.styles[-1], word, number)
        if word in ("fftype", "ffres", "ffdefres"):
            self.box[word] = number or "1"
        if word == "pichgoal" and int(number or 0) >= _LARGE_PICTURE:
            self.has_large_picture = True
        if word in _PRINTING and (style.hidden_by or style.is_data):
            return ""
        if word == "u":
            character = chr(int(number or 32) & 0xFFFF)
            return _escaped(layout.symbols(character, style.font) if character >= "\uf000" else character)
        if word in ("par", "line") and style.in_table:
            return _escaped(_CELL_LINE)
        if word in ("cell", "row", "nestcell", "nestrow"):
            return _escaped({"cell": _CELL, "row": f"{_ROW}\n", "nestcell": " ", "nestrow": _CELL_LINE}[word])
        if word in ("pntext", "listtext"):
            self.styles[-1] = replace(style, hidden_by=frozenset([word]))
            return "" if style.hidden_by else f"{layout.BULLET} "
        # A line break means nothing in RTF, but keeps striprtf from giving a font the charset of the next.
        return ("\n" if word == "f" else "") + f"\\{word}{number or ''} "

    def _restyled(self, style: _Style, word: str, number: str | None) -> _Style:
        if word in _HIDING:
            return replace(style, hidden_by=style.hidden_by - {word} if number == "0" else style.hidden_by | {word})
        match word:
            case "plain":
                return replace(style, hidden_by=style.hidden_by - _HIDING, font="")
            case "f":
                return replace(style, font=self.fonts.get(number or "", ""))
            case "intbl" | "trowd" | "pard" | "row":
                return replace(style, in_table=word in ("intbl", "trowd"))
            case "pict" | "objdata" | "fldinst":
                return replace(style, is_data=True)
        return style

    def _text(self, text: str, byte: str | None) -> str:
        style = self.styles[-1]
        if text in ("\\\n", "\\\r"):
            return self._control("par", None)
        if text == "\\*":
            return text
        if style.hidden_by or style.is_data:
            return ""
        if style.font and not text.endswith(";"):  # with a semicolon it is the font's entry in the table
            return _escaped(layout.symbols(chr(int(byte, 16)) if byte else text, style.font))
        return re.sub(r"[\x80-\xff]", lambda raw: f"\\'{ord(raw[0]):02x}", text)

    def _check_box(self) -> str:
        box, self.box = self.box, {}
        if box.get("fftype") != "1" or self.styles[-1].hidden_by:
            return ""
        state = box["ffres"] if box.get("ffres") in ("0", "1") else box.get("ffdefres")
        return _escaped(f"{layout.TICKED if state == '1' else layout.UNTICKED} ")


def to_text(data: bytes, decoded: str, content_type: str) -> str:
    if not data.lstrip().startswith(b"{\\rtf") or _is_utf8(data):  # re-encoded on its way: RTF itself is ASCII
        data = re.sub(r"[^\0-\x7f]+", lambda found: _escaped(found[0]), decoded).encode()
    source = data.decode("latin-1").lstrip()
    rewriter = _Rewriter(dict(_FONT.findall(source)))
    plainer = "".join(rewriter.rewrite(source))
    text: str = rtf_to_text(plainer, _code_page(source, content_type), errors="replace")  # type: ignore[no-untyped-call]
    if rewriter.has_large_picture and len(text.strip()) < _LEAST_BESIDE_PICTURE:
        raise UnreadableError("it is a picture in an RTF file, and such scans are not read")
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins the halves of \u pairs
    return "\n".join(_lines(text)).replace(_CELL_LINE, "\n")


def _tokens(source: str) -> Iterator[re.Match[str]]:
    """Without raw binary data, and without the characters that follow a \\u for the sake of old readers."""
    position, stand_ins, to_skip = 0, [1], 0
    while token := _TOKEN.match(source, position):
        position, word, number = token.end(), token["word"], int(token["number"] or 0)
        if word == "bin":
            position += max(number, 0)
        elif word == "uc":
            stand_ins[-1] = number
        elif to_skip > 0 and not word and token[0] not in "{}":
            to_skip -= source[token.start()] not in "\r\n"
            position = position if token[0].startswith("\\") else token.start() + 1
        else:
            to_skip = stand_ins[-1] if word == "u" else 0
            if token[0] == "{":
                stand_ins.append(stand_ins[-1])
            elif token[0] == "}":
                stand_ins.pop()
            yield token


def _escaped(text: str) -> str:
    return "{\\uc0" + "".join(f"\\u{ord(character)} " for character in text) + "}"


def _is_utf8(data: bytes) -> bool:
    return not data.isascii() and data.decode(errors="ignore").encode() == data


def _code_page(source: str, content_type: str) -> str:
    """The one to use if the document has no \\ansicpg."""
    if found := re.match(r"\{\\rtf1?\\(mac|pca|pc)\b", source):
        return {"mac": "mac_roman", "pc": "cp437", "pca": "cp850"}[found[1]]
    return legacy_charset(content_type.lower().partition("charset=")[2].strip('"; ')) or "cp1252"


def _lines(text: str) -> Iterator[str]:
    for is_table, lines in groupby(text.split("\n"), key=lambda line: _CELL in line or _ROW in line):
        if is_table:
            yield from layout.table(line.replace(_ROW, "").replace(_CELL_LINE, "\n").split(_CELL) for line in lines)
        else:
            yield from lines
