"""Canonical URLs and names in a compiled bundle. They are part of the stored format."""

import hashlib

from cds_service.fhir.payload import Json

BASE = "https://cds-service.example/fhir"
CPG = "http://hl7.org/fhir/uv/cpg/StructureDefinition"

GRAPH_TYPE = "application/vnd.cds-service.graph+json"
GRAPH_LABEL = "graph"  # of the link from the Library of CQL to that of the graph
EXPRESSION_TYPE = "text/vnd.cds-service.expression"
READING_EXTENSION = f"{BASE}/StructureDefinition/value-set-reading"
DIGEST_EXTENSION = f"{BASE}/StructureDefinition/generated-digest"  # of CQL, as we wrote it
FINDING_SYSTEM = f"{BASE}/CodeSystem/finding"  # what a note was read for
READING_SYSTEM = f"{BASE}/CodeSystem/reading"  # what the reader says of it


def url(resource_type: str, name: str) -> str:
    return f"{BASE}/{resource_type}/{name}"


def digest(cql: bytes) -> str:
    return hashlib.sha256(cql).hexdigest()


def coded(system: str, code: str) -> Json:
    """A CodeableConcept from one of HL7's own code systems."""
    return {"coding": [{"system": f"http://terminology.hl7.org/CodeSystem/{system}", "code": code}]}
