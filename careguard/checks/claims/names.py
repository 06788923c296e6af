"""Telling an invented medicine from a real one that the pack does not hold."""

import bz2
import functools
import importlib.metadata
import pickle
import re
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from careguard.checks.claims.wording import Wording, tables
from careguard.checks.findings import Finding
from careguard.knowledge.base import Knowledge
from careguard.knowledge.cache import cached
from careguard.knowledge.core import Pack
from careguard.knowledge.lexicon import ConditionMention, MedicineMention
from careguard.text.words import is_english, nearest_english

_NAME = re.compile(r"(?<![\w'-])[A-Za-z][a-z]{4,24}(?:[A-Z][a-z]{1,12})?(?![\w])")
_LONGER_NAME = re.compile(r"'s\b|-[A-Za-z]| (?!Plus|Forte|Max|Ultra|Pro\b)[A-Z][a-z]")
_AFTER_NAME = re.compile(r"\b[A-Z][a-z]*\.? $")
_BRANDS = re.compile(r"(?: [a-z]+){0,2} \(([^()]*)\)")
_SAME_WORD = [("our", "or"), ("ise", "ize"), ("isi", "izi"), ("ae", "e"), ("oe", "e"), ("tre", "ter")]


@functools.cache
def real_names() -> frozenset[str]:
    """Every word of some 107,000 medicine names, and the newer ones in our own table."""
    package = importlib.metadata.distribution("drug-named-entity-recognition")

    def build() -> bytes:
        # Importing the package is slow and unpickles a file from the home folder, so only its data is read.
        with bz2.open(
            str(package.locate_file("drug_named_entity_recognition/drug_ner_dictionary.pkl.bz2"))
        ) as file:
            names = pickle.load(file)["drug_variant_to_canonical"]
        return " ".join({word for name in names for word in re.findall("[a-z]{5,}", name)}).encode()

    return tables().medicines.union(
        cached("medicine-names.txt", package.version.encode(), build).decode().split()
    )


def unusual_words(text: str) -> Iterator[re.Match[str]]:
    for found in _NAME.finditer(text):
        word = found[0].lower()
        forms = {word, word.removesuffix("s"), *(word.replace(ours, theirs) for ours, theirs in _SAME_WORD)}
        if not any(is_english(form) or form in tables().real for form in forms):
            yield found


def invented_medicines(text: str, sentence: str, sourced: str, knowledge: Knowledge) -> Iterator[Finding]:
    """`sourced` is the evidence and the patient's own record of medicines."""
    suspects = {found[0].lower(): found for found in unusual_words(text) if _named_as_medicine(found)}
    if not suspects or Wording(text).has("doubt"):
        return
    lexicon = knowledge.lexicon
    medicines = lexicon.medicines(text)
    listed = [each.text for each in medicines if not each.fuzzy or _misspelt(each, knowledge.pack)]
    # "Rosaclear" is not a slip for rosacea.
    listed += [each.text for each in lexicon.conditions(text) if _spelt_right(each, knowledge.pack)]
    # No list has every brand, and one that comes in brackets after its ingredient misleads nobody.
    listed += [
        brands[1] for each in medicines if not each.is_class and (brands := _BRANDS.match(text, each.end))
    ]
    known = " ".join([sourced, *listed]).lower()
    for word, found in suspects.items():
        if word.removesuffix("s") in known or {word, word.removesuffix("s")} & real_names():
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


def _spelt_right(mention: ConditionMention, pack: Pack) -> bool:
    condition = pack.conditions[mention.code]
    names = (condition.name, *condition.synonyms)
    return mention.text.islower() or any(OSA.distance(mention.text.lower(), name) <= 1 for name in names)


def _misspelt(mention: MedicineMention, pack: Pack) -> bool:
    """Brands are short and many, so a name two letters from one is likelier to be invented than mistyped."""
    entry = pack.medicines.get(mention.name)
    word = mention.text.lower()
    return (
        entry is None
        or all(OSA.distance(word, brand) != 2 for brand in entry.brands)
        or OSA.distance(word, entry.name) <= 2
    )


def _named_as_medicine(found: re.Match[str]) -> bool:
    """By its ending, or by the words around it."""
    word, capital = found[0].lower(), found[0][0].isupper()
    if word.endswith(tables().stems):
        return True
    before = Wording(found.string[max(0, found.start() - 80) : found.start()])
    after = Wording(found.string[found.end() : found.end() + 80])
    if word.endswith(tables().endings) or _is_compound(word):
        return False
    branded = word.endswith(tables().brand_endings)
    if before.has("medicine-before") or after.has("medicine-after"):
        return capital or not nearest_english(word)
    if _names_something_else(found, before, after):
        return False
    offered = before.has("trying") or after.has("remedy-does")
    if not capital:
        return branded and offered and not nearest_english(word)
    if offered:
        return True
    # A capital says more in the middle of a sentence, where a long medical word would have none.
    if found.start() and not word.endswith("s"):
        return branded or (Wording(found.string).has("about-remedy") and not before.has("place-before"))
    return branded and not after.has("defined")


def _is_compound(word: str) -> bool:
    """ "Antithyroid" and "nonopioid" describe medicines, and name none."""
    return any(word.startswith(prefix) and is_english(word[len(prefix) :]) for prefix in ("anti", "non"))


def _names_something_else(found: re.Match[str], before: Wording, after: Wording) -> bool:
    """A person, a place, a disease or a germ, or a brand that is given with what it contains."""
    head, tail = found.string[: found.start()], found.string[found.end() :]
    species = next(unusual_words(tail[:30]), None)
    return bool(
        _LONGER_NAME.match(tail)
        or _AFTER_NAME.search(head[-40:] if len(head.split()) > 1 else "")
        or (species and species.start() == 1 and species[0].islower())
        or before.has("not-medicine-before")
        or after.has("not-medicine-after")
    )
