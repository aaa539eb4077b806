"""A result's graph as a tree of rows, from the outcome down, with the branches that decided it marked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cds_service.cards.evidence_text import abridged, describe, evidence_lines
from cds_service.core.evidence import MissingData, gather
from cds_service.core.time import When, format_span
from cds_service.core.values import Label, Number, Records, Series, Time, Truth, Value, provenance
from cds_service.engine.result import PlanResult
from cds_service.language.operators import lists
from cds_service.language.terms import Loop, Term
from cds_service.plan.graph import Step
from cds_service.server.pages.phrasing import DEFAULTING, Phrasing, bare, capital, dated

_JOINS = {"and": "all of these", "or": "any of these"}
_WRAPPERS = ("not", *DEFAULTING, "undecided", "is unknown", "conflicting", "is conflict")
_MOST_ENTRIES = 24
_LONGEST_TITLE = 60  # of a list of criteria that is still read at a glance
_LEADS = {"unmeasured": "Not in the record", "fetch-failed": "Could not be fetched", "unread": "Not read"}
_LEADS |= {"unusable": "Could not be used", "unmapped": "Not recognised", "conflict": "In conflict"}


@dataclass
class Row:
    title: str
    definition: str = ""
    outcome: str | None = None  # of a yes-or-no question; anything else has a `value`
    value: str = ""
    lines: Sequence[str] = ()
    children: list["Row"] = field(default_factory=list)
    join: str | None = None  # how the children make its answer
    open: bool = False
    anchor: str | None = None
    repeats: str | None = None  # the anchor of the row that has this node's inputs
    node: str | None = None


class Outline:
    def __init__(self, result: PlanResult) -> None:
        self.result, self.graph, self.words = result, result.graph, Phrasing(result.graph)
        self.seen: dict[str, bool] = {}  # for each node shown so far, whether it was on a deciding branch
        self._frame = result.values.frame(result.graph)  # within an `each`, that of one entry

    def value(self, term: Term) -> Any:
        return self._frame.value(term)

    def row(self, term: Term, deciding: bool = True) -> Row:
        term = bare(term)
        step = self.graph.steps[term.node] if term.node else None
        body = step.body and bare(step.body) if step else bare(term.arguments[0]) if term.operator == "node" else term
        value = self.value(term)
        row = Row(capital(self._title(term)), self._definition(step, body), *self._summary(value))
        row.node = term.node
        if term.node:
            anchor, before = f"{self.graph.plan.id}.{term.node}", self.seen.get(term.node)
            self.seen[term.node] = deciding or bool(before)
            if before is None:
                row.anchor = anchor
            elif body and (before or not deciding):
                return replace(row, repeats=anchor)
        if body is None:
            row.lines = _found(value) + _lacking(value)
        elif body.function is lists.each_entry:
            row.children, row.open = list(self._entries(body.passed[0], body.passed[1], deciding)), deciding
            row.lines = [] if row.children else _lacking(value)
        elif _join(body):
            decisive = self._decisive(body) if deciding else []
            row.children = [self.row(each, each in decisive) for each in _operands(body)]
            row.join, row.open = _join(body), deciding
            if row.title == capital(row.join or ""):  # it says so itself, and while it is closed, of what
                row.join, row.definition = None, "" if deciding else self.words.term(body)
        elif body.operator in _WRAPPERS and not body.is_list:
            row.children = [self.row(_unwrapped(body), deciding)]
            row.open = row.children[0].open
        else:
            row.lines = _lacking(value) if row.outcome else []
            row.children = [self.row(self.graph.steps[name].term, False) for name in dict.fromkeys(body.inputs())]
            if term.variables:  # its inputs hold the records of every entry
                row.lines, row.children = [*_found(value), *row.lines], []
        return row

    def _entries(self, source: Term, loop: Loop, deciding: bool) -> Iterator[Row]:
        """A row for each of the latest entries of an `each`."""
        outer = self._frame
        for entry in [each for each in self.value(source).items if getattr(each, "holds", None) is not False][
            -_MOST_ENTRIES:
        ]:
            self._frame = outer.within(loop, entry)
            row = self.row(loop.term, deciding)
            self._frame = outer
            yield replace(
                row, title=describe(entry.evidence[0]), definition=row.title, open=row.open and row.outcome != "not-met"
            )

    def _title(self, term: Term) -> str:
        words, join = self.words.term(term), _join(term)
        is_tangled = len(words) > _LONGEST_TITLE or any(_join(bare(each)) for each in _operands(term))
        return join if join and (is_tangled or term.operator == "at_least") else words

    def _definition(self, step: Step | None, body: Term | None) -> str:
        if body and _join(body):
            return self.words.remark(step) if step else ""
        said = [self.words.definition(step)] if step else []
        if body and body.operator == "versus" and not body.is_list:
            sides = [self.value(each) for each in body.arguments[::2]]
            said += [" against ".join(map(self.words.amount, sides))] * all(each.interval for each in sides)
        if (
            body
            and body.operator == "compare"
            and not body.is_list
            and (number := self.value(body.arguments[0])).interval
        ):
            said.append(self._summary(number)[1] or self.words.amount(number))
        return ". Found: ".join(said) if step else "".join(f"found: {each}" for each in said)

    def beside_the_point(self, roots: Sequence[Term]) -> tuple[MissingData, ...]:
        """What is lacking in the branches that the answer did not need."""
        met = [term for term in self.deciding(roots) if _join(term) and self.value(term).holds]
        return gather(self.value(each).missing for term in met for each in _operands(term))

    def rest(self) -> list[Row]:
        """The nodes that no row has shown so far."""
        counts = {term.node for group in self.graph.groups for term in group.values()}
        steps = reversed(list(self.graph.steps.items()))
        return [
            self.row(step.term, deciding=False) for name, step in steps if name not in self.seen and name not in counts
        ]

    def deciding(self, roots: Sequence[Term]) -> Iterator[Term]:
        """Every term under the roots, less the branches of `and` and `or` that had no part in the answer."""
        waiting, seen = list(reversed(roots)), set()
        while waiting:
            term = waiting.pop()
            if (term.key, term.node) not in seen:
                seen.add((term.key, term.node))
                yield term
                body = self.graph.steps[term.node].body if term.node else None
                waiting += [body] if body else reversed(self._decisive(term) if _join(term) else _operands(term))

    def _decisive(self, term: Term) -> list[Term]:
        holds, operands = self.value(term).holds, _operands(term)
        if holds is None:
            return [each for each in operands if self.value(each).holds is not False]
        agreeing = [each for each in operands if self.value(each).holds is holds]
        return agreeing[:1] if term.operator == "and" and not holds else agreeing

    def _summary(self, value: Value) -> tuple[str | None, str]:
        if any(gap.awaits for gap in provenance(value)[1]):
            return "not-needed", ""
        match value:
            case Time(holds=True, at=When() as at):
                return None, format_span(at)
            case Records(verdict=truth) | (Truth() as truth):
                return truth.outcome.value, ""
            case Label(text=str(text)):
                return None, text
            case Number(interval=interval) if interval:
                return None, self.words.amount(value) + dated(value)
            case Label() | Number():
                return "unknown", ""
        if value.missing:
            return "unknown", ""
        count = f"{len(value.items) or 'no'} result{'s' * (len(value.items) != 1)}"
        if value.items and not isinstance(value, Series):
            count = f"{sum(bool(each.holds) for each in value.items)} of {count}"
        return None, count + f", {len(value.set_aside)} set aside" * bool(value.set_aside)


def _operands(term: Term) -> list[Term]:
    return [each for each in term.arguments if isinstance(each, Term)] if term.variables else term.operands


def _unwrapped(term: Term) -> Term:
    """The question under every `not` and default around it, which one title has said together."""
    inner = bare(term.arguments[0])
    return _unwrapped(inner) if inner.operator in ("not", *DEFAULTING) else inner


def _join(term: Term) -> str | None:
    return (
        f"at least {term.arguments[0]} of these"
        if term.operator == "at_least"
        else None
        if term.is_list
        else _JOINS.get(term.operator)
    )


def _found(value: Value) -> list[str]:
    evidence = provenance(value)[0]
    return [*evidence_lines(evidence), *(describe(each) for each in evidence if each.search)]


def _lacking(value: Value) -> list[str]:
    return list(worded(provenance(value)[1]))


def worded(missing: Sequence[MissingData]) -> tuple[str, ...]:
    """Without the notes that were left unread because nothing depended on them."""
    lines = [f"{'Not exact enough' if g.inexact else _LEADS[g.cause]}: {g.what}" for g in missing if not g.awaits]
    return abridged(gather([lines]), "more")
