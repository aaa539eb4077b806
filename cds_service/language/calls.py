"""The native operators that are written as calls: which overload their operands call for, and what type it gives."""

import re
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from cds_service.core.analytes import COUNT, Analyte
from cds_service.core.time import Duration
from cds_service.core.values import Number, Records, Series, Time, Timeline, Truth
from cds_service.language import formulas
from cds_service.language.operands import (
    Literal,
    Operand,
    as_answer,
    constant,
    expect,
    has_type,
    lifted,
)
from cds_service.language.operators import choosing, lists, logic, quotes, runs, summaries
from cds_service.language.overloads import one_unit, unknown
from cds_service.language.terms import Term, native, placeholders, written

_SHARE = Analyte("a share", "%")


def _whole_days(operand: Operand, name: str) -> Duration:
    def read(text: str) -> Duration:
        if (length := Duration.parse(text)).delta.hours:
            raise ValueError(f"{name} counts in whole days, so it cannot take {length}.")
        return length

    return constant(operand).read(read)


def _at_least(count: Operand, *criteria: Operand) -> Term:
    def read(text: str) -> int:
        if not text.isdecimal():
            raise ValueError(f"'{text}' is not a whole number.")
        return int(text)

    passed = [needed := constant(count).read(read), *(expect(each, Truth) for each in criteria)]
    if not 1 <= needed <= len(criteria):
        raise ValueError(f"at_least needs a count from 1 to its number of criteria, {len(criteria)}.")
    return native(
        logic.at_least, passed, Truth, arguments=tuple(passed), phrase=f"at least {{0}} of {len(criteria)} criteria"
    )


def _end(function: Callable[..., Any], phrases: tuple[str, str], history: Operand) -> Term:
    term = expect(history, Series, Timeline)
    kind = Number if term.analyte else Time if term.has_times else Truth
    return native(
        function,
        [term],
        kind,
        term.analyte,
        is_result=kind is Number,
        phrase=phrases[not (term.analyte or term.answers or term.type is Records)],
    )


def _extreme(name: str, first: Operand, *rest: Operand) -> Operand:
    of_list, of_numbers, word = (
        (choosing.highest, choosing.largest, "high") if name == "max" else (choosing.lowest, choosing.smallest, "low")
    )
    if not rest:
        term = expect(first, Series)
        return native(of_list, [term], Number, term.analyte, phrase=f"the {word}est {{0}}")
    if not all(has_type(each, Number) for each in (first, *rest)):
        return reduce(partial(formulas.calculate, name), rest, first)
    lead = expect(first, Number)
    numbers = [lead, *(formulas.in_unit_of(each, lead.analyte) for each in rest)]
    return native(
        of_numbers, numbers, Number, lead.analyte, phrase=f"the {word}est of {placeholders(len(numbers), ', ')}"
    )


def _summary(function: Callable[..., Any], name: str, unit: str, results: Operand) -> Term:
    term = expect(results, Series)
    assert term.analyte
    analyte = Analyte(name.format(term.analyte.name), unit.format(term.analyte.unit))
    return native(function, [term, analyte], Number, analyte, phrase=name.format("{0}"))


def _mean(results: Operand) -> Term:
    term = expect(results, Series)
    return native(summaries.mean, [term], Number, term.analyte, phrase="the mean of {0}")


def _count(first: Operand, *rest: Operand) -> Term:
    if not rest and has_type(first, Series, Timeline):
        return native(summaries.count_of, [first], Number, COUNT, phrase="the number of {0}")
    criteria = [expect(each, Truth) for each in (first, *rest)]
    return native(
        summaries.score, criteria, Number, COUNT, phrase=f"a point for each of: {placeholders(len(criteria), ', ')}"
    )


def _union(first: Operand, *rest: Operand) -> Term:
    terms = [expect(each, Series if has_type(first, Series) else Timeline) for each in (first, *rest)]
    analyte = one_unit("union", terms)
    more = {"answers": all(e.answers or e.type is Records for e in terms), "has_times": all(e.has_times for e in terms)}
    return native(
        lists.union, terms, Series if analyte else Timeline, analyte, phrase=placeholders(len(terms), " or "), **more
    )


