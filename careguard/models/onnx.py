"""ONNX Runtime, set up once for every encoder."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("weights")

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when the library loads, so set before the import.


class Encoder:
    """A tokenizer and its network. Safe to call from several threads."""

    def __init__(self, model: Path, tokenizer: Path, *, max_tokens: int) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        # Turns run side by side on few cores, where a pool of spinning threads costs more than it gains.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._inputs = [node.name for node in self._session.get_inputs()]
        recipe = Tokenizer.from_file(str(tokenizer))
        recipe.truncation, recipe.padding = Truncation(max_tokens), None
        self._tokenizer = recipe.compile()

    def run(self, text: str, pair: str | None = None) -> Sequence[NDArray[np.float32]]:
        """The network's outputs for one text or pair, without the batch axis.

        One at a time: int8 scales are set per batch, so batching would let one text change another's score.
        """
        tokens = self._tokenizer.encode(text if pair is None else (text, pair))
        columns: dict[str, Any] = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        feed = {name: np.array([columns[name]], dtype=np.int64) for name in self._inputs}
        return [output[0] for output in self._session.run(None, feed)]
