"""Every change to a record. Each fact has a key, and a withdrawn fact leaves its key behind."""

import datetime
from collections.abc import Mapping
from typing import Any

from careguard.patient.record import LISTS, SELF, SINGLES, Answered, Fact, Household, Item, PatientRecord

# A long conversation must not grow the record without end. The pack's size bounds the known items.
MOST_UNKNOWN_ITEMS = 60
MOST_REMOVALS = 200


def item_key(topic: str, item: Item) -> str:
    """Diclofenac gel and tablets are different facts, as are Tylenol and the acetaminophen in NyQuil."""
    form = item.product or (item.route if item.route != "oral" else None)
    return f"{topic}:{item.code}" + (f"/{form}" if form and topic == "medicines" else "")


def facts_of(record: PatientRecord) -> dict[str, Fact]:
    """Facts by key: "age", "medicines:warfarin", "answered:allergies"."""
    facts: dict[str, Fact] = {name: fact for name in SINGLES if (fact := getattr(record, name))}
    facts |= {item_key(topic, item): item for topic in LISTS for item in record.items(topic)}
    return facts | {f"answered:{topic}": answer for topic, answer in record.answered.items()}


def record_from(facts: Mapping[str, Fact], removed: Mapping[str, datetime.datetime]) -> PatientRecord:
    fields: dict[str, Any] = {name: facts.get(name) for name in SINGLES}
    answered: dict[Any, Answered] = {
        key.partition(":")[2]: fact for key, fact in facts.items() if isinstance(fact, Answered)
    }
    for topic in LISTS:
        items = [item for key, item in facts.items() if isinstance(item, Item) and key.startswith(topic)]
        unknown = sorted((item for item in items if not item.known), key=lambda item: item.at)
        excess = {item.code for item in unknown[:-MOST_UNKNOWN_ITEMS]}
        fields[topic] = tuple(item for item in items if item.known or item.code not in excess)
        if items and topic in answered and answered[topic].outcome == "none":
            answered[topic] = answered[topic].model_copy(update={"outcome": "told"})
    gone = sorted(((key, at) for key, at in removed.items() if key not in facts), key=lambda pair: pair[1])
    return PatientRecord(**fields, answered=answered, removed=dict(gone[-MOST_REMOVALS:]))


def edited(
    record: PatientRecord, changes: Mapping[str, Fact | None], now: datetime.datetime
) -> PatientRecord:
    """Set each key to its fact, or withdraw it where the fact is None."""
    facts, removed = facts_of(record), dict(record.removed)
    for key, fact in changes.items():
        if fact is not None:
            facts[key] = fact
        elif facts.pop(key, None) is not None:
            removed[key] = now
    return record_from(facts, removed)


def newest(older: PatientRecord, newer: PatientRecord) -> PatientRecord:
    """For each key, the later fact or withdrawal. `newer` wins a tie."""
    words: dict[str, tuple[datetime.datetime, Fact | None]] = {}
    for record in (older, newer):
        said = {key: (fact.at, fact) for key, fact in facts_of(record).items()}
        for key, word in [*((key, (at, None)) for key, at in record.removed.items()), *said.items()]:
            if key not in words or word[0] >= words[key][0]:
                words[key] = word
    facts = {key: fact for key, (_, fact) in words.items() if fact is not None}
    return record_from(facts, {key: at for key, (at, _) in words.items()})


def reseated(household: Household, person: str) -> Household:
    """The seeded patient turns out to be someone whom the writer cares for."""
    people = {key: record for key, record in household.people.items() if key != SELF}
    people[person] = newest(household.record_of(SELF), household.record_of(person))
    active = person if household.active == SELF else household.active
    return household.model_copy(update={"people": people, "seeded": person, "active": active})
