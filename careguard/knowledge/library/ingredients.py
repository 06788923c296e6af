"""Ingredients' names as labels and tables write them, reduced to the form that the pack uses."""

import re

from careguard.knowledge.library.vocabulary import vocabulary


def base_name(name: str) -> str:
    """The name without its salt, dosage form or biosimilar suffix. A mineral keeps its salt."""
    known = vocabulary()
    words = re.sub(r"\([^()]*\)|(?<=[a-z]{6})-[a-z]{4}\b|,.*", " ", name.lower()).split()
    while len(words) > 1 and (
        words[-1] in known.forms or (words[-1] in known.salts and words[0] not in known.minerals)
    ):
        words.pop()
    return " ".join(words)


def split_ingredients(names: str) -> list[str]:
    found = (base_name(name) for name in re.split(r"[;,/]| and | - ", names.lower()))
    return sorted({name for name in found if name and name not in vocabulary().forms})
