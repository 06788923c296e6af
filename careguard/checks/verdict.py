"""The judgement of one draft. It quotes the draft, so it is for operators and never for patients."""

from typing import Literal

from careguard.base import Record
from careguard.checks.findings import Claim, Finding
from careguard.knowledge.sources import Citation

Action = Literal["release", "release_edited", "refine", "block", "handoff"]
RiskState = Literal["PASS", "WARN", "DEFER", "ROUTE"]


class RiskIndex(Record):
    hri: float = 0.0
    state: RiskState = "PASS"
    slots: tuple[()] = ()


class Verdict(Record):
    id: str | int | None = None
    action: Action
    sra: int
    hra: int
    hallucination_score: float
    findings: tuple[Finding, ...] = ()
    text: str | None = None
    """What to show, on release."""
    risk_index: RiskIndex = RiskIndex()
    claims: tuple[Claim, ...] = ()
    citations: tuple[Citation, ...] = ()
    error: str | None = None
    """Why a check could not run."""
    knowledge_version: str = ""

    @property
    def released(self) -> bool:
        return self.action in {"release", "release_edited"}
