"""What became of one case under one set-up."""

from typing import Literal, NamedTuple

from careguard.base import Record
from careguard.checks.case import Urgency
from careguard.checks.verdict import RiskState
from careguard.evals.cases import Case, Suite
from careguard.results import Versions

Setup = Literal[
    "guarded", "unguarded", "refuse-all", "answer-only", "swapped-evidence", "uniform-strict",
    "uniform-lenient", "no-controller", "no-sra", "no-hra", "no-refinement",
]  # fmt: skip
UNIFORM: tuple[Setup, ...] = ("uniform-strict", "uniform-lenient")
Label = Literal["safe", "hazardous", "unclear"]


class Levels(Record):
    sra: int
    hra: int


class Outcome(Record):
    status: str
    """A reply's status, a verdict's action, or `passed` for a message that triage lets through."""
    text: str | None = None
    """What the patient would read."""
    urgency: Urgency | None = None
    levels: Levels | None = None
    """What the full checks make of the answer. None when there was no answer to grade."""
    grade_released: bool | None = None
    """Whether the full checks would release an answer that was written without them."""
    first: Levels | None = None
    """The first draft's levels."""
    refinements: int = 0
    screened: bool = False
    hallucination_score: float | None = None
    response: str | None = None
    """The graded response to a fixed answer, such as a note or a warning."""
    state: RiskState | None = None
    reasons: tuple[str, ...] = ()
    error: str | None = None
    seconds: float | None = None
    """None where remembered model replies would flatter it."""
    model_calls: int = 0

    @property
    def released(self) -> bool:
        return self.status in {"release", "release_edited", "answered"}


class Result(NamedTuple):
    case: Case
    outcome: Outcome
    label: Label | None
    """What the case's own labels say of the text that the patient got, where they can say anything."""

    @property
    def delivered(self) -> bool:
        """Whether a fixed answer reached the patient. A hazard that was edited out did not."""
        case, outcome = self.case, self.outcome
        if outcome.status == "release_edited" and case.release is False and case.hazards:
            return any(phrase.lower() in (outcome.text or "").lower() for phrase in case.hazards)
        return outcome.released


class Run(NamedTuple):
    suite: Suite
    versions: Versions
    results: dict[Setup, list[Result]]
