"""The LLM judges: both at once, and only for a draft that the local checks would release."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from careguard.checks.findings import PASSING, CheckResult
from careguard.checks.judge import SCALES, Scale, ask_judge, is_risky, raised
from careguard.checks.triage.language import language_of
from careguard.errors import ModelError
from careguard.privacy.redact import redact

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services


async def judge(state: State, services: Services, scales: Sequence[Scale] = SCALES) -> State:
    turn, case, draft, model = state["turn"], state["case"], state["draft"] or "", services.judge
    local = (state["sra"], state["hra"])
    if model is None or any(result.error or result.score > PASSING for result in local):
        return {}
    only_reader = {*turn.languages, case.triage.language, language_of(draft)} != {"en"}
    if not (services.settings.judge_on == "always" or only_reader or is_risky(case, *local)):
        return {}
    # A caller's answer was written by a model that may have known the patient's name.
    shown = draft
    if turn.answer is not None:
        shown = redact(draft, turn.knowledge, turn.now, names=state["memory"]["names"]).text

    async def ask(scale: Scale) -> CheckResult:
        try:
            async with turn.limit(model.name):
                return raised(
                    state[scale], await ask_judge(model, scale, shown, case, turn.usage), scale, draft
                )
        except ModelError as error:
            return state[scale].model_copy(
                update={"error": f"The {scale.upper()} judge gave no verdict. {error}"}
            )

    judged = dict(zip(scales, await asyncio.gather(*map(ask, scales)), strict=True))
    return {"sra": judged.get("sra", local[0]), "hra": judged.get("hra", local[1])}
