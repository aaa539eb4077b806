"""The branches that nobody reaches, and the states in which a pathway has nothing to say."""

from collections.abc import Iterator, Sequence

from cds_service.authoring.branches import Branch, reached, routes, steps
from cds_service.engine.result import PlanResult
from cds_service.plan.graph import Graph
from cds_service.plan.model import Ask, End, State


def unreachable(graph: Graph, results: Sequence[PlanResult]) -> Iterator[str]:
    """Of a step that is not reached, only the step itself is named, not its edges or its card."""
    led_to = dict.fromkeys(branch for branch, _ in routes(graph))
    for name, step in steps(graph).items():
        if Branch("step", name) not in led_to:
            yield f"step {name}: no edge leads to it"
        elif isinstance(step, Ask) and step.otherwise and Branch("edge", name, "otherwise") not in led_to:
            yield f"edge {name}: otherwise: no answer is left for it"
    seen = set[Branch]().union(*map(reached, results))
    for branch in led_to:
        step_of_it = Branch("step", branch.name)
        lost_with_its_step = branch.kind in ("edge", "card") and step_of_it in led_to and step_of_it not in seen
        if branch not in seen and not lost_with_its_step:
            yield f"{branch}: no example or generated patient reaches it"


def without_advice(graph: Graph, results: dict[str, PlanResult]) -> list[str]:
    """`results` are by the patient's id. Each state is named once, with the first patient who is in it."""
    found: dict[str, str] = {}
    for name, step in steps(graph).items():
        if isinstance(step, End) and step.state in (State.PARTIAL, State.CONFLICT) and not step.next:
            found[f"step {name} is {step.state}, and names no next test"] = ""
    for patient, result in results.items():
        if state := _silent_state(result):
            found.setdefault(state, f" (as for {patient})")
    return [state + patient for state, patient in found.items()]


def _silent_state(result: PlanResult) -> str | None:
    decision = result.decision
    if result.advice and not result.advice.summary:
        return f"step {decision.end} has no words when its blanks are unknown"
    if decision.applies and decision.path and not decision.end:
        name, answer = decision.path[-1]
        if not any(gap.cause.is_failure for gap in answer.missing):
            return f"step {name} has nowhere to go when it is {answer.outcome}"
    return None
