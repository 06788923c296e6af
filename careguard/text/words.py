"""Telling an English word from a typo."""

import functools
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spellchecker import SpellChecker

_WORD = re.compile(r"(?<![\w'])[A-Za-z]{4,20}(?![\w'])")


@functools.cache
def _english() -> "SpellChecker":
    from spellchecker import SpellChecker

    return SpellChecker(distance=1)


def is_english(word: str) -> bool:
    return word.lower() in _english().word_frequency.dictionary


def frequency(word: str) -> int:
    """How often the word occurs in the dictionary's corpus; 0 for a word that it lacks."""
    return int(_english().word_frequency.dictionary.get(word.lower(), 0))


def nearest_english(word: str) -> str | None:
    """The commonest English word that is one slip of the keyboard away."""
    known = _english().word_frequency.dictionary
    near = sorted(edit for edit in _english().edit_distance_1(word.lower()) if edit in known)
    # People seldom miss a word's first letter.
    return max(near, key=lambda edit: (edit[0] == word[0].lower(), known[edit]), default=None)


def respell(text: str) -> str:
    """The text with each one-letter typo mended. Offsets are not kept."""
    return _WORD.sub(
        lambda word: word[0] if is_english(word[0]) else nearest_english(word[0]) or word[0], text
    )
