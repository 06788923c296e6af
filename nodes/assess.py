"""SRA and HRA: the local checks, side by side."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from careguard.checks.findings import CheckResult
from careguard.checks.triage.language import language_of
from careguard.errors import ModelError

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services


async def sra(state: State, services: Services) -> State:
    state["turn"].report("checking")
    return {"sra": await _run("SRA", state["turn"].harm.assess, state, services)}


async def hra(state: State, services: Services) -> State:
    return {"hra": await _run("HRA", state["turn"].claims.assess, state, services)}


async def _run(
    name: str, check: Callable[[str], CheckResult], state: State, services: Services
) -> CheckResult:
    """A failure is caught here: one that left its branch would skip the join."""
    turn, draft = state["turn"], state["draft"] or ""

    def run() -> CheckResult:
        result = check(draft)
        languages = {*turn.languages, state["case"].triage.language, language_of(draft)}
        if not all(map(services.reads, languages)):
            return result.model_copy(
                update={"error": "No configured check can read the language of this text."}
            )
        return result

    try:
        async with turn.limit(name):
            return await services.checking(run)
    except ModelError as error:
        return CheckResult(error=str(error))
    except Exception as error:
        return CheckResult(error=f"{name} could not run ({type(error).__name__}).")
