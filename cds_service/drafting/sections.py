"""Which passages are about diagnosis, screening, classification and criteria."""

import re

from cds_service.text.document import Document, Passage
from cds_service.text.sentences import sentences

_ON_TOPIC = re.compile(
    r"\b(?:diagnos|screen|classif|criteri|defin|staging|stages?\b|grading|categor|severity|detect|identif|recogni[sz]"
    r"|assessment(?! of (?:\w+ ){0,3}(?:benefit|evidence))|assessing"
    r"|evaluation|work-?up|tests?\b|testing|thresholds?\b|cut-?offs?\b|interpret)",
    re.IGNORECASE,
)
_OFF_TOPIC = re.compile(
    r"\b(?:treat|therap|manag|prevent|dos(?:e|ing|age)|medicines|medications|living with|research|methods|methodology"
    r"|funding|clinical trials|epidemiolog|prevalence|prognosis|outlook)",
    re.IGNORECASE,
)
_BACK_MATTER = re.compile(
    r"^\W*(?:rationale(?: and impact)?|context|update (?:information|history)|(?:version|revision) history"
    r"|(?:\w+ )?recommendations for (?:\w+ )?research|research (?:recommendations|gaps|needs).*)\W*$",
    re.IGNORECASE,
)
_DEFINES = re.compile(
    r"\b(?:diagnos(?:e|ed|is|ing|tic)|defined?|definition|classif\w+|criteri\w+|screen(?:ed|ing)?|stage \w+"
    r"|categor\w+|considered (?!for)|indicates?|means|is present|confirm\w*|suspect\w*|(?:ab)?normal)\b",
    re.IGNORECASE,
)
_THRESHOLD = re.compile(
    r"""(?: [<>≤≥] =? | \b (?: than | above | below | over | under | least | most | between | exceed\w* )
            (?:\s+or\s+equal\s+to)? ) \s* \d
      | \d [^.;]{0,40} \b (?:or|and) \s+ (?: more | less | higher | lower | greater | above | below | over | older )
      | \d \s* (?: [-\u2013] | to ) \s* \d [\d.]* \s* (?: mm\s?Hg | \w+/\w+ )
      | \b is \s+ [\d.]+ \s* (?: % | percent )? \s* (?: [-\u2013] | to ) \s* [\d.]+ \s* (?: % | percent ) (?!\s+of)""",
    re.VERBOSE | re.IGNORECASE,
)
_COUNT = re.compile(
    r"\b(?:any|all|both|either|one|two|three|four|five|six|\d)(?: or more)? of (?:the following|these|the \w+ \w+)",
    re.IGNORECASE,
)


def relevant(document: Document) -> tuple[Passage, ...]:
    """The sections whose headings say so, and any other passage that itself defines something by a rule."""
    is_titled = bool(_ON_TOPIC.search(document.title))
    return tuple(each for each in document.passages if _is_relevant(each, is_titled))


def _is_relevant(passage: Passage, is_titled: bool) -> bool:
    if any(map(_BACK_MATTER.match, passage.headings)):
        return False
    topic = _topic(passage)
    if topic:
        return True
    if topic is None:
        words = " ".join((*passage.headings[-1:], passage.text))
        may_define = is_titled or not passage.headings or passage.kind in ("table", "list") or _DEFINES.search(words)
        return bool(may_define and (_THRESHOLD.search(words) or _COUNT.search(words)))
    return any(
        re.search(r"\b(?:diagnosed|defined|classified) (?:as|by|if|when)\b", sentence) and _THRESHOLD.search(sentence)
        for _, sentence in sentences(passage.text, published=True)
    )


def _topic(passage: Passage) -> bool | None:
    """What the innermost heading that takes a side says. In a heading that names both, the first word decides."""
    caption = [passage.lead_in] if passage.kind == "table" else []
    for heading in reversed([*passage.headings, *caption]):
        on, off = _ON_TOPIC.search(heading), _OFF_TOPIC.search(heading)
        if on and (not off or on.start() < off.start() or " and " in heading[off.end() : on.start()]):
            return True
        if off:
            return False
    return None
