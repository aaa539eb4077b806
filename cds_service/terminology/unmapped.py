"""One unmapped code, name or unit: its counts, and a suggested mapping."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from statistics import median

from cds_service.core.analytes import Analyte
from cds_service.core.codes import ValueSet
from cds_service.core.units import is_unit
from cds_service.terminology.entry import LocalCode

IGNORE = "ignore"


@dataclass
class Unmapped:
    kind: str
    local: LocalCode
    count: int = 0
    patients: set[str] = field(default_factory=set)
    names: Counter[str] = field(default_factory=Counter)
    values: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # by unit
    named: set[ValueSet] = field(default_factory=set)  # the sets that know its name
    alike: set[ValueSet] = field(default_factory=set)  # the sets that it looks like

    @property
    def name(self) -> str:
        return " / ".join(name for name, _ in self.names.most_common(3)) if self.local.by == "code" else self.local.text

    @property
    def units(self) -> str:
        return " / ".join(unit or "none" for unit in sorted(self.values))

    @property
    def ranges(self) -> str:
        groups = (self.values[unit] for unit in sorted(self.values))
        return " / ".join(f"median {median(each):.4g} ({min(each):.4g} to {max(each):.4g})" for each in groups)

    @property
    def suggestion(self) -> str:
        if self.kind == "unit":
            return self._likeliest_unit()
        if self.named:
            return " + ".join(sorted(each.id for each in self.named))
        if self.alike:
            return " or ".join(sorted(each.id for each in self.alike if self._could_be(each.measures(each.id))))
        return IGNORE if self.local.by == "drug name" else ""

    def _could_be(self, analyte: Analyte | None) -> bool:
        known = [unit for unit in self.values if unit and is_unit(unit)]
        return not (analyte and known) or any(self._fits(analyte, unit, self.values[unit]) for unit in known)

    def _likeliest_unit(self) -> str:
        """Of the analytes' units in which the values are possible, the one that is spelled most like it."""
        analytes = [analyte for each in self.alike if (analyte := each.measures(each.id))]
        values = self.values.get(self.local.text, [])
        likeness = {
            unit: SequenceMatcher(None, unit.lower(), self.local.text.lower()).ratio()
            for analyte in analytes
            for unit in (analyte.unit, *(each.unit for each in analyte.equivalents))
            if values and self._fits(analyte, unit, values)
        }
        return max(sorted(unit for unit in likeness if likeness[unit] >= 0.5), key=likeness.__getitem__, default="")

    @staticmethod
    def _fits(analyte: Analyte, unit: str, values: list[float]) -> bool:
        convert = analyte.conversion(unit)
        return convert is not None and analyte.possible[0] <= convert(median(values)) <= analyte.possible[1]
