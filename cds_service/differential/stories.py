"""A file of stories: JSON Lines of `story`, and perhaps `age` and `sex`."""

import sys
from pathlib import Path

from cds_service.core.files import decode, read_bytes
from cds_service.differential.cases import age_of, sex_of
from cds_service.differential.dialogue import Dialogue
from cds_service.differential.listening import check_length
from cds_service.errors import InputError
from cds_service.fhir.payload import Json, parse_json, split_lines


def read_stories(path: Path) -> list[tuple[Dialogue, str]]:
    """Every line is checked before any story is read. Other fields are ignored."""
    text, stories = decode(sys.stdin.buffer.read() if str(path) == "-" else read_bytes(path)), []
    for number, line in split_lines(text):
        place = f"{path}, line {number}"
        row = parse_json(line, place) if line.startswith("{") else {}
        try:
            stories.append(_story(row))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
    if not stories:
        raise InputError(f"{path} has no stories")
    return stories


def _story(row: Json) -> tuple[Dialogue, str]:
    if not isinstance(story := row.get("story"), str) or not story.strip():
        raise InputError('expected {"story": "...", "age": 34, "sex": "female"}, with a story that is not empty')
    check_length(story.strip())
    age, sex = ("" if row.get(name) is None else str(row[name]).strip() for name in ("age", "sex"))
    return Dialogue(age_of(age), sex_of(sex)), story
