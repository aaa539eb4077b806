"""Turns a measurement into a select node and a comparison node."""

from decimal import Decimal
from typing import NamedTuple

from cds_service.core.analytes import AGE, Analyte
from cds_service.core.time import Duration
from cds_service.drafting.builder import PlanBuilder, slug
from cds_service.drafting.criterion import Amount, Measurement
from cds_service.drafting.quantities import digits, is_uncounted, occasions, unit_of
from cds_service.drafting.vocabulary import Vocabulary, gist

_AGE = {gist("age"), gist("aged"), gist("patient age")}
_WHO = {"female": "women", "male": "men", None: ""}


class Measured(NamedTuple):
    """A measurement's nodes in the plan."""

    node: str
    value_set: str | None  # None for the patient's age
    unit: str


def duration(amount: Amount) -> str:
    """Raises ValueError."""
    return str(Duration.parse(f"{digits(amount.number)} {amount.unit.lower()}"))


class Measures:
    def __init__(self, builder: PlanBuilder, vocabulary: Vocabulary) -> None:
        self.builder, self.vocabulary = builder, vocabulary
        self.written: dict[Measurement, Measured] = {}

    def write(self, measurement: Measurement, purpose: str) -> str:
        """The node's name. Raises ValueError."""
        builder, words = self.builder, measurement.words
        name, analyte, unit = self._source(measurement)
        results = None
        if name:
            within = measurement.within and duration(measurement.within)
            results = builder.node(name, measurement.name, words, {"observations": name, "within": within})
        who = _WHO[measurement.sex]
        title = f"{slug(results or 'age', ' ', 22)} {who} {slug(purpose, ' ', 22)}"
        limits = self._limits(measurement, builder.free(title), analyte, unit)
        test = " and ".join([*_whom(measurement), *self._tests(measurement, results, limits)])
        label = f"{measurement.name}{f' in {who}' * bool(who)}, for {purpose}"
        node = builder.node(title, label, words, {"aggregate": test})
        self._note_doubts(measurement, node, name, unit)
        self.written[measurement] = Measured(node, name, unit)
        return node

    def _source(self, measurement: Measurement) -> tuple[str | None, Analyte, str]:
        """The value set, what it measures, and the unit that the limit is written in."""
        unit, number = unit_of(measurement.amount.unit), float(digits(measurement.amount.number))
        if gist(measurement.name) in _AGE:
            return None, AGE, unit or AGE.unit
        members = self.vocabulary.measured([measurement.name, *measurement.also], measurement.words.text)
        if members and unit is not None and (analyte := members.measures(members.title)):
            meant = unit if unit or analyte.equivalents or analyte.unit == "1" else analyte.unit
            conversion, (least, most) = analyte.conversion(meant), analyte.possible
            if conversion and least <= conversion(number) <= most:
                return members.id, analyte, meant
        title = measurement.name if unit is not None else f"{measurement.name} ({measurement.amount.unit})"
        analyte = Analyte(title, unit or "1")
        for name, earlier in self.builder.value_sets.items():
            if "unit" in earlier and gist(earlier["title"]) == gist(title) and analyte.conversion(earlier["unit"]):
                return name, analyte, unit or ""
        name = self.builder.open_set(title, analyte.unit)
        if number < 0:
            self.builder.value_sets[name]["possible"] = ["-1e9", "1e9"]  # by default, no result is below zero
        why = f"The value set {name} has no codes yet, so its results are unknown."
        why += f" The set {members.id} has that name, but the limit does not fit its unit or range." if members else ""
        self.builder.leave_open(why, measurement.words)
        return name, analyte, unit or ""

    def _limits(self, measurement: Measurement, name: str, analyte: Analyte, unit: str) -> list[str]:
        """Each comparison, such as `>= hba1c_diabetes_limit`."""
        amounts = [(measurement.amount, unit)]
        for other in measurement.alternatives:
            if (spelled := unit_of(other.unit)) and analyte.conversion(spelled):
                amounts += [(other, spelled)] * all(spelled != earlier for _, earlier in amounts)
            else:
                why = f"The limit is also given as {other.number} {other.unit}, which its value set cannot convert."
                self.builder.leave_open(why, measurement.words)
        lower = [f"{digits(each.number)} {unit}".strip() for each, unit in amounts]
        if measurement.comparator == "between":
            return self._range(name, lower, [f"{digits(each.upper or '')} {unit}".strip() for each, unit in amounts])
        if measurement.amount.upper:
            self.builder.leave_open("The limit is given as a range. Its first number is used.", measurement.words)
        limit = self.builder.parameter(f"{name}_limit", lower)
        signs = [">=", "<="] if measurement.comparator == "=" else [measurement.comparator]
        return [f"{sign} {limit}" for sign in signs]

    def _range(self, name: str, *ends: list[str]) -> list[str]:
        low, high = sorted(ends, key=lambda values: Decimal(values[0].split()[0]))  # an eGFR's is often written 89-60
        return [f">= {self.builder.parameter(f'{name}_from', low)}", f"<= {self.builder.parameter(f'{name}_to', high)}"]

    def _tests(self, measurement: Measurement, results: str | None, limits: list[str]) -> list[str]:
        if not (results and (measurement.times or measurement.lasting)):
            return [f"{f'latest({results})' if results else 'age()'} {limit}" for limit in limits]
        if len(limits) > 1:
            raise ValueError("a range cannot be required to recur")
        each, tests = f"{results} {limits[0]}", []
        if measurement.times:
            times = occasions(measurement.times)
            enough = f"corroborated({each})" if times == "2" else f"count({each}) >= {times}"
            tests.append(f"({enough} or (last({each}) and {self._awaited(measurement)}))")
        if measurement.lasting:
            tests.append(f"persistent({each}, {duration(measurement.lasting)})")
        return tests

    def _awaited(self, measurement: Measurement) -> str:
        """A node that is always unknown, so that one result over the limit neither confirms nor rules out."""
        builder, title = self.builder, "unexpressed: repeat result awaited"
        if slug(title) not in builder.nodes:
            node = builder.node(title, title, measurement.words, {"observations": builder.open_set(title)})
            why = "A limit that must be met again is unknown until it is, by this node. If you know how far apart"
            builder.leave_open(f"{why} the results must be, use `persistent` in its place.", measurement.words, node)
        return slug(title)

    def _note_doubts(self, measurement: Measurement, node: str, value_set: str | None, unit: str) -> None:
        written = measurement.amount.unit
        doubts = {
            f"No unit is given, and {unit} is assumed.": value_set and unit and not written,
            f"'{written}' is no known unit, so the limit is a plain number.": unit_of(written) is None,
            f"The word '{measurement.times}' is taken as two results, on different days.": is_uncounted(
                measurement.times or ""
            ),
            "What is measured, or which side of the limit counts, is a guess.": not measurement.sure,
        }
        for why in filter(doubts.get, doubts):
            self.builder.leave_open(why, measurement.words, node)


def _whom(measurement: Measurement) -> list[str]:
    sex = {"female": ["female()"], "male": ["not female()"], None: []}[measurement.sex]
    ages = {">=": measurement.age_from, "<=": measurement.age_to}
    return [*sex, *(f"age() {sign} {digits(age)} years" for sign, age in ages.items() if age)]
