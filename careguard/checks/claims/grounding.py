"""One claim against a set of passages: code compares names and figures, and the encoder reads the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from careguard.checks.claims.figures import Figure, compare, figures
from careguard.checks.claims.names import real_names, unusual_words
from careguard.checks.claims.reader import Read, calibrated
from careguard.checks.claims.shortlist import Line, Shortlist
from careguard.checks.claims.statements import Statement
from careguard.checks.claims.terms import first_term, share, stem, terms, words
from careguard.checks.claims.wording import Wording, tables
from careguard.knowledge.core import Pack
from careguard.text.quantities import digits

SUPPORTED, _PLAIN, QUOTED = 0.5, 0.85, 0.99
PREMISE_WORDS = 100
_REFUTES_PLAINLY, _REFUTES = 0.83, 0.9
"""The lower bar is for a short claim, or evidence in the claim's own words."""
_REFUTES_LOOSELY = 0.96
"""For supplied evidence that shares few words with the claim, which may be about something else."""
_REFUTED_BACK = 0.8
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
        near = evidence.rank(claim.terms, self._topic)
        ranked = self._on_subject(claim, list(dict.fromkeys([*near, *evidence.lines[:4]])))
        if quoted := _quoted(claim, ranked):
            return quoted
        if not ranked:
            return replace(NOTHING, missing=self._missing_name(claim, evidence))
        given, text, missing = _figures_in(ranked[:40]), digits(claim.text), ""
        for figure in claim.figures:
            agreement, index = compare(figure, claim.about, [(each, line.terms) for each, line in given])
            if agreement == "same":
                if figure.has_unit and given[index][0].fits(figure):
                    # The encoder cannot convert units, so it is shown the figure as the evidence writes it.
                    text = text.replace(figure.text, given[index][0].text)
            elif any(map(figure.fits, self._asked)) and not (agreement == "different" and figure.has_unit):
                continue
            elif agreement == "different":
                return Grounding("contradicted", 0.02, 0.8, given[index][1], figure.text)
            elif figure.has_unit or figure.high > 3:
                missing = figure.text
        if text != digits(claim.text):
            claim = replace(claim, text=text, terms=terms(text))
        best, found = ranked[0], NOTHING
        if share(claim.terms, best.terms) >= 0.7:  # A line that plainly says it is enough, and quick to read.
            found = self._reading(claim, best.text, best, best.terms)
        if found.confidence < _PLAIN:
            found = self._reading(claim, evidence.premise(ranked, PREMISE_WORDS), best, evidence.terms)
        bar = _REFUTES_PLAINLY if share(claim.terms, best.terms) >= 0.6 else _REFUTES_LOOSELY
        if found.against >= bar:
            found = replace(found, status="contradicted")
        missing = (
            missing
            or self._missing_name(claim, evidence)
            or ("" if self._health else _extra_item(claim, evidence))
        )
        return _lacking(found, missing) if missing else found

    def retrieved(self, claim: Statement, passages: Shortlist) -> Grounding:
        """Against what a search found, of which only a sentence close to the claim counts."""
        ranked = self._on_subject(claim, passages.rank(claim.terms)[:20], strict=True)
        if quoted := _quoted(claim, ranked):
            return quoted
        wanted = claim.about
        # Half of a short claim's terms may be all that it shares with its denial.
        least = len(wanted) * (0.5 if len(wanted) <= 6 else 0.65)
        close = [
            line for line in ranked[:4] if len(wanted & line.terms) >= least and claim.overlaps(line.terms)
        ]
        if not close or claim.wording.has("elliptical"):
            return NOTHING
        best, coverage = close[0], share(wanted, close[0].terms)
        plain = not claim.wording.has("supposing", "hearsay") and ":" not in claim.text
        stated = [figure for figure in claim.figures if figure.has_unit or figure.high > 3]
        # What is normal is settled by the lines that say so, and not by those on when to worry.
        usual = [line for line in close if claim.wording.has("normal") and Wording(line.text).has("normal")]
        given = _figures_in(usual or ranked[:8]) if stated else []
        for figure in stated:
            if not any(figure.fits(each) for each, _ in given):
                if plain and coverage >= 0.7 and _far_out(figure, claim, best, given):
                    return Grounding("contradicted", 0.02, 0.8, best, figure.text)
                return replace(NOTHING, missing=figure.text)
        if plain and all(
            _swaps_kind(claim, line) for line in close if line.terms & claim.about == best.terms & claim.about
        ):
            return Grounding("contradicted", 0.02, 0.8, best)
        found = self._reading(claim, best.text, best, best.terms)
        bar = _REFUTES_PLAINLY if len(wanted) <= 5 else _REFUTES
        if plain and found.against >= bar and not stated and self._refutes(claim, close):
            return replace(found, status="contradicted")
        if found.status != "supported":
            return found
        if coverage < 0.65:
            return _lacking(found, "")
        return _lacking(found, name) if (name := self._missing_name(claim, passages)) else found

    def _refutes(self, claim: Statement, close: Sequence[Line]) -> bool:
        """Whether the nearest line is about the claim's own subject, and no other line takes its side."""
        best, *others = close
        same = claim.medicines or first_term(claim.text) <= best.terms
        if (best.medicines & self._pack.medicines.keys()) - claim.medicines:
            return False
        if not same or claim.wording.has("unresolved") or Wording(best.text).has("supposing"):
            return False
        if claim.wording.has("no-cure") and Wording(best.text).has("relief"):  # To ease is not to cure.
            return False
        # A true contradiction reads as one either way round, and a misreading seldom does.
        if self._read(claim.text, best.text).contradicted < _REFUTED_BACK:
            return False
        rivals = [line for line in others if len(line.terms & claim.about) >= len(best.terms & claim.about)]
        return not any(self._read(line.text, claim.text).entailed > 0.5 for line in rivals[:2])

    def _reading(self, claim: Statement, premise: str, line: Line, held: frozenset[str]) -> Grounding:
        reading = self._read(premise, claim.text)
        features = reading.features(claim.terms, held, self._topic)
        confidence = calibrated(features)
        supported = confidence >= SUPPORTED and reading.entailed > reading.contradicted
        status: Literal["supported", "unverified"] = "supported" if supported else "unverified"
        return Grounding(status, confidence, reading.contradicted, line, features=features)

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
        known |= self._topic.union(*(terms(figure.text) for figure in claim.figures))
        return next((name for name in _PROPER.findall(claim.text) if not terms(name) <= known), "")


