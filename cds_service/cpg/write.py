"""A graph to a bundle: a PlanDefinition, a Library that holds the graph, expanded ValueSets, ActivityDefinitions."""

import base64
import hashlib
import re
from dataclasses import replace
from typing import Any

import orjson

from cds_service.core.code_systems import SYSTEMS, code_key
from cds_service.core.codes import ValueSet
from cds_service.cpg.names import CPG, EXPRESSION_TYPE, GRAPH_TYPE, READING_EXTENSION, coded, url
from cds_service.cpg.portable import with_cql
from cds_service.fhir.payload import Json, without_empties
from cds_service.plan.graph import Graph
from cds_service.plan.measure import CARE_GAP
from cds_service.plan.model import FORMAT, Action, Ask, CardTemplate, Coding, End, Plan, Prescription, Suggest
from cds_service.plan.node_model import Select

_PRIORITIES = {"info": "routine", "warning": "urgent", "critical": "stat"}  # not "asap": HAPI's card encoder throws
_EXPANDED = "2026-12-25T00:00:00Z"  # FHIR wants a time. A fixed one keeps the same plan compiling to the same bytes


def to_bundle(graph: Graph) -> Json:
    """All that our engine needs, and no CQL. A plan always gives the same bundle, whose digest is its version."""
    return _transaction(graph.plan, [_plan_definition(graph.plan), _library(graph)])


def publish(graph: Graph) -> bytes:
    """The bundle for any engine, with CQL. fhir.resources builds it: our classes are the same in R4B as in R4."""
    from fhir.resources.R4B.bundle import Bundle  # takes half a second to import

    sets = {name: spelled_out(each) for name, each in graph.plan.value_sets.items()}
    graph = replace(graph, plan=graph.plan.model_copy(update={"value_sets": sets}))
    logic = [_plan_definition(graph.plan), _library(graph)]
    # CQL would take an open value set for an empty one, and answer not-met.
    bundle = _transaction(graph.plan, logic if graph.plan.open_sets else with_cql(graph, *logic))
    for entry in bundle["entry"]:
        # A server that validates refuses a claim that it cannot check, and CPG's profiles are on no package registry.
        if entry["resource"]["meta"]["profile"][0].startswith(CPG):
            del entry["resource"]["meta"]
    return orjson.dumps(orjson.loads(Bundle.model_validate(bundle).model_dump_json()), option=orjson.OPT_INDENT_2)


def spelled_out(value_set: ValueSet) -> ValueSet:
    """With each ICD-10-CM code that its patterns take in, for readers who know nothing of those."""
    if (system := SYSTEMS["icd-10-cm"]) not in value_set.patterns:
        return value_set
    import simple_icd_10_cm as icd  # type: ignore[import-untyped]  # takes two seconds to import

    found = {
        code: icd.get_description(code)
        for code in icd.get_all_codes()
        if value_set.lists(code_key(system, code)) and "-" not in code
    }
    codes = value_set.codes | {system: value_set.codes.get(system, {}) | found}
    return ValueSet.model_validate(value_set.model_dump(exclude_defaults=True) | {"codes": codes})


def _transaction(plan: Plan, logic: list[Json]) -> Json:
    resources = without_empties(logic)
    resources += [_value_set(each) for each in plan.value_sets.values()]
    resources += without_empties([_activity(plan, name, action) for name, action in plan.actions.items()])
    entries = [
        {
            "fullUrl": each["url"],
            "resource": each,
            "request": {"method": "PUT", "url": "{resourceType}/{id}".format(**each)},
        }
        for each in resources
    ]
    return {"resourceType": "Bundle", "id": plan.id, "type": "transaction", "entry": entries}


def _artifact(kind: str, name: str, version: str, title: str, description: str | None, profile: str) -> Json:
    return {
        "resourceType": kind,
        "id": name,
        "meta": {"profile": [profile]},
        "url": url(kind, name),
        "version": version,
        "name": "".join(word.capitalize() for word in re.split(r"\W", name)),
        "title": title,
        "status": "active",
        "experimental": True,  # no plan has had clinical review
        "publisher": "cds-service",
        "description": description or title,
    }


def _plan_definition(plan: Plan) -> Json:
    profile = f"{CPG}/cpg-recommendationdefinition"
    trigger = [{"type": "named-event", "name": hook} for hook in plan.hooks]
    actions = [_card(plan, f"card-{name}", rule, rule.when) for name, rule in plan.cards.items()]
    if plan.pathway:
        actions[:0] = [_step(plan, name, step) for name, step in plan.pathway.steps.items()]
    else:
        actions[:0] = [
            {"id": "outcome", "title": plan.title, "condition": [_condition(plan.outcome or f"not {CARE_GAP}")]}
        ]
    actions = [action | {"trigger": trigger} for action in actions]
    source = plan.source
    return _artifact("PlanDefinition", plan.id, plan.version, plan.title, plan.description, profile) | {
        "status": plan.status,
        "type": coded("plan-definition-type", "eca-rule"),
        "relatedArtifact": [
            {"type": "derived-from", "label": source.section, "display": source.label, "url": source.url}
        ],
        "library": [f"{url('Library', plan.id)}|{plan.version}"],
        "action": actions,
    }


def _condition(expression: str) -> Json:
    return {"kind": "applicability", "expression": {"language": EXPRESSION_TYPE, "expression": expression}}


def _step(plan: Plan, name: str, step: Ask | End) -> Json:
    if isinstance(step, End):
        return _card(plan, f"step-{name}", step, None) | {"prefix": step.state.value}
    exits = "; ".join(f"{answer}: {following}" for answer, following in step.exits.items())
    related = [{"actionId": f"step-{each}", "relationship": "before"} for each in dict.fromkeys(step.exits.values())]
    asked = {"id": f"step-{name}", "title": name, "description": exits, "condition": [_condition(step.ask)]}
    return asked | {"relatedAction": related}


