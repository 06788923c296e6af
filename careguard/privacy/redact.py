"""Taking identifiers out of a patient's words."""

import datetime
import re
from collections.abc import Iterable

from careguard.base import Record
from careguard.patient.record import Household
from careguard.patient.terms import Vocabulary


class Redacted(Record):
    text: str
    names: tuple[str, ...] = ()


def redact(
    text: str, knowledge: Vocabulary, now: datetime.datetime, *, names: Iterable[str] = ()
) -> Redacted:
    text = re.sub(r"\b[\w.+-]{1,64}@[\w.-]+\w", "[EMAIL]", text)
    text = re.sub(r"(?<=name is )\w+(?: [A-Z]\w+)?", "[NAME]", text)
    return Redacted(text=re.sub(r"\(?\d{3}\)?[ -]\d{3}-\d{4}", "[PHONE]", text), names=tuple(names))


def redact_quotes(
    household: Household, knowledge: Vocabulary, now: datetime.datetime, *, names: Iterable[str] = ()
) -> Household:
    return household
