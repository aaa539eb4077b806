"""Clinical notes and report text, from DocumentReference and DiagnosticReport."""

import weakref
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from cds_service.core.codes import ValueSet
from cds_service.core.time import When
from cds_service.errors import UnreadableError
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.fields import pointers
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resource_types import NOTE_TYPES
from cds_service.fhir.resources import observations, unidentified
from cds_service.fhir.resources.attachments import text_of


@dataclass(frozen=True)
class Note:
    view: ChartView  # held weakly, as the view holds its notes: a cycle would leave each chart to the garbage collector
    reference: str
    when: When | None
    source: str | None
    attachments: tuple[Json, ...] = ()  # forms of one document: the first that can be read is used
    inline: str | None = None
    problem: str = "it has no content"  # why it cannot be read, if it has neither

    def dated(self, supposed: When) -> "Note":
        return self if self.when else replace(self, when=supposed)

    @cached_property
    def text(self) -> str | UnreadableError:
        """Decoded only when a plan asks for it."""
        problems = []
        for attachment in self.attachments:
            try:
                return self._decode(attachment)
            except UnreadableError as error:
                problems.append(error)
        if self.inline is not None:
            return self.inline
        problem = problems[0] if problems else UnreadableError(self.problem)
        self.view.reject(self.reference, f"it was not read: {problem}")
        return problem

    def _decode(self, attachment: Json) -> str:
        try:
            if "data" not in attachment:
                if (binary := self.view.resolve({"reference": attachment["url"]})) is None:
                    raise UnreadableError("its content is behind a link that was not fetched")
                declared, sent = (each.get("contentType", "") for each in (attachment, binary.resource))
                if "html" in sent and declared and "html" not in declared:
                    raise UnreadableError("a web page came in its place, such as one to sign in")
                attachment = attachment | binary.resource
            return text_of(attachment["data"], attachment.get("contentType", ""), wait=not self.view.is_hurried)
        except MALFORMED:
            raise UnreadableError("its attachment is not well-formed") from None


def notes(view: ChartView) -> list[Note]:
    """Oldest first, undated ones before all. Superseded notes are left out, and drafts unless the site wants them."""
    return view.once(notes, lambda: _all_notes(view))


def comments(view: ChartView, value_set: ValueSet) -> list[Note]:
    """The comments on some results, each as a note of its own."""
    found = [
        Note(weakref.proxy(view), result.record.reference, result.when, "Observation.note", inline=text)
        for result in observations.results(view, value_set)
        if (text := observations.comment_on(result))
    ]
    return oldest_first(found)


def _all_notes(view: ChartView) -> list[Note]:
    replaced = set(view.each("DocumentReference", _replaced))
    found = [note for note in view.each("DocumentReference", _document) if note.reference not in replaced]
    found += view.each("DiagnosticReport", _report)
    for (reference, resource), _, when, reason in unidentified.unreadable_records(view, NOTE_TYPES):
        if any(unidentified.has_fields_of(resource, kind) for kind in NOTE_TYPES):
            found.append(Note(weakref.proxy(view), reference, when, None, problem=reason))
    return oldest_first(found)


def oldest_first(found: list[Note]) -> list[Note]:
    return sorted(found, key=lambda note: note.when.start.timestamp() if note.when else float("-inf"))


def attachments_of(resource: Json) -> list[Json]:
    """One that is not well-formed is kept as an empty one, so that its note is unread and not absent."""
    if resource["resourceType"] == "DiagnosticReport":
        return [_object(each) for each in fields.as_list(resource.get("presentedForm"))]
    return [_object(_object(content).get("attachment")) for content in fields.as_list(resource.get("content"))]


def _object(data: Any) -> Json:
    return data if isinstance(data, dict) else {}


def _media_type(attachment: Json) -> str:
    return str(attachment.get("contentType") or "")


def _date(view: ChartView, record: Record, data: Any, *keys: str) -> When | None:
    """A date that cannot be read lists the record, and leaves it to be dated by its other fields."""
    try:
        return fields.first_when(_object(data), view.zone, *keys)
    except ValueError as error:
        view.reject(record.reference, str(error))
        return None


def _is_draft(view: ChartView, status: object) -> bool:
    return status in ("preliminary", "partial") and not view.conventions.draft_notes


def _replaced(view: ChartView, record: Record) -> Iterator[str]:
    for relation in map(_object, fields.as_list(record.resource.get("relatesTo"))):
        targets = pointers(relation, "target") if relation.get("code") == "replaces" else ()
        for old in filter(None, map(view.chart.targets.get, targets)):
            yield from (old.reference for _ in _document(view, record))


def _document(view: ChartView, record: Record) -> Iterator[Note]:
    resource, date = record.resource, partial(_date, view, record)
    if fields.status(resource) == "superseded" or _is_draft(view, resource.get("docStatus")):
        return
    forms = sorted(attachments_of(resource), key=lambda each: not _media_type(each).startswith("text/plain"))
    filed, period = date(resource, "date"), _object(resource.get("context")).get("period")
    when = date(period, "end", "start") or date(forms[0] if forms else None, "creation") or filed
    if filed and when and filed.start < when.start:  # written during a visit that ended later
        when = filed
    if not view.is_later(filed or when):
        yield from _notes(view, record, when, forms, None)


def _report(view: ChartView, record: Record) -> Iterator[Note]:
    resource = record.resource
    if "conclusion" not in resource and "presentedForm" not in resource:
        return
    when = _date(view, record, resource, "effectiveDateTime", "effectivePeriod", "issued")
    if _is_draft(view, fields.status(resource)) or fields.status(resource) == "registered" or view.is_later(when):
        return
    if (conclusion := resource.get("conclusion")) and str(conclusion).strip():
        text = conclusion if isinstance(conclusion, str) else None
        yield Note(weakref.proxy(view), record.reference, when, "DiagnosticReport.conclusion", inline=text)
    if forms := attachments_of(resource):
        yield from _notes(view, record, when, forms, "DiagnosticReport.presentedForm")


def _notes(view: ChartView, record: Record, when: When | None, forms: list[Json], source: str | None) -> Iterator[Note]:
    """Attachments of different types are one document in several forms. Those of one type are its parts."""
    if len(set(map(_media_type, forms))) == 1:
        yield from (Note(weakref.proxy(view), record.reference, when, source, (form,)) for form in forms)
    else:
        yield Note(weakref.proxy(view), record.reference, when, source, tuple(forms))
