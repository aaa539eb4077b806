"""Turns a plan's nodes into steps, checking cycles, names, types and units."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime
from functools import cache, partial
from itertools import filterfalse
from typing import Any

from cds_service.core.analytes import Analyte
from cds_service.core.codes import ValueSet
from cds_service.core.set_names import is_imported
from cds_service.core.time import Duration
from cds_service.core.values import Number, Records, Series, Time, Timeline, Truth
from cds_service.core.yaml_document import Key
from cds_service.errors import did_you_mean
from cds_service.fhir.resource_types import SOURCES
from cds_service.language import overloads, time_overloads
from cds_service.language.binder import Binder, described
from cds_service.language.calls import CALLS
from cds_service.language.functions import Library
from cds_service.language.operands import ONE_SAMPLE, Literal, Operand, constant, expect, matched_within
from cds_service.language.operators import lists
from cds_service.language.syntax import parse
from cds_service.language.terms import Term, digest, native, written
from cds_service.plan.composition import NotImportedError
from cds_service.plan.errors import PlanError, at
from cds_service.plan.graph import Step
from cds_service.plan.library import former_library, standard_library
from cds_service.plan.model import Plan
from cds_service.plan.node_model import Aggregate, Compute, Evaluate, Looped, Node, Select
from cds_service.plan.selection import Window

_MAX_CHAIN = 40
_RELATIONS = {"in": "during", "to": "until"}
_PICKS = {"latest": "last", "earliest": "first", "lowest": "min", "highest": "max"}
_UNANCHORED = {"period": None, "before": None, "after": None, "end": None, "label": None, "stated": None}


class Nodes:
    def __init__(self, plan: Plan, library: Mapping[str, ValueSet]) -> None:
        self.plan, self.library = plan, library
        self.steps: dict[str, Step] = {}
        self._functions = Library(plan.functions, standard_library(), former_library())
        self.binder = Binder(self, self._functions)
        self._value_sets: dict[str, ValueSet] = {}
        self._found: set[str] = set()
        self._trail: list[str] = []
        self._populations: list[str] = []
        for kind, names in (("parameter", plan.parameters), ("period", plan.periods)):
            for name in names.keys() & plan.nodes.keys():
                raise PlanError((f"{kind}s", name), f"'{name}' is both a {kind} and a node. Rename one.")

    def used(self) -> dict[str, Any]:
        """The plan's parts, less those that nothing has asked for."""
        plan = self.plan
        return {
            "nodes": {name: node for name, node in plan.nodes.items() if name in self.steps},
            "parameters": {name: value for name, value in plan.parameters.items() if name in self._found},
            "periods": {name: value for name, value in plan.periods.items() if name in self._found},
            "functions": {name: value for name, value in plan.functions.items() if name in self._functions.used},
            "value_sets": dict(sorted(self._value_sets.items())),
        }

    def names(self) -> Iterable[str]:
        return [*self.plan.nodes, *self.plan.parameters, *self.plan.periods, *self._populations]

    def find(self, name: str) -> Operand | None:
        self._found.add(name)
        if name in self.plan.parameters:
            return Literal(self.plan.parameters[name], name, partial(at, "parameters", name))
        if period := self.plan.periods.get(name):
            with at("periods", name):
                return time_overloads.season(_spaced(name), *_days(period.first, period.last))
        if name in self.plan.nodes:
            return self.term(name)
        return self.steps[name].term if name in self._populations else None

    def term(self, name: str) -> Term:
        if name not in self.plan.nodes:
            return expect(self.binder.bind(parse(name)), object)
        if name not in self.steps:
            self._enter(name)
            self.add(name, self.plan.nodes[name], ("nodes", name))
            self._trail.pop()
        return self.steps[name].term

    def _enter(self, name: str) -> None:
        if name in self._trail:
            cycle = " -> ".join([*self._trail[self._trail.index(name) :], name])
            raise ValueError(f"these nodes depend on each other: {cycle}. Take one of those uses out.")
        if len(self._trail) > _MAX_CHAIN:
            raise ValueError(f"more than {_MAX_CHAIN} nodes stand in one chain. Join some of them.")
        self._trail.append(name)

    def add(self, name: str, node: Node, key: Key, body: Term | None = None) -> Term:
        if body is None and (isinstance(node, Compute | Aggregate) or _is_composite(node)):
            body = self._body(name, node, self.binder, key)
            node = node if isinstance(node, Compute | Aggregate) else _as_computed(node, body)
        if body:
            kept = {each: getattr(body, each) for each in ("labels", "answers", "has_times", "is_result")}
            step = Step(node, Term(body.type, body.analyte, digest(body.key), name, **kept), body)
        else:
            assert isinstance(node, Select | Evaluate)
            step = self._leaf(name, node, key)
        upstream = frozenset([step.term.key]).union(*(self.steps[each].upstream for each in step.inputs))
        self.steps[name] = replace(step, upstream=upstream)
        return step.term

    def add_population(self, name: str, label: str, body: Term) -> Term:
        """One of a measure's, which cards can name."""
        self._populations.append(name := self.free_name(name))
        return self.add(name, Aggregate(aggregate=body.words, label=label), ("measure",), body)

    def free_name(self, name: str) -> str:
        return name if name not in self.plan.nodes else self.free_name(f"{name}-")

    def _body(self, name: str, node: Node, binder: Binder, key: Key) -> Term:
        if isinstance(node, Select | Evaluate):
            return self._anchored(name, node, binder, key)
        outer, (binder, loop) = binder, self.looping(name, node, binder, key)
        with (
            at(*key, type(node).__name__.lower()),
            matched_within(Duration.parse(node.window) if node.window else ONE_SAMPLE),
        ):
            if isinstance(node, Compute):
                body = expect(binder.body(node.compute), object, Time)
                title = (node.label or "").partition(". ")[0] or _spaced(name)
                body = described(body, node.measures(title), "", title)
            else:
                body = binder.body(node.aggregate)  # type: ignore[assignment]
                body = expect(body, Truth, Timeline) if isinstance(node.aggregate, str) else body
            return overloads.for_each(*loop, body) if loop and binder is not outer else body

    def looping(self, owner: str, looped: Looped, binder: Binder, key: Key) -> tuple[Binder, tuple[Term, Term] | None]:
        """A binder that knows the entry and the nodes of an `each`; and its list and entry."""
        if not looped.each:
            return binder, None
        with at(*key, "each"):
            if not (found := re.fullmatch(r"([A-Za-z]\w*) in (.+)|(([A-Za-z]\w*)s)", looped.each, re.DOTALL)):
                raise ValueError("name the entry and its list, as in `visit in visits`.")
            source = binder.term(found[2] or found[3], Timeline, Series)
        inner, entry = binder.looping(found[1] or found[4], source)

        @cache
        def local(name: str) -> Term:
            self._enter(f"{owner}.{name}")
            node, place = looped.nodes[name], (*key, "nodes", name)
            if isinstance(node, Compute | Aggregate) or _is_composite(node):
                body = self._body(name, node, inner, place)
            else:
                body = self.add(self._step_name(name, place), node, place)
            self._trail.pop()
            if body.type is Records and isinstance(node, Select | Evaluate) and not node.label:
                return body
            return written(body, "node", [body], (node.label or "").partition(". ")[0] or _spaced(name))

        inner = replace(inner, local={**inner.local, **{name: partial(local, name) for name in looped.nodes}})
        for name in looped.nodes:
            local(name)
        return inner, (source, entry)

    def _step_name(self, name: str, key: Key) -> str:
        """For the records of a node that has no step to itself."""
        return self.free_name("-".join([*(str(each) for each in key[:-1] if each != "nodes"), name]))

    def _anchored(self, name: str, node: Select | Evaluate, binder: Binder, key: Key) -> Term:
        """The records are a step of their own, of which the node keeps some."""
        plain: dict[str, Any] = _UNANCHORED | {"start": node.origin, "pick": "all" if node.pick == "all" else None}
        if isinstance(node, Select) and node.anchors:
            lasts = SOURCES[node.source].lasts and node.status not in ("draft", "not-done")
            plain |= {"dated": node.dated or ("throughout" if lasts else None), "status": node.status or "any"}
        term = self.add(self._step_name(f"{name}-records", key), node.model_copy(update=plain), key)
        for word, text in node.anchors.items():
            with at(*key, word):
                term = time_overloads.relation(_RELATIONS.get(word, word), term, binder.term(text))
        if node.pick in _PICKS:
            with at(*key, "pick"):
                return expect(CALLS[_PICKS[node.pick]][1](term), object)
        if term.type is Series:
            return term
        is_result = isinstance(node, Evaluate) or node.reads_results
        by_latest = isinstance(node, Select) and is_result and bool(node.value) and node.status != "any"
        documented = (node.asks or ("so" if is_result else "documented")) == "documented"
        whole = native(lists.answered, [term, by_latest, documented], Records)
        return written(whole, term.operator, term.arguments, term.phrase)

    def _leaf(self, name: str, node: Select | Evaluate, key: Key) -> Step:
        window: Window = "this encounter" if node.within == "this encounter" else None
        if node.within and not window:
            with at(*key, "within"):
                window = constant(self.binder.bind(parse(node.within))).duration
        kind, analyte, sets = self._selected(node, key) if isinstance(node, Select) else self._evaluated(node, key)
        said = node.model_dump_json(exclude={"label", "stated", "within"}, exclude_defaults=True)
        whole = digest(said, str(window), *(each.digest for each in sets))
        return Step(node, Term(kind, analyte, whole, name, is_result=bool(node.pick) and kind is Number), window=window)

    def _selected(self, node: Select, key: Key) -> tuple[type, Analyte | None, list[ValueSet]]:
        with at(*key, node.source):
            sets = [self.value_set(each) for each in node.value_sets]
            analyte = sets[0].measures(sets[0].title) if node.reads_results and not node.value else None
            if node.pick and not (analyte or node.dose):
                raise ValueError(f"`pick` needs numbers. Give the value set '{sets[0].id}' an `analyte` or a `unit`.")
        if node.dose:
            return (
                (Series if node.pick else Number),
                Analyte(f"{node.dose} dose", "mg", (0 if node.pick else -math.inf, math.inf)),
                sets,
            )
        return (Number if node.pick else Series) if analyte else Records, analyte, sets

    def _evaluated(self, node: Evaluate, key: Key) -> tuple[type, Analyte | None, list[ValueSet]]:
        with at(*key, "comments-of"):
            sets = [self.value_set(node.comments_of)] if node.comments_of else []
        analyte = node.measures(node.evaluate)
        return Series if analyte else Records, analyte, sets

    def value_set(self, name: str) -> ValueSet:
        found = self.plan.value_sets.get(name) or self.library.get(name)
        if found is None and is_imported(name):
            raise NotImportedError([name])
        if found is None:
            known = {*self.plan.value_sets, *filterfalse(is_imported, self.library)}
            raise ValueError(f"there is no value set '{name}'. {did_you_mean(name, known)}")
        return self._value_sets.setdefault(name, found)


def _is_composite(node: Select | Evaluate) -> bool:
    return bool(node.anchors) or node.pick not in (None, "all", *["latest"] * isinstance(node, Select))


def _as_computed(node: Select | Evaluate, body: Term) -> Compute:
    return Compute(compute=body.words, label=node.label, stated=node.stated)


def _spaced(name: str) -> str:
    return re.sub("[_-]", " ", name)


def _days(first: str, last: str) -> list[int]:
    """As yyyymmdd, with a year of 0 for a season."""
    try:
        if first[:4].isdecimal():
            ends = [int(f"{date.fromisoformat(each):%Y%m%d}") for each in (first, last)]
        else:
            days = (re.sub(r"^(\d+ [A-Za-z]{3})[a-z]*$", r"\1", each) for each in (first, last))
            return [int(f"{datetime.strptime(f'{each} 2000 +0000', '%d %b %Y %z'):%m%d}") for each in days]
    except ValueError:
        raise ValueError("write both ends as dates like 2026-01-01, or both as days like `1 Sep`.") from None
    if ends[0] > ends[1]:
        raise ValueError("it ends before it begins.")
    return ends
