"""Builds a plan's graph, checking cycles, names, types and units."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from cds_service.core.analytes import Analyte
from cds_service.core.codes import ValueSet
from cds_service.core.time import Duration
from cds_service.core.values import Label, Number, Records, Series, Timeline, Truth
from cds_service.core.yaml_document import Key
from cds_service.errors import did_you_mean
from cds_service.language.calculators.logic import look_up
from cds_service.language.syntax import Constant, Syntax, Word, parse
from cds_service.language.terms import Term, apply, bind, expect
from cds_service.plan.graph import CompiledCard, Graph, PhraseTemplate, Placeholder, Step, Window
from cds_service.plan.model import Aggregate, CardTemplate, Compute, End, Evaluate, Node, Phrase, Plan, Select, Suggest

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_MAX_CHAIN = 40


class PlanError(Exception):
    def __init__(self, key: Key, message: str) -> None:
        super().__init__(message)
        self.key = key


def build(plan: Plan, value_sets: Mapping[str, ValueSet] | None = None, keep: Sequence[str] | None = None) -> Graph:
    """Raises PlanError. Of the nodes that nothing uses, only those in `keep` stay; by default, all."""
    return _Checker(plan, value_sets or {}).graph(list(plan.nodes) if keep is None else keep)


@contextmanager
def _at(*key: str | int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise PlanError(key, f"in {'.'.join(map(str, key[:4]))}: {error}") from None


class _Checker:
    def __init__(self, plan: Plan, library: Mapping[str, ValueSet]) -> None:
        self.plan, self.library = plan, library
        self.steps: dict[str, Step] = {}
        self.value_sets: dict[str, ValueSet] = {}
        self.parameters: set[str] = set()
        self.trail: list[str] = []

    def graph(self, keep: Sequence[str]) -> Graph:
        plan = self.plan
        for name in plan.parameters.keys() & plan.nodes.keys():
            raise PlanError(("parameters", name), f"'{name}' is both a parameter and a node. Rename one.")
        outcome = self._optional(plan.outcome, "outcome")
        asks, ends = self._pathway()
        limits = [("under", "<", plan.ages.youngest), ("over", ">", plan.ages.oldest)]
        excludes = {
            f"aged {w} {n}": self._truth(f"age() {sign} {n} years", "ages") for w, sign, n in limits if n is not None
        }
        excludes |= {reason: self._truth(text, "excludes", reason) for reason, text in plan.excludes.items()}
        advice = {name: self._advice(rule, rule.when, "cards", name) for name, rule in plan.cards.items()}
        suggested = {action for each in (*advice.values(), *ends.values()) for action, _ in each.suggest}
        done = {name: term for name in plan.actions if name in suggested and (term := self._action(name))}
        for name in keep:
            self.node(name)
        self._check_examples()
        used = {
            "nodes": {name: node for name, node in plan.nodes.items() if name in self.steps},
            "parameters": {name: value for name, value in plan.parameters.items() if name in self.parameters},
            "actions": {name: action for name, action in plan.actions.items() if name in suggested},
            "value_sets": dict(sorted(self.value_sets.items())),
        }
        return Graph(plan.model_copy(update=used), self.steps, excludes, outcome, advice, asks, ends, done)

    def node(self, name: str) -> Term:
        if name in self.steps:
            return self.steps[name].term
        if name in self.plan.parameters:
            raise ValueError(f"'{name}' is a parameter, where a node is needed. It goes right of its comparison.")
        if name not in self.plan.nodes:
            raise ValueError(f"'{name}' is not a node. {did_you_mean(name, [*self.plan.nodes, *self.plan.parameters])}")
        if name in self.trail:
            cycle = " -> ".join([*self.trail[self.trail.index(name) :], name])
            raise ValueError(f"these nodes depend on each other: {cycle}. Take one of those uses out.")
        if len(self.trail) > _MAX_CHAIN:
            raise ValueError(f"more than {_MAX_CHAIN} nodes stand in one chain. Join some of them.")
        self.trail.append(name)
        step = self._step(name, self.plan.nodes[name])
        upstream = frozenset([step.term.key]).union(*(self.steps[each].upstream for each in step.inputs))
        self.steps[name] = replace(step, upstream=upstream)
        self.trail.pop()
        return self.steps[name].term

    def constant(self, syntax: Syntax, read: Callable[[Sequence[str]], Any]) -> Any:
        if isinstance(syntax, Constant):
            return read([syntax.text])
        if not isinstance(syntax, Word) or syntax.name in self.plan.nodes:
            raise ValueError("a threshold or a duration is needed here: write it out, or name a parameter.")
        if syntax.name not in self.plan.parameters:
            raise ValueError(f"'{syntax.name}' is not a parameter. {did_you_mean(syntax.name, self.plan.parameters)}")
        self.parameters.add(syntax.name)
        with _at("parameters", syntax.name):
            return read(self.plan.parameters[syntax.name])

    def _step(self, name: str, node: Node) -> Step:
        if isinstance(node, Compute | Aggregate):
            with _at("nodes", name, type(node).__name__.lower()):
                body = self._body(node)
            return Step(node, Term(body.type, body.analyte, _digest(body.key), name, labels=body.labels), body)
        window: Window = "this encounter" if node.within == "this encounter" else None
        if node.within and not window:
            with _at("nodes", name, "within"):
                window = self.constant(parse(node.within), lambda texts: Duration.parse(texts[0]))
        type_, analyte, sets = self._selected(name, node) if isinstance(node, Select) else self._evaluated(name, node)
        said = node.model_dump_json(exclude={"label", "stated", "within"})
        key = _digest(said, str(window), *(each.digest for each in sets))
        return Step(node, Term(type_, analyte, key, name), window=window)

    def _body(self, node: Compute | Aggregate) -> Term:
        if isinstance(node, Compute):
            return bind(parse(node.compute), self)
        if isinstance(node.aggregate, str):
            return expect(parse(node.aggregate), self, Truth, Timeline)
        rows = [expect(parse(text), self, Truth) for text in node.aggregate.values()]
        return replace(apply(look_up, [tuple(node.aggregate), *rows], Label), labels=tuple(node.aggregate))

    def _selected(self, name: str, node: Select) -> tuple[type, Analyte | None, list[ValueSet]]:
        with _at("nodes", name, node.source):
            sets = [self._value_set(each) for each in (node.value_set, node.value, *node.reason, *node.during) if each]
            analyte = sets[0].measures(sets[0].title) if node.observations and not node.value else None
            if node.pick and not analyte:
                raise ValueError(f"`pick` needs numbers. Give the value set '{sets[0].id}' an `analyte` or a `unit`.")
        if node.dose:
            return Number, Analyte(f"{node.dose} dose", "mg"), sets
        return (Number if node.pick else Series) if analyte else Records, analyte, sets

    def _evaluated(self, name: str, node: Evaluate) -> tuple[type, Analyte | None, list[ValueSet]]:
        with _at("nodes", name, "comments-of"):
            sets = [self._value_set(node.comments_of)] if node.comments_of else []
        analyte = node.measures(node.evaluate)
        return Series if analyte else Records, analyte, sets

    def _value_set(self, name: str) -> ValueSet:
        found = self.plan.value_sets.get(name) or self.library.get(name)
        if found is None:
            raise ValueError(
                f"there is no value set '{name}'. {did_you_mean(name, {*self.plan.value_sets, *self.library})}"
            )
        return self.value_sets.setdefault(name, found)

    def _truth(self, text: str, *key: str | int) -> Term:
        with _at(*key):
            return expect(parse(text), self, Truth)

    def _optional(self, text: str | None, *key: str | int) -> Term | None:
        return self._truth(text, *key) if text else None

    def _cited(self, text: str, *key: str) -> Term:
        with _at(*key):
            return expect(parse(text), self, Truth, Number, Label)

    def _pathway(self) -> tuple[dict[str, Term], dict[str, CompiledCard]]:
        steps = self.plan.pathway.steps if self.plan.pathway else {}
        asks, ends, exits = {}, {}, {}
        for name, step in steps.items():
            key = ("pathway", "steps", name)
            if isinstance(step, End):
                ends[name] = self._advice(step, None if step.card == "always" else step.card, *key)
                continue
            asks[name], exits[name] = self._truth(step.ask, *key, "ask"), step.exits.values()
            for answer, following in step.exits.items():
                if following not in steps:
                    raise PlanError((*key, answer), f"'{following}' is not a step. {did_you_mean(following, steps)}")
        try:
            TopologicalSorter(exits).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            raise PlanError(("pathway", "steps", loop[0]), f"these steps loop: {' -> '.join(loop)}.") from None
        return asks, ends

    def _action(self, name: str) -> Term | None:
        action = self.plan.actions[name]
        if action.withdraw:
            with _at("actions", name, "withdraw"):
                self.node(action.withdraw)
                if getattr(self.plan.nodes[action.withdraw], "status", None) != "draft":
                    raise ValueError(f"'{action.withdraw}' is not a node with `status: draft`.")
        return self._optional(action.unless, "actions", name, "unless")

    def _advice(self, rule: CardTemplate, when: str | None, *key: str) -> CompiledCard:
        suggest = []
        tests = [("next", Suggest(do=name)) for name in rule.next] if isinstance(rule, End) else []
        for field, each in [*tests, *(("suggest", each) for each in rule.suggest)]:
            if each.do not in self.plan.actions:
                raise PlanError(
                    (*key, field), f"'{each.do}' is not an action. {did_you_mean(each.do, self.plan.actions)}"
                )
            suggest.append((each.do, self._optional(each.condition, *key, field)))
        return CompiledCard(
            rule,
            self._optional(when, *key, "card" if isinstance(rule, End) else "when"),
            self._optional(rule.unless, *key, "unless"),
            self._optional(rule.warning_if, *key, "warning-if"),
            tuple(self._cited(text, *key, "cite") for text in rule.cite),
            tuple(self._wording(phrase, *key, "summary", index) for index, phrase in enumerate(rule.summary)),
            tuple(self._wording(phrase, *key, "detail", index) for index, phrase in enumerate(rule.detail)),
            tuple(suggest),
        )

    def _wording(self, phrase: Phrase, *key: str | int) -> PhraseTemplate:
        with _at(*key):
            pieces = _PLACEHOLDER.split(phrase.say)
            parts = tuple(self._blank(piece) if index % 2 else piece for index, piece in enumerate(pieces))
        return PhraseTemplate(parts, self._optional(phrase.condition, *key))

    def _blank(self, text: str) -> str | Placeholder:
        name, _, field = text.strip().partition(".")
        if name in self.plan.parameters and not field:
            return str(self.constant(Word(name), lambda values: values[0]))
        if field not in ("", "date"):
            raise ValueError(f"'{{{text}}}' is not a placeholder. Write {{{name}}} or {{{name}.date}}.")
        return Placeholder(expect(Word(name), self, Number, Truth if field else Label), bool(field))

    def _check_examples(self) -> None:
        steps = self.plan.pathway.steps if self.plan.pathway else {}
        for index, example in enumerate(self.plan.examples):
            answers = [text for results in example.given.observations.values() for text in results.values()]
            with _at("examples", index, "given"):
                for name in [*example.given.value_sets(), *(text for text in answers if text in self.library)]:
                    self._value_set(name)
            checks = [("cards", example.cards or (), [*self.plan.cards, *steps]), ("nodes", example.nodes, self.steps)]
            for field, names, known in [*checks, ("step", filter(None, [example.step]), steps)]:
                for name in set(names) - set(known):
                    raise PlanError(
                        ("examples", index, field), f"'{name}' is not in this plan. {did_you_mean(name, known)}"
                    )


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:24]
