"""Screen: pause the graph until the patient answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from langgraph.types import interrupt

from careguard import limits
from careguard.nodes.turn import Turn

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services


async def screen(state: State, services: Services) -> State:
    answer = interrupt({"text": state["reply"]["text"], "questions": state["reply"]["questions"]})
    if isinstance(answer, Turn):
        return {"turn": answer}
    # From Studio or the SDK: text, an option's number, or one of either for each question.
    text = "\n".join(map(str, answer)) if isinstance(answer, list) else str(answer)
    return {"turn": Turn(limits.checked_text("message", text.strip() or "skip", limits.MESSAGE))}
