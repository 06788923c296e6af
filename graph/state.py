"""The graph's state. Only `messages`, `memory` and `reply` are checkpointed, never a rejected draft."""

from typing import Annotated, Any

from langchain_core.messages import AnyMessage
from langgraph.channels import UntrackedValue
from langgraph.graph.message import add_messages
from typing_extensions import TypedDict

from careguard.checks.case import Case
from careguard.checks.findings import CheckResult
from careguard.nodes.turn import Turn
from careguard.results import Draft


class Input(TypedDict, total=False):
    messages: Annotated[list[AnyMessage], add_messages]
    """How Studio's chat mode sends a message. `Guard` sends `turn`."""
    turn: Annotated[Any, UntrackedValue]


class State(TypedDict, total=False):
    messages: Annotated[list[AnyMessage], add_messages]
    memory: dict[str, Any]
    """A `Memory` as JSON, so that a stored conversation does not depend on where a class lives."""
    reply: dict[str, Any]

    turn: Annotated[Turn, UntrackedValue]
    case: Annotated[Case, UntrackedValue]
    draft: Annotated[str | None, UntrackedValue]
    complete: Annotated[bool, UntrackedValue]
    sra: Annotated[CheckResult, UntrackedValue]
    hra: Annotated[CheckResult, UntrackedValue]
    drafts: Annotated[tuple[Draft, ...], UntrackedValue]
