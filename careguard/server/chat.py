"""LangServe at /chat. No other module knows of LangServe."""

import contextlib
import json
import warnings
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, Any, cast

import langsmith
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from langchain_core.runnables import AddableDict, Runnable, RunnableConfig
from langserve import APIHandler, CustomUserType
from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from careguard import limits
from careguard.errors import InputError
from careguard.results import Reply, Stage, TurnRecord
from careguard.server.errors import not_found, refusal_for
from careguard.server.gate import log_failure
from careguard.server.site import AnyCaller, TheSite

# The playground calls it, and an operator can do nothing about that.
warnings.filterwarnings("ignore", "astream_log is deprecated")

_PLAYGROUND_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; frame-ancestors 'none'"
)


def _text(name: str, limit: int) -> AfterValidator:
    return AfterValidator(lambda text: limits.checked_text(name, text, limit))


def _optional(description: str) -> Any:
    """The playground cannot draw a schema that mentions null."""
    return Field(default_factory=lambda: None, description=description)


class ChatInput(CustomUserType):  # type: ignore[misc]
    model_config = ConfigDict(extra="forbid")

    message: Annotated[str, _text("message", limits.MESSAGE)] = Field(
        description=f"What the patient wrote, in {limits.MESSAGE:,} characters at most."
    )
    thread_id: Annotated[str, _text("thread_id", limits.IDENTIFIER)] | SkipJsonSchema[None] = _optional(
        "An earlier reply's, to continue its conversation."
    )
    patient: dict[str, Any] | SkipJsonSchema[None] = _optional("Known facts, or a FHIR R4 bundle.")
    patient_id: Annotated[str, _text("patient_id", limits.IDENTIFIER)] | SkipJsonSchema[None] = _optional(
        "Facts carry from one conversation to the next under this id."
    )


class OneInput(BaseModel):
    """LangServe's `config` and `kwargs` are accepted, and change nothing."""

    input: ChatInput


class ManyInputs(BaseModel):
    inputs: list[ChatInput]


class OneOutput(BaseModel):
    output: Reply


class ManyOutputs(BaseModel):
    output: list[Reply]


class _Chat(Runnable[Any, dict[str, Any]]):
    """Hands LangServe the turn that the route admitted, and so never holds a draft for it to stream."""

    name = "careguard"

    def invoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> dict[str, Any]:
        raise TypeError("LangServe calls only the async methods.")

    async def ainvoke(
        self, input: Any, config: RunnableConfig | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        return cast("Reply", _result(config)).model_dump(mode="json")

    async def abatch(self, inputs: list[Any], config: Any = None, **kwargs: Any) -> list[dict[str, Any]]:
        return [reply.model_dump(mode="json") for reply in _result(config[0])] if inputs else []

    async def astream(
        self, input: Any, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AsyncIterator[dict[str, Any]]:
        async def given() -> AsyncIterator[Any]:
            yield input

        async for chunk in self._atransform_stream_with_config(
            given(), lambda _: _chunks(_result(config)), config
        ):
            yield chunk


async def _chunks(events: AsyncIterator[Stage | TurnRecord]) -> AsyncIterator[dict[str, Any]]:
    """Clients add chunks up, so a stage comes in a list, and the sum holds the reply's fields whole."""
    try:
        async for event in events:
            yield AddableDict(
                {"stages": [event]} if isinstance(event, str) else event.reply.model_dump(mode="json")
            )
    except Exception as error:  # LangChain would put the exception itself into an event.
        log_failure(error)
        raise refusal_for(error) from None


def _result(config: RunnableConfig | None) -> Any:
    return (config or {})["configurable"]["result"]


def _giving(result: Reply | Sequence[Reply] | AsyncIterator[Stage | TurnRecord]) -> RunnableConfig:
    return {"configurable": {"result": result}}


def _bare(request: Request, **body: object) -> Request:
    """The request as LangServe gets it: without the client's config, and without a bundle to parse again."""

    async def receive() -> dict[str, object]:
        return {"type": "http.request", "body": json.dumps(body).encode()}

    return Request(request.scope, receive)


async def _ending_cleanly(events: AsyncIterator[object]) -> AsyncIterator[object]:
    """LangServe sends an error event and then raises, which would cut the connection before it is read."""
    with contextlib.suppress(Exception):
        async for event in events:
            yield event


async def _untraced() -> AsyncIterator[None]:
    """LangServe sees the message as it was typed, so it is never traced, whatever the environment says."""
    with langsmith.tracing_context(enabled=False):
        yield


_handler = APIHandler(_Chat(), path="/chat", input_type=ChatInput, output_type=Reply)
router = APIRouter(prefix="/chat", tags=["chat"], dependencies=[Depends(_untraced)])


@router.post("/invoke", response_model=OneOutput)
async def invoke(body: OneInput, request: Request, site: TheSite, caller: AnyCaller) -> Any:
    """One turn."""
    turn = await site.turns.ask(await site.turns.prepare(caller, **dict(body.input)))
    bare = _bare(request, input={"message": body.input.message})
    return await _handler.invoke(bare, server_config=_giving(turn.reply))


@router.post("/batch", response_model=ManyOutputs)
async def batch(body: ManyInputs, request: Request, site: TheSite, caller: AnyCaller) -> Any:
    """Several turns. Those of one thread run in order."""
    if len(body.inputs) > (most := site.guard.settings.max_batch):
        raise InputError(f"The batch has {len(body.inputs):,} inputs; the limit is {most:,}.")
    asks = [await site.turns.prepare(caller, **dict(given)) for given in body.inputs]
    bare = _bare(request, inputs=[{"message": ask.message} for ask in asks])
    return await _handler.batch(bare, server_config=_giving(await site.turns.batch(asks)))


@router.post("/stream", response_class=Response)
@router.post("/stream_log", response_class=Response)
@router.post("/stream_events", response_class=Response)
async def stream(body: OneInput, request: Request, site: TheSite, caller: AnyCaller) -> Any:
    """Server-sent events: `{"stages": [STAGE]}` as each stage starts, and then the reply."""
    serve = {
        "stream": _handler.stream,
        "stream_log": _handler.stream_log,
        "stream_events": _handler.astream_events,
    }[request.url.path.rpartition("/")[2]]
    events = await site.turns.stream(await site.turns.prepare(caller, **dict(body.input)))
    bare = _bare(request, input={"message": body.input.message})
    response = await serve(bare, server_config=_giving(events))
    response.body_iterator = _ending_cleanly(response.body_iterator)
    return response


for _schema in ("input_schema", "output_schema", "config_schema"):

    async def schema(request: Request) -> Any:
        return await getattr(_handler, request.url.path.rpartition("/")[2])(request)

    router.add_api_route(f"/{_schema}", schema, name=_schema)


@router.get("/playground", include_in_schema=False)
async def to_playground() -> RedirectResponse:
    return RedirectResponse("playground/")


@router.get("/playground/{file_path:path}", include_in_schema=False)
async def playground(file_path: str, request: Request) -> Any:
    try:
        response = await _handler.playground(file_path, request)
    except (OSError, ValueError):  # A folder, or a name that no file can have.
        raise not_found("file") from None
    response.headers["Content-Security-Policy"] = _PLAYGROUND_POLICY
    return response
