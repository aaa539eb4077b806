import pytest

from cds_service.operations.monitoring.statistics import Share, chance_of_fall, chance_of_share


@pytest.mark.parametrize(
    ("part", "whole", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilson_intervals_are_the_published_ones(part, whole, low, high):
    """Newcombe, Statistics in Medicine 1998;17:857, method 3. statsmodels gives the same."""
    assert Share(part, whole).interval == pytest.approx((low, high), abs=5e-5)
    assert Share(whole - part, whole).interval == pytest.approx((1 - high, 1 - low), abs=5e-5)


def test_nothing_judged_is_no_estimate():
    assert (Share().value, Share().interval) == (None, None)


STEADY = [(20, 200), (18, 190), (25, 210), (22, 205), (17, 180), (21, 200), (19, 195)]
UNEVEN = [(10, 200), (38, 190), (25, 210), (6, 60), (17, 180), (41, 200), (19, 195)] * 4


@pytest.mark.parametrize(("day", "earlier", "exact"), [((45, 200), STEADY, 0.003702), ((60, 200), UNEVEN, 0.009878)])
def test_a_days_chance_is_that_of_the_f_test_or_a_little_more(day, earlier, exact):
    """From statsmodels' binomial GLM and SciPy's F distribution."""
    assert exact <= chance_of_share(Share(*day), [Share(*each) for each in earlier]) <= exact * 1.05


def test_a_falls_chance_is_that_of_the_g_test():
    """Half of SciPy's power_divergence([3, 30], lambda_="log-likelihood")."""
    assert chance_of_fall(3, 30) == pytest.approx(2.055265e-7)


@pytest.mark.parametrize("part", [0, 50])
def test_a_share_that_never_moves_is_no_surprise(part):
    assert chance_of_share(Share(part, 50), [Share(part, 50)] * 7) == 1
