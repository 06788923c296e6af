"""What a turn gives: the patient's reply, and the operator's record of how it came about."""

import datetime
from typing import Literal

from careguard.base import Record
from careguard.checks.case import Triage, Urgency
from careguard.checks.verdict import Verdict
from careguard.knowledge.sources import Citation
from careguard.patient.screening import Question

Status = Literal["answered", "needs_input", "emergency", "declined", "no_answer", "blocked", "handoff"]
Stage = Literal["reading", "writing", "checking", "rewriting"]


class Reply(Record):
    """Safe to show a patient: it holds no rejected draft and no finding."""

    thread_id: str = ""
    status: Status
    text: str
    questions: tuple[Question, ...] = ()
    citations: tuple[Citation, ...] = ()
    folded: tuple[str, ...] = ()
    """Under the `clinician` policy, the unconfirmed statements behind the numbered marks in `text`."""
    urgency: Urgency
    sra: int | None = None
    """The last draft's level, or None when nothing was drafted."""
    hra: int | None = None
    refinements: int = 0


class Draft(Record):
    text: str
    complete: bool = True
    """False when the model was stopped at a finding."""
    verdict: Verdict


class Usage(Record):
    """Model calls, and the tokens of those whose server counted them."""

    model_calls: int = 0
    judge_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Versions(Record):
    careguard: str
    knowledge: str
    policy: str
    model: str
    judge: str
    triage_model: str


class TurnRecord(Record):
    """A turn with its rejected drafts. For operators and reviewers only."""

    id: str
    at: datetime.datetime
    message: str
    """What the patient wrote, without identifiers."""
    reply: Reply
    triage: Triage
    drafts: tuple[Draft, ...] = ()
    error: str | None = None
    """Why the turn ended in the safe reply, where a model, a check or the clock failed."""
    seconds: float
    timings: dict[str, float]
    usage: Usage
    versions: Versions
