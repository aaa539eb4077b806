"""An interview as a FHIR R4 QuestionnaireResponse, which contains the Questionnaire that was asked."""

from datetime import datetime

from cds_service.cpg.names import url
from cds_service.differential.answers import Answer, Value
from cds_service.differential.dialogue import AGE, SEX, Dialogue
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.fhir.payload import Json, without_empties

_TYPES = {"binary": "boolean", "ordinal": "integer", "categorical": "choice", "multiple": "choice"}
_NOT_KNOWN = {"url": "http://hl7.org/fhir/StructureDefinition/data-absent-reason", "valueCode": "asked-unknown"}
_NONE = {"system": "http://snomed.info/sct", "code": "260413007", "display": "None"}
_CONFIDENCE = url("StructureDefinition", "answer-confidence")
_EVEN = 0.5  # an answer that is no surer than this says nothing

Item = tuple[Json, list[Json]]  # a question, and its answers


def questionnaire_response(dialogue: Dialogue, interview: Interview, now: datetime) -> Json:
    """What was said in the interview. What came from the chart is there already, and is left out."""
    said = [each for each in interview.current.values() if each.source != "chart"]
    items = [*_opening(dialogue), *(_item(interview.knowledge, each) for each in said)]
    questionnaire = {"resourceType": "Questionnaire", "id": "asked", "status": "active"}
    questionnaire |= {"title": interview.knowledge.title, "version": interview.knowledge.version}
    response = {
        "resourceType": "QuestionnaireResponse",
        "contained": [questionnaire | {"item": [question for question, _ in items]}],
        "questionnaire": "#asked",
        "status": "in-progress" if interview.verdict.status == "asking" else "completed",
        "subject": {"reference": dialogue.patient},
        "authored": now.isoformat(timespec="seconds"),
        "item": [{"linkId": asked["linkId"], "text": asked["text"], "answer": answers} for asked, answers in items],
    }
    return dict(without_empties(response))


def _opening(dialogue: Dialogue) -> list[Item]:
    """The age and sex, unless they are the chart's, and the stories."""
    age, sex = dialogue.known_age, dialogue.known_sex
    stories = [{"valueString": turn.story} for turn in dialogue.turns if turn.story]
    items: list[Item] = []
    if age is not None and not (dialogue.patient and age == dialogue.age):
        kind, years = ("integer", int(age)) if age == int(age) else ("decimal", round(age, 3))
        items.append(({"linkId": AGE, "text": "Age in years", "type": kind}, [{f"value{kind.title()}": years}]))
    if sex and not (dialogue.patient and sex == dialogue.sex):
        items.append(({"linkId": SEX, "text": "Sex", "type": "string"}, [{"valueString": sex}]))
    if stories:
        question = {"linkId": "patient.story", "text": "What is the trouble?", "type": "text", "repeats": True}
        items.append((question, stories))
    return items


def _item(knowledge: Knowledge, answer: Answer) -> Item:
    finding = knowledge.findings[answer.finding]
    question: Json = {"linkId": finding.id, "text": finding.question, "type": _TYPES[finding.kind]}
    options = [_coding(knowledge, finding, each) for each in finding.values]
    if finding.kind == "multiple":
        question["repeats"], options = True, [*options, _NONE]
    question["answerOption"] = [{"valueCoding": each} for each in options]
    if answer.value is None or answer.confidence <= _EVEN:
        return question, [{"extension": [_NOT_KNOWN]}]
    values = _values(knowledge, finding, answer.value)
    soft = {"extension": [{"url": _CONFIDENCE, "valueDecimal": round(answer.confidence, 3)}]}
    return question, [(soft if answer.confidence < 1 else {}) | each for each in values]


def _values(knowledge: Knowledge, finding: Finding, answered: Value) -> list[Json]:
    match answered:
        case bool(value):
            return [{"valueBoolean": value}]
        case int(value):
            return [{"valueInteger": value}]
        case str(value):
            return [{"valueCoding": _coding(knowledge, finding, value)}]
        case values:
            codings = [_coding(knowledge, finding, each) for each in sorted(values)]
            return [{"valueCoding": each} for each in codings or [_NONE]]


def _coding(knowledge: Knowledge, finding: Finding, value: str) -> Json:
    system = url("CodeSystem", f"{knowledge.id}-{finding.value_list or finding.id}")
    return {"system": system, "code": value, "display": finding.values[value].label}
