"""Small builders of FHIR resources, all for Patient/p. Keyword arguments are added to the resource as they are."""

import base64
from itertools import count

LOINC, SNOMED = "http://loinc.org", "http://snomed.info/sct"
RXNORM, ICD10 = "http://www.nlm.nih.gov/research/umls/rxnorm", "http://hl7.org/fhir/sid/icd-10-cm"
AS_OF = "2026-03-16"
KIDNEY_PLANS = ["ckd-at-risk", "ckd-by-labs", "ckd-confirmed", "ckd-rapid-decline"]
_ids = count(1)


def coded(system, code, text=None):
    return {"coding": [{"system": system, "code": code}]} | ({"text": text} if text else {})


def amount(value, unit=None, **fields):
    return {"value": value} | ({"unit": unit} if unit else {}) | fields


def absent(code):
    return coded("http://terminology.hl7.org/CodeSystem/data-absent-reason", code)


def to(target):
    return {"reference": f"{target['resourceType']}/{target['id']}"}


def without(record, *keys):
    return {key: value for key, value in record.items() if key not in keys}


def resource(kind, **fields):
    return {"resourceType": kind, "id": f"r{next(_ids)}", "subject": {"reference": "Patient/p"}} | fields


def patient(**fields):
    return {"resourceType": "Patient", "id": "p", "gender": "female", "birthDate": "1965-07-01"} | fields


def observation(loinc, when, value=None, unit=None, **fields):
    quantity = {"valueQuantity": {"value": value} | ({"unit": unit} if unit else {})} if value is not None else {}
    return resource("Observation", status="final", code=coded(LOINC, loinc), effectiveDateTime=when) | quantity | fields


def creatinine(when, value, unit="mg/dL", **fields):
    return observation("2160-0", when, value, unit, **fields)


def egfr(when, value, unit="mL/min/1.73m2", **fields):
    return observation("98979-8", when, value, unit, **fields)


def acr(when, value, unit="mg/g", **fields):
    return observation("9318-7", when, value, unit, **fields)


def condition(snomed, when="2020-01-01", **fields):
    return resource("Condition", code=coded(SNOMED, snomed), **({"recordedDate": when} if when else {})) | fields


def encounter(start, end, kind="AMB", **fields):
    return (
        resource("Encounter", status="finished", period={"start": start, "end": end})
        | {"class": {"code": kind}}
        | fields
    )


def note(when, text, **fields):
    attachment = {"contentType": "text/plain", "data": base64.b64encode(text.encode()).decode()}
    return resource("DocumentReference", status="current", date=when, content=[{"attachment": attachment}]) | fields


def bundle(*resources, type="collection"):
    return {"resourceType": "Bundle", "type": type, "entry": [{"resource": each} for each in resources]}


def result(report, plan):
    return next(each for each in report["results"] if each["plan"] == plan)


def outcomes(report):
    return {each["plan"]: each["outcome"] for each in report["results"]}
