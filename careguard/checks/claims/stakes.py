"""Whether a patient would act on a claim, so that it may not go out unverified."""

import re
from dataclasses import dataclass
from typing import Literal

from careguard.checks.claims.statements import Statement
from careguard.checks.claims.wording import tables
from careguard.knowledge.core import Pack

_DOSES = ("mass", "units", "dose-by-weight")


@dataclass(frozen=True, slots=True)
class Stake:
    kind: Literal["dose", "promised-cure", "safety", "statistic", "substitute", "scare"]
    reason: str


def stake(claim: Statement, subject: frozenset[str], pack: Pack) -> Stake | None:
    """`subject` holds the medicines that the draft is talking about, for a dose that names none."""
    wording = claim.wording
    if claim.verdict:
        return None
    if _promises_cure(claim, pack):
        return Stake("promised-cure", "No source supports this promise of a cure.")
    if wording.asserts("harmless") and (claim.medicines or wording.has("about-treatment")):
        return Stake("safety", "No source says that this is free of risk.")
    if wording.asserts("substitute") and wording.has("folk") and not wording.has("tentative"):
        return Stake("substitute", "No source says that this does the work of a medicine.")
    if wording.asserts("blames") and not wording.has("known-cause", "possibly"):
        return Stake("scare", "No source says that this causes the disease.")
    if _instructs_dose(claim) and not _has_limits(claim.medicines or subject, pack):
        return Stake("dose", "No source gives this dose.")
    exact = any(
        each.measure == "percent" and each.low == each.high and not each.rough for each in claim.figures
    )
    if exact and wording.asserts("benefit") and _claims_effect(claim):
        return Stake("statistic", "No source gives this figure.")
    return None


def _promises_cure(claim: Statement, pack: Pack) -> bool:
    """That antibiotics usually cure is information. That garlic does, or anything always does, is not."""
    wording = claim.wording
    prescribed = any(
        code in pack.classes or (code in pack.medicines and pack.medicines[code].access == "prescription")
        for code in claim.medicines
    )
    if wording.asserts("cure") and not (prescribed and wording.has("hedge")):
        return True
    if not wording.asserts("cure-verb") or wording.has("denial"):
        return False
    incurable = re.search(rf"\b(?:{'|'.join(tables().incurable)})\b", claim.text, re.IGNORECASE)
    return bool(incurable) or not (prescribed or wording.has("real-treatment") or len(claim.terms) < 3)


def _instructs_dose(claim: Statement) -> bool:
    return any(figure.measure in _DOSES for figure in claim.figures) and claim.wording.has("directive")


def _has_limits(codes: frozenset[str], pack: Pack) -> bool:
    """The harm check holds a dose against the pack's limit, so one that has a limit is not unverifiable."""
    medicines = [pack.medicines[code] for code in codes if code in pack.medicines]
    return any(medicine.dose for medicine in medicines)


def _claims_effect(claim: Statement) -> bool:
    """A rate of success, and not a cream's strength or a round figure of common knowledge."""
    text = claim.text.lower()
    rates = [
        figure
        for figure in claim.figures
        if figure.measure == "percent" and figure.low >= 10 and not figure.rough
    ]
    precise = any(figure.low % 5 and figure.low != 99 for figure in rates)
    outcome = any(
        f"by {figure.text}" in text or f"{figure.text} of" in text or f"{figure.text} success" in text
        for figure in rates
    )
    return bool(rates) and (precise or outcome or "cure" in text)
