"""The values of something that is measured, such as a weight. Its kind of unit is known, so more can be told."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cds_service.reader import dating
from cds_service.reader.lexicon import Concept
from cds_service.reader.types import Amount
from cds_service.reader.values.quantities import Quantity
from cds_service.reader.values.setting import LINKING, MOST_BETWEEN, NORMAL_RANGE, Setting, Value
from cds_service.reader.words import keys

_LINKING = (LINKING - keys("by with")) | keys(
    """+ [ ] \u2013 \u2212 \u207a \u207b reading concentration count result found be recorded noted showed shows being
    as normal stable steady slightly mildly markedly significantly severely still remained remains currently just for
    reached peaked within limits range i e . on admission arrival presentation examination initially again also then
    rose risen fell fallen dropped improved worsened from time duration lasted his her serum plasma blood"""
)
_IN_A_SERIES = _LINKING | keys("and compared with")
_BEFORE_ITS_NAME = keys("in of tall overnight fast after since")
_NOT_NOW = keys("baseline usual previous prior target goal")
_SUPPOSING = keys("if unless until")
_HALVES = keys("systolic diastolic SBP DBP")
_BEFORE_A_CHANGE = "by lost gained down up rose fell dropped fallen increased decreased"
_ASIDE = re.compile(rf"{NORMAL_RANGE.pattern}|[(\[][A-Za-z][\w+ -]{{0,7}}(?<!\s\d)[)\]]")  # also an abbreviation
_CONVERSION = re.compile(r"\(\d[^()]{1,20}\)")  # "175 cm (5 ft 9 in) tall"
_INTRODUCES = re.compile(r"\)?\s*(?::|showed|revealed|were|was)")
_NOW = re.compile(r"\b(?:now|today|current\w*)\b", re.IGNORECASE)


def values(setting: Setting, measure: Concept) -> Iterator[Value]:
    """Its own value, and those that go on from it: "62 kg, down from 70 kg in March", "rose from 1.1 to 2.3 mg/dL".

    An earlier value counts only if it is dated, as it would otherwise pass for today's.
    """
    inside = [
        each for each in setting.quantities if setting.start <= each.start < setting.end and each.kind in measure.unit
    ]
    own = (
        setting.respective() or next(iter(inside), None) or _following(setting, measure) or _preceding(setting, measure)
    )
    if not own or not _fits(own, measure) or not _SUPPOSING.isdisjoint(setting.keys(setting.opening, setting.start)):
        return
    series = [own]
    for each in (each for each in setting.quantities if each.start > own.start):
        if not (_fits(each, measure) and set(setting.keys(series[-1].end, each.start, setting.times)) <= _IN_A_SERIES):
            break
        series.append(each)
    latest = series[:1] if _NOT_NOW.isdisjoint(setting.qualifiers) else []
    if setting.led_by(own, "from"):
        latest = [each for each in series[1:2] if setting.led_by(each, "to")]
        unit = next((each.amount.unit for each in series if each.kind), "")
        series = [each._replace(amount=replace(each.amount, unit=each.amount.unit or unit)) for each in series]
    for each in series:
        when, amount = _date_after(setting, each), amount_of(setting, each, measure)
        if (
            amount
            and (when or any(each.start == it.start for it in latest))
            and not setting.led_by(each, _BEFORE_A_CHANGE)
        ):
            yield Value(amount, when or _date_before(setting, each))


def amount_of(setting: Setting, quantity: Quantity, measure: Concept) -> Amount | None:
    """None if its unit is of another kind. Of "BP 130/85" it is the half that is asked for."""
    if not _fits(quantity, measure):
        return None
    first, _, second = quantity.amount.value.partition("/")
    if second and (measure.first or measure.second):
        return replace(quantity.amount, value=first if measure.first else second)
    return None if measure.second and _HALVES.isdisjoint(setting.keys(setting.start, setting.end)) else quantity.amount


def _fits(quantity: Quantity, measure: Concept) -> bool:
    if quantity.amount.value.endswith("+") or ("/" in quantity.amount.value and "pressure" not in measure.unit):
        return False
    return quantity.kind in measure.unit or (not quantity.kind and "hours" not in measure.unit)


def _following(setting: Setting, measure: Concept) -> Quantity | None:
    asides = setting.matches(_ASIDE)
    after = (each for each in setting.quantities if each.start >= setting.end)
    if not (found := next((each for each in after if each.kind or not any(each.start in it for it in asides)), None)):
        return None
    between = setting.keys(setting.end, found.start, asides + setting.times)
    is_tied = len(between) <= MOST_BETWEEN and set(between) <= _LINKING and "," not in between[1:-1]
    starts_another = "," in between and not found.kind and setting.note.text[found.end :][:1] not in ";,."
    return found if is_tied and _fits(found, measure) and not starts_another else None


def _preceding(setting: Setting, measure: Concept) -> Quantity | None:
    """As in "182 cm in height" and "88 % (SpO2)"."""
    asides = setting.matches(_CONVERSION)
    before = [
        each for each in setting.quantities if each.end <= setting.start and not any(each.start in it for it in asides)
    ]
    if not before or before[-1].kind not in measure.unit:
        return None
    between, name = setting.keys(before[-1].end, setting.start, asides), setting.keys(setting.start, setting.end)
    is_tied = len(between) <= 1 and (between + name)[0] in _BEFORE_ITS_NAME
    return before[-1] if is_tied or (between == ["("] and setting.note.text[setting.end :][:1] == ")") else None


def _date_after(setting: Setting, value: Quantity) -> str | None:
    after = (
        at for at in setting.times if at.start >= value.end and set(setting.keys(value.end, at.start)) <= keys("( ,")
    )
    return next(filter(dating.is_point, (setting.note.text[at.start : at.stop] for at in after)), None)


def _date_before(setting: Setting, value: Quantity) -> str | None:
    """One that stands between the name and the value, opens the passage, introduces a list, or is in its heading."""
    note, text = setting.note, setting.note.text
    if before := [at for at in setting.times if at.stop <= value.start]:
        at = before[-1]
        governs = at.start == setting.opening or at.start > setting.start or _INTRODUCES.match(text, at.stop)
        dates = [text[at.start : at.stop]] if governs and not _NOW.search(text, at.stop, value.start) else []
    elif heading := note.passages[note.passage_of[setting.mention[0]]].heading:
        spans = dating.expressions(text, note.words[heading[0]].start, note.words[heading[-1]].end)
        dates = [text[start:end] for start, end in spans]
    else:
        dates = []
    return next(filter(dating.is_point, dates), None)
