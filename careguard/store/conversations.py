"""Conversations and patients: recording a turn, reading it back, and erasing it."""

import datetime
import time
import uuid
from collections.abc import Collection
from typing import Any, NamedTuple

from careguard.errors import InputError
from careguard.patient.memory import Memory
from careguard.patient.record import Household
from careguard.patient.seed import merge
from careguard.results import TurnRecord
from careguard.settings import Settings
from careguard.store.audit import Audit, Decision, Entry
from careguard.store.cases import kind_of, open_case
from careguard.store.checkpoints import Checkpoints
from careguard.store.database import Transaction
from careguard.store.locks import ThreadLocks
from careguard.store.schema import BY_THREAD
from careguard.store.vault import Vault


class Opened(NamedTuple):
    memory: Memory
    patient: str | None
    kept: Household | None


class Store:
    """Methods take row ids from `thread_key` and `patient_key`, and a transaction from `vault`."""

    def __init__(self, settings: Settings) -> None:
        self.vault = Vault(settings)
        self.audit = Audit(self.vault, settings)
        self.checkpoints = Checkpoints(self.vault)
        self.locks = ThreadLocks(self.vault)
        self._alerts = settings.webhook_url is not None

    def thread_key(self, owner: str, thread_id: str) -> str:
        return self.vault.key("thread", owner, thread_id)

    def patient_key(self, owner: str, patient_id: str) -> str:
        return self.vault.key("patient", owner, patient_id)

    def open(self, run: Transaction, thread: str, patient: str | None = None) -> Opened:
        """A conversation keeps the patient that it was first given."""
        bound = self._patient_of(run, thread)
        if patient and bound and patient != bound:
            raise InputError("This thread belongs to another patient_id.")
        patient = patient or bound
        return Opened(
            self.checkpoints.memory(run, thread), patient, self.kept(run, patient) if patient else None
        )

    def kept(self, run: Transaction, patient: str) -> Household | None:
        body = self.vault.get(run, "patients", patient)
        return Household.model_validate_json(body) if body else None

    def keep(self, run: Transaction, patient: str, household: Household) -> None:
        """Merged with what is there now, since the patient's other conversations run meanwhile."""
        self.vault.database.exclusive(run)
        kept = self.kept(run, patient)
        household = merge(kept, household) if kept else household
        self.vault.put(run, "patients", patient, household.model_dump_json().encode(), updated=time.time())

    def record(
        self, run: Transaction, thread: str, patient: str | None, turn: TurnRecord, household: Household
    ) -> None:
        body, reply = turn.model_dump_json().encode(), turn.reply
        entry = Entry(
            id=turn.id,
            at=turn.at,
            event="turn",
            outcome=reply.status,
            thread=thread,
            decisions=tuple(Decision.of(draft.verdict) for draft in turn.drafts),
            versions=turn.versions,
            timings=turn.timings,
            digest=self.audit.digest(body),
        )
        self.vault.put(
            run,
            "turns",
            turn.id,
            body,
            thread=thread,
            seq=self.audit.append(run, entry),
            at=turn.at.timestamp(),
            status=reply.status,
            urgency=reply.urgency,
            refinements=reply.refinements,
            seconds=turn.seconds,
        )
        if kind_of(turn):
            open_case(self.vault, run, thread, turn, self.checkpoints.memory(run, thread), alert=self._alerts)
        self.touch(run, thread, patient)
        if patient:
            self.keep(run, patient, household)

    def touch(self, run: Transaction, thread: str, patient: str | None) -> None:
        run(
            "INSERT INTO threads VALUES (?, ?, ?) ON CONFLICT (id) "
            "DO UPDATE SET patient = excluded.patient, updated = excluded.updated",
            [thread, patient, time.time()],
        )

    def turns(self, run: Transaction, thread: str) -> list[TurnRecord]:
        rows = run("SELECT id, body FROM turns WHERE thread = ? ORDER BY seq", [thread])
        return [TurnRecord.model_validate_json(self.vault.cipher.open(row, body)) for row, body in rows]

    def threads_of(self, run: Transaction, patient: str) -> list[str]:
        return [row for (row,) in run("SELECT id FROM threads WHERE patient = ?", [patient])]

    def erase(self, run: Transaction, thread: str) -> bool:
        """Delete a conversation. Facts under its patient_id stay, without the words that they came from."""
        if not run(
            "SELECT 1 FROM threads WHERE id = ? UNION SELECT 1 FROM checkpoints WHERE id = ?", [thread] * 2
        ):
            return False
        now = datetime.datetime.now(datetime.UTC)
        self.audit.append(
            run, Entry(id=uuid.uuid4().hex, at=now, event="erasure", outcome="erased", thread=thread)
        )
        patient = self._patient_of(run, thread)
        times = {turn.at for turn in self.turns(run, thread)} if patient else set()
        for table, column in BY_THREAD.items():
            run(f"DELETE FROM {table} WHERE {column} = ?", [thread])
        if patient and (kept := self.kept(run, patient)):
            body = Household.model_validate(_unquoted(kept.model_dump(), times)).model_dump_json().encode()
            run("UPDATE patients SET body = ? WHERE id = ?", [self.vault.cipher.seal(patient, body), patient])
            for other in self.threads_of(run, patient):
                memory = self.checkpoints.memory(run, other).model_dump()
                self.checkpoints.replace_memory(run, other, Memory.model_validate(_unquoted(memory, times)))
        return True

    def _patient_of(self, run: Transaction, thread: str) -> str | None:
        found = run("SELECT patient FROM threads WHERE id = ?", [thread])
        return str(found[0][0]) if found and found[0][0] else None


def _unquoted(data: Any, times: Collection[datetime.datetime]) -> Any:
    """A dumped record without the quotes of the facts that were learned at those times."""
    if isinstance(data, dict):
        blank = {"quote": ""} if "quote" in data and data.get("at") in times else {}
        return {name: _unquoted(value, times) for name, value in data.items()} | blank
    return [_unquoted(value, times) for value in data] if isinstance(data, list | tuple) else data
