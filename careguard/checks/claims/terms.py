"""The content words of a text, in a form that lets two wordings be compared."""

import functools
import re
from pathlib import Path

from careguard.knowledge.datafiles import read_yaml

_WORD = re.compile(r"[^\W\d_][^\W_]*(?:'[a-z]+)?|\d+(?:\.\d+)?")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ions?|ingly|ing|edly|ed|ies|ied|es|ly|(?<!s)s|e|y)$")
_STEM_LENGTH = 7


@functools.cache
def _word_lists() -> tuple[frozenset[str], dict[str, str]]:
    lists = read_yaml(Path(__file__).with_name("words.yaml"))
    groups = [[stem(word) for word in group.split()] for group in lists["alike"]]
    return frozenset(lists["skipped"].split()), {each: group[0] for group in groups for each in group}


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def stem(word: str) -> str:
    return word if word[0].isdigit() else _ENDING.sub("", word.removesuffix("'s"))[:_STEM_LENGTH]


def terms(text: str) -> frozenset[str]:
    skipped, alike = _word_lists()
    stems = (stem(word) for word in words(text) if word not in skipped)
    return frozenset(alike.get(each, each) for each in stems)


def share(part: frozenset[str], whole: frozenset[str]) -> float:
    """How much of `part` is found in `whole`."""
    return len(part & whole) / len(part) if part else 0.0


def first_term(text: str) -> frozenset[str]:
    """The first content word, which in English is usually the subject; empty if there is none."""
    return next(filter(None, map(terms, words(text))), frozenset())
