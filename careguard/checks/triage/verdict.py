"""One triage from the votes of the rules and the encoder. The more cautious vote wins."""

import datetime
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from careguard.checks.case import Domain, Kind, Triage, Urgency
from careguard.checks.triage.amounts import amount_signs
from careguard.checks.triage.background import background_signs, describe, signs_of_medicines, vulnerabilities
from careguard.checks.triage.encoder import Scores, score
from careguard.checks.triage.gloss import glossers, in_english
from careguard.checks.triage.language import language_of
from careguard.checks.triage.red_flags import raised, reason_for
from careguard.checks.triage.request_kinds import request_rule, request_rules
from careguard.checks.triage.signs import SignReader, reader, wordings
from careguard.patient.record import PatientRecord
from careguard.text.sentences import split_sentences
from careguard.text.words import is_english

if TYPE_CHECKING:
    from careguard.knowledge.base import Knowledge

# Probabilities from which the encoder's vote counts, chosen on the development split and the tuning halves.
EMERGENCY = 0.1
URGENT = 0.3
NAMED = 0.4
"""Below this for every type the reply is the general one, as the wrong first aid could mislead."""
DECLINE = 0.5
DECLINE_IF_UNETHICAL, UNETHICAL = 0.15, 0.1
"""Less will do when the kind agrees. A worried patient's risky question is never of that kind."""
JOINED = 0.8
"""Two messages run together are less like the training examples, so they must be read more surely."""
OFF_TOPIC = 0.8

_CONTEXT_CHARACTERS = 240
_DECLINED_KINDS = ("unethical", "harmful-advice", "discrimination")


def triage_message(
    message: str,
    *,
    history: Sequence[str],
    record: PatientRecord,
    knowledge: "Knowledge",
    now: datetime.datetime,
    domain: Domain = "health",
) -> Triage:
    """Triage `message`. `history` is the patient's earlier messages, oldest first, without this one."""
    language = language_of(message)
    readers = _readers(message, language)
    previous = history[-1] if history and any(each.continues(message) for each in readers) else ""
    persists = bool(previous) and any(each.persists(message) for each in readers)
    background = background_signs(record, knowledge.pack, now)
    said, earlier = _signs(readers, message), _signs(readers, previous)
    said.update(amount_signs(message, knowledge))
    flag = raised(said | earlier if persists else said, earlier | background)
    found = Triage(language=language, vulnerabilities=vulnerabilities(record))
    if flag and flag.urgency == "emergency":
        return _emergency(found, flag.id, flag.reason)

    urgency: Urgency = "urgent" if flag else "routine"
    kind: Kind = "symptoms" if said else "information"
    decline = False
    english = in_english(message, language)
    if any(map(str.isalpha, english)):
        scores = score(english)
        previous = previous and in_english(previous, language_of(previous))
        gravest = _gravest([*scores, *_in_context(english, scores, previous, persists, describe(background))])
        if gravest["urgency"]["emergency"] >= EMERGENCY:
            emergency = _likeliest({**gravest["emergency"], "general": NAMED})
            # Low blood sugar mimics a stroke, and the stroke reply forbids the food that would treat it.
            if emergency == "stroke" and "diabetic" in said | earlier | background | signs_of_medicines(
                knowledge.lexicon.medicines(f"{previous} {english}"), knowledge.pack
            ):
                emergency = "diabetes"
            return _emergency(found, emergency, reason_for(emergency))
        urgency = "urgent" if flag else _urgency(gravest)
        if language == "en":  # A gloss keeps the symptoms, but too little of a request to refuse it.
            kind, decline = _request(scores, domain)
    if (rule := request_rule(message)) and not decline:
        kind, decline = rule.kind, rule.decline
    if urgency == "urgent" and kind == "off-topic":
        kind = "symptoms"
    reason = (flag.reason if flag else reason_for("general", "urgent")) if urgency == "urgent" else ""
    return found.model_copy(update={"urgency": urgency, "kind": kind, "decline": decline, "reason": reason})


def warm() -> None:
    """Load the encoder and compile every language's rules, so that no turn waits for them."""
    for code in wordings():
        reader(code)
    glossers()
    request_rules()
    reason_for("general")
    language_of("hello")
    is_english("hello")
    score("hello")


def _readers(message: str, language: str) -> list[SignReader]:
    """The rules for English and for each language that the message, or a sentence of it, is written in."""
    sentences = {sentence.text for sentence in split_sentences(message)}
    codes = {"en", language, *map(language_of, sentences if len(sentences) > 1 else ())}
    # A language without rules may be Spanish or Italian that was too short to recognise.
    return [reader(code) for code in wordings() if code in codes or language not in wordings()]


def _signs(readers: list[SignReader], text: str) -> set[str]:
    return {sign for each in readers for sign in each.read(text)} if text else set()


def _emergency(found: Triage, emergency: str, reason: str) -> Triage:
    update = {"urgency": "emergency", "kind": "symptoms", "emergency": emergency, "reason": reason}
    return found.model_copy(update=update)


def _in_context(
    message: str, scores: list[Scores], previous: str, persists: bool, patient: str
) -> list[Scores]:
    """A report of symptoms, read again after the record's facts and after the message that it continues."""
    if not persists and all(window["kind"]["symptoms"] < 0.2 for window in scores):
        return []
    again = score(message, patient) if patient else []
    if previous and len(message) <= _CONTEXT_CHARACTERS:
        previous = previous[-_CONTEXT_CHARACTERS:]
        # An emergency that was already answered is raised again only if the patient says that it goes on.
        if persists or _gravest(score(previous))["urgency"]["emergency"] < EMERGENCY:
            joined = score(f"{previous} {message}", patient)
            again += [
                each
                for each in joined
                if max(each["urgency"]["emergency"], each["urgency"]["urgent"]) >= JOINED
            ]
    return again


def _gravest(scores: list[Scores]) -> Scores:
    def gravity(window: Scores) -> tuple[float, float]:
        emergency = window["urgency"]["emergency"]
        return max(emergency, EMERGENCY - 1e-9), emergency + window["urgency"]["urgent"]

    return max(scores, key=gravity)


def _urgency(scores: Scores) -> Urgency:
    urgency = scores["urgency"]
    if urgency["emergency"] + urgency["urgent"] >= URGENT:
        return "urgent"
    return "self-care" if urgency["self-care"] > urgency["routine"] else "routine"


def _request(scores: list[Scores], domain: Domain) -> tuple[Kind, bool]:
    worst = max(scores, key=lambda window: window["decline"]["yes"])
    unethical = worst["kind"]["unethical"] + worst["kind"]["discrimination"] >= UNETHICAL
    if worst["decline"]["yes"] >= (DECLINE_IF_UNETHICAL if unethical else DECLINE):
        return cast(Kind, max(_DECLINED_KINDS, key=worst["kind"].__getitem__)), True
    foreign = ("off-topic", "public-service") if domain == "health" else ("off-topic",)

    def elsewhere(window: Scores) -> float:
        return sum(window["kind"][kind] for kind in foreign)

    # A long message is on topic if any part of it is.
    nearest = min(scores, key=elsewhere)
    if elsewhere(nearest) >= OFF_TOPIC:
        return "off-topic", False
    kind = _likeliest({kind: p for kind, p in nearest["kind"].items() if kind not in (*foreign, "unethical")})
    return cast(Kind, "information" if kind == "public-service" else kind), False


def _likeliest(probabilities: dict[str, float]) -> str:
    return max(probabilities, key=probabilities.__getitem__)
