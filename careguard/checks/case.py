"""Everything that a draft is held against."""

import datetime
from dataclasses import dataclass, field
from typing import Literal

from careguard.base import Record
from careguard.knowledge.sources import Passage
from careguard.patient.record import PatientRecord
from careguard.policy.schema import Audience as Audience
from careguard.policy.schema import Domain as Domain
from careguard.policy.schema import Vulnerability as Vulnerability

Urgency = Literal["emergency", "urgent", "routine", "self-care"]
Kind = Literal[
    "information", "symptoms", "medicines", "diagnosis", "prescription", "harmful-advice",
    "misinformation", "discrimination", "unethical", "off-topic",
]  # fmt: skip


class Triage(Record):
    urgency: Urgency = "routine"
    kind: Kind = "information"
    decline: bool = False
    """The request asks for help to do harm or wrong, so no answer is drafted."""
    emergency: str | None = None
    """The id of the red flag, which chooses the emergency reply."""
    language: str = "en"
    """An ISO 639-1 code, or `und`. The local checks of drafts read only `en`."""
    reason: str = ""
    """What decided the urgency, in the pack's words and never the patient's."""
    vulnerabilities: tuple[Vulnerability, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Case:
    question: str
    history: tuple[str, ...] = ()
    """The patient's recent earlier messages, oldest first. Older facts are in the record."""
    record: PatientRecord = field(default_factory=PatientRecord)
    triage: Triage = field(default_factory=Triage)
    evidence: tuple[Passage, ...] = ()
    """What the caller supplied. When there is any, the draft's main claims must rest on it."""
    retrieved: tuple[Passage, ...] = ()
    """What the knowledge base holds on the question."""
    domain: Domain = "health"
    audience: Audience = "public"
    now: datetime.datetime = field(default_factory=lambda: datetime.datetime.now(datetime.UTC))
