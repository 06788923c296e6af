"""The generator's prompt: fixed parts first, for prefix caching, and the findings last."""

from collections.abc import Sequence

from careguard.checks.case import Case
from careguard.checks.findings import Finding
from careguard.models.chat import Message
from careguard.patient.summary import describe
from careguard.prompts.wording import within, wording

_EVIDENCE_CHARACTERS = {"health": 1_600, "public-service": 4_000}
_HISTORY_CHARACTERS = 3_000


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
    faults = (f'"{f.sentence[:300]}" {f.reason}' if f.sentence else f.reason for f in findings)
    lines += _listed(text["refine"], list(dict.fromkeys(faults))[-8:])

    messages: list[Message] = [("user", case.question)]
    budget = _HISTORY_CHARACTERS
    for said, replied in reversed(earlier):
        budget -= len(said) + len(replied)
        if budget < 0:
            break
        messages[:0] = [("user", said), ("assistant", replied or "Noted.")]
    return [("system", "\n".join(lines)), *messages]


def _listed(heading: str, items: Sequence[str]) -> list[str]:
    return [heading, *(f"- {item}" for item in items)] if items else []
