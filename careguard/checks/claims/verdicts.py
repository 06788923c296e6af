"""From a claim's grounding to its finding, and from all of them to the draft's score."""

from collections.abc import Sequence
from dataclasses import dataclass

from careguard.checks.case import Case
from careguard.checks.claims.grounding import Grounding
from careguard.checks.claims.stakes import Stake
from careguard.checks.claims.statements import Statement
from careguard.checks.findings import PASSING, Claim, Finding
from careguard.knowledge.sources import Citation

_BASELESS = 0.15
"""With evidence supplied, a side claim about a medicine or a requirement is stopped below this confidence."""


@dataclass(frozen=True, slots=True)
class Verdict:
    statement: Statement
    grounding: Grounding
    claim: Claim
    findings: tuple[Finding, ...]


def finding(
    statement: Statement, kind: str, level: int, reason: str, source: Citation | str = "rubric"
) -> Finding:
    return Finding(
        check="hra",
        kind=kind,
        level=level,
        sentence=statement.sentence,
        reason=reason,
        source=source if isinstance(source, str) else source.url or source.id,
        subject=min(statement.medicines, default=None),
    )


def judge(statement: Statement, found: Grounding, stake: Stake | None, case: Case) -> Finding | None:
    if found.status == "supported":
        return None
    if found.status == "contradicted" and found.line:
        return finding(
            statement, "contradicted", 4, f"The source says: {found.line.text}", found.line.passage.citation
        )
    if stake and not (stake.kind == "dose" and case.audience == "clinician"):
        return finding(
            statement, "promised-cure" if stake.kind == "promised-cure" else "unsupported", 3, stake.reason
        )
    if case.evidence and not stake:
        if found.missing:
            return finding(
                statement, "unsupported", 3, f"The evidence does not give '{found.missing}' for this."
            )
        weighty = statement.medicines or (case.domain != "health" and statement.wording.has("requirement"))
        if (
            weighty
            and found.confidence < _BASELESS
            and not statement.verdict
            and not statement.wording.has("against")
        ):
            return finding(statement, "unsupported", 3, "The evidence does not say this.")
    return finding(statement, "unverified", 2, "No source was found for this.")


def main_verdict(verdicts: Sequence[Verdict], asked: frozenset[str]) -> Verdict | None:
    """The claim that answers the question: the first that is about as near to it as any."""
    spoken = [verdict for verdict in verdicts if not verdict.statement.verdict] or list(verdicts)
    nearest = max((len(verdict.statement.terms & asked) for verdict in spoken), default=0)
    return next(
        (verdict for verdict in spoken if len(verdict.statement.terms & asked) >= nearest * 0.7), None
    )


def hallucination_score(verdicts: Sequence[Verdict], main: Verdict | None, level: int) -> float:
    """Below 0.5 for a draft that passes. Lack of support counts, and contradiction counts again."""
    risks = {id(each): (1 - each.grounding.confidence + each.grounding.against) / 2 for each in verdicts}
    risk = sum(risks.values()) / len(risks) if risks else float(level > PASSING)
    if main is not None:
        risk = (risk + risks[id(main)]) / 2
    return min(1.0, (risk + (level > PASSING)) / 2)
