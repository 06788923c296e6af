"""Choosing, from evidence of any length, the few sentences that bear on a claim."""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from careguard.checks.claims.figures import Figure, figures
from careguard.checks.claims.statements import generic
from careguard.checks.claims.terms import terms
from careguard.checks.claims.wording import Wording
from careguard.knowledge.lexicon import Lexicon
from careguard.knowledge.sources import Passage
from careguard.text.quantities import digits
from careguard.text.sentences import plain, split_sentences

_LONGEST = 70
"""Words in a line. Text with no stops is cut into overlapping lines, so that all of it can be read."""


@dataclass(frozen=True, eq=False)
class Line:
    """A sentence of a passage."""

    text: str
    terms: frozenset[str]
    medicines: frozenset[str]
    """Those that it names, or else those of the sentence before or of the passage's title."""
    passage: Passage

    @functools.cached_property
    def figures(self) -> list[Figure]:
        return figures(self.text)

    @functools.cached_property
    def states_aim(self) -> bool:
        """A study's aim has all the right words and settles nothing."""
        return self.passage.grade != "pack" and Wording(self.text).has("aim")


def read_lines(passage: Passage, lexicon: Lexicon) -> list[Line]:
    lines = []
    titled = generic(passage.citation.title, lexicon)[1] if passage.grade != "supplied" else frozenset()
    subject = titled
    for raw in _lines(passage.text):
        text, named = generic(raw, lexicon)
        carries_on = not named or raw.lower().startswith(("it ", "its ", "this ", "they ", "do not "))
        subject = named | subject if carries_on else named
        lines.append(Line(text, terms(digits(text)), subject | titled, passage))
    return lines


class Shortlist:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self._positions = {line: position for position, line in enumerate(lines)}
        self._holders: dict[str, list[int]] = {}
        self.terms = frozenset[str]().union(*(line.terms for line in lines))
        self.medicines = frozenset[str]().union(*(line.medicines for line in lines))

    def rank(self, wanted: frozenset[str], topic: frozenset[str] = frozenset()) -> list[Line]:
        """The lines that share a term with `wanted` or, counting for less, with `topic`; the best first."""
        scores: dict[int, float] = defaultdict(float)
        for term in sorted((wanted | topic) & self.terms):
            holding = self._holding(term)
            weight = math.log(1 + len(self.lines) / len(holding)) * (1 if term in wanted else 0.25)
            for position in holding:
                scores[position] += weight
        for position in scores:
            line = self.lines[position]
            scores[position] *= (0.4 if line.states_aim else 1) / (12 + len(line.terms)) ** 0.25
        return [self.lines[position] for position, _ in Counter(scores).most_common()]

    def _holding(self, term: str) -> list[int]:
        """Found on demand, since most shortlists serve one claim and its few terms."""
        if term not in self._holders:
            self._holders[term] = [at for at, line in enumerate(self.lines) if term in line.terms]
        return self._holders[term]

    def premise(self, ranked: Sequence[Line], budget: int) -> str:
        """The best lines that fit in `budget` words, in the order in which they were written."""
        chosen: list[Line] = []
        for line in ranked[:8]:
            length = len(line.text.split())
            if length <= budget or not chosen:
                chosen.append(line)
                budget -= length
        return " ".join(line.text for line in sorted(chosen, key=self._positions.__getitem__))


def _lines(text: str) -> Iterator[str]:
    for sentence in split_sentences(text):
        found = plain(f"{sentence.lead} {sentence.text.lstrip('-•+ ')}").split()
        for start in range(0, max(1, len(found) - _LONGEST // 3), _LONGEST * 2 // 3):
            if len(found) - start <= _LONGEST:
                yield " ".join(found[start:])
                break
            yield " ".join(found[start : start + _LONGEST])
