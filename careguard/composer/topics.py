"""Finding the names of cards and library pages in a message."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from careguard.composer.wording import alike, filler, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.core import core_pack
from careguard.knowledge.search_terms import name_key, terms
from careguard.text.words import is_english

_LONGEST_NAME = 6
_SHORT = 3
"""A stem this short is shared by unrelated words, as SIDS and "side" show."""
_DEGREE = re.compile(r"\bhow (?:long|high|low|heavy|fast)\b", re.IGNORECASE)
"""The question "how long does COVID last?" is not about long COVID."""
_SLACK = 1
"""How many other terms may stand among a card name's own, as in "pain in my left knee"."""


@dataclass(frozen=True, slots=True)
class Named:
    said: tuple[str, ...]
    """The message's own terms for it."""
    key: str
    card: str | None = None


@dataclass(frozen=True, slots=True)
class _Name:
    terms: tuple[str, ...]
    phrase: str | None
    """Set where the small words matter: "the runs" is not "running", nor "can't sleep" "sleep"."""
    card: str


def topics_in(text: str, knowledge: Knowledge, *, child: bool) -> Iterator[Named]:
    """Cards first. For a child, "fever" also finds the card on fever in children."""
    text = _DEGREE.sub("how", text)
    said = terms(text)
    typos = {
        t for word in re.findall(r"[a-z]{6,}", text.lower()) if not is_english(word) for t in terms(word)
    }
    meant = [_mended(term, knowledge) if term in typos else term for term in said]
    spoken = _spoken(text)
    for reading in dict.fromkeys([tuple(meant), tuple(_plainer().get(term, term) for term in meant)]):
        for name in dict.fromkeys(name for term in reading for name in _card_names().get(term, ())):
            wanted = [term for term in name.terms if not (child and term == "child")]
            if (name.phrase is None or name.phrase in spoken or f"{name.phrase[:-1]}s " in spoken) and (
                places := _near(wanted, reading)
            ):
                yield Named(tuple(said[place] for place in places), " ".join(name.terms), name.card)
    spans = {
        " ".join(meant[start : start + size]): tuple(said[start : start + size])
        for size in range(1, _LONGEST_NAME + 1)
        for start in range(len(said) - size + 1)
    }
    for index in knowledge.indexes[1:]:
        for key in sorted(index.known_names(list(spans))):
            if len(key) > _SHORT and not filler().issuperset(spans[key]):
                yield Named(spans[key], key)


def is_topical(term: str) -> bool:
    """Whether some card is named with the term, as with "hair" and "coffee", which are everyday words too."""
    return term in alike() or any(
        len(name.terms) <= 2 and not name.phrase for name in _card_names().get(term, ())
    )


def _near(wanted: Sequence[str], reading: Sequence[str]) -> list[int]:
    """Where the terms stand together, in any order."""
    for start, term in enumerate(reading):
        window = reading[start : start + len(wanted) + _SLACK]
        if term in wanted and set(wanted) <= set(window):
            return sorted({start + window.index(each) for each in wanted})
    return []


def _spoken(text: str) -> str:
    words = re.findall(r"\w+", text.lower().replace("cannot", "cant").replace("'", ""))
    return f" {' '.join(words)} "


@functools.cache
def _card_names() -> dict[str, list[_Name]]:
    """The cards' titles and aliases, under each of their terms."""
    names = defaultdict[str, list[_Name]](list)
    for card in core_pack().cards.values():
        for name in (card.title, *card.aliases):
            own = tuple(terms(name))
            thin = len(own) < len(name.split()) and len(set(own) - filler()) <= 1
            thin |= len(name_key(name)) <= _SHORT
            for term in own:
                names[term].append(_Name(own, _spoken(name) if thin else None, card.id))
    return names


@functools.cache
def _plainer() -> dict[str, str]:
    """Each word's first alike word, by which "my knee hurts" finds knee pain."""
    groups = [terms(" ".join(group)) for group in wording().alike if group[0] in wording().naming]
    return {term: group[0] for group in groups for term in group}


def _mended(term: str, knowledge: Knowledge) -> str:
    """The word in a card's name that a misspelt word is nearest to."""
    if any(index.frequencies([term]) for index in knowledge.indexes):
        return term
    near = process.extractOne(
        term, list(_card_names()), scorer=OSA.distance, score_cutoff=1 + (len(term) >= 8)
    )
    return near[0] if near and near[0][0] == term[0] else term
