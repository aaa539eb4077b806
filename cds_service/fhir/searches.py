"""The searches that get a plan's data, as prefetch templates or as requests of our own."""

from collections.abc import Iterable
from typing import NamedTuple

from cds_service.fhir.resource_types import MEDICATION_TYPES

PAGE_SIZE = 500


class Search(NamedTuple):
    type: str
    codes: tuple[str, ...] = ()  # system|code. Only for Observations: not every EHR can search the others by code
    categories: tuple[str, ...] = ()
    page_size: int | None = PAGE_SIZE  # None leaves it to the server
    with_drugs: bool = True  # whether the Medications that the results name are asked for with them
    part: str = ""  # tells apart the searches of a type that takes several
    optional: bool = False  # what arrives is used, but no answer is unknown for lack of it

    @property
    def key(self) -> str:
        return self.type[0].lower() + self.type[1:] + self.part

    @property
    def parameters(self) -> dict[str, str]:
        """All but the patient."""
        found = {"code": ",".join(self.codes)} if self.codes else {}
        if self.categories:
            found["category"] = ",".join(self.categories)
        if self.type in MEDICATION_TYPES and self.with_drugs:
            found["_include"] = f"{self.type}:medication"
        return found | ({"_count": str(self.page_size)} if self.page_size else {})

    @property
    def template(self) -> str:
        if self.type == "Patient":
            return "Patient/{{context.patientId}}"
        query = "".join(f"&{name}={value}" for name, value in self.parameters.items())
        return f"{self.type}?patient={{{{context.patientId}}}}{query}"


def merge(searches: Iterable[Search]) -> list[Search]:
    """One search for each type that covers them all, the Patient first."""
    codes: dict[str, set[str] | None] = {"Patient": None}
    for search in sorted(searches):
        known = codes.get(search.type, set())
        codes[search.type] = known | set(search.codes) if known is not None and search.codes else None
    return [Search(kind, tuple(sorted(wanted or ()))) for kind, wanted in codes.items()]
