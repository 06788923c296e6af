"""Reading which conditions someone has."""

from careguard.patient.maternity import set_pregnancy
from careguard.patient.notes import Notes
from careguard.patient.record import Item
from careguard.patient.stance import Stance
from careguard.patient.terms import unknown_item


def read_condition(notes: Notes, stance: Stance, code: str) -> None:
    if _names_something_else(stance):
        return
    denied = stance.negated and not stance.possessed and not stance.under("take", "took", "adjust")
    # "I haven't had a seizure in years" says that there were seizures.
    in_remission = stance.under("had") and stance.then("for_good", "during", "for")
    if denied and not in_remission:
        _deny(notes, stance, code)
    elif denied or _is_had(stance):
        _add(notes, stance, code)


def _names_something_else(stance: Stance) -> bool:
    """ "Flu shot", "diabetes test", "cancer runs in the family"."""
    word, following = stance.word, stance.near(1)
    if word.medicine and word.text.endswith(("shot", "jab", "vaccine")):
        return True
    if stance.clause.following and [w.text for w in stance.clause.following.words[:3]] == ["i", "have", "it"]:
        return False
    return following.has("not_had") and not (stance.possessed and following.text in ("doctor", "nurse"))


def _deny(notes: Notes, stance: Stance, code: str) -> None:
    """Only "I don't have it" and nothing more takes a condition off the record."""
    clause, person = stance.clause, stance.word.owner
    never = any(word.text == "never" for word in clause.words[: stance.index][-4:])
    of_a_person = clause.named and not clause.has("it") and not stance.word.text.startswith("on ")
    bare = all(word.has("for_good", "correction") or word.text == "at all" for word in stance.rest)
    if not (clause.certain and of_a_person and bare and stance.under("have", "be", "had", "diagnosed")):
        return
    if stance.under("had") and not never:
        return
    pack = notes.knowledge.pack
    mistaken = (
        never or clause.has("correction") or bool(clause.previous and clause.previous.has("correction"))
    )
    for held in notes.items(person, "conditions"):
        if code not in pack.condition_family(held.code):
            continue
        if pack.conditions[held.code].course == "history" and not mistaken:
            notes.add(person, "conditions", held.model_copy(update={"past": True, "at": notes.now}))
        else:
            notes.drop(person, "conditions", held)


def _add(notes: Notes, stance: Stance, code: str) -> None:
    clause, person = stance.clause, stance.word.owner
    diagnosed = stance.under("diagnosed") or stance.by_clinician or stance.then("diagnosed")
    item = Item(code=code, diagnosed=diagnosed, **notes.source(clause, stance.word))
    settled = clause.certain and not stance.under("not")
    given_up = stance.under("formerly") or stance.near(-1).has("stopped")
    former = settled and given_up and stance.tight and not stance.joins and not stance.preposition
    over = former or (settled and stance.near(1).has("ended"))
    earlier = (stance.under("had", "was") and not stance.under("have")) or stance.near(-1).has("earlier")
    match notes.knowledge.pack.conditions[code].course:
        case "history":
            notes.add(person, "conditions", item.model_copy(update={"past": over or earlier}))
        case "passing" if over:
            notes.drop(person, "conditions", item)
        case "passing" if earlier and clause.has("long_ago"):
            pass
        # A lasting condition that "has gone" is often only well treated, so that alone does not end it.
        case "lasting" if former and not stance.under("diagnosed"):
            notes.drop(person, "conditions", item)
        case _:
            notes.add(person, "conditions", item)
    if stance.word.has("of_pregnancy") and not (over or earlier) and "pregnancy" not in notes.held(person):
        set_pregnancy(notes, clause, stance.word, person, "pregnant")


def _is_had(stance: Stance) -> bool:
    clause = stance.clause
    if clause.disowned:
        return False
    if stance.near(-1).has("my", "his", "her") or (stance.possessed and not stance.under("unreal")):
        return True
    listed_after = "comma" in stance.joins and not clause.named
    if (stance.under("unreal") and stance.tight and not listed_after) or stance.preposition == "instead":
        return False
    if clause.conditional:
        return _is_the_condition_of_a_question(stance)
    if clause.question or (stance.under("modal", "wish") and not stance.under("hedge")):
        return _is_taken_for_granted(stance)
    if clause.has("anyone") and not clause.named:
        return clause.in_question
    if (
        clause.named
        or stance.under("have", "had", "diagnosed", "formerly")
        or clause.has("me", "my", "clinician")
    ):
        return True
    beside_a_person = any(
        other is not None and other.named and not other.question and other.sentence == clause.sentence
        for other in (clause.previous, clause.following)
    )
    return stance.terse or beside_a_person or stance.near(1).has("ended") or stance.near(2).has("quality")


def _is_the_condition_of_a_question(stance: Stance) -> bool:
    """ "If I have asthma" counts, to be safe. "If I get the flu" has not happened."""
    clause = stance.clause
    if clause.named and not clause.words[0].has("if"):
        return True
    if stance.under("modal", "wish", "had", "was") or stance.near(-1).text in ("get", "got"):
        return False
    wonders = bool(clause.previous and clause.previous.words[-1].text in ("know", "tell"))
    held = stance.under("have", "be", "diagnosed", "take") or not stance.verbs
    return held and (clause.named or clause.in_question) and not wonders


def _is_taken_for_granted(stance: Stance) -> bool:
    """ "Can I take it with asthma?" and "what can I take for gout?", but not "what is gout?"."""
    clause = stance.clause
    about_care = clause.named or clause.has("take", "give", "medicine", "safety")
    sufferers = (
        stance.word.text.endswith("ics") or stance.near(1).has("anyone") or stance.near(-1).has("anyone")
    )
    if sufferers or stance.preposition == "with":
        return about_care
    return stance.preposition == "for" and clause.named and clause.has("take", "give", "wish", "do")


def read_unlisted_condition(notes: Notes, stance: Stance) -> None:
    """ "I was diagnosed with Kikuchi disease": kept in the patient's words, for the model to see."""
    clause, word = stance.clause, stance.word
    if word.tags or not stance.under("diagnosed", "have") or not stance.tight or stance.preposition:
        return
    if (
        clause.question
        or clause.conditional
        or clause.disowned
        or stance.under("not", "modal", "hedge", "take")
    ):
        return
    term = [word]
    for following in stance.rest[:4]:
        if following.tags and following.text != "s" and not following.has("disorder"):
            break
        term.append(following)
    after = stance.near(len(term))
    diagnosed = stance.under("diagnosed") and stance.near(-1).text.endswith(("with", "of"))
    if (term[-1].has("disorder") or diagnosed) and after.tags and not after.has("condition", "medicine"):
        item = unknown_item(notes.text[word.start : term[-1].end], clause.quote(notes.text, word), notes.now)
        notes.add(word.owner, "conditions", item.model_copy(update={"diagnosed": diagnosed}))
