"""Loads plans, fragments and value sets. A site's files replace the shipped ones."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

from cds_service.core.codes import ValueSet
from cds_service.core.set_names import is_imported
from cds_service.core.yaml_document import YamlDocument
from cds_service.errors import InputError, did_you_mean
from cds_service.plan.composition import Codes, NotImportedError, Terminology, composed
from cds_service.plan.errors import PlanError, at
from cds_service.plan.graph import Graph
from cds_service.plan.library import format_1, function_files, read_plan_file, yaml_files
from cds_service.plan.model import Fragment, Plan
from cds_service.plan.validation import build


class AwaitsImportError(InputError):
    """A plan cannot load until its value sets are imported."""


class ValueSets(Mapping[str, ValueSet]):
    """By file name. Each is read when it is first asked for; a later folder's replaces an earlier one's.

    An expansion replaces the codes of the set that its file is named after, and nothing else of it.
    """

    def __init__(self, folders: Sequence[Path], expansions: Mapping[Path, Codes], imported: Terminology) -> None:
        self.imported = imported
        self._paths = {path.stem: path for folder in folders for path in yaml_files(folder)}
        self._codes = {path.stem: codes for path, codes in expansions.items()}
        self._read: dict[str, ValueSet] = {}
        for path in expansions:
            if path.stem not in self._paths:
                raise InputError(
                    f"{path}: there is no value set '{path.stem}' to replace. {did_you_mean(path.stem, self)}"
                )

    def __getitem__(self, name: str) -> ValueSet:
        if name not in self:
            raise KeyError(name)
        return self.resolved(name, {})

    def resolved(self, name: str, own: Mapping[str, ValueSet], trail: tuple[str, ...] = ()) -> ValueSet:
        """With the codes of its parts. `own` are a plan's sets, and a mistake in one of those raises ValueError."""
        if name in trail:
            raise ValueError(f"these value sets are made of each other: {' -> '.join([*trail, name])}.")
        if name in own:  # one that is made of its own name adds to the shared set of that name
            return composed(
                own[name],
                lambda part: self.resolved(part, own, (*trail, name)) if part != name else self.resolved(name, {}),
                self.imported,
            )
        if name not in self:
            if is_imported(name):
                raise NotImportedError([name])
            raise ValueError(f"there is no value set '{name}'. {did_you_mean(name, {*own, *self._paths})}")
        if name not in self._read and name not in self._paths:
            self._read[name] = self.imported.value_set(name)
        if name not in self._read:
            document = read_plan_file(self._paths[name])
            if document.data.setdefault("id", name) != name:
                raise document.error(("id",), f"the id must be the file's name, '{name}'. Change one of the two.")
            if name in self._codes:
                document.data["codes"] = self._codes[name]
            try:
                written = document.parse(ValueSet)
                self._read[name] = composed(
                    written, lambda part: self.resolved(part, {}, (*trail, name)), self.imported
                )
            except ValueError as error:
                key = next(each for each in ("is-a", "also", "vsac", "except") if each in document.data)
                raise document.error((key,), str(error)) from None
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._paths or str(name) in self.imported

    def __iter__(self) -> Iterator[str]:
        return chain(self._paths, self.imported.ids())

    def __len__(self) -> int:
        return sum(1 for _ in self)


class PlanRepository:
    """Turns a plan's file into a graph, with the fragments that it includes and the overrides that name it."""

    def __init__(
        self,
        roots: Sequence[Path],
        overrides: Mapping[str, YamlDocument],
        expansions: Mapping[Path, Codes],
        imported: Terminology,
    ) -> None:
        self.value_sets = ValueSets([root / "value_sets" for root in roots], expansions, imported)
        self.fragments = {path.stem: path for root in roots for path in yaml_files(root / "fragments")}
        self._functions = function_files(path for root in roots[1:] for path in yaml_files(root / "functions"))
        self._overrides = overrides

    def graph(self, document: YamlDocument) -> Graph:
        own = document.data.get("nodes")
        included = document.data.get("include") or []
        merged = YamlDocument({key: value for key, value in document.data.items() if key != "include"}, document.places)
        formats = [document.format, *[1] * bool(self._overrides)]  # site.yaml has format 1
        for name in reversed(included if isinstance(included, list) else [included]):
            if str(name) not in self.fragments:
                raise document.error(
                    ("include",), f"there is no fragment '{name}'. {did_you_mean(str(name), self.fragments)}"
                )
            fragment = self._overridden(name, written := read_plan_file(self.fragments[name]))
            formats.append(written.format)
            fragment.parse(Fragment)
            _refuse_redefinition(merged, fragment, name)
            merged = merged.over(fragment)
        merged = self._overridden(str(document.data.get("id")), merged).over(self._functions)
        merged = merged.over(format_1()) if 1 in formats else merged
        plan = merged.parse(Plan)
        wanted = dict.fromkeys(part for each in plan.value_sets.values() for part in (*each.parts, *each.without))
        if lacking := [name for name in wanted if is_imported(name) and name not in self.value_sets]:
            raise AwaitsImportError(str(merged.error(("value-sets",), str(NotImportedError(lacking)))))
        try:
            return build(self._with_codes(plan), self.value_sets, keep=list(own or ()))
        except PlanError as error:
            raise merged.error(error.key, str(error)) from None

    def _with_codes(self, plan: Plan) -> Plan:
        sets = {}
        for name in plan.value_sets:
            with at("value-sets", name):
                sets[name] = self.value_sets.resolved(name, plan.value_sets)
        return plan.model_copy(update={"value_sets": sets})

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
