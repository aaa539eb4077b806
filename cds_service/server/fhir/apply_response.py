"""Builds the Bundle that `$apply` returns."""

import uuid
from collections.abc import Sequence

from cds_service.app.report import Report
from cds_service.cards.card import NOT_CHECKED, Card
from cds_service.cards.cds_hooks import card_to_json, printable
from cds_service.core.evidence import Evidence, MissingData, gather
from cds_service.core.values import Outcome
from cds_service.cpg.names import BASE, coded, url
from cds_service.engine.result import PlanResult
from cds_service.fhir.payload import Json, without_empties
from cds_service.server.fhir.apply_parameters import ApplyParameters
from cds_service.server.fhir.responses import issue

_PRIORITIES = {"info": "routine", "warning": "urgent", "critical": "stat"}


def apply_response(report: Report, asked: ApplyParameters, identity: uuid.UUID) -> Json:
    """A RequestGroup, a GuidanceResponse, and the requests that the group's actions propose."""
    [result] = report.results
    plan, decision = result.graph.plan, result.decision
    canonical = f"{url('PlanDefinition', plan.id)}|{plan.version}"
    now = report.as_of.isoformat(timespec="seconds")
    about = {"subject": {"reference": report.patient}, "encounter": {"reference": asked.encounter}}
    resources: dict[str, Json] = {}

    def address(name: str) -> str:
        return uuid.uuid5(identity, name).urn

    def option(change: Json) -> Json:
        """From the action of a hook's suggestion, so that hooks and `$apply` propose the same."""
        kind, reference = "remove", change.get("resourceId")
        if "resource" in change:
            name = str(change["resource"])
            resources[name] = _request(change["resource"], change["description"])
            kind, reference = "create", address(name)
        return {
            "title": change["description"],
            "type": coded("action-type", kind),
            "resource": {"reference": reference},
        }

    def with_resource(action: Json, name: str) -> Json:
        """FHIR wants each action to hold either actions or a resource, so one that only tells gets a message."""
        if action.get("action"):
            return action
        payload = [{"contentString": action[part]} for part in ("title", "description")]
        resources[name] = {"resourceType": "CommunicationRequest", "status": "draft", **about, "payload": payload}
        return action | {"resource": {"reference": address(name)}}

    missing = gather([decision.missing, result.failures])
    in_doubt = decision.outcome in (Outcome.UNKNOWN, Outcome.CONFLICT) or bool(result.failures)
    actions = [_cannot_tell(result, missing)] if in_doubt else []
    for card in (each for each in report.cards if each.code != NOT_CHECKED):
        suggestions = card_to_json(card, report.patient, report.as_of).get("suggestions", ())
        actions.append(_action(card, [option(change) for each in suggestions for change in each["actions"]]))
    group = {
        "resourceType": "RequestGroup",
        "instantiatesCanonical": [canonical],
        "status": "draft",
        "intent": "proposal",
        **about,
        "authoredOn": now,
        "author": {"reference": asked.practitioner},
        "action": [with_resource(each, f"message {number}") for number, each in enumerate(actions)],
    }
    contained = [_findings(result, missing), *_warnings(report, missing)]
    guidance = {
        "resourceType": "GuidanceResponse",
        "contained": contained,
        "identifier": [{"system": "urn:ietf:rfc:3986", "value": identity.urn}],
        "moduleCanonical": canonical,
        "status": "data-required" if in_doubt else "success",
        **about,
        "occurrenceDateTime": now,
        "evaluationMessage": [{"reference": f"#{each['id']}"} for each in contained[1:]],
        "outputParameters": {"reference": "#findings"},
        "result": {"reference": address("group")},
    }
    entries = [
        {"fullUrl": address(name), "resource": resource}
        for name, resource in ({"group": group, "guidance": guidance} | resources).items()
    ]
    return dict(without_empties({"resourceType": "Bundle", "type": "collection", "entry": entries}))


def _code(code: str) -> list[Json]:
    return [{"coding": [{"system": f"{BASE}/CodeSystem/action", "code": code}]}]


def _cannot_tell(result: PlanResult, missing: Sequence[MissingData]) -> Json:
    """An engine that finds nothing to do returns no action, so doubt needs one of its own."""
    lines = ["The lack of other actions is no all-clear.", *(f"- {printable(gap.what)}" for gap in missing)]
    title = f"Cannot tell: {result.graph.plan.title}"
    return {"title": title, "description": "\n".join(gather([lines])), "code": _code("cannot-tell")}


def _action(card: Card, options: list[Json]) -> Json:
    blocks = [printable(paragraph) for paragraph in card.paragraphs]
    for heading, lines in card.lists.items():
        blocks.append("\n".join([printable(heading), *(f"- {printable(line)}" for line in lines)]))
    return {
        "title": printable(card.summary),
        "description": "\n\n".join(blocks),
        "priority": _PRIORITIES[card.indicator],
        "code": _code(card.code),
        "documentation": [{"type": "citation", "display": each.label, "url": each.url} for each in card.sources],
        "selectionBehavior": "any" if options else None,
        "action": options,
    }


def _request(resource: Json, label: str) -> Json:
    """A diagnosis is kept inside its Task, where no client takes it for one that was made."""
    if resource["resourceType"] != "Condition":
        return resource | {"intent": "option"}
    return {
        "resourceType": "Task",
        "contained": [resource | {"id": "diagnosis"}],
        "status": "draft",
        "intent": "option",
        "code": resource["code"],
        "description": label,
        "focus": {"reference": "#diagnosis"},
        "for": resource["subject"],
    }


def _findings(result: PlanResult, missing: Sequence[MissingData]) -> Json:
    decision = result.decision
    answer = _parts(
        outcome=("Code", decision.outcome.value),
        state=("Code", decision.state and decision.state.value),
        step=("Code", decision.end),
        reason=("String", decision.reason),
    )
    evidence = [{"name": "evidence", "part": _evidence(each)} for each in decision.evidence]
    lacking = [{"name": "missing", "part": _missing(each)} for each in missing]
    return {"resourceType": "Parameters", "id": "findings", "parameter": answer + evidence + lacking}


def _parts(**values: tuple[str, object]) -> list[Json]:
    return [{"name": name, f"value{kind}": value} for name, (kind, value) in values.items() if _is_given(value)]


def _is_given(value: object) -> bool:
    return value is not None and bool(str(value).strip())


def _evidence(evidence: Evidence) -> list[Json]:
    """By the names that `cds check --json` gives them. A record may have no id, so its reference is text."""
    kinds = {"start": "Integer", "end": "Integer", "confidence": "Decimal"}
    return _parts(**{name: (kinds.get(name, "String"), value) for name, value in evidence.to_json().items()})


def _missing(gap: MissingData) -> list[Json]:
    references = gather([[each.reference for each in gap.evidence if not each.search]])
    said = _parts(cause=("Code", gap.cause.value), what=("String", gap.what))
    return said + [{"name": "reference", "valueString": each} for each in references]


def _warnings(report: Report, missing: Sequence[MissingData]) -> list[Json]:
    issues = [issue("warning", "incomplete", gap.what) for gap in missing if gap.cause.is_failure]
    issues += [issue("warning", "invalid", f"{each.reference} was not used: {each.reason}") for each in report.unusable]
    return [{"resourceType": "OperationOutcome", "id": "warnings", "issue": issues}] if issues else []
