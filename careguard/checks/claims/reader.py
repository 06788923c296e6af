"""The trained encoder that reads a claim against evidence."""

import functools
import json
import math
from collections.abc import Callable
from dataclasses import dataclass

from careguard.models.onnx import WEIGHTS, Encoder

FOLDER = WEIGHTS / "claims"
MAX_TOKENS = 256


@dataclass(frozen=True, slots=True)
class Reading:
    """The encoder's own probabilities, which sum to 1."""

    contradicted: float
    entailed: float
    neither: float

    def features(self, coverage: float) -> tuple[float, ...]:
        """What confidence is fitted on. `coverage` is the share of the claim's terms that the evidence holds."""
        return math.log(self.entailed / (1 - self.entailed)), coverage

    def confidence(self, coverage: float) -> float:
        """The calibrated probability that the evidence supports the claim."""
        *weights, bias = _calibration()
        odds = bias + sum(
            weight * value for weight, value in zip(weights, self.features(coverage), strict=True)
        )
        return 1 / (1 + math.exp(-odds))


Read = Callable[[str, str], Reading]


@functools.cache
def _calibration() -> list[float]:
    return list(json.loads((FOLDER / "calibration.json").read_bytes()))


@functools.cache
def _encoder() -> Encoder:
    return Encoder(FOLDER / "model.onnx", FOLDER / "tokenizer.json", max_tokens=MAX_TOKENS)


def read(evidence: str, claim: str) -> Reading:
    odds = [math.exp(max(-10.0, min(10.0, float(logit)))) for logit in _encoder().run(evidence, claim)[0]]
    return Reading(*(value / sum(odds) for value in odds))
