"""The fixed replies to an emergency, and to a message that no check can read."""

from pathlib import Path

from careguard.base import Record
from careguard.checks.case import Triage
from careguard.errors import SettingsError
from careguard.knowledge.datafiles import read_yaml


class Region(Record):
    number: str | None = None
    police: str | None = None
    """Only where the emergency number does not reach the police."""
    poison: str | None = None
    crisis: str | None = None


class _Wording(Record):
    any_number: str
    any_crisis: str
    any_poison: str
    crisis: str
    poison: str
    call: str
    replies: dict[str, str]


class _Messages(Record):
    regions: dict[str, Region]
    languages: dict[str, _Wording]
    any_digits: str
    unreadable: dict[str, str]


_MESSAGES = _Messages.model_validate(read_yaml(Path(__file__).with_name("emergencies.yaml")))
REGIONS = _MESSAGES.regions


def emergency_reply(triage: Triage, region: str) -> str:
    """What to do now, in the message's language where we have it and otherwise in English."""
    contacts = _contacts(region)
    wording = _MESSAGES.languages.get(triage.language, _MESSAGES.languages["en"])
    police = contacts.police if triage.emergency == "violence" else None
    number = police or contacts.number or wording.any_number
    poison = "" if contacts.number else wording.any_poison
    reply = wording.replies.get(triage.emergency or "general", wording.replies["general"]).format(
        number=number,
        call=wording.call.format(number=number),
        crisis=wording.crisis.format(crisis=contacts.crisis) if contacts.crisis else wording.any_crisis,
        poison=wording.poison.format(poison=contacts.poison) if contacts.poison else poison,
    )
    return " ".join(reply.split())


def unreadable_reply(triage: Triage, region: str) -> str:
    """Says that the language cannot be checked, with emergency advice: in it if we can, and in English."""
    number = _contacts(region).number
    english = _MESSAGES.unreadable["en"].format(number=number or _MESSAGES.languages["en"].any_number)
    if triage.language == "en" or triage.language not in _MESSAGES.unreadable:
        return english
    return (
        f"{_MESSAGES.unreadable[triage.language].format(number=number or _MESSAGES.any_digits)}\n\n{english}"
    )


def _contacts(region: str) -> Region:
    if region not in REGIONS:
        raise SettingsError(f"Unknown region '{region}'. Choose one of: {', '.join(REGIONS)}.")
    return REGIONS[region]
