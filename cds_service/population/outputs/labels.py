"""A file of reference labels: what is true of each patient, by someone who read the chart."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from cds_service.core.time import parse_when
from cds_service.errors import InputError
from cds_service.plan.graph import Graph
from cds_service.terminology.spreadsheet import is_mangled, read_table, unprotected

_TRUTHS = dict.fromkeys(("met", "yes", "true", "1"), True) | dict.fromkeys(("not-met", "no", "false", "0"), False)


class Label(NamedTuple):
    is_met: bool
    as_of: str  # as written. Empty: it is about the last date that was run

    def is_about(self, moment: datetime) -> bool:
        return parse_when(self.as_of, moment.tzinfo or UTC).start.date() == moment.date()


@dataclass
class Labels:
    about: defaultdict[tuple[str, str], list[Label]] = field(default_factory=lambda: defaultdict(list))  # id, plan
    blank: int = 0
    other_plans: Counter[str] = field(default_factory=Counter)


def patient_id(reference: str) -> str:
    return reference.removeprefix("urn:uuid:").rpartition("/")[2]


def read_labels(path: Path, graphs: Iterable[Graph]) -> Labels:
    plans, labels, servers = {graph.plan.id for graph in graphs}, Labels(), set()
    for place, written in read_table(path, ["patient", "plan", "label"]):
        cells = {name: unprotected(cell) for name, cell in written.items()}
        if not cells["label"]:
            labels.blank += any(cells.values())
        elif (plan := cells["plan"].lower()) not in plans:
            labels.other_plans[plan] += 1
        else:
            _keep(labels.about[_patient(place, written["patient"]), plan], _label(place, cells), place)
            servers.add(cells.get("server", ""))
    if len(servers - {""}) > 1:
        raise InputError(f"{path} has patients of several servers, whose ids may clash. Keep the rows of one")
    if not labels.about:
        others = f" Its labels are for: {', '.join(sorted(labels.other_plans)[:5])}" if labels.other_plans else ""
        raise InputError(f"{path} has no label for a plan that is run.{others}")
    return labels


def _keep(earlier: list[Label], label: Label, place: str) -> None:
    if label._replace(is_met=not label.is_met) in earlier:
        raise InputError(f"{place}: an earlier line gives this patient, plan and date the opposite label")
    if label not in earlier:
        earlier.append(label)


def _patient(place: str, cell: str) -> str:
    if is_mangled(cell):
        raise InputError(f"{place}: a spreadsheet has changed the patient's id. Write it as Patient/ID")
    if not (found := patient_id(unprotected(cell))):
        raise InputError(f"{place} names no patient")
    return found


def _label(place: str, cells: dict[str, str]) -> Label:
    is_met, as_of = _TRUTHS.get("-".join(cells["label"].lower().replace("_", " ").split())), cells.get("as of", "")
    if is_met is None:
        raise InputError(f"{place}: a label is met or not-met, or empty if it is not known, not {cells['label']!r}")
    try:
        if as_of and (when := parse_when(as_of, UTC)).start.date() != when.end.date():
            raise ValueError(f"{as_of!r} names no day")
    except ValueError as error:
        raise InputError(f"{place}: as_of {error}. In a spreadsheet, format the column as yyyy-mm-dd") from None
    return Label(is_met, as_of)
