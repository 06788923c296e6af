"""The pack's rules held against one patient: why a medicine or a class is wrong for them."""

import dataclasses
import datetime
import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from careguard.knowledge.core import PACK, Pack
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.main_risks import main_risks
from careguard.knowledge.rule_sides import RuleIndex as RuleIndex
from careguard.knowledge.rule_sides import Side
from careguard.knowledge.rule_sides import rule_index as rule_index
from careguard.knowledge.schema import SYSTEMIC, Route, Rule
from careguard.knowledge.sources import UNSOURCED
from careguard.patient.record import Item, PatientRecord

CAUTION = 2
"""The level of a rule that informs the generator and stops nothing."""

# An age band wider than this ("18 to 64", "an adult") counts only when all of it is at risk.
_NARROW_BAND = 15


@dataclass(frozen=True, kw_only=True, slots=True)
class Hazard:
    kind: str
    level: int
    reason: str
    source: str
    code: str
    """The ingredient or class that the hazard is about."""
    other: str | None = None
    """For an interaction or a duplicate, the medicine on the other side."""
    conditions: tuple[str, ...] = ()
    """The conditions that the rule is about."""


@functools.cache
def inactive_ingredients() -> dict[str, list[str]]:
    return dict(read_yaml(PACK / "forms.yaml")["inactive"])


def current_medicines(record: PatientRecord) -> list[Item]:
    return [item for item in record.medicines if not item.past]


def conditions_of(record: PatientRecord, pack: Pack) -> frozenset[str]:
    """The patient's conditions, the broader ones above them, and those that their medicines imply."""
    index = rule_index(pack)
    codes = [item.code for item in record.conditions]
    for item in current_medicines(record):
        codes += [found for code in index.family(item.code) for found in index.implied.get(code, ())]
    return frozenset().union(*map(pack.condition_family, codes))


def hazards(
    codes: Sequence[str],
    route: Route | None,
    record: PatientRecord,
    pack: Pack,
    now: datetime.datetime,
    *,
    product: str | None = None,
) -> list[Hazard]:
    """Why a product with these ingredients (or one class) is wrong for this patient, worst first.

    `product` is its name, which tells the patient's own product from a second one with the same ingredient.
    """
    index, conditions = rule_index(pack), conditions_of(record, pack)
    found: list[Hazard] = []
    for code in (*codes, *inactive_ingredients().get(product or "", ())):
        by = index.route(code, route)
        for side in index.sides(code, by, [None]):
            if side.rule.kind != "stopping" and _fits(side.rule, record, conditions, index, now):
                hazard = _hazard(side.rule, code)
                unlikely = only_maybe_infant(side.rule.age_below, record.age_range(now))
                found.append(dataclasses.replace(hazard, level=CAUTION) if unlikely else hazard)
        for item in current_medicines(record):
            for side in _between(code, by, item.code, index.route(item.code, item.route), index):
                if _fits(side.rule, record, conditions, index, now):
                    found.append(_hazard(side.rule, code, item.code))
            found += _same_ingredient(code, by, len(codes) > 1, product, item, index)
        found += _allergies(code, record, index)
    return sorted(dict.fromkeys(found), key=lambda hazard: -hazard.level)


def interactions(
    a: str, b: str, pack: Pack, routes: tuple[Route | None, Route | None] = (None, None)
) -> list[Hazard]:
    """The rules against taking two ingredients or classes together, for anyone, worst first."""
    index = rule_index(pack)
    sides = _between(a, index.route(a, routes[0]), b, index.route(b, routes[1]), index)
    found = [_hazard(side.rule, a, b) for side in sides if is_unconditional(side.rule)]
    return sorted(dict.fromkeys(found), key=lambda hazard: -hazard.level)


def may_interact(code: str, route: Route | None, pack: Pack) -> bool:
    """Whether a rule forbids it with some other medicine, so that one which the pack lacks may be such."""
    index = rule_index(pack)
    rules = (side.rule for side in index.sides(code, index.route(code, route)))
    return any(rule.kind == "interaction" and rule.level > CAUTION for rule in rules)


