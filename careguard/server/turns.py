"""Admitting a caller's turns to the guard. Past a limit, only an emergency gets through."""

import asyncio
import contextlib
import datetime
import uuid
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from careguard import limits
from careguard.checks.verdict import Verdict
from careguard.errors import BusyError
from careguard.guard import Guard
from careguard.patient.record import PatientRecord
from careguard.patient.seed import Patient, parse_patient
from careguard.prompts.messages import message, paragraphs
from careguard.results import Reply, Stage, TurnRecord
from careguard.rows import AnswerRow
from careguard.server.access import Access, Caller
from careguard.server.errors import RefusedError, refusal_for
from careguard.server.metrics import Metrics
from careguard.server.rates import Allowance, too_many
from careguard.store.names import clashes, register

_BATCH_AT_ONCE = 16
_EMERGENCY_READINGS = {"backend": 3000, "patient": 30}
"""How many refused messages a minute are still read for an emergency."""


@dataclass(frozen=True, kw_only=True)
class Ask:
    caller: Caller
    message: str
    thread_id: str
    patient: Patient | PatientRecord | None
    history: Sequence[str]
    screened: Collection[int]


class Turns:
    def __init__(
        self, guard: Guard, access: Access, metrics: Metrics, after: Callable[[Reply], None]
    ) -> None:
        self._guard, self._access, self._metrics, self._after = guard, access, metrics, after
        self._rate = Allowance(guard.settings.rate_limit, guard.settings.patient_rate_limit)
        self._readings = Allowance(**_EMERGENCY_READINGS)
        self._running = 0
        metrics.running.set_function(lambda: self._running)

    async def prepare(
        self,
        caller: Caller,
        *,
        message: str,
        thread_id: str | None = None,
        patient: Mapping[str, Any] | None = None,
        patient_id: str | None = None,
        history: Sequence[str] = (),
        screened: Collection[int] = (),
    ) -> Ask:
        """Find every fault of a request, before anything runs."""
        if patient is not None and caller.kind != "backend":
            raise RefusedError(403, "forbidden", "Only a backend can send `patient`.", param="patient")
        caller = self._access.acting_for(caller, patient_id)
        ask = Ask(
            caller=caller,
            message=limits.checked_text("message", message, limits.MESSAGE),
            thread_id=uuid.uuid4().hex if thread_id is None else thread_id,
            patient=await parsed_patient(patient),
            history=limits.checked_texts("history", history, each=limits.MESSAGE, total=limits.HISTORY),
            screened=screened,
        )
        if thread_id is not None and caller.kind == "backend":
            await self._refuse_a_namesake(ask)
        return ask

    async def ask(self, ask: Ask) -> TurnRecord:
        await self._admit(ask)
        return await self._run(ask)

    async def stream(self, ask: Ask) -> AsyncIterator[Stage | TurnRecord]:
        """Returns once the turn is past reading, so that a refusal can still be an HTTP status."""
        await self._admit(ask)
        loop, stages = asyncio.get_running_loop(), asyncio.Queue[Stage | None]()

        def report(stage: Stage) -> None:
            if stage != "reading":
                loop.call_soon_threadsafe(stages.put_nowait, stage)

        turn = asyncio.create_task(self._run(ask, report))
        turn.add_done_callback(lambda done: done.cancelled() or done.exception())
        turn.add_done_callback(lambda _: stages.put_nowait(None))
        # The turn ends with the request, whatever becomes of the generators between them.
        if request := asyncio.current_task():
            request.add_done_callback(lambda _: turn.cancel())
        first = await stages.get()
        if first is None:
            turn.result()

        async def events(stage: Stage | None) -> AsyncIterator[Stage | TurnRecord]:
            yield "reading"
            while stage:
                yield stage
                stage = await stages.get()
            yield await turn

        return events(first)

    async def batch(self, asks: Sequence[Ask]) -> list[Reply]:
        """A thread's turns run in order. If only some can be answered, the others get the safe reply."""
        if not asks:
            return []
        refusal = self._refusal(asks[0].caller, len(asks))
        threads = {(ask.caller.owner, ask.thread_id): asyncio.Lock() for ask in asks}
        places = asyncio.Semaphore(min(_BATCH_AT_ONCE, self._guard.settings.max_turns))

        async def one(ask: Ask) -> Reply | RefusedError:
            async with threads[ask.caller.owner, ask.thread_id], places:
                if refusal and not await self._is_emergency(ask):
                    return refusal
                try:
                    return (await self._run(ask)).reply
                except BusyError as error:
                    return refusal_for(error)

        results = await asyncio.gather(*map(one, asks))
        refusals = [result for result in results if isinstance(result, RefusedError)]
        if len(refusals) == len(asks):
            raise refusals[0]
        domain = self._guard.policy.domain
        text = paragraphs(message("unavailable", domain), message("next_step", domain))
        return [
            result
            if isinstance(result, Reply)
            else Reply(thread_id=ask.thread_id, status="blocked", text=text, urgency="routine")
            for ask, result in zip(asks, results, strict=True)
        ]

    async def check(self, caller: Caller, row: AnswerRow) -> Verdict:
        caller = self._access.acting_for(caller, row.patient_id)
        row_id = row.id.encode(errors="replace").decode() if isinstance(row.id, str) else row.id
        if refusal := self._refusal(caller):
            raise refusal
        with self._counted():
            verdict = await self._guard.acheck(
                row.question,
                row.answer,
                history=row.history,
                evidence=row.evidence,
                samples=row.samples,
                patient=await parsed_patient(row.patient),
                patient_id=caller.patient,
                owner=caller.owner,
            )
        self._metrics.checks.labels(verdict.action).inc()
        return verdict.model_copy(update={"id": row_id})

    def _refusal(self, caller: Caller, count: int = 1) -> RefusedError | None:
        # Up to twice its limit the guard refuses for itself, after keeping what the patient said.
        if self._running >= 2 * self._guard.settings.max_turns:
            return refusal_for(BusyError("The server is overloaded. Try again shortly."))
        return too_many(wait) if (wait := self._rate.take(caller, count)) else None

    async def _admit(self, ask: Ask) -> None:
        if (refusal := self._refusal(ask.caller)) and not await self._is_emergency(ask):
            raise refusal

    async def _is_emergency(self, ask: Ask) -> bool:
        if self._readings.take(ask.caller):
            return False
        triage = await self._guard.atriage(ask.message, history=ask.history[-3:])
        return triage.urgency == "emergency"

    async def _run(self, ask: Ask, on_stage: Callable[[Stage], None] | None = None) -> TurnRecord:
        caller, store = ask.caller, self._guard.store
        with self._counted():
            if caller.patient:
                await store.vault.atransact(lambda run: register(run, *self._keys(ask)))
            record = await self._guard.atrace(
                ask.message,
                ask.thread_id,
                history=ask.history,
                screened=ask.screened,
                patient=ask.patient,
                patient_id=caller.patient,
                owner=caller.owner,
                on_stage=on_stage,
            )
        self._metrics.count(record)
        self._after(record.reply)
        return record

    async def _refuse_a_namesake(self, ask: Ask) -> None:
        """Adding or leaving out a patient_id would start another thread, without the first one's facts."""
        store, (thread, name) = self._guard.store, self._keys(ask)
        if await store.vault.atransact(lambda run: clashes(run, thread, name), write=False):
            began = "without a patient_id" if ask.caller.patient else "with a patient_id"
            raise RefusedError(
                409,
                "thread_mismatch",
                f"This thread began {began}. Send the same with each of its turns.",
                param="patient_id",
            )

    def _keys(self, ask: Ask) -> tuple[str, str]:
        """The thread's key, and the one that it would have with no patient."""
        key = self._guard.store.thread_key
        return key(ask.caller.owner, ask.thread_id), key(ask.caller.with_patient(None).owner, ask.thread_id)

    @contextlib.contextmanager
    def _counted(self) -> Iterator[None]:
        self._running += 1
        try:
            yield
        finally:
            self._running -= 1


async def parsed_patient(patient: Mapping[str, Any] | None) -> Patient | PatientRecord | None:
    """Off the loop, since a FHIR bundle runs to megabytes."""
    if patient is None:
        return None
    return await asyncio.to_thread(parse_patient, patient, datetime.datetime.now(datetime.UTC))
