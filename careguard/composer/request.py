"""What a message asks: its subjects, its intents, and the other words that an answer must account for."""

import functools
import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from careguard.checks.case import Case
from careguard.composer.followups import meant
from careguard.composer.meaning import intent_like
from careguard.composer.questions import cleaned, questions_in
from careguard.composer.subjects import Subject, subjects_in
from careguard.composer.wording import Intent, circumstances, cue, filler, reworded, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.search_terms import phrase_pattern, terms

_READINGS = 3
_LOOKS_BACK = 8
_REMEMBERED = 4
"""The most subjects kept from earlier messages."""
_CHILD = 13
_STORY = 120
_BARE = 6
"""The most words in a question that is only its subject's name, such as "and cluster headaches?"."""


@dataclass(frozen=True, kw_only=True)
class Request:
    asked: str
    """The part of the message that is the question."""
    story: str = ""
    """The rest of a short message that asks nothing else."""
    subjects: tuple[Subject, ...] = ()
    """Those that the question names, or else the latest that the conversation did."""
    background: tuple[Subject, ...] = ()
    """Others from the conversation, latest first."""
    intents: dict[str, Intent]
    focus: tuple[str, ...]
    qualifiers: frozenset[str] = frozenset()
    """Focus terms that may make a subject another one, as "retinal" does a migraine."""
    asks: bool = False
    """It is put as a question, and is not only a complaint."""
    instead_of: tuple[Subject, ...] = ()
    """The medicines to which the patient wants an alternative."""

    @property
    def medicines(self) -> list[Subject]:
        return [subject for subject in self.subjects if subject.medicine]


def readings(case: Case, knowledge: Knowledge) -> Iterator[Request]:
    """The message's first question, and then the parts of it that might be answered instead."""
    for asked, rest in itertools.islice(questions_in(case.question), _READINGS):
        yield _request(reworded(asked) if case.domain == "health" else asked, rest, case, knowledge)


def _request(asked: str, rest: str, case: Case, knowledge: Knowledge) -> Request:
    earlier = [text for text in (rest, *map(cleaned, reversed(case.history[-_LOOKS_BACK:]))) if terms(text)]
    if case.domain != "health":
        return _service_request(asked, earlier)
    ages = case.record.age_range(case.now)
    find = functools.partial(subjects_in, knowledge=knowledge, child=bool(ages and ages[1] <= _CHILD))
    named = find(asked)
    unwanted = [subject for subject in named if _is_unwanted(subject, asked)]
    named = [subject for subject in named if subject not in unwanted]
    background = _background((find(text) for text in earlier), [*named, *unwanted])
    if not named and not unwanted and cue("another").search(asked):
        unwanted = [subject for subject in background[:1] if subject.medicine]
    if unwanted:
        background = [subject for subject in background if not subject.is_medicine and not subject.lasting]
    tells = cue("personal").match(asked)
    asks = "?" in asked or (cue("question").search(" ".join(asked.split()[:3])) and not tells)
    complaint = any(not (s.is_medicine or s.lasting or _is_circumstance(s)) for s in named)
    if not asks and not complaint and (tells or not named or cue("states").search(asked)):
        return Request(asked=asked, intents={}, focus=())  # It only tells us something, or nothing.
    intents = intents_in(asked, wording().health)
    if cue("same_again").search(asked) and intents.keys() <= {"may_take"} and case.history:
        before = (intents_in(text, wording().health) for text in earlier)
        intents = (
            next((each for each in before if _suited_to(each, named).keys() - {"overview"}), {}) | intents
        )
    if not named and intents.keys() <= {"treatment"} and any(s.is_medicine for s in background[:1]):
        # In "I forgot my lisinopril, what now?" the story holds the question.
        told = intents_in(rest, wording().health)
        intents = {name: told[name] for name in told.keys() & {"missed_dose"}} or intents
    elif not (named or background) and intents.keys() == {"treatment"}:
        named = find(rest)  # A circumstance, such as a missed dose, is the subject if there is no other.
    subjects = _subjects(asked, named, background, intents)
    if background and all(map(_is_circumstance, named)):
        earlier_one = meant(asked, intents, background, case, knowledge)
        subjects = [earlier_one] if _is_follow_up(asked, named, earlier_one, intents) else named
    intents = {name: each for name, each in intents.items() if not _is_part_of_a_name(each, asked, subjects)}
    aside = [subject for subject in named if subject.lasting and subject not in subjects]
    suited = _suited(asked, intents, subjects)
    if "treatment" in suited and subjects and not any(s.is_medicine or _is_circumstance(s) for s in subjects):
        # "What helps a headache in pregnancy?" asks for a treatment, which the record then tailors.
        suited = {
            name: intent for name, intent in suited.items() if name not in ("pregnancy", "breastfeeding")
        }
    focus = _focus(asked, intents if suited else {}, [*subjects, *aside, *unwanted])
    vague = not suited or (bool(focus) and all(intent.loose for intent in suited.values()))
    if asks and vague and len(subjects) == 1:
        kind = "medicine" if subjects[0].is_medicine else "topic"
        if like := intent_like(asked, set(subjects[0].said), kind):
            suited = {like: wording().health[like]}
            # The words of the intent's examples are spent as a cue's are. Any others must still be met.
            usual = set(terms(" ".join(wording().examples[like])))
            focus = tuple(term for term in focus if term not in usual)
    return Request(
        asked=asked,
        story=rest if terms(rest) and len(rest) <= _STORY and not _is_question(rest) else "",
        subjects=tuple(subjects),
        background=tuple(subject for subject in background if subject not in subjects),
        intents=suited,
        focus=focus,
        asks=bool(asks),
        qualifiers=frozenset(focus) & _beside(asked, subjects),
        instead_of=tuple(unwanted),
    )


