"""Resolves counts such as "three of the five" whose criteria are in other passages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from cds_service.drafting.criteria import linking
from cds_service.drafting.criteria.amounts import pattern, sentences
from cds_service.drafting.criteria.context import Context
from cds_service.drafting.criteria.counting import quantifier
from cds_service.drafting.criteria.lists import Found, counted_rule, member, names_a_criterion
from cds_service.drafting.criteria.measurements import criterion_limits
from cds_service.drafting.criteria.tables import table_members
from cds_service.drafting.criterion import (
    Amount,
    Criterion,
    Exclusion,
    Group,
    Measurement,
    Rule,
    Scale,
    Unexpressed,
    parts,
)
from cds_service.text.document import Item, Passage

_ASKS = pattern(r"diagnos|must|require|criteri|defined|following|you have")
_LONGEST_ITEM = 30


def count_from_afar(
    sentence: str, passages: Sequence[Passage], index: int, contexts: dict[str, Context], found: dict[str, list[Found]]
) -> None:
    """A sentence that counts criteria which are in other passages takes them for its own, or is listed."""
    passage, counted = passages[index], quantifier(sentence)
    context = contexts[passage.id]
    words = context.words(sentence)
    if linking.counts_major_and_minor(sentence):
        rules = [each for stated in found.values() for each in stated if isinstance(each, Rule)]
        made = linking.major_and_minor(words, rules)
        unread = Unexpressed(words, "The criteria that it counts could not be told.")
        others = [each for each in found[passage.id] if not _states(each, sentence)]
        found[passage.id] = [Rule(context.subject, made) if made else unread, *others]
        return
    if not (counted and _ASKS.search(sentence)) or passage.kind != "paragraph":
        return
    if any(
        isinstance(each, Rule) and _states(each, sentence) and _counts(each.criterion) for each in found[passage.id]
    ):
        return
    found[passage.id] = [each for each in found[passage.id] if isinstance(each, Rule) or not _states(each, sentence)]
    section = [each for each in passages if each.headings[:1] == passage.headings[:1] and each is not passage]
    later = [each for each in passages[index + 1 :] if each in section]
    for sources, members in (each for pool in (later, section) for each in _candidates(pool, sentence, contexts)):
        if counted.fits(len(members)):
            others = [each for each in found[passage.id] if not _states(each, sentence)]
            found[passage.id] = [*others, counted_rule(sentence, counted, members, context, "")]
            found.update({each.id: _not_counted(each, found[each.id], members) for each in sources})
            return
    kept = [each for each in found[passage.id] if not (_states(each, sentence) and _is_the_count(each, counted.count))]
    found[passage.id] = [*kept, Unexpressed(words, "The criteria that it counts could not be told.")]
    for source in later:
        found[source.id] = [
            replace(each, role="other") if isinstance(each, Rule) else each for each in found[source.id]
        ]


def _not_counted(source: Passage, stated: Sequence[Found], members: Sequence[Criterion]) -> list[Found]:
    """What a paragraph says beside the criterion that was taken from it. None of that is the diagnosis."""
    taken = [part.words.text for each in members for part in parts(each) if not isinstance(part, Group)]
    rest = [each for each in stated if source.kind == "paragraph" and not any(_states(each, text) for text in taken)]
    return [
        replace(each, role="other") if isinstance(each, Rule) and each.role == "diagnosis" else each for each in rest
    ]


def _is_the_count(found: Found, count: str | None) -> bool:
    return (
        isinstance(found, Rule)
        and isinstance(found.criterion, Measurement)
        and found.criterion.amount == Amount(count or "")
    )


def _candidates(
    pool: Sequence[Passage], sentence: str, contexts: dict[str, Context]
) -> list[tuple[list[Passage], list[Criterion]]]:
    """What a count could be of: a list, a table, short paragraphs or, if it says of how many, those with limits."""

    def read(group: Sequence[Passage]) -> Criterion:
        named = [each for each in group if any(map(names_a_criterion, sentences(each.text)))]
        limited = [member(Item(each.text), contexts[each.id]) for each in named or group]
        return limited[0] if len(limited) == 1 else Group("any", tuple(limited), limited[0].words)

    ways = [
        ([each], [member(item, contexts[each.id].after(each.lead_in)) for item in each.items])
        for each in pool[:3]
        if each.items
    ]
    ways += [([each], table_members(each, contexts[each.id])) for each in pool[:1] if each.rows]
    short = list(
        takewhile(
            lambda each: (
                each.kind == "paragraph" and len(each.text.split()) <= _LONGEST_ITEM and not each.text.endswith(":")
            ),
            pool,
        )
    )
    if sentence.endswith(":"):
        ways.insert(0, (short, [read([each]) for each in short]))
    counted = quantifier(sentence)
    if not (counted and counted.total):
        return ways
    limited = [each for each in pool if each.kind == "paragraph" and criterion_limits(each.text)]
    sections = [list(group) for _, group in groupby(limited, key=lambda each: each.headings)]
    return [*ways, (limited, [read(group) for group in sections]), (limited, [read([each]) for each in limited])]


def _states(found: Found, sentence: str) -> bool:
    criterion = found.criterion if isinstance(found, Rule) else found
    return (
        not isinstance(criterion, Scale | Exclusion)
        and hasattr(criterion, "words")
        and criterion.words.text in sentence
    )


def _counts(criterion: Criterion) -> bool:
    return any(isinstance(part, Group) and quantifier(part.words.text) for part in parts(criterion))
