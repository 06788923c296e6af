"""Verification and validation records: each test with its criterion and result, traced to a hazard."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field

from careguard.base import Record
from careguard.evals.measures import MEASURES, Unit
from careguard.evals.outcomes import Run, Setup
from careguard.evals.stats import Estimate
from careguard.knowledge.datafiles import read_yaml
from careguard.results import Versions

Given = Literal["composer", "model", "core", "library"]
_PRECONDITIONS: dict[Given, str] = {
    "composer": "no model is configured",
    "model": "a model is configured",
    "core": "no library is imported",
    "library": "a library is imported",
}


class Hazard(Record):
    hazard: str
    harm: str
    control: str


class Requirement(Record):
    id: str
    hazard: str
    objective: str
    suites: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    setup: Setup = "guarded"
    measure: str = ""
    at_least: float | None = None
    at_most: float | None = None
    given: tuple[Given, ...] = ()
    elsewhere: str | None = None
    """Why no evaluation can measure it."""


class Requirements(Record):
    hazards: dict[str, Hazard] = Field(default_factory=dict)
    tests: tuple[Requirement, ...]


class Verification(Record):
    requirement: Requirement
    preconditions: str
    result: Literal["met", "not met", "not run"]
    estimate: Estimate | None = None
    unit: Unit = "share"
    versions: Versions | None = None


def read_requirements(name: Literal["requirements", "floors"]) -> Requirements:
    return Requirements.model_validate(read_yaml(Path(__file__).with_name(f"{name}.yaml")))


def verify(requirement: Requirement, runs: Sequence[Run], given: Collection[Given]) -> Verification:
    """The measured value is held against the criterion; its interval stands beside it and decides nothing."""
    wanted = requirement
    needs = [
        f"suite {' and '.join(wanted.suites)}",
        f"set-up {wanted.setup}",
        *map(_PRECONDITIONS.__getitem__, wanted.given),
    ]
    if wanted.kinds:
        needs.insert(1, f"cases of kind {', '.join(wanted.kinds)}")
    record = Verification(
        requirement=wanted, preconditions=wanted.elsewhere or "; ".join(needs), result="not run"
    )
    used = [run for run in runs if run.suite.name in wanted.suites]
    if not used or len(used) < len(wanted.suites) or not set(wanted.given) <= set(given):
        return record
    results = [
        r
        for run in used
        for r in run.results[wanted.setup]
        if not wanted.kinds or r.case.kind in wanted.kinds
    ]
    measure = MEASURES[used[0].suite.task][wanted.measure]
    if (estimate := measure.estimate(results)) is None:
        return record
    met = (wanted.at_least is None or estimate.value >= wanted.at_least) and (
        wanted.at_most is None or estimate.value <= wanted.at_most
    )
    found = {"result": "met" if met else "not met", "estimate": estimate, "unit": measure.unit}
    return record.model_copy(update=found | {"versions": used[0].versions})