def _card(plan: Plan, name: str, rule: CardTemplate, when: str | None) -> Json:
    tests = [Suggest(do=each) for each in rule.next] if isinstance(rule, End) else []
    suggestions = [
        {
            "title": plan.actions[each.do].label,
            "condition": [_condition(each.condition)] if each.condition else None,
            "type": coded("action-type", "remove" if plan.actions[each.do].withdraw else "create"),
            "definitionCanonical": url("ActivityDefinition", _activity_id(plan, each.do)),
        }
        for each in (*tests, *rule.suggest)
    ]
    return {
        "id": name,
        "title": ", ".join(phrase.say for phrase in rule.summary if not phrase.condition) or plan.title,
        "description": " ".join(phrase.say for phrase in rule.detail if not phrase.condition),
        "priority": _PRIORITIES[rule.indicator],
        "condition": [_condition(when)] if when else None,
        "documentation": [{"type": "documentation", "label": each.label, "url": each.url} for each in rule.links],
        "selectionBehavior": "any" if suggestions else None,
        "action": suggestions,
    }


def _library(graph: Graph) -> Json:
    plan = graph.plan
    content = plan.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"value_sets", "actions"})
    sets = {name: _canonical(each) for name, each in plan.value_sets.items()}
    actions = {name: url("ActivityDefinition", _activity_id(plan, name)) for name in plan.actions}
    logic = {
        name: each.model_dump(include={"unless", "withdraw", "prescribe"}, exclude_defaults=True)
        for name, each in plan.actions.items()
    }
    data = orjson.dumps(
        {"format": FORMAT, "plan": content, "value-sets": sets, "actions": actions, "action-logic": logic}
    )
    requirements: list[Json] = [{"type": each.type} for each in graph.searches if each.type != "Observation"]
    selected = (
        node.observations
        for node in (step.node for step in graph.steps.values())
        if isinstance(node, Select) and node.observations
    )
    requirements += [
        {"type": "Observation", "codeFilter": [{"path": "code", "valueSet": sets[name]}]}
        for name in dict.fromkeys(selected)
    ]
    profile = "http://hl7.org/fhir/StructureDefinition/shareablelibrary"
    return _artifact("Library", plan.id, plan.version, f"{plan.title}: the graph", None, profile) | {
        "type": coded("library-type", "logic-library"),
        "relatedArtifact": [{"type": "depends-on", "resource": each} for each in sets.values()],
        "dataRequirement": requirements,
        "content": [{"contentType": GRAPH_TYPE, "data": base64.b64encode(data).decode()}],
    }


def _canonical(value_set: ValueSet) -> str:
    return f"{url('ValueSet', value_set.id)}|{value_set.digest}"


def _value_set(value_set: ValueSet) -> Json:
    members: dict[str, list[Any]] = {
        system: [{"code": code, "display": label} if label else {"code": code} for code, label in codes.items()]
        for system, codes in value_set.codes.items()
    }
    contains = [{"system": system, **concept} for system, concepts in members.items() for concept in concepts]
    reading = value_set.model_dump_json(by_alias=True, exclude_defaults=True, exclude={"id", "title", "codes"})
    profile = "http://hl7.org/fhir/StructureDefinition/shareablevalueset"
    head = _artifact("ValueSet", value_set.id, value_set.digest, value_set.title, value_set.description, profile)
    head["extension"] = [{"url": READING_EXTENSION, "valueString": reading}]
    if value_set.open:
        return head | {"status": "draft"}
    return head | {
        "compose": {"include": [{"system": system, "concept": concepts} for system, concepts in members.items()]},
        "expansion": {"timestamp": _EXPANDED, "total": len(contains), "contains": contains},
    }


def _activity_id(plan: Plan, name: str) -> str:
    whole = f"{plan.id}.{name}"
    return whole if len(whole) <= 64 else f"{whole[:55]}.{hashlib.sha256(whole.encode()).hexdigest()[:8]}"


def _activity(plan: Plan, name: str, action: Action) -> Json:
    """A diagnosis is no request in FHIR, so CPG has its proposal be a Task. CPG's narrower profiles would take the
    place of `code` for a kind of activity, and leave none for the test itself."""
    profile, coding = f"{CPG}/cpg-computableactivity", action.order or action.problem
    return _artifact("ActivityDefinition", _activity_id(plan, name), plan.version, action.label, None, profile) | {
        "kind": "ServiceRequest" if action.order else "Task" if action.problem else "MedicationRequest",
        "intent": "proposal",
        "doNotPerform": bool(action.withdraw),
        "code": coding and {"coding": [coding.model_dump()]},
        "productCodeableConcept": action.prescribe and concept(action.prescribe.drug),
        "dosage": [dosage(action.prescribe)] if action.prescribe else None,
    }


def concept(coding: Coding | None) -> Json | None:
    return {"coding": [coding.model_dump()], "text": coding.display} if coding else None


def dosage(order: Prescription) -> Json:
    amount, _, unit = (order.dose or "").partition(" ")
    repeat = {"frequency": order.times_a_day, "period": 1, "periodUnit": "d"}
    return {
        "text": order.instructions,
        "timing": order.times_a_day and {"repeat": repeat},
        "asNeededBoolean": order.as_needed or None,
        "route": concept(order.route),
        "doseAndRate": order.dose and [{"doseQuantity": {"value": float(amount), "unit": unit}}],
    }
