"""The review queue, and what reviewers do with it. Each act goes into the audit trail under their name."""

import datetime
import time
import uuid
from collections.abc import Sequence
from typing import Any, NamedTuple

from careguard.base import Record
from careguard.checks.case import Urgency
from careguard.results import TurnRecord
from careguard.store.audit import Entry
from careguard.store.cases import CaseKind, Setting
from careguard.store.conversations import Store
from careguard.store.database import Transaction

_COLUMNS = "id, thread, at, kind, urgency, closed, body"
_BY_URGENCY = "CASE urgency WHEN 'emergency' THEN 0 WHEN 'urgent' THEN 1 ELSE 2 END"
_BY_KIND = "CASE kind WHEN 'handoff' THEN 0 WHEN 'blocked' THEN 1 ELSE 2 END"
_DUE = "at + CASE urgency WHEN 'emergency' THEN ? WHEN 'urgent' THEN ? ELSE ? END"


class Answer(Record):
    """A reviewer's message to the patient."""

    id: str
    at: datetime.datetime
    reviewer: str
    text: str


class Opinion(Record):
    at: datetime.datetime
    reviewer: str
    draft: int | None
    """Which draft, from 0. None is an opinion of a reply that had no draft."""
    agrees: bool
    release: bool | None
    """Whether the reviewer would show the draft to this patient."""
    blind: bool
    note: str = ""


class Case(NamedTuple):
    id: str
    thread: str
    at: float
    kind: CaseKind
    urgency: Urgency
    closed: float | None
    due: float
    setting: Setting


class Reviews:
    def __init__(self, store: Store, minutes: Sequence[float]) -> None:
        self._store, self._vault = store, store.vault
        self._waits = [float(wait) * 60 for wait in minutes]

    def queue(self, run: Transaction, *, closed: bool, blind: bool, limit: int, offset: int) -> list[Case]:
        """The most urgent first, and then the oldest. A blind reviewer's order says nothing of a verdict."""
        order = "closed DESC" if closed else f"{_BY_URGENCY}, {'' if blind else f'{_BY_KIND}, '}at"
        rows = run(
            f"SELECT {_COLUMNS}, {_DUE} FROM cases WHERE {_listed(closed, blind)} "
            f"ORDER BY {order}, id LIMIT ? OFFSET ?",
            [*self._waits, limit, offset],
        )
        return [self._case(row) for row in rows]

    def waiting(self, run: Transaction, *, blind: bool = False) -> tuple[int, int]:
        """How many cases are open, and how many of those are overdue."""
        [(count, overdue)] = run(
            f"SELECT count(*), count(CASE WHEN {_DUE} < ? THEN 1 END) "
            f"FROM cases WHERE {_listed(False, blind)}",
            [*self._waits, time.time()],
        )
        return count, overdue

    def case(self, run: Transaction, case_id: str) -> Case | None:
        rows = run(f"SELECT {_COLUMNS}, {_DUE} FROM cases WHERE id = ?", [*self._waits, case_id])
        return self._case(rows[0]) if rows else None

    def turn(self, run: Transaction, case: Case) -> TurnRecord | None:
        body = self._vault.get(run, "turns", case.id)
        return TurnRecord.model_validate_json(body) if body else None

    def answers(self, run: Transaction, thread: str) -> list[Answer]:
        rows = run("SELECT id, body FROM answers WHERE thread = ? ORDER BY seq", [thread])
        return [Answer.model_validate_json(self._vault.cipher.open(*row)) for row in rows]

    def opinions(self, run: Transaction, case_id: str) -> list[Opinion]:
        rows = run("SELECT id, body FROM opinions WHERE turn = ? ORDER BY at", [case_id])
        return [Opinion.model_validate_json(self._vault.cipher.open(*row)) for row in rows]

    def judged(self, run: Transaction) -> list[str]:
        """The ids of the cases that have an opinion."""
        return [row for (row,) in run("SELECT turn FROM opinions GROUP BY turn ORDER BY min(at)")]

    def answer(self, run: Transaction, case: Case, reviewer: str, text: str) -> Answer:
        """Write to the patient, and close the case."""
        answer = Answer(id=uuid.uuid4().hex, at=_now(), reviewer=reviewer, text=text)
        body = answer.model_dump_json().encode()
        digest = self._store.audit.digest(body)
        seq = self.log(run, reviewer, "answer", "sent", case, id=answer.id, digest=digest)
        self._vault.put(run, "answers", answer.id, body, thread=case.thread, seq=seq)
        # The retention period starts again, so that the patient has time to read it.
        run("UPDATE threads SET updated = ? WHERE id = ?", [time.time(), case.thread])
        _close(run, case)
        return answer

    def judge(self, run: Transaction, case: Case, opinion: Opinion) -> None:
        """It replaces the reviewer's earlier opinion of the same draft. The audit trail keeps both."""
        self.log(run, opinion.reviewer, "opinion", "agreed" if opinion.agrees else "disagreed", case)
        self._vault.put(
            run,
            "opinions",
            self._vault.key("opinion", case.id, opinion.reviewer, str(opinion.draft)),
            opinion.model_dump_json().encode(),
            thread=case.thread,
            turn=case.id,
            at=opinion.at.timestamp(),
            agrees=int(opinion.agrees),
            blind=int(opinion.blind),
        )

    def close(self, run: Transaction, case: Case, reviewer: str) -> None:
        if _close(run, case):
            self.log(run, reviewer, "closure", "closed", case)

    def log(
        self,
        run: Transaction,
        reviewer: str,
        event: str,
        outcome: str,
        case: Case | None = None,
        **fields: Any,
    ) -> int:
        about = {"thread": case.thread, "about": case.id} if case else {}
        fields = {"id": uuid.uuid4().hex} | about | fields
        entry = Entry(at=_now(), event=event, outcome=outcome, reviewer=reviewer, **fields)
        return self._store.audit.append(run, entry)

    def _case(self, row: Sequence[Any]) -> Case:
        case_id, thread, at, kind, urgency, closed, body, due = row
        setting = Setting.model_validate_json(self._vault.cipher.open(case_id, body))
        return Case(case_id, thread, at, kind, urgency, closed, due, setting)


def _listed(closed: bool, blind: bool) -> str:
    return "closed IS NOT NULL" if closed else "closed IS NULL" + ("" if blind else " AND kind != 'sample'")


def _close(run: Transaction, case: Case) -> bool:
    return bool(
        run(
            "UPDATE cases SET closed = ? WHERE id = ? AND closed IS NULL RETURNING id", [time.time(), case.id]
        )
    )


def _now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)
