"""Triage: how urgent the message is, what it asks for, and what must be asked first."""

from __future__ import annotations

import dataclasses
import logging
from typing import TYPE_CHECKING

from careguard.checks.case import Case, Triage
from careguard.checks.claims import ClaimCheck
from careguard.checks.harm import HarmCheck
from careguard.checks.judge import ask_triage
from careguard.checks.triage import triage_message
from careguard.errors import ModelError
from careguard.nodes.replies import reply_with
from careguard.nodes.turn import Turn
from careguard.patient.memory import Memory, Pending
from careguard.patient.screening import questions_for
from careguard.prompts.messages import screening_text

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services

logger = logging.getLogger("careguard")


async def triage(state: State, services: Services) -> State:
    turn, case = state["turn"], state["case"]
    case = dataclasses.replace(case, triage=await services.reading(lambda: _local(case, turn)))
    if services.triage_model and case.triage.urgency != "emergency" and not turn.busy:
        heard = dataclasses.replace(case, question=_with_answers(case, turn))
        try:
            async with turn.limit("The triage model", share=0.2):
                case = dataclasses.replace(
                    case, triage=await ask_triage(services.triage_model, heard, turn.usage)
                )
        except ModelError as error:
            logger.warning("Local triage stands alone: %s", error)

    found = case.triage
    if turn.answer is None:
        if (
            turn.triage_only
            or found.urgency == "emergency"
            or found.decline
            or not services.reads(found.language)
        ):
            return {"case": case}
        if screening := _screening(state | {"case": case}, services):
            return screening
        if turn.busy:
            return {"case": case}

    if not case.evidence:
        retrieved = await services.checking(lambda: turn.knowledge.search(case.question, domain=case.domain))
        case = dataclasses.replace(case, retrieved=tuple(retrieved))
    if turn.answering:
        case = dataclasses.replace(case, history=(*case.history, turn.said))
    turn.harm, turn.claims = HarmCheck(case, turn.knowledge), ClaimCheck(case, turn.knowledge)
    return {"case": case, "draft": turn.answer, "complete": True}


def _with_answers(case: Case, turn: Turn) -> str:
    return f"{case.question}\n{turn.said}" if turn.answering else case.question


def _local(case: Case, turn: Turn) -> Triage:
    def read(text: str, history: tuple[str, ...]) -> Triage:
        return triage_message(
            text,
            history=history,
            record=case.record,
            knowledge=turn.knowledge,
            now=case.now,
            domain=case.domain,
        )

    # The question is read again after screening, because the new facts can make it urgent.
    asked = read(case.question, case.history)
    if not turn.answering or asked.urgency == "emergency":
        return asked
    answered = read(turn.said, (*case.history, case.question))
    if answered.urgency == "emergency" or answered.decline or answered.language != "en":
        return answered
    if answered.urgency == "urgent":
        return asked.model_copy(update={"urgency": "urgent", "reason": answered.reason})
    return asked


def _screening(state: State, services: Services) -> State | None:
    """One round at most, and none when the patient needs to hear "today" first."""
    turn, case = state["turn"], state["case"]
    if not services.policy.screening or turn.answering or case.triage.urgency == "urgent":
        return None
    memory = Memory.model_validate(state["memory"])
    questions = tuple(
        questions_for(case.question, memory.household, turn.knowledge, case.now, kind=case.triage.kind)
    )
    if not questions:
        return None
    pending = Pending(question=case.question, questions=questions)
    return {"case": case, **reply_with(state, "needs_input", screening_text(questions), pending=pending)}
