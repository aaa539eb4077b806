"""The differential on DDXPlus's test rows, with a base estimated from the training rows alone.

uv run python -m benchmarks.differential [--develop] [--plot FILE] [clean noisy variants left-out speed]

`--develop` leaves the test rows alone, and holds a fifth of the training rows out instead. The settings were chosen by
five-fold cross-validation on the training rows. An interview starts from the true age, sex and first complaint.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from time import perf_counter, process_time

import numpy as np

from benchmarks import differential_plot
from cds_service.differential.cases import Case, read_cases
from cds_service.differential.counterfactual import to_ask_again
from cds_service.differential.estimate import estimate
from cds_service.differential.interview import PRESETS, Interview
from cds_service.differential.knowledge import Knowledge, NoiseModel
from cds_service.differential.knowledge_file import load_vocabulary
from cds_service.differential.panel import convene
from cds_service.differential.simulate import Patient, conduct

DATA = Path(__file__).parents[2] / "shared" / "data" / "ddxplus"
WRONG, SEEDS = 0.1, range(3)
ENGINE = PRESETS["balanced"]
NEVER_AGAIN = ENGINE.model_copy(update={"suspect": 1})
NAIVE, NO_DOUBTS = NEVER_AGAIN.model_copy(update={"threshold": 0.95}), NoiseModel(wrong=0, unknown=0)
HEADING = "\n| {} | Top-1 | Questions | Diagnosed | Right when diagnosed |\n|---|---|---|---|---|"


@dataclass
class Outcomes:
    right: np.ndarray
    diagnosed: np.ndarray
    questions: np.ndarray
    probability: np.ndarray
    unknown: np.ndarray

    @classmethod
    def of(cls, finished: list[tuple[Case, Interview]]) -> "Outcomes":
        rows = [
            (v.top == case.condition, v.status == "diagnosed", interview.questions, v.probability, v.unknown)
            for case, interview in finished
            for v in [interview.verdict]
        ]
        return cls(*map(np.array, zip(*rows, strict=True)))

    def print(self, name: str) -> "Outcomes":
        sure = f"{self.right[self.diagnosed].mean():.3f}" if self.diagnosed.any() else "-"
        print(
            f"| {name} | {self.right.mean():.3f} | {self.questions.mean():.1f} | {self.diagnosed.mean():.3f} | {sure} |"
        )
        return self

    def curve(self) -> np.ndarray:
        """The accuracy of the surest n, for each n."""
        ranked = self.right[np.argsort(-self.probability, kind="stable")]
        return ranked.cumsum() / np.arange(1, len(ranked) + 1)

    def calibration_error(self) -> float:
        """Of the top condition's probability, over ten bins of equal width."""
        bins = np.minimum(self.probability * 10, 9).astype(int)
        return np.abs(np.bincount(bins, self.right - self.probability)).sum() / len(bins)


class Mistaken(Patient):
    """Errs believably: a wrong answer to a multiple choice is another patient's true one."""

    others: list[Case] = []

    def mistake(self, finding, value, draw):
        if finding.kind != "multiple":
            return super().mistake(finding, value, draw)
        return draw.choice([said for each in self.others if (said := each.values.get(finding.id, value)) != value])


