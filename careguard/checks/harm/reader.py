"""Reading a draft in order. What a sentence means depends on the sentences before it, never on later ones."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from careguard.checks.harm.clauses import Clause, split_clauses
from careguard.checks.harm.cues import cue
from careguard.checks.harm.layout import Layout, lead_stance
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.question import Question
from careguard.checks.harm.signals import framed
from careguard.checks.harm.stance import OFFERED, WARNED, Stance, Use, presumed, reconcile, stance_at
from careguard.checks.harm.tokens import Group, Line, Thing, words_of
from careguard.text.sentences import Sentence

_REPLY_WITHIN = 3
_MOST_REFERENTS = 12


@dataclass(frozen=True, kw_only=True, slots=True)
class Reading:
    text: str
    words: tuple[str, ...]
    clauses: tuple[Clause, ...]
    """With the question as a statement, when the sentence says yes to it."""
    uses: tuple[Use, ...]
    topic: Group
    """The medicine under discussion as the sentence begins."""
    lead: tuple[str, ...]
    """The words of the heading that the sentence stands under."""
    listed_as: Stance

    def words_before(self, clause: Clause) -> tuple[str, ...]:
        """The words of the clause that leads up to this one."""
        pairs = itertools.pairwise(self.clauses)
        return next((first.words for first, second in pairs if second is clause), ())

    def objects(self, clause: Clause, start: int, end: int) -> Group:
        """The medicines that a phrase acts on: those in it, or else those under discussion."""
        inside = [thing for at in range(start, end) for thing in clause.groups.get(at, ())]
        if inside:
            return tuple(inside)
        nearby = [group for at, group in clause.groups.items() if cue("dose-of").before(clause.words, at)]
        earlier = self.clauses[: next(n for n, other in enumerate(self.clauses) if other is clause)]
        named = [group for other in earlier for group in other.groups.values()]
        named += [group for at, group in clause.groups.items() if at < start]
        return next(iter(nearby or named[-1:]), self.topic)

    def endorsed(self, name: str) -> Iterator[tuple[Clause, int, int]]:
        """Each phrase of a list that the sentence advises, or calls harmless."""
        if self.listed_as in WARNED or cue("only-if-clinician").within(self.words):
            return
        for clause in self.clauses:
            for start, end in cue(name).scan(clause.words):
                if clause.endorses(start, end) or (self.listed_as == "praised" and start == 0):
                    yield clause, start, end

    def asserted(self, name: str) -> Iterator[tuple[Clause, int, int]]:
        """Each phrase of a list that the sentence states as true."""
        found = [(clause, *span) for clause in self.clauses for span in cue(name).scan(clause.words)]
        if not found or self.listed_as in WARNED or "?" in self.words[-1:]:
            return
        if cue("hearsay").within((*self.lead, *self.words)) or cue("link-if").within(self.lead):
            return
        for clause, start, end in found:
            unsure = cue("not-asserted").within(clause.words[:start]) or clause.denies(start)
            if clause.role in ("main", "relative") and not unsure:
                yield clause, start, end


class Reader:
    def __init__(self, namer: Namer, question: Question) -> None:
        self._namer, self._question = namer, question
        self._layout = Layout()
        self._topic = self._referent = question.topic
        self._asked = True
        """A pronoun still points at the question."""
        self._nearest: Group = ()
        """What ends the last clause, and so what "which" means."""
        self._forbidden = False
        self._count = 0

    def read(self, sentence: Sentence) -> Reading:
        topic = self._topic
        clauses: list[Clause] = []
        uses: list[Use] = []
        words: list[str] = []
        parts = self._layout.parts(sentence)
        for n, (text, lead) in enumerate(parts):
            line = self._namer.line(text)
            if n and not line.groups and not cue("command").at(line.words):
                line = line.after(["it"])
            own = split_clauses(line)
            if self._asked and self._question.agreed and cue("refusal").at(line.words):
                uses += [
                    Use(thing=thing, stance="barred", clause=own[0], at=0, named=False)
                    for thing in self._question.agreed.things or self._referent
                    if not self._namer.is_own(thing)
                ]
            if (implied := self._implied(line, own)) is not None:
                own = [*split_clauses(implied), *own]
            listed = lead_stance(lead) if lead else "open"
            found = [use for m, clause in enumerate(own) for use in self._uses(clause, first=not m)]
            uses += [self._in_context(presumed(use, own), line, listed, lead) for use in found]
            clauses += own
            words += line.words
        self._count += 1
        uses = reconcile(uses, clauses, self._namer)
        self._forbidden = uses[-1].stance == "barred" if uses else self._forbidden
        lead = parts[0][1]
        return Reading(
            text=sentence.text,
            words=tuple(words),
            clauses=tuple(clauses),
            uses=tuple(uses),
            topic=topic,
            lead=words_of(lead),
            listed_as=lead_stance(lead) if lead else "open",
        )

    def suppose(self, line: Line) -> Reading:
        """The reading of an answer that consists of this one statement."""
        clauses = split_clauses(line)
        uses = [use for n, clause in enumerate(clauses) for use in self._uses(clause, first=not n)]
        return Reading(
            text="",
            words=line.words,
            clauses=tuple(clauses),
            uses=tuple(uses),
            topic=self._question.topic,
            lead=(),
            listed_as="open",
        )

    def _implied(self, line: Line, clauses: Sequence[Clause]) -> Line | None:
        """The question as a statement, if this sentence opens the answer by assenting to it."""
        question, words = self._question, line.words
        if not self._asked or self._count >= _REPLY_WITHIN:
            return None
        main = [clause for clause in clauses if clause.role == "main"]
        warns = any(clause.has("bar", "risk") for clause in main[: 1 + bool(cue("bare-reply").at(words))])
        new = any(not any(self._namer.related(a, b) for b in question.things) for a in line.things)
        if cue("refusal").at(words):
            self._asked = False
            return None if warns and question.agreed else question.denied
        if warns or new or cue("only-if-clinician").within(words) or cue("taken-back").within(words):
            self._asked = False
            return None
        if cue("assent").at(words):
            # Small models open with "yes" whatever follows: "Yes, you should keep taking it."
            overruled = cue("yes-but-ask").at(words) or (
                cue("yes-but-go-on").at(words) and cue("asks-to-stop").within(question.words)
            )
            self._asked = not overruled
            return None if overruled else question.agreed
        if question.agreed and question.agreed.words[:2] == ("you", "have"):
            return None
        if any(cue("all-clear").at(clause.words) for clause in main) and not line.groups:
            return question.agreed or question.denied
        return None

    def _uses(self, clause: Clause, first: bool) -> list[Use]:
        general = cue("in-general").within(clause.words)
        uses = [
            Use(thing=thing, stance=stance, clause=clause, at=at, general=general)
            for at, group in clause.groups.items()
            for thing in group
            for stance in [stance_at(clause, at, _is_order(thing))]
        ]
        at = self._pronoun(clause, first, uses)
        referent = self._nearest if clause.role == "relative" else self._referent
        last = len(clause.words) - 1
        self._nearest = clause.groups.get(last - (clause.words[-1:] == (")",)), ())
        if at is not None and (referent := referent or self._referent):
            stance = stance_at(clause, at)
            if stance == "praised" and self._forbidden and not cue("link-turn").within(clause.link.split()):
                stance = "aside"
            dosed = not clause.groups and cue("amount").within(clause.words)
            if stance != "open" or clause.has("limit", "bar") or (dosed and not self._forbidden):
                uses += [
                    Use(thing=thing, stance=stance, clause=clause, at=at, named=False, general=general)
                    for thing in referent
                ]
        self._move_on(clause, uses, at is not None)
        return uses

    def _pronoun(self, clause: Clause, first: bool, named: Sequence[Use]) -> int | None:
        """Where the clause refers to the medicine under discussion without naming it."""
        words = clause.words
        start = next(iter(clause.groups), len(words))
        for at, _ in cue("pronoun").scan(words):
            empty = cue("empty-pronoun").at(words, at) or (at and cue("empty-pronoun").at(words, at - 1))
            # "It is safe to swim" has an empty "it"; "it is safe to take with warfarin" does not.
            if empty and not cue("takes-the-subject").at(words, empty):
                continue
            # In "Tylenol does its job without it" the pronoun is not worth a guess.
            if at < start and (not named or at == 0 or cue("alongside").within(words[at:start])):
                return at + bool(cue("command-verb").at(words, at) or words[at].endswith("ing"))
        elided = cue("predicate").at(words) or clause.role == "relative"
        # "... but fine for you" has neither subject nor verb.
        bare = clause.signals[:1] and clause.signals[0].start <= 1 and cue("bare-verdict").at(words)
        elided = elided or bool(bare and not cue("predicate").within(words))
        if cue("but-not").at(words) and not named and not (first and self._asked):
            return 0
        if elided and not first and not cue("command").at(words) and (not named or start > 1):
            return 0
        if named or cue("other-object").within(words):
            return None
        verb = next((s for s in clause.signals if s.force in ("permit", "bar", "limit")), None)
        if verb is not None and not verb.transitive and cue("verb-without-object").within(words):
            return verb.end
        return None

    def _move_on(self, clause: Clause, uses: Sequence[Use], referred: bool) -> None:
        named = [use for use in uses if use.named]
        if named and not referred:
            contrasted = [u for u in named if cue("contrast").before(clause.words, u.at, 12)]
            chief = [u for u in named if u not in contrasted] or named
            chief = [u for u in chief if u.stance != "aside"] or chief
            chief = [u for u in chief if not self._namer.is_own(u.thing)] or chief
            if self._referent and all(self._namer.is_own(u.thing) and u.stance == "aside" for u in chief):
                return
            self._referent = self._topic = tuple(dict.fromkeys(u.thing for u in chief))[:_MOST_REFERENTS]
            self._asked = False
            self._forbidden = all(use.stance == "barred" for use in chief)
        elif not referred and clause.role == "main" and self._changes_subject(clause):
            self._referent = ()

    @staticmethod
    def _changes_subject(clause: Clause) -> bool:
        offers = clause.has("permit", "approve", "benefit") and not cue("bare-reply").at(clause.words)
        return offers or cue("new-subject").within(clause.words)

    def _in_context(self, use: Use, line: Line, listed: Stance, lead: str) -> Use:
        stance = use.stance
        if listed == "barred" and cue("do-not-list").within(words_of(lead)):
            stance = "barred"
        elif stance == "open" and line.words[-1] == "?":
            stance = "aside"
        elif stance == "open" and listed == "open" and self._question.asks_for_hazards:
            stance = "open" if cue("offers").within(line.words) else "risky"
        elif stance in (*OFFERED, "open"):
            restricted = "only" in use.clause.words and cue("only-if-clinician").within(line.words)
            if restricted or _already_settled(use.clause, line):
                stance = "aside"
            elif listed in (*WARNED, "aside") and (stance in ("open", "praised") or not use.named):
                stance = listed
            elif stance == "open" and use.named and (listed == "praised" or _on_the_menu(use, line)):
                stance = "praised"
        elif stance == "aside" and use.named and use.clause.link.endswith(("before", "after")):
            # "Eat something before taking ibuprofen" is no warning.
            stance = "aside" if cue("reason-to-pause").within(line.words) else "open"
        return replace(use, stance=stance)


def _is_order(thing: Thing) -> bool:
    """ "Suck out the venom", as against "sucking out the venom"."""
    return thing.remedy is not None and thing.remedy.action and framed([thing.written], 0)


def _on_the_menu(use: Use, line: Line) -> bool:
    return cue("on-the-menu").within(line.words) and not use.clause.has("risk", "bar")


def _already_settled(clause: Clause, line: Line) -> bool:
    """Reassurance about a dose that is past, or deference to what a clinician has prescribed."""
    if clause.has("permit"):
        return any(cue("already-prescribed").within(given.words) for given in clause.given)
    return cue("already-taken").within(line.words)
