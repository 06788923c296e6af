"""The common facts that advice on a medicine depends on, for when nobody has asked about them."""

import datetime
import functools
from typing import Literal

from careguard.base import Record
from careguard.knowledge.core import read_entries
from careguard.patient.record import Breastfeeding, Item, PatientRecord, Pregnancy


class MainRisk(Record):
    topic: Literal["pregnancy", "breastfeeding", "conditions", "medicines"]
    code: str = ""
    """The condition, or a typical medicine of the kind."""
    wording: str
    """Words to follow "if you"."""

    def supposed(self, now: datetime.datetime) -> PatientRecord:
        """A patient of whom only this is known."""
        if self.topic == "pregnancy":
            return PatientRecord(pregnancy=Pregnancy(status="pregnant", at=now))
        if self.topic == "breastfeeding":
            return PatientRecord(breastfeeding=Breastfeeding(value=True, at=now))
        items = (Item(code=self.code, at=now),)
        return (
            PatientRecord(conditions=items) if self.topic == "conditions" else PatientRecord(medicines=items)
        )


@functools.cache
def main_risks() -> tuple[MainRisk, ...]:
    return tuple(read_entries("harm/main-risks", MainRisk))
