"""Python's constants, as CQL writes them."""

import math
from collections.abc import Iterable

from cds_service.core.analytes import Analyte, Threshold
from cds_service.core.time import Duration

UNBOUNDED = 1e15 - 0.5  # CQL has no infinity; see Spans.Unbounded


def threshold(quantities: Threshold, analyte: Analyte) -> str:
    """In the working unit, once for each scale that a result can be recorded on."""
    scales = range(1 + len(analyte.equivalents))
    return listed(decimal(analyte.limit(quantities, scale)) for scale in scales)


def duration(length: Duration) -> str:
    return f"Calendar.Period({length.amount}, '{length.unit}')"


def decimal(value: float) -> str:
    digits = f"{math.copysign(UNBOUNDED, value) if math.isinf(value) else value:.8f}".rstrip("0")
    return digits + "0" * digits.endswith(".")


def fraction(value: float) -> tuple[str, str]:
    """A numerator and a denominator that lose least in a Decimal's eight places."""
    candidates = [
        (value, 1.0),
        (1.0, 1 / value),
        *((value * 10**power, 10.0**power) for power in (4, 8) if abs(value) < 1),
    ]
    times, over = min(candidates, key=lambda both: sum(round(abs(round(each, 8) / each - 1), 14) for each in both))
    return decimal(times), decimal(over)


def boolean(value: object) -> str:
    return "true" if value else "false"


def string(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace("'", "\\'")
    return "'" + "".join(each if each >= " " else f"\\u{ord(each):04x}" for each in escaped) + "'"


def quoted(name: str) -> str:
    return '"' + string(name)[1:-1].replace("\\'", "'").replace('"', '\\"') + '"'


def listed(items: Iterable[str], kind: str | None = None) -> str:
    """`kind` is what an empty list is a list of."""
    inner = ", ".join(items)
    return f"{{ {inner} }}" if inner else f"List<{kind}> {{}}" if kind else "{}"


def strings(texts: Iterable[str]) -> str:
    return listed(map(string, texts), "String")
