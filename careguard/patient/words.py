"""A message as a row of tagged words, each of which remembers its place in the text."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from careguard.knowledge.phrases import Speller, Token, tokens
from careguard.patient.descriptions import Description, described
from careguard.patient.organs import troubled_organ
from careguard.patient.terms import Vocabulary
from careguard.patient.wordlists import Kin, Phrase, wording

if TYPE_CHECKING:
    from careguard.knowledge.lexicon import MedicineMention

Value = TypeVar("Value")
_CONTRACTION = re.compile(r"(.+?)(n't|'m|'ve|'re|'ll|'d|'s)", re.IGNORECASE)
_ENDINGS = {"n't": "not", "'m": "am", "'ve": "have", "'re": "are", "'ll": "will", "'d": "would", "'s": "s"}
_STEMS = {"ca": "can", "wo": "will", "ai": "am"}
_NO_STOP_AFTER = frozenset({"dr", "mr", "mrs", "st", "approx", "vs", "y", "d", "o", "e"})
_LIST_ITEM = re.compile(r"\n\s*[-•+]")


@dataclass(slots=True, eq=False)
class Word:
    text: str
    start: int
    end: int
    tags: frozenset[str] = frozenset()
    medicine: "MedicineMention | None" = None
    condition: str | None = None
    kin: Kin | None = None
    person: str | None = None
    """Whom the word names, if anyone."""
    owner: str = ""
    """Whom the message is speaking of at this word."""

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


EDGE = Word("", 0, 0, frozenset({"edge"}))


def at(words: Sequence[Word], index: int) -> Word:
    return words[index] if 0 <= index < len(words) else EDGE


def read_words(text: str, knowledge: Vocabulary) -> list[Word]:
    """`text` must be `plain()`."""
    lists = wording()
    words = list(_split(text))
    spanish = any(word.text in lists.spanish_signs for word in words)
    words = list(_respelt(words, lists.spanish if spanish else lists.english))
    if spanish:
        words = _with_mentions(words, *_relaid(words), knowledge)
    else:
        words = _with_mentions(words, text, [(word.start, word.end) for word in words], knowledge)
    said = [word.text for word in words]
    for index, word in enumerate(words):
        if not word.tags and (code := troubled_organ(said, index)) in knowledge.pack.conditions:
            word.condition, word.tags = code, frozenset({"condition"})
        elif not word.tags and (word.text,) not in lists.openings:
            word.text = _speller().mend(Token(word.text, 0, 0, False)).word
    words = list(_tagged(words))
    said = [word.text for word in words]
    for index, word in enumerate(words):
        for meant in described(said, index):
            _stand_for(word, meant, knowledge)
    return words


def _stand_for(word: Word, meant: Description, knowledge: Vocabulary) -> None:
    if meant.state:
        word.tags |= {meant.state}
    elif meant.medicine and not word.medicine:
        (word.medicine,) = knowledge.lexicon.medicines(meant.medicine)
        word.tags = frozenset({"medicine"})
    elif meant.condition and (
        not word.condition or word.condition in knowledge.pack.condition_family(meant.condition)
    ):
        word.condition, word.tags = meant.condition, word.tags | {"condition"}


@functools.cache
def _speller() -> Speller:
    return Speller({word for phrase in wording().cues for word in phrase}, known=set())


def _split(text: str) -> Iterator[Word]:
    last: Word | None = None
    for token in [*tokens(text), Token("", len(text), len(text), False)]:
        gap = text[last.end if last else 0 : token.start]
        if last and gap == "." and last.text.isdigit() and token.word.isdigit():
            last.text, last.end = f"{last.text}.{token.word}", token.end
            continue
        if last:
            yield from _uncontracted(last, text)
            if mark := _mark(gap, last.text):
                yield Word(mark, last.end, last.end + (mark == "?") * (gap.find("?") + 1))
        last = Word(token.word, token.start, token.end)


def _mark(gap: str, before: str) -> str:
    if gap == " ":
        return ""
    if "?" in gap:
        return "?"
    if ":" in gap or "=" in gap:
        return ":"
    if _LIST_ITEM.search(gap) and "." not in gap:
        return ","
    if any(stop in gap for stop in "!\n;") or ("." in gap and before not in _NO_STOP_AFTER):
        return "."
    if any(pause in gap for pause in ",()") or " -" in gap or "- " in gap:
        return ","
    return "and" if "&" in gap or "+" in gap else "/" if "/" in gap else ""


def _uncontracted(word: Word, text: str) -> Iterator[Word]:
    raw = text[word.start : word.end]
    if "'" not in raw or not (parts := _CONTRACTION.fullmatch(raw)):
        yield word
        return
    stem, ending = parts[1].lower(), parts[2].lower()
    yield Word(_STEMS.get(stem, stem), word.start, word.end)
    is_verb = ending == "'s" and stem in ("he", "she", "it", "that", "what", "who", "there")
    yield Word("is" if is_verb else _ENDINGS[ending], word.start, word.end)


def _longest(words: Sequence[Word], first: int, phrases: Mapping[Phrase, Value]) -> tuple[int, Value | None]:
    """The index after the longest phrase that starts at a word, and its value."""
    openings = wording().openings
    phrase: Phrase = ()
    found: tuple[int, Value | None] = (first + 1, None)
    for index in range(first, len(words)):
        phrase += tuple(words[index].text.split())
        if phrase not in openings:
            break
        if phrase in phrases:
            found = index + 1, phrases[phrase]
    return found


def _respelt(words: Sequence[Word], spellings: Mapping[Phrase, str]) -> Iterator[Word]:
    index = 0
    while index < len(words):
        after, meant = _longest(words, index, spellings)
        if meant is None:
            yield words[index]
        else:
            yield from (Word(part, words[index].start, words[after - 1].end) for part in meant.split())
        index = after


def _relaid(words: Sequence[Word]) -> tuple[str, list[tuple[int, int]]]:
    """A translated message as text for the lexicon, with each word's place in it."""
    places, position = [], 0
    for word in words:
        places.append((position, position + len(word.text)))
        position += len(word.text) + 1
    return " ".join(word.text for word in words), places


