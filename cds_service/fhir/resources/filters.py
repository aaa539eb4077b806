"""Whether a record's fields are as a select node asks."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from cds_service.core.codes import Concept, Match, ValueSet, has_standard_code
from cds_service.core.interval import Interval
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resource_types import Filter
from cds_service.fhir.resources.effective_time import has_own_date
from cds_service.fhir.resources.observation_status import has_value

WORDS = r"[A-Za-z][A-Za-z /-]{3,}"  # such as HOME HEALTH CARE
YEARS = ("a", "y", "yr", "year", "years")


def has_code(resource: Json, field: Filter, wanted: tuple[str, ...]) -> bool:
    """It has one of the wanted codes, and none of those after `not`. A `filler-order` and the like are an `order`."""
    if field.shape == "presence":
        return all(has_value(resource) if each == "value" else has_own_date(resource) for each in wanted)
    return _passes(frozenset(fields.codes(fields.at(resource, field.path))), wanted)


@lru_cache(maxsize=1024)
def _passes(codes: frozenset[str], wanted: tuple[str, ...]) -> bool:
    own = {"order" if each.endswith("-order") else each for each in codes}
    barred = {each.lower().removeprefix("not ") for each in wanted if each.startswith("not ")}
    needed = {each.lower() for each in wanted if not each.startswith("not ")}
    return own.isdisjoint(barred) and not (needed and own.isdisjoint(needed))


def is_among(view: ChartView, resource: Json, field: Filter, sets: Sequence[ValueSet]) -> bool | None:
    """None if the field has only a local code, or words where the sets know none."""
    try:
        concepts = [view.standard(fields.concept(each)) for each in fields.at(resource, field.path)]
        concepts = [fields.spelled_out(each, WORDS) for each in concepts]
    except MALFORMED:
        return None
    if any(members.match(each) is Match.YES for each in concepts for members in sets):
        return True
    return False if not concepts or any(_rules_out(members, each) for each in concepts for members in sets) else None


def _rules_out(members: ValueSet, concept: Concept) -> bool:
    by_words = bool(members.names and concept.words) and members.match(concept) is Match.NO
    return has_standard_code(concept) or members.speaks(concept) or by_words


def began_before(relative: Json, years: int) -> bool | None:
    """Whether the relative's one condition began under that age. None if the record does not tell."""
    [condition] = relative["condition"]
    with suppress(*MALFORMED):
        ages = condition.get("onsetRange") or dict.fromkeys(("low", "high"), condition["onsetAge"])
        ends = [ages["low"], ages["high"]]
        if all((each.get("code") or each["unit"]).lower() in YEARS and "comparator" not in each for each in ends):
            return Interval.around(float(each["value"]) for each in ends).compare("<", years)
    return None
