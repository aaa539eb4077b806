"""How a draft fared on the patients of the text, round by round."""

from dataclasses import dataclass
from typing import NamedTuple

from cds_service.drafting.refinement.cases import Case
from cds_service.fhir.payload import Json

ENOUGH = 0.8


class Tried(NamedTuple):
    case: Case
    answer: str  # of its node
    outcome: str  # of the plan

    @property
    def agrees(self) -> bool:
        return self.answer in self.case.expected


class Round(NamedTuple):
    tried: list[Tried]
    unjudged: int  # limits that neither the second reading nor the model could settle, which have no patients

    @property
    def agreeing(self) -> list[Tried]:
        return [each for each in self.tried if each.agrees]

    @property
    def agreement(self) -> float | None:
        return len(self.agreeing) / len(self.tried) if self.tried else None

    def __str__(self) -> str:
        left = f"; limits that could not be judged: {self.unjudged}" * bool(self.unjudged)
        return f"{len(self.agreeing)} of {len(self.tried)} patients agree with the text{left}"

    def to_json(self) -> Json:
        kinds: Json = {}
        for each in self.tried:
            tally = kinds.setdefault(each.case.kind.value, {"patients": 0, "agreeing": 0})
            tally["patients"] += 1
            tally["agreeing"] += each.agrees
        return {"agreement": self.agreement, "kinds": kinds, "unjudged": self.unjudged}


@dataclass(frozen=True)
class Refinement:
    rounds: list[Round]
    repairs: list[str]

    @property
    def agreement(self) -> float | None:
        return self.rounds[-1].agreement

    @property
    def reached(self) -> bool:
        return (self.agreement or 0) >= ENOUGH

    def examples(self) -> list[Json]:
        """The agreeing patients. Those who are alike make one example."""
        found: dict[str, Json] = {}
        for case, answer, outcome in self.rounds[-1].agreeing:
            name = case.about if case.given else "nothing measured"
            name += f", {case.given['sex']}" if "sex" in case.given else ""
            first = {"name": name, **({"given": case.given} if case.given else {}), "expect": outcome, "nodes": {}}
            found.setdefault(str(case.given), first)["nodes"][case.node] = answer
        return list(found.values())

    def to_json(self) -> Json:
        rounds = [each.to_json() for each in self.rounds]
        return {"agreement": self.agreement, "reached": self.reached, "repairs": self.repairs, "rounds": rounds}
