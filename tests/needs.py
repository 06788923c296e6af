"""What some tests need from the machine. Lacking it skips the test; in CI a skip fails."""

import contextlib
import socket
import time
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(not (SHARED / "data").is_dir(), reason="needs the public data in ../shared")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(url, process, seconds=90):
    """Wait until a server that the test started answers."""
    ends = time.monotonic() + seconds
    while process.poll() is None and time.monotonic() < ends:
        with contextlib.suppress(httpx.HTTPError):
            if httpx.get(url).is_success:
                return
        time.sleep(0.1)
    pytest.fail(f"{url} did not come up")