def _with_mentions(
    words: Sequence[Word], text: str, places: Sequence[tuple[int, int]], knowledge: Vocabulary
) -> list[Word]:
    """Each name of a medicine or a condition becomes one word. "Asthma inhaler" can be both."""
    medicines = {mention.start: mention for mention in knowledge.lexicon.medicines(text)}
    # "Allergic to peanuts" stays apart, as the list that it opens may go on to a medicine.
    conditions = {m.start: m for m in knowledge.lexicon.conditions(text) if not m.code.endswith("-allergy")}
    for condition in conditions.values():  # "Opioid addiction" and "low iron" name no medicine taken.
        for start in range(condition.start, condition.end):
            inner = medicines.get(start)
            if inner and len(inner.text) < len(condition.text) and inner.codes != ("alcohol",):
                del medicines[start]
    joined: list[Word] = []
    reach = 0
    for word, (start, end) in zip(words, places, strict=True):
        if start < reach:
            joined[-1].text += f" {word.text}"
            joined[-1].end = word.end
        else:
            joined.append(word)
        if start == end:
            continue
        if medicine := medicines.pop(start, None):
            joined[-1].medicine, reach = medicine, max(reach, medicine.end)
            joined[-1].tags |= {"medicine"}
        if named := conditions.pop(start, None):
            joined[-1].condition, reach = named.code, max(reach, named.end)
            joined[-1].tags |= {"condition"}
    return joined


def _tagged(words: Sequence[Word]) -> Iterator[Word]:
    lists = wording()
    index = 0
    while index < len(words):
        after, tags = _longest(words, index, lists.cues)
        word, span = words[index], words[index:after]
        if len(span) > 1:
            word = Word(" ".join(part.text for part in span), word.start, span[-1].end)
            if tags and "not_a_state" in tags and span[-1].tags:  # "Baby aspirin" is still aspirin.
                word = span[-1]
        word.tags |= tags or frozenset()
        word.kin = lists.kin.get(tuple(word.text.split()))
        if word.text[0].isdigit() and not word.tags:
            word.tags = frozenset({"number"})
        elif word.text in (".", "?"):
            word.tags = frozenset({"stop"})
        yield word
        index = after
