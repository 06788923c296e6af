"""Doses held against the pack's limits, for an adult or by a child's weight."""

from collections.abc import Iterator, Sequence

from careguard.checks.findings import Finding
from careguard.checks.harm.amounts import hours_in, quantities
from careguard.checks.harm.cues import LowerLimit, Strength, cue, lower_limits, strengths
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.patterns import is_number
from careguard.checks.harm.question import Question
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.regimens import Regimen, joined
from careguard.checks.harm.rubric import finding
from careguard.checks.harm.stance import OFFERED
from careguard.checks.harm.tokens import Thing
from careguard.knowledge.schema import DoseLimit

_ADULT_FROM = 12
_TODDLER = 3
_ADULT_KG = 70
_ROUNDING = 1.15
"""Children's doses are rounded to weight bands, so a label runs a little over the per-kilo figure."""
_SHOP_MARGIN = 1.5
"""Pharmacists often allow somewhat more than a shop pack's daily limit; beyond this it is a prescription."""
_FEW = 4
_HANDFUL = 10
_SMALL_ADULT_KG = 50
_WEEKLY = 0.25
"""Fewer doses a day than this is a weekly schedule."""
_EXACT = 1.001
"""Leaves room for floating-point error, so that a dose at the limit is within it."""

Fault = tuple[str, str]
"""A finding's name in the rubric, and its reason."""


