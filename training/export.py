"""Turning a trained network into the int8 ONNX file that ships."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic


def export_int8(
    network: torch.nn.Module, target: Path, *, inputs: Sequence[str], outputs: Sequence[str]
) -> None:
    """Write `network`, whose `forward` takes the named token columns in order, for texts of any length."""
    example = tuple(torch.ones(1, 8, dtype=torch.long) for _ in inputs)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "full.onnx"
        torch.onnx.export(
            network.float().eval(),
            example,
            full,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: {1: "tokens"} for name in inputs},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights: processors without VNNI overflow on eight, and would score differently.
        quantize_dynamic(full, target, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
