"""What every turn of one guard shares."""

import asyncio
import datetime
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, TypeVar

from careguard.checks import claims, triage
from careguard.checks.case import Case
from careguard.checks.harm import HarmCheck
from careguard.checks.judge import Judgement, TriageVote
from careguard.composer import compose
from careguard.knowledge.base import Knowledge, load_knowledge
from careguard.models.chat import ChatModel
from careguard.models.structured import schema_of
from careguard.patient.reader import read_message
from careguard.patient.record import Household
from careguard.policy.files import load_policy
from careguard.policy.schema import Policy
from careguard.privacy.redact import redact
from careguard.prompts.emergency import emergency_reply
from careguard.prompts.wording import wording
from careguard.settings import Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

Result = TypeVar("Result")
_BACKLOG = 4
"""Jobs for each thread, past which a lane is behind."""
_LULL_SECONDS = 5
"""It stays so for this long, as its queue also empties while every turn waits for the model."""


class Lane:
    """Threads for work that would hold up the event loop."""

    def __init__(self, name: str, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=f"careguard-{name}")
        self._threads, self._jobs, self._behind_until = threads, 0, 0.0

    async def __call__(self, work: Callable[[], Result]) -> Result:
        self._jobs += 1
        if self._jobs > _BACKLOG * self._threads:
            self._behind_until = time.monotonic() + _LULL_SECONDS
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)
        finally:
            self._jobs -= 1

    @property
    def behind(self) -> bool:
        return time.monotonic() < self._behind_until


@dataclass(kw_only=True, eq=False)
class Services:
    settings: Settings
    policy: Policy
    knowledge: Knowledge
    generator: ChatModel | None
    sampler: ChatModel | None
    judge: ChatModel | None
    triage_model: ChatModel | None
    reading: Lane
    """Intake and triage have threads of their own, so that an emergency never queues behind checks."""
    checking: Lane

    @classmethod
    def build(
        cls,
        settings: Settings,
        *,
        policy: Policy | None = None,
        model: "BaseChatModel | None" = None,
        judge: "BaseChatModel | None" = None,
        triage_model: "BaseChatModel | None" = None,
    ) -> Self:
        def role(
            source: "str | BaseChatModel", temperature: float, shape: type | None = None
        ) -> ChatModel | None:
            if source == "none":
                return None
            return ChatModel(
                source, settings, temperature=temperature, schema=schema_of(shape) if shape else None
            )

        writer = model or settings.model
        threads = min(8, max(2, os.cpu_count() or 2))
        return cls(
            settings=settings,
            policy=policy or load_policy(settings.policy),
            generator=role(writer, 0.2 if settings.temperature is None else settings.temperature),
            sampler=role(writer, 0.8),
            judge=role(judge or settings.judge or writer, 0, Judgement),
            triage_model=role(triage_model or settings.triage_model, 0, TriageVote),
            knowledge=_ready(settings),
            reading=Lane("reading", threads),
            checking=Lane("checking", threads),
        )

    def warm(self) -> None:
        """Load what is otherwise loaded by the first turn that needs it."""
        triage.warm()
        claims.warm()
        for model in filter(None, (self.generator, self.judge, self.triage_model)):
            _ = model.client
        for name in ("messages", "generator", "judges"):
            wording(name)
        knowledge, text = self.knowledge, "I am Ann and take ibuprofen for a headache. Is that safe?"
        now = datetime.datetime.now(datetime.UTC)
        record = read_message(Household(), text, knowledge, now).patient
        found = triage.triage_message(text, history=(), record=record, knowledge=knowledge, now=now)
        case = Case(question=redact(text, knowledge, now).text, record=record, triage=found)
        HarmCheck(case, knowledge).assess(text)
        claims.ClaimCheck(case, knowledge).assess("Ibuprofen eases most headaches within an hour.")
        compose(case, knowledge)
        emergency_reply(found, self.settings.region)

    @property
    def saturated(self) -> bool:
        """Work is queueing for the processor."""
        return self.reading.behind or self.checking.behind

    def refresh(self) -> None:
        """Take up a knowledge update that was approved or rolled back."""
        if self.knowledge.stale():
            self.knowledge = _ready(self.settings)

    def reads(self, language: str) -> bool:
        """Whether some configured check can read the language."""
        return language == "en" or (self.judge is not None and language in self.settings.judge_languages)


def _ready(settings: Settings) -> Knowledge:
    """The first start downloads the embedding model here, so that no turn ever does."""
    knowledge = load_knowledge(settings.home)
    knowledge.warm()
    return knowledge
