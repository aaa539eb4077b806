"""Wilson's interval, and two tests of one day against earlier days."""

from collections.abc import Sequence
from math import erfc, log, log1p, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z95 = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    part: int = 0
    whole: int = 0

    @property
    def value(self) -> float | None:
        return self.part / self.whole if self.whole else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's, at 95 %."""
        if not self.whole:
            return None
        reach = _Z95 * sqrt(self.part * (self.whole - self.part) / self.whole + _Z95**2 / 4)
        middle, scale = self.part + _Z95**2 / 2, self.whole + _Z95**2
        return (middle - reach) / scale if self.part else 0, (middle + reach) / scale if self.part < self.whole else 1


def pooled(shares: Sequence[Share]) -> Share:
    return Share(sum(each.part for each in shares), sum(each.whole for each in shares))


def chance_of_share(day: Share, earlier: Sequence[Share]) -> float:
    """The two-sided p-value of a quasi-binomial F test, with a dispersion of at least 1.

    The dispersion is how much the earlier days differ among themselves, so weekends and clinic days are no surprise.
    """
    before, degrees = pooled(earlier), len(earlier) - 1
    usual, both = before.part / before.whole, (before.part + day.part) / (before.whole + day.whole)
    pearson = sum((each.part - usual * each.whole) ** 2 / each.whole for each in earlier)
    dispersion = max(1, pearson / (usual * (1 - usual) * degrees)) if 0 < usual < 1 else 1
    statistic = max(0, _deviance(day, both) + _deviance(before, both)) / dispersion
    # Wallace (1959) turns Student's t into a normal deviate, and errs towards a larger p-value.
    deviate = sqrt(degrees * log1p(statistic / degrees)) * (8 * degrees + 1) / (8 * degrees + 3)
    return erfc(deviate / sqrt(2))


def chance_of_fall(count: int, usual: int) -> float:
    """The one-sided p-value of the likelihood ratio test that two Poisson counts have one mean."""
    return erfc(sqrt(_deviance(Share(count, count + usual), 0.5) / 2)) / 2 if count < usual else 1


def _deviance(share: Share, rate: float) -> float:
    cells = (share.part, rate), (share.whole - share.part, 1 - rate)
    return 2 * sum(seen * log(seen / (share.whole * chance)) for seen, chance in cells if seen)
