"""Putting the server together."""

import asyncio
import contextlib
import functools
from collections.abc import AsyncIterator, Callable
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from careguard.errors import CareGuardError, StoreError
from careguard.guard import Guard
from careguard.server import chat, completions, console, pages, service, threads
from careguard.server.access import Access
from careguard.server.errors import COMPLETIONS, refusal_for
from careguard.server.gate import Gate, log_failure
from careguard.server.metrics import Metrics
from careguard.server.rates import Bucket
from careguard.server.site import Site
from careguard.server.turns import Turns
from careguard.server.webhook import Webhook
from careguard.store.reviews import Reviews


def create_app(guard: Guard) -> ASGIApp:
    """An ASGI application. The caller closes the guard."""
    settings, vault, metrics = guard.settings, guard.store.vault, Metrics()
    access, webhook = Access(settings, vault), Webhook(settings, vault, metrics)

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        alerting = asyncio.create_task(webhook.run())
        yield
        alerting.cancel()
        await asyncio.wait([alerting])

    app = FastAPI(
        title="CareGuard",
        summary="A guardrail for patient-facing language models",
        version=guard.versions.careguard,
        lifespan=lifespan,
        docs_url=None,  # Both of FastAPI's pages load from another host.
        redoc_url=None,
        redirect_slashes=False,
        # FastAPI would hand paths and exceptions' text to any OpenTelemetry exporter in the process.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.site = Site(
        guard=guard,
        access=access,
        metrics=metrics,
        turns=Turns(guard, access, metrics, webhook.notice),
        reviews=Reviews(guard.store, settings.review_minutes),
        sign_ins=Bucket(20),
        erasures=Bucket(5),
    )
    for routes in (chat, completions, service, threads, console, pages):
        app.include_router(routes.router)
    for kind in (CareGuardError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _refuse)
    app.openapi = functools.partial(_with_access, app.openapi)  # type: ignore[method-assign]
    return Gate(app, settings, access, metrics)


async def _refuse(request: Request, error: Exception) -> Response:
    # OpenAI's clients expect 400 where FastAPI's expect 422.
    refusal = refusal_for(error, invalid=400 if request.url.path.endswith(COMPLETIONS) else 422)
    if isinstance(error, StoreError) or (isinstance(error, CareGuardError) and refusal.status == 500):
        log_failure(error)
    return refusal.response()


def _with_access(describe: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """The gate checks credentials and shapes the errors, so FastAPI knows of neither."""
    schema = describe()
    components = schema["components"]
    components["securitySchemes"] = {"bearer": {"type": "http", "scheme": "bearer"}}
    text = {"type": "string"}
    fields = {"message": text, "type": text, "code": text, "param": {"type": ["string", "null"]}}
    components["schemas"].pop("ValidationError", None)
    components["schemas"]["HTTPValidationError"] = {
        "type": "object",
        "properties": {"error": {"type": "object", "properties": fields}},
    }
    return schema | {"security": [{"bearer": []}]}
