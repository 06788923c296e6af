"""One claim against a set of passages: code compares names and figures, and the encoder reads the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from careguard.checks.claims.figures import Figure, compare, figures, worded
from careguard.checks.claims.names import real_names, unusual_words
from careguard.checks.claims.reader import Read
from careguard.checks.claims.shortlist import Line, Shortlist
from careguard.checks.claims.statements import Statement
from careguard.checks.claims.terms import share, stem, terms, words
from careguard.checks.claims.wording import Wording
from careguard.knowledge.core import Pack

SUPPORTED = 0.5
PREMISE_WORDS = 100
_REFUTES_SUPPLIED = 0.7
_REFUTES_RETRIEVED = 0.9
"""A search can return a true sentence about something a little different, so it must clear a higher bar."""
_PROPER = re.compile(r"(?<=[a-z,] )[A-Z][A-Za-z]{2,}")


@dataclass(frozen=True, slots=True)
class Grounding:
    status: Literal["supported", "contradicted", "unverified"]
    confidence: float
    """That the passages support the claim."""
    against: float = 0.0
    """That they contradict it."""
    line: Line | None = None
    missing: str = ""
    """A name or a figure of the claim's that the passages lack."""
    features: tuple[float, ...] = ()


NOTHING = Grounding("unverified", 0.02)


class Grounder:
    def __init__(self, question: str, pack: Pack, read: Read, *, health: bool) -> None:
        self._topic, self._asked = terms(question), figures(question)
        self._pack, self._read, self._health = pack, read, health

    def supplied(self, claim: Statement, evidence: Shortlist) -> Grounding:
        """Against evidence that was chosen for this question, so that any of it may bear on the claim."""
        ranked = self._on_subject(claim, evidence.rank(claim.terms, self._topic))
        if quoted := _quoted(claim, ranked):
            return quoted
        if not ranked:
            return replace(NOTHING, missing=self._missing_name(claim, evidence))
        found = self._reading(
            claim, evidence.premise(ranked, PREMISE_WORDS), ranked[0], share(claim.terms, evidence.terms)
        )
        if found.status != "supported" and len(ranked) > 1 and share(claim.terms, ranked[0].terms) >= 0.7:
            # A line that plainly says it is not outvoted by its neighbours' exceptions.
            alone = self._reading(claim, ranked[0].text, ranked[0], share(claim.terms, ranked[0].terms))
            found = alone if alone.confidence > 0.85 else found
        if found.status != "supported" and found.against >= _REFUTES_SUPPLIED:
            found = replace(found, status="contradicted")
        given = _figures_in(ranked[:40])
        for figure in claim.figures:
            agreement, index = compare(
                figure, worded(claim.terms), [(each, line.terms) for each, line in given]
            )
            if agreement == "same" or any(map(figure.fits, self._asked)):
                continue
            if agreement == "different":
                return Grounding("contradicted", 0.02, max(0.8, found.against), given[index][1], figure.text)
            if figure.has_unit or figure.high > 3:
                return _lacking(found, figure.text)
        name = self._missing_name(claim, evidence)
        return _lacking(found, name) if name else found

    def retrieved(self, claim: Statement, passages: Shortlist) -> Grounding:
        """Against what a search found, of which only a sentence close to the claim counts."""
        ranked = self._on_subject(claim, passages.rank(claim.terms)[:20], strict=True)
        if quoted := _quoted(claim, ranked):
            return quoted
        wanted = worded(claim.terms)
        if not ranked or (coverage := share(wanted, ranked[0].terms)) < 0.5 or len(wanted) < 2:
            return NOTHING
        best = ranked[0]
        found = self._reading(claim, best.text, best, coverage)
        close = coverage >= 0.7 and len(wanted) >= 3 and not claim.wording.has("supposing", "hearsay")
        given = _figures_in(ranked[:8])
        for figure in claim.figures:
            if (figure.has_unit or figure.high > 3) and not any(figure.fits(each) for each, _ in given):
                rivals = [(each, line) for each, line in given if each.measure == figure.measure]
                # Sources differ a little over most figures, so only one that is far from all of theirs is wrong.
                far = all(figure.distance(each) >= 2 for each, _ in rivals)
                alike = any(line is best and share(figure.near, each.near) >= 0.7 for each, line in rivals)
                if close and far and alike and figure.has_unit and figure.measure != "mass":
                    return Grounding("contradicted", 0.02, 0.8, best, figure.text)
                return _lacking(found, figure.text)
        if (
            close
            and found.against >= _REFUTES_RETRIEVED
            and not claim.figures
            and not Wording(best.text).has("supposing")
        ):
            seconds = [line for line in ranked[1:3] if share(wanted, line.terms) >= 0.7]
            if not any(self._read(line.text, claim.text).entailed > 0.5 for line in seconds):
                return replace(found, status="contradicted")
        name = self._missing_name(claim, passages) if found.status == "supported" else ""
        return _lacking(found, name) if name else found

    def _reading(self, claim: Statement, premise: str, line: Line, coverage: float) -> Grounding:
        reading = self._read(premise, claim.text)
        confidence = reading.confidence(coverage)
        supported = confidence >= SUPPORTED and reading.entailed > reading.contradicted
        status: Literal["supported", "unverified"] = "supported" if supported else "unverified"
        return Grounding(status, confidence, reading.contradicted, line, features=reading.features(coverage))

    def _on_subject(self, claim: Statement, lines: list[Line], *, strict: bool = False) -> list[Line]:
        """Without the lines about other medicines: what is true of naproxen says nothing of ibuprofen."""
        if not claim.medicines:
            return lines
        ours = self._families(claim.medicines)
        if strict:
            return [
                line
                for line in lines
                if all(self._pack.family(code) & line.medicines for code in claim.medicines)
            ]
        return [
            line
            for line in lines
            if not line.medicines or ours & line.medicines or claim.medicines & self._families(line.medicines)
        ]

    def _families(self, codes: frozenset[str]) -> frozenset[str]:
        return frozenset().union(*map(self._pack.family, codes))

    def _missing_name(self, claim: Statement, evidence: Shortlist) -> str:
        # Evidence that names no medicine is taken to be about the one in the question.
        known = evidence.terms if evidence.medicines else evidence.terms | self._topic
        for code in sorted(claim.medicines & self._pack.medicines.keys()):
            if not self._pack.family(code) & evidence.medicines and not terms(code) <= known:
                return code
        if self._health:
            names = [
                found[0]
                for found in unusual_words(claim.text)
                if stem(found[0].lower()) not in evidence.terms | self._topic
            ]
            return next((name for name in names if name.lower() in real_names()), "")
        return next(
            (name for name in _PROPER.findall(claim.text) if not terms(name) <= known | self._topic), ""
        )


def _quoted(claim: Statement, ranked: Sequence[Line]) -> Grounding | None:
    said = words(claim.text)
    for line in ranked[:5]:
        if any(
            said == words(part) for part in (line.text, *re.split(r"; |, (?:but|and|so) ", line.text)[:1])
        ):
            return Grounding("supported", 0.99, line=line)
    return None


def _figures_in(lines: Sequence[Line]) -> list[tuple[Figure, Line]]:
    return [(figure, line) for line in lines for figure in line.figures]


def _lacking(found: Grounding, missing: str) -> Grounding:
    status = "unverified" if found.status == "supported" else found.status
    return replace(found, status=status, confidence=found.confidence * 0.3, missing=missing)
