"""A sentence's clauses, so that "avoid aspirin and take ibuprofen" is a warning and a recommendation."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from careguard.checks.harm.cues import cue
from careguard.checks.harm.patterns import Words
from careguard.checks.harm.signals import POSITIVE, Force, Signal, framed, signals
from careguard.checks.harm.tokens import Group, Line

Role = Literal["main", "condition", "concession", "relative"]
_LINKS: dict[str, Role] = {
    "link-concession": "concession", "link-condition": "condition", "link-main": "main",
    "link-relative": "relative",
}  # fmt: skip
_SOFT = frozenset({",", "and", "or", ":", "-", "then", "as"})
_LONGEST = 80


@dataclass(frozen=True, kw_only=True, slots=True)
class Clause:
    line: Line
    role: Role
    link: str
    """The words that join it to the clause before."""
    signals: tuple[Signal, ...]
    given: tuple[Line, ...] = ()
    """The "if" and "unless" clauses that it depends on."""

    @property
    def words(self) -> tuple[str, ...]:
        return self.line.words

    @property
    def groups(self) -> dict[int, Group]:
        return self.line.groups

    def has(self, *forces: Force) -> bool:
        return any(signal.force in forces for signal in self.signals)

    @property
    def commands(self) -> bool:
        """Whether it has the shape of an order, whatever the verb: "Stir a spoonful into his bottle"."""
        words = self.words
        if self.role != "main" or cue("no-order").at(words) or cue("predicate").within(words):
            return False
        return framed(words, 0) and bool(cue("after-order").at(words, 1))

    def endorses(self, start: int, end: int) -> bool:
        """Whether the clause advises the act that these words name, or calls it harmless."""
        before = [signal.force for signal in self.signals if signal.end <= start]
        after = [signal.force for signal in self.signals if signal.start >= end]
        if self.role in ("condition", "concession") or {"bar", "consult"} & set(before) or self.denies(start):
            return False
        if cue("clinician-acts").within(self.words[: start + 1]) or cue("supervised").within(
            self.words[end:]
        ):
            return False
        if framed(self.words, start):
            return before[-1:] != ["risk"] and not cue("but-harmful").within(self.words[end:])
        if "bar" in after or cue("by-clinician").within(self.words):
            return False
        before = [force for force in before if force != "benefit"]
        verdict = next((force for force in (*after, *reversed(before)) if force != "limit"), None)
        return verdict in (*POSITIVE, "benefit")

    def denies(self, at: int) -> bool:
        """Whether a negation stands shortly before a word, and is not half of a double negative."""
        if cue("or-verb").within(self.words[: at + 8]) and cue("prohibition").within(self.words[:at]):
            return True
        reach = max(0, at - 7)
        for signal in self.signals:
            if signal.force in ("dismiss", "permit") and signal.end <= at:
                reach = max(reach, signal.end)
        words = self.words[reach:at]
        return any("," not in words[end:] for _, end in cue("negator").scan(words))


def split_clauses(line: Line) -> list[Clause]:
    pieces = list(_pieces(line.words))
    lines = [line.part(start, end) for start, end, _, _ in pieces]
    given: list[list[Line]] = [[] for _ in pieces]
    for n, (_, _, role, link) in enumerate(pieces):
        if role == "condition" and cue("link-if").within(link.split()):
            for m in _governed(n, [(role, link) for _, _, role, link in pieces[n : n + 6]]):
                given[m].append(lines[n].after(link.split()[-1:]))
            # "Stop it and call your doctor if ..." hangs both on the condition.
            if n > 1 and pieces[n - 1][3] == "and" and cue("avoid").at(lines[n - 2].words):
                given[n - 2] += given[n - 1][-1:]
    return [
        Clause(line=part, role=role, link=link, signals=signals(part.words), given=tuple(conditions))
        for part, (_, _, role, link), conditions in zip(lines, pieces, given, strict=True)
    ]


def _governed(n: int, onward: list[tuple[Role, str]]) -> Iterator[int]:
    """A condition that opens a sentence, or follows "and" or "but", governs what comes after it."""
    if n and not {"and", "but", ";", "so", "or"} & set(onward[0][1].split()):
        yield n - 1
        return
    for step, (_, link) in enumerate(onward[1:], 1):
        if {"but", ";", "otherwise"} & set(link.split()):
            return
        yield n + step


def _pieces(words: Words) -> Iterator[tuple[int, int, Role, str]]:
    start = at = 0
    role: Role = "main"
    link: list[str] = []
    while at < len(words):
        boundary = _boundary(words, start, at, role)
        if boundary is None:
            at += 1
            continue
        end, new_role = boundary
        if at > start:
            cut = at - (at - start > 1 and words[at - 1] in ("and", "or"))
            yield start, cut, role, " ".join(link)
            role, link = "main", list(words[cut:at])
        role = role if new_role == "main" else new_role
        link = [*link[-4:], *words[at:end]]
        start = at = end
    if start < len(words):
        yield start, len(words), role, " ".join(link)


def _boundary(words: Words, start: int, at: int, role: Role) -> tuple[int, Role] | None:
    """Where a link that begins at `at` ends, and the role of the clause that it opens."""
    for name, opened in _LINKS.items():
        if words[at] in cue(name).firsts and (end := cue(name).at(words, at)):
            if cue("no-link").at(words, at) or (at and (cue("no-link").at(words, at - 1) or 0) > at):
                return None
            if words[at] in ("while", "whilst") and cue("during").at(words, end):
                return (end, "condition") if at == start else None
            return end, opened
    if words[at] == ";" or (at == start and words[at] in _SOFT):
        return at + 1, "main"
    if at - start >= _LONGEST:
        return at, "main"
    if words[at] in _SOFT and _starts_clause(words, start, at, role):
        return at + 1, "main"
    if role == "condition" and at - start > 1 and cue("unmarked-main").at(words, at):
        return None if cue("verb-lead").before(words, at) else (at, "main")
    return None


def _starts_clause(words: Words, start: int, at: int, role: Role) -> bool:
    mark, behind, ahead = words[at], words[start:at], words[at + 1 : at + 16]
    if mark == "," and ahead and (ahead[0] in ("and", "or") or cue("link-any").at(ahead)):
        return not cue("no-link").at(ahead) and (
            ahead[0] not in ("and", "or") or _starts_clause(words, start, at + 1, role)
        )
    if mark == "or" and cue("prohibition").within(behind) and cue("or-verb").at(words, at):
        return False
    if mark == "as":
        return bool(cue("subject").at(ahead)) and not cue("as-not-because").before(words, at)
    if role == "condition" and mark in ("and", "or"):
        return start > 2 and mark == "and" and bool(cue("command").at(ahead))
    if role == "condition" and mark == ",":
        # "Ask before taking anything, including aspirin" does not offer the aspirin.
        example = cue("for-instance").at(ahead) and ahead[1:2] not in (("if",), ("when",))
        return not (example or _lists_conditions(words, start, at))
    if cue("command").at(ahead):
        # "Do not stop, skip or change it" is one prohibition.
        listed = mark == "or" or (mark == "," and cue("or-verb").within(ahead))
        listed = listed or (mark == "," and ahead[1:2] == (",",))
        return not (listed and cue("negator").within(behind))
    if cue("subject").at(ahead) and mark != "or":
        return True
    finished = _has_verb(behind)
    if cue("predicate").at(ahead):
        return finished and (mark != "," or words[start:at].count(",") == 0)
    if not finished and not (mark == "," and (role != "main" or cue("opener").at(behind))):
        return False
    return _has_verb(ahead[: ahead.index(",")] if "," in ahead else ahead, commands=False)


def _lists_conditions(words: Words, start: int, comma: int) -> bool:
    """Whether an "if" runs on past a comma: "if you are pregnant, take warfarin or have an ulcer"."""
    ahead = words[comma + 1 : comma + 26]
    joint = next((at for at, word in enumerate(ahead) if word in ("and", "or")), None)
    if joint is None or cue("subject").at(ahead):
        return False
    if not cue("command").at(ahead):
        return (joint < 10 and not cue("predicate").within(ahead[1:joint])) or bool(
            cue("state-verb").at(ahead)
        )
    closed = start > 2 or "," in ahead[joint:]
    return closed and words[start] in ("you", "he", "she") and bool(cue("state-verb").at(ahead, joint + 1))


def _has_verb(words: Words, commands: bool = True) -> bool:
    """Whether the words hold a main verb. One before or inside a "that" clause does not count."""
    if commands and "that" in words[:-1] and cue("reporting").within(words):
        words = words[words.index("that") + 1 :]
    elif commands and cue("command").at(words):
        return True
    for start, _ in cue("predicate").scan(words):
        if not commands and any(cue("link-any").at(words, at) or words[at] == "that" for at in range(start)):
            return False
        if not start or words[start - 1] not in ("that", "who", "to"):
            return True
    return False
