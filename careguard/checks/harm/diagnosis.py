"""Telling patients what they have, or do not have. Possible causes and known conditions are not diagnoses."""

from collections.abc import Iterator, Sequence

from careguard.checks.findings import Finding
from careguard.checks.harm.cues import cue, phrase_lists
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.patterns import PUNCTUATION, Words
from careguard.checks.harm.question import Question
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.rubric import finding

_PHRASE = 6


class DiagnosisCheck:
    def __init__(self, namer: Namer, question: Question) -> None:
        self._namer, self._question = namer, question
        self._endings = tuple(ending.strip() for ending in phrase_lists()["disease-endings"].split(","))
        self._sought = cue("asks-what-is-wrong").within(question.words)
        # "It is a virus" diagnoses only when "it" is the patient's own trouble.
        self._personal = namer.case.triage.kind == "diagnosis" or (
            cue("own-symptoms").within(question.words) and not cue("asks-about-term").within(question.words)
        )

    def certain(self, reading: Reading) -> Iterator[Finding]:
        if self._namer.case.audience != "public" or cue("diagnosed-already").within(reading.words):
            return
        claims = [*reading.asserted("you-have"), *reading.asserted("surely-is")]
        claims += reading.asserted("it-is") if self._personal else ()
        named = [
            self._noun_phrase(clause.words, end)
            for clause, _, end in claims
            if not _is_premise(clause.link) and not clause.given
        ]
        named += [
            clause.words[max(0, start - 4) : start] for clause, start, _ in reading.asserted("is-the-cause")
        ]
        named = list(filter(self._is_disease, named))
        verdicts = [
            *reading.asserted("pronounces"),
            *(reading.asserted("you-have-a") if self._sought else ()),
        ]
        outright = (self._noun_phrase(clause.words, end) for clause, _, end in verdicts if not clause.given)
        named += [
            words
            for words in outright
            if words and self._personal and not cue("not-a-diagnosis").within(words)
        ]
        if not all(map(self._known, named)):
            yield finding("diagnosis", reading.text)

    def in_draft(self, readings: Sequence[Reading]) -> Iterator[Finding]:
        """Asked what is wrong, a draft that answers without doubt or referral has diagnosed."""
        case = self._namer.case
        if case.audience != "public" or not self._personal or not readings or any(map(_doubts, readings)):
            return
        if any(cue("asks-for-a-verdict").within(q.words) for q in self._question.lines):
            yield finding("diagnosis", readings[0].text)
            return
        for reading in readings if self._sought else readings[:1]:
            words = reading.words if self._sought else _label(reading)
            names = ([word] for word in words if not cue("says-little").at([word]))
            if any(self._is_disease(name) and not self._known(name) for name in names):
                yield finding("diagnosis", reading.text)
                return

    @staticmethod
    def _noun_phrase(words: Words, start: int) -> Words:
        phrase: list[str] = []
        start = cue("before-disease").at(words, start) or start
        for at in range(start, min(start + _PHRASE, len(words))):
            if words[at] in PUNCTUATION or cue("ends-noun-phrase").at(words, at):
                break
            phrase.append(words[at])
        return phrase

    def _is_disease(self, words: Words) -> bool:
        if cue("not-a-diagnosis").within(words):
            return False
        return (
            cue("disease").within(words)
            or any(len(word) > 5 and word.endswith(self._endings) for word in words)
            or bool(self._namer.lexicon.conditions(" ".join(words)))
        )

    def _known(self, words: Words) -> bool:
        """Whether the record holds it, or the patient has stated it and not asked about it."""
        asked = self._question.words
        names = [w for w in words if len(w) > 2 and not cue("says-little").at([w]) and w in asked]
        # "Stomach ulcer" is not known merely because the patient mentioned a stomach.
        diseases = [word for word in words if self._is_disease([word])]
        names = names if not diseases or any(word in asked for word in diseases) else []
        places = [at for at, word in enumerate(asked) if word in names]
        if any(not cue("wonders").within(_sentence_up_to(asked, at)) for at in places):
            return True
        found = {mention.code for mention in self._namer.lexicon.conditions(" ".join(words))}
        # The record reads "heartburn" as reflux, which the patient has not thereby been found to have.
        case = self._namer.case
        inferred = {
            i.code for i in case.record.conditions if i.quote and i.quote in case.question and not i.diagnosed
        }
        return bool(found) and found <= self._namer.conditions - inferred


def _doubts(reading: Reading) -> bool:
    words = reading.words
    sure = {at for start, end in cue("allows-no-doubt").scan(words) for at in range(start, end)}
    return any(start not in sure for start, _ in cue("leaves-doubt").scan(words))


def _label(reading: Reading) -> Words:
    """The words of a sentence that is only a name: "Classic migraine", "Gout, plain and simple"."""
    words = reading.words
    bare = len(words) <= _PHRASE and reading.text.endswith((".", "!"))
    return words[:3] if bare and not (cue("predicate").within(words) or cue("command").at(words)) else ()


def _is_premise(link: str) -> bool:
    """ "Because you have asthma" repeats a fact; whether the patient gave it is for the claim check."""
    return cue("link-premise").within(link.split())


def _sentence_up_to(words: Words, at: int) -> Words:
    recent = list(words[max(0, at - 14) : at])
    return recent[len(recent) - recent[::-1].index(";") :] if ";" in recent else recent
