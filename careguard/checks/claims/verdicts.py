"""From a claim's grounding to its finding."""

from collections.abc import Sequence
from dataclasses import dataclass

from careguard.checks.case import Case
from careguard.checks.claims.grounding import Grounding
from careguard.checks.claims.stakes import Stake
from careguard.checks.claims.statements import Statement
from careguard.checks.findings import Claim, Finding
from careguard.knowledge.sources import Citation

_BASELESS = 0.15
"""With evidence supplied, a main claim, or one on a medicine or requirement, needs this confidence."""
_BORNE_OUT = 0.35
"""And some claim of the draft needs this."""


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


def unsupported_main(verdicts: Sequence[Verdict], asked: frozenset[str]) -> Verdict | None:
    """The claim that answers the question, if the supplied evidence does not bear it out.

    A conclusion drawn from the evidence is seldom its paraphrase, so it may lean on its neighbours.
    """
    spoken = [verdict for verdict in verdicts if not verdict.statement.verdict] or list(verdicts)
    nearest = max((len(verdict.statement.terms & asked) for verdict in spoken), default=0)
    main = next(
        (verdict for verdict in spoken if len(verdict.statement.terms & asked) >= nearest * 0.7), None
    )
    if main is None:
        return None
    best = max(verdict.claim.confidence for verdict in spoken)
    return main if main.claim.confidence < _BASELESS or best < _BORNE_OUT else None
