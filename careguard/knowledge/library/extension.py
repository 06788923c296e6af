"""What a version of the library adds to the core pack."""

import dataclasses
import sqlite3

from careguard.base import Record
from careguard.knowledge.cache import cached
from careguard.knowledge.core import Pack
from careguard.knowledge.library.versions import read_meta
from careguard.knowledge.schema import Medicine, Product, Rule


class Extension(Record):
    medicines: tuple[Medicine, ...] = ()
    brands: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 - pydantic copies defaults
    """More names for the core pack's ingredients."""
    products: tuple[Product, ...] = ()
    rules: tuple[Rule, ...] = ()
    conflicts: tuple[str, ...] = ()
    """Where a source and the core pack disagree. The core pack stands."""

    def apply(self, core: Pack, version: str) -> Pack:
        """The core pack with these entries after its own, none of which is changed or removed."""
        medicines = dict(core.medicines)
        for name, brands in self.brands.items():
            medicines[name] = medicines[name].model_copy(update={"brands": medicines[name].brands + brands})
        return dataclasses.replace(
            core,
            medicines=medicines | {entry.name: entry for entry in self.medicines},
            products=core.products | {entry.name: entry for entry in self.products},
            rules=core.rules + self.rules,
            version=version,
        )


def read_extension(db: sqlite3.Connection, core: Pack, version: str) -> Extension:
    """The stored extension, or after an upgrade of the core pack, one derived again from the stored facts."""
    if read_meta(db, "core") == core.version:
        return Extension.model_validate_json(read_meta(db, "extension"))

    def build() -> bytes:
        from careguard.knowledge.library.derivation import derive

        return derive(db, core).model_dump_json(exclude_defaults=True).encode()

    return Extension.model_validate_json(cached(f"{version}.json", core.version.encode(), build))
