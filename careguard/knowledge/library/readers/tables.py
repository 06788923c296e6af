"""CSV tables of interactions, classes, identifiers and brands, each known by its columns."""

import csv
import io
import itertools
from collections.abc import Callable, Iterator
from typing import IO

from careguard.knowledge.library.entries import SEPARATOR, Fact, UnknownFormatError
from careguard.knowledge.library.ingredients import split_ingredients
from careguard.knowledge.library.readers.faults import at_line
from careguard.knowledge.library.readers.prose import tidy

Row = dict[str, str]
_TITLE_ROWS = 10


def read_table(stream: IO[bytes]) -> Iterator[Fact]:
    with io.TextIOWrapper(stream, encoding="utf-8-sig", newline="") as text:
        for above, line in enumerate(itertools.islice(text, _TITLE_ROWS), 1):
            delimiter = max(",;\t|", key=line.count)
            header = [
                tidy(cell).lower().replace(" ", "_") for cell in next(csv.reader([line], delimiter=delimiter))
            ]
            if kind := next((kind for kind in _KINDS if set(kind[0].split()) <= set(header)), None):
                rows = csv.reader(text, delimiter=delimiter, skipinitialspace=True)
                for cells in rows:
                    row = dict(zip(header, map(tidy, cells), strict=False))
                    if any(row.values()):
                        with at_line(above + rows.line_num):
                            facts = list(kind[1]({name: value for name, value in row.items() if value}))
                        yield from facts
                return
    raise UnknownFormatError(f"its columns are none of: {'; '.join(columns for columns, _ in _KINDS)}")


def _interaction(row: Row) -> Iterator[Fact]:
    severity, a, b = (row[column].lower() for column in ("severity", "drug_a", "drug_b"))
    if severity not in ("critical", "significant"):
        raise ValueError(f"severity is '{severity[:40]}', and must be Critical or Significant")
    yield Fact("ingredient", a, row.get("rxcui_a", ""))
    yield Fact("ingredient", b, row.get("rxcui_b", ""))
    source = f"ndfrt:{row['ndfrt_nui']}" if "ndfrt_nui" in row else "unsourced"
    yield Fact("pair", min(a, b), max(a, b), severity, source=source)


def _class(row: Row) -> Iterator[Fact]:
    yield Fact("ingredient", row["drug_name"].lower())
    yield Fact("class", row["drug_name"].lower(), row["class"])


def _identifier(row: Row) -> Iterator[Fact]:
    rxcui = row["identifier"] if row["id_type"].upper() == "RXNORM" else ""
    yield Fact("ingredient", row["drug_name"].lower(), rxcui)


def _product(row: Row) -> Iterator[Fact]:
    ingredients = split_ingredients(row.get("active_ingredients", ""))
    yield from (Fact("ingredient", name) for name in ingredients)
    yield Fact("brand", row["product_name"].lower(), SEPARATOR.join(ingredients))


_KINDS: list[tuple[str, Callable[[Row], Iterator[Fact]]]] = [
    ("drug_a drug_b severity", _interaction),
    ("drug_name class", _class),
    ("drug_name id_type identifier", _identifier),
    ("product_name active_ingredients", _product),
]
