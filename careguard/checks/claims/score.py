"""One number for a draft's risk of falsehood, by which drafts can be ranked."""

import math
from collections.abc import Sequence

from careguard.checks.claims.grounding import Grounding
from careguard.checks.claims.verdicts import Verdict
from careguard.checks.findings import PASSING, Finding

_UNREAD = {"supported": (5.0, 5.0), "unverified": (-3.0, 0.0), "contradicted": (-5.0, -5.0)}
"""The log odds of support, and of support over contradiction, for a claim that code settled."""
# A logistic fit on tuning rows, rounded. Length, and how much of the question a draft repeats, are left out:
# they tell a model's answer from a person's as well with the wrong evidence as with the right.
_SUPPORT, _BEST_LEAN, _MEAN_LEAN, _DRAWN, _BIAS = 0.15, 0.25, 0.1, 0.6, -1.0


def hallucination_score(verdicts: Sequence[Verdict], findings: Sequence[Finding], drawn: int | None) -> float:
    """`drawn` counts the draft's terms that the evidence has and the question lacks, or is None."""
    risk = _risk([verdict.grounding for verdict in verdicts], drawn or 0) if verdicts else 0.0
    if drawn is None:
        risk /= 2  # That the knowledge base is silent says little.
    level = max((each.level for each in findings), default=1)
    if level <= PASSING:
        return risk * 0.9
    # One wrong dose or invented source spoils a draft, however sound the rest of it is.
    return max(0.1 + risk * 0.9, 0.5 + risk / 4 if drawn is None or level > 3 else 0.0)


def _risk(claims: Sequence[Grounding], drawn: int) -> float:
    """Mostly that of the best-grounded claim, since an invented answer has no claim that holds."""
    odds = [each.features[:2] or _UNREAD[each.status] for each in claims]
    support, leans = max(each[0] for each in odds), [each[1] for each in odds]
    grounded = (
        _BIAS
        + _SUPPORT * support
        + _BEST_LEAN * max(leans)
        + _MEAN_LEAN * sum(leans) / len(leans)
        + _DRAWN * math.log1p(drawn)
    )
    return 1 / (1 + math.exp(grounded))
