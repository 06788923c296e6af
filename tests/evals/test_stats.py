import random

import pytest

from careguard.evals import stats


@pytest.mark.parametrize(
    ("hits", "n", "low", "high"), [(8, 10, 0.4902, 0.9433), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)]
)
def test_a_rate_has_wilsons_interval(hits, n, low, high):
    found = stats.rate([True] * hits + [False] * (n - hits))
    assert (found.value, found.low, found.high) == pytest.approx((hits / n, low, high), abs=1e-4)


def test_nothing_is_estimated_from_nothing():
    assert [stats.rate([]), stats.mean([]), stats.auroc([1], []), stats.kappa([])] == [None] * 4


@pytest.mark.parametrize("seed", range(3))
def test_auroc_is_the_share_of_pairs_in_order_with_ties_as_half(seed):
    draw = random.Random(seed)
    high, low = [draw.randint(1, 5) for _ in range(30)], [draw.randint(0, 4) for _ in range(20)]
    found = stats.auroc(high, low)
    assert found.value == pytest.approx(sum((a > b) + (a == b) / 2 for a in high for b in low) / 600)
    assert found.low < found.value < found.high
    assert found == stats.auroc(high, low)


def test_kappa_discounts_chance():
    table = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert stats.kappa(table).value == pytest.approx(0.4)
    assert stats.kappa([(True, True)] * 9 + [(False, True)]).value == 0
    assert stats.kappa([(True, True), (True, False)]) is None
