"""The audit trail: a chain of keyed hashes over entries with no text, so erasure leaves it whole."""

import datetime
import hmac
import os
import secrets
from collections.abc import Sequence
from pathlib import Path

from careguard.base import Record
from careguard.checks.verdict import Action, Verdict
from careguard.errors import StoreError
from careguard.results import Versions
from careguard.settings import Settings
from careguard.store.database import SQLite, Transaction
from careguard.store.vault import Vault, get_meta, set_meta

_PAGE = 1000
_TEXTS = {"turn": "turns", "answer": "answers"}
"""The events whose text a patient read, and the tables that hold it."""


class FindingNote(Record):
    check: str
    kind: str
    level: int
    source: str


class Decision(Record):
    action: Action
    sra: int
    hra: int
    hri: float
    findings: tuple[FindingNote, ...]

    @classmethod
    def of(cls, verdict: Verdict) -> "Decision":
        notes = (
            FindingNote(check=f.check, kind=f.kind, level=f.level, source=f.source) for f in verdict.findings
        )
        return cls(
            action=verdict.action,
            sra=verdict.sra,
            hra=verdict.hra,
            hri=verdict.risk_index.hri,
            findings=tuple(notes),
        )


class Entry(Record):
    id: str
    """For a turn, the id of its record."""
    at: datetime.datetime
    event: str
    """`turn`, `check`, `erasure`; a reviewer's `answer`, `opinion`, `closure`, `export` or `knowledge`."""
    outcome: str
    thread: str | None = None
    reviewer: str | None = None
    about: str | None = None
    """The turn, or the knowledge version, that the reviewer acted on."""
    decisions: tuple[Decision, ...] = ()
    versions: Versions | None = None
    timings: dict[str, float] = {}  # noqa: RUF012 - pydantic copies defaults
    digest: str | None = None
    """A keyed hash of the turn's record, or of the checked row."""


class Verification(Record):
    entries: int
    head: str
    faults: tuple[str, ...]


class Audit:
    def __init__(self, vault: Vault, settings: Settings) -> None:
        self._vault = vault
        vault.transact(lambda run: self._take_key(run, settings))

    def _take_key(self, run: Transaction, settings: Settings) -> None:
        database = self._vault.database
        database.exclusive(run)
        known = get_meta(run, "audit_key")
        if settings.audit_key:
            self._key = settings.audit_key.get_secret_value().encode()
        elif isinstance(database, SQLite) and database.path:
            self._key = _key_file(database.path.with_name(f"{database.path.name}.key"), create=known is None)
        else:
            self._key = self._vault.key("audit").encode()
        if known is None:
            set_meta(run, "audit_key", self.digest(b"fingerprint"))
            set_meta(run, "audit_head", self._signed_head(0, ""))
        elif known != self.digest(b"fingerprint"):
            raise StoreError(
                "The audit trail was started with another key. Set CAREGUARD_AUDIT_KEY to that key."
            )

    def digest(self, data: bytes) -> str:
        return hmac.new(self._key, data, "sha256").hexdigest()

    def append(self, run: Transaction, entry: Entry) -> int:
        self._vault.database.exclusive(run)
        # From the signed head and not the last row, so that a new entry cannot cover up a cut tail.
        last, previous, _ = (get_meta(run, "audit_head") or "0::").split(":")
        if get_meta(run, "audit_head") != self._signed_head(int(last), previous):
            previous = "broken"
        seq, body = int(last) + 1, entry.model_dump_json().encode()
        mac = self._link(seq, previous, body)
        self._vault.put(run, "audit", entry.id, body, seq=seq, mac=mac)
        set_meta(run, "audit_head", self._signed_head(seq, mac))
        return seq

    def entries(self, *, last: int) -> list[tuple[int, Entry]]:
        rows = self._rows("ORDER BY seq DESC LIMIT ?", [last])
        return [(seq, Entry.model_validate_json(body)) for seq, _, body in reversed(rows)]

    def entry(self, seq: int) -> Entry | None:
        rows = self._rows("WHERE seq = ?", [seq])
        return Entry.model_validate_json(rows[0][2]) if rows else None

    def verify(self) -> Verification:
        """Check every link, the head, and each turn's text that has not been erased."""
        head = self._vault.transact(lambda run: get_meta(run, "audit_head"), write=False) or "0::"
        end = int(head.partition(":")[0])
        seen, previous, faults = 0, "", []
        missing: dict[str | None, int] = {}
        while rows := self._rows("WHERE seq > ? AND seq <= ? ORDER BY seq LIMIT ?", [seen, end, _PAGE]):
            for seq, mac, body in rows:
                if seq != seen + 1:
                    faults.append(f"Entries {seen + 1} to {seq - 1} are missing.")
                elif mac != self._link(seq, previous, body):
                    faults.append(f"Entry {seq} was altered.")
                elif (entry := Entry.model_validate_json(body)).event == "erasure":
                    missing.pop(entry.thread, None)
                elif entry.event in _TEXTS:
                    if (text := self._text(entry)) is None:
                        missing[entry.thread] = seq
                    elif self.digest(text) != entry.digest:
                        faults.append(f"The text of entry {seq} was altered.")
                seen, previous = seq, mac
        if head != self._signed_head(seen, previous):
            faults.append(f"The trail does not end where its head says: entries after {seen} are missing.")
        faults += [
            f"The text of entry {seq} is gone, and no erasure is recorded." for seq in missing.values()
        ]
        return Verification(entries=seen, head=previous, faults=tuple(faults))

    def _text(self, entry: Entry) -> bytes | None:
        return self._vault.transact(
            lambda run: self._vault.get(run, _TEXTS[entry.event], entry.id), write=False
        )

    def _rows(self, where: str, values: Sequence[int]) -> list[tuple[int, str, bytes]]:
        rows = self._vault.transact(
            lambda run: run(f"SELECT seq, mac, id, body FROM audit {where}", values), write=False
        )
        opened = ((seq, mac, self._vault.cipher.open(row, body)) for seq, mac, row, body in rows)
        # An edit in a SQL shell turns the bytes into text, and must read as an alteration.
        return [(seq, mac, body.encode() if isinstance(body, str) else body) for seq, mac, body in opened]

    def _link(self, seq: int, previous: str, body: bytes) -> str:
        return self.digest(f"{seq}:{previous}:".encode() + body)

    def _signed_head(self, seq: int, mac: str) -> str:
        return f"{seq}:{mac}:{self.digest(f'head:{seq}:{mac}'.encode())}"


def _key_file(path: Path, *, create: bool) -> bytes:
    if create and not path.exists():
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
            file.write(secrets.token_hex(32))
    try:
        return path.read_bytes().strip()
    except OSError:
        raise StoreError(
            f"The audit trail's key is missing. Restore {path}, or set CAREGUARD_AUDIT_KEY."
        ) from None
