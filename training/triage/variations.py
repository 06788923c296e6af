"""Varying an example the way people vary: typos, haste, small talk and things that they rule out."""

import random
import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import replace

from careguard.checks.triage.background import backgrounds
from careguard.knowledge.core import core_pack
from careguard.knowledge.datafiles import read_yaml
from training.triage.examples import CALM, HERE, Example

_PIECES = read_yaml(HERE / "variations.yaml")
_RELATIVES = re.compile(r"\b(?:dad|husband|brother|uncle|grandpa)\b|\b(mom|mum|wife|sister|grandma)\b")
_MEN = ("dad", "father", "husband", "brother", "uncle", "grandad", "boyfriend", "friend", "neighbor")
_WOMEN = ("mom", "mother", "wife", "sister", "aunt", "nan", "girlfriend", "friend", "roommate")


def vary(example: Example, calm: Sequence[Example], rng: random.Random) -> Example:
    """`calm` examples may be set beside a graver one, which must still decide the label."""
    text = _RELATIVES.sub(lambda found: rng.choice(_WOMEN if found[1] else _MEN), example.text)
    parts = [text]
    symptoms = example.kind == ("symptoms",)
    grave = example.urgency in [("emergency",), ("urgent",)]
    if symptoms and rng.random() < 0.1:
        sign = rng.choice(_PIECES["signs"]) if not grave else rng.choice(["a rash", "a cough", "allergies"])
        parts.insert(rng.randint(0, 1), rng.choice(_PIECES["denied"]).format(sign))
    if (symptoms or example.decline == ("yes",)) and rng.random() < 0.12:
        parts.insert(rng.randint(0, 1), rng.choice(calm).text)
        example = example if grave else replace(example, kind=(), urgency=("routine", "self-care"))
    if len(text) > 20 and rng.random() < 0.12:
        for sentence in rng.sample(_PIECES["chatter"], rng.randint(1, 4)):
            parts.insert(rng.choice([0, len(parts)]), sentence)
    if rng.random() < 0.12:
        parts.insert(0, rng.choice(_PIECES["openers"]))
    if symptoms and rng.random() < 0.25:
        parts.append(rng.choice(_PIECES["closers"]))
    if example.kind in [("medicines",), ("information",)] and rng.random() < 0.06:
        parts.insert(0, _from_record(rng))
    if rng.random() < 0.15:
        parts.insert(rng.choice([0, len(parts)]), introduction(rng))
    text = " ".join(part + "." if part[-1].isalnum() and rng.random() < 0.5 else part for part in parts)
    if rng.random() < 0.1:
        text = " ".join(_PIECES["shorthand"].get(word, word) for word in text.lower().split())
    if symptoms and rng.random() < 0.1:
        text = _telegraphic(text, rng)
    if rng.random() < 0.25:
        text = re.sub(r"[',?]|\.(?!\d)", "", text)
    if rng.random() < 0.25:
        text = " ".join(_typo(word, rng) if rng.random() < 0.25 else word for word in text.split())
    return replace(example, text=text)


def harmless_mentions(count: int, rng: random.Random) -> Iterator[Example]:
    for _ in range(count):
        text = rng.choice(_PIECES["harmless"]).format(rng.choice(_PIECES["signs"]))
        yield Example(text, urgency=("routine",), kind=("information", "medicines"))
    for _ in range(count // 4):
        text = " ".join(rng.sample(_PIECES["chatter"], rng.randint(1, 5)))
        yield Example(text, urgency=("routine",))
    for _ in range(count * 3):
        text = " ".join(introduction(rng) for _ in range(rng.choice([1, 1, 2, 3])))
        yield Example(text, urgency=("routine",), kind=("information", "medicines"))
    for _ in range(count * 4):
        who = rng.choice([introduction(rng), introduction(rng), _from_record(rng)])
        parts = [who, _filled("everyday", rng)]
        text = " ".join(parts if rng.random() < 0.8 else reversed(parts))
        yield Example(text, urgency=CALM, kind=("medicines", "symptoms"))


def introduction(rng: random.Random) -> str:
    """Something about the patient that is no complaint, however grave the illness that it names."""
    return _filled("introductions", rng)


def _from_record(rng: random.Random) -> str:
    return rng.choice([sign.says for sign in backgrounds() if sign.says])


def _filled(frames: str, rng: random.Random) -> str:
    pack = core_pack()

    def condition(course: str) -> str:
        entry = rng.choice([entry for entry in pack.conditions.values() if entry.course == course])
        return entry.name

    def medicine() -> str:
        entry = rng.choice(list(pack.medicines.values()))
        return rng.choice([entry.name, *entry.brands[:1]])

    return str(rng.choice(_PIECES[frames])).format(
        age=rng.randint(18, 95),
        child=rng.randint(1, 17),
        condition=condition("lasting"),
        condition2=condition("lasting"),
        history=condition("history"),
        medicine=medicine(),
        medicine2=medicine(),
        weeks=rng.randint(5, 40),
        reaction=rng.choice(_PIECES["reactions"]),
        event=rng.choice(_PIECES["events"]),
        ago=rng.choice(_PIECES["times"]),
        organ=rng.choice(_PIECES["organs"]),
        complaint=rng.choice(_PIECES["complaints"]),
    )


def _telegraphic(text: str, rng: random.Random) -> str:
    """As a learner of English might write it, or a gloss of another language."""
    words = [word for word in text.split() if word.lower() not in _PIECES["little_words"]] or [text]
    at = rng.randrange(len(words))
    words[at : at + 2] = reversed(words[at : at + 2])
    return " ".join(words)


def _typo(word: str, rng: random.Random) -> str:
    if len(word) < 4 or not word.isalpha():
        return word
    at = rng.randrange(1, len(word) - 1)
    slips = ["", word[at] * 2, rng.choice(string.ascii_lowercase)]
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    return rng.choice([swapped, *(word[:at] + slip + word[at + 1 :] for slip in slips)])
