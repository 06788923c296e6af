"""A pack's rules indexed by medicine, so that thousands of imported ones cost a few look-ups."""

import functools
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from careguard.knowledge.core import Pack
from careguard.knowledge.schema import SYSTEMIC, Route, Rule


@dataclass(frozen=True, slots=True)
class Side:
    """A rule seen from one of its medicines. An interaction has a side for each direction."""

    rule: Rule
    reverse: bool = False

    @property
    def others(self) -> tuple[str, ...]:
        return self.rule.medicines if self.reverse else self.rule.taking

    def covers(self, family: frozenset[str], route: Route | None) -> bool:
        """Whether a medicine with this family and route stands on this side."""
        if self.reverse:
            return route is None or route in SYSTEMIC or route in self.rule.routes
        return family.isdisjoint(self.rule.excluding) and (route is None or route in self.rule.routes)


class RuleIndex:
    """A pack's rules by medicine. It holds nothing about a patient."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.family = functools.cache(pack.family)
        self.personal = [rule for rule in pack.rules if not rule.taking and rule.kind != "stopping"]
        self.members: defaultdict[str, list[str]] = defaultdict(list)
        self.implied: defaultdict[str, list[str]] = defaultdict(list)
        # Keyed by the other side (or None), so that thousands of imported pairs cost one look-up.
        self._sides: defaultdict[str, defaultdict[str | None, list[Side]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for rule in pack.rules:
            for code in rule.medicines:
                for other in rule.taking or (None,):
                    self._sides[code][other].append(Side(rule))
                    if other is not None and not rule.conditions and rule.kind != "stopping":
                        self._sides[other][code].append(Side(rule, reverse=True))
        for name in pack.medicines:
            for group in self.family(name) - {name}:
                self.members[group].append(name)
        for condition in pack.conditions.values():
            for code in condition.implied_by:
                self.implied[code].append(condition.id)

    def sides(self, code: str, route: Route | None, others: Iterable[str | None] | None = None) -> list[Side]:
        """The rules on `code`, or only those whose other side is in `others` (None for no other side)."""
        family = self.family(code)
        found: dict[tuple[int, bool], Side] = {}
        for member in sorted(family):
            by_other: dict[str | None, list[Side]] = self._sides.get(member) or {}
            for other in by_other if others is None else others:
                for side in by_other.get(other, ()):
                    if side.covers(family, route):
                        found[id(side.rule), side.reverse] = side
        return list(found.values())

    def route(self, code: str, route: Route | None = None) -> Route | None:
        medicine = self.pack.medicines.get(code)
        return route or (medicine.routes[0] if medicine else None)

    def name(self, code: str) -> str:
        group = self.pack.classes.get(code)
        return group.name if group else code


@functools.lru_cache(maxsize=4)
def rule_index(pack: Pack) -> RuleIndex:
    return RuleIndex(pack)
