"""Finding people's names, by adding up the evidence of a word, its capital and its neighbours."""

import functools
import hashlib
import re
from collections.abc import Collection, Iterator

from careguard.patient.terms import Vocabulary
from careguard.patient.wordlists import wording
from careguard.privacy.known_names import fold, is_listed_name
from careguard.privacy.terms import Kind, Term, read_terms
from careguard.privacy.wordlists import words
from careguard.text.words import frequency, nearest_english

# A word is a name when its evidence reaches this. A listed name with a capital just does.
_ENOUGH = 4
_KINDS: dict[Kind, int] = {
    "name": 3, "unheard-of": 1, "rare word": 0, "name or word": -1, "word": -3, "everyday word": -7,
}  # fmt: skip
_INTRODUCED, _TITLED, _KNOWN, _RELATED, _SIGNED, _LED, _ACTS, _SURNAMED = 7, 5, 4, 3, 3, 2, 2, 2
_CLINICAL, _EPONYM, _NOT_A_PERSON, _DOUBTFUL = -7, -3, -4, -2
_NAMELIKE = ("name", "name or word", "unheard-of")
_LONGEST_NAME = 5
_COMMON_WORD = 3_000
_AN_AGE = re.compile(r",? (?:\(|is |aged |age )?\d{1,2}(?:[,.)]| years?| months?| and|$)")
_NOT_A_PERSONS_NAME = re.compile(
    r"\b(?:brand|generic|drug|trade|medicine|medication|chemical|product|its|the) names?\b"
)


def digest(word: str) -> str:
    return hashlib.sha256(fold(word).encode()).hexdigest()[:16]


def find_names(text: str, knowledge: Vocabulary, known: Collection[str]) -> list[tuple[int, int, list[str]]]:
    """Each name's span, with the digests of its words."""
    finder = _Finder(text, knowledge, set(known))
    found = list(finder.names())
    # A name that is explained late in the text may also stand earlier.
    return list(finder.names()) if finder.known != set(known) else found


