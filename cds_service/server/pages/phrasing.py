"""A plan's nodes, expressions and values in a clinician's words."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cds_service.core.analytes import DAYS, Quantity
from cds_service.core.evidence import lower_first
from cds_service.core.interval import format_number
from cds_service.core.time import Duration, format_date, format_days
from cds_service.core.values import Number, Records, Timeline
from cds_service.engine.crossings import OPPOSITE
from cds_service.fhir.resource_types import SOURCES
from cds_service.language.operators import lists
from cds_service.language.overloads import SIDES
from cds_service.language.terms import Term
from cds_service.plan.graph import Graph, Step
from cds_service.plan.node_model import Evaluate, Node, Select

DEFAULTING = ("documented", "is_met", "is met")
_OF_RECORDS = {"after", "pending", "ever", "exists", "known", "is exact", "recent"}
_SUMS, _PRODUCTS = ("+", "-"), ("+", "-", "*", "/")
# For each side of an operator, those that need brackets there.
_BINDING = {"-": ((), _SUMS), "*": (_SUMS, _SUMS), "/": (_SUMS, _PRODUCTS), "^": (_PRODUCTS, _PRODUCTS)}
_ORDINARY = {"as", "at", "in", "is", "no", "of", "on", "or", "to", "us", "all", "and", "not", "who"}


def unit(text: str) -> str:
    return text.replace("mm[Hg]", "mmHg").replace("m2", "m²").replace("Cel", "°C").replace("/year", " a year")


def capital(text: str) -> str:
    """eGFR stays eGFR."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def bare(term: Term) -> Term:
    return term.arguments[0] if term.operator == "verdict" else term


def _label(step: Step) -> tuple[str, str]:
    """A label's first sentence is the node's title, unless it is written in lower case to follow the node's name."""
    label = step.node.label or ""
    title, _, remark = label.partition(". ")
    return ("", label) if label.partition(" ")[0].islower() and label[0].isalpha() else (title, remark)


def _is_anchored(step: Step) -> bool:
    """Records of some period or event, which their own words name best."""
    return bool(step.body and step.body.function is lists.answered)


def _is_as_recorded(number: Number, written: str) -> bool:
    return any((each.value or "").partition(" ")[0] == written for each in number.evidence)


