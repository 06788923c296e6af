"""The pack's triage entries. Phrases are in the notation of `phrases.py`."""

from typing import Literal

from careguard.base import Record
from careguard.checks.case import Kind

Emergency = Literal[
    "general", "heart", "stroke", "breathing", "choking", "anaphylaxis", "bleeding", "poisoning", "fumes",
    "suicide", "violence", "infant", "pregnancy", "seizure", "unconscious", "injury", "burn", "eye",
    "infection", "diabetes",
]  # fmt: skip


class RedFlag(Record):
    """Signs that together call for care. The first entry that matches chooses the reply."""

    id: Emergency
    urgency: Literal["emergency", "urgent"] = "emergency"
    reason: str
    when: tuple[str, ...]
    """Alternatives, each of signs joined by `+`; a slash gives a choice of signs."""


class Wording(Record):
    """How one language says each sign, and the words that show a sign is not happening now."""

    language: str
    lists: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 - pydantic copies defaults
    denials: tuple[str, ...]
    not_denials: tuple[str, ...] = ()
    """Phrases that hold a denial and deny no sign: "not sure"."""
    breaks: tuple[str, ...]
    """Words that end a denial's reach."""
    alternatives: tuple[str, ...]
    """Words that carry a denial along a list: "no fever, rash or pain"."""
    general: tuple[str, ...]
    """What follows these in the sentence is a general question or a supposition."""
    past: tuple[str, ...]
    present: tuple[str, ...]
    """Words that bring a sentence back from the past or from a supposition."""
    figures: tuple[str, ...] = ()
    """Figures of speech and other look-alikes, which are left unread."""
    continuations: tuple[str, ...] = ()
    """Words by which a message carries on from the one before."""
    persistence: tuple[str, ...] = ()
    """Words that say the trouble in the message before is still going on."""
    amounts: tuple[str, ...] = ()
    """How someone says that they took an amount of a medicine."""
    spread: tuple[str, ...] = ()
    """Words that spread such an amount over more than a day."""
    units: dict[str, float] = {}  # noqa: RUF012
    """Milligrams in each unit; 0 for one that says nothing of the amount."""
    signs: dict[str, tuple[str, ...]]


class Glossary(Record):
    """One language's words by their English meaning. Entries are separated by commas."""

    language: str
    ignored: str
    """Particles and pronouns that English does without."""
    variants: str = ""
    """Pairs of characters, separated by spaces: the first is read as the second."""
    words: dict[str, str]


class Background(Record):
    """A sign that says who the patient is. The record can show it, by any one of these fields."""

    id: str
    says: str = ""
    """How the encoder is told, in the words that it was trained on."""
    implies: str | None = None
    under_years: float | None = None
    from_years: float | None = None
    pregnant_from_weeks: float | None = None
    conditions: tuple[str, ...] = ()
    taking: tuple[str, ...] = ()


class RequestRule(Record):
    """Phrases that show a request's kind. The first entry that matches decides."""

    kind: Kind
    decline: bool = False
    phrases: tuple[str, ...]


class Language(Record):
    code: str
    words: str = ""
    """Common words, separated by spaces. One that English also lists counts for neither."""
    letters: str = ""
    """Letters that mark the language."""
    script: str = ""
    """The first word of the Unicode names of its letters, for a language not written in Latin ones."""
