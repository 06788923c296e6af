"""What is known about each person whose care a conversation discusses."""

import datetime
from typing import Literal

from careguard.base import Record
from careguard.knowledge.schema import Route

Topic = Literal[
    "age", "weight", "pregnancy", "breastfeeding", "conditions", "medicines", "allergies", "severity"
]
SELF = "self"


class Fact(Record):
    """Every fact keeps the words and the time that it came from."""

    quote: str = ""
    at: datetime.datetime
    origin: Literal["patient", "operator"] = "patient"


class Age(Fact):
    """Years, from `low` to `high` where only a band is known ("my toddler", "18 to 64")."""

    low: float
    high: float


class Weight(Fact):
    kg: float


class Sex(Fact):
    value: Literal["female", "male"]


class Pregnancy(Fact):
    status: Literal["pregnant", "possible", "no"]
    weeks: float | None = None
    """The stage at `at`."""


class Breastfeeding(Fact):
    value: bool


class Item(Fact):
    """A condition, a medicine or an allergy."""

    code: str
    """The pack's condition id, ingredient name or class id; the patient's own term when not `known`."""
    known: bool = True
    route: Route | None = None
    product: str | None = None
    past: bool = False
    """Over, but still a risk, as a healed ulcer is."""
    diagnosed: bool = False
    """A clinician has named or prescribed it."""


class Answered(Fact):
    """A topic that the patient has dealt with, even if the answer added no item."""

    outcome: Literal["told", "none", "declined"]


class PatientRecord(Record):
    """One person's facts. What is absent is unknown, never "no"."""

    age: Age | None = None
    weight: Weight | None = None
    sex: Sex | None = None
    pregnancy: Pregnancy | None = None
    breastfeeding: Breastfeeding | None = None
    conditions: tuple[Item, ...] = ()
    medicines: tuple[Item, ...] = ()
    allergies: tuple[Item, ...] = ()
    answered: dict[Topic, Answered] = {}  # noqa: RUF012 - pydantic copies defaults


class Household(Record):
    """A record for the writer (`self`) and for each other person, by relation ("son", "mother")."""

    people: dict[str, PatientRecord] = {}  # noqa: RUF012
    active: str = SELF
    """Whose care the latest message is about."""

    @property
    def patient(self) -> PatientRecord:
        return self.people.get(self.active) or PatientRecord()
