"""What is derived from the packaged data, kept between starts. Nothing about a patient belongs here."""

import contextlib
import hashlib
import uuid
from collections.abc import Callable

from platformdirs import user_cache_path

_DIGEST = 32


def cached(name: str, key: bytes, build: Callable[[], bytes]) -> bytes:
    """The bytes last built for `name` from the same `key`. A damaged or read-only cache only costs time."""
    path = user_cache_path("careguard") / name
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        if stored[:_DIGEST] == _seal(key, stored[_DIGEST:]):
            return stored[_DIGEST:]
    data = build()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f"{name}.{uuid.uuid4().hex}")
        partial.write_bytes(_seal(key, data) + data)
        partial.replace(path)
    return data


def _seal(key: bytes, data: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(key).digest() + data).digest()
