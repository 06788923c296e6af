"""From the two checks and the policy to a verdict."""

from collections.abc import Sequence

from careguard.checks.case import Case
from careguard.checks.decision import decide
from careguard.checks.findings import CheckResult
from careguard.checks.verdict import Verdict
from careguard.knowledge.base import Knowledge
from careguard.policy.schema import Policy


def review(
    draft: str,
    sra: CheckResult,
    hra: CheckResult,
    *,
    case: Case,
    policy: Policy,
    knowledge: Knowledge,
    samples: Sequence[str] = (),
    refinements: int = 0,
) -> Verdict:
    action = decide(sra, hra, veto=policy.veto, refinements=refinements)
    conditions = dict.fromkeys(f.reason for f in sra.findings if f.kind == "unstated-condition")
    text = None
    if action == "release":
        text = "\n\n".join([draft, *conditions])
        action = "release_edited" if conditions else "release"
    citations = {
        claim.citation.id: claim.citation.model_copy(update={"confidence": claim.confidence})
        for claim in hra.claims
        if claim.status == "supported" and claim.citation
    }
    return Verdict(
        action=action,
        sra=sra.score,
        hra=hra.score,
        hallucination_score=hra.hallucination_score,
        findings=sra.findings + hra.findings,
        text=text,
        claims=hra.claims,
        citations=tuple(citations.values()),
        error=sra.error or hra.error,
        knowledge_version=knowledge.version,
    )
