"""The core pack as pages to search: its cards, common answers, myths' facts and rules' reasons."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from careguard.knowledge import search_index, search_terms
from careguard.knowledge.cache import cached
from careguard.knowledge.core import Pack
from careguard.knowledge.search_index import SCHEMA, Index, Page, finish_index, unembedded, write_page
from careguard.knowledge.search_questions import common_questions
from careguard.knowledge.sources import cite_pack
from careguard.models import embedding


def core_index(pack: Pack) -> Index:
    semantic = embedding.available()
    # The index also depends on the code and the word lists that build it.
    makers = [__file__, search_index.__file__, search_terms.__file__, str(search_terms.WORDS_FILE)]
    key = f"{pack.version} {semantic}".encode() + b"".join(Path(path).read_bytes() for path in makers)
    db = sqlite3.connect(":memory:", check_same_thread=False)
    db.deserialize(cached("core-index.sqlite", key, lambda: _build(pack, semantic)))
    return Index(db)


def display_name(pack: Pack, code: str) -> str:
    return pack.classes[code].name if code in pack.classes else code


def _build(pack: Pack, semantic: bool) -> bytes:
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        db.executescript(SCHEMA)
        for page in _pages(pack):
            write_page(db, page)
        finish_index(db, unembedded(db) if semantic else ())
        return db.serialize()


def _pages(pack: Pack) -> Iterator[Page]:
    for card in pack.cards.values():
        yield Page(
            key=f"card:{card.id}",
            kind="medicine" if card.medicine else "topic",
            citation=cite_pack(card.sources[0], card.title),
            grade="pack",
            parts=list(card.sections.items()),
            names=[card.title, *([card.medicine] if card.medicine else []), *card.aliases],
        )
    for myth in pack.myths:
        citation = cite_pack(myth.source, myth.id.replace("-", " ").capitalize())
        yield Page(
            key=f"myth:{myth.id}",
            kind="note",
            citation=citation,
            grade="pack",
            parts=[("fact", myth.fact)],
            keywords=" ".join(myth.claims),
        )
    for key, question in common_questions().items():
        about = pack.cards.get(question.about[0])
        title = about.title if about else "Using medicines"
        yield Page(
            key=key,
            kind="note",
            citation=cite_pack(question.source, title),
            grade="pack",
            parts=[("answer", question.answer)],
        )
    for rule in pack.rules:
        names = [display_name(pack, code) for code in (*rule.medicines, *rule.taking)]
        yield Page(
            key=f"rule:{rule.id}",
            kind="note",
            citation=cite_pack(rule.source, rule.id.replace("-", " ").capitalize()),
            grade="pack",
            parts=[(rule.kind, rule.reason)],
            keywords=" ".join([*names, *rule.conditions]),
        )
