"""The core pack: loading its data files and checking that they fit together."""

import functools
import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from careguard.base import Record, explain
from careguard.errors import SettingsError
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.schema import Card, Condition, Medicine, MedicineClass, Myth, Product, Rule

PACK = Path(__file__).with_name("pack")
Entry = TypeVar("Entry", bound=Record)


@dataclass(frozen=True, kw_only=True, eq=False)
class Pack:
    classes: dict[str, MedicineClass]
    medicines: dict[str, Medicine]
    products: dict[str, Product]
    conditions: dict[str, Condition]
    rules: tuple[Rule, ...]
    cards: dict[str, Card]
    myths: tuple[Myth, ...]
    version: str

    def family(self, code: str) -> frozenset[str]:
        """An ingredient or a class, with every class above it."""
        medicine, group = self.medicines.get(code), self.classes.get(code)
        above = medicine.classes if medicine else group.parents if group else ()
        return frozenset({code}).union(*map(self.family, above))

    def condition_family(self, code: str) -> frozenset[str]:
        """A condition, with every broader one."""
        condition = self.conditions.get(code)
        return frozenset({code}).union(*map(self.condition_family, condition.parents if condition else ()))

    def dangling(self) -> Iterator[str]:
        """Each reference to an entry that the pack lacks. A misspelt one would switch a rule off."""
        drugs = self.medicines.keys() | self.classes.keys()

        def missing(owner: str, names: Iterable[str], known: Iterable[str]) -> list[str]:
            return [f"{owner} names '{name}'" for name in names if name not in known]

        for group in self.classes.values():
            yield from missing(group.id, group.parents, self.classes)
        for medicine in self.medicines.values():
            yield from missing(medicine.name, medicine.classes, self.classes)
        for product in self.products.values():
            yield from missing(product.name, product.ingredients, self.medicines)
        for condition in self.conditions.values():
            yield from missing(condition.id, condition.parents, self.conditions)
            yield from missing(condition.id, condition.implied_by, drugs)
        for rule in self.rules:
            yield from missing(
                rule.id, rule.medicines + rule.excluding + rule.taking + rule.allergic_to, drugs
            )
            yield from missing(rule.id, rule.conditions, self.conditions)
        described = drugs | self.products.keys()
        for card in self.cards.values():
            yield from missing(card.id, [card.medicine] if card.medicine else [], described)


def read_entries(name: str, kind: type[Entry]) -> list[Entry]:
    """The entries of the pack's `NAME.yaml` and of every file in its `NAME/`."""
    entries = []
    for path in sorted([*PACK.glob(f"{name}.yaml"), *PACK.glob(f"{name}/*.yaml")]):
        for number, raw in enumerate(read_yaml(path) or [], 1):
            try:
                entries.append(kind.model_validate(raw))
            except ValidationError as error:
                raise SettingsError(f"{path.relative_to(PACK)}, entry {number}: {explain(error)}") from None
    return entries


@functools.cache
def core_pack() -> Pack:
    digest = hashlib.sha256()
    for path in sorted(PACK.rglob("*.yaml")):
        digest.update(path.read_bytes())
    return Pack(
        classes={entry.id: entry for entry in read_entries("classes", MedicineClass)},
        medicines={entry.name: entry for entry in read_entries("medicines", Medicine)},
        products={entry.name: entry for entry in read_entries("products", Product)},
        conditions={entry.id: entry for entry in read_entries("conditions", Condition)},
        rules=tuple(read_entries("rules", Rule)),
        cards={entry.id: entry for entry in read_entries("cards", Card)},
        myths=tuple(read_entries("myths", Myth)),
        version=f"core-{digest.hexdigest()[:12]}",
    )
