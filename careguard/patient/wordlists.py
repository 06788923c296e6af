"""The word lists by which a message is read."""

import functools
import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from careguard.base import Record
from careguard.knowledge.datafiles import read_yaml

WORDING = Path(__file__).with_name("wording")
Phrase = tuple[str, ...]


class Kin(Record):
    """A way of naming another person."""

    key: str
    group: Literal["child", "grandchild", "elder", "partner", "other"]
    sex: Literal["female", "male"] | None = None
    ages: tuple[float, float] | None = None
    alone: bool = False
    words: tuple[str, ...] = ()

    @property
    def young(self) -> bool:
        return self.group in ("child", "grandchild")


@dataclass(frozen=True)
class Wording:
    cues: dict[Phrase, frozenset[str]]
    kin: dict[Phrase, Kin]
    english: dict[Phrase, str]
    spanish: dict[Phrase, str]
    spanish_signs: frozenset[str]
    openings: frozenset[Phrase]
    """Every start of a phrase, so that a search for the longest one ends early."""


def spelt_out(pattern: str) -> Iterator[Phrase]:
    """Each phrase that "{a|b} c" stands for."""
    parts = [part.split("|") for part in re.split(r"[{}]", pattern)]
    return (tuple("".join(choice).split()) for choice in itertools.product(*parts))


@functools.cache
def wording() -> Wording:
    tagged: dict[Phrase, set[str]] = defaultdict(set)
    for tag, patterns in read_yaml(WORDING / "cues.yaml").items():
        for pattern in patterns:
            for phrase in spelt_out(pattern):
                tagged[phrase].add(tag)
    people = map(Kin.model_validate, read_yaml(WORDING / "people.yaml"))
    kin = {tuple(word.split()): person for person in people for word in person.words}
    for phrase in kin:
        tagged[phrase].add("kin")
    cues = {phrase: frozenset(tags) for phrase, tags in tagged.items()}
    for (*head, last), tags in list(cues.items()):
        if len(last) > 2 and (plural := (*head, last + "s")) not in cues:
            cues[plural] = tags
            if "kin" in tags:
                kin[plural] = kin[*head, last]
    spellings = read_yaml(WORDING / "spellings.yaml")
    english, spanish = (
        {tuple(form.split()): meant for meant, forms in spellings[language].items() for form in forms}
        for language in ("english", "spanish")
    )
    openings = frozenset(p[:n] for p in (*cues, *english, *spanish) for n in range(1, len(p) + 1))
    return Wording(cues, kin, english, english | spanish, frozenset(spellings["spanish_signs"]), openings)
