"""What the finders of identifiers share."""

import functools
import re
from typing import NamedTuple

from careguard.privacy.wordlists import words


class Span(NamedTuple):
    start: int
    end: int
    placeholder: str


@functools.cache
def _unit() -> re.Pattern[str]:
    return re.compile(rf" ?(?:(?:{'|'.join(words().units)})\b|%|/(?! ))", re.IGNORECASE)


def is_amount(text: str, end: int) -> bool:
    """Whether the number that ends here has a unit, as a dose or a result does."""
    return bool(_unit().match(text, end))


def before(text: str, start: int) -> str:
    """As much of the text before a match as a cue can take up."""
    return text[max(0, start - 30) : start]
