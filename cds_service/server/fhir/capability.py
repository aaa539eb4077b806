"""What the FHIR routes offer, as a CapabilityStatement."""

from importlib.metadata import version

from cds_service.fhir.payload import Json
from cds_service.server.fhir.catalog import KINDS, SEARCHED
from cds_service.server.fhir.search import STRINGS

_CHANGED = "2026-12-25"
_OPERATIONS = {
    "apply": "http://hl7.org/fhir/uv/cpg/OperationDefinition/cpg-plandefinition-apply",
    "data-requirements": "http://hl7.org/fhir/OperationDefinition/PlanDefinition-data-requirements",
}


def statement(base: str) -> Json:
    types = dict.fromkeys(SEARCHED, "token") | dict.fromkeys(STRINGS, "string") | {"url": "uri"}
    resources: dict[str, Json] = {
        kind: {
            "type": kind,
            "interaction": [{"code": "read"}, {"code": "search-type"}],
            "searchParam": [{"name": name, "type": each} for name, each in types.items()],
        }
        for kind in KINDS
    }
    resources["PlanDefinition"]["operation"] = [{"name": name, "definition": at} for name, at in _OPERATIONS.items()]
    return {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": _CHANGED,
        "kind": "instance",
        "software": {"name": "cds-service", "version": version("cds-service")},
        "implementation": {"description": "Clinical guidelines, to read and to apply to a patient", "url": base},
        "fhirVersion": "4.0.1",
        "format": ["json"],
        "rest": [{"mode": "server", "resource": list(resources.values())}],
    }
