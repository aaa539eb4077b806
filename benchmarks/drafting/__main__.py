"""Drafts each text in cases/, and scores the draft.

    uv run python -m benchmarks.drafting worksheet|local|recorded|endpoint [CASE...] --texts FOLDER [--keep FOLDER]

A case says where its text is from. Those that are not in ../shared are read from the folder of texts. Its thresholds
and patients were written from the text by a language model, before any drafting and with no sight of the drafter. The
patients of the CMS measures, and their counts, are the measures' authors'.

The author's choice is played by a rule: of the recommendations whose passages have the case's `near` words, the one
whose title is most like its `question`. The model is not shown the question. `endpoint` takes the endpoint from the
environment, as the command does.
"""

import argparse
import tempfile
import time
from pathlib import Path

import yaml

from benchmarks.drafting import score
from benchmarks.drafting.recorded import Recorded
from cds_service.app.site import Site
from cds_service.core.words import normalize_words
from cds_service.drafting.asking import Asker, asker_for
from cds_service.drafting.pipeline import Drafter
from cds_service.drafting.recommendations import Recommendation
from cds_service.reader.words import keys
from cds_service.terminology.imported import Imported
from cds_service.terminology.importing import import_files
from cds_service.text.guidelines import read_document

CASES = Path(__file__).with_name("cases")
SHARED = CASES.parents[3] / "shared"


def site_for(case: dict, text: Path, folder: Path) -> Site:
    (folder / "value_sets").mkdir(parents=True)
    for name, each in case.get("value-sets", {}).items():
        (folder / "value_sets" / f"{name}.yaml").write_text(yaml.safe_dump(each), encoding="utf-8")
    if text.name == "spec.txt":
        import_files(Imported(folder), [text.with_name("value_sets")])
    return Site(folder)


def authors_choice(found: list[Recommendation], case: dict) -> list[Recommendation]:
    if "question" not in case:
        return []

    def fit(each: Recommendation) -> tuple[bool, float]:
        title, asked = (keys(normalize_words(words)) for words in (each.title, case["question"]))
        text = " ".join(" ".join(passage.text for passage in each.passages).split())
        return case["near"] in text, len(title & asked) / len(title | asked)

    return [max(found, key=fit)]


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.0%})" if hits else "-"


def run(name: str, options: argparse.Namespace, folder: Path) -> tuple[list[bool], list[bool], list[object]]:
    case = yaml.safe_load((CASES / f"{name}.yaml").read_text(encoding="utf-8"))
    text = SHARED / case["file"] if case["file"].startswith("data/") else options.texts / case["file"]
    site, started = site_for(case, text, folder / "site"), time.perf_counter()
    if options.way == "recorded":
        asker = Asker(Recorded(name, read_document(text), options.desk))
    else:
        journal = (options.keep or folder) / f"{name}.{options.way}.progress"
        asker = None if options.way == "worksheet" else asker_for(site.settings, options.way == "local", journal)
    drafter = Drafter(text, site, asker, print if options.verbose else lambda _: None)
    draft = drafter.draft(authors_choice(drafter.found, case) if asker else ())
    seconds = time.perf_counter() - started
    (plan := (options.keep or folder) / f"{name}.yaml").write_text(draft.text, encoding="utf-8")
    if "patients" in case:
        right = score.patients_right(draft.graph, site, case["patients"])
    else:
        right = score.measure_right(plan, text.parent, folder / "site")
    found = [] if asker else score.thresholds_found(draft.parameters, case["thresholds"])
    invented = score.invented(draft.text, " ".join(each.text for each in drafter.document.passages))
    kind = "a plan" if draft.model else f"a worksheet of {len(draft.parameters)} parameters"
    return right, found, [kind, len(invented), f"{seconds:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("way", choices=["worksheet", "local", "recorded", "endpoint"])
    parser.add_argument("cases", nargs="*", default=sorted(each.stem for each in CASES.glob("*.yaml")))
    parser.add_argument("--texts", type=Path, required=True)
    parser.add_argument("--keep", type=Path, help="a folder for the drafts")
    parser.add_argument("--desk", type=Path, help="to record: a folder where questions are put, and answers awaited")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    print("| Text | Patients right | Thresholds | Draft | Invented numbers | Seconds |\n|---|--:|--:|---|--:|--:|")
    all_right, all_found = [], []
    for name in options.cases:
        with tempfile.TemporaryDirectory() as folder:
            right, found, rest = run(name, options, Path(folder))
        print("|", " | ".join(map(str, [name, share(right), share(found), *rest])), "|", flush=True)
        all_right, all_found = all_right + right, all_found + found
    print(f"| All | {share(all_right)} | {share(all_found)} | | | |")


if __name__ == "__main__":
    main()
