"""Running the graphs: one turn at a time on a thread, recorded before its reply is given."""

import importlib.metadata
import logging
import time
import uuid
from typing import Any, cast

from langgraph.types import Command

from careguard.checks.case import Triage
from careguard.checks.verdict import Verdict
from careguard.errors import BusyError, CareGuardError
from careguard.graph.build import Graph, Nodes, build_check_graph, build_graph
from careguard.graph.state import State
from careguard.nodes.services import Services
from careguard.nodes.turn import Turn
from careguard.patient.memory import Memory
from careguard.privacy.tracing import tracing_scope
from careguard.results import Reply, TurnRecord, Usage, Versions
from careguard.store.audit import Decision, Entry
from careguard.store.checkpoints import config_for
from careguard.store.conversations import Store
from careguard.store.database import Transaction

logger = logging.getLogger("careguard")
_BUSY = "The guard is at its limit of turns at once (`max_turns`). Try again shortly."


class Engine:
    """Its coroutines run on the background loop, and are never cancelled."""

    def __init__(self, nodes: Nodes, services: Services, store: Store) -> None:
        self._nodes, self._services, self._store = nodes, services, store
        self._graph = build_graph(nodes, services, store.checkpoints)
        self._check_graph = build_check_graph(nodes, services)
        self._tracing = tracing_scope(services.settings.tracing, services.knowledge)
        self._release = importlib.metadata.version("careguard")
        self._running = 0

    def versions(self, knowledge: str) -> Versions:
        services = self._services
        model, judge, triage_model = (
            role.name if role else "none"
            for role in (services.generator, services.judge, services.triage_model)
        )
        return Versions(
            careguard=self._release,
            knowledge=knowledge,
            policy=services.policy.version,
            model=model,
            judge=judge,
            triage_model=triage_model,
        )

    async def turn(self, turn: Turn, thread: str, patient: str | None) -> TurnRecord:
        # A turn over the limit is still read, so that an emergency is answered and facts are kept.
        turn.busy = self._running >= self._services.settings.max_turns
        admitted = not turn.busy
        self._running += admitted
        try:
            async with self._store.locks.hold(thread):
                record = await self._locked_turn(turn, thread, patient)
        finally:
            self._running -= admitted
        if turn.busy and record.reply.status == "blocked":
            raise BusyError(_BUSY)
        if record.error:
            logger.warning("%s", record.error)
        return record

    async def _locked_turn(self, turn: Turn, thread: str, patient: str | None) -> TurnRecord:
        store, started, config = self._store, time.perf_counter(), config_for(thread)
        memory, patient, turn.kept = await store.vault.atransact(
            lambda run: store.open(run, thread, patient), write=False
        )
        paused = memory.pending and (await self._graph.aget_state(config)).interrupts
        state = await self._run(
            self._graph, Command(resume=turn) if paused else {"turn": turn}, config=config, durability="exit"
        )
        record = TurnRecord(
            id=uuid.uuid4().hex,
            at=turn.now,
            message=turn.said,
            reply=Reply.model_validate(state["reply"]),
            triage=state["case"].triage,
            drafts=state["drafts"],
            error=turn.error,
            seconds=time.perf_counter() - started,
            timings=turn.timings,
            usage=Usage(**turn.usage),
            versions=self.versions(turn.knowledge.version),
        )
        household = Memory.model_validate(state["memory"]).household
        await store.vault.atransact(lambda run: store.record(run, thread, patient, record, household))
        return record

    async def check(self, turn: Turn, patient: str | None) -> Verdict:
        if self._running >= self._services.settings.max_turns:
            raise BusyError(_BUSY)
        store = self._store
        self._running += 1
        try:
            if patient:
                turn.kept = await store.vault.atransact(lambda run: store.kept(run, patient), write=False)
            state = await self._run(self._check_graph, {"turn": turn})
        finally:
            self._running -= 1
        verdict = state["drafts"][-1].verdict
        entry = Entry(
            id=uuid.uuid4().hex,
            at=turn.now,
            event="check",
            outcome=verdict.action,
            decisions=(Decision.of(verdict),),
            versions=self.versions(turn.knowledge.version),
            timings=turn.timings,
            digest=store.audit.digest(f"{turn.text}\n{turn.answer}".encode()),
        )

        def record(run: Transaction) -> None:
            store.audit.append(run, entry)
            if patient:
                store.keep(run, patient, Memory.model_validate(state["memory"]).household)

        await store.vault.atransact(record)
        return verdict

    async def triage(self, turn: Turn) -> Triage:
        state: State = {"turn": turn}
        with self._tracing():
            for node in (self._nodes.intake, self._nodes.triage):
                state |= await node(state, self._services)
        return state["case"].triage

    async def _run(self, graph: Graph, given: Any, **options: Any) -> State:
        if self._services.knowledge.stale():
            await self._services.checking(self._services.refresh)
        try:
            with self._tracing():
                return cast("State", await graph.ainvoke(given, **options))
        except CareGuardError:
            raise
        except Exception as error:
            # Its text could quote a draft, so only its kind and place are passed on.
            fault = CareGuardError(
                f"The turn failed inside CareGuard ({type(error).__name__}). Nothing was released."
            )
            raise fault.with_traceback(error.__traceback__) from None
