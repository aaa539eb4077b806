"""How structure is written down, the same for every format, in the ways that the reader understands."""

import re
from collections.abc import Iterable, Iterator, Sequence

TICKED, UNTICKED, BULLET = "☑", "☐", "-"
BETWEEN_CELLS = " - "  # not a bar, which ends a passage and would part "Mother" from her diagnosis

_MARK = re.compile(r"[xX☑☒✓✔√]|\[[xX]\]")
_ANSWER = re.compile(r"yes|no|y|n|present|absent|positive|negative|denies|denied|unknown|unsure", re.IGNORECASE)
_LABELLED = re.compile(r"[^\W\d]:\s+\S")
_WINGDINGS = {
    **dict.fromkeys("opqr\xa8", UNTICKED),
    **dict.fromkeys("x\xfd\xfe\xfc", TICKED),
    **dict.fromkeys("lnv\xa7\xb7\xd8", BULLET),
}
_WINGDINGS_2 = {**dict.fromkeys("\xa3*", UNTICKED), **dict.fromkeys("PQRST", TICKED)}
# Word keeps the characters of symbol fonts in a private block. These ones mean the same whichever font was meant.
_SPELLING = str.maketrans(
    {chr(0xF000 + ord(code)): _WINGDINGS[code] for code in "\xa8\xfd\xfe\xfc\xa7\xb7"}
    | {"\xad": "", "\u200b": "", "\ufeff": "", "\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl"}
)


def heading(title: str) -> str:
    """With a colon, which tells the reader that the section before is over even if it does not know this one."""
    title = " ".join(title.split())
    return f"{title}:" if title and title[-1] not in ":.?!" else title


def item(text: str) -> str:
    text = text.strip()
    return f"{BULLET} {text}" if text else ""


def table(rows: Iterable[Sequence[str]]) -> Iterator[str]:
    """A line a row. A mark in a column headed "Yes" or "No" becomes that word, since columns do not survive."""
    answers: dict[int, str] = {}
    for row in rows:
        cells = [tidy(cell) for cell in row]
        headers = {column: cell for column, cell in enumerate(cells) if _ANSWER.fullmatch(cell)}
        if len({header.lower() for header in headers.values()}) > 1:
            answers = headers
        for column in answers.keys() & range(len(cells)):
            if _MARK.fullmatch(cells[column]):
                cells[column] = answers[column]
        if headers != answers and any(cells[column] == answers[column] for column in answers if column < len(cells)):
            cells = [cell for cell in cells if cell not in (UNTICKED, "[ ]")]
        yield _row([cell for cell in cells if cell])


def _row(cells: list[str]) -> str:
    if len(cells) == 2 and "\n" not in cells[0] and "\n" in cells[1]:  # a label, and a list beside it
        return "\n".join([heading(cells[0]), *(item(line.removeprefix(BULLET)) for line in cells[1].split("\n"))])
    if any("\n" in cell for cell in cells) or sum(bool(_LABELLED.search(cell)) for cell in cells) > 1:
        return "\n".join(cells)  # the table only lays the page out
    return BETWEEN_CELLS.join(cells).replace(f":{BETWEEN_CELLS}", ": ")


def symbols(text: str, font: str) -> str:
    """Boxes and bullets for the letters that stand for them in a Wingdings font."""
    if not (found := re.search(r"wingdings[ -]?(2)?", font, re.IGNORECASE)):
        return text
    meanings = _WINGDINGS_2 if found[1] else _WINGDINGS
    return "".join(meanings.get(chr(ord(character) & 0xFF), " ") for character in text)


def tidy(text: str) -> str:
    """Single spaces, and no empty lines."""
    lines = (" ".join(line.split()) for line in text.translate(_SPELLING).splitlines())
    return "\n".join(filter(None, lines))
