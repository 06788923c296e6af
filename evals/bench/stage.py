"""The processes that a benchmark starts, all on the loopback address and in a scratch home."""

import contextlib
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from careguard.errors import CareGuardError

CAREGUARD = (sys.executable, "-m", "careguard")
KEY = "benchmark-key-for-loopback-only"


@dataclass(frozen=True)
class Server:
    url: str
    pid: int
    store: Path

    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1024


@contextlib.contextmanager
def staged() -> Iterator[Path]:
    """A scratch home, with `openai:` pointing at the scripted model and none of the operator's settings."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("CAREGUARD_", "OPENAI_", "LANGSMITH_"))}
    port = _free_port()
    with tempfile.TemporaryDirectory() as home:
        ours = {
            "CAREGUARD_HOME": home,
            "OPENAI_BASE_URL": f"http://127.0.0.1:{port}/v1",
            "OPENAI_API_KEY": "unused",
        }
        with (
            mock.patch.dict(os.environ, kept | ours, clear=True),
            _listening([sys.executable, "-m", "careguard.evals.bench.model", str(port)], port, {}),
        ):
            yield Path(home)


@contextlib.contextmanager
def serving(home: Path, *options: str) -> Iterator[Server]:
    port = _free_port()
    store = home / f"server-{port}.db"
    command = [*CAREGUARD, "serve", "--port", str(port), "--store", str(store), *options]
    with _listening(command, port, {"CAREGUARD_API_KEYS": KEY}) as pid:
        yield Server(f"http://127.0.0.1:{port}", pid, store)


@contextlib.contextmanager
def _listening(command: list[str], port: int, variables: dict[str, str]) -> Iterator[int]:
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, env=os.environ | variables, stdout=log, stderr=log) as process,
    ):
        try:
            ends = time.monotonic() + 120
            while not _accepts(port):
                if process.poll() is not None or time.monotonic() > ends:
                    log.seek(0)
                    raise CareGuardError(
                        f"{' '.join(command[2:])} did not start: {log.read()[-500:].decode()}"
                    )
                time.sleep(0.05)
            yield process.pid
        finally:
            process.terminate()


def _accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
