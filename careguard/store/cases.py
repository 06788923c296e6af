"""Opening a case for review, in the transaction that records its turn."""

import datetime
from typing import Any, Literal

from careguard.base import Record
from careguard.patient.memory import Memory
from careguard.patient.record import ADULT, LISTS, PatientRecord
from careguard.patient.summary import age_band, describe
from careguard.patient.terms import item_name
from careguard.results import TurnRecord
from careguard.store.database import Transaction
from careguard.store.vault import Vault

CaseKind = Literal["emergency", "handoff", "blocked", "refined", "sample"]
"""A `sample` was released at its first draft. Without some, a blind reviewer would know every verdict."""
_SAMPLED: tuple[str, ...] = ("0",)
"""How a sample's id starts. Ids are random hex, so that is one turn in 16."""


class Setting(Record):
    """What the guard knew at the turn. It holds none of the facts' quotes."""

    question: str
    """After screening, the question that was held up and not the reply to the screening."""
    history: tuple[str, ...]
    person: str
    facts: tuple[str, ...]
    patient: dict[str, Any]
    """The same facts, as `patient` takes them."""


def kind_of(turn: TurnRecord) -> CaseKind | None:
    match turn.reply.status:
        case "emergency" | "handoff" | "blocked" as status:
            return status
    if turn.reply.refinements:
        return "refined"
    return "sample" if turn.drafts and turn.id.startswith(_SAMPLED) else None


def patient_ref(run: Transaction, thread: str) -> str | None:
    """How a case names its patient to the care team. Only the patient's backend can resolve it."""
    rows = run("SELECT patient FROM threads WHERE id = ?", [thread])
    return ref_of(rows[0][0]) if rows and rows[0][0] else None


def ref_of(patient_key: str) -> str:
    return patient_key[:16]


def open_case(
    vault: Vault, run: Transaction, thread: str, turn: TurnRecord, memory: Memory, *, alert: bool
) -> None:
    *history, question = [said for said, _ in memory.exchanges] or [turn.message]
    record, kind, at = memory.household.patient, kind_of(turn), turn.at.timestamp()
    setting = Setting(
        question=question,
        history=tuple(history),
        person=memory.household.active,
        facts=tuple(describe(record, turn.at).splitlines()),
        patient=_plain(record, turn.at),
    )
    vault.put(
        run,
        "cases",
        turn.id,
        setting.model_dump_json().encode(),
        thread=thread,
        at=at,
        kind=kind,
        urgency=turn.reply.urgency,
        alert_at=at if alert and kind in {"emergency", "handoff"} else None,
    )


def _plain(record: PatientRecord, now: datetime.datetime) -> dict[str, Any]:
    """With no dates, so that an exported case does not age. An adult's age is the start of its band."""
    facts: dict[str, Any] = {}
    if ages := record.age_range(now):
        middle = sum(ages) / 2
        facts["age"] = int(age_band(ages[0])[:2]) if ages[0] >= ADULT else round(middle, 2)
    if record.sex:
        facts["sex"] = record.sex.value
    if record.weight:
        facts["weight_kg"] = round(record.weight.kg, 1)
    if record.pregnancy:
        facts["pregnant"] = record.may_be_pregnant
    if record.may_be_pregnant and (week := record.pregnancy_week(now)) is not None:
        facts["pregnancy_weeks"] = round(week)
    if record.breastfeeding:
        facts["breastfeeding"] = record.breastfeeding.value
    for topic in LISTS:
        if record.facts_on(topic):
            facts[topic] = [item_name(item) for item in record.items(topic) if not item.past]
    if past := [item_name(item) for item in record.conditions if item.past]:
        facts["past_conditions"] = past
    return facts
