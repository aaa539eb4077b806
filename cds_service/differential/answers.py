"""What is known of a patient, one finding at a time."""

from dataclasses import dataclass
from typing import Literal

from cds_service.core.evidence import Evidence

Value = bool | str | int | frozenset[str]  # binary, categorical, ordinal, multiple
Source = Literal["asked", "story", "chart"]


@dataclass(frozen=True)
class Answer:
    finding: str
    value: Value | None  # None is "I don't know": it changes no probability, and is not asked again
    confidence: float = 1.0  # the probability of this value. Under 1 it is soft evidence, by Jeffrey's rule
    source: Source = "asked"
    evidence: tuple[Evidence, ...] = ()
    complete: bool = True  # of a multiple choice: whether the values that it does not name are denied
