"""The functions for serial results, on what the plans' own examples cannot state."""

from datetime import UTC

from msgspec.structs import replace

from cds_service.core.analytes import Analyte
from cds_service.core.evidence import Cause, Evidence, MissingData
from cds_service.core.interval import Interval
from cds_service.core.time import Duration, parse_when
from cds_service.core.values import Number, Series
from tests.support.language import function

earliest, in_force, spanning, spread, taken = map(function, ["earliest", "in_force", "spanning", "spread", "taken"])
LEVEL = Analyte("level", "ng/L")
HOURS = Duration(3, "hour")
FAILED = (MissingData(Cause.FETCH_FAILED, "Observation"),)


def result(hour, value):
    """With no hour it has only a date, and with no value it is unusable."""
    when = parse_when("2026-03-16" + (f"T{hour:02}:00:00Z" if hour else ""), UTC)
    span, missing = (Interval(value, value), ()) if value else (None, (MissingData(Cause.UNUSABLE, "no unit"),))
    return Number(LEVEL, span, (Evidence(f"Observation/{hour}", "Level"),), missing, when)


def series(*results):
    return Series(LEVEL, results, (MissingData(Cause.UNMEASURED, "level"),))


def test_only_a_usable_and_timed_result_is_a_repeat():
    assert spanning(series(result(8, 5), result(11, 5)), HOURS).holds
    assert spanning(series(result(8, 5), result(11, None)), HOURS).holds is None
    assert spanning(series(result(None, 5), result(11, 5)), HOURS).holds is None


def test_a_setting_is_the_last_before_the_result():
    settings = series(result(8, 100), result(9, 60), result(11, 40))
    assert in_force(settings, taken(result(10, 90)), HOURS).interval.low == 60
    assert in_force(settings, taken(result(None, 90)), HOURS).interval is None


def test_an_unusable_result_does_not_promote_another():
    assert in_force(series(result(8, 100), result(9, None)), taken(result(10, 90)), HOURS).interval is None
    assert earliest(series(result(8, None), result(9, 60))).interval is None


def test_spread_holds_for_all_that_an_interval_could_be():
    under_ten = replace(result(8, 10), interval=Interval(0, 10, high_open=True))
    assert spread(series(under_ten, result(11, 50))).interval[:2] == (40, 50)


def test_nothing_is_concluded_after_a_failed_fetch():
    partial = replace(series(result(8, 5), result(11, 50)), missing=FAILED)
    answers = (
        spanning(partial, HOURS),
        earliest(partial),
        spread(partial),
        in_force(partial, taken(result(12, 9)), HOURS),
    )
    assert all(each.missing == FAILED for each in answers)
