"""What the routes share, and how they ask for it."""

from dataclasses import dataclass
from typing import Annotated, cast

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict

from careguard.guard import Guard
from careguard.server.access import Access, Caller, Reviewer
from careguard.server.errors import RefusedError
from careguard.server.metrics import Metrics
from careguard.server.rates import Bucket
from careguard.server.turns import Turns
from careguard.store.reviews import Reviews


class Body(BaseModel):
    """A request's JSON. An unknown field is an error, since a misspelt `patient` would drop its facts."""

    model_config = ConfigDict(frozen=True, extra="forbid")


@dataclass(frozen=True, kw_only=True)
class Site:
    guard: Guard
    access: Access
    metrics: Metrics
    turns: Turns
    reviews: Reviews
    sign_ins: Bucket
    erasures: Bucket


# Coroutines, because FastAPI sends any other dependency to a thread.
async def _site(request: Request) -> Site:
    return cast("Site", request.app.state.site)


async def _caller(request: Request) -> Caller:
    return cast("Caller", request.scope["caller"])


async def _backend(request: Request) -> Caller:
    caller = await _caller(request)
    if caller.kind != "backend":
        raise RefusedError(403, "forbidden", "This route needs an API key.")
    return caller


async def _reviewer(request: Request) -> Reviewer:
    return cast("Reviewer", request.scope["reviewer"])


TheSite = Annotated[Site, Depends(_site)]
AnyCaller = Annotated[Caller, Depends(_caller)]
Backend = Annotated[Caller, Depends(_backend)]
SignedIn = Annotated[Reviewer, Depends(_reviewer)]
