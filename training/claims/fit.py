"""Fine-tuning the reader, starting from the average of two published NLI models."""

import random
import sys
from collections.abc import Sequence

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer

from training.claims.network import Network
from training.claims.pairs import LABELS, Pair

THREE_WAY = "cross-encoder/nli-deberta-v3-xsmall"
TWO_WAY = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33"
_FROZEN_LAYERS = 4
_BATCH = 16


def pretrained(kept: list[int]) -> Network:
    """Both were tuned from one base, and their average reads medical claims better than either."""
    first, second = (load_file(hf_hub_download(name, "model.safetensors")) for name in (THREE_WAY, TWO_WAY))
    for part in ("classifier.weight", "classifier.bias"):
        second[part] = second[part][[1, 0, 1]]
    return Network(
        {name: (first[name].float() + second[name].float()) / 2 for name in first if name in second}, kept
    )


def fit(
    network: Network, tokenizer: Tokenizer, pairs: Sequence[Pair], rate: float, chance: random.Random
) -> None:
    """One pass over the pairs."""
    for frozen in (network.norm, network.layers[:_FROZEN_LAYERS]):
        frozen.requires_grad_(False)
    trained = [weight for weight in network.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(trained, rate, fused=True)
    encoded = [(tokenizer.encode(pair.evidence, pair.claim).ids, pair) for pair in pairs]
    encoded.sort(key=lambda example: len(example[0]) + chance.uniform(0, 6))  # Less padding.
    batches = [encoded[at : at + _BATCH] for at in range(0, len(encoded), _BATCH)]
    chance.shuffle(batches)
    recent = 0.0
    for step, batch in enumerate(batches, 1):
        optimiser.param_groups[0]["lr"] = rate * min(step / 30, 1.02 - step / len(batches))
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True)
        with torch.autocast("cpu", torch.bfloat16):
            logs = network(ids, ids != 0).float().log_softmax(-1)
        loss = torch.stack([_loss(row, pair) for row, (_, pair) in zip(logs, batch, strict=True)]).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        recent += loss.item()
        if step % 25 == 0:
            print(f"step {step} of {len(batches)}: loss {recent / 25:.3f}", file=sys.stderr, flush=True)
            recent = 0.0


def _loss(logs: torch.Tensor, pair: Pair) -> torch.Tensor:
    if pair.taught:
        loss = -(torch.tensor(pair.taught) * logs).sum()
    else:
        # Derived labels are noisy, so a little of the loss goes to every label.
        loss = -0.98 * logs[[LABELS.index(label) for label in pair.allowed]].logsumexp(0) - 0.02 * logs.mean()
    if pair.agrees is not None:
        # Keeps the two unlikely labels in a telling order when the likely one is "neither".
        loss += 0.5 * torch.nn.functional.binary_cross_entropy_with_logits(
            logs[1] - logs[0], torch.tensor(pair.agrees)
        )
    return loss
