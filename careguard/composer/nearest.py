"""The fall-back: the sentences nearest in meaning, when no intent's section and no shared word answers."""

import functools
import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from careguard.composer.lines import Line, lines_of
from careguard.composer.meaning import without
from careguard.composer.ranking import Ranker, mentions, stored_vector
from careguard.composer.request import Request
from careguard.composer.subjects import Subject
from careguard.composer.wording import alike, circumstances, cue, sentence, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.search_index import Hit
from careguard.knowledge.search_terms import phrase_pattern, terms
from careguard.models import embedding

_CARD_LINES, _OTHER_LINES, _PASSAGES = 12, 6, 8
"""How much is read for meaning. Each sentence costs about 2 ms the first time."""
_ANSWERS, _NEAR = 0.6, 0.42
"""The scores from which a sentence is given as the answer, and as the closest thing to one."""
_NEAR_UNWORDED = 0.48
"""The same, for a sentence that has none of the question's other words."""
_UNNAMED = 0.6
"""The cosine that a sentence needs when the question names no page."""


@dataclass(frozen=True, slots=True)
class _Near:
    line: Line
    covered: float
    score: float


class Nearest:
    def __init__(
        self, request: Request, ranker: Ranker, knowledge: Knowledge, usable: Callable[[Line], bool]
    ) -> None:
        self._request, self._knowledge, self._usable = request, knowledge, usable
        self._ranker = ranker
        # "Should I worry?" names no subject, although a card goes by the word.
        covered = [s for s in request.subjects if s.hits and " ".join(s.said) not in circumstances()]
        self._subject = min(covered, key=lambda subject: not subject.medicine, default=None)
        others = (s.said for s in request.subjects if s is not self._subject)
        self._wanted = list(dict.fromkeys([*request.focus, *(term for said in others for term in said)]))

    def answer(self, *, beyond: Line | None = None) -> list[Line]:
        """Up to two sentences. Where they may miss the point, the answer says so first.

        With `beyond`, only a sentence that answers, and holds more of the question than that one, will do.
        """
        request = self._request
        if not (request.asks and embedding.available()) or self._unknown_subject():
            return []
        found = self._on_subject() if self._subject else self._anywhere()
        exact = bool(found) and found[0].score >= _ANSWERS and found[0].covered >= 0.5
        fitting = (n for n in found if exact or self._may_stand_in(n.line))
        close = (n for n in fitting if n.score >= (_NEAR if n.covered else _NEAR_UNWORDED))
        best = list(itertools.islice((near for near in close if self._usable(near.line)), 2))
        exact = exact and best[:1] == found[:1]
        if not best or (beyond and not (exact and best[0].covered > self._covered(beyond.terms))):
            return []
        lines = [line for near in best if near.score >= best[0].score - 0.1 for line in _whole(near.line)]
        medicine = bool(self._subject and self._subject.is_medicine)
        closing = self._care() or [Line(text=sentence("ask_pharmacist" if medicine else "ask_doctor"))]
        return [*([] if exact else [Line(text=sentence("closest"))]), *lines, *closing]

    def _may_stand_in(self, line: Line) -> bool:
        """A label or a class's card rarely helps unless it answers, and "is safe" would read as a yes."""
        own = self._subject is not None and line.source in self._subject.hits
        in_label = line.source is not None and line.source.grade == "label"
        return own and not in_label and not cue("reassures").search(line.text)

    def _unknown_subject(self) -> bool:
        """Whether the question may be about something else: varicose eczema, or a second medicine."""
        request = self._request
        named = {s.medicine.name for s in request.medicines if s.medicine and not s.medicine.is_class}
        inherited = not any(s.said[0] in terms(request.asked) for s in request.subjects)
        if inherited and request.subjects and not cue("refers_back").search(request.asked):
            return True
        return len(named) > 1 or (not request.subjects and not self._ranker.telling)

    def _on_subject(self) -> list[_Near]:
        subject = self._subject
        assert subject is not None
        own = [hit for each in self._request.subjects for hit in each.hits]
        lines = [line for hit in subject.hits if hit.grade == "pack" for line in lines_of(hit)]
        others = [hit for hit in own if hit.grade != "pack" or hit not in subject.hits]
        more = [
            line
            for line in self._read(others)
            if line.source in subject.hits or mentions(line.terms, subject)
        ]
        more += self._read(self._inherited(subject))
        if not lines:
            lines = [line for hit in self._open(subject.hits)[:3] for line in lines_of(hit)]
        names = {term for name in subject.names for term in name.split()}.union(subject.said)
        # With the subject's name left in, every sentence of its page would be near the question.
        asked = embedding.embed(without(self._request.asked, names))
        near = []
        for line in [*self._likeliest(lines, _CARD_LINES), *self._likeliest(more, _OTHER_LINES)]:
            covered = self._covered(line.terms)
            score = float(stored_vector(without(line.text, names)) @ asked) + 0.3 * covered
            near.append(_Near(line, covered, score + self._lean(line)))
        return sorted(near, key=lambda each: -each.score)

    def _inherited(self, subject: Subject) -> list[Hit]:
        """What is true of a medicine's class, or of all medicines, is not repeated on each one's card."""
        if not subject.medicine:
            return []
        core, pack = self._knowledge.indexes[0], self._knowledge.pack
        cards = {
            hit: pack.cards[hit.page.removeprefix("card:")] for hit in core.named(sorted(subject.broader))
        }
        general = (hit for card in wording().of_all_medicines for hit in core.page(f"card:{card}", "health"))
        return [*(hit for hit, card in cards.items() if card.medicine in pack.classes), *general]

    def _anywhere(self) -> list[_Near]:
        """With no page of its own, a subject may still have a sentence on another."""
        if any(subject.hits for subject in self._request.subjects):
            return []
        needed = {*self._ranker.telling, *(t for s in self._request.subjects for t in s.said[:1])}
        lines = [line for line in self._read(self._searched()) if needed <= set(line.terms)]
        near = []
        for line in self._likeliest(lines, _CARD_LINES):
            cosine, covered = self._ranker.similarity(line.text), self._covered(line.terms)
            if cosine >= _UNNAMED and covered >= 0.6:
                near.append(_Near(line, covered, cosine + self._lean(line)))
        return sorted(near, key=lambda each: -each.score)

    def _lean(self, line: Line) -> float:
        asked = any(line.section in intent.sections[:1] for intent in self._request.intents.values())
        grade = line.source.grade if line.source else ""
        aside = (grade == "label") + (grade != "pack")
        return 0.08 * asked - 0.06 * aside

    def _likeliest(self, lines: Iterable[Line], limit: int) -> list[Line]:
        """Those that the question's dangerous intents and its qualifiers allow, best by their words first."""
        request = self._request
        strict = [intent for name, intent in request.intents.items() if name in wording().never_near]
        qualifiers = request.qualifiers & self._ranker.required
        allowed = {
            line.text: line
            for line in lines
            if all(phrase_pattern(intent.says).search(line.text) for intent in strict)
            and qualifiers <= set(line.terms)
            and (line.section != "see_doctor" or "see_doctor" in request.intents)
            and not self._ranker.is_aside(line)
        }
        return sorted(allowed.values(), key=lambda line: -self._covered(line.terms) - self._lean(line))[
            :limit
        ]

    def _read(self, hits: Iterable[Hit]) -> list[Line]:
        """The sentences with something of the question, from the passages with most of it."""
        stems = [alike().get(term, {term}) for term in self._wanted]

        def held(hit: Hit) -> int:
            text = hit.text.lower()
            return sum(any(stem in text for stem in options) for options in stems)

        best = sorted(self._open(dict.fromkeys(hits)), key=lambda hit: -held(hit))[:_PASSAGES]
        return [line for hit in best if held(hit) for line in lines_of(hit) if self._covered(line.terms)]

    def _open(self, hits: Iterable[Hit]) -> list[Hit]:
        asked = {section for intent in self._request.intents.values() for section in intent.sections}
        closed = set(wording().only_when_asked) - asked
        dosing = ("label", "how_to_take")
        return [hit for hit in hits if hit.section not in closed and (hit.grade, hit.section) != dosing]

    def _searched(self) -> list[Hit]:
        words = [term for subject in self._request.subjects for term in subject.said]
        query = self._knowledge.query(self._request.asked, also=words)
        # Another medicine's page, or a rule, speaks of that medicine.
        return [
            hit
            for _, hit in self._knowledge.ranked(query, 12, "health")
            if hit.kind in ("topic", "document") or hit.page.startswith("myth:")
        ]

    def _covered(self, found: tuple[str, ...]) -> float:
        weights = self._weights
        held = (
            w for term, w in weights.items() if not alike().get(term, frozenset({term})).isdisjoint(found)
        )
        return sum(held) / sum(weights.values()) if weights else 0.0

    @functools.cached_property
    def _weights(self) -> dict[str, float]:
        return {term: self._ranker.weights[term] for term in self._wanted}

    def _care(self) -> list[Line]:
        subject = self._subject
        return (
            subject.card("see_doctor", usable=self._usable)[:2] if subject and not subject.is_medicine else []
        )


def _whole(line: Line) -> list[Line]:
    return [*_whole(line.before), line] if line.before else [line]
