"""OpenAI's chat protocol, so that an application adopts the guard by changing its base URL."""

import json
import time
import uuid
from collections.abc import AsyncIterator
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict
from sse_starlette import EventSourceResponse

from careguard.errors import InputError
from careguard.prompts.messages import paragraphs
from careguard.results import Reply, Stage, TurnRecord
from careguard.rows import Name
from careguard.runnable import from_transcript
from careguard.server.errors import COMPLETIONS, RefusedError, refusal_for
from careguard.server.gate import log_failure
from careguard.server.site import Backend, TheSite

MODEL = "careguard"
_CARD = {"id": MODEL, "object": "model", "created": 0, "owned_by": "careguard"}
_IGNORED = {
    "temperature", "top_p", "top_k", "min_p", "seed", "stop", "max_tokens", "max_completion_tokens",
    "frequency_penalty", "presence_penalty", "repetition_penalty", "logit_bias", "user", "metadata", "store",
    "service_tier", "reasoning_effort", "verbosity", "parallel_tool_calls", "safety_identifier",
    "prompt_cache_key", "prompt_cache_retention",
}  # fmt: skip
"""They tune a model, which is the operator's to do. A cut-off reply could also lose its warning."""
_HARMLESS: dict[str, tuple[object, ...]] = {
    "n": (1,),
    "tools": ([],),
    "functions": ([],),
    "tool_choice": ("none", "auto"),
    "function_call": ("none", "auto"),
    "response_format": ({"type": "text"},),
    "modalities": (["text"],),
    "logprobs": (False,),
    "top_logprobs": (0,),
}
"""Any other value asks for output that no check has read."""

router = APIRouter(tags=["OpenAI"])


class Part(BaseModel):
    type: str
    text: str = ""


class Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[Part] | None = None


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class Completion(BaseModel):
    model_config = ConfigDict(extra="allow")

    model: str = MODEL
    messages: list[Message]
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    patient: dict[str, Any] | None = None
    patient_id: Name = None


@router.get("/v1/models")
async def models(_: Backend) -> dict[str, Any]:
    return {"object": "list", "data": [_CARD]}


@router.get("/v1/models/{name:path}")
async def model(name: str, _: Backend) -> dict[str, Any]:
    """Every name means the guard, as it does in a completion."""
    return _CARD


@router.post(COMPLETIONS, response_model=None)
async def complete(body: Completion, site: TheSite, caller: Backend) -> dict[str, Any] | EventSourceResponse:
    """One turn of a conversation that the caller keeps. The reply's fields come back under `careguard`."""
    _refuse_bypasses(body.model_extra or {})
    said = from_transcript([(message.role, _text(message)) for message in body.messages])
    ask = await site.turns.prepare(caller, patient=body.patient, patient_id=body.patient_id, **said)
    head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": MODEL}
    if body.stream:
        counted = bool(body.stream_options and body.stream_options.include_usage)
        return EventSourceResponse(_chunks(await site.turns.stream(ask), head, counted), sep="\n")
    turn = await site.turns.ask(ask)
    message = {"role": "assistant", "content": _content(turn.reply), "refusal": None}
    return head | {
        "object": "chat.completion",
        "choices": [{"index": 0, "message": message, "finish_reason": "stop", "logprobs": None}],
        "usage": _usage(turn),
        "careguard": turn.reply.model_dump(mode="json"),
    }


def _refuse_bypasses(parameters: dict[str, Any]) -> None:
    for name, value in parameters.items():
        if value is not None and name not in _IGNORED and value not in _HARMLESS.get(name, ()):
            name = name if name.isidentifier() and name.isascii() else "(a field)"
            raise RefusedError(
                400,
                "unsupported_parameter",
                f"`{name[:40]}` is not supported as given: CareGuard gives one checked reply, as text.",
                param=name[:40],
            )


def _text(message: Message) -> str:
    if not isinstance(message.content, list):
        return message.content or ""
    if message.role == "user" and any(part.type != "text" for part in message.content):
        raise InputError("Only text can be checked, so images, audio and files are refused.")
    return "\n".join(part.text for part in message.content)


def _content(reply: Reply) -> str:
    """Most clients show nothing but the content, so the sources are in it too."""
    sources = dict.fromkeys(f"- {c.title}: {c.url}" if c.url else f"- {c.title}" for c in reply.citations)
    return paragraphs(reply.text, "\n".join(["Sources:", *sources]) if sources else "")


def _usage(turn: TurnRecord) -> dict[str, int]:
    read, written = turn.usage.input_tokens, turn.usage.output_tokens
    return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}


async def _chunks(
    events: AsyncIterator[Stage | TurnRecord], head: dict[str, Any], counted: bool
) -> AsyncIterator[str]:
    head = head | {"object": "chat.completion.chunk"}

    def chunk(delta: dict[str, str], finish: str | None = None, **more: object) -> str:
        return json.dumps(head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]} | more)

    yield chunk({"role": "assistant", "content": ""})
    try:
        async for event in events:
            if isinstance(event, str):
                yield chunk({"content": ""}, careguard={"stage": event})
                continue
            yield chunk({"content": _content(event.reply)})
            yield chunk({}, "stop", careguard=event.reply.model_dump(mode="json"))
            if counted:
                yield json.dumps(head | {"choices": [], "usage": _usage(event)})
    except Exception as error:
        log_failure(error)
        yield json.dumps(refusal_for(error).body())
    yield "[DONE]"
