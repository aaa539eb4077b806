"""Write, try, repair, and write again. What still disagrees becomes an open point, and what agrees an example."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from cds_service.authoring.examples import format_value
from cds_service.authoring.patient_spec import spec_of
from cds_service.authoring.runner import PlanRunner
from cds_service.drafting.criterion import Extracted, Group, Measurement, parts
from cds_service.drafting.refinement import cases, rereading
from cds_service.drafting.refinement.judge import Judge, Verdict
from cds_service.drafting.refinement.report import ENOUGH, Refinement, Round, Tried
from cds_service.drafting.writing import Written
from cds_service.plan.example import Given
from cds_service.reader.llm.chat import Chat

Judged = Measurement | Group


class Refined(NamedTuple):
    extracted: Extracted
    written: Written
    report: Refinement


def refine(
    extracted: Extracted,
    write: Callable[[Extracted], tuple[Written, PlanRunner]],
    chat: Chat | None,
    most_rounds: int,
    say: Callable[[str], None],
) -> Refined:
    """A known repair is made even at an agreement of 0.8, as one wrong limit among many would not bring it below."""
    judge, rounds = Judge(chat), list[Round]()
    made: dict[Judged, Judged] = {}
    while True:
        written, runner = write(extracted)
        guesses_first = sorted(written.measured, key=lambda each: each.sure)
        verdicts = {each: verdict for each in guesses_first if (verdict := judge.verdict(each))}
        tried = [_try(runner, each) for each in _cases(extracted, written, verdicts)]
        rounds.append(Round(tried, len(written.measured) - len(verdicts)))
        say(f"round {len(rounds)}: {rounds[-1]}")
        failed = dict.fromkeys(each.case.criterion for each in tried if not each.agrees)
        repairs = {each: better for each in failed if (better := _repaired(each, verdicts)) != each}
        if not repairs or len(rounds) >= most_rounds:
            break
        extracted, made = _replaced(extracted, repairs), made | repairs
    notes = [_note(written, before, after) for before, after in made.items()]
    _report_the_rest(written, rounds[-1], verdicts, judge)
    return Refined(extracted, written, Refinement(rounds, notes))


def _cases(extracted: Extracted, written: Written, verdicts: Mapping[Measurement, Verdict]) -> Iterator[cases.Case]:
    known = {each: (at, verdicts[each].limit) for each, at in written.measured.items() if each in verdicts}
    flawed = set()
    for measurement, (measured, limit) in known.items():
        yield from cases.at_thresholds(measurement, measured, limit)
        if measured.value_set not in flawed and (flaws := list(cases.with_flaws(measurement, measured, limit))):
            flawed.add(measured.value_set)
            yield from flaws
    for group in dict.fromkeys(each for root in extracted.roots() for each in parts(root)):
        if isinstance(group, Group) and group in written.counted and (count := rereading.count(group.words.text)):
            yield from cases.at_count(group, written.counted[group], int(float(count)), known)


def _try(runner: PlanRunner, case: cases.Case) -> Tried:
    result = runner.result(spec_of(Given.model_validate(case.given)))
    return Tried(case, format_value(result.node(case.node)), result.decision.outcome.value)


def _repaired(criterion: Judged, verdicts: Mapping[Measurement, Verdict]) -> Judged:
    if isinstance(criterion, Group):
        count = rereading.count(criterion.words.text)
        return criterion if count == rereading.count(f"{criterion.count} of") else replace(criterion, count=count)
    verdict = verdicts[criterion]
    limit, amount = verdict.limit, criterion.amount
    if not verdict.may_overrule(criterion) or limit.comparator is None:
        return criterion
    [written] = rereading.limits(" to ".join(filter(None, [amount.number, amount.upper])))
    if (written.number, written.upper) != (limit.number, limit.upper):
        amount = replace(amount, number=limit.number, upper=limit.upper)
    return replace(criterion, comparator=limit.comparator, amount=amount)


def _replaced(value: Any, repairs: Mapping[Judged, Judged]) -> Any:
    if isinstance(value, Measurement | Group):
        value = repairs.get(value, value)
    if isinstance(value, tuple):
        return tuple(_replaced(each, repairs) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{each.name: _replaced(getattr(value, each.name), repairs) for each in fields(value)})
    return value


def _spoken(criterion: Judged) -> str:
    if isinstance(criterion, Group):
        return f"at least {criterion.count} criteria"
    numbers = " and ".join(filter(None, [criterion.amount.number, criterion.amount.upper]))
    return f"{criterion.name} {criterion.comparator} {numbers}"


def _note(written: Written, before: Judged, after: Judged) -> str:
    note = f"{_spoken(before)} became {_spoken(after)}"
    written.builder.leave_open(f"Two readings differed, and the second was taken: {note}.", after.words)
    return note


def _report_the_rest(written: Written, last: Round, verdicts: Mapping[Measurement, Verdict], judge: Judge) -> None:
    builder = written.builder
    for case, answer, _ in {each.case.node: each for each in reversed(last.tried) if not each.agrees}.values():
        by_model = isinstance(case.criterion, Measurement) and verdicts[case.criterion].by_model
        reader = "the model reads the text" if by_model else "the text reads"
        why = f"For {case.about} the draft gives {answer}, but {reader} as {case.expected[0]}."
        builder.leave_open(why, case.criterion.words, case.node)
    for measurement, measured in written.measured.items():
        if measurement not in verdicts:
            builder.leave_open("No second reading could check this limit.", measurement.words, measured.node)
    if judge.failure:
        builder.leave_open(f"The model could not be asked to judge: {judge.failure}")
    if last.agreement is not None and last.agreement < ENOUGH:
        builder.leave_open(f"Refinement fell short: {last}.")
