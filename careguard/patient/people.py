"""Who is named in a message, by a relation or a pronoun, and which record is theirs."""

import datetime
import re
from collections.abc import Sequence

from careguard.patient.clauses import Clause
from careguard.patient.edits import edited, reseated
from careguard.patient.measures import stated_age
from careguard.patient.owners import NOBODY, share_out
from careguard.patient.record import ADULT, SELF, Age, Fact, Household, Sex
from careguard.patient.wordlists import Kin, wording
from careguard.patient.words import Word, at

MOST_PEOPLE = 12
_CHILD = Kin(key="child", group="child")
_STRANGER = Kin(key="other person", group="other")
_MODIFIERS = (
    "number",
    "age_unit",
    "quality",
    "sibling_order",
    "filler",
    "pregnant",
    "condition",
    "complaint",
    "and",
)
_LONGEST_NAMING = 8
_YOUNGEST_WRITER = 13
_CARED_FOR_FROM = 70


class Cast:
    """The people of one message. Naming someone adds their record to `household`."""

    def __init__(self, household: Household, text: str, now: datetime.datetime) -> None:
        self.household, self.text, self.now = household, text, now
        self.mentioned: list[str] = []
        self._clinician = False

    def resolve(self, clauses: Sequence[Clause]) -> None:
        carrying = self.household.record_of(SELF).may_be_pregnant or any(
            c.has("pregnant", "expecting") for c in clauses
        )
        subject = self.household.active
        for clause in clauses:
            for index in range(len(clause.words)):
                self._name(clause, index, carrying)
            subject = share_out(clause, subject)

    def _name(self, clause: Clause, index: int, carrying: bool) -> None:
        word, following = clause.words[index], at(clause.words, index + 1)
        self._clinician |= word.has("clinician")
        if word.person:
            return
        if word.has("i", "me"):
            word.person = SELF
        elif word.has("he", "him", "his", "she", "her"):
            speaks = word.has("he", "she") and following.has("said", "wish")
            if not ((speaks and not self._others()) or (self._clinician and (speaks or not self._others()))):
                word.person = self._pronoun("male" if word.has("he", "him", "his") else "female")
        elif word.has("they") and not following.has("said") and self._others() and not self._clinician:
            word.person = self._others()[0] if following.has("have", "take", "be", "modal") else None
        elif word.has("pet") and at(clause.words, index - 1).has("my") and not clause.has("allergic"):
            word.person = clause.words[index - 1].person = NOBODY
        elif word.kin or (word.has("age_unit") and not _noun_follows(clause.words, index)):
            self._name_relative(clause, index, carrying)

    def _name_relative(self, clause: Clause, index: int, carrying: bool) -> None:
        words, word = clause.words, clause.words[index]
        first = index
        while first > 0 and index - first < _LONGEST_NAMING and _modifies(words, first - 1):
            first -= 1
        determiner, verb = at(words, first - 1), at(words, first - 2)
        owned = determiner.has("my", "his", "her") or determiner.text == "s"
        age = stated_age(words[first : index + 1])
        if not owned and (_describes_subject(words, first) or clause.words[0].text == "as"):
            return
        kin = word.kin or (_CHILD if age and age < ADULT else _STRANGER)
        if not owned and (age or 0) >= _YOUNGEST_WRITER and not (word.kin and verb.has("have")):
            return
        if not (
            owned
            or age is not None
            or determiner.has("article")
            or ((kin.alone or word.text in ("child", "little girl", "little boy")) and first <= clause.head)
        ):
            return
        # "Can she have a baby?" and "I slept like a baby" name nobody.
        patient_like = verb.has("for", "about", "give", "to", "modal", "during", "edge") or (
            verb.has("have") and word.text != "baby"
        )
        in_general = (
            determiner.has("article") and determiner.text != "the" and age is None and not patient_like
        )
        if not owned and (in_general or at(words, index + 1).has("not_had", "medicine")):
            return
        unborn = carrying and kin.young and age is None and not self._group("child")
        if (
            unborn
            and (word.text in ("baby", "twins", "little one") or verb.has("with"))
            and not clause.has("give", "complaint", "born")
        ):
            return
        which = next((w.text for w in words[first:index] if w.has("sibling_order")), "")
        if determiner.has("his", "her") and kin.young:
            which = "other"
        person = (
            NOBODY
            if clause.has("gone_by")
            else self._relative(kin, age, which, clause.quote(self.text, word))
        )
        # A name may follow: "my son Oliver is 5".
        called = (
            owned
            and not at(words, index + 1).tags
            and at(words, index + 2).has("be", "have", "comma", "edge")
        )
        for part in words[
            first - owned : index + 1 + (called and self.text[at(words, index + 1).start].isupper())
        ]:
            part.person = person

    def _relative(self, kin: Kin, age: float | None, which: str, quote: str) -> str:
        person = self._seat(kin, age, which)
        if person not in self.household.people and len(self.household.people) >= MOST_PEOPLE:
            person = _STRANGER.key
        self._take_over_seed(kin, age, person)
        record = self.household.record_of(person)
        facts: dict[str, Fact | None] = {}
        if kin.sex and not record.sex:
            facts["sex"] = Sex(value=kin.sex, quote=quote, at=self.now)
        writer = self.household.record_of(SELF).age
        grown_up = kin.group == "child" and writer is not None and writer.low >= 65
        if kin.ages and not grown_up and (not record.age or _narrows(kin.ages, record.age)):
            facts["age"] = Age(low=kin.ages[0], high=kin.ages[1], quote=quote, at=self.now)
        self.household = self.household.with_person(person, edited(record, facts, self.now))
        self.mentioned.append(person)
        return person

    def _seat(self, kin: Kin, age: float | None, which: str) -> str:
        """The key of the person meant. "My baby", "my son" and "my 1 year old" can be one child."""
        if not kin.young and kin.group != "partner":
            return f"{which} {kin.key}".strip() if which == "other" else kin.key
        known = self._group(kin.group)
        if which:
            known = [person for person in known if person.startswith(which)]
        fitting = (person for person in known if self._fits(person, kin, age))
        key = f"{which} {kin.key}".strip()
        spare = (
            name
            for n in range(1, MOST_PEOPLE + 2)
            if (name := f"{key} {n}".removesuffix(" 1")) not in self.household.people
        )
        return next(fitting, None) or next(spare)

    def _fits(self, person: str, kin: Kin, age: float | None) -> bool:
        record = self.household.record_of(person)
        if kin.sex and record.sex and kin.sex != record.sex.value:
            return False
        held = record.age_range(self.now)
        said = (age, age) if age is not None else kin.ages
        if held is None or said is None or not kin.young or _is_vague(said) or _is_vague(held):
            return True
        return said[0] - 1.01 <= held[1] and held[0] <= said[1] + 1.01

    def _take_over_seed(self, kin: Kin, age: float | None, person: str) -> None:
        """The operator's patient is a child and a parent writes, or is old and their child writes."""
        household = self.household
        held = household.record_of(SELF).age
        if (
            household.seeded != SELF
            or held is None
            or held.origin != "operator"
            or person in household.people
        ):
            return
        # A teenager who writes "my baby" is not the baby.
        of_that_age = held.high < _YOUNGEST_WRITER or age is not None or (kin.ages or (0, 0))[1] > 5
        if kin.young and held.high < ADULT and of_that_age and self._fits(SELF, kin, age):
            self.household = reseated(household, person)
        elif kin.group == "elder" and held.low >= _CARED_FOR_FROM and self._fits(SELF, kin, None):
            # The writer may be the patient after all, so both records keep the risks.
            self.household = household.with_person(person, household.record_of(SELF))

    def _others(self) -> list[str]:
        """Everyone but the writer, the likeliest to be meant first."""
        people = [*reversed(self.mentioned), self.household.active, *reversed(self.household.people)]
        return [person for person in dict.fromkeys(people) if person != SELF]

    def _group(self, group: str) -> list[str]:
        return [person for person in self._others() if group_of(person) == group]

    def _pronoun(self, sex: str) -> str:
        def fits(person: str) -> bool:
            held = self.household.record_of(person).sex
            return held is None or held.value == sex

        person = next(filter(fits, self._others()), None)
        writer = self.household.record_of(SELF)
        if person is None and self.household.seeds and self.household.seeded == SELF and fits(SELF):
            if not writer.age or writer.age.high >= ADULT:
                return SELF  # With nobody else named, "she" is the operator's patient.
            self.household = reseated(self.household, person := _CHILD.key)
        if person is None:
            person = "other man" if sex == "male" else "other woman"
            self.household = self.household.with_person(person, self.household.record_of(person))
        self.mentioned.append(person)
        return person

    def cared_for(self) -> str:
        """Whom "what can I give?" is about."""
        writer = self.household.record_of(SELF).age
        if self._others() or (writer and writer.high < ADULT):
            return next(iter(self._others()), SELF)
        return SELF if self.household.seeds else _STRANGER.key


