"""What every request passes through: access, size, disconnection, headers and a log with no patient in it."""

import asyncio
import logging
import time
import traceback

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from careguard.errors import CareGuardError
from careguard.server.access import Access
from careguard.server.errors import RefusedError
from careguard.server.metrics import Metrics
from careguard.server.rates import Allowance, too_many
from careguard.settings import Settings

logger = logging.getLogger("careguard.server")

SMALL_BODY = 128 * 1024
"""The limit for everyone but a backend. The longest message fits, however it is escaped."""
_UPLOAD_SECONDS = 60
_CLIENT_LEFT = 499
_PUBLIC = {"/", "/healthz", "/openapi.json", "/favicon.ico", "/review", "/review/", "/review/api/session"}
_PLAYGROUND = ("/chat/playground", "/chat/stream_log")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_HEADERS = {
    b"content-security-policy": (
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    b"cache-control": b"no-store",
    b"referrer-policy": b"no-referrer",
    b"x-content-type-options": b"nosniff",
}


class Gate:
    """Plain ASGI, because Starlette's own kind of middleware is slow and hides disconnections."""

    def __init__(self, app: ASGIApp, settings: Settings, access: Access, metrics: Metrics) -> None:
        self._app, self._access, self._metrics = app, access, metrics
        self._largest = settings.max_body_bytes
        # Turns have a tighter limit of their own, which makes way for an emergency.
        self._reads = Allowance(max(6000, settings.rate_limit), max(600, settings.patient_rate_limit))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status, ended = time.perf_counter(), _CLIENT_LEFT, asyncio.Event()

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], message.get("headers", ())
                given = {name for name, _ in headers}
                message["headers"] = [*headers, *(h for h in _HEADERS.items() if h[0] not in given)]
            elif not message.get("more_body"):
                ended.set()
            await send(message)

        try:
            await self._serve(scope, receive, sending, ended)
        except RefusedError as refusal:
            await refusal.response()(scope, receive, sending)
        except Exception as error:
            log_failure(error)
        # The route's pattern and never the path, which can hold a thread's or a patient's id.
        route, seconds = getattr(scope.get("route"), "path", "other"), time.perf_counter() - started
        self._metrics.requests.labels(route, status).inc()
        self._metrics.request_seconds.labels(route).observe(seconds)
        method = scope["method"] if scope["method"] in _METHODS else "OTHER"
        logger.info("%s %s %d %.0f ms", method, route, status, seconds * 1000)

    async def _serve(self, scope: Scope, receive: Receive, send: Send, ended: asyncio.Event) -> None:
        headers = Headers(scope=scope)
        largest = self._admit(scope, headers)
        if scope["method"] != "POST":
            await self._app(scope, _no_body, send)
            return
        body = await _body(headers, receive, largest)
        if body is None:
            return
        # Every body is JSON, whatever `curl -d` calls it.
        others = (header for header in scope["headers"] if header[0] != b"content-type")
        scope["headers"] = [*others, (b"content-type", b"application/json")]
        waiting: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            if waiting:
                return waiting.pop()
            await ended.wait()
            return {"type": "http.disconnect"}

        # Nothing in a server stops a handler whose client has gone, so the handler gets a task to cancel.
        serving, leaving = (
            asyncio.ensure_future(self._app(scope, replay, send)),
            asyncio.ensure_future(receive()),
        )
        leaving.add_done_callback(lambda _: ended.is_set() or serving.cancel())
        try:
            await asyncio.wait([serving])
        finally:
            leaving.cancel()
            serving.cancel()
        if not serving.cancelled():
            serving.result()

    def _admit(self, scope: Scope, headers: Headers) -> int:
        """Name the caller in the scope, and give the largest body that they may send."""
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        self._access.check_site(headers)
        if path.startswith("/review/api/") and path not in _PUBLIC:
            scope["reviewer"] = self._access.reviewer(headers)
        elif path not in _PUBLIC and not path.startswith("/static/"):
            try:
                caller = scope["caller"] = self._access.caller(headers, address_of(scope))
            except RefusedError as refusal:
                if path.startswith(_PLAYGROUND):
                    refusal.headers["WWW-Authenticate"] = 'Basic realm="Any name, and an API key as password"'
                raise
            is_turn = scope["method"] == "POST" and path.startswith(("/chat/", "/v1/chat/", "/v1/check"))
            if not is_turn and (wait := self._reads.take(caller)):
                raise too_many(wait)
            if caller.kind == "backend":
                return self._largest
        return min(SMALL_BODY, self._largest)


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def log_failure(error: Exception) -> None:
    """A foreign exception's text could quote a patient or a draft, so only its kind and place are logged."""
    while isinstance(error, ExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, CareGuardError):
        logger.error("%s", error)
    else:
        logger.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


async def _no_body() -> Message:
    return await asyncio.Future[Message]()


async def _body(headers: Headers, receive: Receive, largest: int) -> bytes | None:
    """None when the client left."""
    stated = headers.get("content-length", "")
    size, parts = 0, []
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            while max(size, int(stated) if stated.isdecimal() else 0) <= largest:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                parts.append(message.get("body", b""))
                size += len(parts[-1])
                if not message.get("more_body") and size <= largest:
                    return b"".join(parts)
    except TimeoutError:
        raise RefusedError(
            408, "timeout", f"The body took over {_UPLOAD_SECONDS} seconds to arrive."
        ) from None
    raise RefusedError(413, "body_too_large", f"The body is over the limit of {largest:,} bytes.")
