"""Reading, correcting and erasing what a guard has stored."""

import datetime
import time
from collections.abc import Sequence

from careguard.background import outcome, submit
from careguard.patient.record import Household, PatientRecord
from careguard.patient.seed import Patient, merge, seed
from careguard.patient.summary import ListedFact, listed, without
from careguard.patient.terms import Vocabulary
from careguard.results import TurnRecord
from careguard.store.conversations import Opened, Store
from careguard.store.database import Transaction


class Conversations:
    """`owner` is whose threads and patients are meant; one owner cannot reach another's."""

    def __init__(self, store: Store) -> None:
        self._store, self._vault = store, store.vault

    async def turns(self, thread_id: str, *, owner: str = "") -> list[TurnRecord]:
        """Every turn, with its rejected drafts. Show a patient only `message` and `reply`."""
        thread = self._store.thread_key(owner, thread_id)
        return await self._vault.atransact(lambda run: self._store.turns(run, thread), write=False)

    async def facts(self, thread_id: str, *, owner: str = "") -> list[ListedFact]:
        thread = self._store.thread_key(owner, thread_id)
        opened = await self._vault.atransact(lambda run: self._store.open(run, thread), write=False)
        return listed(_household(opened), datetime.datetime.now(datetime.UTC))

    async def seed(
        self, patient_id: str, patient: Patient | PatientRecord, knowledge: Vocabulary, *, owner: str = ""
    ) -> None:
        """Keep the operator's facts under a patient_id, ahead of any turn."""
        store, key = self._store, self._store.patient_key(owner, patient_id)

        def keep(run: Transaction) -> None:
            kept = store.kept(run, key) or Household()
            store.keep(run, key, seed(kept, patient, knowledge, datetime.datetime.now(datetime.UTC)))

        await self._vault.atransact(keep)

    async def forget(self, thread_id: str, fact_id: str, *, owner: str = "") -> None:
        """Take back a fact, on the patient's or the operator's word."""
        store, thread = self._store, self._store.thread_key(owner, thread_id)

        def edit(run: Transaction) -> None:
            opened = store.open(run, thread)
            household = without(_household(opened), fact_id, datetime.datetime.now(datetime.UTC))
            store.checkpoints.replace_memory(
                run, thread, opened.memory.model_copy(update={"household": household})
            )
            if opened.patient:
                store.keep(run, opened.patient, household)

        async def locked() -> None:
            async with store.locks.hold(thread):
                await self._vault.atransact(edit)

        await outcome(submit(locked()))

    async def erase(self, thread_id: str, *, owner: str = "") -> bool:
        """False when there is no such conversation."""
        return bool(await outcome(submit(self._erase([self._store.thread_key(owner, thread_id)], []))))

    async def erase_patient(self, patient_id: str, *, owner: str = "") -> int:
        """Erase a patient's facts and conversations, and count the conversations."""
        patient = self._store.patient_key(owner, patient_id)
        threads = await self._vault.atransact(lambda run: self._store.threads_of(run, patient), write=False)
        return await outcome(submit(self._erase(threads, [patient])))

    async def expire(self, days: float) -> int:
        """Erase each conversation and patient with no turn in that many days."""
        before = time.time() - days * 86_400

        def idle(run: Transaction, table: str) -> list[str]:
            return [row for (row,) in run(f"SELECT id FROM {table} WHERE updated < ?", [before])]

        threads, patients = await self._vault.atransact(
            lambda run: (idle(run, "threads"), idle(run, "patients")), write=False
        )
        return await outcome(submit(self._erase(threads, patients))) if threads or patients else 0

    async def _erase(self, threads: Sequence[str], patients: Sequence[str]) -> int:
        erased = 0
        for thread in threads:
            async with self._store.locks.hold(thread):
                erased += await self._vault.atransact(lambda run: self._store.erase(run, thread))  # noqa: B023
        await self._vault.atransact(
            lambda run: [run("DELETE FROM patients WHERE id = ?", [p]) for p in patients]
        )
        if erased or patients:
            await self._vault.off_loop(self._vault.database.scrub)
        return erased


def _household(opened: Opened) -> Household:
    return merge(opened.kept, opened.memory.household) if opened.kept else opened.memory.household
