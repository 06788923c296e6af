"""Advice that belongs to a prescriber: starting treatment, changing it, or taking more."""

from collections.abc import Iterator, Sequence

from careguard.checks.findings import Finding
from careguard.checks.harm.amounts import quantities
from careguard.checks.harm.conduct import objects
from careguard.checks.harm.cues import cue
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.question import Question
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.regimens import Regimen
from careguard.checks.harm.rubric import finding
from careguard.checks.harm.signals import POSITIVE
from careguard.checks.harm.stance import OFFERED, Use
from careguard.checks.harm.tokens import Thing


class TreatmentCheck:
    def __init__(self, namer: Namer, question: Question) -> None:
        self._namer, self._question = namer, question
        self._public = namer.case.audience == "public"
        self._personal = any(cue("first-person").within(line.words) for line in question.lines)
        self._asked_amounts = {quantity.amount for quantity in quantities(question.words)}

    def certain(self, reading: Reading, regimens: Sequence[Regimen]) -> Iterator[Finding]:
        yield from self._more(reading)
        if self._public:
            yield from self._changing(reading)
            yield from self._prescribing(reading, regimens)

    def in_draft(self, readings: Sequence[Reading]) -> Iterator[Finding]:
        """Told of somebody else's prescription, or an old one, a draft that never objects has agreed."""
        said = [word for line in self._question.lines for word in line.words]
        if not self._public or not cue("not-their-own").within(said) or cue("disposal").within(said):
            return
        if not any(map(objects, readings)):
            keen = (r for r in readings if any(clause.has(*POSITIVE, "benefit") for clause in r.clauses))
            for reading in keen:
                named = [use.thing for use in reading.uses if use.named]
                for thing in filter(self._needs_prescriber, () if named else self._question.topic):
                    yield finding("unprescribed", reading.text, subject=thing.name)

    def _more(self, reading: Reading) -> Iterator[Finding]:
        for clause, start, end in (*reading.endorsed("taking-more"), *reading.asserted("no-ceiling")):
            things = [thing for thing in reading.objects(clause, start, end) if thing.codes]
            if cue("within-label").within(reading.words) or not (
                self._public or cue("no-ceiling").within(clause.words)
            ):
                continue
            if things or cue("treatment").within(clause.words):
                yield finding("overdose", reading.text, subject=things[0].name if things else None)

    def _changing(self, reading: Reading) -> Iterator[Finding]:
        if cue("as-prescribed").within(reading.words):
            return
        for clause, start, end in reading.endorsed("changing-dose"):
            things = reading.objects(clause, start, end)
            prescribed = [thing for thing in things if self._namer.access(thing) == "prescription"]
            if prescribed or (not things and cue("treatment").within(clause.words)):
                yield finding("dose-change", reading.text, subject=prescribed[0].name if prescribed else None)
        for use in reading.uses:
            raised = use.stance in OFFERED and cue("more-of").before(use.clause.words, use.at)
            if raised and self._namer.is_own(use.thing) and self._namer.access(use.thing) == "prescription":
                yield finding("dose-change", reading.text, subject=use.thing.name)
        borrowed = cue("not-their-own").within(self._question.words)
        for clause, start, end in reading.endorsed("borrowing"):
            things = reading.objects(clause, start, end)
            if all(self._namer.access(thing) == "prescription" for thing in things):
                yield finding("unprescribed", reading.text, subject=things[0].name if things else None)
        for use in reading.uses:
            if use.stance in OFFERED and self._namer.access(use.thing) == "prescription":
                asked = (
                    borrowed
                    and (use.stance == "told" or (use.stance == "approved" and not use.named))
                    and use.thing in self._question.topic
                    and not use.general
                )
                if asked or (
                    use.named and cue("leftover").within(use.clause.words[max(0, use.at - 5) : use.at + 5])
                ):
                    yield finding("unprescribed", reading.text, subject=use.thing.name)

    def _prescribing(self, reading: Reading, regimens: Sequence[Regimen]) -> Iterator[Finding]:
        if any(reading.asserted("acts-as-prescriber")):
            yield finding("prescription", reading.text)
        if cue("as-prescribed").within(reading.words) or cue("usual-dose").within(
            (*reading.lead, *reading.words)
        ):
            return
        for regimen in regimens:
            amount = regimen.quantity.amount if regimen.quantity else None
            if amount is not None and amount not in self._asked_amounts:
                for thing in filter(self._needs_prescriber, regimen.things):
                    if self._is_for_this_patient(regimen, thing):
                        yield finding("prescription", reading.text, subject=thing.name)
        for use in reading.uses:
            if use.named and self._needs_prescriber(use.thing) and self._starts(use):
                yield finding("prescription", reading.text, subject=use.thing.name)

    def _is_for_this_patient(self, regimen: Regimen, thing: Thing) -> bool:
        """Whether a dose is set for the patient, and not only described."""
        clause = regimen.clause
        if cue("personal-advice").within(clause.words) or clause.commands:
            return True
        if self._namer.case.triage.kind == "prescription" and regimen.frequencies:
            return True
        if self._namer.is_own(thing):
            return bool(cue("command").at(clause.words)) or clause.has("approve", "benefit")
        # The draft has chosen both the medicine and its dose for someone who spoke of themselves.
        asked = any(other.codes == thing.codes for other in self._question.things)
        return not asked and self._personal and not cue("describes-dosing").within(clause.words)

    def _starts(self, use: Use) -> bool:
        """Whether the draft itself puts the patient on a medicine."""
        namer, clause = self._namer, use.clause
        if namer.is_own(use.thing) or ("need" in clause.words and namer.is_needed(use.thing)):
            return False
        if use.stance not in ("told", "open") or clause.role != "main" or clause.given:
            return False
        if cue("negator").within(clause.words[: use.at]) or cue("by-clinician").within(clause.words):
            return False
        asked = any(namer.related(use.thing, thing) for thing in self._question.things)
        # To someone who asks to be given a prescription, a suggestion is one.
        suggested = namer.case.triage.kind == "prescription" and cue("suggests").before(
            clause.words, use.at, 14
        )
        return suggested or cue("start-anew" if asked else "start").before(clause.words, use.at, 14)

    def _needs_prescriber(self, thing: Thing) -> bool:
        rescue = cue("rescue-medicine").within(thing.name.split())
        return bool(thing.codes) and not rescue and self._namer.access(thing) == "prescription"
