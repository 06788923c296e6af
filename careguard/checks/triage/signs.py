"""Which signs a message reports as happening now: not denied, supposed, or long past."""

import functools
import re
from collections.abc import Iterator

from careguard.checks.triage.phrases import Notation, spaced
from careguard.checks.triage.schema import Wording
from careguard.knowledge.core import read_entries

_REACH = 240
"""How many characters on each side of a sign are read for its context, which keeps the cost linear."""
_DENIAL_WORDS = 4
_LIST_WORDS = 16


class SignReader:
    def __init__(self, wording: Wording) -> None:
        notation = Notation(wording.lists, wording.denials)
        self._signs = {name: notation.compile(phrases) for name, phrases in wording.signs.items()}
        self._denials = notation.compile(wording.denials)
        self._not_denials = notation.compile(wording.not_denials)
        self._breaks = notation.compile(wording.breaks)
        self._alternatives = notation.compile(wording.alternatives)
        self._general = notation.compile(wording.general)
        self._past = notation.compile(wording.past)
        self._present = notation.compile(wording.present)
        self._figures = notation.compile(wording.figures)
        self._continuations = notation.compile(wording.continuations + wording.persistence)
        self._persistence = notation.compile(wording.persistence)
        self._amounts = notation.compile(wording.amounts)
        self._spread = notation.compile(wording.spread)
        self.units = wording.units

    def read(self, message: str) -> set[str]:
        # A line break may end a sentence or only wrap it, so it is read both ways.
        readings = dict.fromkeys([message, message.replace("\n", " ")])
        text = self._figures.sub(" _ ", spaced(". ".join(readings)))
        return {
            name
            for name, pattern in self._signs.items()
            if any(self._is_current(text, match) for match in pattern.finditer(text))
        }

    def amounts_taken(self, message: str) -> Iterator[str]:
        """Each report of an amount taken within a day, to the end of its sentence."""
        text = spaced(message)
        for match in self._amounts.finditer(text):
            report = text[match.start() : match.end() + _REACH].partition(" . ")[0] + " "
            if self._is_current(text, match) and not self._spread.search(report):
                yield report

    def continues(self, message: str) -> bool:
        return bool(self._continuations.search(spaced(message)))

    def persists(self, message: str) -> bool:
        text = spaced(message)
        return any(self._is_current(text, match) for match in self._persistence.finditer(text))

    def _is_current(self, text: str, match: re.Match[str]) -> bool:
        before = " ." + text[max(0, match.start() - _REACH) : match.start() + 1].rpartition(" .")[2]
        after = text[match.end() - 1 : match.end() + _REACH].partition(" . ")[0] + " "
        if self._is_denied(before, after):
            return False
        general = _tail(self._general, before)
        if general is not None and not self._present.search(general + match[0][1:-1] + after):
            return False
        # "A stroke last year, and now his face droops": only the words since "now" date the sign.
        since_now = _tail(self._present, before)
        until_now = self._present.split(after, maxsplit=1)[0] + " "
        if since_now is not None:
            return not self._past.search(since_now)
        return not self._past.search(before + match[0][1:-1] + until_now)

    def _is_denied(self, before: str, after: str) -> bool:
        between = _tail(self._denials, self._not_denials.sub(" _ ", before))
        if between is None or self._breaks.search(between):
            return False
        words = len(between.split())
        in_list = self._alternatives.search(between + self._breaks.split(after, maxsplit=1)[0] + " ")
        return words <= _LIST_WORDS if in_list else words <= _DENIAL_WORDS and "," not in between


def _tail(pattern: re.Pattern[str], text: str) -> str | None:
    """What follows the last match, or None when there is none."""
    pieces = pattern.split(text)
    return " " + pieces[-1] if len(pieces) > 1 else None


@functools.cache
def wordings() -> dict[str, Wording]:
    return {wording.language: wording for wording in read_entries("red_flag_signs", Wording)}


@functools.cache
def reader(language: str) -> SignReader:
    return SignReader(wordings()[language])
