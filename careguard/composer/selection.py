"""Choosing the sentence that answers, and the few that should follow it."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from careguard.checks.case import Case
from careguard.composer import effects
from careguard.composer.common import CommonAnswers
from careguard.composer.lines import Line, lines_of
from careguard.composer.nearest import Nearest
from careguard.composer.ranking import Fit, Ranker, intent_fit
from careguard.composer.request import Request
from careguard.composer.subjects import Subject
from careguard.composer.wording import Intent, cue, sentence, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.search_index import Hit
from careguard.knowledge.search_terms import terms
from careguard.models import embedding

_ANSWERING = 3
"""The most sentences taken from the section that answers."""
_WHOLE = 0.8
"""The share of a question below which a sentence is doubted."""
_SAME_CLAIM = 0.72
_PER_SECTION = 5
"""The most passages read from one section of a page. A label's can run to dozens."""


class Selector:
    def __init__(
        self, request: Request, case: Case, knowledge: Knowledge, usable: Callable[[Line], bool]
    ) -> None:
        self._request, self._case, self._knowledge, self._usable = request, case, knowledge, usable
        self._readable = case.domain == "health" and not case.evidence
        self._ranker = Ranker(request, knowledge)
        self._nearest = Nearest(request, self._ranker, knowledge, usable)
        self._common = CommonAnswers(request, self._ranker, knowledge, usable)
        self._lines = functools.cache(lines_of)

    def answer(self) -> list[Line]:
        """The answer to the first intent that can be met, or to the question's words alone."""
        request = self._request
        if not (request.subjects or request.focus or self._case.evidence):
            return []
        if fact := self._against_myth():
            return [*fact, Line(text=sentence("ask_doctor"))]
        if "compare" in request.intents and not self._case.evidence and (both := self._compared()):
            return both
        cause = None if self._case.evidence else effects.cause_in(request)
        for name, intent in {} if cause else request.intents.items():
            if each := self._for_each(intent):
                return each
            if name != "compare" and (fit := self._best(intent)):
                return self._settled(fit, intent)
            if intent.strict or name in ("compare", "side_effects"):
                break  # A looser intent further down would answer another question.
        if (request.focus or len(request.subjects) > 1) and (fit := self._best(None)):
            return self._settled(fit, None)
        return effects.listed_effects(cause, request, self._knowledge, self._usable) if cause else []

    def common(self) -> list[Line]:
        """The pack's answer, if this is one of its common questions."""
        return self._common.answer() if self._readable else []

    def nearest(self, *, beyond: Line | None = None) -> list[Line]:
        """The fall-back, which reads a health question's subject for meaning."""
        return self._nearest.answer(beyond=beyond) if self._readable else []

    def _settled(self, fit: Fit, intent: Intent | None) -> list[Line]:
        """A sentence that leaves part of the question out gives way to a better one, or admits it."""
        request, source = self._request, fit.line.source
        partial = fit.covered < _WHOLE and bool(request.focus or len(request.subjects) > 1)
        better = self.nearest(beyond=fit.line) if partial and not (intent and intent.strict) else []
        # "Treated" and "can I take" occur in passing. Any other intent is what the question is for.
        if better and (intent is None or intent.advice or intent_fit(better[0], intent, by_section=True)):
            return better
        misses = isinstance(source, Hit) and source.kind != "document" and self._ranker.misses(fit, intent)
        return [*[Line(text=sentence("closest"))] * misses, *self._continued(fit.line, intent)]

    def _for_each(self, intent: Intent) -> list[Line]:
        """One sentence for each of two subjects that are asked about alike."""
        subjects = self._request.subjects
        if len(subjects) != 2 or self._request.focus or subjects[0].is_medicine != subjects[1].is_medicine:
            return []
        first, second = (re.escape(term[:4]) for term in (subjects[0].said[-1], subjects[1].said[0]))
        joined = re.search(rf"{first}\w* ?(?:and|or|/) ?{second}", self._request.asked, re.IGNORECASE)
        if self._case.evidence or not joined:
            return []
        alone = (replace(self._request, subjects=(subject,), background=()) for subject in subjects)
        fits = [Selector(each, self._case, self._knowledge, self._usable)._best(intent) for each in alone]
        return [fit.line for fit in fits if fit] if all(fits) else []

    def _against_myth(self) -> list[Line]:
        """The fact, where the question asks whether one of the pack's myths is true."""
        request = self._request
        if not cue("yes_or_no").match(request.asked) or not (request.focus or len(request.subjects) > 1):
            return []
        myths = {f"myth:{myth.id}": myth.claims for myth in self._knowledge.pack.myths}
        for line in [line for line in self._candidates if _key(line) in myths][:2]:
            claims = myths[_key(line)]
            shared = set(request.focus).intersection(terms(" ".join(claims)))
            # A myth has several claims, and its one fact may speak to only some of them.
            about = 2 * len(shared) >= len(request.focus) and not set(line.terms).isdisjoint(
                terms(request.asked)
            )
            if about and max(map(self._ranker.similarity, claims)) >= _SAME_CLAIM and self._usable(line):
                return [line]
        return []

    def offers(self) -> list[Line]:
        """What the subjects' cards suggest as treatment, whether or not it suits this patient."""
        return [line for subject in self._request.subjects for line in subject.card("treatment")]

    def _compared(self) -> list[Line]:
        """Two topics side by side."""
        subjects = self._request.subjects
        if len(subjects) != 2 or any(subject.is_medicine for subject in subjects):
            return []
        first, second = (self.section(subject, ["about"]) for subject in subjects)
        return [*first, *second] if first and second and first != second else []

    def section(self, subject: Subject, sections: Iterable[str], limit: int = 2) -> list[Line]:
        """The opening of the first of these sections that the subject's pages have."""
        for section in sections:
            for hit in subject.hits:
                if hit.section == section and (lines := list(filter(self._usable, self._lines(hit)[:limit]))):
                    return lines
        return []

    def _best(self, intent: Intent | None) -> Fit | None:
        fits = self._ranker.rank(self._candidates, intent)
        return next((fit for fit in fits if self._answers(fit, intent) and self._usable(fit.line)), None)

    def _answers(self, fit: Fit, intent: Intent | None) -> bool:
        source, covered, cosine = fit.line.source, fit.covered, fit.cosine
        if not isinstance(source, Hit):  # The caller chose this evidence for this question.
            return intent is not None or covered >= 0.4 or cosine >= 0.5
        if source.kind == "document":
            return covered >= 0.75 or (covered >= 0.4 and cosine >= 0.62) or cosine >= 0.72
        if self._is_for_prescribers(source):
            return False
        if source.section == "see_doctor" and not fit.on_subject:
            return False
        if source.section in wording().only_when_asked and source.grade != "pack":
            return intent is not None and source.section in intent.sections and covered >= 0.5
        if not fit.on_subject and source.kind == "topic" and self._is_narrower(source.title):
            return False
        if not fit.on_subject or (intent is None and source.section == "see_doctor"):
            return covered >= (0.7 if source.page.startswith("myth:") else 0.85) and cosine >= 0.6
        if intent is not None and intent.loose:
            return covered >= 0.7 or (covered >= 0.5 and not self._request.focus)
        if intent is not None:
            exact = intent.strict and source.kind == "medicine" and source.section in intent.sections
            return covered >= 0.6 or (covered >= 0.3 and (cosine >= 0.5 or exact))
        near = cosine >= 0.45 or not embedding.available()
        return (fit.specific and near and covered >= (0.6 if cosine >= 0.55 else 0.8)) or cosine >= 0.78

    def _is_for_prescribers(self, hit: Hit) -> bool:
        """A label's dosing is left to the prescriber wherever a card says how the medicine is taken."""
        carded = any(own.grade == "pack" for subject in self._request.medicines for own in subject.hits)
        return carded and hit.grade == "label" and hit.section == "how_to_take"

    def _is_narrower(self, title: str) -> bool:
        """Whether a page's name only contains the subject's, as scarlet fever's contains fever."""
        name = set(terms(title))
        contains = any(name > set(subject.said) for subject in self._request.subjects)
        return contains and not name <= set(terms(self._request.asked))

    @functools.cached_property
    def _candidates(self) -> list[Line]:
        request, case = self._request, self._case
        if case.evidence:
            return [line for passage in case.evidence for line in self._lines(passage)]
        hits = [hit for subject in request.subjects for hit in _openings(subject.hits)]
        # An earlier medicine's card speaks to this question only if it is about combining the two.
        relevant = [
            s for s in request.background if not s.is_medicine or cue("together").search(request.asked)
        ]
        hits += [hit for subject in relevant for hit in subject.hits if hit.grade == "pack"]
        words = [*request.focus, *(term for subject in request.subjects for term in subject.said)]
        query = self._knowledge.query(request.asked, also=words)
        # The answers to common questions are found by their questions.
        ranked = self._knowledge.ranked(query, 16, case.domain)
        found = [hit for _, hit in ranked if hit.section != "answer"][:10]
        # Another page's passing mention of the subject is no answer, unless the question is about both.
        bare = bool(hits) and not request.focus and len(request.subjects) == 1
        for hit in found:
            about = hit.kind == "document" or any(hit in subject.hits for subject in request.subjects)
            card = self._knowledge.pack.cards.get(hit.page.removeprefix("card:"))
            titled = not set(words).isdisjoint(terms(" ".join([hit.title, *(card.aliases if card else ())])))
            passing = hit.page.startswith("myth:") or (titled and (hit.kind == "topic" or card is not None))
            if about or (not bare and (passing or (hit.kind == "note" and request.medicines))):
                hits.append(hit)
        if case.domain != "health":
            hits += [
                hit for page in dict.fromkeys(hit.page for hit in found[:3]) for hit in self._page(page)[:20]
            ]
        return [line for hit in dict.fromkeys(hits) for line in self._lines(hit)]

    def _page(self, key: str) -> list[Hit]:
        return [hit for index in self._knowledge.indexes for hit in index.page(key, self._case.domain)]

    def _continued(self, first: Line, intent: Intent | None) -> list[Line]:
        assert first.source is not None
        passage = self._lines(first.source)
        chosen = [first]
        while chosen[0].before is not None:
            chosen.insert(0, chosen[0].before)
        at = passage.index(first)
        # A card's sentences each stand alone. In other prose only what follows carries on from the answer.
        rest = [*passage[at + 1 :], *(passage[:at] if first.source.grade in ("pack", "supplied") else ())]
        chosen += self._fitting(
            [line for line in rest if line not in chosen], max(0, _ANSWERING - len(chosen))
        )
        if isinstance(first.source, Hit) and first.source.kind in ("topic", "medicine"):
            following = self._following(first.source, intent)
            chosen += [line for line in following if line.section == "see_doctor" or _adds_to(first, line)]
        return chosen

    def _following(self, answered: Hit, intent: Intent | None) -> Iterator[Line]:
        cards = [hit for subject in self._request.subjects for hit in subject.hits if hit.grade == "pack"]
        own = self._page(answered.page) if answered.grade == "pack" else cards
        closing = ("see_doctor",) * (answered.kind == "topic")
        sections = dict.fromkeys([*(intent.then if intent else ()), *closing])
        for section in sections:
            hit = next((hit for hit in own if hit.section == section and hit != answered), None)
            yield from self._fitting(self._lines(hit) if hit else [], 2 if section != "symptoms" else 1)

    def _fitting(self, lines: Sequence[Line], limit: int) -> list[Line]:
        kept: list[Line] = []
        for line in lines:
            if len(kept) < limit and self._usable(line):
                kept.append(line)
        return kept


def _key(line: Line) -> str:
    return line.source.page if isinstance(line.source, Hit) else ""


def _adds_to(first: Line, line: Line) -> bool:
    return len(set(line.terms) - set(first.terms)) > 0.5 * len(set(line.terms))


def _openings(hits: Iterable[Hit]) -> Iterator[Hit]:
    seen: dict[tuple[str, str], int] = {}
    for hit in hits:
        seen[hit.source, hit.section] = seen.get((hit.source, hit.section), 0) + 1
        if seen[hit.source, hit.section] <= (
            1 if hit.grade == "label" and hit.section != "side_effects" else _PER_SECTION
        ):
            yield hit
