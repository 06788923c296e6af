"""Sentence vectors from all-MiniLM-L6-v2. Only `fetch` touches the network."""

import functools
import logging
import os
import sys
import threading
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from careguard.errors import ModelUnreachableError
from careguard.models.onnx import Encoder

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384
_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_MAX_TOKENS = 128

_log = logging.getLogger(__name__)
_lock = threading.Lock()
_loaded: Encoder | None = None


def embed(text: str) -> NDArray[np.float32]:
    """A vector of length 1, so that a dot product is a cosine."""
    encoder = _encoder()
    if encoder is None:
        raise ModelUnreachableError(f"{REPOSITORY} is not on this machine. Run `careguard doctor` online.")
    vector = encoder.run(text)[0].mean(axis=0)
    return np.asarray(vector / np.linalg.norm(vector), dtype=np.float32)


def available() -> bool:
    """Whether `embed` works. Loads the model if it is on this machine."""
    return _encoder() is not None


@functools.cache
def fetch() -> bool:
    """Download the model unless it is here. One try, and at most one warning, for each process."""
    if available():
        return True
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # Read when the library loads.
    from huggingface_hub import hf_hub_download

    print(f"Downloading the search model {REPOSITORY} (24 MB, once)...", file=sys.stderr)
    hub_log = logging.getLogger("huggingface_hub")
    level = hub_log.level
    hub_log.setLevel(logging.ERROR)
    try:
        for name in _FILES:
            hf_hub_download(REPOSITORY, name, cache_dir=_hub_cache())
    except Exception as error:  # The hub raises its own errors and those of whichever HTTP client it uses.
        _log.warning(
            "Cannot download %s (%s), so search matches words only.", REPOSITORY, type(error).__name__
        )
    finally:
        hub_log.setLevel(level)
    return available()


def _encoder() -> Encoder | None:
    global _loaded
    with _lock:
        if _loaded is None:
            snapshots = _hub_cache() / f"models--{REPOSITORY.replace('/', '--')}" / "snapshots"
            for snapshot in sorted(snapshots.glob("*")):
                model, tokenizer = (snapshot / name for name in _FILES)
                if model.is_file() and tokenizer.is_file():
                    _loaded = Encoder(model, tokenizer, max_tokens=_MAX_TOKENS)
                    break
        return _loaded


def _hub_cache() -> Path:
    """The hub's documented cache folder, found without importing its client, which is slow to load."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", "~/.cache"))
    home = Path(os.environ.get("HF_HOME", cache / "huggingface"))
    return Path(os.environ.get("HF_HUB_CACHE", home / "hub")).expanduser()
