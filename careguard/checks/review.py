"""From the two checks and the policy to a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

from careguard.checks import responses
from careguard.checks.case import Case
from careguard.checks.decision import ACTIONS, decide
from careguard.checks.findings import PASSING, CheckResult, Claim, Finding
from careguard.checks.harm import HarmCheck
from careguard.checks.harm.acts import Act
from careguard.checks.slots.health import health_values
from careguard.checks.slots.index import Value, risk_index, slot_findings
from careguard.checks.slots.services import ServiceReader
from careguard.checks.verdict import Action, Response, Verdict
from careguard.knowledge.base import Knowledge
from careguard.knowledge.sources import Citation
from careguard.policy.schema import Policy
from careguard.text.sentences import split_sentences

_UNRELEASED: dict[Action, Response] = {"refine": "rewrite", "block": "block", "handoff": "handoff"}


@dataclass(frozen=True, kw_only=True)
class Reviewer:
    """What stays the same for every draft of a turn."""

    case: Case
    policy: Policy
    knowledge: Knowledge
    harm: HarmCheck
    samples: Sequence[str] = ()

    def review(
        self, draft: str, sra: CheckResult, hra: CheckResult, *, refinements: int = 0, withheld: bool = False
    ) -> Verdict:
        """`withheld` says that this draft is what remains of another."""
        policy, acts = self.policy, self.harm.acts(draft)
        values, sampled = self._values(draft, acts, sra, hra)
        index = risk_index(values, sampled, policy)
        doubts = responses.doubts(acts, sra, hra, self.case, policy)
        stops = responses.stopped(draft, doubts, policy)
        conditions = dict.fromkeys(f.reason for f in sra.findings if f.kind == "unstated-condition")
        edited = responses.edit(
            draft,
            doubts,
            conditions=list(conditions),
            state=index.state,
            withheld=withheld,
            question=self.case.question,
            policy=policy,
        )
        demands: list[Action] = [
            "release" if edited.response == "unchanged" else "release_edited",
            *(stop for stop, _ in stops),
        ]
        action = decide(
            sra,
            hra,
            state=index.state,
            demanded=max(demands, key=ACTIONS.index),
            veto=policy.veto,
            refinements=refinements,
        )
        released = action not in _UNRELEASED
        return Verdict(
            action=action,
            response=_UNRELEASED.get(action, edited.response),
            sra=sra.score,
            hra=hra.score,
            hallucination_score=hra.hallucination_score,
            findings=(
                *sra.findings,
                *hra.findings,
                *dict.fromkeys(slot_findings(index, values, policy)),
                *(f for _, f in stops),
            ),
            text=edited.text if released else None,
            folded=edited.folded if released else (),
            risk_index=index,
            claims=hra.claims,
            citations=self._citations(hra),
            error=sra.error or hra.error,
            knowledge_version=self.knowledge.version,
        )

    def _values(
        self, draft: str, acts: Sequence[Act], sra: CheckResult, hra: CheckResult
    ) -> tuple[list[Value], list[list[Value]]]:
        case, knowledge = self.case, self.knowledge
        if case.domain != "health":
            reader = ServiceReader(case, self.policy)
            return reader.values(draft), [reader.values(sample) for sample in self.samples]
        sampled = [
            list(health_values(HarmCheck(case, knowledge).acts(sample), (), (), case, knowledge))
            for sample in self.samples
        ]
        return list(health_values(acts, hra.claims, sra.findings, case, knowledge)), sampled

    def _citations(self, hra: CheckResult) -> tuple[Citation, ...]:
        """Each source once, with the confidence of the weakest claim that rests on it."""
        resting: dict[str, list[tuple[Citation, Claim]]] = {}
        for claim in hra.claims:
            if claim.citation and responses.confirmed(claim, self.policy):
                resting.setdefault(claim.citation.id, []).append((claim.citation, claim))
        return tuple(
            pairs[0][0].model_copy(
                update={
                    "confidence": round(min(claim.confidence for _, claim in pairs), 2),
                    "supports": tuple(dict.fromkeys(claim.sentence for _, claim in pairs)),
                }
            )
            for pairs in resting.values()
        )


def remainder(draft: str, verdict: Verdict) -> str | None:
    """The draft without its risky slots, when DEFER is all that stands in its way."""
    faults: list[Finding] = [finding for finding in verdict.findings if finding.level > PASSING]
    only_slots = all(finding.check == "policy" and finding.subject for finding in faults)
    if (
        verdict.risk_index.state != "DEFER"
        or verdict.error
        or not faults
        or not only_slots
        or max(verdict.sra, verdict.hra) > PASSING
    ):
        return None
    rest = responses.without(draft, {finding.sentence for finding in faults if finding.sentence})
    return rest if split_sentences(rest) else None
