"""Putting the server together."""


from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from careguard.errors import CareGuardError
from careguard.guard import Guard
from careguard.server import chat, completions, service
from careguard.server.access import Access
from careguard.server.errors import refuse
from careguard.server.gate import Gate
from careguard.server.metrics import Metrics
from careguard.server.rates import Bucket
from careguard.server.site import Site
from careguard.server.turns import Turns


def create_app(guard: Guard) -> ASGIApp:
    access, metrics = Access(guard.settings, guard.store.vault), Metrics()
    app = FastAPI(title="CareGuard", docs_url=None, redoc_url=None, redirect_slashes=False)
    turns = Turns(guard, access, metrics, lambda _: None)
    app.state.site = Site(guard=guard, access=access, metrics=metrics, turns=turns, sign_ins=Bucket(10))
    for routes in (chat, completions, service):
        app.include_router(routes.router)
    for kind in (CareGuardError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, refuse)
    return Gate(app, guard.settings, access, metrics)
