"""Markdown is nearly what the reader wants already. It is not rendered, which would turn `10*3/uL` into emphasis."""

import re

from cds_service.text import layout

_UNSEEN = re.compile(
    r"""  ~~ [^\s~] (?: [^~\n] | ~(?!~) | \n(?!\s*\n) )*+ ~~
        | <!-- .*? (?: --> | \Z )
        | < (s|del|strike|script|style) (?:\s[^<>]*)? > .*? (?: </\1> | \Z )""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})([^\s*_][^*_\n]*)(?<=\S)\1(?![\w*])")
_HEADING = re.compile(r"^#{1,6} +(.+)$|^([^\W\d].*)\n(?:={3,}|-{3,}) *$", re.MULTILINE)
_TABLE = re.compile(r"^(?=.*\|)(.+)\n(?=.*\|)(?=.*-)[ |:-]++$((?:\n(?=.*\|).+)*)", re.MULTILINE)


def to_text(source: str) -> str:
    text = _EMPHASIS.sub(r"\2", _UNSEEN.sub("", "\n".join(source.splitlines())))
    text = _HEADING.sub(lambda found: layout.heading((found[1] or found[2]).rstrip("# ")), text)
    return layout.tidy(_TABLE.sub(_table, text))


def _table(found: re.Match[str]) -> str:
    lines = (found[1] + found[2]).split("\n")
    return "\n".join(layout.table(line.strip().removeprefix("|").split("|") for line in lines))
