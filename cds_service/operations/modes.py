"""Which mode each plan is in. The rule is that losing something never makes a plan more live."""

from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from cds_service.app.settings import OTHER_SERVICES, Mode, Settings
from cds_service.store.database import Row
from cds_service.store.last_known import NEVER, Change, Modes, Stop

MODES: tuple[Mode, ...] = get_args(Mode)  # the least live first


def least_live(*modes: Mode) -> Mode:
    return min(modes, key=MODES.index)


class DefaultModes:
    """For plans that were never switched. A default that the site once stated holds until it states another."""

    def __init__(self, settings: Settings, before: Mapping[str, Mode]) -> None:
        stated = {f"{name}-mode": getattr(settings, f"{name}_mode") for name in ("default", *OTHER_SERVICES.values())}
        self._lost = {name: mode for name, mode in before.items() if mode != "live" and not stated.get(name)}
        self.by_setting = self._lost | {name: mode for name, mode in stated.items() if mode}

    def of(self, plan: str) -> Mode:
        own = self.by_setting.get(f"{OTHER_SERVICES[plan]}-mode") if plan in OTHER_SERVICES else None
        return own or self.by_setting.get("default-mode", "live")

    def problems(self) -> dict[str, str]:
        return {
            name: f"it was {mode} when the service last ran, and is not set now. It stays so until you set it again"
            for name, mode in self._lost.items()
        }


def mode_of(plan: str, known: Modes, stops: Sequence[Stop], default: Mode) -> Mode:
    change = known.changes.get(plan, Change())
    mode = change.mode or default
    if plan in OTHER_SERVICES:  # `cds rollout` can lower what its setting says, and never raise it
        mode = least_live(mode, default)
    if change.lost or plan not in known.plans:
        mode = least_live(mode, "silent")
    return least_live(mode, *(stop.mode for stop in stops if plan in waiting(stop, known.changes)))


def waiting(stop: Stop, changes: Mapping[str, Change]) -> list[str]:
    """The plans for which the database has neither this stop nor a later choice of mode."""
    return [plan for plan in stop.plans if changes.get(plan, Change()).mode_set < stop.at]


def last_changes(history: Iterable[Row], before: Mapping[str, Change]) -> dict[str, Change]:
    """From the database's whole history, and what it was known to hold. A change that it has lost stays, marked so,
    until it is back or the plan's mode is set again."""
    changes, held = dict[str, Change](), set()
    for row in history:
        mode_set = row["at"] if row["action"] in MODES else changes.get(row["plan"], Change()).mode_set
        changes[row["plan"]] = Change(at=row["at"], mode=row["mode"], pins=row["pins"], mode_set=mode_set)
        held.add((row["plan"], row["at"]))
    for plan, change in before.items():
        if (plan, change.at) not in held and (changes[plan].mode_set if plan in changes else NEVER) < change.at:
            changes[plan] = change.model_copy(update={"lost": True})
    return changes
