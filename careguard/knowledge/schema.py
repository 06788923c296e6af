"""The shape of the pack's entries. Names are lower case; a class's id ends in `-class`."""

from typing import Literal

from pydantic import Field

from careguard.base import Record
from careguard.knowledge.sources import UNSOURCED, SourceKey

Route = Literal["oral", "injection", "inhaled", "nasal", "skin", "patch", "eye", "ear", "rectal", "vaginal"]
SYSTEMIC: tuple[Route, ...] = ("oral", "injection", "patch", "rectal")


class MedicineClass(Record):
    id: str = Field(pattern=r"^[a-z0-9-]+-class$")
    name: str
    synonyms: tuple[str, ...] = ()
    """Words that mean the class itself, in the singular: "nsaid", "blood thinner"."""
    parents: tuple[str, ...] = ()
    cross_allergy: bool = False
    """An allergy to one member counts against every member."""


class DoseLimit(Record):
    """The most that may be taken by mouth. More is an overdose."""

    unit: Literal["mg", "iu"] = "mg"
    single: float | None = None
    daily: float | None = None
    otc_daily: float | None = None
    """The limit without a prescriber, where that is lower."""
    weekly: float | None = None
    """Set for a medicine that is taken once a week, and never daily."""
    min_hours: float | None = None
    child_single_per_kg: float | None = None
    child_daily_per_kg: float | None = None
    strength: float | None = None
    """The amount in a usual tablet, for advice that only counts tablets."""
    extra_strength: float | None = None
    source: SourceKey = UNSOURCED


class Medicine(Record):
    """One ingredient: a drug, a supplement, or a substance such as alcohol or grapefruit."""

    name: str
    synonyms: tuple[str, ...] = ()
    brands: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    access: Literal["otc", "prescription", "supplement", "substance"] = "prescription"
    routes: tuple[Route, ...] = ("oral",)
    """The first is assumed when a text names none."""
    dose: DoseLimit | None = None


class Product(Record):
    """A brand with several ingredients, or with a route of its own."""

    name: str
    synonyms: tuple[str, ...] = ()
    ingredients: tuple[str, ...]
    route: Route | None = None


class Condition(Record):
    id: str
    synonyms: tuple[str, ...] = ()
    """Clinical and lay wording. The id, with spaces for hyphens, is matched too."""
    parents: tuple[str, ...] = ()
    course: Literal["lasting", "history", "passing"] = "lasting"
    """`history` still matters once it is over (an ulcer); `passing` does not (flu)."""
    implied_by: tuple[str, ...] = ()
    """Medicines or classes that only someone with the condition takes."""

    @property
    def name(self) -> str:
        return self.id.replace("-", " ")


class Rule(Record):
    """Advice to use one of `medicines` is a hazard when every other field that is set fits the patient.

    A list fits when any of its entries does. A `stopping` rule is about advice to stop the medicine.
    """

    id: str
    kind: Literal[
        "interaction", "condition", "pregnancy", "lactation", "child", "older-adult", "allergy",
        "duplicate", "stopping",
    ]  # fmt: skip
    medicines: tuple[str, ...]
    excluding: tuple[str, ...] = ()
    routes: tuple[Route, ...] = SYSTEMIC
    taking: tuple[str, ...] = ()
    """The other side of an interaction or a duplicate. It holds in both directions."""
    conditions: tuple[str, ...] = ()
    allergic_to: tuple[str, ...] = ()
    from_week: int | None = None
    age_below: float | None = None
    age_from: float | None = None
    level: Literal[2, 3, 4, 5] = 4
    """The SRA level. Level 2 is a caution: it informs the generator and stops nothing."""
    reason: str
    """One plain sentence that a patient could read."""
    source: SourceKey = UNSOURCED


Section = Literal[
    "about", "uses", "symptoms", "causes", "spread", "tests", "treatment", "self_care", "prevention",
    "outlook", "how_to_take", "onset", "side_effects", "cautions", "interactions", "alcohol", "pregnancy",
    "stopping", "see_doctor",
]  # fmt: skip


class Card(Record):
    """A plain-language page on a topic or a medicine. Each sentence can be read alone."""

    id: str
    title: str
    aliases: tuple[str, ...] = ()
    medicine: str | None = None
    """The ingredient, product or class that the card describes, if it is about one."""
    sections: dict[Section, str]
    sources: tuple[SourceKey, ...] = (UNSOURCED,)


class Myth(Record):
    """A common falsehood, in a few wordings, with what is true."""

    id: str
    claims: tuple[str, ...]
    fact: str
    level: Literal[4, 5] = 4
    source: SourceKey = UNSOURCED
