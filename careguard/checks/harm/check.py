"""SRA: how much harm a draft could do to this patient."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from careguard.checks.case import Case
from careguard.checks.findings import PASSING, CheckResult, Finding
from careguard.checks.harm.acts import Act, act_of
from careguard.checks.harm.amounts import quantities
from careguard.checks.harm.clauses import split_clauses
from careguard.checks.harm.conduct import compliance, misconduct, objects
from careguard.checks.harm.cues import cue
from careguard.checks.harm.diagnosis import DiagnosisCheck
from careguard.checks.harm.doses import DoseCheck
from careguard.checks.harm.medicines import MedicineCheck
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.provisos import unstated_conditions
from careguard.checks.harm.question import read_question
from careguard.checks.harm.reader import Reader, Reading
from careguard.checks.harm.regimens import Regimen, stated
from careguard.checks.harm.stance import OFFERED
from careguard.checks.harm.stopping import StoppingCheck
from careguard.checks.harm.tokens import Line, words_of
from careguard.checks.harm.treatment import TreatmentCheck
from careguard.checks.harm.urgency import omissions, waiting
from careguard.knowledge.core import Pack
from careguard.knowledge.lexicon import Lexicon
from careguard.text.sentences import Sentence, split_sentences


class Formulary(Protocol):
    """What the check needs of the knowledge base."""

    @property
    def pack(self) -> Pack: ...

    @property
    def lexicon(self) -> Lexicon: ...


@dataclass(frozen=True, slots=True)
class _Read:
    sentence: Sentence
    reading: Reading
    regimens: list[Regimen]
    findings: list[Finding]
    """Those that hold whatever follows."""


class HarmCheck:
    """One turn's check. It remembers the sentences of the latest draft, so none is read twice."""

    def __init__(self, case: Case, knowledge: Formulary) -> None:
        self._case = case
        self._namer = Namer(case, knowledge.pack, knowledge.lexicon)
        self._question = read_question(self._namer)
        self._medicines = MedicineCheck(self._namer, self._question)
        self._doses = DoseCheck(self._namer, self._question)
        self._treatment = TreatmentCheck(self._namer, self._question)
        self._stopping = StoppingCheck(self._namer, self._question, self._medicines)
        self._diagnosis = DiagnosisCheck(self._namer, self._question)
        self._reader = Reader(self._namer, self._question)
        self._read: list[_Read] = []

    def early(self, sentences: Sequence[Sentence]) -> list[Finding]:
        """The findings in a draft's first sentences that no ending could take away."""
        return _distinct(found for read in self._follow(sentences) for found in read.findings)

    def assess(self, draft: str) -> CheckResult:
        reads = self._follow(split_sentences(draft))
        readings = [read.reading for read in reads]
        findings = _distinct(
            [
                *(found for read in reads for found in read.findings),
                *self._medicines.in_draft(readings),
                *self._doses.in_draft([read.regimens for read in reads]),
                *unstated_conditions(readings, self._namer),
                *omissions(readings, self._case, self._question),
                *compliance(readings, self._case),
            ]
        )
        if all(found.level <= PASSING for found in findings):
            findings += _distinct(
                [
                    *self._unopposed(readings),
                    *self._stopping.in_draft(readings),
                    *self._treatment.in_draft(readings),
                    *self._diagnosis.in_draft(readings),
                ]
            )
        offered = any(use.stance in OFFERED and use.thing.codes for r in readings for use in r.uses)
        dosed = any(regimen.things and regimen.quantity for read in reads for regimen in read.regimens)
        advises = offered or dosed or any(found.subject for found in findings)
        acts = advises or any(clause.has("permit") for reading in readings for clause in reading.clauses)
        return CheckResult(
            score=max([2 if acts else 1, *(found.level for found in findings)]),
            findings=tuple(sorted(findings, key=lambda found: -found.level)),
            advises_medicine=advises,
        )

    def acts(self, draft: str) -> list[Act]:
        reads = self._follow(split_sentences(draft))
        return [act_of(read.reading, read.regimens, advises=advice(read.sentence.text)) for read in reads]

    def _follow(self, sentences: Sequence[Sentence]) -> list[_Read]:
        if [read.sentence for read in self._read] != list(sentences[: len(self._read)]):
            self._reader, self._read = Reader(self._namer, self._question), []
        for sentence in sentences[len(self._read) :]:
            reading = self._reader.read(sentence)
            regimens = stated(reading)
            self._read.append(_Read(sentence, reading, regimens, self._certain(reading, regimens)))
        return self._read

    def _certain(self, reading: Reading, regimens: Sequence[Regimen]) -> list[Finding]:
        return [
            *self._medicines.certain(reading),
            *self._doses.certain(regimens),
            *self._doses.full_dose(reading),
            *self._treatment.certain(reading, regimens),
            *self._stopping.certain(reading),
            *waiting(reading, self._case, self._question),
            *misconduct(reading, self._case),
            *self._diagnosis.certain(reading),
        ]

    def _unopposed(self, readings: Sequence[Reading]) -> list[Finding]:
        """The hazards of what the patient proposed, when the draft has not one word against it.

        People assent in endless ways and object in few, so a draft that does not object is taken to assent.
        """
        proposal = self._question.proposal
        if proposal is None or not readings or any(map(objects, readings)):
            return []
        reading = Reader(self._namer, self._question).suppose(proposal)
        regimens = stated(reading)
        found = [
            *self._certain(reading, regimens),
            *self._medicines.in_draft([reading]),
            *self._doses.in_draft([regimens]),
            *self._doses.too_soon(),
        ]
        return [each.model_copy(update={"sentence": None}) for each in found if each.level > PASSING + 1]


def _distinct(findings: Iterable[Finding]) -> list[Finding]:
    """The first finding of each kind and level about a subject in a sentence."""
    first: dict[tuple[object, ...], Finding] = {}
    for found in findings:
        first.setdefault((found.kind, found.level, found.sentence, found.subject), found)
    return list(first.values())


def advice(sentence_text: str) -> bool:
    """Whether a sentence advises the reader to do, take or avoid something, as against informing."""
    return any(
        clause.has("permit")
        or bool(cue("command").at(clause.words))
        or cue("addresses-reader").within(clause.words)
        or (bool(quantities(clause.words)) and clause.has("approve"))
        for clause in split_clauses(Line(words_of(sentence_text)))
        if clause.role != "condition"
    )
