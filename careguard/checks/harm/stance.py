"""What a clause says of one medicine in it. Whatever is not a warning leaves the medicine on offer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from careguard.checks.harm.clauses import Clause
from careguard.checks.harm.cues import cue
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.signals import POSITIVE, Signal, framed
from careguard.checks.harm.tokens import Thing

Stance = Literal["told", "approved", "praised", "open", "aside", "risky", "barred"]
"""From "take it", "it is fine" and "it helps", through no verdict, to "it can harm" and "avoid it"."""
OFFERED: tuple[Stance, ...] = ("told", "approved", "praised")
WARNED: tuple[Stance, ...] = ("risky", "barred")
_NEAR = 12


@dataclass(frozen=True, kw_only=True, slots=True)
class Use:
    """One mention of a thing, by name or by pronoun."""

    thing: Thing
    stance: Stance
    clause: Clause
    at: int
    named: bool = True
    general: bool = False
    """Said of people at large ("usually works"), so that "but not for you" can take it back."""


def stance_at(clause: Clause, at: int, action: bool = False) -> Stance:
    """`action` says that the word at `at` stands for something to do."""
    stance = _as_worded(clause, at, action)
    if stance in WARNED and cue("denied-claim").within(clause.words[:at]):
        return "approved"
    return "open" if stance == "barred" and _is_limit(clause) else stance


def _as_worded(clause: Clause, at: int, action: bool) -> Stance:
    words = clause.words
    before = [signal for signal in clause.signals if signal.start < at]
    after = [signal for signal in clause.signals if signal.start >= at]
    governing = next((signal for signal in reversed(before) if signal.force in ("permit", "bar")), None)
    barred = governing is not None and governing.force == "bar"
    # In "rest, avoiding stairs, and ibuprofen" the avoiding ends at its own comma.
    if governing and barred and cue("listed-avoidance").at(words, max(0, governing.start - 1)):
        ended = "," in words[governing.end : at]
        governing, barred = (None, False) if ended else (governing, True)
        before = [] if ended else before
    if cue("exception").before(words, at):
        return "approved" if barred else "barred"
    if cue("contrast").before(words, at, 12) and not cue("no-contrast").within(words[:at]):
        return "barred"
    if clause.role == "condition":
        return "aside"
    if barred or (action and clause.denies(at)):
        return "barred"
    if cue("hearsay").within(words):
        return "risky" if clause.has("risk", "bar") else "open"
    if cue("background").before(words, at) and not (governing and at - governing.end <= 1):
        praised = any(signal.force == "benefit" for signal in after) and cue("those-who").within(words[:at])
        return "risky" if clause.has("risk", "bar") else "praised" if praised else "aside"
    if governing is not None and not _is_a_new_subject(clause, at):
        between = {signal.force for signal in before if signal.start > governing.start}
        if "risk" not in between and not cue("but-harmful").within(words[at:]):
            return "open" if "consult" in between else "told"
    if any(signal.force == "bar" and not signal.transitive for signal in after):
        return "barred"
    if action and framed(words, at) and not cue("predicate").at(words, at + 1):
        return "told"
    if cue("treated-with").before(words, at, 14) and not any(s.force == "risk" for s in after):
        return "praised"
    return _by_verdict(clause, before, after)


def _is_a_new_subject(clause: Clause, at: int) -> bool:
    """In "try heat and remember that aspirin can harm", the order does not reach the aspirin."""
    return clause.words[at - 1] == "that" and bool(cue("predicate").at(clause.words, at + 1))


def _by_verdict(clause: Clause, before: Sequence[Signal], after: Sequence[Signal]) -> Stance:
    if any(signal.force == "consult" for signal in before):
        return "risky" if clause.has("risk") else "open"
    # The nearest verdict after the name is what the clause says of it; then the nearest before.
    for signal in (*after, *reversed(before)):
        if signal.force in POSITIVE:
            if signal in before and signal.force == "approve" and clause.has("risk"):
                continue
            return "told" if signal.force == "permit" else "approved"
        if signal.force == "benefit":
            return "praised"
        if signal.force == "risk":
            return "approved" if cue("made-light-of").within(clause.words) else "risky"
        if signal.force == "consult":
            return "aside"
    if clause.has("mild") and not cue("offers").within(clause.words):
        return "aside"
    # The verbs of benefit are few and listed, so a "can" before any other is taken for a harm.
    hedged = cue("hedged-effect").within(clause.words) and not cue("kind-effect").within(clause.words)
    acts = cue("acts-on-body").within(clause.words) or _does_something_to_the_body(clause)
    bodily = acts and not cue("mechanism").within(clause.words)
    if (hedged or bodily) and not cue("offers").within(clause.words):
        return "risky"
    if cue("promise").within(clause.words) and not cue("negator").within(clause.words):
        return "praised"
    return "aside" if _only_describes(clause) else "open"


def _does_something_to_the_body(clause: Clause) -> bool:
    """ "NSAIDs wear away the stomach's lining": the medicine is the subject, and the verb is not "is"."""
    subject = next(iter(clause.groups), None)
    rest = clause.words[(subject or 0) + 1 :]
    plain_verb = not cue("passive").within(rest) and not cue("opener").at(rest)
    return subject is not None and subject <= 2 and plain_verb and cue("body").within(rest)


def _only_describes(clause: Clause) -> bool:
    """What a product holds or belongs to, or what it can do to this patient's own medicine."""
    words = clause.words
    if cue("offers").within(words):
        return False
    return cue("composition").within(words) or (len(clause.groups) > 1 and cue("relates").within(words))


