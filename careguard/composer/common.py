"""Matching a question to one that the pack answers outright."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from careguard.composer.lines import Line, lines_of
from careguard.composer.meaning import without
from careguard.composer.ranking import Ranker, stored_vector
from careguard.composer.request import Request, intents_in
from careguard.composer.subjects import Subject
from careguard.composer.wording import alike, cue, filler, reworded, sentence, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.search_questions import ANY_MEDICINE, SUBJECT, common_questions
from careguard.knowledge.search_terms import phrase_pattern, terms
from careguard.models import embedding

_READ = 6
"""The wordings that are read for meaning, of those whose words fit best."""
_ALL_WORDS, _HALF_THE_WORDS = 0.56, 0.74
"""The cosine that a wording needs when the question has all of its key words, and when it has half."""
_DOUBT = 0.12
"""What is added to that for each word or intent that the entry lacks, and where no subject vouches for it."""
_INHERITED = 0.04
"""How far an entry on a class, or on all medicines, yields to one on the medicine itself."""


@dataclass(frozen=True, slots=True)
class _Wording:
    page: str
    text: str
    terms: frozenset[str]


@dataclass(frozen=True, slots=True)
class _Match:
    wording: _Wording
    subject: Subject | None
    held: float
    """The share of the wording's key words that the question has."""
    lean: float


class CommonAnswers:
    def __init__(
        self, request: Request, ranker: Ranker, knowledge: Knowledge, usable: Callable[[Line], bool]
    ) -> None:
        self._request, self._ranker, self._knowledge, self._usable = request, ranker, knowledge, usable
        self._vector = functools.cache(embedding.embed)

    def answer(self) -> list[Line]:
        """To the question, or else to the question with what was told just before it."""
        request = self._request
        if not (request.asks and embedding.available()):
            return []
        # "What are its side effects?" has most of the words of "does it cause sexual side effects?".
        found = self._answer(request.asked, 0.5 if request.focus else 1)
        return found or (self._answer(f"{request.story} {request.asked}", 1) if request.story else [])

    def _answer(self, asked: str, least: float) -> list[Line]:
        matches = (match for match in self._matches(asked) if match.held >= least)
        likeliest = sorted(matches, key=lambda m: (-m.held, -len(m.wording.terms), -m.lean))[:_READ]
        scored = [(score, match) for match in likeliest if (score := self._score(match, asked))]
        for _, match in sorted(scored, key=lambda pair: -pair[0]):
            (hit,) = self._knowledge.indexes[0].page(match.wording.page, "health")
            lines = lines_of(hit)
            # Half of such an answer may say the opposite of the whole.
            if self._speaks_to_the_risk(hit.text) and all(map(self._usable, lines)):
                return [*lines, *self._closing(match, hit.text)]
        return []

    def _matches(self, asked: str) -> Iterator[_Match]:
        request = self._request
        said = {same for term in terms(asked) for same in alike().get(term, (term,))}
        names = {term for subject in request.subjects for term in subject.said}
        earlier = request.background[:2] if cue("refers_back").search(asked) or request.story else ()
        for subject in (*request.subjects, *request.instead_of, *earlier, None):
            for owner, lean in self._owners(subject):
                for each in _wordings().get(owner, ()):
                    key = each.terms - filler()
                    # In "is this or that better?", only the small words say what is asked.
                    key = each.terms if not key or (subject is None and key <= names) else key
                    if not key.isdisjoint(said) and not (owner == ANY_MEDICINE and _is_on_card(key, subject)):
                        yield _Match(each, subject, len(key & said) / len(key), lean)

    def _owners(self, subject: Subject | None) -> Iterator[tuple[str, float]]:
        if subject is None:
            yield "", 0.0
            return
        pack, mention = self._knowledge.pack, subject.medicine
        cards = {hit.page.removeprefix("card:") for hit in subject.hits if hit.grade == "pack"}
        yield from ((card, 0.0) for card in sorted(cards))
        for code in mention.codes if mention else ():
            # What holds for a class of pills need not hold for one of them as a gel.
            if mention and (code not in pack.medicines or pack.medicines[code].routes[0] == mention.route):
                yield from ((group, -_INHERITED) for group in sorted(pack.family(code) & pack.classes.keys()))
        if mention:
            yield ANY_MEDICINE, -2 * _INHERITED

    def _score(self, match: _Match, asked: str) -> float:
        """Zero unless the question is the same one."""
        request, subject = self._request, match.subject
        names = {*subject.said, *" ".join(subject.names).split()} if subject else set()
        known, intents = _scope(match.wording.page)

        def unknown(term: str) -> bool:
            return term not in names and known.isdisjoint(alike().get(term, (term,)))

        others = [s for s in request.subjects if s is not subject and all(map(unknown, s.said))]
        # An answer that leaves out a medicine, or a word that changes the subject, is to another question.
        if (
            any(other.medicine and other.broader.isdisjoint(known) for other in others)
            or any(map(unknown, request.qualifiers & self._ranker.required))
            or (cue("denies").search(match.wording.text) and not cue("denies").search(asked))
        ):
            return 0.0
        another = any(not (each.loose or name in intents) for name, each in request.intents.items())
        doubts = sum(map(unknown, self._ranker.weighty)) + len(others) + another + (subject is None)
        needed = (_ALL_WORDS if match.held == 1 else _HALF_THE_WORDS) + _DOUBT * doubts
        cosine = float(stored_vector(match.wording.text) @ self._vector(without(asked, names)))
        return 1 + cosine - needed + match.lean if cosine >= needed else 0.0

    def _speaks_to_the_risk(self, answer: str) -> bool:
        """Whether it deals with the pregnancy, the alcohol or the overdose that the question raises."""
        raised = (each for name, each in self._request.intents.items() if name in wording().never_passed_over)
        return all(phrase_pattern(intent.says).search(answer) for intent in raised)

    def _closing(self, match: _Match, answer: str) -> list[Line]:
        first = f"card:{common_questions()[match.wording.page].about[0]}"
        for hit in match.subject.hits if match.subject else self._knowledge.indexes[0].page(first, "health"):
            if (hit.grade, hit.kind, hit.section) == ("pack", "topic", "see_doctor"):
                return [line for line in lines_of(hit) if self._usable(line)][:2]
        return [] if cue("refers_on").search(answer) else [Line(text=sentence("ask_pharmacist"))]


def _is_on_card(key: frozenset[str], subject: Subject | None) -> bool:
    """Whether the medicine's own card speaks of it, and so says more than an answer for all medicines."""
    return subject is not None and any(
        hit.grade == "pack" and key <= set(terms(hit.text)) for hit in subject.hits
    )


@functools.cache
def _scope(page: str) -> tuple[frozenset[str], frozenset[str]]:
    """The terms of a whole entry, and the intents of its wordings."""
    entry = common_questions()[page]
    asks = " ".join(map(reworded, entry.asks))
    return frozenset(terms(f"{asks} {entry.answer}")), frozenset(intents_in(asks, wording().health))


@functools.cache
def _wordings() -> dict[str, list[_Wording]]:
    """Under each thing that they are about, and under "" those that stand alone."""
    found = defaultdict[str, list[_Wording]](list)
    for page, entry in common_questions().items():
        for ask in map(reworded, entry.asks):
            text = without(ask, {SUBJECT.lower()})
            for owner in entry.about if text != ask else ("",):
                found[owner].append(_Wording(page, text, frozenset(terms(text))))
    return found
