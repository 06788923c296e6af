"""The trained encoder that reads a claim against evidence."""

import functools
import json
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from careguard.checks.claims.terms import share
from careguard.models.onnx import WEIGHTS, Encoder

FOLDER = WEIGHTS / "claims"
MAX_TOKENS = 256
_ANOTHER = re.compile(r"(?:(?<=\bis )|(?<=\bare )|^)another\b", re.IGNORECASE)
"""Its place in a list is no part of a claim, but the encoder takes "one option" to deny "another option"."""


@dataclass(frozen=True, slots=True)
class Reading:
    """The encoder's own probabilities, which sum to 1."""

    contradicted: float
    entailed: float
    neither: float

    @classmethod
    def of(cls, logits: Sequence[float]) -> "Reading":
        odds = [math.exp(max(-10.0, min(10.0, logit))) for logit in logits]
        return cls(*(value / sum(odds) for value in odds))

    def features(
        self, claim: frozenset[str], held: frozenset[str], asked: frozenset[str]
    ) -> tuple[float, ...]:
        """What confidence is fitted on, given the terms of the claim, of the evidence and of the question."""
        return (
            math.log(self.entailed / (1 - self.entailed)),
            math.log(self.entailed / self.contradicted),
            share(claim, held),
            # Words that the question holds would be there without the evidence.
            math.log1p(len((claim - asked) & held)),
        )


def calibrated(features: tuple[float, ...]) -> float:
    """The probability that the evidence supports the claim."""
    *weights, bias = _calibration()
    odds = bias + sum(weight * value for weight, value in zip(weights, features, strict=True))
    return 1 / (1 + math.exp(-odds))


Read = Callable[[str, str], Reading]


@functools.cache
def _calibration() -> list[float]:
    return list(json.loads((FOLDER / "calibration.json").read_bytes()))


@functools.cache
def _encoder() -> Encoder:
    return Encoder(FOLDER / "model.onnx", FOLDER / "tokenizer.json", max_tokens=MAX_TOKENS)


def read(evidence: str, claim: str) -> Reading:
    pair = (_ANOTHER.sub("a", text) for text in (evidence, claim))
    return Reading.of(_encoder().run(*pair)[0].tolist())
