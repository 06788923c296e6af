"""The wording in this folder's data files."""

import functools
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from careguard.knowledge.datafiles import read_yaml


@functools.cache
def wording(name: str) -> Any:
    return read_yaml(Path(__file__).with_name(f"{name}.yaml"))


def within(texts: Iterable[str], budget: int) -> list[str]:
    """The first texts, cut to a number of characters in all."""
    kept = []
    for text in texts:
        if budget <= 0:
            break
        kept.append(text[:budget])
        budget -= len(text)
    return kept
