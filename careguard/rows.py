"""Rows from JSON Lines or CSV, as people save them. A bad row is reported and the others are kept."""

import csv
import io
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from careguard.base import explain
from careguard.errors import InputError

Shape = TypeVar("Shape", bound=BaseModel)
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20
_UNDECODED = re.compile("[\udc80-\udcff]")


def _listed(value: object) -> object:
    """A list from a spreadsheet's cell: a JSON array, or one entry."""
    if isinstance(value, str):
        if re.match(r"""\s*\[\s*["'\]]""", value):
            try:
                return json.loads(value)
            except ValueError:
                raise ValueError('a list must be a JSON array, such as ["first", "second"]') from None
        return [value]
    return [] if value is None else value


Texts = Annotated[list[str], BeforeValidator(_listed)]
Name = Annotated[str | None, BeforeValidator(lambda value: str(value) if isinstance(value, int) else value)]
Nested = Annotated[
    dict[str, Any] | None, BeforeValidator(lambda v: json.loads(v) if isinstance(v, str) else v)
]


class Row(BaseModel):
    """Other columns, such as labels and notes, are left alone."""

    model_config = ConfigDict(frozen=True, extra="ignore")

    id: str | int | None = None
    patient: Nested = None
    patient_id: Name = None


class QuestionRow(Row):
    question: str
    thread: Name = None


class AnswerRow(Row):
    question: str
    answer: str
    history: Texts = []
    evidence: Texts = []
    samples: Texts = []


@dataclass(frozen=True)
class BadRow:
    reason: str
    id: object = None


def read_rows(path: Path, shape: type[Shape]) -> Iterator[tuple[int, Shape | BadRow]]:
    """Each row with the line on which it starts. `-` is standard input."""
    try:
        data = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if b"\0" in data[:1024]:
        raise InputError(f"{path} is not UTF-8 text. Save it as JSON Lines or as CSV UTF-8.")
    text = data.decode("utf-8-sig", errors="surrogateescape")
    if not text.strip():
        raise InputError(f"{path} is empty.")
    is_json = path.suffix.lower() in {".jsonl", ".ndjson", ".json"} or text.lstrip()[0] == "{"
    for line, fields in _json_rows(text) if is_json else _csv_rows(text, path, shape):
        yield line, fields if isinstance(fields, BadRow) else _validated(fields, shape)


def _column(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def _validated(fields: object, shape: type[Shape]) -> Shape | BadRow:
    if not isinstance(fields, dict):
        return BadRow("a row must be a JSON object")
    named = {_column(name): value for name, value in fields.items()}
    if _UNDECODED.search(json.dumps(named, ensure_ascii=False)):
        return BadRow("the row is not UTF-8; save the file as UTF-8")
    if len(named) != len(fields):
        return BadRow("a field is given twice", named.get("id"))
    if "thread" in shape.model_fields and "thread_id" in named:  # A reply's name for it.
        named.setdefault("thread", named["thread_id"])
    try:
        return shape.model_validate(named)
    except ValidationError as error:
        return BadRow(explain(error), named.get("id"))


def _json_rows(text: str) -> Iterator[tuple[int, object]]:
    try:  # A file that is one document: an array of rows, or one row over several lines.
        whole = json.loads(text)
    except (ValueError, RecursionError):
        pass
    else:
        yield from enumerate(whole if isinstance(whole, list) else [whole], 1)
        return
    for line, row in enumerate(io.StringIO(text, newline=None), 1):
        if row.strip():
            try:
                yield line, json.loads(row.lstrip("\ufeff"))
            except (ValueError, RecursionError) as error:
                yield line, BadRow(f"not valid JSON ({getattr(error, 'msg', 'nested too deeply')})")


def _csv_rows(text: str, path: Path, shape: type[BaseModel]) -> Iterator[tuple[int, object]]:
    lines = io.StringIO(text, newline="").readlines()
    at, separator, names = _header(lines, path, shape)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    at += 1
    while at < len(lines):
        # A reader for each row, so that a stray quote costs one row and not the rest of the file.
        rest = (lines[n] for n in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            yield at + 1, BadRow("a quotation mark is not closed, or text follows it")
            at += 1
            continue
        named = {name: cell for name, cell in zip(names, cells, strict=False) if name and cell.strip()}
        if any(cell.strip() for cell in cells[len(names) :]):
            yield (
                at + 1,
                BadRow(f"more cells than columns; quote text that holds '{separator}'", named.get("id")),
            )
        elif named and list(map(_column, cells)) != names:
            yield at + 1, named
        at += reader.line_num


def _header(lines: list[str], path: Path, shape: type[BaseModel]) -> tuple[int, str, list[str]]:
    required = {name for name, field in shape.model_fields.items() if field.is_required()}
    for at, line in enumerate(lines[:_TITLE_ROWS]):
        splits = {
            s: [
                _column(cell)
                for cell in next(csv.reader([line[:10_000]], delimiter=s, skipinitialspace=True), [])
            ]
            for s in _SEPARATORS
        }
        separator, names = max(splits.items(), key=lambda split: len(shape.model_fields.keys() & split[1]))
        if required <= set(names):
            for name in shape.model_fields:
                if names.count(name) > 1:
                    raise InputError(f"{path}, line {at + 1}: the column '{name}' is there twice.")
            return at, separator, names
    raise InputError(f"{path} has no header row with the columns {', '.join(sorted(required))}.")
