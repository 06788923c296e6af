"""The terms under which text is indexed and searched."""

import functools
import re
import unicodedata
from pathlib import Path

from careguard.base import Record
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.sources import Grade

WORDS_FILE = Path(__file__).with_name("search_words.yaml")
_WORD = re.compile(r"[^\W_]+")
_USA = re.compile(r"\bU\.?S\b")
_ENDING = re.compile(r"(?<=...)(?:ies|ied|ing|ed|(?<![sui])s)$")
_TAIL = re.compile(r"(?<=...)[ey]$|(?<=..([bdgmnprt]))\1$")


class SearchWords(Record):
    stop: str
    same: dict[str, str]
    sections: dict[str, str]
    grades: dict[Grade, float]
    old_after_years: int
    old: float
    undated: float


@functools.cache
def search_words() -> SearchWords:
    return SearchWords.model_validate(read_yaml(WORDS_FILE))


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return [stem for word in _WORD.findall(_USA.sub("usa", text).lower()) if (stem := _stem(word))]


def name_key(name: str) -> str:
    """One form for the ways in which a page's name may be written."""
    return " ".join(terms(name))


@functools.cache
def phrase_pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Matches any of the phrases as whole words. `*` is the rest of a word, and ` .. ` a short gap."""
    options = [
        re.escape(phrase).replace(r"\*", r"\w*").replace(r"\ \.\.\ ", r"\b(?:[^.?!]|\.(?=\d)){1,50}?\b")
        for phrase in sorted(phrases, key=len, reverse=True)
    ]
    return re.compile(rf"\b(?:{'|'.join(options) or '(?!)'})\b", re.IGNORECASE)


@functools.cache
def _stop_words() -> frozenset[str]:
    # In "vitamin D" the letter is the point.
    return frozenset(search_words().stop.split()) - {"d"}


@functools.lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    if word in _stop_words():
        return ""
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if c.isalnum())
    return _TAIL.sub("", _ENDING.sub("", search_words().same.get(word, word)))
