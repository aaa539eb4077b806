"""Edits a patient until the graph gives the wanted answers: backwards through logic, by trial through functions."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import combinations, pairwise

from cds_service.authoring.branches import Goal, row_goals
from cds_service.authoring.inputs import Input, Inputs
from cds_service.authoring.patient_spec import TODAY, PatientSpec, RecordSpec, days_ago
from cds_service.authoring.runner import PlanRunner
from cds_service.authoring.sentences import Sentence
from cds_service.authoring.thresholds import EARLIER, Edge, ages
from cds_service.core.values import Outcome, Truth
from cds_service.language.operands import expect
from cds_service.language.operators import logic
from cds_service.language.terms import Term
from cds_service.plan.node_model import Evaluate

_OPPOSITE = {Outcome.MET: Outcome.NOT_MET, Outcome.NOT_MET: Outcome.MET}
_TRIES = 150  # for one search


class PatientSearch:
    def __init__(self, runner: PlanRunner, inputs: Inputs, edges: Sequence[Edge]) -> None:
        self._bench, self._inputs, self._edges = runner, inputs, edges
        self._ages = ages(runner.graph)
        self._tries = 0

    def search(self, start: PatientSpec, goals: Sequence[Goal]) -> Iterator[PatientSpec]:
        """Patients that met each goal in its turn. A later edit may have undone an earlier one, so try them."""
        self._tries = _TRIES
        return self._all(start, goals)

    def _all(self, spec: PatientSpec, goals: Sequence[Goal]) -> Iterator[PatientSpec]:
        if not goals:
            yield spec
            return
        for nearer in self._one(spec, *goals[0]):
            yield from self._all(nearer, goals[1:])

    def _one(self, spec: PatientSpec, term: Term, wanted: Outcome) -> Iterator[PatientSpec]:
        if self._tries <= 0:
            return
        term = expect(term, Truth)  # of records, whether there is one
        if self._bench.value(spec, term).outcome is wanted:
            yield spec
            return
        ways = self._ways(self._unfolded(term), wanted)
        by_logic = (each for goals in ways for each in self._all(spec, goals))
        for each in by_logic if ways else self._edits(spec, term):
            self._tries -= 1
            if self._tries < 0:
                return
            if self._bench.value(each, term).outcome is wanted:
                yield each

    def _unfolded(self, term: Term) -> Term:
        while term.node and (body := self._bench.graph.steps[term.node].body):
            term = body
        return term

    def _ways(self, term: Term, wanted: Outcome) -> list[list[Goal]]:
        """The sets of answers to its operands that each give the term this answer. Empty if it is not plain logic."""
        function, operands = term.operator, term.arguments
        if function == "not":
            return [[(operands[0], _OPPOSITE.get(wanted, wanted))]]
        if function in ("documented", "is_met", "is met"):
            return [[(operands[0], wanted)]]
        if function in ("conflicting", "is conflict") and wanted is Outcome.MET:
            return [[(operands[0], Outcome.CONFLICT)]]
        if function == "is label" and wanted is Outcome.MET:
            table = self._unfolded(operands[0])
            return [row_goals(table, operands[1])] if table.function is logic.look_up else []
        if function == "at_least":
            needed, operands = operands[0], operands[1:]
        elif function in ("and", "or"):
            needed = len(operands) if function == "and" else 1
        else:
            return []
        if wanted in _OPPOSITE:
            count = needed if wanted is Outcome.MET else len(operands) - needed + 1
            return [[(each, wanted) for each in some] for some in combinations(operands, count)]
        rest = Outcome.MET if needed > 1 else Outcome.NOT_MET
        alone = [[(each, wanted)] for each in operands]
        return alone + [[(each, wanted if each is one else rest) for each in operands] for one in operands]

    def _edits(self, spec: PatientSpec, term: Term) -> Iterator[PatientSpec]:
        feeding = self._inputs.feeding(term)
        for each in feeding:
            yield from self._measurements(spec, each) if each.analyte else self._records(spec, each)
        yield spec.minus([line for each in feeding for line in each.lines_in(spec)])
        yield from (spec._replace(age=age) for age in self._ages)
        yield spec._replace(sex="male" if spec.sex == "female" else "female")
        findings = [each.step.node.evaluate for each in feeding if isinstance(each.step.node, Evaluate)]
        for first, second in pairwise(findings):
            yield spec.plus(RecordSpec("notes", text=str(Sentence(f"{first} and {second}"))))
        present = spec
        for each in feeding:  # a score needs several at once
            if not each.lines_in(present):
                present = present.plus(each.line(each.middling))
                yield present

    def _records(self, spec: PatientSpec, varied: Input) -> Iterator[PatientSpec]:
        yield from (varied.at_level(spec, count) for count in (1, 0, 2, 4))
        if (line := varied.line()).name:
            yield varied.at_level(spec, 0).plus(line._replace(mapped=False))
        if denial := varied.denial():
            yield varied.at_level(spec, 0).plus(denial)
            yield varied.at_level(spec, 1).plus(denial)

    def _measurements(self, spec: PatientSpec, varied: Input) -> Iterator[PatientSpec]:
        bare = spec.minus(varied.lines_in(spec))
        edges = [edge for edge in self._edges if edge.input.line() == varied.line()]
        sides = [[edge.input.line(level, unit=edge.unit) for level in edge.levels] for edge in edges]
        sides.append([varied.line(varied.middling * share) for share in (1, 0.5, 2)])
        normal = f" (ref {varied.middling * 0.8:g}-{varied.middling * 1.2:g})"
        if varied.line().source == "observations":
            sides.append([line._replace(text=line.text + normal) for line in sides[-1]])
        lines = list(dict.fromkeys(line for each in sides for line in (each[0], each[-1], *each)))
        yield from (bare.plus(line) for line in lines)
        for edge in edges:  # with what else its calculator needed
            needs = [line for line in edge.seed.lines if line.source == "observations"]
            yield from (edge.input.at_level(bare.plus(*needs), level, edge.unit) for level in edge.levels)
        for at in (EARLIER, days_ago(1), TODAY - timedelta(hours=3)):
            yield from (bare.plus(line._replace(at=at), line) for line in lines)  # a level that lasts
            yield from (bare.plus(each[0]._replace(at=at), each[-1]) for each in sides)  # and one that rises
        yield from (bare.plus(each[0], each[-1]) for each in sides)
        yield bare
