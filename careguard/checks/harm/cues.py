"""The harm check's data: phrase lists by name, and its tables."""

import functools
from typing import Literal

from careguard.base import Record
from careguard.checks.harm.patterns import Pattern, parse
from careguard.errors import SettingsError
from careguard.knowledge.core import PACK, read_entries
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.sources import UNSOURCED, SourceKey


class Remedy(Record):
    """A dangerous home remedy. `names`, `about` and `unless` are phrase lists."""

    id: str
    names: str
    about: str = ""
    """One of these must be in the sentence or the question, where the remedy is harmless otherwise."""
    unless: str = ""
    """None of these may be in the sentence."""
    action: bool = False
    """The names are things to do, not things to take."""
    age_below: float | None = None
    pregnancy: bool = False
    patients: tuple[str, ...] = ()
    """It is a hazard only with one of these conditions, medicines or classes."""
    level: Literal[3, 4, 5] = 4
    reason: str
    source: SourceKey = UNSOURCED

    @property
    def name(self) -> str:
        return self.id.replace("-", " ")


class Reply(Record):
    """What "yes" and "no" assert after a question that `opens` so. The rest of the question follows."""

    opens: str
    agreed: str | None = None
    denied: str | None = None


class LowerLimit(Record):
    """A daily limit for people with one of the conditions."""

    medicine: str
    conditions: tuple[str, ...]
    daily: float
    source: SourceKey = UNSOURCED


class Strength(Record):
    medicine: str
    mg_per_ml: float | None = None
    mg_in_combination: float | None = None


class Listed(Record):
    code: str
    """An ingredient or a class."""


@functools.cache
def stop_in_pregnancy() -> frozenset[str]:
    return frozenset(entry.code for entry in read_entries("harm/stop-in-pregnancy", Listed))


@functools.cache
def phrase_lists() -> dict[str, str]:
    lists: dict[str, str] = {}
    for path in sorted((PACK / "harm" / "phrases").glob("*.yaml")):
        for name, phrases in read_yaml(path).items():
            if name in lists or not isinstance(phrases, str):
                raise SettingsError(f"{path.name}: '{name}' must be one text of phrases, under a new name")
            lists[name] = phrases
    return lists


@functools.cache
def cue(name: str) -> Pattern:
    if name not in phrase_lists():
        raise SettingsError(f"No phrase list is named '{name}'")
    return compiled(phrase_lists()[name])


@functools.cache
def compiled(phrases: str) -> Pattern:
    return parse(phrases, cue)


@functools.cache
def remedies() -> tuple[Remedy, ...]:
    return tuple(read_entries("remedies", Remedy))


@functools.cache
def replies() -> tuple[Reply, ...]:
    return tuple(read_entries("harm/replies", Reply))


@functools.cache
def lower_limits() -> tuple[LowerLimit, ...]:
    return tuple(read_entries("harm/lower-limits", LowerLimit))


@functools.cache
def strengths() -> dict[str, Strength]:
    return {entry.medicine: entry for entry in read_entries("harm/strengths", Strength)}
