"""Reading age, weight and sex."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Literal

from careguard.patient.clauses import Clause
from careguard.patient.measures import Ages, ages_in, shape, weight_in
from careguard.patient.notes import Notes
from careguard.patient.record import SELF, Age, Sex, Weight
from careguard.patient.words import Word, at

_AGE_WORDS: dict[str, Ages] = {
    "elderly": (65, 100), "senior": (65, 100), "pensioner": (65, 100), "adult": (18, 64),
    "teenager": (13, 17), "teen": (13, 17), "minor": (12, 17), "toddler": (1, 3), "baby": (0, 0.99),
    "newborn": (0, 0.08), "infant": (0, 0.99), "septuagenarian": (70, 79), "octogenarian": (80, 89),
    "nonagenarian": (90, 99),
}  # fmt: skip
_ADJECTIVES = (
    "article", "number", "age_unit", "quality", "filler", "healthy", "comma", "and", "or", "pregnant",
    "feeding", "condition", "colon",
)  # fmt: skip
_SEX_LETTER = re.compile(
    r"(?:^|, |am |am a )"
    r"(?:[1-9]\d (?:year old )?(?:[,/] )?([fm])\b|([fm]) (?:[,/] )?[1-9]\d\b)"
)
_AT_SCHOOL = re.compile(
    r"P (?:am|is|s) (?:an? \w+ )?in (?:(\d\d?) (?:st|nd|rd|th) grade|(?:high|middle) school)"
)
_MEANT = re.compile(r"(?:meant|mean|sorry|make that|actually)(?: ,)? (\d{1,2})(?: ,)?(?: not \d+)?$")


def runs(clause: Clause) -> Iterator[tuple[str, list[Word], str]]:
    """Each stretch of a clause that is about one person, with its `shape()`."""
    for person, group in itertools.groupby(clause.words, key=lambda word: word.owner):
        words = list(group)
        yield person, words, shape(words[1:] if words[0].has("link") else words)


def read_traits(notes: Notes, clause: Clause, person: str, words: Sequence[Word], said: str) -> None:
    if clause.disowned or (clause.conditional and clause.has("was")):
        return
    anchor = next((word for word in words if word.has("number", "age_unit")), words[0])
    ages = None
    if any(character.isdigit() for character in said) or "born" in said:
        child = notes.is_child(person) or person.startswith("other")
        ages = None if _about_a_thing(words) else ages_in(said, notes.now.date(), child=child)
        if ages is None and "age" in notes.before.recent and (meant := _MEANT.search(said)):
            person, ages = notes.before.active, (float(meant[1]), float(meant[1]))
        if kg := weight_in(said):
            notes.put(person, "weight", Weight(kg=kg, **notes.source(clause, anchor)))
    if ages is None and (school := _AT_SCHOOL.search(said)):
        ages = (int(school[1]) + 5, int(school[1]) + 6) if school[1] else (11, 17)
    held = notes.age(person)
    if (
        ages is None
        and (band := _age_word(words))
        and (held is None or held.high - held.low > band[1] - band[0])
    ):
        ages = band
    # "Is it safe for an 80 year old?" does not change an age that is already known.
    if ages and not (held and clause.question and not any(word.person == person != SELF for word in words)):
        notes.put(person, "age", Age(low=ages[0], high=ages[1], **notes.source(clause, anchor)))
    if not clause.question and (sex := _sex(words, said)):
        notes.put(person, "sex", Sex(value=sex, **notes.source(clause, anchor)))


def _about_a_thing(words: Sequence[Word]) -> bool:
    """ "A 10 year old mattress", "the prescription is 2 years old"."""
    index = next((n for n, word in enumerate(words) if word.has("age_unit") and not word.person), None)
    if index is None:
        return False
    verb = next((n for n in range(index - 1, max(-1, index - 5), -1) if words[n].has("be")), None)
    if verb is not None:
        return not _is_someone(at(words, verb - 1))
    noun = at(words, index + 1)
    counted = at(words, index - 2).has("article", "my") and words[0].text != "as"
    return (
        counted and not noun.tags and len(noun.text) > 1 and not any(w.has("female", "male") for w in words)
    )


def _is_someone(subject: Word) -> bool:
    return subject.person is not None or subject.has("edge", "who", "and", "comma", "modal")


def _describes(words: Sequence[Word], index: int) -> bool:
    """Whether the word is what someone is said to be: "I am a healthy 34 year old man"."""
    for back in range(index - 1, max(-1, index - 9), -1):
        word = words[back]
        if word.has("be") or word.text == "as":
            return word.text == "as" or _is_someone(at(words, back - 1))
        # In "I am nursing a newborn" the newborn is an object.
        is_object = word.has("article") and at(words, back - 1).text.endswith("ing")
        if is_object or (word.tags and not word.has(*_ADJECTIVES)):
            return False
    return index < 8 and not words[0].has("article") and not at(words, index + 1).has("be", "have", "take")


def _age_word(words: Sequence[Word]) -> Ages | None:
    """ "My elderly father", "I am a teenager"; not "I am a senior manager"."""
    for index, word in enumerate(words):
        if word.text not in _AGE_WORDS or (word.kin and word.person):
            continue
        noun = at(words, index + 1)
        complete = (noun.tags and not noun.has("dose")) or noun.text == "citizen"
        if word.person or (complete and words[0].has("i", "he", "she") and _describes(words, index)):
            return _AGE_WORDS[word.text]
    return None


def _sex(words: Sequence[Word], said: str) -> Literal["female", "male"] | None:
    for index, word in enumerate(words):
        if word.person or not word.has("female", "male") or not _describes(words, index):
            continue
        if word.has("female"):
            return "female"
        # A wrong "male" would switch the pregnancy question off, so "man, this hurts" must not count.
        introduced = any(w.has("be", "number", "age_unit") for w in words[max(0, index - 8) : index])
        following = at(words, index + 1)
        if following.text != "s" and (introduced or (word.text == "male" and following.tags)):
            return "male"
    letter = _SEX_LETTER.search(said)
    return None if letter is None else "female" if "f" in (letter[1], letter[2]) else "male"