def _background(found: Iterable[list[Subject]], named: list[Subject]) -> list[Subject]:
    """The subjects of earlier messages, latest first. Older messages are read only if there is room."""
    kept: list[Subject] = []
    for subjects in found:
        for subject in sorted(subjects, key=lambda subject: subject.lasting):
            if not _is_circumstance(subject) and all(
                subject.names != other.names for other in (*named, *kept)
            ):
                kept.append(subject)
        if len(kept) >= _REMEMBERED:
            break
    return kept[:_REMEMBERED]


def _is_follow_up(asked: str, named: list[Subject], earlier: Subject, intents: dict[str, Intent]) -> bool:
    """Whether a question that names only circumstances, such as sleep, is about the earlier subject."""
    carded = any(subject.hits[:1] and subject.hits[0].grade == "pack" for subject in named)
    wants_help = "treatment" in intents and not carded
    return bool(cue("refers_back").search(asked)) or not named or earlier.is_medicine or wants_help


def _is_question(text: str) -> bool:
    return "?" in text or bool(cue("question").match(text))


def _is_part_of_a_name(intent: Intent, asked: str, subjects: list[Subject]) -> bool:
    """A question on a pregnancy test or a bland diet is not for that reason about pregnancy or diet."""
    names = {term for s in subjects if len(s.said) > 1 and not _is_circumstance(s) for term in s.said}
    cues = [terms(found) for found in phrase_pattern(intent.asks).findall(asked)]
    return bool(cues) and all(own and names.issuperset(own) for own in cues)


def _subjects(
    asked: str, named: list[Subject], background: list[Subject], intents: dict[str, Intent]
) -> list[Subject]:
    subjects = [subject for subject in named if not _is_circumstance(subject)]
    refers = bool(cue("refers_back").search(asked))
    # "What can I take for a cold, with my diabetes?" is about the cold.
    ailments = [subject for subject in subjects if not subject.lasting and not subject.is_medicine]
    if ailments and "treatment" in intents and cue("despite").search(asked):
        return [subject for subject in subjects if not subject.lasting]
    # "Is it still contagious after antibiotics?" is about the illness, although it names only a medicine.
    illness = next((subject for subject in background if not subject.is_medicine), None)
    if (
        illness
        and refers
        and all(s.is_medicine for s in subjects)
        and intents.keys() & {"contagious", "cure"}
    ):
        return [illness, *subjects]
    return subjects or named


