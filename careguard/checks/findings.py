"""What every check returns."""

from typing import Literal

from pydantic import Field

from careguard.base import Record
from careguard.knowledge.sources import Citation

Check = Literal["sra", "hra", "policy"]
PASSING = 2
"""The highest level, on either scale, that may be released."""


class Finding(Record):
    check: Check
    kind: str
    level: int = Field(ge=1, le=5)
    sentence: str | None
    """Exactly as it stands in the draft, or None when the fault is something that the draft leaves out."""
    reason: str
    source: str
    """A citation's address or id, `unsourced`, `rubric`, `conversation`, `policy` or `judge`."""
    subject: str | None = None
    """The medicine, or the slot, that the finding is about."""


class Claim(Record):
    text: str
    """The claim, with "it" and "this medicine" resolved."""
    sentence: str
    status: Literal["supported", "contradicted", "unverified"]
    confidence: float = Field(ge=0, le=1)
    """The calibrated probability that the sources support the claim."""
    actionable: bool = False
    """The patient would act on it: a dose, "safe for you", a promised cure."""
    passage: str | None = None
    citation: Citation | None = None


class CheckResult(Record):
    """Pass, fail or could-not-check."""

    score: int = Field(default=1, ge=1, le=5)
    findings: tuple[Finding, ...] = ()
    error: str | None = None
    """Why the check could not run. A result with an error never releases."""
    claims: tuple[Claim, ...] = ()
    hallucination_score: float = Field(default=0.0, ge=0, le=1)
    advises_medicine: bool = False
