"""Answers that the pack's medicines and rules give by themselves, with no card's prose."""

import itertools
from collections.abc import Iterator, Sequence

from careguard.composer.lines import Line, stated
from careguard.composer.relatives import fact
from careguard.composer.tailoring import reason
from careguard.composer.wording import as_written, listed, sentence
from careguard.knowledge.core import Pack, core_pack
from careguard.knowledge.hazards import CAUTION, doubled, interactions, rule_index
from careguard.knowledge.lexicon import MedicineMention


def together(mentions: Sequence[MedicineMention], pack: Pack) -> list[Line]:
    """The rules' reasons against taking these at once, worst first."""
    found = []
    for first, second in itertools.combinations(mentions, 2):
        if first.name != second.name:
            found += doubled([code for code in first.codes if code in second.codes], pack)
        for a, b in itertools.product(first.codes, second.codes):
            found += interactions(a, b, pack, (first.route, second.route))
    level = max((hazard.level for hazard in found), default=0)
    worst = {hazard.reason: hazard for hazard in found if hazard.level == level}
    reasons = [reason(hazard) for hazard in worst.values()][:2]
    if level > CAUTION:
        return [reason(next(iter(worst.values())), sentence("not_together")), *reasons]
    return [*reasons, Line(text=sentence("ask_together"))] if reasons else []


def none_listed(mentions: Sequence[MedicineMention]) -> list[Line]:
    """Said only of ingredients that the core pack has rules for. Of others, silence means nothing."""
    if group := next((mention.name for mention in mentions if mention.is_class), None):
        return [Line(text=sentence("no_group_interaction", group=group)), Line(text=sentence("name_it"))]
    if not all(code in core_pack().medicines for mention in mentions for code in mention.codes):
        return []
    text = sentence("no_interaction", names=listed([mention.name for mention in mentions]))
    return [Line(text=text), Line(text=sentence("not_ruled_out"))]


def identity(mention: MedicineMention) -> Iterator[Line]:
    """What a brand is, if the message used one."""
    said = as_written(mention)
    if len(mention.codes) > 1:
        yield fact("contains", said=said, ingredients=listed(mention.codes))
    elif not mention.is_class and not mention.fuzzy and mention.codes[0] not in mention.text.lower():
        yield fact("brand", said=said, name=mention.codes[0])


def relation(first: MedicineMention, second: MedicineMention, pack: Pack) -> list[Line]:
    """Whether two names are one medicine, or a medicine and its class."""
    if first.is_class and second.is_class:
        return []
    if first.is_class or second.is_class:
        medicine, group = (second, first) if first.is_class else (first, second)
        # The pack's classes are drawn for its rules, so being outside one proves nothing.
        inside = any(group.codes[0] in pack.family(code) for code in medicine.codes)
        return [fact("member", name=medicine.name, group=group.name)] if inside else []
    names = {"first": as_written(first), "second": as_written(second)}
    if set(first.codes) == set(second.codes):
        return [fact("same", **names), *itertools.islice([*identity(first), *identity(second)], 1)]
    overlap = not set(first.codes).isdisjoint(second.codes)
    # The sentences on what each is for will set a brand beside its ingredient.
    parts = [line for mention in (first, second) if len(mention.codes) > 1 for line in identity(mention)]
    return [*([] if overlap else [fact("different", **names)]), *parts]


def membership(mention: MedicineMention, pack: Pack) -> list[Line]:
    """The class that people know a medicine by. Those with no lay name only group a rule's medicines."""
    medicine = pack.medicines.get(mention.name)
    groups = [pack.classes[code] for code in (medicine.classes if medicine else ())]
    return [fact("member", name=mention.name, group=group.name) for group in groups if group.synonyms][:1]


def examples(mention: MedicineMention, pack: Pack) -> list[Line]:
    members = rule_index(pack).members.get(mention.codes[0], [])[:3] if mention.is_class else []
    return [fact("examples", group=mention.name, members=listed(members))] if members else []


def access(mention: MedicineMention) -> list[Line]:
    """An ingredient sold in shops may also come in prescription brands, so a brand's name is not used."""
    medicine = core_pack().medicines.get(mention.name)
    if medicine is None or medicine.access == "substance" or mention.route != medicine.routes[0]:
        return []
    return [fact("prescription" if medicine.access == "prescription" else "otc", name=mention.name)]


def daily_limit(mention: MedicineMention, pack: Pack) -> list[Line]:
    medicine = pack.medicines.get(mention.name)
    dose = medicine.dose if medicine and mention.route == "oral" else None
    if dose is None or dose.daily is None or dose.otc_daily or dose.weekly:
        return []
    if mention.name not in mention.text.lower():
        return []  # The limit is the highest of any product's, and this brand's may be lower.
    amount = f"{dose.daily:,g} {'IU' if dose.unit == 'iu' else dose.unit}"
    return [
        stated(sentence("limit", amount=amount, name=mention.name), dose.source, mention.name.capitalize()),
        Line(text=sentence("own_limit")),
    ]
