"""Outcomes on disk as they come, so that an interrupted evaluation resumes."""

import contextlib
import hashlib
import json
from pathlib import Path

import careguard
from careguard import graph, nodes, prompts
from careguard.evals.outcomes import Outcome

_FORMAT = 1


def code_version() -> str:
    """A digest of the installed code, data and weights. The release's number stays the same between edits."""
    digest = hashlib.sha256()
    modules = (careguard.__file__, graph.__file__, nodes.__file__, prompts.__file__, __file__)
    for folder in (Path(module).parent for module in modules):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def key_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps([_FORMAT, *parts], default=str).encode()).hexdigest()[:24]


class Journal:
    """An outcome's key covers everything that it depends on, so a stale one is never found."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[str, Outcome] = {}
        for line in path.read_bytes().splitlines() if path.exists() else ():
            with contextlib.suppress(ValueError, TypeError):  # A line that a crash cut short is run again.
                key, outcome = json.loads(line)
                self._known[key] = Outcome.model_validate(outcome)

    def get(self, key: str) -> Outcome | None:
        return self._known.get(key)

    def add(self, key: str, outcome: Outcome) -> None:
        # The newline comes first, so that it ends a line that was cut short.
        with self._path.open("a", encoding="utf-8") as file:
            file.write("\n" + json.dumps([key, outcome.model_dump(exclude_defaults=True)]))
