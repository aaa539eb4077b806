"""Joins what a document states apart: a count and the criteria that it counts, a set's name and its members, steps."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cds_service.drafting.criteria.amounts import pattern, whole_number
from cds_service.drafting.criteria.clauses import changed, joined
from cds_service.drafting.criteria.counting import COUNT
from cds_service.drafting.criterion import Criterion, Finding, Group, Measurement, Rule, Scale, Step, Words, parts

_FROM_POOL = pattern(rf"\b({COUNT})(?: or more)? (?:of the )?(major|minor)\b")
_NEXT_TEST = pattern(r"\b(?:another|second|repeat\w*|again|confirmatory|followed by)\b")


def counts_major_and_minor(sentence: str) -> bool:
    return bool(_FROM_POOL.search(sentence))


def major_and_minor(words: Words, rules: Sequence[Rule]) -> Criterion | None:
    """ "Two major criteria, or one major and two minor", given the lists of those."""
    pools = {
        rule.conclusion.split()[0]: rule.criterion
        for rule in rules
        if rule.conclusion in ("major criteria", "minor criteria")
    }
    ways: list[Criterion] = []
    for way in re.split(r"(?i)\bor\b(?! more)|[,;](?! (?:and|plus))", words.text):
        needs: list[Criterion] = []
        for count, kind in _FROM_POOL.findall(way):
            if not isinstance(pool := pools.get(kind.lower()), Group):
                return None
            needs.append(
                pool
                if whole_number(count) == 1
                else replace(pool, kind="at_least", count=count, words=words, name=None)
            )
        ways += [joined("all", needs, words)] if needs else []
    return joined("any", ways, words) if ways else None


def with_named_sets(rules: Sequence[Rule]) -> list[Rule]:
    """Puts the document's own list in place of a finding that only names it, such as "symptoms of diabetes"."""
    sets = {
        rule.criterion.name: rule.criterion
        for rule in rules
        if isinstance(rule.criterion, Group) and rule.role == "other"
    }

    for first, second in pairwise(each.criterion for each in rules):
        if isinstance(first, Group) and isinstance(second, Group) and first.name and _goes_on(first.name, second):
            sets[first.name] = replace(first, children=(*first.children, *second.children))

    def resolved(leaf: Criterion) -> Criterion:
        return sets.get(leaf.name.lower(), leaf) if isinstance(leaf, Finding) and " " in leaf.name else leaf

    return [replace(rule, criterion=changed(rule.criterion, resolved)) for rule in rules]


def _goes_on(name: str, group: Group) -> bool:
    """Whether the group is more of the named list, as "other symptoms include" is."""
    return group.words.text.lower().startswith(tuple(f"{word} {name.split()[0]}" for word in ("other", "further")))


def about_subject(
    rules: Sequence[Rule], scales: Sequence[Scale], names: Sequence[str]
) -> tuple[tuple[Rule, ...], tuple[Scale, ...]]:
    """Where some rule diagnoses the subject by name, one that diagnoses something else is no part of the outcome."""
    own = {word for name in names for word in re.findall(r"\w{3,}", name.lower())} - {
        "and",
        "the",
        "disease",
        "syndrome",
    }

    def on_subject(text: str) -> bool:
        return bool(own & set(re.findall(r"\w+", text.lower())))

    def kept(rule: Rule, keep: bool) -> Rule:
        if rule.role == "diagnosis" and _diagnoses_nothing(rule):
            return replace(rule, role="other")
        return rule if keep or rule.role != "diagnosis" or on_subject(rule.conclusion) else replace(rule, role="other")

    def in_full(rule: Rule) -> bool:
        said = set(re.findall(r"\w+", rule.conclusion.lower()))
        return rule.role == "diagnosis" and any(each and each <= said for each in wholes)

    wholes = [own & set(re.findall(r"\w+", each)) for name in names for each in _conditions(name.lower())]
    if any(map(in_full, rules)):
        rules = [each if in_full(each) or each.role != "diagnosis" else replace(each, role="other") for each in rules]
    named = any(rule.role == "diagnosis" and on_subject(rule.conclusion) for rule in rules)
    graded = [(scale, (not named or on_subject(scale.name)) and not _only_grades(scale)) for scale in scales]
    return (
        tuple(kept(rule, not named) for rule in rules),
        tuple(replace(scale, bands=tuple(kept(band, keep) for band in scale.bands)) for scale, keep in graded),
    )


def _diagnoses_nothing(rule: Rule) -> bool:
    """An age alone is no illness, and a table's bare number is no illness's name."""
    leaves = [part for part in parts(rule.criterion) if isinstance(part, Measurement | Finding)]
    only_age = bool(leaves) and all(each.name == "age" for each in leaves)
    return only_age or not re.search(r"[^\W\d]", rule.conclusion)


def _conditions(title: str) -> list[str]:
    """Both of "gout and pseudogout in adults"."""
    return re.sub(r" in .*", "", title).split(" and ")


def _only_grades(scale: Scale) -> bool:
    """Whether to be in a band is no diagnosis: the bands are codes, or run out to both sides with none normal."""
    ends = {band.criterion.comparator[0] for band in scale.bands if isinstance(band.criterion, Measurement)}
    everyone = ends >= {"<", ">"} and all(band.role == "diagnosis" for band in scale.bands)
    return everyone or all(re.match(r"[A-Z]\d", band.conclusion) for band in scale.bands)


def steps(rules: Sequence[Rule]) -> tuple[Step, ...]:
    """The tests whose result calls for another test, in the document's order."""
    leading = [rule for rule in rules if rule.role == "other" and _NEXT_TEST.search(rule.conclusion)]
    named = [
        (next((part.name for part in parts(rule.criterion) if isinstance(part, Measurement)), ""), rule)
        for rule in leading
    ]
    return tuple(Step(name, rule.criterion) for name, rule in named if name)
