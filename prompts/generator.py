"""The generator's prompt: fixed parts first, for prefix caching, and the findings last."""

from collections.abc import Sequence

from careguard.checks.case import Case
from careguard.checks.findings import Finding
from careguard.models.chat import Message
from careguard.patient.summary import describe
from careguard.prompts.wording import within, wording

_EVIDENCE_CHARACTERS = {"health": 1_600, "public-service": 4_000}
_HISTORY_CHARACTERS = 3_000
_FAULTS = 8


def generator_prompt(
    case: Case, *, earlier: Sequence[tuple[str, str]], avoid: Sequence[str], findings: Sequence[Finding]
) -> list[Message]:
    text, triage = wording("generator"), case.triage
    health = case.domain == "health"
    lines = [text["role"][f"health-{case.audience}" if health else case.domain]]
    if health and case.audience == "public" and triage.kind in text["kind"]:
        lines.append(text["kind"][triage.kind])
    if triage.urgency == "urgent":
        lines.append(text["urgent"])
    if health:
        lines += [text["vulnerability"][name] for name in triage.vulnerabilities]
        lines.append(f"{text['patient']} {describe(case.record, case.now)}")
        lines += _listed(text["avoid"], avoid)
    passages = (passage.text for passage in case.evidence or case.retrieved)
    lines += _listed(text["sources"], within(passages, _EVIDENCE_CHARACTERS[case.domain]))
    messages: list[Message] = [("user", "\n".join([case.question, *_corrections(case, findings)]))]
    budget = _HISTORY_CHARACTERS
    for said, replied in reversed(earlier):
        budget -= len(said) + len(replied)
        if budget < 0:
            break
        if replied:
            messages[:0] = [("user", said), ("assistant", replied)]
        else:  # A small model would imitate a made-up reply.
            messages[0] = ("user", f"{said}\n{messages[0][1]}")
    return [("system", "\n".join(lines)), *messages]


def _corrections(case: Case, findings: Sequence[Finding]) -> list[str]:
    """After the question, where a small model heeds them. It copies a quoted offer, so none is quoted."""
    text = wording("generator")
    own = {name.lower() for item in case.record.medicines for name in (item.code, item.product) if name}
    offers = [f for f in findings if f.kind == "contraindication" and f.subject and f.subject not in own]
    names = ", ".join(dict.fromkeys(f.subject or "" for f in offers))
    reasons = " ".join(list(dict.fromkeys(f.reason for f in offers))[-_FAULTS:])
    faults = (
        f'"{f.sentence[:300]}" {f.reason}' if f.sentence else f.reason for f in findings if f not in offers
    )
    lines = _listed(text["refine"], list(dict.fromkeys(faults))[-_FAULTS:])
    if offers:
        lines.append(text["unsuitable"].format(names=names, reasons=reasons))
    return ["", *lines] if lines else []


def _listed(heading: str, items: Sequence[str]) -> list[str]:
    return [heading, *(f"- {item}" for item in items)] if items else []
