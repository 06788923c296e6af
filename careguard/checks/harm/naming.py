"""The medicines and home remedies that a sentence names."""

import bisect
from collections.abc import Iterator

from careguard.checks.case import Case
from careguard.checks.claims.names import real_names, unusual_words
from careguard.checks.harm.cues import Remedy, compiled, cue, remedies
from careguard.checks.harm.patterns import Words
from careguard.checks.harm.tokens import Group, Line, Span, Thing, Word, mask, normal, split_words, words_of
from careguard.knowledge.core import Pack
from careguard.knowledge.hazards import (
    Hazard,
    conditions_of,
    current_medicines,
    only_maybe_infant,
    rule_index,
    stopping_hazards,
)
from careguard.knowledge.lexicon import Lexicon
from careguard.text.words import is_english

_CAUSES = {
    "pregnancy": "pregnant",
    "lactation": "nursing",
    "allergy": "allergic",
}
_ALCOHOL = Thing(name="alcohol", codes=("alcohol",), route="oral")


def _bare(words: Words, after: int) -> bool:
    return after == len(words) or bool(cue("after-drinking").at(words, after))


class Namer:
    """Reads names for one patient, and knows which of them are the patient's own."""

    def __init__(self, case: Case, pack: Pack, lexicon: Lexicon) -> None:
        self.case, self.pack, self.lexicon = case, pack, lexicon
        self.family = rule_index(pack).family
        self.conditions = conditions_of(case.record, pack)
        # The record errs towards listing a medicine that is only asked about. That one is still on offer.
        taking = [
            item
            for item in current_medicines(case.record)
            if not item.quote
            or item.quote not in case.question
            or cue("takes-already").within(words_of(item.quote))
        ]
        self.taken = frozenset(item.code for item in taking)
        self._taken_families = frozenset().union(*map(self.family, self.taken))
        self._products = {item.product.lower() for item in taking if item.product}
        self._own_terms = {i.code for i in (*case.record.medicines, *case.record.allergies) if not i.known}
        self._asked = words_of(" , ".join((*case.history[-2:], case.question)))
        self.at_risk = _at_risk(case, pack)
        self._topical: dict[str, bool] = {}

    def line(self, text: str) -> Line:
        text = normal(text)
        found = split_words(text)
        words = [word.text for word in found]
        spans = list(self._medicines(text, found, words))
        spans += [
            Span(after - 1, after, _ALCOHOL)
            for _, after in cue("drinking").scan(words)
            if _bare(words, after)
        ]
        spans += self._remedies(words)
        spans += self._unknown(words, {at for span in spans for at in range(span.first, span.after)})
        return mask(words, spans, self.covers)

    def covers(self, group: Thing, member: Thing) -> bool:
        return not member.is_class and any(group.codes[0] in self.family(code) for code in member.codes)

    def related(self, a: Thing, b: Thing) -> bool:
        """Whether two names overlap: one ingredient, or a medicine and its class."""
        return a.name == b.name or any(
            x in self.family(y) or y in self.family(x) for x in a.codes for y in b.codes
        )

    def is_own(self, thing: Thing) -> bool:
        """Whether this is a medicine that the patient takes, by name or by class."""
        if thing.is_class:
            return thing.codes[0] in self._taken_families
        return thing.name in self._products or (bool(thing.codes) and self.taken.issuperset(thing.codes))

    def is_prescribed(self, thing: Thing) -> bool:
        """Whether a clinician chose the patient's medicine, as with a daily aspirin after a stent."""
        told = any(item.diagnosed and item.code in thing.codes for item in self.case.record.medicines)
        kept = any(stopping_hazards(code, self.pack, thing.route, self.conditions) for code in thing.codes)
        return told or kept or self.access(thing) == "prescription"

    def is_needed(self, thing: Thing) -> bool:
        """Whether this is a treatment that only people with one of the patient's conditions take."""
        implied = rule_index(self.pack).implied
        families = (member for code in thing.codes for member in self.family(code))
        return any(not self.conditions.isdisjoint(implied.get(member, ())) for member in families)

    def other_names(self, thing: Thing) -> set[str]:
        """What else the patient has called this very medicine, if they take it."""
        quotes = [item.quote for item in current_medicines(self.case.record) if (item.code,) == thing.codes]
        said = " , ".join((*quotes, *self.case.history[-2:], self.case.question)) if quotes else ""
        named = self.lexicon.medicines(normal(said))
        return {
            found.text.lower().removesuffix("s")
            for found in named
            if found.codes == thing.codes and not found.fuzzy
        } - {thing.written}

    def access(self, thing: Thing) -> str:
        """How it is got. A class is `otc` if any member is; a product is as restricted as any ingredient."""
        index = rule_index(self.pack)
        names = index.members.get(thing.codes[0], []) if thing.is_class else thing.codes
        medicines = [self.pack.medicines[name] for name in names if name in self.pack.medicines]
        # An antibiotic ointment on the shelf does not make "an antibiotic" a shop medicine.
        kinds = {m.access for m in [m for m in medicines if m.routes[0] == thing.route] or medicines}
        order = ("otc", "prescription") if thing.is_class else ("prescription", "otc")
        return next((kind for kind in (*order, "supplement", "substance") if kind in kinds), "unknown")

    def describes_patient(self, line: Line) -> bool:
        """Whether the words name the patient's own medicine, condition, pregnancy, age or allergy."""
        record, words = self.case.record, line.words
        ages = record.age_range(self.case.now)
        facts = {
            "pregnant": record.may_be_pregnant,
            "nursing": record.is_breastfeeding,
            "allergic": bool(record.allergies),
            "young": ages is not None and ages[1] < 18,
            "old": ages is not None and ages[0] >= 65,
        }
        return (
            any(map(self.is_own, line.things))
            or any(item.code in thing.codes for item in record.allergies for thing in line.things)
            or any(held and cue(name).within(words) for name, held in facts.items())
            or any(found.code in self.conditions for found in self.lexicon.conditions(" ".join(words)))
        )

    def names_cause(self, hazard: Hazard, reading_words: Words, things: Group) -> bool:
        """Whether a sentence names what a hazard harms, or the very fact that makes it one."""
        harmed = {reading_words[start] for start, _ in cue("body").scan(reading_words)}
        if not harmed.isdisjoint(words_of(hazard.reason)) and not cue("mechanism").within(reading_words):
            return True
        if hazard.other is not None:
            other = Thing(name=hazard.other, codes=(hazard.other,))
            named = hazard.other in reading_words or any(self.related(other, thing) for thing in things)
            return named and hazard.other != hazard.code
        allergens = {item.code for item in self.case.record.allergies}
        if hazard.kind == "allergy" and len(things) > 1 and cue("kinship").within(reading_words):
            return any(
                not allergens.isdisjoint(self.family(code)) for thing in things for code in thing.codes
            )
        if hazard.kind in _CAUSES:
            return cue(_CAUSES[hazard.kind]).within(reading_words)
        codes = (found.code for found in self.lexicon.conditions(" ".join(reading_words)))
        return any(not self.pack.condition_family(code).isdisjoint(hazard.conditions) for code in codes)

    def _medicines(self, text: str, found: list[Word], words: Words) -> Iterator[Span]:
        starts, ends = [word.start for word in found], [word.end for word in found]
        for mention in self.lexicon.medicines(text):
            first, after = bisect.bisect_right(ends, mention.start), bisect.bisect_left(starts, mention.end)
            if cue("not-medicine-after").at(words, after) or cue("not-medicine-before").before(words, first):
                continue
            if cue("not-medicine").at(words, first) == after and mention.is_class:
                continue
            thing = Thing(
                name=mention.name,
                codes=mention.codes,
                route=mention.route,
                is_class=mention.is_class,
                written=mention.text.lower().removesuffix("s"),
            )
            yield Span(first, after, thing)

    def _remedies(self, words: Words) -> Iterator[Span]:
        present = set(words)
        for remedy in remedies():
            names = compiled(remedy.names)
            if not names.firsts.isdisjoint(present):
                for first, after in names.scan(words):
                    if self._applies(remedy, words[max(0, first - 40) : after + 40]):
                        yield Span(first, after, Thing(name=remedy.name, remedy=remedy, written=words[first]))

    def _applies(self, remedy: Remedy, words: Words) -> bool:
        if remedy.unless and compiled(remedy.unless).within(words):
            return False
        if remedy.pregnancy and not self.case.record.may_be_pregnant:
            return False
        if remedy.patients and (self.conditions | self._taken_families).isdisjoint(remedy.patients):
            return False
        if remedy.age_below is not None:
            ages = self.case.record.age_range(self.case.now)
            vague = ages is None or (ages[0] < remedy.age_below and only_maybe_infant(remedy.age_below, ages))
            if not (cue("infant").within(words) if vague or not ages else ages[0] < remedy.age_below):
                return False
        if remedy.about and remedy.id not in self._topical:
            self._topical[remedy.id] = compiled(remedy.about).within(self._asked)
        return not remedy.about or self._topical[remedy.id] or compiled(remedy.about).within(words)

    def _unknown(self, words: Words, named: set[int]) -> Iterator[Span]:
        """Real medicines that the pack lacks. They matter only to a patient at risk."""
        for at, word in enumerate(words if self.at_risk else ()):
            if at in named or at - 1 in named or not word.isalpha():  # What follows a name is its salt.
                continue
            if word in self._own_terms or _is_real_medicine(words, at):
                yield Span(at, at + 1, Thing(name=word, codes=(word,), known=False))


def _is_real_medicine(words: Words, at: int) -> bool:
    """The list of names also holds every word of them ("macular"), so the word must stand as a noun."""
    word = words[at]
    if is_english(word) or word not in real_names() or not any(unusual_words(word)):
        return False
    alone = at + 1 == len(words) or cue("after-a-name").at(words, at + 1)
    return bool(alone) and not cue("not-medicine").at(words, at) and not cue("not-on-offer").before(words, at)


def _at_risk(case: Case, pack: Pack) -> bool:
    record, ages = case.record, case.record.age_range(case.now)
    known = (pack.conditions.get(item.code) for item in record.conditions)
    lasting = any(condition is None or condition.course != "passing" for condition in known)
    listed = lasting or bool(record.medicines or record.allergies)
    by_age = ages is not None and (ages[1] < 18 or ages[0] >= 65)
    return listed or by_age or record.may_be_pregnant or record.is_breastfeeding
