"""What a reader is asked, and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

READER_VERSION = 6
"""Part of every reader's revision. Raise it with any change to this package's code that could change a reading."""


class Status(StrEnum):
    PRESENT = "present"
    ABSENT = "absent"
    UNCERTAIN = "uncertain"
    NOT_MENTIONED = "not-mentioned"  # also a relative's, a hypothetical, or a warning about the future


class Question(NamedTuple):
    finding: str
    also: tuple[str, ...] = ()  # other names for the finding


@dataclass(frozen=True, slots=True)
class Amount:
    """A value that a statement gives for its finding, as written: "8" and "kg", or "2+" and ""."""

    value: str
    unit: str


@dataclass(frozen=True, slots=True)
class Statement:
    """What one passage says about the finding. `quote` is `text[start:end]`, to the letter."""

    status: Status
    confidence: float
    quote: str
    start: int
    end: int
    historical: bool = False  # told as past history: "history of asthma", "stroke in 2009"
    resolved: bool = False  # the patient had it, and it is said to be over
    hedged: bool = False  # uncertain because the writer says so ("possible"), not because the reader is unsure
    when: str | None = None  # the words of the quote that date it: "for 4 months", "in March 2021"
    amount: Amount | None = None


Reading = tuple[Statement, ...]
"""Every statement that one text makes about one finding, in the order written. It is empty for silence."""


class ReaderError(Exception):
    """Notes cannot be read just now. The message says why and how to fix it, and holds no patient text."""


class Reader(Protocol):
    @property
    def revision(self) -> str:
        """Changes whenever a reading could. Known without loading the model."""

    def read(self, jobs: Sequence[tuple[Question, str]]) -> list[Reading]:
        """One reading for each question and text. Raises ReaderError. With no jobs, only gets ready.

        Several threads may call it at once.
        """


Job = tuple[Question, str]
"""A question, and the text to put it to."""


@dataclass(frozen=True, slots=True)
class Unread:
    """Stands in for a reading that could not be had."""

    reason: str


class Answers(dict[Job, Reading | Unread]):
    """Readings, with the revision of the reader that was asked for them."""

    def __init__(self, revision: str, readings: Mapping[Job, Reading | Unread]) -> None:
        super().__init__(readings)
        self.revision = revision
