"""How well a sentence answers a request."""

import functools
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from careguard.composer.lines import Line
from careguard.composer.request import Request
from careguard.composer.subjects import Subject
from careguard.composer.wording import Intent, alike
from careguard.knowledge.base import Knowledge
from careguard.knowledge.search import authority
from careguard.knowledge.search_index import Hit
from careguard.knowledge.search_terms import phrase_pattern, terms
from careguard.models import embedding

_EMBEDDED = 8
"""The sentences that are read for meaning, of those whose words fit best."""
_IN_HEADING, _IN_PASSAGE = 0.9, 0.5
_MONEY = re.compile(r"[£$€] ?\d|\d (?:dollars|pounds|euros)")


@dataclass(frozen=True, slots=True)
class Fit:
    line: Line
    covered: float
    """The share of the request's subjects and focus, by rarity, that the sentence accounts for."""
    specific: bool
    """It holds something of the request beyond the subject of its own page."""
    intent: float
    cosine: float = 0.0
    lean: float = 0.0
    """What its source's grade, its date and its tie to the conversation add."""

    @property
    def score(self) -> float:
        return self.covered + 0.5 * self.intent + 0.4 * self.cosine + self.lean


class Ranker:
    def __init__(self, request: Request, knowledge: Knowledge) -> None:
        self._request, self._knowledge = request, knowledge
        said = [term for subject in request.subjects for term in subject.said]
        self._weights = defaultdict(lambda: 1.0, knowledge.query("", also=[*said, *request.focus]).weights)
        self._pages = {s: {hit.page for hit in s.hits} for s in (*request.subjects, *request.background)}
        self._context = functools.cache(self._context_of)

    def rank(self, lines: Sequence[Line], intent: Intent | None) -> list[Fit]:
        """The lines that suit the intent, or with none all of them, best first."""
        suited = ((line, intent_fit(line, intent) if intent else 0.0) for line in lines)
        fits = [self._fit(line, fit) for line, fit in suited if fit or not intent]
        fits = sorted(fits, key=lambda fit: -fit.score)[:_EMBEDDED]
        if self._request.focus or len(self._request.subjects) > 1:
            fits = [self._with_cosine(fit) for fit in fits]
        return sorted(fits, key=lambda fit: -fit.score)

    def _fit(self, line: Line, intent: float) -> Fit:
        assert line.source is not None
        own, (heading, passage) = set(line.terms), self._context(line.source)
        page = line.source.page if isinstance(line.source, Hit) else ""
        total = held = 0.0
        specific = False
        for subject in self._request.subjects:
            weight = max(self._weights[term] for term in subject.said)
            mentioned = page not in self._pages[subject] and _mentions(line.terms, subject)
            specific |= mentioned and len(self._request.subjects) > 1
            total += weight
            if page in self._pages[subject]:
                held += weight
            elif mentioned or _mentions(heading, subject):
                held += weight * _IN_HEADING
            elif _mentions(passage, subject):
                held += weight * _IN_PASSAGE
        for term in self._request.focus:
            options, weight = alike().get(term, {term}), self._weights[term]
            credits = (1.0, own), (_IN_HEADING, heading), (_IN_PASSAGE, passage)
            credit = next((credit for credit, found in credits if not set(options).isdisjoint(found)), 0.0)
            specific |= credit >= _IN_HEADING
            total, held = total + weight, held + weight * credit
        return Fit(line, held / total if total else 0.0, specific, intent, lean=self._lean(line, page))

    def _lean(self, line: Line, page: str) -> float:
        if not isinstance(line.source, Hit):
            return 0.0
        # Cards are written for patients, and a clinic's own page is what the operator wants said.
        lean = (
            {"pack": 0.2, "local": 0.25, "label": -0.1}.get(line.source.grade, 0.0)
            + authority(line.source)
            - 1
        )
        ours = [subject for subject, pages in self._pages.items() if page in pages]
        tied = any(s in ours or _mentions(line.terms, s) for s in self._request.background[:1])
        about_both = (
            tied and bool(ours) and any(_mentions(line.terms, s) for s in self._pages if s not in ours)
        )
        return lean + 0.1 * bool(ours) + 0.2 * about_both - 0.1 * (line.before is not None)

    @staticmethod
    def _context_of(source: Hit) -> tuple[tuple[str, ...], tuple[str, ...]]:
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
        return embedding.embed(asked)

    def _with_cosine(self, fit: Fit) -> Fit:
        if not embedding.available():
            return fit
        stored = isinstance(fit.line.source, Hit)
        cosine = float((_stored_vector if stored else embedding.embed)(fit.line.text) @ self._vector)
        return Fit(fit.line, fit.covered, fit.specific, fit.intent, cosine, fit.lean)


def intent_fit(line: Line, intent: Intent) -> float:
    """From 0 to 1: the right section counts for most, and the right words for the rest."""
    says = bool(phrase_pattern(intent.says).search(_MONEY.sub(" money ", line.text)))
    if intent.strict and not says:
        return 0.0
    if line.section in intent.sections:
        return 0.8 - 0.15 * intent.sections.index(line.section) + 0.2 * says
    if says and line.section != "see_doctor":
        return 0.5
    return 0.3 if line.section in intent.otherwise else 0.0


def _mentions(found: Sequence[str], subject: Subject) -> bool:
    text = f" {' '.join(found)} "
    return any(f" {name} " in text for name in subject.names)


# Only the knowledge base's own sentences are kept: nothing that a patient or a caller wrote.
_stored_vector = functools.lru_cache(maxsize=4096)(embedding.embed)
