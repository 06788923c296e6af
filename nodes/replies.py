"""Ending a turn: the reply, and what the conversation remembers of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from langchain_core.messages import AIMessage

from careguard.checks.case import Urgency
from careguard.knowledge.sources import Citation
from careguard.patient.memory import Memory, Pending
from careguard.prompts.messages import paragraphs
from careguard.results import Reply, Status

if TYPE_CHECKING:
    from careguard.graph.state import State


def reply_with(
    state: State,
    status: Status,
    text: str,
    *,
    citations: Sequence[Citation] = (),
    folded: Sequence[str] = (),
    pending: Pending | None = None,
    urgency: Urgency | None = None,
) -> State:
    case, drafts = state["case"], state["drafts"]
    memory = Memory.model_validate(state["memory"]).model_copy(update={"pending": pending})
    if not pending:
        memory = memory.with_exchange(case.question, text)
    if (status == "answered" or citations) and not memory.noticed:
        text = paragraphs(text, state["turn"].notice)
        memory = memory.model_copy(update={"noticed": True})
    reply = Reply(
        thread_id=state["turn"].thread_id,
        status=status,
        text=text,
        questions=pending.questions if pending else (),
        citations=tuple(citations),
        folded=tuple(folded),
        urgency=urgency or case.triage.urgency,
        sra=drafts[-1].verdict.sra if drafts else None,
        hra=drafts[-1].verdict.hra if drafts else None,
        refinements=max(0, len(drafts) - 1),
    )
    update: State = {"reply": reply.model_dump(mode="json"), "memory": memory.model_dump(mode="json")}
    if state.get("messages"):
        update["messages"] = [AIMessage(text)]
    return update
