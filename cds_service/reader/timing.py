"""The time that a passage attaches to a mention. It is copied from it, never generated."""

import re

from cds_service.reader import dating
from cds_service.reader.passages import Note
from cds_service.reader.words import keys

_DATING = keys(
    """he she patient they it this which who has had have been is was were are the a an his her of with on in at : , ( )
    - ~ and first diagnosed dx noted documented found detected seen present known started starting began beginning
    onset developed suffered sustained underwent treated hospitalized admitted occurred persistent persisting ongoing
    continuing lasting stable unchanged now back stage g b grade type + % kg lb lbs pounds kilos about approximately
    mild moderate severe progressive worsening intermittent unintentional reports reported urine urinalysis dipstick
    showed III IV mg / mmol requiring required"""
) - keys("and")
_EVENT = re.compile(
    r"\b(?:(?:re)?admitted|(?:re)?admission|hospitali[sz](?:ed|ation)|intubated|presented|treated|visit|E[DR])\b",
    re.IGNORECASE,
)
_REASON = re.compile(r"\b(?:for|with|because of|due to)\b", re.IGNORECASE)
_QUALIFYING = keys(
    """a an the his her another acute severe mild moderate infective recurrent episode bout of progressive worsening
    persistent intermittent unintentional"""
)
_NEW_CLAUSE = re.compile(
    r"[;:]|,(?!\s*(?:s?he|they|the patient|patient)\b)"
    r"|\b(?:and|but|or|who|which|when|while|after|before|then|now|today|again|history|known|background)\b",
    re.IGNORECASE,
)
_MOST_BETWEEN = 7


def when(note: Note, mention: range, quote: range, *, has_value: bool = False) -> str | None:
    """The nearest expression of time with nothing between it and the mention that it could belong to instead."""
    if has_value and note.words[mention[0]].key in keys("lost gained dropped weight"):
        after = note.words[mention[-1]].end
        if taken := dating.time_taken(note.text, after, min(note.words[quote[-1]].end, after + 60)):
            return taken
    candidates = []
    for start, end in dating.expressions(note.text, note.words[quote[0]].start, note.words[quote[-1]].end):
        between = _between(note, mention, quote, start, end)
        leads = end <= note.words[mention[0]].start
        if leads and "," in between and start > note.words[quote[0]].start:
            continue  # "stroke in 2009, hypertension"
        if leads and "with" in between and _EVENT.search(note.text, note.words[quote[0]].start, start):
            continue  # "admitted last month with known COPD" is for _time_of_event to judge
        if not leads and "," in between[:-3]:
            continue
        if len(between) <= _MOST_BETWEEN and all(key in _DATING or key[0].isdigit() for key in between):
            candidates.append((len(between), leads, note.text[start:end]))
    return min(candidates)[2] if candidates else _time_of_event(note, mention, quote)


def _time_of_event(note: Note, mention: range, quote: range) -> str | None:
    """The reason for an event takes its date: "admitted to the ICU last month with pneumonia"."""
    opening, named = note.words[quote[0]].start, note.words[mention[0]].start
    times = dating.expressions(note.text, opening, named)
    events = list(_EVENT.finditer(note.text, opening, named))
    if not times or not events:
        return None
    (start, end), event = times[-1], events[-1]
    reason = _REASON.search(note.text, event.end(), named)
    if not reason or reason.start() < end or not dating.is_point(note.text[start:end]):
        return None
    if _NEW_CLAUSE.search(note.text, min(end, event.end()), start) or _NEW_CLAUSE.search(note.text, end, named):
        return None
    if end <= event.start() and start > opening and note.text[end : event.start()].strip():
        return None  # "a stroke in 2009 left him admitted with pneumonia"
    qualified = set(_between(note, mention, quote, reason.start(), reason.end())) <= _QUALIFYING
    return note.text[start:end] if qualified else None


def _between(note: Note, mention: range, quote: range, start: int, end: int) -> list[str]:
    before = [i for i in range(quote.start, mention.start) if note.words[i].start >= end]
    after = [i for i in range(mention.stop, quote.stop) if note.words[i].end <= start]
    return [note.words[i].key for i in before + after]
