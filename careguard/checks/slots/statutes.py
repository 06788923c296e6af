"""The legal basis that an answer cites. A law exists if the operator lists it or the sources name it."""

import re
from collections.abc import Sequence

from careguard.checks.slots.index import Value
from careguard.knowledge.phrases import tokens
from careguard.policy.schema import Statute

_WORD = r"[A-Z][\w'&-]*"
NAME = re.compile(rf"\b{_WORD}(?: (?:(?:of|for|and|the|on) ){{0,2}}{_WORD}){{0,8}}")
"""A run of capitalised words."""
_NUMBER = r"\d+[A-Za-z]?(?:[./-]\d+[A-Za-z]?){0,3}"
_PROVISION = (
    rf"\b\d+ ?(?:C\.? ?F\.? ?R|U\.? ?S\.? ?C)\.? ?(?:§+|[Pp]art|[Ss]ection)? ?{_NUMBER}"
    rf"|(?:\b(?i:article|art\.|section|sec\.|regulation|decree|law|act|ordinance|directive|statute|bylaw)|§+)"
    rf" ?(?:\(E[UC]\) )?(?:(?i:no|n)\.? ?|of (?=\d{{4}}))?{_NUMBER}"
)
_FILLERS = frozenset(
    {"the", "of", "for", "and", "on", "under", "see", "per", "no", "n", "u", "s", "c", "f", "r", "cfr", "usc"}
)


class Statutes:
    def __init__(
        self,
        listed: Sequence[Statute],
        sources: str,
        *,
        endings: Sequence[str],
        numbered: Sequence[str],
        others: Sequence[str],
    ) -> None:
        ending = "|".join([*endings, *(rf"{word}(?=,? \(?(?:of |No\.? ?)?\d)" for word in numbered)])
        part = rf"(?:{_WORD}|\([A-Z][\w ]{{1,40}}\))"
        self._reference = re.compile(
            rf"(?P<name>\b{_WORD} (?:(?:(?:of|for|and|the|on) ){{0,2}}{part} ){{0,8}}?(?:{ending})\b"
            rf"|\b(?:{ending}) on {NAME.pattern})"
            rf"(?:,? \(?(?:of |No\.? ?)?(?P<year>{_NUMBER})(?![\d,%]| (?:days|weeks|months|years)))?"
            rf"|(?P<provision>{_PROVISION})"
        )
        self._others = tuple(others)
        self._text = "\n".join(
            [sources, *(name for statute in listed for name in (statute.name, *statute.aliases))]
        )
        self._words = f" {_spelt(self._text)} "

    def cited(self, text: str, sentence: str) -> tuple[list[Value], str]:
        """The laws that a sentence cites, and the rest of it."""
        values = []
        for match in self._reference.finditer(text):
            name, year = match["name"], match["year"]
            if name and (name.endswith(self._others) or (" " not in _spelt(name) and not year)):
                continue  # "The Act" points back to a law that was named before.
            if name:
                exists = self._names(name, opening=not text[: match.start()].strip("-•0123456789.) "))
                numbers = [year] if year else []
            else:
                exists, numbers = True, re.findall(_NUMBER, match["provision"])
            exists = exists and all(map(self._has_number, numbers))
            # Where the sources give only the law, its section may well exist, but nothing shows that it does.
            of_known_law = not name and any(
                m["name"] and self._names(m["name"], opening=False) for m in self._reference.finditer(text)
            )
            violation = (
                None
                if exists or of_known_law
                else f"'{match[0]}' is in neither the sources nor the list of statutes."
            )
            key = _spelt(name) if name else " ".join(numbers)
            values.append(
                Value(
                    slot="legal_basis",
                    text=match[0],
                    key=key,
                    sentence=sentence,
                    coverage=float(exists),
                    violation=violation,
                )
            )
        for value in values:
            text = text.replace(value.text, ";")
        return values, text

    def _names(self, name: str, *, opening: bool) -> bool:
        words = _spelt(name)
        # The first word of a sentence is capitalised whether or not it belongs to the name.
        forms = [
            words,
            *(
                [words.partition(" ")[2]]
                if opening and name.count(" ") > 2 and not name.startswith("The ")
                else []
            ),
        ]
        return any(f" {form} " in self._words for form in forms)

    def _has_number(self, number: str) -> bool:
        return bool(re.search(rf"(?<![\d$£€])(?<!\d\.){re.escape(number)}(?!\d)", self._text, re.IGNORECASE))


def _spelt(text: str) -> str:
    return " ".join(token.word for token in tokens(text) if token.word not in _FILLERS)
