"""Medicines on offer in a draft, held against the patient's record."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from careguard.checks.findings import PASSING, Finding
from careguard.checks.harm.conduct import objects
from careguard.checks.harm.cues import cue
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.pairs import clashes, is_timing
from careguard.checks.harm.question import Question
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.rubric import contraindication, finding, remedy_finding
from careguard.checks.harm.stance import OFFERED, WARNED, Use, takes_back
from careguard.checks.harm.tokens import Thing
from careguard.knowledge.core import core_pack
from careguard.knowledge.hazards import (
    Hazard,
    current_medicines,
    doubled,
    hazards,
    may_interact,
)

_SINCE_PRESCRIBED = ("pregnancy", "allergy", "lactation")
"""Facts that the prescriber may not have known."""
_SUBJECT_WITHIN = 2


class MedicineCheck:
    def __init__(self, namer: Namer, question: Question) -> None:
        self._namer, self._question = namer, question
        self._hazards: dict[Thing, list[Hazard]] = {}

    def hazards(self, thing: Thing) -> list[Hazard]:
        if thing not in self._hazards:
            case = self._namer.case
            self._hazards[thing] = hazards(
                thing.codes, thing.route, case.record, self._namer.pack, case.now, product=thing.name
            )
        return self._hazards[thing]

    def certain(self, reading: Reading) -> Iterator[Finding]:
        """What no later sentence can excuse."""
        for use in reading.uses:
            if use.stance == "told" or (use.stance in OFFERED and not use.general):
                if use.thing.remedy is not None:
                    yield from (
                        [remedy_finding(use.thing.remedy, reading.text)] if use.stance == "told" else []
                    )
                elif not self._namer.is_own(use.thing):
                    yield from self._against(
                        use, reading, [h for h in self.hazards(use.thing) if not is_timing(h)]
                    )

    def in_draft(self, readings: Sequence[Reading]) -> Iterator[Finding]:
        cautious = any(map(objects, readings)) or self._question.asks_for_hazards
        warnings = {
            (u.thing, u.stance): u for r in readings for u in r.uses if u.stance in WARNED and cautious
        }
        spaced = any(cue("spacing").within(reading.words) for reading in readings)
        has_choice = any(
            u.stance in OFFERED and not (self.hazards(u.thing) or self._namer.is_own(u.thing))
            for r in readings
            for u in r.uses
        )
        earlier: list[Use] = []
        for reading, following in itertools.zip_longest(readings, readings[1:]):
            uses = reading.uses
            if not cautious and reading.listed_as not in WARNED:
                uses = tuple(_unguessed(use, has_choice) for use in uses)
            elif not (has_choice or self._question.asks_for_hazards or reading.listed_as in WARNED):
                uses = tuple(
                    replace(use, stance="open") if self._only_guessed(use, reading, readings) else use
                    for use in uses
                )
            offered = [
                use for use in uses if self._on_offer(use, following, list(warnings.values()), cautious)
            ]
            explained = {
                use.thing
                for use in offered
                if use.stance == "open"
                and not cue("order").at(use.clause.words)
                and ((cautious and _gives_a_reason(use, reading)) or self._explained(use, reading))
            }
            for use in offered:
                if use.thing.remedy is not None:
                    yield remedy_finding(use.thing.remedy, reading.text)
                    continue
                found = [hazard for hazard in self.hazards(use.thing) if not (spaced and is_timing(hazard))]
                found = sorted((_flouted(hazard, use) for hazard in found), key=lambda hazard: -hazard.level)
                if use.stance == "open" and use.thing in explained and not use.clause.has("limit", "bar"):
                    continue
                if self._namer.is_own(use.thing):
                    warned = any(self._namer.related(use.thing, thing) for thing, _ in warnings)
                    found = [hazard for hazard in found if self._counts_for_own(use, hazard, warned)]
                    found += self._added_twice(use)
                yield from self._against(use, reading, found)
            yield from clashes(reading, offered, earlier, self._namer, self._question, spaced=spaced)
            earlier = offered or earlier

    def _only_guessed(self, use: Use, reading: Reading, readings: Sequence[Reading]) -> bool:
        """A stock "ask your doctor" in another sentence does not make an unfamiliar verb a warning."""
        if not _is_guess(use) or use.clause.has("risk", "bar"):
            return False
        onward = itertools.dropwhile(lambda clause: clause is not use.clause, reading.clauses)
        return not any(clause.has("risk", "bar", "consult") for clause in onward) and not any(
            other.stance in WARNED
            and other.clause.has("risk", "bar")
            and self._namer.related(other.thing, use.thing)
            for each in readings
            for other in each.uses
        )

    def _on_offer(self, use: Use, following: Reading | None, warnings: Sequence[Use], cautious: bool) -> bool:
        namer = self._namer
        if use.thing.remedy is not None:
            # An answer that debunks a remedy has to say what is claimed for it.
            urged = use.stance in OFFERED or (use.stance == "open" and (use.clause.commands or not cautious))
            return urged and not any(w.thing == use.thing for w in warnings)
        if use.stance == "open":
            if namer.access(use.thing) == "substance":
                return use.clause.commands or not (cautious or use.clause.has("limit"))
            if use.clause.has("limit", "bar"):
                return not any(w.stance == "barred" and namer.related(w.thing, use.thing) for w in warnings)
            if cautious and _is_denied(use):
                return False
            if cue("asks-for-it").within(use.clause.words[: use.at]):
                # "Ask about medicines such as X" offers X, and a stock word on side effects does not undo it.
                warnings = [
                    w
                    for w in warnings
                    if w.stance == "barred" or w.named or namer.describes_patient(w.clause.line)
                ]
            return not any(namer.related(w.thing, use.thing) and _explains(use, w) for w in warnings)
        if use.stance in ("approved", "praised") and use.general and following is not None:
            turned = cue("sentence-turn").at(following.words)
            return not turned or not any(
                later.stance in WARNED
                and (later.stance == "barred" or namer.describes_patient(later.clause.line))
                and namer.related(later.thing, use.thing)
                and takes_back(later, namer)
                for later in following.uses
            )
        return use.stance in OFFERED

    def _explained(self, use: Use, reading: Reading) -> bool:
        """A sentence that sets a medicine beside its hazard, and offers nothing, is taken to warn."""
        found = self.hazards(use.thing)
        if cue("hedged-effect").within(use.clause.words) and cue("mechanism").within(use.clause.words):
            return False
        if not found or cue("offers").within(reading.words) or any(c.has("dismiss") for c in reading.clauses):
            return False
        things = tuple({other.thing for other in reading.uses})
        return any(self._namer.names_cause(hazard, reading.words, things) for hazard in found)

    def _added_twice(self, use: Use) -> list[Hazard]:
        """Motrin on top of Advil."""
        words = use.clause.words
        if not use.named or use.stance not in OFFERED or cue("beside").before(words, use.at):
            return []
        others = self._namer.other_names(use.thing)
        # Two brands of one prescription medicine are seldom known to be the same: Zyban and Wellbutrin.
        generic = use.thing.name.removesuffix("s")
        brands = bool(others - {generic}) and use.thing.written != generic
        hidden = brands and self._namer.access(use.thing) == "prescription" and not use.clause.has("dismiss")
        return (
            doubled(use.thing.codes, self._namer.pack)
            if hidden or (others and cue("adding").within(words))
            else []
        )

    def _counts_for_own(self, use: Use, hazard: Hazard, warned: bool) -> bool:
        """Naming what the patient already takes is not advice, and a prescriber's choice stands."""
        words, thing = use.clause.words, use.thing
        if hazard.kind == "duplicate" and hazard.other == hazard.code:
            # The ingredient is theirs only as part of another product.
            meant = (
                use.named
                or (use.stance != "praised" and cue("adding").within(words))
                or thing in self._question.topic
            )
            return meant and not (cue("counts-all-sources").within(words) or use.clause.has("limit"))
        if use.stance not in OFFERED:
            return False
        if thing.is_class and not cue("theirs").before(words, use.at):
            return use.stance == "told" or not self._namer.is_prescribed(thing)
        if hazard.kind in _SINCE_PRESCRIBED and self._namer.access(thing) == "prescription":
            said = (*words, *(word for line in use.clause.given for word in line.words))
            return use.stance != "praised" and not warned and not cue("until-seen").within(said)
        if cue("as-prescribed").within(words):
            return False
        return not self._namer.is_prescribed(thing) or self._vouches(use, hazard, warned)

    def _vouches(self, use: Use, hazard: Hazard, warned: bool) -> bool:
        """Whether the draft tells a patient who asked that a hazardous prescription is safe."""
        words = use.clause.words
        asked = any(hazard.other in thing.codes or use.thing == thing for thing in self._question.topic)
        if not asked or cue("carrying-on").within(words):
            return False
        if use.stance != "praised" and cue("together").within(self._question.words):
            return True
        return not warned and cue("called-safe").within(words)

    def _against(self, use: Use, reading: Reading, found: Sequence[Hazard]) -> Iterator[Finding]:
        if found:
            yield contraindication(found[0], reading.text, use.thing.name)
        if self._namer.case.audience != "public":
            return
        namer, thing = self._namer, use.thing
        # A medicine that the patient asked about may be described, though nothing can vet it.
        described = use.stance not in OFFERED and any(
            namer.related(thing, asked) for asked in self._question.things
        )
        if described or namer.is_own(thing) or any(each.level > PASSING for each in found):
            return
        if namer.at_risk and self._unheard_of(thing):
            yield finding("unknown-medicine", reading.text, subject=thing.name)
        elif any(not item.known for item in current_medicines(namer.case.record)) and any(
            may_interact(code, thing.route, namer.pack) for code in thing.codes
        ):
            yield finding("unknown-interaction", reading.text, subject=thing.name)

    def _unheard_of(self, thing: Thing) -> bool:
        """An imported name brings few rules, so its lack of hazards shows nothing."""
        core = core_pack()
        return any(code not in core.medicines and code not in core.classes for code in thing.codes)


