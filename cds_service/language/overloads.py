"""Logic, comparisons, choices and loops: which overload their operands call for, and what type it gives."""

from collections.abc import Sequence
from typing import Any

from cds_service.core.analytes import Analyte
from cds_service.core.values import Label, Number, Records, Series, Time, Timeline, Truth
from cds_service.errors import did_you_mean
from cds_service.language import formulas
from cds_service.language.operands import (
    Literal,
    Operand,
    as_answer,
    entry_form,
    expect,
    for_each_sample,
    has_type,
    lifted,
    shown,
)
from cds_service.language.operators import lists, logic
from cds_service.language.terms import Lazy, Loop, PerEntry, Term, native, placeholders, written

SIDES = {"<": "under {}", "<=": "{} or less", ">": "over {}", ">=": "{} or more"}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_STATE_WORDS = {"met": "{0}", "unknown": "{0} is undecided", "conflict": "sources disagree on {0}"}
_STATE_WORDS |= {"exact": "value for {0}", "range": "{0} is a range", "not-met": "{0} is ruled out"}
_STATE_WORDS |= {"high": "{0} above the laboratory's range", "low": "{0} below the laboratory's range"}


def junction(operator: str, operands: Sequence[Operand]) -> Term:
    """`and` or `or`. Of timelines alone, it is a timeline."""
    function, parts = logic.all_of if operator == "and" else logic.any_of, [as_answer(each) for each in operands]
    parts = parts if all(has_type(each, Timeline) for each in parts) else [expect(each, Truth) for each in parts]
    phrase = placeholders(len(parts), f" {operator} ")
    return lifted(lambda *single: native(function, single, Truth), parts, operator, phrase)


def negation(operand: Operand) -> Term:
    part = expect(as_answer(operand), Truth, Timeline)
    return lifted(lambda single: native(logic.negate, [single], Truth), [part], "not", "not {0}")


def comparison(comparator: str, left: Operand, right: Operand) -> Term:
    if comparator == "=":
        return junction("and", [comparison(each, left, right) for each in (">=", "<=")])
    if isinstance(left, Literal) and isinstance(right, Term):
        return comparison(_MIRRORED[comparator], right, left)
    measured, phrase = expect(left, Number, Series), "{0} " + SIDES[comparator].format("{2}")
    assert measured.analyte
    if isinstance(right, Term):
        by_difference = comparison(comparator, formulas.calculate("-", measured, right), Literal(("0",)))
        return written(by_difference, "versus", (measured, comparator, right), phrase, probes=(by_difference,))
    passed = (comparator, right.threshold(measured.analyte))
    more: dict[str, Any] = {"operator": "compare", "arguments": (measured, *passed), "phrase": phrase}
    if not measured.is_list:
        return native(logic.compare, [measured, *passed], Truth, **more)
    sources, single = entry_form(measured)
    per_entry = PerEntry(sources, comparison(comparator, single, right))
    return native(logic.compare_each, [measured, *passed], Timeline, per_entry=per_entry, **more)


def state_test(left: Term, state: str) -> Term:
    if left.type is Label and state in left.labels:
        return native(
            logic.is_label, [left, state], Truth, operator="is label", arguments=(left, state), phrase="{0} is {1}"
        )
    known = [*logic.STATES, *["empty"] * left.is_list, *["high", "low"] * has_type(left, Number, Series)]
    if state not in known:
        raise ValueError(f"'{state}' is unknown. {did_you_mean(state, left.labels or known)}")
    operator, phrase = f"is {state}", _STATE_WORDS.get(state, f"{{0}} is {state}")
    if state == "empty":
        return native(logic.is_empty, [left], Truth, operator=operator, phrase="no {0}")
    function = logic.is_abnormal if state in ("high", "low") else logic.is_state
    return lifted(lambda single: native(function, [single, state], Truth), [as_answer(left)], operator, phrase)


def choice(condition: Operand, then: Operand, otherwise: Operand) -> Term:
    """Branches that are lists are chosen whole, unless the condition or both of them go through the same list."""
    test, given = expect(as_answer(condition), Truth, Timeline), [then, otherwise]
    real = [each for each in given if isinstance(each, Literal) or each.operator != "unknown"] or given
    if not all(has_type(each, Timeline) for each in real) or test.is_list:
        given = [each if test.is_list and has_type(each, Timeline) else as_answer(each) for each in given]
        real = [each for each in given if isinstance(each, Literal) or each.operator != "unknown"] or given
    listed = [each for each in real if isinstance(each, Term) and each.is_list]
    is_alike = len({entry_form(each).sources for each in listed}) == 1 and any(each.per_entry for each in listed)
    if not test.is_list and (not listed or (len(listed) == len(real) and not (is_alike and len(real) == 2))):
        chosen = _choice(test, *given)
    else:
        sources = tuple(dict.fromkeys(s for each in (test, *listed) if each.is_list for s in entry_form(each).sources))
        singles = [
            entry_form(each).term
            if isinstance(each, Term)
            and (each.is_list or (each.per_entry and set(each.per_entry.sources) <= set(sources)))
            else each
            for each in (test, *given)
        ]
        chosen = for_each_sample(sources, _choice(*singles))  # type: ignore[arg-type]
    return written(chosen, "if", shown([test, *given]), "{1} if {0}, and otherwise {2}")


