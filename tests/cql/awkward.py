"""Records as hospitals really write them. Synthea's and the plans' examples are too tidy to try the chart libraries."""

from datetime import UTC, datetime

from tests.cql.engines import Trial
from tests.support.fhir import (
    ICD10,
    LOINC,
    RXNORM,
    SNOMED,
    acr,
    amount,
    bundle,
    coded,
    condition,
    creatinine,
    egfr,
    encounter,
    note,
    observation,
    patient,
    resource,
    to,
    without,
)

AS_OF = datetime(2026, 3, 16, 12, tzinfo=UTC)
DAY, CKD, DIABETES, ASTHMA, COPD = "2026-03-01", "709044004", "44054006", "195967001", "13645005"
LOCAL = "https://example.org/local"
METFORMIN, GABAPENTIN = coded(RXNORM, "6809", "metformin 500 MG tablet"), coded(RXNORM, "25480", "gabapentin 300 mg")
PREDNISONE = coded(RXNORM, "8640", "prednisone")
STRIP, TSH, HBA1C, WEIGHT = "20454-5", "3016-3", "4548-4", "29463-7"


def status(code):
    return coded("http://terminology.hl7.org/CodeSystem/condition-clinical", code)


def request(drug, **fields):
    named = {"medicationCodeableConcept": drug} if drug else {}
    return resource("MedicationRequest", status="active", intent="order", authoredOn=DAY) | named | fields


def draft(drug, dose, timing):
    dosage = {"doseAndRate": [dose if "doseRange" in dose else {"doseQuantity": dose}], "timing": timing}
    return request(drug, status="draft", authoredOn="2026-03-16", dosageInstruction=[dosage])


def course(start, end):
    return {"timing": {"repeat": {"boundsPeriod": {"start": start, "end": end}}}}


def taken(kind, drug, **fields):
    return resource(f"Medication{kind}", status="completed", medicationCodeableConcept=drug) | fields


def order(code, **fields):
    return resource("ServiceRequest", status="active", intent="order", code=coded(LOINC, code)) | fields


