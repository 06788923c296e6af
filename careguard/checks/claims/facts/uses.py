"""A medicine said to treat what it does not."""

import functools
from collections.abc import Iterator

from careguard.checks.claims.facts.subjects import Scene, Thing
from careguard.checks.claims.facts.tables import Names, Use, link, things, ungrouped, uses
from careguard.checks.claims.wording import Wording
from careguard.knowledge.core import Pack, core_pack
from careguard.knowledge.phrases import find
from careguard.text.sentences import split_sentences


@functools.cache
def _by_condition() -> dict[str, Use]:
    return {condition: use for use in uses().treated for condition in use.conditions}


@functools.cache
def _ingredients(code: str) -> frozenset[str]:
    pack = core_pack()
    if code not in pack.classes:
        return frozenset({code})
    return frozenset(name for name in pack.medicines if code in pack.family(name))


@functools.cache
def members(names: Names) -> frozenset[str]:
    """The ingredients that the table's groups, classes and medicines stand for."""
    codes = (
        f"{name}-class" if f"{name}-class" in core_pack().classes else name
        for name in ungrouped(names, uses().groups)
    )
    return frozenset[str]().union(*map(_ingredients, codes))


@functools.cache
def _judged() -> frozenset[str]:
    return members(tuple(name for use in uses().treated for name in (*use.by, *use.eased_by)))


def wrong_uses(scene: Scene, pack: Pack) -> Iterator[str]:
    conditions = [thing for thing in scene.things if thing.names & _by_condition().keys()]
    # "The safest medicine for kidney stones" may be about who can take it, and not what it is for.
    if (
        not conditions
        or not any(each.medicines for each in scene.things)
        or link("suitability").search(scene.text)
    ):
        return
    for medicine, condition, cures in _offers(scene, conditions):
        if _useless(medicine, condition, pack, cures=cures):
            kind = "cure" if cures else "treatment"
            yield f"{medicine.text.capitalize()} is not a {kind} for {condition.text}."


def _offers(scene: Scene, conditions: list[Thing]) -> Iterator[tuple[Thing, Thing, bool]]:
    """Each medicine with what it is offered for, and whether as a cure."""
    for subject in scene.subjects():
        ours = subject.thing
        if ours.medicines:
            yield from ((ours, each, True) for each in subject.objects("cures", loosely=True))
            treated = [*subject.objects("treats", loosely=True), *subject.objects("treats-plainly")]
            yield from ((ours, each, False) for each in treated)
        elif ours in conditions:
            for name in ("cured-with", "treated-with"):
                yield from ((each, ours, name == "cured-with") for each in subject.objects(name))
    for condition in conditions:
        if scene.leads_up(link("remedy-for"), condition):
            yield from ((each, condition, False) for each in scene.subject(condition).objects("remedy-is"))


def _useless(medicine: Thing, condition: Thing, pack: Pack, *, cures: bool) -> bool:
    name = next((name for name in condition.names if name in _by_condition()), None)
    if name is None or not medicine.medicines:
        return False
    use = _by_condition()[name]
    ingredients = frozenset[str]().union(*map(_ingredients, medicine.medicines))
    if not ingredients or not ingredients <= _judged():
        return False
    if ingredients & members(use.by):
        return False
    return cures or not (ingredients & members(use.eased_by) or _on_card(ingredients, name, pack))


def _on_card(ingredients: frozenset[str], condition: str, pack: Pack) -> bool:
    return any(
        condition in treatable_conditions(sentence.text)
        for card in pack.cards.values()
        if card.medicine in ingredients
        for sentence in split_sentences(card.sections.get("uses", ""))
        if not Wording(sentence.text).has("against")
    )


def treatable_conditions(text: str) -> list[str]:
    """The table's name for each of its conditions that a text holds."""
    return [name for _, name in find(things(), text) if name in _by_condition()]
