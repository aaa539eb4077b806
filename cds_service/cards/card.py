"""Builds cards in plain text. Each entry point escapes that text for its own format."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from cds_service.cards.evidence_text import abridged, describe, evidence_lines
from cds_service.cards.sensitivity import what_would_change
from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.engine.counterfactual import newer_set_aside, rests_on_reading
from cds_service.engine.result import URGENCIES, FiredRule, PlanResult, Suggestion
from cds_service.fhir.payload import MAY_BE_INCOMPLETE
from cds_service.plan.model import Link, Source

SUMMARY_LENGTH = 139
MOST_CARDS = 3
NOT_CHECKED = "could-not-check"
_CAUSES = {
    Cause.FETCH_FAILED: "part of the record could not be fetched",
    Cause.UNREAD: "some notes were not read",
    Cause.UNMAPPED: "a record could not be identified",
    Cause.UNUSABLE: "a record could not be used",
}


@dataclass(frozen=True)
class Card:
    code: str  # names the rule that leads it, and stays the same from call to call
    plans: tuple[str, ...]
    summary: str
    indicator: str
    paragraphs: tuple[str, ...]
    lists: dict[str, tuple[str, ...]]  # a heading, and its lines
    evidence: tuple[Evidence, ...] = ()
    sources: tuple[Source, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    rules: tuple[tuple[str, str], ...] = ()  # each plan and rule that has a say in it
    links: tuple[Link, ...] = ()
    override_reasons: tuple[tuple[str, str], ...] = ()  # each a code and its words; by default, the usual ones


FAULT_CARD = Card(
    code=NOT_CHECKED,
    plans=(),
    summary="The guideline checks could not run on this chart",
    indicator="info",
    paragraphs=("The service met a fault of its own, and has logged it. The lack of other cards is no all-clear.",),
    lists={},
)


class _Fired(NamedTuple):
    result: PlanResult
    rule: FiredRule
    by_reading: bool

    @property
    def is_routine(self) -> bool:
        return self.rule.urgency == "routine"

    @property
    def rank(self) -> tuple[int, int, str]:
        return -URGENCIES.index(self.rule.urgency), -self.rule.template.priority, self.result.graph.plan.id


def make_cards(results: Sequence[PlanResult]) -> list[Card]:
    """Past three, the cards that are not critical fold into one."""
    made = unfolded_cards(results)
    room = max(MOST_CARDS - 1, sum(card.indicator == "critical" for card in made))
    if len(rest := made[room:]) <= 1:
        return made
    incomplete = ", and some checks are incomplete" * (rest[-1].code == NOT_CHECKED)
    return [*made[:room], _gathered(rest, "more", f"{len(rest)} more notices{incomplete}")]


def unfolded_cards(results: Sequence[PlanResult]) -> list[Card]:
    """Most urgent first: one for each topic, one for all routine gaps, and one for all that could not be checked."""
    groups = _by_topic([_fired(result, rule) for result in results for rule in result.fired_rules])
    made = [_card(group) for group in groups if not group[0].is_routine]
    if routine := [_card(group) for group in groups if group[0].is_routine]:
        made.append(routine[0] if len(routine) == 1 else _gathered(routine, "routine", f"{len(routine)} routine gaps"))
    if failed := needing_notice(results):
        made.append(_notice(failed))
    return made


def _by_topic(fired: list[_Fired]) -> list[list[_Fired]]:
    """A critical rule always leads a card of its own. The lesser ones join the first card of their topic."""
    groups, first = list[list[_Fired]](), dict[str, list[_Fired]]()
    for each in sorted(fired, key=lambda each: each.rank):
        name = topic(each.result, each.rule)
        if each.rule.indicator != "critical" and name in first:
            first[name].append(each)
        else:
            groups.append([each])
            first.setdefault(name, groups[-1])
    return groups


def needing_notice(results: Sequence[PlanResult]) -> list[PlanResult]:
    """Those that call for a notice, each with what it could be hiding that no other card owns up to."""
    told = {gap.what for result in results if result.fired_rules for gap in result.failures if _is_told(result, gap)}
    left = [replace(each, hiding=tuple(gap for gap in each.hiding if gap.what not in told)) for each in results]
    return [each for each in left if each.hiding]


def _is_told(result: PlanResult, gap: MissingData) -> bool:
    """A caveat is enough for a record that the card cites, and for an EHR's general warning."""
    if gap.cause.is_failure:
        return gap.what.endswith(MAY_BE_INCOMPLETE)
    cited = {each.reference for fired in result.fired_rules for each in fired.evidence if not each.search}
    return any(each.reference in cited for each in gap.evidence)


def topic(result: PlanResult, fired: FiredRule) -> str:
    """Rules with the same topic share a card."""
    return fired.template.topic or f"{result.graph.plan.id}/{fired.name}"


