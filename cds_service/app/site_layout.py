"""What a site folder may hold. A file that was meant to be read, and would not be, is refused by name."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from cds_service.errors import InputError
from cds_service.plan.library import yaml_files

_YAML = (".yaml", ".yml")
_READ = {
    "plans": (*_YAML, ".json"),
    "fragments": _YAML,
    "functions": _YAML,
    "value_sets": (*_YAML, ".json"),
    "maps": (".csv", ".tsv", ".txt", ".json"),
}
_SETTINGS = ("site.yaml", "site.yml")
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")
_BYSTANDER = re.compile(r"[.~#].*|.*\.md|(readme|license|notice)\b.*|thumbs\.db|desktop\.ini", re.IGNORECASE)
_COPY = re.compile(r"(.+?)(~|\.(bak|orig|old|example|sample))", re.IGNORECASE)
_TERMINOLOGY = re.compile(rb'\A[^{]*(\{[^{]*"resourceType"\s*:\s*"(ValueSet|ConceptMap)"|\bmaps to\b)')
_LOOKED_AT = 50  # files of a folder that is not ours, which may be a large export
_SET_ASIDE = "To keep it there unread, begin its name with a dot"


def settings_file(folder: Path) -> Path | None:
    """Refuses anything that looks like the settings under another name."""
    entries = _entries(folder)
    found = [each for each in entries if each.name.lower() in _SETTINGS]
    for path in entries:
        is_like = re.match(r"site\b.*\.(ya?ml|json|toml|txt)|site$", path.name.lower()) and not path.is_dir()
        if path not in found[:1] and (is_like or path.suffix.lower() in _YAML) and not _is_beside(path):
            raise InputError(f"{path} would not be read. Settings go in site.yaml, and plans in the folder plans/")
    return found[0] if found else None


def check_layout(folder: Path, named: Collection[Path]) -> None:
    """`named` are the files and folders that settings name."""
    for path in _entries(folder):
        if path.name in _READ:
            _check_folder(path)
        elif path.name.lower() not in (*_SETTINGS, "state") and not _BYSTANDER.fullmatch(path.name):
            _check_stranger(path, named)


def _check_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise InputError(f"{folder} must be a folder")
    suffixes, stems = _READ[folder.name], dict[str, Path]()
    for path in _entries(folder):
        if (path.is_dir() or path.suffix.lower() not in suffixes) and not _is_beside(path):
            raise InputError(f"{path} would not be read. {_advice(path, suffixes)}. {_SET_ASIDE}")
    for path in yaml_files(folder) if folder.name != "plans" else ():  # a plan goes by its id, and these by their names
        if stems.setdefault(path.stem, path) != path:
            raise InputError(f"{path} and {stems[path.stem].name} have the same name. Keep one")


def _check_stranger(path: Path, named: Collection[Path]) -> None:
    """Other files may be in a site folder, such as keys and exports."""
    if any(each.resolve().is_relative_to(path.resolve()) for each in named):
        return
    words = re.sub(r"[^a-z]", "", path.name.lower())
    if path.is_dir() and (meant := get_close_matches(words, _READ, n=1, cutoff=0.8)):
        raise InputError(f"{path} would not be read. Did you mean {meant[0]}/?")
    for file in _site_content(path):
        raise InputError(f"{file} would not be read. Move it into one of {', '.join(_READ)}. {_SET_ASIDE}")


def _site_content(path: Path) -> Iterator[Path]:
    with suppress(OSError):
        for file in islice(path.iterdir(), _LOOKED_AT) if path.is_dir() else [path]:
            if _is_beside(file) or not file.is_file():
                continue
            if file.suffix.lower() in (*_YAML, ".cql"):
                yield file
            elif file.suffix.lower() in (".json", ".csv", ".tsv"):
                with file.open("rb") as opened:
                    if _TERMINOLOGY.match(opened.read(4096)):
                        yield file


def _is_beside(path: Path) -> bool:
    """What editors, people and operating systems leave beside the files that are read."""
    copy = _COPY.fullmatch(path.name)
    if path.suffix.lower() in _SPREADSHEETS:
        return path.name[0] in ".~" or path.with_suffix(".csv").exists()
    return bool(_BYSTANDER.fullmatch(path.name) or (copy and path.with_name(copy[1]).exists()))


def _advice(path: Path, suffixes: Collection[str]) -> str:
    if path.is_dir():
        return f"Move its files up into {path.parent.name}/"
    if path.suffix.lower() in (".gz", ".zip"):
        return "Unpack it, or import it with `cds valuesets import`"
    if path.suffix.lower() == ".cql":
        return "No CQL is run here: write the plan in YAML"
    if path.parent.name == "maps":
        return "Save it as CSV, or as a ConceptMap in JSON"
    return f"The files of {path.parent.name}/ end in {' or '.join(suffixes)}"


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"cannot read {folder}: {error.strerror}") from None
