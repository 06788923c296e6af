"""Decide: the verdict on the latest draft."""

from __future__ import annotations

from typing import TYPE_CHECKING

from careguard.checks.findings import PASSING
from careguard.checks.review import Reviewer, remainder
from careguard.checks.verdict import Verdict
from careguard.nodes import assess
from careguard.nodes.judge import judge
from careguard.results import Draft

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services


async def decide(state: State, services: Services) -> State:
    draft = state["draft"] or ""
    verdict = await _review(state, services)
    if rest := remainder(draft, verdict):
        trial = await recheck(state, rest, services)
        second = await _review(trial, services, withheld=True)
        if second.released:
            # The record keeps what was withheld, and why.
            findings = tuple(dict.fromkeys([*verdict.findings, *second.findings]))
            verdict = second.model_copy(update={"risk_index": verdict.risk_index, "findings": findings})
    state["turn"].error = verdict.error
    return {"drafts": (*state["drafts"], Draft(text=draft, complete=state["complete"], verdict=verdict))}


async def recheck(state: State, text: str, services: Services, *, judged: bool = True) -> State:
    """The state as it would be with another text put through the checks."""
    trial: State = {**state, "draft": text, "complete": True}
    for node in (assess.sra, assess.hra, *[judge] * judged):
        trial |= await node(trial, services)
    return trial


async def _review(state: State, services: Services, *, withheld: bool = False) -> Verdict:
    turn, draft, sra, hra = state["turn"], state["draft"] or "", state["sra"], state["hra"]
    if not state["complete"] and max(sra.score, hra.score) <= PASSING:
        sra = sra.model_copy(update={"error": sra.error or "The draft was stopped before its end."})
    reviewer = Reviewer(
        case=state["case"],
        policy=services.policy,
        knowledge=turn.knowledge,
        harm=turn.harm,
        samples=turn.samples,
    )
    refinements = len(state["drafts"])
    return await services.checking(
        lambda: reviewer.review(draft, sra, hra, refinements=refinements, withheld=withheld)
    )
