"""How well a sentence answers a request."""

import functools
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from careguard.composer.lines import Line
from careguard.composer.request import Request
from careguard.composer.subjects import Subject
from careguard.composer.topics import is_topical
from careguard.composer.wording import Intent, alike, cue, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.search import authority
from careguard.knowledge.search_index import Hit
from careguard.knowledge.search_terms import phrase_pattern, terms
from careguard.knowledge.sources import Passage
from careguard.models import embedding
from careguard.text.words import frequency, respell

_EMBEDDED = 8
"""The sentences that are read for meaning, of those whose words fit best."""
_IN_HEADING, _IN_PASSAGE = 0.85, 0.5
_LEAN = {"pack": 0.2, "local": 0.3, "label": -0.1}
_EVERYDAY, _EVERYDAY_WEIGHT = 30_000, 1.5
"""The dictionary frequency above which a word is everyday talk, and the most that such a word weighs."""
_TECHNICAL = 300
"""Nobody uses a word rarer than this in passing, so an answer that ignores it is to another question."""
_UNCOMMON = 3_000
"""A word rarer than this can be a question's subject, although no page goes by it."""
_HALF, _MOSTLY = 0.45, 0.65
_MONEY = re.compile(r"[£$€] ?\d|\d (?:dollars|pounds|euros)")


@dataclass(frozen=True, slots=True)
class Fit:
    line: Line
    covered: float
    """The share of the request's subjects and focus, by rarity, that the sentence accounts for."""
    specific: bool
    """It holds something of the request beyond the subject of its own page."""
    on_subject: bool
    """Its page is about a subject of the conversation."""
    intent: float
    lean: float
    """What its source's grade, its date and its tie to the conversation add."""
    cosine: float = 0.0

    @property
    def score(self) -> float:
        return self.covered + 0.5 * self.intent + 0.8 * self.cosine + self.lean


