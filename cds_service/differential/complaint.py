"""Finds the current chief complaint in a chart."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from cds_service.core.code_systems import SYSTEMS
from cds_service.core.codes import ValueSet
from cds_service.core.evidence import Cause, Evidence, MissingData, RestrictedText
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resource_types import NOTE_TYPES
from cds_service.fhir.resources import observations, visits
from cds_service.fhir.resources.notes import notes
from cds_service.fhir.searches import Search
from cds_service.reader import cues

_LOINC = {"8661-1": "Chief complaint", "10154-3": "Chief complaint narrative", "29299-5": "Reason for visit narrative"}
_COMPLAINTS = ValueSet(id="chief-complaint", title="Chief complaint", codes={"loinc": _LOINC})
SEARCHES = (
    Search("Observation", tuple(f"{SYSTEMS['loinc']}|{code}" for code in _LOINC)),
    *map(Search, ("Encounter", "Condition", *NOTE_TYPES)),
)

_LATELY = timedelta(days=2)
_LONGEST_STAY = timedelta(days=7)  # later in a stay, what it began with is no longer the complaint
_LONGEST = 300  # characters
_HEADED = re.compile(
    r"(?:^[ \t#*]*|(?<=\. ))(?:(?:chief|presenting) complaints?|reason for (?:visit|attendance)|(?-i:CC))"
    r"[ \t*]*[:\r\n][\s*]*(?P<words>(?:-[^\r\n]+\r?\n)*[^\r\n]+)?",
    re.IGNORECASE | re.MULTILINE,
)
_TOLD = re.compile(
    r"\bpresents (?:today |to [\w ]{1,30}? )?with (?P<words>(?:[^.\r\n]|\.\d|\r?\n(?=[a-z]))+)",
    re.IGNORECASE,
)
_NONE = re.compile(r"\W*(?:(?:none|nil|n/a|no (?:\w+ )?(?:complaints?|concerns?))(?: today| reported)?\W*)?", re.I)
_SOMETHING_ELSE = re.compile(r"#|Dr\b|.*\bM\.?D\b|[\w ]{1,40}:")  # a copy to a colleague, or the next heading


class Complaint(NamedTuple):
    text: str  # "restricted", if its record is
    evidence: Evidence


def current_complaint(view: ChartView) -> Complaint | None:
    """The patient's own words first: an Observation, then a note, then the reasons of the current encounter."""
    since = _since(view)
    found = (each for source in (_observed, _noted, _coded) for each in source(view, since))
    if (first := next((each for each in found if not _NONE.fullmatch(each.text)), None)) is None:
        return None
    if not view.is_restricted(first.evidence.reference):
        return first
    withheld = RestrictedText.of(first.text)
    return Complaint(withheld, replace(first.evidence, value=None, quote=None, withheld=withheld))


def unseen(view: ChartView) -> tuple[MissingData, ...]:
    """Where a complaint could be, but could not be looked for."""
    since = _since(view)
    unread = [n for n in notes(view) if n.when and n.when.end >= since and not isinstance(n.text, str)]
    return view.failed(*(each.type for each in SEARCHES)) + tuple(
        MissingData(Cause.UNREAD, f"{note.reference} was not read: {note.text}") for note in unread
    )


def _since(view: ChartView) -> datetime:
    return max(min(visits.began(view) or view.as_of, view.as_of - _LATELY), view.as_of - _LONGEST_STAY)


def _observed(view: ChartView, since: datetime) -> Iterator[Complaint]:
    recent = [(r.when, r) for r in observations.results(view, _COMPLAINTS) if r.when and r.when.end >= since]
    for _, result in sorted(recent, key=lambda each: each[0].order, reverse=True):
        with suppress(*MALFORMED):
            said = fields.concept(result.part.get("valueCodeableConcept") or {"text": result.part.get("valueString")})
            if said.words:
                text = said.name[:_LONGEST]
                yield Complaint(text, observations.cite(view, result, _COMPLAINTS.title, text))


def _noted(view: ChartView, since: datetime) -> Iterator[Complaint]:
    for note in reversed(notes(view)):
        if note.when and note.when.end >= since and isinstance(text := note.text, str):
            headed = (each for each in _HEADED.finditer(text) if not _SOMETHING_ELSE.match(each["words"] or "#"))
            if found := next(headed, None) or next(filter(_is_the_patients, _TOLD.finditer(text)), None):
                quote, start = found["words"][:_LONGEST].rstrip(), found.start("words")
                cited = Evidence(note.reference, _COMPLAINTS.title, note.when.text, source=note.source)
                words = " ".join(re.sub(r"\s*\n-", ",", quote).lstrip("- ").split())
                yield Complaint(words, replace(cited, quote=quote, start=start, end=start + len(quote)))


def _is_the_patients(told: re.Match[str]) -> bool:
    """Not "if she presents with", nor "her son presents with"."""
    before = re.split(r"[.\r\n]", told.string[max(told.start() - 200, 0) : told.start()])[-1]
    return not any(cues.is_cue(word, "condition", "relative") for word in re.findall(r"\w+", before))


def _coded(view: ChartView, since: datetime) -> Iterator[Complaint]:
    recent = [(each.when, each) for each in visits.current(view) if each.when and each.when.start >= since]
    for when, visit in sorted(recent, key=lambda each: each[0].start, reverse=True):
        if reasons := visits.reasons(view, visit.resource):
            text = "; ".join(dict.fromkeys(each.name for each in reasons))[:_LONGEST]
            cited = _restricted_reason(view, visit.resource or {}) or visit.reference
            yield Complaint(text, Evidence(cited, "Reason for the visit", when.text, text, encounter=visit.reference))


def _restricted_reason(view: ChartView, encounter: Json) -> str | None:
    """An open encounter can point at a restricted Condition."""
    with suppress(*MALFORMED):
        for each in encounter.get("reasonReference", ()):
            if (target := view.resolve(each)) and view.is_restricted(target.reference):
                return target.reference
    return None
