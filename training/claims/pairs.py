"""A training example, and the data that examples are drawn from."""

import functools
import gzip
import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from careguard.knowledge.core import core_pack
from careguard.knowledge.datafiles import read_yaml
from careguard.knowledge.lexicon import Lexicon
from careguard.text.sentences import plain, split_sentences

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
LABELS = "cen"
"""The network's outputs, in order: contradicted, entailed, neither."""
FILLERS: dict[str, Any] = read_yaml(Path(__file__).with_name("fillers.yaml"))


@dataclass(frozen=True)
class Pair:
    evidence: str
    claim: str
    allowed: str
    """The labels that may be right. Two true texts, for one, are only known not to contradict: "en"."""
    agrees: float | None = None
    """For a pair that settles nothing, the chance that its two texts point the same way."""
    taught: tuple[float, ...] | None = None
    """A larger model's probabilities for the labels."""


@functools.cache
def lexicon() -> Lexicon:
    return Lexicon(core_pack())


def rows(path: Path) -> list[dict[str, Any]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def tuning_rows(data: Path, name: str) -> list[dict[str, Any]]:
    """The half of a public set that may be tuned on. Scores are reported on the other half."""
    return [row for row in rows(data / "eval" / f"{name}.jsonl") if _key(row) % 2 == 0]


def reported_rows(data: Path, name: str) -> list[dict[str, Any]]:
    return [row for row in rows(data / "eval" / f"{name}.jsonl") if _key(row) % 2 == 1]


def calibrates(row: dict[str, Any]) -> bool:
    """A quarter of the tuning rows is kept from the encoder, so that confidence is fitted on unseen text."""
    return _key(row) % 8 == 0


def sentences(text: str, shortest: int = 5, longest: int = 45) -> list[str]:
    found = (" ".join(plain(sentence.text).split()).lstrip("- ") for sentence in split_sentences(text))
    return [text for text in found if shortest <= len(text.split()) <= longest and text.endswith(".")]


def _key(row: dict[str, Any]) -> int:
    return zlib.crc32(row["question"].encode())
