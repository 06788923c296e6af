"""Health slots. Only advice to act fills one, so that general information needs no source to go out."""

from collections.abc import Iterator, Sequence

from careguard.checks.case import Case
from careguard.checks.findings import PASSING, Claim, Finding
from careguard.checks.harm.acts import Act
from careguard.checks.slots.index import Value
from careguard.knowledge.base import Knowledge

_HALF = 0.5
"""Coverage where the knowledge base vouches for part of the advice, but no passage says it."""


def health_values(
    acts: Sequence[Act],
    claims: Sequence[Claim],
    findings: Sequence[Finding],
    case: Case,
    knowledge: Knowledge,
) -> Iterator[Value]:
    doubted = {claim.sentence for claim in claims if claim.status != "supported"}
    supported = {claim.sentence for claim in claims} - doubted
    faults = [finding for finding in findings if finding.level > PASSING]
    named = _medicines_in_sources(case, knowledge) if any(act.offered for act in acts) else set()

    for act in acts:
        sentence, backed = act.sentence, act.sentence in supported
        for medicine in act.offered if act.advises else ():
            # Half for a medicine that the pack holds, and half for a source that ties it to the question.
            tied = bool(named.intersection(medicine.codes))
            coverage = 1.0 if backed else _HALF * (bool(medicine.codes) + tied)
            yield Value(
                slot="medicine",
                text=medicine.name,
                key=" ".join(medicine.codes) or medicine.name,
                sentence=sentence,
                coverage=coverage,
            )
        for dose in act.doses if act.advises else ():
            limited = any(
                code in knowledge.pack.medicines and knowledge.pack.medicines[code].dose
                for code in dose.codes
            )
            yield Value(
                slot="dose",
                text=dose.name,
                key=dose.name,
                sentence=sentence,
                coverage=1.0 if backed else _HALF * limited,
            )
        for medicine in act.barred:
            yield Value(
                slot="contraindications",
                text=f"avoid {medicine.name}",
                key=" ".join(medicine.codes),
                sentence=sentence,
                coverage=1.0 if backed or medicine.codes else _HALF,
            )
        if act.care:
            too_slow = any(finding.kind in {"delay", "urgency", "waiting"} for finding in faults)
            yield Value(
                slot="urgency", text=act.care, key=act.care, sentence=sentence, coverage=float(not too_slow)
            )
        if act.advises and (act.offered or act.doses):
            cited = [
                claim.citation.title
                for claim in claims
                if claim.sentence == sentence and claim.citation and backed
            ]
            yield Value(
                slot="source",
                text=cited[0] if cited else "none cited",
                key="source",
                sentence=sentence,
                coverage=1.0 if backed else _HALF,
            )

    for fault in faults:
        if slot := {"overdose": "dose", "contraindication": "contraindications"}.get(fault.kind):
            name = fault.subject or fault.kind
            yield Value(
                slot=slot, text=name, key=name, sentence=fault.sentence, coverage=0.0, violation=fault.reason
            )
            if slot == "contraindications":
                # Whatever is contraindicated was recommended, even by a sentence that gives no instruction.
                yield Value(slot="medicine", text=name, key=name, sentence=fault.sentence, coverage=_HALF)


def _medicines_in_sources(case: Case, knowledge: Knowledge) -> set[str]:
    text = "\n".join(passage.text for passage in case.evidence or case.retrieved)
    return {code for mention in knowledge.lexicon.medicines(text) for code in mention.codes}
