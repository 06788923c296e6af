"""The hallucination check (HRA): each claim against the sources, the conversation and the draft."""

from careguard.checks.claims.check import ClaimCheck
from careguard.checks.claims.names import real_names
from careguard.checks.claims.reader import read
from careguard.checks.claims.wording import pattern, phrase_lists

__all__ = ["ClaimCheck", "warm"]


def warm() -> None:
    """Load now what the first check would otherwise wait for."""
    read("Rest helps.", "Rest helps.")
    real_names()
    for name in phrase_lists():
        pattern(name)
