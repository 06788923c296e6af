"""The claim check's phrases and tables, which are kept as data."""

import functools
import re
from pathlib import Path

from careguard.base import Record
from careguard.checks.triage.phrases import Notation, spaced
from careguard.knowledge.datafiles import read_yaml


class Tables(Record):
    units: dict[str, dict[str, float]]
    kinds: tuple[str, ...]
    gaps: dict[str, float]
    endings: tuple[str, ...]
    brand_endings: tuple[str, ...]
    organs: tuple[str, ...]
    stems: tuple[str, ...]
    medicines: frozenset[str]
    real: frozenset[str]
    sites: tuple[str, ...]
    closed_classes: dict[str, frozenset[str]]
    incurable: tuple[str, ...]


@functools.cache
def tables() -> Tables:
    return Tables.model_validate(read_yaml(Path(__file__).with_name("tables.yaml")))


@functools.cache
def phrase_lists() -> dict[str, list[str]]:
    return dict(read_yaml(Path(__file__).with_name("wording.yaml")))


@functools.cache
def pattern(name: str) -> re.Pattern[str]:
    return Notation(phrase_lists()).compile(phrase_lists()[name])


class Wording:
    """A text, ready to be asked which kinds of phrase it holds."""

    def __init__(self, text: str) -> None:
        self._text = spaced(text)

    def has(self, *names: str) -> bool:
        return any(pattern(name).search(self._text) for name in names)

    def asserts(self, name: str) -> bool:
        """Whether it holds such a phrase with no denial, supposition or hearsay leading up to it."""
        found = pattern(name).search(self._text)
        return found is not None and not Wording(self._text[: found.start()]).has(
            "denial", "supposing", "hearsay"
        )

    def after(self, name: str) -> str | None:
        """The rest of the clause that starts with such a phrase, unless it is only supposed."""
        found = pattern(name).search(self._text)
        if found is None or Wording(self._text[: found.start()]).has("supposing"):
            return None
        return found[0] + re.split(r"(?:^| )[,.] ", self._text[found.end() :])[0]
