"""Facts that people describe and do not name: "I inject myself for my sugar"."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from careguard.base import Record
from careguard.knowledge.datafiles import read_yaml
from careguard.patient.wordlists import WORDING, spelt_out

_REACH = 12


class Description(Record):
    """A word that stands for a fact when its sentence also holds a phrase from each list in `near`."""

    words: tuple[str, ...]
    near: tuple[tuple[str, ...], ...] = ()
    unless: tuple[str, ...] = ()
    at_least: float | None = None
    """A number this high must follow."""
    below: float | None = None
    """A number under this must follow."""
    condition: str | None = None
    medicine: str | None = None
    state: Literal["pregnant", "feeding"] | None = None


@functools.cache
def descriptions() -> dict[str, list[Description]]:
    by_word: dict[str, list[Description]] = defaultdict(list)
    for entry in map(Description.model_validate, read_yaml(WORDING / "descriptions.yaml")):
        for word in entry.words:
            by_word[word].append(entry)
    return dict(by_word)


def described(said: Sequence[str], index: int) -> Iterator[Description]:
    """What the word at `index` stands for. `said` is a message's words and marks."""
    entries = [entry for word in said[index].split() for entry in descriptions().get(word, ())]
    if not entries:
        return
    before = _to_the_stop(said[max(0, index - _REACH) : index][::-1])[::-1]
    after = _to_the_stop(said[index + 1 : index + _REACH])
    around = f" {' '.join([*before, said[index], *after])} "
    numbers = [float(word) for word in after if word.replace(".", "", 1).isdecimal()]
    for entry in entries:
        high = entry.at_least is None or (bool(numbers) and entry.at_least <= numbers[0] < 300)
        low = entry.below is None or (bool(numbers) and numbers[0] < entry.below)
        if (
            high
            and low
            and all(_holds(around, some) for some in entry.near)
            and not _holds(around, entry.unless)
        ):
            yield entry


def _to_the_stop(said: Sequence[str]) -> Sequence[str]:
    return said[: next((n for n, word in enumerate(said) if word in (".", "?")), None)]


def _holds(text: str, patterns: tuple[str, ...]) -> bool:
    return any(phrase in text for phrase in _phrases(patterns))


@functools.cache
def _phrases(patterns: tuple[str, ...]) -> list[str]:
    return [f" {' '.join(phrase)} " for pattern in patterns for phrase in spelt_out(pattern)]
