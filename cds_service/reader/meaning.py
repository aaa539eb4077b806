"""Where a note says a finding in other words."""

from enum import IntEnum

Words = tuple[str, ...]
WIDTHS = (1, 2, 3, 5, 8)  # of the spans that are compared with a finding, in words


class Relation(IntEnum):
    """How what a passage names stands to a finding. Whether the passage asserts it is another question."""

    SAME = 0
    NARROWER = 1
    NORMAL = 2  # the part or the level is said to be normal
    OTHER = 3  # also something broader