class Ranker:
    def __init__(self, request: Request, knowledge: Knowledge) -> None:
        self._request = request
        said = [term for subject in request.subjects for term in subject.said]
        self.weights = defaultdict(lambda: 1.0, knowledge.query("", also=[*said, *request.focus]).weights)
        self.required = set(request.qualifiers)
        if request.subjects:
            # The sources rarely use a word of everyday talk, which does not make it a telling one.
            for word in re.findall(r"[a-z]+", request.asked.lower()):
                for term in set(terms(word)) & set(request.focus):
                    if not is_topical(term) and (frequency(word) > _EVERYDAY or word.endswith("ly")):
                        self.weights[term] = min(self.weights[term], _EVERYDAY_WEIGHT)
                        self.required.discard(term)
                    elif (
                        frequency(word) < _TECHNICAL
                        and len(word) > 4
                        and term not in alike()
                        and respell(word) == word
                    ):
                        self.required.add(term)
        self.telling = {
            term
            for word in re.findall(r"[a-z]{3,}", request.asked.lower())
            for term in set(terms(word)) & set(request.focus)
            if frequency(word) < _UNCOMMON and term not in alike()
        }
        self.weighty = [term for term in request.focus if is_topical(term) or term in self.telling]
        """The focus terms that an answer cannot pass over. Everyday words may go unanswered."""
        self._pages = {s: {hit.page for hit in s.hits} for s in (*request.subjects, *request.background)}
        self._context = functools.cache(self._context_of)
        self._cosine = functools.cache(self._cosine_of)

    def rank(self, lines: Sequence[Line], intent: Intent | None) -> list[Fit]:
        """The lines that suit the intent, or with none all of them, best first."""
        fits = [fit for line in lines if (fit := self._fit(line, intent))]
        fits = sorted(fits, key=lambda fit: -fit.score)[: _EMBEDDED * (1 if self._request.subjects else 2)]
        if self._request.focus or len(self._request.subjects) > 1:
            fits = [replace(fit, cosine=self._cosine(fit.line)) for fit in fits]
        return sorted(fits, key=lambda fit: -fit.score)

    def misses(self, fit: Fit, intent: Intent | None) -> bool:
        """Whether the passage ignores something weighty in the question."""
        source = fit.line.source
        assert isinstance(source, Hit)
        held = {term for part in self._context(source) for term in part}

        def lacks(term: str) -> bool:
            return alike().get(term, frozenset({term})).isdisjoint(held)

        # What a medicine is for does not say whether it helps with something else.
        others = [s for s in self._request.subjects if not s.is_medicine and not s.lasting]
        general = source.kind == "medicine" and (intent is None or intent.loose or intent.about == "topic")
        if general and any(any(map(lacks, s.said)) and not mentions(fit.line.terms, s) for s in others):
            return True
        # A sentence that had to speak of the very thing asked has not missed the point.
        exact = intent is not None and intent.strict and source.section in intent.sections and fit.on_subject
        return fit.covered < (_HALF if exact else _MOSTLY) and any(map(lacks, self.weighty))

    def is_aside(self, line: Line) -> bool:
        """Whether it holds only in a situation, such as drinking or stopping, that was not asked about."""
        asked = (section for intent in self._request.intents.values() for section in intent.sections)
        return line.section in wording().situational and line.section not in asked

    def _fit(self, line: Line, intent: Intent | None) -> Fit | None:
        request, source = self._request, line.source
        assert source is not None
        page = source.page if isinstance(source, Hit) else ""
        about = [subject for subject, pages in self._pages.items() if page in pages]
        heading, passage = self._context(source)
        # A section on treatment answers "what helps?" only for its own page's subject.
        titled = not request.subjects and set(request.focus) <= set(heading)
        suits = intent_fit(line, intent, by_section=bool(about) or titled) if intent else 0.0
        if intent and not suits:
            return None
        places = (1.0, line.terms), (_IN_HEADING, heading), (_IN_PASSAGE, passage)
        credits: list[tuple[float, float]] = []
        for subject in request.subjects:
            credit = (
                1.0 if subject in about else next((c for c, found in places if mentions(found, subject)), 0)
            )
            if subject.medicine and credit < _IN_HEADING:
                # What one medicine's page says of a class, it says of each member.
                if not (any(other.medicine for other in about) and mentions_kind(line.terms, subject)):
                    return None
                credit = _IN_HEADING
            credits.append((max(self.weights[term] for term in subject.said), credit))
        specific = sum(credit >= _IN_HEADING for _, credit in credits) > 1
        for term in request.focus:
            options = alike().get(term, frozenset({term}))
            credit = next((credit for credit, found in places if not options.isdisjoint(found)), 0.0)
            if not credit and term in self.required:
                return None
            specific |= credit >= _IN_HEADING
            credits.append((self.weights[term], credit))
        covered = sum(w * credit for w, credit in credits) / sum(w for w, _ in credits) if credits else 0.0
        return Fit(line, covered, specific, bool(about), suits, self._lean(line, about))

    def _lean(self, line: Line, about: list[Subject]) -> float:
        if not isinstance(line.source, Hit):
            return 0.0
        # Cards are written for patients, and a clinic's own page is what the operator wants said.
        lean = _LEAN.get(line.source.grade, 0.0) + authority(line.source) - 1
        links = bool(about) and any(mentions(line.terms, s) for s in self._pages if s not in about)
        aside = line.before is not None or line.section == "see_doctor" or bool(cue("sends").match(line.text))
        return lean + 0.1 * bool(about) + 0.3 * links - 0.15 * aside - 0.3 * self.is_aside(line)

    @staticmethod
    def _context_of(source: Hit | Passage) -> tuple[tuple[str, ...], tuple[str, ...]]:
        heading = terms(source.title if isinstance(source, Hit) else "")
        if isinstance(source, Hit) and source.kind in ("document", "note"):
            heading = source.heading.split()
        return tuple(heading), tuple(terms(source.text))

    @functools.cached_property
    def _vector(self) -> NDArray[np.float32]:
        asked = self._request.asked
        for subject in self._request.medicines:
            if subject.medicine:
                asked = asked.replace(subject.medicine.text, subject.medicine.name)
        if not self._request.subjects:  # A follow-up's focus holds the earlier message's words too.
            asked = " ".join([asked, *(term for term in self._request.focus if term not in terms(asked))])
        return embedding.embed(asked)

    def similarity(self, text: str) -> float:
        """The cosine of the question and one of the knowledge base's own sentences."""
        return float(stored_vector(text) @ self._vector) if embedding.available() else 0.0

    def _cosine_of(self, line: Line) -> float:
        if isinstance(line.source, Hit) or not embedding.available():
            return self.similarity(line.text)
        return float(embedding.embed(line.text) @ self._vector)


def intent_fit(line: Line, intent: Intent, *, by_section: bool) -> float:
    """From 0 to 1: the right section counts for most, and the right words for the rest."""
    says = bool(phrase_pattern(intent.says).search(_MONEY.sub(" money ", line.text)))
    in_label = line.source is not None and line.source.grade == "label"
    if not says and (intent.strict or (intent.strict_in_labels and in_label)):
        return 0.0
    if by_section and line.section in intent.sections:
        return 0.8 - 0.15 * intent.sections.index(line.section) + 0.2 * says
    if says and line.section != "see_doctor":
        return 0.5
    hinted = by_section and line.section == "about" and phrase_pattern(intent.hints).search(line.text)
    return 0.3 if hinted else 0.0


def mentions(found: Sequence[str], subject: Subject) -> bool:
    return _holds(found, subject.names)


def mentions_kind(found: Sequence[str], subject: Subject) -> bool:
    """Whether the terms name one of a medicine's ingredients or classes."""
    return _holds(found, subject.broader)


def _holds(found: Sequence[str], names: frozenset[str]) -> bool:
    text = f" {' '.join(found)} "
    return any(f" {name} " in text for name in names)


# Only the knowledge base's own sentences are kept: nothing that a patient or a caller wrote.
stored_vector = functools.lru_cache(maxsize=4096)(embedding.embed)
