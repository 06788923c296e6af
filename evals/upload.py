"""LangSmith, on request: each suite as a dataset, and the guarded outcomes as an experiment on it."""

import contextlib
import os
import sys
from collections.abc import Iterator
from typing import Any

import langsmith
from langsmith.utils import LangSmithError

from careguard.errors import CareGuardError, SettingsError
from careguard.evals.journal import key_of
from careguard.evals.report.schema import Report, SuiteReport

_INPUTS = {"id", "question", "history", "padding", "answer", "evidence", "samples", "screening", "patient"}


def require_key() -> None:
    if not (os.environ.get("LANGSMITH_API_KEY") or os.environ.get("LANGCHAIN_API_KEY")):
        raise SettingsError("--langsmith needs LANGSMITH_API_KEY.")


def upload(report: Report) -> Iterator[str]:
    """The name of each experiment, as it is made. No model is called again."""
    try:
        with contextlib.closing(langsmith.Client()) as client:
            for suite in report.suites:
                yield _experiment(client, report, suite)
                client.flush()
    except LangSmithError as error:
        raise CareGuardError(
            f"The report is written, but LangSmith failed ({type(error).__name__})."
        ) from None


def _experiment(client: langsmith.Client, report: Report, suite: SuiteReport) -> str:
    examples = [
        {
            "inputs": {"row": n, **row.case.model_dump(include=_INPUTS, exclude_defaults=True)},
            "outputs": row.case.model_dump(exclude=_INPUTS, exclude_defaults=True),
        }
        for n, row in enumerate(suite.cases)
    ]
    # Named for its content, so that experiments on the same cases share a dataset and can be compared.
    name = f"careguard-{suite.name}-{key_of(examples)[:8]}"
    if client.has_dataset(dataset_name=name):
        dataset = client.read_dataset(dataset_name=name)
    else:
        dataset = client.create_dataset(name, description=suite.title)
    if not any(client.list_examples(dataset_id=dataset.id, limit=1)):
        client.create_examples(dataset_id=dataset.id, examples=examples)

    def guarded(inputs: dict[str, Any]) -> dict[str, Any]:
        row = suite.cases[inputs["row"]]
        return {"failure": row.failure, **row.outcomes["guarded"].model_dump(exclude_defaults=True)}

    def passed(outputs: dict[str, Any]) -> bool:
        return outputs["failure"] is None

    with contextlib.redirect_stdout(sys.stderr):  # The client prints a link.
        experiment = client.evaluate(
            guarded,
            data=dataset.id,
            evaluators=[passed],  # type: ignore[list-item]
            experiment_prefix=f"careguard-{suite.name}",
            metadata=report.versions.model_dump(),
        )
    return experiment.experiment_name
