"""Reading the reply to screening questions."""

import datetime
import re
from collections.abc import Sequence

from careguard.base import Record
from careguard.patient.choices import read_choices
from careguard.patient.clauses import split_clauses
from careguard.patient.edits import edited, facts_of
from careguard.patient.forms import Option, Question, forms
from careguard.patient.measures import ages_in, shape
from careguard.patient.reader import read_about, read_message
from careguard.patient.record import (
    LISTS,
    Age,
    Answered,
    Breastfeeding,
    Fact,
    Household,
    PatientRecord,
    Topic,
)
from careguard.patient.terms import Vocabulary
from careguard.patient.words import at, read_words
from careguard.text.sentences import plain

_BARE_STAGE = re.compile(r"(?:about |around )?\d{1,2}(?:\.\d)? ?(?:weeks?|wks?|w|months?)\.?", re.IGNORECASE)
_LONGEST_SHORT_ANSWER = 60


class Answers(Record):
    household: Household
    text: str
    """The reply with each chosen option spelt out, for triage."""
    new_question: bool = False


def read_answers(
    household: Household,
    questions: Sequence[Question],
    reply: str,
    knowledge: Vocabulary,
    now: datetime.datetime,
) -> Answers:
    if not questions:
        return Answers(household=read_message(household, reply, knowledge, now), text=reply)

    def topics_in(text: str) -> set[Topic]:
        record = read_about(PatientRecord(), text, knowledge, now) if len(text) < 200 else PatientRecord()
        return {topic for question in questions for topic in question.form.covers if record.facts_on(topic)}

    person = household.active
    choices = read_choices([question.form for question in questions], plain(reply), topics_in)
    record, spelt = household.patient, []
    for number, option in choices.picked:
        record = _chosen(record, questions[number], option, knowledge, now)
        if option.meaning != "skip":
            spelt.append(
                option.says.format(about=questions[number].about)
                or (f"Age: {option.label}" if option.ages else option.label)
            )
    if choices.vague and not choices.free:
        # "Yes" to "pregnant or breastfeeding?" could be either, so both count until corrected.
        record = edited(record, {"breastfeeding": Breastfeeding(value=True, quote="Yes", at=now)}, now)
    parts = []
    for number, part in choices.free:
        record, text = _in_context(record, questions, number, part, knowledge, now)
        parts.append(text)
    # Untouched, a reply keeps its own sentence ends and line breaks.
    typed = reply if not choices.picked and parts == [part for _, part in choices.free] else ", ".join(parts)
    before = household.with_person(person, record)
    household = read_message(before, typed, knowledge, now)
    answered = bool(choices.picked) or any(
        household.record_of(person).facts_on(topic) != before.patient.facts_on(topic)
        for question in questions
        for topic in question.form.covers
    )
    new_question = _asks_anew(typed, knowledge, answered)
    household = household.with_person(person, _closed(household.record_of(person), questions, typed, now))
    return Answers(
        household=household,
        text=". ".join([*spelt, typed] if typed else spelt) or reply,
        new_question=new_question,
    )


def _chosen(
    record: PatientRecord, question: Question, option: Option, knowledge: Vocabulary, now: datetime.datetime
) -> PatientRecord:
    changes: dict[str, Fact | None] = {}
    told = Answered(outcome="told", quote=option.label, at=now)
    if question.topic == "severity":
        changes = {} if option.meaning == "skip" else {"answered:severity": told}
    elif option.says:
        held = facts_of(record)
        record = read_about(record, option.says, knowledge, now)
        said = {key: fact for key, fact in facts_of(record).items() if fact != held.get(key)}
        changes = {key: fact.model_copy(update={"quote": option.label}) for key, fact in said.items()}
    elif option.ages:
        changes = {
            "age": Age(low=option.ages[0], high=option.ages[1], quote=option.label, at=now),
            "answered:age": told,
        }
    elif option.confirms:
        changes = {f"answered:{topic}": told for topic in LISTS if record.facts_on(topic)}
    elif question.form.several and option.meaning == "no":
        changes = {f"answered:{topic}": told.model_copy(update={"outcome": "none"}) for topic in LISTS}
    return edited(record, changes, now)


def _in_context(
    record: PatientRecord,
    questions: Sequence[Question],
    number: int,
    part: str,
    knowledge: Vocabulary,
    now: datetime.datetime,
) -> tuple[PatientRecord, str]:
    """A bare "34" is an age, and a bare "32 weeks" a pregnancy, only because of what was asked."""
    if len(part) > _LONGEST_SHORT_ANSWER:
        return record, part
    topics = [question.topic for question in questions]
    if (
        "pregnancy" in topics
        and _BARE_STAGE.fullmatch(part)
        and (topics[number] == "pregnancy" or record.may_be_pregnant)
    ):
        return record, f"{part.rstrip('.')} pregnant"
    if (
        "age" in topics
        and (
            ages := ages_in(
                f"P is {shape(read_words(part, knowledge))}", now.date(), child=topics[number] == "age"
            )
        )
        and ("pregnan" not in part.lower() or ages[0] >= 12)
    ):
        record = edited(record, {"age": Age(low=ages[0], high=ages[1], quote=f"age {part}", at=now)}, now)
        return record, f"age {part}" if part.isdecimal() else part
    return record, part


def _closed(
    record: PatientRecord, questions: Sequence[Question], typed: str, now: datetime.datetime
) -> PatientRecord:
    """What was not answered stays unknown, and is not asked again."""
    changes: dict[str, Fact | None] = {}
    for question in questions:
        for topic in question.form.covers:
            key = f"answered:{topic}"
            if topic == "severity" and not forms().grades.isdisjoint(re.findall(r"\w+", typed.lower())):
                changes[key] = Answered(outcome="told", at=now)
            elif (
                not record.facts_on(topic)
                or record.stale(topic, now)
                or (topic == "age" and topic not in record.answered)
            ):
                changes[key] = Answered(outcome="declined", at=now)
    return edited(record, changes, now)


def _asks_anew(text: str, knowledge: Vocabulary, answered: bool) -> bool:
    """A question with a subject of its own. "Why do you ask?" and "is that a problem?" have none."""
    for clause in split_clauses(read_words(plain(text), knowledge)):
        opens = clause.question and (
            clause.has("asks", "request") or at(clause.words, clause.head).has("modal", "do", "be")
        )
        named = clause.has("medicine", "condition", "complaint")
        other = any(not word.tags and word.text not in forms().about_screening for word in clause.words)
        if opens and (named or (other and not answered)):
            return True
    return False
