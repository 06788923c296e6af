"""`python -m training.triage` trains the triage encoder and writes the weights that ship."""

import os
import random
import sys
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch.optim.swa_utils import AveragedModel
from transformers import get_linear_schedule_with_warmup

from careguard.checks.triage.encoder import FOLDER, HEADS, MAX_TOKENS
from training.export import export_int8
from training.triage.composed import framed_acts, syndromes
from training.triage.examples import DATA, Example, glossed, public, written
from training.triage.network import Network, small_tokenizer
from training.triage.variations import harmless_mentions, vary

EPOCHS = 10
BATCH = 24
_RATE, _LAYER_DECAY = 2e-4, 0.8
_SMOOTHING = 0.03
_AVERAGED_FROM, _AVERAGED_EVERY = 0.5, 25
"""The weights that ship are the mean of those seen every so many steps in the last part of training."""
_HEAD_WEIGHTS = {"urgency": 1.0, "emergency": 0.4, "kind": 0.5, "decline": 0.8}


def epoch_batches(data: Path, rng: random.Random) -> list[list[Example]]:
    """One pass over freshly varied examples, in batches of like length so that little is padding."""
    examples = written("train")
    calm = [e for e in examples if e.source == "requests" and e.kind in [("medicines",), ("information",)]]
    examples += [*glossed(), *framed_acts("train", rng), *syndromes(10, rng), *harmless_mentions(80, rng)]
    examples = [*(vary(example, calm, rng) for example in examples), *public(data, rng)]
    examples.sort(key=lambda example: len(example.text) * rng.uniform(0.8, 1.2))
    batches = [examples[start : start + BATCH] for start in range(0, len(examples), BATCH)]
    rng.shuffle(batches)
    return batches


def loss_of(network: Network, tokenizer: Tokenizer, batch: list[Example]) -> torch.Tensor:
    tokens = tokenizer.encode_batch([example.text for example in batch])
    with torch.autocast("cpu", dtype=torch.bfloat16):
        outputs = network(
            torch.tensor([t.ids for t in tokens]), torch.tensor([t.attention_mask for t in tokens])
        )
    loss = torch.zeros(())
    for (head, labels), scores in zip(HEADS.items(), outputs, strict=True):
        right = torch.tensor([[label in getattr(example, head) for label in labels] for example in batch])
        labelled = right.any(1)
        missed = -scores.masked_fill(~right, -1e4).logsumexp(1) - _SMOOTHING * scores.mean(1)
        loss = loss + _HEAD_WEIGHTS[head] * missed[labelled].sum() / len(batch)
    return loss


def main(data: Path = DATA, target: Path = FOLDER) -> None:
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    torch.manual_seed(0)
    rng = random.Random(0)
    batches = [batch for _ in range(EPOCHS) for batch in epoch_batches(data, rng)]
    tokenizer, kept_ids = small_tokenizer()
    target.mkdir(parents=True, exist_ok=True)
    layout = tokenizer.to_str()
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.enable_padding()
    network = Network(kept_ids).train()
    # Lower layers learn more slowly, which keeps what pretraining knows of words that the examples lack.
    layers = [
        {"params": layer.parameters(), "lr": _RATE * _LAYER_DECAY**depth}
        for depth, layer in enumerate(reversed(network.body.encoder.layer))
    ]
    optimizer = torch.optim.AdamW(
        [
            *layers,
            {"params": network.heads.parameters(), "lr": 3e-3},
        ],
        fused=True,
    )
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 12, len(batches) * 5 // 4)
    mean = AveragedModel(network)
    for step, batch in enumerate(batches):
        loss = loss_of(network, tokenizer, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step >= len(batches) * _AVERAGED_FROM and step % _AVERAGED_EVERY == 0:
            mean.update_parameters(network)
        if step % 50 == 0:
            print(f"triage: step {step} of {len(batches)}, loss {loss.item():.3f}", file=sys.stderr)
    export_int8(
        mean.module, target / "model.onnx", inputs=["input_ids", "attention_mask"], outputs=list(HEADS)
    )
    (target / "tokenizer.json").write_text(layout, encoding="utf-8")


if __name__ == "__main__":
    main()
