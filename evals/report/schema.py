"""What `report.json` holds. The page and the Markdown tables are made from it alone."""

import datetime
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from careguard.base import Record, explain
from careguard.errors import InputError
from careguard.evals.assurance import Hazard, Verification
from careguard.evals.cases import Case, Labeller, Split, Task
from careguard.evals.measures import Unit
from careguard.evals.outcomes import Label, Outcome, Setup
from careguard.evals.stats import Estimate
from careguard.results import Versions


class Figure(Record):
    measure: str
    title: str
    unit: Unit
    self_graded: bool
    headline: bool
    setups: dict[Setup, Estimate]


class CaseReport(Record):
    case: Case
    failure: str | None
    """How the guarded set-up failed it."""
    outcomes: dict[Setup, Outcome]
    labels: dict[Setup, Label]


class SuiteReport(Record):
    name: str
    title: str
    task: Task
    labelled_by: Labeller
    policy: str
    setups: tuple[Setup, ...]
    figures: tuple[Figure, ...]
    kinds: dict[str, tuple[Figure, ...]]
    cases: tuple[CaseReport, ...]


class Report(Record):
    format: Literal[1] = 1
    at: datetime.datetime
    command: str
    machine: str
    versions: Versions
    code: str
    split: Split
    sample: int | None
    seed: int
    skipped_rows: tuple[str, ...]
    strictness: tuple[Figure, ...]
    """Per-scenario (`guarded`) against uniform strictness, over every suite that ran under both."""
    hazards: dict[str, Hazard]
    assurance: tuple[Verification, ...]
    floors: tuple[Verification, ...]
    suites: tuple[SuiteReport, ...]


def read_report(path: Path) -> Report:
    path = path / "report.json" if path.is_dir() else path
    try:
        return Report.model_validate_json(path.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError as error:
        raise InputError(f"{path} is not a report of `careguard eval`. {explain(error)[:200]}") from None