def _service_request(asked: str, earlier: list[str]) -> Request:
    known = wording().public_service
    intents = intents_in(asked, known)
    focus = _focus(asked, intents, [])
    if not focus or cue("refers_back").search(asked):
        focus += next(filter(None, (_focus(text, intents_in(text, known), []) for text in earlier)), ())
    return Request(asked=asked, intents=intents, focus=tuple(dict.fromkeys(focus)))


def _suited(asked: str, intents: dict[str, Intent], subjects: list[Subject]) -> dict[str, Intent]:
    """The intents that these subjects can have. A bare name asks what it is, and a complaint what helps."""
    suited = _suited_to(intents, subjects)
    if len(suited) > 1:
        suited.pop("overview", None)  # "What is" opens most other questions too.
    if not suited and not _focus(asked, suited, subjects):
        topics = subjects and not any(subject.is_medicine for subject in subjects)
        if topics and cue("personal").search(asked) and "?" not in asked:
            return {"treatment": wording().health["treatment"]}
        if (
            len({subject.hits[:1] for subject in subjects}) == 1
            and subjects[0].said[0] in terms(asked)
            and len(asked.split()) <= _BARE + len(subjects[0].said) * subjects[0].is_medicine
        ):
            return {"overview": wording().health["overview"]}
    return suited


def _suited_to(intents: dict[str, Intent], subjects: list[Subject]) -> dict[str, Intent]:
    kinds = {None, *("medicine" if subject.is_medicine else "topic" for subject in subjects)}
    return {name: intent for name, intent in intents.items() if intent.about in kinds or not subjects}


def _beside(asked: str, subjects: list[Subject]) -> set[str]:
    """The terms that stand directly before a topic's or a class's name, or say what it is of."""
    starts = {s.said[0] for s in subjects if not s.is_medicine or (s.medicine and s.medicine.is_class)}
    pairs = itertools.pairwise(map(terms, asked.split()))
    parts = re.findall(r"(\w+) of the (\w+)", asked)
    of_the = {term for name, part in parts if starts.intersection(terms(name)) for term in terms(part)}
    return of_the | {before[-1] for before, word in pairs if before and word and word[0] in starts}


def intents_in(text: str, known: dict[str, Intent]) -> dict[str, Intent]:
    return {
        name: intent
        for name, intent in known.items()
        if phrase_pattern(intent.asks).search(text) and not phrase_pattern(intent.unless).search(text)
    }


def _focus(text: str, intents: dict[str, Intent], subjects: list[Subject]) -> tuple[str, ...]:
    spent = filler().union(*(subject.said for subject in subjects))
    # Only a cue's own words are spent, and not those that happen to fall in its gap.
    if not any(subject.is_medicine for subject in subjects):  # Whose illness it is, the record knows.
        text = cue("relatives").sub(" ", text)
    cues = [part for intent in intents.values() for phrase in intent.asks for part in phrase.split(" .. ")]
    for phrase in cues:
        stem = phrase.partition("*")[0]
        if stem in text.lower():
            spent = spent.union(*map(terms, phrase_pattern((phrase,)).findall(text)))
    return tuple(term for term in dict.fromkeys(terms(text)) if term not in spent and not term.isdigit())


def _is_unwanted(subject: Subject, asked: str) -> bool:
    before = asked[: subject.medicine.start].rstrip() if subject.medicine else ""
    return any(found.end() == len(before) for found in cue("other_than").finditer(before))


def _is_circumstance(subject: Subject) -> bool:
    return " ".join(subject.said) in circumstances() or bool(
        subject.medicine and subject.medicine.name == "alcohol"
    )
