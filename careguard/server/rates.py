"""Rate limits, kept by each server for itself."""

from collections import OrderedDict
from time import monotonic

from careguard.server.access import Caller
from careguard.server.errors import RefusedError

_ACCOUNTS = 50_000


class Bucket:
    """So many a minute for each account, which may spend a minute's worth at once."""

    def __init__(self, per_minute: float) -> None:
        self._size = per_minute
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, account: str, count: int = 1) -> float:
        """Zero if it was taken, and otherwise the seconds to wait."""
        now = monotonic()
        left, then = self._left.pop(account, (self._size, now))
        left = min(self._size, left + (now - then) * self._size / 60)
        self._left[account] = (left - count if left >= count else left, now)
        if len(self._left) > _ACCOUNTS:
            self._left.popitem(last=False)
        return max(0.0, (count - left) * 60 / self._size)


class Allowance:
    """A backend speaks for many patients, so it gets more than one of them does."""

    def __init__(self, backend: float, patient: float) -> None:
        self._backends, self._patients = Bucket(backend), Bucket(patient)

    def take(self, caller: Caller, count: int = 1) -> float:
        return (self._backends if caller.kind == "backend" else self._patients).take(caller.account, count)


def too_many(wait: float) -> RefusedError:
    return RefusedError(429, "rate_limit_exceeded", "Too many requests. Try again shortly.", retry_after=wait)