class Phrasing:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def title(self, name: str) -> str:
        step = self.graph.steps[name]
        if isinstance(node := step.node, Evaluate):
            return f"{node.evaluate} in {'comments on results' if node.comments_of else 'the notes'}"
        if not isinstance(node, Select):
            return lower_first(_label(step)[0]) or (
                self.term(step.body) if step.body and _is_anchored(step) else self.name(name)
            )
        sets = self.graph.plan.value_sets
        kind = "" if node.encounters == "any" else f"{node.encounters} "
        title = lower_first(sets[node.value_set].title) if node.value_set else f"{kind}encounters"
        if node.type or node.disposition:
            title = " or ".join(lower_first(sets[each].title) for each in node.disposition or node.type)
        title += {"family-history": " in the family", "adverse-events": " as an adverse event"}.get(node.source, "")
        if node.source == "orders" and not re.search("order|referral", title):
            title = f"order for {title}"
        title += " not done" * (node.status == "not-done")
        if reasons := node.reason or node.during:
            title += f" for {lower_first(sets[reasons[0]].title)}"
        if node.value:
            title += f": {lower_first(sets[node.value].title)}"
        return f"{node.dose} dose of {title}" if node.dose else title + " being ordered" * (node.status == "draft")

    def name(self, name: str) -> str:
        """`chronic_low_egfr` is "chronic low eGFR"."""
        spellings = self._spellings
        return " ".join(
            spellings.get(word) or (f"{spellings[word[:-1]]}s" if word[-1:] == "s" and word[:-1] in spellings else word)
            for word in re.split(r"[_-]", name)
        )

    def remark(self, step: Step) -> str:
        """What its label says besides its title."""
        return _label(step)[1]

    def definition(self, step: Step) -> str:
        if step.body:
            is_title = _is_anchored(step) and not _label(step)[0]
            return self.remark(step) or ("" if is_title else self.term(step.body))
        node = step.node
        source = "as a model read them" if isinstance(node, Evaluate) else ""
        if isinstance(node, Select):
            source = {"observations": "results", "conditions": "coded diagnoses"}.get(node.source, node.source)
            source = "" if node.status == "draft" or node.encounters else f"from {source}"
        window = f"in the last {step.window}" if isinstance(step.window, Duration) else step.window
        return ", ".join(filter(None, [node.label, source, window, *self._filters(node)]))

    def _filters(self, node: Node) -> Iterator[str]:
        if isinstance(node, Select):
            sets, fields = self.graph.plan.value_sets, SOURCES[node.source].filters
            for key, wanted in (each for each in node.filters.items() if each[0] != "type"):
                said = [lower_first(sets[each].title) for each in wanted] if fields[key].by_set else wanted
                yield f"{key} {(' and ' if key == 'has' else ' or ').join(said)}"
            yield f"from before the age of {node.onset_before}" if node.onset_before else ""

    def term(self, term: Term, inner: bool = False) -> str:
        term = bare(term)
        operator, arguments = term.operator, term.arguments
        if term.node:
            return self.title(term.node)
        if operator == "node":
            return lower_first(term.phrase)
        if operator in ("and", "or"):
            joined = f" {operator} ".join(self.term(each, bare(each).operator != operator) for each in arguments)
            return f"({joined})" if inner else joined
        if operator == "not":
            return self._denied(bare(arguments[0]), inner)
        if operator in DEFAULTING:
            if (asked := bare(arguments[0])).operator == "not":
                return f"{self.term(asked.arguments[0], inner=True)} ruled out"
            return f"evidence of {self.term(asked, inner=True)}"
        said = [self._argument(each) for each in arguments]
        if operator in ("compare", "versus"):
            verb = " is" if said[0].startswith("the ") else ""
            sides = SIDES if operator == "compare" else SIDES | {"<=": "at most {}", ">=": "at least {}"}
            return f"{said[0]}{verb} {sides[arguments[1]].format(said[2])}"
        if operator in _BINDING:
            loose = [getattr(each, "operator", "") in _BINDING[operator][place] for place, each in enumerate(arguments)]
            said = [f"({words})" if is_loose else words for words, is_loose in zip(said, loose, strict=True)]
        return term.in_words(said) if term.phrase else f"{self.name(operator)}{' of ' * bool(said)}{', '.join(said)}"

    def _denied(self, term: Term, inner: bool) -> str:
        if term.type is Timeline and not term.answers:
            return f"a result that does not show {self.term(term, inner=True)}"
        if term.operator in ("and", "or"):
            parts = [self.term(each, inner=True) for each in term.arguments]
            said = f"neither {' nor '.join(parts)}" if term.operator == "or" else f"not ({' and '.join(parts)})"
            return f"({said})" if inner and term.operator == "or" else said
        if term.operator in DEFAULTING:
            said = self.term(term)
            return said.replace(" ruled out", " not ruled out") if said.endswith(" ruled out") else f"no {said}"
        if term.operator == "not":
            return self.term(term.arguments[0], inner=True)
        if term.operator in ("compare", "versus") and not term.is_list:
            measured, comparator, threshold = term.arguments
            return f"{self.term(measured, inner=True)} {SIDES[OPPOSITE[comparator]].format(self._argument(threshold))}"
        step = self.graph.steps[term.node] if term.node else None
        is_noun = term.type is Records or term.operator in _OF_RECORDS or term.answers
        if is_noun or term.operator == "node" or (step and (not step.body or _label(step)[0])):
            return "no " + re.sub("^an? ", "", self.term(term))
        return "not female" if term.operator == "female" else f"“{capital(self.term(term))}” does not hold"

    def amount(self, number: Number) -> str:
        if (interval := number.interval) is None:
            return "unknown"
        if number.analyte == DAYS:
            return format_days(interval.low)
        shown = format_number(interval.low, self.graph.limits(number.analyte)) if interval.exact else str(interval)
        if interval.exact and _is_as_recorded(number, f"{interval.low:g}"):
            shown = f"{interval.low:g}"  # a weight of 67.5 is not rounded to 68
        return f"{shown} {unit(number.analyte.unit)}".strip()

    def _argument(self, argument: Any) -> str:
        if isinstance(argument, Term):
            return self.term(argument, inner=True)
        if isinstance(argument, tuple) and argument and isinstance(argument[0], Quantity):
            return unit(str(argument[0]))
        return str(argument)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Abbreviations as the plan's own prose writes them."""
        prose = self.graph.plan.model_dump_json(exclude={"examples": True, "value_sets": {"__all__": {"codes"}}})
        found = re.findall(r"\b(?:[A-Za-z][a-z]*[A-Z][A-Za-z\d]*|[A-Z]\d)\b", prose)
        return {word.lower(): word for word in reversed(found) if word.lower() not in _ORDINARY and len(word) < 7}


def dated(number: Number) -> str:
    """To follow the amount: " on 9 Mar 2026", or ", worked out from 2 results, 10 Feb 2026 to 9 Mar 2026"."""
    sources = {e.reference: e for e in number.evidence if e.date and not e.reference.startswith("Patient/")}
    if len(sources) < 2 and not any(each.derived for each in sources.values()):
        return f" on {format_date(number.at.text)}" if number.at and number.at.text else ""
    dates = sorted(each.date for each in sources.values() if each.date)
    first, last = format_date(dates[0]), format_date(dates[-1])
    kind = "result" if all(each.measured for each in sources.values()) else "record"
    counted = f"{len(sources)} {kind}s" if len(sources) > 1 else f"a {kind}"
    return f", worked out from {counted}" + (f" of {last}" if first == last else f", {first} to {last}")
