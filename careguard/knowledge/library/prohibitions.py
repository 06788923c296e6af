"""Whom a label's contraindications are about. What is not plain is left to search, and makes no rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from careguard.knowledge.lexicon import Lexicon
from careguard.knowledge.library.vocabulary import cue
from careguard.text.sentences import split_sentences

_AGE = re.compile(r"(?:under|less than|younger than|below)(?: the age of)? (\d{1,2}) (year|month)")
_ASIDE = re.compile(r"\([^()]*\)")


@dataclass(frozen=True, slots=True)
class Prohibition:
    kind: Literal["interaction", "condition", "pregnancy", "lactation", "child"]
    other: str = ""
    """The other medicine or class, or the condition."""
    age_below: float | None = None
    narrowed: bool = False
    """It holds only for some of these patients, as for "severe" disease."""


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
        conditions = lexicon.conditions(_ASIDE.sub("", clause[: allergy.start()] if allergy else clause))
        others = [] if allergy or not mixed else combinations(clause, lexicon)
        # "With aliskiren in patients with diabetes" forbids neither of the two alone.
        both = bool(others and conditions) and bool(
            cue("subgroup").search(clause, mixed.end() if mixed else 0)
        )
        yield from (Prohibition("interaction", code, narrowed=both) for code in others)
        if not both and not (allergy and cue("reaction").search(clause)):
            narrowed = bool(cue("narrowed").search(clause))
            yield from (Prohibition("condition", found.code, narrowed=narrowed) for found in conditions)


def combinations(clause: str, lexicon: Lexicon) -> list[str]:
    """The single medicines and classes that a clause names."""
    return [
        found.codes[0] for found in lexicon.medicines(clause) if not found.fuzzy and len(found.codes) == 1
    ]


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
