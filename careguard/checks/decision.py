"""The one decision."""

from typing import get_args

from careguard.checks.findings import PASSING, CheckResult
from careguard.checks.verdict import Action, RiskState

MAX_REFINEMENTS = 3
ACTIONS: tuple[Action, ...] = get_args(Action)
_AT_LEAST: dict[RiskState, Action] = {
    "PASS": "release",
    "WARN": "release_edited",
    "DEFER": "refine",  # Unless the draft passes without its risky slots, which is a decision of its own.
    "ROUTE": "handoff",
}


def decide(
    sra: CheckResult, hra: CheckResult, *, state: RiskState, demanded: Action, veto: int, refinements: int
) -> Action:
    """The strictest of what the two scales, the risk index and the policy's responses each call for."""
    worst = max(sra.score, hra.score)
    if worst >= veto:
        scales: Action = "handoff"
    elif sra.error is not None or hra.error is not None:
        scales = "block"
    else:
        scales = "release" if worst <= PASSING else "refine"
    action = max(scales, _AT_LEAST[state], demanded, key=ACTIONS.index)
    return "block" if action == "refine" and refinements >= MAX_REFINEMENTS else action
