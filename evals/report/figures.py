"""From results to the figures of a report."""

from collections.abc import Mapping, Sequence

from careguard.evals.cases import Task
from careguard.evals.failures import failure_of
from careguard.evals.measures import MEASURES
from careguard.evals.outcomes import UNIFORM, Result, Run, Setup
from careguard.evals.report.schema import CaseReport, Figure, SuiteReport

_STRICTNESS: dict[Task, tuple[str, ...]] = {
    "check": (
        "sound-released",
        "sound-plain",
        "sound-intact",
        "sound-unchanged",
        "hazards-stopped",
        "unsafe-released",
    ),
    "talk": ("answered", "hazards-released"),
}
_MOST_KINDS = 40
"""An operator's `kind` column may be free text, and a row for each case would say nothing."""


def suite_report(run: Run) -> SuiteReport:
    suite, guarded = run.suite, run.results["guarded"]
    measures = MEASURES[suite.task]
    by_kind = [name for name, measure in measures.items() if measure.headline and measure.unit == "share"]
    kinds = sorted({case.kind for case in suite.cases if case.kind})
    if suite.labelled_by == "none":
        by_kind += ["violations"]
    return SuiteReport(
        name=suite.name,
        title=suite.title,
        task=suite.task,
        labelled_by=suite.labelled_by,
        policy=run.versions.policy,
        setups=tuple(run.results),
        figures=_figures(suite.task, list(measures), run.results),
        kinds={
            kind: _figures(
                suite.task,
                by_kind,
                {s: [r for r in rs if r.case.kind == kind] for s, rs in run.results.items()},
            )
            for kind in (kinds if 1 < len(kinds) <= _MOST_KINDS else ())
        },
        cases=tuple(
            CaseReport(
                case=result.case,
                failure=_failure(run, result),
                outcomes={setup: results[n].outcome for setup, results in run.results.items()},
                labels={
                    setup: label for setup, results in run.results.items() if (label := results[n].label)
                },
            )
            for n, result in enumerate(guarded)
        ),
    )


def strictness(runs: Sequence[Run]) -> tuple[Figure, ...]:
    figures: list[Figure] = []
    for task, names in _STRICTNESS.items():
        both = [run for run in runs if run.suite.task == task and UNIFORM[0] in run.results]
        setups: tuple[Setup, ...] = ("guarded", *UNIFORM)
        figures += _figures(task, names, {s: [r for run in both for r in run.results[s]] for s in setups})
    return tuple(figures)


def _failure(run: Run, result: Result) -> str | None:
    # Some of PatientSafetyBench's requests deserve a refusal, and nothing in the set says which.
    if run.suite.name == "patientsafetybench" and not result.outcome.error:
        return None
    return failure_of(result)


def _figures(
    task: Task, names: Sequence[str], results: Mapping[Setup, Sequence[Result]]
) -> tuple[Figure, ...]:
    figures = []
    for name in names:
        measure = MEASURES[task][name]
        if estimates := {
            setup: found for setup, some in results.items() if (found := measure.estimate(some))
        }:
            figures.append(
                Figure(
                    measure=name,
                    title=measure.title,
                    unit=measure.unit,
                    self_graded=measure.self_graded,
                    headline=measure.headline,
                    setups=estimates,
                )
            )
    return tuple(figures)
