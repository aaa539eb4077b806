"""Loads plans, fragments and value sets. A site's files replace the shipped ones."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cds_service.core.codes import ValueSet
from cds_service.core.yaml_document import YamlDocument
from cds_service.errors import InputError, did_you_mean
from cds_service.plan.graph import Graph
from cds_service.plan.model import Fragment, Plan
from cds_service.plan.validation import PlanError, build

Codes = dict[str, dict[str, str]]  # system -> code -> label


def files(folder: Path, *suffixes: str) -> list[Path]:
    """Not the hidden copies and lock files that editors leave."""
    found = folder.glob("*") if folder.is_dir() else ()
    return sorted(path for path in found if path.suffix.lower() in suffixes and path.name[0] not in ".~")


def yaml_files(folder: Path) -> list[Path]:
    return files(folder, ".yaml", ".yml")


class ValueSets(Mapping[str, ValueSet]):
    """By file name. Each is read when it is first asked for; a later folder's replaces an earlier one's.

    An expansion replaces the codes of the set that its file is named after, and nothing else of it.
    """

    def __init__(self, folders: Sequence[Path], expansions: Mapping[Path, Codes]) -> None:
        self._paths = {path.stem: path for folder in folders for path in yaml_files(folder)}
        self._codes = {path.stem: codes for path, codes in expansions.items()}
        self._read: dict[str, ValueSet] = {}
        for path in expansions:
            if path.stem not in self._paths:
                raise InputError(
                    f"{path}: there is no value set '{path.stem}' to replace. {did_you_mean(path.stem, self)}"
                )

    def __getitem__(self, name: str) -> ValueSet:
        if name not in self._read:
            document = YamlDocument.read(self._paths[name])
            if document.data.setdefault("id", name) != name:
                raise document.error(("id",), f"the id must be the file's name, '{name}'. Change one of the two.")
            if name in self._codes:
                document.data["codes"] = self._codes[name]
            self._read[name] = document.parse(ValueSet)
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


class PlanRepository:
    """Turns a plan's file into a graph, with the fragments that it includes and the overrides that name it."""

    def __init__(
        self,
        roots: Sequence[Path],
        overrides: Mapping[str, YamlDocument],
        expansions: Mapping[Path, Codes] | None = None,
    ) -> None:
        self.value_sets = ValueSets([root / "value_sets" for root in roots], expansions or {})
        self.fragments = {path.stem: path for root in roots for path in yaml_files(root / "fragments")}
        self._overrides = overrides

    def graph(self, document: YamlDocument) -> Graph:
        own = document.data.get("nodes")
        included = document.data.get("include") or []
        merged = YamlDocument({key: value for key, value in document.data.items() if key != "include"}, document.places)
        for name in reversed(included if isinstance(included, list) else [included]):
            if str(name) not in self.fragments:
                raise document.error(
                    ("include",), f"there is no fragment '{name}'. {did_you_mean(str(name), self.fragments)}"
                )
            fragment = self._overridden(name, YamlDocument.read(self.fragments[name]))
            fragment.parse(Fragment)
            _refuse_redefinition(merged, fragment, name)
            merged = merged.over(fragment)
        merged = self._overridden(str(document.data.get("id")), merged)
        plan = merged.parse(Plan)
        try:
            return build(plan, self.value_sets, keep=list(own or ()))
        except PlanError as error:
            raise merged.error(error.key, str(error)) from None

    def _overridden(self, name: str, document: YamlDocument) -> YamlDocument:
        if (override := self._overrides.get(name)) is None:
            return document
        for section in ("parameters", "actions", "cards"):
            known = document.data.get(section) or {}
            for key in override.data.get(section, {}).keys() - set(known):  # a slip here must not pass for an override
                raise override.error(
                    (section, key), f"'{name}' has no '{key}' among its {section}. {did_you_mean(key, known)}"
                )
        return YamlDocument(override.over(document).data, document.places | override.places | {(): document.places[()]})


def _refuse_redefinition(plan: YamlDocument, fragment: YamlDocument, name: str) -> None:
    nodes = plan.data.get("nodes")
    for node in nodes.keys() & fragment.data.get("nodes", {}).keys() if isinstance(nodes, dict) else ():
        raise plan.error(("nodes", node), f"'{node}' is already a node of the fragment '{name}'. Rename it.")
