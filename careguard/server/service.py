"""Checking another model's answer, and the routes for whoever runs the server."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from careguard.checks.verdict import Verdict
from careguard.rows import AnswerRow
from careguard.server.site import Backend, TheSite

router = APIRouter()


@router.post("/v1/check", tags=["check"])
async def check(row: AnswerRow, site: TheSite, caller: Backend) -> Verdict:
    """Judge an answer that something else wrote. The verdict quotes it, so it is not for patients."""
    return await site.turns.check(caller, row)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", tags=["operations"])
async def health(site: TheSite) -> dict[str, str]:
    """200 when the checks are loaded and the store answers. It calls no model."""
    await site.guard.store.vault.atransact(lambda run: run("SELECT 1"), write=False)
    return {"status": "ok"}


@router.get("/metrics", tags=["operations"], response_class=Response)
async def metrics(site: TheSite, _: Backend) -> Response:
    """Prometheus's text format."""
    count, overdue = await site.guard.store.vault.atransact(site.reviews.waiting, write=False)
    site.metrics.open_cases.set(count)
    site.metrics.overdue_cases.set(overdue)
    return Response(generate_latest(site.metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)
