"""A reply as a terminal shows it."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from careguard.results import Reply

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A model's text must not be able to move the cursor or retitle the window."""
    return _CONTROL.sub("", text)


def sources(reply: "Reply") -> str:
    lines = [
        " ".join(filter(None, [f"  [{n}] {c.title}", c.publisher and f"({c.publisher})", c.url]))
        for n, c in enumerate(reply.citations, 1)
    ]
    folded = [f"  {n}. {statement}" for n, statement in enumerate(reply.folded, 1)]
    lists = [
        (heading, *items) for heading, items in [("Sources:", lines), ("Not confirmed:", folded)] if items
    ]
    return printable("\n\n".join(map("\n".join, lists)))
