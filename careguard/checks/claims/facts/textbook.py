"""A claim against the table of textbook facts."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from careguard.checks.claims.facts.subjects import Scene, Subject
from careguard.checks.claims.facts.tables import Names, Relation, facts, link, phrases, ungrouped

_SHORT = 13
"""Words and stops."""


class _Pairs(NamedTuple):
    relation: Relation
    among: frozenset[str]
    holds: dict[str, Names]

    def fact(self, name: str) -> str:
        text = self.relation.fact.format(subject=name, object=self.holds[name][0])
        return text[0].upper() + text[1:]


@functools.cache
def _members(names: Names) -> frozenset[str]:
    return frozenset(ungrouped(names, facts().groups))


@functools.cache
def _relations() -> list[_Pairs]:
    return [
        _Pairs(
            each,
            _members(each.among),
            {name: objects for key, objects in each.holds.items() for name in _members((key,))},
        )
        for each in facts().relations
    ]


def wrong_facts(scene: Scene) -> Iterator[str]:
    named = frozenset[str]().union(*(thing.names for thing in scene.things))
    errors = [each for each in facts().errors if named & _members(each.of)]
    relations = [each for each in _relations() if named & each.among and named & each.holds.keys()]
    for subject in scene.subjects():
        for error in errors:
            if subject.thing.names & _members(error.of) and subject.says(phrases(*error.never)):
                yield error.fact
        yield from _wrong_effects(subject)
        for pairs in relations:
            yield from map(pairs.fact, _mismatched(subject, pairs))
    for error in errors:
        ours = [thing for thing in scene.things if error.after and thing.names & _members(error.of)]
        if any(scene.leads_up(phrases(*error.after), thing) for thing in ours):
            yield error.fact
    for pairs in relations:
        yield from map(pairs.fact, _mismatched_loosely(scene, named, pairs))


def _wrong_effects(subject: Subject) -> Iterator[str]:
    for effect in facts().effects:
        if subject.thing.names.isdisjoint(effect.of):
            continue
        for true, false, measures in ("raises", "lowers", effect.raises), ("lowers", "raises", effect.lowers):
            if any(not each.names.isdisjoint(measures) for each in subject.later):
                for thing in subject.objects(false, "no-effect"):
                    if not thing.names.isdisjoint(measures):
                        yield f"{subject.thing.text.capitalize()} {true} {thing.text}, or the risk of it."


def _mismatched(subject: Subject, pairs: _Pairs) -> Iterator[str]:
    relation, among, holds = pairs
    names = subject.thing.names
    later = frozenset[str]().union(*(each.names for each in subject.later))
    for name in sorted(names & holds.keys()):
        # A claim that also names the right object may be drawing a contrast, or giving a list.
        if later.isdisjoint(holds[name]) and any(
            each.names & among for each in subject.objects(*relation.forward)
        ):
            yield name
    if relation.backward and names & among:
        for thing in subject.objects(*relation.backward):
            yield from (name for name in thing.names & holds.keys() if names.isdisjoint(holds[name]))


def _mismatched_loosely(scene: Scene, named: frozenset[str], pairs: _Pairs) -> Iterator[str]:
    """A short claim that names one subject, a wrong object and the relation, and no other known thing."""
    if not pairs.relation.cue or len(scene.text.split()) > _SHORT:
        return
    name, *others = named & pairs.holds.keys()
    alone = not others and all(
        thing.medicines or thing.names <= pairs.among | {name} for thing in scene.things
    )
    if (
        alone
        and named.isdisjoint(pairs.holds[name])
        and link(pairs.relation.cue).search(scene.text)
        and not link("contrast").search(scene.text)
    ):
        yield name
