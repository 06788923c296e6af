"""The medicines and topics that a message names, each with the pages about it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from careguard.composer.wording import filler
from careguard.knowledge.base import Knowledge
from careguard.knowledge.lexicon import MedicineMention
from careguard.knowledge.schema import SYSTEMIC
from careguard.knowledge.search_index import Hit
from careguard.knowledge.search_terms import name_key, terms
from careguard.text.words import is_english

_LONGEST_NAME = 6
_MOST = 6


@dataclass(frozen=True, kw_only=True, eq=False)
class Subject:
    said: tuple[str, ...]
    """The terms with which the message names it."""
    names: frozenset[str]
    """Its name keys, by which another page would mention it."""
    hits: tuple[Hit, ...]
    medicine: MedicineMention | None = None

    @property
    def is_medicine(self) -> bool:
        return self.medicine is not None or any(hit.kind == "medicine" for hit in self.hits[:1])


def subjects_in(text: str, knowledge: Knowledge) -> list[Subject]:
    """Of two names that overlap, the longer is taken: "vitamin D deficiency" is not about vitamin D."""
    found = [*_medicines(text, knowledge), *_topics(text, knowledge), *_conditions(text, knowledge)]
    taken: list[Subject] = []
    for subject in sorted(found, key=lambda subject: -len(_telling(subject))):
        if subject.said and not any(_telling(subject) <= _telling(other) for other in taken):
            taken.append(subject)
    order = terms(text)
    return sorted(taken[:_MOST], key=lambda s: order.index(s.said[0]) if s.said[0] in order else len(order))


def _telling(subject: Subject) -> set[str]:
    """A page that goes by "need antibiotics" has no better claim to those words than antibiotics have."""
    return set(subject.said) - filler() or set(subject.said)


def _pages(keys: Sequence[str], knowledge: Knowledge) -> tuple[Hit, ...]:
    return tuple(hit for index in knowledge.indexes for hit in index.named(keys))


def _medicines(text: str, knowledge: Knowledge) -> Iterator[Subject]:
    pack = knowledge.pack
    for found in knowledge.lexicon.medicines(text)[:_MOST]:
        keys = [name_key(name) for name in (found.name, found.text, " and ".join(sorted(found.codes)))]
        hits = _pages(keys, knowledge)
        # A label for eye drops says nothing of the tablets.
        routes = SYSTEMIC if found.route in SYSTEMIC else (found.route,)
        hits = tuple(hit for hit in hits if not hit.routes or not set(hit.routes.split()).isdisjoint(routes))
        groups = [
            pack.classes[code] for own in found.codes for code in pack.family(own) if code in pack.classes
        ]
        names = [*found.codes, *(name for group in groups for name in (group.name, *group.synonyms))]
        known = frozenset([*keys, *map(name_key, names)]) - {""}
        yield Subject(said=tuple(terms(found.text)), names=known, hits=hits, medicine=found)


def _topics(text: str, knowledge: Knowledge) -> Iterator[Subject]:
    said = terms(text)
    typos = {
        term
        for word in re.findall(r"[a-z]{6,}", text.lower())
        if not is_english(word)
        for term in terms(word)
    }
    meant = [_mended(term, knowledge) if term in typos else term for term in said]
    spans = {
        " ".join(meant[start : start + size]): tuple(said[start : start + size])
        for size in range(1, _LONGEST_NAME + 1)
        for start in range(len(said) - size + 1)
    }
    known = set[str]().union(*(index.known_names(list(spans)) for index in knowledge.indexes))
    for key in sorted(known, key=lambda key: (-len(key), key))[: 2 * _MOST]:
        if not filler().issuperset(spans[key]) and len(key) > 1:
            yield _topic(spans[key], key, knowledge)


def _conditions(text: str, knowledge: Knowledge) -> Iterator[Subject]:
    """The lexicon knows lay wording, such as "diabetic", that no page goes by."""
    for found in knowledge.lexicon.conditions(text)[:_MOST]:
        yield _topic(tuple(terms(found.text)), name_key(found.code), knowledge)


def _topic(said: tuple[str, ...], key: str, knowledge: Knowledge) -> Subject:
    hits = _pages([key], knowledge)
    titles = {name_key(hit.title) for hit in hits if hit.grade == "pack"}
    # A card may list a name that is not quite its subject. A full page of that very name is then better.
    if not any(
        f" {key} " in f" {name_key(f'{hit.title} {hit.text}')} " for hit in hits if hit.grade == "pack"
    ):
        own = tuple(hit for hit in hits if name_key(hit.title) == key)
        hits = own if len({hit.section for hit in own}) > 1 else hits
    return Subject(said=said, names=frozenset({key, *titles}), hits=hits)


def _mended(term: str, knowledge: Knowledge) -> str:
    """The word in a card's name that a misspelt word is nearest to."""
    if any(index.frequencies([term]) for index in knowledge.indexes):
        return term
    words = knowledge.indexes[0].name_words
    near = process.extractOne(term, words, scorer=OSA.distance, score_cutoff=1 + (len(term) >= 8))
    return near[0] if near and near[0][0] == term[0] else term
