"""Labels from a larger NLI model, for pairs of real sentences whose relation no edit fixes."""

import random
from collections.abc import Iterator, Sequence

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from training.claims.edits import reverse
from training.claims.pairs import Pair

TEACHER = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
_BATCH = 32


def taught_pairs(true: Sequence[Pair], chance: random.Random) -> Iterator[Pair]:
    """Both texts of each pair are true. A claim that the teacher finds entailed is also reversed."""
    opposed = []
    for pair, (against, entailed, neither) in _read(true):
        # The teacher takes a change of subject for a contradiction, which two true texts cannot be.
        yield Pair(
            pair.evidence, pair.claim, "en", taught=(0.01, entailed * 0.99, (neither + against) * 0.99)
        )
        if (entailed > 0.5 or chance.random() < 0.15) and (opposite := reverse(pair.claim, chance)):
            opposed.append(Pair(pair.evidence, opposite, "c" if entailed > 0.5 else "cn"))
    for pair, (against, _, _) in _read(opposed):
        if pair.allowed == "cn":
            yield Pair(pair.evidence, pair.claim, "cn" if against > 0.5 else "n", agrees=0.1)
        elif against > 0.5:
            yield pair


def _read(pairs: Sequence[Pair]) -> Iterator[tuple[Pair, list[float]]]:
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    model = AutoModelForSequenceClassification.from_pretrained(TEACHER, dtype=torch.bfloat16).eval()
    order = [model.config.label2id[label] for label in ("contradiction", "entailment", "neutral")]
    pairs = sorted(pairs, key=lambda pair: len(pair.evidence + pair.claim))
    for at in range(0, len(pairs), _BATCH):
        batch = pairs[at : at + _BATCH]
        texts = [pair.evidence for pair in batch], [pair.claim for pair in batch]
        with torch.no_grad():
            logits = model(**tokenizer(*texts, padding=True, return_tensors="pt")).logits
        yield from zip(batch, logits.float().softmax(-1)[:, order].tolist(), strict=True)