def results():
    units = ["umol/L", "µmol/L", "MG/DL", "mg per dl", "mg%", "mmol/L", "uM", "furlongs", None]
    values = [130, 140, 1.4, 1.5, 1.6, 0.15, 150, 1.5, 1.5]
    yield "units", [creatinine(f"2025-0{n}-05", *each) for n, each in enumerate(zip(values, units, strict=True), 1)]
    yield "units that disagree", [creatinine(DAY, None, valueQuantity=amount(1.9, "mg/dL", code="umol/L"))]
    units = ["mL/min/{1.73_m2}", "ml/min/1.73 m²", "mL/min", "mL/s/1.73m2"]
    yield "eGFR's units", [egfr(f"2025-0{n}-05", 0.9 if "/s" in each else 50, each) for n, each in enumerate(units, 1)]
    yield (
        "ratios",
        [acr("2025-09-01", 3, "mg/mmol"), acr("2025-12-01", 0.04, "g/g creat"), acr(DAY, 31, "ug/mg{creat}")],
    )
    yield "impossible values", [creatinine("2025-03-01", -1), creatinine(DAY, 900)]
    bounds = [amount(60, "mL/min/1.73m2", comparator=each) for each in (">", ">=", "<", "<=")]
    yield "comparators", [egfr(f"2025-0{2 * n}-05", None, valueQuantity=each) for n, each in enumerate(bounds, 1)]
    texts = [">300 mg/g", "≤ 30 mg/g", "30-300 mg/g", "45,5 mg/g", "1,234 mg/g", "1,234.5 mg/g", "see note", ".5 mg/g"]
    yield "values as text", [acr(f"2025-0{n}-05", None, valueString=each) for n, each in enumerate(texts, 1)]
    low, high = amount(30, "mg/g"), amount(300, "mg/g")
    ranges = [{"low": low, "high": high}, {"low": high}, {"high": low}]
    yield "ranges", [acr(f"2025-0{n}-05", None, valueRange=each) for n, each in enumerate(ranges, 1)]
    limits = [{"high": amount(1.2, "mg/dL")}]
    yield "a value in a comment", [creatinine(DAY, None, note=[{"text": "2.1. Rechecked."}], referenceRange=limits)]
    grades = [{"valueString": "Trace"}, {"valueCodeableConcept": coded(SNOMED, "167276005")}, {"valueInteger": 2}]
    grades += [{"valueCodeableConcept": {"text": "3+"}}, {"valueBoolean": True}]
    yield "grades", [observation(STRIP, f"2025-0{n}-05", **each) for n, each in enumerate(grades, 1)]
    yield "a correction", [creatinine(DAY, 2.4), creatinine(DAY, 0.8, status="corrected")]
    named = {"identifier": [{"system": LOCAL, "value": "1"}]}
    yield "a confirmation", [egfr("2026-02-27", 20, status="preliminary", **named), egfr(DAY, 80, **named)]
    yield "void results", [egfr(DAY, 20, status=each) for each in ("entered-in-error", "cancelled", "registered")]
    yield "rivals", [egfr("2025-09-01", 40), egfr(DAY, 40), egfr(f"{DAY}T09:00:00Z", 90)]
    yield "rough dates", [egfr("2024", 40), egfr("2025-06", 41), egfr("2026-03", 42), egfr("2026-04-01", 10)]
    yield "offsets", [egfr("2025-12-01T23:30:00-05:00", 40), egfr("2026-03-02T00:30:00+02:00", 40)]
    undated = without(egfr(DAY, 30), "effectiveDateTime")
    dates = [{"issued": "2025-05-01T08:00:00Z"}, {"effectivePeriod": {"start": "2025-09-01"}}, {}]
    yield "other dates", [undated | {"id": f"dated-{n}"} | each for n, each in enumerate(dates)]
    yield "a local code", [creatinine(DAY, 2, code=coded(LOCAL, "1", "Creatinine")), egfr("2025-01-01", 50)]
    yield "another fluid", [creatinine(DAY, 2, code={"text": "Creatinine, urine"})]
    yield "an OID", [creatinine(DAY, 2, code=coded("urn:oid:2.16.840.1.113883.6.1", " 2160-0 "))]
    part = {"code": coded(LOINC, "2160-0"), "valueQuantity": amount(2.2, "mg/dL")}
    yield "a panel", [observation("24321-2", DAY, component=[part])]


def diagnoses():
    codes = [(ICD10, "N18.30"), (ICD10, "E119"), (ICD10, "i10"), ("https://snomed.info/sct/", "14669001")]
    yield "spellings of codes", [condition("", code=coded(*each)) for each in codes]
    yield "words alone", [condition("", code={"text": each}) for each in ("CKD stage 3", "Family history of diabetes")]
    for word in ("refuted", "provisional", "entered-in-error"):
        visit = encounter("2025-05-01", "2025-05-01", reasonCode=[coded(SNOMED, CKD)])
        yield f"{word}, and a visit's reason", [condition(CKD, verificationStatus=status(word)), visit]
    yield "over", [condition(CKD, clinicalStatus=status("resolved")), condition(DIABETES, abatementString="long ago")]
    yield "over only later", [condition(CKD, clinicalStatus=status("resolved"), abatementDateTime="2026-06-01")]
    yield "not yet recorded", [condition(CKD, "2026-06-01", onsetDateTime="2020")]
    visit = encounter("2025-12-01", "2025-12-02", "IMP")
    yield "dated by its encounter", [visit, condition("77386006", None, encounter=to(visit))]
    yield "undated", [condition("77386006", None), condition(DIABETES, None)]
    yield "long ago", [condition(DIABETES, "1931-05-01"), condition(CKD, "1900-01-01")]
    dialysis = resource("Procedure", status="in-progress", code=coded(SNOMED, "302497006"))
    yield "dialysis that goes on", [dialysis | {"performedPeriod": {"start": "2024-01-01"}}]
    yield "dialysis not done", [dialysis | {"status": "not-done", "performedDateTime": DAY}]
    stay = encounter("2026-03-10T08:00:00Z", None, "IMP", status="in-progress", period={"start": "2026-03-10"})
    yield "an open stay", [stay, egfr("2026-03-12", 20), egfr("2025-10-01", 20)]
    yield "a stay never closed", [stay | {"period": {"start": "2024-03-10"}}, egfr(DAY, 20), egfr("2025-10-01", 20)]
    placed = order("9318-7", authoredOn="2026-02-01")
    yield "an answered order", [condition(DIABETES), placed, acr("2026-02-02", 50, basedOn=[to(placed)])]
    for fields in (
        {"occurrenceDateTime": "2026-05-01"},
        {"status": "draft", "authoredOn": DAY},
        {"intent": "proposal"},
    ):
        yield f"an order with {fields}", [condition(DIABETES), order("9318-7", **fields)]


