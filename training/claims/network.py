"""DeBERTa-v3, written out so that it trains and runs quickly on one CPU thread.

Three things differ from the published network. It scores only the relative positions that the pair
can hold, its last layer computes the first token alone, and its word embeddings take four bits each.
"""

import math

import torch
from torch import Tensor, nn

WIDTH, HEADS, LAYERS, BUCKETS = 384, 6, 12, 256
MAX_TOKENS = 256


def _position_buckets() -> Tensor:
    """For each query and key, DeBERTa's bucket of their distance: exact when near, logarithmic when far."""
    distance = torch.arange(MAX_TOKENS)[:, None] - torch.arange(MAX_TOKENS)[None, :]
    near = BUCKETS // 2
    far = torch.ceil(torch.log(distance.abs().clamp(min=near) / near) / math.log(511 / near) * (near - 1))
    return torch.where(distance.abs() <= near, distance, (far.long() + near) * distance.sign())


class PackedEmbedding(nn.Module):
    """A frozen table with two values in each byte and a scale for each word."""

    packed: Tensor
    scale: Tensor
    centre: Tensor

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        centre = table.mean(0)
        table = table - centre
        scale = table.std(1, keepdim=True) * 0.35  # The step with the least error for a bell curve.
        levels = (table / scale + 7.5).round().clamp(0, 15).to(torch.uint8)
        self.register_buffer("packed", levels[:, : WIDTH // 2] * 16 + levels[:, WIDTH // 2 :])
        self.register_buffer("scale", scale)
        self.register_buffer("centre", centre)

    def forward(self, ids: Tensor) -> Tensor:
        packed = self.packed[ids].float()
        high = torch.floor(packed / 16)
        return (torch.cat([high, packed - high * 16], -1) - 7.5) * self.scale[ids] + self.centre


class Projection(nn.Module):
    """A linear map stored as ONNX wants it. Used twice, `nn.Linear` exports a second, unquantised copy."""

    def __init__(self) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(torch.empty(WIDTH, WIDTH)), nn.Parameter(torch.empty(WIDTH))

    def forward(self, x: Tensor) -> Tensor:
        product = x @ self.weight
        return product + self.bias.to(product.dtype)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key = Projection(), Projection()
        self.value, self.mix = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.mixed, self.done = nn.LayerNorm(WIDTH, eps=1e-7), nn.LayerNorm(WIDTH, eps=1e-7)

    def forward(
        self, asking: Tensor, x: Tensor, positions: Tensor, index: Tensor, mask: Tensor | None
    ) -> Tensor:
        def heads(values: Tensor) -> Tensor:
            return values.reshape(values.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)

        def by_distance(projection: Projection) -> Tensor:
            # Sliced after the projection, which ONNX Runtime then works out once, when it loads.
            return heads(projection(positions)).transpose(2, 3)[..., BUCKETS - length : BUCKETS + length]

        length = x.shape[1]
        query, key = heads(self.query(asking)), heads(self.key(x))
        scores = query @ key.transpose(2, 3)
        scores = scores + (query @ by_distance(self.key)).gather(3, index)
        scores = scores + (key @ by_distance(self.query)).gather(3, index.transpose(2, 3)).transpose(2, 3)
        scores = scores / math.sqrt(3 * WIDTH // HEADS)
        if mask is not None:
            scores = scores.masked_fill(~mask[:, None, None, :], -1e4)
        read = (scores.softmax(-1) @ heads(self.value(x))).transpose(1, 2).flatten(2)
        x = self.mixed(asking + self.mix(read))
        return self.done(x + self.down(nn.functional.gelu(self.up(x))))


class Network(nn.Module):
    """Token ids to the logits of contradiction, entailment and neither."""

    buckets: Tensor
    positions: Tensor

    def __init__(self, weights: dict[str, Tensor], kept: list[int]) -> None:
        super().__init__()

        def load(module: nn.Module, name: str) -> None:
            weight = weights[f"{name}.weight"]
            weight = weight.T if isinstance(module, Projection) else weight
            module.load_state_dict({"weight": weight, "bias": weights[f"{name}.bias"]})

        self.words = PackedEmbedding(weights["deberta.embeddings.word_embeddings.weight"][kept])
        self.norm = nn.LayerNorm(WIDTH, eps=1e-7)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.pool, self.classify = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 3)
        load(self.norm, "deberta.encoder.LayerNorm")
        self.register_buffer(
            "positions", self.norm(weights["deberta.encoder.rel_embeddings.weight"]).detach().half()
        )
        self.register_buffer("buckets", _position_buckets().to(torch.int16))
        load(self.norm, "deberta.embeddings.LayerNorm")
        load(self.pool, "pooler.dense")
        load(self.classify, "classifier")
        for number, layer in enumerate(self.layers):
            for ours, theirs in _PARTS.items():
                load(layer.get_submodule(ours), f"deberta.encoder.layer.{number}.{theirs}")

    def forward(self, input_ids: Tensor, mask: Tensor | None = None) -> Tensor:
        count, length = input_ids.shape
        x = self.norm(self.words(input_ids))
        positions = self.positions.float()[None]
        index = (self.buckets[:length, :length].long() + length).expand(count, HEADS, length, length)
        for layer in self.layers[:-1]:
            x = layer(x, x, positions, index, mask)
        x = self.layers[-1](x[:, :1], x, positions, index[:, :, :1], mask)
        return self.classify(nn.functional.gelu(self.pool(x[:, 0])))


_PARTS = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "mix": "attention.output.dense",
    "mixed": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "done": "output.LayerNorm",
}
