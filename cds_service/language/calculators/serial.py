"""Calculators for the serial results of one illness, which are hours apart."""

from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.time import Duration
from cds_service.core.values import Number, Series, Truth, date_of
from cds_service.language.calculators.summaries import highest, lowest
from cds_service.language.registry import calculator


@calculator(phrase="{} at least {} apart")
def spanning(results: Series, apart: Duration) -> Truth:
    """Met when two usable results are at least this far apart. Unknown until they are."""
    if results.missing or not results.items:
        return Truth(None, missing=results.missing or results.if_empty)
    usable = [each for each in results.items if each.interval]
    if usable and date_of(usable[0]).end + apart.delta <= date_of(usable[-1]).start:
        return Truth(True, gather([usable[0].evidence, usable[-1].evidence]), at=usable[-1].at)
    evidence = gather(each.evidence for each in results.items)
    return Truth(
        None, evidence, (MissingData(Cause.UNMEASURED, f"a repeat of {results.analyte.name} after {apart}", evidence),)
    )


@calculator(phrase="the result for {}")
def taken(result: Number) -> Truth:
    """Met, at the time of the result, if there is a usable result."""
    return Truth(True if result.interval else None, result.evidence, result.missing, result.at)


@calculator(phrase="{0} at the time of {1}")
def in_force(settings: Series, event: Truth, longest: Duration) -> Number:
    """The last setting recorded before an event, such as the FiO2 at a blood gas, if no older than `longest`."""
    if settings.missing or event.holds is None:
        return Number(settings.analyte, None, missing=settings.missing or event.missing)
    if moment := event.holds and event.at:
        earlier = [each for each in settings.items if date_of(each).end <= moment.start]
        if earlier and moment.end <= date_of(earlier[-1]).start + longest.delta:
            return earlier[-1]
    what = f"{settings.analyte.name} in the {longest} before the result"
    return Number(settings.analyte, None, missing=(MissingData(Cause.UNMEASURED, what, event.evidence),))


@calculator(phrase="the first {}")
def earliest(results: Series) -> Number:
    """The first result. If that one is unusable, the answer is unknown."""
    if results.missing or not results.items:
        return Number(results.analyte, None, missing=results.missing or results.if_empty)
    return results.items[0]


@calculator(phrase="the range of {}")
def spread(results: Series) -> Number:
    """How far the highest result is above the lowest, in their unit."""
    least, most = lowest(results), highest(results)
    if not (least.interval and most.interval):
        return least if most.interval else most
    interval = Interval(max(0, most.interval.low - least.interval.high), most.interval.high - least.interval.low)
    return Number(results.analyte, interval, gather([least.evidence, most.evidence]), at=results.items[-1].at)
