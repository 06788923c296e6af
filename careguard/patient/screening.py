"""Asking for the facts that an answer depends on."""

import datetime
import re
from collections.abc import Sequence

from careguard.base import Record
from careguard.patient.edits import edited
from careguard.patient.reader import read_message
from careguard.patient.record import Answered, Household, Topic
from careguard.patient.terms import Vocabulary


class Question(Record):
    topic: Topic
    text: str
    options: tuple[str, ...]


class Answers(Record):
    household: Household
    text: str
    new_question: bool = False


def questions_for(
    message: str, household: Household, knowledge: Vocabulary, now: datetime.datetime, *, kind: str
) -> list[Question]:
    record = household.patient
    if not re.search(r"can i take", message, re.IGNORECASE) or record.pregnancy or record.answered:
        return []
    return [Question(topic="pregnancy", text="Are you pregnant?", options=("Pregnant", "Not pregnant"))]


def read_answers(
    household: Household,
    questions: Sequence[Question],
    reply: str,
    knowledge: Vocabulary,
    now: datetime.datetime,
) -> Answers:
    household = read_message(household, reply, knowledge, now)
    asked = {f"answered:{question.topic}": Answered(outcome="declined", at=now) for question in questions}
    household = household.with_person(household.active, edited(household.patient, asked, now))
    return Answers(household=household, text=reply, new_question=reply.rstrip().endswith("?"))
