"""Finding people's names: by what surrounds a word, by its capital, and by lists of names."""

import hashlib
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from careguard.patient.terms import Vocabulary
from careguard.patient.wordlists import wording
from careguard.privacy.known_names import fold, is_listed_name
from careguard.privacy.wordlists import words
from careguard.text.words import frequency, nearest_english

_TOKEN = re.compile(r"(?<![\w\[])[^\W\d_]+(?:['’-](?![sS]\b)[^\W\d_]+)*(?![\w\]])(['’][sS]\b)?")
_COMMON = 3_000
"""A dictionary frequency above which a word is likelier to be itself than someone's name."""
_EVERYDAY = 400_000
_LONGEST_NAME = 5


@dataclass(slots=True)
class _Token:
    raw: str
    word: str
    start: int
    end: int
    gap: str
    """What stands between the token before and this one."""
    possessive: bool
    clinical: bool = False

    @property
    def capital(self) -> bool:
        return self.raw[0].isupper() and not self.raw.isupper()

    @property
    def opens(self) -> bool:
        return self.start == len(self.gap) or any(mark in self.gap for mark in ".!?\n:")

    @property
    def rarity(self) -> int:
        return min(frequency(fold(part)) or frequency(part) for part in self.raw.replace("’", "'").split("-"))

    @property
    def listed(self) -> bool:
        return all(map(is_listed_name, self.raw.split("-"))) or is_listed_name(self.word.removeprefix("o"))


def digest(word: str) -> str:
    return hashlib.sha256(fold(word).encode()).hexdigest()[:16]


def find_names(text: str, knowledge: Vocabulary, known: Collection[str]) -> Iterator[tuple[int, int, list[str]]]:
    """Each name's span, with the digests of its words."""
    row = list(_tokens(text))
    finder = _Finder(text, row, knowledge, set(known))
    spans = list(finder.spans())
    if finder.known != set(known):  # A name that is explained late in the text may also stand earlier.
        spans = list(finder.spans())
    for first, after in spans:
        yield row[first].start, row[after - 1].end, [digest(t.raw) for t in row[first:after] if _is_memorable(t)]


def _is_memorable(token: _Token) -> bool:
    return len(token.word) > 1 and token.word not in words().particles


def _tokens(text: str) -> Iterator[_Token]:
    end = 0
    for match in _TOKEN.finditer(text):
        raw = match[0][:-2] if match[1] else match[0]
        yield _Token(raw, fold(raw), match.start(), match.start() + len(raw), text[end : match.start()], bool(match[1]))
        end = match.end()


