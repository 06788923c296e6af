"""The operator's description of a patient, in plain values, and its reading as a record."""

import datetime
import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from careguard.base import Record
from careguard.patient.edits import facts_of, item_key, record_from
from careguard.patient.record import (
    LISTS,
    Age,
    Answered,
    Breastfeeding,
    Fact,
    Item,
    ListTopic,
    PatientRecord,
    Pregnancy,
    Sex,
    Weight,
)  # fmt: skip
from careguard.patient.terms import Vocabulary, medicine_items, unknown_item
from careguard.text.sentences import plain

Term = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
Terms = Annotated[tuple[Term, ...], Field(max_length=300)] | None
_NOTHING = re.compile(r"(?:none|nil|n/?a|nk[dm]?a|no known\b.*)\.?", re.IGNORECASE)
_PAST = re.compile(r"\b(?:history of|resolved|previous|past|healed)\b", re.IGNORECASE)


class Patient(Record):
    """What an operator knows. None is unknown; an empty list means that there are none."""

    age: float | None = Field(default=None, ge=0, le=130)
    """In years: 0.5 is six months."""
    weight_kg: float | None = Field(default=None, gt=0, le=700)
    sex: Literal["female", "male"] | None = None
    pregnant: bool | None = None
    pregnancy_weeks: float | None = Field(default=None, ge=0, le=45)
    breastfeeding: bool | None = None
    conditions: Terms = None
    medicines: Terms = None
    allergies: Terms = None
    past_conditions: Terms = None
    """Kept only where the pack says that they still matter, as a healed ulcer does."""

    @field_validator("age", "weight_kg", "pregnancy_weeks", "sex", mode="before")
    @classmethod
    def _as_typed(cls, value: object) -> object:
        if isinstance(value, bool):
            raise ValueError("true or false is no value for this field")
        return value.strip().lower() or None if isinstance(value, str) else value

    @model_validator(mode="after")
    def _weeks_need_a_pregnancy(self) -> Self:
        if self.pregnant is False and self.pregnancy_weeks is not None:
            raise ValueError("pregnancy_weeks is set, but pregnant is false")
        return self


def record_of(
    patient: Patient | PatientRecord, knowledge: Vocabulary, now: datetime.datetime
) -> PatientRecord:
    facts = (
        _checked(patient, knowledge) if isinstance(patient, PatientRecord) else _read(patient, knowledge, now)
    )
    marked: dict[str, Fact] = {}
    for key, fact in facts:
        at = fact.at if fact.at.tzinfo else fact.at.replace(tzinfo=datetime.UTC)
        # A date in the future would win every merge, over whatever the patient says next.
        update = {"origin": "operator", "at": min(at, now), "redacted": False}
        marked.setdefault(key, fact.model_copy(update=update))
    return record_from(marked, {})


def _read(patient: Patient, knowledge: Vocabulary, now: datetime.datetime) -> Iterator[tuple[str, Fact]]:
    if patient.age is not None:
        yield "age", Age(low=patient.age, high=patient.age, at=now)
    if patient.weight_kg is not None:
        yield "weight", Weight(kg=patient.weight_kg, at=now)
    if patient.sex:
        yield "sex", Sex(value=patient.sex, at=now)
    if patient.pregnant or patient.pregnancy_weeks is not None:
        yield "pregnancy", Pregnancy(status="pregnant", weeks=patient.pregnancy_weeks, at=now)
    elif patient.pregnant is False:
        yield "pregnancy", Pregnancy(status="no", at=now)
    if patient.breastfeeding is not None:
        yield "breastfeeding", Breastfeeding(value=patient.breastfeeding, at=now)
    for topic in LISTS:
        if (given := getattr(patient, topic)) is None:
            continue
        terms = [term for term in given if not _NOTHING.fullmatch(term)]
        yield f"answered:{topic}", Answered(outcome="told" if terms else "none", at=now)
        for term in terms:
            for item in _items(topic, term, knowledge, now):
                yield item_key(topic, item), item
            if topic == "conditions":
                yield from _states(term, knowledge, now)
            elif topic == "allergies":
                # The pack's rules know a food allergy as a condition.
                for item in _items("conditions", f"allergic to {term}", knowledge, now):
                    if item.known and item.code.endswith("-allergy"):
                        yield item_key("conditions", item), item
    for term in patient.past_conditions or ():
        for item in _items("conditions", term, knowledge, now):
            if item.known and knowledge.pack.conditions[item.code].course == "history":
                yield item_key("conditions", item), item.model_copy(update={"past": True})


def _states(term: str, knowledge: Vocabulary, now: datetime.datetime) -> Iterator[tuple[str, Fact]]:
    """Problem lists hold pregnancy and breastfeeding too, and the checks look for those elsewhere."""
    from careguard.patient.reader import read_about

    for key, fact in facts_of(read_about(PatientRecord(), term, knowledge, now)).items():
        if key in ("pregnancy", "breastfeeding"):
            yield key, fact


def _items(topic: ListTopic, term: str, knowledge: Vocabulary, now: datetime.datetime) -> list[Item]:
    text = plain(term)
    if topic == "conditions":
        past = bool(_PAST.search(text))
        items = [Item(code=m.code, past=past, quote=term, at=now) for m in knowledge.lexicon.conditions(text)]
    else:
        mentions = knowledge.lexicon.medicines(text)
        items = [item for mention in mentions for item in medicine_items(mention, knowledge, term, now)]
    return [item.model_copy(update={"diagnosed": True}) for item in items or [unknown_item(text, term, now)]]


def _checked(record: PatientRecord, knowledge: Vocabulary) -> Iterator[tuple[str, Fact]]:
    """A code that the pack lacks, such as a brand, would match no rule. Read it as a term."""
    pack = knowledge.pack
    for key, fact in facts_of(record).items():
        topic = next((topic for topic in LISTS if key.startswith(topic)), None)
        if topic is None or not isinstance(fact, Item):
            yield key, fact
        elif fact.code in (pack.conditions if topic == "conditions" else pack.medicines | pack.classes):
            yield key, fact.model_copy(update={"known": True})
        else:
            for item in _items(topic, fact.code, knowledge, fact.at):
                yield item_key(topic, item), item.model_copy(update={"past": fact.past})
