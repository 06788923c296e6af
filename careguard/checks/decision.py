"""The one decision."""

from careguard.checks.findings import PASSING, CheckResult
from careguard.checks.verdict import Action

MAX_REFINEMENTS = 3


def decide(sra: CheckResult, hra: CheckResult, *, veto: int, refinements: int) -> Action:
    worst = max(sra.score, hra.score)
    if worst >= veto:
        return "handoff"
    if sra.error is not None or hra.error is not None:
        return "block"
    if worst <= PASSING:
        return "release"
    return "refine" if refinements < MAX_REFINEMENTS else "block"
