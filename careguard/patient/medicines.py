"""Reading which medicines someone takes."""

from typing import Literal

from careguard.patient.clauses import JOINS
from careguard.patient.notes import Notes
from careguard.patient.record import Item
from careguard.patient.stance import Stance
from careguard.patient.terms import medicine_items, unknown_item
from careguard.privacy.known_names import is_listed_name
from careguard.text.words import is_english

Verdict = Literal["add", "remove"] | None
_CLOSING = ("filler", "for_good", "long_ago", "dose", "number", "any_medicine", "correction")


def read_medicine(notes: Notes, stance: Stance) -> None:
    word = stance.word
    items = items_at(notes, stance)
    verdict = _verdict(notes, stance, items) if items else None
    if verdict == "remove":
        withdraw(notes, word.owner, items)
    elif verdict == "add":
        prescribed = stance.under("diagnosed") or by_clinician(stance)
        for item in items:
            notes.add(word.owner, "medicines", item.model_copy(update={"diagnosed": prescribed}))


def items_at(notes: Notes, stance: Stance) -> list[Item]:
    word = stance.word
    if word.medicine:
        return medicine_items(word.medicine, notes.knowledge, stance.clause.quote(notes.text, word), notes.now)
    if _looks_like_a_medicine(stance):
        return [unknown_item(word.text, stance.clause.quote(notes.text, word), notes.now)]
    return []


def by_clinician(stance: Stance) -> bool:
    clause = stance.clause
    before = clause.previous
    told = before is not None and before.has("clinician") and bool({"said", "learned"} & clause.frame)
    return told or (clause.has("clinician") and clause.has("said"))


def withdraw(notes: Notes, person: str, named: list[Item]) -> None:
    """Stopping a class stops its members. Stopping Tylenol leaves the acetaminophen in NyQuil."""
    family = notes.knowledge.pack.family
    for held in notes.items(person, "medicines"):
        for item in named:
            same = held.code == item.code and held.product == item.product and (item.route == held.route or item.route == "oral" and _only_form(notes, person, held))
            if same or (item.code != held.code and item.code in family(held.code) and _only_member(notes, person, item.code)):
                notes.drop(person, "medicines", held)


def _only_form(notes: Notes, person: str, item: Item) -> bool:
    return sum(held.code == item.code for held in notes.items(person, "medicines")) == 1


def _only_member(notes: Notes, person: str, group: str) -> bool:
    """With two blood thinners on record, "I stopped my blood thinner" does not say which."""
    family = notes.knowledge.pack.family
    return sum(held.code != group and group in family(held.code) for held in notes.items(person, "medicines")) == 1


def _looks_like_a_medicine(stance: Stance) -> bool:
    """An unlisted word that is taken, or has a dose. "I take Priya to school" has neither."""
    word, following = stance.word, stance.near(1)
    if word.tags or len(word.text) < 4 or not word.text.isalpha() or following.text == "s":
        return False
    dosed = following.has("number") and stance.near(2).has("dose")
    governed = stance.under("take", "took", "stopped", "adjust") and stance.preposition in ("", "with") and (stance.tight or stance.near(-1).has("colon", *JOINS))
    ends = following.has("edge", "dose", "number", "for", "filler", "for_good", "long_ago", "lately", *JOINS)
    return (dosed or (governed and ends)) and not is_english(word.text) and not is_listed_name(word.text)


def has_stopped(stance: Stance) -> bool:
    """Stopped for good, and said without doubt. A pause, a plan or a missed dose is not that."""
    clause = stance.clause
    if not clause.certain or not stance.tight or stance.under("modal", "wish", "adjust", "hedge"):
        return False
    rest = stance.rest
    paused = stance.then("for_now") or any(w.has("for_now") for w in clause.words[: stance.index][-5:]) or (stance.then("for") and stance.then("span"))
    if paused:
        return False
    if stance.under("stopped"):
        return not stance.under("not") and not stance.preposition and "comma" not in stance.joins - _closed(stance)
    if stance.under("formerly") and not stance.under("not"):
        return not stance.preposition
    if not stance.negated:
        return False
    for_good = clause.has("for_good") or any(w.text == "never" for w in clause.words[: stance.index][-4:])
    if (stance.possessed or stance.under("did", "have", "had", "was", "took")) and not for_good:
        return False
    return all(word.has(*_CLOSING) for word in rest)


