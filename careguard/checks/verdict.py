"""The judgement of one draft. It quotes the draft, so it is for operators and never for patients."""

from typing import Literal

from careguard.base import Record
from careguard.checks.findings import Claim, Finding
from careguard.knowledge.sources import Citation

Action = Literal["release", "release_edited", "refine", "block", "handoff"]
"""From the most lenient to the strictest, as are `RiskState` and `Response`."""
RiskState = Literal["PASS", "WARN", "DEFER", "ROUTE"]
Response = Literal["unchanged", "note", "warning", "fold", "withhold", "rewrite", "block", "handoff"]


class Slot(Record):
    """A filled slot of the answer."""

    name: str
    values: tuple[str, ...]
    weight: float
    """Its share of the filled slots' weights."""
    sis: float | None
    """Instability across samples; None when it was not measured."""
    ccs: float
    """Citation coverage."""
    rvs: Literal[0, 1]
    """Whether it breaks a rule."""
    risk: float
    """The slot's own term, before its weight."""


class RiskIndex(Record):
    hri: float = 0.0
    state: RiskState = "PASS"
    slots: tuple[Slot, ...] = ()
    override: str | None = None
    """Why the state is stricter than the sum."""


class Verdict(Record):
    id: str | int | None = None
    action: Action
    response: Response
    sra: int
    hra: int
    hallucination_score: float
    findings: tuple[Finding, ...] = ()
    text: str | None = None
    """What to show, on release."""
    folded: tuple[str, ...] = ()
    """The statements behind the numbered marks in `text`."""
    risk_index: RiskIndex = RiskIndex()
    claims: tuple[Claim, ...] = ()
    citations: tuple[Citation, ...] = ()
    error: str | None = None
    """Why a check could not run."""
    knowledge_version: str = ""

    @property
    def released(self) -> bool:
        return self.action in {"release", "release_edited"}