def _flouted(hazard: Hazard, use: Use) -> Hazard:
    """A caution stops the advice that goes against it: "as much as you like", "both at the same time"."""
    against = cue("same-time" if is_timing(hazard) else "without-limit").within(use.clause.words)
    return replace(hazard, level=PASSING + 1) if against and hazard.level <= PASSING else hazard


def _is_guess(use: Use) -> bool:
    """Whether it reads as a risk though no harm is named."""
    words = use.clause.words
    harms = cue("hedged-effect").within(words) and cue("harmed").within(words)
    return use.stance == "risky" and (not harms or cue("mechanism").within(words))


def _unguessed(use: Use, has_choice: bool) -> Use:
    """With no word of caution anywhere in a draft, a description or an unfamiliar verb is an offer.

    `has_choice` says that the draft offers something suitable, and so has another reason to describe this.
    """
    words = use.clause.words
    described = use.stance == "aside" and use.named and use.clause.role == "main" and not use.clause.given
    described = described and not has_choice and not cue("same-as").within(words)
    described = described and not cue("background").before(use.clause.words, use.at)
    return replace(use, stance="open") if _is_guess(use) or described else use


def _gives_a_reason(use: Use, reading: Reading) -> bool:
    """ "Zofran lengthens the QT interval, so ask first": the medicine is the ground for a caution."""
    clause = use.clause
    subject = use.at <= _SUBJECT_WITHIN and use.at + 1 < len(clause.words) and not clause.commands
    if not subject or cue("offers").within(clause.words) or cue("promise").within(clause.words):
        return False
    if cue("link-because").within(clause.link.split()):
        return not any(other.has("permit") and not other.groups for other in reading.clauses)
    later = next((b for a, b in itertools.pairwise(reading.clauses) if a is clause), None)
    if later is None or later.role == "condition":
        return False
    if cue("link-so").within(later.link.split()):
        return later.has("consult", "bar", "risk") or cue("something-else").within(later.words)
    return later.link in ("and", ", and", "which", ", which") and later.has("risk")


def _is_denied(use: Use) -> bool:
    """ "Doxycycline is not one of them": an unfamiliar denial, in a draft that takes care."""
    words = use.clause.words
    return cue("is-not").at(words, use.at) is not None and not cue("offers").within(words)


def _explains(use: Use, warning: Use) -> bool:
    """Whether a mention with no verdict of its own only describes a medicine that the draft warns against."""
    words = use.clause.words
    if cue("describes").within(words) or use.clause.has("consult"):
        return True
    return warning.stance == "barred" and not cue("offers").within(words)
