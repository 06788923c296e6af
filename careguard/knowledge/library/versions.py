"""The library's versions: which one is active, which is waiting, and the moves between them.

Each version is one SQLite file that is never written again. `state.json` names them, and replacing it is
the only step that changes what a guard sees, so a failure at any other moment leaves the old version whole.
"""

import contextlib
import datetime
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from pydantic import Field, ValidationError

from careguard.base import Record
from careguard.errors import BusyError, InputError, StoreError

FORMAT = 1
KEPT = 5
"""How many approved versions stay on disk."""


class Tally(Record):
    added: int = 0
    changed: int = 0
    removed: int = 0
    total: int = 0


class Update(Record):
    """A version, and how it differs from the one that was active when it was staged."""

    version: str
    staged_at: datetime.datetime
    files: tuple[str, ...]
    skipped: tuple[str, ...]
    counts: dict[str, Tally]
    """For pages, medicines, brands and rules."""
    publishers: dict[str, int]
    """How many pages the version holds from each."""
    changes: tuple[str, ...]
    conflicts: tuple[str, ...]


class _Header(Record, extra="ignore"):
    format: int


class State(Record):
    format: int = FORMAT
    approved: tuple[str, ...] = ()
    """Oldest first. The last is active."""
    pending: str | None = None
    staged: int = Field(default=0, ge=0)
    """How many versions there have been, so that no name is used twice."""

    @property
    def active(self) -> str | None:
        return self.approved[-1] if self.approved else None


class Library:
    """What an operator has added under one CAREGUARD_HOME. Reading it creates nothing."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "library"

    def state(self) -> State:
        path = self.folder / "state.json"
        try:
            text = path.read_bytes()
            if (found := _Header.model_validate_json(text).format) != FORMAT:
                raise StoreError(
                    f"The library in {self.folder} has format {found}, and this CareGuard reads {FORMAT}. "
                    "Use the CareGuard that wrote it, or move the folder away and import again."
                )
            return State.model_validate_json(text)
        except FileNotFoundError:
            return State()
        except OSError as error:
            raise StoreError(f"Cannot read {path}: {error.strerror}.") from None
        except ValidationError:
            raise StoreError(f"{path} is damaged. Move {self.folder} away and import again.") from None

    def active(self) -> Update | None:
        return self.update(version) if (version := self.state().active) else None

    def pending(self) -> Update | None:
        return self.update(version) if (version := self.state().pending) else None

    def approve(self, version: str | None = None) -> Update:
        """Make the pending update active. Name the `version` that was reviewed, to approve no other."""
        with self.writing() as state:
            update = self.update(self._waiting(state, version))
            approved = (*state.approved, update.version)[-KEPT:]
            self.save(state.model_copy(update={"approved": approved, "pending": None}))
        return update

    def reject(self, version: str | None = None) -> str:
        """Discard the pending update, and return its version."""
        with self.writing() as state:
            rejected = self._waiting(state, version)
            self.save(state.model_copy(update={"pending": None}))
        return rejected

    def rollback(self) -> Update | None:
        """Return to the version before, or with None to the core pack alone.

        A pending update is discarded too, because it holds everything that the active version does.
        """
        with self.writing() as state:
            if not state.approved:
                raise InputError("There is nothing to roll back: only the core pack is active.")
            restored = self.update(state.approved[-2]) if len(state.approved) > 1 else None
            self.save(state.model_copy(update={"approved": state.approved[:-1], "pending": None}))
        return restored

    def update(self, version: str) -> Update:
        with contextlib.closing(self.connect(version)) as db:
            return Update.model_validate_json(read_meta(db, "update"))

    def path(self, version: str) -> Path:
        return self.folder / f"{version}.sqlite"

    def connect(self, version: str) -> sqlite3.Connection:
        path = self.path(version).absolute()
        db = None
        try:
            db = sqlite3.connect(f"{path.as_uri()}?immutable=1&mode=ro", uri=True, check_same_thread=False)
            db.execute("PRAGMA mmap_size = 1073741824")
            read_meta(db, "core")
        except sqlite3.Error as error:
            if db:
                db.close()
            raise StoreError(f"Cannot open {path} ({error}). Run `careguard kb rollback`.") from None
        return db

    @contextlib.contextmanager
    def writing(self) -> Iterator[State]:
        """The state, held against other writers. Files that it no longer names are removed afterwards."""
        from filelock import FileLock, Timeout

        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / "lock", timeout=2):
                state = self.state()
                try:
                    yield state
                finally:
                    self._sweep()
        except Timeout:
            raise BusyError("Another command is changing the library. Try again when it ends.") from None
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot write the library in {self.folder}: {error}") from None

    def save(self, state: State) -> None:
        partial = self.folder / "state.partial"
        with partial.open("w", encoding="utf-8") as file:
            file.write(state.model_dump_json(indent=2))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(self.folder / "state.json")

    def _sweep(self) -> None:
        state = self.state()
        for path in self.folder.glob("lib*.sqlite"):
            if path.stem not in (*state.approved, state.pending):
                with contextlib.suppress(PermissionError):  # Windows keeps a file that a guard has open.
                    path.unlink()

    @staticmethod
    def _waiting(state: State, version: str | None) -> str:
        if state.pending is None:
            raise InputError("No update is waiting. Stage one with `careguard kb import` or `kb sync`.")
        if version not in (None, state.pending):
            raise InputError(f"The update that is waiting is {state.pending}. Review that one.")
        return state.pending


def read_meta(db: sqlite3.Connection, name: str) -> str:
    return str(db.execute("SELECT value FROM meta WHERE name = ?", [name]).fetchone()[0])
