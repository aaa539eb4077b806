"""For each candidate, what speaks for and against it, and the finding that it hinges on."""

from dataclasses import dataclass, replace

import numpy as np

from cds_service.differential.answers import Answer
from cds_service.differential.belief import Belief
from cds_service.differential.counterfactual import Counterfactuals, Edit, Gap
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Knowledge
from cds_service.differential.likelihood import Array

_LEAST_RATIO = 1.5
_LEAST_GAP = 0.01


@dataclass(frozen=True)
class Weight:
    answer: Answer
    ratio: float  # its likelihood ratio: how it alone, if true, moves the odds of the condition


@dataclass(frozen=True)
class Explanation:
    condition: str
    probability: float
    supporting: tuple[Weight, ...]  # strongest first
    opposing: tuple[Weight, ...]
    hinge: Gap | None  # the widest gap. None if no one edit moves the probability by a point


def explained(interview: Interview, most: int = 5) -> list[Explanation]:
    """For the likeliest conditions, in order."""
    counterfactuals, ratios = Counterfactuals(interview), _ratios(interview)
    rows = {name: row for row, name in enumerate(interview.knowledge.conditions)}
    explanations = []
    for name, probability in list(interview.posterior.items())[:most]:
        weights = sorted((Weight(answer, float(each[rows[name]])) for answer, each in ratios), key=lambda w: -w.ratio)
        supporting = tuple(each for each in weights if each.ratio >= _LEAST_RATIO)
        opposing = tuple(each for each in reversed(weights) if each.ratio <= 1 / _LEAST_RATIO)
        hinge = next((gap for gap in counterfactuals.gaps(name) if gap.size >= _LEAST_GAP), None)
        explanations.append(Explanation(name, probability, supporting, opposing, hinge))
    return explanations


def _ratios(interview: Interview) -> list[tuple[Answer, Array]]:
    """Against all other conditions, for this age and sex. A follow-up is weighed among those who have its parent."""
    start, ratios = interview.prior, []
    for answer in interview.current.values():
        parent = interview.knowledge.findings[answer.finding].parent
        before = start.after(interview.current[parent]) if parent in interview.current and parent else start
        ratios.append((answer, _odds(before.after(replace(answer, confidence=1.0))) / _odds(before)))
    return ratios


def _odds(belief: Belief) -> Array:
    return belief.chances / np.maximum(1 - belief.chances, 1e-12)


def said(knowledge: Knowledge, answer: Answer) -> str:
    """An answer in the knowledge base's words: "fever", "no fever", "site of the pain: forehead"."""
    finding, value = knowledge.findings[answer.finding], answer.value
    if isinstance(value, bool):
        awkward = finding.label.split()[0].endswith("ing")  # "no living alone"
        return finding.label if value else f"{finding.label}: no" if awkward else f"no {finding.label}"
    if value is None:
        return f"{finding.label}: not known"
    if finding.scale:
        return f"{finding.label}: {value} of {finding.scale[1]}"
    chosen = value if isinstance(value, frozenset) else {value}
    return (
        f"{finding.label}: {', '.join(each.label for name, each in finding.values.items() if name in chosen) or 'none'}"
    )


def supposed(knowledge: Knowledge, edit: Edit) -> str:
    """An edit in words, to go before or after a probability: 'with "no fever" for "fever"'."""
    told = said(knowledge, edit.answer)
    if edit.instead is None:
        return f'without "{told}"'
    if edit.instead.value == edit.answer.value:
        return f'with "{told}" in doubt'
    return f'with "{said(knowledge, edit.instead)}" for "{told}"'
