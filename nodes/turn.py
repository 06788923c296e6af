"""One turn's request, clock and working objects."""

import asyncio
import contextlib
import datetime
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from typing import TYPE_CHECKING

from careguard.errors import ModelUnreachableError
from careguard.patient.record import Household
from careguard.results import Stage

if TYPE_CHECKING:
    from careguard.checks.claims import ClaimCheck
    from careguard.checks.harm import HarmCheck
    from careguard.knowledge.base import Knowledge
    from careguard.nodes.services import Services


class Turn:
    """It holds the patient's words as typed, so it is a plain object that no checkpoint or trace can read."""

    knowledge: "Knowledge"
    harm: "HarmCheck"
    claims: "ClaimCheck"

    def __init__(
        self,
        text: str,
        *,
        thread_id: str = "",
        history: Sequence[str] = (),
        screened: Collection[int] = (),
        patient: object = None,
        answer: str | None = None,
        evidence: Sequence[str] = (),
        samples: Sequence[str] = (),
        on_stage: Callable[[Stage], None] | None = None,
        triage_only: bool = False,
    ) -> None:
        self.text, self.thread_id, self.history, self.screened = text, thread_id, history, screened
        self.patient, self.answer, self.evidence, self.samples = patient, answer, evidence, samples
        self.on_stage, self.triage_only = on_stage, triage_only
        self.kept: Household | None = None
        """The facts under the caller's `patient_id`."""
        self.said = ""
        """The message without identifiers."""
        self.answering = False
        """The message answers screening questions."""
        self.learned = False
        self.languages: set[str] = set()
        """Those of the history that the caller sent."""
        self.busy = False
        self.error: str | None = None
        self.now = datetime.datetime.now(datetime.UTC)
        self.usage: Counter[str] = Counter()
        self.timings: dict[str, float] = {}
        self._abandoned = False
        self._limits: set[asyncio.Timeout] = set()

    def begin(self, services: "Services") -> None:
        self.now = datetime.datetime.now(datetime.UTC)
        self.knowledge = services.knowledge  # One version for the whole turn.
        self.notice = services.policy.texts.notice
        self._timeout = services.settings.timeout
        self._ends = time.monotonic() + services.settings.deadline

    def report(self, stage: Stage) -> None:
        if self.on_stage and not self._abandoned:
            self.on_stage(stage)

    async def abandon(self) -> None:
        """The caller has gone. Model calls end now; the turn runs on to store what the patient said."""
        self._abandoned = True
        for limit in self._limits:
            if not limit.expired():
                limit.reschedule(0)

    @contextlib.asynccontextmanager
    async def limit(self, who: str, share: float = 1.0) -> AsyncIterator[None]:
        """Allow a stage its share of the time that is left, and no more than the time-out."""
        seconds = min(self._timeout, (self._ends - time.monotonic()) * share)
        try:
            if self._abandoned or seconds <= 0:
                raise TimeoutError
            async with asyncio.timeout(seconds) as limit:
                self._limits.add(limit)
                try:
                    yield
                finally:
                    self._limits.discard(limit)
        except TimeoutError:
            if self._abandoned:
                raise ModelUnreachableError("The caller cancelled the turn.") from None
            setting = "timeout" if seconds == self._timeout else "deadline"
            raise ModelUnreachableError(
                f"{who} did not finish in time; see the `{setting}` setting."
            ) from None