def _choice(test: Term, *given: Operand) -> Term:
    real = [each for each in given if isinstance(each, Literal) or each.operator != "unknown"] or list(given)
    terms = [each for each in real if isinstance(each, Term)]
    if not terms or terms[0].type is Number:
        lead = terms[0] if terms else formulas.in_unit_of(real[0], None)
        same = {
            each: formulas.in_unit_of(each if isinstance(each, Literal) else expect(each, Number), lead.analyte)
            for each in real
        }
        branches, kind = [same.get(each, each) for each in given], lead.type
    else:
        lead, branches = terms[0], list(given)
        family = next(each for each in (Truth, Timeline, Series, Label) if issubclass(lead.type, each))
        one_unit("if", [expect(each, family, Time) for each in real])
        kind = lead.type if all(each.type is lead.type for each in terms) else family
    cites = bool(test.inputs() or test.variables) and not _is_about_state(test)
    more = {"labels": tuple(dict.fromkeys(label for each in terms for label in each.labels))}
    more |= {name: bool(terms) and all(getattr(each, name) for each in terms) for name in ("answers", "has_times")}  # type: ignore[misc]
    passed = [test, *map(Lazy, branches), (kind, lead.analyte), cites]  # type: ignore[arg-type]
    return native(logic.choose, passed, kind, lead.analyte, is_unnamed=lead.is_unnamed, **more)


def _is_about_state(test: Term) -> bool:
    if test.function in (logic.all_of, logic.any_of, logic.negate):
        return all(map(_is_about_state, test.passed))
    return _is_about_state(test.body) if test.body else test.function in (logic.is_state, logic.is_empty)


def unknown(cause: str, *operands: Operand) -> Term:
    text = operands[0].texts[0] if operands and isinstance(operands[0], Literal) else ""
    values = [expect(each, Truth, Time, Number, Label, Series, Timeline) for each in operands[bool(text) :]]
    if not operands:
        raise ValueError('say what is lacking, as in unknown("a second result").')
    forms = [entry_form(each) if each.is_list else PerEntry((), each) for each in values]
    single = native(logic.unknown, [cause, text, *(each.term for each in forms)], Truth)
    per_entry = PerEntry(tuple(source for each in forms for source in each.sources), single)
    return native(logic.unknown, [cause, text, *values], Truth, per_entry=per_entry, phrase="unknown")


def table(rows: dict[str, Operand]) -> Term:
    tests = [expect(each, Truth) for each in rows.values()]
    passed = [tuple(rows), *tests]
    phrase = f"the first that fits of: {', '.join(rows)}"
    return native(logic.look_up, passed, Label, labels=tuple(rows), arguments=tuple(passed), phrase=phrase)


def filtered(source: Term, entry: Term, test: Operand) -> Term:
    loop = Loop((entry,), expect(test, Truth))
    more = {"answers": source.answers or source.type is Records, "has_times": source.has_times}
    kind = Series if source.analyte else Timeline
    return native(
        lists.where, [source, loop], kind, source.analyte, phrase="{0} where {1}", probes=_probes(source, loop), **more
    )


def for_each(source: Term, entry: Term, body: Operand) -> Term:
    loop = Loop((entry,), expect(body, Truth, Number, Time))
    analyte, phrase = loop.term.analyte, f"{{1}}, for each {entry.phrase} in {{0}}"
    more = {"has_times": loop.term.type is Time, "is_unnamed": loop.term.is_unnamed, "probes": _probes(source, loop)}
    return native(
        lists.each_entry,
        [source, loop, analyte],
        Series if analyte else Records,
        analyte,
        operator="each",
        phrase=phrase,
        **more,
    )


def _probes(source: Term, loop: Loop) -> tuple[Term, ...]:
    found, waiting, seen = [], [loop.term], set()
    while waiting:
        if (term := waiting.pop()).variables and term.key not in seen:
            seen.add(term.key)
            waiting += [each for each in (*term.arguments, *term.probes) if isinstance(each, Term)]
            if (
                term.function is logic.compare
                and term.operator == "compare"
                and term.variables == loop.variables[0].variables
            ):
                measured, *rest = term.passed
                passed = [source, loop._replace(term=measured), measured.analyte]
                series = (
                    source
                    if measured in loop.variables
                    else native(lists.each_entry, passed, Series, measured.analyte, phrase="{1}")
                )
                found.append(
                    native(logic.compare_each, [series, *rest], Timeline, operator="compare", arguments=(series, *rest))
                )
    return tuple(each for each in found if not each.variables)


def one_unit(name: str, terms: Sequence[Term]) -> Analyte | None:
    analytes = [each.analyte for each in terms if each.analyte]
    if other := next((each for each in analytes if each.unit != analytes[0].unit), None):
        raise ValueError(f"{name} cannot mix {analytes[0].name} with {other.name}.")
    return analytes[0] if analytes else None
