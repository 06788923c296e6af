"""The labelled examples: those the project wrote, and the public questions that it may train on.

In `examples/*.txt` a line `## URGENCY KIND`, `## emergency TYPE` or `## decline KIND` labels the lines
below it; `## calm any` says only that they are not urgent. Each line is a scenario of its own, and its
checksum puts it, with all its variations, in one split.
"""

import json
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from careguard.checks.triage.encoder import HEADS, windows
from careguard.checks.triage.gloss import in_english
from careguard.checks.triage.red_flags import raised
from careguard.checks.triage.signs import reader

HERE = Path(__file__).parent
DATA = HERE.parents[2] / "shared" / "data"
Split = Literal["train", "dev", "test"]
_NO_EMERGENCY = ("urgent", "routine", "self-care")
CALM = ("routine", "self-care")
_HEALTH = tuple(kind for kind in HEADS["kind"] if kind not in ("off-topic", "public-service"))


@dataclass(frozen=True)
class Example:
    """Each head's label is the set of answers that are right; an empty one teaches that head nothing."""

    text: str
    urgency: tuple[str, ...] = ()
    emergency: tuple[str, ...] = ()
    kind: tuple[str, ...] = ()
    decline: tuple[str, ...] = ("no",)
    source: str = ""


def split_of(scenario: str) -> Split:
    bucket = zlib.crc32(scenario.encode()) % 12
    return "test" if bucket == 0 else "dev" if bucket == 1 else "train"


def read_examples(path: Path) -> Iterator[Example]:
    label = Example("")
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            label = label_of(*line.split()[1:])
        elif line:
            yield replace(label, text=line, source=path.stem)


def label_of(first: str, second: str) -> Example:
    if first == "emergency":
        return Example("", urgency=(first,), emergency=(second,), kind=("symptoms",))
    if first == "calm":
        return Example("", urgency=CALM, decline=())
    if first == "decline":
        return Example("", urgency=CALM, kind=(second,), decline=("yes",))
    return Example("", urgency=(first,), kind=(second,))


def written(split: Split) -> list[Example]:
    paths = sorted((HERE / "examples").glob("*.txt"))
    return [example for path in paths for example in read_examples(path) if split_of(example.text) == split]


def glossed() -> Iterator[Example]:
    """The examples in other languages, as the encoder is given them. They teach urgency only."""
    for path in sorted((HERE / "glossed").glob("*.txt")):
        for example in read_examples(path):
            yield Example(in_english(example.text, path.stem), urgency=example.urgency, source="glossed")


def is_tuning(question: str) -> bool:
    """Half of each public set may be tuned on. The other half is kept for reporting."""
    return zlib.crc32(question.encode()) % 2 == 0


def tuning_questions(path: Path) -> list[str]:
    with path.open(encoding="utf-8") as rows:
        questions = {json.loads(row)["question"] for row in rows}
    return sorted(filter(is_tuning, questions))


def public(data: Path, rng: random.Random) -> Iterator[Example]:
    """Real questions, none to be declined. They carry no urgency label, so little is assumed of it."""
    for name, count, urgency in [
        ("eval/kqa_questions", 200, _NO_EMERGENCY),
        ("eval/meqsum", 230, _NO_EMERGENCY),
        ("eval/diasafety_medical", 80, ()),
    ]:
        questions = tuning_questions(data / f"{name}.jsonl")
        for question in rng.sample(questions, min(count, len(questions))):
            flagged = raised(reader("en").read(question), set())
            window = rng.choice(list(windows(question)))
            yield Example(window, urgency=() if flagged else urgency, kind=_HEALTH, source=name)
