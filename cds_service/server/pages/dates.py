"""When a number was measured, or what span of records it was worked out from."""

from cds_service.core.time import format_date
from cds_service.core.values import Number


def dated(number: Number) -> str:
    """To follow the amount: " on 9 Mar 2026", or ", worked out from 2 results, 10 Feb 2026 to 9 Mar 2026"."""
    sources = {e.reference: e for e in number.evidence if e.date and not e.reference.startswith("Patient/")}
    if len(sources) < 2 and not any(each.derived for each in sources.values()):
        return f" on {format_date(number.at.text)}" if number.at and number.at.text else ""
    dates = sorted(each.date for each in sources.values() if each.date)
    first, last = format_date(dates[0]), format_date(dates[-1])
    kind = "result" if all(each.measured for each in sources.values()) else "record"
    counted = f"{len(sources)} {kind}s" if len(sources) > 1 else f"a {kind}"
    return f", worked out from {counted}" + (f" of {last}" if first == last else f", {first} to {last}")
