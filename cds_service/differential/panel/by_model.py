"""Specialists and a judge who are backed by a language model.

The model picks among conditions that it is offered and writes nothing. It is shown the knowledge base's words for the
answers, never the patient's or the chart's own.
"""

from collections.abc import Sequence

from cds_service.differential.counterfactual import Counterfactuals
from cds_service.differential.explain import said, supposed
from cds_service.differential.interview import Interview
from cds_service.differential.panel.specialists import TOP, Round, field
from cds_service.reader.llm.chat import Chat, Message, favourites

_LIKELIEST = 5  # conditions that every specialist is offered, beside the first three of its own field


class ByModel:
    def __init__(self, interview: Interview, counterfactuals: Counterfactuals, chat: Chat) -> None:
        self._interview, self._counterfactuals, self._chat = interview, counterfactuals, chat
        self._case = Message("system", _case(interview))

    def propose(self, specialty: str, rounds: Sequence[Round]) -> list[str]:
        offered = {*list(self._interview.posterior)[:_LIKELIEST], *field(self._interview, specialty)[:TOP]}
        return self._picks(f"{self._heard(rounds)}You are the specialist in {specialty}.", sorted(offered), TOP)

    def vote(self, specialty: str, top: Sequence[str], rounds: Sequence[Round]) -> str:
        return self._picks(f"{self._heard(rounds)}You are the specialist in {specialty}.{self._tests(top)}", top, 1)[0]

    def judge(self, finalists: Sequence[str], rounds: Sequence[Round]) -> str:
        return self._picks(f"{self._heard(rounds)}You are the judge.{self._tests(finalists)}", finalists, 1)[0]

    def _picks(self, brief: str, conditions: Sequence[str], most: int) -> list[str]:
        named = {self._label(each): each for each in conditions}
        asked = Message("user", f"{brief}\nWhich is the diagnosis: {'; '.join(named)}? Give its name alone.")
        return [named[each] for each in favourites(self._chat, [self._case, asked], list(named), most)]

    def _heard(self, rounds: Sequence[Round]) -> str:
        if not rounds:
            return ""
        return (
            f"The last votes were: {'; '.join(f'{each.specialty}, {self._label(each.vote)}' for each in rounds[-1])}.\n"
        )

    def _tests(self, conditions: Sequence[str]) -> str:
        return "".join(
            f"\n{self._label(name)} has a probability of {gap.before:.0%}, "
            f"and of {gap.after:.0%} {supposed(self._interview.knowledge, gap.edit)}."
            for name in conditions
            for gap in self._counterfactuals.gaps(name)[:1]
        )

    def _label(self, condition: str) -> str:
        return self._interview.knowledge.conditions[condition].label


def _case(interview: Interview) -> str:
    facts = [f"age {interview.age:.0f}"] if interview.age is not None else []
    facts += [interview.sex] if interview.sex in ("female", "male") else []
    facts += [
        said(interview.knowledge, each) + (" (unsure)" if each.confidence < 1 else "")
        for each in interview.current.values()
        if each.value is not None
    ]
    return f"You are a doctor on a diagnostic panel. The patient: {'; '.join(facts) or 'nothing is known'}."
