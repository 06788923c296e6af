"""Pages and their passages in SQLite. The core pack and each version of the library have one such index."""

import datetime
import functools
import hashlib
import sqlite3
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from careguard.knowledge.search_terms import name_key, search_words, terms
from careguard.knowledge.sources import Citation, Grade, Passage
from careguard.models import embedding

Reach = Literal["health", "public-service", "any"]
PageKind = Literal["topic", "medicine", "document", "note"]

SCHEMA = """
CREATE TABLE pages (id INTEGER PRIMARY KEY, key TEXT UNIQUE, kind TEXT, source TEXT, title TEXT,
    publisher TEXT, url TEXT, grade TEXT, date TEXT, domain TEXT, routes TEXT, digest TEXT);
CREATE TABLE names (name TEXT, page INTEGER, PRIMARY KEY (name, page)) WITHOUT ROWID;
CREATE INDEX names_of_page ON names (page);
CREATE TABLE passages (id INTEGER PRIMARY KEY, page INTEGER, section TEXT, heading TEXT, text TEXT,
    gist INTEGER);
CREATE INDEX passages_of_page ON passages (page);
CREATE INDEX passages_of_gist ON passages (gist);
CREATE TABLE gists (id INTEGER PRIMARY KEY, text TEXT UNIQUE, vector BLOB);
CREATE VIRTUAL TABLE words USING fts5 (heading, body, domain, content='');
CREATE VIRTUAL TABLE vocabulary USING fts5vocab (words, row);
CREATE TABLE frequencies (term TEXT PRIMARY KEY, passages INTEGER) WITHOUT ROWID;
"""
_HIT = """SELECT passages.id, section, heading, text, gist, key, kind, source, title, publisher, url, grade,
    date, routes FROM passages JOIN pages ON pages.id = page"""
_DOMAIN_TOKENS = {"health": "0h", "public-service": "0p", "any": "0h 0p"}
_SCALE = 256
"""A unit vector's components stay within a half of zero, so they fit a byte at this scale."""


@dataclass(frozen=True, kw_only=True)
class Page:
    """A source as it is indexed. A later page with the same key replaces it."""

    key: str
    kind: PageKind
    citation: Citation
    grade: Grade
    parts: Sequence[tuple[str, str]]
    """Each passage, after the name of its section."""
    date: datetime.date | None = None
    domain: Reach = "health"
    names: Sequence[str] = ()
    """What a patient may call the page's subject."""
    routes: Sequence[str] = ()
    keywords: str = ""


@dataclass(frozen=True, slots=True)
class Hit:
    """A stored passage. Most are only ranked, so the typed record is made on demand."""

    id: int
    section: str
    heading: str
    text: str
    gist: int | None
    page: str
    kind: PageKind
    source: str
    title: str
    publisher: str
    url: str | None
    grade: Grade
    date: str | None
    routes: str

    def passage(self, score: float = 0.0) -> Passage:
        citation = Citation(id=self.source, title=self.title, publisher=self.publisher, url=self.url)
        date = datetime.date.fromisoformat(self.date) if self.date else None
        return Passage(
            text=self.text, citation=citation, grade=self.grade, date=date, section=self.section, score=score
        )


def write_page(db: sqlite3.Connection, page: Page) -> None:
    digest = hashlib.sha256(repr(page).encode()).hexdigest()[:16]
    if db.execute("SELECT 1 FROM pages WHERE key = ? AND digest = ?", [page.key, digest]).fetchone():
        return
    remove_page(db, page.key)
    cited, date = page.citation, page.date and page.date.isoformat()
    about = [cited.id, cited.title, cited.publisher, cited.url, page.grade, date, page.domain]
    number = db.execute(
        "INSERT INTO pages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [page.key, page.kind, *about, " ".join(page.routes), digest],
    ).lastrowid
    names = {name_key(name) for name in page.names} - {""}
    db.executemany("INSERT INTO names VALUES (?, ?)", [(name, number) for name in names])
    subject = terms(" ".join([cited.title, *page.names[:8], page.keywords]))
    for section, text in page.parts:
        heading = " ".join(dict.fromkeys(subject + terms(search_words().sections.get(section, section))))
        # A title tells what a topic's passages are about. In a free-form document only the passage does.
        gist = {"document": f"{cited.title}. {text}", "note": None}.get(page.kind, cited.title.lower())
        db.execute("INSERT OR IGNORE INTO gists (text) SELECT ?1 WHERE ?1 IS NOT NULL", [gist])
        row = db.execute(
            "INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, (SELECT id FROM gists WHERE text = ?))",
            [number, section, heading, text, gist],
        ).lastrowid
        db.execute(
            "INSERT INTO words (rowid, heading, body, domain) VALUES (?, ?, ?, ?)",
            [row, heading, " ".join(terms(text)), _DOMAIN_TOKENS[page.domain]],
        )


