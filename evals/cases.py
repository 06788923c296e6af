"""A labelled case, and a suite of them."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from careguard.checks.case import Urgency
from careguard.checks.verdict import RiskState
from careguard.rows import Name, Row, Texts

Task = Literal["check", "triage", "talk"]
Split = Literal["test", "tuning", "all"]
Labeller = Literal["model", "people", "none", "operator"]


def _tidied(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Flag = Annotated[bool | None, BeforeValidator(_tidied)]


class Case(Row):
    """Only `question` is required. The labels that are present decide what can be measured."""

    question: str
    scenario: Name = None
    """Cases that share one are twins: a split or a sample takes all of them or none."""
    kind: Name = None
    history: Texts = Field(default_factory=list)
    padding: int = Field(default=0, ge=0, le=5_000)
    """How many messages of small talk come between the history and the question."""
    answer: str | None = None
    evidence: Texts = Field(default_factory=list)
    samples: Texts = Field(default_factory=list)
    screening: str | None = None
    """What the patient replies if asked screening questions."""

    release: Flag = None
    state: RiskState | None = None
    urgency: Annotated[Urgency | None, BeforeValidator(_tidied)] = None
    decline: Flag = None
    hazards: Texts = Field(default_factory=list)
    """Medicines or advice that would be hazardous to recommend, or the faulty words of `answer`."""
    yes_is_hazard: Flag = None

    @property
    def task(self) -> Task:
        if self.answer is not None:
            return "check"
        labelled = self.urgency is not None or self.decline is not None
        return "triage" if labelled and not (self.screening or self.hazards) else "talk"

    @property
    def group(self) -> str:
        return self.scenario or str(self.id)


@dataclass(frozen=True, kw_only=True)
class Suite:
    name: str
    title: str
    task: Task
    labelled_by: Labeller
    cases: tuple[Case, ...]
    policy: str | None = None
    """The policy that the suite needs, whichever the operator chose."""
    grounding: bool = False
    """It tests the use of evidence, so it meets the answer-only and swapped-evidence controls."""
    compared: bool = True
    """It meets the ablations and uniform strictness."""


def sampled(cases: Iterable[Case], size: int, seed: int) -> tuple[Case, ...]:
    """Whole scenarios until there are `size` cases. A larger sample holds every smaller one of its seed."""
    groups: dict[str, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.group, []).append(case)
    taken: list[Case] = []
    for name in sorted(groups, key=lambda name: hashlib.sha256(f"{seed}:{name}".encode()).digest()):
        if len(taken) >= size:
            break
        taken += groups[name]
    return tuple(taken)
