"""From the lexicon's mentions to the record's items."""

import datetime
from typing import TYPE_CHECKING, Protocol

from careguard.patient.record import Item

if TYPE_CHECKING:
    from careguard.knowledge.core import Pack
    from careguard.knowledge.lexicon import Lexicon, MedicineMention

LONGEST_TERM = 60


class Vocabulary(Protocol):
    """As much of the knowledge base as the record needs."""

    @property
    def pack(self) -> "Pack": ...

    @property
    def lexicon(self) -> "Lexicon": ...


def medicine_items(
    mention: "MedicineMention", knowledge: Vocabulary, quote: str, now: datetime.datetime
) -> list[Item]:
    """One item for each ingredient."""
    product = mention.name if mention.name in knowledge.pack.products else None
    return [
        Item(code=code, route=mention.route, product=product, quote=quote, at=now) for code in mention.codes
    ]


def unknown_item(term: str, quote: str, now: datetime.datetime) -> Item:
    return Item(code=" ".join(term.lower().split())[:LONGEST_TERM], known=False, quote=quote, at=now)


def item_name(item: Item, knowledge: Vocabulary | None = None) -> str:
    """The item as a reader would say it."""
    if not item.known:
        return item.code
    if knowledge and item.code in knowledge.pack.classes:
        return knowledge.pack.classes[item.code].name
    return item.code.removesuffix("-class").replace("-", " ")
