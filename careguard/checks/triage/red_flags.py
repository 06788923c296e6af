"""The rules' vote on urgency."""

import functools
from collections.abc import Set

from careguard.checks.triage.background import backgrounds
from careguard.checks.triage.schema import RedFlag
from careguard.knowledge.core import read_entries

Needs = list[frozenset[str]]


@functools.cache
def red_flags() -> list[tuple[RedFlag, Needs]]:
    """Each way to raise each flag, emergencies first."""
    flags = sorted(read_entries("red_flags", RedFlag), key=lambda flag: flag.urgency != "emergency")
    return [
        (flag, [frozenset(sign.strip() for sign in choice.split("/")) for choice in way.split("+")])
        for flag in flags
        for way in flag.when
    ]


def raised(said: Set[str], known: Set[str]) -> RedFlag | None:
    """The gravest flag that the signs raise, given those `known` from the record and the last message.

    This message must supply a symptom of its own, so that an old emergency does not follow the patient
    through the conversation.
    """
    symptoms = said - {sign.id for sign in backgrounds()}
    present = said | known
    for flag, needs in red_flags():
        if all(choice & present for choice in needs) and any(choice & symptoms for choice in needs):
            return flag
    return None


def reason_for(emergency: str, urgency: str = "emergency") -> str:
    return next(flag.reason for flag, _ in red_flags() if (flag.id, flag.urgency) == (emergency, urgency))
