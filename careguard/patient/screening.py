"""Asking for the facts that an answer depends on, and for no others."""

import datetime
from collections.abc import Iterator, Sequence

from careguard.patient.answers import Answers, read_answers
from careguard.patient.clauses import SUBJECTS, Clause, split_clauses
from careguard.patient.forms import Question, forms
from careguard.patient.people import group_of
from careguard.patient.record import ADULT, LISTS, SELF, Household, PatientRecord, Topic
from careguard.patient.terms import Vocabulary, item_name
from careguard.patient.words import Word, at, read_words
from careguard.text.sentences import plain

__all__ = ["Answers", "Question", "questions_for", "read_answers"]

MOST_QUESTIONS = 3
_ASKED_KINDS = ("medicines", "symptoms", "information", "prescription", "diagnosis")
_EVERYTHING: frozenset[Topic] = frozenset({"pregnancy", "breastfeeding", "age", *LISTS})
_RULE_TOPICS: dict[str, Topic] = {
    "interaction": "medicines", "duplicate": "medicines", "condition": "conditions", "pregnancy": "pregnancy",
    "lactation": "breastfeeding", "child": "age", "older-adult": "age",
}  # fmt: skip


def questions_for(
    message: str, household: Household, knowledge: Vocabulary, now: datetime.datetime, *, kind: str
) -> list[Question]:
    """`household` must already have read the message."""
    if kind not in _ASKED_KINDS:
        return []
    clauses = split_clauses(read_words(plain(message), knowledge))
    record = household.patient
    topics = {t for t in _depends_on(clauses, record, knowledge) if _is_open(record, t, now)}
    asked = list(_questions(topics, household, knowledge, now))
    if kind == "symptoms" and (symptom := _ungraded_symptom(clauses)) and _is_open(record, "severity", now):
        asked.insert(0, _question("severity", "severity", household.active, symptom))
    return asked[:MOST_QUESTIONS]


def _depends_on(clauses: Sequence[Clause], record: PatientRecord, knowledge: Vocabulary) -> set[Topic]:
    taken = {item.code for item in record.medicines}
    topics: set[Topic] = set()
    for clause in filter(_seeks_a_medicine, clauses):
        sentence = [word for other in clauses if other.sentence == clause.sentence for word in other.words]
        named = [word.medicine for word in clause.words if word.medicine]
        wanted = [mention for mention in named if not taken.issuperset(mention.codes)]
        if named and (not wanted or _names_its_own_risk(sentence)) and not _is_open_ended(clause):
            continue
        if not wanted or _is_open_ended(clause):
            return set(_EVERYTHING)
        for mention in wanted:
            if mention.is_class:
                return set(_EVERYTHING)
            family = frozenset().union(*map(knowledge.pack.family, mention.codes))
            topics |= {"age"} if clause.has("give") else set()
            topics |= {
                _RULE_TOPICS[rule.kind]
                for rule in knowledge.pack.rules
                if rule.kind in _RULE_TOPICS and rule.level > 2 and mention.route in rule.routes
                and not family.isdisjoint(rule.medicines) and family.isdisjoint(rule.excluding)
            }  # fmt: skip
    return topics | {"allergies"} if topics & set(LISTS) else topics


def _seeks_a_medicine(clause: Clause) -> bool:
    """Whether the clause asks what, or whether, a particular person may take."""
    words = clause.words
    wishes = clause.has("wish") and not clause.has("clinician")
    asks = clause.question or wishes or (clause.in_question and clause.has("modal", "request"))
    if not asks or clause.has("adjust", "stopped", "general"):
        return False
    verb = next((n for n, word in enumerate(words) if n and word.text in forms().seeking), None)
    if clause.has("medicine") and not _wants_a_remedy(clause):
        if verb is None:
            return clause.question and clause.has("for") and clause.has("safety") and _names_someone(clause)
        timing = any(word.text in ("when", "long", "where", "why") for word in words[:3])
        return clause.question and _is_personal(clause) and not timing and not clause.has("did")
    if verb is not None and words[verb].text in ("take", "give", "add"):
        return _asks_what_to_take(clause, verb)
    choosing = clause.has("safety", "wish") or (clause.has("complaint") and _is_open_ended(clause))
    ailing = clause.has("complaint", "condition")
    return _wants_a_remedy(clause) and ailing and (choosing or (verb is not None and _is_personal(clause)))


def _asks_what_to_take(clause: Clause, verb: int) -> bool:
    """ "What can I take?", but not "how long does it take?" or "should I take him to hospital?"."""
    words = clause.words
    following, after_what = at(words, verb + 1), at(words, clause.head + 1)
    if not (_is_personal(clause) or words[verb - 1].has("to")) or (
        following.text == "to" and clause.has("they", "it")
    ):
        return False
    if _wants_a_remedy(clause):
        return True
    if _is_open_ended(clause):
        return after_what.has("modal", "do", "be", "filler", "to", *SUBJECTS)
    unlisted = clause.has("modal") and not following.tags and at(words, verb + 2).has("for")
    return unlisted or (following.has("edge", "for", "filler") and not clause.has("it", "asks"))


