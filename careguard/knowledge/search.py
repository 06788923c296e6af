"""Ranking passages by their words, their meaning, their grade and their date."""

import datetime
import functools
import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence, Set

import numpy as np
from numpy.typing import NDArray

from careguard.knowledge.search_index import Hit, Index
from careguard.knowledge.search_terms import search_words, terms
from careguard.models import embedding

MAX_TERMS = 32
_POSTINGS = 2_500
"""BM25 is run on about this many passages, those with the rarest terms, so time stays flat as pages grow."""
_CANDIDATES = 24
_NEAR = 0.35
"""The least cosine at which a page is a candidate although it may share no word with the query."""


class Query:
    """A query's terms, each weighted by its rarity and with the other terms that may stand for it."""

    def __init__(
        self, text: str, wanted: Sequence[str], aliases: Mapping[str, Sequence[str]], indexes: Sequence[Index]
    ) -> None:
        self.text = text
        self.options = {
            term: {term, *aliases.get(term, ())} for term in list(dict.fromkeys(wanted))[:MAX_TERMS]
        }
        every = sorted(set().union(*self.options.values()))
        self.counts = [index.frequencies(every) for index in indexes]
        total, size = sum(map(Counter, self.counts), Counter[str]()), sum(index.size for index in indexes)
        self.weights = {
            # The floor keeps one typo from outweighing the rest of the query.
            term: math.log(1.5 + size / max(size / 2000, 1, *(total[option] for option in options)))
            for term, options in self.options.items()
        }

    def coverage(self, found: Set[str]) -> float:
        """The share of the query, by weight, that these terms account for."""
        held = sum(
            weight for term, weight in self.weights.items() if not self.options[term].isdisjoint(found)
        )
        return held / sum(self.weights.values()) if held else 0.0


def rank(
    query: Query, indexes: Sequence[Index], domain: str, limit: int, *, by_meaning: bool = True
) -> list[tuple[float, Hit]]:
    """The best passages, each with a score from 0 to 1 that means the same from one query to the next."""
    if not query.weights:
        return []
    vector = embedding.embed(query.text) if by_meaning and embedding.available() else None
    scored: dict[str, tuple[float, Hit]] = {}
    for index, counts in zip(indexes, query.counts, strict=True):
        cosines = np.zeros(1, dtype=np.float32) if vector is None else index.similarities(vector)
        hits = _by_words(index, counts, domain, max(_CANDIDATES, 2 * limit)) + _by_meaning(
            index, cosines, domain
        )
        for hit in {hit.id: hit for hit in hits}.values():
            cosine = float(cosines[hit.gist]) if hit.gist and hit.gist < len(cosines) else 0.0
            score = _relevance(query, hit, cosine) * authority(hit)
            if score > scored.get(hit.text, (0.0,))[0]:
                scored[hit.text] = (score, hit)
    return sorted(scored.values(), key=lambda pair: -pair[0])[:limit]


def authority(hit: Hit) -> float:
    words = search_words()
    weight = words.grades[hit.grade]
    if hit.date is None:
        return weight if hit.grade == "pack" else weight * words.undated
    age = datetime.date.today() - datetime.date.fromisoformat(hit.date)
    return weight * words.old if age.days > 365.25 * words.old_after_years else weight


def _by_words(index: Index, counts: dict[str, int], domain: str, limit: int) -> list[Hit]:
    rarest = sorted(counts, key=lambda term: counts[term])
    taken, postings = 0, 0
    for term in rarest:
        postings += counts[term]
        if taken and postings > _POSTINGS and domain == "health":
            break
        taken += 1
    return index.matching(rarest[:taken], rarest[taken : taken + 6], domain, limit) if rarest else []


def _by_meaning(index: Index, cosines: NDArray[np.float32], domain: str) -> list[Hit]:
    near = np.flatnonzero(cosines >= _NEAR)
    found = (index.with_gist(int(gist), domain, 8) for gist in near[np.argsort(-cosines[near])[:20]])
    return [hit for hits in itertools.islice(filter(None, found), 3) for hit in hits]


@functools.lru_cache(maxsize=8192)
def _passage_terms(text: str) -> frozenset[str]:
    return frozenset(terms(text))


def _relevance(query: Query, hit: Hit, cosine: float) -> float:
    heading, body = set(hit.heading.split()), _passage_terms(hit.text)
    words = (
        0.75 * query.coverage(heading | body) + 0.15 * query.coverage(heading) + 0.1 * query.coverage(body)
    )
    if not cosine:
        return 0.9 * words
    meaning = min(1.0, max(0.0, (cosine - 0.15) / 0.6))
    share = 0.5 if hit.kind == "document" else 0.25
    return (1 - share) * words + share * meaning
