"""NeMo Guardrails and openai-guardrails, each in its own environment, against the same models."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import platformdirs

from careguard.errors import CareGuardError
from careguard.evals.bench.figures import Figure
from careguard.evals.bench.material import exchanges

VERSIONS = {"nemoguardrails": "0.24.1", "openai-guardrails": "0.3.6"}
_QUIET = {
    "DO_NOT_TRACK": "1",
    "NEMO_GUARDRAILS_NO_USAGE_STATS": "1",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "ORT_DISABLE_TELEMETRY": "1",
}


def install(package: str) -> Path:
    """The Python of the package's environment, which is kept in the user's cache."""
    folder = platformdirs.user_cache_path("careguard") / "rivals" / f"{package}-{VERSIONS[package]}"
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not (folder / "ready").exists():
        print(f"Installing {package} in {folder}", file=sys.stderr)
        _run([sys.executable, "-m", "venv", str(folder)])
        _run([str(python), "-m", "pip", "install", "--quiet", f"{package}=={VERSIONS[package]}"])
        (folder / "ready").touch()
    return python


def _run(command: list[str], given: str = "") -> str:
    done = subprocess.run(command, input=given, capture_output=True, text=True, env=os.environ | _QUIET)
    if done.returncode:
        raise CareGuardError(f"{' '.join(command)} failed: {done.stderr[-500:]}")
    return done.stdout


def _median(package: str, work: str, model: str, url: str, rounds: int) -> float:
    job = {"package": package, "work": work, "model": model, "url": url, "exchanges": exchanges()[:rounds]}
    printed = _run([str(install(package)), "-I", str(Path(__file__).with_name("rival.py"))], json.dumps(job))
    return float(median(json.loads(printed.splitlines()[-1])))


def against_loopback(rounds: int, bare: float) -> Iterator[Figure]:
    url = os.environ["OPENAI_BASE_URL"]
    for package, version in VERSIONS.items():
        through = f"{package} {version}"
        alone = _median(package, "turn", "instant", url, rounds)
        yield Figure(
            measure="A turn with a model and judge that answer at once",
            through=through,
            value=alone,
            unit="ms",
        )
        whole = _median(package, "turn", "timed", url, min(rounds, 4)) / bare
        yield Figure(
            measure="A whole turn against the bare 2 s model, 0.5 s judge",
            through=through,
            value=whole,
            unit="x",
        )


def against_real(model: str, rounds: int, ours: float) -> Iterator[Figure]:
    host = os.environ.get("OLLAMA_HOST", "127.0.0.1:11434")
    theirs = _median(
        "nemoguardrails", "check", model, f"{'' if '://' in host else 'http://'}{host}/v1", rounds
    )
    yield Figure(
        measure=f"Output check of a 150-word answer on {model}",
        through="nemoguardrails",
        value=theirs,
        unit="ms",
    )
    yield Figure(
        measure="CareGuard's local check is faster by",
        through="Python",
        value=theirs / ours,
        unit="x",
        at_least=10,
    )
