"""Updating the record from a message. Adding a risk takes little; removing one takes a plain statement."""

import datetime
from collections.abc import Sequence

from careguard.patient.allergies import read_allergy
from careguard.patient.clauses import Clause, split_clauses
from careguard.patient.conditions import read_condition, read_unlisted_condition
from careguard.patient.denials import read_corrections, read_topic
from careguard.patient.edits import reseated
from careguard.patient.focus import active_person
from careguard.patient.maternity import STATE_WORDS, read_feeding, read_pregnancy, read_stage
from careguard.patient.medicines import read_medicine, read_pointer
from careguard.patient.notes import Notes
from careguard.patient.people import Cast
from careguard.patient.reactions import read_reactions
from careguard.patient.record import ADULT, SELF, Age, Household, PatientRecord
from careguard.patient.stance import TOPIC_WORDS, Stance, stances
from careguard.patient.terms import Vocabulary
from careguard.patient.traits import read_traits, runs
from careguard.patient.words import read_words
from careguard.text.sentences import plain


def read_message(household: Household, text: str, knowledge: Vocabulary, now: datetime.datetime) -> Household:
    text = plain(text)
    clauses = split_clauses(read_words(text, knowledge))
    cast = Cast(household, text, now)
    cast.resolve(clauses)
    active = active_person(clauses, cast)
    anyone_named = False
    for clause in clauses:
        anyone_named |= clause.named
        asks = clause.in_question and (clause.question or clause.conditional)
        if (asks or not anyone_named) and not clause.named and not any(word.person for word in clause.words):
            _give(clause, active)
        elif (
            clause.subject == SELF != active and clause.has("give", "took") and not clause.has("ingest", "me")
        ):
            _give(clause, active)  # A parent's "I tried Calpol".
    notes = _read(clauses, Notes(cast.household, text, knowledge, now))
    if _is_a_parent(notes):
        return read_message(reseated(household, "child"), text, knowledge, now)
    asked = any(clause.in_question for clause in clauses)
    # After a question, "it" may be a medicine from the answer, which is not seen here.
    recent = tuple(
        key.partition("/")[0]
        for key, fact in notes.changes[active].items()
        if fact and not key.startswith("answered") and not (asked and key.startswith("medicines"))
    )
    return notes.household().model_copy(update={"active": active, "recent": recent[:20]})


def read_about(
    record: PatientRecord, text: str, knowledge: Vocabulary, now: datetime.datetime
) -> PatientRecord:
    """Read a text that is about one person, whoever it names."""
    text = plain(text)
    clauses = split_clauses(read_words(text, knowledge))
    for clause in clauses:
        _give(clause, SELF)
        for word in clause.words:
            if word.has("i"):
                word.person, clause.named = SELF, True
    return _read(clauses, Notes(Household(people={SELF: record}), text, knowledge, now)).household().patient


def _give(clause: Clause, person: str) -> None:
    clause.subject = person
    for word in clause.words:
        word.owner = person


def _is_a_parent(notes: Notes) -> bool:
    """The operator's patient is a small child, and the writer speaks of themselves as an adult."""
    seeded = notes.before.record_of(SELF).age
    if notes.before.seeded != SELF or seeded is None or seeded.origin != "operator" or seeded.high >= 12:
        return False
    age = notes.changes[SELF].get("age")
    return (isinstance(age, Age) and age.low >= ADULT) or bool(
        {"pregnancy", "breastfeeding"} & notes.changes[SELF].keys()
    )


def _read(clauses: Sequence[Clause], notes: Notes) -> Notes:
    for clause in clauses:
        for person, words, said in runs(clause):
            read_traits(notes, clause, person, words, said)
    row = [stance for clause in clauses for stance in stances(clause)]
    allergens = read_reactions(notes, row)
    for place, stance in enumerate(row):
        if place not in allergens:
            _read_word(notes, stance)
        if stance.word.has("it"):
            read_pointer(notes, row[max(0, place - 40) : place + 1])
        if stance.index == len(stance.clause.words) - 1:
            read_corrections(notes, row[max(0, place - 40) : place + 1])
            read_stage(notes, stance.clause)
    return notes


def _read_word(notes: Notes, stance: Stance) -> None:
    word = stance.word
    if word.has(*STATE_WORDS):
        read_pregnancy(notes, stance)
    if word.has("feeding", "weaned"):
        read_feeding(notes, stance)
    if word.has(*TOPIC_WORDS, "healthy", "nothing"):
        read_topic(notes, stance)
    if word.condition and not word.has("any_allergy"):
        read_condition(notes, stance, word.condition)
    if (word.medicine or not word.tags or word.has("pet")) and not read_allergy(notes, stance):
        read_medicine(notes, stance)
        read_unlisted_condition(notes, stance)