def _coalesce(first: Operand, *rest: Operand) -> Term:
    lead, tolerance = expect(first, Number, Series, Timeline), None
    if lead.type is Series and rest and isinstance(rest[-1], Literal):
        tolerance, rest = _SHARE.limit(rest[-1].threshold(_SHARE)) / 100, rest[:-1]
    if lead.type is Number:
        rest = tuple(formulas.in_unit_of(each, lead.analyte) if isinstance(each, Literal) else each for each in rest)
    terms = [lead, *(expect(each, Timeline if lead.analyte is None else lead.type) for each in rest)]
    analyte = one_unit("coalesce", terms)
    if lead.type is Series:
        joined = reduce(lambda one, other: native(choosing.prefer, [one, other, tolerance], Series, analyte), terms)
    else:
        joined = native(
            choosing.either if analyte else choosing.combined, terms, Number if analyte else Timeline, analyte
        )
    return written(joined, "coalesce", terms, placeholders(len(terms), ", or else " if analyte else " or "))


def _collapse(history: Operand, gap: Operand) -> Term:
    passed = [expect(history, Timeline, Series), _whole_days(gap, "collapse")]
    return native(
        runs.episodes, passed, Timeline, arguments=tuple(passed), phrase="episodes of {0}, more than {1} apart"
    )


def _persistent(timeline: Operand, length: Operand) -> Term:
    passed = [expect(timeline, Timeline), _whole_days(length, "persistent")]
    return native(runs.persistent, passed, Truth, arguments=tuple(passed), phrase="{0}, lasting {1}")


def _says(mention: Operand, what: Operand, scope: Operand = Literal(("sentence",))) -> Term:  # noqa: B008
    if isinstance(what, Term):
        if (where := constant(scope, '"sentence" or "note"').texts[0]) not in ("sentence", "note"):
            raise ValueError(f"'{where}' is unknown. Choose from: note, sentence.")
        passed = [expect(mention, Truth), expect(what, Records), where]
        return native(quotes.together, passed, Truth, phrase=f"{{0}}, in one {where} with {{1}}")
    try:
        has_group = re.compile(pattern := what.texts[0]).groups
    except re.error as error:
        raise ValueError(f"the pattern is not a regular expression: {error}.") from None
    function, kind, analyte = (
        (quotes.number_in, Number, quotes.STATED) if has_group else (quotes.has_words, Truth, None)
    )
    part = expect(as_answer(mention), Truth, Timeline)
    return lifted(lambda single: native(function, [single, pattern], kind, analyte), [part], "says", "the words of {0}")


CALLS: dict[str, tuple[str, Callable[..., Operand]]] = {  # the operators that are written as calls, with their usage
    "at_least": ("count, criteria...", _at_least),
    "ln": ("number", lambda number: formulas.calculate("ln", number)),
    "first": ("list", partial(_end, choosing.first_of, ("the first {0}", "{0}, going by the first result"))),
    "last": ("list", partial(_end, choosing.last_of, ("the latest of {0}", "{0}, going by the latest result"))),
    "min": ("numbers...", partial(_extreme, "min")),
    "max": ("numbers...", partial(_extreme, "max")),
    "sum": ("results", partial(_summary, summaries.total, "total {}", "{}")),
    "slope": ("results", partial(_summary, summaries.slope, "yearly change in {}", "{}/year")),
    "mean": ("results", _mean),
    "count": ("list", _count),
    "exists": ("list", lambda history: native(lists.exists, [expect(history, Timeline, Series)], Truth, phrase="{0}")),
    "union": ("lists...", _union),
    "coalesce": ("values...", _coalesce),
    "collapse": ("list, gap", _collapse),
    "persistent": ("timeline, length", _persistent),
    "says": ("finding, words", _says),
    "unknown": ('"what is lacking"', partial(unknown, "unmeasured")),
    "unusable": ('"what is wrong"', partial(unknown, "unusable")),
}
