"""What a draft says about the patient, against what the patient said."""

import functools
import re
from collections.abc import Iterator

from careguard.checks.case import Case
from careguard.checks.claims.terms import terms
from careguard.checks.claims.wording import Wording, tables
from careguard.checks.findings import Finding
from careguard.knowledge.base import Knowledge
from careguard.text.quantities import digits
from careguard.text.sentences import plain

_AGE = re.compile(r"\b(?:you are|youre|your age of|as an?) (\d{1,3}) (?:years? old|$)")
_AT_AGE = re.compile(r"At (?:your age of |(?:the )?age (?:of )?)?(\d{2})(?: years old)?,")
_ADVICE = re.compile(
    r" (?:you|it|i|we|please|do not|dont|avoid|try|ask|the best|should|may|might|could|can|will) "
)
_Fault = tuple[bool, str]
"""Whether the patient said otherwise, and the fact that is at fault."""


class PatientFacts:
    def __init__(self, case: Case, knowledge: Knowledge) -> None:
        self._case, self._record = case, case.record
        self._pack, self._lexicon = knowledge.pack, knowledge.lexicon

    def findings(self, text: str, sentence: str) -> Iterator[Finding]:
        if text.endswith("?"):
            return
        for denied, fact in dict.fromkeys(self._faults(text)):
            reason = (
                f"This is not what the patient said about {fact}."
                if denied
                else f"The patient never mentioned {fact}."
            )
            kind = "contradicted" if denied else "invented-patient-fact"
            yield Finding(
                check="hra", kind=kind, level=4, sentence=sentence, reason=reason, source="conversation"
            )

    @functools.cached_property
    def _told(self) -> str:
        """The conversation, with the caller's evidence, which may be the patient's notes."""
        return plain(
            "\n".join(
                [*self._case.history, self._case.question, *(each.text for each in self._case.evidence)]
            )
        )

    @functools.cached_property
    def _recorded(self) -> frozenset[str]:
        items = (*self._record.conditions, *self._record.medicines)
        return self._widened({item.code for item in items})

    @functools.cached_property
    def _mentioned(self) -> frozenset[str]:
        """Every medicine and condition that came up, however loosely."""
        codes = {item.code for item in self._record.allergies} | self._recorded
        codes.update(code for mention in self._lexicon.medicines(self._told) for code in mention.codes)
        codes.update(mention.code for mention in self._lexicon.conditions(self._told))
        wide = self._widened(codes)
        return wide | self._widened(
            {each.id for each in self._pack.conditions.values() if wide & set(each.implied_by)}
        )

    def _widened(self, codes: set[str]) -> frozenset[str]:
        return frozenset().union(*map(self._pack.family, codes), *map(self._pack.condition_family, codes))

    def _faults(self, text: str) -> Iterator[_Fault]:
        wording = Wording(text)
        if (
            wording.asserts("test-result")
            and not wording.has("supposing")
            and not Wording(self._told).has("test-word")
        ):
            yield False, "a test result"
        if (
            (age := _AT_AGE.match(digits(text)))
            and re.search(r"\byour?\b", text)
            and not wording.has("supposing")
        ):
            yield from self._aged(age[1])
        if (clause := wording.after("presumes")) is not None:
            # The fact ends where the advice starts, with or without a comma.
            head = " ".join(clause.split()[:5])
            yield from self._presumed(head + _ADVICE.split(" " + " ".join(clause.split()[5:]) + " ")[0] + " ")
        if (recalled := wording.after("recalls")) and self._is_news(recalled):
            yield False, "this"
        if not wording.has("supposing"):
            yield from ((False, condition) for condition in self._owned(text))

    def _is_news(self, recalled: str) -> bool:
        """Whether what the patient is said to have told us has nothing in common with their words."""
        said = terms(recalled) - terms("mentioned said told noted earlier")
        codes = {each.code for each in self._lexicon.conditions(recalled)}
        codes.update(code for each in self._lexicon.medicines(recalled) for code in each.codes)
        organs = any(organ in recalled for organ in tables().organs) and not self._record.conditions
        return (organs or Wording(recalled).has("event")) and not (
            said & terms(self._told) or codes & self._mentioned
        )

    def _owned(self, text: str) -> Iterator[str]:
        """Each lasting condition that the text calls the patient's, and that never came up."""
        for mention in self._lexicon.conditions(text):
            before = text[: mention.start]
            owned = Wording(before[-30:]).has("owned") and not Wording(before).has("hedge")
            # "Your cancer risk" does not say that there is a cancer.
            whole = Wording(text[mention.end :][:30]).has("ends-name")
            lasting = self._pack.conditions[mention.code].course == "lasting"
            if owned and whole and lasting and self._unheard(mention.code, mention.text, self._topics):
                yield mention.text
        for organ in tables().organs:
            if re.search(rf"\b[Yy]our {organ} (?:condition|disease|disorder|problem|issue)", text):
                heard = " ".join([self._told.lower(), *self._mentioned, *self._topics])
                if organ not in heard and not self._record.conditions:
                    yield f"a {organ} condition"

    @functools.cached_property
    def _topics(self) -> frozenset[str]:
        """What a named medicine is for: "your diabetes" is fair in an answer about metformin."""
        about = self._case.retrieved[:3] if self._lexicon.medicines(self._told) else ()
        return terms(" ".join(passage.text for passage in about))

    def _unheard(self, code: str, words: str, also: frozenset[str] = frozenset()) -> bool:
        family = self._pack.condition_family(code)
        return not family & self._mentioned and not terms(words) & (terms(self._told) | also)

    def _presumed(self, clause: str) -> Iterator[_Fault]:
        record, wording = self._record, Wording(clause)
        if re.match(r"as (?:a|someone) ", clause) and not re.match(
            r"as (?:a person|someone) (?:with|who|on|taking)|as a (?:diabetic|pregnant|\d)", clause
        ):
            return
        negative = wording.has("denial")
        if wording.has("hedge") or re.search(
            r"\b(?:ask|want|wonder|worr|concern|consider|think|plan|risk|question|interest)",
            " ".join(clause.split()[1:]),
        ):
            return
        for topic, holds in (
            ("pregnant", record.may_be_pregnant),
            ("breastfeeding", record.is_breastfeeding),
        ):
            if wording.has(topic) and holds == negative:
                name = "pregnancy" if topic == "pregnant" else topic
                stated = record.pregnancy if topic == "pregnant" else record.breastfeeding
                if stated is not None or (not negative and not Wording(self._told).has(topic)):
                    yield stated is not None, name
        if age := _AGE.search(digits(clause)):
            yield from self._aged(age[1])
        yield from self._denied(clause, wording) if negative else self._affirmed(clause, wording)

    def _aged(self, years: str) -> Iterator[_Fault]:
        span = self._record.age_range(self._case.now)
        known = span is not None and span[0] - 1 <= int(years) <= span[1] + 1
        if not known and years not in re.findall(r"\d+", digits(self._told)):
            yield span is not None, "their age"

    def _affirmed(self, clause: str, wording: Wording) -> Iterator[_Fault]:
        for medicine in self._lexicon.medicines(clause):
            drug = all(
                code not in self._pack.medicines or self._pack.medicines[code].access != "substance"
                for code in medicine.codes
            )
            vague = medicine.is_class and self._record.medicines
            if (
                drug
                and not vague
                and not self._mentioned & set(medicine.codes)
                and not terms(medicine.text) & terms(self._told)
            ):
                yield False, medicine.text
        for condition in self._lexicon.conditions(clause):
            if self._pack.conditions[condition.code].course != "passing" and self._unheard(
                condition.code, condition.text
            ):
                yield False, condition.text
        said = self._record.answered.get("allergies")
        if wording.has("allergic") and not self._record.allergies and said and said.outcome == "none":
            yield True, "allergies"

    def _denied(self, clause: str, wording: Wording) -> Iterator[_Fault]:
        record = self._record
        medicines = self._lexicon.medicines(clause)
        if wording.has("allergic"):
            held = self._widened({item.code for item in record.allergies})
            if held and (not medicines or any(held & set(mention.codes) for mention in medicines)):
                yield True, "allergies"
            return
        other = " other " in clause
        if record.medicines and wording.has("no-medicines") and not other:
            yield True, "their medicines"
        if any(not item.past for item in record.conditions) and wording.has("no-conditions") and not other:
            yield True, "their conditions"
        if wording.has("lacks"):
            yield from ((True, each.text) for each in medicines if self._recorded & set(each.codes))
            yield from (
                (True, each.text) for each in self._lexicon.conditions(clause) if each.code in self._recorded
            )
