"""Amounts, counts and frequencies in a clause."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from careguard.checks.harm.cues import cue
from careguard.checks.harm.patterns import Words, is_number

_UNITS: dict[str, tuple[Literal["mg", "iu"], float]] = {
    **dict.fromkeys(["mg", "mgs", "milligram", "milligrams", "milligrammes"], ("mg", 1)),
    **dict.fromkeys(["g", "gm", "gram", "grams", "grammes"], ("mg", 1000)),
    **dict.fromkeys(["mcg", "μg", "ug", "microgram", "micrograms"], ("mg", 0.001)),
    **dict.fromkeys(["iu", "unit", "units", "international"], ("iu", 1)),
}
_ML = {"ml": 1, "mi": 1, "te": 5, "ts": 5, "ta": 15, "tb": 15}
"""Millilitres in a measure, by its first letters."""
_POUNDS_A_KG = 2.2
_LONGEST_NUMBER = 12
_WORDED = {
    "bid": 2,
    "tid": 3,
    "tds": 3,
    "qid": 4,
    "qds": 4,
    "meal": 3,
    "meals": 3,
    "breakfast": 3,
    "morning": 2,
}
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


@dataclass(frozen=True, kw_only=True, slots=True)
class Quantity:
    """An amount, a number of tablets, or both. A range is held by its top."""

    start: int
    end: int
    amount: float | None = None
    unit: Literal["mg", "iu"] = "mg"
    count: float | None = None
    ml: float | None = None
    per_kg: bool = False
    extra_strength: bool = False


@dataclass(frozen=True, kw_only=True, slots=True)
class Frequency:
    start: int
    end: int
    a_day: float
    """Doses a day. "Every 4 to 6 hours" is held by its longer gap, which a patient may keep to."""
    total: bool = False
    """The quantity is the whole period's, as in "3 g a day"."""
    spaced: bool = False
    """Given as a gap between doses."""


def _numbers(words: Words) -> list[float]:
    return [float(word) for word in words if len(word) <= _LONGEST_NUMBER and _NUMBER.fullmatch(word)]


def quantities(words: Words) -> list[Quantity]:
    if not any(map(is_number, words)) and not cue("count").within(words):
        return []
    amounts = [read for start, end in cue("amount").scan(words) if (read := _amount(words, start, end))]
    found: list[Quantity] = []
    for start, end in cue("count").scan(words):
        if any(amount.start <= start < amount.end for amount in amounts) or cue("not-count").before(
            words, start
        ):
            continue
        count = _count(words, start, end)
        strength = next((a for a in amounts if _is_strength(words, count, a)), None)
        if strength is not None:
            amounts.remove(strength)
            count = replace(
                strength, start=min(start, strength.start), end=max(end, strength.end), count=count.count
            )
        elif total := next((a for a in amounts if words[end : a.start] in (("(",), ("or",))), None):
            amounts[amounts.index(total)] = replace(total, start=start)
            continue
        elif any(words[a.end : start] == ("(",) for a in amounts):
            continue
        found.append(count)
    if not found and not amounts:
        found = [
            Quantity(
                start=start, end=end, ml=max(_numbers(words[start:end]), default=1) * _ML[words[end - 1][:2]]
            )
            for start, end in cue("volume").scan(words)
            if not cue("per").before(words, start)
        ]
    return sorted([*found, *amounts], key=lambda quantity: quantity.start)


def _amount(words: Words, start: int, end: int) -> Quantity | None:
    numbers = _numbers(words[start:end])
    foodstuff = "of" in words[end : end + 1] and not cue("of-a-medicine").at(words, end)
    if not numbers or foodstuff or cue("concentration").at(words, end):
        return None
    unit, scale = _UNITS[words[end - 1]]
    by_weight = cue("per-weight").at(words, end)
    if by_weight and words[by_weight - 1].startswith(("lb", "pound")):
        scale *= _POUNDS_A_KG
    return Quantity(
        start=start, end=by_weight or end, amount=max(numbers) * scale, unit=unit, per_kg=bool(by_weight)
    )


def _count(words: Words, start: int, end: int) -> Quantity:
    ranged = words[start + 1] in ("to", "or")
    numbers = _numbers(words[start : start + (3 if ranged else 1)])
    strong = cue("extra-strength").within(words[start : end + 2])
    return Quantity(start=start, end=end, count=max(numbers, default=1), extra_strength=strong)


def _is_strength(words: Words, count: Quantity, amount: Quantity) -> bool:
    if count.start < amount.start < count.end:
        return True
    if amount.start < count.start:
        return cue("strength-then-count").at(words, amount.end) == count.start
    each = cue("each").at(words, amount.end)
    return count.end == amount.start or bool(
        cue("count-then-strength").at(words, count.end) == amount.start
        or (each and amount.start - count.end <= 3)
    )


def through_the_day(words: Words) -> Quantity | None:
    """The sum of "two at breakfast, two at lunch and three at night"."""
    spans = list(cue("timed-dose").scan(words))
    if len(spans) < 2 or "or" in words[spans[0][1] : spans[-1][0]]:
        return None
    first = next(iter(quantities(words[slice(*spans[0])])), Quantity(start=0, end=0, count=1))
    numbers = [_numbers(words[start : start + 1]) for start, _ in spans]
    if not all(numbers) or not numbers[0][0]:
        return None
    total = sum(number for (number,) in numbers)
    if first.count is None and first.amount is not None:
        return replace(first, amount=first.amount * total / numbers[0][0])
    return replace(first, count=total) if first.ml is None else None


def hours_in(words: Words) -> float:
    return max(_numbers(words), default=1) / (60 if any(word.startswith("min") for word in words) else 1)


def frequencies(words: Words) -> Iterator[Frequency]:
    for start, end in cue("frequency").scan(words):
        said = words[start:end]
        days = 7 if cue("week").within(said) else 1
        if cue("interval").at(said) == len(said):
            hours = hours_in(said)
            yield Frequency(start=start, end=end, a_day=24 / max(hours, 0.1), spaced=True, total=hours == 24)
        elif cue("repeats").at(said):
            times = max(_numbers(said[: 3 if said[1] in ("to", "or") else 1]), default=1)
            yield Frequency(start=start, end=end, a_day=times / days)
        elif worded := next(
            (_WORDED[word] for word in said if word in _WORDED and cue("several-a-day").at(said)), 0
        ):
            yield Frequency(start=start, end=end, a_day=worded)
        else:
            yield Frequency(start=start, end=end, a_day=1 / days, total=True)
