"""The review console's API. It shows rejected drafts, so the gate lets only reviewers reach it."""

import asyncio
import datetime
import functools
import json
import time
from collections.abc import AsyncIterator, Callable
from typing import Annotated, Any, Literal, Self, TypeVar

from fastapi import APIRouter, Query, Request
from fastapi.responses import StreamingResponse
from pydantic import model_validator

from careguard import limits
from careguard.errors import InputError
from careguard.knowledge.library import Library
from careguard.server.dossier import dossier, evaluation_rows, is_hidden, summary
from careguard.server.errors import RefusedError, not_found
from careguard.server.gate import address_of
from careguard.server.rates import too_many
from careguard.server.site import Body, SignedIn, Site, TheSite
from careguard.store.database import Transaction
from careguard.store.reviews import Answer, Case, Opinion
from careguard.store.trends import Period, period

Result = TypeVar("Result")
_PAGE = 100

router = APIRouter(prefix="/review/api", tags=["review"])


class SignIn(Body):
    name: str
    secret: str
    blind: bool = False


class Message(Body):
    text: str


class Judgement(Body):
    """Either `release`, whether the draft may be shown to this patient, or `agrees`, with the guard."""

    draft: int = 0
    release: bool | None = None
    agrees: bool | None = None
    note: str = ""

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.release is None) == (self.agrees is None):
            raise ValueError("give either release or agrees")
        return self


@router.get("/session")
async def sign_in_options(site: TheSite) -> dict[str, bool]:
    settings = site.guard.settings
    return {"reviewers": bool(settings.reviewers), "always_blind": settings.blind_review}


@router.post("/session")
async def sign_in(body: SignIn, request: Request, site: TheSite) -> dict[str, Any]:
    """A token for the other routes, good for eight hours."""
    if wait := site.sign_ins.take(address_of(request.scope)):
        raise too_many(wait)
    if not (token := site.access.sign_in(body.name, body.secret, blind=body.blind)):
        raise RefusedError(401, "invalid_credentials", "That name and secret do not match a reviewer.")
    return {"token": token, "name": body.name, "blind": body.blind or site.guard.settings.blind_review}