def _wants_a_remedy(clause: Clause) -> bool:
    said = f" {' '.join(word.text for word in clause.words)} "
    return clause.has("any_medicine") or any(f" {phrase} " in said for phrase in forms().remedies)


def _names_someone(clause: Clause) -> bool:
    return clause.has("me", "him", "her", "kin", "age_unit")


def _is_personal(clause: Clause) -> bool:
    own_ailment = clause.has("my") and clause.has("complaint", "condition")
    return clause.has(*SUBJECTS) or _names_someone(clause) or own_ailment


def _is_open_ended(clause: Clause) -> bool:
    return at(clause.words, clause.head).text in ("what", "which") and not any(
        w.text == "dose" for w in clause.words
    )


def _names_its_own_risk(sentence: Sequence[Word]) -> bool:
    """ "Can I take this with that?" and "is it safe while pregnant?" are answered as they stand."""
    medicines = sum(word.medicine is not None for word in sentence)
    with_condition = any(
        word.has("with", "if") and any(w.condition for w in sentence[n : n + 5])
        for n, word in enumerate(sentence)
    )
    alternatives = any(word.has("or") for word in sentence)
    return (
        (medicines > 1 and not alternatives)
        or with_condition
        or any(w.has("pregnant", "pregnancy", "feeding") for w in sentence)
    )


def _ungraded_symptom(clauses: Sequence[Clause]) -> str | None:
    """A symptom whose seriousness is the question, when the message does not say how bad it is."""
    lists = forms()
    said = " ".join(word.text for clause in clauses for word in clause.words).split()
    asked = f" {' '.join(word.text for clause in clauses if clause.question for word in clause.words)} "
    if not lists.grades.isdisjoint(said) or not any(f" {phrase} " in asked for phrase in lists.weighing):
        return None
    told = (word for clause in clauses if not clause.question for word in clause.words)
    return next((part for word in told for part in word.text.split() if part in lists.graded), None)


def _is_open(record: PatientRecord, topic: Topic, now: datetime.datetime) -> bool:
    facts, answer = record.facts_on(topic), record.answered.get(topic)
    if answer and answer.outcome == "declined" and record.stale(topic, answer.at):
        return False  # It was already stale when they chose not to say.
    if answer and answer.outcome == "declined" and not record.stale(topic, now):
        return False
    if topic in ("pregnancy", "breastfeeding") and record.ruled_out(topic, now):
        return False
    if topic == "age":
        ages = record.age_range(now)
        if ages is None:
            return not (record.may_be_pregnant or record.is_breastfeeding)
        # "My son" gives only an assumed band, and a child's medicines depend on the year.
        return ages[0] < ADULT and ages[1] - ages[0] > 10 and answer is None
    if topic == "breastfeeding" and record.may_be_pregnant:
        return False
    return not facts or record.stale(topic, now)


def _questions(
    topics: set[Topic], household: Household, knowledge: Vocabulary, now: datetime.datetime
) -> Iterator[Question]:
    record, person = household.patient, household.active
    low, high = record.age_range(now) or (ADULT, ADULT)
    child = high < ADULT or (record.age is None and group_of(person) in ("child", "grandchild"))
    # A parent is asked the age of a child before anyone is asked about a pregnancy.
    may_conceive = low >= 12 or not child
    if record.age is None and group_of(person) == "elder":
        may_conceive = False
    if may_conceive and "pregnancy" in topics:
        yield _question("still_pregnant" if record.may_be_pregnant else "pregnancy", "pregnancy", person)
    elif may_conceive and "breastfeeding" in topics and (record.breastfeeding or record.pregnancy is None):
        yield _question("breastfeeding", "breastfeeding", person)
    if "age" in topics:
        yield _question("child_age" if child or person == "other person" else "age", "age", person)
    if lists := [topic for topic in LISTS if topic in topics]:
        old = [item_name(item, knowledge) for topic in lists for item in record.items(topic)]
        form = "still_true" if old else "child_background" if child else "background"
        yield _question(form, lists[0], person, ", ".join(list(dict.fromkeys(old))[:8]))


def _question(name: str, topic: Topic, person: str, about: str = "") -> Question:
    form = forms().questions[name]
    relation = person.rstrip(" 0123456789")
    you = (
        "you"
        if person == SELF
        else "this person"
        if relation in ("other person", "other man", "other woman")
        else f"your {relation}"
    )
    are, do = ("are", "do") if person == SELF else ("is", "does")
    text = form.text.format(you=you, are=are, Are=are.capitalize(), Do=do.capitalize(), about=about)
    return Question(
        topic=topic, text=text, options=tuple(option.label for option in form.options), about=about
    )
