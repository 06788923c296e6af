"""Reading allergies: those named as such, and medicines that someone has been told never to take."""

from collections.abc import Sequence

from careguard.patient.clauses import JOINS
from careguard.patient.medicines import items_at
from careguard.patient.notes import Notes
from careguard.patient.record import Item
from careguard.patient.stance import Stance
from careguard.patient.terms import unknown_item
from careguard.privacy.known_names import is_listed_name


def read_allergy(notes: Notes, stance: Stance) -> bool:
    """Returns whether the word was spoken of as an allergen, and so is not a medicine taken."""
    word, clause = stance.word, stance.clause
    dosed = stance.joins and stance.near(1).has("number") and stance.near(2).has("dose")
    governed = stance.under("allergic") and not dosed and stance.preposition in ("", "to", "of")
    forbidden, labelled = _is_forbidden(stance), _labelled(stance)
    if not (governed or labelled or forbidden):
        return False
    items = items_at(notes, stance) if word.medicine else _other_allergen(notes, stance, labelled)
    if stance.negated and not forbidden:
        if clause.certain and not stance.under("had", "did") and not stance.then("link", "for_now"):
            for held in notes.items(word.owner, "allergies"):
                if held.code in {item.code for item in items}:
                    notes.drop(word.owner, "allergies", held)
                    for condition in _as_conditions(notes, held):
                        notes.drop(word.owner, "conditions", condition)
    elif not clause.disowned and not _only_asked(stance):
        add_allergies(notes, word.owner, items)
    return bool(items)


def _is_forbidden(stance: Stance) -> bool:
    """ "I can't take ibuprofen", whatever the reason; not "I can't take it with food"."""
    if not (stance.word.medicine and stance.under("forbidden") and stance.tight):
        return False
    qualified = stance.possessed or stance.preposition or stance.then("with", "for_now", "dose", "for_good")
    return not (qualified or stance.clause.question or stance.clause.conditional)


def _labelled(stance: Stance) -> bool:
    """ "Penicillin allergy", "penicillin and sulfa allergies"; not "Zyrtec allergy tablets"."""
    for offset in range(1, 7):
        word = stance.near(offset)
        if word.has("allergy_word") and not word.has("medicine"):
            following = stance.near(offset + 1)
            before = stance.near(offset - 1)
            heading = following.has("colon", "dose", "any_medicine", "medicine") or following.text == "relief"
            return not heading and not before.has(*JOINS) and (offset == 1 or not stance.under("take"))
        if not stance.word.medicine or not word.has("medicine", "and", "or", "quality"):
            return False
    return False


def _only_asked(stance: Stance) -> bool:
    clause = stance.clause
    if stance.possessed or stance.preposition == "with":
        return False
    if clause.question:
        suspected = clause.named and stance.under("allergic") and not clause.has("asks")
        return not (suspected or clause.has("take", "give", "safety"))
    return clause.has("general", "anyone") and not clause.named and not clause.in_question


def _other_allergen(notes: Notes, stance: Stance, labelled: bool) -> list[Item]:
    """A food, an animal or a medicine that the pack lacks, in the patient's words."""
    word, before = stance.word, stance.near(-1)
    if (word.tags and not word.has("pet")) or not word.text.isalpha() or stance.near(1).text == "s":
        return []
    if notes.text[word.start].isupper() and (is_listed_name(word.text) or stance.near(2).has("my")):
        return []
    if not labelled and not before.has(
        "allergic", "article", "colon", "be", "filler", "except", "quality", *JOINS
    ):
        return []
    term = [word]
    if not labelled:
        if not stance.near(1).tags:
            term.append(stance.near(1))
        after = stance.near(len(term))
        # After "and", a verb may follow instead of another allergen: "and live in Leeds".
        if (
            after.has("medicine")
            or (stance.joins and not after.has("edge", "filler", *JOINS))
            or term[-1].text == "alone"
        ):
            return []
    return [
        unknown_item(" ".join(part.text for part in term), stance.clause.quote(notes.text, word), notes.now)
    ]


def add_allergies(notes: Notes, person: str, items: Sequence[Item]) -> None:
    for item in items:
        notes.add(person, "allergies", item.model_copy(update={"route": None}))
        for condition in _as_conditions(notes, item):
            notes.add(person, "conditions", condition)


def _as_conditions(notes: Notes, allergy: Item) -> list[Item]:
    """The pack's rules know a food allergy as a condition."""
    found = [] if allergy.known else notes.knowledge.lexicon.conditions(f"allergic to {allergy.code}")
    return [
        allergy.model_copy(update={"code": m.code, "known": True})
        for m in found
        if m.code.endswith("-allergy")
    ]