def notes():
    has, denied = "Known chronic kidney disease, followed in the renal clinic.", "No chronic kidney disease."
    morning, evening = f"{DAY}T08:00:00Z", f"{DAY}T18:00:00Z"
    yield "reversed in a day", [note(morning, has), note(evening, denied)]
    yield "reversed later", [note("2025-03-01T08:00:00Z", has), note(evening, denied)]
    yield (
        "copied forward",
        [note("2024-03-01T08:00:00Z", has), note("2025-03-01T08:00:00Z", denied), note(morning, has)],
    )
    yield "hedged", [note(morning, "Possible chronic kidney disease.")]
    yield "undated", [without(note(morning, "Urinalysis shows 2+ protein. " + has), "date")]
    old = note(morning, has)
    yield "replaced", [old, note(evening, "Feels well.", relatesTo=[{"code": "replaces", "target": to(old)}])]
    yield "drafts", [note(morning, has, docStatus="preliminary"), note(morning, has, status="superseded")]
    yield "a scan", [note(morning, "", content=[{"attachment": {"contentType": "image/tiff", "data": "SUkqAA=="}}])]
    report = resource("DiagnosticReport", status="final", code={"text": "Ultrasound"}, effectiveDateTime=DAY)
    yield "a report", [report | {"conclusion": has}, note("2025-03-01T08:00:00Z", "Urinalysis shows 2+ protein.")]


def drugs():
    mixed = {"resourceType": "Medication", "id": "m", "ingredient": [{"itemCodeableConcept": METFORMIN}]}
    yield "an ingredient", [request(None, medicationReference=to(mixed)), mixed]
    yield "a broken reference", [request(None, medicationReference={"reference": "Medication/gone"})]
    yield "only a name", [request({"text": "Metformin ER"}), request({"text": "Vitamin D"})]
    yield "only another's name", [request({"text": "Vitamin D"})]
    for word in ("stopped", "unknown", "on-hold"):
        yield word, [request(METFORMIN, status=word)]
    yield (
        "a taper",
        [request(METFORMIN, dosageInstruction=[course(DAY, "2026-03-10"), course("2026-03-11", "2026-04")])],
    )
    yield "a course that ended", [request(METFORMIN, dosageInstruction=[course(DAY, "2026-03-10")])]
    yield "expired", [request(METFORMIN, dispenseRequest={"validityPeriod": {"start": DAY, "end": "2026-03-02"}})]
    yield "a statement", [taken("Statement", METFORMIN, effectivePeriod={"start": "2025-01-01", "end": "2026-06-01"})]
    for days in (7, 90):
        yield f"{days} days' supply", [taken("Dispense", METFORMIN, whenHandedOver=DAY, daysSupply=amount(days))]
    yield "given today", [taken("Administration", METFORMIN, effectiveDateTime="2026-03-16T06:00:00Z")]
    every_8_hours = {"repeat": {"period": 8, "periodUnit": "h"}}
    doses = [amount(0.6, "g"), amount(2, "capsules"), amount(5, "mL"), {"doseRange": {"high": amount(600, "mg")}}]
    for dose in doses:
        yield f"a dose of {dose}", [draft(GABAPENTIN, dose, every_8_hours)]
    for word in ("TID", "Q6H", "PRN"):
        yield word, [draft(GABAPENTIN, amount(300, "mg"), {"code": coded(LOCAL, word)})]


