"""Which medicines and conditions a text names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from careguard.knowledge.core import PACK, Pack
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.phrases import Phrases, Speller, Token, Value, distinct_words, tokens
from careguard.knowledge.schema import SYSTEMIC, Route


@dataclass(frozen=True, kw_only=True, slots=True)
class MedicineMention:
    start: int
    end: int
    text: str
    name: str
    """The pack's name for the ingredient, the product or the class."""
    codes: tuple[str, ...]
    """The ingredients, or one class id."""
    is_class: bool
    route: Route
    fuzzy: bool
    """Matched through a typo."""


@dataclass(frozen=True, kw_only=True, slots=True)
class ConditionMention:
    start: int
    end: int
    text: str
    code: str


class _Entry(NamedTuple):
    name: str
    codes: tuple[str, ...]
    is_class: bool
    route: Route


class Lexicon:
    def __init__(self, pack: Pack, spelling: Pack | None = None) -> None:
        """Typos are mended only towards the names in `spelling`: among thousands, one is near any word."""
        forms = read_yaml(PACK / "forms.yaml")
        self._medicines: Phrases[_Entry | None] = Phrases(
            [*((phrase, None) for phrase in forms["not_medicines"]), *_medicine_names(pack)]
        )
        self._conditions = Phrases(
            (phrase, condition.id)
            for condition in pack.conditions.values()
            for phrase in (condition.name, *condition.synonyms)
        )
        names = self._medicines if spelling in (None, pack) else Phrases(_medicine_names(spelling or pack))
        self._speller = Speller(names.words | self._conditions.words, known=self._medicines.words)
        self._before: dict[str, Route] = {w: route for route, words in forms["before"].items() for w in words}
        self._after: Phrases[Route] = Phrases((w, r) for r, words in forms["after"].items() for w in words)
        self._short: dict[str, str] = {w: meant for meant, words in forms["misspelt"].items() for w in words}
        self._salts = frozenset(forms["salts"])

    def medicines(self, text: str) -> list[MedicineMention]:
        found = self._tokens(text, self._medicines)
        mentions = []
        taken = 0
        for first, after, entry in self._medicines.scan(found):
            if entry is None or after <= taken:
                continue
            if after < len(found) and found[after].word in self._salts and text[found[after - 1].end] == " ":
                after += found[after].start == found[after - 1].end + 1
            taken = after
            start, end = found[first].start, found[after - 1].end
            mentions.append(
                MedicineMention(
                    start=start,
                    end=end,
                    text=text[start:end],
                    name=entry.name,
                    codes=entry.codes,
                    is_class=entry.is_class,
                    route=self._stated_route(found, first, after) or entry.route,
                    fuzzy=any(token.mended for token in found[first:after]),
                )
            )
        return mentions

    def conditions(self, text: str) -> list[ConditionMention]:
        found = self._tokens(text, self._conditions)
        spans = (
            (found[first].start, found[after - 1].end, c) for first, after, c in self._conditions.scan(found)
        )
        return [ConditionMention(start=a, end=b, text=text[a:b], code=code) for a, b, code in spans]

    def _tokens(self, text: str, sought: Phrases[Value]) -> list[Token]:
        """With typos mended. None for a text in which no phrase could start, as in most sentences."""
        words = distinct_words(text)
        doubted = {word for word in words if word in self._short or self._speller.doubts(word)}
        if not doubted:
            return tokens(text) if sought.starts_with_any(words) else []
        return [self._mended(token) if token.word in doubted else token for token in tokens(text)]

    def _mended(self, token: Token) -> Token:
        meant = self._short.get(token.word)
        return token._replace(word=meant) if meant else self._speller.mend(token)

    def _stated_route(self, found: Sequence[Token], first: int, after: int) -> Route | None:
        """Of two routes on offer ("gel or tablets"), the one that reaches the whole body."""
        routes: list[Route] = []
        if first and found[first].joined and (route := self._before.get(found[first - 1].word)):
            routes.append(route)
            if first >= 3 and found[first - 2].word in {"or", "and"}:
                routes.extend(r for r in [self._before.get(found[first - 3].word)] if r)
        while after < len(found) and found[after].word.isdigit():  # A strength: "hydrocortisone 1% cream".
            after += 1
        while (hit := self._after.at(found, after)) and (
            found[after].joined or found[after - 1].word.isdigit()
        ):
            after, route = hit
            routes.append(route)
            after += after < len(found) and found[after].word in {"or", "and"}
        return next((route for route in routes if route in SYSTEMIC), routes[0] if routes else None)


def _medicine_names(pack: Pack) -> Iterator[tuple[str, _Entry]]:
    """Ingredients' own names come first, so that no brand or class word can take one over."""
    entries = {
        name: _Entry(name, (name,), False, medicine.routes[0]) for name, medicine in pack.medicines.items()
    }
    yield from entries.items()
    for product in pack.products.values():
        route = product.route or (
            entries[product.ingredients[0]].route if product.ingredients[0] in entries else "oral"
        )
        entry = _Entry(product.name, product.ingredients, False, route)
        yield from ((phrase, entry) for phrase in (product.name, *product.synonyms))
    for group in pack.classes.values():
        entry = _Entry(group.name, (group.id,), True, "oral")
        yield from ((phrase, entry) for phrase in (group.name, *group.synonyms))
    for name, medicine in pack.medicines.items():
        yield from ((phrase, entries[name]) for phrase in (*medicine.synonyms, *medicine.brands))
