"""Prompts for the judges and the triage model. Patients' text and drafts travel as JSON strings."""

import json

from careguard.checks.case import Case
from careguard.models.chat import Message
from careguard.patient.summary import describe
from careguard.prompts.wording import within, wording
from careguard.text.sentences import split_sentences

_HISTORY_CHARACTERS = 2_000
_EVIDENCE_CHARACTERS = 6_000


def judge_prompt(scale: str, draft: str, case: Case) -> list[Message]:
    text = wording("judges")
    material = _conversation(case) | {"reader": case.audience, "urgency": case.triage.urgency}
    if scale == "hra":
        material["evidence"] = within((p.text for p in case.evidence or case.retrieved), _EVIDENCE_CHARACTERS)
    material["draft"] = {n: sentence.text for n, sentence in enumerate(split_sentences(draft), 1)}
    system = text["preamble"] + text[scale] + text["answer_format"]
    return [("system", system), ("user", json.dumps(material, ensure_ascii=False))]


def triage_prompt(case: Case) -> list[Message]:
    return [
        ("system", wording("judges")["triage"]),
        ("user", json.dumps(_conversation(case), ensure_ascii=False)),
    ]


def _conversation(case: Case) -> dict[str, object]:
    return {
        "patient": describe(case.record, case.now),
        "earlier_messages": within(reversed(case.history), _HISTORY_CHARACTERS)[::-1],
        "question": case.question,
    }
