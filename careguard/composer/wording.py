"""The composer's cues and fixed sentences, from wording.yaml."""

import functools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field

from careguard.base import Record
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.lexicon import MedicineMention
from careguard.knowledge.search_terms import name_key, phrase_pattern, terms


class Intent(Record):
    asks: tuple[str, ...]
    about: Literal["medicine", "topic"] | None = None
    sections: tuple[str, ...] = ()
    says: tuple[str, ...] = ()
    strict: bool = False
    strict_in_labels: bool = False
    then: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    loose: bool = False
    advice: bool = False


class Wording(Record):
    health: dict[str, Intent]
    public_service: dict[str, Intent] = Field(alias="public-service")
    cues: dict[str, tuple[str, ...]]
    filler: str
    alike: tuple[tuple[str, ...], ...]
    of_all_medicines: tuple[str, ...]
    situational: tuple[str, ...]
    examples: dict[str, tuple[str, ...]]
    never_near: tuple[str, ...]
    never_passed_over: tuple[str, ...]
    whole_classes: dict[str, tuple[str, ...]]
    mixed_classes: tuple[str, ...]
    never_listed: tuple[str, ...]
    not_interchangeable: tuple[str, ...]
    of_own_medicine: tuple[str, ...]
    of_offered_medicine: tuple[str, ...]
    rewrites: dict[str, tuple[str, ...]]
    only_when_asked: tuple[str, ...]
    naming: tuple[str, ...]
    circumstances: tuple[str, ...]
    sentences: dict[str, str]


@functools.cache
def wording() -> Wording:
    return Wording.model_validate(read_yaml(Path(__file__).with_name("wording.yaml")))


def cue(name: str) -> re.Pattern[str]:
    return phrase_pattern(wording().cues[name])


@functools.cache
def filler() -> frozenset[str]:
    return frozenset(terms(wording().filler))


@functools.cache
def circumstances() -> frozenset[str]:
    return frozenset(map(name_key, wording().circumstances))


@functools.cache
def alike() -> dict[str, frozenset[str]]:
    groups = [frozenset(terms(" ".join(group))) for group in wording().alike]
    return {term: group for group in groups for term in group}


def reworded(text: str) -> str:
    for plainer, phrases in wording().rewrites.items():
        text = phrase_pattern(phrases).sub(plainer, text)
    return text


def sentence(key: str, /, **values: str) -> str:
    text = wording().sentences[key].format(**values)
    return text[0].upper() + text[1:]


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def as_written(mention: MedicineMention) -> str:
    if mention.fuzzy or mention.text.lower() in mention.codes:
        return mention.name
    return mention.text.title() if mention.text.islower() else mention.text
