"""Reading pregnancy and breastfeeding."""

from typing import Literal

from careguard.patient.clauses import Clause
from careguard.patient.measures import says_stage, shape, weeks_in
from careguard.patient.notes import Notes
from careguard.patient.people import group_of
from careguard.patient.record import SELF, Age, Breastfeeding, Pregnancy, Sex
from careguard.patient.stance import Stance
from careguard.patient.traits import is_child
from careguard.patient.words import Word

STATE_WORDS = ("pregnant", "pregnancy", "expecting", "trying", "negative_test", "birth", "a_birth", "no_womb")
Status = Literal["pregnant", "possible", "no"]


def read_pregnancy(notes: Notes, stance: Stance) -> None:
    person = _mother(notes, stance.word.owner)
    held = notes.held(person).get("pregnancy")
    pregnant = isinstance(held, Pregnancy) and held.status == "pregnant"
    said_now = "pregnancy" in notes.changes[person]
    if stance.word.has("negative_test", "birth", "a_birth", "no_womb"):
        status = "no" if _has_ended(stance, pregnant) and not (said_now and pregnant) else None
    else:
        status = _status(stance)
    if status == "possible":
        denied_now = said_now and not stance.word.has("trying") and stance.clause.in_question
        if pregnant and not notes.before.record_of(person).stale("pregnancy", notes.now) or denied_now:
            return
        if _is_male(notes, person) and not stance.clause.named:
            return
    if status == "pregnant" and _is_male(notes, person) and stance.clause.has("we"):
        return
    if status:
        set_pregnancy(notes, stance.clause, stance.word, person, status)


def set_pregnancy(notes: Notes, clause: Clause, word: Word, person: str, status: Status) -> None:
    weeks = None
    if status != "no":
        index = clause.words.index(word)
        weeks = weeks_in(shape(clause.words[max(0, index - 12) : index + 12]), notes.now.date())
        held = notes.held(person).get("pregnancy")
        if weeks is None and isinstance(held, Pregnancy) and held.status != "no":
            said_now = "pregnancy" in notes.changes[person]
            weeks = held.weeks if said_now else notes.before.record_of(person).pregnancy_week(notes.now)
    notes.put(person, "pregnancy", Pregnancy(status=status, weeks=weeks, **notes.source(clause, word)))


def read_stage(notes: Notes, clause: Clause) -> None:
    """ "I'm 32 weeks", with no word for pregnancy."""
    words, person = clause.words, clause.subject
    if not any(word.text in ("weeks", "w", "40", "due") for word in words):
        return
    said = shape(words[1:] if words[0].has("link") else words)
    if clause.question or clause.has(*STATE_WORDS) or is_child(notes, person) or _is_male(notes, person):
        return
    held = notes.held(person).get("pregnancy")
    expected = isinstance(held, Pregnancy) and held.status != "no"
    if not says_stage(said) or clause.disowned or person.startswith("other m"):
        return
    # A bare "3 weeks" may be how long a cough has lasted, so it never moves a known stage back.
    if clause.named or clause.has("we") or "due" in said or (expected and isinstance(held, Pregnancy) and held.weeks is None):
        anchor = next((word for word in words if word.has("number") or word.text == "due"), words[0])
        set_pregnancy(notes, clause, anchor, person, "pregnant")


