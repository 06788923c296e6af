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
    return printable("\n".join(["Sources:", *lines])) if lines else ""
