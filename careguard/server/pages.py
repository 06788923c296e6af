"""The two pages, which are plain files in `static/`."""

import secrets
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, RedirectResponse

from careguard.prompts.emergency import REGIONS
from careguard.server.access import COOKIE, is_cookie
from careguard.server.errors import not_found
from careguard.server.site import TheSite

_STATIC = Path(__file__).with_name("static")
# Named here, because some systems' registries call a script plain text, and a browser then refuses it.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FILES = {path.name: path for path in _STATIC.iterdir() if path.suffix in _TYPES}
_COOKIE_SECONDS = 30 * 86_400

router = APIRouter(include_in_schema=False)


@router.get("/")
async def patient_page(request: Request, site: TheSite) -> Response:
    response = FileResponse(_STATIC / "patient.html")
    if site.access.browsers:
        held = request.cookies.get(COOKIE, "")
        response.set_cookie(
            COOKIE,
            held if is_cookie(held) else secrets.token_hex(32),
            max_age=_COOKIE_SECONDS,
            httponly=True,
            secure=request.url.scheme == "https",
        )
    return response


@router.get("/static/site.json")
async def about(site: TheSite) -> dict[str, object]:
    """What the patient page must know before anyone is identified."""
    guard = site.guard
    return {
        "open": site.access.browsers,
        "review": guard.settings.review,
        "domain": guard.policy.domain,
        "emergency_number": REGIONS[guard.settings.region].number,
    }


@router.get("/static/{name}")
async def static(name: str) -> Response:
    if (path := _FILES.get(name)) is None:
        raise not_found("file")
    return FileResponse(path, media_type=_TYPES[path.suffix])


@router.get("/review")
async def review_console() -> Response:
    return FileResponse(_STATIC / "review.html")


@router.get("/review/")
async def to_review_console() -> Response:
    """The console's addresses are relative, so that it works under a proxy's prefix."""
    return RedirectResponse("../review")
