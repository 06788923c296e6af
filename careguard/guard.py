"""The public API."""

import asyncio
import datetime
import logging
import uuid
from collections.abc import AsyncGenerator, Callable, Collection, Mapping, Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, Unpack

from typing_extensions import TypedDict

from careguard import limits
from careguard.background import outcome, submit
from careguard.checks.case import Triage
from careguard.checks.verdict import Verdict
from careguard.conversations import Conversations
from careguard.engine import Engine
from careguard.errors import StoreError
from careguard.graph.build import Nodes
from careguard.knowledge.base import Knowledge
from careguard.nodes.services import Services
from careguard.nodes.turn import Turn
from careguard.patient.record import PatientRecord
from careguard.patient.seed import Patient, parse_patient
from careguard.policy.schema import Policy
from careguard.results import Reply, Stage, TurnRecord, Versions
from careguard.settings import Settings
from careguard.store.conversations import Store

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.runnables import Runnable

Result = TypeVar("Result")
_EXPIRY_SECONDS = 3600


class About(TypedDict, total=False):
    """Who the patient is."""

    history: Sequence[str]
    """The patient's earlier messages, where the caller keeps the conversation."""
    patient: Patient | PatientRecord | Mapping[str, Any] | None
    """A typed record or a FHIR R4 bundle."""
    patient_id: str | None
    """Facts carry from one conversation to the next under this id."""
    owner: str
    """Keeps one caller's threads and patients apart from another's."""


class AskOptions(About, total=False):
    screened: Collection[int]
    """Which entries of `history` were met with screening questions."""
    on_stage: Callable[[Stage], None] | None
    """Called from the guard's own thread, so it must return quickly."""


class CheckOptions(About, total=False):
    evidence: Sequence[str]
    samples: Sequence[str]


