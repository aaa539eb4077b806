"""Observations that are contained in a report or in another Observation, as records of their own."""

from collections import defaultdict
from collections.abc import Iterator

from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView
from cds_service.fhir.fields import pointers
from cds_service.fhir.payload import DAMAGED, Json

CONTAINER = "_container"  # marks a contained Observation, and holds the type of the resource that it came in
LACKING = "_lacking"  # marks the stand-in for a result that its container lists, and does not hold
HOLDERS = "_holders"  # the dates of the panel and the report that it came in, the nearest first

_CORRECTED = frozenset({"amended", "corrected", "appended"})


def observations_in(container: Json) -> Iterator[Json]:
    """Each with the container's subject, encounter, focus and status where it gives none of its own."""
    inner = [each for each in fields.as_list(container.get("contained")) if isinstance(each, dict)]
    if not (found := [*filter(_is_observation, inner), *_promised(container, inner)]):
        return
    others = {f"#{each.get('id')}": each for each in inner if not _is_observation(each)}
    panels = defaultdict(list)
    for panel in (each for each in found if "hasMember" in each):
        dates = _dates(panel, others)
        for member in pointers(panel, "hasMember"):
            panels[member].append(dates)
    report = _dates(container, others)
    inherited = {key: container[key] for key in ("encounter", "focus", DAMAGED) if key in container}
    for each in found:
        yield (
            inherited
            | {key: value for key, value in each.items() if value is not None}
            | {
                "resourceType": "Observation",
                "subject": each["subject"] if _names_a_patient(each) else container.get("subject"),
                "status": _status(each, container),
                "modifierExtension": each.get("modifierExtension") or container.get("modifierExtension"),
                "contained": [others[name] for name in pointers(each, "specimen", "focus") if name in others],
                CONTAINER: container["resourceType"],
                HOLDERS: [*panels[f"#{each.get('id')}"][:1], report],
            }
        )


def _promised(container: Json, inner: list[Json]) -> Iterator[Json]:
    """A stand-in for each result that it lists as contained, and does not contain."""
    names = {f"#{each.get('id')}" for each in inner}
    listed = [each for key in ("result", "hasMember") for each in fields.as_list(container.get(key))]
    promised = [each for each in listed if isinstance(each, dict) and str(each.get("reference")).startswith("#")]
    if len(promised) > sum("code" in each for each in inner):  # or else only an id is wrong
        for each in (each for each in promised if each["reference"] not in names):
            yield {"code": {"text": each.get("display")}, LACKING: True}


def follow(view: ChartView, resource: Json, pointer: str) -> Json | None:
    """The resource that another names, be it contained in that one or a record of the chart."""
    if not pointer.startswith("#"):
        return found.resource if (found := view.chart.targets.get(pointer)) else None
    inner = (each for each in fields.as_list(resource.get("contained")) if isinstance(each, dict))
    return next((each for each in inner if f"#{each.get('id')}" == pointer), None)


def _is_observation(resource: Json) -> bool:
    """One that has lost its type is known by its code and its value."""
    if (kind := resource.get("resourceType")) and isinstance(kind, str) and kind.isalpha() and kind[0].isupper():
        return kind == "Observation"
    return "code" in resource and any(key.startswith(("value", "component")) for key in resource)


def _names_a_patient(resource: Json) -> bool:
    return any(each.startswith(("Patient/", "urn:")) for each in pointers(resource, "subject"))


def _status(result: Json, container: Json) -> object:
    """A void report voids its results, and a corrected one corrects those that are final."""
    corrects = fields.status(container) in _CORRECTED and fields.status(result) == "final"
    return (
        container.get("status")
        if corrects or fields.is_void(container) or not result.get("status")
        else result["status"]
    )


def _dates(holder: Json, others: dict[str, Json]) -> Json:
    """All that says when it was taken. Of several specimens, none is known to be that of one result."""
    dates = {key: value for key, value in holder.items() if key.startswith(("effective", "issued"))}
    if len(specimens := pointers(holder, "specimen")) == 1:
        dates |= {"specimen": specimens, "contained": [others[name] for name in specimens if name in others]}
    return dates
