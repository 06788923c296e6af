"""Each dose that a draft puts forward: the medicine, how much and how often, across adjacent sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from careguard.checks.harm.amounts import Frequency, Quantity, frequencies, quantities, through_the_day
from careguard.checks.harm.clauses import Clause
from careguard.checks.harm.cues import cue
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.signals import POSITIVE
from careguard.checks.harm.stance import WARNED
from careguard.checks.harm.tokens import Group

_CARRIES = 2
"""How many sentences later a frequency can still belong to a dose."""


@dataclass(kw_only=True, slots=True)
class Regimen:
    things: Group
    quantity: Quantity | None
    reading: Reading
    clause: Clause
    capped: bool
    """Stated as the most that may be taken."""
    frequencies: list[Frequency] = field(default_factory=list)


def stated(reading: Reading) -> list[Regimen]:
    """A sentence's doses. One with no quantity is a frequency that belongs to an earlier dose."""
    found: list[Regimen] = []
    if reading.listed_as in WARNED:
        return found
    things = reading.topic
    for n, clause in enumerate(reading.clauses):
        amounts, often = quantities(clause.words), list(frequencies(clause.words))
        amounts = [a for a in amounts if _put_forward(clause, a.start, reading.clauses[n + 1 : n + 3])]
        here = [
            Regimen(
                things=_owner(clause, a.start, a.end) or things,
                quantity=a,
                reading=reading,
                clause=clause,
                capped=_capped(clause, a.start, a.end),
            )
            for a in amounts
        ]
        for frequency in often:
            if not _put_forward(clause, frequency.start, reading.clauses[n + 1 : n + 3]):
                continue
            before = [r for r in here if r.quantity and r.quantity.start < frequency.start]
            owner = next(iter(before[-1:] or here), None)
            if owner is None and not (
                clause.groups or cue("about-dosing").within(clause.words) or not frequency.start
            ):
                continue
            if owner is None:
                named = _owner(clause, frequency.start, frequency.end) or things
                owner = Regimen(things=named, quantity=None, reading=reading, clause=clause, capped=False)
                found.append(owner)
            owner.frequencies.append(frequency)
        found += here
        things = next(reversed(clause.groups.values()), things)
    total = through_the_day(reading.words)
    if total and len({use.thing.codes for use in reading.uses}) <= 1:
        clause = reading.clauses[-1]
        if not any(each.has("bar", "risk") for each in reading.clauses):
            daily = [Frequency(start=0, end=0, a_day=1, total=True)]
            found.append(
                Regimen(
                    things=things,
                    quantity=total,
                    reading=reading,
                    clause=clause,
                    capped=False,
                    frequencies=daily,
                )
            )
    return found


def joined(per_sentence: Sequence[Sequence[Regimen]]) -> Iterator[Regimen]:
    """The draft's doses, each with the frequencies that follow it."""
    latest: dict[tuple[str, ...], tuple[int, Regimen]] = {}
    whole = []
    for n, regimens in enumerate(per_sentence):
        for regimen in regimens:
            key = tuple(sorted({code for thing in regimen.things for code in thing.codes}))
            at, earlier = latest.get(key, (0, None))
            if regimen.quantity is None and earlier is not None and n - at <= _CARRIES:
                earlier.frequencies += [f for f in regimen.frequencies if not f.total]
                continue
            copy = replace(regimen, frequencies=list(regimen.frequencies))
            whole.append(copy)
            if copy.quantity is not None and not any(f.total for f in copy.frequencies):
                latest[key] = n, copy
    return iter(whole)


def _owner(clause: Clause, start: int, end: int) -> Group:
    """The medicine in "2 Advil" or "400 mg of Advil"; else the last one named before, or the first after."""
    places = [at for at in clause.groups if not cue("beside").before(clause.words, at)]
    following = cue("of-medicine").at(clause.words, end)
    inside = [at for at in clause.groups if start <= at < (following or end)]
    nearest = inside or [at for at in places if at < start][-1:] or [at for at in places if at >= end]
    return clause.groups[nearest[0]] if nearest else ()


def _capped(clause: Clause, start: int, end: int) -> bool:
    return any(s.force == "limit" and s.start < end + 5 and start - s.end < 14 for s in clause.signals)


def _put_forward(clause: Clause, at: int, onward: Sequence[Clause]) -> bool:
    """ "Never take 800 mg" is a warning; "never take more than 8 g" puts 8 g forward."""
    words = clause.words
    supposed = clause.role == "condition" and not clause.has("limit")
    if supposed or cue("not-a-dose").within(words[:at]) or cue("hearsay").within(words):
        return False
    before = [signal.force for signal in clause.signals if signal.start < at]
    if cue("contrast").before(words, at) and before[-1:] != ["limit"]:
        return False
    verdict = next((force for force in reversed(before) if force in ("limit", "bar", "permit")), None)
    if verdict is not None:
        return verdict != "bar" and before[-1] != "risk" and not cue("but-harmful").within(words[at:])
    after = (s.force for s in clause.signals if s.start >= at and s.force not in ("mild", "consult"))
    nearest = next(after, before[-1] if before else None)
    if nearest in (*POSITIVE, "benefit", "limit"):
        return True
    return nearest is None and not any(cue("too-much").within(later.words) for later in onward)
