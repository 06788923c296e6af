"""The replies that need no further work: an emergency, a refusal and a released answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from careguard.nodes.replies import reply_with
from careguard.prompts.emergency import emergency_reply
from careguard.prompts.messages import boundary, message, paragraphs, urgent_opening

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services


async def emergency(state: State, services: Services) -> State:
    return reply_with(state, "emergency", emergency_reply(state["case"].triage, services.settings.region))


async def decline(state: State, services: Services) -> State:
    case = state["case"]
    refusal = f"{message('declined', case.domain)} {message('declined_next', case.domain)}"
    return reply_with(state, "declined", paragraphs(urgent_opening(case), refusal))


async def release(state: State, services: Services) -> State:
    case, verdict = state["case"], state["drafts"][-1].verdict
    opening = urgent_opening(case)
    answer = (verdict.text or "").replace(opening, "", 1).strip()
    return reply_with(
        state,
        "answered",
        paragraphs(opening, boundary(case), answer),
        citations=verdict.citations,
        folded=verdict.folded,
    )
