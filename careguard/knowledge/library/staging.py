"""Reading files into a new version of the library, which then waits for approval."""

import contextlib
import dataclasses
import datetime
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from careguard.errors import InputError
from careguard.knowledge.core import core_pack
from careguard.knowledge.library.changes import compare, fingerprint
from careguard.knowledge.library.derivation import derive
from careguard.knowledge.library.entries import Entry, Fact, Label, UnknownFormatError
from careguard.knowledge.library.readers.files import read_file
from careguard.knowledge.library.versions import Library, Update
from careguard.knowledge.search_index import (
    SCHEMA,
    Page,
    Reach,
    finish_index,
    remove_page,
    unembedded,
    write_page,
)
from careguard.knowledge.sources import Grade
from careguard.models import embedding

Progress = Callable[[str, int, int], None]
"""Hears what is being done, how much of it is done, and how much there is."""

LABELS_KEPT = 3
"""The newest labels kept for one medicine. openFDA has thousands for acetaminophen, nearly all alike."""
_TABLES = """
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE facts (kind TEXT, subject TEXT, object TEXT, detail TEXT, routes TEXT, source TEXT, page TEXT,
    UNIQUE (kind, subject, object, page));
CREATE INDEX facts_of_page ON facts (page);
CREATE TABLE labels (key TEXT PRIMARY KEY, formula TEXT, date TEXT);
CREATE INDEX labels_of_formula ON labels (formula, date);
"""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Options:
    """What the operator says of every page in an import, in place of what its file says."""

    grade: Grade | None = None
    date: datetime.date | None = None
    domain: Reach | None = None


def stage(
    library: Library,
    paths: Sequence[Path],
    options: Options = Options(),
    progress: Progress = lambda *_: None,
) -> Update | None:
    """Add files and folders to the pending update, or start one. None means that they change nothing."""
    files = list(_files(paths))
    with library.writing() as state:
        base, draft = state.pending or state.active, library.path("lib-draft")
        earlier = library.pending()
        draft.unlink(missing_ok=True)
        if base:
            shutil.copyfile(library.path(base), draft)
        with contextlib.closing(sqlite3.connect(draft)) as db:
            # No journal: a draft that fails is thrown away whole.
            db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
            if not base:
                db.executescript(SCHEMA + _TABLES)
            before = fingerprint(db)
            writer = _Writer(db, options)
            writer.read(files, progress)
            gists = unembedded(db) if embedding.fetch() else []
            if (digest := fingerprint(db)) == before and not gists:
                if not base:
                    raise InputError("Nothing to import: the files hold no pages or facts that can be used.")
                return None
            finish_index(db, _reported(gists, progress))
            progress("Matching hazards to the core pack", 0, 1)
            extension = derive(db, core_pack())
            summary = compare(db, extension, library, state.active)
            update = Update(
                version=f"lib{state.staged + 1}-{digest[:8]}",
                staged_at=datetime.datetime.now(datetime.UTC),
                files=tuple(dict.fromkeys([*(earlier.files if earlier else ()), *writer.files])),
                skipped=tuple(writer.skipped),
                counts=summary.counts,
                publishers=dict(
                    db.execute("SELECT publisher, count(*) FROM pages GROUP BY 1 ORDER BY 2 DESC")
                ),
                changes=summary.changes,
                conflicts=(*writer.conflicts, *summary.conflicts),
            )
            meta = {
                "core": core_pack().version,
                "extension": extension.model_dump_json(exclude_defaults=True),
            }
            meta["update"] = update.model_dump_json()
            db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", meta.items())
            db.commit()
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(library.path(update.version))
        library.save(state.model_copy(update={"pending": update.version, "staged": state.staged + 1}))
        progress("Matching hazards to the core pack", 1, 1)
    return update


def _files(paths: Sequence[Path]) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether the operator named it rather than its folder."""
    for path in paths:
        if path.is_dir():
            for found in sorted(path.rglob("*")):
                hidden = any(part.startswith((".", "~$")) for part in found.relative_to(path).parts)
                if found.is_file() and not hidden:
                    yield found, False
        elif path.is_file():
            yield path, True
        else:
            raise InputError(f"There is no file or folder at {path}.")


def _reported(gists: list[int], progress: Progress) -> Iterator[int]:
    for done, gist in enumerate(gists, 1):
        yield gist
        progress("Embedding", done, len(gists))


class _Writer:
    def __init__(self, db: sqlite3.Connection, options: Options) -> None:
        self._db = db
        self._overrides = {name: value for name, value in dataclasses.asdict(options).items() if value}
        self.files: list[str] = []
        self.skipped: list[str] = []
        self.conflicts: list[str] = []

    def read(self, files: Sequence[tuple[Path, bool]], progress: Progress) -> None:
        total, done = sum(path.stat().st_size for path, _ in files), 0
        owners: dict[str, Path] = {}
        for path, named in files:
            # Two documents of one name in one import are different documents.
            first = owners.setdefault(path.name, path.resolve()) == path.resolve()
            name = path.name if first else "/".join(path.resolve().parts[-3:])

            def advance(read: int, start: int = done) -> None:
                progress("Reading", start + read, total)

            try:
                for entry in read_file(path, name, advance):
                    self._write(entry)
                self.files.append(name)
            except UnknownFormatError as error:
                if named:
                    raise InputError(f"Cannot import {path}: {error}.") from None
                self.skipped.append(f"{name}: {error}")
            done += path.stat().st_size
            advance(0, done)
        if not self.files:
            raise InputError("Nothing to import: no file there is in a format that the library reads.")

    def _write(self, entry: Entry) -> None:
        if isinstance(entry, Fact):
            self._facts([entry], "")
            return
        page = dataclasses.replace(entry.page if isinstance(entry, Label) else entry, **self._overrides)
        if not page.parts or self._outdated(page):
            return
        if not isinstance(entry, Label):
            write_page(self._db, page)
            return
        # A brand is worth knowing even when its label is one too many to keep.
        self._facts([fact for fact in entry.facts if fact.kind == "brand"], "")
        self._db.execute(
            "INSERT INTO labels VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET formula = ?2, date = ?3",
            [page.key, entry.formula, str(page.date or "")],
        )
        surplus = self._db.execute(
            "SELECT key FROM labels WHERE formula = ? ORDER BY date DESC, key LIMIT -1 OFFSET ?",
            [entry.formula, LABELS_KEPT],
        ).fetchall()
        for (key,) in surplus:
            self._db.execute("DELETE FROM labels WHERE key = ?", [key])
            self._db.execute("DELETE FROM facts WHERE page = ?", [key])
            remove_page(self._db, key)
        if (page.key,) not in surplus:
            write_page(self._db, page)
            self._db.execute("DELETE FROM facts WHERE page = ?", [page.key])
            self._facts([fact for fact in entry.facts if fact.kind != "brand"], page.key)

    def _outdated(self, page: Page) -> bool:
        held = self._db.execute("SELECT date FROM pages WHERE key = ?", [page.key]).fetchone()
        if not (held and held[0] and page.date and str(page.date) < held[0]):
            return False
        self.conflicts.append(
            f"{page.citation.title}: the file is from {page.date} and the library's copy from {held[0]}. "
            "The newer one stays."
        )
        return True

    def _facts(self, facts: list[Fact], page: str) -> None:
        self._db.executemany(
            """INSERT INTO facts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
            ON CONFLICT DO UPDATE SET detail = ?4, routes = iif(?5 = '', routes, ?5), source = ?6""",
            [(*fact, page) for fact in facts],
        )