@router.get("/cases")
async def queue(
    site: TheSite,
    reviewer: SignedIn,
    state: Literal["open", "closed"] = "open",
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> dict[str, Any]:
    """The queue, the most urgent first."""
    reviews, blind = site.reviews, reviewer.blind

    def read(run: Transaction) -> dict[str, Any]:
        cases = reviews.queue(run, closed=state == "closed", blind=blind, limit=_PAGE + 1, offset=offset)
        count, overdue = reviews.waiting(run, blind=blind)
        listed = [summary(case, is_hidden(reviews, run, case, reviewer)) for case in cases[:_PAGE]]
        following = offset + _PAGE if len(cases) > _PAGE else None
        return {"open": count, "overdue": overdue, "cases": listed, "next": following}

    return await site.guard.store.vault.atransact(read, write=False)


@router.get("/cases/{case_id}")
async def case(case_id: str, site: TheSite, reviewer: SignedIn) -> dict[str, Any]:
    """The conversation, every draft and its verdict. A blind reviewer first gets the first draft alone."""

    def read(run: Transaction, case: Case) -> dict[str, Any]:
        return dossier(site.reviews, run, case, site.guard.store.turns(run, case.thread), reviewer)

    return await _with_case(site, case_id, read, write=False)


@router.post("/cases/{case_id}/answer")
async def answer(case_id: str, body: Message, site: TheSite, reviewer: SignedIn) -> Answer:
    """Write to the patient, which closes the case. The text goes out as written, with no check."""
    text = limits.checked_text("answer", body.text, limits.MESSAGE).strip()
    return await _with_case(
        site, case_id, lambda run, case: site.reviews.answer(run, case, reviewer.name, text)
    )


@router.post("/cases/{case_id}/opinion")
async def judge(case_id: str, body: Judgement, site: TheSite, reviewer: SignedIn) -> Opinion:
    """Agree or disagree with the guard."""
    note = limits.checked_text("note", body.note, limits.MESSAGE) if body.note.strip() else ""

    def write(run: Transaction, case: Case) -> Opinion:
        turn, blind = site.reviews.turn(run, case), is_hidden(site.reviews, run, case, reviewer)
        if blind and (body.release is None or body.draft):
            raise InputError("A blind opinion gives `release` for the first draft.")
        if turn and 0 <= body.draft < len(turn.drafts):
            released = turn.drafts[body.draft].verdict.released
            agrees = body.release == released if body.agrees is None else body.agrees
            draft, release = body.draft, released == agrees
        elif body.agrees is None or body.draft:
            raise InputError("The case has no such draft. For a reply that had none, give `agrees` alone.")
        else:
            draft, agrees, release = None, body.agrees, None
        opinion = Opinion(
            at=datetime.datetime.now(datetime.UTC),
            reviewer=reviewer.name,
            draft=draft,
            agrees=agrees,
            release=release,
            blind=blind,
            note=note,
        )
        site.reviews.judge(run, case, opinion)
        return opinion

    return await _with_case(site, case_id, write)


@router.post("/cases/{case_id}/close")
async def close(case_id: str, site: TheSite, reviewer: SignedIn) -> dict[str, bool]:
    """Take a case off the queue without writing to the patient."""
    await _with_case(site, case_id, lambda run, case: site.reviews.close(run, case, reviewer.name))
    return {"closed": True}


@router.get("/export", response_class=StreamingResponse)
async def export(site: TheSite, reviewer: SignedIn) -> StreamingResponse:
    """The drafts that reviewers have judged, as JSON Lines for `careguard eval`."""
    reviews, vault = site.reviews, site.guard.store.vault
    await vault.atransact(lambda run: reviews.log(run, reviewer.name, "export", "exported"))

    def rows(case_id: str, run: Transaction) -> list[dict[str, Any]]:
        case = reviews.case(run, case_id)
        if case is None or is_hidden(reviews, run, case, reviewer) or not (turn := reviews.turn(run, case)):
            return []
        return evaluation_rows(case, turn, reviews.opinions(run, case_id))

    async def lines() -> AsyncIterator[str]:
        for case_id in await vault.atransact(reviews.judged, write=False):
            for row in await vault.atransact(functools.partial(rows, case_id), write=False):
                yield json.dumps(row) + "\n"

    name = {"Content-Disposition": 'attachment; filename="reviewed.jsonl"'}
    return StreamingResponse(lines(), media_type="application/x-ndjson", headers=name)


@router.get("/trends")
async def trends(site: TheSite, _: SignedIn, days: Annotated[int, Query(ge=1, le=366)] = 14) -> list[Period]:
    """By the hour for up to two days, and otherwise by the UTC day."""
    step = 3600 if days <= 2 else 86_400
    end = (time.time() // step + 1) * step
    starts = (end - n * step for n in range(days * 86_400 // step, 0, -1))
    # A transaction each, so that patients' turns get the store between them.
    vault = site.guard.store.vault
    return [
        await vault.atransact(functools.partial(period, start=s, seconds=step), write=False) for s in starts
    ]


@router.get("/knowledge")
async def knowledge(site: TheSite, _: SignedIn) -> dict[str, Any]:
    """The library's active version, and the update that waits for approval."""
    library = Library(site.guard.settings.home)
    return await asyncio.to_thread(lambda: {"active": library.active(), "pending": library.pending()})


@router.post("/knowledge/{version}/{decision}")
async def decide(
    version: str, decision: Literal["approve", "reject"], site: TheSite, reviewer: SignedIn
) -> dict[str, Any]:
    """The version is named, so that an update staged after the reviewer looked is not approved unseen."""
    library = Library(site.guard.settings.home)
    await asyncio.to_thread(getattr(library, decision), version)
    outcome = "approved" if decision == "approve" else "rejected"
    await site.guard.store.vault.atransact(
        lambda run: site.reviews.log(run, reviewer.name, "knowledge", outcome, about=version)
    )
    return await knowledge(site, reviewer)


async def _with_case(
    site: Site, case_id: str, work: Callable[[Transaction, Case], Result], *, write: bool = True
) -> Result:
    vault = site.guard.store.vault

    def found(run: Transaction) -> Result:
        if write:  # So that an erasure cannot come between finding the case and writing to it.
            vault.database.exclusive(run)
        if not case_id.isalnum() or (case := site.reviews.case(run, case_id)) is None:
            raise not_found("case")
        return work(run, case)

    return await vault.atransact(found, write=write)
