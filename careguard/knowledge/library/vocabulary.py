"""The word lists by which imported sources are read, from vocabulary.yaml."""

import functools
import re
from collections.abc import Iterable
from pathlib import Path

from careguard.base import Record
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.schema import Route
from careguard.knowledge.search_terms import phrase_pattern


class LabelSection(Record):
    section: str
    loinc: tuple[str, ...] = ()


class Vocabulary(Record):
    label_sections: dict[str, LabelSection]
    routes: dict[Route, tuple[str, ...]]
    headings: dict[str, tuple[str, ...]]
    boilerplate: tuple[str, ...]
    salts: frozenset[str]
    minerals: frozenset[str]
    forms: frozenset[str]
    drug_endings: tuple[str, ...]
    not_medicines: frozenset[str]
    classes: dict[str, tuple[str, ...]]
    broad_classes: frozenset[str]
    cues: dict[str, tuple[str, ...]]


@functools.cache
def vocabulary() -> Vocabulary:
    return Vocabulary.model_validate(read_yaml(Path(__file__).with_name("vocabulary.yaml")))


def cue(name: str) -> re.Pattern[str]:
    return phrase_pattern(vocabulary().cues[name])


def routes_in(texts: Iterable[str]) -> tuple[Route, ...]:
    """The routes that these words name, by mouth first, as the first is assumed when advice names none."""
    said = " ".join(texts)
    return tuple(route for route, words in vocabulary().routes.items() if phrase_pattern(words).search(said))


def section_for(heading: str) -> str:
    """The card section that a topic page's heading amounts to, or else the heading."""
    found = (name for name, words in vocabulary().headings.items() if phrase_pattern(words).search(heading))
    return next(found, heading) or "about"
