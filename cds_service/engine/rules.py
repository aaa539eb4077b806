"""Which of a plan's cards fire, and their words."""

from collections.abc import Collection, Iterator, Sequence

from cds_service.core.analytes import DAYS
from cds_service.core.evidence import Evidence, MissingData, gather
from cds_service.core.interval import format_number
from cds_service.core.time import format_date, format_days
from cds_service.core.values import Label, Number, Truth, provenance
from cds_service.engine.decide import Decision
from cds_service.engine.result import FiredRule, Suggestion
from cds_service.engine.values import NodeValues
from cds_service.fhir.resources import visits
from cds_service.language.terms import Term
from cds_service.plan.graph import CompiledCard, Graph, PhraseTemplate, Placeholder
from cds_service.plan.model import End


class RuleEvaluator:
    def __init__(self, graph: Graph, values: NodeValues, decision: Decision, lacking: Collection[str] = ()) -> None:
        """Of the `lacking` resource types, a card does not say that the record has none."""
        self.graph, self.values, self.decision, self.lacking = graph, values, decision, lacking
        self.open: list[MissingData] = []  # those on which it hangs whether a card fires
        self.wanted: list[MissingData] = []  # those that would only change a card's words
        self.held_back: dict[str, tuple[Evidence, ...]] = {}  # the cards that `unless` stopped, each with why

    def reaches_user(self) -> bool:
        """Whether this reader, in this setting, is to see the plan's cards."""
        view, plan = self.values.view, self.graph.plan
        if view.has_died or view.request.audiences.isdisjoint(plan.audience):
            return False
        if plan.setting and (failed := view.failed("Encounter")):
            self.open += failed
            return True
        return not plan.setting or not visits.settings(view).isdisjoint(plan.setting)

    def fired(self) -> Iterator[tuple[str, CompiledCard]]:
        decision = self.decision
        if decision.end and isinstance(rule := (end := self.graph.ends[decision.end]).template, End) and rule.card:
            awaited = rule.next and all(self._is_done(action) for action in rule.next)
            if not awaited and self.fires(decision.end, end):
                yield decision.end, end
        if decision.applies:
            yield from ((name, advice) for name, advice in self.graph.advice.items() if self.fires(name, advice))

    def fill_in(self, name: str, advice: CompiledCard) -> FiredRule:
        cited: list[tuple[Evidence, ...]] = [self._value(term).evidence for term in advice.cite]
        if not cited:
            path = isinstance(advice.template, End)
            cited.append(self._value(advice.when).evidence if advice.when and not path else self.decision.evidence)
        summary, detail = (tuple(self._phrases(each, cited)) for each in (advice.summary, advice.detail))
        suggestions = [
            self._suggestion(a) for a, only_if in advice.suggest if self._is_sure(only_if) and not self._is_done(a)
        ]
        raised = advice.template.indicator == "info" and advice.warning_if and self._holds(advice.warning_if)
        indicator = "warning" if raised else advice.template.indicator
        evidence = tuple(each for each in gather(cited) if not each.found_none_of(self.lacking))
        return FiredRule(name, advice.template, indicator, summary, detail, tuple(suggestions), evidence)

    def _value(self, term: Term) -> Truth:
        return self.values.term(self.graph, term)  # type: ignore[no-any-return]

    def fires(self, name: str, advice: CompiledCard) -> bool:
        """`when` must be met. `unless` stops the card only if it is met, so that doubt about it hides nothing."""
        asked = (advice.when_ordering or advice.when) if self.values.view.request.is_ordering else advice.when
        when = self._value(asked) if asked else None
        if when and (when.holds is False or (when.holds is None and not any(g.cause.is_failure for g in when.missing))):
            return False
        unless = self._value(advice.unless) if advice.unless else None
        if unless and unless.holds:
            self.held_back |= {name: unless.evidence} if when is None or when.holds else {}
            return False
        self.open += [gap for truth in (when, unless) if truth for gap in truth.missing]
        return when is None or bool(when.holds)

    def _holds(self, condition: Term | None) -> bool:
        if condition is None:
            return True
        truth = self._value(condition)
        self.wanted += truth.missing
        return bool(truth.holds)

    def _is_sure(self, condition: Term | None) -> bool:
        evidence = self._value(condition).evidence if condition and self.lacking else ()
        return self._holds(condition) and not any(each.found_none_of(self.lacking) for each in evidence)

    def _is_done(self, action: str) -> bool:
        return action in self.graph.done and self._holds(self.graph.done[action])

    def _suggestion(self, name: str) -> Suggestion:
        action = self.graph.plan.actions[name]
        drafts = provenance(self.values.node(self.graph, action.withdraw))[0] if action.withdraw else ()
        return Suggestion(name, action, tuple(each.reference for each in drafts if not each.search))

    def _phrases(self, wordings: Sequence[PhraseTemplate], cited: list[tuple[Evidence, ...]]) -> Iterator[str]:
        """A phrase is left out if its condition is not met or one of its blanks is unknown."""
        for parts, condition in wordings:
            if (
                self._holds(condition)
                if any(isinstance(part, Placeholder) for part in parts)
                else self._is_sure(condition)
            ):
                values = [self._value(part.term) for part in parts if isinstance(part, Placeholder)]
                self.wanted += gather(value.missing for value in values)
                texts = [self._filled(p) if isinstance(p, Placeholder) else p for p in parts]
                if None not in texts:
                    cited += [value.evidence for value in values]
                    yield "".join(map(str, texts))

    def _filled(self, blank: Placeholder) -> str | None:
        value: Number | Label | Truth = self.values.term(self.graph, blank.term)
        if isinstance(value, Label):
            return value.text
        if blank.date or isinstance(value, Truth):
            return format_date(value.at.text) if value.at and value.at.text else None
        if value.interval is None:
            return None
        if value.analyte == DAYS:
            return format_days(value.interval.low)
        limits = self.graph.limits(value.analyte)
        return format_number(value.interval.low, limits) if value.interval.exact else str(value.interval)
