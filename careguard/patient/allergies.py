"""Reading allergies: named as such, or told as a medicine and the reaction that followed it."""

from collections.abc import Sequence

from careguard.patient.clauses import JOINS
from careguard.patient.medicines import items_at
from careguard.patient.notes import Notes
from careguard.patient.record import Item
from careguard.patient.stance import Stance
from careguard.patient.terms import unknown_item

_NEARBY = 30
_NO_ALLERGEN = frozenset({"things", "stuff", "something", "seasonal", "lot", "many", "several", "few", "certain", "ones", "one", "everything"})


def read_allergy(notes: Notes, stance: Stance) -> bool:
    """Returns whether the word was spoken of as an allergen, and so is not a medicine taken."""
    word, clause = stance.word, stance.clause
    dosed = stance.joins and stance.near(1).has("number") and stance.near(2).has("dose")
    governed = stance.under("allergic") and not dosed and stance.preposition in ("", "to", "of")
    forbidden = stance.under("forbidden") and stance.tight and not (stance.possessed or stance.preposition or stance.then("with", "for_now", "dose") or clause.question or clause.conditional)
    labelled = _labelled(stance)
    if not (governed or labelled or (forbidden and word.medicine)):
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
        _add(notes, word.owner, items)
    return bool(items)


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
        return not (clause.named and stance.under("allergic") and not clause.has("asks") or clause.has("take", "give", "safety"))
    return clause.has("general", "anyone") and not clause.named and not clause.in_question


def _other_allergen(notes: Notes, stance: Stance, labelled: bool) -> list[Item]:
    """A food, an animal or a medicine that the pack lacks, in the patient's words."""
    word, before = stance.word, stance.near(-1)
    if (word.tags and not word.has("pet")) or word.text in _NO_ALLERGEN or not word.text.isalpha() or stance.near(1).text == "s":
        return []
    if not labelled and not before.has("allergic", "article", "colon", "be", "filler", "except", "quality", *JOINS):
        return []
    term = [word]
    if not labelled:
        if not stance.near(1).tags:
            term.append(stance.near(1))
        after = stance.near(len(term))
        # After "and", a verb may follow instead of another allergen: "and live in Leeds".
        if after.has("medicine") or (stance.joins and not after.has("edge", "filler", *JOINS)):
            return []
    return [unknown_item(" ".join(part.text for part in term), stance.clause.quote(notes.text, word), notes.now)]


def _add(notes: Notes, person: str, items: Sequence[Item]) -> None:
    for item in items:
        notes.add(person, "allergies", item.model_copy(update={"route": None}))
        for condition in _as_conditions(notes, item):
            notes.add(person, "conditions", condition)


def _as_conditions(notes: Notes, allergy: Item) -> list[Item]:
    """The pack's rules know a food allergy as a condition."""
    found = [] if allergy.known else notes.knowledge.lexicon.conditions(f"allergic to {allergy.code}")
    return [allergy.model_copy(update={"code": m.code, "known": True}) for m in found if m.code.endswith("-allergy")]


def read_reactions(notes: Notes, row: Sequence[Stance]) -> set[int]:
    """Link each reaction to its cause. Returns the places of causes that are not still being taken."""
    settled: set[int] = set()
    for place, stance in enumerate(row):
        if stance.word.has("reaction"):
            if not _is_reported(stance):
                continue
        elif not _points_back(stance):
            continue
        causes = _causes(row, place)
        person = stance.word.owner
        for cause in causes:
            source = notes.source(stance.clause, stance.word)
            items = [item.model_copy(update=source) for item in items_at(notes, row[cause])]
            _add(notes, person, items)
            if not (row[cause].under("take") and not row[cause].clause.conditional and not row[cause].under("was", "give", "not") or row[cause].possessed or row[cause].clause.has("lately")):
                settled.add(cause)
        if not causes and _blames_it(stance) and not any(s.word.medicine for s in row[:place][-_NEARBY:]):
            held = notes.items(person, "medicines")
            newest = [item for item in held if f"medicines:{item.code}" in notes.before.recent] or sorted(held, key=lambda item: item.at)[-1:]
            _add(notes, person, [item.model_copy(update=notes.source(stance.clause, stance.word)) for item in newest])
    return settled


def _is_reported(stance: Stance) -> bool:
    clause = stance.clause
    denied = stance.under("not", "unreal") or (stance.under("modal") and not stance.under("hedge"))
    return not (denied or clause.question or clause.disowned or clause.words[0].has("if") or stance.preposition == "for" or stance.then("relief"))


def _points_back(stance: Stance) -> bool:
    """ "I can't have penicillin, I'm allergic (to it)"."""
    following = stance.near(1)
    bare = stance.word.has("allergic") and (following.has("it") or following.has("edge", "comma"))
    return bare and not stance.under("not") and not stance.clause.question


def _blames_it(stance: Stance) -> bool:
    clause = stance.clause
    return clause.has("it") and (clause.has("causes", "allergic") or stance.near(1).has("from", "with") or clause.has("take", "took"))


def _causes(row: Sequence[Stance], place: int) -> list[int]:
    stance = row[place]
    clause = stance.clause

    def named(other: Stance) -> bool:
        remedy = other.then("for") or other.preposition == "instead"
        return bool(other.word.medicine) and not remedy

    # "Hives from penicillin", "a rash when I take sulfa".
    ahead = range(place + 1, min(len(row), place + 10))
    for n in ahead:
        if row[n].clause.sentence != clause.sentence or row[n].clause.question:
            break
        between = [other.word for other in row[place + 1 : n]]
        linked = any(w.has("from", "while") or w.text in ("since", "due to", "because of") for w in between) or (len(between) <= 2 and any(w.has("with", "to") or w.text == "on" for w in between))
        if linked and named(row[n]):
            return _with_its_list(row, n, 1)
    for n in range(place - 1, max(-1, place - _NEARBY), -1):
        other = row[n]
        if not named(other):
            continue
        same_sentence = other.clause.sentence == clause.sentence
        between = [s.word for s in row[n + 1 : place]]
        caused = any(w.has("causes") for w in between[-5:]) and (other.clause is clause or clause.has("it") or clause.words[0].text == "which")
        if caused and not (other.clause is clause and not clause.has("me", "my", "him", "her", "his", "kin") and "my" not in stance.word.text.split()):
            return _with_its_list(row, n, -1)
        exposed = other.under("took", "had", "give", "was", "diagnosed") or other.clause.conditional or other.under("take") and (other.near(-1).text == "started" or other.clause.has("long_ago")) or other.preposition == "from" or other.under("forbidden")
        followed = any(w.has("onset") for w in between) or not stance.under("have") and not stance.near(-1).text == "the"
        near = same_sentence or other.clause.sentence == clause.sentence - 1
        if _blames_it(stance) or stance.word.has("allergic") or (exposed and followed and near and not other.clause.question and other.word.owner == stance.word.owner):
            return _with_its_list(row, n, -1)
        if other.clause is clause and len(between) <= 1 and all(w.has("comma", "colon") for w in between) and stance.near(1).has("edge") and not other.verbs:
            return [n]
        return []
    return []


def _with_its_list(row: Sequence[Stance], first: int, step: int) -> list[int]:
    """ "Penicillin and sulfa give me hives" blames both."""
    found = [first]
    while len(found) < 6 and 0 <= (n := found[-1] + 2 * step) < len(row):
        if not (row[n].word.medicine and row[n - step].word.has("and", "or")) or row[n].under("take") and not row[first].under("take"):
            break
        found.append(n)
    return found
