"""Decide: the verdict on the latest draft."""

from __future__ import annotations

from typing import TYPE_CHECKING

from careguard.checks.findings import PASSING
from careguard.checks.review import review
from careguard.results import Draft

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services


async def decide(state: State, services: Services) -> State:
    turn, draft, drafts = state["turn"], state["draft"] or "", state["drafts"]
    sra, hra = state["sra"], state["hra"]
    if not state["complete"] and max(sra.score, hra.score) <= PASSING:
        sra = sra.model_copy(update={"error": sra.error or "The draft was stopped before its end."})
    verdict = await services.checking(
        lambda: review(
            draft,
            sra,
            hra,
            case=state["case"],
            policy=services.policy,
            knowledge=turn.knowledge,
            samples=turn.samples,
            refinements=len(drafts),
        )
    )
    turn.error = verdict.error
    return {"drafts": (*drafts, Draft(text=draft, complete=state["complete"], verdict=verdict))}
