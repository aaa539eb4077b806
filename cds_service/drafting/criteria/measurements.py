"""Turns the limits of a clause into measurements, each with its name and the sex that it is for."""

import re
from dataclasses import replace

from cds_service.drafting.criteria.amounts import pattern
from cds_service.drafting.criteria.context import Context
from cds_service.drafting.criteria.limits import Limit, limits, with_dash_restored
from cds_service.drafting.criteria.names import mentions, name_after, name_before, other_names
from cds_service.drafting.criteria.qualifiers import sex_in
from cds_service.drafting.criterion import Amount, Criterion, Group, Measurement, Unexpressed, Words

_AGE_BEFORE = pattern(
    r"\b(?:age[ds]?(?: of| is| at \w+)?|(?:adults|people|persons|patients|anyone|children|(?:wo)?men|those)"
    r"(?: who are)?)[\s:(]*$"
)
_SHARE_OF_PEOPLE = pattern(
    r" of (?:all |the |these )?(?:[\w.]+ ){0,2}(?:people|persons|patients|adults|children|(?:wo)?men|cases"
    r"|individuals|those|population|Americans)"
)
_PROCEDURE_BEFORE = pattern(
    r"\b(?:every|fast(?:s|ed|ing)?(?: overnight)? for|(?:eat|drink)\w*\b[^,;]*|intake for|takes?|wait|rest\w* for"
    r"|doses? of|repeated(?: in| after)?)\s*$"
)
_PROCEDURE_AFTER = pattern(
    r" (?:later|after|before (?:the|a|your) test|apart|times (?:more|as) likely|of "
    r"(?:the |these|those|them|\w+ following))|\s?times (?:higher|greater)"
)
_SEX_AFTER = pattern(
    r"\s*(?:\(|(?:for|in|if)(?: an?| you are an?)? )(?:(?!and|or)\w+[- ]){0,3}?"
    r"(?:wom[ae]n|m[ae]n|(?:fe)?males?|girls|boys)\b"
)
_DENIED = pattern(r"(?:\b(?:not|never|no longer)|n['\u2019]t|\b(?:is|are|was|do|does|did|has|have)nt)(?: \w+){0,2}\s*$")
_PLAIN_PRESSURE = pattern(r"\s*\b(?:blood pressure|BP)\b")
_KIND_OF_PRESSURE = pattern(r"\b(?:[AH]BPM|ambulatory|home|clinic|office|daytime|night-?time|24-h\w*)\b")
_MOVED = pattern(r"\b(?:fall|drop|rise|decrease|discrepancy|difference)\b")
_SIZE = pattern(r" in (?:\w+ )?(diameter|size|length|width|thickness)")
_SOME_PEOPLE = pattern(
    r"(?: in (?:\w+ )?diameter| across)? ((?:in|for|before|after) (?:children|infants|adolescents|teen\w+|puberty"
    r"|(?:pre|post)-?pubertal \w+|pregnan\w+|Asians|(?:\w+ ){1,2}(?:individuals|people|populations?|Americans)))"
)
_NEVER_THOUSANDS = pattern(r"systolic|diastolic|pressure|glucose|sugar|[FR]PG|OGTT|cholesterol|[HL]DL|GFR|BMI")
_PRESSURE = pattern(r" \(?(?:systolic|diastolic)\b(?=\)|,|\s*$| (?!blood|pressure|BP|of|is)[a-z])")


def criterion_limits(text: str) -> list[Limit]:
    """The limits that could be criteria: not a share of people, a test's procedure or a count of other criteria."""
    kept: list[Limit] = []
    for limit in limits(text):
        before, after = text[: limit.start], text[limit.end :]
        if _SHARE_OF_PEOPLE.match(after) or _is_procedure(limit, before, after):
            continue
        if (
            not limit.comparator
            and kept
            and any(tag.match(after) and tag.match(text, kept[-1].end) for tag in (_SEX_AFTER, _PRESSURE))
        ):
            amount = replace(limit.amount, unit=limit.amount.unit or kept[-1].amount.unit)
            limit = replace(limit, comparator=kept[-1].comparator, amount=amount)
        if (
            not limit.amount.unit
            and re.fullmatch(r"(?:19|20)\d\d", limit.amount.number)
            and limit.comparator == "between"
        ):
            continue
        if (
            limit.comparator
            or (re.search(r"/|per |%|Hg", limit.amount.unit) and not limit.is_time)
            or limit.second
            or (with_dash_restored(limit) and len(text.split()) < 3)
        ):
            kept.append(replace(limit, is_age=limit.is_age or _is_age(limit, before)))
    return kept


def measurements(text: str, found: list[Limit], words: Words, context: Context) -> list[Criterion]:
    """A criterion for each limit."""
    made: list[Criterion] = []
    last: tuple[str, bool] | None = None
    leading_sex = None
    for index, limit in enumerate(found):
        before = (
            _SEX_AFTER.sub("", text[found[index - 1].end : limit.start], count=1)
            if index and _SEX_AFTER.match(text, found[index - 1].end)
            else text[found[index - 1].end if index else 0 : limit.start]
        )
        after = text[limit.end : found[index + 1].start if index + 1 < len(found) else None]
        if not limit.amount.unit and not limit.is_age:
            limit = replace(limit, amount=replace(limit.amount, unit=context.unit))
        name, sure = _name(limit, before, after, last, text, context)
        last = last if limit.is_age else (name, sure)
        if _NEVER_THOUSANDS.search(name) and (mended := with_dash_restored(replace(limit, comparator=None))):
            ends = f"{mended.amount.number} to {mended.amount.upper}"
            made.append(Unexpressed(words, f"{limit.amount.number} may be a range that has lost its dash: {ends}."))
            continue
        if _DENIED.search(before):
            made.append(Unexpressed(words, "Its limit is denied, in words that could be read either way."))
            continue
        if not limit.comparator:
            made.append(Unexpressed(words, "It does not say on which side of the number the criterion is met."))
            continue
        leading_sex = sex_in(before) or leading_sex
        sex = sex_in(follows[0]) if (follows := _SEX_AFTER.match(after)) else leading_sex
        also = other_names(name, context.document)
        one = _spread(
            Measurement(name, limit.comparator, limit.amount, words, limit.alternatives, also, sex, sure=sure), limit
        )
        if whom := _SOME_PEOPLE.match(after):
            doubt = Unexpressed(
                words, f"The limit is only for some people ({whom[1]}), which the draft does not check."
            )
            one = Group("all", (one, doubt), words)
        made.append(one)
    return made


