"""How a request is refused: one shape, OpenAI's, whose text never quotes what was sent."""

import math
from collections.abc import Mapping

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from careguard.errors import BusyError, CareGuardError, InputError, StoreError

COMPLETIONS = "/v1/chat/completions"
_FAULTS_SHOWN = 10
_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class RefusedError(CareGuardError):
    def __init__(
        self,
        status: int,
        code: str,
        message: str,
        *,
        param: str | None = None,
        retry_after: float | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.status, self.code, self.param = status, code, param
        self.headers = dict(headers or {})
        if retry_after is not None:
            self.headers["Retry-After"] = str(max(1, math.ceil(retry_after)))

    def body(self) -> dict[str, object]:
        kind = _TYPES.get(self.status, "server_error" if self.status >= 500 else "invalid_request_error")
        return {"error": {"message": str(self), "type": kind, "param": self.param, "code": self.code}}

    def response(self) -> JSONResponse:
        return JSONResponse(self.body(), self.status, self.headers)


def not_found(what: str) -> RefusedError:
    return RefusedError(404, "not_found", f"There is no such {what}.")


def refusal_for(error: Exception, *, invalid: int = 422) -> RefusedError:
    match error:
        case RefusedError():
            return error
        case InputError():
            return RefusedError(invalid, "invalid_input", str(error))
        case RequestValidationError():
            return RefusedError(invalid, "invalid_input", _explained(error))
        case HTTPException():
            return RefusedError(error.status_code, "invalid_request", error.detail, headers=error.headers)
        case BusyError():
            return RefusedError(503, "busy", str(error), retry_after=2)
        case StoreError():  # Its text names paths and hosts, so that goes to the log alone.
            return RefusedError(503, "store_failed", "The store cannot be reached.", retry_after=5)
    return RefusedError(500, "internal_error", "The request failed inside CareGuard. Nothing was released.")


def _explained(error: RequestValidationError) -> str:
    faults = []
    for fault in error.errors()[:_FAULTS_SHOWN]:
        if not isinstance(fault, dict) or fault["type"] == "json_invalid":
            return "The body is not valid JSON."
        # The name of an unknown field is the caller's text, unless it looks like a misspelt name.
        path = (part if str(part).isdigit() or _is_name(part) else "(a field)" for part in fault["loc"][1:])
        where = ".".join(map(str, path)) or fault["loc"][0]
        faults.append(f"{where}: {fault['msg'].removeprefix('Value error, ')}")
    return "; ".join(faults)


def _is_name(part: str) -> bool:
    return part.isidentifier() and part.isascii() and len(part) <= 40
