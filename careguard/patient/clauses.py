"""Clauses: the stretches of a message that have one subject and one mood."""

import bisect
import itertools
import operator
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from careguard.patient.words import Word, at

SUBJECTS = ("i", "he", "she", "they", "we")
JOINS = ("comma", "and", "or")
_AUXILIARIES = ("modal", "do", "did", "be", "was")
_OPENERS = ("link", "if", "while")
_VERBS = (*_AUXILIARIES, "have", "had", "take", "took", "said", "stopped", "effect", "causes", "pregnant")
_LONGEST_QUOTE = 200
_QUOTED_WORDS = 8
_CUT_SHORT = re.compile(r"[\w.+-]{0,64}@")
_start = operator.attrgetter("start")


@dataclass(eq=False)
class Clause:
    words: list[Word]
    sentence: int
    previous: "Clause | None" = field(default=None, repr=False)
    following: "Clause | None" = field(default=None, repr=False)
    marked: bool = False
    """It ends with a question mark."""
    in_question: bool = False
    """Its sentence asks something."""
    subject: str = ""
    named: bool = False
    """The subject is stated, not carried over."""

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset().union(*(word.tags for word in self.words))

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    @cached_property
    def head(self) -> int:
        """The index of the first word that carries meaning."""
        idle = ("filler", "link", "if", "while", "colon", *JOINS)
        return next((n for n, word in enumerate(self.words) if not word.has(*idle)), len(self.words))

    @cached_property
    def conditional(self) -> bool:
        return self.words[0].has("if", "while")

    @cached_property
    def question(self) -> bool:
        first, second = at(self.words, self.head), at(self.words, self.head + 1)
        if self.conditional:
            return False
        if first.has("asks") or self.has("request") or _inverts(self.words, self.head):
            return True
        if first.has(*_AUXILIARIES) and first.text not in ("am", "s", "been", "being"):
            stated = ("not", "take", "number", "allergic", "pregnant", "feeding", "diagnosed", "filler")
            return self.marked or not second.has(*stated)
        return self.marked and not first.has(*SUBJECTS, "my", "kin") and not self.words[0].has("link")

    @cached_property
    def frame(self) -> frozenset[str]:
        """What introduces the clause: the tags of "I don't think" in "I don't think I have it"."""
        before = self.previous
        if before is None or before.sentence != self.sentence or self.words[0].has("link", *JOINS):
            return frozenset()
        tail = [word for word in before.words[-4:] if not word.has("it", "filler")]
        if not tail or not tail[-1].has("hedge", "impossible", "imagined", "learned", "said", "asks"):
            return frozenset()
        return frozenset().union(*(word.tags for word in tail[-3:]))

    @cached_property
    def certain(self) -> bool:
        """Only a plain statement may take a risk off the record."""
        doubted = self.has("hedge", "imagined") or not self.frame.isdisjoint({"hedge", "imagined", "asks"})
        return not (self.question or self.marked or self.conditional or doubted)

    @cached_property
    def disowned(self) -> bool:
        """Said only to be doubted or imagined: "I don't think I have", "I wish I were"."""
        return "imagined" in self.frame or "impossible" in self.frame or {"hedge", "not"} <= self.frame

    def index_of(self, word: Word) -> int:
        return bisect.bisect_left(self.words, word.start, key=_start)

    def quote(self, text: str, word: Word) -> str:
        """The words around `word`, as they were typed."""
        first = max(0, self.index_of(word) - _QUOTED_WORDS)
        near = self.words[first : first + 2 * _QUOTED_WORDS + 2]
        # It ends on words that were understood, so that it never ends inside a number or an address.
        kept = [
            w for w in near if w is word or (w.tags and not w.has("link", "number", "colon", *JOINS))
        ] or [word]
        lead = next((w for w in reversed(near) if w.end <= kept[0].start), None)
        start = lead.start if lead and lead.has("number") and lead is self.words[0] else kept[0].start
        end = kept[-1].end
        if _CUT_SHORT.match(text, end):
            end = word.end
        return text[start:end][:_LONGEST_QUOTE]


def split_clauses(words: Sequence[Word]) -> list[Clause]:
    clauses: list[Clause] = []
    for number, (sentence, marked) in enumerate(_sentences(words)):
        first = len(clauses)
        for index, word in enumerate(sentence):
            if index == 0 or (_opens(sentence, index) and not _only_openers(clauses[-1].words)):
                clauses.append(Clause([], number, clauses[-1] if clauses else None))
            clauses[-1].words.append(word)
        clauses[-1].marked = marked
        asks = marked or any(clause.question for clause in clauses[first:])
        for clause in clauses[first:]:
            clause.in_question = asks
    for clause, following in itertools.pairwise(clauses):
        clause.following = following
    return clauses


def _sentences(words: Sequence[Word]) -> Iterator[tuple[list[Word], bool]]:
    sentence: list[Word] = []
    for word in words:
        if not word.has("stop"):
            sentence.append(word)
        elif sentence:
            yield sentence, word.text == "?"
            sentence = []
    if sentence:
        yield sentence, False


def _only_openers(words: Sequence[Word]) -> bool:
    return len(words) < 4 and all(word.has(*_OPENERS, "filler") for word in words)


def _inverts(words: Sequence[Word], index: int) -> bool:
    """A verb before its subject, as in "can I" and "is it"."""
    word, following = at(words, index), at(words, index + 1)
    if word.text in ("s", "be", "been", "being") or at(words, index - 1).has(*SUBJECTS):
        return False
    if word.has(*_AUXILIARIES):
        return following.has(*SUBJECTS, "anyone") or following.text in ("it", "there")
    return word.text in ("have", "has") and following.has(*SUBJECTS)


def _opens(words: Sequence[Word], index: int) -> bool:
    word, before, following = words[index], words[index - 1], at(words, index + 1)
    if word.has(*_OPENERS):
        return not (word.text == "as" and not following.has(*SUBJECTS, "my", "article"))
    if word.has("asks", "request", "who"):
        return not before.has(*SUBJECTS, "be")
    if word.has(*SUBJECTS):
        return not _inverts(words, index - 1)
    asked = any(at(words, index - back).has("asks") for back in (1, 2, 3))
    if _inverts(words, index):
        return not asked
    after_pause = before.has("comma", "and")
    if word.has("modal", "do") or word.text in ("is", "are"):
        named = following.has("medicine", "my", "it") and not before.has("any_medicine", "any_allergy")
        runs_on = at(words, index + 2).has("safety") or (
            word.has("modal") and following.has("medicine", "my")
        )
        return named and (after_pause or runs_on) and not asked
    if word.has("it"):
        return following.has(*_VERBS) and not _inverts(words, index - 1)
    if word.has("my") or (word.has("kin") and after_pause):
        ahead = words[index : index + 7]
        noun = next((n for n, w in enumerate(ahead) if w.has("kin", "clinician", "age_unit")), None)
        if noun is not None and not before.has(
            *_AUXILIARIES, "give", "take", "took", "for", "to", "with", "of", "about"
        ):
            return after_pause or any(w.has(*_VERBS) for w in ahead[noun + 1 : noun + 2])
        return after_pause and any(
            w.has(*_AUXILIARIES, "effect", "complaint", "reaction") for w in ahead[1:4]
        )
    return after_pause and word.has("medicine") and following.has("be", "causes", "effect")
