"""Turns criteria into nodes. One that cannot be expressed becomes an open point that is always unknown."""

from dataclasses import replace
from textwrap import shorten

from cds_service.drafting.builder import PlanBuilder, slug
from cds_service.drafting.criterion import Criterion, Finding, Group, Measurement, Not, Unexpressed, Words, parts
from cds_service.drafting.measures import Measures, duration
from cds_service.drafting.quantities import digits
from cds_service.drafting.vocabulary import Vocabulary


class Nodes:
    def __init__(self, builder: PlanBuilder) -> None:
        self.builder, self.vocabulary = builder, Vocabulary(builder.library)
        self.measures = Measures(builder, self.vocabulary)
        self.counted: dict[Group, str] = {}

    def write(self, criterion: Criterion, purpose: str, documented: bool = False) -> str:
        """The name of its node. If `documented`, a finding that the chart is silent on is not met."""
        match criterion:
            case Unexpressed(words, why):
                return self.undecided(words, why)
            case Group():
                return self._group(criterion, purpose, documented)
            case Not(child, words):
                name = self.write(child, purpose, documented)
                label = f"Not: {self.builder.nodes[name]['label']}"
                return self.join(f"no {name}", label, words, f"not {name}")
            case Measurement():
                return self._measurement(criterion, purpose)
        try:
            with self.builder.all_or_nothing():
                return self._finding(criterion, documented)
        except ValueError as error:
            return self.undecided(criterion.words, str(error))

    def join(self, title: str, label: str, words: Words, expression: str | dict[str, str]) -> str:
        if isinstance(expression, str) and expression in self.builder.nodes:
            return expression
        try:
            return self.builder.node(title, label, words, {"aggregate": expression})
        except ValueError as error:
            return self.undecided(words, str(error))

    def undecided(self, words: Words, why: str) -> str:
        quote = self.builder.stated(words)["quote"]
        title = f"unexpressed: {shorten(quote, 70, placeholder='...')}"
        node = self.builder.node(title, title, words, {"observations": self.builder.open_set(title)})
        self.builder.leave_open(f"Not expressed, so its node is unknown: {why.rstrip('.')}.", words, node)
        return node

    def _measurement(self, measurement: Measurement, purpose: str) -> str:
        if known := self.measures.written.get(measurement):
            return known.node
        try:
            with self.builder.all_or_nothing():
                return self.measures.write(measurement, purpose)
        except ValueError as error:
            why = str(error)
        bare = replace(measurement, within=None, lasting=None, times=None, age_from=None, age_to=None)
        if bare == measurement:
            return self.undecided(measurement.words, why)
        both = f"{self._measurement(bare, purpose)} and {self.undecided(measurement.words, why)}"
        title = f"{measurement.name}, with its conditions"
        return self.join(title, title, measurement.words, both)

    def _finding(self, finding: Finding, documented: bool) -> str:
        name, words, within = finding.name, finding.words, finding.within and duration(finding.within)
        asked = {"evaluate": name, "also": list(finding.also), "within": within, "asks": documented and "documented"}
        if not (members := self.vocabulary.condition([name, *finding.also])):
            return self.builder.node(name, name, words, asked)
        listed = {"conditions": members.id, "within": within}
        coded = self.builder.node(f"coded {name}", f"{name}, as a diagnosis", words, listed)
        noted = self.builder.node(f"noted {name}", f"{name}, in a note", words, asked)
        return self.builder.node(name, name, words, {"aggregate": f"{coded} or {noted}"})

    def _group(self, group: Group, purpose: str, documented: bool) -> str:
        names = list(dict.fromkeys(self.write(each, purpose, documented) for each in group.children))
        if not names:
            return self.undecided(group.words, "no criteria were found under it")
        if group.kind != "at_least":
            joiner = " and " if group.kind == "all" else " or "
            named = dict.fromkeys(each.name for each in parts(group) if isinstance(each, Measurement | Finding))
            title = f"{slug(purpose, ' ', 22)} by {next(iter(named), 'criteria')}"
            label = f"{purpose}, by {', '.join(list(named)[:2]) or 'its criteria'}" + " and more" * (len(named) > 2)
            return self.join(group.name or title, group.name or label, group.words, joiner.join(names))
        try:
            expression = f"at_least({digits(group.count or '')}, {', '.join(names)})"
        except ValueError as error:
            return self.undecided(group.words, str(error))
        title = group.name or f"enough signs of {purpose}"
        return self.counted.setdefault(group, self.join(title, title, group.words, expression))
