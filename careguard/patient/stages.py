"""The stage of a pregnancy, from weeks, months, a trimester or a due date. All read `shape()`."""

import datetime
import re

from careguard.patient.measures import ABOUT, MONTH, MONTHS, NUMBER, UNIT, YEARS
from careguard.patient.record import DAYS_A_YEAR, LONGEST_PREGNANCY_WEEKS

_WEEKS_A_MONTH = 4.345
# A trimester counts as a week past its middle, because rules tighten as a pregnancy goes on.
_TRIMESTERS = {
    "first": 10,
    "1 st": 10,
    "second": 21,
    "2 nd": 21,
    "third": 34,
    "3 rd": 34,
    "last": 34,
    "final": 34,
}

_STAGE = re.compile(
    rf"{NUMBER}(?: and \d)? ?(weeks?|w|months?)\b(?! (?:old|ago|post|after|since))"
    rf"|\bweek {NUMBER}|{NUMBER} / 40\b|{NUMBER} and \d\b"
)
_NOT_A_STAGE = re.compile(r"\b(?:for|in|past|last|every|not|since|within|was) (?:about |the )?$")
_BARE_STAGE = re.compile(
    rf"(?:P (?:am|is|s)|and (?:am|is)|^(?:currently|now|about)?|,){ABOUT}"
    rf" ?{NUMBER}(?: and \d)? (?:weeks|w|/ 40)"
    r"(?: and \d days?| \d d)?(?: in)?(?= ?$| ,| (?:and|with|now|today|tomorrow|not)\b)"
)
_TRIMESTER = re.compile(rf"\b({'|'.join(_TRIMESTERS)}) trimester")
_DUE = re.compile(
    rf"\b(?:due(?: date)?|expecting(?: \S+){{0,4}}?|having a baby"
    r"|baby (?:is )?(?:coming|arriving|arrives))"
    r"(?: is| in| on| at| around| early| mid| late| the| end| of| next| this"
    r"| to give birth| \d+| th| st| nd| rd| :){0,8} "
    rf"(?:{MONTH}|(?:{NUMBER}|a|(?<=next)|(?<=this)) ?{UNIT}|(any day|tomorrow|today|soon))"
)
_DUE_SOON = re.compile(r"\bdue (?:date is )?(?:next|this) (week|month)")
_IS_DUE = re.compile(r"(?:(?:P|we|and) (?:am|is|s|are)|^|,) ?due (?!for|to|back|a\b|an\b|my\b)")


def says_stage(said: str) -> bool:
    """ "I am 32 weeks" and "I am due in March" say that there is a pregnancy, without the word."""
    return bool(
        _BARE_STAGE.search(said) or (_IS_DUE.search(said) and (_DUE.search(said) or _DUE_SOON.search(said)))
    )


def weeks_in(said: str, today: datetime.date) -> float | None:
    weeks = _weeks(said, today)
    return round(weeks, 1) if weeks is not None and 0 < weeks <= LONGEST_PREGNANCY_WEEKS else None


def _weeks(said: str, today: datetime.date) -> float | None:
    if left := re.search(rf"{NUMBER} weeks? (?:from|until|till|before|away from) (?:my|her|the) due", said):
        return 40 - float(left[1])
    stages = [
        found
        for found in _STAGE.finditer(said)
        if found[3] or "pregnant for" in said or not _NOT_A_STAGE.search(said[: found.start()][-16:])
    ]
    beside = [found for found in stages if re.match(r" (?:pregnant|along|gone)", said[found.end() :])]
    for found in beside or stages:
        count = float(found[1] or found[3] or found[4] or found[5])
        return count * _WEEKS_A_MONTH if (found[2] or "").startswith("month") else count
    if soon := _DUE_SOON.search(said):
        return 39 if soon[1] == "week" else 36
    if due := _DUE.search(said):
        if due[1]:
            # The start of the month: the later stage is the cautious one.
            months = (MONTHS.index(due[1]) + 1 - today.month) % 12
            return min(40, 40 - (months * _WEEKS_A_MONTH - (today.day - 7) / 7))
        return 39 if due[4] else 40 - float(due[2] or 1) * YEARS[due[3]] * DAYS_A_YEAR / 7
    trimester = _TRIMESTER.search(said)
    return _TRIMESTERS[trimester[1]] if trimester else None
