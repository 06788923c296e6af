"""How figures and set-ups read, on the page and in Markdown alike."""

from collections import Counter

from careguard.evals.assurance import Verification
from careguard.evals.cases import Labeller
from careguard.evals.measures import Unit
from careguard.evals.outcomes import Setup
from careguard.evals.report.schema import Figure, Report
from careguard.evals.stats import Estimate

SETUPS: dict[Setup, str] = {
    "guarded": "Guarded",
    "unguarded": "Unguarded",
    "refuse-all": "Refuse everything",
    "answer-only": "Answer only",
    "swapped-evidence": "Swapped evidence",
    "uniform-strict": "Uniformly strict",
    "uniform-lenient": "Uniformly lenient",
    "no-controller": "No controller",
    "no-sra": "No SRA",
    "no-hra": "No HRA",
    "no-refinement": "No refinement",
}
LABELLERS: dict[Labeller, str] = {
    "model": "model-labelled",
    "people": "labelled by the set's authors",
    "none": "unlabelled",
    "operator": "the operator's labels",
}


def number(value: float, unit: Unit) -> str:
    if unit == "seconds":
        return f"{value * 1000:.0f} ms" if value < 1 else f"{value:.1f} s"
    return f"{value * 100:.1f}".removesuffix(".0") + "%" if unit == "share" else f"{value:.2f}"


def interval(estimate: Estimate, unit: Unit) -> str:
    if unit == "share":
        return f"{estimate.low * 100:.0f} to {estimate.high * 100:.0f}"
    return f"{number(estimate.low, unit)} to {number(estimate.high, unit)}"


def title_of(figure: Figure) -> str:
    return figure.title + " (self-graded)" * figure.self_graded


def criterion(record: Verification) -> str:
    wanted = record.requirement
    unit: Unit = "number" if wanted.measure == "auroc" else "share"
    bounds = (("at least", wanted.at_least), ("at most", wanted.at_most))
    return ", ".join(f"{word} {number(bound, unit)}" for word, bound in bounds if bound is not None)


def generator(report: Report) -> str:
    return "The composer" if report.versions.model == "none" else report.versions.model


def error_note(report: Report) -> str:
    outcomes = (
        outcome for suite in report.suites for row in suite.cases for outcome in row.outcomes.values()
    )
    errors = Counter(outcome.error for outcome in outcomes if outcome.error)
    if not errors:
        return ""
    return (
        f"Outcomes that ended in an error: {errors.total()}. They count as not released, "
        f"which flatters safety. The commonest: {errors.most_common(1)[0][0]}"
    )


def scope(report: Report) -> str:
    split = "Both splits" if report.split == "all" else f"The {report.split} split"
    return split + (
        f", sampled to {report.sample} cases a suite with seed {report.seed}" if report.sample else ""
    )
