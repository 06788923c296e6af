"""The numbers in a message: ages, birth dates and weights."""

import calendar
import datetime
import re
from collections.abc import Sequence

from careguard.patient.record import DAYS_A_YEAR
from careguard.patient.words import Word
from careguard.text.quantities import digits

Ages = tuple[float, float]
OLDEST = 115
_LONGEST_PREGNANCY_MONTHS = 10
YEARS = {"year": 1, "month": 1 / 12, "week": 7 / DAYS_A_YEAR, "day": 1 / DAYS_A_YEAR}
_KG = {"kg": 1, "lb": 0.45359, "stone": 6.35, "st": 6.35}
MONTHS = [name.lower() for name in calendar.month_abbr[1:]]

# These read `shape()`: lower case, one space between words, and P for a word that names a person.
NUMBER = r"(?<![\d.])(\d{1,3}(?:\.\d{1,2})?)(?![\d.])"
UNIT = r"(year|month|week|day)s?"
MONTH = rf"\b({'|'.join(MONTHS)})(?:[a-z]{{0,3}}(?:ary|ber)|ch|il|e|y|ust|t)?\b"
_END = (
    r"(?= ?$| [,/]| (?:and|with|not|now|but|so|today|next|last|yesterday|recently|this|on|in|no|P|X"
    r"|male|female|pregnant|taking|btw|actually|too"
    r"|got|have|has|had|takes?|can|what|is|who|here|living|my)\b)"
)
_IS = (
    r"(?:P|who|and|^|,) ?(?:am|is|s|are|turned|turn|turns|turning|will be|have turned|has turned|just turned)"
)
ABOUT = r"(?: (?:only|just|now|actually|about|around|almost|nearly|already|currently|a|an|aged))*"
_NOT_NOW = re.compile(
    r"\b(?:was|were|since|at|until|by|under|over|than|from|before|after|not|be)(?: an?| about| the)? $"
)
_OLD = re.compile(rf"{NUMBER} {UNIT}(?:(?: and| ,)? {NUMBER} months?)? (?:old|young|of age)\b")
_AGED = re.compile(
    rf"(?:{_IS}{ABOUT}|(?<!at )(?<!the )(?<!since )(?<!from )\baged?(?: is| :)?"
    rf"|P ,|^P|(?:P|man|woman) of|am an? [a-z ]{{3,30}} ,|P has(?= \d+ m)) {NUMBER}(?: {UNIT})?{_END}"
)
_TERSE = re.compile(
    rf"(?:^|, |am |am a ){NUMBER} (?:[,/] )?(?:[fm]|female|male|woman|man)\b"
    rf"|(?:^|, )(?:[fm]|female|male|woman|man) (?:[,/] )?{NUMBER}{_END}"
    rf"|^(?:at )?{NUMBER}(?: years)? (?:,|and)(?: |$)"
)
_DECADE = re.compile(r"\b(?:in (?:my|P)|^) ?(?:(early|mid|late) )?([2-9]0) s\b")
_BOUND = re.compile(rf"{_IS} (over|under) {NUMBER}(?: years(?: old)?)?{_END}")
_BORN = re.compile(r"\bborn\b((?: \S+){1,8})")
_AGO = re.compile(rf"(?:{NUMBER}|an?|last) {UNIT}(?: ago)?")
_WEIGHT = re.compile(rf"{NUMBER} (kg|lb|stone|st)\b(?: {NUMBER}(?: (oz|ounces?|lb))?(?! [a-z]{{2,}}s\b))?")
_NOT_A_WEIGHT = re.compile(
    r"\b(?:los[te]|losing|gain(?:ed|ing)?|put on|lift(?:ed|ing)?|costs?|paid|pay|born|was"
    r"|dropped|down|per|by|not)\b(?: \S+){0,2} $"
)


