"""The note reader's accuracy, beside medspacy's ConText on the same rows.

    uv venv ../context && uv pip install --python ../context medspacy==1.3.1 'numpy<2' click
    python benchmarks/reader_accuracy.py --data ../shared/data --context-python ../context/bin/python

medspacy gets an environment of its own because it pins old versions of libraries that the service uses.
"""

import argparse
import csv
import hashlib
import json
import subprocess
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cds_service.reader import mentions
from cds_service.reader.local import LocalReader
from cds_service.reader.passages import parse
from cds_service.reader.summary import summarise
from cds_service.reader.types import Question, Status

HERE = Path(__file__).parent
Row = dict[str, Any]


class Answer(NamedTuple):
    status: Status
    historical: bool = False
    confidence: float | None = None
    quote: str = ""


def split_of(text: str) -> str:
    digest = hashlib.sha256(" ".join(text.lower().split()).encode()).hexdigest()
    return "dev" if int(digest, 16) % 100 < 40 else "test"


def json_lines(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def negex_rows(data: Path, split: str) -> list[Row]:
    with (data / "negex/sentences.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if split_of(row["sentence"]) == split]
    return [{**row, "finding": row["finding"].lower(), "text": row["sentence"].lower()} for row in rows]


def medcalc_rows(data: Path, split: str) -> list[Row]:
    return [row for row in json_lines(data / "medcalc/findings.jsonl") if split_of(row["text"]) == split]


def statement_rows(_: Path, split: str) -> list[Row]:
    return json_lines(HERE / "statements" / f"{split}.jsonl")


def ours(reader: LocalReader, rows: list[Row]) -> list[Answer]:
    summaries = map(summarise, reader.read([(Question(row["finding"]), row["text"]) for row in rows]))
    return [Answer(each.status, each.historical, each.confidence, each.quote) for each in summaries]


def context(python: Path, rows: list[Row], *, lexicon: bool) -> list[Answer]:
    """ConText finds no mentions itself. It is given the finding's name and, with `lexicon`, our mentions as well."""
    lines = [json.dumps({**row, "spans": our_spans(row) if lexicon else []}) for row in rows]
    command = [python, HERE / "reader_context.py"]
    printed = subprocess.run(command, input="\n".join(lines), stdout=subprocess.PIPE, text=True, check=True).stdout
    return [context_answer(json.loads(line)) for line in printed.splitlines()]


def our_spans(row: Row) -> list[tuple[int, int]]:
    note = parse(row["text"])
    found = [each for each in mentions.find(Question(row["finding"]), note) if each.link is not mentions.Link.OPPOSITE]
    return [(note.words[each.words[0]].start, note.words[each.words[-1]].end) for each in found]


def context_answer(found: list[list[str]]) -> Answer:
    """As in `summarise`: any assertion makes it present; otherwise the last denial or hedge stands."""
    own = [set(flags) for flags in found if not {"is_family", "is_hypothetical"} & set(flags)]
    if asserted := [flags for flags in own if not {"is_negated", "is_uncertain"} & flags]:
        return Answer(Status.PRESENT, all("is_historical" in flags for flags in asserted))
    if own:
        return Answer(Status.ABSENT if "is_negated" in own[-1] else Status.UNCERTAIN)
    return Answer(Status.NOT_MENTIONED)


def scores(pairs: Iterable[tuple[bool, bool]]) -> str:
    """Precision, recall and F1 of (truth, answer) pairs."""
    count = Counter(pairs)
    hit, false, missed = count[True, True], count[False, True], count[True, False]
    precision, recall, f1 = (
        hit / max(hit + false, 1),
        hit / max(hit + missed, 1),
        2 * hit / max(2 * hit + false + missed, 1),
    )
    return f"P {precision:.3f} R {recall:.3f} F1 {f1:.3f} ({hit} found, {false} false, {missed} missed)"


def calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float:
    """Expected calibration error over ten equal bins of confidence."""
    missing = [0.0] * 10
    for confidence, right in outcomes:
        missing[min(int(confidence * 10), 9)] += confidence - right
    return sum(map(abs, missing)) / len(outcomes)


Pairs = list[tuple[Row, Answer]]


def negex_figures(pairs: Pairs) -> dict[str, str]:
    affirmed = [(row, answer) for row, answer in pairs if row["negation"] == "Affirmed"]
    return {
        "negation": scores((row["negation"] == "Negated", answer.status is Status.ABSENT) for row, answer in pairs),
        "historical": scores((row["temporality"] == "Historical", answer.historical) for row, answer in affirmed),
    }


def medcalc_figures(pairs: Pairs) -> dict[str, str]:
    return {"present": scores((row["truth"], answer.status is Status.PRESENT) for row, answer in pairs)}


def statement_figures(pairs: Pairs) -> dict[str, str]:
    wrong = Counter(row["kind"] for row, answer in pairs if row["status"] != answer.status)
    present = [(row, answer) for row, answer in pairs if row["status"] == answer.status == Status.PRESENT]
    figures = {
        "present": scores((row["status"] == "present", answer.status is Status.PRESENT) for row, answer in pairs),
        "historical": scores((row["historical"], answer.historical) for row, answer in present),
        "wrong status": f"{wrong.total()}: " + ", ".join(f"{kind} {count}" for kind, count in wrong.most_common()),
    }
    if outcomes := [(answer.confidence, row["status"] == answer.status) for row, answer in pairs if answer.confidence]:
        figures["calibration error"] = f"{calibration_error(outcomes):.3f}"
    return figures


SETS: dict[str, tuple[Callable[[Path, str], list[Row]], Callable[[Pairs], dict[str, str]]]] = {
    "negex": (negex_rows, negex_figures),
    "medcalc": (medcalc_rows, medcalc_figures),
    "statements": (statement_rows, statement_figures),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, default=HERE.parent.parent / "shared/data", help="holds negex/, medcalc/")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--context-python", type=Path, help="a Python with medspacy; without it, no baseline")
    parser.add_argument("--model", help="as the site's model setting")
    options = parser.parse_args()

    reader = LocalReader(options.model)
    for name in options.sets:
        load, figures = SETS[name]
        try:
            rows = load(options.data, options.split)
        except FileNotFoundError as error:
            print(f"{name}: not measured, {error.filename} is missing")
            continue
        answers = {"reader": ours(reader, rows)}
        if options.context_python:
            answers["ConText"] = context(options.context_python, rows, lexicon=False)
            answers["ConText + our lexicon"] = context(options.context_python, rows, lexicon=True)
        print(f"\n{name}, {options.split}, {len(rows)} rows")
        for system, given in answers.items():
            for measure, figure in figures(list(zip(rows, given, strict=True))).items():
                print(f"  {system:22} {measure:18} {figure}")


if __name__ == "__main__":
    main()
