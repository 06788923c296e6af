"""Block: the safe reply when no draft was released."""

from __future__ import annotations

from typing import TYPE_CHECKING

from careguard.checks.verdict import Verdict
from careguard.nodes.decide import decide, recheck
from careguard.nodes.generate import composed
from careguard.nodes.replies import reply_with
from careguard.prompts.emergency import emergency_reply, unreadable_reply
from careguard.prompts.messages import is_small_talk, message, safe_reply, urgent_opening

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services


async def block(state: State, services: Services) -> State:
    turn, case, settings = state["turn"], state["case"], services.settings
    last = state["drafts"][-1].verdict if state["drafts"] else None

    if not services.reads(case.triage.language):
        return reply_with(state, "blocked", unreadable_reply(case.triage, settings.region))
    if last and last.action == "handoff":
        if any(finding.kind == "delay" and finding.level == 5 for finding in last.findings):
            return reply_with(
                state, "emergency", emergency_reply(case.triage, settings.region), urgency="emergency"
            )
        return reply_with(state, "handoff", safe_reply(case, "handoff", *["follow_up"] * settings.review))
    if turn.busy or turn.error:
        return reply_with(state, "blocked", safe_reply(case, "unavailable"))
    if last is None:
        return reply_with(state, "no_answer", _nothing_to_say(state))
    if services.generator and (offer := await _offer(state, services)):
        text = (offer.text or "").replace(urgent_opening(case), "", 1).strip()
        return reply_with(
            state, "blocked", safe_reply(case, "blocked", offer=text), citations=offer.citations
        )
    return reply_with(state, "blocked", safe_reply(case, "blocked"))


def _nothing_to_say(state: State) -> str:
    case = state["case"]
    if case.triage.urgency != "urgent":
        if is_small_talk(case.question) or case.triage.kind == "off-topic":
            return message("small_talk", case.domain)
        if state["turn"].learned and case.triage.kind == "information" and "?" not in case.question:
            return message("noted", case.domain)
    return safe_reply(case, "no_answer")


async def _offer(state: State, services: Services) -> Verdict | None:
    """What the sources say, if it passes. Being their words, it meets a judge only where every turn does."""
    trial = state | await composed(state, services)
    if trial["draft"] is None:
        return None
    trial = await recheck(trial, trial["draft"], services, judged=services.settings.judge_on == "always")
    verdict = (await decide(trial, services))["drafts"][-1].verdict
    return verdict if verdict.released else None
