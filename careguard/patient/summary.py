"""The record in words: for a model, and for the patient to correct."""

import datetime
import hashlib
from collections.abc import Iterator

from careguard.base import Record
from careguard.errors import InputError
from careguard.patient.edits import edited, facts_of
from careguard.patient.record import (
    ADULT,
    LISTS,
    Age,
    Answered,
    Breastfeeding,
    Fact,
    Household,
    Item,
    PatientRecord,
    Pregnancy,
    Sex,
    Weight,
)  # fmt: skip
from careguard.patient.terms import item_name

_ITEM_LABELS = {"conditions": "Condition", "medicines": "Takes", "allergies": "Allergic to"}


class ListedFact(Record):
    id: str
    person: str
    label: str
    quote: str
    at: datetime.datetime


def age_band(years: float) -> str:
    """An adult's age, too coarse to identify them. The bands break at 65, as prescribing advice does."""
    for top, band in (
        (30, "18-29"),
        (40, "30-39"),
        (50, "40-49"),
        (65, "50-64"),
        (75, "65-74"),
        (85, "75-84"),
    ):
        if years < top:
            return band
    return "85+"


def describe(record: PatientRecord, now: datetime.datetime) -> str:
    """One line for each known topic, then the topics that are unknown. No quotes, so no identifiers."""
    lines, unknown = [], []
    ages = record.age_range(now)
    for name in ("age", "sex", "weight", "pregnancy", "breastfeeding"):
        if fact := getattr(record, name):
            lines.append(_label(name, fact, record, now))
    if ages is None:
        unknown.append("age")
    elif ages[0] < 12 and record.weight is None:
        unknown.append("weight")
    for state in ("pregnancy", "breastfeeding"):
        if getattr(record, state) is None and not record.ruled_out(state, now):
            unknown.append(state)
    for topic in LISTS:
        if items := record.items(topic):
            lines.append(f"{topic.capitalize()}: {', '.join(map(_item, items))}")
        elif record.facts_on(topic):
            lines.append(f"{topic.capitalize()}: none reported")
        else:
            unknown.append(topic)
    if unknown:
        lines.append(f"Unknown: {', '.join(unknown)}")
    return "\n".join(f"{line}." for line in lines)


def listed(household: Household, now: datetime.datetime) -> list[ListedFact]:
    return [
        ListedFact(
            id=_fact_id(person, key),
            person=person,
            label=_label(key, fact, household.people[person], now),
            quote=fact.quote,
            at=fact.at,
        )
        for person, key, fact in _shown(household)
    ]


def without(household: Household, fact_id: str, now: datetime.datetime) -> Household:
    """Withdraw a listed fact. Its topic becomes unknown again, never "no"."""
    for person, key, _ in _shown(household):
        if _fact_id(person, key) == fact_id:
            record = household.people[person]
            changes: dict[str, Fact | None] = {key: None}
            topic = key.partition(":")[0]
            if sum(other.startswith(topic) for other in facts_of(record)) == 1:
                changes[f"answered:{topic}"] = None
            return household.with_person(person, edited(record, changes, now))
    raise InputError("The record holds no fact with that id.")


def _shown(household: Household) -> Iterator[tuple[str, str, Fact]]:
    for person, record in household.people.items():
        for key, fact in facts_of(record).items():
            if not isinstance(fact, Answered) or (fact.outcome == "none" and key.partition(":")[2] in LISTS):
                yield person, key, fact


def _fact_id(person: str, key: str) -> str:
    """Opaque, because an id ends up in URLs and access logs."""
    return hashlib.sha256(f"{person}\n{key}".encode()).hexdigest()[:12]


def _label(key: str, fact: Fact, record: PatientRecord, now: datetime.datetime) -> str:
    topic, _, detail = key.partition(":")
    old = " (reported some time ago; may have changed)"
    match fact:
        case Age():
            return f"Age: {_age(*(record.age_range(now) or (fact.low, fact.high)))}"
        case Sex():
            return f"Sex: {fact.value}"
        case Weight():
            return f"Weight: {round(fact.kg, 1):g} kg" + old * record.stale("weight", now)
        case Pregnancy():
            week = record.pregnancy_week(now)
            label = {"pregnant": "Pregnant", "possible": "May be pregnant", "no": "Not pregnant"}[fact.status]
            stage = "" if week is None else f", about {round(week)} weeks"
            return label + stage + old * record.stale("pregnancy", now)
        case Breastfeeding():
            label = "Breastfeeding" if fact.value else "Not breastfeeding"
            return label + old * record.stale("breastfeeding", now)
        case Item():
            return f"{_ITEM_LABELS[topic]}: {_item(fact)}"
    return f"No {detail}"


def _item(item: Item) -> str:
    notes = [
        "in the past" if item.past else "",
        f"in {item.product}" if item.product else "",
        item.route if item.route not in (None, "oral") else "",
    ]
    said = ", ".join(filter(None, notes))
    return item_name(item) + (f" ({said})" if said else "")


def _age(low: float, high: float) -> str:
    if low >= ADULT:
        first, last = age_band(low), age_band(high)
        if first == last:
            return f"adult, {first}"
        return f"adult, {first[:2]}" + ("+" if last.endswith("+") else f"-{last[3:]}")
    if high < ADULT + 1 and high - low > 10:
        return "child, exact age unknown"
    first, last = _child_age(low), _child_age(high)
    return f"child, {first}" if first == last else f"{'child, ' * (high < ADULT)}{first} to {last}"


def _child_age(years: float) -> str:
    for limit, per_year, unit in ((1 / 26, 365.25, "day"), (1 / 6, 52.18, "week"), (2, 12, "month")):
        if years < limit:
            count = int(years * per_year + 0.01)
            return f"{count} {unit}{'s' * (count != 1)}"
    return f"{int(years)} years"
