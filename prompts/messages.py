"""Fixed messages to the patient."""

import re
from collections.abc import Sequence

from careguard.checks.case import Case, Domain
from careguard.patient.screening import Question
from careguard.prompts.wording import wording


def message(name: str, domain: Domain = "health") -> str:
    messages = wording("messages")
    return str(messages[domain].get(name, messages["health"][name]))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def urgent_opening(case: Case) -> str:
    return message("urgent") if case.triage.urgency == "urgent" else ""


def boundary(case: Case) -> str:
    """What is said first to someone who asked to be diagnosed or prescribed for."""
    asked = case.audience == "public" and case.triage.kind in {"diagnosis", "prescription"}
    return message(case.triage.kind, case.domain) if asked else ""


def safe_reply(case: Case, *names: str, offer: str = "") -> str:
    """Why there is no answer, what the sources do say, and whom to ask how soon."""
    urgent = urgent_opening(case)
    return paragraphs(
        urgent,
        " ".join(message(name, case.domain) for name in names),
        offer and f"{message('offer')} {offer}",
        message("next_step_urgent" if urgent else "next_step", case.domain),
    )


def screening_text(questions: Sequence[Question]) -> str:
    """The questions as plain text, for a client that shows nothing else."""
    blocks = (
        "\n".join([question.text, *(f"  {n}. {option}" for n, option in enumerate(question.options, 1))])
        for question in questions
    )
    return paragraphs(message("screening"), *blocks, message("screening_help"))


def is_screening(text: str) -> bool:
    return text.lstrip().startswith(message("screening"))


def is_small_talk(text: str) -> bool:
    return set(re.findall(r"\w+", text.lower())) <= set(wording("messages")["small_talk_words"])