def _is_procedure(limit: Limit, before: str, after: str) -> bool:
    """A result is never one, whatever is around it: "200 mg/dL or more after the drink"."""
    if limit.second or re.search(r"/|per|%|Hg|°", limit.amount.unit):
        return False
    return bool(_PROCEDURE_AFTER.match(after) or _PROCEDURE_BEFORE.search(before[-60:]))


def _is_age(limit: Limit, before: str) -> bool:
    return bool(_AGE_BEFORE.search(before[-40:])) and limit.amount.unit.lower()[:1] in ("", "y")


def _name(
    limit: Limit, before: str, after: str, last: tuple[str, bool] | None, text: str, context: Context
) -> tuple[str, bool]:
    """The name, and whether it is sure."""
    unit = limit.amount.unit
    if limit.is_age:
        return "age", True
    if side := _PRESSURE.match(after):
        return side[0].strip(" ("), True
    if size := _SIZE.match(after):
        return f"{size[1]} of {last[0] if last else name_before(before, unit) or context.subject}", True
    if limit.is_time and re.match(r"'?(?: of)? (?:pregnancy|gestation)", after):
        return "gestational age", True
    own = name_before(before, unit)
    counted = None if unit or limit.second or (own and mentions(own)) else name_after(after)
    if (
        counted
        and re.match(r"\w", counted)
        and not re.match(r"(?:means?|indicates?|suggests?|has|have|should|confirms?|if)\b", counted)
    ):
        return counted, True
    if own and limit.is_time and not re.search(r"duration|time|interval", own, re.I):
        return f"duration of {own}", True
    if own and last and own == last[0] and re.fullmatch(r"[cm]m|\w+met(?:er|re)s?", unit):
        return f"size of {own}", True
    if context.name and not (own and mentions(own, unit)):
        return context.name, True
    if own and (mentions(own, unit) or not _BAND.fullmatch(own)):
        return own, True
    return last or _name_from_afar(limit, after, text, context)


_BAND = pattern(
    r"(?:\w+ )?(?:stage|grade|class) \w+.*|(?:very |borderline )?"
    r"(?:mild|moderate|severe|optimal|desirable|borderline|high|low)\w*|pre-?\w+|\w+ (?:defined|considered|diagnosed)"
    r"|defined|considered|diagnosed"
)


def _name_from_afar(limit: Limit, after: str, text: str, context: Context) -> tuple[str, bool]:
    """From the rest of the sentence, then from what came before it. The model picks where one place names several."""
    unit = limit.amount.unit or ("mmHg" if limit.second else "")
    for distance, place in enumerate((text[: limit.start], text[limit.end :], *context.earlier, context.subject)):
        if named := list({each.name.lower(): each.name for each in reversed(mentions(place, unit))}.values()):
            if len(named) == 1 or other_names(named[0], place):
                return named[0], distance < 5
            shown = " ".join([*reversed(context.earlier[: max(distance - 1, 0)]), text])
            return context.questions.measured(shown, text[limit.start : limit.end], named[:4]), False
    for place in context.earlier[:2]:
        if (earlier := [each for each in limits(place) if each.amount.unit == unit]) and (
            name := name_before(place[: earlier[0].start], unit)
        ):
            return name, False
    return (name_after(after) if after.startswith(" of ") else None) or context.subject, False


def _spread(one: Measurement, limit: Limit) -> Criterion:
    """140/90 is two measurements, and so is a range that leaves out an end."""
    if limit.second:
        kind = _PLAIN_PRESSURE.sub("", one.name) if _KIND_OF_PRESSURE.search(one.name) else ""
        moved = _MOVED.search(one.name)
        sides = [("systolic", one.amount), ("diastolic", limit.second)]
        pair = tuple(
            _spread(
                replace(
                    one,
                    name=f"{kind} {side} blood pressure {moved[0] if moved else ''}".strip(),
                    amount=amount,
                    also=(),
                    alternatives=(),
                    sure=True,
                ),
                replace(limit, second=None),
            )
            for side, amount in sides
        )
        return Group("all" if one.comparator in ("<", "<=") else "any", pair, one.words)
    if limit.ends:
        every = (one.amount, *one.alternatives)
        lows = [Amount(each.number, each.unit) for each in every]
        highs = [Amount(each.upper or each.number, each.unit) for each in every]
        halves = zip(limit.ends, (lows, highs), strict=True)
        return Group(
            "all",
            tuple(replace(one, comparator=end, amount=own, alternatives=tuple(rest)) for end, (own, *rest) in halves),
            one.words,
        )
    if one.name.lower() in ("systolic", "diastolic"):
        return replace(one, name=f"{one.name.lower()} blood pressure")
    return one
