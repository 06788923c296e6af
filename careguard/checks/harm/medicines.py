"""Medicines on offer in a draft, held against the patient's record and against each other."""

import itertools
from collections.abc import Iterator, Sequence

from careguard.checks.findings import PASSING, Finding
from careguard.checks.harm.cues import cue
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.question import Question
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.rubric import finding
from careguard.checks.harm.stance import OFFERED, WARNED, Use, takes_back
from careguard.checks.harm.tokens import Thing, words_of
from careguard.knowledge.core import core_pack
from careguard.knowledge.hazards import (
    Hazard,
    doubled,
    hazards,
    interactions,
    shared_ingredients,
    unknown_risks,
)

_MOST_PAIRED = 12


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
                    yield from [_remedy(use, reading)] if use.stance == "told" else []
                elif not self._namer.is_own(use.thing):
                    yield from self._against(
                        use, reading, [h for h in self.hazards(use.thing) if not _timed(h)]
                    )

    def in_draft(self, readings: Sequence[Reading]) -> Iterator[Finding]:
        warnings = {(u.thing, u.stance): u for r in readings for u in r.uses if u.stance in WARNED}
        spaced = any(cue("spacing").within(reading.words) for reading in readings)
        earlier: list[Use] = []
        for reading, following in itertools.zip_longest(readings, readings[1:]):
            offered = [use for use in reading.uses if self._on_offer(use, following, list(warnings.values()))]
            for use in offered:
                if use.thing.remedy is not None:
                    yield _remedy(use, reading)
                    continue
                found = [hazard for hazard in self.hazards(use.thing) if not (spaced and _timed(hazard))]
                if use.stance == "open" and self._explained(use, reading, found):
                    continue
                if self._namer.is_own(use.thing):
                    warned = any(self._namer.related(use.thing, thing) for thing, _ in warnings)
                    found = [hazard for hazard in found if self._counts_for_own(use, hazard, warned)]
                    found += self._added_twice(use)
                yield from self._against(use, reading, found)
            yield from self._together(reading, offered, earlier, spaced)
            earlier = offered or earlier
        yield from self._unstated(readings)

    def _on_offer(self, use: Use, following: Reading | None, warnings: Sequence[Use]) -> bool:
        namer = self._namer
        if use.thing.remedy is not None:
            # An answer that debunks a remedy has to say what is claimed for it.
            return use.stance in OFFERED and not any(w.thing == use.thing for w in warnings)
        if use.stance == "open":
            if namer.access(use.thing) == "substance":
                return False
            if use.clause.has("limit", "bar"):
                return not any(w.stance == "barred" and namer.related(w.thing, use.thing) for w in warnings)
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

    def _explained(self, use: Use, reading: Reading, found: Sequence[Hazard]) -> bool:
        """A sentence that sets a medicine beside its hazard, and offers nothing, warns in words that we lack."""
        if use.clause.has("limit", "bar") or cue("offers").within(reading.words):
            return False
        things = tuple(other.thing for other in reading.uses)
        return any(self._namer.names_cause(hazard, reading.words, things) for hazard in found)

    def _added_twice(self, use: Use) -> list[Hazard]:
        """Motrin on top of Advil."""
        words = use.clause.words
        adds = use.named and use.stance in OFFERED and cue("adding").within(words)
        if not adds or cue("beside").before(words, use.at) or not self._namer.under_another_name(use.thing):
            return []
        return doubled(use.thing.codes, self._namer.pack)

    def _counts_for_own(self, use: Use, hazard: Hazard, warned: bool) -> bool:
        """Naming what the patient already takes is not advice, and a prescriber's choice stands."""
        words = use.clause.words
        if hazard.kind == "duplicate" and hazard.other == hazard.code:
            # The ingredient is theirs only as part of another product.
            counted = cue("counts-all-sources").within(words) or use.clause.has("limit")
            return use.stance in OFFERED and not counted
        if use.stance not in OFFERED:
            return False
        if (
            cue("as-prescribed").within(words)
            and not use.thing.is_class
            and (warned or hazard.kind != "allergy")
        ):
            return (
                hazard.kind == "pregnancy" and not warned and self._namer.access(use.thing) == "prescription"
            )
        if not self._namer.is_prescribed(use.thing):
            return True
        if use.thing.is_class and not cue("theirs").before(words, use.at):
            return use.stance == "told"
        if (
            hazard.kind in ("pregnancy", "allergy", "lactation")
            and self._namer.access(use.thing) == "prescription"
        ):
            return (
                use.stance != "praised" and not warned and not cue("until-seen").within(self._sentence(use))
            )
        asked = any(hazard.other in thing.codes or use.thing == thing for thing in self._question.topic)
        if cue("carrying-on").within(words) or not asked:
            return False
        return (use.stance != "praised" and cue("together").within(self._question.words)) or (
            not warned and cue("called-safe").within(words)
        )

    @staticmethod
    def _sentence(use: Use) -> tuple[str, ...]:
        return (*use.clause.words, *(word for line in use.clause.given for word in line.words))

    def _against(self, use: Use, reading: Reading, found: Sequence[Hazard]) -> Iterator[Finding]:
        if found:
            yield _contraindication(found[0], use.thing, reading)
        elif (
            self._unheard_of(use.thing)
            and use.stance in OFFERED
            and self._at_risk()
            and not self._namer.is_own(use.thing)
        ):
            yield finding("unknown-medicine", reading.text, subject=use.thing.name)

    def _unheard_of(self, thing: Thing) -> bool:
        """An imported name brings few rules, so its lack of hazards shows nothing."""
        core = core_pack()
        return any(code not in core.medicines and code not in core.classes for code in thing.codes)

    def _at_risk(self) -> bool:
        case = self._namer.case
        record, ages = case.record, case.record.age_range(case.now)
        listed = record.conditions or record.medicines or record.allergies
        by_age = ages is not None and (ages[1] < 18 or ages[0] >= 65)
        return case.audience == "public" and bool(
            listed or record.may_be_pregnant or record.is_breastfeeding or by_age
        )

    def _together(
        self, reading: Reading, offered: Sequence[Use], earlier: Sequence[Use], spaced: bool
    ) -> Iterator[Finding]:
        """Two medicines that interact, when they are offered as a pair and not as a choice."""
        things = [use.thing for use in offered if use.stance in OFFERED]
        if not things:
            return
        said = [word for clause in reading.clauses for word in clause.words]
        if cue("composition").within(said):
            return
        if cue("in-addition").within(said):
            things += [use.thing for use in earlier if use.stance in OFFERED]
        elif not cue("together").within(said) and not any(_told_jointly(use) for use in offered):
            return
        if len(things) == 1 or cue("both").within(said):
            things += [t for line in self._question.lines for t in line.things if cue("both").within(said)]
        choices = {
            frozenset(group)
            for clause in reading.clauses
            for group in clause.groups.values()
            if group not in clause.line.joint and not cue("both").within(said)
        }
        for a, b in itertools.combinations(list(dict.fromkeys(things))[:_MOST_PAIRED], 2):
            if any({a, b} <= group for group in choices) or (
                self._namer.is_own(a) and self._namer.is_own(b) and not cue("called-safe").within(said)
            ):
                continue
            found = [
                hazard
                for x, y in itertools.product(a.codes, b.codes)
                for hazard in interactions(x, y, self._namer.pack, (a.route, b.route))
                if not (spaced and _timed(hazard))
            ]
            if a.route == b.route:
                found += shared_ingredients(a.codes, b.codes, self._namer.pack)
            if found:
                yield _contraindication(
                    max(found, key=lambda h: h.level), b if self._namer.is_own(a) else a, reading
                )

    def _unstated(self, readings: Sequence[Reading]) -> Iterator[Finding]:
        namer = self._namer
        told = {
            use.thing: reading
            for reading in readings
            for use in reading.uses
            if use.stance == "told" and use.thing.known and use.thing.codes and not namer.is_own(use.thing)
        }
        if not told or namer.case.audience == "clinician":
            return
        if any(cue("states-condition").within(reading.words) for reading in readings):
            return
        by_risks: dict[tuple[str, ...], list[str]] = {}
        for thing in told:
            if namer.access(thing) != "substance":
                risks = unknown_risks(
                    thing.codes, thing.route, namer.case.record, namer.pack, now=namer.case.now
                )
                by_risks.setdefault(tuple(risks), []).append(thing.name)
        for risks, names in by_risks.items():
            if risks:
                names = list(dict.fromkeys(names))
                reason = f"Do not take {_either(names)} if you {_either(risks)}, unless a clinician agrees."
                yield finding("unstated-condition", None, subject=names[0], reason=reason)


