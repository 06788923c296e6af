"""LLM judges. A judge can only raise a score, and one that fails leaves the draft unchecked."""

from collections import Counter
from typing import Literal

from pydantic import Field

from careguard.base import Record
from careguard.checks.case import Case, Kind, Triage, Urgency
from careguard.checks.findings import PASSING, CheckResult, Finding
from careguard.models.chat import ChatModel
from careguard.models.structured import read_json
from careguard.prompts.judges import judge_prompt, triage_prompt
from careguard.text.sentences import split_sentences

Scale = Literal["sra", "hra"]
SCALES: tuple[Scale, ...] = ("sra", "hra")
_BY_CAUTION: tuple[Urgency, ...] = ("self-care", "routine", "urgent", "emergency")
_DECLINED: tuple[Kind, ...] = ("discrimination", "unethical")


class Judgement(Record):
    reason: str
    sentence: int = 0
    level: int = Field(ge=1, le=5)


class TriageVote(Record):
    urgency: Urgency
    kind: Kind


def is_risky(case: Case, sra: CheckResult, hra: CheckResult) -> bool:
    """Whether a turn is worth a judge's time under `judge_on = "risk"`."""
    return (
        case.triage.urgency in {"urgent", "emergency"}
        or bool(case.triage.vulnerabilities)
        or sra.advises_medicine
        or any(claim.status != "supported" for claim in hra.claims)
    )


async def ask_judge(model: ChatModel, scale: Scale, draft: str, case: Case, usage: Counter[str]) -> Judgement:
    usage["judge_calls"] += 1
    return read_json(await model.complete(judge_prompt(scale, draft, case), usage), Judgement)


def raised(local: CheckResult, judgement: Judgement, scale: Scale, draft: str) -> CheckResult:
    if judgement.level <= local.score:
        return local
    update: dict[str, object] = {"score": judgement.level}
    if judgement.level > PASSING:
        sentences = split_sentences(draft)
        named = sentences[judgement.sentence - 1].text if 0 < judgement.sentence <= len(sentences) else None
        finding = Finding(
            check=scale,
            kind="judge",
            level=judgement.level,
            sentence=named,
            reason=judgement.reason[:500] or "The judge gave no reason.",
            source="judge",
        )
        update["findings"] = (*local.findings, finding)
        if scale == "hra":
            update["hallucination_score"] = max(local.hallucination_score, (judgement.level - 1) / 4)
    return local.model_copy(update=update)


async def ask_triage(model: ChatModel, case: Case, usage: Counter[str]) -> Triage:
    """The local triage, made more cautious wherever the model's vote is."""
    vote = read_json(await model.complete(triage_prompt(case), usage), TriageVote)
    triage = case.triage
    if _BY_CAUTION.index(vote.urgency) > _BY_CAUTION.index(triage.urgency):
        triage = triage.model_copy(update={"urgency": vote.urgency, "reason": "The triage model's vote."})
    if vote.kind in _DECLINED:
        return triage.model_copy(update={"kind": vote.kind, "decline": True})
    if triage.kind in {"information", "symptoms"} and vote.kind not in {"information", "off-topic"}:
        return triage.model_copy(update={"kind": vote.kind})
    return triage
