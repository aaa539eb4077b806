"""How much of a guideline's criteria `cds draft` recovers, what it adds or invents, and how long it takes.

    python benchmarks/drafting.py [--texts ../shared/data/guidelines] [--labels DIR] [--no-model] [--keep DIR]

Each file of benchmarks/criteria lists the criteria of the text with the same name:

    seen        whether the drafter was developed on this text
    names       for each measurement, a pattern that the value set or note question behind a comparison must match
    thresholds  measurement, comparator, number, unit and perhaps sex. A range needs both its ends
    findings    a pattern for each symptom, sign or treatment
    counts      n of m
    repeats     the measurements that must be found more than once
    allowed     what the text states in passing: neither asked for, nor counted as extra
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

import yaml
from drafting_score import score

from cds_service.app.models import chat_for
from cds_service.app.site import Site
from cds_service.cpg.write import publish
from cds_service.drafting.pipeline import draft
from cds_service.errors import InputError
from cds_service.text.guidelines import read_document

# Whether each has the model, and refinement. The first asks the model every question, so its time is as measured.
VARIANTS = {"refined": (True, True), "unrefined": (True, False), "no model": (False, True)}
SUMMED = ("criteria", "recovered", "deciding", "thresholds", "thresholds recovered", "compiles", "open points")
COUNTED = ("only listed", "dropped", "extra", "invented")


class Remembering:
    """Asks the model each question once. A repeated one is charged the time that it first took."""

    def __init__(self, chat) -> None:
        self.chat, self.name, self.answers = chat, chat.name, {}
        self.saved_wall = self.saved_cpu = 0.0

    def complete(self, *arguments, **options):
        return self._ask(self.chat.complete, arguments, options)

    def choose(self, *arguments, **options):
        return self._ask(self.chat.choose, arguments, options)

    def clocks(self) -> tuple[float, float]:
        return time.perf_counter() + self.saved_wall, time.process_time() + self.saved_cpu

    def _ask(self, method, arguments, options):
        if (key := repr((method.__name__, arguments, options))) in self.answers:
            answer, wall, cpu = self.answers[key]
            self.saved_wall, self.saved_cpu = self.saved_wall + wall, self.saved_cpu + cpu
            return answer
        wall, cpu = self.clocks()
        answer = method(*arguments, **options)
        self.answers[key] = answer, self.clocks()[0] - wall, self.clocks()[1] - cpu
        return answer


def compiles(plan: Path, site: Site) -> bool:
    try:
        return bool(publish(site.graphs([str(plan)])[0]))
    except InputError:
        return False


def words_of(path: Path) -> str:
    if path.suffix in (".md", ".txt"):
        return path.read_text(encoding="utf-8")
    return "\n".join(passage.text for passage in read_document(path).passages)


def measure(path: Path, labels: dict, variants: list[str], folder: Path) -> dict[str, dict]:
    site, rows = Site(), {}
    chat = Remembering(chat_for(site.settings))  # one for each document, so that each pays for loading the model
    for variant in variants:
        with_model, refine = VARIANTS[variant]
        plan, (wall, cpu) = folder / f"{path.stem}.{variant.replace(' ', '-')}.yaml", chat.clocks()
        try:
            text = draft(path, site, chat if with_model else None, refine).text
        except InputError as error:
            text = yaml.safe_dump({"refused": str(error)})
        seconds = {"wall": round(chat.clocks()[0] - wall, 1), "cpu": round(chat.clocks()[1] - cpu, 1)}
        plan.write_text(text, encoding="utf-8")
        words = words_of(path)
        checks = {"deciding": score(text, labels, words, deciding=True)["recovered"], "compiles": compiles(plan, site)}
        rows[variant] = score(text, labels, words) | checks | seconds
    return rows


def total(rows: list[dict]) -> dict:
    sums = {key: sum(row[key] for row in rows) for key in SUMMED}
    counts = {key: sum(len(row[key]) for row in rows) for key in COUNTED}
    return sums | counts | {f"longest {key}": max(row[key] for row in rows) for key in ("wall", "cpu")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--texts", type=Path, default=Path("../shared/data/guidelines"))
    parser.add_argument("--labels", type=Path, default=Path(__file__).parent / "criteria")
    parser.add_argument("--no-model", action="store_true", help="only the variant that needs no model")
    parser.add_argument("--keep", type=Path, help="a folder for the drafts")
    options = parser.parse_args()
    variants = ["no model"] if options.no_model else list(VARIANTS)
    documents, groups = {}, {}
    with tempfile.TemporaryDirectory() as scratch:
        (folder := options.keep or Path(scratch)).mkdir(parents=True, exist_ok=True)
        for file in sorted(options.labels.glob("*.yaml")):
            labels = yaml.safe_load(file.read_text(encoding="utf-8"))
            if not (path := next(options.texts.glob(f"{file.stem}.*"), None)):
                parser.error(f"{options.texts} has no text named {file.stem}")
            documents[file.stem] = measure(path, labels, variants, folder)
            for group in ("seen" if labels["seen"] else "unseen", "all"):
                groups.setdefault(group, []).append(documents[file.stem])
    totals = {name: {each: total([row[each] for row in rows]) for each in variants} for name, rows in groups.items()}
    print(json.dumps({"documents": documents, "totals": totals}, indent=1))


if __name__ == "__main__":
    main()
