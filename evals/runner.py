"""Running every case of a plan, one at a time, so that latency is that of an idle guard."""

from collections.abc import Callable, Sequence

from careguard.errors import ModelUnreachableError
from careguard.evals.cases import Suite
from careguard.evals.journal import Journal, key_of
from careguard.evals.labels import label_of
from careguard.evals.outcomes import Result, Run
from careguard.evals.plan import Plan
from careguard.evals.trials import Trials

_PATIENCE = 3
"""How many cases in a row may find the model unreachable before the evaluation stops."""
_IRRELEVANT = {"home", "store", "encryption_key", "audit_key", "retention_days", "tracing", "review"}


async def run_suites(
    suites: Sequence[Suite],
    plan: Plan,
    trials: Trials,
    journal: Journal,
    code: str,
    advance: Callable[[Suite], None],
) -> list[Run]:
    runs, failures = [], 0
    settings = trials.settings.model_dump(exclude=_IRRELEVANT)
    for suite in suites:
        guard = trials.guard("guarded", suite.policy)
        scope = key_of(code, settings, guard.versions, guard.policy.model_dump_json(), suite.name)
        notes = guard.policy.texts.model_dump().values()
        whole = key_of([case.id for case in suite.cases])
        run = Run(suite, guard.versions, {setup: [] for setup in plan.setups(suite)})
        for case in suite.cases:
            trials.memo.clear()
            for setup, results in run.results.items():
                key = key_of(scope, setup, case.model_dump(), setup == "swapped-evidence" and whole)
                if (outcome := journal.get(key)) is None:
                    outcome = await trials.run(suite, case, setup)
                    if not outcome.error:
                        journal.add(key, outcome)
                unlabelled = suite.task != "talk" or outcome.status == "error"
                results.append(
                    Result(case, outcome, None if unlabelled else label_of(case, outcome.text or "", notes))
                )
            failures = failures + 1 if trials.memo.unreachable else 0
            if failures == _PATIENCE:
                raise ModelUnreachableError(
                    f"{trials.memo.unreachable} Run the same command again to resume."
                )
            advance(suite)
        runs.append(run)
    return runs
