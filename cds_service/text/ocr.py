"""The text of a scan, from Tesseract where it is installed."""

import csv
import os
import re
import shutil
import subprocess
from itertools import groupby

from cds_service.errors import UnreadableError

ILLEGIBLE = "\ufffd"  # stands for a word that Tesseract is unsure of
MAX_PAGES = 30
_LEAST_CONFIDENCE = 70  # of 100, for a word
_MOST_ILLEGIBLE = 0.2  # of a page's words
_SECONDS = 120
_CHECK_BOX = re.compile(r"[\[\]|()_OoCUDLIJMXx1@®©]{0,2}[\[\]|O@®©][\[\]|()_OoJI1]?|[OoUDMXx]")  # as one is misread


class ScanError(UnreadableError):
    """The document is a picture of text."""


class Scanned(str):
    """Text of which some or all was recognised in a picture."""


def is_installed() -> bool:
    return shutil.which("tesseract") is not None


def recognise(image: bytes, what: str) -> str:
    """The lines of a PNG, JPEG, TIFF or PGM image. A page that is hard to make out is refused, as `what` it is."""
    command = ["tesseract", "stdin", "stdout", "-l", "eng", "--psm", "6", "tsv"]  # 6 keeps a table's rows together
    one_core = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        table = subprocess.run(command, input=image, capture_output=True, env=one_core, timeout=_SECONDS, check=True)
    except subprocess.SubprocessError:
        raise UnreadableError(f"{what} that Tesseract could not read") from None
    rows = csv.DictReader(table.stdout.decode().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return "\n".join(_page(list(page), what) for _, page in groupby(rows, key=lambda row: row["page_num"]))


def _page(rows: list[dict[str, str]], what: str) -> str:
    words = [row for row in rows if row["text"].strip()]
    lines = groupby(words, key=lambda word: (word["block_num"], word["par_num"], word["line_num"]))
    text = "\n".join(" ".join(map(_legible, line)) for _, line in lines)
    if not words or text.count(ILLEGIBLE) > _MOST_ILLEGIBLE * len(words):
        raise UnreadableError(f"{what} whose words cannot be made out")
    return text


def _legible(word: dict[str, str]) -> str:
    return ILLEGIBLE if float(word["conf"]) < _LEAST_CONFIDENCE or _CHECK_BOX.fullmatch(word["text"]) else word["text"]
