"""From HTML, Markdown or plain text to passages of a few sentences, each under its heading."""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

from careguard.knowledge.library.vocabulary import vocabulary
from careguard.text.sentences import plain, split_sentences

PASSAGE = 700
"""The length, in characters, at which a passage ends."""
_LIST = 2_000
"""A list is kept whole up to this length, because part of one reads as all that is needed."""
_BLOCKS = {"p", "div", "br", "tr", "ul", "ol", "table", "section", "article", "dt", "dd", "blockquote"}
_HIDDEN = {"script", "style", "nav", "footer", "template", "noscript", "svg"}
_LINK = re.compile(r"!?\[([^\[\]]{0,300})\]\([^()\s]{0,500}\)")
_BULLET = re.compile(r"(?:[-*+•·▪●]|s?\d{1,2}[.)])\s+")
_CALLOUT = re.compile(r"^(?:\$[A-Z!]{1,3}|[%^>])|(?:\$[A-Z!]{1,3}|(?<=\.)%|\^)$")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class _Lines(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._hidden = 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._hidden += tag in _HIDDEN
        if re.fullmatch(r"h[1-6]|title", tag):
            self.pieces.append("\n# ")
        elif tag == "li":
            self.pieces.append("\n- ")
        elif tag in ("td", "th"):
            self.pieces.append(" | ")
        elif tag in _BLOCKS:
            self.pieces.append("\n\n")

    def handle_endtag(self, tag: str) -> None:
        self._hidden -= tag in _HIDDEN and self._hidden > 0
        if tag in _BLOCKS or re.fullmatch(r"h[1-6]|title|li", tag):
            self.pieces.append("\n\n")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.pieces.append(re.sub(r"\s+", " ", data))


def from_html(html: str) -> str:
    """The page's text, with headings and list items marked as in Markdown."""
    lines = _Lines()
    lines.feed(html)
    lines.close()
    return re.sub(r"(?m)^- \s+", "- ", "".join(lines.pieces))


def tidy(text: str) -> str:
    """One line, with no control characters to act on a terminal."""
    return " ".join(plain(_CONTROL.sub(" ", text)).split())


def marked_lines(text: str) -> list[str]:
    """A line for each paragraph, heading (`# `) and list item (`- `), guessed where the text marks none."""
    lines = _paragraphs(text)
    has_headings = any(line.startswith("#") for line in lines)
    marked: list[str] = []
    listing = False
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        bare = line[-1] not in ".:!" and len(line) < 120
        if line.startswith(("#", "- ")):
            listing = False
        elif bare and not has_headings and _is_heading(line, following, listing):
            line, listing = f"# {line}", False
        elif listing and (line[-1] not in ".:" or line[0].islower() or marked[-1].endswith(":")):
            line = f"- {line}"
        else:
            listing = line.endswith(":")
        marked.append(line)
    return marked


def _paragraphs(text: str) -> list[str]:
    lines: list[str] = []
    open_line = False
    for raw in text.splitlines():
        bullet = _BULLET.match(raw.lstrip())
        line = tidy(_LINK.sub(r"\1", raw.lstrip()[bullet.end() if bullet else 0 :]))
        line = re.sub(r"(?:\| )+", "| ", _CALLOUT.sub("", line)).strip(" |").replace(" | ", ": ", 1)
        if not any(map(str.isalnum, line)) or line.startswith(vocabulary().boilerplate):
            open_line = False
        elif open_line and not bullet and (line[0].islower() or line[0] in "0123456789($£€"):
            lines[-1] += f" {line}"  # A PDF or a text file breaks its lines in mid-sentence.
            open_line = line[-1] not in ".:?!"
        else:
            lines.append(f"- {line}" if bullet else line)
            open_line = line[-1] not in ".:?!" and len(line) > 45 and not line.startswith("#")
    return lines


def _is_heading(line: str, following: str, listing: bool) -> bool:
    words = [word for word in line.split() if len(word) > 3]
    if line.endswith("?"):
        return not following.endswith("?") and bool(following) and ". " not in line
    titled = len(words) > listing and all(word[0].isupper() for word in words)
    short = not listing and len(line) < 60 and following.endswith((".", ":"))
    return bool(following) and ": " not in line and line[0].isupper() and (titled or short)


def passages(text: str) -> Iterator[tuple[str, str]]:
    """Each passage, after its heading."""
    heading, lines = "", list[str]()
    for line in [*marked_lines(text), "#"]:
        if line.startswith("#"):
            yield from ((heading, passage) for passage in packed(lines))
            heading, lines = line.strip("# ")[:200], []
        else:
            lines.append(line)


def packed(lines: Iterable[str]) -> Iterator[str]:
    """The lines in passages. A list that runs over keeps its opening line, which may say "do not"."""
    held, lead = "", ""
    for line in lines:
        item = line.startswith("- ")
        for number, piece in enumerate(_pieces(line)):
            if len(held) + len(piece) > (_LIST if item else PASSAGE) and held.strip() not in ("", lead):
                if finished := held.removesuffix(lead if item else "").strip():
                    yield finished
                held = lead if item else ""
            held += (" " if number else "\n") + piece
            if not item:
                lead = piece if piece.endswith(":") else ""
    if held.strip():
        yield held.strip()


def _pieces(line: str) -> Iterator[str]:
    if len(line) <= PASSAGE / 2 and not line.endswith(":"):
        yield line
        return
    for sentence in split_sentences(line):
        # A flattened table can run on for pages with no full stop.
        yield from (piece.strip() for piece in re.findall(r".{1,1200}(?:\s|$)|\S{1200}", sentence.text))