def remove_page(db: sqlite3.Connection, key: str) -> None:
    if not (held := db.execute("SELECT id, domain FROM pages WHERE key = ?", [key]).fetchone()):
        return
    number, domain = held
    for row, heading, text in db.execute("SELECT id, heading, text FROM passages WHERE page = ?", [number]):
        db.execute(
            "INSERT INTO words (words, rowid, heading, body, domain) VALUES ('delete', ?, ?, ?, ?)",
            [row, heading, " ".join(terms(text)), _DOMAIN_TOKENS[domain]],
        )
    db.execute("DELETE FROM passages WHERE page = ?", [number])
    db.execute("DELETE FROM names WHERE page = ?", [number])
    db.execute("DELETE FROM pages WHERE id = ?", [number])


def unembedded(db: sqlite3.Connection) -> list[int]:
    """The gists that lack a vector, once those of removed pages are gone."""
    db.execute("DELETE FROM gists WHERE NOT EXISTS (SELECT 1 FROM passages WHERE gist = gists.id)")
    return [number for (number,) in db.execute("SELECT id FROM gists WHERE vector IS NULL")]


def finish_index(db: sqlite3.Connection, gists: Iterable[int]) -> None:
    """Embed these gists, and make the index quick to search."""
    for number in gists:
        (text,) = db.execute("SELECT text FROM gists WHERE id = ?", [number]).fetchone()
        vector = np.clip(np.rint(embedding.embed(text) * _SCALE), -127, 127).astype(np.int8)
        db.execute("UPDATE gists SET vector = ? WHERE id = ?", [vector.tobytes(), number])
    db.execute("INSERT INTO words (words) VALUES ('optimize')")
    db.execute("DELETE FROM frequencies")
    db.execute("INSERT INTO frequencies SELECT term, doc FROM vocabulary")
    db.commit()


class Index:
    """Reads a finished index, from any thread."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._lock = threading.Lock()
        self.size: int = self.rows("SELECT coalesce(max(id), 0) FROM passages")[0][0]

    def __del__(self) -> None:
        self._db.close()

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            return self._db.execute(query, values).fetchall()

    def frequencies(self, wanted: Sequence[str]) -> dict[str, int]:
        return dict(self.rows(f"SELECT * FROM frequencies WHERE term IN ({_marks(wanted)})", wanted))

    def matching(self, needed: Sequence[str], extra: Sequence[str], domain: str, limit: int) -> list[Hit]:
        """The passages with any `needed` term that rank best by BM25, where `extra` terms count too."""
        match = f"({_any_of(needed)})"
        if extra:
            match += f" AND ({_any_of([*needed, *extra])})"
        # Few passages are outside the health domain, so excluding them here would cost more than it saves.
        if domain != "health":
            match += f' AND "{_DOMAIN_TOKENS[domain]}"'
        best = "SELECT rowid FROM words WHERE words MATCH ? ORDER BY bm25(words, 3, 1, 0) LIMIT ?"
        return self._hits(f"passages.id IN ({best})", [match, limit], domain)

    def with_gist(self, gist: int, domain: str, limit: int) -> list[Hit]:
        return self._hits("gist = ?", [gist], domain, limit)

    def named(self, names: Sequence[str], domain: str = "health") -> list[Hit]:
        """Every passage of the pages that go by one of these name keys, in reading order."""
        return self._hits(f"page IN (SELECT page FROM names WHERE name IN ({_marks(names)}))", names, domain)

    def known_names(self, names: Sequence[str]) -> set[str]:
        return {
            name for (name,) in self.rows(f"SELECT name FROM names WHERE name IN ({_marks(names)})", names)
        }

    def page(self, key: str, domain: str) -> list[Hit]:
        return self._hits("key = ?", [key], domain)

    def similarities(self, vector: NDArray[np.float32]) -> NDArray[np.float32]:
        """The cosine with each gist, by the gist's number. It is 0 where a gist has no vector."""
        # Not a matrix product, for which BLAS would start a thread on every core.
        return np.asarray(np.einsum("ij,j->i", self.vectors, vector), dtype=np.float32)

    @functools.cached_property
    def vectors(self) -> NDArray[np.float32]:
        rows = self.rows("SELECT id, vector FROM gists WHERE vector IS NOT NULL ORDER BY id")
        matrix = np.zeros((rows[-1][0] + 1 if rows else 1, embedding.DIMENSIONS), dtype=np.float32)
        stored = np.frombuffer(b"".join(vector for _, vector in rows), dtype=np.int8)
        matrix[[number for number, _ in rows]] = stored.reshape(-1, embedding.DIMENSIONS)
        matrix /= _SCALE
        return matrix

    def _hits(self, where: str, values: Sequence[object], domain: str, limit: int = -1) -> list[Hit]:
        query = f"{_HIT} WHERE {where} AND domain IN (?, 'any') ORDER BY passages.id LIMIT ?"
        return [Hit(*row) for row in self.rows(query, [*values, domain, limit])]


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _any_of(wanted: Sequence[str]) -> str:
    """Terms hold only letters and digits, so quoting them keeps a user's words out of the query syntax."""
    return " OR ".join(f'"{term}"' for term in wanted)
