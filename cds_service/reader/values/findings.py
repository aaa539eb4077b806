"""The size of a finding: "lost 8 kg", "2+ protein", "an aneurysm measuring 5.8 cm"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal, InvalidOperation

from cds_service.reader.types import Amount
from cds_service.reader.values.quantities import Quantity
from cds_service.reader.values.setting import LINKING, MOST_BETWEEN, Setting, Value
from cds_service.reader.words import keys

_FALLS = keys("down loss dropped fell fallen falling decline decreased")
_RISES = keys("up gain increased")
_IN_A_COURSE = LINKING | _FALLS | _RISES | keys("from weight weighs weighed gone")
_VOLUMES = keys("L mL liters litres")
_RATIOS = keys("ACR UACR UPCR")
_STAGE = re.compile(r"[1-5]")


def values(setting: Setting, finding: str) -> Iterator[Value]:
    levels = "to from at" if _direction(setting, finding) else "from"
    sizes = [each for each in setting.quantities if not setting.led_by(each, levels)]
    tied = [each for each in sizes if _is_tied(setting, each)]
    nearest = min(tied, key=lambda each: (len(setting.between(each)), abs(each.start - setting.start)), default=None)
    if found := setting.respective() or _predicted(setting) or nearest:
        yield Value(found.amount)
    elif (change := course(setting, finding)) and not change.value.startswith("-"):
        yield Value(change)


def _is_tied(setting: Setting, quantity: Quantity) -> bool:
    """Whether it is inside the mention, or small words alone lead to it."""
    between, follows, value = setting.between(quantity), quantity.start >= setting.end, quantity.amount.value
    if quantity.kind in ("time", "hours") or len(between) > MOST_BETWEEN or not set(between) <= LINKING:
        return False
    if "," in between:  # it starts another item, unless the items are parted by semicolons
        text = setting.note.text
        is_listed = (
            between == [","] and text[quantity.end :][:1] in ";." and ";" in text[setting.opening : setting.close]
        )
        if not (follows and (is_listed or _RATIOS.intersection(between))):
            return False
    return bool(quantity.kind) or value.endswith("+") or (follows and not (_STAGE.fullmatch(value) and not between))


def _predicted(setting: Setting) -> Quantity | None:
    """Of "FEV1 1.2 L (48 % predicted)", the one that guidelines use."""
    for each in setting.quantities:
        if each.kind == "percent" and setting.note.text[each.end :][:8].lstrip().lower().startswith("pred"):
            between = setting.between(each)
            if each.start >= setting.end and len(between) <= MOST_BETWEEN:
                return each if all(key in LINKING | _VOLUMES or key[0].isdigit() for key in between) else None
    return None


def _direction(setting: Setting, finding: str) -> int:
    """-1 for a loss, 1 for a gain, and 0 for a finding that is no change."""
    for words in (keys(finding), set(setting.keys(setting.start, setting.end))):
        if words & (_FALLS | _RISES):
            return -1 if words & _FALLS else 1
    return 0


def course(setting: Setting, finding: str) -> Amount | None:
    """The 8 kg of "weight fell from 70 to 62 kg", and of "weight loss, now 62 kg from 70 kg". A gain is negative."""
    sign = _direction(setting, finding)
    after = [each for each in setting.quantities if each.start >= setting.start][:2]
    if (
        len(after) < 2
        or not set(setting.keys(setting.end, after[1].start, [*setting.times, range(*after[0][:2])])) <= _IN_A_COURSE
    ):
        return None
    first, last = after if setting.led_by(after[0], "from") else after[::-1]
    units = {each.amount.unit for each in after if each.kind}
    if len(units) != 1 or not setting.led_by(first, "from"):
        return None
    try:
        size = sign * (Decimal(last.amount.value) - Decimal(first.amount.value))
    except InvalidOperation:  # a range or a limit
        return None
    return replace(first.amount, value=str(size), unit=units.pop()) if size else None
