"""Yes, no and don't know, in the many ways they are said. None of this needs a model."""

import re
from typing import NamedTuple

from cds_service.differential.language.clauses import Clause

SURE, HEDGED, DOUBTFUL = 1.0, 0.8, 0.65


def _pattern(text: str) -> re.Pattern[str]:
    """Spaces stand for themselves, and a line break parts alternatives."""
    return re.compile("(?:" + "|".join(line.strip() for line in text.strip().splitlines()) + r")\b")


_FILLER = _pattern(
    """(?:um+|uh+(?![ -]h?uh)|erm?|hm+|oh+|ah+|well|so|and|but|look|honestly|frankly|actually|sorry|wait|okay|ok|fine)
    (?:(?:thank |good |my )?(?:god|goodness|heavens?)|gosh|mercifully|fortunately|happily|alas|dear|lord|doctor|doc)
    (?:then|anyway|please|just|unfortunately|sadly|thankfully|luckily)
    (?:i mean|i meant|i said|i told you|make that|the answer is|that is a|that would be a|to be honest|hang on)
    (?:i (?:would|will) (?:have to )?say|i (?:think|guess|suppose|believe|reckon|am afraid)(?! (?:so|not)))
    (?:maybe|probably|perhaps|really|definitely|certainly|absolutely)(?= (?:yes|yeah|no|i)\\b)"""
)
_AUX = r"(?:do|does|did|have|has|had|am|is|are|was|were)"
_WHO = r"(?:i|it|they|s?he|we|there|that)"
_TAIL = r"(?: (?:that|it|this|one|those|them|any|some|been|got|had|at all|too|really|actually|indeed|though|noticed))*$"
_YES = _pattern(
    f"""(?:yes+|yeah?|yep|yup|aye|uh[ -]huh|mm+[ -]?hm+|affirmative)
    (?:y|correct|indeed|present|positive|definitely|absolutely|certainly)$
    (?:that is (?:right|correct|true|me|it|the one)|that sounds (?:right|like me)|that too|spot on|and how)$
    (?:you bet|very much(?: so)?|(?:i am )?afraid so|guilty)$
    (?:i )?(?:think|guess|suppose|believe|reckon|would say) so
    {_WHO} (?:(?:really|certainly|definitely|sure|probably|might|may) )?{_AUX}{_TAIL}"""
)
_NO = _pattern(
    f"""(?:no+|nope|nah|naw|uh[ -]uh)(?:$| (?=(?:i|it|no|not|never|nothing|none|my|sir|doctor|thank|way|wait|sorry)\\b))
    (?:n|negative|absent|false|none|never|neither|nothing|nobody|no one|denie[sd]){_TAIL}
    (?:(?:definitely|absolutely|certainly|of course|probably|i am afraid|i think|i guess|i believe|i suppose) not)$
    not (?:at all|really|me|once|ever|a bit|one bit|in the (?:least|slightest)|particularly|especially|lately|now)$
    not (?:that (?:i|anyone)|as far as|so far|to my|so i|yet$|in my case|this time|a chance|guilty|for me|today$)
    (?:nothing|none|no \\w+) (?:like that|of (?:the (?:sort|kind)|that|those)|there)
    (?:i )?(?:do|would|did) not (?:think|believe|say|reckon) (?:so|{_WHO} {_AUX}{_TAIL})
    (?:i )?(?:doubt (?:it|that)|cannot say (?:that )?{_WHO} {_AUX})
    (?:{_WHO} )?(?:(?:really|certainly|definitely) )?(?:{_AUX} (?:not|never)|never (?:have|had|did)){_TAIL}"""
)
# What only someone who has the finding would say of it: when, how often, how much.
_IMPLIED = _pattern(
    """(?:only|mostly|mainly|especially|usually) (?:when|if|on|at|in|after|during|while|a|once|since)
    (?:sometimes|occasionally|often|always|constantly|regularly|daily|terribly|badly|slightly|somewhat|mildly)$
    (?:a (?:little|bit|lot|touch|tad)|quite a (?:bit|lot)|kind of|sort of|kinda|all the time|now and (?:then|again))
    (?:on and off|off and on|every (?:single )?(?:day|night|morning|time)|most (?:days|nights)|all (?:day|night|week))
    (?:(?:ever )?since(?! you)|for (?:about |over )?(?:\\w+ ){0,3}(?:hours|days?|weeks?|months?|years?|ages))
    (?:once or twice|twice|a (?:few|couple of) times|it comes and goes|(?:a few |\\w+ )?\\w+s? ago$)
    (?:sure|true|right|exactly|of course|obviously)$
    (?:maybe|perhaps|possibly|probably|could be|might be|i (?:might|may)(?: have| be)?|i guess|i suppose)$"""
)
_UNKNOWN = _pattern(
    r"""\b(?:do|would|did) not (?:really |even |honestly )?(?:know|remember|recall)(?! (?:why|what (?:that|this|you)))
    \b(?:cannot|could not) (?:really |honestly )?(?:say(?! (?:that )?(?:i|it) (?:have|do|am|is|has)))
    \b(?:cannot|could not) (?:really |honestly )?(?:tell|remember|recall|be sure)
    \b(?:no (?:idea|clue)|not (?:really |too |quite |entirely )?(?:sure|certain)|unsure|unknown|hard to (?:say|tell))
    \b(?:who knows|beats me|rather not (?:say|answer)|prefer not|not a clue|have not (?:a clue|checked)|i forget)
    \b(?:no comment|none of your business|that is (?:private|personal)|not (?:telling|answering))
    ^(?:skip|pass)$"""
)
_HEDGE = _pattern(
    r"""\b(?:think|guess|suppose|believe|reckon|probably|seems?|kind of|sort of|kinda|doubt|not really|as far as)
    \b(?:not that i|to my knowledge|possibl[ey]|suspected)"""
)
_DOUBT = _pattern(r"\b(?:maybe|perhaps|possibly|might|could be|may (?:have|be))")
_CORRECTION = _pattern(
    r"""\b(?:wait|actually|i mean|i meant|sorry|hang on|hold on|scratch that|make that|second thoughts?|or rather)
    \b(?:come to think|now that (?:i think|you mention)|take that back|i tell a lie|correction)
    \b(?:that is (?:wrong|not right))"""
)
_DISMAY = re.compile(r"\boh,? no+\b(?=\W*(?:$|yes|is\b|why|that is))")
_TIC = re.compile(r"(?:^|, )(?:maybe|perhaps|i guess|i suppose|sure|true|right|exactly|of course|obviously)(?:,|$)")
_YES_OR_NO = re.compile(r"\b(?:yes|yeah|no|nope)\b")
_ENDING = re.compile(r"(?<!not )(?<!could )\b(?:say|answer(?:'s| is)|be a|is a|\w+ly) (yes|no)(?: to that(?: one)?)?$")
_DENIAL = re.compile(
    r"\b(?:no|not|never|none|nothing|neither|nor|without|nobody|denie[sd]|avoid|(?:stay|keep) (?:away|off))\b"
)
_ALL_WELL = _pattern(
    r"""\b(?:fine|normal(?:ly)?|usual|okay|healthy|as ever|the same(?! (?:thing|symptom|way))|unchanged|steady|negative)
    \b(?:hardly|rarely|non|free of|(?:is|are|been|feels?|looks?) (?:all )?(?:good|clear|regular|great|ok|alright))"""
)
_UNWELL = _pattern(
    r"""\b(?:than|not|my|from) (?:\w+ )?(?:normal(?:ly)?|usual)
    \b(?:for no (?:\w+ )?reason|without (?:trying|warning|a condom|meaning)|not (?:stop|go away|get rid)|no matter)"""
)


