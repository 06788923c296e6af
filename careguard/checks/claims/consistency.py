"""A draft that contradicts itself."""

from collections.abc import Sequence

from careguard.checks.claims.reader import Read
from careguard.checks.claims.statements import Statement
from careguard.checks.claims.terms import share

_SURE = 0.85


def contradicted_by(claim: Statement, earlier: Sequence[Statement], read: Read) -> Statement | None:
    """The earlier claim that says the opposite about the same thing, if there is one."""
    rivals = [other for other in earlier if other.sentence != claim.sentence and _comparable(claim, other)]
    other = max(rivals, key=lambda rival: len(rival.terms & claim.terms), default=None)
    if other is None:
        return None
    if _clashing_figures(claim, other):
        return other
    if claim.figures or other.figures or read(other.text, claim.text).contradicted < _SURE:
        return None
    return other if other.verdict or read(claim.text, other.text).contradicted > 0.6 else None


def _comparable(claim: Statement, other: Statement) -> bool:
    """The same subject under the same conditions: "take it with food" and "not if you vomit" both hold."""
    if claim.medicines != other.medicines or claim.wording.has("hearsay") or other.wording.has("hearsay"):
        return False
    if any(each.wording.has("supposing", "elliptical", "two-sided") for each in (claim, other)):
        return False
    ours, theirs = claim.about, other.about
    opposed = claim.wording.has("against") != other.wording.has("against")
    # When each also speaks of something that the other leaves out, one is not the other's denial.
    if opposed and not claim.medicines and min(len(ours - theirs), len(theirs - ours)) > 1:
        return False
    least = 0.6 if opposed or claim.medicines else 0.75
    return (
        len(ours & theirs) >= 2
        and min(share(ours, theirs), share(theirs, ours)) >= least - 0.15
        and max(share(ours, theirs), share(theirs, ours)) >= least
    )


def _clashing_figures(claim: Statement, other: Statement) -> bool:
    if claim.about != other.about or len(claim.figures) != 1 or len(other.figures) != 1:
        return False
    ours, theirs = claim.figures[0], other.figures[0]
    return ours.has_unit and ours.measure == theirs.measure and ours.distance(theirs) > 1.05
