"""Sentences, split the same way for every check, for streaming and for editing a draft."""

import re
import unicodedata
from dataclasses import dataclass

_BOUNDARY = re.compile(r"(?<![.!?])[.!?]+[\"'”’)\]*_]*(?: ?\[\d+\])*(?=\s)|[。！？]+|\n")
_NOT_AN_END = re.compile(
    r"(?:\b(?:dr|mr|mrs|ms|prof|st|vs|approx|e\.g|i\.e|u\.s|u\.k|et al|fig|art|sec|u\.s\.c|c\.f\.r|h|e)"
    r"|^[\s*#>-]*\d{1,2})\.$",
    re.IGNORECASE,
)
_ENDS_ONLY_BEFORE_CAPITAL = re.compile(
    r"\b(?:etc|mg|ml|no|max|min|hrs?|oz|lbs?|[a-z]\.[a-z])\.$", re.IGNORECASE
)
_ITEM = re.compile(r"\s*(?:[-*•+]|\d{1,2}[.)])\s")
_NEXT = re.compile(r"\s*(\S)")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]")
_QUOTES = str.maketrans("’‘`´“”–—‑‐", "''''\"\"----")


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    start: int
    end: int
    lead: str = ""
    """For a list item, the line that introduces the list ("Avoid these:")."""


def plain(text: str) -> str:
    """Text as a reader takes it: no invisible characters, no emphasis marks, one form of each letter."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).translate(_QUOTES))
    return text.replace("*", "").replace("__", "").replace("\u2044", "/")


def split_sentences(text: str) -> list[Sentence]:
    """Every sentence but the last stays the same however the text goes on."""
    sentences: list[Sentence] = []
    start, lead, in_item = 0, "", False
    for end in [*(match.end() for match in _BOUNDARY.finditer(text)), len(text)]:
        if end < len(text) and _goes_on(text, start, end):
            continue
        piece = text[start:end]
        body = piece.strip()
        if any(character.isalnum() for character in body):
            at = start + piece.index(body)
            line_start = at == 0 or "\n" in text[sentences[-1].end if sentences else 0 : at]
            if line_start:
                in_item = bool(_ITEM.match(body))
            if line_start and not in_item:
                lead = ""
            sentences.append(Sentence(body, at, at + len(body), lead if in_item else ""))
            heading = body.startswith("#") or (body.startswith("**") and body.endswith("**"))
            if not in_item and (heading or body.rstrip("*_").endswith(":")):
                lead = body
        start = end
    return sentences


def _goes_on(text: str, start: int, end: int) -> bool:
    """Whether the stop or line break before `end` falls inside a sentence."""
    following = _NEXT.match(text, end)
    if following is None:
        return False
    tail = text[max(start, end - 24) : end]
    if tail.endswith("\n"):
        # A hard-wrapped line: the sentence carries on in lower case.
        wrapped = following.start(1) == end and following[1].islower()
        return wrapped and tail.rstrip()[-1:].isalnum() and not _ITEM.match(text, start)
    if _ENDS_ONLY_BEFORE_CAPITAL.search(tail):
        return not following[1].isupper() and "\n" not in following[0]
    return bool(_NOT_AN_END.search(tail))
