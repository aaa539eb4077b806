"""`cds diagnose --stories` on stories that were written without sight of the base, and on GPs' notes.

    uv run python -m benchmarks.stories [held-out primock tuning] [--panel] [--findings FILE]

held-out.jsonl and tuning.jsonl were written and labelled by a language model. A story's `conditions` are those of the
base that name its diagnosis, and a fifth of the held-out ones have none. Nothing was tuned on held-out.jsonl or on the
PriMock57 notes (Papadopoulos Korfiatis et al., 2022, CC BY 4.0), which are read from ../shared/data. primock.jsonl says
where each note is cut, and which conditions name the GP's impression. Those labels are a model's too.

First choice and top three are counted among the stories whose condition the base has. A figure of 80 % or more counts
as wrong whenever the base lacks the condition. `--findings` writes each story's findings, for a judge to read.
"""

import argparse
import gzip
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

HERE = Path(__file__).parent
PRIMOCK = HERE.parents[2] / "shared" / "data" / "notes" / "primock-notes.jsonl.gz"
CDS = Path(sys.executable).with_name("cds")
SURE = 0.8


def stories(name: str) -> list[dict]:
    rows = [json.loads(line) for line in (HERE / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
    if name != "primock":
        return rows
    with gzip.open(PRIMOCK, "rt", encoding="utf-8") as file:
        notes = {each["doc"]: each["text"] for each in map(json.loads, file)}
    return [each | {"story": notes[each["doc"]][: each["cut"]]} for each in rows if each["impression"]]


def diagnosed(rows: Sequence[dict], panel: bool) -> tuple[list[dict], list[float]]:
    """The command's answers, and the seconds between one and the next."""
    command = [CDS, "diagnose", "--stories", "-", "--json", *["--panel"] * panel]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        with process.stdin:
            process.stdin.writelines(json.dumps(each) + "\n" for each in rows)
        lines = [(json.loads(line), time.perf_counter()) for line in process.stdout]
    return [each for each, _ in lines], [b - a for (_, a), (_, b) in pairwise(lines)]


def share(hits: Sequence[bool]) -> str:
    return f"{sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.0%})" if hits else "none"


def figures(rows: Sequence[dict], answers: Sequence[dict], seconds: Sequence[float]) -> dict[str, str]:
    pairs = list(zip(rows, answers, strict=True))
    known = [(row, answer) for row, answer in pairs if row["conditions"]]

    def among(row: dict, named: Sequence[dict]) -> bool:
        return any(each["condition"] in row["conditions"] for each in named)

    def unknown(is_known: bool) -> str:
        chances = [answer["unknown_condition"] for row, answer in pairs if bool(row["conditions"]) is is_known]
        return f"{statistics.mean(chances):.0%} in {len(chances)}" if chances else "none"

    sure = [(row, answer) for row, answer in pairs if answer["candidates"][0]["probability"] >= SURE]
    dangers = [(row, answer) for row, answer in known if row["dangerous"]]
    found = {
        "First choice": share([among(row, answer["candidates"][:1]) for row, answer in known]),
        "Top three": share([among(row, answer["candidates"][:3]) for row, answer in known]),
        "Right at 80 % or more": share([among(row, answer["candidates"][:1]) for row, answer in sure]),
        "Dangerous, and named": share([among(row, it["candidates"] + it["dangerous"]) for row, it in dangers]),
        "Dangers named, mean": f"{statistics.mean(len(answer['dangerous']) for answer in answers):.1f}",
        "Chance of an unknown condition, mean, if it is": unknown(False),
        "The same, if it is not": unknown(True),
        "Seconds a story, median and longest": f"{statistics.median(seconds):.2f}, {max(seconds):.2f}",
    }
    if "panel" in answers[0]:
        found["The panel's decision"] = share([it["panel"]["decision"] in row["conditions"] for row, it in known])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", default=["held-out", "primock"])
    parser.add_argument("--panel", action="store_true")
    parser.add_argument("--findings", type=Path)
    options = parser.parse_args()
    columns, recorded = {}, []
    for name in options.sets:
        answers, seconds = diagnosed(rows := stories(name), options.panel)
        columns[name] = figures(rows, answers, seconds)
        recorded += [
            {"set": name, "story": row["story"], "findings": [each["words"] for each in answer["findings"]]}
            for row, answer in zip(rows, answers, strict=True)
        ]
    print("| |", " | ".join(columns), "|\n|---" + "|--:" * len(columns) + "|")
    for what in columns[options.sets[0]]:
        print("|", what, "|", " | ".join(each[what] for each in columns.values()), "|")
    if options.findings:
        options.findings.write_text("".join(json.dumps(each) + "\n" for each in recorded), encoding="utf-8")


if __name__ == "__main__":
    main()
