"""The panel's specialists, and the one who reasons from the knowledge base."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from cds_service.differential.counterfactual import Counterfactuals, Gap
from cds_service.differential.interview import Interview

GENERALIST = "general medicine"  # has the conditions that name no specialty
TOP = 3

_MOST_SPECIALISTS = 5
_LEAST_SHARE = 0.001  # of the posterior, for a specialty to be called
_OWN_FIELD = 4.0  # how many times a specialist favours its own conditions, in the first round


@dataclass(frozen=True)
class Opinion:
    specialty: str
    top: tuple[str, ...]  # up to three conditions, best first
    vote: str  # the one of them that it holds to after testing them
    gaps: dict[str, Gap]  # the widest for each of them; empty if there is no finding to edit


Round = tuple[Opinion, ...]


class Backing(Protocol):
    """What does the thinking. It can only order and pick conditions of the base."""

    def propose(self, specialty: str, rounds: Sequence[Round]) -> list[str]:
        """A top three, having heard the rounds so far."""

    def vote(self, specialty: str, top: Sequence[str], rounds: Sequence[Round]) -> str: ...

    def judge(self, finalists: Sequence[str], rounds: Sequence[Round]) -> str: ...


def field(interview: Interview, specialty: str) -> list[str]:
    """The specialty's conditions, likeliest first."""
    return [name for name in interview.posterior if specialty in _specialties(interview, name)]


def triage(interview: Interview) -> tuple[str, ...]:
    """The specialties whose conditions hold most of the posterior."""
    shares: dict[str, float] = defaultdict(float)
    for name, probability in interview.posterior.items():
        for specialty in _specialties(interview, name):
            shares[specialty] += probability
    first, *others = sorted(shares, key=lambda each: -shares[each])[:_MOST_SPECIALISTS]
    return first, *(each for each in others if shares[each] >= _LEAST_SHARE)


def _specialties(interview: Interview, condition: str) -> tuple[str, ...]:
    return interview.knowledge.conditions[condition].specialties or (GENERALIST,)


class ByKnowledge:
    """Leans to its own field, less with each round, and to what its colleagues voted for."""

    def __init__(self, interview: Interview, counterfactuals: Counterfactuals) -> None:
        self._interview, self._tested = interview, counterfactuals.tested

    def propose(self, specialty: str, rounds: Sequence[Round]) -> list[str]:
        leaning, posterior = self._leaning(specialty, rounds), self._interview.posterior
        return sorted(posterior, key=lambda name: -leaning[name] * posterior[name])[:TOP]

    def vote(self, specialty: str, top: Sequence[str], rounds: Sequence[Round]) -> str:
        leaning = self._leaning(specialty, rounds)
        return max(top, key=lambda name: leaning[name] * self._tested(name))

    def judge(self, finalists: Sequence[str], rounds: Sequence[Round]) -> str:
        return max(finalists, key=self._tested)

    def _leaning(self, specialty: str, rounds: Sequence[Round]) -> dict[str, float]:
        own, favour = set(field(self._interview, specialty)), _OWN_FIELD ** (1 / (len(rounds) + 1))
        others = [each.vote for each in rounds[-1] if each.specialty != specialty] if rounds else []
        votes = Counter(others)
        return {
            name: (favour if name in own else 1) * (1 + votes[name] / (len(others) or 1))
            for name in self._interview.posterior
        }
