"""Reads the manual's code blocks, and follows them as a reader would."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

from markdown_it import MarkdownIt

from tests.support.shared import ROOT

DOCS = ROOT / "docs"
PAGES = sorted(path.relative_to(DOCS).as_posix() for path in DOCS.rglob("*.md"))
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def text(page):
    return (DOCS / page).read_text(encoding="utf-8")


def blocks(page, language):
    return [each.content for each in MarkdownIt().parse(text(page)) if each.type == "fence" and each.info == language]


def pages_with(language):
    return [page for page in PAGES if blocks(page, language)]


def run_console(cds, block):
    """Runs each `$ command` in the current folder, and compares what it prints. `...` stands for anything."""
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
        match shlex.split(command):
            case ["cds", *arguments]:
                ran = cds(*arguments, *(["--port", 0] if arguments[0] == "inspect" else []))
                assert ran.code == 0, ran.err
                printed = ran.out + ran.err
            case ["cp", source, target]:
                shutil.copy(source, target)
                printed = ""
            case ["cat", name]:
                if not Path(name).exists():  # the page shows a file for the reader to make
                    Path(name).write_text(shown, encoding="utf-8")
                printed = Path(name).read_text(encoding="utf-8-sig")
            case _:
                raise AssertionError(f"cannot run {command}")
        assert doctest.OutputChecker().check_output(shown, printed, LOOSELY), f"$ {command}\n{printed}"


def apply_diff(path, diff):
    old, new = ("\n" + "".join(line[1:] for line in diff.splitlines(True) if line[0] != other) for other in "+-")
    content = path.read_text(encoding="utf-8")
    assert content.count(old) == 1, old
    path.write_text(content.replace(old, new), encoding="utf-8")
