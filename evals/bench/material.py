"""What the benchmarks send."""

import functools
from pathlib import Path

from careguard.knowledge.datafiles import read_yaml

PATIENT = {"age": 40, "sex": "male", "conditions": [], "medicines": [], "allergies": []}
"""Enough facts that no turn stops to screen."""
EMERGENCIES = (
    "My dad is clutching his chest and has gone grey and sweaty",
    "she swallowed a handful of my pills ten minutes ago",
    "I can't breathe and my throat is swelling after a bee sting",
    "my wife's face has dropped on one side and her speech is slurred",
)


@functools.cache
def exchanges() -> list[tuple[str, str]]:
    return [(entry["question"], entry["answer"]) for entry in read_yaml(Path(__file__).with_suffix(".yaml"))]


def question(n: int) -> str:
    return exchanges()[n % len(exchanges())][0]


def long_exchanges() -> list[tuple[str, str]]:
    """Ten different answers in one, since a repeated sentence would be checked only once."""
    answers = [answer for _, answer in exchanges()] * 2
    return [(question(n), "\n\n".join(answers[n : n + 10])) for n in range(3)]
