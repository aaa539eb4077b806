"""The search rules of EHRs, as their makers and users report them. docs/ehrs.md says what each leaves unseen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from cds_service.fhir.resource_types import MEDICATION_TYPES
from cds_service.fhir.searches import PAGE_SIZE, Search


@dataclass(frozen=True)
class EhrProfile:
    observations_by: Literal["all", "category", "code"] = "all"
    unsupported_types: tuple[str, ...] = ()
    one_category_a_search: bool = False
    categories: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # for a type that is not searched without
    page_sizes: Mapping[str, int | None] = field(default_factory=dict)
    with_drugs: tuple[str, ...] = MEDICATION_TYPES  # the types that take `_include`

    def fit(self, search: Search) -> list[Search]:
        """The search, or several that together stand for it, in a form that this EHR takes."""
        search = search._replace(
            categories=search.categories or self.categories.get(search.type, ()),
            page_size=self.page_sizes.get(search.type, PAGE_SIZE),
            with_drugs=search.type not in MEDICATION_TYPES or search.type in self.with_drugs,
        )
        categories = list(dict.fromkeys(search.categories))
        if not self.one_category_a_search or len(categories) < 2:
            return [search]
        return [search._replace(categories=(each,), part=str(number)) for number, each in enumerate(categories, 1)]


PROFILES = {
    "standard": EhrProfile(),
    "epic": EhrProfile(
        observations_by="category",
        unsupported_types=("MedicationStatement",),
        one_category_a_search=True,
        categories={"DocumentReference": ("clinical-note",)},
        with_drugs=("MedicationRequest",),
    ),
    "oracle": EhrProfile(
        unsupported_types=("MedicationStatement", "MedicationDispense"),
        page_sizes={"Observation": 200, "DocumentReference": 100, "DiagnosticReport": 100}
        | dict.fromkeys(("Condition", "Procedure", "AllergyIntolerance")),
        with_drugs=(),
    ),
}
