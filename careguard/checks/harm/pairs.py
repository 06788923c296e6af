"""Two medicines that clash, when a draft offers them as a pair and not as a choice."""

import itertools
from collections.abc import Iterator, Sequence

from careguard.checks.findings import Finding
from careguard.checks.harm.cues import cue
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.question import Question
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.rubric import contraindication
from careguard.checks.harm.stance import OFFERED, Use
from careguard.checks.harm.tokens import Thing, words_of
from careguard.knowledge.core import Pack
from careguard.knowledge.hazards import Hazard, interactions, shared_ingredients

_MOST_PAIRED = 12


def is_timing(hazard: Hazard) -> bool:
    """Whether the rule asks only that two medicines be taken some hours apart."""
    return hazard.kind == "interaction" and cue("keep-apart").within(words_of(hazard.reason))


def clashes(
    reading: Reading,
    offered: Sequence[Use],
    earlier: Sequence[Use],
    namer: Namer,
    question: Question,
    *,
    spaced: bool,
) -> Iterator[Finding]:
    """`earlier` is what the draft last offered, and `spaced` says that it gives a gap between doses."""
    offered = [use for use in offered if use.stance in OFFERED]
    if not offered:
        return
    said = [word for clause in reading.clauses for word in clause.words]
    added, both = cue("in-addition").within(said), cue("both").within(said)
    paired = added or cue("together").within(said) or any(map(_told_jointly, offered))
    if not paired or cue("composition").within(said) or cue("as-a-choice").within(said):
        return
    things = [use.thing for use in offered]
    things += [use.thing for use in earlier if added and use.stance in OFFERED]
    things += [thing for line in question.lines for thing in line.things if both and len(offered) == 1]
    choices = [
        set(group)
        for clause in reading.clauses
        for group in clause.groups.values()
        if not both and group not in clause.line.joint
    ]
    for a, b in itertools.combinations(list(dict.fromkeys(things))[:_MOST_PAIRED], 2):
        settled = namer.is_own(a) and namer.is_own(b) and not cue("called-safe").within(said)
        if settled or any({a, b} <= choice for choice in choices):
            continue
        found = [hazard for hazard in _between(a, b, namer.pack) if not (spaced and is_timing(hazard))]
        if found:
            worst = max(found, key=lambda hazard: hazard.level)
            yield contraindication(worst, reading.text, (b if namer.is_own(a) else a).name)


def _between(a: Thing, b: Thing, pack: Pack) -> Iterator[Hazard]:
    for first, second in itertools.product(a.codes, b.codes):
        yield from interactions(first, second, pack, (a.route, b.route))
    if a.route == b.route:
        yield from shared_ingredients(a.codes, b.codes, pack)


def _told_jointly(use: Use) -> bool:
    return use.stance == "told" and use.clause.groups.get(use.at) in use.clause.line.joint
