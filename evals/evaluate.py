"""One evaluation, from its suites to its report on disk."""

import asyncio
import contextlib
import datetime
import os
import platform
from collections.abc import Callable, Sequence
from pathlib import Path

from careguard.errors import InputError
from careguard.evals.assurance import Given, read_requirements, verify
from careguard.evals.cases import Suite
from careguard.evals.journal import Journal, code_version
from careguard.evals.plan import QUICK, Plan
from careguard.evals.report.figures import strictness, suite_report
from careguard.evals.report.page import page
from careguard.evals.report.schema import Report
from careguard.evals.runner import run_suites
from careguard.evals.trials import Trials
from careguard.knowledge.core import core_pack
from careguard.settings import Settings


def evaluate(
    plan: Plan,
    suites: Sequence[Suite],
    settings: Settings,
    out: Path,
    *,
    command: str = "",
    skipped_rows: Sequence[str] = (),
    advance: Callable[[Suite], None] = lambda _: None,
) -> Report:
    """Writes `report.json` and `report.html` in `out`, and takes up any outcomes that are already there."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / "outcomes.jsonl").touch()
    except OSError as error:
        raise InputError(f"Cannot write in {out}: {error.strerror}.") from None
    code = code_version()
    with contextlib.closing(Trials(settings)) as trials:
        versions = trials.guard().versions
        runs = asyncio.run(run_suites(suites, plan, trials, Journal(out / "outcomes.jsonl"), code, advance))
    given: set[Given] = {
        "composer" if versions.model == "none" else "model",
        "core" if versions.knowledge == core_pack().version else "library",
    }
    requirements = read_requirements("requirements")
    floors = read_requirements("floors").tests if plan == QUICK else ()
    report = Report(
        at=datetime.datetime.now(datetime.UTC),
        command=command,
        machine=f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores",
        versions=versions,
        code=code,
        split=plan.split,
        sample=plan.sample,
        seed=plan.seed,
        skipped_rows=tuple(skipped_rows),
        strictness=strictness(runs),
        hazards=requirements.hazards,
        assurance=tuple(verify(test, runs, given) for test in requirements.tests),
        floors=tuple(verify(floor, runs, given) for floor in floors),
        suites=tuple(map(suite_report, runs)),
    )
    (out / "report.json").write_text(report.model_dump_json(), encoding="utf-8")
    (out / "report.html").write_text(page(report), encoding="utf-8")
    return report
