"""Questions about medicines that turn on the rules: with what, for whom, how much, and which is which."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

from careguard.checks.case import Case
from careguard.composer import formulary, relatives
from careguard.composer.lines import Line
from careguard.composer.purposes import treats, treats_earlier
from careguard.composer.ranking import mentions, mentions_kind
from careguard.composer.request import Request
from careguard.composer.selection import Selector
from careguard.composer.subjects import subjects_in
from careguard.composer.tailoring import Tailor
from careguard.composer.wording import as_written, cue, sentence
from careguard.knowledge.base import Knowledge
from careguard.knowledge.core import core_pack
from careguard.knowledge.hazards import rule_index
from careguard.knowledge.lexicon import MedicineMention
from careguard.patient.record import Breastfeeding, Item, PatientRecord, Pregnancy
from careguard.text.quantities import digits

_ADULT_DOSES_FROM = 12


class MedicineAnswers:
    def __init__(
        self, request: Request, case: Case, knowledge: Knowledge, selector: Selector, tailor: Tailor
    ) -> None:
        self._request, self._case, self._knowledge = request, case, knowledge
        self._selector, self._tailor = selector, tailor
        self.named = _distinct([subject.medicine for subject in request.medicines])

    def answer(self) -> list[Line]:
        """The answer, with any warning for this patient: first where they may act on it, and else after."""
        intents = self._request.intents
        if combined := self._combined():
            return combined
        advice = next((intent.advice for intent in intents.values()), False)
        found = self._supposed() or self._for_a_child()
        if not found and (common := self._selector.common()):
            # The answer may be about the earlier medicine.
            if cue("refers_back").search(self._request.asked):
                self.named = _distinct([*(s.medicine for s in self._request.background[:1]), *self.named])
            return self._with_warnings(common, first=advice, may_clear=False)
        found = found or self._from_formulary() or self._from_pages()
        if not found and (near := self._selector.nearest()):
            return self._with_warnings(near, first=advice, may_clear=False)
        return self._with_warnings(found, first=advice) if found or advice else []

    def _from_pages(self) -> list[Line]:
        found = treats_earlier(self._request, self._tailor.usable) or self._selector.answer()
        if not found or found[0].text == sentence("closest"):
            found = treats(self._request, self._tailor.usable) or found
        return found or self._from_class() or self._without_card()

    def _from_class(self) -> list[Line]:
        """What the card of its class says, for a medicine that has none."""
        request = self._request
        subject = request.medicines[0]
        carded = any(hit.grade == "pack" for hit in subject.hits)
        if carded or len(self.named) > 1 or request.intents.keys() & {"limit", "dose"}:
            return []
        if not (found := relatives.stand_in(self.named[0], self._knowledge)):
            return []
        link, group = found
        asked = replace(request, subjects=tuple(group if s is subject else s for s in request.subjects))
        lines = Selector(asked, self._case, self._knowledge, self._tailor.usable).answer()
        on_card = lines and lines[0].source in group.hits
        return [*formulary.identity(self.named[0]), link, *lines] if on_card else []

    def _with_warnings(self, lines: list[Line], *, first: bool, may_clear: bool = True) -> list[Line]:
        stopped = [line for m in self.named[:2] for line in self._tailor.warnings(m, cautions=False)]
        if stopped and first:
            theirs = stopped[-1].text == sentence("own_medicine")
            return stopped if theirs else [*stopped, *self._alternatives()]
        if stopped:
            said = {line.text for line in lines[:3]}
            return lines if said & {line.text for line in stopped} else [*lines[:3], *stopped]
        cautions = [line for mention in self.named[:1] for line in self._tailor.warnings(mention)[:1]]
        if lines and not cautions and self._request.intents.keys() <= {"may_take", "overview", "treatment"}:
            cautions = [line for s in self._request.medicines[:1] for line in self._tailor.personal(s)]
            if cautions and first:
                return [*cautions, *lines]
        if lines and may_clear and lines[0].source and not cautions and self._is_clear():
            return [
                Line(text=sentence("nothing_against", name=as_written(self.named[0]))),
                *lines[:1],
                *lines[2:],
            ]
        return [*lines[:2], *cautions, *lines[2:]] if lines else []

    def _is_clear(self) -> bool:
        """Whether "can I take it?" was held against some facts, by rules that cover all of them."""
        record, core = self._case.record, core_pack()
        items = (*record.conditions, *record.medicines, *record.allergies)
        vetted = [*self.named[0].codes, *(item.code for item in record.medicines)]
        known = all(item.known for item in items) and all(code in core.medicines for code in vetted)
        asks = list(self._request.intents)[:1] == ["may_take"] and cue("permission").search(
            self._request.asked
        )
        adult = (record.age_range(self._case.now) or (18,))[0] >= 18 and not record.may_be_pregnant
        # "Can I take two at once?" asks about more than whether the medicine suits them.
        more = self._request.focus or any(map(str.isdigit, digits(self._request.asked)))
        others = (s for s in self._request.subjects if not s.medicine and not s.lasting)
        more = more or not all(any(hit.section == "treatment" for hit in s.hits) for s in others)
        return bool(asks and items and known and adult and not more) and len(self.named) == 1

    def _alternatives(self) -> list[Line]:
        ailments = [s for s in self._request.subjects if not s.is_medicine and not s.lasting]
        offered = [
            line for subject in ailments[:1] for line in self._selector.section(subject, ["treatment"], 1)
        ]
        return [*offered, Line(text=sentence("ask_instead"))]

    def _combined(self) -> list[Line]:
        request, asked = self._request, self._request.asked
        if "compare" in request.intents or not (
            cue("together").search(asked) or cue("acts_on").search(asked)
        ):
            return []
        named = _distinct(self._knowledge.lexicon.medicines(asked))
        if len(named) == 1 and (cue("refers_back").search(asked) or "interactions" in request.intents):
            earlier = [subject.medicine for subject in (*request.subjects, *request.background)]
            named = _distinct([*named, *earlier])[:2]
        if len(named) < 2 or _either(asked, *named[:2]):
            return []
        reasons = formulary.together(named, self._knowledge.pack)
        if any(mention.name == "alcohol" for mention in named):
            found = self._selector.answer() or reasons
        else:
            found = (
                reasons or self._selector.common() or self._on_cards(named) or formulary.none_listed(named)
            )
        # That two medicines go together is beside the point for someone who must not take one of them.
        return (
            self._with_warnings(found, first=not reasons and len(named) == len(self.named), may_clear=False)
            if found
            else []
        )

    def _on_cards(self, named: list[MedicineMention]) -> list[Line]:
        """What either one's card says of taking it with the other, or with the other's class."""
        names = {mention.name for mention in named[:2]}
        both = [
            s
            for s in (*self._request.subjects, *self._request.background)
            if s.medicine and s.medicine.name in names
        ]
        pairs = [
            (line, other)
            for one, other in itertools.permutations(both, 2)
            for line in one.card("interactions")
        ]
        found = [line for line, other in pairs if mentions(line.terms, other)]
        found += [line for line, other in pairs if mentions_kind(line.terms, other)]
        return [*filter(self._tailor.usable, found)][:1] if len(named) == 2 else []

    def _supposed(self) -> list[Line]:
        """The rules on a pregnancy or a condition that the question names and the record need not hold."""
        request, now = self._request, self._case.now
        if not request.intents.keys() & {"may_take", "pregnancy", "breastfeeding", "interactions"}:
            return []
        conditions = self._knowledge.lexicon.conditions(request.asked)
        supposed = PatientRecord(
            conditions=tuple(Item(code=found.code, at=now) for found in conditions),
            pregnancy=Pregnancy(status="pregnant", at=now) if "pregnancy" in request.intents else None,
            breastfeeding=Breastfeeding(value=True, at=now) if "breastfeeding" in request.intents else None,
        )
        reasons = [
            line for mention in self.named[:2] for line in self._tailor.warnings(mention, supposed=supposed)
        ]
        return [*reasons[:2], *([] if conditions else self._selector.answer()[:1])] if reasons else []

    def _for_a_child(self) -> list[Line]:
        intents, ages = self._request.intents, self._case.record.age_range(self._case.now)
        if intents.keys() & {"limit", "dose", "how_to_take"} and ages and ages[0] < _ADULT_DOSES_FROM:
            return [relatives.fact("child_dose", name=self.named[0].name)]
        return []

    def _from_formulary(self) -> list[Line]:
        request, named, pack = self._request, self.named, self._knowledge.pack
        intents = request.intents
        if "access" in intents:
            return [line for mention in named for line in formulary.access(mention)]
        named_here = len(request.subjects) == 1 and named[0].text in request.asked and not request.qualifiers
        wanted = cue("wants_one").match(request.asked) and intents.keys() <= {"overview", "may_take", "uses"}
        listing = "examples" in intents or (wanted and named_here and not request.medicines[0].hits)
        if listing and (found := formulary.examples(named[0], pack)):
            return [*found, *self._typical(named[0])]
        pair = [subject.medicine for subject in request.medicines[:2] if subject.medicine]
        kind = pair[1:] and pair[1].is_class
        if kind and (found := relatives.is_one(request.medicines[0], pair[1], request.asked, pack)):
            return found
        asks_identity = request.asked.lower().startswith(("is ", "are ")) and not request.focus
        if len(pair) == 2 and ("compare" in intents or (asks_identity and intents.keys() <= {"overview"})):
            found = formulary.relation(pair[0], pair[1], pack)
            about = [
                s for s in request.medicines[:2] if s.medicine and (not s.medicine.is_class or not found)
            ]
            return [
                *found,
                *(line for s in about for line in self._selector.section(s, ["uses", "about"], 1)),
            ]
        return []

    def _typical(self, group: MedicineMention) -> list[Line]:
        """What a class with no card is for, from the card of its first member."""
        members = rule_index(self._knowledge.pack).members[group.codes[0]]
        return [
            line
            for s in subjects_in(members[0], self._knowledge)
            for line in self._selector.section(s, ["uses"])
        ]

    def _without_card(self) -> list[Line]:
        request, mention, pack = self._request, self.named[0], self._knowledge.pack
        if request.focus or len(request.subjects) > 1:
            return []
        if request.intents.keys() & {"limit", "dose"}:
            return formulary.daily_limit(mention, pack)
        if request.intents.keys() <= {"overview", "uses", "compare"}:
            return [*formulary.identity(mention), *formulary.membership(mention, pack)]
        return []


def _either(asked: str, first: MedicineMention, second: MedicineMention) -> bool:
    """Whether the two are offered as a choice, in which case "while" or "with" is about something else."""
    choice = rf"{re.escape(first.text)}\s*(?:/|\bor\b)\s*{re.escape(second.text)}"
    return bool(re.search(choice, asked))


def _distinct(named: Sequence[MedicineMention | None]) -> list[MedicineMention]:
    found: dict[str, MedicineMention] = {}
    for mention in filter(None, named):
        found.setdefault(mention.name, mention)
    return list(found.values())
