"""Matching imported names to the core pack's, and choosing which new ones are safe to look for in text."""

import functools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from careguard.knowledge.core import Pack
from careguard.knowledge.lexicon import Lexicon
from careguard.knowledge.library.entries import SEPARATOR, Fact, FactKind
from careguard.knowledge.library.ingredients import base_name
from careguard.knowledge.library.vocabulary import routes_in, vocabulary
from careguard.knowledge.schema import SYSTEMIC, Medicine, Product, Route
from careguard.text.words import is_english

Facts = Callable[[FactKind], Iterator[Fact]]
_NAME = re.compile(r"[a-z]{2,}[a-z0-9-]*(?: [a-z0-9-]+){0,2}")


def fact_routes(fact: Fact) -> tuple[Route, ...]:
    named = fact.routes.split(SEPARATOR)
    return tuple(route for route in vocabulary().routes if route in named)


class Names:
    def __init__(self, facts: Facts, core: Pack) -> None:
        self._facts, self._core, self._lexicon = facts, core, Lexicon(core)
        self._own = functools.cache(self._own_code)
        self._same = self._same_by_rxcui()
        self.conflicts: list[str] = []

    def code(self, name: str) -> str | None:
        """The ingredient that a source's name stands for, or None if the name cannot be used."""
        code = self._own(name)
        return self._same.get(code, code) if code else None

    def _own_code(self, name: str) -> str | None:
        for form in (name, base := base_name(name)):
            found = self._core_codes(form)
            if len(found) == 1 and found[0] in self._core.medicines and self._is_core_name(form):
                return found[0]
        # A longer name would hide the core name within it, and so switch that name's rules off.
        return base if self._is_distinctive(base) and not self._core_codes(base) else None

    def _core_codes(self, name: str) -> list[str]:
        return [code for found in self._lexicon.medicines(name) if not found.fuzzy for code in found.codes]

    def _is_core_name(self, name: str) -> bool:
        return any(found.text == name and not found.fuzzy for found in self._lexicon.medicines(name))

    def _is_distinctive(self, name: str, *, brand: bool = False) -> bool:
        """Whether the name would be met in a message only as a medicine's."""
        known = vocabulary()
        if len(name) < 5 or not _NAME.fullmatch(name) or name in known.not_medicines:
            return False
        words = [word for word in re.split(r"[ -]", name) if len(word) > 3]
        if any(found.text == name for found in self._lexicon.conditions(name)) and is_english(name):
            return False
        # The dictionary holds many older drugs' names, which their endings tell from everyday words.
        return any(not is_english(w) or (not brand and w.endswith(known.drug_endings)) for w in words)

    def _same_by_rxcui(self) -> dict[str, str]:
        """International and US names that share an RxCUI, as salbutamol and albuterol do."""
        groups = defaultdict[str, set[str]](set)
        for fact in self._facts("ingredient"):
            if fact.object and (code := self._own(fact.subject)):
                groups[fact.object].add(code)
        same: dict[str, str] = {}
        for codes in groups.values():
            first, *others = sorted(codes, key=lambda code: (code not in self._core.medicines, code))
            same |= {code: first for code in others if code not in self._core.medicines}
        return {code: first for code, first in same.items() if first not in same}

    def medicines(self) -> dict[str, Medicine]:
        """The ingredients that the core pack lacks."""
        routes, otc = defaultdict[str, set[Route]](set), set[str]()
        for fact in self._facts("ingredient"):
            if (code := self.code(fact.subject)) and code not in self._core.medicines:
                routes[code].update(fact_routes(fact))
                otc.update([code] if fact.detail == "otc" else [])
        classes = defaultdict[str, set[str]](set)
        ours = {name.lower(): group for group, names in vocabulary().classes.items() for name in names}
        for fact in self._facts("class"):
            if (group := ours.get(fact.object.lower())) in self._core.classes:
                classes[self.code(fact.subject) or ""].add(group)
        return {
            code: Medicine(
                name=code,
                classes=tuple(sorted(classes[code])),
                access="otc" if code in otc else "prescription",
                routes=tuple(route for route in vocabulary().routes if route in routes[code]) or ("oral",),
            )
            for code in sorted(routes)
        }

    def brands(self, medicines: dict[str, Medicine]) -> tuple[dict[str, list[str]], list[Product]]:
        """Other names for single ingredients, and products: those with several, or a route of their own."""
        contents, routes = defaultdict[str, list[set[str]]](list), defaultdict[str, set[Route]](set)
        for fact in self._facts("brand"):
            listed = fact.object.split(SEPARATOR)
            codes = {code for name in listed if (code := self.code(name)) in medicines and code}
            name = base_name(re.split(r" ?[\d%/]| w/| in | with ", fact.subject)[0])
            if not codes or name in medicines or name in self._same:
                continue
            if self._is_core_name(name):
                self._compare(name, codes, fact.object)
            elif self._is_distinctive(name, brand=True) and not self._hides_a_name(name, medicines):
                contents[name].append(codes)
                routes[name].update(fact_routes(fact) or routes_in([fact.subject]) or ["oral"])
        brands, products = defaultdict[str, list[str]](list), list[Product]()
        for code, first in self._same.items():
            brands[first].append(code)
        for name, formulas in sorted(contents.items()):
            shared = sorted(set.intersection(*formulas))
            local = len(routes[name]) == 1 and routes[name].isdisjoint(SYSTEMIC)
            if len(shared) == 1 and not local:
                brands[shared[0]].append(name)
            elif shared:
                route = min(routes[name]) if local else None
                products.append(Product(name=name, ingredients=tuple(shared), route=route))
        return brands, products

    def _hides_a_name(self, brand: str, medicines: dict[str, Medicine]) -> bool:
        return bool(self._core_codes(brand)) or not medicines.keys().isdisjoint(brand.split())

    def _compare(self, name: str, codes: set[str], listed: str) -> None:
        ours = self._core_codes(name)
        alike = any(code in our or our in code for code in codes for our in ours)
        if not alike and not any(our in self._core.classes for our in ours):
            self.conflicts.append(
                f"{name}: a source lists {listed}, and the core pack {', '.join(ours)}. The core pack stands."
            )
