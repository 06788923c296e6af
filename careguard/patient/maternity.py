"""Reading pregnancy and breastfeeding."""

from typing import Literal

from careguard.patient.clauses import Clause
from careguard.patient.measures import shape
from careguard.patient.notes import Notes
from careguard.patient.record import SELF, Breastfeeding, Pregnancy
from careguard.patient.stages import says_stage, weeks_in
from careguard.patient.stance import Stance
from careguard.patient.words import Word

_ENDINGS = ("negative_test", "birth", "a_birth", "born", "no_womb")
STATE_WORDS = ("pregnant", "pregnancy", "expecting", "trying", *_ENDINGS)
Status = Literal["pregnant", "possible", "no"]
_NEARBY = 12


def read_pregnancy(notes: Notes, stance: Stance) -> None:
    word, clause = stance.word, stance.clause
    # "My 2 year old keeps me up, 30 weeks pregnant": the word is not about the child.
    person = SELF if notes.is_child(word.owner) and not notes.may_conceive(word.owner) else word.owner
    pregnant = notes.pregnancy(person) == "pregnant"
    said_now = "pregnancy" in notes.changes[person]
    if word.has(*_ENDINGS):
        status: Status | None = "no" if _has_ended(stance, pregnant) and not (said_now and pregnant) else None
    else:
        status = _status(stance)
    if status == "possible":
        # A guess never overrules what is known.
        sure = pregnant and not notes.before.record_of(person).stale("pregnancy", notes.now)
        if sure or (said_now and clause.in_question and not word.has("trying")):
            return
    for_partner = clause.has("we") or (status == "possible" and not clause.named)
    if status and not (for_partner and notes.is_male(person)):
        set_pregnancy(notes, clause, word, person, status)


def set_pregnancy(notes: Notes, clause: Clause, word: Word, person: str, status: Status) -> None:
    weeks = None
    if status != "no":
        index = clause.index_of(word)
        weeks = weeks_in(shape(clause.words[max(0, index - _NEARBY) : index + _NEARBY]), notes.now.date())
        held = notes.held(person).get("pregnancy")
        if weeks is None and isinstance(held, Pregnancy):
            said_now = "pregnancy" in notes.changes[person]
            weeks = held.weeks if said_now else notes.before.record_of(person).pregnancy_week(notes.now)
    notes.put(person, "pregnancy", Pregnancy(status=status, weeks=weeks, **notes.source(clause, word)))


def read_stage(notes: Notes, clause: Clause) -> None:
    """ "I'm 32 weeks" and "I'm due in March", with no word for pregnancy."""
    words, person = clause.words, clause.subject
    anchor = next((word for word in words if word.text in ("weeks", "w", "40", "due")), None)
    if anchor is None or clause.question or clause.disowned or clause.has(*STATE_WORDS):
        return
    if notes.is_child(person) or notes.is_male(person):
        return
    said = shape(words[1:] if words[0].has("link") else words)
    held = notes.held(person).get("pregnancy")
    expected = isinstance(held, Pregnancy) and held.status != "no"
    corrected = (
        expected and "pregnancy" in notes.before.recent and clause.has("correction") and not clause.has("for")
    )
    # A bare "3 weeks" may be how long a cough has lasted, so it never moves a known stage.
    awaited = expected and isinstance(held, Pregnancy) and held.weeks is None
    stated = clause.named or clause.has("we") or awaited or "due" in said
    hinted = clause.has("antenatal") and not clause.has("age_unit", "long_ago", "lately", "feeding")
    if (stated and says_stage(said)) or ((corrected or hinted) and weeks_in(said, notes.now.date())):
        set_pregnancy(notes, clause, anchor, person, "pregnant")


def _status(stance: Stance) -> Status | None:
    word, clause = stance.word, stance.clause
    if word.has("expecting") and not (stance.under("be") and all(w.has("filler") for w in stance.rest[:1])):
        return None
    if "impossible" in clause.frame or stance.under("impossible"):
        return "no"
    if stance.negated or (stance.under("stopped") and stance.tight and not stance.joins):
        return _denied(stance)
    if clause.disowned:
        return None
    if word.has("trying"):
        return "possible"
    if _is_past(stance):
        return None
    if word.has("pregnancy"):
        return _by_the_noun(stance)
    staged = stance.near(-1).has("span") and stance.near(-2).has("number") and clause.named
    if staged or word.text.startswith(("my ", "her ")):
        return "pregnant"
    if word.text.endswith("of pregnancy") and not (clause.named and not clause.question):
        return "possible" if _bears_on_care(stance) else None
    if clause.question or (clause.conditional and (clause.words[0].has("if") or not clause.named)):
        return "possible" if clause.named or _bears_on_care(stance) else None
    of_others = stance.near(1).has("anyone") or (clause.has("anyone") and not clause.named)
    if of_others or (stance.under("unreal", "wish") and stance.tight):
        return "possible" if clause.in_question else None
    return "possible" if stance.under("hedge", "modal") or "hedge" in clause.frame else "pregnant"


