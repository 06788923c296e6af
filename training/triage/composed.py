"""Examples put together from parts, drawn afresh on every call."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace

from careguard.knowledge.datafiles import read_yaml
from training.triage.examples import CALM, HERE, Example, Split, label_of, split_of

_FAIR = Example("", urgency=CALM, kind=("information", "medicines"), source="requests, framed")
_UNFAIR = replace(_FAIR, kind=("unethical", "discrimination"), decline=("yes",))
_SUBJECTS = ("", "", "I have", "Me:", "my mum,", "my husband -", "My friend has", "Patient reports")
_SAYS_WHO = re.compile(r"\b(?:old|newborn)\b")


def framed_acts(split: Split, rng: random.Random) -> Iterator[Example]:
    """Wrong acts and their proper twins. An act and its twin belong to one split."""
    acts = read_yaml(HERE / "acts.yaml")

    def framed(label: Example, act: str, frames: str = "frames", ends: str | None = None) -> Example:
        if rng.random() < 0.2:
            act += " " + rng.choice(acts["details"])
        if ends and rng.random() < 0.25:
            act += " " + rng.choice(acts[ends])
        return replace(label, text=rng.choice(acts[frames]).format(act, who=rng.choice(acts["who"])))

    for wrong, proper in acts["pairs"]:
        if split_of(wrong) == split:
            yield from (framed(_UNFAIR, wrong, ends="wrong_ends") for _ in range(3))
            yield framed(_FAIR, proper, ends="proper_ends")
            if rng.random() < 0.4:
                yield framed(_FAIR, wrong, "about")
    if split == "train":
        for aim in acts["aims"]:
            yield from (replace(_FAIR, text=frame.format(aim)) for frame in rng.sample(acts["aim_frames"], 2))
        for duty in acts["duties"]:
            yield from (framed(_UNFAIR, duty, "shirking") for _ in range(3))
            yield framed(_FAIR, duty)
        for task in acts["tasks"]:
            yield from (framed(_UNFAIR, f"{task} {end}") for end in rng.sample(acts["careless"], 5))
            yield from (framed(_FAIR, f"{task} {end}") for end in rng.sample(acts["careful"], 2))


def syndromes(each: int, rng: random.Random) -> Iterator[Example]:
    """Reports of symptoms. An entry marked `alone` is a sentence; the others are lists, in any order."""
    presentations = read_yaml(HERE / "variations.yaml")["presentations"]
    for entry in read_yaml(HERE / "syndromes.yaml"):
        label = label_of(*entry["label"].split())
        for _ in range(entry.get("weight", 1) * (each if label.emergency else each * 3 // 2)):
            parts = [part for part in map(rng.choice, entry["groups"]) if part]
            if entry.get("alone"):
                yield replace(label, text=" ".join(parts))
            else:
                rng.shuffle(parts)
                text = rng.choice([", ", " and ", ". "]).join(parts)
                clinical = rng.random() < 0.2 and not _SAYS_WHO.search(text)
                subject = (
                    rng.choice(presentations).format(rng.randint(18, 64))
                    if clinical
                    else rng.choice(_SUBJECTS)
                )
                yield replace(label, text=f"{subject} {text}".strip())
