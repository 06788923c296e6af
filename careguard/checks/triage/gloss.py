"""A word-by-word English rendering of a message, for the encoder alone: no patient ever reads it."""

import functools
import re

from careguard.checks.triage.phrases import tokens
from careguard.checks.triage.schema import Glossary
from careguard.knowledge.core import read_entries

_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d(?!\d))")
_APOSTROPHES = {ord("'"): " ", ord("’"): " "}
_COVERED = 0.75


class Glosser:
    def __init__(self, glossary: Glossary) -> None:
        self._letters = _APOSTROPHES | {ord(pair[0]): pair[1] for pair in glossary.variants.split()}
        # A whole word is kept with the space that ends it, and a stem without.
        self._english = {
            " ".join(tokens(entry.replace("*", ""))) + ("" if entry.endswith("*") else " "): english
            for english, entries in {"": glossary.ignored, **glossary.words}.items()
            for entry in entries.split(",")
        }
        self._longest = max(map(len, self._english))

    def read(self, message: str) -> tuple[str, float]:
        """The rendering, and the share of the words that the glossary holds."""
        text = " ".join(tokens(_DECIMAL_COMMA.sub(".", message).translate(self._letters))) + " "
        words: list[str] = []
        at = known = unknown = 0
        while at < len(text):
            ends = range(min(len(text), at + self._longest), at, -1)
            entry = next((text[at:end] for end in ends if text[at:end] in self._english), "")
            end = text.index(" ", at + max(0, len(entry) - 1))
            if entry:
                words.append(self._english[entry])
                known += 1
            else:
                word = text[at:end]
                unknown += word.isalpha()
                # Numbers, stops, medicines' names and Latin roots mean something to the encoder as they are.
                words.append(word if word.isascii() else "")
            at = end + 1
        rendering = re.sub(r" (?=[,.;!?] |[,.;!?]$)", "", " ".join(filter(None, words)))
        return rendering, known / max(1, known + unknown)


@functools.cache
def glossers() -> dict[str, Glosser]:
    return {each.language: Glosser(each) for each in read_entries("red_flag_glossaries", Glossary)}


def covering(message: str) -> str | None:
    """The language whose glossary holds nearly every word of the message."""
    share, language = max((each.read(message)[1], code) for code, each in glossers().items())
    return language if share >= _COVERED else None


def in_english(message: str, language: str) -> str:
    """What the encoder can read of the message: nothing, in a language that has no glossary."""
    if language == "en":
        return message
    return glossers()[language].read(message)[0] if language in glossers() else ""
