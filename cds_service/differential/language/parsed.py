"""One thing understood, and where it was said."""

from typing import NamedTuple

from cds_service.differential.answers import Value
from cds_service.differential.language.clauses import Clause


class ParsedAnswer(NamedTuple):
    finding: str
    value: Value | None
    confidence: float
    clauses: tuple[Clause, ...]
