"""Matching the parts of a reply to the questions that they answer."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from careguard.patient.forms import Form, Option, Reply, forms
from careguard.patient.record import Topic

# "1b", "2) no", "Q3: none". A stop counts only before a space, as 2.5 is a number.
_NUMBERED = re.compile(
    r"(?:^|(?<=[\s,;]))(?:q(?:uestion)? ?([1-3])\b[.):=-]?|([1-3])(?:[):=]|\.(?= )|(?=[a-j]\b)))",
    re.IGNORECASE,
)
_ONLY_CHOICES = re.compile(
    r"(?:\s*(?:and |option |number |#)?(?:\d{1,2}|[a-j])\b[.)]?[\s,;/&]*){1,12}", re.IGNORECASE
)
_MOST_PARTS = 24


@dataclass
class Choices:
    picked: list[tuple[int, Option]] = field(default_factory=list)
    """Options, each with the index of its question."""
    free: list[tuple[int, str]] = field(default_factory=list)
    """Other text, each part with the question that was next in line."""
    vague: bool = False
    """A bare "yes" was taken as an option."""


def _key(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower().replace("'", "")))


def _bare_reply(text: str) -> Reply | None:
    key = _key(text).removesuffix(" thanks").removesuffix(" thank you")
    return next((reply for reply, phrases in forms().replies.items() if key in phrases), None)


def read_choices(asked: Sequence[Form], reply: str, topics_in: Callable[[str], set[Topic]]) -> Choices:
    choices = Choices()
    markers = list(_NUMBERED.finditer(reply))[:_MOST_PARTS]
    numbered = markers and not reply[: markers[0].start()].strip() and _bare_reply(reply) is None
    if (
        numbered
        and all(int(m[1] or m[2]) <= len(asked) for m in markers)
        and reply[markers[0].end() :].strip()
    ):
        for marker, following in zip(markers, [*markers[1:], None], strict=True):
            number = int(marker[1] or marker[2]) - 1
            answer = reply[marker.end() : following.start() if following else None]
            for part in _parts(asked, answer):
                _place(choices, asked, number, part, fixed=True)
        return choices
    turn = 0
    for part in _parts(asked, reply):
        answered = _place(choices, asked, turn, part, fixed=False)
        if answered is None:
            topics = topics_in(part)
            answered = max((n for n, form in enumerate(asked) if topics & set(form.covers)), default=turn - 1)
        turn = max(turn, answered + 1)
    return choices


def _parts(asked: Sequence[Form], reply: str) -> Iterator[str]:
    labels = {_key(option.label) for form in asked for option in form.options}
    for line in filter(str.strip, reply.splitlines()):
        if _ONLY_CHOICES.fullmatch(line):
            yield from re.findall(r"\d+|\b[a-j]\b", line, re.IGNORECASE)
            continue
        pieces = re.split(r"[,;]|\. | and (?=no\b|yes\b|none\b)", line, maxsplit=_MOST_PARTS)
        if (
            len(pieces) == 1
            and set(line.lower().split()) <= {"yes", "no", "none"}
            and _bare_reply(line) is None
        ):
            pieces = line.split()
        while pieces:  # An option's own text may hold a comma.
            size = 2 if _key(" ".join(pieces[:2])) in labels else 1
            if part := ",".join(pieces[:size]).strip():
                yield part
            pieces = pieces[size:]


def _place(choices: Choices, asked: Sequence[Form], turn: int, part: str, *, fixed: bool) -> int | None:
    """Record one part. Returns the index of the question that it answers, or None for free text."""
    current = min(turn, len(asked) - 1)
    order = [current] if fixed else [*range(current, len(asked)), *range(current)]
    key = _key(part)
    for number in order:
        for option in asked[number].options:
            if _key(option.label) == key:
                choices.picked.append((number, option))
                return number
    if reply := _bare_reply(part):
        return _place_reply(choices, asked, order[:1] if fixed else range(turn, len(asked)), reply)
    form = asked[current]
    index = (
        int(key) - 1
        if key.isdecimal() and len(key) < 3 and "." not in part.rstrip(".")
        else ord(key) - ord("a")
        if len(key) == 1
        else -1
    )
    if 0 <= index < len(form.options) and (turn < len(asked) or len(asked) == 1 or form.several):
        choices.picked.append((current, form.options[index]))
        return current
    choices.free.append((current, part))
    return next((n for n in order if "age" in asked[n].covers), None) if key.isdecimal() else None


def _place_reply(choices: Choices, asked: Sequence[Form], open_: Sequence[int], reply: Reply) -> int | None:
    """A lone "no" answers one question only: the others stay unknown, which is the safe reading."""
    if reply == "skip":
        return next(iter(open_), None)
    meaning = "yes" if reply in ("yes", "unsure") else "no"
    able = [number for number in open_ if asked[number].meaning(meaning)]
    if reply == "unsure":
        able = [number for number in open_[:1] if "pregnancy" in asked[number].covers]
    elif reply == "none":
        able = [number for number in able if asked[number].several] or able
    for number in able if reply == "no_to_all" else able[:1]:
        form = asked[number]
        option = form.options[1] if reply == "unsure" else form.meaning(meaning)
        if option:
            choices.picked.append((number, option))
            choices.vague |= reply == "yes" and len(form.covers) == 2
    return able[-1 if reply == "no_to_all" else 0] if able else next(iter(open_), None)
