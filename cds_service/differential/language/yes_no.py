"""The answer to a yes-or-no question, whether or not it has a yes or a no in it."""

import re
from typing import NamedTuple

from cds_service.differential.knowledge import Finding
from cds_service.differential.language import stance
from cds_service.differential.language.clauses import Clause, ParsedAnswer, names_others
from cds_service.differential.language.meaning import Meaning, concerns_others, names

_RELATED, _ON_TOPIC, _SAME = 0.25, 0.42, 0.6  # cosines
_SLIGHT, _CLEAR, _CERTAIN = 0.25, 0.6, 0.9  # of entailment or contradiction
_INFERRED, _LIKELY = 0.95, 0.85
_MOST_WEIGHED = 2
_SO_DOES = re.compile(r"^my \w+ (?:does|do|did|has|have|had|is|was)$")
_OH_NO = re.compile(r"oh,? no\b")


class _Sense(NamedTuple):
    value: bool
    clear: bool
    clause: Clause


def yes_or_no(finding: Finding, heard: list[Clause], meaning: Meaning) -> ParsedAnswer | None:
    taken = _last_word(stance.stances(heard))
    open_ = not taken or not taken.outright or _may_be_undone(taken, heard)
    sense = _sense(finding, [each for each in heard if not stance.is_plain(each)], meaning) if open_ else None
    if sense and (not taken or _overrules(sense, taken, heard)):
        confidence = min(_INFERRED if sense.clear else _LIKELY, _certainty(heard, sense.clause, sense.value))
        return ParsedAnswer(finding.id, sense.value, confidence, (sense.clause,))
    if taken:
        confidence = min(stance.SURE if taken.outright else _INFERRED, _certainty(heard, taken.clause, taken.value))
        return ParsedAnswer(finding.id, taken.value, confidence, (taken.clause,))
    return None


def _last_word(taken: list[stance.Stance]) -> stance.Stance | None:
    """A correction wins; otherwise the first outright answer does, unless the next words take it back."""
    if corrections := [each for each in taken if each.corrects]:
        return next((each for each in reversed(corrections) if each.outright), corrections[-1])
    outright = [each for each in taken if each.outright]
    bare = [each for each in outright if stance.is_plain(each.clause)]
    return bare[-1] if bare and bare[0] is outright[0] else next(iter(outright or taken), None)


def _may_be_undone(taken: stance.Stance, heard: list[Clause]) -> bool:
    rest = " ".join(each.said for each in heard if each.start >= taken.clause.start)
    return stance.corrects(rest) or (stance.waves_off(rest) if taken.value else bool(_OH_NO.match(rest)))


def _overrules(sense: _Sense, taken: stance.Stance, heard: list[Clause]) -> bool:
    """Whether what follows a yes or a no says the opposite: "Yes, I was asked that, and I have no cough"."""
    if sense.value != taken.value and not taken.outright and not taken.corrects:
        return sense.clear or stance.waves_off(sense.clause.said)
    if sense.value == taken.value or sense.clause.start < taken.clause.start:
        return False
    if any(stance.corrects(each.said) for each in heard if taken.clause.start < each.start <= sense.clause.start):
        return True
    if sense.value:
        return bool(_OH_NO.match(taken.clause.said)) and not stance.waves_off(sense.clause.said)
    return sense.clear and stance.waves_off(sense.clause.said) and not sense.clause.said.startswith("but")


def _certainty(heard: list[Clause], clause: Clause, value: bool) -> float:
    """A hedge counts in the answer's own clause, and where it is alone: "Yes... I think"."""
    least = min(stance.certainty(each.said) for each in heard if each.start == clause.start or stance.is_plain(each))
    return least if value else stance.of_a_denial(least)


def _sense(finding: Finding, heard: list[Clause], meaning: Meaning) -> _Sense | None:
    """What the clauses that are nearest to the question say to it."""
    told = [each for each in heard if not each.supposed and (not each.others or concerns_others(finding))]
    told = [each for each in told if not stance.does_not_know(each.said)]
    if not told:
        return None
    if kin := [each for each in told if each.others and _SO_DOES.search(each.gist)]:
        return _Sense(True, False, kin[0])
    told = [_trimmed(each, finding, meaning) for each in told]
    nearness = [meaning.nearness(each.gist) for each in told]
    ranked = sorted(zip(told, nearness, strict=True), key=lambda pair: -pair[1][finding.id])[:_MOST_WEIGHED]
    senses = [sense for clause, near in ranked if (sense := _weighed(finding, clause, near, meaning))]
    later = [each for each in senses[1:] if each.clause.start > senses[0].clause.start and each.clear]
    if later and any(stance.corrects(each.said) for each in heard if each.start > senses[0].clause.start):
        return later[0]
    return senses[0] if senses else None


def _trimmed(clause: Clause, finding: Finding, meaning: Meaning) -> Clause:
    """Without the talk around the answer: "not to make a fuss, food sticks". A list is left whole."""
    parts = [part for part in re.split(r"[,:] ", clause.gist) if part.count(" ") > 1]
    if len(parts) < 2 or re.search(r"\bn?or\b", clause.gist):
        return clause
    trimmed = [clause._replace(said=part) for part in parts]
    return max([clause, *trimmed], key=lambda each: meaning.nearness(each.gist)[finding.id])


def _weighed(finding: Finding, clause: Clause, near: dict[str, float], meaning: Meaning) -> _Sense | None:
    own = near[finding.id]
    elsewhere = max(near.values()) - own  # how much better the words fit another finding
    if own < _RELATED or (elsewhere > 0.3 and own < _SAME):
        return None
    follows, contradicts = meaning.bears_out(clause.gist, finding)
    waved_off = stance.waves_off(clause.said)
    if follows > _CLEAR and contradicts < (_SLIGHT if waved_off else follows):
        return _Sense(True, not waved_off, clause)
    if waved_off:
        a_lack = any(stance.denies(name) for name in finding.names)  # "no appetite" is a yes
        plausible = own >= _ON_TOPIC and (stance.is_well(clause.said) or (contradicts > _SLIGHT / 2 and not a_lack))
        return _Sense(False, contradicts > _CLEAR, clause) if contradicts > _CLEAR or plausible else None
    if names(clause.said, finding) and contradicts < _CERTAIN:
        return _Sense(True, False, clause)
    if names_others(clause.said) and own >= _SAME:  # the model takes an aunt to contradict "I"
        return _Sense(True, False, clause)
    if contradicts > _CLEAR:
        return _Sense(False, False, clause) if own >= _ON_TOPIC and elsewhere < 0.1 else None
    return _Sense(True, False, clause) if own >= _ON_TOPIC and elsewhere < 0.15 and contradicts < 0.45 else None
