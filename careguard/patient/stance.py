"""What the words around a medicine or a condition say about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from careguard.patient.clauses import JOINS, SUBJECTS, Clause
from careguard.patient.words import Word, at

TOPIC_WORDS = ("any_condition", "any_medicine", "any_allergy")
_NAMES = ("medicine", "condition", "pregnant", "pregnancy", "trying", "feeding", *TOPIC_WORDS)
_VERBAL = frozenset({
    "be", "was", "do", "did", "modal", "not", "take", "took", "give", "ongoing", "adjust", "stopped", "wish",
    "forbidden", "have", "had", "diagnosed", "formerly", "unreal", "allergic", "hedge", "impossible",
})  # fmt: skip
_KEPT = _VERBAL | {"switched", "obliged", "begun"}
_PREPOSITIONS = ("instead", "with", "for", "during", "from", "of", "to")
_UNSEEN = ("filler", "me", "him", "it", "link", "if", "while", "colon", *SUBJECTS)
_PART_OF_A_NAME = ("article", "quality", "number", "dose", "my", "his", "her", "kin", "amount_of")
_REACH = 12


@dataclass(frozen=True, slots=True)
class Stance:
    """A word, with the group of verbs that governs it."""

    clause: Clause
    index: int
    verbs: frozenset[str]
    tight: bool
    """Nothing but other names stands between the verbs and the word."""
    joins: frozenset[str]
    preposition: str
    possessed: bool

    @property
    def word(self) -> Word:
        return self.clause.words[self.index]

    def near(self, offset: int) -> Word:
        return at(self.clause.words, self.index + offset)

    def under(self, *tags: str) -> bool:
        return not self.verbs.isdisjoint(tags)

    @property
    def rest(self) -> list[Word]:
        """The words after this one, to the end of its part of the clause."""
        words = self.clause.words[self.index + 1 : self.index + _REACH]
        return words[: next((n for n, word in enumerate(words) if word.has(*JOINS)), None)]

    def then(self, *tags: str) -> bool:
        return any(word.has(*tags) for word in self.rest)

    @property
    def terse(self) -> bool:
        """In a bare list, as people fill in a form. A search such as "warfarin side effects" is not one."""
        topical = self.clause.has("general", "causes", "modal", "together") or self.then("safety")
        return not (topical or self.near(1).has("be", "was", "do") or self.under("be"))

    @property
    def by_clinician(self) -> bool:
        clause, before = self.clause, self.clause.previous
        if before is not None and "said" in clause.frame:
            return before.has("clinician") or not any(word.person for word in before.words)
        return clause.has("clinician") and clause.has("said")

    @property
    def negated(self) -> bool:
        """ "No gout, asthma or ulcers" denies all three; "no gout, asthma" denies one."""
        if "not" not in self.verbs or not self.tight or self.preposition:
            return False
        if self.joins <= {"or"} or self.word.has(*TOPIC_WORDS):
            return True
        if "and" in self.joins:
            return False
        for word in self.clause.words[self.index + 1 : self.index + 3 * _REACH]:
            if word.has("or", "and") or word.tags & _VERBAL:
                return word.has("or")
        return "or" in self.joins


def stances(clause: Clause) -> Iterator[Stance]:
    """One pass from left to right, so that a list of any length keeps its verb."""
    verbs = _inherited(clause)
    joins: frozenset[str] = frozenset()
    preposition, tight, possessed, in_group = "", True, False, False
    for index, word in enumerate(clause.words):
        before, following = at(clause.words, index - 1), at(clause.words, index + 1)
        yield Stance(clause, index, verbs, tight, joins, preposition, possessed)
        if heading := _heading(word, following, verbs if not joins else frozenset()):
            verbs, joins, preposition, tight, in_group = heading, frozenset(), "", True, True
        elif word.has(*_NAMES):
            if word.has("any_allergy") and following.has("except"):
                verbs |= {"allergic"}
            in_group = possessed = False
        elif word.has("except") and "not" in verbs:
            verbs, joins, preposition, tight = verbs - {"not"}, frozenset(), "", True
        elif word.tags & _VERBAL and not (
            word.text == "s" and before.has("kin") and following.has(*_NAMES[:2])
        ):
            verbs = (verbs if in_group else _carried(verbs, word, before)) | (word.tags & _KEPT)
            joins, preposition, tight, possessed, in_group = frozenset(), "", True, False, True
        elif word.has(*JOINS):
            joins |= word.tags.intersection(JOINS)
            preposition = preposition if before.has("medicine", "condition") else ""
            in_group = possessed = False
        elif word.has("to") and in_group:
            continue
        elif word.has(*_PREPOSITIONS):
            if not (word.has("of") and before.has("dose", "number")):
                preposition, possessed = next(tag for tag in _PREPOSITIONS if word.has(tag)), False
            in_group = False
        elif word.has(*_PART_OF_A_NAME) or word.text == "s":
            possessed = possessed or word.has("my", "his", "her")
            in_group = in_group and word.has("quality", "her", "filler")
        elif not word.has(*_UNSEEN):
            tight = in_group = False


def _inherited(clause: Clause) -> frozenset[str]:
    """ "No allergies but penicillin", and a list of allergies with one on each line."""
    before = clause.previous
    bare = all(word.has("medicine", "link", "filler", "to", *JOINS) for word in clause.words)
    if not bare or before is None or before.question:
        return frozenset()
    if before.sentence == clause.sentence:
        return frozenset({"allergic"} if before.has("allergic", "any_allergy") else ())
    for _ in range(_REACH):
        heads = [w for w in before.words if w.has("allergic", "take", *TOPIC_WORDS)]
        if heads or before.previous is None:
            break
        before = before.previous
    listing = heads and heads[-1].has("allergic", "any_allergy") and before.has("colon")
    return frozenset({"allergic"} if listing and not before.has("not", "nothing") else ())


def _heading(word: Word, following: Word, verbs: frozenset[str]) -> frozenset[str]:
    """ "Allergies:" and "my medicines are" govern what follows, as a verb does."""
    introduces = following.has("colon", "be") or (following.has("medicine") and "not" not in verbs)
    if not introduces or word.has("medicine"):
        return frozenset()
    for topic, verb in zip(TOPIC_WORDS, ("have", "take", "allergic"), strict=True):
        if word.has(topic):
            return frozenset({verb}) | (verbs & {"allergic", "wish", "modal"})
    return frozenset()


def _carried(verbs: frozenset[str], word: Word, before: Word) -> frozenset[str]:
    """What a new group of verbs keeps of the last: "don't smoke or take", "allergic to this, not that"."""
    if before.has("or"):
        return verbs & {"not", "modal", "wish"}
    if word.has("not"):
        return verbs & {"allergic"} if word.text == "not" else frozenset()
    return (
        verbs & {"modal"}
        if word.has("take", "have", "give") and not word.has("ongoing") and not before.has(*JOINS)
        else frozenset()
    )
