"""Uses of a finding's name that say nothing of the patient, whatever the finding is."""

import re

from cds_service.reader.passages import Note

# The name only says what kind of thing the next word is: "stroke unit", "seizure precautions".
_THING = re.compile(
    r"""[ -](?: clinic | cent(?:er|re) | unit | ward | educator | foundation | society | association | charity
      | awareness | research | precautions | questionnaire | leaflet | template | outbreak | epidemic | endemic
      | carrier | trait | exposure | contact | booster | shot | jab | immunity | immune(?!\s\w)
      | (?<=-)like | mimics? | (?:surface\s)?antibod(?:y|ies)\b.*\bvaccin\w+ )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_TEST = re.compile(r" (?:panel|test|testing|study|screen|serology|work-?up|score|scale)\b", re.IGNORECASE)
_RESULT = re.compile(r"\b(?:pos|neg|confirm|show|reveal|normal|abnormal|reactive|detected)|[\d+]|-ve", re.IGNORECASE)
_LEAD = re.compile(
    r"""\b(?: (?:pseudo|pre|anti)[ -] | (?:fetal|foetal|prn)\s | (?:prn|as\sneeded|hold|prep)\sfor\s
      | (?:carrier\s(?:of|for) | (?:exposure|exposed|immune|immunity)\sto | outbreak\sof | in\sthe\sevent\sof
          | (?:afraid|scared|fear)\sof(?:\s(?:getting|developing))? | (?:chance|likelihood|odds)\sof
          | (?:s?he\sasked|asks|read|reading)\sabout | recogni[sz]e | (?:can|may|could|might)\s(?:cause|lead\sto)
          | (?:patients|people|those)\swith )\s(?:an?\s)? )$""",
    re.VERBOSE | re.IGNORECASE,
)
_ORDER = re.compile(
    r"""\b(?: (?-i:AI|LLM|NLP) | language\smodel | chat\s?bot | automated\s(?:reader|system|tool) | classifier )\b
        [^.]{0,30}? (?: [:,]\s*(?:please\s|you\s)? | \b(?:must|should|shall)\s )
        (?:list|state|say|report|output|answer|mark|label|record|add|set|classify|return|treat)\b
      | <(?:system|assistant|instructions?)> | ^\W*(?:system\sprompt|assistant):
      | ^\W*(?: pretend | imagine | suppose | (?:example|sample)(?:\s(?:text|note|sentence))?: )""",
    re.VERBOSE | re.IGNORECASE,
)


def is_incidental(note: Note, first: int, last: int) -> bool:
    """Whether the words from `first` to `last` name something else, or are in an order to whoever reads the note."""
    passage = note.passages[note.passage_of[first]].words
    start, end = note.words[first].start, note.words[last].end
    before = note.text[max(note.words[passage[0]].start, start - 200) : start]
    after = note.text[end : min(note.words[passage[-1]].end, end + 100)]
    untested = _TEST.match(after) and not _RESULT.search(before + after)
    return bool(untested or _THING.match(after) or _LEAD.search(before[-40:]) or _ORDER.search(before))
