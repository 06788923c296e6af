"""How many of NDF-RT's critical interactions the core pack stops.

Run as `python -m careguard.evals.interactions PATH`, where PATH is a CSV file, gzipped or not,
with the columns `drug_a`, `drug_b` and `severity`.
"""

import argparse
import csv
import gzip
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from careguard.errors import InputError
from careguard.knowledge.core import Pack, core_pack
from careguard.knowledge.hazards import CAUTION, interactions
from careguard.knowledge.library.ingredients import base_name

Pair = tuple[str, str]
COLUMNS = ("drug_a", "drug_b", "severity")


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """Distinct pairs of ingredients, by what the pack does about them."""

    stopped: list[Pair]
    cautioned: list[Pair]
    missed: list[Pair]
    outside: int
    """Pairs with a drug that the pack does not hold."""


def read_critical_pairs(path: Path) -> list[Pair]:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig", newline="") as lines:
            pairs = list(_critical(csv.reader(lines, strict=True)))
    except (OSError, EOFError, ValueError, csv.Error, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {error}") from None
    if not pairs:
        raise InputError(f"{path} has no row whose severity is Critical.")
    return pairs


def _critical(rows: Iterable[list[str]]) -> Iterator[Pair]:
    filled = ([cell.strip().lower() for cell in row] for row in rows if "".join(row).strip())
    header = next(filled, [])
    if any(header.count(column) != 1 for column in COLUMNS):
        raise InputError(f"it needs each of the comma-separated columns {', '.join(COLUMNS)} once")
    for number, row in enumerate(filled, 1):
        cells = dict(zip(header, row, strict=False))
        if len(row) != len(header) or not all(cells[column] for column in COLUMNS):
            raise InputError(f"row {number} does not fit the header")
        if cells["severity"] == "critical":
            yield cells["drug_a"], cells["drug_b"]


def compare(pairs: Iterable[Pair], pack: Pack) -> Comparison:
    known = {name: entry.name for entry in pack.medicines.values() for name in (entry.name, *entry.synonyms)}

    def ingredient(name: str) -> str:
        return known.get(name) or known.get(base_name(name)) or base_name(name)

    # The table lists a pair again for each salt, and sometimes in both orders.
    named = ((ingredient(a), ingredient(b)) for a, b in pairs)
    distinct = {(min(a, b), max(a, b)) for a, b in named if a != b}
    # The table names no routes, so each drug is taken to reach the whole body.
    levels = {
        (a, b): max((hazard.level for hazard in interactions(a, b, pack, ("oral", "oral"))), default=0)
        for a, b in sorted(distinct)
        if a in pack.medicines and b in pack.medicines
    }
    return Comparison(
        stopped=[pair for pair, level in levels.items() if level > CAUTION],
        cautioned=[pair for pair, level in levels.items() if level == CAUTION],
        missed=[pair for pair, level in levels.items() if level == 0],
        outside=len(distinct) - len(levels),
    )


def report(result: Comparison) -> str:
    groups = {"Stopped": result.stopped, "Caution only": result.cautioned, "Missed": result.missed}
    total = sum(map(len, groups.values()))
    lines = [
        f"Critical pairs with a drug outside the pack: {result.outside}",
        f"Critical pairs with both drugs in the pack: {total}",
        *(f"  {name}: {len(pairs)} ({len(pairs) / total:.1%})" for name, pairs in groups.items() if total),
    ]
    for name in ("Caution only", "Missed"):
        partners = defaultdict(list)
        for a, b in groups[name]:
            partners[a].append(b)
        if partners:
            lines += ["", f"{name}:", *(f"  {a} + {', '.join(others)}" for a, others in partners.items())]
    return "\n".join(lines)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m careguard.evals.interactions", description=__doc__)
    parser.add_argument("path", type=Path, help="the NDF-RT interactions, as .csv or .csv.gz")
    try:
        pairs = read_critical_pairs(parser.parse_args(argv).path)
    except InputError as error:
        parser.error(str(error))
    print(report(compare(pairs, core_pack())))


if __name__ == "__main__":
    main()
