"""The rows that the note reader is measured on. Each set is split by its texts, so no document is in both halves."""

import csv
import gzip
import hashlib
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cds_service.reader import vocabulary
from cds_service.reader.vocabulary import Term

Row = dict[str, Any]

_OPPOSITES = (
    "hyper hypo", "increased decreased", "elevated reduced", "elevated decreased", "macro micro", "long short",
    "tachy brady", "left right", "upper lower", "proximal distal", "wide narrow", "thick thin",
)  # fmt: skip
_NAMED = {  # rough, and independent of the reader: it only counts how often a note may give the quantity
    "height": r"\bheight|\btall\b",
    "weight": r"\bweigh",
    "creatinine": r"creatinine|\bS?Cr\b",
    "Blood Urea": r"\burea\b(?! nitrogen \(BUN)|\bBUN\b",
    "Systolic": r"blood pressure(?! \(S?BP)|\bS?BP\b",
    "Diastolic": r"blood pressure(?! \(D?BP)|\bD?BP\b",
    "respiratory": r"respiratory rate(?! \(RR)|respirations?\b|\bRR\b",
    "Heart Rate": r"heart rate(?! \(HR)|\bpulse\b(?! ox)|\bHR\b",
    "Sodium": r"sodium(?! \(Na)|\bNa\b",
    "Glucose": r"glucose|blood sugar",
    "Hematocrit": r"ha?ematocrit|\bHct\b",
    "Partial": r"Pa?O[2₂]",
    "Temperature": r"temperature",
    "O₂": r"saturat|S[pa]O[2₂]",
    "Body Mass": r"body mass index(?! \(BMI)|\bBMI\b",
    "Chloride": r"chloride|\bCl\b",
    "Bicarbonate": r"bicarbonate|HCO3",
}


def split_of(text: str) -> str:
    digest = hashlib.sha256(" ".join(text.lower().split()).encode()).hexdigest()
    return "dev" if int(digest, 16) % 100 < 40 else "test"


def json_lines(path: Path) -> list[Row]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _half(path: Path, split: str) -> list[Row]:
    return [row for row in json_lines(path) if split_of(row["text"]) == split]


def negex(data: Path, split: str) -> list[Row]:
    with (data / "negex/sentences.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if split_of(row["sentence"]) == split]
    return [{**row, "finding": row["finding"].lower(), "text": row["sentence"].lower()} for row in rows]


def medcalc(data: Path, split: str) -> list[Row]:
    return _half(data / "medcalc/findings.jsonl", split)


def statements(_: Path, split: str) -> list[Row]:
    return json_lines(Path(__file__).parent / "statements" / f"{split}.jsonl")


def aci(data: Path, split: str) -> list[Row]:
    return _half(data / "notes/aci-findings.jsonl.gz", split)


def hpo(data: Path, split: str) -> list[Row]:
    rows = _half(data / "notes/hpo-findings.jsonl.gz", split)
    return [*rows, *_hard_negatives(rows)]


def values(data: Path, split: str) -> list[Row]:
    rows = _half(data / "notes/medcalc-values.jsonl.gz", split)
    for row in rows:
        named = next(pattern for start, pattern in _NAMED.items() if row["quantity"].startswith(start))
        row |= {"finding": row["quantity"], "once": len(re.findall(named, row["text"], re.IGNORECASE)) <= 1}
    return rows


def _hard_negatives(rows: list[Row]) -> Iterator[Row]:
    """For each term that the annotators chose, one that is close to it in the ontology and that they did not imply.

    It is the term's opposite if it has one, and otherwise a sibling or a narrower term. Some are true all the same.
    """
    terms, draw = vocabulary.terms(), random.Random(0)
    labelled = {term.names[0].lower(): term for term in terms.values()}
    parents: dict[Term, list[Term]] = defaultdict(list)
    for term in terms.values():
        for kind in term.kinds:
            parents[kind].append(term)
    chosen: dict[str, list[Term]] = defaultdict(list)
    for row in (row for row in rows if row["truth"] and row["hpo"] in terms):
        chosen[row["text"]].append(terms[row["hpo"]])
    for text, own in chosen.items():
        implied = list(own)
        for term in implied:
            implied += (parent for parent in parents[term] if parent not in implied)
        for term in own:
            name = term.names[0].lower()
            turned = (name.replace(*pair.split()[::step]) for pair in _OPPOSITES for step in (1, -1))
            close = {
                "opposite": [labelled[each] for each in turned if each in labelled],
                "sibling": [kind for parent in parents[term] for kind in parent.kinds],
                "narrower": term.kinds,
            }
            close = {
                basis: [each for each in near if each not in implied and each.names[0].lower() not in text.lower()]
                for basis, near in close.items()
            }
            if bases := ["opposite"] if close["opposite"] else [basis for basis in close if close[basis]]:
                basis = draw.choice(bases)
                yield {"finding": draw.choice(close[basis]).names[0], "text": text, "truth": False, "hard": basis}