def _status(stance: Stance) -> Status | None:
    word, clause = stance.word, stance.clause
    if word.has("expecting") and not (stance.under("be") and (not stance.rest or stance.rest[0].has("filler", "link"))):
        return None
    if "impossible" in clause.frame or stance.under("impossible"):
        return "no"
    if stance.negated or (stance.under("stopped") and stance.tight and not stance.joins):
        if word.has("trying") or word.text.endswith(("sickness", "trimester", "kicking", "labor", "labour", "scan")):
            return None
        unsure = "not sure" in (w.text for w in clause.words)
        return "no" if clause.certain and not stance.under("was", "wish", "had") else "possible" if unsure else None
    if clause.disowned:
        return None
    if word.has("trying"):
        return "possible"
    if _is_past(stance):
        return None
    if word.has("pregnancy") and not stance.possessed and not stance.near(-1).has("it"):
        staged = any(w.has("span") for w in clause.words[max(0, stance.index - 4) : stance.index])
        if clause.named and not clause.question and (staged or stance.under("have", "be") and stance.tight):
            return "pregnant"
        return "possible" if _bears_on_care(stance) or len(clause.words) <= 3 and not clause.question else None
    if word.has("pregnancy") or word.text.startswith(("my ", "her ")):
        return "pregnant"
    if clause.question or clause.conditional and (clause.words[0].has("if") or not clause.named):
        return "possible" if _bears_on_care(stance) or clause.named else None
    if stance.near(1).has("anyone") or (clause.has("anyone") and not clause.named) or stance.under("unreal", "wish") and stance.tight:
        return "possible" if clause.in_question else None
    doubted = stance.under("hedge", "modal") or "hedge" in clause.frame
    return "possible" if doubted else "pregnant"


def _is_past(stance: Stance) -> bool:
    clause = stance.clause
    if "learned" in clause.frame and not clause.has("long_ago"):
        return False
    if stance.under("was", "formerly") and not stance.joins and stance.word.has("pregnant", "feeding"):
        return not clause.words[0].has("if")
    earlier = clause.previous if clause.conditional and clause.previous else clause
    return not stance.under("be") and (stance.then("long_ago") or (earlier.has("had") and not clause.in_question and (earlier is not clause or stance.preposition == "during") and not stance.near(-1).has("it") and not earlier.has("have")))


def _bears_on_care(stance: Stance) -> bool:
    """ "Is it safe while pregnant?" does; "what are the signs of pregnancy?" does not."""
    clause = stance.clause
    if clause.conditional or stance.preposition in ("during", "for", "with"):
        return True
    return clause.has("safety", "take", "medicine") and not stance.under("unreal")


def _has_ended(stance: Stance, pregnant: bool) -> bool:
    word, clause = stance.word, stance.clause
    if not clause.certain or stance.under("not", "modal", "wish", "unreal"):
        return False
    if word.has("negative_test", "no_womb"):
        return not pregnant
    # An earlier birth or loss says nothing about this pregnancy.
    years_back = any(w.has("long_ago") and "month" not in w.text or w.text in ("twice", "previously", "once") or (w.has("number") and len(w.text) == 4) for w in clause.words)
    if word.has("a_birth") or word.text.startswith(("post", "miscarried")):
        recent = clause.has("lately") or any(w.has("span") for w in clause.words)
        return recent or (word.text == "miscarried" and not stance.rest and not stance.under("have"))
    return not years_back and pregnant or (not years_back and clause.has("lately"))


def read_feeding(notes: Notes, stance: Stance) -> None:
    word, clause = stance.word, stance.clause
    person = _mother(notes, word.owner)
    stopped = stance.under("stopped") and stance.tight and not stance.under("not", "wish", "modal")
    if word.has("weaned") or stopped or stance.negated and not stance.under("adjust", "stopped"):
        unsettled = stance.under("modal", "wish", "did", "was") or stance.then("for_now") or stance.word.has("weaned") and stance.under("not")
        if clause.certain and not unsettled and (not word.has("weaned") or not stance.then("medicine", "from")):
            notes.put(person, "breastfeeding", Breastfeeding(value=False, **notes.source(clause, word)))
        return
    if clause.disowned or _is_past(stance) or _is_male(notes, person):
        return
    if clause.in_question and "breastfeeding" in notes.changes[person]:
        return
    if not clause.question or clause.named or _bears_on_care(stance):
        notes.put(person, "breastfeeding", Breastfeeding(value=True, **notes.source(clause, word)))


def _mother(notes: Notes, person: str) -> str:
    """ "My baby is breastfed" is a fact about the writer."""
    age = notes.held(person).get("age")
    small = isinstance(age, Age) and age.high < 10
    return SELF if small or (group_of(person) == "child" and (_is_male(notes, person) or person.startswith("child"))) else person


def _is_male(notes: Notes, person: str) -> bool:
    sex = notes.held(person).get("sex")
    return isinstance(sex, Sex) and sex.value == "male"
