"""A site: the shipped plans, overlaid with a hospital's `--site` folder."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from zoneinfo import ZoneInfo

from cds_service.app.security_settings import is_protected
from cds_service.app.settings import Settings
from cds_service.app.site_layout import check_layout, settings_file
from cds_service.core.build_cache import BuildCache
from cds_service.core.codes import STORED
from cds_service.core.collector import collector_paused
from cds_service.core.files import SHIPPED, read_bytes
from cds_service.core.yaml_document import YamlDocument
from cds_service.cpg.read import from_bundle
from cds_service.cpg.write import to_bundle
from cds_service.errors import InputError, did_you_mean
from cds_service.fhir.payload import parse_json
from cds_service.plan.graph import Graph
from cds_service.plan.hooks import HOOKS
from cds_service.plan.library import files, read_plan_file, yaml_files
from cds_service.plan.repository import AwaitsImportError, PlanRepository
from cds_service.terminology.expansion import expansions
from cds_service.terminology.imported import Imported
from cds_service.terminology.local_mappings import with_local_mappings
from cds_service.terminology.maps import Maps, read_maps

_PLAN_PARTS = ("value_sets", "fragments", "functions", "terminology")
_NOT_SETTINGS = ("CDS_SITE", "CDS_FHIR_TOKEN", "CDS_ENDPOINT_KEY", "CDS_TERMINOLOGY_KEY")

Source = Path | YamlDocument | Graph  # a shipped plan, which is read only if it must be built; or one of the site's


class SiteSettings:
    """All that finds a site's store. It loads even if a plan or a map does not."""

    def __init__(self, folder: Path | None = None) -> None:
        if folder is None and (named := os.environ.get("CDS_SITE")):
            folder = Path(named)
        if folder is not None and folder.is_file():
            raise InputError(f"{folder} is a file. A site is the folder that holds site.yaml")
        if folder is not None and not folder.is_dir():
            raise InputError(f"the site folder {folder} does not exist")
        self.folder = folder
        self.settings_file = settings_file(folder) if folder else None
        written = YamlDocument.read(self.settings_file) if self.settings_file else YamlDocument({}, {(): "site.yaml"})
        self.has_settings = self.settings_file is not None and not written.is_blank
        if variables := {k: v for k, v in os.environ.items() if k.startswith("CDS_") and k not in _NOT_SETTINGS}:
            from cds_service.app.environment import with_environment  # only then, as its library is slow to import

            written = with_environment(written, variables)
        self._document, self.settings = written, written.parse(Settings)

    def path(self, name: str) -> Path:
        """A file that a setting names."""
        return (self.folder or Path()) / Path(name).expanduser()