def _fired(result: PlanResult, fired: FiredRule) -> _Fired:
    """A card that a model's reading makes is never critical."""
    by_reading = rests_on_reading(fired.basis or result, fired)
    capped = replace(fired, indicator="warning") if by_reading and fired.indicator == "critical" else fired
    return _Fired(result, capped, by_reading)


def urgency(result: PlanResult) -> str | None:
    """Of the plan's most urgent card."""
    return max((_fired(result, rule).rule.urgency for rule in result.fired_rules), key=URGENCIES.index, default=None)


def _card(group: list[_Fired]) -> Card:
    """The most urgent rule gives the summary. The others add their words, evidence and suggestions."""
    result, lead, by_reading = group[0]
    results, fired_rules = [each.result for each in group], [each.rule for each in group]
    evidence = gather(fired.evidence for fired in fired_rules)
    caveats = gather([gap.what for gap in each.failures] for each in results)
    missing = gather([gap.what for gap in each.decision.missing if not gap.cause.is_failure] for each in results)
    set_aside = gather(newer_set_aside(each.rule.basis or each.result, each.rule) for each in group)
    absent = gather([[each.label for each in evidence if each.search]])
    lists = {
        "Could not be checked, and might change this": caveats,
        "Newer results that were set aside": tuple(map(describe, set_aside)),
        "Evidence": evidence_lines(evidence),
        "Not found in the record": absent,
        "Missing or in doubt": tuple(each for each in missing if each not in caveats),
    }
    details = [" ".join([f"{summary(fired)}."] * (fired is not lead) + [*fired.detail]) for fired in fired_rules]
    return Card(
        code=f"{result.graph.plan.id}-{lead.name}",
        plans=gather([[each.graph.plan.id for each in results]]),
        summary=_fit(summary(lead) or result.graph.plan.title),
        indicator=lead.indicator,
        paragraphs=gather([filter(None, [*details, what_would_change(lead.basis or result, lead, by_reading)])]),
        lists={
            heading: abridged(lines, "more") if heading != "Evidence" else lines
            for heading, lines in lists.items()
            if lines
        },
        evidence=evidence,
        sources=gather([[each.graph.plan.source for each in results]]),
        suggestions=_distinct([suggestion for fired in fired_rules for suggestion in fired.suggestions]),
        rules=tuple((each.result.graph.plan.id, each.rule.name) for each in group),
        links=gather(fired.template.links for fired in fired_rules),
        override_reasons=tuple(lead.template.override_reasons.items()),
    )


def summary(fired: FiredRule) -> str:
    return ", ".join(fired.summary)


def _distinct(suggestions: Sequence[Suggestion]) -> tuple[Suggestion, ...]:
    by_effect = {
        each.action.order or each.action.problem or each.action.prescribe or each.targets: each for each in suggestions
    }
    return tuple(each for effect, each in by_effect.items() if effect)


def _gathered(rest: list[Card], code: str, lead: str) -> Card:
    """Nothing is dropped: each card is a section, with its suggestions."""
    sections = {
        card.summary: (
            *card.paragraphs,
            *(line if h == "Evidence" else f"{h}: {line}" for h, ls in card.lists.items() for line in ls),
        )
        for card in rest
    }
    return Card(
        code=code,
        plans=gather(card.plans for card in rest),
        summary=_fit(f"{lead}: {'; '.join(card.summary for card in rest)}"),
        indicator=rest[0].indicator,
        paragraphs=(),
        lists=sections,
        evidence=gather(card.evidence for card in rest),
        sources=gather(card.sources for card in rest),
        suggestions=_distinct([suggestion for card in rest for suggestion in card.suggestions]),
        rules=gather(card.rules for card in rest),
        links=gather(card.links for card in rest),
    )


def _notice(results: list[PlanResult]) -> Card:
    missing = gather(result.hiding for result in results)
    cause = next(words for cause, words in _CAUSES.items() if any(gap.cause is cause for gap in missing))
    if any(_is_about_orders(result) and not result.fired_rules for result in results):
        cause += ", so the order was not checked"
    titles = [result.graph.plan.title for result in results]
    named = f"Could not fully check '{titles[0]}': {cause}"
    counted = f"{len(titles)} guideline check{'s are' if len(titles) > 1 else ' is'} incomplete: {cause}"
    reasons = gather([[gap.what for gap in missing]])
    return Card(
        code=NOT_CHECKED,
        plans=tuple(result.graph.plan.id for result in results),
        summary=named if len(titles) == 1 and len(named) <= SUMMARY_LENGTH else counted,
        indicator="info",
        paragraphs=("What could not be seen might change the advice, so the lack of a card is no all-clear.",),
        lists={"Affected": tuple(titles), "Why": abridged(reasons, "more")},
    )


def _is_about_orders(result: PlanResult) -> bool:
    is_ordering = result.values.view.request.is_ordering or "patient-view" not in result.graph.plan.hooks
    return result.graph.checks_orders and is_ordering


def _fit(summary: str) -> str:
    return textwrap.shorten(summary, SUMMARY_LENGTH, placeholder="…")
