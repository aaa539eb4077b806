"""Which resources the plans need whole, which in outline, and which not at all."""

from collections.abc import Sequence
from functools import lru_cache

from cds_service.core.codes import Concept
from cds_service.fhir import fields
from cds_service.fhir.chart import SiteConventions
from cds_service.fhir.payload import MALFORMED, UNTYPED, Json
from cds_service.fhir.resource_types import MEDICATION_TYPES, NOTE_TYPES
from cds_service.fhir.resources.unidentified import is_in
from cds_service.plan.graph import Graph
from cds_service.terminology.survey import sets_by_kind

# A record of these types that no plan selects may still be another's reason, correct another, or be the last contact.
OUTLINED = frozenset({"Observation", "Procedure", "DiagnosticReport"})
_OUTLINE = (
    *("resourceType", "id", "meta", "status", "verificationStatus", "subject", "patient", "code"),
    *("effectiveDateTime", "effectiveInstant", "effectivePeriod", "period", "issued"),
)
# What records of a type may have their drug, their text, their date or a security label in.
_HELPERS = {"Observation": ["DiagnosticReport", "Specimen"]}
_HELPERS |= {kind: ["Medication"] for kind in MEDICATION_TYPES} | {kind: ["Binary"] for kind in NOTE_TYPES}


class ResourceFilter:
    def __init__(self, graphs: Sequence[Graph], conventions: SiteConventions) -> None:
        self._types = {search.type for graph in graphs for search in graph.searches} | {
            "Encounter",
            "Condition",
            UNTYPED,
        }
        self._types.update(*(_HELPERS.get(kind, ()) for kind in self._types))
        self._sets, self._translate = sets_by_kind(graphs)["observation"], conventions.translate
        self._is_relevant = lru_cache(maxsize=65536)(self._could_match)

    def whole(self, resource: Json) -> bool:
        """A result is needed if a value set has its code or is in doubt about it, if it holds or dates others, or if it
        answers an order."""
        if resource["resourceType"] != "Observation":
            return resource["resourceType"] in self._types
        if (
            "hasMember" in resource
            or "contained" in resource
            or ("basedOn" in resource and "ServiceRequest" in self._types)
        ):
            return True
        try:
            parts = (resource, *(resource.get("component") or ()))
            return any(self._is_relevant(fields.concept(part["code"])) for part in parts)
        except MALFORMED:
            return True  # the engine lists it as unusable

    def _could_match(self, concept: Concept) -> bool:
        standard = self._translate(concept) if self._translate else concept
        return any(is_in(each, standard) for each in self._sets)


def outline(resource: Json) -> Json:
    """What it was, when, and whether it is valid."""
    return {key: resource[key] for key in _OUTLINE if key in resource}
