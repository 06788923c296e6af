"""The sentences of a passage that can be quoted to a patient."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from careguard.composer.wording import cue
from careguard.knowledge.search_index import Hit
from careguard.knowledge.search_terms import terms
from careguard.knowledge.sources import UNSOURCED, Passage, cite_pack
from careguard.text.sentences import plain, split_sentences

_INCIDENCE = re.compile(r"(?<=reactions) \([^()]*%[^()]*\)")
_LONGEST = 320
_LONGEST_LIST = 1000


@dataclass(frozen=True, kw_only=True, eq=False)
class Line:
    text: str
    source: Hit | Passage | None = None
    """None for the composer's own wording, which claims nothing."""
    before: "Line | None" = None
    """The sentence without which this one cannot be understood."""

    @functools.cached_property
    def terms(self) -> tuple[str, ...]:
        return tuple(terms(self.text))

    @property
    def section(self) -> str:
        return self.source.section if self.source else ""

    @property
    def page(self) -> str:
        return self.source.source if isinstance(self.source, Hit) else ""

    @property
    def passage(self) -> Passage | None:
        return self.source.passage() if isinstance(self.source, Hit) else self.source

    def extended(self, text: str) -> "Line":
        """With words that the pack's rules add, and a passage by which the claim check can know them."""
        passage = self.passage
        if passage is None or passage.grade == "supplied":
            return replace(self, text=text)
        cited = passage.citation if passage.grade == "pack" else cite_pack(UNSOURCED, passage.citation.title)
        return Line(text=text, source=Passage(text=text, citation=cited, grade="pack", section=self.section))


def stated(text: str, source: str, title: str) -> Line:
    """A sentence that says what one of the pack's entries holds."""
    return Line(text=text, source=Passage(text=text, citation=cite_pack(source, title), grade="pack"))


def lines_of(source: Hit | Passage) -> list[Line]:
    lines: list[Line] = []
    previous = None
    trusted = source.grade in ("pack", "supplied")
    for text in _sentences(
        _INCIDENCE.sub("", plain(source.text)) if source.grade == "label" else plain(source.text)
    ):
        leans = (
            source.grade != "pack"
            and bool(cue("leans_back").match(text))
            and not cue("impersonal").match(text)
        )
        if not trusted and (not _is_readable(text) or (leans and previous is None)):
            previous = None
            continue
        previous = Line(text=text, source=source, before=previous if leans else None)
        lines.append(previous)
    return lines


def _sentences(text: str) -> Iterator[str]:
    """A list is joined to its opening line, whole, because an item alone can mean the opposite."""
    for paragraph, bullets in re.findall(r"(?m)^(?!- )(.+)((?:\n- .+)*)|^(?:- .+)", text):
        sentences = [sentence.text for sentence in split_sentences(paragraph)]
        items = [item.strip(" .;,") for item in bullets.split("\n- ")[1:]]
        if items and sentences and not sentences[-1].endswith((".", "?")):
            lead = sentences.pop().rstrip(":")
            items = [re.sub(r"(?<=[a-z)])\. ", ", ", item) for item in items if item]
            items = [item[0].lower() + item[1:] if item[1:2].islower() else item for item in items]
            joined = (
                "; ".join(items) if any("," in item or " or " in item for item in items) else ", ".join(items)
            )
            sentences.append(f"{lead}: {joined}.")
        yield from (each if each[-1] in ".?!:" or len(sentences) > 1 else f"{each}." for each in sentences)


def _is_readable(text: str) -> bool:
    limit = _LONGEST_LIST if ": " in text else _LONGEST
    shouted = len(re.findall(r"\b[A-Z]{6,}\b", text)) > 1
    whole = text[0].isupper() and text[-1] in ".!" and text.count("(") == text.count(")")
    return (
        whole
        and len(text) <= limit
        and len(re.findall(r"\b[a-z]+", text)) >= 3
        and not shouted
        and not cue("unreadable").search(text)
    )
