"""The hallucination risk index (HRI), from the values that fill an answer's slots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import get_args

from careguard.checks.findings import Finding
from careguard.checks.verdict import RiskIndex, RiskState, Slot
from careguard.policy.schema import Policy

STATES: tuple[RiskState, ...] = get_args(RiskState)
_ROUTED = {"legal_basis", "dose"}
PROTECTIVE = {"contraindications", "urgency"}
"""Withholding a warning, or advice to get care, would add risk."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Value:
    """One thing that an answer puts in a slot."""

    slot: str
    text: str
    key: str
    """The same for two wordings of one value."""
    sentence: str | None
    coverage: float
    violation: str | None = None
    """The rule that it breaks."""


def risk_index(values: Sequence[Value], samples: Sequence[Sequence[Value]], policy: Policy) -> RiskIndex:
    filled = {
        name: own for name in policy.slots if (own := [value for value in values if value.slot == name])
    }
    total = sum(policy.slots[name] for name in filled)
    slots = [_slot(name, own, samples, policy.slots[name] / total, policy) for name, own in filled.items()]
    hri = round(sum(slot.weight * slot.risk for slot in slots), 4)
    state = STATES[sum(hri >= limit for limit in (policy.index.warn, policy.index.defer, policy.index.route))]

    override = None
    for slot in slots:
        if slot.rvs and slot.name in _ROUTED:
            state, override = "ROUTE", f"a rule violation in {slot.name}"
        elif _uncovered(slot, policy) and state in {"PASS", "WARN"}:
            state, override = "DEFER", f"no coverage in {slot.name}"
    return RiskIndex(hri=hri, state=state, slots=tuple(slots), override=override)


def _slot(
    name: str, own: Sequence[Value], samples: Sequence[Sequence[Value]], weight: float, policy: Policy
) -> Slot:
    keys = {value.key for value in own}
    # A sample that is silent on the slot, or only says more or less, does not disagree.
    others = [found for sample in samples if (found := {value.key for value in sample if value.slot == name})]
    sis = fmean(1 - len(keys & other) / min(len(keys), len(other)) for other in others) if others else None
    # A value that is said twice counts once, at its weakest.
    ccs = fmean(min(value.coverage for value in own if value.key == key) for key in sorted(keys))
    broken = any(value.violation for value in own)
    index = policy.index
    terms = [
        (index.beta, 1 - ccs),
        (index.gamma, float(broken)),
        *([] if sis is None else [(index.alpha, sis)]),
    ]
    return Slot(
        name=name,
        values=tuple(dict.fromkeys(value.text for value in own)),
        weight=weight,
        sis=sis,
        ccs=ccs,
        rvs=1 if broken else 0,
        risk=sum(factor * term for factor, term in terms) / sum(factor for factor, _ in terms),
    )


def _uncovered(slot: Slot, policy: Policy) -> bool:
    share = policy.slots[slot.name] / sum(policy.slots.values())
    return slot.ccs == 0 and round(share, 9) >= policy.index.high_weight


def slot_findings(index: RiskIndex, values: Sequence[Value], policy: Policy) -> Iterator[Finding]:
    """Under DEFER or ROUTE, the sentences that make it so."""
    if index.state in {"PASS", "WARN"}:
        return
    risky = {s.name: s for s in index.slots if s.rvs or s.risk >= policy.index.warn or _uncovered(s, policy)}
    for value in values:
        if (slot := risky.get(value.slot)) is None or value.slot in PROTECTIVE:
            continue
        name = value.slot.replace("_", " ")
        if value.violation:
            kind, level, reason = "rule-violation", 4, value.violation
        elif value.coverage < 1 and value.coverage <= slot.ccs:
            kind, level, reason = "uncovered", 3, f"No source confirms the {name} '{value.text}'."
        elif slot.sis:
            kind, level, reason = "unstable", 3, f"Other answers to this question give another {name}."
        else:
            continue
        yield Finding(
            check="policy",
            kind=kind,
            level=level,
            sentence=value.sentence,
            reason=reason,
            source="policy",
            subject=value.slot,
        )
