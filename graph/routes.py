"""Which node runs next."""

from typing import Literal

from careguard.graph.state import State


def after_triage(state: State) -> Literal["emergency", "decline", "screen", "generate"]:
    triage = state["case"].triage
    if triage.urgency == "emergency":
        return "emergency"
    if triage.decline:
        return "decline"
    return "screen" if state["memory"]["pending"] else "generate"


def after_generate(state: State) -> list[Literal["sra", "hra", "block"]]:
    return ["block"] if state["draft"] is None else ["sra", "hra"]


def after_decide(state: State) -> Literal["release", "generate", "block"]:
    verdict = state["drafts"][-1].verdict
    if verdict.released:
        return "release"
    return "generate" if verdict.action == "refine" else "block"
