"""The passages that no node covers, and that a reviewer should read."""

from collections.abc import Iterable
from typing import NamedTuple

from cds_service.server.pages.quoting import Excerpt


class Uncovered(NamedTuple):
    kept: list[Excerpt]  # in the plan, and quoted by nothing
    left_open: list[Excerpt]  # quoted by open points only
    numbered: list[Excerpt]  # in the document only, and quoted by nothing

    @property
    def total(self) -> int:
        return sum(map(len, self))


def uncovered(excerpts: Iterable[Excerpt]) -> Uncovered:
    """Most of a long document states no rule, so a passage counts only if the plan keeps it or it holds a number."""
    found = Uncovered([], [], [])
    for each in excerpts:
        if not each.covered and (each.kept or each.has_number):
            (found.left_open if each.quoted_by else found.kept if each.kept else found.numbered).append(each)
    return found
