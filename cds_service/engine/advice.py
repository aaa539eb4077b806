"""Which of a plan's cards fire, and their words."""

from collections.abc import Collection, Iterator, Sequence

from cds_service.chart import visits
from cds_service.clinical.analytes import DAYS, Quantity
from cds_service.clinical.evidence import Evidence, Gap, gather
from cds_service.clinical.span import figure
from cds_service.clinical.time import spoken, spoken_length
from cds_service.clinical.values import Label, Number, Truth, grounds
from cds_service.engine.decide import Decision
from cds_service.engine.result import Offer, Prompt
from cds_service.engine.values import Values
from cds_service.plan.graph import Advice, Blank, Graph, Wording
from cds_service.plan.model import End
from cds_service.plan.terms import QUANTITY, Term


class Adviser:
    def __init__(self, graph: Graph, values: Values, decision: Decision, lacking: Collection[str] = ()) -> None:
        """Of the `lacking` resource types, a card does not say that the record has none."""
        self.graph, self.values, self.decision, self.lacking = graph, values, decision, lacking
        self.open: list[Gap] = []  # those on which it hangs whether a card fires
        self.wanted: list[Gap] = []  # those that would only change a card's words

    def is_heard(self) -> bool:
        """Whether this reader, in this setting, is to see the plan's cards."""
        view, plan = self.values.view, self.graph.plan
        if view.has_died or view.occasion.audiences.isdisjoint(plan.audience):
            return False
        if plan.setting and (failed := view.failed("Encounter")):
            self.open += failed
            return True
        return not plan.setting or not visits.settings(view).isdisjoint(plan.setting)

    def fired(self) -> Iterator[tuple[str, Advice]]:
        decision = self.decision
        if decision.end and isinstance(rule := (end := self.graph.ends[decision.end]).rule, End) and rule.card:
            awaited = rule.next and all(self._is_done(action) for action in rule.next)
            if not awaited and self._fires(end):
                yield decision.end, end
        if decision.applies:
            yield from ((name, advice) for name, advice in self.graph.advice.items() if self._fires(advice))

    def prompt(self, name: str, advice: Advice) -> Prompt:
        cited: list[tuple[Evidence, ...]] = [self._value(term).evidence for term in advice.cite]
        if not cited:
            path = isinstance(advice.rule, End)
            cited.append(self._value(advice.when).evidence if advice.when and not path else self.decision.evidence)
        summary, detail = (tuple(self._phrases(each, cited)) for each in (advice.summary, advice.detail))
        offers = [self._offer(a) for a, only_if in advice.suggest if self._is_sure(only_if) and not self._is_done(a)]
        raised = advice.rule.indicator == "info" and advice.warning_if and self._holds(advice.warning_if)
        indicator = "warning" if raised else advice.rule.indicator
        evidence = tuple(each for each in gather(cited) if not each.found_none_of(self.lacking))
        return Prompt(name, advice.rule, indicator, summary, detail, tuple(offers), evidence)

    def _value(self, term: Term) -> Truth:
        return self.values.term(self.graph, term)  # type: ignore[no-any-return]

    def _fires(self, advice: Advice) -> bool:
        """`when` must be met. `unless` stops the card only if it is met, so that doubt about it hides nothing."""
        when = self._value(advice.when) if advice.when else None
        if when and (when.holds is False or (when.holds is None and not any(g.cause.is_failure for g in when.gaps))):
            return False
        unless = self._value(advice.unless) if advice.unless else None
        if unless and unless.holds:
            return False
        self.open += [gap for truth in (when, unless) if truth for gap in truth.gaps]
        return when is None or bool(when.holds)

    def _holds(self, condition: Term | None) -> bool:
        if condition is None:
            return True
        truth = self._value(condition)
        self.wanted += truth.gaps
        return bool(truth.holds)

    def _is_sure(self, condition: Term | None) -> bool:
        evidence = self._value(condition).evidence if condition and self.lacking else ()
        return self._holds(condition) and not any(each.found_none_of(self.lacking) for each in evidence)

    def _is_done(self, action: str) -> bool:
        return action in self.graph.done and self._holds(self.graph.done[action])

    def _offer(self, name: str) -> Offer:
        action = self.graph.plan.actions[name]
        drafts = grounds(self.values.node(self.graph, action.withdraw))[0] if action.withdraw else ()
        return Offer(name, action, tuple(each.reference for each in drafts if not each.search))

    def _phrases(self, wordings: Sequence[Wording], cited: list[tuple[Evidence, ...]]) -> Iterator[str]:
        """A phrase is left out if its condition is not met or one of its blanks is unknown."""
        for parts, condition in wordings:
            if self._holds(condition) if any(isinstance(part, Blank) for part in parts) else self._is_sure(condition):
                values = [self._value(part.term) for part in parts if isinstance(part, Blank)]
                self.wanted += gather(value.gaps for value in values)
                texts = [self._filled(p) if isinstance(p, Blank) else p for p in parts]
                if None not in texts:
                    cited += [value.evidence for value in values]
                    yield "".join(map(str, texts))

    def _filled(self, blank: Blank) -> str | None:
        value: Number | Label | Truth = self.values.term(self.graph, blank.term)
        if isinstance(value, Label):
            return value.text
        if blank.date or isinstance(value, Truth):
            return spoken(value.at.text) if value.at and value.at.text else None
        if value.span is None:
            return None
        if value.analyte is DAYS:
            return spoken_length(value.span.low)
        written = (QUANTITY.fullmatch(text) for texts in self.graph.plan.parameters.values() for text in texts)
        quantities = [Quantity(float(each[1]), each[2]) for each in written if each]
        quantities += (each for step in self.graph.steps.values() if step.body for each in step.body.quantities())
        limits = {each.value for each in quantities if value.analyte.conversion(each.unit) == (1, 0, 0)}
        return figure(value.span.low, limits) if value.span.exact else str(value.span)