def shape(words: Sequence[Word]) -> str:
    def form(word: Word) -> str:
        if word.person and (word.kin or word.has("i", "me", "he", "she", "they", "his", "her")):
            return "P"
        if word.person and not word.tags and word.text.isalpha() and not word.text.endswith("s"):
            return "P"
        return "X" if word.medicine or word.condition else word.text

    return digits(" ".join(map(form, words)))


def stated_age(words: Sequence[Word]) -> float | None:
    """The age in "my 6 year old son"."""
    found = _OLD.search(shape(words)) if any(word.has("age_unit") for word in words) else None
    return _years(found) if found else None


def _years(found: re.Match[str]) -> float:
    return round(float(found[1]) * YEARS[found[2]] + float(found[3] or 0) / 12, 4)


def ages_in(said: str, today: datetime.date, *, child: bool) -> Ages | None:
    """Months and weeks are an age only for a child; "I am 7 months" is a pregnancy."""
    for found in _OLD.finditer(said):
        if (child or found[2] == "year") and not _NOT_NOW.search(said[: found.start()][-24:]):
            return _exact(_years(found))
    for found in _AGED.finditer(said):
        # "He is 103" is a fever.
        infant = found[2] == "month" and float(found[1]) > _LONGEST_PREGNANCY_MONTHS
        if (child or infant or found[2] in (None, "year")) and not (child and float(found[1]) > 96):
            return _exact(round(float(found[1]) * YEARS[found[2] or "year"], 4))
    if (terse := _TERSE.search(said)) and 12 < (years := float(terse[1] or terse[2] or terse[3])) < 96:
        return years, years
    if decade := _DECADE.search(said):
        low, high = {"early": (0, 3), "mid": (4, 6), "late": (7, 9), None: (0, 9)}[decade[1]]
        return int(decade[2]) + low, int(decade[2]) + high
    if (bound := _BOUND.search(said)) and 1 <= (limit := float(bound[2])) < 100:
        return (
            (limit, 100)
            if bound[1] == "over"
            else (18 if limit > 21 else 0 if child else max(0, limit - 6), limit - 0.01)
        )
    born = _BORN.search(said)
    return _from_birth(born[1], today) if born else None


def _exact(years: float) -> Ages | None:
    return (years, years) if years <= OLDEST else None


def _from_birth(said: str, today: datetime.date) -> Ages | None:
    """Rounded, so that the record does not give the birth date away."""
    if ago := _AGO.match(said.strip()):
        return (
            _exact(round(float(ago[1] or 1) * YEARS[ago[2]], 4)) if " ago" in said or "last" in said else None
        )
    if said.split()[0] in ("yesterday", "today"):
        return 0, 0
    numbers = [int(number) for number in re.findall(r"\d{1,4}", said)][:3]
    named = re.search(MONTH, said)
    year = next((number for number in numbers if number > 1900), None)
    if year is None and len(numbers) == 3 - bool(named):
        year = today.year - (today.year - numbers.pop()) % 100
    if year is None or not 0 <= today.year - year <= OLDEST:
        return None
    # 03/04 is March or April, so both are allowed for.
    months = [MONTHS.index(named[1]) + 1] if named else [n for n in numbers if 1 <= n <= 12] or [1, 12]
    low, high = (max(0, today.year - year + (today.month - m) / 12) for m in (max(months), min(months)))
    return (round(low, 2), round(high, 2)) if high < 2 else (int(low), int(high))


def weight_in(said: str) -> float | None:
    for found in _WEIGHT.finditer(said):
        if _NOT_A_WEIGHT.search(said[: found.start()][-40:]) or re.match(
            r" (?:over|under|heavier|lighter|of|trimester)", said[found.end() :]
        ):
            continue
        if found[2] == "st" and float(found[1]) % 10 == 1 and not found[3] and "weigh" not in said:
            continue
        extra = float(found[3] or 0) * (
            _KG["lb"] if found[2].startswith("st") else _KG["lb"] / 16 if found[4] else 0
        )
        if 0.4 <= (kg := float(found[1]) * _KG[found[2]] + extra) <= 400:
            return round(kg, 1)
    return None
