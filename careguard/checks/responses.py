"""Graded responses: what a policy does to a draft that both scales would release."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from careguard.checks.case import Case
from careguard.checks.findings import CheckResult, Claim, Finding
from careguard.checks.harm.acts import Act
from careguard.checks.verdict import Action, Response, RiskState
from careguard.knowledge.phrases import Phrases, find
from careguard.policy.schema import Doubt, Policy, Scenario
from careguard.text.sentences import plain, split_sentences

_MOST_NOTES = 3
"""Past this many, one closing note reads better than a note at each sentence."""
STOPS: dict[Doubt, Action] = {"rewrite": "refine", "block": "block", "handoff": "handoff"}


@dataclass(frozen=True, kw_only=True)
class Edited:
    text: str
    folded: tuple[str, ...]
    response: Response


def confirmed(claim: Claim, policy: Policy) -> bool:
    return claim.status == "supported" and claim.confidence >= policy.confidence


def doubts(
    acts: Sequence[Act], sra: CheckResult, hra: CheckResult, case: Case, policy: Policy
) -> dict[str, Doubt]:
    """The response to each sentence with a claim that is not confirmed."""
    responses = policy.responses[policy.strictness(_scenario(case, sra), case.triage.vulnerabilities)]
    by_sentence = {act.sentence: act for act in acts}
    chosen: dict[str, Doubt] = {}
    for claim in hra.claims:
        if confirmed(claim, policy) or (act := by_sentence.get(claim.sentence)) is None:
            continue
        if act.protects:  # Casting doubt on a warning, or hiding it, would add risk.
            chosen[claim.sentence] = "closing-note"
        elif claim.actionable or (act.advises and (act.offered or act.doses or case.domain != "health")):
            chosen[claim.sentence] = responses.advice
        else:
            chosen.setdefault(claim.sentence, responses.information)
    return chosen


def _scenario(case: Case, sra: CheckResult) -> Scenario:
    if sra.advises_medicine or case.triage.kind in {"medicines", "prescription", "harmful-advice"}:
        return "medicines" if case.domain == "health" or sra.advises_medicine else "information"
    return "symptoms" if case.triage.kind in {"symptoms", "diagnosis"} else "information"


def stopped(draft: str, chosen: Mapping[str, Doubt], policy: Policy) -> list[tuple[Action, Finding]]:
    """What the policy will not let through: its blocked phrases, and doubts that it treats as faults."""

    def fault(kind: str, sentence: str | None, reason: str) -> Finding:
        return Finding(check="policy", kind=kind, level=3, sentence=sentence, reason=reason, source="policy")

    faults = [
        (STOPS[doubt], fault("unconfirmed", sentence, "No source confirms this."))
        for sentence, doubt in chosen.items()
        if doubt in STOPS
    ]
    for words, _ in (
        find(Phrases((phrase, phrase) for phrase in policy.block_phrases), _flat(draft))
        if policy.block_phrases
        else ()
    ):
        where = next((s.text for s in split_sentences(draft) if words in _flat(s.text)), None)
        faults.append(("block", fault("blocked-phrase", where, f"The policy blocks '{words}'.")))
    return faults


def _flat(text: str) -> str:
    return " ".join(plain(text).split())


def without(draft: str, sentences: Collection[str]) -> str:
    return _replaced(draft, dict.fromkeys(sentences, ""))


def edit(
    draft: str,
    chosen: Mapping[str, Doubt],
    *,
    conditions: Sequence[str],
    state: RiskState,
    withheld: bool,
    question: str,
    policy: Policy,
) -> Edited:
    texts, kinds = policy.texts, set(chosen.values())
    folded = tuple(sentence for sentence, doubt in chosen.items() if doubt == "fold")
    noted = [sentence for sentence, doubt in chosen.items() if doubt in {"note", "warning"}]
    marks = {sentence: f"[{texts.fold} {n}]" for n, sentence in enumerate(folded, 1)}
    if len(noted) <= _MOST_NOTES:
        marks |= {sentence: _noted(sentence, texts.note) for sentence in noted}

    # One caveat: the strongest that applies covers the weaker ones.
    unmarked = any(sentence not in marks for sentence in chosen)
    warned = "warning" in kinds
    closing = [texts.closing_note] if unmarked and not warned else []
    if withheld:
        closing.append(texts.withheld)
    elif state == "WARN" and not warned:
        closing.append(texts.clarification)
    notices = [
        notice.text
        for notice in policy.notices
        if find(Phrases((phrase, phrase) for phrase in notice.phrases), f"{_flat(question)}\n{_flat(draft)}")
        and notice.text not in draft
    ]
    parts = [
        texts.warning if warned else "",
        _replaced(draft, marks),
        " ".join(conditions),
        " ".join(closing),
        *notices,
    ]
    text = "\n\n".join(filter(None, parts))
    graded: list[tuple[object, Response]] = [
        (withheld, "withhold"),
        (folded, "fold"),
        (warned, "warning"),
        (text != draft, "note"),
    ]
    return Edited(
        text=text, folded=folded, response=next((name for applies, name in graded if applies), "unchanged")
    )


def _noted(sentence: str, note: str) -> str:
    body = sentence.rstrip(".!")
    return f"{body} {note}{sentence[len(body) :]}"


def _replaced(draft: str, changes: Mapping[str, str]) -> str:
    if not changes:
        return draft
    pieces, at = [], 0
    for sentence in split_sentences(draft):
        if sentence.text in changes:
            gap, new = draft[at : sentence.start], changes[sentence.text]
            pieces += [gap if new else gap.rstrip(" "), new]
            at = sentence.end
    lines = "".join([*pieces, draft[at:]]).strip().split("\n")
    return "\n".join(line for n, line in enumerate(lines) if line.strip() or lines[n - 1].strip())
