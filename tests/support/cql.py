"""The reference CQL-to-ELM translator, and two engines that share no code with ours."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import pytest
from platformdirs import user_cache_path

from tests.support.shared import ROOT

TOOLS = ROOT / "tests" / "cql" / "tools"
LIBRARY = ROOT / "cds_service" / "cpg" / "cql" / "library"
NOBODY = {"resourceType": "Bundle", "entry": [{"resource": {"resourceType": "Patient", "id": "nobody"}}]}

needs_cql = pytest.mark.skipif(
    not all(map(shutil.which, ["java", "mvn", "node", "npm"])), reason="CQL needs Java, Maven, Node and npm"
)


class CqlError(Exception):
    """The translator or the engine refused, in its own words."""


class Case(NamedTuple):
    asks: Mapping[str, Sequence[str]]  # library -> the defines that are wanted of it
    bundle: Mapping[str, Any] = NOBODY
    as_of: str = "2026-06-01T12:00:00.000+00:00"  # the parameter "As of", and also Now()
    not_fetched: str = ""


def _call(*command: str | Path, cwd: Path | None = None, given: bytes = b"", **env: str) -> bytes:
    done = subprocess.run(command, cwd=cwd, input=given, env=os.environ | env, capture_output=True, check=False)
    if done.returncode:
        said = done.stderr if command[0] == "node" else done.stdout + done.stderr
        raise CqlError("\n".join(line[:400] for line in dict.fromkeys(said.decode().splitlines()))[:6000])
    return done.stdout


def _copy_jars(folder: Path) -> None:
    goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
    _call("mvn", "--quiet", "--batch-mode", goal, "-DoutputDirectory=jars", cwd=folder)


@cache
def tools() -> Path:
    """Where they are installed: once for each version of the files that name them."""
    files = ["pom.xml", "Translate.java", "package.json", "package-lock.json"]
    digest = hashlib.sha256(b"".join((TOOLS / name).read_bytes() for name in files)).hexdigest()[:12]
    folder = user_cache_path("cds-service") / f"cql-tools-{digest}"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "Translate.class").exists():
            for name in files:
                shutil.copy(TOOLS / name, folder)
            _call("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)
            _copy_jars(folder)
            _call("javac", "-cp", "jars/*", "Translate.java", cwd=folder)
    return folder


def translate(sources: Mapping[str, str]) -> dict[str, Any]:
    """The ELM of each library, by its name. All that they include must be among them. Raises CqlError."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in sources.items():
            Path(scratch, f"{name}.cql").write_text(text, encoding="utf-8")
        quick_start = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xss16m", "-Dfile.encoding=UTF-8"]
        _call("java", *quick_start, "-cp", f"jars/*{os.pathsep}.", "Translate", scratch, cwd=tools())
        return {name: orjson.loads(Path(scratch, f"{name}.json").read_bytes()) for name in sources}


def run(
    libraries: Mapping[str, Any],
    cases: Iterable[Case],
    value_sets: Iterable[Mapping[str, Any]] = (),
    stock: bool = False,
) -> list[dict[str, dict[str, Any]]]:
    """For each case, library -> define -> its value as JSON. `value_sets` are expanded ValueSet resources.

    With `stock`, the engine's own Executor runs each library whole, and works out an include anew wherever it stands.
    """
    head = orjson.dumps({"libraries": libraries, "valueSets": expansions(value_sets), "stock": stock})
    lines = _lines(cases)
    modules, processes = str(tools() / "node_modules"), 2 if len(lines) > 10 else 1

    def answer(first: int) -> list[bytes]:
        given = b"\n".join([head, *lines[first::processes]])
        return _call(
            "node", "--max-semi-space-size=64", TOOLS / "run.cjs", given=given, NODE_PATH=modules, TZ="UTC"
        ).splitlines()

    with ThreadPoolExecutor(processes) as pool:
        answers = list(pool.map(answer, range(processes)))
    return [orjson.loads(answers[index % processes][index // processes]) for index in range(len(lines))]


def expansions(value_sets: Iterable[Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    """Their codes by URL and version, as the engines take them."""
    found: dict[str, dict[str, Any]] = {}
    for each in value_sets:
        found.setdefault(each["url"], {})[each["version"]] = each["expansion"]["contains"]
    return found


def _lines(cases: Iterable[Case]) -> list[bytes]:
    return [orjson.dumps(dict(zip(("asks", "bundle", "asOf", "notFetched"), each, strict=True))) for each in cases]


def java_engine(sources: Mapping[str, str], scratch: Path) -> list[str | Path]:
    """The command that runs these libraries on the engine that HAPI uses. It is built once for each version."""
    java = TOOLS / "java"
    digest = hashlib.sha256(b"".join(each.read_bytes() for each in sorted(java.iterdir()))).hexdigest()[:12]
    if not ((folder := user_cache_path("cds-service") / f"java-peer-{digest}") / "Peer.class").exists():
        shutil.copytree(java, folder, dirs_exist_ok=True)
        _copy_jars(folder)
        _call("javac", "-proc:none", "-cp", "jars/*", "Peer.java", cwd=folder)
    for name, text in sources.items():
        (scratch / f"{name}.cql").write_text(text, encoding="utf-8")
    memory = ["-XX:+UseParallelGC", "-Xms2g", "-Xmx4g", "-Xss16m"]
    quiet = ["-Dslf4j.internal.verbosity=ERROR", "-Dfile.encoding=UTF-8"]
    return ["java", *memory, *quiet, "-cp", os.pathsep.join([str(folder), str(folder / "jars/*")]), "Peer", scratch]


def run_on_java(
    sources: Mapping[str, str], cases: Iterable[Case], value_sets: Iterable[Mapping[str, Any]]
) -> list[dict[str, dict[str, str]]]:
    """Like `run`, but each value is text."""
    given = b"\n".join([orjson.dumps({"valueSets": expansions(value_sets)}), *_lines(cases)])
    with tempfile.TemporaryDirectory() as scratch:
        answers = _call(*java_engine(sources, Path(scratch)), given=given, TZ="UTC")
    return [orjson.loads(line) for line in answers.splitlines()]
