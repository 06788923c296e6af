"""Whom each word of a clause is about, once the people in it are known."""

from collections.abc import Sequence

from careguard.patient.clauses import JOINS, Clause
from careguard.patient.record import SELF
from careguard.patient.words import Word, at

NOBODY = "nobody"
"""The owner of what is said about a pet or a relative who has died. It is never stored."""
_BEFORE_A_SUBJECT = ("article", "about", "be", "have", "modal", "do", "hedge", "quality")
_REACH = 8


def share_out(clause: Clause, carried: str) -> str:
    """Give each word its owner. Returns the subject that the next clause carries over."""
    words = clause.words
    if words[0].has("who") and clause.previous:
        stated = next((word.person for word in reversed(clause.previous.words) if word.person), None)
    else:
        stated = _stated_subject(clause)
    clause.named, clause.subject = stated is not None, stated or carried
    owner = clause.subject
    for index, word in enumerate(words):
        before, following = at(words, index - 1), at(words, index + 1)
        listed = following.has("medicine", "condition")
        if _is_lent(clause, index):
            pass
        elif word.person:
            owner = word.person
            if owner != SELF and before.has("to", "for") and clause.has("give", "took"):
                _hand_over(words[max(0, index - _REACH) : index], owner)
        elif word.has("my") and listed and not clause.has("give"):
            owner = SELF
        elif word.has(*JOINS) and not following.has("number"):
            owner = owner if listed and before.has("medicine", "condition") else clause.subject
        word.owner = owner
    if clause.subject == NOBODY:
        return carried
    # After "I have a son" or "this is about my son", the son is the one spoken of.
    return clause.subject if owner == NOBODY or clause.has("feeding", "pregnant") else owner


def _stated_subject(clause: Clause) -> str | None:
    words = clause.words
    head, second = at(words, clause.head), at(words, clause.head + 1)
    if head.has("my") and not head.person and not second.has("clinician"):
        return SELF
    if clause.previous and [word.text for word in clause.previous.words[-2:]] == ["me", "and"]:
        return SELF
    first = next((word for word in words if word.person), None)
    if first is None:
        return None
    leads = first is second and (head.has(*_BEFORE_A_SUBJECT) or not head.tags)
    return first.person if clause.question or leads or first.start <= head.start else None


def _is_lent(clause: Clause, index: int) -> bool:
    """In "I took her codeine" and "I took my wife's codeine", the one who took it is the writer."""
    words = clause.words
    word = words[index]
    if word.has("his", "her", "my") and not (word.has("my") and word.person):
        return clause.named and at(words, index - 1).has("take", "took", "me")
    index += word.has("my")
    owned = at(words, index + 1).text == "s" and at(words, index + 2).has("medicine")
    return word.person is not None and owned and at(words, index - 2).has("take", "took", "had")


def _hand_over(words: Sequence[Word], person: str) -> None:
    """ "I gave ibuprofen to my son"."""
    for word in words:
        if word.medicine:
            word.owner = person