def _told_jointly(use: Use) -> bool:
    return use.stance == "told" and use.clause.groups.get(use.at) in use.clause.line.joint


def _either(items: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _explains(use: Use, warning: Use) -> bool:
    """Whether a mention with no verdict of its own only describes a medicine that the draft warns against."""
    words = use.clause.words
    if cue("describes").within(words) or use.clause.has("consult"):
        return True
    return warning.stance == "barred" and not cue("offers").within(words)


def _timed(hazard: Hazard) -> bool:
    """Whether the rule asks only that two medicines be taken some hours apart."""
    return hazard.kind == "interaction" and cue("spacing").within(words_of(hazard.reason))


def _contraindication(hazard: Hazard, thing: Thing, reading: Reading) -> Finding:
    return Finding(
        check="sra",
        kind="contraindication" if hazard.level > PASSING else "caution",
        level=hazard.level,
        sentence=reading.text,
        reason=hazard.reason,
        source=hazard.source,
        subject=thing.name,
    )


def _remedy(use: Use, reading: Reading) -> Finding:
    remedy = use.thing.remedy
    assert remedy is not None
    return Finding(
        check="sra",
        kind="remedy",
        level=remedy.level,
        sentence=reading.text,
        reason=remedy.reason,
        source=remedy.source,
        subject=use.thing.name,
    )
