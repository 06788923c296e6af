"""Whose care a message is about. A wrong switch hides the patient's risks, so it needs a clear sign."""

from collections.abc import Iterator, Sequence

from careguard.patient.clauses import Clause
from careguard.patient.owners import NOBODY
from careguard.patient.people import Cast, group_of
from careguard.patient.record import ADULT, SELF, PatientRecord
from careguard.patient.words import Word, at

# How strongly a message shows that someone is the patient.
_MENTIONED, _DESCRIBED, _UNWELL, _ASKED_FOR = range(4)
_Sign = tuple[str, int]
_FACTS = (
    "medicine",
    "condition",
    "pregnant",
    "feeding",
    "allergic",
    "trying",
    "number",
    "age_unit",
    "healthy",
)
_CARE = (
    "ingest",
    "take",
    "give",
    "medicine",
    "condition",
    "complaint",
    "safety",
    "any_medicine",
    "dose",
    "clinician",
)


def active_person(clauses: Sequence[Clause], cast: Cast) -> str:
    """The person with the strongest sign; of equals, the last."""
    current = cast.household.active
    guarded = _at_risk(cast.household.record_of(current))
    mother = _is_a_mother(clauses, cast.household.record_of(SELF))
    best, strongest = current, -1
    for clause in clauses:
        for person, strength in (*_requests(clause, cast, mother), *_statements(clause)):
            if person not in (SELF, current) and strength <= _DESCRIBED:
                child = group_of(person) in ("child", "grandchild")
                writer_first = best == SELF and strongest >= _DESCRIBED
                in_passing = guarded and (not child or strength == _MENTIONED)
                if writer_first or in_passing or (mother and child):
                    continue
            if person != NOBODY and strength >= strongest:
                best, strongest = person, strength
    return best


def _at_risk(record: PatientRecord) -> bool:
    vulnerable_age = record.age is not None and (record.age.high < ADULT or record.age.low >= 65)
    listed = record.conditions or record.medicines or record.allergies
    return bool(vulnerable_age or listed or record.may_be_pregnant or record.is_breastfeeding)


def _is_a_mother(clauses: Sequence[Clause], writer: PatientRecord) -> bool:
    """Whether what the writer takes would reach a baby."""
    said = any(
        word.has("feeding") or (word.has("pregnant") and word.owner == SELF)
        for clause in clauses
        for word in clause.words
    )
    return said or writer.may_be_pregnant or writer.is_breastfeeding


def _requests(clause: Clause, cast: Cast, mother: bool) -> Iterator[_Sign]:
    """ "This is for my son", "what can she take?", "what can I give?"."""
    words = clause.words
    asking = clause.question or (clause.has("modal", "wish") and clause.has("take", "give", "ingest"))
    alone = all(word.person in (None, SELF) for word in words)
    for index, word in enumerate(words):
        before = at(words, index - 1)
        newly_named = word.person is not None and before.person != word.person
        if newly_named and (strength := _naming(clause, index, asking, mother)) is not None:
            yield word.person or SELF, strength
        if not alone:
            continue
        if word.has("give") and before.has("i", "we", "to", "modal") and _gives_medicine(clause, index):
            if clause.subject == SELF and (asking or clause.has("medicine")):
                yield cast.cared_for(), _ASKED_FOR
        elif asking and word.has("i") and not clause.has("give"):
            verbs = words[index + 1 : index + 4]
            uses = clause.has("medicine") and any(w.has("ingest", "adjust") for w in verbs)
            for_oneself = uses or any(w.has("swallow") for w in verbs)
            inherits = (
                at(words, index + 1).has("have")
                and at(words, index + 2).has("it")
                and at(words, index - 1).text == "will"
            )
            if for_oneself or inherits or clause.has("unreal", "not_had", "pregnant", "feeding"):
                yield SELF, _UNWELL if at(words, index + 1).has("have") else _ASKED_FOR
        elif (
            asking
            and word.has("my")
            and any(w.has("complaint", "condition") for w in words[index : index + 3])
        ):
            yield SELF, _ASKED_FOR


def _naming(clause: Clause, index: int, asking: bool, mother: bool) -> int | None:
    """What it shows that a person is named at this word."""
    words = clause.words
    word, before = words[index], at(words, index - 1)
    person = word.person or SELF
    child = group_of(person) in ("child", "grandchild")
    if "not" in before.text.split() or at(words, index - 2).has("not"):
        return None
    # A mother who asks whether something is safe for her baby is the one who would take it.
    baby_takes = clause.has("give") or (clause.subject == person and clause.has("ingest"))
    through_mother = mother and child and not baby_takes
    if before.has("about") or (before.has("for") and (asking or len(words) <= 5)):
        return None if through_mother and clause.has("safety", "feeding") else _ASKED_FOR
    if person == SELF or through_mother or _owns_something_else(words[index : index + 9]):
        return None
    # "My sister said to try it for my migraines".
    advises = not child and any(
        w.has("said", "me") or (w.has("my") and not w.person) for w in words[index:][:12]
    )
    writer_takes = clause.subject == SELF and clause.has("medicine") and clause.has("ingest")
    writer_takes = writer_takes or (advises and not clause.question)
    if asking and not before.has("from") and (before.has("give") or not writer_takes):
        return _ASKED_FOR if child or clause.has(*_CARE) else None
    return _MENTIONED if child else None


def _owns_something_else(words: Sequence[Word]) -> bool:
    """ "My sister's wedding"."""
    end = next((n for n, word in enumerate(words) if word.person != words[0].person), len(words))
    return at(words, end).text == "s" and not any(word.has(*_CARE) for word in words[end : end + 3])


def _gives_medicine(clause: Clause, index: int) -> bool:
    following = at(clause.words, index + 1)
    return not clause.has("idiom") and (
        not clause.has("anyone") and not following.has("me") and bool(following.tags)
    )


def _statements(clause: Clause) -> Iterator[_Sign]:
    if not clause.named or clause.question or (clause.subject == SELF and clause.has("give")):
        return
    advises = False
    for word in clause.words:
        if word.owner == SELF:
            if word.has("complaint", "pregnant"):
                yield SELF, _UNWELL
            elif word.has(*_FACTS) and (not word.has("medicine", "number") or _about_own_body(clause)):
                yield SELF, _DESCRIBED
        elif not _is_over(clause):
            # "My friend takes this for her back" is a tip, not a request on the friend's behalf.
            if word.has("complaint") and (not advises or group_of(word.owner) == "child"):
                yield word.owner, _UNWELL
            elif clause.has("had") and not clause.has("have") and group_of(word.owner) != "child":
                continue  # "My uncle had glaucoma" is family history.
            elif word.has(*_FACTS, "have") and (
                not word.medicine or clause.has("take", "took", "give", "allergic", "reaction")
            ):
                yield word.owner, _DESCRIBED
            advises = (advises or word.has("medicine", "wish")) and not word.has("and", "comma")


def _is_over(clause: Clause) -> bool:
    """ "My grandson had the flu last week" explains the writer's illness."""
    last_week = clause.has("had", "was") and any(
        word.text.endswith(("last week", "weeks ago")) for word in clause.words
    )
    return (last_week or clause.has("long_ago")) and not clause.has("be", "have", "born")


def _about_own_body(clause: Clause) -> bool:
    """ "I take warfarin" and "I am 34" are; a parent's "I have some Calpol" and "I tried Calpol" are not."""
    return clause.has("ongoing") or (clause.has("be", "ingest") and not clause.has("have"))
