"""Makes a calculator of a plain formula on floats.

The formula is written for one patient and exact numbers. Here it is given what real charts need: intervals, an
unrecorded sex or a partial birth date (it is run at every corner, so it must be monotone in each argument), unknown
inputs, evidence, and whole series of results.
"""

import inspect
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import product
from typing import Annotated, Any, NewType, get_args, get_origin

from cds_service.core.analytes import AGE, Analyte
from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.values import Number, Series, Subject, Truth, date_of
from cds_service.language.registry import CALCULATORS, Calculator, F, calculator

Age = NewType("Age", int)  # whole years at the time of the measurement; filled in from the patient
Female = NewType("Female", bool)  # filled in from the patient; both are tried when the sex is not recorded


class OutOfScopeError(ValueError):
    """Raised by a formula that does not hold for these inputs."""


def formula(gives: Analyte, phrase: str | None = None) -> Callable[[F], F]:
    """Registers a formula whose numbers are `Annotated[float, ANALYTE]`, and arrive in that analyte's unit."""

    def register(function: F) -> F:
        parameters = tuple(inspect.signature(function).parameters.values())
        passed = tuple(each for each in parameters if each.annotation not in (Age, Female))
        lifted = _Lifted(function, parameters, gives)
        name, about = function.__name__, inspect.getdoc(function) or ""
        CALCULATORS[name] = Calculator(name, about, phrase, lifted.run, passed, float, gives, takes_subject=True)
        return function

    return register


def analyte_of(parameter: inspect.Parameter) -> Analyte | None:
    """The analyte that a calculator's parameter asks for, if it asks for one."""
    return get_args(parameter.annotation)[1] if get_origin(parameter.annotation) is Annotated else None


@calculator(gives=AGE, phrase="age")
def age(subject: Subject) -> Number:
    """The patient's age in whole years."""
    if subject.born is None:
        return Number(AGE, None, missing=_no_birth_date(subject))
    evidence = Evidence(subject.reference, "Date of birth", value=subject.born.text)
    return Number(AGE, Interval.around(_ages(subject, subject.as_of.date())), (evidence,))


@calculator(phrase="female")
def female(subject: Subject) -> Truth:
    """Whether the patient is female."""
    evidence = (Evidence(subject.reference, "Sex", value=subject.sex),)
    if subject.sex is None:
        return Truth(
            None, missing=subject.missing or (MissingData(Cause.UNUSABLE, "no usable record of sex", evidence),)
        )
    return Truth(subject.sex == "female", evidence)


def _ages(subject: Subject, day: date) -> set[int]:
    births = (subject.born.start, subject.born.end) if subject.born else ()
    return {day.year - born.year - ((day.month, day.day) < (born.month, born.day)) for born in births}


def _no_birth_date(subject: Subject) -> tuple[MissingData, ...]:
    return subject.missing or (
        MissingData(Cause.UNUSABLE, "no usable date of birth", (Evidence(subject.reference, "Patient"),)),
    )


@dataclass(frozen=True)
class _Lifted:
    function: Callable[..., float]
    parameters: tuple[inspect.Parameter, ...]
    gives: Analyte

    def run(self, subject: Subject, *arguments: Any) -> Number | Series:
        """Given series, gives a series: a value for each result of the first that the others match by day."""
        series = [each for each in arguments if isinstance(each, Series)]
        if not series:
            return self._once(subject, arguments)
        lead = series[0]
        by_day = {id(each): {date_of(item).last_day: item for item in each.items} for each in series[1:]}
        items = []
        for item in lead.items if all(by_day.values()) else ():
            day = date_of(item).last_day
            if all(day in results for results in by_day.values()):
                row = [item if a is lead else by_day[id(a)][day] if id(a) in by_day else a for a in arguments]
                if (key := (self.function, *map(id, row))) not in subject.worked_out:
                    subject.worked_out[key] = row, _cite_result(self._once(subject, row))  # `row` keeps its ids taken
                items.append(subject.worked_out[key][1])
        if_empty = next((each.if_empty for each in series if not each.items), lead.if_empty)
        return Series(self.gives, tuple(items), if_empty, gather(each.missing for each in series))

    def _once(self, subject: Subject, arguments: Sequence[Any]) -> Number:
        numbers = [each for each in arguments if isinstance(each, Number)]
        evidence, at = gather(each.evidence for each in numbers), numbers[0].at
        if missing := gather(each.missing for each in numbers):
            return Number(self.gives, None, evidence, missing, at)
        corners = self._corners(subject, arguments, at.last_day if at else subject.as_of.date())
        if not corners:
            return Number(self.gives, None, evidence, _no_birth_date(subject), at)
        try:
            interval = Interval.around(self.function(**corner) for corner in corners)
            if not math.isfinite(interval.high - interval.low):
                raise OutOfScopeError("its inputs are unbounded")
        except (ValueError, ZeroDivisionError) as error:  # out of the formula's scope, or of its arithmetic's
            gap = MissingData(Cause.UNUSABLE, f"no {self.gives.name}: {error}", evidence)
            return Number(self.gives, None, evidence, (gap,), at)
        conflicting_values = (
            self._once(subject, [rival if each is number else _alone(each) for each in arguments])
            for number in numbers
            for rival in number.conflicting_values
        )
        return Number(
            self.gives,
            interval,
            evidence,
            at=at,
            conflicting_values=tuple(each for each in conflicting_values if each.interval),
        )

    def _corners(self, subject: Subject, arguments: Sequence[Any], day: date) -> list[dict[str, Any]]:
        passed = iter(arguments)
        choices: dict[str, Any] = {}
        for parameter in self.parameters:
            if parameter.annotation is Age:
                choices[parameter.name] = _ages(subject, day)
            elif parameter.annotation is Female:
                choices[parameter.name] = {subject.sex == "female"} if subject.sex else {True, False}
            elif isinstance(argument := next(passed, parameter.default), Number):
                conversion = self._analytes[parameter.name].conversion(argument.analyte.unit)
                assert argument.interval and conversion  # the plan was checked when it was loaded
                choices[parameter.name] = {conversion(end) for end in argument.interval[:2]}
            else:
                choices[parameter.name] = {argument}
        return [dict(zip(choices, corner, strict=True)) for corner in product(*choices.values())]

    @cached_property
    def _analytes(self) -> dict[str, Analyte]:
        return {each.name: analyte for each in self.parameters if (analyte := analyte_of(each))}


def _alone(argument: Any) -> Any:
    return replace(argument, conflicting_values=()) if isinstance(argument, Number) else argument


def _cite_result(number: Number) -> Number:
    if number.interval is None:
        return number
    derived = f"{number.analyte.name} {number.interval}"
    evidence = tuple(each._replace(derived=derived) for each in number.evidence)
    return Number(
        number.analyte,
        number.interval,
        evidence,
        at=number.at,
        conflicting_values=tuple(map(_cite_result, number.conflicting_values)),
    )
