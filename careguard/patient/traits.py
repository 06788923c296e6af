"""Reading age, weight and sex."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Literal

from careguard.patient.clauses import Clause
from careguard.patient.measures import Ages, ages_in, shape, weight_in
from careguard.patient.notes import Notes
from careguard.patient.people import group_of
from careguard.patient.record import ADULT, SELF, Age, Sex, Weight
from careguard.patient.words import Word, at

_AGE_WORDS: dict[str, Ages] = {
    "elderly": (65, 100), "senior": (65, 100), "pensioner": (65, 100), "adult": (18, 64),
    "teenager": (13, 17), "teen": (13, 17), "minor": (12, 17), "toddler": (1, 3), "baby": (0, 0.99),
    "newborn": (0, 0.08), "infant": (0, 0.99),
}  # fmt: skip
_SEX_LETTER = re.compile(r"(?:^|, |am |am a )(?:[1-9]\d (?:year old )?(?:[,/] )?([fm])\b|([fm]) (?:[,/] )?[1-9]\d\b)")
_MEANT = re.compile(r"(?:meant|mean|sorry|make that|actually)(?: ,)? (\d{1,2})(?: ,)?(?: not \d+)?$")


def runs(clause: Clause) -> Iterator[tuple[str, list[Word], str]]:
    """Each stretch of a clause that is about one person, with its `shape()`."""
    for person, group in itertools.groupby(clause.words, key=lambda word: word.owner):
        words = list(group)
        yield person, words, shape(words[1:] if words[0].has("link") else words)


def is_child(notes: Notes, person: str) -> bool:
    age = notes.held(person).get("age")
    if isinstance(age, Age) and age.low >= ADULT:
        return False
    return group_of(person) in ("child", "grandchild") or (isinstance(age, Age) and age.high < 12)


def read_traits(notes: Notes, clause: Clause, person: str, words: Sequence[Word], said: str) -> None:
    if clause.disowned or (clause.conditional and clause.has("was")):
        return
    anchor = next((word for word in words if word.has("number", "age_unit")), words[0])
    ages = None
    if any(character.isdigit() for character in said) or "born" in said:
        child = is_child(notes, person) or person.startswith("other")
        ages = None if _about_a_thing(words) else ages_in(said, notes.now.date(), child=child)
        if ages is None and "age" in notes.before.recent and (meant := _MEANT.search(said)):
            person, ages = notes.before.active, (float(meant[1]), float(meant[1]))
        if kg := weight_in(said):
            notes.put(person, "weight", Weight(kg=kg, **notes.source(clause, anchor)))
    held = notes.held(person).get("age")
    if ages is None and (ages := _age_word(words)) and isinstance(held, Age):
        ages = None if ages[0] <= held.low and held.high <= ages[1] + 1 or held.low == held.high else ages
    # "Is it safe for an 80 year old?" does not change an age that is already known.
    if ages and not (held and clause.question and not any(word.person == person != SELF for word in words)):
        notes.put(person, "age", Age(low=ages[0], high=ages[1], **notes.source(clause, anchor)))
    if not clause.question and (sex := _sex(words, said)):
        notes.put(person, "sex", Sex(value=sex, **notes.source(clause, anchor)))


def _about_a_thing(words: Sequence[Word]) -> bool:
    """ "A 10 year old mattress", "the prescription is 2 years old"."""
    for index, word in enumerate(words):
        if word.has("age_unit") and not word.person:
            verb = next((n for n in range(index - 1, max(-1, index - 4), -1) if words[n].has("be")), None)
            if verb is not None:
                return not (at(words, verb - 1).person or at(words, verb - 1).has("edge", "who", "and", "comma"))
            following = at(words, index + 1)
            return not following.tags and len(following.text) > 1 and at(words, index - 2).has("article", "my") and not any(w.has("female", "male") for w in words)
    return False


def _describes(words: Sequence[Word], index: int) -> bool:
    """Whether the word is what someone is said to be: "I am a healthy 34 year old man"."""
    for back in range(index - 1, max(-1, index - 9), -1):
        word = words[back]
        if word.has("be") or word.text == "as":
            return word.text == "as" or bool(at(words, back - 1).person) or at(words, back - 1).has("edge", "and", "who")
        if word.tags and not word.has("article", "number", "age_unit", "quality", "filler", "healthy", "comma", "and", "or", "pregnant", "feeding", "condition", "colon"):
            return False
    return index < 8 and not words[index].person and not words[0].has("article") and not at(words, index + 1).has("be", "have", "take")


def _age_word(words: Sequence[Word]) -> Ages | None:
    for index, word in enumerate(words):
        if word.text in _AGE_WORDS and not word.medicine:
            named = word.person and not word.kin
            noun = at(words, index + 1)
            if named or (not word.person and words[0].has("i", "he", "she") and _describes(words, index) and (noun.tags or noun.text == "citizen") and not noun.has("dose")):
                return _AGE_WORDS[word.text]
    return None


def _sex(words: Sequence[Word], said: str) -> Literal["female", "male"] | None:
    for index, word in enumerate(words):
        if word.has("female", "male") and not word.person and _describes(words, index):
            if word.has("female"):
                return "female"
            # A wrong "male" would switch the pregnancy question off, so "man, this hurts" must not count.
            plainly = word.text == "male" and (at(words, index + 1).tags or index) or any(w.has("be", "number", "age_unit") for w in words[:index][-8:])
            if plainly and at(words, index + 1).text != "s":
                return "male"
    letter = _SEX_LETTER.search(said)
    return None if letter is None else "female" if "f" in (letter[1], letter[2]) else "male"
