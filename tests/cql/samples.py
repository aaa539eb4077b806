"""Seeded values for an operator. Numbers and dates are few and lie on edges, so ties and exact limits are common."""

import math
from datetime import date, datetime, timedelta, timezone
from random import Random

from msgspec.structs import replace

from cds_service.core.analytes import ACR, ANALYTES, CREATININE, CYSTATIN_C, EGFR, HEIGHT, WEIGHT, Analyte
from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.time import days, parse_when
from cds_service.core.values import Label, Number, Records, Series, Subject, Timeline, Truth, sort_time

ZONE = timezone(timedelta(hours=-5))
SEARCH = Evidence("Patient/1", "A search", search="Observation")
UNMEASURED = MissingData(Cause.UNMEASURED, "nothing was found", (SEARCH,))
LABELS = ("G3a", "G4")

# A name is one number, and with an `s` a series. `own_` ones are as a value set defines them, reaching 1e9.
MEASURES = {
    "egfr": (EGFR, [14.9, 15, 30, 44.99, 45, 48, 59.99, 60, 60.01, 72, 90, 120]),
    "creatinine": (CREATININE, [0.5, 0.6, 0.7, 0.8, 0.9, 1.1, 1.2, 1.35, 1.8, 80 / 88.4, 106.5 / 88.4, 4]),
    "cystatin": (CYSTATIN_C, [0.6, 0.8, 1.3, 3]),
    "acr": (ACR, [0, 12, 3 / 0.11312, 28, 30, 30 / 0.11312, 280, 300, 301]),
    "hba1c": (ANALYTES["hba1c"], [5.7, 6.4, 6.5, 48 * 0.09148 + 2.152, 47 * 0.09148 + 2.152]),
    "weight": (WEIGHT, [35, 52.5, 60, 63, 66.5, 70, 70, 70.7, 77, 87.5, 140, 154.3, 168]),
    "lost": (WEIGHT, [0, 2, 3.5, 10, 40, 60]),
    "percent": (Analyte("weight loss", "%"), [2, 5, 12]),
    "height": (HEIGHT, [140, 152.4, 170, 195]),
    "metres": (Analyte("height", "m"), [1.524, 1.7]),
    "grams": (Analyte("weight", "g"), [3500, 70_000]),
    "own_kg": (Analyte("dry weight", "kg", (0.2, 1e9)), [60, 66.5, 70]),
    "own_mg": (Analyte("own creatinine", "mg/dL", (0.05, 1e9)), [0.9, 1.2, 1.35]),
    "own_kpa": (Analyte("PaO2", "kPa", (0, 1e9)), [8, 13.3]),
    "own_count": (Analyte("platelets", "/uL", (0, 1e9)), [20_000, 150_000, 450_000, 1_000_000]),
    "kpa": (Analyte("PaO2", "kPa"), [8, 13.3]),
    "pao2": (Analyte("PaO2", "mmHg"), [60, 63, 90]),
    "fio2": (Analyte("FiO2", "%"), [0, 21, 30, 100]),
    "balance": (Analyte("base excess", "mmol/L"), [-4, -0.1, 0, 0.1, 0.2, 3]),
}
TYPES = {"answer": Truth, "label": Label, "timeline": Timeline, "records": Records, "drugs": Timeline}
TYPES |= dict.fromkeys(MEASURES, Number) | {f"{name}s": Series for name in MEASURES}

_TODAYS = [
    date(2024, 2, 29),
    date(2024, 5, 31),
    date(2025, 1, 1),
    date(2026, 6, 1),
    date(2100, 3, 1),
    date(2187, 3, 31),
]
_DAYS_AGO = [[0, 1, 2, 3, 7, 8], [0, 1, 7, 14, 15, 30, 31], [0, 1, 30, 89, 90, 91, 92, 182, 365, 366, 800]]
_TIMES = ["00:00:00", "06:00:00", "06:00:00", "12:00:00", "12:00:01", "23:59:59"]
QUOTES = [
    "Fasted for 8 hours.",
    "FASTING time:  10-12 h",
    "She didn't fast for eight hours",
    "fasting less than 8 hrs",
    "after a twelve-hour overnight fast",
    "Last meal was about\n2.5 hours ago",
    "three to 4 h since her last meal",
    "Non-fasting sample",
    "not fasting for this",
    "fasting 2 hour glucose",
    "On a low carbohydrate diet",
    "Ate normally, notably $1 of rice",
    "keto diet",
    "",
]


