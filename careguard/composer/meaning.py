"""Reading a question for its meaning, apart from its subject."""

import functools
import re
from collections.abc import Set

import numpy as np
from numpy.typing import NDArray

from careguard.composer.wording import wording
from careguard.knowledge.cache import cached
from careguard.knowledge.search_terms import terms
from careguard.models import embedding

_SAME_INTENT = 0.7
_WORD = re.compile(r"[\w'-]+")


def without(text: str, names: Set[str]) -> str:
    """The text with "it" for the subject, whose name would make any two sentences about it seem alike."""
    marked = _WORD.sub(lambda word: "\0" if (own := terms(word[0])) and names >= set(own) else word[0], text)
    return re.sub(r"(?:\b(?:an?|the|my) )?\0(?: \0)*", "it", marked)


def intent_like(asked: str, names: Set[str], kind: str) -> str | None:
    """The intent, of those that suit a medicine or a topic, that has an example close to the question."""
    if not embedding.available():
        return None
    owners, vectors = _examples()
    cosines = np.einsum("ij,j->i", vectors, embedding.embed(without(asked, names)))
    near = (owners[at] for at in np.argsort(-cosines) if cosines[at] >= _SAME_INTENT)
    return next((name for name in near if wording().health[name].about in (None, kind)), None)


@functools.cache
def _examples() -> tuple[list[str], NDArray[np.float32]]:
    pairs = [(name, text) for name, texts in wording().examples.items() for text in texts]
    stored = cached(
        "intent-examples.bin",
        repr((embedding.REPOSITORY, pairs)).encode(),
        lambda: b"".join(embedding.embed(text).tobytes() for _, text in pairs),
    )
    return [name for name, _ in pairs], np.frombuffer(stored, np.float32).reshape(-1, embedding.DIMENSIONS)
