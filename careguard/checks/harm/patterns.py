"""The phrase lists' notation, matched over words in time linear in their number.

`(a|b c)` is a choice, `[a|b]` an optional one and `<name>` another list. `take~` is any form of the word,
`(take|give)~` of either,
`...` up to four words, `N` a number, `MED` a medicine, `COMMA` a comma, and `^` and `$` the two ends.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Union

from careguard.errors import SettingsError

Words = Sequence[str]
Part = Union[str, "Pattern"]
MED = "MED"
PUNCTUATION = frozenset(",;:()|?-")
_GAP = 4
_PIECE = re.compile(r"[()\[\]|,]|[^\s()\[\]|,]+")
_NAMED = {"COMMA": ",", "OPEN": "(", "CLOSE": ")"}
_IRREGULAR = {
    "take": "took taken", "give": "gave given", "drink": "drank drunk", "eat": "ate eaten", "go": "went gone",
    "come": "came", "get": "got", "see": "saw seen", "keep": "kept", "throw": "threw thrown", "make": "made",
    "have": "has had", "choose": "chose chosen", "buy": "bought", "hold": "held", "leave": "left",
    "speak": "spoke spoken", "tell": "told", "seek": "sought", "feel": "felt", "say": "said",
}  # fmt: skip


def forms(word: str) -> set[str]:
    """Inflections, generously: a form that is no word matches nothing."""
    stem = word.removesuffix("e")
    found = {word, word + "s", stem + "ed", stem + "ing", word + "ing", *_IRREGULAR.get(word, "").split()}
    if word.endswith(("s", "x", "ch", "sh", "o")):
        found.add(word + "es")
    if word.endswith("y"):
        found |= {word[:-1] + "ies", word[:-1] + "ied"}
    return found | {word + word[-1] + "ed", word + word[-1] + "ing"}


def is_number(word: str) -> bool:
    return word[:1].isdecimal()


class Pattern:
    """A choice among phrases, indexed by the words that can start one."""

    def __init__(self, options: Sequence[tuple[Part, ...]]) -> None:
        self.options = options
        self.optional = () in options
        self._by_first: dict[str, list[tuple[Part, ...]]] = {}
        for option in options:
            for first in _firsts(option):
                self._by_first.setdefault(first, []).append(option)
        self.firsts = self._by_first.keys()
        self._special = not self.firsts.isdisjoint(("N", "^", "..."))

    def ends(self, words: Words, start: int) -> set[int]:
        """Every place at which a phrase that begins at `start` can end."""
        found = {start} if self.optional else set()
        word = words[start] if start < len(words) else "$"
        options = self._by_first.get(word, [])
        if self._special:
            for key in ("...", "N" if is_number(word) else "", "" if start else "^"):
                if key in self._by_first:
                    options = options + self._by_first[key]
        for option in options:
            found |= _follow(option, words, start)
        return found

    def at(self, words: Words, start: int = 0) -> int | None:
        """Where the longest phrase that begins at `start` ends."""
        return max(found) if (found := self.ends(words, start)) else None

    def scan(self, words: Words) -> Iterator[tuple[int, int]]:
        """The longest phrases, left to right, without overlap."""
        taken = 0
        for start, word in enumerate(words):
            if start >= taken and (word in self.firsts or (self._special and (not start or is_number(word)))):
                end = self.at(words, start)
                if end is not None:
                    taken = end
                    yield start, end

    def within(self, words: Words) -> bool:
        if not self._special and self.firsts.isdisjoint(words):
            return False
        return next(self.scan(words), None) is not None

    def before(self, words: Words, end: int, reach: int = 9) -> bool:
        """Whether a phrase ends exactly at `end`."""
        return any(end in self.ends(words, start) for start in range(max(0, end - reach), end))


def _firsts(option: tuple[Part, ...]) -> set[str]:
    found: set[str] = set()
    for part in option:
        if isinstance(part, str):
            return found | {part}
        found.update(part.firsts)
        if not part.optional:
            break
    return found


def _follow(option: tuple[Part, ...], words: Words, start: int) -> set[int]:
    places, size = {start}, len(words)
    for part in option:
        if not isinstance(part, str):
            places = {end for place in places for end in part.ends(words, place)}
        elif part == "...":
            places = {end for place in places for end in _across(words, place)}
        elif part in ("^", "$"):
            places &= {0 if part == "^" else size}
        else:
            places = {
                p + 1
                for p in places
                if p < size and (is_number(words[p]) if part == "N" else words[p] == part)
            }
        if not places:
            break
    return places


def _across(words: Words, start: int) -> Iterator[int]:
    yield start
    for place in range(start, min(start + _GAP, len(words))):
        if words[place] in PUNCTUATION:
            return
        yield place + 1


def parse(source: str, named: Callable[[str], Pattern]) -> Pattern:
    """Compile phrases that commas separate."""
    return _choice(iter(_PIECE.findall(source)), "", named)


def _needs_lead(piece: str, closer: str) -> bool:
    return piece == "~" or (piece == "..." and not closer)


def _inflected(part: Part) -> Pattern:
    """Any form of a word, or of the first word of each phrase in a choice."""
    options = [(part,)] if isinstance(part, str) else part.options
    return Pattern([(form, *rest) for first, *rest in options for form in forms(str(first))])


def _choice(pieces: Iterator[str], closer: str, named: Callable[[str], Pattern]) -> Pattern:
    options: list[list[Part]] = [[]]
    for piece in pieces:
        if piece == closer:
            break
        if (
            piece in (")", "]")
            or (piece == "," and closer)
            or (not options[-1] and _needs_lead(piece, closer))
        ):
            raise SettingsError(f"A phrase list has a misplaced '{piece}' after {options[-3:]}")
        if piece in ("|", ","):
            options.append([])
        elif piece in ("(", "["):
            options[-1].append(_choice(pieces, ")" if piece == "(" else "]", named))
        elif piece.startswith("<"):
            options[-1].append(named(piece.strip("<>")))
        elif piece.endswith("~"):
            options[-1].append(_inflected(piece[:-1] or options[-1].pop()))
        else:
            options[-1].append(_NAMED.get(piece, piece))
    else:
        if closer:
            raise SettingsError(f"A phrase list lacks a '{closer}' after {options[-3:]}")
    return Pattern([tuple(option) for option in options if option] + ([()] if closer == "]" else []))
