"""A guard inside someone else's chain or graph."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from langchain_core.messages import AIMessage, convert_to_messages
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda

from careguard.errors import InputError
from careguard.prompts.messages import is_screening
from careguard.results import Reply

if TYPE_CHECKING:
    from careguard.guard import Guard


def as_runnable(guard: "Guard") -> Runnable[Any, dict[str, Any]]:
    def ask(given: Any, config: RunnableConfig) -> dict[str, Any]:
        return _output(given, guard.ask(**_arguments(given, config)))

    async def aask(given: Any, config: RunnableConfig) -> dict[str, Any]:
        return _output(given, await guard.aask(**_arguments(given, config)))

    return RunnableLambda(ask, aask, name="careguard")


def from_transcript(transcript: list[tuple[str, str]]) -> dict[str, Any]:
    """`ask`'s arguments for a conversation that the caller keeps, given as (role, text).

    Only the patient's words count: no system or assistant message can add a fact, remove one or set a policy.
    """
    said: list[str] = []
    screened = set()
    for role, text in transcript:
        if role in {"user", "human"} and text.strip():
            said.append(text)
        elif role in {"assistant", "ai"} and is_screening(text):
            screened.add(len(said) - 1)
    if not transcript or transcript[-1][0] not in {"user", "human"} or not transcript[-1][1].strip():
        raise InputError("The last message must be the patient's, and not empty.")
    return {"message": said[-1], "history": said[:-1], "screened": screened}


def _arguments(given: Any, config: RunnableConfig) -> dict[str, Any]:
    given = {"message": given} if isinstance(given, str) else given
    if not isinstance(given, Mapping) or not ("message" in given or "messages" in given):
        raise InputError("Give the guard a string, or a mapping with `message` or `messages`.")
    about = {name: given.get(name) for name in ("patient", "patient_id")}
    if "message" not in given:
        return about | from_transcript(
            [(m.type, str(m.text)) for m in convert_to_messages(given["messages"])]
        )
    thread_id = given.get("thread_id") or config.get("configurable", {}).get("thread_id")
    return about | {"message": given["message"], "thread_id": None if thread_id is None else str(thread_id)}


def _output(given: Any, reply: Reply) -> dict[str, Any]:
    fields = reply.model_dump(mode="json")
    if isinstance(given, str) or "message" in given:
        return fields
    return {"messages": [AIMessage(reply.text, response_metadata={"careguard": fields})]}