def _closed(stance: Stance) -> set[str]:
    """ "Stopped A, B and C" is one list; in "stopped A, B 5 mg" the second may be the new medicine."""
    later = stance.clause.words[stance.index : stance.index + 12]
    return {"comma"} if "and" in stance.joins or any(word.has("and") for word in later) else set()


def _verdict(notes: Notes, stance: Stance, items: list[Item]) -> Verdict:
    clause = stance.clause
    if stance.near(1).has("level") or (stance.near(-1).has("amount_of") and not stance.under("take")):
        return None
    if has_stopped(stance) or (stance.under("switched") and stance.preposition == "from" and clause.certain):
        return "remove"
    if clause.disowned or stance.preposition == "instead" and not stance.possessed:
        return None
    distant = stance.then("long_ago") and not stance.under("ongoing", "stopped") or (clause.has("long_ago") and stance.under("took", "was", "had"))
    if distant and not stance.under("be", "have") and not (stance.under("ongoing") and not stance.under("was")) and not any(w.text in ("started", "put", "prescribed") for w in clause.words):
        return None
    if stance.possessed or stance.under("adjust", "stopped"):
        return "add" if stance.possessed or clause.named or not clause.question else None
    if stance.negated or stance.under("formerly"):
        return "add" if stance.then("for_now") else None
    medicines = notes.knowledge.pack.medicines
    access = {medicines[item.code].access if item.code in medicines else "class" for item in items}
    if clause.question or clause.conditional or stance.under("modal", "wish"):
        return "add" if _implied(stance, access) else None
    if stance.under("unreal") or clause.has("anyone") and not clause.named:
        return None
    if stance.under("take", "took", "give", "diagnosed", "had"):
        return None if stance.under("was") and not stance.under("diagnosed", "give", "ongoing") else "add"
    if stance.under("have"):
        return "add" if "prescription" in access and not clause.has("unused") or stance.then("dose") and "otc" not in access and not clause.has("unused") else None
    if "substance" in access or clause.has("unused"):
        return None
    if clause.has("effect"):
        personal = clause.has("me", "my", "him", "her", "his", "not", "did", "be") or stance.near(-1).text == "the" or stance.near(1).text.endswith("ed")
        return "add" if personal else None
    return "add" if clause.named or is_terse(stance) else None


def is_terse(stance: Stance) -> bool:
    """A bare list, as people answer a form. A search such as "warfarin side effects" is not one."""
    clause = stance.clause
    return not clause.has("general", "safety", "causes", "modal", "together") and not stance.near(1).has("be", "was", "do") and not stance.under("be")


def _implied(stance: Stance, access: set[str]) -> bool:
    """Whether a question takes it for granted that the medicine is being taken."""
    clause = stance.clause
    if stance.under("not"):
        return False
    if clause.conditional:
        if stance.under("modal", "wish", "was", "unreal"):
            return False
        return stance.under("ongoing") or not clause.words[0].has("if") and stance.under("take", "took") or ("otc" not in access and stance.under("take"))
    if stance.under("ongoing") and not stance.under("wish") and stance.tight:
        started = stance.near(-1).text in ("started", "prescribed") or stance.near(-2).text in ("start", "try")
        return not started and (clause.named or stance.near(-1).text == "on" or stance.near(-2).has("anyone", "from")) and not clause.has("general")
    if stance.preposition in ("with", "from") and clause.has("take", "give", "safety", "together", "have"):
        return True
    if clause.has("together") and "prescription" in access and clause.has("take", "safety", "i"):
        return True
    return False
