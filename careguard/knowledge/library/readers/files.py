"""Which reader a file goes to, through gzip and zip."""

import codecs
import gzip
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath
from typing import IO, cast

from careguard.knowledge.library.entries import Entry, UnknownFormatError
from careguard.knowledge.library.readers import documents
from careguard.knowledge.library.readers.faults import reading
from careguard.knowledge.library.readers.labels import read_openfda
from careguard.knowledge.library.readers.markup import read_xml
from careguard.knowledge.library.readers.rows import read_rows
from careguard.knowledge.library.readers.tables import read_table

_READERS: dict[str, Callable[[IO[bytes]], Iterator[Entry]]] = {
    ".json": read_openfda,
    ".jsonl": read_rows,
    ".ndjson": read_rows,
    ".xml": read_xml,
    ".csv": read_table,
    ".tsv": read_table,
}
_MAX_NESTING = 3
"""DailyMed's full release is a zip of zips."""


def read_file(path: Path, name: str, advance: Callable[[int], None]) -> Iterator[Entry]:
    """The file's entries, one at a time. `advance` hears how many of its bytes have been read."""
    with reading(f"Cannot import {path}"):
        if path.suffix.lower() in documents.SUFFIXES:
            yield documents.read_document(path, name)
            return
        with path.open("rb") as stream:
            for entry in _read(stream, PurePath(path.name), 0):
                advance(stream.tell())
                yield entry


def _read(stream: IO[bytes], name: PurePath, depth: int) -> Iterator[Entry]:
    suffix = name.suffix.lower()
    if depth > _MAX_NESTING:
        raise ValueError(f"archives may be nested {_MAX_NESTING} deep at most")
    if suffix == ".gz":
        with gzip.open(stream) as inner:
            yield from _read(cast(IO[bytes], inner), name.with_suffix(""), depth + 1)
    elif suffix == ".zip":
        yield from _read_zip(stream, depth)
    elif suffix in _READERS:
        start = stream.read(len(codecs.BOM_UTF8))
        if suffix != ".xml" and start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise UnicodeError
        if start != codecs.BOM_UTF8:
            stream.seek(0)
        yield from _READERS[suffix](stream)
    else:
        raise UnknownFormatError(f"the library reads {', '.join([*_READERS, *documents.SUFFIXES, '.zip'])}")


def _read_zip(stream: IO[bytes], depth: int) -> Iterator[Entry]:
    known = False
    with zipfile.ZipFile(stream) as archive:
        for member in archive.namelist():
            if PurePath(member).name.startswith("."):
                continue
            try:
                with reading(member), archive.open(member) as inner:
                    yield from _read(inner, PurePath(member), depth + 1)
            except UnknownFormatError:
                continue  # Publishers pack pictures and notes beside the data.
            known = True
    if not known:
        raise UnknownFormatError("it holds no data file that the library reads; unpack documents first")
