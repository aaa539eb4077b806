"""Reads plan files, the standard library of functions, and the functions that migrate a plan of format 1."""

from collections.abc import Iterable
from functools import cache, reduce
from pathlib import Path

from cds_service.core.build_cache import BuildCache
from cds_service.core.files import SHIPPED
from cds_service.core.yaml_document import YamlDocument
from cds_service.language.functions import FunctionFile, Library
from cds_service.plan.model import FORMAT


def files(folder: Path, *suffixes: str) -> list[Path]:
    """Not the hidden copies and lock files that editors leave."""
    found = folder.glob("*") if folder.is_dir() else ()
    return sorted(path for path in found if path.suffix.lower() in suffixes and path.name[0] not in ".~")


def yaml_files(folder: Path) -> list[Path]:
    return files(folder, ".yaml", ".yml")


def read_plan_file(path: Path) -> YamlDocument:
    """A plan, a fragment, a value set or a file of functions."""
    return YamlDocument.read(path, FORMAT)


def function_files(paths: Iterable[Path]) -> YamlDocument:
    """As one document, in which no function is defined twice."""
    documents, seen = [read_plan_file(path) for path in paths], dict[tuple[str, int], str]()
    for document in documents:
        for heading in document.parse(FunctionFile).functions:
            key = heading.partition("(")[0], heading.count(",") + ("()" not in heading)
            if key in seen:
                raise document.error(
                    ("functions", heading), f"{key[0]} is already defined, at {seen[key]}. Rename one."
                )
            seen[key] = document.places["functions", heading]
    return reduce(YamlDocument.over, documents, YamlDocument({}, {}))


@cache
def standard_library() -> Library:
    return Library(function_files(yaml_files(SHIPPED / "guideline_plans" / "functions")).parse(FunctionFile).functions)


@cache
def listed_drugs() -> frozenset[str]:
    """The RxNorm codes that any shipped value set lists."""

    def read() -> frozenset[str]:
        sets = [read_plan_file(path).data for path in paths if b"rxnorm:" in path.read_bytes()]
        return frozenset(str(code) for each in sets for code in each["codes"]["rxnorm"])

    paths = yaml_files(SHIPPED / "guideline_plans" / "value_sets")
    return BuildCache([SHIPPED / "guideline_plans"]).get("listed drugs", read)


@cache
def format_1() -> YamlDocument:
    """Format 2 is format 1 without these calculators. A plan that is laid over them keeps those that it calls."""
    return read_plan_file(Path(__file__).with_name("format_1.yaml"))


@cache
def former_library() -> Library:
    return Library(format_1().parse(FunctionFile).functions)
