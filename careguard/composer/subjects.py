"""The medicines and topics that a message names, each with the pages about it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from careguard.composer.lines import Line, lines_of
from careguard.composer.topics import Named, topics_in
from careguard.composer.wording import cue, filler, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.lexicon import MedicineMention
from careguard.knowledge.schema import SYSTEMIC
from careguard.knowledge.search_index import Hit
from careguard.knowledge.search_terms import name_key, phrase_pattern, terms

_MOST = 6


@dataclass(frozen=True, kw_only=True, eq=False)
class Subject:
    said: tuple[str, ...]
    """The terms with which the message names it."""
    names: frozenset[str]
    """Its name keys, by which another page would mention it."""
    broader: frozenset[str] = frozenset()
    """Those of a medicine's ingredients and classes."""
    hits: tuple[Hit, ...]
    medicine: MedicineMention | None = None
    lasting: bool = False
    """A long-term condition, which is often only the background to a question."""

    @property
    def is_medicine(self) -> bool:
        return self.medicine is not None or any(hit.kind == "medicine" for hit in self.hits[:1])

    def card(self, *sections: str, usable: Callable[[Line], bool] | None = None) -> list[Line]:
        """The sentences of these sections of its card in the core pack."""
        hits = (hit for name in sections for hit in self.hits if (hit.grade, hit.section) == ("pack", name))
        return [line for hit in hits for line in lines_of(hit) if usable is None or usable(line)]


def subjects_in(text: str, knowledge: Knowledge, *, child: bool = False) -> list[Subject]:
    """Of two names that overlap, the longer is taken: "vitamin D deficiency" is not about vitamin D."""
    found = [*_medicines(text, knowledge), *_topics(text, knowledge, child)]
    taken: list[Subject] = []
    order = terms(text)
    compares = phrase_pattern(wording().health["compare"].asks).search(text)
    for subject in sorted(found, key=lambda subject: -len(_telling(subject))):
        own = _telling(subject)
        rivals = [o for o in taken if own <= _telling(o) or (own & _telling(o) and not subject.medicine)]
        # "Is stomach flu the same as flu?" names both.
        again = compares and len(rivals) == 1 and all(order.count(term) > 1 for term in own)
        if own and (not rivals or (again and own < _telling(rivals[0]))):
            twin = next((o for o in taken if not o.medicine and o.hits[:1] == subject.hits[:1] != ()), None)
            if twin and not subject.medicine:  # "GERD" and "heartburn" are one subject.
                both = replace(twin, said=twin.said + subject.said, names=twin.names | subject.names)
                taken[taken.index(twin)] = both
            else:
                taken.append(subject)
    return sorted(taken[:_MOST], key=lambda s: order.index(s.said[0]) if s.said[0] in order else len(order))


def _telling(subject: Subject) -> set[str]:
    """A page that goes by "need antibiotics" has no better claim to those words than antibiotics have."""
    return set(subject.said) - filler() or set(subject.said)


def _pages(keys: Sequence[str], knowledge: Knowledge) -> tuple[Hit, ...]:
    return tuple(hit for index in knowledge.indexes for hit in index.named(keys))


def _medicines(text: str, knowledge: Knowledge) -> Iterator[Subject]:
    pack = knowledge.pack
    for found in knowledge.lexicon.medicines(text)[:_MOST]:
        keys = [name_key(name) for name in (found.name, found.text, " and ".join(sorted(found.codes)))]
        hits = _pages(keys, knowledge)
        if not hits and len(found.codes) > 1:  # A product with no page of its own has its ingredients'.
            keys += map(name_key, found.codes)
            hits = _pages(keys, knowledge)
        # A label for eye drops says nothing of the tablets.
        routes = SYSTEMIC if found.route in SYSTEMIC else (found.route,)
        hits = tuple(hit for hit in hits if not hit.routes or not set(hit.routes.split()).isdisjoint(routes))
        groups = [
            pack.classes[code] for own in found.codes for code in pack.family(own) if code in pack.classes
        ]
        names = [*found.codes, *(name for group in groups for name in (group.name, *group.synonyms))]
        yield Subject(
            said=tuple(terms(found.text)),
            names=frozenset(keys) - {""},
            broader=frozenset(map(name_key, names)) - {""},
            hits=hits,
            medicine=found,
        )


def _topics(text: str, knowledge: Knowledge, child: bool) -> Iterator[Subject]:
    text = cue("idioms").sub(".", text)
    found = dict.fromkeys(topics_in(text, knowledge, child=child))
    named = sorted(found, key=lambda name: (-len(name.key.split()), name.key != " ".join(name.said)))[
        : 2 * _MOST
    ]
    # The lexicon knows lay wording, such as "diabetic", that no page goes by.
    conditions = knowledge.lexicon.conditions(text)[:_MOST]
    named += [Named(tuple(terms(each.text)), name_key(each.code)) for each in conditions]
    pack = knowledge.pack
    lasting = {
        term for c in conditions if pack.conditions[c.code].course != "passing" for term in terms(c.text)
    }
    for name in named:
        core, *imported = knowledge.indexes
        card = core.page(f"card:{name.card}", "health") if name.card else core.named([name.key])
        keys = list(dict.fromkeys([name.key, *(name_key(hit.title) for hit in card[:1])]))
        pages = [hit for index in imported for hit in index.named(keys)]
        # A card may list a name that is not quite its subject. A full page of that very name is then better.
        own = [hit for hit in pages if name_key(hit.title) == name.key]
        told = set(terms(" ".join(f"{hit.title} {hit.text}" for hit in card))) >= set(name.key.split())
        hits = own if not told and len({hit.section for hit in own}) > 1 else [*card, *pages]
        yield Subject(
            said=name.said, names=frozenset(keys), hits=tuple(hits), lasting=lasting >= set(name.said)
        )
