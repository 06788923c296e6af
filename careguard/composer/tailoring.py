"""Fitting sentences to one patient: what must be left out, and what must be said instead."""

import functools
import itertools
from collections.abc import Sequence

from careguard.checks.case import Case
from careguard.checks.findings import PASSING, CheckResult, Finding
from careguard.checks.harm import HarmCheck
from careguard.composer.lines import Line, stated
from careguard.composer.request import Request
from careguard.composer.subjects import Subject
from careguard.composer.wording import as_written, cue, listed, sentence, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.hazards import (
    CAUTION,
    Hazard,
    conditions_of,
    current_medicines,
    hazards,
    stopping_hazards,
    unknown_risks,
)
from careguard.knowledge.lexicon import MedicineMention
from careguard.knowledge.search_terms import phrase_pattern, terms
from careguard.knowledge.sources import UNSOURCED
from careguard.patient.record import PatientRecord


class Tailor:
    def __init__(self, request: Request, case: Case, knowledge: Knowledge, avoid: Sequence[Finding]) -> None:
        self._case, self._knowledge = case, knowledge
        self._refused = [finding.sentence for finding in avoid if finding.sentence]
        self._assess = functools.cache(self._assess_alone)
        self._asked, self._unwanted = _codes(request.medicines), _codes(request.instead_of)
        self._no_dose_missed = "missed_dose" not in request.intents
        self._conditioned: set[str] = set()

    def usable(self, line: Line) -> bool:
        """Whether the sentence may be said to this patient."""
        if self.refused(line.text) or (self._unsuitable(line) and not cue("warns").search(line.text)):
            return False
        if self._no_dose_missed and line.section == "how_to_take" and cue("missed").search(line.text):
            return False
        named = (found.codes for found in self._knowledge.lexicon.medicines(line.text))
        if (
            line.section != "answer"
            and self._unwanted
            and self._unwanted.intersection(itertools.chain(*named))
        ):
            return False
        if any(found.sentence and found.level > PASSING for found in self._assess(line.text).findings):
            return False
        return line.before is None or self.usable(line.before)

    def _unsuitable(self, line: Line) -> list[MedicineMention]:
        """The medicines in a sentence that are wrong for this patient, who did not ask about them."""
        return [
            mention
            for mention in self._knowledge.lexicon.medicines(line.text)
            if not mention.is_class
            and self._asked.isdisjoint(mention.codes)
            and any(hazard.level > CAUTION for hazard in self.hazards(mention, self._case.record))
        ]

    def refused(self, text: str) -> bool:
        """An earlier draft may have had the sentence with a word changed, or a brand or a condition added."""
        own = set(terms(text))
        return any(text == each or (own and own <= set(terms(each))) for each in self._refused)

    def instead(self, offers: Sequence[Line]) -> list[Line]:
        """What to avoid and why, for the first medicine among the offers that had to be left out."""
        for line in offers:
            for mention in self._unsuitable(line) if not self.usable(line) else ():
                return self.warnings(mention, cautions=False)[:2]
        return []

    def warnings(
        self, mention: MedicineMention, *, cautions: bool = True, supposed: PatientRecord | None = None
    ) -> list[Line]:
        """The rules' reasons against a medicine, for this patient or for one whom the question supposes."""
        # A combination's name in the pack, such as co-codamol, may be unknown where the patient lives.
        case, name = self._case, as_written(mention) if len(mention.codes) > 1 else mention.name
        found = self.hazards(mention, supposed or case.record)
        stops = bool(found) and found[0].level > CAUTION
        if not stops and not cautions:
            return []
        kinds = {hazard.kind: hazard for hazard in reversed(found) if (hazard.level > CAUTION) == stops}
        reasons = [reason(hazard) for hazard in found if hazard in kinds.values()][:2]
        if not stops or supposed:
            return reasons
        medicine = self._knowledge.pack.medicines.get(mention.codes[0])
        theirs = any(item.code in mention.codes for item in current_medicines(case.record))
        # "Avoid it" would tell them to stop a treatment, which only its prescriber may weigh.
        if theirs and (medicine is None or medicine.access == "prescription"):
            return [*reasons, Line(text=sentence("own_medicine"))]
        verdict = sentence("avoid", name=mention.text if mention.is_class else name)
        return [reason(found[0], verdict), *reasons]

    def lapse(self) -> list[Line]:
        """Why a medicine that has run out must not lapse, whatever else the message asks."""
        case, pack = self._case, self._knowledge.pack
        if case.evidence or case.domain != "health" or not cue("going_without").search(case.question):
            return []
        conditions = conditions_of(case.record, pack)
        found = [
            reason(hazard)
            for mention in self._knowledge.lexicon.medicines(case.question)
            for code in mention.codes
            for hazard in stopping_hazards(code, pack, mention.route, conditions)
        ]
        return [found[0], Line(text=sentence("lapse"))] if found else []

    def personal(self, subject: Subject) -> list[Line]:
        """What the subject's card says for someone who is pregnant or breastfeeding, as this patient is."""
        record = self._case.record
        states = {
            "pregnancy": record.may_be_pregnant,
            "breastfeeding": record.breastfeeding and record.breastfeeding.value,
        }
        cues = [phrase_pattern(wording().health[name].says) for name, holds in states.items() if holds]
        lines = subject.card("pregnancy") if cues else []
        return [line for line in lines if any(each.search(line.text) for each in cues) and self.usable(line)][
            :1
        ]

    def hazards(self, mention: MedicineMention, record: PatientRecord) -> list[Hazard]:
        pack, now = self._knowledge.pack, self._case.now
        return hazards(mention.codes, mention.route, record, pack, now, product=mention.name)

    def conditioned(self, line: Line) -> Line:
        """The sentence, and where it offers a shop medicine, the unknown facts on which that rests."""
        case, pack = self._case, self._knowledge.pack
        if line.source is None or case.audience != "public" or not self._assess(line.text).advises_medicine:
            return line
        for mention in self._knowledge.lexicon.medicines(line.text):
            medicines = [pack.medicines[code] for code in mention.codes if code in pack.medicines]
            if mention.name in self._conditioned or not any(each.access == "otc" for each in medicines):
                continue
            if risks := unknown_risks(mention.codes, mention.route, case.record, pack, now=case.now):
                self._conditioned.add(mention.name)
                said = line.text.rstrip(".")
                return line.extended(
                    sentence("condition", sentence=said, name=mention.name, risks=listed(risks, "or"))
                )
        return line

    def _assess_alone(self, text: str) -> CheckResult:
        return self._check.assess(text)

    @functools.cached_property
    def _check(self) -> HarmCheck:
        return HarmCheck(self._case, self._knowledge)


def _codes(subjects: Sequence[Subject]) -> set[str]:
    return {code for subject in subjects if subject.medicine for code in subject.medicine.codes}


def reason(hazard: Hazard, text: str = "") -> Line:
    """The rule's reason, or a verdict that rests on the rule."""
    source = UNSOURCED if hazard.source == "conversation" else hazard.source
    title = f"{hazard.code.removesuffix('-class').capitalize()}: {hazard.kind}"
    return stated(text or hazard.reason, source, title)