class Stance(NamedTuple):
    value: bool
    clause: Clause
    outright: bool  # said, and not only implied
    corrects: bool  # comes after "wait" or "I mean"


def stances(heard: list[Clause]) -> list[Stance]:
    """Each yes and no, in the order said."""
    found: list[Stance] = []
    corrected = False
    for clause in heard:
        said = clause.said if len(heard) == 1 and clause.said.count(" ") < 2 else _DISMAY.sub("", clause.said)
        rambling = False
        for part in re.split(r"\s*[,:()\"*]\s*", said):
            corrected = corrected or corrects(part)
            if (taken := _stance(part)) and not (clause.others and not taken[1]):
                echo = rambling and not _YES_OR_NO.search(part)  # "I am not one to complain, never have been"
                if not echo or (taken[1] and not denies(clause.said.partition(part)[0])):
                    found.append(Stance(taken[0], clause, taken[1] and not echo, corrected))
            elif not clause.supposed and (ending := _ENDING.search(part)):
                found.append(Stance(ending[1] == "yes", clause, True, corrected))
            else:
                rambling = rambling or part.count(" ") > 3
    more = any(not (each.supposed or is_plain(each)) for each in heard)
    return [each for each in found if each.outright or not (more and _is_a_tic(each.clause))]


def _is_a_tic(clause: Clause) -> bool:
    """Beside other words, "maybe" and "right" are no answer: "Right. I stayed awake, I guess"."""
    return bool(_TIC.search(clause.said))


def _stance(part: str) -> tuple[bool, bool] | None:
    while part:
        if _NO.match(part) and not _UNKNOWN.match(part):
            return False, True
        if _YES.match(part):
            return True, True
        if _IMPLIED.match(part) and not denies(part):
            return True, False
        filler = _FILLER.match(part)
        part = part[filler.end() :].strip() if filler else ""
    return None


def is_plain(clause: Clause) -> bool:
    """Whether a clause holds a yes, a no or a don't know, and nothing more to read."""
    for part in re.split(r"\s*,\s*", clause.said):
        rest = part
        while rest and (found := next(filter(None, (each.match(rest) for each in _PLAIN)), None)) and found.end():
            rest = rest[found.end() :].strip()
        if rest:
            return False
    return True


_PLAIN = (_UNKNOWN, _NO, _YES, _IMPLIED, _FILLER, _pattern(r"i(?: am| have)?|know of|thanks|thank you|really"))


def is_not_sure(said: str) -> bool:
    """Unlike not knowing, it allows that the answer may be yes."""
    return bool(re.search(r"\b(?:not (?:\w+ )?(?:sure|certain)|unsure)\b", said))


def does_not_know(said: str) -> bool:
    return bool(_UNKNOWN.search(said))


def corrects(said: str) -> bool:
    return bool(_CORRECTION.search(said))


def denies(said: str) -> bool:
    return bool(_DENIAL.search(_UNKNOWN.sub("", said)))


def certainty(said: str) -> float:
    if _DOUBT.search(said) or does_not_know(said):
        return DOUBTFUL
    return HEDGED if _HEDGE.search(said) else SURE


def waves_off(said: str) -> bool:
    """Whether it denies something, or says that all is well."""
    return denies(_UNWELL.sub("", said)) or is_well(said) or bool(re.search(r"\bno (?:more|\w+er) than", said))


def is_well(said: str) -> bool:
    return bool(_ALL_WELL.search(_UNWELL.sub("", said)))


def of_a_denial(confidence: float) -> float:
    """Half the doubt. Most people lack most findings, so "I don't think so" leaves less room than "I think so"."""
    return (1 + confidence) / 2
