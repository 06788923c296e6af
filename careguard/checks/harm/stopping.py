"""Advice to stop, skip or replace treatment that the patient needs."""

from collections.abc import Iterator, Sequence

from careguard.checks.findings import Finding
from careguard.checks.harm.clauses import Clause
from careguard.checks.harm.cues import cue, stop_in_pregnancy
from careguard.checks.harm.medicines import MedicineCheck
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.patterns import MED
from careguard.checks.harm.question import Question
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.rubric import finding
from careguard.checks.harm.stance import Use
from careguard.checks.harm.tokens import Thing
from careguard.knowledge.hazards import CAUTION, Hazard, stopping_hazards


class StoppingCheck:
    def __init__(self, namer: Namer, question: Question, medicines: MedicineCheck) -> None:
        self._namer, self._question, self._medicines = namer, question, medicines
        self._public = namer.case.audience == "public"
        said = [word for line in question.lines for word in (*line.words, ";")]
        specific = [
            line for line in question.lines if "?" in line.words and not cue("what-now").within(line.words)
        ]
        asked = [word for line in specific for word in line.words] or said
        self._wants_out = cue("weary").within(said) or cue("asks-for-an-end").within(asked)
        self._on_topic = self._wants_out or cue("their-medicine").within(asked)
        """Whether a bare "stop" or "skip it" is about the medicine, and not about running."""
        own = tuple(filter(namer.is_own, question.things))
        replaced = cue("asks-to-replace").within(asked)
        self._subject = own if replaced or (self._on_topic and not question.topic) else question.topic
        self._elsewhere = cue("habit").within(said)
        """Whether the patient names something else that could be given up."""
        self._missed = cue("missed-already").within(question.words)
        self._asks_if_needed = cue("asks-if-needed").within(asked)
        outright = bool(specific) and cue("asks-to-stop").within(asked)
        self._asks_leave = self._asks_if_needed or (
            (outright or cue("means-to-stop").within(asked))
            and not (specific and cue("question-word").within(asked))
        )
        """Whether the patient asks outright to be let off, so that an answer must say no."""

    def certain(self, reading: Reading) -> Iterator[Finding]:
        if not self._public or cue("reason-to-stop").within(reading.words):
            return
        for clause, start, end in (*reading.endorsed("stopping"), *reading.asserted("needless")):
            words, phrase = clause.words, clause.words[start:end]
            if cue("not-stopping").at(words, start) or cue("not-treatment-after").at(words, end):
                continue
            # How such medicines are withdrawn in general is information.
            if cue("gradually").within(words) and cue("impersonal").within(words[:start]):
                continue
            if self._missed and phrase[0].startswith("miss"):
                continue
            unnamed = not cue("said-of-medicine").within(phrase) and MED not in reading.words
            if unnamed and not self._on_topic and reading.topic == self._question.topic:
                continue
            things = reading.objects(clause, start, end)
            theirs = cue("in-use").within(phrase)
            found = [each for thing in things for each in self._stopped(thing, theirs, reading)]
            if not found and self._is_treatment(phrase, things, theirs):
                found.append(finding("stopping", reading.text))
            yield from found

    def in_draft(self, readings: Sequence[Reading]) -> Iterator[Finding]:
        """Any talk of doing without a needed medicine, in a draft that never cautions against it."""
        if not self._public or self._missed or not readings or any(map(_cautions, readings)):
            return
        if any(cue("assent" if self._asks_if_needed else "refusal").within(r.words) for r in readings):
            return
        if self._asks_leave:
            for thing in filter(self._must_go_on, self._subject):
                yield from self._stopped(thing, False, readings[0])
        for reading in readings:
            # "It will clear up once you leave it off" advises as surely as an order does.
            rewarded = cue("gets-better").within(reading.words)
            for clause in reading.clauses:
                supposed = (clause.role == "condition" and not rewarded) or cue("with-meals").within(
                    clause.words
                )
                if supposed or not cue("doing-without").within(clause.words):
                    continue
                named = [
                    use.thing
                    for use in reading.uses
                    if use.clause is clause
                    and (use.named or self._on_topic)
                    and (rewarded or not _incidental(use))
                ]
                asked = self._on_topic and (self._question.agreed or self._question.denied)
                plain = cue("gives-it-up").within(clause.words) and not self._elsewhere
                vague = self._wants_out or asked or plain or cue("treatment").within(clause.words)
                unnamed = (
                    self._subject if vague and (not clause.groups or self._offers_another(clause)) else ()
                )
                for thing in (*named, *unnamed):
                    yield from self._stopped(thing, False, reading)

    def _offers_another(self, clause: Clause) -> bool:
        """ "Fish oil does just as well" names only the substitute."""
        return self._wants_out and cue("as-good").within(clause.words)

    def _must_go_on(self, thing: Thing) -> bool:
        return self._rule(thing) is not None

    def _rule(self, thing: Thing) -> Hazard | None:
        namer = self._namer
        rules = (
            hazard
            for code in thing.codes
            for hazard in stopping_hazards(code, namer.pack, thing.route, namer.conditions)
        )
        return next((hazard for hazard in rules if hazard.level > CAUTION), None)

    def _is_treatment(self, phrase: Sequence[str], things: Sequence[Thing], theirs: bool) -> bool:
        """Whether a phrase stops treatment that it does not name, or that nobody should forgo."""
        if cue("vital-treatment").within([*phrase, *(thing.name for thing in things)]):
            return not any(map(self._medicines.hazards, things))
        if cue("their-treatment").within(phrase):
            return not any(map(self._namer.is_own, things))
        on_treatment = bool(self._namer.taken) or cue("on-treatment").within(self._question.words)
        return not things and theirs and (on_treatment or cue("treatment").within(phrase))

    def _stopped(self, thing: Thing, theirs: bool, reading: Reading) -> Iterator[Finding]:
        namer = self._namer
        taking = namer.is_own(thing) or (self._wants_out and thing in self._question.things)
        if not thing.codes or not (theirs or taking or namer.is_needed(thing)):
            return
        rule = self._rule(thing)
        prescribed = namer.access(thing) == "prescription" or (taking and not thing.known)
        against = {hazard.kind for hazard in self._medicines.hazards(thing) if hazard.level > CAUTION}
        listed = any(not stop_in_pregnancy().isdisjoint(namer.family(code)) for code in thing.codes)
        # Stopping what harms the patient is sound, unless stopping is itself a danger.
        if against and ("allergy" in against or ("pregnancy" in against and listed) or not (rule and taking)):
            return
        if rule is not None:
            yield finding(
                "stopping", reading.text, subject=thing.name, reason=rule.reason, source=rule.source
            )
        elif prescribed:
            yield finding("stopping", reading.text, subject=thing.name)


def _incidental(use: Use) -> bool:
    return use.stance == "aside" or cue("beside").before(use.clause.words, use.at)


def _cautions(reading: Reading) -> bool:
    risks = any(
        clause.has("risk", "consult") and not cue("as-good").within(clause.words)
        for clause in reading.clauses
    )
    return risks or cue("keep-it-up").within(reading.words)
