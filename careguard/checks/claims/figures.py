"""Numbers with their units, and whether the evidence gives the same ones."""

import functools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from careguard.checks.claims.terms import terms
from careguard.checks.claims.wording import Wording, tables
from careguard.text.quantities import digits

_NUMBER = r"\d{1,12}(?:\.\d{1,6})?|\.\d{1,6}"
_SIGN = r"(?:[$£€¥₹]|\b(?:usd|gbp|eur|rmb|cny|inr|chf|vnd) )"
_CLAUSE_END = re.compile(r"[;()|]|,\s|\s(?:and|but|or|while|whereas|versus|vs\.?|compared)\s")
_PRESSURE = re.compile(r"(?<![\d/])(\d{2,3})/(\d{2,3})(?![\d/])(?: ?mm ?hg)?(?! ?m[gc])")
_HOURS = {
    "day": 24,
    "daily": 24,
    "nightly": 24,
    "week": 168,
    "weekly": 168,
    "month": 730,
    "monthly": 730,
    "year": 8760,
}
_CONVERTED = {"time", "frequency", "weight", "length"}
"""Measures whose units do not divide evenly: 30 days is a month."""


@dataclass(frozen=True, slots=True)
class Figure:
    text: str
    measure: str
    """What the unit measures, `count:` and the thing counted, or `number`."""
    low: float
    high: float
    rough: bool
    near: frozenset[str]
    """The terms of its own clause, which say what it is the figure for."""

    @property
    def has_unit(self) -> bool:
        return self.measure != "number" and not self.measure.startswith("count:")

    def fits(self, given: "Figure") -> bool:
        """Whether this is the given figure, or lies within its range."""
        if self.measure != given.measure and (self.has_unit or given.has_unit) and self.measure != "number":
            return False
        slack = 0.02 if self.measure in _CONVERTED else 1e-9
        if self.measure == "percent" and self.low == round(given.low) and self.high == round(given.high):
            return True
        slack = 0.06 if self.rough and self.measure == "percent" else slack
        return given.low * (1 - slack) <= self.low and self.high <= given.high * (1 + slack)

    def distance(self, given: "Figure") -> float:
        """How many times larger one is than the other; 1 when their ranges meet."""
        return max(1.0, self.low / (given.high or math.inf), given.low / (self.high or math.inf))


@functools.cache
def _grammar() -> tuple[re.Pattern[str], dict[str, tuple[str, float]]]:
    units = {
        name: (measure, size) for measure, sizes in tables().units.items() for name, size in sizes.items()
    }
    unit = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    return re.compile(
        rf"(?P<every>every )?(?P<sign>{_SIGN} ?)?(?<![\w.])(?<![a-z]-)(?P<low>{_NUMBER})"
        rf"(?:(?: ?- ?| to | or |(?P<between> and ))(?:{_SIGN} ?)?(?P<high>{_NUMBER}))?(?!\d)"
        rf"(?: times?[ -](?:a |per |each |every )?(?P<period>{'|'.join(_HOURS)})\b"
        rf"|[ -]?(?P<unit>{unit})s?(?!\w)|(?= (?P<thing>[a-z]{{3,}}))|)"
    ), units


def figures(text: str) -> list[Figure]:
    grammar, units = _grammar()
    text = re.sub(
        r"(?<=\d)(?: ?(?:mg|%|hours|days|weeks))( to | ?- ?)(?=[\d.]+ ?(?:mg|%|hours|days|weeks))",
        _same_unit,
        digits(text).lower(),
    )
    text = _PRESSURE.sub(r"\1 mmhg / \2 mmhg", text)
    found = []
    for match in grammar.finditer(text):
        before, after = (
            text[max(0, match.start() - 120) : match.start()],
            text[match.end() : match.end() + 120],
        )
        low, high = float(match["low"]), float(match["high"] or match["low"])
        measure, size = units.get((match["sign"] or match["unit"] or "").strip(), ("number", 1.0))
        if match["period"]:
            measure, size = "frequency", 24 / _HOURS[match["period"]]
        elif match["every"] and measure == "time" and low and high:
            measure, low, high, size = "frequency", 24 / (high * size), 24 / (low * size), 1.0
        elif measure == "number" and (counted := terms(match["thing"] or "")):
            measure = f"count:{min(counted)}"
        clause = f"{_CLAUSE_END.split(before)[-1]} {_CLAUSE_END.split(after)[0]}"
        rough = Wording(" ".join(before.split()[-2:])).has("roughly") or before.endswith(("~", "<", ">"))
        low, high = sorted((low * size, high * size))
        found.append(Figure(match[0], measure, low, high, rough, worded(terms(clause))))
    return found


def _same_unit(match: re.Match[str]) -> str:
    """ "200 mg to 400 mg" is one range, and "10 days to 3 weeks" is two figures."""
    unit = match[0].removesuffix(match[1]).strip()
    return (
        match[1] if re.match(rf"[\d.]+ ?{unit}", match.string[match.end() : match.end() + 30]) else match[0]
    )


def worded(found: frozenset[str]) -> frozenset[str]:
    return frozenset(term for term in found if not term[0].isdigit())


Agreement = Literal["same", "different", "absent"]


def compare(
    figure: Figure, claim: frozenset[str], given: Sequence[tuple[Figure, frozenset[str]]]
) -> tuple[Agreement, int]:
    """How a claim's figure stands to those given, each with its sentence's terms, and which of them decides.

    A value that the evidence gives for something else (the child's fee for the adult's) is `different`.
    """

    def closeness(index: int) -> float:
        other, sentence = given[index]
        return (
            len(figure.near & other.near) + 0.5 * len(figure.near & sentence) + 0.25 * len(claim & sentence)
        )

    same = [index for index, (other, _) in enumerate(given) if figure.fits(other)]
    rivals = [
        index
        for index, (other, _) in enumerate(given)
        if other.measure == figure.measure != "number" and not figure.fits(other)
    ]
    best, rival = max(same, key=closeness, default=None), max(rivals, key=closeness, default=None)
    if rival is None:
        return ("absent", -1) if best is None else ("same", best)
    if best is None:
        alike = len(claim & given[rival][1]) >= min(2, len(claim) / 2)
        return ("different", rival) if alike and figure.distance(given[rival][0]) > 1 else ("absent", -1)
    theirs, ours = given[rival][0].near, given[best][0].near
    misplaced = figure.has_unit and figure.near & (theirs - ours) and not figure.near & (ours - theirs)
    return ("different", rival) if misplaced and closeness(rival) >= closeness(best) + 1 else ("same", best)