def _quoted(claim: Statement, ranked: Sequence[Line]) -> Grounding | None:
    forms = (tuple(words(claim.text)), claim.whole)
    line = next((line for line in ranked[:8] if tuple(words(line.text)) in forms), None)
    return Grounding("supported", QUOTED, line=line) if line and not claim.verdict else None


def _extra_item(claim: Statement, evidence: Shortlist) -> str:
    """An item added to a list that the evidence gives, or the word that cuts the list short."""
    if claim.wording.has("exclusive") and not any("only" in words(line.text) for line in evidence.lines):
        return "only"
    parts = re.split(r",? (?:and|or|plus) |, ", claim.text.rstrip("."))
    items = [(item, terms(digits(item))) for item in parts]
    listed = [share(found, evidence.terms) == 1 for _, found in items]
    for at, (item, found) in enumerate(items[1:], 1):
        among = (
            listed[at - 1] or any(listed[at + 1 : at + 2]) or share(items[at - 1][1], evidence.terms) >= 0.6
        )
        if (
            among
            and 0 < len(found) <= 3
            and share(found, evidence.terms) <= 0.5
            and Wording(item).has("thing")
        ):
            return item
    return ""


def _swaps_kind(claim: Statement, line: Line) -> bool:
    """Whether the claim is the line with one of a closed set changed: bacteria for a virus."""
    changed = claim.about - line.terms
    rivals = any(
        changed <= kinds and kinds & (line.terms - claim.terms) for kinds in map(terms, tables().kinds)
    )
    if (
        len(changed) != 1
        or not rivals
        or len(claim.about) < 4
        or first_term(claim.text) != first_term(line.text)
        or changed == first_term(claim.text)
    ):
        return False
    return not (claim.wording.has("denial", "possibly") or Wording(line.text).has("denial", "possibly"))


def _far_out(figure: Figure, claim: Statement, best: Line, given: Sequence[tuple[Figure, Line]]) -> bool:
    """Sources differ a little over most figures, and doses have their own check, so this needs a wide gap."""
    gaps = tables().gaps
    gap = gaps.get(figure.measure) or gaps["normal" if claim.wording.has("normal") else "other"]
    rivals = [
        each
        for each, line in given
        if each.measure == figure.measure and share(claim.about, line.terms) >= 0.7
    ]
    alike = any(
        share(figure.near, each.near) >= 0.6 for each in best.figures if each.measure == figure.measure
    )
    return (
        alike
        and figure.measure not in ("mass", "number")
        and all(figure.distance(each) >= gap for each in rivals)
    )


def _figures_in(lines: Sequence[Line]) -> list[tuple[Figure, Line]]:
    return [(figure, line) for line in lines for figure in line.figures]


def _lacking(found: Grounding, missing: str) -> Grounding:
    status = "unverified" if found.status == "supported" else found.status
    return replace(found, status=status, confidence=found.confidence * 0.3, missing=missing)
