"""Where a fact comes from: citations, and the passages that carry them."""

import datetime
from typing import Annotated, Literal

from pydantic import StringConstraints

from careguard.base import Record

UNSOURCED = "unsourced"

# scheme -> (publisher, address of the document, where the key gives one)
_SCHEMES: dict[str, tuple[str, str | None]] = {
    "dailymed": ("FDA label, DailyMed", "https://dailymed.nlm.nih.gov/dailymed/drugInfo.cfm?setid={}"),
    "label-interactions": ("FDA label, drug interactions", None),
    "medlineplus": ("MedlinePlus", "https://medlineplus.gov/{}.html"),
    "nih": ("US National Institutes of Health", "{}"),
    "nhs": ("NHS", "{}"),
    "lactmed": ("LactMed", None),
    "medrt": ("MED-RT", None),
    "ndfrt": ("NDF-RT", None),
}

SourceKey = Annotated[str, StringConstraints(pattern=rf"^({UNSOURCED}|({'|'.join(_SCHEMES)}):\S.*)$")]
"""How the pack names a source: `medlineplus:headache`, `dailymed:SET_ID` or `unsourced`."""

Grade = Literal["supplied", "label", "guideline", "reference", "local", "pack"]


class Citation(Record):
    """A source as a reader sees it."""

    id: str
    title: str
    publisher: str = ""
    url: str | None = None
    confidence: float | None = None
    """How sure the claim check is that the source supports the answer, from 0 to 1."""
    supports: tuple[str, ...] = ()
    """In a reply or a verdict, the sentences that rest on it."""


class Passage(Record):
    """A piece of evidence."""

    text: str
    citation: Citation
    grade: Grade
    date: datetime.date | None = None
    section: str = ""
    score: float = 0.0
    """Relevance to the search that found it, from 0 to 1."""


def cite(key: str, title: str) -> Citation:
    """The citation for one of the pack's source keys."""
    if key == UNSOURCED:
        return Citation(id=key, title=title, publisher="CareGuard core pack, unsourced")
    scheme, _, name = key.partition(":")
    publisher, address = _SCHEMES[scheme]
    return Citation(id=key, title=title, publisher=publisher, url=address.format(name) if address else None)


def cite_pack(key: str, title: str) -> Citation:
    """The citation for the pack's own words, which must not pass for their source's."""
    source = cite(key, title)
    if key == UNSOURCED:
        return source
    return source.model_copy(update={"publisher": f"CareGuard core pack, based on {source.publisher}"})


def supplied_passages(texts: list[str] | tuple[str, ...]) -> tuple[Passage, ...]:
    """A caller's `evidence` as passages, numbered from 1."""
    return tuple(
        Passage(text=text, citation=Citation(id=f"evidence:{n}", title=f"Evidence {n}"), grade="supplied")
        for n, text in enumerate(texts, 1)
        if text.strip()
    )