class Site(SiteSettings):
    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(folder)
        folder = self.folder
        self._check_endpoint()
        if folder:
            check_layout(folder, self._named_paths())
        self.zone = ZoneInfo(self.settings.time_zone)
        overrides = {name: self._document.part("overrides", name) for name in self.settings.overrides}
        roots = [SHIPPED / "guideline_plans", *filter(None, [folder])]
        parts = [roots[0], *(root / each for root in roots[1:] for each in _PLAN_PARTS)]
        self._cache = BuildCache(parts, str(self._document.data.get("overrides") or ""))  # before any of them is read
        replaced = expansions(folder / "value_sets") if folder else {}
        self._repository = PlanRepository(roots, overrides, replaced, Imported(folder))
        self.value_sets = self._repository.value_sets
        for path in yaml_files(folder / "value_sets") if folder else ():
            self.value_sets[path.stem]  # now, so that a mistake is told even in a set that no plan names yet
        self.maps = Maps(read_maps(folder / "maps", self._set_ids()) if folder else (), self.settings.units)
        self.conventions = self.maps.conventions(self.settings.draft_notes, self.settings.restricted_labels)

    @collector_paused()
    def graphs(self, names: Sequence[str] = ()) -> list[Graph]:
        """The plans with these ids or in these files, or else all but drafts and the shipped ones whose value sets are
        not imported. Each is run from its bundle."""
        sources, chosen = self._sources, []
        for name in dict.fromkeys(names or [name for name, each in sources.items() if not _is_draft(each)]):
            if name not in sources and not Path(name).suffix:
                raise InputError(f"there is no plan '{name}'. {did_you_mean(name, sources)}")
            source = sources[name] if name in sources else _read(Path(name))
            if isinstance(source, Path):
                graph = self._cache.get(name, partial(self._shipped, source))
            else:
                graph = self._compiled(name, source) if isinstance(source, YamlDocument) else source
            if isinstance(graph, Graph):
                chosen.append(with_local_mappings(graph) if self.maps else graph)
            elif names:
                raise AwaitsImportError(graph)
        return chosen

    def _shipped(self, path: Path) -> Graph | str:
        """Or else what must be imported for it."""
        try:
            return self._compiled(path.stem, read_plan_file(path))
        except AwaitsImportError as error:
            return str(error)

    def _compiled(self, name: str, source: YamlDocument) -> Graph:
        graph = self._repository.graph(source)
        return from_bundle(to_bundle(graph), name, STORED, graph)

    def shipped_ids(self) -> set[str]:
        return {path.stem for path in yaml_files(SHIPPED / "guideline_plans")}

    def _check_endpoint(self) -> None:
        endpoint = self.settings.endpoint
        if (
            endpoint
            and endpoint.url.startswith("http://")
            and not (is_protected(endpoint.url) or self.settings.allow_http_endpoint)
        ):
            raise self._document.error(
                ("endpoint", "url"),
                "notes would cross the network unencrypted. Use https, or set `allow-http-endpoint: true`.",
            )

    def _named_paths(self) -> list[Path]:
        own = self.settings
        names = [own.state_folder, own.knowledge_base, own.model, own.embedding_model, own.language_model]
        return [self.path(name) for name in names if name]

    def _set_ids(self) -> Iterator[str]:
        """The shared value sets, and those that a plan or fragment has to itself."""
        yield from self.value_sets
        for source in (*self._sources.values(), *self._repository.fragments.values()):
            each = read_plan_file(source) if isinstance(source, Path) else source
            own = each.plan.value_sets if isinstance(each, Graph) else each.data.get("value-sets")
            yield from own if isinstance(own, dict) else ()

    @cached_property
    def _sources(self) -> dict[str, Source]:
        """By id. A site's plan replaces a shipped one with the same id, but not while it is a draft."""
        own = self.folder / "plans" if self.folder else None
        found: dict[str, Source] = {path.stem: path for path in yaml_files(SHIPPED / "guideline_plans")}
        if not found:
            raise InputError(f"the shipped plans are not in {SHIPPED}. Install cds-service again")
        added = _by_id([*yaml_files(own), *files(own, ".json")]) if own else {}
        found |= {name: each for name, each in added.items() if not (name in found and _is_draft(each))}
        adjustable = {
            name for name, each in found.items() if not isinstance(each, Graph)
        } | self._repository.fragments.keys()
        for name in self.settings.overrides.keys() - adjustable:
            problem = (
                "is compiled: change its YAML"
                if name in found
                else f"is no plan or fragment. {did_you_mean(name, adjustable)}"
            )
            raise self._document.error(("overrides", name), f"'{name}' {problem}")
        return dict(sorted(found.items()))


def _is_draft(source: Source) -> bool:
    if isinstance(source, Path):
        return False
    return (source.plan.status if isinstance(source, Graph) else source.data.get("status")) == "draft"


def _read(path: Path) -> YamlDocument | Graph:
    if path.suffix.lower() == ".json":
        return from_bundle(parse_json(read_bytes(path), str(path)), str(path))
    return read_plan_file(path)


def _by_id(paths: Sequence[Path]) -> dict[str, YamlDocument | Graph]:
    found: dict[str, YamlDocument | Graph] = {}
    for path in paths:
        source = _read(path)
        name = source.plan.id if isinstance(source, Graph) else str(source.data.get("id", path.stem))
        if name in found or name in (hook.service_id for hook in HOOKS.values()):
            raise InputError(f"{path}: the id '{name}' is taken. Give the plan another.")
        found[name] = source
    return found
