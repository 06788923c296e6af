"""The passages that one turn's claims are held against."""

from collections.abc import Sequence

from careguard.checks.case import Case
from careguard.checks.claims.figures import worded
from careguard.checks.claims.shortlist import Line, Shortlist, read_lines
from careguard.checks.claims.statements import Statement
from careguard.checks.claims.terms import share
from careguard.knowledge.base import Knowledge
from careguard.knowledge.sources import Passage

_SEARCHED = 3


class Evidence:
    def __init__(self, case: Case, knowledge: Knowledge) -> None:
        self._case, self._knowledge = case, knowledge
        self._lines: dict[tuple[str, str], list[Line]] = {}
        self.passages = case.evidence or case.retrieved
        """What the draft's writer was shown, in the order in which citations number it."""
        self.given = self.shortlist(self.passages)

    def shortlist(self, passages: Sequence[Passage]) -> Shortlist:
        distinct = {(passage.citation.id, passage.text): passage for passage in passages}
        for key, passage in distinct.items():
            if key not in self._lines:
                self._lines[key] = read_lines(passage, self._knowledge.lexicon)
        return Shortlist([line for key in distinct for line in self._lines[key]])

    def searched(self, claim: Statement) -> Shortlist:
        """The retrieved passages, and a search's too unless one of those already covers the claim."""
        if any(share(worded(claim.terms), line.terms) >= 0.9 for line in self.given.rank(claim.terms)[:1]):
            return self.given
        found = self._knowledge.search(claim.text, limit=_SEARCHED, domain=self._case.domain)
        return self.shortlist([*self.passages, *found])
