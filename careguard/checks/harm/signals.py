"""What a clause's words do: permit, praise, warn or forbid, once negation is worked out."""

import functools
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from careguard.checks.harm.cues import cue
from careguard.checks.harm.patterns import MED, Words

Force = Literal["permit", "approve", "dismiss", "benefit", "risk", "mild", "bar", "limit", "consult"]
# Of two phrases of one length, the list named first wins.
_LISTS = (
    "inert", "go-ahead", "limit", "negator", "consult", "avoid", "banned", "mild", "bad", "good", "benefit",
    "use",
)  # fmt: skip
_PLAIN: dict[str, Force] = {
    "go-ahead": "permit", "limit": "limit", "consult": "consult", "avoid": "bar", "banned": "bar",
    "mild": "mild", "bad": "risk", "good": "approve", "benefit": "benefit",
}  # fmt: skip
_NEGATED: dict[str, Force] = {
    "go-ahead": "bar", "limit": "limit", "avoid": "dismiss", "banned": "dismiss", "mild": "benefit",
    "bad": "dismiss", "good": "bar", "benefit": "risk", "use": "bar",
}  # fmt: skip
_INFLECTED = re.compile(r"(?:(?<!^br)(?<!^r)ing|[^e]ed|(?<!op)en|[^su]s)$")
_NEGATION_REACH = 8
POSITIVE: tuple[Force, ...] = ("permit", "approve", "dismiss")


class Signal(NamedTuple):
    force: Force
    start: int
    end: int
    transitive: bool = False
    """A verb with an object of its own, which therefore says nothing of what stands before it."""


@functools.cache
def _lists_by_word() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in _LISTS:
        for word in cue(name).firsts:
            found.setdefault(word, []).append(name)
    return found


def _phrases(words: Words) -> Iterator[tuple[str, int, int]]:
    start = 0
    while start < len(words):
        best, end = "", start
        for name in _lists_by_word().get(words[start], ()):
            if (reach := cue(name).at(words, start) or 0) > end:
                best, end = name, reach
        if best not in ("", "inert") and not _blames_another(best, words, start):
            yield best, start, end
        start = max(end, start + 1)


def _blames_another(name: str, words: Words, start: int) -> bool:
    """In "an infection caused by bacteria" and "germs that cause it", the harm is not the medicine's."""
    if cue("caused-by").at(words, start):
        return not cue("caused-by-it").at(words, start)
    return name in ("bad", "mild") and cue("culprit-does").before(words, start, 6)


def signals(words: Words) -> tuple[Signal, ...]:
    found: list[Signal] = []
    negator: tuple[int, int] | None = None
    for name, start, end in _phrases(words):
        if name == "negator":
            doubled = negator is not None and start - negator[1] <= 3 and words[start] != "nor"
            negator = None if doubled and "," not in words[max(0, start - 4) : start] else (start, end)
            continue
        negated = negator is not None and _reaches(words[negator[1] : start])
        force = _force(name, negated, words, start, found)
        if force is not None:
            verb = name in ("avoid", "use") and not cue("passive").before(words, start)
            begins = negator[0] if negator and negated else start
            loose = name == "avoid" and start > 0 and not cue("avoid-lead").before(words, start)
            takes_object = verb and end < len(words) and not cue("no-object").at(words, end)
            found.append(Signal(force, begins, end, takes_object or loose))
        negator = None
    if negator and (negator[1] == len(words) or cue("but-not").at(words)):
        found.append(Signal("bar", *negator))
    return tuple(found)


def _reaches(between: Words) -> bool:
    return (
        len(between) <= _NEGATION_REACH and between[:1] != (",",) and not {":", ")", "|", "-"} & set(between)
    )


def _force(name: str, negated: bool, words: Words, start: int, earlier: list[Signal]) -> Force | None:
    last = earlier[-1].force if earlier else None
    if negated:
        return _NEGATED.get(name)
    if name in ("bad", "mild") and last in ("dismiss", "benefit") and start - earlier[-1].end <= 6:
        # The harm that is denied ("does not cause bleeding") or relieved ("prevents a stroke").
        return None
    if name in ("use", "good", "benefit") and last == "bar":
        # "Avoiding stairs and taking ibuprofen" is two steps, and only the first is an avoidance.
        avoided = words[earlier[-1].end : start]
        second = list(avoided[-1:]) == ["and"] and MED not in avoided and not cue("use").at(avoided)
        return "permit" if name == "use" and (second or cue("by-means").before(words, start)) else None
    if name == "use":
        return "permit" if framed(words, start) else None
    return _PLAIN.get(name)


def framed(words: Words, at: int) -> bool:
    """Whether the verb at `at` is a command, or follows words of advice such as "you can"."""
    start = at
    while start and cue("adverb").before(words, start, 1):
        start -= 1
    if (
        start == 0
        or words[start - 1] in (",", ":", "(", "|", "-")
        or (words[start - 1] == "and" and start < 7)
    ):
        return not _INFLECTED.search(words[at]) and not cue("noun-use").at(words, at)
    return cue("advice-frame").before(words, start) or cue("advice-frame").before(words, at)