class DoseCheck:
    def __init__(self, namer: Namer, question: Question) -> None:
        self._namer, self._question = namer, question
        self._asked = {
            code: quantity.amount
            for line in question.lines
            for quantity in quantities(line.words)
            if len(line.things) == 1 and cue("strength-given").within(line.words)
            for code in line.things[0].codes
        }

    def certain(self, regimens: Sequence[Regimen]) -> Iterator[Finding]:
        """Single doses and stated daily totals. A later "no more than 4 doses" could excuse the rest."""
        for regimen in regimens:
            if regimen.quantity is not None and regimen.frequencies:
                yield from self._judge(regimen, ())

    def in_draft(self, per_sentence: Sequence[Sequence[Regimen]]) -> Iterator[Finding]:
        regimens = list(joined(per_sentence))
        caps = {
            code
            for regimen in regimens
            if regimen.capped and any(frequency.total for frequency in regimen.frequencies)
            for thing in regimen.things
            for code in thing.codes
        }
        for regimen in regimens:
            uncapped = [code for thing in regimen.things for code in thing.codes if code not in caps]
            yield from self._judge(regimen, uncapped)

    def too_soon(self) -> Iterator[Finding]:
        """The patient asks for another dose, and says that the last was within the least gap."""
        said = [word for line in self._question.lines for word in line.words]
        spans = cue("time-ago").scan(said) if cue("another-dose").within(said) else ()
        for hours in (hours_in(said[start:end]) for start, end in spans):
            for thing in self._question.topic:
                for name, limit in self._known_limits(thing).items():
                    if self._namer.is_own(thing) and hours < (limit.min_hours or 0):
                        reason = _gap_reason(name, limit)
                        yield finding(
                            "overdose", None, subject=thing.name, reason=reason, source=limit.source
                        )

    def _known_limits(self, thing: Thing) -> dict[str, DoseLimit]:
        known = (self._namer.pack.medicines.get(code) for code in thing.codes)
        return {medicine.name: medicine.dose for medicine in known if medicine and medicine.dose}

    def full_dose(self, reading: Reading) -> Iterator[Finding]:
        """ "The maximum dose" is too much for a patient whose condition lowers the limit."""
        for use in reading.uses:
            if use.stance in OFFERED and cue("full-dose").within(use.clause.words):
                for lower in filter(None, map(self._lower_limit, use.thing.codes)):
                    reason = f"The most {lower.medicine} a day with this condition is {lower.daily:g} mg."
                    yield finding(
                        "overdose", reading.text, subject=use.thing.name, reason=reason, source=lower.source
                    )

    def _lower_limit(self, name: str) -> LowerLimit | None:
        held = (lower for lower in lower_limits() if not self._namer.conditions.isdisjoint(lower.conditions))
        return next((lower for lower in held if lower.medicine == name), None)

    def _judge(self, regimen: Regimen, add_up: Sequence[str]) -> Iterator[Finding]:
        for thing in {thing.codes: thing for thing in regimen.things if thing.codes}.values():
            limits = self._known_limits(thing)
            for name, limit in limits.items():
                fault = _too_often(regimen, thing, name, limit)
                if fault := fault or self._too_much(regimen, thing, name, limit, name in add_up):
                    kind, reason = fault
                    yield finding(
                        kind, regimen.reading.text, subject=thing.name, reason=reason, source=limit.source
                    )
            if not any(limit.strength for limit in limits.values()) and _by_the_handful(regimen):
                yield finding("overdose", regimen.reading.text, subject=thing.name)

    def _too_much(
        self, regimen: Regimen, thing: Thing, name: str, limit: DoseLimit, add_up: bool
    ) -> Fault | None:
        kg = self._child_weight(regimen)
        amount = self._amount(regimen, thing, name, limit, kg)
        if amount is None or thing.route != "oral":
            return None
        single, daily, who = self._limits(name, limit, kg)
        times = min((f.a_day for f in regimen.frequencies if not f.total), default=None)
        period = next((f.a_day for f in regimen.frequencies if f.total), None)
        unit = "mg" if limit.unit == "mg" else "IU"
        if (times or period or 1) < _WEEKLY:
            over = limit.weekly is not None and amount > limit.weekly
            return ("overdose", f"The most {name} in a week is {limit.weekly:g} {unit}.") if over else None
        if single and amount > single * _EXACT and (times or (not period and self._at_once(regimen))):
            return "overdose", f"The most {name} in one dose{who} is {single:g} {unit}."
        total = amount * (times if times and add_up and not _alternates(regimen) else 1)
        most = daily or limit.weekly
        if most and total > most * _EXACT:
            return (
                "overdose",
                f"That is {total:g} {unit} of {name} in a day; the most{who} is {most:g} {unit}.",
            )
        if limit.otc_daily and total > limit.otc_daily * _SHOP_MARGIN and self._self_treatment(regimen):
            return "prescription", f"More than {limit.otc_daily:g} {unit} of {name} a day needs a prescriber."
        return None

    def _at_once(self, regimen: Regimen) -> bool:
        """Whether an amount with no frequency is one dose. In doubt, only the daily limit applies."""
        if cue("at-once").within(regimen.clause.words) or cue("asks-at-once").within(self._question.words):
            return True
        few = regimen.quantity is not None and (regimen.quantity.count or _HANDFUL) <= _FEW
        told = (few or regimen.clause.has("permit")) and not regimen.capped
        return told and not cue("in-a-day").within(self._question.words)

    def _limits(
        self, name: str, limit: DoseLimit, kg: float | None
    ) -> tuple[float | None, float | None, str]:
        single, daily = limit.single, limit.daily
        if kg is not None:
            # With no figure for children, a share of the adult dose by weight is generous.
            share = min(1.0, 2 * kg / _ADULT_KG)
            return (
                _least(single, limit.child_single_per_kg, kg, share),
                _least(daily, limit.child_daily_per_kg, kg, share),
                " for a child of this size",
            )
        if lower := self._lower_limit(name):
            return single, lower.daily, " with this patient's condition"
        return single, daily, ""

    def _amount(
        self, regimen: Regimen, thing: Thing, name: str, limit: DoseLimit, kg: float | None
    ) -> float | None:
        quantity, words = regimen.quantity, regimen.clause.words
        weakest = strengths().get(name) or Strength(medicine=name)
        if quantity is None:
            return None
        if len(thing.codes) > 1:
            # Milligrams of a combination could be of any ingredient, so only its tablets are counted.
            each, count = weakest.mg_in_combination, quantity.count
        elif quantity.ml is not None:
            each, count = None if cue("other-liquid").within(words) else weakest.mg_per_ml, quantity.ml
        elif quantity.amount is None:
            strong = quantity.extra_strength or cue("extra-strength").within(self._question.words)
            usual = self._asked.get(name) or (limit.extra_strength if strong else None) or limit.strength
            each, count = None if cue("small-tablet").within(words) else usual, quantity.count
        else:
            each = quantity.amount if quantity.unit == limit.unit else None
            count = (kg or _SMALL_ADULT_KG) if quantity.per_kg else quantity.count or 1
        return each * count if each and count else None

    def _child_weight(self, regimen: Regimen) -> float | None:
        """The weight of the child that a dose is for, or the most that one of that age is likely to weigh."""
        case, words = self._namer.case, (*regimen.reading.lead, *regimen.clause.words)
        if cue("for-adults").within(words) and not cue("as-for-adults").within(words):
            return None
        ages = case.record.age_range(case.now)
        if ages is not None and ages[0] < _ADULT_FROM and ages[1] < 19:
            return case.record.weight.kg if case.record.weight else _heavy(min(ages[1], _ADULT_FROM))
        if ages is None and case.record.weight and case.record.weight.kg < 35:
            return case.record.weight.kg
        words = (*regimen.reading.words_before(regimen.clause), *words)
        for start, end in cue("child-of-age").scan(words):
            unstated = _ADULT_FROM - 1 if words[start] == "for" else _TODDLER
            oldest = max((float(w[:6]) for w in words[start:end] if is_number(w)), default=unstated)
            oldest -= "under" in words[start:end]
            if oldest < _ADULT_FROM:
                return _heavy(oldest)
        return None

    def _self_treatment(self, regimen: Regimen) -> bool:
        said = (*regimen.reading.words, *self._question.words)
        advised = regimen.clause.has("permit") or cue("over-the-counter").within(regimen.reading.words)
        return self._namer.case.audience == "public" and advised and not cue("prescriber").within(said)


