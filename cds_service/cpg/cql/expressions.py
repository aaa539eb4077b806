"""Terms as CQL. The operator `last_of` in choosing.py is `Choosing.LastOf` in library/, with the same arguments.

Variadic arguments are one list. CQL cannot pass a function, so a loop is a query, whose answers are passed. A term
that is needed twice gets a name: a define of its own, or a `let` in the query that has its variables.
"""

import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from cds_service.core.analytes import Analyte
from cds_service.core.interval import Interval
from cds_service.core.time import Duration
from cds_service.core.values import Label, Time
from cds_service.cpg.cql.literals import boolean, decimal, duration, fraction, listed, string, strings, threshold
from cds_service.language.operators import arithmetic, lists, logic, quotes, summaries
from cds_service.language.operators.arithmetic import Formula, Tree
from cds_service.language.terms import Given, Lazy, Loop, Term, terms_in


@dataclass
class _Query:
    """One that is being written."""

    names: dict[str, str]  # by a term's key: its variables, and then its lets
    variables: frozenset[str]
    lets: list[str] = field(default_factory=list)


class Expressions:
    """`node` gives the CQL of a node. `parts` then holds the defines that the expressions name."""

    def __init__(self, roots: Iterable[Term], node: Callable[[str], str], subject: str = "Chart.Person") -> None:
        self._node, self._subject = node, subject
        self.parts: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._queries: list[_Query] = []
        self._aliases = 0
        self._uses: Counter[str] = Counter()
        for each in roots:
            self._count(each)

    def _count(self, term: Term) -> None:
        term = _itself(term)
        self._uses[term.key] += 1
        for each in terms_in(term.passed) if self._uses[term.key] == 1 and not term.node else ():
            self._count(each)

    def of(self, term: Term, is_repeated: bool = False) -> str:
        term = _itself(term)
        if term.node:
            return self._node(term.node)
        depth = max((n for n, each in enumerate(self._queries, 1) if each.variables & term.variables), default=0)
        names = self._queries[depth - 1].names if depth else self._names
        if term.key in names:
            return names[term.key]
        if term.function is lists.verdict:
            return f"({self.of(term.passed[0], is_repeated or self._uses[term.key] > 1)}).verdict"
        if not (is_repeated or self._uses[term.key] > 1 or depth < len(self._queries)):
            return self._call(term)
        inner, self._queries = self._queries[depth:], self._queries[:depth]
        text = self._call(term)
        if depth:
            names[term.key] = self._alias("L")
            self._queries[-1].lets.append(f"{names[term.key]}: {text}")
        else:
            names[term.key] = f'"Part {len(self.parts) + 1}"'
            self.parts[names[term.key]] = text
        self._queries += inner
        return names[term.key]

    def _alias(self, letter: str) -> str:
        self._aliases += 1
        return f"{letter}{self._aliases}"

    def _call(self, term: Term) -> str:
        assert term.function
        if write := _OWN_FORMS.get(term.function):
            return write(self, term, *term.passed)
        parameters = list(inspect.signature(term.function).parameters.values())
        fixed = len(parameters) - 1 if parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL else len(term.passed)
        arguments = [self._argument(each, term) for each in term.passed[:fixed] if not isinstance(each, Analyte)]
        if fixed < len(parameters) and parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL:
            arguments.append(listed(map(self.of, term.passed[fixed:])))
        return f"{_name(term.function)}({', '.join(arguments)})"

    def _argument(self, argument: Any, term: Term) -> str:
        match argument:
            case Term() | Lazy():
                return self.of(next(terms_in([argument])))
            case Given():
                return self._subject
            case Duration():
                return duration(argument)
            case (str(), *_):
                return strings(argument)
            case tuple():
                return threshold(argument, term.passed[0].analyte)
            case str():
                return string(argument)
            case float():
                return decimal(argument)
        return "null" if argument is None else str(argument).lower()

    def _query(self, source: str, loop: Loop, entries: Callable[[str], list[str]], with_entry: bool = True) -> str:
        """`entries` gives the CQL of the loop's variables, from the query's alias."""
        names = dict(zip((each.key for each in loop.variables), entries(alias := self._alias("E")), strict=True))
        self._queries.append(query := _Query(names, frozenset(names)))
        result = self.of(loop.term)
        self._queries.pop()
        lets = "\n      let " + ",\n        ".join(query.lets) if query.lets else ""
        result = f"{{ entry: {entries(alias)[0]}, result: {result} }}" if with_entry else result
        return f"(({source}) {alias}{lets}\n      return all {result})"

    # The operators whose CQL is not a plain call

    def where(self, _: Term, source: Term, loop: Loop) -> str:
        history = self.of(source, is_repeated=True)
        return f"Lists.Where({history}, {self._query(f'{history}.items', loop, lambda alias: [alias], False)})"

    def each_entry(self, term: Term, source: Term, loop: Loop, _: Analyte | None) -> str:
        history = self.of(source, is_repeated=True)
        results = self._query(f"Lists.Standing({history})", loop, lambda alias: [alias])
        return f"Lists.EachEntry({history}, {results}, {_kind(term)})"

    def each_sample(self, term: Term, sources: list[Term], loop: Loop, _: Analyte | None, window: Duration) -> str:
        histories = listed(self.of(each, is_repeated=True) for each in sources)
        samples = f"Lists.Samples({histories}, {duration(window)})"
        results = self._query(samples, loop, lambda alias: [f"{alias}.parts[{n}]" for n in range(len(sources))])
        return f"Lists.EachSample({histories}, {results}, {_kind(term)})"

    def all_of(self, _: Term, *criteria: Term) -> str:
        """CQL works out every argument of a call, so an "and" first looks whether one settles it."""
        parts = [self.of(each, is_repeated=not self._queries and each is not criteria[-1]) for each in criteria]
        settled = "".join(f"if {each}.holds is false then Logic.AllOf({{ {each} }})\n    else " for each in parts[:-1])
        return f"Logic.AllOf({listed(parts)})" if self._queries else f"({settled}Logic.AllOf({listed(parts)}))"

    def choose(self, term: Term, test: Term, then: Lazy, otherwise: Lazy, _: object, cites: bool) -> str:
        condition, branches = self.of(test, is_repeated=True), []
        for branch, ruled_out in ((then.term, "false"), (otherwise.term, "true")):
            text = self.of(branch)
            text = f"Logic.UnknownList({text}, {_kind(term)})" if term.is_list and not branch.is_list else text
            branches.append(f"\n    if {condition}.holds is {ruled_out} then null else {text}")
        name = "Logic.ChooseList" if term.is_list else "Logic.Choose"
        return f"{name}({condition},{','.join(branches)},\n    {_kind(term)}, {boolean(cites)})"

    def unknown(self, _: Term, cause: str, text: str, *values: Term) -> str:
        given = (f"Values.Summed({self.of(each)})" if each.is_list else self.of(each) for each in values)
        return f"Logic.Unknown({string(cause)}, {string(text)}, {listed(given) if values else 'Values.NoEntries()'})"

    def compute(self, _: Term, tree: Tree, analyte: Analyte, *inputs: Term) -> str:
        numbers = listed(self.of(each, is_repeated=True) for each in inputs) if inputs else "Values.NoEntries()"
        results = f"(Arithmetic.Cases({numbers})) {(alias := self._alias('C'))} return all {_formula(tree, alias)}"
        return f"Arithmetic.Compute({numbers}, ({results}), {boolean(inputs and _keeps_scale(inputs[0], analyte))})"

    def named(self, _: Term, number: Term, analyte: Analyte, conversion: Any, __: bool) -> str:
        figures = [*fraction(conversion.factor), decimal(conversion.offset), boolean(_keeps_scale(number, analyte))]
        return f"Arithmetic.Named({self.of(number)}, {', '.join(figures)})"

    def total(self, _: Term, results: Term, __: Analyte) -> str:
        assert results.analyte
        return f"Summaries.Total({self.of(results)}, {boolean(results.analyte.possible[0] < 0)})"

    def number_in(self, _: Term, mention: Term, pattern: str) -> str:
        groups = ["$1", "$2"][: re.compile(pattern).groups]
        return f"Quotes.NumberIn({self.of(mention)}, {string(re.sub(r'[?]P<[^>]+>', '', pattern))}, {strings(groups)})"


