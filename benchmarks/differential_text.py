"""The differential through free text: DDXPlus rows, interviewed in the words of five patient personas.

uv run python -m benchmarks.differential_text                  the test rows, in the held-out wordings
uv run python -m benchmarks.differential_text --alone 15       so many of those, beside a language model alone
uv run python -m benchmarks.differential_text --dev --errors   training rows, in the wordings for tuning

The texts are composed from the model-written pieces in personas/. The personas follow MoBayes's simulator, with rates
of our own. A failure is one of knowledge if the top condition is wrong even with every true finding, of parsing if the
same interview with true answers gets it right, and of inference otherwise.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from math import sqrt
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks.personas.consultation import Clinic, Consultation
from benchmarks.personas.patient import PERSONAS, Wordings
from cds_service.differential.knowledge_file import DDXPLUS, load
from cds_service.differential.listening import Listener
from cds_service.reader.llm.chat import Chat, Message
from cds_service.reader.llm.local import LocalChat
from cds_service.reader.local import LocalReader

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "ddxplus"
DEV_ROWS = 40


def share(hits: Sequence[bool]) -> str:
    """With Wilson's 95 % interval."""
    n, p, z = len(hits), mean(hits), 1.96
    middle, half = p + z * z / (2 * n), z * sqrt(p * (1 - p) / n + z * z / (4 * n * n))
    return f"{p:.3f} ({max(0, middle - half) / (1 + z * z / n):.2f} to {(middle + half) / (1 + z * z / n):.2f})"


def table(rows: dict[str, dict[str, str]]) -> None:
    heads = ["Persona", *next(iter(rows.values()))]
    for cells in [heads, ["---"] * len(heads), *([name, *row.values()] for name, row in rows.items())]:
        print("|", " | ".join(cells), "|")
    print()


def diagnoses(visits: list[Consultation], understood: list[Consultation]) -> dict[str, str]:
    decided = [visit.right for visit in visits if visit.interview.verdict.status == "diagnosed"]
    failures = Counter(visit.failure for visit in visits)
    return {
        "Top-1": share([visit.right for visit in visits]),
        "Coverage": f"{len(decided) / len(visits):.3f}",
        "Right when it diagnoses": f"{mean(decided):.3f}" if decided else "-",
        "Questions": f"{mean(len(visit.turns) - 1 for visit in visits):.1f}",
        **{kind.capitalize(): str(failures[kind]) for kind in ("knowledge", "parsing", "inference")},
        "Top-1 if heard as meant": f"{mean(visit.right for visit in understood):.3f}",
    }


def parses(visits: list[Consultation]) -> dict[str, str]:
    replies = Counter(turn.outcomes[0] for visit in visits for turn in visit.turns[1:])
    extras = [outcome == "right" for visit in visits for turn in visit.turns for outcome in turn.outcomes[1:]]
    return {
        "Replies": str(replies.total()),
        **{kind.capitalize(): f"{replies[kind] / replies.total():.3f}" for kind in ("right", "missed", "wrong")},
        "First complaint heard": f"{mean(visit.turns[0].outcomes[0] == 'right' for visit in visits):.3f}",
        "Volunteered and heard": f"{mean(extras):.3f}" if extras else "-",
        "Invented per interview": f"{mean(len(visit.invented) for visit in visits):.2f}",
    }


def print_errors(visits: list[Consultation]) -> None:
    for visit in visits:
        invented = visit.invented
        for turn in visit.turns:
            if set(turn.outcomes) != {"right"} or any(answer in invented for answer in turn.heard):
                meant, heard = ({each.finding: each.value for each in side} for side in (turn.meant, turn.heard))
                print(f"{turn.text!r} meant {meant}, heard {heard}")


def scored_alone(chat: Chat, visit: Consultation) -> list[float]:
    """The model's score for each condition. Their list comes first, so that it is computed once."""
    conditions = [each.label for each in visit.interview.knowledge.conditions.values()]
    task = "You are a doctor. Read the interview and name the patient's most likely diagnosis, from this list:\n"
    lines = [f"The patient is {visit.case.sex}, aged {visit.case.age:.0f}."]
    lines += [f"Doctor: {turn.question}\nPatient: {turn.text}" for turn in visit.turns]
    lines += ["\nWhich diagnosis on the list is the most likely? Reply with its name only."]
    messages = [Message("system", task + "\n".join(sorted(conditions))), Message("user", "\n".join(lines))]
    return chat.choose(messages, conditions)


def beside_a_model(clinic: Clinic, rows: list[int]) -> None:
    """The personas take turns. A small model favours some names whatever is said, so it is also scored without that."""
    visits = [clinic.consult(row, persona) for row, persona in zip(rows, cycle(PERSONAS))]
    chat, started = LocalChat(), time.process_time()
    scores = np.log(np.array([scored_alone(chat, visit) for visit in visits]) + 1e-30)
    print(f"{chat.name}: {time.process_time() - started:.0f} CPU-seconds\n")
    truth = [list(clinic.knowledge.conditions).index(str(visit.case.condition)) for visit in visits]
    hits = {
        "Ours": [visit.right for visit in visits],
        "The model alone": (scores.argmax(1) == truth).tolist(),
        "The model, less its bias": ((scores - scores.mean(0)).argmax(1) == truth).tolist(),
    }
    turns = {persona: slice(first, None, len(PERSONAS)) for first, persona in enumerate(PERSONAS)}
    counts = {
        persona: {who: f"{sum(each[turn])} of {len(each[turn])}" for who, each in hits.items()}
        for persona, turn in turns.items()
    }
    table(counts | {"all": {who: share(each) for who, each in hits.items()}})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--dev", action="store_true", help=f"the wordings for tuning, on {DEV_ROWS} training rows")
    parser.add_argument("--rows", type=int, help="a seeded sample of so many rows")
    parser.add_argument("--errors", action="store_true", help="print what was misheard (with --dev only)")
    parser.add_argument("--alone", type=int, metavar="N", help="give N transcripts to a local language model")
    options = parser.parse_args()
    if options.errors and not options.dev:
        parser.error("--errors needs --dev: the held-out wordings are not for tuning")

    knowledge, words = load(DDXPLUS), Wordings("dev" if options.dev else "test")
    cases = DATA / ("train.csv" if options.dev else "test.csv")
    clinic = Clinic(knowledge, cases, words, Listener(knowledge, LocalReader()))
    rows = random.Random(0).sample(range(len(clinic.cases)), len(clinic.cases))
    rows = rows[: options.alone or options.rows or (DEV_ROWS if options.dev else None)]
    print(f"{len(rows)} rows of {cases.name}. {knowledge.origin.caveat}\n")
    if options.alone:
        beside_a_model(clinic, rows)
        return

    ideal = Clinic(knowledge, cases, words, None)
    visits = {persona: [clinic.consult(row, persona) for row in rows] for persona in PERSONAS}
    if options.errors:
        print_errors([visit for each in visits.values() for visit in each])
    table({name: diagnoses(each, [ideal.consult(row, name) for row in rows]) for name, each in visits.items()})
    table({name: parses(each) for name, each in visits.items()})
    print(f"{time.process_time():.0f} CPU-seconds")


if __name__ == "__main__":
    main()