def flares():
    asthma, cold = condition(ASTHMA), condition("82272006")
    visit = encounter("2025-11-01T20:00:00Z", "2025-11-01T23:00:00Z", "EMER")
    both = [asthma, condition(COPD)]
    yield "a stated reason", [*both, request(PREDNISONE, reasonReference=[to(asthma)])]
    yield "another reason", [*both, cold, request(PREDNISONE, reasonReference=[to(cold)])]
    yield "no reason", [*both, request(PREDNISONE)]
    flare = condition("195951007", "2025-11-01", encounter=to(visit))
    yield (
        "the visit's diagnosis",
        [*both, visit, flare, request(PREDNISONE, authoredOn="2025-11-01", encounter=to(visit))],
    )
    yield "a listed diagnosis", [*both, visit | {"diagnosis": [{"condition": to(asthma)}]}]


def others():
    ranges = [{"low": amount(0.4), "high": amount(4.5)}, {"text": "0.4-4.0"}, {"high": amount(4, "mIU/L")}]
    for each in ranges:
        yield f"the range {each}", [observation(TSH, DAY, 4.3, "uIU/mL", referenceRange=[each])]
    yield "a flag", [observation(TSH, DAY, 4.3, "mIU/L", interpretation=[coded(LOCAL, "H")])]
    yield "IFCC units", [observation(HBA1C, "2026-01-01", 48, "mmol/mol"), observation(HBA1C, DAY, 6.5, "%")]
    yield (
        "pounds",
        [condition("363346000"), observation(WEIGHT, "2025-11-01", 70, "kg"), observation(WEIGHT, DAY, 145, "Lbs")],
    )


def people():
    at_birth = {"url": "http://hl7.org/fhir/us/core/StructureDefinition/us-core-birthsex", "valueCode": "M"}
    yield from (patient(gender="unknown"), patient(extension=[at_birth]), without(patient(), "birthDate"))
    yield from (patient(birthDate="2008"), patient(deceasedBoolean=True), patient(deceasedDateTime="2026-06-01"))


def trials_of(charts, graphs, besides):
    for name, records in charts():
        yield Trial(f"{charts.__name__}: {name}", bundle(patient(), *besides, *records), AS_OF, graphs)


def trials(graphs):
    kidney, low = ["ckd-at-risk", "ckd-by-labs", "ckd-confirmed"], [creatinine("2025-09-01", 1.2), creatinine(DAY, 1.2)]
    for charts, plans, besides in [
        (results, kidney, []),
        (diagnoses, kidney, []),
        (notes, kidney, []),
        (drugs, ["kidney-dosing", "diabetes-diagnosis"], [creatinine("2026-03-15", 2.6)]),
        (flares, ["asthma-exacerbation-risk", "copd-exacerbation-history"], []),
        (others, ["thyroid-diagnosis", "diabetes-diagnosis", "cachexia-fearon"], []),
    ]:
        yield from trials_of(charts, [graphs[each] for each in plans], besides)
    for person in people():
        yield Trial(str(person), bundle(person, *low), AS_OF, [graphs[each] for each in kidney])
    shifted = bundle(
        patient(birthDate="2110-01-01"), creatinine("2180-01-01", 2), creatinine("2180-06-01T09:00:00Z", 2)
    )
    yield Trial("dates shifted to hide them", shifted, "latest", [graphs[each] for each in kidney])
