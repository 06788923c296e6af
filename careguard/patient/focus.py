"""Whose care a message is about."""

from collections.abc import Iterator, Sequence

from careguard.patient.clauses import Clause
from careguard.patient.people import NOBODY, Cast, group_of
from careguard.patient.record import SELF, PatientRecord
from careguard.patient.words import at

# The strength of the sign that someone is the patient.
_MENTIONED, _DESCRIBED, _UNWELL, _ASKED_FOR = range(4)
_FACTS = ("medicine", "condition", "pregnant", "feeding", "allergic", "trying", "number", "age_unit", "healthy")


def active_person(clauses: Sequence[Clause], cast: Cast) -> str:
    """The person with the strongest sign; of equals, the last."""
    current = cast.household.active
    writer = cast.household.record_of(SELF)
    mother = writer.may_be_pregnant or writer.is_breastfeeding or any(
        word.has("pregnant", "feeding") and (word.owner == SELF or group_of(word.owner) == "child")
        for clause in clauses
        for word in clause.words
    )
    best, strongest = current, -1
    for clause in clauses:
        for person, strength in _signs(clause, cast, mother):
            if person == NOBODY:
                continue
            if person not in (SELF, current) and strength <= _DESCRIBED:
                # A passing mention must never push someone's known risks out of sight.
                if best == SELF and strongest >= _DESCRIBED:
                    continue
                if _at_risk(cast.household.record_of(current)) and (mother or group_of(person) != "child" or strength == _MENTIONED):
                    continue
            if strength >= strongest:
                best, strongest = person, strength
    return best


def _at_risk(record: PatientRecord) -> bool:
    young = record.age is not None and record.age.high < 18
    return bool(young or record.may_be_pregnant or record.is_breastfeeding or record.conditions or record.medicines or record.allergies)


def _signs(clause: Clause, cast: Cast, mother: bool) -> Iterator[tuple[str, int]]:
    words = clause.words
    asking = clause.question or (clause.has("modal", "wish") and clause.has("take", "give", "ingest"))
    others = [word.person for word in words if word.person not in (None, SELF)]
    for index, word in enumerate(words):
        before, following = at(words, index - 1), at(words, index + 1)
        if word.person and before.person != word.person:
            child = group_of(word.person) == "child"
            # A mother who asks whether something is safe for her baby is the one who would take it.
            through_mother = mother and child and not clause.has("give") and (clause.subject != word.person or not clause.has("ingest"))
            denied = "not" in before.text.split() or at(words, index - 2).has("not")
            if before.has("about") or (before.has("for") and (asking or len(words) <= 5)):
                if not denied and not (through_mother and before.has("for") and clause.has("safety")):
                    yield word.person, _ASKED_FOR
            elif word.person != SELF and asking and not through_mother:
                took_it = clause.subject == SELF and clause.has("medicine") and clause.has("ingest") and not before.has("give")
                yield word.person, _MENTIONED if took_it or before.has("from") else _ASKED_FOR
            elif word.person != SELF and child and not mother:
                yield word.person, _MENTIONED
        if word.has("i") and asking and not others and not clause.has("give"):
            if any(w.has("ingest", "adjust") for w in words[index + 1 : index + 4]) or clause.has("unreal", "pregnant", "feeding"):
                yield SELF, _UNWELL if following.has("have", "get") and cast.household.active != SELF else _ASKED_FOR
        elif word.has("give") and not others and clause.subject == SELF and not following.has("me") and (asking or clause.has("medicine")):
            if before.has("i", "to", "modal", "we") and not following.has("stopped"):
                yield cast.cared_for(), _ASKED_FOR
        elif word.has("my") and not word.person and asking and any(w.has("complaint", "condition") for w in words[index + 1 : index + 3]):
            yield SELF, _ASKED_FOR
        elif clause.named and not clause.question and (clause.subject != SELF or not clause.has("give")):
            past = clause.has("long_ago") and word.owner != SELF
            if word.has("complaint") and not past:
                yield word.owner, _UNWELL
            elif word.has("pregnant") and word.owner == SELF:
                yield SELF, _UNWELL
            elif word.has(*_FACTS) and not past and (word.owner != SELF or not word.has("medicine", "number") or _about_own_body(clause)):
                yield word.owner, _DESCRIBED


def _about_own_body(clause: Clause) -> bool:
    """ "I take warfarin" and "I am 34" are; a parent's "I have some Calpol" and "I tried Calpol" are not."""
    return clause.has("be", "ingest") and not clause.has("have") or clause.has("ongoing")
