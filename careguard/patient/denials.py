"""Denials of a whole topic ("no allergies"), and corrections that name nothing ("actually I'm not")."""

from collections.abc import Sequence

from careguard.patient.clauses import JOINS, SUBJECTS
from careguard.patient.maternity import set_pregnancy
from careguard.patient.medicines import items_at
from careguard.patient.notes import Notes
from careguard.patient.record import LISTS, Answered, Breastfeeding, ListTopic
from careguard.patient.stance import TOPIC_WORDS, Stance
from careguard.patient.stopping import has_stopped, is_taken_back, withdraw

_TOPICS: dict[str, ListTopic] = dict(zip(TOPIC_WORDS, LISTS, strict=True))


def read_topic(notes: Notes, stance: Stance) -> None:
    word, clause = stance.word, stance.clause
    topic = _denied_topic(stance)
    if topic is None or not (clause.certain or (clause.marked and not clause.question)):
        return
    if topic == "medicines" and _stopped_everything(stance):
        for item in notes.items(word.owner, topic):
            notes.drop(word.owner, topic, item)
    elif stance.under("stopped"):
        return
    notes.put(word.owner, f"answered:{topic}", Answered(outcome="none", **notes.source(clause, word)))


def _stopped_everything(stance: Stance) -> bool:
    """People say "no medicines" and mean "no others", so it takes more than that to empty the list."""
    clause = stance.clause
    if not clause.certain or not (clause.has("for_good") or stance.under("stopped")) or is_taken_back(stance):
        return False
    if any(word.text in ("other", "else") or word.has("except", "medicine") for word in clause.words):
        return False
    if clause.following and clause.following.words[0].has("link"):
        return False
    every = any(stance.near(back).text in ("all", "all of") for back in (-1, -2))
    return every or (stance.under("not") and stance.tight and not stance.possessed)


def _denied_topic(stance: Stance) -> ListTopic | None:
    word, following = stance.word, stance.near(1)
    if word.has("healthy"):
        described = (stance.under("be") or not stance.verbs) and not stance.under("not", "wish")
        of_a_person = (stance.clause.named or following.tags) and not stance.preposition
        return "conditions" if described and of_a_person else None
    if word.text in ("anything", "nothing"):
        if (
            not (stance.under("not") or word.text == "nothing")
            or stance.then("for", "for_now")
            or stance.under("have", "did", "modal", "took")
        ):
            return None
        return (
            "allergies"
            if stance.under("allergic")
            else "medicines"
            if stance.under("take") and stance.tight
            else None
        )
    topic = next((topic for tag, topic in _TOPICS.items() if word.has(tag)), None)
    if topic is None or word.medicine or following.has(*TOPIC_WORDS):
        return None
    if (
        following.has("colon", "comma")
        and stance.near(2).has("nothing")
        and stance.near(3).has("edge", *JOINS)
    ):
        return topic
    if stance.under("allergic") and stance.negated:
        return "allergies"
    if (
        stance.under("stopped")
        and not stance.under("not", "wish", "modal")
        and not stance.then("for_now", "for")
    ):
        return topic if topic == "medicines" else None
    limited = (
        stance.then("for", "general", "for_now", "effect", "to", "unused")
        or following.text == "left"
        or stance.possessed
    )
    # "No heart conditions" says nothing about the kidneys.
    return (
        topic
        if stance.negated and not limited and not stance.under("did", "modal", "wish", "adjust")
        else None
    )


def read_corrections(notes: Notes, row: Sequence[Stance]) -> None:
    """Read the clause that ends `row`. A correction applies only when it can mean just one thing."""
    stance = row[-1]
    clause = stance.clause
    if not clause.certain or len(clause.words) > 10:
        return
    earlier, own = row[: -len(clause.words)], row[-len(clause.words) :]
    idle = ("filler", "link", "correction", "for_good", "long_ago", "lately", "number", *SUBJECTS, *JOINS)
    core = [word for word in clause.words if not word.has(*idle) or word.text == "no longer"]
    if len(core) == 2 and core[0].has("be") and core[1].has("not"):
        _deny_state(notes, earlier, stance)
    elif core and all(word.has("stopped", "it", "not", "do", "take", "have", "be") for word in core):
        pointer = next((other for other in own if other.word.has("it")), None)
        bare = len(core) == 1 and core[0].has("stopped") and not clause.has("for_now")
        if (
            (bare or (pointer and has_stopped(pointer)))
            and (clause.named or clause.words[0].has("link"))
            and not is_taken_back(stance)
        ):
            _stop_medicine(notes, earlier, stance)


def _deny_state(notes: Notes, earlier: Sequence[Stance], stance: Stance) -> None:
    clause, person = stance.clause, stance.word.owner
    spoken = [
        s.word for s in earlier if s.word.has("pregnant", "feeding", "condition", "allergic", "medicine")
    ]
    if spoken:
        keys = (
            {"pregnancy"}
            if spoken[-1].has("pregnant")
            else {"breastfeeding"}
            if spoken[-1].has("feeding")
            else set()
        )
    elif clause.has("correction", "for_good") or (clause.previous and clause.previous.has("correction")):
        keys = set(notes.before.recent) - {"age", "sex", "weight"}
    else:
        return
    if keys == {"pregnancy"}:
        set_pregnancy(notes, clause, stance.word, person, "no")
    elif keys == {"breastfeeding"}:
        notes.put(person, "breastfeeding", Breastfeeding(value=False, **notes.source(clause, stance.word)))


def _stop_medicine(notes: Notes, earlier: Sequence[Stance], stance: Stance) -> None:
    person = stance.word.owner
    named = [s for s in earlier if s.word.medicine]
    if len(named) == 1 and named[0].word.owner == person:
        if (
            not any(s.word.has("complaint", "feeding") for s in earlier[earlier.index(named[0]) :])
            or stance.clause.named
        ):
            withdraw(notes, person, items_at(notes, named[0]))
    elif not named and len(earlier) <= 3 and stance.clause.has("it"):
        recent = [
            item
            for item in notes.items(person, "medicines")
            if f"medicines:{item.code}" in notes.before.recent
        ]
        if len({item.product or item.code for item in recent}) == 1:
            withdraw(notes, person, recent)
