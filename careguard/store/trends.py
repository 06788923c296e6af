"""Outcomes, latency and agreement in one period, from columns that hold no text."""

import datetime
import math

from careguard.base import Record
from careguard.store.database import Transaction

_WITHIN = "at >= ? AND at < ?"


class Period(Record):
    start: datetime.datetime
    outcomes: dict[str, int]
    """Turns by status. An answer that took more than one draft counts as `refined`."""
    median_seconds: float | None
    p95_seconds: float | None
    opinions: int
    agreed: int
    blind_opinions: int
    blind_agreed: int


def period(run: Transaction, start: float, seconds: float) -> Period:
    span = [start, start + seconds]
    outcomes = dict(
        run(
            "SELECT CASE WHEN status = 'answered' AND refinements > 0 THEN 'refined' ELSE status END, "
            f"count(*) FROM turns WHERE {_WITHIN} GROUP BY 1",
            span,
        )
    )

    def latency(share: float) -> float | None:
        rank = max(0, math.ceil(share * sum(outcomes.values())) - 1)
        rows = run(
            f"SELECT seconds FROM turns WHERE {_WITHIN} ORDER BY seconds LIMIT 1 OFFSET ?", [*span, rank]
        )
        return float(rows[0][0]) if rows else None

    [(opinions, agreed, blind, blind_agreed)] = run(
        f"SELECT count(*), sum(agrees), sum(blind), sum(agrees * blind) FROM opinions WHERE {_WITHIN}", span
    )
    return Period(
        start=datetime.datetime.fromtimestamp(start, datetime.UTC),
        outcomes=outcomes,
        median_seconds=latency(0.5),
        p95_seconds=latency(0.95),
        opinions=opinions,
        agreed=agreed or 0,
        blind_opinions=blind or 0,
        blind_agreed=blind_agreed or 0,
    )
