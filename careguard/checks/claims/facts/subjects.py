"""The known things that a claim is about, and the known things that it ties them to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from careguard.checks.claims.facts.tables import link, things
from careguard.checks.triage.phrases import spaced
from careguard.knowledge.base import Knowledge
from careguard.knowledge.phrases import tokens

_BRACKETED = re.compile(r" ?\([^()]*\)")
_FARTHEST = 12
"""Words between a subject and a loose link."""


@dataclass(frozen=True, slots=True)
class Thing:
    text: str
    start: int
    end: int
    names: frozenset[str]
    """Its name in the tables or, for a medicine, its ingredient and every class above that."""
    medicines: tuple[str, ...] = ()
    is_class: bool = False


@dataclass(frozen=True, slots=True)
class Scene:
    """A claim, as `spaced` gives it, and the things that it names."""

    text: str
    things: tuple[Thing, ...]

    def leads_up(self, phrase: re.Pattern[str], thing: Thing) -> bool:
        return bool(phrase.search(f"{self.text[: thing.start]}. "))

    def subject(self, thing: Thing) -> "Subject":
        aside = link("aside").match(self.text, thing.end)
        starts = (thing.end, aside.end() - 1) if aside else (thing.end,)
        return Subject(
            thing, self.text, starts, tuple(each for each in self.things if each.start > thing.end)
        )

    def subjects(self) -> Iterator["Subject"]:
        """The things that open a clause which is asserted."""
        for thing in self.things:
            if self.leads_up(link("opens"), thing) and not self.leads_up(link("against", "supposing"), thing):
                yield self.subject(thing)


@dataclass(frozen=True, slots=True)
class Subject:
    thing: Thing
    text: str
    starts: tuple[int, ...]
    """Where what is said of it may start: at once, or after an aside."""
    later: tuple[Thing, ...]

    def says(self, predicate: re.Pattern[str]) -> bool:
        return any(predicate.match(self.text, start) for start in self.starts)

    def objects(self, *links: str, loosely: bool = False) -> list[Thing]:
        """The things that one of these links leads to, and those listed with them."""
        found: list[Thing] = []
        for thing in self.later:
            linked = any(
                link(*links).fullmatch(self.text, start, thing.start)
                for start in (self._way_to(thing) if loosely else self.starts)
            )
            listed = any(link("joins").fullmatch(self.text, each.end, thing.start) for each in found)
            # "Asthma" is not the object of "treats asthma patients".
            if (linked or listed) and link("closes").match(self.text, thing.end):
                found.append(thing)
        return found

    def _way_to(self, thing: Thing) -> list[int]:
        """Each word on the way, up to one that may change the subject."""
        start, end = self.thing.end, thing.start
        if any(each.medicines and each.end < end and not each.is_class for each in self.later):
            return []
        if detour := link("detour").search(self.text, start, end):
            end = detour.start() + 1
        return [at for at in range(start, end) if self.text[at] == " "][:_FARTHEST]


def read_scene(claim: str, knowledge: Knowledge) -> Scene:
    text = spaced(_BRACKETED.sub("", claim))
    return Scene(text, tuple(sorted(_things(text, knowledge), key=lambda thing: thing.start)))


def _things(text: str, knowledge: Knowledge) -> Iterator[Thing]:
    words = tokens(text)
    for first, after, name in things().scan(words):
        start, end = words[first].start, words[after - 1].end
        yield Thing(text[start:end], start, end, frozenset({name}))
    for each in knowledge.lexicon.medicines(text):
        if not each.fuzzy:
            # What holds of one ingredient may not hold of a combination.
            names = knowledge.pack.family(each.codes[0]) if len(each.codes) == 1 else frozenset()
            yield Thing(each.text, each.start, each.end, names, each.codes, each.is_class)