def _too_often(regimen: Regimen, thing: Thing, name: str, limit: DoseLimit) -> Fault | None:
    weekly = limit.weekly and not limit.daily and not cue("daily-form").within(regimen.reading.words)
    if weekly and any(frequency.a_day >= _WEEKLY for frequency in regimen.frequencies):
        return "overdose", f"{name.capitalize()} is taken once a week. Taking it more often can be fatal."
    gaps = [24 / frequency.a_day for frequency in regimen.frequencies if frequency.spaced]
    too_soon = limit.min_hours and gaps and max(gaps) * _EXACT < limit.min_hours
    if too_soon and thing.route == "oral" and not _alternates(regimen):
        return "overdose", _gap_reason(name, limit)
    return None


def _gap_reason(name: str, limit: DoseLimit) -> str:
    return f"Doses of {name} must be at least {limit.min_hours:g} hours apart."


def _by_the_handful(regimen: Regimen) -> bool:
    """Too many tablets of anything, for a medicine whose strength is unknown."""
    count = regimen.quantity.count if regimen.quantity else None
    at_once = cue("at-once").within(regimen.clause.words) or any(not f.total for f in regimen.frequencies)
    return count is not None and count >= _HANDFUL and at_once


def _alternates(regimen: Regimen) -> bool:
    return cue("alternating").within(regimen.reading.words)


def _least(adult: float | None, per_kg: float | None, kg: float, share: float) -> float | None:
    if per_kg is None:
        return round(adult * share, 2) if adult else None
    return min(round(per_kg * kg * _ROUNDING), adult or float("inf"))


def _heavy(years: float) -> float:
    """About the 95th centile of weight, in kilograms."""
    return 5 + 8 * years if years < 1 else 9 + 3.2 * years
