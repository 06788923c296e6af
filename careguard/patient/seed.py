"""Facts from the operator, and facts kept from earlier conversations."""

import datetime
import gzip
import io
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from careguard.base import explain
from careguard.errors import InputError
from careguard.patient.edits import edited, facts_of, newest, reseated
from careguard.patient.fhir import read_bundle
from careguard.patient.profile import Patient, record_of
from careguard.patient.record import LISTS, SELF, Fact, Household, PatientRecord
from careguard.patient.terms import Vocabulary

__all__ = ["Patient", "merge", "parse_patient", "read_patient_file", "seed"]

LARGEST_FILE = 50_000_000


def parse_patient(
    patient: Patient | PatientRecord | Mapping[str, Any], now: datetime.datetime
) -> Patient | PatientRecord:
    """Check what the operator sent. Of a FHIR bundle, only the clinical facts come back."""
    if isinstance(patient, Patient | PatientRecord):
        return patient
    if not isinstance(patient, Mapping):
        raise InputError("patient must be an object: the patient's facts or a FHIR R4 Bundle.")
    try:
        if "resourceType" in patient:
            return read_bundle(patient, now)
        return (PatientRecord if _holds_dated_facts(patient) else Patient).model_validate(patient)
    except ValidationError as error:
        raise InputError(f"patient: {explain(error)}") from None


def _holds_dated_facts(patient: Mapping[str, Any]) -> bool:
    values = [part for value in patient.values() for part in (value if isinstance(value, list) else [value])]
    return "answered" in patient or any(isinstance(value, Mapping) and "at" in value for value in values)


def seed(
    household: Household,
    patient: Patient | PatientRecord | Mapping[str, Any],
    knowledge: Vocabulary,
    now: datetime.datetime,
) -> Household:
    """Apply what is new in the operator's facts. Call it after `merge`, so that repeats are recognised."""
    parsed = parse_patient(patient, now)
    given = facts_of(record_of(parsed, knowledge, now))
    record = household.record_of(household.seeded)
    held = facts_of(record)
    seeds = dict(household.seeds)
    changes: dict[str, Fact | None] = {}
    for key, fact in given.items():
        value = _value(fact)
        if seeds.get(key) != value or (key in held and _is_reaffirmed(held[key], fact, now)):
            changes[key] = fact
        seeds[key] = value
    for topic in LISTS:
        if f"answered:{topic}" not in given:
            continue
        # A new list replaces the operator's last one. What the patient reported stays.
        for key in [key for key in seeds if key.startswith(topic) and key not in given]:
            del seeds[key]
            if key in held and held[key].origin == "operator":
                changes[key] = None
    if not changes:
        return household
    return household.with_person(household.seeded, edited(record, changes, now)).model_copy(
        update={"seeds": seeds}
    )


def _value(fact: Fact) -> str:
    return fact.model_dump_json(exclude=set(Fact.model_fields), exclude_defaults=True)


def _is_reaffirmed(held: Fact, given: Fact, now: datetime.datetime) -> bool:
    """Sending a fact again keeps it from going stale, unless it is one that moves with its date."""
    dated = hasattr(given, "low") or getattr(given, "weeks", None) is not None
    return held.origin == "operator" and not dated and given.at > held.at and held.days_old(now) > 1


def merge(kept: Household, thread: Household) -> Household:
    """The facts kept under a patient id, with a conversation's. The newest word on each fact wins."""
    if kept.seeded != thread.seeded:
        if thread.seeded == SELF:
            thread = reseated(thread, kept.seeded) if thread.seeds else thread
        elif kept.seeded == SELF and kept.seeds:
            kept = reseated(kept, thread.seeded)
    people = {
        person: newest(_lasting(kept.record_of(person)), thread.record_of(person))
        for person in kept.people | thread.people
    }
    seeded = thread.seeded if thread.seeded != SELF else kept.seeded
    latest = max((thread, kept), key=_last_seeded)
    active = thread.active if thread.people else seeded
    return Household(people=people, active=active, recent=thread.recent, seeded=seeded, seeds=latest.seeds)


def _last_seeded(household: Household) -> tuple[bool, float]:
    facts = facts_of(household.record_of(household.seeded)).values()
    times = [fact.at.timestamp() for fact in facts if fact.origin == "operator"]
    return bool(household.seeds), max(times, default=0)


def _lasting(record: PatientRecord) -> PatientRecord:
    """A skipped question, and how bad a symptom was, belong to their own conversation."""
    answered = {
        topic: answer
        for topic, answer in record.answered.items()
        if answer.outcome != "declined" and topic != "severity"
    }
    return record.model_copy(update={"answered": answered})


def read_patient_file(path: Path | str) -> Patient | PatientRecord:
    """A JSON file, plain or gzipped, with the typed facts or a FHIR R4 bundle."""
    try:
        with Path(path).open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
        if raw.startswith(b"\x1f\x8b"):
            raw = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(LARGEST_FILE + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}") from None
    if len(raw) > LARGEST_FILE:
        raise InputError(f"{path} holds more than {LARGEST_FILE // 1_000_000} MB.")
    try:
        data = json.loads(raw)
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}") from None
    try:
        return parse_patient(data, datetime.datetime.now(datetime.UTC))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