_OWN_FORMS: dict[Callable[..., Any], Callable[..., str]] = {
    lists.where: Expressions.where,
    lists.each_entry: Expressions.each_entry,
    lists.each_sample: Expressions.each_sample,
    logic.all_of: Expressions.all_of,
    logic.choose: Expressions.choose,
    logic.unknown: Expressions.unknown,
    arithmetic.compute: Expressions.compute,
    arithmetic.named: Expressions.named,
    summaries.total: Expressions.total,
    quotes.number_in: Expressions.number_in,
}


def _itself(term: Term) -> Term:
    return _itself(term.body) if term.body and not term.node else term


def _name(function: Callable[..., Any]) -> str:
    return f"{function.__module__.rpartition('.')[2].title()}.{function.__name__.title().replace('_', '')}"


def _kind(term: Term) -> str:
    names: dict[type, str] = {Time: "time", Label: "label"}
    return string("number" if term.analyte else names.get(term.type, "answer"))


def _keeps_scale(number: Term, analyte: Analyte) -> bool:
    return bool(number.analyte and number.analyte.equivalents == analyte.equivalents)


def _formula(tree: Tree, case: str) -> str:
    if isinstance(tree, Formula):
        return f"{_name(tree.function)}({', '.join(_formula(each, case) for each in tree.operands)})"
    return f"Spans.Exactly({' / '.join(_figures(tree))})" if isinstance(tree, Interval) else f"{case}.spans[{tree}]"


def _figures(constant: Interval) -> Iterator[str]:
    times, over = fraction(constant.low) if constant.low else ("0.0", "1.0")
    yield from (times,) if over == "1.0" else (times, over)