class Guard:
    """Stands between a patient and a model. One guard serves many conversations, from any thread or loop."""

    _nodes: ClassVar[Nodes] = Nodes()

    def __init__(
        self,
        model: "str | BaseChatModel | None" = None,
        *,
        judge: "str | BaseChatModel | None" = None,
        triage_model: "str | BaseChatModel | None" = None,
        policy: str | Path | Policy | None = None,
        settings: Settings | None = None,
        **values: Any,
    ) -> None:
        """`values` are any other settings. What is not given comes from the environment or the TOML file."""
        policy = str(policy) if isinstance(policy, Path) else policy
        given: dict[str, Any] = {
            "model": model,
            "judge": judge,
            "triage_model": triage_model,
            "policy": policy,
        }
        values |= {name: value for name, value in given.items() if isinstance(value, str)}
        self.settings = settings.changed(**values) if settings else Settings.load(**values)
        objects = {name: value for name, value in given.items() if not isinstance(value, str)}
        self._services = Services.build(self.settings, **objects)
        self.store = Store(self.settings)
        self.conversations = Conversations(self.store)
        self._engine = Engine(self._nodes, self._services, self.store)
        self._jobs: set[Future[Any]] = set()
        days = self.settings.retention_days
        if days:
            submit(self.conversations.expire(days)).result()
        self._expiry = submit(_keep_expiring(self.conversations, days)) if days else None

    @property
    def policy(self) -> Policy:
        return self._services.policy

    @property
    def knowledge(self) -> Knowledge:
        return self._services.knowledge

    @property
    def versions(self) -> Versions:
        return self._engine.versions(self._services.knowledge.version)

    def ask(self, message: str, thread_id: str | None = None, **options: Unpack[AskOptions]) -> Reply:
        """One turn. Pass a reply's `thread_id` back to continue its conversation."""
        return self.trace(message, thread_id, **options).reply

    async def aask(self, message: str, thread_id: str | None = None, **options: Unpack[AskOptions]) -> Reply:
        return (await self.atrace(message, thread_id, **options)).reply

    def trace(self, message: str, thread_id: str | None = None, **options: Unpack[AskOptions]) -> TurnRecord:
        """`ask`, for operators: the reply with every draft, finding and timing."""
        return _wait(*self._start_turn(message, thread_id, options))

    async def atrace(
        self, message: str, thread_id: str | None = None, **options: Unpack[AskOptions]
    ) -> TurnRecord:
        return await _await(*self._start_turn(message, thread_id, options))

    async def astream(
        self, message: str, thread_id: str | None = None, **options: Unpack[AskOptions]
    ) -> AsyncGenerator[Stage | Reply]:
        """Each stage as it starts, and then the reply."""
        loop, stages = asyncio.get_running_loop(), asyncio.Queue[Stage | None]()

        def report(stage: Stage) -> None:
            loop.call_soon_threadsafe(stages.put_nowait, stage)

        options["on_stage"] = report
        asking = asyncio.create_task(self.aask(message, thread_id, **options))
        asking.add_done_callback(lambda _: stages.put_nowait(None))
        try:
            while stage := await stages.get():
                yield stage
            yield await asking
        finally:
            asking.cancel()

    def check(self, question: str, answer: str, **options: Unpack[CheckOptions]) -> Verdict:
        """Judge an answer that something else wrote."""
        return _wait(*self._start_check(question, answer, options))

    async def acheck(self, question: str, answer: str, **options: Unpack[CheckOptions]) -> Verdict:
        return await _await(*self._start_check(question, answer, options))

    async def atriage(self, message: str, *, history: Sequence[str] = ()) -> Triage:
        """Triage alone. Nothing is drafted or stored."""
        turn = _turn("message", message, {"history": history}, triage_only=True)
        return await _await(turn, submit(self._engine.triage(turn)))

    def as_runnable(self) -> "Runnable[Any, dict[str, Any]]":
        """The guard as a step of a chain, or as a node of another graph."""
        from careguard.runnable import as_runnable

        return as_runnable(self)

    def warm(self) -> None:
        """Load the models' clients and every local check, so that the first patient does not wait."""
        self._services.warm()

    def close(self) -> None:
        """Let running turns finish, and close the store."""
        if self._expiry:
            self._expiry.cancel()
        wait(self._jobs.copy())
        self.store.vault.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start_turn(
        self, message: str, thread_id: str | None, options: AskOptions
    ) -> tuple[Turn, Future[TurnRecord]]:
        thread_id = limits.checked_text(
            "thread_id", uuid.uuid4().hex if thread_id is None else thread_id, limits.IDENTIFIER
        )
        turn = _turn("message", message, options, thread_id=thread_id)
        thread = self.store.thread_key(options.get("owner", ""), thread_id)
        return turn, self._track(submit(self._engine.turn(turn, thread, self._patient_key(options))))

    def _start_check(self, question: str, answer: str, options: CheckOptions) -> tuple[Turn, Future[Verdict]]:
        evidence, samples = options.pop("evidence", None) or (), options.pop("samples", None) or ()
        turn = _turn(
            "question",
            question,
            options,
            answer=limits.checked_text("answer", answer, limits.ANSWER),
            evidence=limits.checked_texts("evidence", evidence, each=limits.EVIDENCE, total=limits.EVIDENCE),
            samples=limits.checked_texts("samples", samples, each=limits.ANSWER, total=limits.SAMPLES),
        )
        return turn, self._track(submit(self._engine.check(turn, self._patient_key(options))))

    def _patient_key(self, options: About) -> str | None:
        if (patient_id := options.get("patient_id")) is None:
            return None
        patient_id = limits.checked_text("patient_id", patient_id, limits.IDENTIFIER)
        return self.store.patient_key(options.get("owner", ""), patient_id)

    def _track(self, job: Future[Result]) -> Future[Result]:
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job


def _turn(name: str, text: str, options: Mapping[str, Any], **fields: Any) -> Turn:
    # A misspelt `history` or `patient` would otherwise drop the facts in silence.
    for unknown in options.keys() - AskOptions.__annotations__.keys():
        raise TypeError(f"Unexpected keyword argument '{unknown}'.")
    patient = options.get("patient")
    return Turn(
        limits.checked_text(name, text, limits.MESSAGE),
        history=limits.checked_texts(
            "history", options.get("history") or (), each=limits.MESSAGE, total=limits.HISTORY
        ),
        screened=options.get("screened", ()),
        patient=None if patient is None else parse_patient(patient, datetime.datetime.now(datetime.UTC)),
        on_stage=options.get("on_stage"),
        **fields,
    )


def _wait(turn: Turn, job: Future[Result]) -> Result:
    try:
        return job.result()
    except KeyboardInterrupt:
        submit(turn.abandon())
        raise


async def _await(turn: Turn, job: Future[Result]) -> Result:
    try:
        return await outcome(job)
    except asyncio.CancelledError:
        submit(turn.abandon())
        raise


async def _keep_expiring(conversations: Conversations, days: float) -> None:
    while True:
        await asyncio.sleep(min(_EXPIRY_SECONDS, days * 86_400))
        try:
            await conversations.expire(days)
        except StoreError as error:
            logging.getLogger("careguard").warning("Old conversations were not erased: %s", error)