class _Finder:
    def __init__(self, text: str, knowledge: Vocabulary, known: set[str]) -> None:
        self.text, self.knowledge, self.known = text, knowledge, known
        self.row, self.lists = read_terms(text), words()
        capitals = sum(term.raw[0].isupper() for term in self.row)
        # In shouted text, or where every word has one, a capital says nothing.
        self.all_capitals = len(self.row) > 9 and capitals > 0.8 * len(self.row)

    def names(self) -> Iterator[tuple[int, int, list[str]]]:
        index = 0
        while index < len(self.row):
            after = index + 1
            if self._is_name(index) or (self._may_be_a_first_name(index) and self._is_name(index + 1)):
                while after - index < _LONGEST_NAME and self._continues(index, after):
                    after += 1
                index = self._with_initials(index)
                parts = [
                    t for t in self.row[index:after] if len(t.word) > 1 and t.word not in self.lists.particles
                ]
                digests = [digest(term.raw) for term in parts]
                self.known.update(digests)
                yield self.row[index].start, self.row[after - 1].end, digests
            index = after

    def _with_initials(self, index: int) -> int:
        while self._is_initial(index - 1):
            index -= 1
        return index

    def _is_initial(self, index: int) -> bool:
        """The "A." of "A. K. Rao", and not that of "vitamin A. Kate says"."""
        if index < 0 or len(self.row[index].raw) > 1 or not self.row[index].raw.isupper():
            return False
        term, before = self.row[index], self._word(index - 1)
        lettered = term.gap == " " and len(before) > 1 and not self._follows(index, self.lists.leads)
        return self.row[index + 1].gap in (".", ". ") and (not lettered or self._is_titled(index))

    def _is_name(self, index: int) -> bool:
        term = self.row[index]
        if term.kind == "everyday word" and not (term.capital and term.listed):
            return False
        evidence = self._own(term) + self._cues(index)
        # The doubts cost the most to work out, so they come last.
        return evidence >= _ENOUGH and evidence + self._doubts(index) >= _ENOUGH

    def _may_be_a_first_name(self, index: int) -> bool:
        """ "Comfort Balogun": a capitalised word takes its meaning from the surname after it."""
        term = self.row[index]
        if not term.capital or self.all_capitals or not self._has_surname(index, of_any_word=True):
            return False
        plausible = term.kind != "everyday word" and (term.listed or term.kind != "word" or not term.opens)
        plausible = plausible or (not term.opens and self._is_led(index))
        return plausible and self._doubts(index) > _NOT_A_PERSON

    def _own(self, term: Term) -> int:
        marked = term.capital and not self.all_capitals
        # "Will" and "May" in the middle of a sentence.
        kind = "name or word" if term.kind == "everyday word" and marked else term.kind
        short_form = term.raw.isupper() and len(term.word) < 5 and not self.all_capitals
        return _KINDS[kind] + (0 if not marked else 1 if term.opens else 2) + _DOUBTFUL * short_form

    def _cues(self, index: int) -> int:
        term, before = self.row[index], 0
        if len(term.gap) <= 3 and not any(mark in term.gap for mark in "!?\n"):
            if self._is_titled(index):
                before = _TITLED + term.opens
            elif "." not in term.gap:
                introduced, related = self._is_introduced(index), self._is_related(index)
                # "I'm Will": after such words, a listed name with a capital is not the word that it spells.
                led = (_LED + (term.capital and term.listed and not self.all_capitals)) * self._is_led(index)
                before = max(_INTRODUCED * introduced, _RELATED * related, led)
        before = max(before, (_SIGNED + term.opens) * self._signs(index), _RELATED * self._is_glossed(index))
        before += _SURNAMED * self._is_initial(index - 1)
        # "Will it pass?" is not about Will.
        asks = (
            term.opens and term.kind == "everyday word" and self._word(index + 1) not in ("is", "has", "was")
        )
        known = bool(self.known) and not asks and digest(term.raw) in self.known
        return before + _KNOWN * known + self._acts(index) + _SURNAMED * self._has_surname(index)

    def _doubts(self, index: int) -> int:
        term, lists, before = self.row[index], self.lists, self._word(index - 1)
        if term.word in lists.titles:
            return -_ENOUGH * 3
        if self._follows(index, lists.own_introductions) or (
            term.capital and self._is_titled(index) and before in lists.surname_titles
        ):
            return 0
        doubts = _CLINICAL * (term.start in self._clinical or self._names_a_thing(index))
        parts = term.word.split("-")
        doubts += _EPONYM * any(
            part in lists.eponyms or part.removesuffix("s") in lists.eponyms for part in parts
        )
        doubts += _NOT_A_PERSON * (term.word in lists.not_people and not self._has_surname(index))
        doubts += _NOT_A_PERSON * (term.word in lists.places and before in lists.before_places)
        # The rest of a Latin name: "Fibrodysplasia Ossificans".
        doubts += _EPONYM * (
            not term.listed
            and term.gap == " "
            and len(before) > 8
            and before.endswith(lists.clinical_endings)
        )
        doubts += _DOUBTFUL * (before in lists.before_things and term.gap == " ")
        if not term.listed:
            slip = (
                (not term.capital or len(term.word) > 8)
                and len(term.word) < 20
                and frequency(nearest_english(term.word) or "") > _COMMON_WORD
            )
            doubts += _DOUBTFUL * (term.word.endswith(lists.clinical_endings) or slip)
        return doubts

    @functools.cached_property
    def _clinical(self) -> set[int]:
        """The offsets inside a medicine's or a condition's name. A near miss of one may be a person."""
        lexicon = self.knowledge.lexicon
        spans = [
            (m.start, m.end)
            for m in lexicon.medicines(self.text)
            if not (m.fuzzy and m.text.istitle() and len(m.text) < 8)
        ]
        spans += [
            (m.start, m.end)
            for m in lexicon.conditions(self.text)
            if " " in m.text or not is_listed_name(m.text)
        ]
        return {offset for start, end in spans for offset in range(start, end)}

    def _names_a_thing(self, index: int) -> bool:
        """ "Williams syndrome", "Rocky Mountain spotted fever"; but "Anna's fever" is Anna's."""
        possessive = self.row[index].possessive
        for ahead in self.row[index + 1 : index + 4]:
            if ahead.gap.strip(" -'0123456789"):
                break
            if ahead.word in self.lists.eponym_nouns:
                return not possessive or ahead.word not in self.lists.anyones
            if not ahead.raw[0].isupper() and not ahead.word.endswith("ed"):
                break
        return False

    def _word(self, index: int) -> str:
        return self.row[index].word if 0 <= index < len(self.row) else ""

    def _follows(self, index: int, phrases: frozenset[str]) -> bool:
        first, second, third = (self._word(index - back) for back in (3, 2, 1))
        return third in phrases or f"{second} {third}" in phrases or f"{first} {second} {third}" in phrases

    def _is_led(self, index: int) -> bool:
        its = self._word(index - 1) == "it" and self.row[index - 1].possessive
        return its or self._follows(index, self.lists.leads)

    def _is_glossed(self, index: int) -> bool:
        """ "Siobhan (my sister)", "Tom, my son,"."""
        if self._word(index + 1) not in ("my", "our") or self.row[index + 1].gap.strip() not in ("(", ","):
            return False
        kin = (self._word(index + 2),) in wording().kin and not self.row[index + 2].possessive
        return kin and self.text[self.row[index + 2].end :][:1] in (")", ",") and self.row[index].capital

    def _is_introduced(self, index: int) -> bool:
        if self._follows(index, self.lists.own_introductions):
            return True
        if not self._follows(index, self.lists.introductions):
            return False
        cue = " ".join(self._word(index - back) for back in (4, 3, 2, 1))
        if cue.endswith(("called", "named", "known as")):
            return any(
                (part,) in wording().kin or part in ("he", "she", "who", "doctor") for part in cue.split()
            )
        labelled = not cue.endswith("name") or self.row[index].gap.strip() in (":", "-", "=")
        return labelled and not _NOT_A_PERSONS_NAME.search(cue)

    def _is_titled(self, index: int) -> bool:
        if self._word(index - 1) not in self.lists.titles:
            return False
        title, gap = self.row[index - 1], self.row[index].gap
        # "I saw the doctor. Tylenol helped" and "I have MS" hold no title.
        abbreviated = len(title.word) <= 4 and self._word(index - 2) not in ("my", "the", "a")
        return (
            not title.possessive
            and title.raw != "MS"
            and (gap == " " or (abbreviated and gap.strip() == "."))
        )

    def _is_related(self, index: int) -> bool:
        """ "My son Oliver", "my GP, Amara"."""
        before = (self._word(index - 1),)
        person = before in wording().kin or "clinician" in wording().cues.get(before, ())
        aged = before == ("old",) and self._word(index - 2) in ("year", "month")
        return (
            (person or aged)
            and not self.row[index - 1].possessive
            and self.row[index].gap.strip() in ("", ",", "(")
        )

    def _signs(self, index: int) -> bool:
        """The last words of a line, after "thanks" or a dash."""
        term, rest = self.row[index], self.row[index + 1 : index + 5]
        more = next((n for n, later in enumerate(rest) if later.gap.strip(" .")), len(rest))
        if more > 3 or not index:
            return False
        last = index + more == len(self.row) - 1 and "?" not in self.text[term.end :]
        dashed = term.gap.rstrip().endswith(("-", "~")) and term.gap != "-"
        alone = term.opens and ":" not in term.gap and term.listed and all(t.capital for t in (term, *rest))
        return self._follows(index, self.lists.sign_offs) or (last and (dashed or alone))

    def _acts(self, index: int) -> int:
        """Whether what follows is what a person does, has or is."""
        term = self.row[index]
        if _AN_AGE.match(self.text, term.end, term.end + 18):
            return _ACTS
        following = self.row[index + 1] if index + 1 < len(self.row) else None
        if following is None or following.gap not in (" ", ", "):
            return 0
        if term.possessive:
            owned = (following.word,)
            return _ACTS * (owned in wording().kin or "clinician" in wording().cues.get(owned, ()))
        verbs = self.lists.person_verbs
        return _ACTS * (following.word in verbs or f"{following.word} {self._word(index + 2)}" in verbs)

    def _has_surname(self, index: int, *, of_any_word: bool = False) -> bool:
        term = self.row[index]
        following = self.row[index + 1] if index + 1 < len(self.row) else None
        if following is None or following.gap != " " or term.possessive or following.capital != term.capital:
            return False
        if term.capital and not self.all_capitals:
            return following.kind in ("name", "name or word") or (
                following.kind == "unheard-of" and (of_any_word or term.kind != "word")
            )
        # Without capitals, two short words of another language would pass for a name.
        return following.kind == term.kind == "name" and min(len(term.word), len(following.word)) > 3

    def _is_a_field(self, index: int) -> bool:
        return ":" in self.row[index].gap or self.row[index].raw.isupper()

    def _continues(self, first: int, index: int) -> bool:
        """A name runs on through middle names, initials and particles."""
        if index >= len(self.row):
            return False
        term, last = self.row[index], self.row[index - 1]
        after_initial = len(last.word) == 1 and term.gap in (".", ". ")
        # "GONZALEZ, Maria", as on a form.
        if term.gap == ", " and index == first + 1 and self._is_a_field(first):
            labels = term.word in self.lists.record_words or (term.raw.isupper() and len(term.word) < 4)
            return (
                term.raw[0].isupper() and term.kind in _NAMELIKE and not labels and self._doubts(index) == 0
            )
        if last.possessive or not (term.gap == " " or after_initial):
            return False
        if term.word in self.lists.particles and index + 1 < len(self.row):
            return (
                self.row[index + 1].capital
                or self.row[index + 1].word in self.lists.particles
                or term.capital
            )
        if len(term.word) == 1:
            return term.raw.isupper() and term.raw != "I"
        if term.start in self._clinical and not term.listed and not term.capital:
            return False
        if term.capital and not self.all_capitals and not after_initial:
            line_ends = index + 1 == len(self.row) or self.row[index + 1].gap != " "
            plain = term.kind == "everyday word" and not (term.listed or line_ends)
            return not plain and term.word not in self.lists.never_names
        same_case = (self.row[first].capital == term.capital and index - first < 3) or after_initial
        return (
            same_case and term.kind in (*_NAMELIKE, "rare word") and term.word not in self.lists.person_verbs
        )
