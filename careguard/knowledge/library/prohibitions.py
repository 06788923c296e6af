"""Whom a label's contraindications are about. What is not plain is left to search, and makes no rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from careguard.knowledge.lexicon import Lexicon
from careguard.knowledge.library.vocabulary import cue, vocabulary
from careguard.text.sentences import split_sentences

_AGE = re.compile(r"(?:under|less than|younger than|below)(?: the age of)? (\d{1,2}) (year|month)")
_ITEM_START = re.compile(r"[,:;)]|\b(?:with|have|has|having|from)\b|(?<=[a-z] )(?=[A-Z][a-z]+ [a-z])")
_PLAIN_WORDS = 30
_ASIDE = re.compile(r"\([^()]*\)")


@dataclass(frozen=True, slots=True)
class Prohibition:
    kind: Literal["interaction", "condition", "pregnancy", "lactation", "child"]
    other: str = ""
    """The other medicine or class, or the condition."""
    age_below: float | None = None
    narrowed: bool = False
    """It holds only for some of these patients, as for "severe" disease."""
    doubtful: bool = False
    """The label may mean something else, as "bone marrow depression" does."""


def prohibitions(text: str, lexicon: Lexicon) -> Iterator[Prohibition]:
    for sentence in split_sentences(text):
        clause = sentence.text
        forbids = cue("forbidden").search(clause)
        if cue("permitted").search(clause) or (not forbids and cue("report").search(clause)):
            continue
        if (aside := cue("reason").search(clause, forbids.end() if forbids else 0)) and aside.start() > 8:
            clause = clause[: aside.start()]
        yield from _groups(clause)
        allergy = cue("allergy").search(clause)
        mixed = cue("together").search(f"{sentence.lead} {clause}")
        conditions = list(
            _conditions(_ASIDE.sub("", clause[: allergy.start()] if allergy else clause), lexicon)
        )
        others = [] if allergy or not mixed else combinations(clause, lexicon)
        # "With aliskiren in patients with diabetes" forbids neither of the two alone.
        both = bool(others and conditions and cue("subgroup").search(clause))
        long = len(clause.split()) > _PLAIN_WORDS
        yield from (Prohibition("interaction", code, narrowed=long, doubtful=both) for code in others)
        if not others and not (allergy and cue("reaction").search(clause)):
            yield from conditions


def combinations(clause: str, lexicon: Lexicon) -> list[str]:
    """The single medicines and classes that a clause names. "Certain antibiotics" is not all of them."""
    named = (found.codes for found in lexicon.medicines(clause) if not found.fuzzy)
    return [codes[0] for codes in named if len(codes) == 1 and codes[0] not in vocabulary().broad_classes]


def _conditions(clause: str, lexicon: Lexicon) -> Iterator[Prohibition]:
    for found in lexicon.conditions(clause):
        item = _ITEM_START.split(clause[: found.start])[-1].lower()
        after = clause[found.end :].lstrip().lower()
        if cue("not_the_patient").search(item) or cue("not_a_condition").match(after):
            continue
        narrowed = bool(cue("narrowed").search(f"{item} {found.text} {after[:25]}"))
        unread = cue("narrowed").sub("", cue("lead_in").sub("", re.split(r"\b(?:and|or|in)\b", item)[-1]))
        yield Prohibition("condition", found.code, narrowed=narrowed, doubtful=any(map(str.isalpha, unread)))


def _groups(clause: str) -> Iterator[Prohibition]:
    narrowed = bool(cue("narrowed").search(clause))
    if cue("pregnancy").search(clause) and not cue("not_pregnancy").search(clause):
        yield Prohibition("pregnancy", narrowed=narrowed)
    if cue("lactation").search(clause):
        yield Prohibition("lactation", narrowed=narrowed)
    if age := _AGE.search(clause):
        years = int(age[1]) / (12 if age[2] == "month" else 1)
        if years <= 18:
            yield Prohibition("child", age_below=round(years, 2), narrowed=narrowed)