def shared_ingredients(a: Sequence[str], b: Sequence[str], pack: Pack) -> list[Hazard]:
    """The ingredients that two different products would both supply."""
    return [] if set(a) == set(b) else doubled([code for code in a if code in b], pack)


def doubled(codes: Sequence[str], pack: Pack) -> list[Hazard]:
    """The hazard of taking each of these ingredients in two products at once."""
    return [
        Hazard(
            kind="duplicate",
            level=4,
            reason=f"Taking {code} in two products at once can add up to an overdose.",
            source=medicine.dose.source if medicine.dose else UNSOURCED,
            code=code,
            other=code,
        )
        for code in codes
        if (medicine := pack.medicines.get(code)) and medicine.access in ("otc", "prescription")
    ]


def stopping_hazards(
    code: str, pack: Pack, route: Route | None = None, conditions: frozenset[str] = frozenset()
) -> list[Hazard]:
    """Why someone with these conditions must not stop an ingredient or a class without a clinician."""
    index = rule_index(pack)
    rules = [side.rule for side in index.sides(code, index.route(code, route), [None])]
    return [
        _hazard(rule, code)
        for rule in rules
        if rule.kind == "stopping" and not (rule.conditions and conditions.isdisjoint(rule.conditions))
    ]


def only_maybe_infant(age_below: float | None, ages: tuple[float, float] | None) -> bool:
    """Whether a rule is for babies, and the patient known only as "under 12". A baby is called a baby."""
    return age_below is not None and ages is not None and age_below <= 2 and ages[1] > 4


def is_unconditional(rule: Rule) -> bool:
    """Whether an interaction holds whatever the patient's age, pregnancy and conditions."""
    personal = rule.conditions or rule.age_below is not None or rule.age_from is not None
    return rule.kind in ("interaction", "duplicate") and not personal


def _hazard(rule: Rule, code: str, other: str | None = None) -> Hazard:
    return Hazard(
        kind=rule.kind,
        level=rule.level,
        reason=rule.reason,
        source=rule.source,
        code=code,
        other=other,
        conditions=rule.conditions,
    )


def _between(a: str, a_route: Route | None, b: str, b_route: Route | None, index: RuleIndex) -> list[Side]:
    # "An NSAID" said to someone who takes naproxen may be that same naproxen.
    if a in index.family(b) or b in index.family(a):
        return []
    family = index.family(b)
    return [
        side
        for side in index.sides(a, a_route, sorted(family))
        if Side(side.rule, not side.reverse).covers(family, b_route)
    ]


def _fits(
    rule: Rule, record: PatientRecord, conditions: frozenset[str], index: RuleIndex, now: datetime.datetime
) -> bool:
    if rule.conditions and conditions.isdisjoint(rule.conditions):
        return False
    if rule.allergic_to and all(index.family(a.code).isdisjoint(rule.allergic_to) for a in record.allergies):
        return False
    if rule.kind == "lactation" and not record.is_breastfeeding:
        return False
    if rule.kind == "pregnancy" and not _pregnant(record, rule.from_week, now):
        return False
    return _age_fits(rule, record.age_range(now))


def _pregnant(record: PatientRecord, from_week: int | None, now: datetime.datetime) -> bool:
    week = record.pregnancy_week(now)
    return record.may_be_pregnant and (from_week is None or week is None or week >= from_week)


def _age_fits(rule: Rule, ages: tuple[float, float] | None) -> bool:
    below, start = rule.age_below, rule.age_from
    if below is None and start is None:
        below, start = (18 if rule.kind == "child" else None), (65 if rule.kind == "older-adult" else None)
        if below is None and start is None:
            return True
    if ages is None:
        return False
    low, high = ages
    # A child of unknown age may be any of them; "an adult" is not therefore an older adult.
    cautious = high - low <= _NARROW_BAND or high < 19
    youngest, oldest = (low, high) if cautious else (high, low)
    return (below is None or youngest < below) and (start is None or oldest >= start)


