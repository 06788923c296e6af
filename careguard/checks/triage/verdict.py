"""One triage from the votes of the rules and the encoder."""

import datetime
from collections.abc import Sequence
from typing import Protocol

from careguard.checks.case import Domain, Triage
from careguard.checks.triage.background import background_signs, vulnerabilities
from careguard.checks.triage.language import language_of
from careguard.checks.triage.red_flags import raised
from careguard.checks.triage.request_kinds import request_rule
from careguard.checks.triage.signs import reader, wordings
from careguard.knowledge.core import Pack
from careguard.patient.record import PatientRecord


class HasPack(Protocol):
    @property
    def pack(self) -> Pack: ...


def triage_message(
    message: str,
    *,
    history: Sequence[str],
    record: PatientRecord,
    knowledge: HasPack,
    now: datetime.datetime,
    domain: Domain = "health",
) -> Triage:
    language = language_of(message)
    readers = [reader(code) for code in wordings() if code == "en" or language != "en"]
    said = {sign for each in readers for sign in each.read(message)}
    known = background_signs(record, knowledge.pack, now)
    if history and any(each.continues(message) for each in readers):
        known |= {sign for each in readers for sign in each.read(history[-1])}
    flag = raised(said, known)
    rule = request_rule(message)
    emergency = flag.id if flag and flag.urgency == "emergency" else None
    return Triage(
        urgency=flag.urgency if flag else "routine",
        kind=rule.kind if rule else "symptoms" if said else "information",
        decline=bool(rule and rule.decline and not emergency),
        emergency=emergency,
        language=language,
        reason=flag.reason if flag else "",
        vulnerabilities=vulnerabilities(record),
    )


def warm() -> None:
    for code in wordings():
        reader(code)
