"""Finding known phrases in text, through case, accents, plurals and typos."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from careguard.text.words import frequency, is_english, nearest_english

Value = TypeVar("Value")
_TOKEN = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?|\d+")
_JOINS = re.compile(r"[ \t&+/#-]{0,3}")
_DOUBLED = re.compile(r"(.)\1+")
_COMMON = 20_000
"""A dictionary frequency above which a short word is likelier than a medicine to be what was meant."""


class Token(NamedTuple):
    word: str
    start: int
    end: int
    joined: bool
    """No punctuation parts it from the token before."""
    mended: bool = False


def _fold(word: str) -> str:
    word = word.lower().replace("'", "").replace("’", "")
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))


def tokens(text: str) -> list[Token]:
    found: list[Token] = []
    word, end = "", 0
    for match in _TOKEN.finditer(text):
        start, gap = match.start(), text[end : match.start()]
        # A stop ends a phrase unless it marks a short form, as in "St. John's wort".
        joined = end > 0 and (
            gap == " " or bool(_JOINS.fullmatch(gap.removeprefix(".") if len(word) <= 2 else gap))
        )
        word, end = match[0], match.end()
        word = word.lower() if word.isascii() and word.isalnum() else _fold(word)
        found.append(Token(word, start, end, joined))
    return found


def distinct_words(text: str) -> set[str]:
    """The tokens' words alone, which is much quicker."""
    return {
        word if word.isascii() and word.isalnum() else _fold(word) for word in _TOKEN.findall(text.lower())
    }


class Phrases(Generic[Value]):
    """Phrases and what each stands for. Of two with one spelling, the first given is kept."""

    def __init__(self, entries: Iterable[tuple[str, Value]]) -> None:
        self._values: dict[tuple[str, ...], Value] = {}
        self._longest: dict[str, int] = {}
        self.words: set[str] = set()
        spelt = [
            (words, value)
            for phrase, value in entries
            for form in dict.fromkeys([phrase, phrase.replace("'s", "")])
            if (words := tuple(map(_fold, _TOKEN.findall(form))))
        ]
        for words, value in spelt:
            self._add(words, value)
            self.words.update(words)
        for (*head, last), value in spelt:
            if head or len(last) > 3:  # Short forms have no plural: "pe" is not "pes".
                self._add((*head, last + "s"), value)
                if last.endswith(("y", "ch", "sh")):
                    self._add((*head, last[:-1] + "ies" if last[-1] == "y" else last + "es"), value)

    def _add(self, words: tuple[str, ...], value: Value) -> None:
        self._values.setdefault(words, value)
        self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def at(self, found: Sequence[Token], index: int) -> tuple[int, Value] | None:
        """The longest phrase that starts at a token: the index after it, and its value."""
        if index >= len(found):
            return None
        for size in range(self._longest.get(found[index].word, 0), 0, -1):
            span = found[index : index + size]
            words = tuple(token.word for token in span)
            if words in self._values and all(token.joined for token in span[1:]):
                return index + len(span), self._values[words]
        return None

    def scan(self, found: Sequence[Token]) -> Iterator[tuple[int, int, Value]]:
        taken = 0
        for index, token in enumerate(found):
            if token.word in self._longest and index >= taken and (hit := self.at(found, index)):
                taken = hit[0]
                yield index, *hit

    def starts_with_any(self, words: set[str]) -> bool:
        return not self._longest.keys().isdisjoint(words)


def _sound(word: str) -> str:
    """One spelling for letters that people confuse."""
    return _DOUBLED.sub(r"\1", word.replace("ph", "f").replace("y", "i").replace("k", "c"))


class Speller:
    """Mends typos towards a vocabulary, and leaves English words alone."""

    def __init__(self, vocabulary: set[str], *, known: Iterable[str] = ()) -> None:
        self._vocabulary = vocabulary.union(known)
        self._by_initial: dict[str, dict[str, str]] = defaultdict(dict)
        for word in sorted(vocabulary):
            if len(word) >= 5:
                sound = _sound(word)
                self._by_initial[sound[0]][word] = sound

    def doubts(self, word: str) -> bool:
        if not 5 <= len(word) <= 30 or is_english(word) or not word.isalpha():
            return False
        return word not in self._vocabulary and word.removesuffix("s") not in self._vocabulary

    def mend(self, token: Token) -> Token:
        word = token.word
        if not self.doubts(word):
            return token
        sound = _sound(word)
        best = process.extractOne(
            sound, self._by_initial.get(sound[0], {}), scorer=OSA.distance, score_cutoff=1 + (len(word) >= 8)
        )
        if best is None:
            return token
        _, distance, meant = best
        if distance == 2 or (distance == 1 and len(word) <= 6):
            rival = nearest_english(word)
            if rival and rival not in self._vocabulary and (distance == 2 or frequency(rival) > _COMMON):
                return token
        return token._replace(word=meant, mended=True)


def find(phrases: Phrases[Value], text: str) -> list[tuple[str, Value]]:
    """Each phrase in a text, as it is written there, with its value."""
    found = tokens(text)
    return [
        (text[found[first].start : found[after - 1].end], value)
        for first, after, value in phrases.scan(found)
    ]
