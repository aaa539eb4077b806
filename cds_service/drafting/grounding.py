"""Holds what a model wrote against the document: a quote must be in its passage, and a number in its quote."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal

from cds_service.core.units import factor
from cds_service.drafting.limits import limits
from cds_service.drafting.quantities import UNIT, numbers_in, unit_of
from cds_service.drafting.reply import Node, WrittenPlan, has_quote
from cds_service.errors import InputError
from cds_service.language.operands import QUANTITY
from cds_service.language.syntax import Constant, Word, parse, parts
from cds_service.text.document import Passage

_WITH_NUMBERS = {
    "aggregate",
    "compute",
    "each",
    "within",
    "window",
    "in",
    "before",
    "after",
    "from",
    "to",
    "onset-before",
}
_PLAIN_NUMBER = re.compile(r"(?<![\w.-])\d+(?:\.\d+)?(?!\w)")


def faults(plan: WrittenPlan, passages: Mapping[str, Passage]) -> Iterator[str]:
    """A line for each, as the model is told it."""
    names = [each.name for each in plan.nodes]
    for place, node in enumerate(plan.nodes):
        if node.name in ("", "measure", *names[:place]):
            yield f"The node '{node.name}' needs another name."
        if node.inside not in ("", *["measure"] * bool(plan.measure_groups), *names[:place]):
            yield f"The node {node.name} is `inside` '{node.inside}', which is no earlier node."
        if not has_quote(passages, node.passage, node.quote):
            yield f"The quote of {node.name} is not in the passage '{node.passage}', letter for letter."
            continue
        for number, unit in _quantities(plan, *_expressions(node)):
            if Decimal(number) not in numbers_in(node.quote):
                yield f"The number {number} of {node.name} is not in its quote."
            elif (written := _units_of(number, node.quote)) and not any(_same(unit, each) for each in written):
                yield f"The quote of {node.name} gives {number} in {' or '.join(written)}, not in '{unit}'."
    groups = (each for group in plan.measure_groups for each in group.model_dump().values())
    conditions = [each.when for each in plan.excludes] + [each.when for each in plan.cards]
    for expression in (plan.outcome, plan.measure_each, *groups, *conditions):
        if any(_quantities(plan, expression)):
            yield f"'{expression}' has a number or a parameter. Put it in a node, with its quote."
    used = {word for node in plan.nodes for each in _expressions(node) for word in re.findall(r"[\w-]+", each)}
    yield from (f"No node uses the parameter {each.name}." for each in plan.parameters if each.name not in used)
    text = " ".join(each.text for each in passages.values())
    for code in (it.code for each in plan.own_value_sets for it in each.codes):
        if not re.search(rf"(?<![\w.-]){re.escape(code)}(?![\w-]|\.\w)", text):
            yield f"The code {code} is not in the document."
    in_the_text = numbers_in(text)
    for words in (*(each.summary for each in plan.cards), *(each.label for each in plan.nodes)):
        for number in (each for each in _PLAIN_NUMBER.findall(words) if Decimal(each) not in in_the_text):
            yield f"The number {number} in '{words}' is not in the document."


def assumed_units(plan: WrittenPlan) -> Iterator[tuple[Node, str]]:
    """The quantities whose quote has the number bare, and the unit nowhere. An age is in years."""
    for node in plan.nodes:
        written = re.findall(rf"(?<![a-z]){UNIT}", node.quote, re.IGNORECASE)
        written += ["years"] * bool(re.search(r"\b(?:age[ds]?|older|younger)\b", node.quote, re.IGNORECASE))
        for number, unit in _quantities(plan, *_expressions(node)):
            if unit and not any(_same(unit, each) for each in written):
                yield node, f"{number} {unit}"


def _expressions(node: Node) -> list[str]:
    return [value for each in node.keys if each.key in _WITH_NUMBERS for value in each.values]


def _quantities(plan: WrittenPlan, *expressions: str) -> Iterator[tuple[str, str]]:
    """Written out, or by a parameter. A bare 0 or 1 is part of the logic, and what cannot be parsed is the loader's."""
    parameters = {each.name: each.values for each in plan.parameters}
    for expression in expressions:
        with suppress(ValueError, InputError):
            for each in parts(parse(re.sub(r"^\w+ in ", "", expression))):
                written = each.texts if isinstance(each, Constant) and not each.quoted else ()
                named = parameters.get(each.name, ()) if isinstance(each, Word) else ()
                found = (QUANTITY.fullmatch(text.strip()) for text in (*written, *named))
                yield from ((it[1], it[2]) for it in found if it and (it[2] or it[1] not in ("0", "1")))


def _units_of(number: str, quote: str) -> list[str]:
    """Those that the quote puts after the number, unless it also has it bare, or in a unit that plans do not know."""
    written = [unit_of(each.unit) for each in limits(quote) if Decimal(each.number) == Decimal(number)]
    return [each for each in dict.fromkeys(written) if each] if all(written) else []


def _same(unit: str, written: str) -> bool:
    """Also where the text cuts a unit short, as in "60 mL/min" for an eGFR, or counts: "14 units a week"."""
    spelled = unit_of(written) or written
    counted = re.sub(r"^units?/", "/", spelled)
    return 1 in (factor(unit, spelled), factor(unit, counted)) or unit.lower().startswith(f"{spelled.lower()}/")
