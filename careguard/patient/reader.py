"""Updating the record from a message."""

import datetime
import re

from careguard.patient.edits import edited, item_key
from careguard.patient.record import Fact, Household, Item, PatientRecord, Pregnancy
from careguard.patient.terms import Vocabulary, medicine_items
from careguard.text.sentences import plain, split_sentences


def read_message(household: Household, text: str, knowledge: Vocabulary, now: datetime.datetime) -> Household:
    return household.with_person(household.active, read_about(household.patient, text, knowledge, now))


def read_about(
    record: PatientRecord, text: str, knowledge: Vocabulary, now: datetime.datetime
) -> PatientRecord:
    """Read a text that is about one person, whoever it names."""
    changes: dict[str, Fact | None] = {}
    for sentence in split_sentences(plain(text)):
        said = sentence.text
        if said.endswith("?") or re.search(r"\b(?:no|not)\b", said, re.IGNORECASE):
            continue
        if "pregnant" in said.lower():
            weeks = re.search(r"(\d+) weeks", said)
            changes["pregnancy"] = Pregnancy(
                status="pregnant", weeks=weeks and float(weeks[1]), quote=said, at=now
            )
        topic = "allergies" if "allerg" in said.lower() else "medicines"
        for mention in knowledge.lexicon.medicines(said):
            changes |= {item_key(topic, item): item for item in medicine_items(mention, knowledge, said, now)}
        for found in knowledge.lexicon.conditions(said):
            changes[f"conditions:{found.code}"] = Item(code=found.code, quote=said, at=now)
    return edited(record, changes, now)
