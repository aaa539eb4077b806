"""The note reader's accuracy, beside medspacy's ConText on the same rows.

    uv venv ../context && uv pip install --python ../context medspacy==1.3.1 'numpy<2' click
    python -m benchmarks.reader_accuracy --data ../shared/data --context-python ../context/bin/python

medspacy gets an environment of its own because it pins old versions of libraries that the service uses.
"""

import argparse
import json
import subprocess
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks import reader_sets
from benchmarks.reader_sets import Row
from cds_service.core.units import factor
from cds_service.reader.local import LocalReader
from cds_service.reader.names import Link
from cds_service.reader.statements import SURE_MATCH
from cds_service.reader.summary import summarise
from cds_service.reader.types import Amount, Question, Status

HERE = Path(__file__).parent


class Answer(NamedTuple):
    status: Status
    historical: bool = False
    confidence: float | None = None
    amount: Amount | None = None


def ours(reader: LocalReader, rows: list[Row]) -> list[Answer]:
    summaries = map(summarise, reader.read([(Question(row["finding"]), row["text"]) for row in rows]))
    return [Answer(each.status, each.historical, each.confidence, each.amount) for each in summaries]


def context(python: Path, rows: list[Row], finder: LocalReader | None = None) -> list[Answer]:
    """ConText finds no mentions itself. It is given the finding's name and, with a `finder`, our mentions as well."""
    spans = our_spans(finder, rows) if finder else [[] for _ in rows]
    lines = [json.dumps({**row, "spans": each}) for row, each in zip(rows, spans, strict=True)]
    command = [python, HERE / "reader_context.py"]
    printed = subprocess.run(command, input="\n".join(lines), stdout=subprocess.PIPE, text=True, check=True).stdout
    return [context_answer(json.loads(line)) for line in printed.splitlines()]


def our_spans(reader: LocalReader, rows: list[Row]) -> list[list[tuple[int, int]]]:
    return [
        [
            (note.words[each.words[0]].start, note.words[each.words[-1]].end)
            for each in found
            if each.link is not Link.OPPOSITE and each.chance >= SURE_MATCH
        ]
        for note, found in reader.find([(Question(row["finding"]), row["text"]) for row in rows])
    ]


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


def finding_figures(pairs: Pairs) -> dict[str, str]:
    def present(chosen: Pairs) -> str:
        return scores((row["truth"], answer.status is Status.PRESENT) for row, answer in chosen)

    listed = [(row, answer) for row, answer in pairs if "hard" not in row]
    true, false = ([(row, answer) for row, answer in listed if row["truth"] is truth] for truth in (True, False))
    silent_true, silent_false = (share(each, Status.NOT_MENTIONED) for each in (true, false))
    figures = {"present": present(listed)}
    if reworded := [(row, answer) for row, answer in true if row.get("verbatim") is False]:
        figures["in other words"] = f"R {share(reworded, Status.PRESENT):.3f} of {len(reworded)}"
        figures["true, but"] = f"uncertain {share(true, Status.UNCERTAIN):.3f}, not mentioned {silent_true:.3f}"
        figures["silence is right"] = f"{silent_false / (silent_false + silent_true):.3f}, at even odds"
    if hard := [(row, answer) for row, answer in pairs if "hard" in row]:
        figures["hard negatives"] = present(true + hard)
        for basis in ("opposite", "sibling", "narrower"):
            chosen = [(row, answer) for row, answer in hard if row["hard"] == basis]
            figures[f"  {basis}"] = f"{share(chosen, Status.PRESENT):.3f} of {len(chosen)} taken as present"
    return figures


def share(pairs: Pairs, status: Status) -> float:
    return sum(answer.status is status for _, answer in pairs) / len(pairs)


def value_figures(pairs: Pairs) -> dict[str, str]:
    def counts(chosen: Pairs) -> str:
        given = [is_right(answer.amount, row) for row, answer in chosen if answer.amount]
        right, wrong = given.count(True), given.count(False)
        return (
            f"{right} right ({right / len(chosen):.1%}) and {wrong} wrong ({wrong / len(chosen):.1%}) of {len(chosen)}"
        )

    return {"named once": counts([pair for pair in pairs if pair[0]["once"]]), "all": counts(pairs)}


def is_right(amount: Amount, row: Row) -> bool:
    """The label's number, in its unit or in none; or the same in another unit, to within a note's rounding."""
    try:
        value = float(amount.value.replace(",", "."))
    except ValueError:
        return False
    if "F" in amount.unit.upper() and "celsius" in row["unit"]:
        return abs((value - 32) / 1.8 - row["value"]) < 0.1
    times = factor(amount.unit, row["unit"]) if amount.unit else None
    return value == row["value"] if times in (None, 1) else abs(value * times / row["value"] - 1) < 0.015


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
    "hpo": (reader_sets.hpo, finding_figures),
    "aci": (reader_sets.aci, finding_figures),
    "medcalc": (reader_sets.medcalc, finding_figures),
    "negex": (reader_sets.negex, negex_figures),
    "statements": (reader_sets.statements, statement_figures),
    "values": (reader_sets.values, value_figures),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--data", type=Path, default=HERE.parent.parent / "shared/data", help="holds notes/, negex/, medcalc/"
    )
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
        if options.context_python and name != "values":  # medspacy reads no values
            answers["ConText"] = context(options.context_python, rows)
            answers["ConText + our mentions"] = context(options.context_python, rows, reader)
        print(f"\n{name}, {options.split}, {len(rows)} rows")
        for system, given in answers.items():
            for measure, figure in figures(list(zip(rows, given, strict=True))).items():
                print(f"  {system:22} {measure:18} {figure}")


if __name__ == "__main__":
    main()
