"""The overloads of the operators on time: fields, arithmetic on dates, and relations such as `during`."""

from cds_service.core.analytes import AGE, DAYS
from cds_service.core.time import Duration
from cds_service.core.values import Label, Number, Records, Series, Time, Timeline, Truth
from cds_service.errors import did_you_mean
from cds_service.language import overloads
from cds_service.language.operands import Literal, Operand, constant, expect, has_type, lifted, shown
from cds_service.language.operators import fields, timing
from cds_service.language.terms import Given, Lazy, Term, native, written

_DATED = (Truth, Time, Number, Series, Timeline)
_FIELDS = ("start", "end", "day", "length", "age", "type", "entries", "statements")
_PATIENT = {"female": (fields.female, Truth), "birth": (fields.birth, Time), "death": (fields.death, Time)}
_TYPES: tuple[str, ...] = (
    "MedicationRequest",
    "MedicationStatement",
    "MedicationDispense",
    "MedicationAdministration",
    "Condition",
)
_TYPES += ("Encounter", "Observation", "Procedure", "ServiceRequest", "DiagnosticReport", "DocumentReference")

NOW = native(timing.now, [Given.SUBJECT], Time, phrase="now")
BUILT_IN = {
    "now": NOW,
    "today": native(fields.part, [NOW, "day"], Time, operator="today", arguments=(), phrase="today"),
    "period": native(timing.period, [Given.SUBJECT], Time, phrase="the measurement period"),
}


def season(name: str, first: int, last: int) -> Term:
    return native(timing.season, [Given.SUBJECT, name.capitalize(), first, last], Time, phrase=f"the {name}")


def patient_field(name: str) -> Term:
    if name == "age":
        return written(field(NOW, "age"), "age", (), "age")
    if name not in _PATIENT:
        raise ValueError(f"the patient has no field '{name}'. {did_you_mean(name, ['age', *_PATIENT])}")
    function, kind = _PATIENT[name]
    return native(function, [Given.SUBJECT], kind, phrase=name)


def field(operand: Operand, name: str) -> Term:
    if name not in _FIELDS:
        raise ValueError(f"there is no field '{name}'. {did_you_mean(name, _FIELDS)}")
    if name == "entries":  # so that logic goes entry by entry, and does not ask whether there is one
        return written(expect(operand, Timeline), ".entries", [operand], "{0}", type=Timeline, answers=False)
    if name == "statements":
        return native(fields.statements, [Given.SUBJECT, expect(operand, Records)], Timeline, phrase="{0}")

    def single(value: Term) -> Term:
        if name == "age":
            return native(fields.age_at, [Given.SUBJECT, value], Number, AGE)
        if name == "length":
            return native(fields.length, [value], Number, DAYS)
        if name == "type":
            return native(fields.resource_type, [value], Label, labels=_TYPES)
        return native(fields.part, [value, name], Time)

    return lifted(
        single, [expect(operand, *_DATED)], f".{name}", "age at {0}" if name == "age" else f"the {name} of {{0}}"
    )


def moved(operator: str, value: Operand, by: Operand) -> Term:
    if isinstance(by, Term):
        raise ValueError(
            "a time takes a duration, as in `visit.end + 2 days`. For the days between two, write `(a to b).length`."
        )
    length = by.duration
    signed = Duration(length.amount if operator == "+" else -length.amount, length.unit)
    phrase = f"{{1}} {'after' if operator == '+' else 'before'} {{0}}"
    return lifted(lambda one, _: native(timing.moved, [one, signed], Time), [value, by], f"{operator} time", phrase)


def spanning(first: Operand, last: Operand) -> Term:
    ends = [expect(each, *_DATED) for each in (first, last)]
    return lifted(lambda *single: native(timing.spanning, single, Time), ends, "to", "{0} to {1}")


def relation(operator: str, left: Operand, right: Operand, names_it: bool = True) -> Term:
    """Of a list it keeps some entries, and of one value it is an answer. With `names_it`, an empty result says what
    it was held against."""
    keep, name, value = not operator.startswith("not "), operator.removeprefix("not "), expect(left, *_DATED)
    if name == "within":
        length = constant(right, "a duration").duration
        anchor, name, words = (
            moved("-", BUILT_IN["now" if length.unit == "hour" else "today"], right),
            "from",
            f"in the last {length}",
        )
    else:
        anchor = expect(right, *_DATED)
        words = f"{name} {anchor.words}" if names_it else "at that time"
    if anchor.is_list and name != "during":
        raise ValueError(f"`{name}` needs one event or period. Pick one with first(...) or last(...).")
    if has_type(anchor, Series):
        anchor = spanning(anchor, anchor)
    if not value.is_list:
        passed = [value, anchor, not anchor.has_times] if anchor.is_list else [value, name, anchor]
        term = native(timing.coincides if anchor.is_list else timing.relates, passed, Truth)
        term = term if keep else overloads.negation(term)
    else:
        passed = (
            [value, keep, Lazy(anchor), not anchor.has_times] if anchor.is_list else [value, name, keep, Lazy(anchor)]
        )
        more = {"answers": value.answers or value.type is Records, "has_times": value.has_times}
        kind = Series if value.analyte else Timeline
        term = native(
            timing.among if anchor.is_list else timing.narrowed, [*passed, words], kind, value.analyte, **more
        )
    return written(term, operator, shown([value, right]), f"{{0}} {operator.replace('within', 'in the last')} {{1}}")


def is_hours(literal: Literal) -> bool:
    return literal.duration.unit == "hour"
