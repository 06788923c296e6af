"""The changes that one message makes, gathered as it is read."""

import datetime
from collections import defaultdict
from typing import Any

from careguard.patient.clauses import Clause
from careguard.patient.edits import edited, facts_of, item_key
from careguard.patient.owners import NOBODY
from careguard.patient.people import group_of
from careguard.patient.record import ADULT, Age, Fact, Household, Item, ListTopic, Pregnancy, Sex
from careguard.patient.terms import Vocabulary
from careguard.patient.words import Word


class Notes:
    def __init__(
        self, household: Household, text: str, knowledge: Vocabulary, now: datetime.datetime
    ) -> None:
        self.before, self.text, self.knowledge, self.now = household, text, knowledge, now
        self.changes: dict[str, dict[str, Fact | None]] = defaultdict(dict)
        self._held: dict[str, dict[str, Fact]] = {}

    def source(self, clause: Clause, word: Word) -> dict[str, Any]:
        """The fields that every fact has."""
        return {"quote": clause.quote(self.text, word), "at": self.now}

    def held(self, person: str) -> dict[str, Fact]:
        """A person's facts, with the changes so far."""
        if person not in self._held:
            self._held[person] = facts_of(self.before.record_of(person))
        return self._held[person]

    def items(self, person: str, topic: ListTopic) -> list[Item]:
        return [
            fact
            for key, fact in self.held(person).items()
            if isinstance(fact, Item) and key.startswith(topic)
        ]

    def age(self, person: str) -> Age | None:
        age = self.held(person).get("age")
        return age if isinstance(age, Age) else None

    def pregnancy(self, person: str) -> str | None:
        held = self.held(person).get("pregnancy")
        return held.status if isinstance(held, Pregnancy) else None

    def is_male(self, person: str) -> bool:
        sex = self.held(person).get("sex")
        return isinstance(sex, Sex) and sex.value == "male"

    def is_child(self, person: str) -> bool:
        age = self.age(person)
        if age and (age.low >= ADULT or age.high < 12):
            return age.high < 12
        return group_of(person) in ("child", "grandchild")

    def may_conceive(self, person: str) -> bool:
        age = self.age(person)
        return not self.is_male(person) and (age is None or age.high >= 12)

    def put(self, person: str, key: str, fact: Fact) -> None:
        self.changes[person][key] = self.held(person)[key] = fact

    def add(self, person: str, topic: ListTopic, item: Item) -> None:
        key = item_key(topic, item)
        held = self.held(person).get(key)
        if isinstance(held, Item) and held.diagnosed:
            item = item.model_copy(update={"diagnosed": True})
        self.put(person, key, item)

    def drop(self, person: str, topic: ListTopic, item: Item) -> None:
        key = item_key(topic, item)
        self.held(person).pop(key, None)
        self.changes[person][key] = None

    def household(self) -> Household:
        people = {
            person: edited(self.before.record_of(person), changes, self.now)
            for person, changes in self.changes.items()
            if changes and person != NOBODY
        }
        return self.before.model_copy(update={"people": self.before.people | people})