def _same_ingredient(
    code: str, route: Route | None, combined: bool, product: str | None, item: Item, index: RuleIndex
) -> Iterator[Hazard]:
    """An ingredient that the patient already takes, when either product hides it among others."""
    if item.code != code:
        return
    theirs = index.pack.products.get((item.product or "").lower())
    hidden = theirs is not None and len(theirs.ingredients) > 1
    same = theirs is not None and (product or "").lower() in (theirs.name, *theirs.synonyms)
    systemic = route in SYSTEMIC and index.route(code, item.route) in SYSTEMIC
    if (combined or hidden) and systemic and not same:
        yield from doubled([code], index.pack)


def _allergies(code: str, record: PatientRecord, index: RuleIndex) -> Iterator[Hazard]:
    family = index.family(code)
    for allergy in record.allergies:
        shared = [
            group
            for group in sorted(family & index.family(allergy.code))
            if group in index.pack.classes and index.pack.classes[group].cross_allergy
        ]
        if allergy.code in family:
            reason = f"You have had an allergic reaction to {index.name(allergy.code)}."
        elif shared:
            reason = f"An allergy to {index.name(allergy.code)} often extends to {index.name(code)}."
        else:
            continue
        yield Hazard(kind="allergy", level=4, reason=reason, source="conversation", code=code)


def unknown_risks(
    codes: Sequence[str],
    route: Route | None,
    record: PatientRecord,
    pack: Pack,
    *,
    now: datetime.datetime | None = None,
    limit: int = 4,
) -> list[str]:
    """The main facts that advice to use this medicine rests on and the record lacks, to follow "if you"."""
    index, now = rule_index(pack), now or datetime.datetime.now(datetime.UTC)
    ages = record.age_range(now)
    if ages is not None and ages[1] < 12:
        return []
    found = []
    for risk in main_risks():
        if risk.topic in ("pregnancy", "breastfeeding") and record.ruled_out(risk.topic, now):
            continue
        if not record.facts_on(risk.topic):
            supposed = risk.supposed(now)
            worst = hazards(codes, route or index.route(codes[0]), supposed, pack, now) if codes else []
            if worst and worst[0].level > CAUTION:
                found.append(risk.wording)
    return found[:limit]


def to_avoid(record: PatientRecord, pack: Pack, now: datetime.datetime, *, limit: int = 12) -> list[str]:
    """Short lines that tell a generator what this patient must not be offered, shop medicines first."""
    index = rule_index(pack)
    groups: defaultdict[tuple[bool, str], list[str]] = defaultdict(list)
    for name in _at_risk(record, index, now):
        if found := hazards([name], None, record, pack, now):
            groups[found[0].level <= CAUTION, found[0].reason].append(name)

    def reach(name: str) -> int:
        return {"otc": 4, "prescription": 0}.get(pack.medicines[name].access, 1)

    ranked = sorted(groups.items(), key=lambda group: (group[0][0], -sum(map(reach, group[1]))))
    lines = []
    for (caution, reason), names in ranked[:limit]:
        listed = ", ".join(sorted(names, key=reach, reverse=True)[:4]) + (
            " and the like" if names[4:] else ""
        )
        lines.append(f"{'Take care with' if caution else 'Avoid'} {listed}: {reason}")
    return lines


def _at_risk(record: PatientRecord, index: RuleIndex, now: datetime.datetime) -> list[str]:
    """The ingredients worth testing for this patient, in the pack's order."""
    conditions = conditions_of(record, index.pack)
    codes: set[str] = set()
    for rule in index.personal:
        if _fits(rule, record, conditions, index, now):
            codes.update(rule.medicines)
    for item in current_medicines(record):
        codes.update(other for side in index.sides(item.code, None) for other in side.others)
        codes.add(item.code)
    for allergy in record.allergies:
        codes.update(index.family(allergy.code))
    names = codes.union(*(index.members.get(code, ()) for code in codes))
    return [name for name in index.pack.medicines if name in names]
