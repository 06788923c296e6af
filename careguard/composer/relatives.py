"""What a medicine's class says of it: whether it belongs, what else does, and which card stands in."""

import re
from collections.abc import Iterator

from careguard.composer.lines import Line, stated
from careguard.composer.subjects import Subject
from careguard.composer.wording import cue, listed, sentence, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.core import Pack, core_pack
from careguard.knowledge.hazards import rule_index
from careguard.knowledge.lexicon import MedicineMention
from careguard.knowledge.search_terms import name_key, terms
from careguard.knowledge.sources import UNSOURCED

_IS_A = r"{}\W+(?:(?:considered|like|still|also|just|basically) )*(?:an? )?(?:(?:type|kind|form) of )?{}"
_LISTED = 3


def is_one(subject: Subject, group: MedicineMention, asked: str, pack: Pack) -> list[Line]:
    """The answer to "is this an antibiotic?"."""
    mention = subject.medicine
    assert mention is not None
    if mention.is_class or not re.search(_IS_A.format(re.escape(mention.text), re.escape(group.text)), asked):
        return []
    about = subject.card("about", "uses")
    if said := [line for line in about if set(terms(group.text)) <= set(line.terms)]:
        return [said[0], *about[:1]]
    kinds = wording().whole_classes.get(group.codes[0])
    family = {code for own in mention.codes for code in pack.family(own)}
    if not family.isdisjoint([*group.codes, *(kinds or ())]):
        return [fact("member", name=mention.name, group=group.name), *about[:1]]
    # Most of the pack's classes are drawn for its rules, so being outside one proves nothing.
    outside = kinds is not None and about
    return [fact("no_member", name=mention.name, group=group.name), *about[:1]] if outside else []


def alternatives(mention: MedicineMention) -> list[Line]:
    """Others of a prescription medicine's kind, which only its prescriber can choose between."""
    pack = core_pack()
    medicine = pack.medicines.get(mention.name)
    if medicine is None or medicine.access != "prescription":
        return []
    lines = []
    if pack.family(medicine.name).isdisjoint(wording().never_listed):
        for code in [code for code in medicine.classes if pack.classes[code].synonyms][:1]:
            members = (pack.medicines[name] for name in rule_index(pack).members[code])
            others = [m.name for m in members if m is not medicine and m.routes[0] == medicine.routes[0]]
            if others:
                lines = [fact("others", group=pack.classes[code].name, members=listed(others[:_LISTED]))]
    return [*lines, Line(text=sentence("ask_to_switch", name=mention.name))]


def stand_in(mention: MedicineMention, knowledge: Knowledge) -> tuple[Line, Subject] | None:
    """For a medicine with no card, the nearest class that has one, after the sentence that links them."""
    pack = core_pack()
    medicine = pack.medicines.get(mention.name)
    if medicine is None or mention.route != medicine.routes[0]:
        return None
    for code in _upwards(medicine.classes, pack):
        if code not in wording().mixed_classes and (hits := knowledge.indexes[0].named([name_key(code)])):
            group = pack.classes[code].name
            subject = Subject(
                said=tuple(terms(mention.text)), names=frozenset([name_key(group)]), hits=tuple(hits)
            )
            return fact("member", name=mention.name, group=group), subject
    return None


def fact(key: str, /, **values: str) -> Line:
    text = cue("initials").sub(lambda found: found[0].upper(), sentence(key, **values))
    return stated(text, UNSOURCED, "Medicine names and classes")


def _upwards(codes: tuple[str, ...], pack: Pack) -> Iterator[str]:
    yield from codes
    if parents := tuple(parent for code in codes for parent in pack.classes[code].parents):
        yield from _upwards(parents, pack)
