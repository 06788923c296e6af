"""A text's words, each with what is known of it alone."""

import functools
import re
from dataclasses import dataclass
from typing import Literal

from careguard.patient.wordlists import wording
from careguard.privacy.known_names import fold, is_listed_name
from careguard.privacy.wordlists import words
from careguard.text.words import frequency

Kind = Literal["name", "unheard-of", "rare word", "name or word", "word", "everyday word"]

_TERM = re.compile(r"(?<![\w\[])[^\W\d_]+(?:['-](?![sS]\b)[^\W\d_]+){0,4}(?![\w\]])('[sS]\b)?")
# Frequencies in the spelling dictionary, which holds common names as well as words.
_RARE = 400
_INFLECTED = 300
_COMMON = 25_000
_EVERYDAY = 400_000


@dataclass
class Term:
    raw: str
    word: str
    start: int
    end: int
    gap: str
    """What stands between the term before and this one."""
    possessive: bool

    @property
    def capital(self) -> bool:
        return self.raw[0].isupper() and not self.raw.isupper()

    @property
    def opens(self) -> bool:
        """It starts a sentence or a line, where a capital means little."""
        return self.start == len(self.gap) or any(mark in self.gap for mark in ".!?\n:")

    @functools.cached_property
    def listed(self) -> bool:
        if self.word in words().never_names:
            return False
        return all(map(is_listed_name, self.raw.split("-"))) or is_listed_name(self.raw.removeprefix("O'"))

    @functools.cached_property
    def kind(self) -> Kind:
        parts = self.raw.lower().split("-")
        count = min(map(frequency, parts))
        if (
            count > _EVERYDAY
            or (self.word,) in wording().openings
            or self.word in words().titles
            or self.word in words().never_names
        ):
            return "everyday word"
        if self.listed:
            return "name or word" if count > _COMMON or (count and all(map(_is_inflected, parts))) else "name"
        if not count:
            return "unheard-of"
        return (
            "rare word"
            if count < _RARE or (count < 5 * _RARE and not any(map(_is_inflected, parts)))
            else "word"
        )


def _is_inflected(word: str) -> bool:
    """ "Marked" and "roses" show that "mark" and "rose" are words. Nobody writes "brianed"."""
    stem = word.removesuffix("e")
    forms = (word + "s", word + "ly", stem + "ed", stem + "ing", stem + "est")
    count = frequency(word)
    if word.endswith(("ing", "ed", "s")) and frequency(re.sub("(?:ing|ed|s)$", "", word)) > 20 * count:
        return not is_listed_name(re.sub("s$", "", word)) or not word.endswith("s")
    return any(frequency(form) > max(_INFLECTED, count / 40) for form in forms)


def read_terms(text: str) -> list[Term]:
    terms, end = [], 0
    for match in _TERM.finditer(text):
        raw = match[0][:-2] if match[1] else match[0]
        start = match.start()
        terms.append(Term(raw, fold(raw), start, start + len(raw), text[end:start], bool(match[1])))
        end = match.end()
    return terms
