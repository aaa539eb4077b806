"""What the passage says of a measurement's limit: by the second reading, or failing that by the model."""

import time
from decimal import Decimal
from typing import NamedTuple

from cds_service.drafting.criterion import Comparator, Measurement
from cds_service.drafting.quantities import digits
from cds_service.drafting.refinement.rereading import Limit, limits
from cds_service.reader.llm.chat import Chat, Message
from cds_service.reader.types import ReaderError

MOST_QUESTIONS = 6
MOST_SECONDS = 40
_CONFIDENT = 0.9
_OPTIONS: dict[Comparator, str] = {">=": "at least {}", ">": "more than {}", "<=": "at most {}", "<": "less than {}"}


class Verdict(NamedTuple):
    limit: Limit
    by_model: bool = False

    def may_overrule(self, measurement: Measurement) -> bool:
        """A small model is often wrong, so it may only overrule a guess."""
        return not (self.by_model and measurement.sure)


class Judge:
    def __init__(self, chat: Chat | None) -> None:
        self.chat, self.seconds = chat, 0.0
        self.failure: str | None = None
        self._answers: dict[str, Comparator | None] = {}

    def verdict(self, measurement: Measurement) -> Verdict | None:
        """The draft only says which of the quote's numbers is meant, and not even that if the quote has one limit."""
        found = list(limits(measurement.words.text))
        ends = {Decimal(digits(each)) for each in (measurement.amount.number, measurement.amount.upper) if each}
        meant = [each for each in found if ends & {Decimal(each.number), Decimal(each.upper or each.number)}]
        meant = [each for each in meant or found if each.comparator] or meant
        if len({each[:3] for each in meant}) != 1:
            return None
        limit = meant[0]
        if bool(limit.upper) != (measurement.comparator == "between") or measurement.comparator == "=":
            return None  # the draft may hold one end of a range here, and the other elsewhere
        if limit.comparator:
            return Verdict(limit)
        side = None if limit.upper else self._ask(measurement, limit)
        return Verdict(limit._replace(comparator=side), by_model=True) if side else None

    def _ask(self, measurement: Measurement, limit: Limit) -> Comparator | None:
        question = (
            f'A guideline says: "{measurement.words.text[:600]}"\nWhich values of {measurement.name} does it mean?'
        )
        spent = len(self._answers) >= MOST_QUESTIONS or self.seconds > MOST_SECONDS
        key = f"{question} {limit.number}"
        if self.chat and key not in self._answers and not spent:
            began, options = time.monotonic(), [each.format(limit.number) for each in _OPTIONS.values()]
            try:
                scores = self.chat.choose([Message("user", question)], options)
            except ReaderError as error:
                self.chat, self.failure = None, str(error)
                return None
            self.seconds += time.monotonic() - began
            score, side = max(zip(scores, _OPTIONS, strict=True))
            self._answers[key] = side if score >= _CONFIDENT else None
        return self._answers.get(key)