class _Finder:
    def __init__(self, text: str, row: Sequence[_Token], knowledge: Vocabulary, known: set[str]) -> None:
        self.text, self.row, self.knowledge, self.known = text, row, knowledge, known
        self.lists = words()
        self._marked = False
        # In a heading or in shouted text, a capital says nothing.
        self._titled = len(row) > 5 and sum(token.raw[0].isupper() for token in row) > 0.7 * len(row)

    def spans(self) -> Iterator[tuple[int, int]]:
        index = 0
        while index < len(self.row):
            if not self._starts(index):
                index += 1
                continue
            after = self._extent(index)
            self.known.update(digest(token.raw) for token in self.row[index:after] if _is_memorable(token))
            yield index, after
            index = after

    def _word(self, index: int) -> str:
        return self.row[index].word if 0 <= index < len(self.row) else ""

    def _follows(self, index: int, phrases: frozenset[str]) -> bool:
        before = [token.word for token in self.row[max(0, index - 3) : index]]
        return any(" ".join(before[start:]) in phrases for start in range(len(before)))

    def _is_clinical(self, index: int) -> bool:
        """Part of a medicine's or a condition's name, or of an eponym."""
        if not self._marked:  # Most messages have no candidate, and never pay for the lexicon.
            self._marked = True
            lexicon = self.knowledge.lexicon
            spans = [(m.start, m.end) for m in lexicon.medicines(self.text) if not (m.fuzzy and is_listed_name(m.text))]
            spans += [(m.start, m.end) for m in lexicon.conditions(self.text)]
            covered = {place for start, end in spans for place in range(start, end)}
            for token in self.row:
                token.clinical = token.start in covered
        token = self.row[index]
        if token.clinical or any(part.removesuffix("s") in self.lists.eponyms or part in self.lists.eponyms for part in token.word.split("-")):
            return True
        for ahead in self.row[index + 1 : index + 4]:
            if ahead.gap.strip(" -'’0123456789"):
                break
            if ahead.word in self.lists.eponym_nouns:
                return not token.possessive or ahead.word in ("disease", "syndrome", "palsy", "disorder", "sign", "wort")
            if not ahead.raw[0].isupper():
                break
        return False

    def _is_odd(self, token: _Token) -> bool:
        """No English word, no slip for one, and not shaped like a clinical term."""
        if token.rarity or len(token.word) < 2 or (token.word,) in wording().openings:
            return False
        return token.listed or not token.word.endswith(self.lists.clinical_endings)

    def _looks_named(self, token: _Token) -> bool:
        if (token.word,) in wording().cues and not (token.capital and token.listed):
            return False
        if token.raw.isupper() and len(token.word) < 4 and not token.listed:
            return False
        if token.capital and not self._titled:
            return token.listed or self._is_odd(token) or 0 < token.rarity < 60
        if token.listed:
            return token.rarity < _COMMON
        return self._is_odd(token) and not (len(token.word) < 20 and frequency(nearest_english(token.word) or "") > _COMMON)

    def _starts(self, index: int) -> bool:
        token, lists = self.row[index], self.lists
        if token.word in lists.titles and not self._follows(index, lists.introductions):
            return False
        close = len(token.gap) <= 3 and not any(mark in token.gap for mark in "!?\n")
        before = self._word(index - 1)
        if close and "." not in token.gap and self._is_introduced(index):
            plain_word = not token.raw[0].isupper() and token.rarity > _COMMON and (not token.listed or token.rarity > _EVERYDAY and before != "is")
            return not plain_word and token.word not in ("is", "i", "not") and (before == "is" and self._word(index - 3) in ("my", "his", "her") or not self._is_clinical(index))
        if close and before in lists.titles and self._is_titled(index):
            return True
        if self.known and digest(token.raw) in self.known:
            as_a_name = token.rarity < _COMMON or (token.capital and (not token.opens or token.possessive or self._word(index + 1) in ("is", "was", *lists.person_verbs)))
            return as_a_name and not (self._is_clinical(index) and (token.clinical or self._word(index + 1) in lists.eponym_nouns))
        related = close and "." not in token.gap and self._is_related(index)
        if related or self._signs(index) or (close and "." not in token.gap and self._follows(index, lists.leads)):
            if token.word not in lists.not_people or (related and token.capital) or self._signs(index) and token.listed and token.capital:
                surname = index + 1 < len(self.row) and self.row[index + 1].gap == " " and self.row[index + 1].capital
                if (self._looks_named(token) or (token.capital and not self._titled and (related or surname) and token.rarity < _EVERYDAY and (token.word,) not in wording().cues)):
                    return not self._is_clinical(index) or (token.listed and token.capital and not token.possessive and (related or self._signs(index)) and self._word(index + 1) not in lists.eponym_nouns)
        return self._stands_alone(index)

    def _is_introduced(self, index: int) -> bool:
        if not self._follows(index, self.lists.introductions):
            return False
        cue = " ".join(self._word(index - back) for back in (4, 3, 2, 1))
        if re.search(r"\b(?:brand|generic|drug|trade|medicine|medication|chemical|product|disease|condition|its|the) names?\b", cue) and "under" not in cue:
            return False
        if cue.endswith(("is called", "named", "known as")):
            return any((part,) in wording().kin or part in ("he", "she", "who", "im", "am", "doctor", "gp") for part in cue.split())
        return not cue.endswith(("name", "names")) or self.row[index].gap.strip() in (":", "-", "=") or self.row[index - 1].possessive or "my name" in cue or "under" in cue

    def _is_titled(self, index: int) -> bool:
        token, title = self.row[index], self.row[index - 1]
        short = len(title.word) <= 4 and title.word not in ("doc", "miss", "sir")
        if title.possessive or "," in token.gap or ("." in token.gap and not short) or title.raw in ("MS", "SR") or token.word == "i":
            return False
        if token.capital and not self._titled:
            return (token.rarity < _EVERYDAY or token.listed and "." not in token.gap) and (short and title.word != "ms" and title.capital or not self._is_clinical(index) or token.listed)
        if len(token.word) == 1:
            return token.raw.isupper() and short
        return (self._looks_named(token) or (short and token.listed and token.rarity < _EVERYDAY and (token.word,) not in wording().cues)) and not (self._is_clinical(index) and token.clinical)

    def _is_related(self, index: int) -> bool:
        """ "My son Oliver", "my GP, Amara"."""
        before = (self._word(index - 1),)
        person = before in wording().kin or "clinician" in wording().cues.get(before, ()) or (before == ("old",) and self._word(index - 2) in ("year", "month"))
        return person and not self.row[index - 1].possessive and self.row[index].gap.strip() in ("", ",", "(", "-")

    def _signs(self, index: int) -> bool:
        """Among the last words of a line, after "thanks" or a dash."""
        token = self.row[index]
        rest = self.row[index + 1 : index + 5]
        line = next((n for n, later in enumerate(rest) if later.gap.strip(" .") or "\n" in later.gap), len(rest))
        if line > 3 or not index:
            return False
        dashed = token.gap.rstrip().endswith(("-", "–", "—", "~")) and token.gap != "-"
        last = index + line == len(self.row) - 1
        after_the_end = token.opens and ":" not in token.gap and last and token.capital and all(t.raw[0].isupper() for t in rest) and "?" not in self.text[token.end :]
        return (self._follows(index, self.lists.sign_offs) and (self._word(index - 1) not in ("from", "best", "love") or token.gap != " " or self.row[index - 1].opens)) or (dashed and last) or (after_the_end and (token.listed or bool(rest)))

    def _stands_alone(self, index: int) -> bool:
        """A name with no cue."""
        token, lists = self.row[index], self.lists
        before, following = self._word(index - 1), self.row[index + 1] if index + 1 < len(self.row) else None
        if len(token.word) < 2 or token.rarity > _EVERYDAY and not token.capital:
            return False
        adjacent = following is not None and following.gap == " " and not token.possessive
        acts = following is not None and following.gap == " " and (following.word in lists.person_verbs or token.possessive and (following.word,) in wording().kin)
        aged = bool(re.match(r",? (?:\(|is |aged |age )?\d{1,2}(?:[,.)]| years?| months?| and|$)", self.text[token.end : token.end + 18]))
        if token.word in lists.not_people and not (adjacent and following and following.capital and following.listed and token.listed):
            return False
        if token.word in lists.places and before in ("in", "to", "from", "of", "new", "north", "south", "west", "san", "near"):
            return False
        if not token.capital or self._titled:
            pair = adjacent and following is not None and following.listed and following.rarity < _COMMON and len(following.word) > 2
            named = len(token.word) > 2 and token.rarity < _COMMON and (acts or (pair and not token.rarity)) and token.listed
            return named and (token.word,) not in wording().openings and not self._is_clinical(index)
        pair = adjacent and following is not None and (following.capital and self._looks_named(following) or len(following.word) == 1 and following.raw != "I" and following.raw.isupper() or following.word in lists.particles)
        if token.listed:
            named = token.rarity < (_COMMON if not token.opens else 300) or ((pair or acts or aged or token.possessive or not token.opens and token.rarity < 30_000) and token.rarity < _EVERYDAY and (token.word,) not in wording().cues)
            if before in ("the", "a", "an", "my") and not (pair or token.possessive):
                return False
        else:
            named = self._is_odd(token) and bool(pair or acts or aged) and before not in ("the", "a", "an", "my", "take", "taking", "on")
        surnamed = pair and token.listed and not token.clinical and not self._is_clinical(index + 1)
        return named and (not self._is_clinical(index) or (surnamed and not token.clinical))

    def _extent(self, first: int) -> int:
        """A name runs on through middle names, initials and particles."""
        after = first + 1
        while after < min(len(self.row), first + _LONGEST_NAME):
            token, last = self.row[after], self.row[after - 1]
            initial = len(last.word) == 1 and token.gap in (".", ". ")
            if last.possessive or not (token.gap == " " or initial):
                break
            if token.word in self.lists.particles and after + 1 < len(self.row) and (self.row[after + 1].capital or self._word(after + 1) in self.lists.particles):
                joins = True
            elif len(token.word) == 1:
                joins = token.raw.isupper() and token.raw != "I"
            elif token.capital and not self._titled:
                joins = (token.listed or token.rarity < _EVERYDAY) and not (self._is_clinical(after) and token.clinical and not token.listed) and (not initial or self._looks_named(token))
            else:
                lower_too = not self.row[first].capital or self._titled
                surname = token.listed and token.rarity < _EVERYDAY and (token.word,) not in wording().cues and token.word not in self.lists.person_verbs
                joins = lower_too and (self._looks_named(token) or surname or self._is_odd(token)) and not (self._is_clinical(after) and token.clinical)
            if not joins:
                break
            after += 1
        return after
