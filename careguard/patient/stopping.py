"""When a medicine comes off the record: only after a plain statement that it has been stopped for good."""

from careguard.patient.notes import Notes
from careguard.patient.record import Item
from careguard.patient.stance import Stance

_CLOSING = ("filler", "for_good", "long_ago", "dose", "number", "any_medicine", "correction")


def has_stopped(stance: Stance) -> bool:
    """A pause, a plan, a doubt or a missed dose is not stopping."""
    if not stance.clause.certain or stance.under("modal", "wish", "adjust", "hedge"):
        return False
    if stance.under("switched") and stance.preposition == "from":
        return True
    if not stance.tight or stance.preposition or _is_a_pause(stance):
        return False
    if stance.under("stopped"):
        return not stance.under("not") and _is_listed_with_the_first(stance)
    if stance.under("formerly") and not stance.under("not"):
        return True
    return stance.negated and _is_denied(stance)


def _is_a_pause(stance: Stance) -> bool:
    before = stance.clause.words[max(0, stance.index - 5) : stance.index]
    for_days = stance.then("for") and stance.then("span")
    return for_days or stance.then("for_now") or any(word.has("for_now") for word in before)


def _is_listed_with_the_first(stance: Stance) -> bool:
    """ "Stopped A, B and C" is one list; in "stopped A, B 5 mg now" the second may be the new medicine."""
    if "comma" not in stance.joins or "and" in stance.joins:
        return True
    return any(word.has("and") for word in stance.clause.words[stance.index : stance.index + 12])


def _is_denied(stance: Stance) -> bool:
    """ "I don't take it", but not "I didn't take it", "I don't take it with food" or "it's not the pills"."""
    clause = stance.clause
    before = clause.words[max(0, stance.index - 8) : stance.index]
    for_good = clause.has("for_good") or any(word.text == "never" for word in before[-4:])
    if (stance.possessed or stance.under("did", "have", "had", "was", "took")) and not for_good:
        return False
    corrects = not stance.under("be") and any(word.medicine for word in before)
    return (stance.under("take", "took") or corrects) and all(word.has(*_CLOSING) for word in stance.rest)


def is_taken_back(stance: Stance) -> bool:
    """Whether the message goes on to say that it continues: "finished it and need a refill"."""
    words = stance.clause.words[stance.index + 1 :]
    clause = stance.clause
    while clause.following and len(words) < 40:
        clause = clause.following
        words = words + clause.words
    for index, word in enumerate(words[:40]):
        if word.medicine:
            return False
        new_dose = word.has("take") and any(w.has("number") for w in words[index + 1 : index + 2])
        if (word.has("resumed") or new_dose) and not any(w.medicine for w in words[index : index + 5]):
            return True
    return False


def withdraw(notes: Notes, person: str, named: list[Item]) -> None:
    """Stopping Tylenol leaves the acetaminophen in NyQuil. A class stops its member, if it has only one."""
    family = notes.knowledge.pack.family
    held = notes.items(person, "medicines")
    for item in named:
        forms = [other for other in held if other.code == item.code and other.product == item.product]
        if len(forms) > 1 or item.route != "oral":
            forms = [other for other in forms if other.route == item.route]
        members = [other for other in held if other.code != item.code and item.code in family(other.code)]
        for other in forms + (members if len(members) == 1 else []):
            notes.drop(person, "medicines", other)
