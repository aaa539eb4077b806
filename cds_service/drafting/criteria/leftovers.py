"""Lists the limits in a passage that no criterion used."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cds_service.drafting.criteria.amounts import sentences
from cds_service.drafting.criteria.counting import quantifier
from cds_service.drafting.criteria.measurements import criterion_limits
from cds_service.drafting.criterion import Extracted, Measurement, Unexpressed, Words, parts
from cds_service.text.document import Passage


def left_over(passages: Sequence[Passage], extracted: Extracted) -> Iterator[Unexpressed]:
    measured: dict[str, list[Measurement]] = defaultdict(list)
    listed: dict[str, list[str]] = defaultdict(list)
    for part in (part for root in (*extracted.roots(), *extracted.unexpressed) for part in parts(root)):
        if isinstance(part, Unexpressed):
            listed[part.words.passage].append(part.words.text)
        elif isinstance(part, Measurement):
            measured[part.words.passage].append(part)
    yield from _in_headings(passages)
    for passage in passages:
        if passage.rows and passage.text.partition("\n")[0] in listed[passage.id]:
            continue
        for sentence in sentences(passage.text):
            stated = [
                limit
                for limit in criterion_limits(sentence)
                if limit.comparator and (limit.amount.unit or not quantifier(sentence))
            ]
            own = [each for each in measured[passage.id] if passage.rows or _overlap(each.words.text, sentence)]
            missed = {limit.amount.number for limit in stated if limit.amount.number.lower() != "one"} - _numbers(own)
            if missed and not any(_overlap(text, sentence) for text in listed[passage.id]):
                yield Unexpressed(Words(passage.id, sentence), "It has a limit that is no part of any criterion.")


def _in_headings(passages: Sequence[Passage]) -> Iterator[Unexpressed]:
    """A heading cannot be quoted unless it leads a list, so its first passage is."""
    for heading, first in {heading: each for each in reversed(passages) for heading in each.headings}.items():
        if first.lead_in != heading and any(each.comparator and each.amount.unit for each in criterion_limits(heading)):
            yield Unexpressed(Words(first.id, first.text), f"Its heading, '{heading}', has a limit that no node holds.")


def _overlap(one: str, other: str) -> bool:
    return one in other or other in one


def _numbers(measurements: Sequence[Measurement]) -> set[str | None]:
    amounts = [
        each for one in measurements for each in (one.amount, *one.alternatives, one.within, one.lasting) if each
    ]
    return {*(one.times for one in measurements), *(end for each in amounts for end in (each.number, each.upper))}
