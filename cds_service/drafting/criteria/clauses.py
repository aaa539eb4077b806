"""Reads a clause into a tree: measurements and findings, joined by "and" and "or"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from cds_service.drafting.criteria.amounts import blank, pattern
from cds_service.drafting.criteria.context import Context
from cds_service.drafting.criteria.instructions import is_instruction
from cds_service.drafting.criteria.limits import Limit
from cds_service.drafting.criteria.measurements import criterion_limits, measurements
from cds_service.drafting.criteria.names import mentions
from cds_service.drafting.criteria.qualifiers import Timing, timing
from cds_service.drafting.criterion import Criterion, Finding, Group, Measurement, Not, Unexpressed, Words, parts

_JOINT = pattern(
    r"[,;]?\s*\(?(?<![\w-])(and/or|and|or|plus|but|together with|accompanied by|in the presence of)(?![\w-])|[,;]"
)
_OPENING = pattern(
    r"(?:\W|(?:if|when|either|both|also|already|then|the|an?|any|you(?:'re|re?)?|they|individuals?|persons?|patients?|people"
    r"|who|that|is|are"
    r"|has|have|having|shows?|with|being|presence of|evidence of|in|must|other)\b)*"
)
_ASIDE = pattern(
    r"\s*(?:in|for|on|at|during|after|however|therefore|also|which|where|according|based|depending|regardless|such as"
    r"|as|especially|using|e\.g|i\.e|including|(?:\w+ly|adults|adolescents|children)(?=\W*$))\b"
)
_HAS_EITHER = pattern(r"\W*(?:if you have|(?:in|for) \w+ with) (\w+(?: \w+){0,2}) or (\w+(?: \w+){0,2})\W*")
_TREATED = pattern(r"\s*on (?:[\w-]+ ){0,3}(?:therapy|treatment|medic|drug|dialysis|insulin)")
_DENIED = pattern(r"(?:no|without|absence of|not) ")
_UP_TO_IF = pattern(r"^.*\bif (?=you|they)")
_NO_FINDING = pattern(
    r"^(?:(?:additional|clear|more|some|these) )?(?:signs?|symptoms?|(?:risk )?factors?|history|findings?|features?)$"
    r"|^[\d.]+-\w+$|\b(?:19|20)\d\d\b|^(?:this|these|it|there|we)\b"
)
_A_RESULT = pattern(r"\b(?:average|mean|levels?|readings?|measurements?|scores?|values?|counts?)\s*$")
_LONGEST_NAME = 10


def clause(text: str, context: Context, scope: tuple[int, int] | None = None) -> Criterion | None:
    """The criterion that the text states, or that the `scope` of it does."""
    words = context.words(text)
    body = " " * scope[0] + text[scope[0] : scope[1]] if scope else text
    when = timing(body, any(not limit.is_time or limit.is_age for limit in criterion_limits(body)))
    found = criterion_limits(when.rest)
    if not found:
        one = finding(when.rest, words)
        return one and _timed(one, when, words)
    made = dict(zip((limit.start for limit in found), measurements(when.rest, found, words, context), strict=True))
    asides = [each.span() for each in re.finditer(r"\((?!or |and )[^()]*\)", when.rest)]
    asides = [(start, end) for start, end in asides if not any(start <= at < end for at in made)]
    masked = when.rest
    for start, end in [*((limit.start, limit.end) for limit in found), *asides]:
        masked = blank(masked, start, end, "_")
    for limit in found:
        if other := _other_test(masked, limit):
            stated = f"{other[1]} of {when.rest[limit.start : limit.end]}"
            shared = measurements(stated, criterion_limits(stated)[-1:], words, context)
            made[limit.start] = joined("any", [*shared, made[limit.start]], words)
            masked = blank(masked, *other.span(2), "_")
    return _timed(_tree(_pieces(when.rest, masked, made, words), words), when, words)


def finding(text: str, words: Words) -> Criterion | None:
    """A finding under the name that the text gives it, less its asides."""
    also = tuple(
        each
        for each in re.findall(r"\((?:also called |or )?([^(),]{2,40})\)", text)
        if len(each.split()) < 4 and not re.search(r"^\W*\d|\bsee\b|e\.g", each)
    )
    text = re.sub(r"\s*\([^()]*\)", "", text)
    if either := _HAS_EITHER.fullmatch(text):
        return joined("any", [Finding(name, words) for name in either.groups()], words)
    text = _OPENING.sub("", _UP_TO_IF.sub("", text), count=1)
    if denied := _DENIED.match(text):
        inner = finding(text[denied.end() :], words)
        return Not(inner, words) if isinstance(inner, Finding) else inner
    name = " ".join(re.split(r"[:;\u2014]|,? (?:such as|which|as defined|e\.g|including)\b", text)[0].split()).strip(
        " .,*†‡)"
    )
    name = re.sub(r",? (?:and|or)$", "", name, flags=re.I)
    if not re.search(r"[^\W\d]{2}", name):
        return None
    if len(name.split()) > _LONGEST_NAME:
        return Unexpressed(words, "It is too long to be looked for as one finding.")
    if _NO_FINDING.search(name) or (is_instruction(f"{name} ") and len(name.split()) > 4):
        return Unexpressed(words, f"'{name}' is no one thing that a chart could be searched for.")
    return Finding(name, words, also)


def alternatives(text: str, words: Words) -> Criterion | None:
    """Any one of the findings in "a, b or c"."""
    found = [each for piece in re.split(r",? (?:and/)?or |,(?![^()]*\))", text) if (each := finding(piece, words))]
    return joined("any", found, words) if found else None


def joined(kind: Literal["all", "any"], children: Sequence[Criterion], words: Words) -> Criterion:
    distinct = tuple(dict.fromkeys(children))
    return distinct[0] if len(distinct) == 1 else Group(kind, distinct, words)


def changed(criterion: Criterion, change: Callable[[Criterion], Criterion]) -> Criterion:
    """The tree with the change made to each of its leaves."""
    if isinstance(criterion, Group):
        return replace(criterion, children=tuple(changed(child, change) for child in criterion.children))
    return (
        replace(criterion, child=changed(criterion.child, change)) if isinstance(criterion, Not) else change(criterion)
    )


def _other_test(masked: str, limit: Limit) -> re.Match[str] | None:
    """The first test of "AST or ALT above 100", and the "or" by which it shares the limit."""
    joints = list(_JOINT.finditer(masked, 0, limit.start))
    start = joints[-2].end() if len(joints) > 1 else 0
    other = pattern(r"([^_]+?),? (or) [^_,;]*$").match(masked, start, limit.start)
    if not other or mentions(other[1]) != mentions(other[1], limit.amount.unit):
        return None
    return other if _A_RESULT.search(other[1]) or _only_names(other[1]) else None


def _pieces(text: str, masked: str, made: dict[int, Criterion], words: Words) -> list[tuple[str, Criterion]]:
    """Each piece with the word that joins it to the one before. A comma takes the meaning of the next such word."""
    joints = list(_JOINT.finditer(masked))
    spans = zip([0, *(each.end() for each in joints)], [*(each.start() for each in joints), len(text)], strict=True)
    links = ["", *((each[1] or "").lower() for each in joints)]
    pieces: list[tuple[str, Criterion]] = []
    for index, (start, end) in enumerate(spans):
        link = next((each for each in links[index:] if each), "")
        if not links[index] and re.match(r"\s*(?:each|measuring|lasting|with)\b", text[start:end]):
            link = "and"
        inside = [criterion for at, criterion in made.items() if start <= at < end]
        piece = text[start:end]
        if inside:
            one: Criterion | None = _tree([("", each) for each in inside], words)
        elif re.match(r"\s*in (?:an? )?(?:patients?|people|individuals?) with", piece, re.I):
            one, link = finding(piece, words), "and"
        elif not link or (_ASIDE.match(piece) and not _TREATED.match(piece)) or _only_names(piece):
            continue
        else:
            one = finding(piece, words)
        if one and pieces and not any(links) and _unrelated(pieces[-1][1], one):
            pieces.append(("", Unexpressed(words, "It does not say whether one of its limits is enough.")))
        pieces += [(link, one)] if one else []
    return pieces


def _unrelated(first: Criterion, second: Criterion) -> bool:
    """Whether they measure different things, neither of them the age or the size of the other."""
    if not (isinstance(first, Measurement) and isinstance(second, Measurement)):
        return False
    return first.name not in second.name and "age" not in (first.name, second.name)


def _only_names(piece: str) -> bool:
    rest = _OPENING.sub("", piece, count=1).strip()
    return any(each.name == rest for each in mentions(rest)) and rest.lower() not in (
        "fever",
        "proteinuria",
        "albuminuria",
    )


def _tree(pieces: list[tuple[str, Criterion]], words: Words) -> Criterion:
    """Limits for different people are alternatives. "And" binds tighter than "or", except between findings."""
    runs: list[list[Criterion]] = []
    for link, one in pieces:
        before = runs[-1][-1] if runs else None
        if isinstance(before, Group) and before.kind == "all" and _is_another_size(before, one):
            sizes = joined("any", [before.children[-1], one], words)
            runs[-1][-1] = replace(before, children=(*before.children[:-1], sizes))
        elif before and (
            _for_others(before, one) or ("or" in link and isinstance(one, Finding) and isinstance(before, Finding))
        ):
            runs[-1][-1] = joined("any", [before, one], words)
        elif not runs or link in ("or", "and/or"):
            runs.append([one])
        else:
            runs[-1].append(one)
    return joined("any", [joined("all", run, words) for run in runs], words)


def _is_another_size(counted: Group, other: Criterion) -> bool:
    """Whether it is the second size of "six spots over 5 mm in children and over 15 mm in adults"."""
    names = [part.name for part in parts(counted) if isinstance(part, Measurement)]
    return len(names) > 1 and names[-1].endswith(f" of {names[0]}") and _for_others(counted, other)


def _for_others(first: Criterion, second: Criterion) -> bool:
    """Whether they limit one thing for different sexes, or from one side twice."""
    one, other = ([part for part in parts(each) if isinstance(part, Measurement)] for each in (first, second))
    if not (one and other and one[-1].name == other[0].name):
        return False
    return one[-1].sex != other[0].sex or one[-1].comparator[0] == other[0].comparator[0]


def _timed(criterion: Criterion, when: Timing, words: Words) -> Criterion:
    def timed(leaf: Criterion) -> Criterion:
        if isinstance(leaf, Measurement) and leaf.name != "age":
            return replace(leaf, times=when.times, within=when.within, lasting=when.lasting)
        return replace(leaf, within=when.within) if isinstance(leaf, Finding) else leaf

    unheld = [
        Unexpressed(Words(words.passage, each), "The draft does not check how far apart the results are.")
        for each in when.unheld
    ]
    return joined("all", [changed(criterion, timed), *unheld], words)