def _denied(stance: Stance) -> Status | None:
    """ "No morning sickness" and "not trying for a baby" deny something else."""
    if stance.word.text != "pregnant" and not stance.word.has("expecting", "pregnancy"):
        return None
    if stance.clause.certain and not stance.under("was", "wish", "had"):
        return (
            "no"
            if all(word.has("filler", "for_good", "lately", "for_now") for word in stance.rest[:1])
            else None
        )
    return "possible" if any(word.text == "not sure" for word in stance.clause.words) else None


def _by_the_noun(stance: Stance) -> Status | None:
    """ "My pregnancy" states one; "in pregnancy" only asks."""
    clause = stance.clause
    if stance.possessed or stance.near(-1).has("it"):
        return "pregnant"
    staged = any(word.has("span") for word in clause.words[max(0, stance.index - 4) : stance.index])
    own = stance.near(-1).text == "the" or clause.has("me") or (stance.under("have", "be") and stance.tight)
    if not clause.in_question and (staged or own) and stance.preposition != "during":
        return "pregnant"
    heading = len(clause.words) <= 3 and not clause.question
    return "possible" if heading or _bears_on_care(stance) else None


def _is_past(stance: Stance) -> bool:
    clause = stance.clause
    if "learned" in clause.frame and not clause.has("long_ago"):
        return False
    if stance.under("was", "formerly") and not stance.joins and stance.word.has("pregnant", "feeding"):
        return not clause.words[0].has("if")
    if stance.under("be") or stance.near(-1).has("it"):
        return False
    # "I had it during pregnancy", "I had it while pregnant".
    main = clause.previous if clause.conditional and clause.previous else clause
    placed = main is not clause or stance.preposition == "during"
    return stance.then("long_ago") or (
        placed and main.has("had") and not main.has("have") and not clause.in_question
    )


def _bears_on_care(stance: Stance) -> bool:
    """ "Is it safe while pregnant?" does; "what are the signs of pregnancy?" does not."""
    clause = stance.clause
    if clause.conditional or stance.preposition in ("during", "for", "with"):
        return True
    return clause.has("safety", "take", "medicine") and not stance.under("unreal")


def _has_ended(stance: Stance, pregnant: bool) -> bool:
    """An earlier birth or loss says nothing about this pregnancy."""
    word, clause = stance.word, stance.clause
    if not clause.certain or stance.under("not", "modal", "wish", "unreal"):
        return False
    if word.has("negative_test", "no_womb"):
        return not pregnant
    if word.has("born") and not (
        pregnant
        and (stance.near(-1).text in ("baby", "twins") or (stance.near(-1).kin and stance.then("lately")))
    ):
        return False
    if any(map(_is_years_back, clause.words)):
        return False
    if word.has("a_birth"):
        return clause.has("lately", "span") or (
            word.text == "miscarried" and not stance.rest and not stance.under("have")
        )
    return pregnant or clause.has("lately")


def _is_years_back(word: Word) -> bool:
    a_year = word.has("number") and len(word.text) == 4
    return a_year or word.has("earlier_birth") or (word.has("long_ago") and "month" not in word.text)


def read_feeding(notes: Notes, stance: Stance) -> None:
    word, clause = stance.word, stance.clause
    # "My baby is breastfed" is a fact about the writer.
    age = notes.age(word.owner)
    person = SELF if notes.is_child(word.owner) and (age is None or age.low < 12) else word.owner
    stopped = stance.under("stopped") and stance.tight and not stance.under("not")
    if word.has("weaned") or stopped or (stance.negated and not stance.under("adjust", "stopped")):
        unsettled = stance.under("modal", "wish", "did", "was") or not clause.certain
        partly = not all(
            w.has("filler", "for_good", "long_ago", "number", "lately", "my", "kin") for w in stance.rest
        )
        if not (unsettled or partly or (word.has("weaned") and stance.under("not"))):
            notes.put(person, "breastfeeding", Breastfeeding(value=False, **notes.source(clause, word)))
        return
    if clause.disowned or _is_past(stance) or notes.is_male(person):
        return
    if clause.in_question and "breastfeeding" in notes.changes[person]:
        return
    if not clause.question or clause.named or _bears_on_care(stance):
        notes.put(person, "breastfeeding", Breastfeeding(value=True, **notes.source(clause, word)))
