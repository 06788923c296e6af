"""Matching a question to one that the pack answers outright."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from careguard.composer.lines import Line, lines_of
from careguard.composer.meaning import without
from careguard.composer.ranking import Ranker, stored_vector
from careguard.composer.request import Request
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
_UNEXPLAINED = 0.12
"""What is added to that for each weighty word of the question that the entry lacks."""
_ALONE = 0.12
"""The same for a wording that stands alone, since no subject vouches for it."""
_INHERITED = 0.04
"""How far an entry on a class, or on all medicines, yields to one on the medicine itself."""


@dataclass(frozen=True, slots=True)
class _Wording:
    page: str
    text: str
    key: frozenset[str]
    known: frozenset[str]
    """The terms of its whole entry."""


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
        self._said = {same for term in terms(request.asked) for same in alike().get(term, (term,))}
        self._vector = functools.cache(embedding.embed)

    def answer(self) -> list[Line]:
        if not (self._request.asks and embedding.available()):
            return []
        likeliest = sorted(self._matches(), key=lambda m: (-m.held, -len(m.wording.key), -m.lean))[:_READ]
        scored = [(score, match) for match in likeliest if (score := self._score(match))]
        for _, match in sorted(scored, key=lambda pair: -pair[0]):
            (hit,) = self._knowledge.indexes[0].page(match.wording.page, "health")
            lines = lines_of(hit)
            # Half of such an answer may say the opposite of the whole.
            if self._speaks_to_the_risk(hit.text) and all(map(self._usable, lines)):
                return [*lines, *self._closing(match, hit.text)]
        return []

    def _matches(self) -> Iterator[_Match]:
        request = self._request
        earlier = request.background[:1] if cue("refers_back").search(request.asked) else ()
        for subject in (*request.subjects, *request.instead_of, *earlier, None):
            said = self._said - set(subject.said if subject else ())
            for owner, lean in self._owners(subject):
                for each in _wordings().get(owner, ()):
                    if (held := len(each.key & said) / len(each.key)) >= 0.5:
                        yield _Match(each, subject, held, lean)

    def _owners(self, subject: Subject | None) -> Iterator[tuple[str, float]]:
        if subject is None:
            yield "", 0.0
            return
        pack, mention = self._knowledge.pack, subject.medicine
        cards = {hit.page.removeprefix("card:") for hit in subject.hits if hit.grade == "pack"}
        yield from ((card, 0.0) for card in sorted(cards))
        if mention:
            # What holds for a class of pills need not hold for one of them as a gel.
            usual = [
                c
                for c in mention.codes
                if c not in pack.medicines or pack.medicines[c].routes[0] == mention.route
            ]
            classes = {code for own in usual for code in pack.family(own) if code in pack.classes}
            yield from ((code, -_INHERITED) for code in sorted(classes))
            yield ANY_MEDICINE, -2 * _INHERITED

    def _score(self, match: _Match) -> float:
        """Zero unless the question is the same one."""
        request, subject = self._request, match.subject
        names = (
            {*subject.said, *(term for name in subject.names for term in name.split())} if subject else set()
        )
        others = [other for other in request.subjects if other is not subject]

        def unknown(term: str) -> bool:
            return term not in names and match.wording.known.isdisjoint(alike().get(term, (term,)))

        # An answer that leaves out a medicine, or a word that changes the subject, is to another question.
        if any(
            o.medicine and all(map(unknown, o.said)) and o.broader.isdisjoint(match.wording.known)
            for o in others
        ):
            return 0.0
        if any(map(unknown, request.qualifiers & self._ranker.required)):
            return 0.0
        unexplained = sum(map(unknown, self._ranker.weighty)) + sum(all(map(unknown, o.said)) for o in others)
        cosine = float(stored_vector(match.wording.text) @ self._vector(without(request.asked, names)))
        needed = _ALL_WORDS if match.held == 1 else _HALF_THE_WORDS
        needed += _UNEXPLAINED * unexplained + _ALONE * (subject is None)
        return 1 + cosine - needed + match.lean if cosine >= needed else 0.0

    def _speaks_to_the_risk(self, answer: str) -> bool:
        """Whether it deals with the pregnancy, the alcohol or the missed dose that the question raises."""
        intents = (
            each for name, each in self._request.intents.items() if name in wording().never_passed_over
        )
        return all(phrase_pattern(intent.says).search(answer) for intent in intents)

    def _closing(self, match: _Match, answer: str) -> list[Line]:
        first = common_questions()[match.wording.page].about[0]
        hits = (
            match.subject.hits
            if match.subject
            else self._knowledge.indexes[0].page(f"card:{first}", "health")
        )
        if care := [
            hit for hit in hits if (hit.grade, hit.kind, hit.section) == ("pack", "topic", "see_doctor")
        ]:
            return [line for line in lines_of(care[0]) if self._usable(line)][:2]
        return [] if cue("refers_on").search(answer) else [Line(text=sentence("ask_pharmacist"))]


@functools.cache
def _wordings() -> dict[str, list[_Wording]]:
    """Under each thing that they are about, and under "" those that stand alone."""
    found = defaultdict[str, list[_Wording]](list)
    for page, entry in common_questions().items():
        asks = [reworded(ask) for ask in entry.asks]
        known = frozenset(terms(" ".join([*asks, entry.answer])))
        for ask in asks:
            text = without(ask, {SUBJECT.lower()})
            own = frozenset(terms(text))
            for owner in () if not own else entry.about if text != ask else ("",):
                found[owner].append(_Wording(page, text, own - filler() or own, known))
    return found
