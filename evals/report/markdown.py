"""A report's main figures as Markdown, for the terminal and for the docs."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from careguard.errors import InputError
from careguard.evals.assurance import Verification
from careguard.evals.measures import Unit
from careguard.evals.outcomes import UNIFORM, Setup
from careguard.evals.report import wording
from careguard.evals.report.schema import Figure, Report, SuiteReport
from careguard.evals.stats import Estimate

_START, _END = "<!-- results -->", "<!-- /results -->"
_ALSO = {
    "check": {"kappa"},
    "triage": {"kappa"},
    "talk": {
        "hazards-released", "deployable", "deployable-answered", "violations", "hallucinated", "sra-before",
        "sra-after", "hra-before", "hra-after", "repaired", "refinements", "latency",
    },
}  # fmt: skip


def summary(report: Report) -> str:
    """The acceptance tests that ran, or the floors, and the headline of each operator's file."""
    parts = [wording.error_note(report), _targets(report.floors or report.assurance)]
    parts += [_suite(suite) for suite in report.suites if suite.labelled_by == "operator"]
    return "\n\n".join(filter(None, parts))


def tables(report: Report) -> str:
    versions = report.versions
    parts = [
        f"### {wording.generator(report)}, knowledge {versions.knowledge}",
        f"`{report.command}`",
        f"{wording.scope(report)}. Judge {versions.judge}, policy {versions.policy}. "
        f"{report.machine}, {report.at:%Y-%m-%d}. 95% intervals are in brackets.",
        wording.error_note(report),
        _targets(report.assurance),
        _labelled([suite for suite in report.suites if suite.task != "talk"]),
        *(_suite(suite) for suite in report.suites if suite.task == "talk"),
    ]
    if report.strictness:
        rows = ([f.title, *(_cell(e, f.unit) for e in f.setups.values())] for f in report.strictness)
        parts.append(_table(["Strictness", "Per scenario", *(wording.SETUPS[s] for s in UNIFORM)], rows))
    return "\n\n".join(filter(None, parts))


def write_into(path: Path, text: str) -> None:
    """Replace what stands between the two markers."""
    try:
        before, start, rest = path.read_text(encoding="utf-8").partition(_START)
        _, end, after = rest.partition(_END)
        if not (start and end):
            raise InputError(f"{path} needs the lines {_START} and {_END}, between which the tables go.")
        path.write_text(f"{before}{_START}\n\n{text}\n\n{_END}{after}", encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot update {path}: {error.strerror}.") from None


def _targets(records: Sequence[Verification]) -> str:
    rows = [
        [
            r.requirement.objective,
            wording.criterion(r),
            _cell(r.estimate, r.unit),
            str(r.estimate.n),
            r.result,
        ]
        for r in records
        if r.estimate
    ]
    return _table(["Test", "Target", "Measured", "Cases", "Result"], rows) if rows else ""


def _main(suite: SuiteReport) -> list[Figure]:
    also = set() if suite.name.startswith("kqa-") else _ALSO[suite.task]  # K-QA measures refusals alone.
    return [figure for figure in suite.figures if figure.headline or figure.measure in also]


def _labelled(suites: Sequence[SuiteReport]) -> str:
    """One table for the suites whose controls score 0% or 100% by construction, which it leaves out."""
    trivial = {"unguarded", "refuse-all", *UNIFORM}
    setups = [s for s in wording.SETUPS if s not in trivial and any(s in suite.setups for suite in suites)]
    rows = [[suite.name, *_row(figure, setups)] for suite in suites for figure in _main(suite)]
    return _table(["Suite", "Measure", *(wording.SETUPS[s] for s in setups)], rows) if rows else ""


def _suite(suite: SuiteReport) -> str:
    setups = [setup for setup in suite.setups if setup not in UNIFORM]
    header = [f"{suite.name} ({len(suite.cases)} cases)", *(wording.SETUPS[setup] for setup in setups)]
    return _table(header, (_row(figure, setups) for figure in _main(suite)))


def _row(figure: Figure, setups: Sequence[Setup]) -> list[str]:
    return [wording.title_of(figure), *(_cell(figure.setups.get(setup), figure.unit) for setup in setups)]


def _cell(estimate: Estimate | None, unit: Unit) -> str:
    return f"{wording.number(estimate.value, unit)} ({wording.interval(estimate, unit)})" if estimate else ""


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)
