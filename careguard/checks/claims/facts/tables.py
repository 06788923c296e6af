"""The tables of facts and of uses, and the phrases that tie their entries together."""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from careguard.base import Record
from careguard.checks.claims.wording import phrase_lists
from careguard.checks.triage.phrases import Notation
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.phrases import Phrases

Names = tuple[str, ...]
_FOLDER = Path(__file__).parent


class Relation(Record):
    fact: str
    forward: Names
    backward: Names = ()
    """Links that put the object first: "the liver makes bile"."""
    cue: str = ""
    """Words that show a short claim to be about this relation, in whatever order it comes."""
    among: Names
    holds: dict[str, Names]


class Effect(Record):
    of: Names
    raises: Names = ()
    lowers: Names = ()


class Error(Record):
    of: Names
    never: Names
    after: Names = ()
    """What may not come before it."""
    fact: str


class Range(Record):
    said: Names
    reading: Names = ()
    """Leads up to a figure that may then be called normal."""
    within: Names
    fact: str
    topic: Names = ()
    """If given, the claim or the question must hold one of these."""


class Facts(Record):
    groups: dict[str, Names]
    relations: tuple[Relation, ...]
    effects: tuple[Effect, ...]
    errors: tuple[Error, ...]
    ranges: tuple[Range, ...]


class Use(Record):
    conditions: Names
    by: Names
    eased_by: Names = ()


class Uses(Record):
    groups: dict[str, Names]
    treated: tuple[Use, ...]


@functools.cache
def facts() -> Facts:
    return Facts.model_validate(read_yaml(_FOLDER / "facts.yaml"))


@functools.cache
def uses() -> Uses:
    return Uses.model_validate(read_yaml(_FOLDER / "uses.yaml"))


def ungrouped(names: Iterable[str], groups: Mapping[str, Names]) -> Iterator[str]:
    for name in names:
        yield from ungrouped(groups[name], groups) if name in groups else [name]


@functools.cache
def synonyms() -> dict[str, list[str]]:
    return dict(read_yaml(_FOLDER / "names.yaml"))


@functools.cache
def things() -> Phrases[str]:
    """Every name in the tables, and what it stands for."""
    table = facts()
    named = [
        *(name for each in table.relations for name in (*each.among, *each.holds)),
        *(name for each in table.effects for name in (*each.of, *each.raises, *each.lowers)),
        *(name for each in table.errors for name in each.of),
        *(name for each in uses().treated for name in each.conditions),
    ]
    return Phrases(
        (spelling, name)
        for name in (*synonyms(), *ungrouped(named, table.groups))
        if not name.endswith("-class")
        for spelling in (name, *synonyms().get(name, ()))
    )


@functools.cache
def _notation() -> Notation:
    lists = phrase_lists()
    return Notation(lists | read_yaml(_FOLDER / "links.yaml"), lists["denial"])


@functools.cache
def phrases(*written: str) -> re.Pattern[str]:
    return _notation().compile(written)


def link(*names: str) -> re.Pattern[str]:
    return phrases(*(f"<{name}>" for name in names))
