"""The CQL that follows from the registry of resource types: the library ChartRegistered, and a select's filters."""

import re
from collections.abc import Callable, Sequence

from cds_service.cpg.cql.literals import listed, quoted, strings
from cds_service.fhir.resource_types import SOURCES, Filter, RecordSource

FACTS = {  # by the names of `facts.read`: those that are written by hand
    "conditions": "ChartConditions.Conditions",
    "conditions, confirmed or not": 'ChartConditions."Confirmed or not"',
    "medications": "ChartDrugs.Medications",
    "medications not done": 'ChartDrugs."Medications not done"',
    "drafts": "ChartDrugs.Drafts",
    "encounters": "ChartEncounters.Encounters",
    "family-history": "ChartFacts.FamilyHistory",
    "patient": "ChartFacts.PatientTraits",
    **{key: f"ChartFacts.{key.title()}" for key in ("procedures", "allergies", "orders")},
}
_HEAD = """// Generated from the registry of resource types: those that are a code, a date and a status.
library ChartRegistered version '2'

using FHIR version '4.0.1'

include Calendar version '2'
include ChartFacts version '2' called Facts
include ChartFields version '2' called Fields

context Patient"""


def facts(source: str) -> str:
    if source.endswith(" not done") and source not in FACTS:
        return f"ChartFacts.{quoted(source.capitalize())}"
    return FACTS.get(source) or f"ChartRegistered.{quoted(source)}"


def registered() -> str:
    own = {key: each for key, each in SOURCES.items() if key not in (*FACTS, "observations")}
    return "\n\n".join([_HEAD, *(f"define {quoted(key)}:\n{_reader(each)}" for key, each in own.items())]) + "\n"


def _reader(source: RecordSource) -> str:
    kind, status = source.types[0], f"Coalesce(R.{source.status}.value, '')"
    fields = dict.fromkeys(re.sub(r"(?<=.)(DateTime|Period)$|(?<=start)Date$", "", each) for each in source.dates)
    at = (
        f"Coalesce({listed(f'Fields.WhenOf(R.{each})' for each in fields)})"
        if fields
        else "Calendar.Instant(Fields.Moment)"
    )
    is_current = f"status in {strings([*source.current, 'unknown', ''])}" if source.current else "true"
    is_unsure = "status in { 'unknown', '' }" if source.current else "false"
    # An engine may not know which devices are a patient's, since FHIR leaves them out of the patient's compartment.
    is_ours = " and Fields.Target(R.patient) = Patient.id.value" * (kind == "Device")
    return f"""  Facts.SoFar(flatten (
    [{kind}] R
      let status: {status}, ended: Fields.DateOf({"R.period.end" if "period" in fields else "null as FHIR.dateTime"})
      where not Fields.IsVoid(status) and status != 'registered'{is_ours}
      return all (Facts.Concepts({_concepts(source.code)})) C
        return all Facts.Lasted(
          Facts.Simple(
            '{kind}/' + R.id.value, Fields.CodedAs(C), {at},
            {is_current} and (ended.latest < Fields.Moment) is not true,
            {is_unsure}, R.modifierExtension is not null
          ),
          null, ended, null
        )
  ))"""


def _concepts(path: str) -> str:
    return f"R.{path.removesuffix('[]')}" if path.endswith("[]") else f"{{ R.{path} }}"


def tests(source: RecordSource, field: Filter, wanted: Sequence[str], members: Callable[[str], str]) -> str:
    """For each record, its id and whether it passes the filter. Only the first type has any field but its status."""
    queries = []
    for kind in source.types:
        holds = _holds(field, wanted, members, has_it=kind == source.types[0] or field.path == "status")
        queries.append(f"[{kind}] R return all {{ id: '{kind}/' + R.id.value, holds: {holds} }}")
    return queries[0] if len(queries) == 1 else f"flatten {listed(queries)}"


def _holds(field: Filter, wanted: Sequence[str], members: Callable[[str], str], has_it: bool) -> str:
    if field.by_set:
        return f"ChartFields.IsAmong({_concepts(field.path)}, {listed(map(members, wanted))})"
    if field.shape == "presence":
        in_part = {"value": " or exists ((R.component) C where C.value is not null)"}
        return " and ".join(f"(R.{each} is not null{in_part.get(each, '')})" for each in wanted)
    shapes = {"code": f"{{ R.{field.path}.value }}", "Coding": f"{{ R.{field.path}.code.value }}"}
    codes = shapes.get(field.shape, f"ChartFields.CodesOfAll({_concepts(field.path)})") if has_it else strings([])
    barred = [each.lower().removeprefix("not ") for each in wanted if each.startswith("not ")]
    needed = [each.lower() for each in wanted if not each.startswith("not ")]
    return f"ChartFields.HasCode({codes}, {strings(needed)}, {strings(barred)})"
