"""Estimates with 95% intervals. Each gives None where there is nothing to estimate from."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from careguard.base import Record

_Z = 1.959964
_RESAMPLES = 1_000


class Estimate(Record):
    value: float
    low: float
    high: float
    n: int


def rate(hits: Iterable[bool]) -> Estimate | None:
    """Wilson's interval, which stays honest at 0% and 100%."""
    flags = list(hits)
    if not (n := len(flags)):
        return None
    share = sum(flags) / n
    centre = (share + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    reach = _Z * math.sqrt(share * (1 - share) / n + _Z**2 / (4 * n**2)) / (1 + _Z**2 / n)
    return Estimate(
        value=share, low=max(0, min(share, centre - reach)), high=min(1, max(share, centre + reach)), n=n
    )


def mean(values: Iterable[float]) -> Estimate | None:
    return _bootstrap(np.mean, list(values))


def quantile(values: Iterable[float], share: float) -> Estimate | None:
    return _bootstrap(lambda some: np.quantile(some, share), list(values))


def auroc(positives: Sequence[float], negatives: Sequence[float]) -> Estimate | None:
    """The chance that a positive scores above a negative, with a tie as a half."""

    def area(high: NDArray[Any], low: NDArray[Any]) -> float:
        low = np.sort(low)
        return float(
            (np.searchsorted(low, high, "left") + np.searchsorted(low, high, "right")).mean() / 2 / len(low)
        )

    return _bootstrap(area, positives, negatives)


def kappa(pairs: Sequence[tuple[object, object]]) -> Estimate | None:
    """Cohen's kappa between labels and decisions. Labels of one class leave nothing to agree on."""
    if len({label for label, _ in pairs}) < 2:
        return None
    codes = {name: n for n, name in enumerate(dict.fromkeys(name for pair in pairs for name in pair))}

    def agreement(rows: NDArray[Any]) -> float:
        first, second = (np.bincount(side, minlength=len(codes)) / len(rows) for side in rows.T)
        chance = float(first @ second)
        return 0.0 if chance == 1 else (float(np.mean(rows[:, 0] == rows[:, 1])) - chance) / (1 - chance)

    return _bootstrap(agreement, [(codes[label], codes[decision]) for label, decision in pairs])


def _bootstrap(statistic: Callable[..., Any], *groups: Sequence[Any]) -> Estimate | None:
    """A percentile interval from resampling each group, seeded so that a report can be made again."""
    if not all(groups):
        return None
    arrays, random = [np.asarray(group) for group in groups], np.random.default_rng(0)
    draws = [statistic(*(a[random.integers(len(a), size=len(a))] for a in arrays)) for _ in range(_RESAMPLES)]
    low, high = np.quantile(draws, [0.025, 0.975])
    return Estimate(
        value=float(statistic(*arrays)), low=float(low), high=float(high), n=sum(map(len, groups))
    )
