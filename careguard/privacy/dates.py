"""Birth dates, and the ages of adults."""

import calendar
import datetime
import functools
import re
from collections.abc import Iterator

from careguard.patient.record import ADULT
from careguard.patient.summary import age_band
from careguard.patient.wordlists import wording
from careguard.privacy.spans import Span, before, is_amount
from careguard.text.quantities import digits

_MONTH = rf"(?:{'|'.join(calendar.month_abbr[1:])})[a-z]{{0,6}}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_FULL_DATE = (
    r"(?:\d{1,2}[/. -]\d{1,2}[/. -](?:\d{4}|\d\d)"
    r"|\d{4}[/.-]\d\d?[/.-]\d\d?"
    rf"|{_DAY}(?: of)?[ -]?{_MONTH},?[ -]?'?(?:\d{{4}}|\d\d)"
    rf"|{_MONTH} (?:the )?{_DAY},? (?:\d{{4}}|'\d\d))(?!\d)"
)
_PART_OF_A_DATE = (
    rf"{_DAY}(?: of)? {_MONTH}|{_MONTH},? (?:of )?(?:\d{{4}}|{_DAY}\b)"
    r"|\d{8}|(?:19|20)\d\d\b|\d\d?/\d\d?(?:\d\d)?\b"
)
_BIRTH_DATE = re.compile(
    r"\b(?:born|d\.?o\.?b\.?|date of birth|birth ?date|birthday|b-?day|nac[ií]\w{0,7})"
    rf"(?:\W{{1,3}}(?:is|was|on|in|the|el|back|of)\b){{0,3}}\W{{0,3}}({_FULL_DATE}|{_PART_OF_A_DATE})",
    re.IGNORECASE,
)
DATE = re.compile(rf"(?<![\w/.-]){_FULL_DATE}", re.IGNORECASE)
_LONG_AGO_YEARS = 16

_YEARS = r"(?:1[89]|[2-9]\d|1[01]\d)"
_TENS, _ONES = "twen|thir|for|fif|six|seven|eigh|nine", "one|two|three|four|five|six|seven|eight|nine"
_AGE = rf"(?<![\w.,/$£-])({_YEARS}|eighteen|nineteen|(?:{_TENS})ty(?:[ -](?:{_ONES}))?)"
_OLD = r"(?=[ -]?(?:(?:years?|yrs?|y)\.?[ -]?(?:old|young|of age|(?:fe)?male)|y\.?/?o\b|a[ñn]os\b))"
_ENDS = (
    r"(?= ?(?:$|[,;!?)\n]|\.(?!\d))| (?:years?|yrs?)\b(?! [a-z]+ly| (?:sober|into|post|in)\b)"
    r"| (?:and|with|now|but|so|not|next|last|this|today|male|female|i|no|on|pregnant)\b)"
)
_SEX = r"[ ,/]{0,2}(?:[mf]|(?:fe)?male|(?:wo)?man)\b"
_THRESHOLD = re.compile(
    r"(?:\b(?:over|under|than|above|below|after|before|by|until|to|between|from|at)(?: the)?(?: age)?(?: of)?"
    r"|\[AGE) $",
    re.IGNORECASE,
)
_LOWEST_FEVER = 96


def find_dates(text: str, today: datetime.date) -> Iterator[Span]:
    """An exact day that lies many years back is nearly always a birth. Recent dates are clinical."""
    yield from (Span(*found.span(1), "[DATE OF BIRTH]") for found in _BIRTH_DATE.finditer(text))
    for found in DATE.finditer(text):
        year = re.search(r"\b(?:19|20)\d\d\b", found[0])
        last_century = re.fullmatch(r"[0-3]?\d/[0-3]?\d/[3-9]\d", found[0]) and not is_amount(
            text, found.end()
        )
        if last_century or (year and today.year - int(year[0]) >= _LONG_AGO_YEARS):
            yield Span(*found.span(), "[DATE]")


@functools.cache
def _age() -> re.Pattern[str]:
    kin = "|".join(phrase[0] for phrase in wording().kin if len(phrase) == 1)
    someone_is = (
        r"\b(?:i ?'?m|i am|i'll be|s?he'?s|s?he is|who is|who's|turn(?:ed|ing|s)|age[d:]?|age is"
        rf"|(?:wo)?man of|(?:{kin}|NAME\])(?:,? is|'s|,| \()) ?(?:(?:only|just|now|about|almost|nearly|a) )?"
    )
    return re.compile(
        rf"{_AGE}{_OLD}"
        rf"|{someone_is}{_AGE}{_ENDS}"
        rf"|(?:^|(?<=[(,.m] )|(?<=\()|(?<=m a )){_AGE}(?={_SEX})"
        rf"|(?:^|(?<=\())(?:[mf]|(?:fe)?male)[ ,/]{{0,2}}({_YEARS})\b",
        re.IGNORECASE,
    )


def find_ages(text: str) -> Iterator[Span]:
    """A threshold ("over 65", "at age 50") is nobody's age, and "he is 102" is a fever."""
    if not re.search(r"\d\d|ty\b|teen\b", text, re.IGNORECASE):
        return
    for found in _age().finditer(text):
        group = found.lastindex or 0
        years = int(digits(found[group]))
        plausible = years >= ADULT and (years < _LOWEST_FEVER or group == 1)
        if plausible and not _THRESHOLD.search(before(text, found.start(group))):
            yield Span(*found.span(group), f"[AGE {age_band(years)}]")
