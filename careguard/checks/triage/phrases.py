"""The small notation in which the pack writes phrases, and the form of text that they match.

`(a|b c)` is a choice, `(a|b)?` may be left out, `word*` takes any ending, `#` is a number, `{38-42}` is one
in that range, `..` skips up to three words that are not a denial, `^` and `$` are the ends of a sentence, and
`<name>` stands for a word list. Case, accents and apostrophes do not count. A Chinese character is one word.
"""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from careguard.errors import SettingsError
from careguard.text.sentences import plain

_WORD = r"[\u3400-\u9fff]|\d+(?:\.\d+)?|[^\W\d_\u3400-\u9fff]+"
_TOKEN = re.compile(rf"{_WORD}|[,.;!?\n]")
_PART = re.compile(rf"<[a-z0-9-]+>|\{{\d+-\d+\}}|\.\.|\)\?|[()|#,^$]|(?:{_WORD})\*?")
_ACCENT = re.compile("[\u0300-\u036f']")
_STOPS = str.maketrans({"。": ".", "、": ",", "-": " "})
_GAP_WORDS = 3


def fold(text: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", plain(text).lower()))


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(fold(text).translate(_STOPS))


def spaced(text: str) -> str:
    """Words and stops with one space on each side, and `.` for every end of a sentence."""
    return " ".join(["", ".", *("." if token in ";!?\n" else token for token in tokens(text)), ".", ""])


class Notation:
    """Compiles the phrases of one language."""

    def __init__(self, lists: Mapping[str, Sequence[str]], denials: Sequence[str] = ()) -> None:
        self._lists = lists
        barred = self._choice(denials) + "|" if denials else ""
        self._gap = rf"(?:(?!{barred}\. )\S+ ){{0,{_GAP_WORDS}}}?"

    def compile(self, phrases: Iterable[str]) -> re.Pattern[str]:
        """A pattern for `spaced` text. A match takes in the space before it and the one after."""
        return re.compile(" " + self._choice(phrases))

    def _choice(self, phrases: Iterable[str]) -> str:
        return "(?:" + ("|".join(map(self._phrase, phrases)) or "(?!)") + ")"

    def _phrase(self, phrase: str) -> str:
        if phrase.count("(") != phrase.count(")"):
            raise SettingsError(f"The phrase '{phrase}' has unmatched brackets.")
        # Folding drops `*` as an emphasis mark, so each stretch between two is folded alone.
        folded = "*".join(map(fold, phrase.split("*")))
        return "".join(map(self._part, _PART.findall(folded)))

    def _part(self, part: str) -> str:
        if part.startswith("<"):
            if part[1:-1] not in self._lists:
                raise SettingsError(f"A phrase names the word list {part}, which does not exist.")
            return self._choice(self._lists[part[1:-1]])
        if part.startswith("{"):
            return _numbers(*map(int, part[1:-1].split("-")))
        if part == "..":
            return self._gap
        marks = {
            "(": "(?:",
            ")": ")",
            ")?": ")?",
            "|": "|",
            "#": r"[\d.]*\d ",
            "^": r"(?<=\. )",
            "$": r"(?=\. )",
        }
        if part in marks:
            return marks[part]
        return re.escape(part.rstrip("*")) + (r"\S* " if part.endswith("*") else " ")


def _numbers(low: int, high: int) -> str:
    tens = itertools.groupby(map(str, range(low, high + 1)), key=lambda number: number[:-1])
    choices = (f"{ten}[{''.join(number[-1] for number in numbers)}]" for ten, numbers in tens)
    return rf"(?:{'|'.join(choices)})(?:\.\d+)? "