def kind_of(name):
    """`egfrs-b` is a second series of eGFRs."""
    return name.partition("-")[0]


def analyte_of(name):
    kind = kind_of(name)
    return MEASURES.get(kind, MEASURES.get(kind[:-1], [None]))[0]


class Sampler(Random):
    """The values of one patient. They keep the rules that values from a chart keep: see engine/scope.py."""

    def __init__(self, seed):
        super().__init__(seed)
        self.today, self.days_ago = self.choice(_TODAYS), self.choice(_DAYS_AGO)
        self.mess = self.choice([0, 0.5, 1, 2])
        self.records_cited = {}

    def odd(self, share):
        return self.random() < share * self.mess

    def value(self, name):
        kind = kind_of(name)
        if analyte_of(name) is None:
            return getattr(self, kind)()
        return self.number(kind) if kind in MEASURES else self.series(kind[:-1])

    def subject(self):
        now = datetime.fromisoformat(f"{self.today}T{self.choice(_TIMES)}").replace(tzinfo=ZONE)
        if self.odd(0.03):
            return Subject("Patient/1", now, missing=(MissingData(Cause.FETCH_FAILED, "Patient"),))
        of_age = date(self.today.year - 18, self.today.month, min(self.today.day, 28))
        year = self.today.year // 4 * 4 - 60
        births = [
            f"{year}-02-29",
            f"{year}",
            f"{year}-03",
            f"{year}-06-01",
            f"{year}-06-02",
            f"{of_age}",
            f"{of_age:%Y}",
        ]
        born = None if self.odd(0.05) else parse_when(self.choice(births), ZONE)
        sex, died = None if self.odd(0.15) else self.choice(["female", "male"]), self.choice([False, True, self.when()])
        return Subject(
            "Patient/1", now, born, sex, died=died, period=days(self.today - timedelta(90), self.today, ZONE)
        )

    def when(self):
        day = self.today - timedelta(self.choice(self.days_ago))
        if self.odd(0.12):
            return days(day - timedelta(self.choice([1, 5, 90, 200])), day, ZONE)
        if self.odd(0.2):
            return parse_when(str(day)[: self.choice([10, 10, 10, 7, 4])], ZONE)
        return parse_when(f"{day}T{self.choice(_TIMES)}", ZONE)

    def cited(self, *types):
        kind = self.choice(types or ["Encounter", "Condition", "DocumentReference", "DocumentReference"])
        reference = f"{kind}/{self.randrange({'Encounter': 6, 'DocumentReference': 3}.get(kind, 10**6))}"
        written = self.choice([None, str(self.today - timedelta(self.choice(self.days_ago)))])
        evidence = Evidence(reference, kind, written, encounter=self.choice([None, "Encounter/1", "Encounter/2"]))
        if kind == "DocumentReference":
            start = self.choice([0, 10, 20])
            evidence = replace(evidence, quote=self.choice(QUOTES), start=start, end=start + self.choice([10, 11]))
        return self.records_cited.setdefault((reference, evidence.start), evidence)

    def doubt(self, evidence, *causes):
        cause = self.choice(causes or [*Cause, "inexact", "uncoded"])
        if cause == "uncoded":
            return MissingData(Cause.UNMAPPED, "drugs with no code", (SEARCH,))
        if cause == "inexact":
            return MissingData(Cause.UNMEASURED, "on either side", evidence, inexact=True)
        return MissingData(cause, "a doubt", () if cause.is_failure else evidence)

    def lacking(self):
        """A silence, and the gaps."""
        undated = [self.doubt((self.cited(),), Cause.UNUSABLE, Cause.UNMAPPED)] * self.odd(0.1)
        failed = [self.doubt((), Cause.FETCH_FAILED, Cause.UNREAD)] * self.odd(0.1)
        return (*undated, UNMEASURED), tuple(failed)

    def several(self, make):
        return tuple(sorted((make() for _ in range(self.choice([0, 1, 2, 3, 4, 5, 7]))), key=sort_time))

    def span(self, measure):
        one, other = (self.choice(MEASURES[measure][1]) for _ in range(2))
        if one <= 0 or not self.odd(0.15):
            return Interval(one, one)
        least, most = MEASURES[measure][0].possible
        least, is_open = (0 if least == -math.inf and min(MEASURES[measure][1]) >= 0 else least), self.random() < 0.7
        return self.choice(
            [Interval(least, one, False, is_open), Interval(one, most, is_open), Interval.around([one, other])]
        )

    def result(self, measure):
        analyte, at, evidence = MEASURES[measure][0], self.when(), (self.cited("Observation"),)
        if self.odd(0.12):
            gap = self.doubt(evidence, Cause.UNUSABLE, Cause.UNMAPPED)
            return Number(analyte, None, evidence, (gap,), at, hint=self.choice([None, self.span(measure)]))

        def exact():
            scale = self.randrange(1 + len(analyte.equivalents))
            return Number(analyte, self.span(measure), (self.cited("Observation"),), at=at, scale=scale)

        limits = sorted(self.sample(MEASURES[measure][1], 2))
        normal = self.choice(
            [None, None, Interval(*limits), Interval(-math.inf, limits[1]), Interval(limits[0], math.inf)]
        )
        flag = self.choice([None, None, "high", "low", "normal"])
        return replace(
            exact(), conflicting_values=tuple(exact() for _ in range(2) if self.odd(0.1)), normal=normal, flag=flag
        )

    def number(self, measure):
        if not self.odd(0.15):
            return self.result(measure)
        gap = self.choice([UNMEASURED, self.doubt((SEARCH,))])
        return Number(MEASURES[measure][0], None, missing=(gap,))

    def series(self, measure):
        set_aside = self.several(lambda: self.result(measure)) if self.odd(0.15) else ()
        return Series(MEASURES[measure][0], self.several(lambda: self.result(measure)), *self.lacking(), set_aside)

    def entry(self, *types):
        evidence = (self.cited(*types),)
        if self.odd(0.2):
            return Truth(
                None, evidence, gather([[self.doubt(evidence) for _ in range(self.randint(1, 2))]]), self.when()
            )
        return Truth(self.random() < 0.7, evidence, at=self.when())

    def answer(self):
        if self.random() < 0.25:
            return Truth(None, missing=(self.choice([UNMEASURED, self.doubt((self.cited(),))]),))
        return replace(self.entry(), at=None) if self.odd(0.1) else self.entry()

    def label(self):
        answer = self.answer()
        return Label(None if answer.holds is None else LABELS[answer.holds], answer.evidence, answer.missing)

    def timeline(self):
        return Timeline(self.several(self.entry), *self.lacking(), self.several(self.entry) if self.odd(0.2) else ())

    def drugs(self):
        types = ["MedicationDispense", "MedicationRequest"] * 3 + ["MedicationStatement"]
        return Timeline(self.several(lambda: self.entry(*types)), *self.lacking())

    def records(self):
        items, (if_empty, missing) = self.several(self.entry), self.lacking()
        undated = [self.cited() for _ in range(self.randrange(3))]
        if evidence := gather([*(each.evidence for each in items if each.holds), undated]):
            return Records(items, if_empty, missing, verdict=Truth(True, evidence))
        return Records(
            items, if_empty, missing, verdict=Truth(None, missing=missing) if missing else Truth(False, (SEARCH,))
        )
