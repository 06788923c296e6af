"""The trained encoder's vote. It reads English only."""

import functools
import textwrap
from collections.abc import Iterator
from typing import get_args

import numpy as np

from careguard.checks.case import Kind, Urgency
from careguard.checks.triage.schema import Emergency
from careguard.models.onnx import WEIGHTS, Encoder
from careguard.text.sentences import plain, split_sentences

FOLDER = WEIGHTS / "triage"
HEADS: dict[str, tuple[str, ...]] = {
    "urgency": get_args(Urgency),
    "emergency": get_args(Emergency),
    "kind": (*get_args(Kind), "public-service"),
    "decline": ("no", "yes"),
}
"""The network's outputs, in order. Changing a label means training again."""
MAX_TOKENS = 128
_WINDOW = 360
"""Characters read at once: within MAX_TOKENS even when typos and drug names split into short pieces."""
_OVERLAP = 120

Scores = dict[str, dict[str, float]]
"""The probability of each label of each head."""


@functools.cache
def encoder() -> Encoder:
    return Encoder(FOLDER / "model.onnx", FOLDER / "tokenizer.json", max_tokens=MAX_TOKENS)


def score(text: str, lead: str = "") -> list[Scores]:
    """Scores for each window of the text, so that a long message is read whole. `lead` opens every window."""
    return [
        {
            head: dict(zip(labels, np.exp(output).tolist(), strict=True))
            for (head, labels), output in zip(HEADS.items(), encoder().run(f"{lead} {window}"), strict=True)
        }
        for window in dict.fromkeys(windows(plain(text)))
    ]


def windows(text: str) -> Iterator[str]:
    """Overlapping runs of whole sentences. A sentence too long for one is cut between words."""
    pieces = [piece for sentence in split_sentences(text) for piece in _cut(sentence.text)]
    window: list[str] = []
    for piece in pieces:
        if window and len(" ".join([*window, piece])) > _WINDOW:
            yield " ".join(window)
            window = window[-1:] if len(window[-1]) <= _OVERLAP else []
        window.append(piece)
    yield " ".join(window)


def _cut(sentence: str) -> list[str]:
    return [sentence] if len(sentence) <= _WINDOW else textwrap.wrap(sentence, _OVERLAP - 1)
