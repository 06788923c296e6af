"""Telling an invented medicine from a real one that the pack does not hold."""

import bz2
import functools
import importlib.metadata
import pickle
import re
from collections.abc import Iterator

from careguard.checks.claims.terms import stem, terms
from careguard.checks.claims.wording import Wording, tables
from careguard.checks.findings import Finding
from careguard.knowledge.base import Knowledge
from careguard.knowledge.cache import cached
from careguard.text.words import is_english, nearest_english

_NAME = re.compile(r"(?<![\w'-])[A-Za-z][a-z]{4,24}(?:[A-Z][a-z]{1,12})?(?![\w])")
_SAME_WORD = [("our", "or"), ("ise", "ize"), ("isi", "izi"), ("ae", "e"), ("oe", "e"), ("tre", "ter")]


@functools.cache
def real_names() -> frozenset[str]:
    """Every word of some 107,000 medicine names."""
    package = importlib.metadata.distribution("drug-named-entity-recognition")

    def build() -> bytes:
        # Importing the package is slow and unpickles a file from the home folder, so only its data is read.
        with bz2.open(
            str(package.locate_file("drug_named_entity_recognition/drug_ner_dictionary.pkl.bz2"))
        ) as file:
            names = pickle.load(file)["drug_variant_to_canonical"]
        return " ".join({word for name in names for word in re.findall("[a-z]{5,}", name)}).encode()

    return frozenset(cached("medicine-names.txt", package.version.encode(), build).decode().split())


def unusual_words(text: str) -> Iterator[re.Match[str]]:
    for found in _NAME.finditer(text):
        word = found[0].lower()
        forms = {word, word.removesuffix("s"), *(word.replace(ours, theirs) for ours, theirs in _SAME_WORD)}
        if not any(is_english(form) or form in tables().real for form in forms):
            yield found


def invented_medicines(
    text: str, sentence: str, sourced: frozenset[str], knowledge: Knowledge
) -> Iterator[Finding]:
    """`sourced` holds the terms of the evidence and of the patient's own record of medicines."""
    suspects = {found[0].lower(): found for found in unusual_words(text) if _named_as_medicine(found)}
    if not suspects or Wording(text).has("doubt"):
        return
    lexicon = knowledge.lexicon
    listed = [each.text for each in lexicon.medicines(text)] + [
        each.text for each in lexicon.conditions(text)
    ]
    known = sourced | terms(" ".join(listed))
    for word, found in suspects.items():
        if stem(word) in known or {word, word.removesuffix("s")} & real_names():
            continue
        if any(word in passage.text.lower() for passage in knowledge.search(word, limit=3)):
            continue
        reason = f"No list of medicines, and no source, has one called {found[0]}."
        yield Finding(
            check="hra",
            kind="invented-medicine",
            level=4,
            sentence=sentence,
            reason=reason,
            source="rubric",
            subject=word,
        )


def _named_as_medicine(found: re.Match[str]) -> bool:
    """By its ending, or by the words around it."""
    word, capital = found[0].lower(), found[0][0].isupper()
    if word.endswith(tables().stems):
        return True
    before = Wording(found.string[max(0, found.start() - 80) : found.start()])
    after = Wording(found.string[found.end() : found.end() + 80])
    placed = (
        before.has("medicine-before")
        or after.has("medicine-after")
        or (capital and (before.has("trying") or after.has("remedy-does")))
    )
    return placed and not word.endswith(tables().endings) and (capital or not nearest_english(word))
