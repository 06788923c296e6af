"""SQLite and Postgres behind one small interface: transactions, and a lock per conversation."""

import contextlib
import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

import filelock

from careguard.errors import StoreError

MEMORY = ":memory:"


class Transaction(Protocol):
    def __call__(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        """Run one statement, with `?` for each value, and give its rows."""


class Database(Protocol):
    blob: str
    """The column type for bytes."""
    threads: int
    """How many transactions can usefully run at once."""

    def transaction(self, *, write: bool = True) -> AbstractContextManager[Transaction]: ...
    def exclusive(self, run: Transaction) -> None:
        """Wait for, and keep out, every other transaction that calls this."""

    def try_lock(self, key: str) -> bool:
        """Take a conversation's lock against other processes. It ends with the process."""

    def unlock(self, key: str) -> None: ...
    def scrub(self) -> None:
        """Remove what deleted rows left in the files."""

    def close(self) -> None: ...


def connect(address: str) -> Database:
    if address.startswith(("postgres://", "postgresql://")):
        from careguard.store.postgres import Postgres

        return Postgres(address)
    if "://" in address:
        raise StoreError("The store is a file's path or a postgresql:// URL.")
    return SQLite(address)


class SQLite:
    blob = "BLOB"
    threads = 1

    def __init__(self, address: str) -> None:
        self.path = None if address == MEMORY else Path(address).expanduser().resolve()
        self._mutex = threading.Lock()
        self._held: dict[str, filelock.BaseFileLock] = {}
        try:
            if self.path:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._locks = self.path.with_name(f"{self.path.name}.locks")
                self._locks.mkdir(mode=0o700, exist_ok=True)
                # Only if it is missing: closing any handle on the file drops this process's SQLite locks.
                with contextlib.suppress(FileExistsError):
                    os.close(os.open(self.path, os.O_CREAT | os.O_EXCL, 0o600))
            self._connection = sqlite3.connect(
                self.path or MEMORY, timeout=30, isolation_level=None, check_same_thread=False
            )
            # Changing the journal mode fails at once, without waiting, if another process is starting too.
            with filelock.FileLock(self._locks / "open") if self.path else contextlib.nullcontext():
                self._connection.executescript("PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON")
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot open the store at {address}: {error}") from None

    @contextlib.contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[Transaction]:
        try:
            with self._mutex, self._connection:
                self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield lambda sql, values=(): self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise StoreError(f"The store failed: {error}") from None

    def exclusive(self, run: Transaction) -> None:
        """SQLite has one writer at a time already."""

    def try_lock(self, key: str) -> bool:
        if self.path:
            # Conversations share 65,536 lock files, so that the folder does not grow without end.
            # The lock is re-entrant, so two of this process's that share a file do not wait for each other.
            path = self._locks / key[:4]
            others = (held for other, held in self._held.items() if other[:4] == path.name)
            lock = next(others, None) or filelock.FileLock(path, thread_local=False)
            try:
                lock.acquire(blocking=False)
            except filelock.Timeout:
                return False
            self._held[key] = lock
        return True

    def unlock(self, key: str) -> None:
        if self.path:
            self._held.pop(key).release()

    def scrub(self) -> None:
        with self._mutex:
            if self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise StoreError(
                    "The rows are deleted, but a reader holds the store's log open. Erase again."
                )

    def close(self) -> None:
        with self._mutex:
            self._connection.close()
