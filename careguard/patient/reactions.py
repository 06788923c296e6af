"""Allergies that are told as a story: a medicine, and the reaction that followed it."""

from collections.abc import Sequence

from careguard.patient.allergies import add_allergies
from careguard.patient.medicines import items_at
from careguard.patient.notes import Notes
from careguard.patient.record import Item
from careguard.patient.stance import Stance

_BEHIND, _AHEAD, _LONGEST_LIST = 30, 10, 6


def read_reactions(notes: Notes, row: Sequence[Stance]) -> set[int]:
    """Link each reaction to its cause. Returns the places of the causes that are not still being taken."""
    settled: set[int] = set()
    for place, stance in enumerate(row):
        provoked = stance.word.has("provoked") and stance.near(-2).has("causes")
        provoked = provoked and not stance.then("everyday_effect")
        if not (_is_reported(stance) if stance.word.has("reaction") or provoked else _points_back(stance)):
            continue
        causes = _cause_ahead(row, place) or _cause_behind(row, place)
        items = [item for cause in causes for item in items_at(notes, row[cause])]
        settled.update(cause for cause in causes if not _is_still_taken(row[cause]))
        if _blames_it(stance) and not any(
            other.word.medicine for other in row[max(0, place - _BEHIND) : place]
        ):
            items = items or _latest_medicines(notes, stance.word.owner)
        source = notes.source(stance.clause, stance.word) if items else {}
        add_allergies(notes, stance.word.owner, [item.model_copy(update=source) for item in items])
    return settled


def _is_reported(stance: Stance) -> bool:
    clause = stance.clause
    denied = stance.under("not") and stance.tight and not stance.joins - {"or"}
    unreal = denied or stance.under("unreal") or (stance.under("modal") and not stance.under("hedge"))
    treated = stance.preposition == "for" or stance.then("relief") or stance.near(-1).text == "still"
    return not (unreal or treated or clause.question or clause.disowned or clause.words[0].has("if"))


def _points_back(stance: Stance) -> bool:
    """ "I can't have penicillin, I'm allergic (to it)"."""
    following = stance.near(1)
    bare = stance.word.has("allergic") and following.has("it", "edge", "comma")
    # "Penicillin? Severe allergy." and "codeine is on my allergy list".
    alone = following.has("edge") and all(
        word.has("quality", "article", "allergy_word") for word in stance.clause.words
    )
    bare = bare or (stance.word.text == "allergy" and (alone or following.text == "list"))
    return bare and not stance.under("not") and not stance.clause.question


def _blames_it(stance: Stance) -> bool:
    clause = stance.clause
    if stance.near(-1).has("it") and " my " in stance.word.text:  # "It closed my throat".
        return True
    return clause.has("it") and (
        clause.has("causes", "allergic", "take", "took") or stance.near(1).has("from", "with")
    )


def _latest_medicines(notes: Notes, person: str) -> list[Item]:
    held = notes.items(person, "medicines")
    recent = [item for item in held if f"medicines:{item.code}" in notes.before.recent]
    return recent or sorted(held, key=lambda item: item.at)[-1:]


def _is_still_taken(cause: Stance) -> bool:
    once = cause.clause.conditional or cause.under("was", "give", "not") or cause.near(-2).text == "after"
    return cause.possessed or cause.clause.has("lately") or (cause.under("take") and not once)


def _is_suspect(stance: Stance) -> bool:
    return stance.word.medicine is not None and stance.preposition != "instead"


def _cause_ahead(row: Sequence[Stance], place: int) -> list[int]:
    """ "Hives from penicillin", "a rash when I take sulfa"."""
    sentence = row[place].clause.sentence
    linked = False
    for ahead in range(place + 1, min(len(row), place + _AHEAD)):
        other = row[ahead]
        if other.clause.sentence != sentence or other.clause.question:
            break
        if linked and _is_suspect(other):
            return _with_its_list(row, ahead, 1)
        close = ahead - place <= 2 and (other.word.has("with", "to") or other.word.text == "on")
        linked = linked or close or other.word.has("blame")
    return []


def _cause_behind(row: Sequence[Stance], place: int) -> list[int]:
    """The nearest medicine before the reaction, if the words between them tie the two."""
    found = next((n for n in range(place - 1, max(-1, place - _BEHIND), -1) if _is_suspect(row[n])), None)
    if found is None:
        return []
    reaction = row[place]
    tied = (
        _blames_it(reaction)
        or (reaction.word.has("allergic", "allergy_word") and not reaction.word.has("reaction"))
        or _is_its_effect(row[found : place + 1])
    )
    return _with_its_list(row, found, -1) if tied or _followed_a_dose(row[found : place + 1]) else []


def _is_its_effect(span: Sequence[Stance]) -> bool:
    """ "Aspirin gives me hives", or on a form, "aspirin (hives)"."""
    cause, reaction = span[0], span[-1]
    clause = reaction.clause
    if cause.clause is not clause:
        return clause.words[0].text == "which" and clause.has("causes")
    personal = clause.has("me", "my", "him", "her", "his", "kin") or "my" in reaction.word.text.split()
    # Anaphylaxis beside a medicine is seldom small talk.
    if (
        reaction.word.has("grave")
        and not cause.under("take", "have")
        and not clause.has("anyone", "modal", "general")
    ):
        return True
    if personal and any(stance.word.has("causes") for stance in span[1:][-10:]):
        return True
    return (
        not cause.verbs
        and reaction.near(1).has("edge")
        and all(s.word.has("comma", "colon") for s in span[1:-1])
    )


def _followed_a_dose(span: Sequence[Stance]) -> bool:
    """ "I took penicillin and broke out in a rash", but not "I take warfarin and I have a rash"."""
    cause, reaction = span[0], span[-1]
    if cause.clause.question or cause.word.owner != reaction.word.owner:
        return False
    if reaction.clause.sentence - cause.clause.sentence > 1:
        return False
    dosed = (
        cause.under("took", "had", "give", "was", "diagnosed", "begun", "forbidden")
        or cause.clause.conditional
    )
    dosed = dosed or cause.preposition == "from" or cause.near(-2).text == "after"
    came_on = any(stance.word.has("onset") for stance in span[1:-1])
    already_there = (reaction.under("have") and not reaction.near(-1).has("onset")) or reaction.near(
        -1
    ).text == "the"
    dosed = dosed or cause.then("disagrees")
    return dosed and (came_on or not already_there)


def _with_its_list(row: Sequence[Stance], first: int, step: int) -> list[int]:
    """ "Penicillin and sulfa give me hives" blames both."""
    found = [first]
    while len(found) < _LONGEST_LIST and 0 <= (place := found[-1] + 2 * step) < len(row):
        listed = row[place].word.medicine and row[place - step].word.has("and", "or")
        if not listed or (row[place].under("take") and not row[first].under("take")):
            break
        found.append(place)
    return found
