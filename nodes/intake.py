"""Intake: update the record, remove identifiers, and work out which question is to be answered."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from langchain_core.messages import HumanMessage, RemoveMessage

from careguard import limits
from careguard.checks.case import Case
from careguard.checks.triage import triage_message
from careguard.checks.triage.language import language_of
from careguard.errors import InputError
from careguard.knowledge.sources import supplied_passages
from careguard.nodes.turn import Turn
from careguard.patient.memory import WINDOW, Memory, Pending
from careguard.patient.reader import read_message
from careguard.patient.screening import questions_for, read_answers
from careguard.patient.seed import merge, seed
from careguard.privacy.redact import redact, redact_quotes

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services


async def intake(state: State, services: Services) -> State:
    messages = state.get("messages", [])
    turn = state.get("turn")
    if turn is None:
        if not messages or messages[-1].type != "human":
            raise InputError("Send the patient's message as the last of `messages`.")
        turn = Turn(limits.checked_text("message", str(messages[-1].text), limits.MESSAGE))
    turn.begin(services)
    turn.report("reading")
    memory, case = await services.reading(
        lambda: _read(Memory.model_validate(state.get("memory", {})), turn, services)
    )
    update: State = {"turn": turn, "memory": memory.model_dump(mode="json"), "case": case, "drafts": ()}
    if messages:
        # Under the id of the message that it replaces; a resumed answer is a new message.
        said = HumanMessage(turn.said, id=None if "turn" in state else messages[-1].id)
        old: list[Any] = [RemoveMessage(id=str(message.id)) for message in messages[: -4 * WINDOW]]
        update["messages"] = [*old, said]
    return update


def _read(memory: Memory, turn: Turn, services: Services) -> tuple[Memory, Case]:
    household = memory.household
    if turn.kept is not None:
        household = merge(turn.kept, household)
    if turn.patient is not None:
        household = seed(household, cast("Any", turn.patient), turn.knowledge, turn.now)
    memory = _replay(memory.model_copy(update={"household": household}), turn)

    before = memory.household
    memory, question = _hear(memory, turn.text, turn)
    turn.learned = memory.household.people != before.people
    return memory, Case(
        question=question,
        history=tuple(said for said, _ in memory.exchanges),
        record=memory.household.patient,
        evidence=supplied_passages(tuple(turn.evidence)),
        domain=services.policy.domain,
        audience=services.policy.audience,
        now=turn.now,
    )


def _hear(memory: Memory, text: str, turn: Turn) -> tuple[Memory, str]:
    """Learn from one message. Gives the question to answer: its own, or the one that screening held up."""
    knowledge, now, pending = turn.knowledge, turn.now, memory.pending
    if pending:
        answers = read_answers(memory.household, pending.questions, text, knowledge, now)
        household, text, turn.answering = answers.household, answers.text, not answers.new_question
    else:
        household, turn.answering = read_message(memory.household, text, knowledge, now), False
    redacted = redact(text, knowledge, now, names=memory.names)
    turn.said = redacted.text
    names = tuple(redacted.names)
    household = redact_quotes(household, knowledge, now, names=names)
    memory = memory.model_copy(update={"household": household, "names": names, "pending": None})
    return memory, pending.question if pending and turn.answering else turn.said


def _replay(memory: Memory, turn: Turn) -> Memory:
    """Learn from the earlier messages of a conversation that the caller keeps."""
    for index, text in enumerate(turn.history):
        memory, question = _hear(memory, text, turn)
        turn.languages.add(language_of(turn.said))
        if index in turn.screened:
            record, knowledge = memory.household.patient, turn.knowledge
            kind = triage_message(question, history=(), record=record, knowledge=knowledge, now=turn.now).kind
            if questions := questions_for(question, memory.household, knowledge, turn.now, kind=kind):
                pending = Pending(question=question, questions=tuple(questions))
                memory = memory.model_copy(update={"pending": pending})
                continue
        memory = memory.with_exchange(question).model_copy(update={"noticed": True})
    return memory
