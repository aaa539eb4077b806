"""What the matcher learns from: findings with their names and kinds, and sentences from real notes."""

import csv
import gzip
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from benchmarks import reader_sets
from cds_service.reader import lexicon, vocabulary
from cds_service.reader.passages import parse

WRITTEN = Path(__file__).parent / "written"
_NOT_FINDINGS = ("sites", "states", "qualifiers", "frames")
_PHENOTYPES, _INHERITANCE = "HP:0000118", "HP:0000005"
_OPENING = re.compile(
    r"^(?:(?:an?|the) )?"
    r"(?:(?:presence|occurrence|state|condition|finding) (?:of|in which|characterized by) (?:an? )?)?",
    re.I,
)
_NO_NAME = re.compile(r"\b(?:other|elsewhere|and|or|without|not|sequela|encounter|with|due)\b|[\[\d]", re.I)


@dataclass(eq=False)
class Finding:
    names: list[str]
    said: list[str] = field(default_factory=list)  # descriptions
    perhaps: list[str] = field(default_factory=list)  # words that may or may not mean it
    opposite: list[str] = field(default_factory=list)  # that the part or the level is normal
    never: list[str] = field(default_factory=list)  # near misses
    kinds: list[int] = field(default_factory=list)  # positions in its source
    weight: float = 1.0


class Sources(NamedTuple):
    findings: dict[str, list[Finding]]  # by source
    sentences: list[str]


def load(data: Path) -> Sources:
    files = [file for file in sorted(WRITTEN.glob("*.txt")) if file.stem not in _NOT_FINDINGS]
    files += sorted(Path(lexicon.__file__).parent.glob("*.txt"))
    ours = written(*files)
    for finding in ours:  # the matcher sees no numbers, so "temperature reached 40" would teach it a falsehood
        finding.said, finding.opposite = (
            [text for text in texts if not re.search(r"\d", text)] for texts in (finding.said, finding.opposite)
        )
    symptoms = vocabulary.read_obo((data / "vocabularies/symp.obo").read_text(encoding="utf-8"))
    findings = {
        "written": ours,
        "hpo": _hpo(),
        "mesh": _mesh(data / "vocabularies/mesh-diseases.csv.gz"),
        "icd": _icd(),
        "symp": _of_ontology(symptoms, Counter()),
    }
    return Sources(findings, list(dict.fromkeys(sentence for text in _texts(data) for sentence in _sentences(text))))


def written(*files: Path) -> list[Finding]:
    """Entries in the lexicon's format. Those with the same first name are one, and a kind with no entry gets one."""
    entries = [entry for file in files for entry in lexicon.entries(file.read_text(encoding="utf-8"))]
    place = {name: number for number, name in enumerate(dict.fromkeys(entry["names"][0] for entry in entries))}
    found = [Finding([]) for _ in place]
    for entry in entries:
        finding = found[place[entry["names"][0]]]
        for part in ("names", "said", "perhaps", "opposite", "never"):
            setattr(finding, part, list(dict.fromkeys(getattr(finding, part) + entry.get(part, []))))
        finding.weight = math.sqrt(len(finding.names + finding.said + finding.never))
        for kind in entry.get("kinds", ()):
            if place.setdefault(kind, len(found)) == len(found):
                found.append(Finding([kind], weight=0.5))
            finding.kinds.append(place[kind])
    return found


def _hpo() -> list[Finding]:
    """A term is drawn more often the more diseases have it."""
    terms = vocabulary.terms()
    wanted = {*terms[_PHENOTYPES].narrower(), *terms[_INHERITANCE].narrower()}
    diseases = Counter(re.findall(r"\tHP:\d+\t", (vocabulary.folder() / "phenotype.hpoa").read_text(encoding="utf-8")))
    return _of_ontology({name: term for name, term in terms.items() if term in wanted}, diseases)


def _of_ontology(terms: dict[str, vocabulary.Term], counts: Counter[str]) -> list[Finding]:
    place = {term: number for number, term in enumerate(terms.values())}
    found = []
    for name, term in terms.items():
        gist = _OPENING.sub("", re.split(r"[.;(]|, (?:that is|i\.e)", term.definition)[0]).strip()
        said = [gist] if 2 <= len(gist.split()) <= 16 else []
        kinds = [place[kind] for kind in term.kinds if kind in place]
        found.append(Finding(term.names, said, kinds=kinds, weight=1 + math.log2(1 + counts[f"\t{name}\t"])))
    return found


def _mesh(file: Path) -> list[Finding]:
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        rows = list(csv.DictReader(lines))
    found, place = [], {}
    for row in rows:
        heading = " ".join(reversed(row["Generic name"].split(", ")))
        names = [heading, *(name for name in row["Synonyms"].split("|") if name and "," not in name)]
        place |= dict.fromkeys(row["Tree"].split("|"), len(found))
        found.append(Finding(list({vocabulary.bag(name): name for name in reversed(names)}.values())))
        found[-1].names.sort(key=lambda name, heading=heading: name != heading)
    for tree, number in place.items():
        if (parent := tree.rpartition(".")[0]) and parent in place:
            found[place[parent]].kinds.append(number)
    return found


def _icd() -> list[Finding]:
    """Codes of diseases and symptoms whose titles name one thing. What a code includes is a kind of it."""
    import simple_icd_10_cm as icd

    found: list[Finding] = []
    place: dict[str, int] = {}

    def add(title: str, parent: int | None) -> int | None:
        name = re.sub(r" ?\([^)]*\)|,? unspecified.*|^unspecified | NOS\b", "", title, flags=re.I).strip()
        if not name or _NO_NAME.search(name) or len(name.split()) > 7:
            return None
        if parent is not None:
            if vocabulary.bag(name) == vocabulary.bag(found[parent].names[0]):
                return parent
            found[parent].kinds.append(len(found))
        found.append(Finding([name]))
        return len(found) - 1

    for code in icd.get_all_codes():
        if code[0] not in "ABCDEFGHIJKLMNQR" or len(code) > 6 or not icd.is_category_or_subcategory(code):
            continue
        if (number := add(icd.get_description(code), place.get(icd.get_parent(code)))) is not None:
            place[code] = number
            for included in icd.get_inclusion_term(code):
                add(included, number)
    return found


def _texts(data: Path) -> list[str]:
    """Of ACI-Bench, only notes of the half that is for tuning, and of those every other one."""
    visits = list(dict.fromkeys(row["text"] for row in reader_sets.aci(data, "dev")))[1::2]
    return [row["text"] for row in reader_sets.json_lines(data / "notes/mts-sections.jsonl.gz")] + visits


def _sentences(text: str) -> Iterator[str]:
    note = parse(text)
    for words in (passage.words for passage in note.passages if 2 <= len(passage.words) <= 45):
        yield text[note.words[words[0]].start : note.words[words[-1]].end]
