"""Turns a measure's groups into nodes: one for each population, as proportion measures count them."""

from cds_service.core.values import Truth
from cds_service.language import overloads
from cds_service.language.operands import Operand, expect
from cds_service.language.terms import Term
from cds_service.plan.errors import at
from cds_service.plan.model import Measure
from cds_service.plan.nodes import Nodes

OUTSIDE = "not in the measure's denominator"
UNDECIDED, CARE_GAP = "undecided", "care-gap"


def lower(measure: Measure, nodes: Nodes) -> tuple[list[dict[str, Term]], Term, Term]:
    """Each group's populations; when the measure does not apply; and its outcome, which is met if the numerator is.

    A population takes in only those who surely belong. So an undecided exclusion or numerator keeps nobody out of the
    next one, but leaves the outcome unknown."""
    binder, loop = nodes.looping("measure", measure, nodes.binder, ("measure",))

    def step(name: str, label: str, body: Term) -> Term:
        return nodes.add_population(name, label, overloads.for_each(*loop, body) if loop else body)

    groups, counted, failing = [], [], []
    for index, group in enumerate(measure.groups):
        given: dict[str, Term] = {}
        for key, text in group.model_dump(by_alias=True, exclude_none=True, exclude={"title"}).items():
            with at("measure", "groups", index, key):
                given[key] = binder.term(text, Truth)
        eligible = _all(given["initial-population"], given.get("denominator"))
        excluded, done, excused = given.get("exclusion"), given["numerator"], given.get("exception")
        left = _all(eligible, excluded and _not(_surely(excluded)))
        bodies = {
            "initial_population": given["initial-population"],
            "denominator": eligible,
            "denominator_exclusion": excluded and _all(eligible, excluded),
            "numerator": _all(left, done),
            "denominator_exception": excused and _all(left, _not(_surely(done)), excused),
        }
        counts = _all(
            eligible, excluded and _not(excluded), excused and overloads.junction("or", [done, _not(excused)])
        )
        counted.append(counts)
        failing.append(_all(eligible, excluded and _not(excluded), _not(done), excused and _not(excused)))
        bodies[UNDECIDED] = overloads.state_test(_all(counts, overloads.junction("or", [done, _not(done)])), "unknown")
        prefix, words = (f"group-{index + 1}-", f" of group {index + 1}") if len(measure.groups) > 1 else ("", "")
        groups.append({
            name: step(prefix + name.replace("_", "-"), name.replace("_", " ").capitalize() + words, body)
            for name, body in bodies.items()
            if body
        })  # fmt: skip
    applies = step("counted", "Counted in the rate", _any(counted))
    fails = step(CARE_GAP, "Gap in care", _any(failing))
    return groups, _not(applies), _not(fails)


def _all(*criteria: Term | None) -> Term:
    given = [each for each in criteria if each]
    return overloads.junction("and", given) if len(given) > 1 else given[0]


def _any(criteria: list[Term]) -> Term:
    return overloads.junction("or", criteria) if len(criteria) > 1 else criteria[0]


def _not(criterion: Operand) -> Term:
    return overloads.negation(expect(criterion, Truth))


def _surely(criterion: Term) -> Term:
    return overloads.state_test(criterion, "met")
