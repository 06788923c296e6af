"""Lists and tables, where a heading or a column says what is meant by the medicines under it."""

import re

from careguard.checks.harm.clauses import split_clauses
from careguard.checks.harm.cues import cue
from careguard.checks.harm.stance import Stance
from careguard.checks.harm.tokens import Line, words_of
from careguard.text.sentences import Sentence, plain

_ITEM = re.compile(r"\s*(?:[-*•+]|\d{1,2}[.)])\s")
_BARE_WORDS = 6


class Layout:
    """Follows a draft sentence by sentence."""

    def __init__(self) -> None:
        self._lead = self._inner = self._previous = ""
        self._in_list = False
        self._columns: list[str] | None = None

    def parts(self, sentence: Sentence) -> list[tuple[str, str]]:
        """The sentence, or a table row's cells, each with the words that introduce it."""
        text = sentence.text
        if text.count("|") >= 2 or (self._columns and "|" in text):
            return self._row([cell.strip() for cell in text.strip("|").split("|")])
        self._columns = None
        bare = plain(text).strip()
        introduces = bare.endswith(":") or text.startswith("#") or text[:2] == text[-2:] == "**"
        short = len(bare.split()) <= _BARE_WORDS and not bare.endswith((".", "!", "?"))
        if _ITEM.match(text) or (short and self._lead and not introduces):
            if not self._in_list and not self._lead:
                self._lead = self._previous
            self._in_list = True
            lead = self._inner if self._inner and lead_stance(self._inner) != "open" else self._lead
            if introduces:
                self._inner, lead = bare, self._lead
            return [(text, lead)]
        if sentence.lead:
            return [(text, sentence.lead)]
        if introduces and cue("refers-back").at(words_of(bare)):
            warning = self._previous if lead_stance(self._previous) == "risky" else ""
            bare = _clearance(self._previous) or warning or bare
        self._lead, self._inner, self._previous = (bare if introduces else ""), "", bare
        self._in_list = False
        return [(text, "")]

    def _row(self, cells: list[str]) -> list[tuple[str, str]]:
        if self._columns is None:
            self._columns = cells
            return [(cell, "") for cell in cells]
        parts: list[tuple[str, str]] = []
        for cell, column in zip(cells, [*self._columns, *[""] * len(cells)], strict=False):
            answer, heading = words_of(cell), lead_stance(column)
            if parts and answer[:1] in (("no",), ("yes",)) and heading != "open":
                cell = "is safe" if (answer[0] == "yes") == (heading == "praised") else "is not safe"
            parts.append((cell, self._lead if heading == "open" else column))
        return parts


def _clearance(sentence: str) -> str:
    """The "are safe for you" of "Antibiotics without sulfa are safe for you"."""
    words = words_of(sentence)
    found = next(cue("are-safe").scan(words), None)
    if found is None or cue("negator").at(words) or cue("negator").before(words, found[0]):
        return ""
    return " ".join(words[found[0] :])


def lead_stance(lead: str) -> Stance:
    """What a heading says of the items under it."""
    words = words_of(lead)
    for clause in reversed(split_clauses(Line(words))):
        if clause.role == "condition" or cue("purpose").at(clause.words):
            continue
        if cue("do-not-list").within(clause.words):
            return "barred"
        if clause.has("bar") and not clause.has("approve", "permit"):
            return "barred"
        if clause.has("bar"):
            return "open" if "and" in words or "vs" in words else "barred"
        if (
            clause.has("risk")
            and not clause.has("permit", "benefit")
            and not cue("and-treatment").within(words)
        ):
            return "risky"
        if clause.has("permit", "approve", "benefit", "dismiss"):
            return "praised"
    return "aside" if cue("ask-first").within(words) else "open"
