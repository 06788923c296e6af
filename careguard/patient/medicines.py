"""Reading which medicines someone takes."""

from collections.abc import Sequence

from careguard.patient.clauses import JOINS
from careguard.patient.notes import Notes
from careguard.patient.record import Item
from careguard.patient.stance import Stance
from careguard.patient.stopping import has_stopped, is_taken_back, withdraw
from careguard.patient.terms import medicine_items, unknown_item
from careguard.privacy.known_names import is_listed_name
from careguard.text.words import frequency, is_english, nearest_english

_AFTER_A_MEDICINE = ("edge", "dose", "number", "for", "filler", "for_good", "long_ago", "lately", *JOINS)
_COMMON_WORD = 5_000


def read_medicine(notes: Notes, stance: Stance) -> None:
    items = items_at(notes, stance)
    if not items or _is_a_level(stance):
        return
    if has_stopped(stance) and not is_taken_back(stance):
        withdraw(notes, stance.word.owner, items)
    elif _is_taken(stance, _access(notes, items)):
        prescribed = stance.under("diagnosed") or stance.by_clinician
        for item in items:
            notes.add(stance.word.owner, "medicines", item.model_copy(update={"diagnosed": prescribed}))


def read_pointer(notes: Notes, row: Sequence[Stance]) -> None:
    """ "I started it last week", where "it" ends `row` and is the last medicine named."""
    stance = row[-1]
    clause = stance.clause
    if (
        clause.question
        or clause.conditional
        or not stance.tight
        or not stance.near(-1).has("take", "ongoing")
    ):
        return
    if stance.under("not", "modal", "wish", "stopped", "was", "forbidden", "formerly"):
        return
    if named := next((other for other in reversed(row) if other.word.medicine), None):
        for item in items_at(notes, named):
            notes.add(stance.word.owner, "medicines", item)


def items_at(notes: Notes, stance: Stance) -> list[Item]:
    word = stance.word
    if word.medicine:
        return medicine_items(
            word.medicine, notes.knowledge, stance.clause.quote(notes.text, word), notes.now
        )
    if _looks_like_a_medicine(stance):
        return [unknown_item(word.text, stance.clause.quote(notes.text, word), notes.now)]
    return []


def _looks_like_a_medicine(stance: Stance) -> bool:
    """An unlisted word that is taken, or has a dose. "I take Priya to school" has neither."""
    word, following = stance.word, stance.near(1)
    if word.tags or not 4 <= len(word.text) <= 30 or not word.text.isalpha() or following.text == "s":
        return False
    dosed = following.has("number") and stance.near(2).has("dose") and stance.near(2).text != "g"
    adjacent = stance.tight or stance.near(-1).has("colon", *JOINS)
    taken = stance.under("take", "took", "stopped", "adjust") and stance.preposition in ("", "with")
    if not (dosed or (taken and adjacent and following.has(*_AFTER_A_MEDICINE))):
        return False
    if is_listed_name(word.text):
        return False
    if is_english(word.text):
        return (
            dosed and taken and stance.near(2).text in ("mg", "mcg") and frequency(word.text) < _COMMON_WORD
        )
    return frequency(nearest_english(word.text) or "") < _COMMON_WORD


def _access(notes: Notes, items: Sequence[Item]) -> set[str]:
    medicines = notes.knowledge.pack.medicines
    return {medicines[item.code].access if item.code in medicines else "class" for item in items}


def _is_a_level(stance: Stance) -> bool:
    """ "My iron is low" and "high potassium" are test results."""
    measured = stance.near(1).has("level") and not stance.under("take")
    return measured or (stance.near(-1).has("amount_of") and not stance.under("take"))


def _is_taken(stance: Stance, access: set[str]) -> bool:
    clause = stance.clause
    if clause.disowned or (stance.preposition == "instead" and not stance.possessed) or _was_long_ago(stance):
        return False
    if stance.possessed:
        return True
    if stance.under("adjust", "stopped"):
        return clause.named or not clause.question
    if stance.negated or stance.under("formerly"):
        return stance.then("for_now")
    if clause.question or clause.conditional or stance.under("modal"):
        return _is_taken_for_granted(stance, access)
    # People ask about what they can buy, but seldom bring up a prescription that is not theirs.
    prescribed = "prescription" in access and not clause.has("unused")
    if stance.under("hedge") and stance.near(-1).text in ("try", "add", "use"):
        return False
    if stance.under("wish"):
        return prescribed and stance.under("obliged")
    if stance.under("unreal") or (clause.has("anyone") and not clause.named):
        return False
    if stance.under("take", "took", "give", "diagnosed", "had"):
        return not stance.under("was") or stance.under("diagnosed", "give", "ongoing")
    if stance.under("have"):
        return prescribed or (stance.then("dose") and "otc" not in access and not clause.has("unused"))
    if "substance" in access or clause.has("unused") or stance.near(-2).has("safety"):
        return False
    if clause.has("effect"):
        felt = clause.has("me", "my", "him", "her", "his", "not", "did", "be")
        return felt or stance.near(-1).text == "the" or stance.near(1).text.endswith("ed")
    if stance.near(1).has("be", "was", "modal"):
        return prescribed and (
            clause.has("me", "my") or bool(clause.following and clause.following.has("take"))
        )
    if stance.word.medicine and stance.word.medicine.fuzzy and not all(word.tags for word in clause.words):
        return False
    return clause.named or (prescribed and clause.has("me", "my")) or stance.terse


def _was_long_ago(stance: Stance) -> bool:
    """ "I took it years ago", but not "I started it years ago" or "I've been on it since"."""
    clause = stance.clause
    if not (stance.then("long_ago") or (clause.has("long_ago") and stance.under("took", "was", "had"))):
        return False
    goes_on = stance.under("be", "have") or (stance.under("take") and not stance.under("was"))
    return not goes_on and not clause.has("begun") and not stance.possessed


def _is_taken_for_granted(stance: Stance, access: set[str]) -> bool:
    """ "Can I take this while on that?" assumes that "that" is being taken."""
    clause = stance.clause
    if stance.under("not"):
        return False
    if clause.conditional:
        if stance.under("modal", "wish", "was", "unreal"):
            return False
        supposed = clause.words[0].has("if") and "otc" in access
        return stance.under("ongoing") or (stance.under("take", "took") and not supposed)
    if stance.under("ongoing") and stance.tight and not stance.under("wish", "begun"):
        about_to_start = stance.near(-2).text in ("start", "try")
        someone = clause.named or stance.near(-1).text == "on" or stance.near(-2).has("anyone", "from")
        return someone and not about_to_start and not clause.has("general")
    if stance.preposition in ("with", "from"):
        return clause.has("take", "give", "safety", "together", "have")
    return "prescription" in access and clause.has("together") and clause.has("take", "safety", "i")