def group_of(person: str) -> str:
    kin = wording().kin
    return next((kin[(part,)].group for part in person.split() if (part,) in kin), "other")


def _modifies(words: Sequence[Word], index: int) -> bool:
    word, before = words[index], at(words, index - 1)
    if word.has("and", "article"):  # Only inside "2 and a half".
        return any(w.text == "half" for w in words[index + 1 : index + 3])
    if word.has(*_MODIFIERS) or word.text in ("elderly", "old", "young", "half", "months", "years", "weeks"):
        return not word.has("condition", "complaint", "pregnant") or before.has("my", "article", "age_unit")
    return not word.tags and (at(words, index + 1).has("age_unit") or before.has("my"))


def _noun_follows(words: Sequence[Word], index: int) -> bool:
    """ "3 year old" is a person only when no noun follows it."""
    following = words[index + 1 : index + 3]
    return any(word.kin for word in following) or (
        bool(following) and not following[0].tags and not re.search(r"[^s]s$|ing$|ed$", following[0].text)
    )


def _describes_subject(words: Sequence[Word], first: int) -> bool:
    """ "I am a mother", "he is 6 years old": nobody new is named."""
    before = [word for word in words[max(0, first - 3) : first] if not word.has("article", "filler", "not")]
    last = at(before, len(before) - 1)
    of_a_thing = at(before, 0).has("it") and not last.has("about", "for")
    if of_a_thing or last.has("be", "was") or last.text in ("aged", "age", "turned", "at"):
        return True
    if last.has("have"):  # "Has 5 years", as Spanish puts it.
        return not words[first - 1].has("article")
    return last.has("comma", "of") and any(word.person for word in words[max(0, first - 4) : first])


def _is_vague(ages: tuple[float, float]) -> bool:
    return ages[1] - ages[0] > 10


def _narrows(ages: tuple[float, float], held: Age) -> bool:
    return ages[1] - ages[0] < held.high - held.low and _is_vague((held.low, held.high))
