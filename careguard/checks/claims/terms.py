"""The content words of a text, in a form that lets two wordings be compared."""

import functools
import re
from pathlib import Path

from careguard.knowledge.datafiles import read_yaml

_WORD = re.compile(r"[^\W\d_][^\W_]*(?:'[a-z]+)?|\d+(?:\.\d+)?")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ions?|ingly|ing|edly|ed|ies|ied|es|ly|(?<!s)s|e|y)$")
_STEM_LENGTH = 7


@functools.cache
def _function_words() -> frozenset[str]:
    return frozenset(read_yaml(Path(__file__).with_name("function_words.yaml")).split())


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def stem(word: str) -> str:
    return word if word[0].isdigit() else _ENDING.sub("", word.removesuffix("'s"))[:_STEM_LENGTH]


def terms(text: str) -> frozenset[str]:
    skipped = _function_words()
    return frozenset(stem(word) for word in words(text) if word not in skipped)


def share(part: frozenset[str], whole: frozenset[str]) -> float:
    """How much of `part` is found in `whole`."""
    return len(part & whole) / len(part) if part else 0.0
