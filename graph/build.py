"""The workflow, and the part of it that judges someone else's answer."""

import dataclasses
import time
from collections.abc import Awaitable, Callable
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from careguard.graph import routes
from careguard.graph.state import Input, State
from careguard.nodes import assess, block, decide, generate, intake, judge, respond, screen, triage
from careguard.nodes.services import Services

Node = Callable[[State, Services], Awaitable[State]]
Graph = CompiledStateGraph[State, None, Input, State]
Builder = StateGraph[State, None, Input, State]


@dataclasses.dataclass(frozen=True, kw_only=True)
class Nodes:
    intake: Node = intake.intake
    triage: Node = triage.triage
    emergency: Node = respond.emergency
    decline: Node = respond.decline
    screen: Node = screen.screen
    generate: Node = generate.generate
    sra: Node = assess.sra
    hra: Node = assess.hra
    judge: Node = judge.judge
    decide: Node = decide.decide
    release: Node = respond.release
    block: Node = block.block


def build_graph(
    nodes: Nodes, services: Services, checkpointer: BaseCheckpointSaver[int] | None = None
) -> Graph:
    graph = _checks(nodes, services, "emergency", "decline", "screen", "generate", "release", "block")
    graph.add_conditional_edges("triage", routes.after_triage)
    graph.add_edge("screen", "intake")
    graph.add_conditional_edges("generate", routes.after_generate, ["sra", "hra", "block"])
    graph.add_conditional_edges("decide", routes.after_decide)
    return graph.compile(checkpointer, name="careguard")


def build_check_graph(nodes: Nodes, services: Services) -> Graph:
    graph = _checks(nodes, services)
    graph.add_edge("triage", "sra")
    graph.add_edge("triage", "hra")
    return graph.compile(name="careguard-check")


def _checks(nodes: Nodes, services: Services, *more: str) -> Builder:
    graph: Builder = StateGraph(State, input_schema=Input)
    for name in ("intake", "triage", "sra", "hra", "judge", "decide", *more):
        graph.add_node(name, _timed(name, getattr(nodes, name), services))
    graph.add_edge(START, "intake")
    graph.add_edge("intake", "triage")
    graph.add_edge(["sra", "hra"], "judge")
    graph.add_edge("judge", "decide")
    return graph


def _timed(name: str, node: Node, services: Services) -> Any:
    async def run(state: State) -> State:
        started = time.perf_counter()
        update = await node(state, services)
        timings = (update.get("turn") or state["turn"]).timings
        timings[name] = timings.get(name, 0.0) + time.perf_counter() - started
        return update

    return run
