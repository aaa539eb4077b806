"""Imports value sets and release files into a site, and says what changed. A fault leaves the site as it was."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from cds_service.core.code_systems import system_name
from cds_service.errors import InputError, writing_to
from cds_service.terminology import hierarchy
from cds_service.terminology.downloads import READ_ERRORS, Download, downloads, value_sets_in
from cds_service.terminology.imported import Expansion, Imported

_KINDS = "FHIR ValueSets or packages, VSAC's spreadsheets, or a release of SNOMED CT or RxNorm"


class Change(NamedTuple):
    now: Expansion
    before: Expansion | None

    @property
    def added(self) -> list[str]:
        return _only_in(self.now, self.before)

    @property
    def removed(self) -> list[str]:
        return _only_in(self.before, self.now) if self.before else []


def _only_in(one: Expansion, other: Expansion | None) -> list[str]:
    others = other.members if other else {}
    return [
        f"{system_name(key[0])} {key[1]} {label}".strip() for key, label in one.members.items() if key not in others
    ]


class Outcome(NamedTuple):
    changes: list[Change]
    links: dict[str, tuple[int, int]] = {}  # for each part of a hierarchy, how many it had and has
    skipped: Sequence[str] = ()  # the sets that only a terminology server can expand


def import_files(imported: Imported, paths: Sequence[Path]) -> Outcome:
    assert imported.folder
    found, skipped, writer = list[Expansion](), list[str](), None
    with writing_to(imported.folder), ExitStack() as stack:
        for path in paths:
            count = len(found) + len(skipped)
            try:
                for download in downloads(path):
                    if part := hierarchy.part_of(download.name):
                        imported.folder.mkdir(parents=True, exist_ok=True)
                        writer = writer or stack.enter_context(hierarchy.writing(imported.folder / hierarchy.FILE))
                        writer.add(part, download.place, _lines(download))
                        count = -1
                    else:
                        found += value_sets_in(download, skipped)
            except READ_ERRORS as error:
                raise InputError(
                    f"cannot read {path}: {getattr(error, 'strerror', None) or 'it is damaged or cut off'}"
                ) from None
            if count == len(found) + len(skipped):
                raise InputError(f"{path} holds nothing to import. Give {_KINDS}")
        links = {part: (before, writer.count(part)) for part, before in writer.before.items()} if writer else {}
        return Outcome(save(imported, found), links, skipped)


def _lines(download: Download) -> Iterator[str]:
    with download.open() as file:
        yield from io.TextIOWrapper(download.stream(file), "utf-8-sig", "replace")


def save(imported: Imported, expansions: Iterable[Expansion]) -> list[Change]:
    """One set often comes twice, as each measure brings its own copy. Two versions of it are refused."""
    assert imported.folder
    by_id: dict[str, Expansion] = {}
    for each in expansions:
        if (first := by_id.setdefault(each.id, each)).members.keys() != each.members.keys():
            versions = f"{first.version or 'one'} and {each.version or 'another'}"
            raise InputError(f"{each.url} comes in two versions with different codes, {versions}. Import one")
    changes = [Change(each, _before(imported, name)) for name, each in by_id.items()]
    with writing_to(imported.folder):
        imported.folder.mkdir(parents=True, exist_ok=True)
        for change in (each for each in changes if each.now != each.before):
            imported.save(change.now)
    return changes


def _before(imported: Imported, name: str) -> Expansion | None:
    try:
        return imported.expansion(name) if name in imported else None
    except InputError:  # importing it again is how a damaged one is mended
        return None
