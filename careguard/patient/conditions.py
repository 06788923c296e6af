"""Reading which conditions someone has."""

from careguard.patient.clauses import JOINS
from careguard.patient.medicines import by_clinician, is_terse
from careguard.patient.notes import Notes
from careguard.patient.record import Item
from careguard.patient.stance import Stance
from careguard.patient.terms import unknown_item

_CLOSING = ("filler", "for_good", "correction")


def read_condition(notes: Notes, stance: Stance) -> None:
    word, clause = stance.word, stance.clause
    if word.condition is None or (stance.near(1).has("not_had") and not (stance.possessed and stance.near(1).text in ("doctor", "nurse"))):
        return
    pack = notes.knowledge.pack
    course = pack.conditions[word.condition].course
    if stance.negated and not stance.possessed and not stance.under("take", "took", "adjust"):
        no_recent_bout = stance.under("had") and not any(w.text == "never" for w in clause.words)
        if clause.certain and not no_recent_bout and all(w.has(*_CLOSING) for w in stance.rest):
            over = clause.has("for_good") and course == "history" and not clause.has("correction")
            for held in notes.items(word.owner, "conditions"):
                if word.condition in pack.condition_family(held.code):
                    if over:
                        notes.add(word.owner, "conditions", held.model_copy(update={"past": True, "at": notes.now}))
                    else:
                        notes.drop(word.owner, "conditions", held)
            return
        if not (no_recent_bout and stance.then("for_good", "during", "for")):
            return
    elif not _is_had(stance):
        return
    item = Item(code=word.condition, diagnosed=stance.under("diagnosed") or by_clinician(stance) or stance.then("diagnosed"), **notes.source(clause, word))
    ended = clause.certain and (stance.under("formerly") or stance.near(1).has("ended")) and not stance.under("not")
    earlier = (stance.under("had", "was") and not stance.under("have")) or stance.near(-1).text in ("history of", "a history of", "past", "previous")
    if course == "history":
        notes.add(word.owner, "conditions", item.model_copy(update={"past": ended or earlier}))
    elif ended and course == "passing":
        notes.drop(word.owner, "conditions", item)
    elif ended:
        # A lasting condition that feels better is often only well treated.
        if stance.under("formerly") and not stance.near(-1).text.startswith("previously"):
            notes.drop(word.owner, "conditions", item)
        else:
            notes.add(word.owner, "conditions", item)
    elif course == "lasting" or not clause.has("long_ago") or not earlier:
        notes.add(word.owner, "conditions", item)


def _is_had(stance: Stance) -> bool:
    clause = stance.clause
    if clause.disowned or stance.then("not_had") and not stance.under("have", "had", "be") and not stance.possessed and stance.near(1).has("not_had", "filler"):
        return False
    if stance.possessed and not stance.under("unreal") or stance.near(-1).has("my", "his", "her"):
        return True
    if stance.under("unreal") and (stance.tight or stance.near(-1).has("unreal")) and not ("comma" in stance.joins and not clause.named):
        return False
    if stance.preposition == "instead":
        return False
    if clause.conditional:
        return not stance.under("modal", "wish", "had", "was") and stance.near(-1).text not in ("get", "got") and (clause.named or clause.in_question) and (stance.under("have", "be", "diagnosed", "take") or not stance.verbs) or not clause.words[0].has("if") and clause.named
    if clause.question or stance.under("modal", "wish") and not stance.under("hedge"):
        care = clause.has("take", "give", "medicine", "safety") or clause.named
        if stance.preposition == "with" or stance.near(-1).has("anyone"):
            return care
        if stance.preposition == "for":
            sufferers = stance.word.text.endswith("ics") or stance.near(1).has("anyone")
            return (clause.named and clause.has("take", "give", "wish", "do")) or (sufferers and care)
        return care and stance.word.text.endswith("ics")
    if clause.has("anyone") and not clause.named:
        return clause.in_question
    if stance.under("have", "had", "diagnosed", "formerly") or clause.named or clause.has("me", "my", "clinician"):
        return not (stance.near(1).has("be", "modal", "causes") and not stance.verbs and not clause.named and not clause.has("me", "my"))
    return is_terse(stance) or stance.near(1).has("ended") or stance.near(2).has("quality", "ended") or clause.previous is not None and clause.previous.named and clause.previous.sentence == clause.sentence


def read_unlisted_condition(notes: Notes, stance: Stance) -> None:
    """ "I was diagnosed with Sjogren's syndrome": kept in the patient's words, for the model to see."""
    clause, word = stance.clause, stance.word
    starts = stance.under("diagnosed", "have") and stance.tight and not stance.preposition and not stance.under("take")
    if not starts or word.tags or clause.question or clause.conditional or clause.disowned or stance.under("not", "modal", "hedge"):
        return
    term = [word]
    for following in stance.rest[:4]:
        if following.tags and following.text != "s" and not following.has("disorder"):
            break
        term.append(following)
    after = stance.near(len(term))
    named = term[-1].has("disorder") or (stance.under("diagnosed") and stance.near(-1).text.endswith(("with", "of")))
    if named and not after.has("condition", "medicine") and (after.tags or after.has(*JOINS)):
        item = unknown_item(notes.text[word.start : term[-1].end], clause.quote(notes.text, word), notes.now)
        notes.add(word.owner, "conditions", item.model_copy(update={"diagnosed": stance.under("diagnosed")}))
