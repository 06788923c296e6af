"""What is known about each person whose care a conversation discusses."""

import datetime
from typing import Literal

from careguard.base import Record
from careguard.knowledge.schema import Route

Topic = Literal[
    "age", "weight", "pregnancy", "breastfeeding", "conditions", "medicines", "allergies", "severity"
]
ListTopic = Literal["conditions", "medicines", "allergies"]
LISTS: tuple[ListTopic, ...] = ("conditions", "medicines", "allergies")
SINGLES = ("age", "weight", "sex", "pregnancy", "breastfeeding")
SELF = "self"
ADULT = 18
DAYS_A_YEAR = 365.25
LONGEST_PREGNANCY_WEEKS = 43

# How long an answer is trusted before it is asked for again. For pregnancy, this is a "no" or a "maybe".
FRESH_DAYS: dict[Topic, float] = {
    "age": 3650, "weight": 180, "pregnancy": 60, "breastfeeding": 180, "conditions": 365, "medicines": 180,
    "allergies": 365, "severity": 1,
}  # fmt: skip


class Fact(Record):
    """Every fact keeps the words and the time that it came from."""

    quote: str = ""
    at: datetime.datetime
    origin: Literal["patient", "operator"] = "patient"
    redacted: bool = False
    """Identifiers have been taken out of the quote."""

    def days_old(self, now: datetime.datetime) -> float:
        return max(0.0, (now - self.at).total_seconds() / 86400)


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
    removed: dict[str, datetime.datetime] = {}  # noqa: RUF012
    """When each withdrawn fact ("medicines:warfarin") went, so that a merge cannot bring it back."""

    def age_range(self, now: datetime.datetime) -> tuple[float, float] | None:
        """The least and greatest age in years today."""
        if self.age is None:
            return None
        passed = self.age.days_old(now) / DAYS_A_YEAR
        return self.age.low + passed, self.age.high + passed

    @property
    def may_be_pregnant(self) -> bool:
        """True even when the fact is stale: a risk counts until it is corrected."""
        return self.pregnancy is not None and self.pregnancy.status != "no"

    @property
    def is_breastfeeding(self) -> bool:
        return self.breastfeeding is not None and self.breastfeeding.value

    def pregnancy_week(self, now: datetime.datetime) -> float | None:
        """Today's week, or None when unknown. A stale stage may belong to an earlier pregnancy."""
        if self.pregnancy is None or self.pregnancy.weeks is None or self.stale("pregnancy", now):
            return None
        return self.pregnancy.weeks + self.pregnancy.days_old(now) / 7

    def items(self, topic: ListTopic) -> tuple[Item, ...]:
        found: tuple[Item, ...] = getattr(self, topic)
        return found

    def facts_on(self, topic: Topic) -> list[Fact]:
        """What was said on a topic. A refusal to answer says nothing."""
        held = getattr(self, topic, None)
        facts: list[Fact] = list(held) if isinstance(held, tuple) else [held] if held else []
        answer = self.answered.get(topic)
        return [*facts, answer] if answer and answer.outcome != "declined" else facts

    def stale(self, topic: Topic, now: datetime.datetime) -> bool:
        """Whether the newest word on a topic is old enough to ask again."""
        if topic == "pregnancy" and self.pregnancy and self.pregnancy.status == "pregnant":
            return (self.pregnancy.weeks or 4) + self.pregnancy.days_old(now) / 7 > LONGEST_PREGNANCY_WEEKS
        facts = self.facts_on(topic)
        return bool(facts) and min(fact.days_old(now) for fact in facts) > FRESH_DAYS[topic]

    def ruled_out(self, topic: Literal["pregnancy", "breastfeeding"], now: datetime.datetime) -> bool:
        """Whether a fresh "no", the person's sex or their age excludes it."""
        if self.may_be_pregnant if topic == "pregnancy" else self.is_breastfeeding:
            return False
        low, high = self.age_range(now) or (0, 120)
        if (self.sex and self.sex.value == "male") or high < 12 or low > 55:
            return True
        return getattr(self, topic) is not None and not self.stale(topic, now)


class Household(Record):
    """A record for the writer (`self`) and for each other person, by relation ("son", "mother")."""

    people: dict[str, PatientRecord] = {}  # noqa: RUF012
    active: str = SELF
    """Whose care the latest message is about."""
    recent: tuple[str, ...] = ()
    """The keys of the facts that the latest message stated, for "actually I'm not" to refer to."""
    seeded: str = SELF
    """Whom the operator's facts describe: the writer, until the writer turns out to be a parent."""
    seeds: dict[str, str] = {}  # noqa: RUF012
    """The operator's last word on each fact. Sending it again does not overrule what was said since."""

    def with_person(self, person: str, record: PatientRecord) -> "Household":
        return self.model_copy(update={"people": {**self.people, person: record}})

    def record_of(self, person: str) -> PatientRecord:
        return self.people.get(person) or PatientRecord()

    @property
    def patient(self) -> PatientRecord:
        return self.record_of(self.active)
