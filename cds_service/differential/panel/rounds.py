"""Rounds of opinions, until the specialists agree or a judge decides."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cds_service.differential.counterfactual import Counterfactuals, to_ask_again
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Finding
from cds_service.differential.panel.by_model import ByModel
from cds_service.differential.panel.specialists import TOP, Backing, ByKnowledge, Opinion, Round, triage
from cds_service.reader.llm.chat import Chat

_MOST_ROUNDS = 3
_CONSENSUS = 0.75  # of the votes


@dataclass(frozen=True)
class PanelResult:
    specialists: tuple[str, ...]
    rounds: tuple[Round, ...]
    decision: str  # is shown beside the interview's verdict, and changes neither that nor any probability
    by: Literal["consensus", "judge"]
    ask_again: tuple[Finding, ...]


def convene(interview: Interview, chat: Chat | None = None) -> PanelResult:
    """With a `chat`, that language model backs the specialists and the judge, and a ReaderError may be raised."""
    tests, specialists = Counterfactuals(interview), triage(interview)
    backing = ByModel(interview, tests, chat) if chat else ByKnowledge(interview, tests)
    rounds: list[Round] = []
    agreed = None
    while not agreed and len(rounds) < _MOST_ROUNDS:
        rounds.append(tuple(_opinion(each, backing, tests, rounds) for each in specialists))
        agreed = _consensus(rounds[-1])
    decision = agreed or backing.judge(_finalists(rounds[-1]), rounds)
    by: Literal["consensus", "judge"] = "consensus" if agreed else "judge"
    return PanelResult(specialists, tuple(rounds), decision, by, tuple(to_ask_again(interview)))


def _opinion(specialty: str, backing: Backing, tests: Counterfactuals, rounds: Sequence[Round]) -> Opinion:
    top = backing.propose(specialty, rounds)
    gaps = {name: gap for name in top for gap in tests.gaps(name)[:1]}
    return Opinion(specialty, tuple(top), backing.vote(specialty, top, rounds), gaps)


def _consensus(opinions: Round) -> str | None:
    ((condition, votes),) = Counter(each.vote for each in opinions).most_common(1)
    return condition if votes >= _CONSENSUS * len(opinions) else None


def _finalists(opinions: Round) -> list[str]:
    """The three with most votes, and among equals those that stand highest in the specialists' lists."""
    votes, places = Counter(each.vote for each in opinions), Counter[str]()
    for each in opinions:
        places.update({name: TOP - place for place, name in enumerate(each.top)})
    return sorted(places, key=lambda name: (-votes[name], -places[name]))[:TOP]
