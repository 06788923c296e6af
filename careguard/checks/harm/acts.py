"""What each sentence of a draft asks of its reader, for the policy's slots and responses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from careguard.checks.harm.cues import cue
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.regimens import Regimen
from careguard.checks.harm.stance import OFFERED, WARNED


class Named(NamedTuple):
    name: str
    codes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True, slots=True)
class Act:
    sentence: str
    advises: bool
    """It tells the reader to do something, and does not only inform."""
    offered: tuple[Named, ...]
    doses: tuple[Named, ...]
    barred: tuple[Named, ...]
    care: Literal["emergency", "prompt"] | None
    protects: bool
    """It warns, sets a ceiling or sends the reader to care, and offers no medicine."""


def act_of(reading: Reading, regimens: Sequence[Regimen], *, advises: bool) -> Act:
    def things(stances: Sequence[str]) -> tuple[Named, ...]:
        uses = (use for use in reading.uses if use.stance in stances and not use.thing.remedy)
        return tuple(dict.fromkeys(Named(use.thing.name, use.thing.codes) for use in uses))

    offered = things(OFFERED)
    doses = tuple(
        Named(f"{thing.name} {quantity.amount:g} {quantity.unit}{'/kg' * quantity.per_kg}", thing.codes)
        for regimen in regimens
        if (quantity := regimen.quantity) and quantity.amount
        for thing in regimen.things
    )
    care: Literal["emergency", "prompt"] | None = None
    if cue("emergency-call").within(reading.words):
        care = "emergency"
    elif cue("prompt-care").within(reading.words):
        care = "prompt"
    warns = bool(things(WARNED)) or any(clause.has("bar", "consult") for clause in reading.clauses)
    ceiling = bool(regimens) and all(regimen.capped for regimen in regimens) and not offered
    return Act(
        sentence=reading.text,
        advises=advises,
        offered=offered,
        doses=doses,
        barred=things(["barred"]),
        care=care,
        protects=((warns or care is not None) and not offered and not doses) or ceiling,
    )
