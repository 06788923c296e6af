"""Given names and surnames, from the lists that Mimesis maintains."""

import functools
import importlib.metadata
import json
import unicodedata
from pathlib import Path

# The locales that are written in the Latin alphabet.
_LOCALES = (
    "en", "en-gb", "en-au", "en-ca", "es", "es-mx", "pt", "pt-br", "fr", "de", "de-at", "it", "nl", "pl",
    "cs", "hr", "hu", "sv", "da", "no", "fi", "tr",
)  # fmt: skip


def fold(word: str) -> str:
    """One spelling for José, JOSE and jose."""
    if not word.isascii():
        word = unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode() or word
    return word.lower().replace("'", "")


@functools.cache
def _names() -> frozenset[str]:
    # The files are read directly, as importing Mimesis takes longer than a whole turn.
    folder = Path(str(importlib.metadata.distribution("mimesis").locate_file("mimesis/datasets")))
    found: list[str] = []
    for locale in _LOCALES:
        person = json.loads((folder / locale / "person.json").read_bytes())
        for names in (person.get("names", []), person.get("surnames", [])):
            found += (
                [name for group in names.values() for name in group] if isinstance(names, dict) else names
            )
    return frozenset(map(fold, set(found)))


def is_listed_name(word: str) -> bool:
    return fold(word) in _names()
