"""The FHIR searches that a set of plans needs at this site."""

from collections.abc import Sequence

from cds_service.app.hook_call import AsOf
from cds_service.app.site import Site
from cds_service.fhir.searches import PROFILES, Search, merge
from cds_service.plan.graph import Graph
from cds_service.terminology.survey import sets_by_kind


def searches_for(site: Site, graphs: Sequence[Graph], as_of: AsOf, more: Sequence[Search] = ()) -> list[Search]:
    """A setting that the site wrote down wins over its EHR's profile. `more` are searches that are no plan's."""
    settings, profile = site.settings, PROFILES[site.settings.ehr]
    written = settings.model_fields_set
    unsupported = (settings if "unsupported_types" in written else profile).unsupported_types
    observations_by = (settings if "observations_by" in written else profile).observations_by

    def narrowed(search: Search) -> Search:
        if search.type != "Observation":
            return search
        if observations_by == "code":
            search = site.maps.widen(search, [each.id for each in sets_by_kind(graphs)["observation"]])
            if search.codes:
                return search
        by_category = observations_by == "category" or (observations_by, profile.observations_by) == (
            "code",
            "category",
        )
        return Search(search.type, (), settings.observation_categories if by_category else ())

    needed = [*(search for graph in graphs for search in graph.searches), *more]
    if as_of == "latest":  # it is found among all Observations, not only those that the plans read
        needed += [Search("Observation"), Search("Encounter")]
    searches = _with_optional([each for each in merge(needed) if each.type not in unsupported])
    return [part for each in searches if each.type not in unsupported for part in profile.fit(narrowed(each))]


def _with_optional(searches: list[Search]) -> list[Search]:
    """A report may contain results, or date them, and an Encounter's label may forbid quoting its notes. Few do, so a
    client that sends neither still gets its answers."""
    kinds = {each.type for each in searches}
    helpers = {"DiagnosticReport": "Observation", "Encounter": "DocumentReference"}
    return searches + [Search(kind, optional=True) for kind, of in helpers.items() if of in kinds and kind not in kinds]
