"""The word lists of the identifier finders."""

import functools
from pathlib import Path

from careguard.base import Record
from careguard.knowledge.datafiles import read_yaml


class Words(Record):
    titles: frozenset[str]
    surname_titles: frozenset[str]
    own_introductions: frozenset[str]
    introductions: frozenset[str]
    leads: frozenset[str]
    sign_offs: frozenset[str]
    person_verbs: frozenset[str]
    particles: frozenset[str]
    eponym_nouns: frozenset[str]
    anyones: frozenset[str]
    before_things: frozenset[str]
    before_places: frozenset[str]
    eponyms: frozenset[str]
    clinical_endings: tuple[str, ...]
    never_names: frozenset[str]
    not_people: frozenset[str]
    places: frozenset[str]
    before_addresses: tuple[str, ...]
    streets: tuple[str, ...]
    doubtful_streets: tuple[str, ...]
    units: tuple[str, ...]
    record_words: tuple[str, ...]
    public_numbers: frozenset[str]


@functools.cache
def words() -> Words:
    return Words.model_validate(read_yaml(Path(__file__).with_name("words.yaml")))
