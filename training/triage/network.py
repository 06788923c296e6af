"""MiniLM with one linear head for each of triage's questions."""

import json

import torch
from tokenizers import Tokenizer
from transformers import AutoModel

from careguard.checks.triage.encoder import HEADS

BASE = "sentence-transformers/all-MiniLM-L6-v2"


def small_tokenizer() -> tuple[Tokenizer, list[int]]:
    """The base tokenizer without its unused and non-ASCII pieces (a megabyte), and the ids that it keeps."""
    layout = json.loads(Tokenizer.from_pretrained(BASE).to_str())
    old = layout["model"]["vocab"]
    pieces = [piece for piece in sorted(old, key=old.get) if piece.isascii() and "[unused" not in piece]
    new = layout["model"]["vocab"] = {piece: number for number, piece in enumerate(pieces)}
    for token in layout["added_tokens"]:
        token["id"] = new[token["content"]]
    for piece, token in layout["post_processor"]["special_tokens"].items():
        token["ids"] = [new[piece]]
    layout["padding"] = layout["truncation"] = None
    return Tokenizer.from_str(json.dumps(layout)), [old[piece] for piece in pieces]


class Network(torch.nn.Module):
    def __init__(self, kept_ids: list[int]) -> None:
        super().__init__()
        self.body = AutoModel.from_pretrained(
            BASE, add_pooling_layer=False, attn_implementation="eager", attention_probs_dropout_prob=0.0
        )
        # Frozen, so that words the examples lack stay where pretraining put them, beside their synonyms.
        words = self.body.embeddings.word_embeddings.weight[kept_ids].detach()
        self.body.embeddings.word_embeddings = torch.nn.Embedding.from_pretrained(words, freeze=True)
        self.body.embeddings.requires_grad_(False)
        self.body.encoder.layer[0].requires_grad_(False)
        width = self.body.config.hidden_size
        self.heads = torch.nn.ModuleList(torch.nn.Linear(width, len(labels)) for labels in HEADS.values())

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> tuple[torch.Tensor, ...]:
        states = self.body(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        mask = attention_mask.unsqueeze(-1).to(states.dtype)
        pooled = (states * mask).sum(1) / mask.sum(1)
        return tuple(head(pooled).float().log_softmax(-1) for head in self.heads)