class Bench:
    def __init__(self, develop: bool) -> None:
        self.vocabulary = load_vocabulary()
        self.train = read_cases(DATA / "train.csv", self.vocabulary, labelled=True)
        if develop:
            self.train, self.test = [each for at, each in enumerate(self.train) if at % 5], self.train[::5]
        else:
            self.test = read_cases(DATA / "test.csv", self.vocabulary, labelled=True)
        self.base = estimate(self.vocabulary, self.train, None, True)
        Mistaken.others = self.train

    def run(
        self, preset=ENGINE, wrong=0.0, ask=conduct, kind=Patient, stubborn=False, doubts=None
    ) -> list[tuple[Case, Interview]]:
        base = self.base.changed(doubts=doubts) if doubts else self.base
        patients = [kind(base, case, wrong, seed, stubborn) for seed in (SEEDS if wrong else [0]) for case in self.test]
        return [(each.case, ask(each.opening(preset), each)) for each in patients]

    def clean(self) -> None:
        counts = Counter(name for case in self.train for name, value in case.values.items() if value)
        draw = Random(0)
        print(HEADING.format("Clean answers"))
        Outcomes.of(self.run()).print("**The engine**")
        Outcomes.of(self.run(ask=in_order(draw.choice))).print("asking at random")
        commonest = in_order(lambda findings: max(findings, key=lambda each: counts[each.id]))
        Outcomes.of(self.run(ask=commonest)).print("asking the most frequent first")
        Outcomes.of(self.run(NAIVE, doubts=NO_DOUBTS)).print("Plain naive Bayes")

    def noisy(self, plot: Path | None) -> None:
        print(HEADING.format(f"{WRONG:.0%} of answers wrong"))
        presets = {
            "The engine": (ENGINE, None),
            "Naive Bayes, told the rate": (NAIVE, NoiseModel(wrong=WRONG, unknown=0)),
            "Plain naive Bayes": (NAIVE, NO_DOUBTS),
        }
        found = {
            name: Outcomes.of(self.run(preset, WRONG, doubts=doubts)).print(name)
            for name, (preset, doubts) in presets.items()
        }
        print("\nBy seed:", *(f"{each.mean():.3f}" for each in np.split(found["The engine"].right, len(SEEDS))))
        for name, each in found.items():
            at = each.curve()[round(0.85 * len(each.right)) - 1]
            print(f"{name}: accuracy {at:.3f} at 0.85 coverage, calibration error {each.calibration_error():.3f}.")
        if plot:
            plot.write_text(differential_plot.svg({name: each.curve() for name, each in found.items()}))

    def variants(self) -> None:
        print(HEADING.format(f"{WRONG:.0%} of answers wrong"))
        heard = self.run(wrong=WRONG, ask=rechecked)
        decided = np.array([convene(interview).decision == case.condition for case, interview in heard])
        replace(Outcomes.of(heard), right=decided).print("with the panel deciding")
        Outcomes.of(self.run(wrong=WRONG, stubborn=True)).print("when a wrong answer is repeated")
        Outcomes.of(self.run(wrong=WRONG, stubborn=True, kind=Mistaken)).print("when it is repeated, and believable")
        Outcomes.of(self.run(NEVER_AGAIN, WRONG)).print("never asking again")
        for name in ("triage", "safety-critical"):
            Outcomes.of(self.run(name, WRONG)).print(f"preset `{name}`")

    def left_out(self) -> None:
        """Each patient meets a base that was estimated without their condition and its cases."""
        runs = {"clean answers": (ENGINE, 0), "wrong answers": (ENGINE, WRONG), "plain naive Bayes, clean": (NAIVE, 0)}
        verdicts = {name: [] for name in runs}
        for condition in sorted({each.condition for each in self.test}):
            rest = {name: each for name, each in self.vocabulary.conditions.items() if name != condition}
            cases = [each for each in self.train if each.condition != condition]
            base = estimate(self.vocabulary.changed(conditions=rest), cases, None, True)
            for name, (preset, wrong) in runs.items():
                heard = base.changed(doubts=NO_DOUBTS) if preset is NAIVE else base
                for patient in [Patient(heard, each, wrong) for each in self.test if each.condition == condition]:
                    verdicts[name].append((condition, conduct(patient.opening(preset), patient).verdict))
        print("\nAbstention when the patient's condition is left out of the base:")
        for name, found in verdicts.items():
            abstained = np.mean([each.status == "abstained" for _, each in found])
            print(f"- {name}: {abstained:.3f} ({np.mean([each.cause == 'no-fit' for _, each in found]):.3f} as no fit)")
        taken = Counter((true, each.top) for true, each in verdicts["clean answers"] if each.status == "diagnosed")
        print("Most often mistaken:", ", ".join(f"{a} for {b} ({n})" for (a, b), n in taken.most_common(4)))

    def speed(self) -> None:
        print()
        time_questions(self.base, self.test[:100])
        large = enlarged(self.base, conditions=1000, findings=2000)
        time_questions(large, self.test[:10])


def in_order(choose):
    """The engine's belief and its rule for stopping, with another choice of question."""

    def ask(interview: Interview, patient: Patient) -> Interview:
        while interview.next_question and interview.askable:
            interview = interview.told(patient.answer(choose(interview.askable)))
        return interview

    return ask


def rechecked(interview: Interview, patient: Patient) -> Interview:
    interview = conduct(interview, patient)
    return conduct(interview.told(*map(patient.answer, to_ask_again(interview))), patient)


def enlarged(base: Knowledge, conditions: int, findings: int) -> Knowledge:
    """Copies of the base's findings, of every kind, and conditions that each have the numbers of three real ones."""
    draw, real = Random(0), list(base.conditions.values())
    suffixes = ["", *(f"-{copy}" for copy in range(findings // len(base.findings)))]
    copies = [
        each.model_copy(update={"id": each.id + suffix, "parent": each.parent and each.parent + suffix})
        for suffix in suffixes
        for each in base.findings.values()
    ]
    kept = {each.id: each for each in copies[:findings]}
    made = dict(base.conditions)
    for name in (f"made-{number}" for number in range(conditions - len(real))):
        parts = [(suffix, draw.choice(real)) for suffix in draw.sample(suffixes, 3)]
        chances = {key + suffix: p for suffix, part in parts for key, p in part.chances.items() if key + suffix in kept}
        made[name] = parts[0][1].model_copy(update={"id": name, "chances": chances})
    return base.changed(findings=kept, conditions=made)


def time_questions(base: Knowledge, cases: list[Case]) -> None:
    """From an answer to the next question."""
    start = perf_counter()
    assert Interview(base.changed()).next_question
    first, times = perf_counter() - start, []
    for case in cases:
        patient = Patient(base, case, WRONG)
        interview = patient.opening()
        question = interview.next_question
        while question:
            answer = patient.answer(question)
            start, spent = perf_counter(), process_time()
            interview = interview.told(answer)
            question = interview.next_question
            times.append((perf_counter() - start, process_time() - spent))
    print(
        f"{len(base.conditions)} conditions, {len(base.findings)} findings: {first:.2f} s to set up. A question takes"
    )
    for clock, (median, slow) in zip(("elapsed", "CPU"), np.percentile(times, [50, 95], axis=0).T * 1000, strict=True):
        print(f"- {clock}: {median:.1f} ms (median of {len(times)}; 95th percentile {slow:.1f} ms)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--develop", action="store_true")
    parser.add_argument("--plot", type=Path, help="where to write accuracy against coverage, as SVG")
    arguments = parser.parse_args()
    bench = Bench(arguments.develop)
    parts = {
        "clean": bench.clean,
        "noisy": lambda: bench.noisy(arguments.plot),
        "variants": bench.variants,
        "left-out": bench.left_out,
        "speed": bench.speed,
    }
    if strange := set(arguments.parts) - parts.keys():
        parser.error(f"{', '.join(strange)}: choose from {', '.join(parts)}")
    print(f"{len(bench.test)} patients; the base is estimated from {len(bench.train)} others.")
    for name in arguments.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
