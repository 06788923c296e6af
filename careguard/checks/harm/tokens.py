"""A sentence as words, with each run of medicines ("NSAIDs such as Advil or Aleve") as the one word MED."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from careguard.checks.harm.cues import Remedy, cue
from careguard.checks.harm.patterns import MED, Words
from careguard.knowledge.schema import Route
from careguard.text.quantities import digits
from careguard.text.sentences import plain

_TOKEN = re.compile(
    r"(?P<short>\b(?:e\.g|i\.e|a ?& ?e|[btq]\.i\.d)\b\.?)|[^\W\d_]+(?:'[^\W\d_]+)?|\d+(?:\.\d+)?|(?<!\w)\.\d+"
    r"|(?P<to>(?<=\d) ?- ?(?=\d))|(?<!\S)-|[,;:()|/?%&+×❌🚫⛔✗✅✔✓]",
    re.IGNORECASE,
)
_MARKER = re.compile(r"^(?:[\s#>•+-]|\d{1,2}[.)]\s)+")
_TAG = re.compile(r"</?[a-z]{1,6} ?/?>|\[\d+\]|\]\(http[^)\s]*\)")
_MEASURE = re.compile(r"half a dozen|(?<!half )\b(?:a|one) gram(?: and a half)?\b", re.IGNORECASE)
_MEASURES = {"dozen": "6", "gram": "1 g", "half": "1.5 g"}
_SAME = {
    "can't": "can not", "cannot": "can not", "cant": "can not", "won't": "will not", "wont": "will not",
    "dont": "do not", "doesnt": "does not", "isnt": "is not", "shouldnt": "should not", "its": "its",
    "thats": "that is", "youre": "you are", "im": "i am", "u": "you", "ur": "your", "okay": "ok", "&": "and",
    "+": "and", "×": "x", "e.g": "like", "eg": "like", "i.e": "like", "a&e": "er", "b.i.d": "bid",
    "t.i.d": "tid", "q.i.d": "qid", "let's": "let us", "wanna": "want to", "gonna": "going to",
    **dict.fromkeys("❌🚫⛔✗", "unsafe"), **dict.fromkeys("✅✔✓", "safe"),
}  # fmt: skip
_ENDINGS = {"n't": "not", "'ll": "will", "'re": "are", "'ve": "have", "'d": "would", "'m": "am", "'s": "is"}
_TAKES_IS = frozenset({"it", "that", "there", "he", "she", "what", "here", "who"})


@dataclass(frozen=True, kw_only=True, slots=True)
class Thing:
    """A medicine, a class or a home remedy that a text names."""

    name: str
    codes: tuple[str, ...] = ()
    route: Route | None = None
    is_class: bool = False
    known: bool = True
    remedy: Remedy | None = None
    written: str = field(default="", compare=False)


Group = tuple[Thing, ...]


class Word(NamedTuple):
    text: str
    start: int
    end: int


class Span(NamedTuple):
    """A thing, and the words that name it."""

    first: int
    after: int
    thing: Thing


@dataclass(frozen=True, slots=True)
class Line:
    words: tuple[str, ...]
    groups: dict[int, Group] = field(default_factory=dict)
    """The things that each MED stands for, by position."""
    joint: frozenset[Group] = frozenset()
    """The groups that "and" joins, as against a choice or a list of examples."""

    def part(self, start: int, end: int) -> "Line":
        groups = {at - start: self.groups[at] for at in range(start, end) if at in self.groups}
        return Line(self.words[start:end], groups, self.joint)

    def after(self, words: Words) -> "Line":
        """This line, put after some words."""
        groups = {at + len(words): group for at, group in self.groups.items()}
        return Line((*words, *self.words), groups, self.joint)

    @property
    def things(self) -> Group:
        return tuple(thing for group in self.groups.values() for thing in group)


def normal(text: str) -> str:
    """Plain text with digits for numbers, and without its list marker."""
    text = _MEASURE.sub(lambda measure: _MEASURES[measure[0].lower().split()[-1]], text)
    return digits(_MARKER.sub("", _TAG.sub(" ", plain(text.replace("—", " - ").replace("--", " - ")))))


def split_words(text: str) -> list[Word]:
    """The lower-case words of `normal` text, with contractions spelt out."""
    found = []
    for match in _TOKEN.finditer(text):
        word = match[0].lower()
        if match["short"]:
            word = word.replace(" ", "").rstrip(".")
        word = "to" if match["to"] else "0" + word if word[0] == "." else _SAME.get(word, word)
        if "'" in word:
            word = _spelt_out(word)
        found += [Word(part, match.start(), match.end()) for part in word.split()]
    return found


def words_of(text: str) -> tuple[str, ...]:
    return tuple(word.text for word in split_words(normal(text)))


def _spelt_out(word: str) -> str:
    for ending, meaning in _ENDINGS.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            return stem if ending == "'s" and stem not in _TAKES_IS else f"{stem} {meaning}"
    return word


def mask(words: Words, spans: Sequence[Span], covers: Callable[[Thing, Thing], bool]) -> Line:
    """Put MED for each run of things. `covers` says whether a class includes a medicine."""
    masked: list[str] = []
    groups: dict[int, Group] = {}
    joint: set[Group] = set()
    taken = 0
    for run in _runs(words, sorted(spans, key=lambda span: span.first), covers):
        masked += words[taken : run[0].first]
        taken = max(span.after for span in run)
        if words[run[0].first : taken].count("(") > words[run[0].first : taken].count(")"):
            taken += list(words[taken : taken + 1]) == [")"]
        things = tuple(dict.fromkeys(span.thing for span in run))
        # "An antihistamine such as loratadine" is advice about loratadine.
        if cue("example").within(words[run[0].first : taken]):
            things = tuple(a for a in things if not (a.is_class and any(covers(a, b) for b in things)))
        elif "and" in words[run[0].first : taken] and not cue("example").before(words, run[0].first):
            joint.add(things)
        groups[len(masked)] = things
        masked.append(MED)
    return Line((*masked, *words[taken:]), groups, frozenset(joint))


def _runs(words: Words, spans: Sequence[Span], covers: Callable[[Thing, Thing], bool]) -> list[list[Span]]:
    runs: list[list[Span]] = []
    for span in spans:
        last = runs[-1][-1] if runs else None
        between = words[last.after : span.first] if last else ()
        # In "with no reaction to sulfa drugs, such as amoxicillin" the example belongs to an earlier noun.
        astray = (
            last
            and last.thing.is_class
            and list(between[:2]) == [",", "such"]
            and not covers(last.thing, span.thing)
        )
        if last and not astray and _joins(between):
            runs[-1].append(span)
        else:
            runs.append([span])
    return [part for run in runs for part in _by_clause(words, run)]


def _joins(between: Words) -> bool:
    at: int | None = 0
    while at is not None and at < len(between) <= 9:
        at = cue("joiner").at(between, at)
    return at == len(between)


def _by_clause(words: Words, run: list[Span]) -> list[list[Span]]:
    """Part a run that ends one clause and starts the next: "Unlike aspirin, ibuprofen is gentle"."""
    first, after = run[0].first, run[-1].after
    if len(run) == 1 or first > 24 or "," in words[3:first] or not cue("object-lead").before(words, first):
        return [run]
    if not cue("predicate").at(words, after + (list(words[after : after + 1]) == [")"])):
        return [run]
    for mark in (",", "and") if cue("command").at(words) else (",",):
        for cut in range(1, len(run)):
            passed = words[first : run[cut].first]
            if mark in words[run[cut - 1].after : run[cut].first] and passed.count("(") == passed.count(")"):
                return [run[:cut], run[cut:]]
    return [run]
