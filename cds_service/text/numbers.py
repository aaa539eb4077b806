"""Numbers that are written as words."""

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = dict(enumerate(f"{_UNITS} seventeen eighteen nineteen".split())) | dict(
    zip(range(20, 100, 10), _TENS.split(), strict=True)
)


def number_words(*values: int) -> dict[str, int]:
    """The words for these numbers. A reader takes only those that it can tell from a compound such as "twenty-five"."""
    return {_WORDS[value]: value for value in values}


ONE_TO_TWELVE = number_words(*range(1, 13))
