"""The knowledge that one turn works from: the core pack, with the approved version of the library."""

import functools
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from careguard.knowledge.core import Pack, core_pack
from careguard.knowledge.library import Library
from careguard.knowledge.sources import Passage
from careguard.text.sentences import plain

if TYPE_CHECKING:
    from careguard.knowledge.lexicon import Lexicon
    from careguard.knowledge.search import Query
    from careguard.knowledge.search_index import Hit, Index

_MAX_QUERY = 1_000


class Knowledge:
    """One version, which never changes. Safe to share between threads."""

    def __init__(self, home: Path) -> None:
        self.pack: Pack = core_pack()
        self._library = Library(home)
        self._active = self._library.state().active
        self._lock = threading.Lock()
        self._core_index: Index | None = None
        self._imported: list[Index] = []
        if self._active:
            from careguard.knowledge import search_index
            from careguard.knowledge.library.extension import read_extension

            # Opened now, so that this version stays readable if it is rolled back and its file removed.
            db = self._library.connect(self._active)
            self._imported = [search_index.Index(db)]
            extension = read_extension(db, self.pack, self._active)
            self.pack = extension.apply(self.pack, f"{self.pack.version}+{self._active}")
        self.version = self.pack.version

    @functools.cached_property
    def lexicon(self) -> "Lexicon":
        from careguard.knowledge.lexicon import Lexicon

        return Lexicon(self.pack, spelling=core_pack())

    @property
    def indexes(self) -> "Sequence[Index]":
        from careguard.knowledge.search_core import core_index

        with self._lock:
            self._core_index = self._core_index or core_index(core_pack())
            return [self._core_index, *self._imported]

    def search(self, query: str, *, limit: int = 5, domain: str = "health") -> list[Passage]:
        """The best passages first. Above about 0.5 a passage is on the subject; below 0.3 it rarely is."""
        return [hit.passage(score) for score, hit in self.ranked(self.query(query), limit, domain)]

    def search_words(self, query: str, *, limit: int, domain: str) -> list[Passage]:
        """`search` without the embedding, in half the time, for a caller that needs the words themselves."""
        from careguard.knowledge.search import rank

        ranked = rank(self.query(query), self.indexes, domain, limit, by_meaning=False)
        return [hit.passage(score) for score, hit in ranked]

    def query(self, text: str, *, also: Sequence[str] = ()) -> "Query":
        """A query in which a brand or a lay term also stands for the name that sources use.

        `also` holds further terms, such as those of an earlier message.
        """
        from careguard.knowledge.search import Query
        from careguard.knowledge.search_terms import terms

        text = plain(text[:_MAX_QUERY])
        meanings = [(found.text, " ".join(found.codes)) for found in self.lexicon.medicines(text)]
        meanings += [(found.text, found.code) for found in self.lexicon.conditions(text)]
        aliases = {
            term: terms(meant.replace("-class", ""))
            for said, meant in meanings
            for term in set(terms(said)) - set(terms(meant))
        }
        return Query(text, [*also, *terms(text)], aliases, self.indexes)

    def ranked(self, query: "Query", limit: int, domain: str) -> "list[tuple[float, Hit]]":
        from careguard.knowledge.search import rank

        return rank(query, self.indexes, domain, limit)

    def warm(self) -> None:
        """Download and load now what a turn would otherwise wait for, or do without."""
        from careguard.models import embedding

        embedding.fetch()
        self.search("headache")

    def stale(self) -> bool:
        """Whether another version has been approved or restored since this one was loaded."""
        return self._library.state().active != self._active


def load_knowledge(home: Path) -> Knowledge:
    return Knowledge(home)
