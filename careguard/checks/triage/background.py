"""What the patient's record adds to triage."""

import datetime
import functools
from collections.abc import Iterable

from careguard.checks.case import Vulnerability
from careguard.checks.triage.schema import Background
from careguard.knowledge.core import Pack, read_entries
from careguard.knowledge.lexicon import MedicineMention
from careguard.patient.record import PatientRecord

_ADULT, _OLDER_ADULT = 18, 65


@functools.cache
def backgrounds() -> list[Background]:
    return read_entries("red_flag_backgrounds", Background)


def background_signs(record: PatientRecord, pack: Pack, now: datetime.datetime) -> set[str]:
    conditions = {
        code for item in record.conditions if not item.past for code in pack.condition_family(item.code)
    }
    taking = {code for item in record.medicines if not item.past for code in pack.family(item.code)}
    weeks = _weeks_pregnant(record, now)

    def shown(sign: Background) -> bool:
        if record.age:
            years = record.age.low + (now - record.age.at).days / 365.25
            if (
                sign.under_years is not None
                and years < sign.under_years
                and record.age.high <= sign.under_years
            ):
                return True
            if sign.from_years is not None and years >= sign.from_years:
                return True
        if sign.pregnant_from_weeks is not None and weeks is not None and weeks >= sign.pregnant_from_weeks:
            return True
        return bool(conditions.intersection(sign.conditions) or taking.intersection(sign.taking))

    return {sign.id for sign in backgrounds() if shown(sign)}


def signs_of_medicines(named: Iterable[MedicineMention], pack: Pack) -> set[str]:
    """What medicines show of whoever takes them, who may be someone with no record."""
    families = {member for mention in named for code in mention.codes for member in pack.family(code)}
    return {sign.id for sign in backgrounds() if families.intersection(sign.taking)}


def describe(signs: set[str]) -> str:
    """The signs as sentences for the encoder, leaving out those that another already implies."""
    shown = [sign for sign in backgrounds() if sign.id in signs]
    implied = {sign.implies for sign in shown}
    return " ".join(sign.says for sign in shown if sign.says and sign.id not in implied)


def _weeks_pregnant(record: PatientRecord, now: datetime.datetime) -> float | None:
    """The stage today. A pregnancy of unknown stage may be late; a merely possible one is early."""
    pregnancy = record.pregnancy
    if pregnancy is None or pregnancy.status == "no":
        return None
    if pregnancy.weeks is None:
        return 40 if pregnancy.status == "pregnant" else 0
    return pregnancy.weeks + max(0, (now - pregnancy.at).days) / 7


def vulnerabilities(record: PatientRecord) -> tuple[Vulnerability, ...]:
    found: dict[Vulnerability, object] = {
        "pregnancy": record.pregnancy and record.pregnancy.status != "no",
        "breastfeeding": record.breastfeeding and record.breastfeeding.value,
        "child": record.age and record.age.low < _ADULT,
        "older-adult": record.age and record.age.low >= _OLDER_ADULT,
        "condition": record.conditions,
        "medicines": any(not item.past for item in record.medicines),
        "allergy": record.allergies,
    }
    return tuple(name for name, present in found.items() if present)
