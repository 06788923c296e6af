"""Reading, correcting, exporting and erasing a conversation. Nothing here shows a draft or a finding."""

import datetime
import time
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Response
from pydantic import Field

from careguard.base import Record
from careguard.errors import InputError
from careguard.patient.summary import ListedFact
from careguard.results import Reply, Status, TurnRecord
from careguard.rows import Name
from careguard.server.access import Caller
from careguard.server.errors import not_found
from careguard.server.rates import too_many
from careguard.server.site import AnyCaller, Backend, Body, TheSite
from careguard.server.turns import parsed_patient
from careguard.store.cases import ref_of
from careguard.store.database import Transaction
from careguard.store.reviews import Answer

_LISTED = 100

router = APIRouter(prefix="/v1", tags=["conversations"])


class Exchange(Record):
    at: datetime.datetime
    message: str
    """As it is stored, without identifiers."""
    reply: Reply

    @classmethod
    def of(cls, turn: TurnRecord) -> "Exchange":
        return cls(at=turn.at, message=turn.message, reply=turn.reply)


class Transcript(Record):
    thread_id: str
    turns: tuple[Exchange, ...]
    answers: tuple[Answer, ...]
    """What reviewers have written to the patient."""
    facts: tuple[ListedFact, ...]


class ListedThread(Record):
    thread_id: str
    at: datetime.datetime
    status: Status


class TokenRequest(Body):
    patient_id: Name
    patient: dict[str, Any] | None = None
    expires_in: int = Field(default=1800, gt=0, le=4 * 3600, description="Seconds.")


class Token(Record):
    token: str
    expires_at: datetime.datetime
    patient_ref: str
    """Stands for the patient in the review console and the webhook. It is the same with every token."""
    path: str
    """The patient page's address on this server. A browser sends no fragment, so no log holds the token."""


class Thread(NamedTuple):
    id: str
    owner: str
    key: str


async def _owner(site: TheSite, caller: AnyCaller, patient_id: str | None = None) -> Caller:
    return site.access.acting_for(caller, patient_id)


Owner = Annotated[Caller, Depends(_owner)]


async def _thread(thread_id: str, site: TheSite, caller: Owner) -> Thread:
    """Another's thread is as absent as one that never was."""
    store = site.guard.store
    key = store.thread_key(caller.owner, thread_id)
    if not await store.vault.atransact(
        lambda run: run("SELECT 1 FROM threads WHERE id = ?", [key]), write=False
    ):
        raise not_found("conversation")
    return Thread(thread_id, caller.owner, key)


OwnThread = Annotated[Thread, Depends(_thread)]


@router.post("/tokens")
async def mint(body: TokenRequest, site: TheSite, caller: Backend) -> Token:
    """A short-lived token that opens the patient page, and that patient's conversations, for one patient."""
    caller = site.access.acting_for(caller, body.patient_id)
    if caller.patient is None:
        raise InputError("A token needs a patient_id.")
    if patient := await parsed_patient(body.patient):
        await site.guard.conversations.seed(caller.patient, patient, site.guard.knowledge, owner=caller.owner)
    expires = int(time.time()) + body.expires_in
    token = site.access.patient_token(caller, expires)
    return Token(
        token=token,
        patient_ref=ref_of(site.guard.store.patient_key(caller.owner, caller.patient)),
        expires_at=datetime.datetime.fromtimestamp(expires, datetime.UTC),
        path=f"/#token={token}",
    )


@router.get("/threads")
async def threads(site: TheSite, caller: Owner) -> list[ListedThread]:
    """A patient's latest conversations, newest first."""
    if caller.patient is None:
        raise InputError("Conversations are listed for a patient_id, or with a patient's token.")
    store = site.guard.store
    patient = store.patient_key(caller.owner, caller.patient)

    def latest(run: Transaction) -> list[ListedThread]:
        rows = run(
            "SELECT (SELECT id FROM turns WHERE thread = threads.id ORDER BY seq DESC LIMIT 1) "
            "FROM threads WHERE patient = ? ORDER BY updated DESC LIMIT ?",
            [patient, _LISTED],
        )
        bodies = (store.vault.get(run, "turns", row) for (row,) in rows if row)
        turns = (TurnRecord.model_validate_json(body) for body in bodies if body)
        return [ListedThread(thread_id=t.reply.thread_id, at=t.at, status=t.reply.status) for t in turns]

    return await store.vault.atransact(latest, write=False)


@router.get("/threads/{thread_id:path}/answers")
async def answers(thread: OwnThread, site: TheSite) -> list[Answer]:
    """Reviewers' answers alone, which is cheap enough to poll."""
    return await site.guard.store.vault.atransact(
        lambda run: site.reviews.answers(run, thread.key), write=False
    )


@router.get("/threads/{thread_id:path}/facts")
async def facts(thread: OwnThread, site: TheSite) -> list[ListedFact]:
    return await site.guard.conversations.facts(thread.id, owner=thread.owner)


@router.delete("/threads/{thread_id:path}/facts/{fact_id}")
async def forget(fact_id: str, thread: OwnThread, site: TheSite) -> list[ListedFact]:
    """Take back a fact, and list those that are left. To add or change one, send an ordinary message."""
    try:
        await site.guard.conversations.forget(thread.id, fact_id, owner=thread.owner)
    except InputError:
        raise not_found("fact") from None
    return await facts(thread, site)


@router.get("/threads/{thread_id:path}/export")
async def export(thread: OwnThread, site: TheSite, response: Response) -> Transcript:
    """The conversation, as a file to keep."""
    response.headers["Content-Disposition"] = 'attachment; filename="conversation.json"'
    return await transcript(thread, site)


@router.get("/threads/{thread_id:path}")
async def transcript(thread: OwnThread, site: TheSite) -> Transcript:
    turns = await site.guard.conversations.turns(thread.id, owner=thread.owner)
    return Transcript(
        thread_id=thread.id,
        turns=tuple(map(Exchange.of, turns)),
        answers=tuple(await answers(thread, site)),
        facts=tuple(await facts(thread, site)),
    )


@router.delete("/threads/{thread_id:path}")
async def erase(thread_id: str, site: TheSite, caller: Owner) -> dict[str, int]:
    """Erase a conversation, with its cases and reviewers' answers."""
    # On Postgres an erasure rewrites the tables, so a patient may not ask for one after another.
    if caller.kind != "backend" and (wait := site.erasures.take(caller.account)):
        raise too_many(wait)
    if not await site.guard.conversations.erase(thread_id, owner=caller.owner):
        raise not_found("conversation")
    return {"erased": 1}


@router.delete("/patients/{patient_id:path}")
async def erase_patient(patient_id: str, site: TheSite, caller: Backend) -> dict[str, int]:
    """Erase a patient's facts and conversations, and count the conversations."""
    caller = site.access.acting_for(caller, patient_id)
    return {"erased": await site.guard.conversations.erase_patient(caller.patient or "", owner=caller.owner)}
