"""The passages that one turn's claims are held against."""

import functools
from collections.abc import Sequence

from careguard.checks.case import Case
from careguard.checks.claims.shortlist import Line, Shortlist, read_lines
from careguard.checks.claims.statements import Statement
from careguard.checks.claims.terms import share
from careguard.knowledge.base import Knowledge
from careguard.knowledge.sources import Passage

_SEARCHED = 3
_SHORT = 5
_library_lines = functools.lru_cache(maxsize=4096)(read_lines)
"""Only the knowledge base's passages are kept across turns. A caller's evidence may be about a patient."""


class Evidence:
    def __init__(self, case: Case, knowledge: Knowledge) -> None:
        self._case, self._knowledge = case, knowledge
        self._supplied = {passage: read_lines(passage, knowledge.lexicon) for passage in case.evidence}
        self.passages = case.evidence or case.retrieved
        """What the draft's writer was shown, in the order in which citations number it."""
        self.given = self.shortlist(self.passages)

    def shortlist(self, passages: Sequence[Passage]) -> Shortlist:
        return Shortlist(list(dict.fromkeys(line for passage in passages for line in self._lines(passage))))

    def searched(self, claim: Statement) -> Shortlist:
        """The retrieved passages, and a search's too where the claim gives it something to find."""
        if any(share(claim.about, line.terms) >= 0.9 for line in self.given.rank(claim.terms)[:1]):
            return self.given
        # A search costs as much as a reading, and a long sentence that names nothing seldom has a match.
        named = claim.names or claim.figures
        if not named and len(claim.terms) > _SHORT:
            return self.given
        found = self._knowledge.search_words(claim.text, limit=_SEARCHED, domain=self._case.domain)
        return self.shortlist([*self.passages, *found])

    def _lines(self, passage: Passage) -> list[Line]:
        if passage in self._supplied:
            return self._supplied[passage]
        return _library_lines(passage.model_copy(update={"score": 0.0}), self._knowledge.lexicon)
