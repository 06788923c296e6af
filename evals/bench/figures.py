"""A measured figure, and the ways of taking one."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeVar

from careguard.base import Record

Item = TypeVar("Item")


class Figure(Record):
    measure: str
    through: str
    value: float
    unit: Literal["ms", "s", "x", "MB", "%", "a second", ""]
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool | None:
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least

    def row(self) -> str:
        target = ""
        if self.at_most is not None or self.at_least is not None:
            bound = f"at most {self.at_most:g}" if self.at_most is not None else f"at least {self.at_least:g}"
            target = f"{bound}: {'met' if self.met else '**missed**'}"
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"| {self.measure} | {self.through} | {f'{value} {self.unit}'.strip()} | {target} |"


HEADER = "| Measure | Through | Measured | Target |\n|---|---|---|---|"


def times(work: Callable[[Item], object], items: Iterable[Item]) -> list[float]:
    """Milliseconds for each item."""
    taken = []
    for item in items:
        started = time.perf_counter()
        work(item)
        taken.append(1000 * (time.perf_counter() - started))
    return taken


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]
