"""Whether an amount that someone took is an overdose. Code compares numbers better than an encoder."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from careguard.checks.triage.signs import reader
from careguard.knowledge.schema import DoseLimit
from careguard.text.quantities import digits

if TYPE_CHECKING:
    from careguard.knowledge.base import Knowledge

_AMOUNT = re.compile(r" (?P<number>\d+(?:\.\d+)?) (?P<unit>\S+) ")
_OVERDOSE = 1.5
"""Times the daily limit from which an amount is an emergency. Between the two, it needs advice today."""
_NAMED_WITHIN = 32
"""Characters from the amount to its medicine, enough for "of my extra strength"."""


def amount_signs(message: str, knowledge: "Knowledge") -> Iterator[str]:
    english = reader("en")
    for report in english.amounts_taken(digits(message)):
        amount = _AMOUNT.search(report)
        named = knowledge.lexicon.medicines(report[amount.start() :]) if amount else []
        if not amount or not named or named[0].start > _NAMED_WITHIN:
            continue
        if any(character.isdigit() for character in report[amount.end() : amount.start() + named[0].start]):
            continue  # "2 500 mg tablets" and its like are left to the encoder.
        for code in named[0].codes:
            medicine = knowledge.pack.medicines.get(code)
            limit = medicine.dose if medicine else None
            if limit and limit.daily and limit.unit == "mg":
                share = _milligrams(float(amount["number"]), amount["unit"], limit) / limit.daily
                if share > 1:
                    yield "overdose" if share >= _OVERDOSE else "needs-care-today"


def _milligrams(number: float, unit: str, limit: DoseLimit) -> float:
    units = reader("en").units
    if unit in units:
        return number * units[unit]
    tablet = limit.extra_strength or limit.strength or 0
    # "20 lisinopril" may well mean milligrams; "20 Tylenol" cannot.
    return number * tablet if number * 4 < tablet else 0