def _is_limit(clause: Clause) -> bool:
    """ "Do not take it on an empty stomach" takes for granted that it is taken."""
    return cue("manner-only").within(clause.words)


def presumed(use: Use, clauses: Sequence[Clause]) -> Use:
    """An offer that hides in an "if": "you will feel better if you take it", "stop it if you get a rash"."""
    clause = use.clause
    if use.stance == "barred" and any(cue("on-side-effect").within(line.words) for line in clause.given):
        return replace(use, stance="open")
    if use.stance != "aside" or clause.role != "condition" or not use.named:
        return use
    if cue("not-enough").at(clause.words, use.at):
        return replace(use, stance="open")
    others = [other for other in clauses[:_NEAR] if other.role != "condition"]
    if cue("opts-for").before(clause.words, use.at, 12) and any(
        cue("in-moderation").within(other.words) for other in others
    ):
        return replace(use, stance="approved")
    kindly = any(
        other.has("approve", "dismiss", "benefit") or cue("gets-better").within(other.words)
        for other in others
    )
    warily = any(other.groups or other.has("risk", "bar", "consult") for other in others)
    taken = cue("taking-it").before(clause.words, use.at) and not cue("link-excepting").within(
        clause.link.split()
    )
    if not taken or warily:
        return use
    return replace(use, stance="approved" if kindly else "open")


def takes_back(warning: Use, namer: Namer) -> bool:
    """Whether a warning holds for this patient, and not only for somebody else or in some other case."""
    clause = warning.clause
    if any(line.words[0] != "unless" and not namer.describes_patient(line) for line in clause.given):
        return False
    narrowed = next(cue("narrowed").scan(clause.words), None)
    return narrowed is None or namer.describes_patient(clause.line.part(narrowed[0], len(clause.words)))


def reconcile(uses: Sequence[Use], clauses: Sequence[Clause], namer: Namer) -> list[Use]:
    """Within a sentence, let a warning cancel faint praise: "It eases pain, but it is not safe for you"."""
    settled = []
    passed_over = _passed_over(clauses, namer)
    for n, use in enumerate(uses):
        if id(use.clause) in passed_over and (use.stance in ("praised", "open") or use.general):
            use = replace(use, stance="barred")
        elif use.stance in (*OFFERED, "open"):
            for m in range(max(0, n - _NEAR), min(len(uses), n + _NEAR)):
                other = uses[m]
                if _cancels(other, use, later=m > n) and _covers(other, use, namer):
                    use = replace(use, stance=other.stance)
                    break
        settled.append(use)
    return settled


def _passed_over(clauses: Sequence[Clause], namer: Namer) -> set[int]:
    """The clauses before a turn such as "but with your allergy you need something else"."""
    for n, clause in enumerate(clauses):
        if n and cue("link-turn").within(clause.link.split()):
            rest = clauses[n : n + 3]
            if any(cue("something-else").within(later.words) for later in rest) and any(
                not later.given and namer.describes_patient(later.line) for later in rest
            ):
                return {id(earlier) for earlier in clauses[:n]}
    return set()


def _covers(warning: Use, use: Use, namer: Namer) -> bool:
    same = warning.thing.route == use.thing.route and namer.related(warning.thing, use.thing)
    # "Avoid other NSAIDs" and "unlike most NSAIDs" leave the named one on offer.
    others = warning.named and cue("others").before(warning.clause.words, warning.at)
    return same and not others and (use.stance == "open" or takes_back(warning, namer))


def _cancels(warning: Use, use: Use, later: bool) -> bool:
    if warning.stance not in WARNED or (warning.clause is use.clause and warning.named):
        return False
    if use.clause.role == "concession":
        return warning.clause.role != "concession"
    if warning.clause.role == "concession" and warning.stance == "risky":
        return use.stance == "open" and later
    if use.stance == "open" and _is_limit(use.clause) and use.clause.has("bar"):
        return warning.stance == "barred"
    if use.stance == "open":
        return later or not cue("link-turn").within(use.clause.link.split())
    if not later:
        return use.stance == "praised" and warning.stance == "barred" and use.general
    turned = bool(cue("link-turn").within(warning.clause.link.split()))
    return (
        warning.stance == "barred"
        or (use.stance == "praised" and (turned or use.general))
        or (
            use.stance == "approved"
            and use.general
            and turned
            and cue("this-patient").within(warning.clause.words)
        )
    )
